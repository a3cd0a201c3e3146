//! House and flat numbers in words, as the transcript of a call has them.

use std::ops::Range;

use super::reader::{At, Reader};
use super::vocabulary::{BLOCK, CUE, FLAT, HOUSE, RU_STREET, STOP, STREET_LAST};
use crate::detect::number::aloud;
use crate::detect::number::spoken::{groups, is_cardinal};
use crate::text::{Case, Change, Passage, Script, key, key_set};

/// `four hundred and twenty-one`
const MOST_WORDS: At = 5;
/// In words.
const LONGEST_NAME: At = 3;
pub const HUNDRED: u64 = key("hundred");
const AND: u64 = key("and");

key_set!(LEADING = "at" "to" "is" "s");

/// What turns the numbers that stand where an address has them into digits.
pub fn in_digits(passage: &Passage<'_>) -> Vec<Change> {
    let (r, mut found, mut unread) = (Reader(passage), Vec::new(), 0);
    for first in aloud::stretches(passage).iter().flat_map(Range::clone).map(|first| first as At) {
        if first < unread || !r.word(first).is_some_and(|word| is_cardinal(word.key)) {
            continue;
        }
        unread = (first + 1..).find(|&at| !goes_on(r, at)).unwrap_or(first + 1);
        if unread - first <= MOST_WORDS && is_in_place(r, first, unread - 1) {
            found.extend(changes(r.bytes(first, unread - 1), digits(r, first, unread)));
        }
    }
    found
}

/// What puts the digits in the place of these bytes.
pub fn changes(mut rest: Range<usize>, digits: String) -> impl Iterator<Item = Change> {
    digits
        .into_bytes()
        .into_iter()
        .map(move |digit| (std::mem::replace(&mut rest.start, rest.end)..rest.end, Some(digit.into())))
}

pub fn goes_on(r: Reader<'_>, at: At) -> bool {
    let is_counted = |at: At| r.word(at).is_some_and(|word| is_cardinal(word.key));
    let is_link = r.says(at, const { key("oh") }) || r.says(at, AND) && r.says(at - 1, HUNDRED);
    matches!(r.gap(at), " " | "-") && (is_counted(at) || r.says(at, HUNDRED) || is_link && is_counted(at + 1))
}

/// `one twenty-three` is one house, and «двадцать три сорок» a house and a flat.
pub fn digits(r: Reader<'_>, first: At, end: At) -> String {
    let joint = if r.is_cyrillic(first) { " " } else { "" };
    let read = |first: At, end: At| {
        let numbers = groups(r.0, first as usize..end as usize).unwrap_or_default();
        numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(joint)
    };
    match (first..end).find(|&at| r.says(at, HUNDRED)) {
        Some(at) => format!("{}{:0>2}", read(first, at), read(at + 1 + At::from(r.says(at + 1, AND)), end)),
        None => read(first, end),
    }
}

/// Words count things far more often than digits do: «на улице Ленина два магазина», `one Wall Street analyst`.
fn is_in_place(r: Reader<'_>, first: At, last: At) -> bool {
    let ends = |last: At| last + 1 == r.end() || !r.is_spaced(last + 1) || r.is(last + 1, STOP | HOUSE | BLOCK | FLAT);
    if r.is(r.before_number(first), HOUSE | BLOCK | FLAT) && r.is_spaced(first) {
        return ends(last) || r.is_surely(r.before_number(first), HOUSE | FLAT);
    }
    if !r.is_script(first, Script::Latin) {
        return ends(last) && (first - 1 - LONGEST_NAME..first).any(|at| r.is(at, RU_STREET));
    }
    // In mid-sentence or in a field, a capital makes it a part of a name: `Seven Hills Road`.
    let is_lower = r.word(first).is_some_and(|word| word.case == Case::Lower);
    let is_led = r.is(first - 1, CUE) || r.says_any(first - 1, &LEADING);
    let opens = if first == 0 { is_lower || r.0.field.name.is_empty() } else { is_lower && is_led };
    // `it is one long road`
    let is_named = r.is_capitalised(last + 1) || r.follows_cue(first, LONGEST_NAME);
    opens && is_named && (last + 2..=last + 1 + LONGEST_NAME).any(|at| r.is(at, STREET_LAST) && ends(at))
}
