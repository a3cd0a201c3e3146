//! A birth date in three fields: `birth_day`, `birth_month` and `birth_year`, or `day`, `month` and `year` in a `dob`.

use super::names_birth;
use super::written::Date;
use crate::detect::address::fields;
use crate::text::{Field, Passage, Script, key};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Unit {
    Day,
    Month,
    Year,
}

const UNITS: [(Unit, [u64; 3]); 3] = [
    (Unit::Day, [key("day"), key("день"), key("日")]),
    (Unit::Month, [key("month"), key("месяц"), key("月")]),
    (Unit::Year, [key("year"), key("год"), key("年")]),
];

impl Unit {
    pub fn of(self, date: Date) -> u32 {
        match self {
            Self::Day => date.day,
            Self::Month => date.month,
            Self::Year => date.year,
        }
    }
}

/// The number that is all of such a field.
pub fn read(passage: &Passage<'_>) -> Option<(Unit, u32)> {
    let Field { name, parent, .. } = passage.field;
    if name.is_empty() || !matches!(&*passage.words, [word] if word.script == Script::Digits) {
        return None;
    }
    let number = passage.text.parse().ok().filter(|_| passage.text.len() <= 4)?;
    let unit = match unit_named(name) {
        Some(unit) => Some(unit).filter(|_| names_birth(name) || names_birth(parent)),
        // `yob`, `born`
        None => names_birth(name).then_some(Unit::Year),
    }?;
    let range = match unit {
        Unit::Day => 1..32,
        Unit::Month => 1..13,
        Unit::Year => 1900..2100,
    };
    range.contains(&number).then_some((unit, number))
}

/// Whether the passage is such a field, beside the other two.
pub fn is_in_whole_date(passage: &Passage<'_>) -> bool {
    let has = |unit: Unit| passage.field.siblings.iter().any(|name| unit_named(name) == Some(unit));
    read(passage).is_some() && UNITS.iter().all(|(unit, _)| has(*unit))
}

fn unit_named(name: &str) -> Option<Unit> {
    fields::with_name(name, |r| {
        let is_named = |keys: &[u64; 3]| r.0.words.iter().any(|word| keys.contains(&word.key));
        UNITS.iter().rev().find(|(_, keys)| is_named(keys)).map(|(unit, _)| *unit)
    })
}
