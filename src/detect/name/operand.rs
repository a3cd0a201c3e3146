//! The strings that code sets a part of a name to, or compares it with: `setLastName("Stone")`,
//! `row["surname"] == "Stone"`, `last_name LIKE 'Stone%'`, `last_name IN ('Stone', 'Banks')`.

use std::ops::Range;

use super::candidate::entry;
use super::cue::{Cue, cue};
use super::field::{accept, is_shaped_like_a_name};
use super::pair::{key_ending_at, may_end_a_key};
use super::tagger::MOST_WORDS;
use crate::text::{Field, Passage, key_set};

const QUOTES: [char; 2] = ['"', '\''];
/// The limit keeps the search linear.
const MOST_ITEMS: usize = 64;

key_set!(OPERATORS = "like" "ilike" "in" "eq" "equals");

/// Adds the names after the key that ends with word `last`.
pub fn read(passage: &Passage<'_>, last: usize, names: &mut Vec<Range<usize>>) {
    let Some(first) = first_word(passage, last) else { return };
    let string = |start: usize| {
        let is_closing = |at: &usize| passage.gap_before(*at).trim_start_matches('%').starts_with(QUOTES);
        Some(start..(start + 1..start + MOST_WORDS).find(is_closing)?)
    };
    let next = |item: &Range<usize>| {
        (passage.gap_before(item.end).trim_matches(QUOTES).trim_end() == ",").then(|| string(item.end))?
    };
    // A test's `surname == "x"` is as likely, so each word must be in the lists.
    let is_listed = |words: &Range<usize>| {
        is_shaped_like_a_name(passage, words)
            && passage.words.get(words.clone()).is_some_and(|all| all.iter().all(|it| entry(passage, it).is_name()))
    };
    let strings = std::iter::successors(string(first), next).take(MOST_ITEMS);
    names.extend(strings.filter(is_listed).filter_map(|words| accept(passage, words, Cue::Certain)));
}

fn first_word(passage: &Passage<'_>, last: usize) -> Option<usize> {
    passage.words.get(last).filter(|word| may_end_a_key(word))?;
    let has_operator = OPERATORS.contains(passage.words.get(last + 1)?.key);
    let first = last + 1 + usize::from(has_operator);
    let sign = passage.gap_before(first).trim_end_matches('%').strip_suffix(QUOTES)?;
    let key = key_ending_at(passage, last);
    let is_operation = match sign.trim_start_matches(['"', '\'', ']', ')']).trim_matches(' ') {
        "" | "(" if has_operator => true,
        "(" => key.rsplit('.').next().is_some_and(|method| method.starts_with("set")),
        // `lower(surname) = 'stone'`
        "=" => sign.starts_with(')'),
        operator => matches!(operator, "==" | "===" | "!=" | "!==" | "<>"),
    };
    (is_operation && cue(&Field { name: key, ..Field::default() }) == Some(Cue::Certain)).then_some(first)
}
