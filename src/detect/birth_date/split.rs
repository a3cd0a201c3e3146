//! A birth date in three fields: `birth_day`, `birth_month` and `birth_year`, or `day`, `month` and `year` in a `dob`.

use std::ops::Range;

use super::written::Date;
use super::{month, names_birth};
use crate::detect::address::fields;
use crate::detect::chars;
use crate::text::{Field, Passage, key, slice};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Unit {
    Day,
    Month,
    Year,
}

const UNITS: [(Unit, [u64; 5]); 3] = [
    (Unit::Day, [key("day"), key("dd"), key("d"), key("день"), key("日")]),
    (Unit::Month, [key("month"), key("mm"), key("m"), key("месяц"), key("月")]),
    (Unit::Year, [key("year"), key("yyyy"), key("y"), key("год"), key("年")]),
];

/// Names for a date's numbers where they have none, the year first.
pub const FIELDS: [&str; 3] = ["birth_year", "birth_month", "birth_day"];

/// The parent of three fields that nothing calls a birth date, but that spell a known one.
pub const KNOWN_DATE: &str = "known date";

impl Unit {
    /// By all of a field's name.
    pub fn called(name: &str) -> Option<Self> {
        let name = key(name);
        UNITS.iter().find(|(_, keys)| keys.contains(&name)).map(|(unit, _)| *unit)
    }

    pub fn of(self, date: Date) -> u32 {
        match self {
            Self::Day => date.day,
            Self::Month => date.month,
            Self::Year => date.year,
        }
    }

    /// A date with zero for the other two.
    pub fn alone(self, number: u32) -> Date {
        let [day, month, year] = [Self::Day, Self::Month, Self::Year].map(|it| if it == self { number } else { 0 });
        Date { day, month, year }
    }

    fn read(self, text: &str) -> Option<u32> {
        let number = text.parse().ok().filter(|_| text.len() <= 4 && !text.starts_with('+'));
        let (number, range) = match self {
            Self::Day => (number, 1..32),
            Self::Month => (number.or_else(|| month::named(text)), 1..13),
            Self::Year => (number, 1900..2100),
        };
        number.filter(|number| range.contains(number))
    }
}

/// The number, or the month's name, that is all of such a field.
pub fn read(passage: &Passage<'_>) -> Option<(Unit, u32)> {
    let Field { name, parent, .. } = passage.field;
    if name.is_empty() || passage.words.len() != 1 {
        return None;
    }
    let is_of_birth = || names_birth(name) || names_birth(parent) || parent == KNOWN_DATE;
    // `yob`, `born`
    let unit = is_of_birth().then(|| unit_named(name).or(names_birth(name).then_some(Unit::Year)))??;
    Some((unit, unit.read(passage.text)?))
}

/// The numbers of such fields in a query, a condition or YAML: `birth_month=3`, `birthYear: '1985'`.
pub fn inline<'a>(passage: &'a Passage<'a>) -> impl Iterator<Item = (Range<usize>, Unit, u32)> {
    passage.figures().filter_map(|(index, word)| {
        let gap = passage.gap_before(index);
        let is_set = index > 0 && gap.len() <= 5 && matches!(gap.trim_matches([' ', '"', '\'']), "=" | "==" | ":");
        let near = is_set.then(|| chars::behind(passage.text, word.start() - gap.len(), 48))?;
        let name = slice(near, near.trim_end_matches(|c: char| c.is_alphabetic() || c == '_').len()..);
        // The first number of a whole date.
        let is_alone = !matches!(chars::after(passage.text, word.end()), Some('-' | '.' | '/' | '年'));
        let unit = (is_alone && names_birth(name)).then(|| unit_named(name))??;
        Some((word.range(), unit, unit.read(passage.spelling(word))?))
    })
}

/// The date, in ISO form, that an object's members give by their names and texts.
pub fn joined<'a>(members: impl Iterator<Item = (&'a str, &'a str)>) -> Option<String> {
    let mut date = [None; 3];
    for (name, text) in members {
        let Some(unit) = Unit::called(name) else { continue };
        *date.get_mut(unit as usize)? = Some(unit.read(text)?);
    }
    let [day, month, year] = date;
    Some(format!("{}-{:02}-{:02}", year?, month?, day?))
}

/// Whether the passage is such a field, beside the other two.
pub fn is_in_whole_date(passage: &Passage<'_>) -> bool {
    let has = |unit: Unit| passage.field.siblings.iter().any(|name| unit_named(name) == Some(unit));
    read(passage).is_some() && passage.field.parent != KNOWN_DATE && UNITS.iter().all(|(unit, _)| has(*unit))
}

fn unit_named(name: &str) -> Option<Unit> {
    fields::with_name(name, |r| {
        // The letter of `m_birth_day` marks a member of a class.
        let words = r.0.words.iter().skip(usize::from(r.end() > 1 && r.letters(0) == 1));
        let is_named = |keys: &[u64; 5]| words.clone().any(|word| keys.contains(&word.key));
        UNITS.iter().rev().find(|(_, keys)| is_named(keys)).map(|(unit, _)| *unit)
    })
}
