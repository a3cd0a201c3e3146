//! Names in a source file that are part of its subject: the authors that it cites, what its identifiers are named after,
//! and the Alice of its examples.

use std::cell::OnceCell;
use std::ops::Range;

use super::candidate::{entry, is_introduced};
use super::doubt::fills_a_string;
use super::{citation, eponym};
use crate::detect::chars;
use crate::detect::source::Source;
use crate::keys::Map;
use crate::text::{Case, Passage, Script, Word, key};

pub struct Namesakes<'a> {
    passage: &'a Passage<'a>,
    source: &'a Source<'a>,
    /// How often each word, by its key, is a piece of an identifier.
    pieces: OnceCell<Map<u64, usize>>,
}

impl<'a> Namesakes<'a> {
    pub fn new(passage: &'a Passage<'a>, source: &'a Source<'a>) -> Self {
        Self { passage, source, pieces: OnceCell::new() }
    }

    pub fn is_one(&self, name: &Range<usize>) -> bool {
        let Some(words @ [first, ..]) = self.passage.words.get(name.clone()) else { return false };
        if first.script != Script::Latin || !self.source.is_in_file(first.start()) {
            return false;
        }
        // Once `Jakob Bernoulli` is a person, `bernoulli_poly` has a surrogate.
        let is_famous = || {
            words.last().is_some_and(|last| eponym::is_famous(self.passage, last))
                && !fills_a_string(self.passage, name)
        };
        citation::cites(self.passage.text, first.start()..words.last().unwrap_or(first).end())
            || words.len() == 1 && self.source.is_an_example(first.start())
            || !is_introduced(self.passage, name.start) && (is_famous() || self.is_a_term(name, words))
    }

    /// A full name is a person's even if a function is named after it: `fix_helen_marsh` does not spare Helen Marsh.
    /// But the words of `Stanford Tokenizer` are also used apart, and the last is nobody's surname.
    fn is_a_term(&self, name: &Range<usize>, words: &[Word]) -> bool {
        let passage = self.passage;
        let uses = |word: &Word| self.pieces.get_or_init(|| pieces(passage)).get(&word.key).copied();
        // `E. M. Wright` and `Fast Hough` are no fuller than their last word.
        let says_nothing = |word: &&Word| {
            word.range().len() == 1 || entry(passage, word).ordinary() > 1 && entry(passage, word).first_name() < 2
        };
        let lead = words.iter().take(words.len() - 1).take_while(says_nothing).count();
        let lead = if fills_a_string(passage, name) { 0 } else { lead };
        let (name, words) = (&(name.start + lead..name.end), words.get(lead..).unwrap_or(words));
        let is_spaced = (name.start + 1..name.end).any(|gap| passage.gap_before(gap) != "-");
        let is_full = is_spaced && words.iter().any(|word| entry(passage, word).is_first_name());
        let is_surname = |word: &Word| entry(passage, word).surname() > 1 || entry(passage, word).person() > 5;
        let are_apart = || words.first().and_then(uses) != words.last().and_then(uses);
        (!is_full || !fills_a_string(passage, name) && !words.last().is_some_and(is_surname) && are_apart())
            && words.iter().all(|word| uses(word).is_some())
    }
}

/// `brent` of `brent_root`, `optimize.brent` or `BrentSolver`, but not of `brent.hall@example.com` or `/home/brent_old`.
fn pieces(passage: &Passage<'_>) -> Map<u64, usize> {
    let (mut pieces, mut start) = (Map::default(), 0);
    let mut count = |key| *pieces.entry(key).or_default() += 1;
    for end in (1..=passage.words.len()).filter(|end| !matches!(passage.gap_before(*end), "_" | ".")) {
        let is_data = passage.gap_before(start).ends_with(['"', '\'', '/', '@', '\\'])
            || passage.gap_before(end).starts_with(['@', '/']);
        let words = passage.words.get(start..end).filter(|_| !is_data).unwrap_or_default();
        // `Dr.Fischer` and `Helen_Marsh` are no identifiers.
        let is_joined = words.len() > 1 && words.iter().any(|word| word.case != Case::Title);
        let is_identifier = is_joined || passage.gap_before(end) == "=";
        for word in words {
            match word.case {
                // `McDonald`
                Case::Mixed if entry(passage, word).is_name() => {}
                Case::Mixed => chars::parts_backwards(passage.spelling(word)).map(key).for_each(&mut count),
                _ if is_identifier => count(word.key),
                _ => {}
            }
        }
        start = end;
    }
    pieces
}
