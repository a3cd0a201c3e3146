//! Values that the operator wants left alone.

use std::ops::Range;

use aho_corasick::AhoCorasick;

use super::BadSettings;
use crate::text::{digit, fold, slice};

/// How many of a number's last digits tell it: a phone is the same with any prefix.
const TELLING_DIGITS: usize = 10;

pub struct Allowlist {
    entries: AhoCorasick,
    /// The telling digits of the entries that are numbers, sorted.
    numbers: Vec<Vec<u8>>,
}

impl Allowlist {
    pub fn new(entries: &[String]) -> Result<Self, BadSettings> {
        if let Some(index) = entries.iter().position(|entry| entry.trim().is_empty()) {
            return Err(BadSettings(format!("allowlist[{index}]: an empty entry would spare every value")));
        }
        let mut numbers: Vec<_> = entries.iter().filter_map(|entry| telling_digits(entry)).collect();
        numbers.sort_unstable();
        let entries = AhoCorasick::new(entries.iter().map(|entry| fold(entry.trim())))
            .map_err(|error| BadSettings(format!("allowlist: {error}")))?;
        Ok(Self { entries, numbers })
    }

    /// Whether the value holds an entry, stands inside one, or is a listed number in another grouping.
    pub fn spares(&self, text: &str, range: Range<usize>) -> bool {
        if self.entries.patterns_len() == 0 {
            return false;
        }
        let reach = self.entries.max_pattern_len();
        let value = slice(text, range.clone());
        let mut around = fold(slice(text, text.floor_char_boundary(range.start.saturating_sub(reach))..range.start));
        let start = around.len();
        around += &fold(value);
        let end = around.len();
        around += &fold(slice(text, range.end..text.ceil_char_boundary(range.end + reach)));
        self.entries.find_overlapping_iter(&around).any(|entry| {
            (start <= entry.start() && entry.end() <= end) || (entry.start() <= start && end <= entry.end())
        }) || telling_digits(value).is_some_and(|digits| self.numbers.binary_search(&digits).is_ok())
    }
}

fn telling_digits(text: &str) -> Option<Vec<u8>> {
    let digits: Vec<_> = text.chars().rev().filter_map(digit).collect();
    let is_phone_sized = (TELLING_DIGITS..=TELLING_DIGITS + 3).contains(&digits.len());
    let telling = if is_phone_sized { TELLING_DIGITS } else { digits.len() };
    (digits.len() >= 7 && !text.contains(char::is_alphabetic)).then(|| digits.into_iter().take(telling).collect())
}
