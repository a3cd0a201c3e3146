//! US social security numbers. They have no checksum, so it takes their usual form or a cue.

use super::digits::Join;
use super::{Candidate, Evidence, Rule, number_in};
use crate::label::Label;

pub(super) const RULE: Rule = Rule {
    label: Label::SSN,
    evidence,
    is_valid,
    is_plausible: |number| number.digits.len() == 9 && !number.has_join(Join::Bracket),
};

/// Areas from 900 count too: taxpayer numbers of the same form use them.
fn is_valid(digits: &str) -> bool {
    digits.len() == 9
        && [0..3, 3..5, 5..9].into_iter().all(|part| number_in(digits, part) != Some(0))
        && !digits.starts_with("666")
}

fn evidence(number: &Candidate<'_>) -> Evidence {
    let is_joined = number.joins().all(|join| join == Join::Dash) || number.is_in_prose();
    Evidence::likely_if(number.has_shape(&[3, 2, 4]) && is_joined)
}
