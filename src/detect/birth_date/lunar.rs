//! The words that the Chinese lunar calendar has for some months and days: 正月初五, 腊月廿三.

use super::written::Style;
use crate::detect::address::numerals;
use crate::text::slice;

const MONTHS: [(&str, u32); 3] = [("正", 1), ("冬", 11), ("腊", 12)];
/// Each comes before a numeral, with what it adds to that and the greatest numeral that it takes.
const DAYS: [(&str, u32, u32); 2] = [("初", 0, 10), ("廿", 20, 9)];
/// They may stand between the year and the month.
pub const REMARKS: [&str; 3] = ["农历", "阴历", "闰"];

/// The length, the value and the style of the month or the day that the text starts with.
pub(super) fn read(text: &str) -> Option<(usize, u32, Style)> {
    let (first, second) = (text.get(..3)?, text.get(3..6)?);
    if let Some((_, month)) = MONTHS.iter().find(|(name, _)| *name == first && second == "月") {
        return Some((first.len(), *month, Style::LunarMonth));
    }
    let (_, base, most) = DAYS.iter().find(|(prefix, ..)| *prefix == first)?;
    let units = numerals::read(second).filter(|units| (1..=*most).contains(units))?;
    Some((first.len() + second.len(), base + units, Style::LunarDay))
}

pub fn write_month(month: u32) -> String {
    MONTHS.iter().find(|(_, own)| *own == month).map_or_else(|| numerals::write(month), |(name, _)| (*name).to_owned())
}

pub fn write_day(day: u32) -> String {
    match DAYS.iter().find(|(_, base, most)| (base + 1..=base + most).contains(&day)) {
        Some((prefix, base, _)) => format!("{prefix}{}", numerals::write(day - base)),
        None => numerals::write(day),
    }
}

/// Whether only a lunar date has this character.
pub fn is_word(character: &str) -> bool {
    MONTHS.iter().any(|(name, _)| *name == character)
        || DAYS.iter().any(|(prefix, ..)| *prefix == character)
        || REMARKS.iter().any(|remark| [slice(remark, ..3), slice(remark, 3..)].contains(&character))
}
