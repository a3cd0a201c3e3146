//! INN, the Russian taxpayer number: twelve digits for a person, ten for a company.

use super::{Candidate, Evidence, Rule, number_in, weighted_sum};
use crate::label::Label;

pub(super) const RULE: Rule =
    Rule { label: Label::INN, evidence, is_valid, is_plausible: |number| matches!(number.digits.len(), 10 | 12) };

/// Each check digit uses as many of the last weights as there are digits before it.
const WEIGHTS: [u32; 11] = [3, 7, 2, 4, 10, 3, 5, 9, 4, 6, 8];

pub fn is_valid(digits: &str) -> bool {
    let checks = |at: usize| {
        let sum = weighted_sum(digits, WEIGHTS.into_iter().skip(WEIGHTS.len() - at));
        number_in(digits, at..at + 1) == Some(sum % 11 % 10)
    };
    match digits.len() {
        10 => checks(9),
        12 => checks(10) && checks(11),
        _ => false,
    }
}

/// One check digit is too little to go by.
fn evidence(number: &Candidate<'_>) -> Evidence {
    let is_personal = number.digits.len() == 12 && !number.digits.starts_with("00");
    Evidence::likely_if(is_personal && number.is_bare() && number.is_in_prose())
}
