//! Dates of birth.

use super::{WORDS, words};
use crate::case::Language;

/// Year, month and day. English dates in digits are read month first.
pub fn parse(text: &str, language: Language) -> Option<[u32; 3]> {
    let words = words(text);
    let named = words.iter().find_map(|word| {
        WORDS.months.iter().position(|starts| starts.iter().any(|start| word.starts_with(start.as_str())))
    });
    let numbers: Vec<&str> = words.iter().map(String::as_str).filter(|word| word.parse::<u32>().is_ok()).collect();
    let month_number = named.map(|index| (index + 1).to_string());
    let [year, month, day] = match (numbers.as_slice(), month_number.as_deref()) {
        (&[day, year], Some(month)) => [year, month, day],
        (&[all], None) if all.len() == 8 => [&all[..4], &all[4..6], &all[6..]],
        (&[year, month, day], None) if year.len() == 4 || language == Language::Zh => [year, month, day],
        (&[month, day, year], None) if language == Language::En => [year, month, day],
        (&[day, month, year], None) => [year, month, day],
        _ => return None,
    };
    let (year, month, day): (u32, u32, u32) = (year.parse().ok()?, month.parse().ok()?, day.parse().ok()?);
    let century = match year {
        0..30 => 2000,
        30..100 => 1900,
        _ => 0,
    };
    ((1..=12).contains(&month) && (1..=31).contains(&day)).then_some([century + year, month, day])
}

/// ISO 8601, or the language's own notation for a date that is in ISO already.
pub fn renotate(text: &str, language: Language) -> Option<String> {
    let [year, month, day] = parse(text, language)?;
    let iso = format!("{year}-{month:02}-{day:02}");
    Some(match language {
        _ if iso != text => iso,
        Language::Ru => format!("{day:02}.{month:02}.{year}"),
        Language::En => format!("{month:02}/{day:02}/{year}"),
        Language::Zh => format!("{year}年{month}月{day}日"),
    })
}
