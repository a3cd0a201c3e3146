//! Products and companies that read like people. An agent names its own model in every request.

use std::ops::Range;
use std::sync::LazyLock;

use super::candidate::{entry, is_introduced};
use super::lists::Lists;
use crate::text::{Passage, Word, key, key_set, slice};

key_set!(SPEAKERS = "m" "im" "am" "me" "я");

/// The lists of `data/tagger/products.txt`, in its order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum List {
    Models,
    Editions,
    Brands,
}

static LISTS: LazyLock<Lists<List>> = LazyLock::new(|| {
    Lists::new(include_str!("../../../data/tagger/products.txt"), [List::Models, List::Editions, List::Brands])
});

pub fn is_a_model(name: &str) -> bool {
    LISTS.of(key(name)) == Some(List::Models)
}

/// `Claude Code` and `Calvin Klein`, but not `Claude Dupont` or `I'm Calvin Klein`.
pub fn is_one(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    let Some(words @ [first, rest @ ..]) = passage.words.get(name.clone()) else { return false };
    let is_in = |list: List, word: &Word| LISTS.of(word.key) == Some(list);
    let is_plain = |word: &Word| {
        let entry = entry(passage, word);
        is_in(List::Models, word) || entry.is_ordinary() && entry.person() < 5 && entry.surname() < 3
    };
    let is_given = |word: &Word| entry(passage, word).first_name() > 1 && !is_in(List::Editions, word);
    let whole = slice(passage.text, first.start()..rest.last().unwrap_or(first).end());
    let is_listed = is_in(List::Models, first) && rest.iter().all(is_plain)
        || !rest.is_empty() && words.iter().any(|word| is_in(List::Editions, word)) && !words.iter().any(is_given)
        || LISTS.of(key(whole)) == Some(List::Brands);
    is_listed
        && !is_introduced(passage, name.start)
        && !passage.words.get(name.start.wrapping_sub(1)).is_some_and(|word| SPEAKERS.contains(word.key))
}
