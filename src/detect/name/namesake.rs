//! Names in a source file that are part of its subject: the authors that it cites, what its identifiers are named after,
//! and the Alice of its examples.

use std::cell::OnceCell;
use std::ops::Range;

use super::candidate::{entry, is_introduced};
use crate::detect::source::Source;
use crate::keys::Set;
use crate::text::{Case, Passage, Script, Word};

pub struct Namesakes<'a> {
    passage: &'a Passage<'a>,
    source: &'a Source<'a>,
    /// The keys of the words that identifiers are made of.
    pieces: OnceCell<Set<u64>>,
}

impl<'a> Namesakes<'a> {
    pub fn new(passage: &'a Passage<'a>, source: &'a Source<'a>) -> Self {
        Self { passage, source, pieces: OnceCell::new() }
    }

    /// A full name is a person's even if a function is named after it: `fix_helen_marsh` does not spare Helen Marsh.
    pub fn is_one(&self, name: &Range<usize>) -> bool {
        let Some(words @ [first, ..]) = self.passage.words.get(name.clone()) else { return false };
        if first.script != Script::Latin || !self.source.is_in_file(first.start()) {
            return false;
        }
        let is_spaced = (name.start + 1..name.end).any(|gap| self.passage.gap_before(gap) != "-");
        let is_full = is_spaced && words.iter().any(|word| entry(self.passage, word).is_first_name());
        let is_piece = |word: &Word| self.pieces.get_or_init(|| pieces(self.passage)).contains(&word.key);
        self.source.cites(first.start())
            || words.len() == 1 && self.source.is_an_example(first.start())
            || !is_full && !is_introduced(self.passage, name.start) && words.iter().all(is_piece)
    }
}

/// `brent` of `brent_root` or `optimize.brent`, but not of `brent.hall@example.com` or `/home/brent_old`.
fn pieces(passage: &Passage<'_>) -> Set<u64> {
    let (mut pieces, mut start) = (Set::default(), 0);
    for end in (1..=passage.words.len()).filter(|end| !matches!(passage.gap_before(*end), "_" | ".")) {
        let is_data = passage.gap_before(start).ends_with(['"', '\'', '/', '@', '\\'])
            || passage.gap_before(end).starts_with(['@', '/']);
        let words = passage.words.get(start..end).filter(|words| words.len() > 1 && !is_data).unwrap_or_default();
        pieces.extend(words.iter().filter(|word| word.case == Case::Lower).map(|word| word.key));
        start = end;
    }
    pieces
}
