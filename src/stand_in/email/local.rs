//! The local part of a known address by itself, as a user's name is made of it.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use crate::detect::{chars, email};
use crate::keys::Map;
use crate::language::lexicon::lookup;
use crate::stand_in::kind::{Pair, PairId};
use crate::text::{Passage, fold, words};

/// In characters. Made-up syllables spell many a shorter word.
const SHORTEST: usize = 6;

#[derive(Default)]
pub struct Locals {
    /// Only those that are nobody else's: `ann85`, but not `admin` or `user.name`.
    pub real: Side,
    pub shown: Side,
}

/// They are found in any letter case, which the book's exact copies are not.
#[derive(Default)]
pub struct Side {
    by_folded: Map<String, Local>,
    /// By the key of a first word: the lengths of those that start so, the longest first.
    lengths: Map<u64, BTreeSet<Reverse<usize>>>,
}

pub struct Local {
    id: PairId,
    pub other: String,
}

impl Locals {
    pub fn add(&mut self, id: PairId, pair: &Pair) {
        let Some(((real, _), shown)) = pair.value.expose().split_once('@').zip(of_surrogate(pair)) else { return };
        self.shown.add(id, shown, real);
        if real.chars().count() >= SHORTEST && real.contains(|c: char| c.is_ascii_digit()) && is_nobody_else_s(real) {
            self.real.add(id, real, shown);
        }
    }
}

impl Side {
    fn add(&mut self, id: PairId, own: &str, other: &str) {
        let Some(first) = words(own).first().filter(|word| word.start() == 0).map(|word| word.key) else { return };
        self.lengths.entry(first).or_default().insert(Reverse(own.len()));
        self.by_folded.entry(fold(own)).or_insert_with(|| Local { id, other: other.to_owned() });
    }

    pub fn known(&self, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<Range<usize>> {
        self.find(passage).filter(|(_, local)| applies(local.id)).map(|(range, _)| range).collect()
    }

    /// The longest that stands at each place.
    pub fn find<'a>(&'a self, passage: &'a Passage<'a>) -> impl Iterator<Item = (Range<usize>, &'a Local)> {
        let text = passage.text;
        let is_joined = |c: Option<char>| c.is_some_and(|c| email::is_name_char(c) || "_+".contains(c));
        passage.words.iter().take_while(|_| !self.lengths.is_empty()).filter_map(move |word| {
            let lengths = self.lengths.get(&word.key).filter(|_| !is_joined(chars::before(text, word.start())))?;
            let places = lengths.iter().map(|Reverse(length)| word.start()..word.start() + length);
            let mut whole = places.filter(|range| !is_joined(chars::after(text, range.end)));
            whole.find_map(|range| Some((range.clone(), self.by_folded.get(&fold(text.get(range)?))?)))
        })
    }
}

/// The surrogate's local part, if it counts by itself.
pub fn of_surrogate(pair: &Pair) -> Option<&str> {
    let (local, _) = pair.surrogate.split_once('@')?;
    (local.chars().count() >= SHORTEST && is_nobody_else_s(local)).then_some(local)
}

/// Whether it has letters, and they are no everyday word.
fn is_nobody_else_s(local: &str) -> bool {
    let is_rare = |word: &str| word.chars().nth(2).is_some() && !lookup(word).is_ordinary();
    local.split(|c: char| !c.is_alphabetic()).any(is_rare)
}
