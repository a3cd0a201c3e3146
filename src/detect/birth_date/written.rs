//! A date as somebody wrote it, and how to write another date the same way.

use std::ops::Range;

use super::spoken::{self, Form};
use super::{lunar, month};
use crate::detect::address::numerals;
use crate::text::{Word, slice, words};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(Debug))]
pub struct Date {
    pub year: u32,
    pub month: u32,
    pub day: u32,
}

impl Date {
    pub fn is_valid(self) -> bool {
        let is_leap = self.year.is_multiple_of(4) && (!self.year.is_multiple_of(100) || self.year.is_multiple_of(400));
        let days = match self.month {
            2 => 28 + u32::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        (1890..2100).contains(&self.year) && (1..=12).contains(&self.month) && (1..=days).contains(&self.day)
    }
}

/// A date in a text. Where both orders make a date, as in `2/8/1935`, the day is taken to come first.
pub struct Written {
    pub range: Range<usize>,
    pub date: Date,
    pub(super) day: Item,
    pub(super) month: Item,
    pub(super) year: Item,
}

#[derive(Clone)]
pub(super) struct Item {
    pub(super) range: Range<usize>,
    pub(super) value: u32,
    pub(super) style: Style,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Digits(usize),
    /// `3rd`
    Ordinal,
    Numerals,
    /// The year of 八五年.
    TwoNumerals,
    LunarMonth,
    LunarDay,
    /// The month of `12.III.1985`.
    Roman,
    Words(Form),
    /// The row of the name, as [`month::read`] gives it.
    Month(usize),
}

impl Written {
    /// Another date in the notation of this one, which stands in `text`.
    pub fn respell(&self, text: &str, date: Date) -> String {
        respell(text, &self.range, &mut [(&self.day, date.day), (&self.month, date.month), (&self.year, date.year)])
    }

    /// Whether another date, in this notation, would have a word of this one's day or the last of its year in either of
    /// those places. The century and the decade go with the age, which a surrogate keeps.
    pub fn repeats_a_word(&self, text: &str, date: Date) -> bool {
        let telling = |day: &str, year: &str| {
            let all = words(day).into_iter().chain(words(year).pop());
            all.filter(Word::is_alphabetic).map(|word| word.key).collect::<Vec<_>>()
        };
        let [day, year] = [&self.day, &self.year].map(|item| slice(text, item.range.clone()));
        matches!(self.day.style, Style::Words(_)) && {
            let own = telling(day, year);
            let other = telling(&self.day.respell(day, date.day), &self.year.respell(year, date.year));
            other.iter().any(|word| own.contains(word))
        }
    }

    pub fn has_full_year(&self) -> bool {
        self.year.value >= 100
    }

    /// Whether it is six digits and nothing else, as many numbers are that are no dates.
    pub fn is_bare(&self) -> bool {
        self.range.len() == 6 && self.items().iter().all(|item| item.range.len() == 2)
    }

    pub(super) fn items(&self) -> [&Item; 3] {
        [&self.day, &self.month, &self.year]
    }
}

impl Item {
    fn respell(&self, model: &str, value: u32) -> String {
        match self.style {
            Style::Digits(width) => {
                let digits = format!("{:0width$}", if width < 4 { value % 100 } else { value });
                if model.starts_with(|c| c >= '０') { numerals::full_width(&digits) } else { digits }
            }
            Style::Ordinal => {
                let suffix = match value {
                    1 | 21 | 31 => "st",
                    2 | 22 => "nd",
                    3 | 23 => "rd",
                    _ => "th",
                };
                let spelt = format!("{value}{suffix}");
                if model.ends_with(char::is_uppercase) { spelt.to_uppercase() } else { spelt }
            }
            Style::Numerals => numerals::write(value),
            Style::TwoNumerals => [value / 10 % 10, value % 10].map(numerals::write).concat(),
            Style::LunarMonth => lunar::write_month(value),
            Style::LunarDay => lunar::write_day(value),
            Style::Roman => month::ROMAN.get(value as usize - 1).copied().unwrap_or_default().to_owned(),
            Style::Words(form) => {
                in_case_of(model, &spoken::write(if self.value < 100 { value % 100 } else { value }, form))
            }
            Style::Month(row) => in_case_of(model, month::write(value, row)),
        }
    }
}

/// Some bytes of a text, with another value for each item in them.
pub(super) fn respell(text: &str, range: &Range<usize>, items: &mut [(&Item, u32)]) -> String {
    items.sort_by_cached_key(|(item, _)| item.range.start);
    let (mut spelt, mut at) = (String::new(), range.start);
    for (item, value) in items {
        spelt += slice(text, at..item.range.start);
        spelt += &item.respell(slice(text, item.range.clone()), *value);
        at = item.range.end;
    }
    spelt + slice(text, at..range.end)
}

pub(super) fn in_case_of(model: &str, lower: &str) -> String {
    let capitals = match model.ends_with(char::is_uppercase) {
        true => lower.len(),
        false => usize::from(model.starts_with(char::is_uppercase)),
    };
    let in_case = |(at, c): (usize, char)| if at < capitals { c.to_uppercase().next().unwrap_or(c) } else { c };
    lower.chars().enumerate().map(in_case).collect()
}
