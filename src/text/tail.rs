//! A key for the end of a number that is the same however its digits are grouped.

use super::{Passage, Script, digit, key};

const MODULUS: u64 = 1_000_000;
/// The keys of the words that people type for zeros.
pub const ZERO_LETTERS: [u64; 6] = [key("о"), key("o"), key("оо"), key("oo"), key("ооо"), key("ooo")];

/// The key of the last six digits. Wherever the number stands, it is one of [`digit_tails`].
pub fn digit_tail(digits: &str) -> u64 {
    append(0, digits)
}

/// For each group of digits, the key of the six digits that end with it, whatever stands between them.
pub fn digit_tails<'a>(passage: &'a Passage<'a>) -> impl Iterator<Item = u64> + 'a {
    let groups = passage.words.iter().filter(|word| word.script == Script::Digits || ZERO_LETTERS.contains(&word.key));
    groups.scan(0, |tail, word| {
        *tail = append(*tail, passage.spelling(word));
        Some(*tail)
    })
}

fn append(tail: u64, digits: &str) -> u64 {
    digits.chars().fold(tail, |tail, c| (tail * 10 + u64::from(digit(c).unwrap_or(0))) % MODULUS)
}
