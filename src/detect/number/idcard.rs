//! Chinese resident IDs: a region, a birth date, a serial number and an ISO 7064 check character.

use super::{Candidate, Evidence, Rule, number_in, weighted_sum};
use crate::detect::birth_date::written::Date;
use crate::label::Label;

/// Cards issued before 1999 have fifteen digits and no check.
pub(super) const RULE: Rule =
    Rule { label: Label::IDCARD, evidence, is_valid, is_plausible: |number| matches!(number.digits.len(), 15 | 18) };

const WEIGHTS: [u32; 17] = [7, 9, 10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2];

pub fn is_valid(digits: &str) -> bool {
    let has = |range, least, most| number_in(digits, range).is_some_and(|found| (least..=most).contains(&found));
    digits.len() == 18
        && has(0..2, 11, 83)
        && has(6..10, 1900, 2099)
        && has(10..12, 1, 12)
        && has(12..14, 1, 31)
        && b"10X98765432".get(weighted_sum(digits, WEIGHTS) as usize % 11) == digits.as_bytes().last()
}

pub fn birth_date(digits: &str) -> Option<Date> {
    let [year, month, day] = [6..10, 10..12, 12..14].map(|range| number_in(digits, range));
    Some(Date { year: year?, month: month?, day: day? }).filter(|date| digits.len() == 18 && date.is_valid())
}

/// With the code of a province too, under one number in ten thousand is valid by chance. `id_no` is no counter-cue then.
fn evidence(number: &Candidate<'_>) -> Evidence {
    match number_in(number.digits, 0..2) {
        Some(11..=15 | 21..=23 | 31..=37 | 41..=46 | 50..=54 | 61..=65) if number.range.len() == 18 => {
            Evidence::Certain
        }
        _ => Evidence::likely_if(number.is_whole() || number.groups.len() <= 4),
    }
}
