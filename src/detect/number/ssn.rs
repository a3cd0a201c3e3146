//! US social security numbers. They have no checksum, so it takes their usual form or a cue.

use super::digits::{Join, Run};
use super::{Candidate, Evidence, Rule, number_in};
use crate::detect::{Span, chars};
use crate::label::Label;
use crate::text::{Passage, key, key_set};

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
    // A price or a journal's volume, and then a year: `387.27 (2008)`.
    let is_two_numbers = number.has_join(Join::Bracket) || number.mixes_dots_and_spaces();
    let is_joined = number.joins().all(|join| join == Join::Dash) || number.is_in_prose() && !is_two_numbers;
    Evidence::likely_if(number.has_shape(&[3, 2, 4]) && is_joined)
}

/// The last four digits, by which a caller proves who they are: `last 4 of my social is 1120`, `ssn_last4`.
pub(super) fn last_digits(passage: &Passage<'_>, run: &Run) -> Option<Span> {
    key_set!(ENDS = "last" "ending" "ends");
    key_set!(NAMES = "ssn" "social");
    key_set!(LINKS = "four" "digits" "of" "my" "the" "his" "her" "security" "number" "is" "are" "in" "with");
    let [group] = run.groups.as_slice() else { return None };
    let lead = match run.words.start {
        _ if run.digits.len() != 4 => return None,
        0 => passage.field.name,
        _ => chars::behind(passage.text, group.range.start, 64),
    };
    let words = || {
        let is_of_the_phrase = |word: &u64| ENDS.contains(*word) || NAMES.contains(*word) || LINKS.contains(*word);
        chars::parts_backwards(lead).map(key).take_while(is_of_the_phrase)
    };
    let is_named = words().any(|word| NAMES.contains(word)) && words().any(|word| ENDS.contains(word));
    (is_named && super::is_plain(&Candidate::new(passage, run, 0..1)?))
        .then(|| Span { range: group.range.clone(), label: Label::SSN })
}
