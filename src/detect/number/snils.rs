//! SNILS, the Russian social insurance number: nine digits and a check of two.

use super::digits::Join;
use super::{Candidate, Evidence, Rule, number_in, weighted_sum};
use crate::label::Label;
use crate::text::Script;

pub(super) const RULE: Rule =
    Rule { label: Label::SNILS, evidence, is_valid, is_plausible: |number| number.digits.len() == 11 };

pub fn is_valid(digits: &str) -> bool {
    digits.len() == 11 && number_in(digits, 9..11) == Some(weighted_sum(digits, (1..=9).rev()) % 101 % 100)
}

fn evidence(number: &Candidate<'_>) -> Evidence {
    let is_as_printed = number.has_shape(&[3, 3, 3, 2]) && (number.is_whole() || number.has_join(Join::Dash));
    let is_in_russian = number.is_in_prose() && number.is_among(Script::Cyrillic) && !number.is_in_thousands();
    Evidence::likely_if((is_as_printed || is_in_russian) && !number.digits.starts_with("000"))
}
