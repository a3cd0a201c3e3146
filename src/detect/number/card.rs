//! Payment cards: 12 to 19 digits that pass the Luhn check.

use super::{Candidate, Evidence, Rule};
use crate::label::Label;

pub(super) const RULE: Rule =
    Rule { label: Label::CARD, evidence, is_valid, is_plausible: |number| matches!(number.digits.len(), 16..=19) };

pub fn is_valid(digits: &str) -> bool {
    let luhn = |(place, digit): (usize, u8)| {
        let value = u32::from(digit.wrapping_sub(b'0')) << (place % 2);
        value / 10 + value % 10
    };
    (12..=19).contains(&digits.len())
        && !digits.ends_with('X')
        && digits.bytes().rev().enumerate().map(luhn).sum::<u32>() % 10 == 0
}

/// One number in ten passes the check, so a network's first digits and length are asked for too.
fn evidence(number: &Candidate<'_>) -> Evidence {
    let is_as_printed = [&[4, 4, 4, 4][..], &[4, 6, 5], &[4, 6, 4], &[4, 4, 4, 4, 2], &[4, 4, 4, 4, 3]]
        .iter()
        .any(|shape| number.has_shape(shape));
    let has_network = match (number.digits.len(), number.digits.as_bytes()) {
        (16, [b'2', b'2'..=b'7', ..] | [b'3'..=b'6', ..] | [b'8', b'6', b'0', b'0', ..] | [b'9', b'8', b'6', ..])
        | (15, [b'3', b'4' | b'7', ..])
        | (17..=19, [b'6', b'2', ..] | [b'2', b'2', b'0', ..]) => true,
        (14 | 16..=19, [b'3'..=b'6' | b'9', ..]) => is_as_printed,
        _ => false,
    };
    // One more four may be an expiry or a sum. A longer row is a parcel's number or a table, unless it is a row of cards.
    // The fours of a date or of `4410-207` are no part of such a row.
    let fours = || {
        let numbers = number.run.groups.chunk_by(|_, next| !next.is_border).take(64);
        numbers.filter(|groups| matches!(groups, [group] if group.digits.len() == 4)).count()
    };
    match (has_network, is_as_printed) {
        (true, true) if number.is_whole() => Evidence::Certain,
        (true, true) => {
            // The US post's numbers start with 9.
            let most_fours = if number.run.digits.starts_with('9') { 4 } else { 5 };
            Evidence::likely_if(fours() <= most_fours || number.run.digits.len().is_multiple_of(16))
        }
        (true, false) => Evidence::likely_if(number.is_whole() || number.groups.len() <= 2),
        (false, _) => Evidence::None,
    }
}
