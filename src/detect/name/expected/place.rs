//! Where some words stand: after or before which others, and how far from a person's details.

use std::ops::Range;

use crate::detect::{Span, chars};
use crate::label::Label;
use crate::text::{Passage, key_set};

key_set!(LINKS = "for" "it" "as" "is" "s" "как");

/// How many words may part a name from a detail of the same person.
pub const REACH: usize = 5;

pub struct Places<'a> {
    pub passage: &'a Passage<'a>,
    /// The words of phones, addresses and the like, in order.
    pub details: Vec<Range<usize>>,
}

impl<'a> Places<'a> {
    pub fn new(passage: &'a Passage<'a>, values: &[Span]) -> Self {
        let is_detail = |span: &&Span| Label::PERSONAL.contains(&span.label) && span.label != Label::IP;
        let words_of = |span: &Span| passage.word_at(span.range.start)..passage.word_at(span.range.end);
        let mut details: Vec<_> = values.iter().filter(is_detail).map(words_of).collect();
        details.sort_by_cached_key(|words| words.start);
        Self { passage, details }
    }

    /// The words at which a name may start that goes with a detail.
    pub fn near_details(&self) -> impl Iterator<Item = usize> {
        let around = |it: &Range<usize>| (it.start.saturating_sub(REACH + 2)..it.start).chain(it.end..it.end + 3);
        self.details.iter().flat_map(around)
    }

    pub fn precedes(&self, name: &Range<usize>, is_cue: impl Fn(u64) -> bool) -> bool {
        let passage = self.passage;
        passage.gap_before(name.end) == " " && passage.words.get(name.end).is_some_and(|word| is_cue(word.key))
    }

    /// With one word between at most, which says what the number is.
    pub fn precedes_number(&self, name: &Range<usize>) -> bool {
        let passage = self.passage;
        let rest = passage.words.get(name.end).map_or("", |next| chars::ahead(passage.text, next.start(), 32));
        rest.split(' ').take(2).any(|chunk| chunk.contains(|c: char| c.is_ascii_digit()))
    }

    /// How many words part the name from the detail before it, and from the one after it.
    pub fn distances(&self, name: &Range<usize>) -> (usize, usize) {
        let next = self.details.partition_point(|detail| detail.start < name.end);
        let before = self.details.get(next.wrapping_sub(1)).map(|detail| name.start.saturating_sub(detail.end));
        let after = self.details.get(next).map(|detail| detail.start - name.end);
        (before.unwrap_or(usize::MAX), after.unwrap_or(usize::MAX))
    }

    /// Whether a cue stands right before this word, or before a link to it: `ask for`, `sign it`.
    pub fn follows(&self, index: usize, is_cue: impl Fn(u64) -> bool) -> bool {
        let passage = self.passage;
        matches!(passage.gap_before(index), " " | ": ")
            && match passage.words.get(..index) {
                Some([.., cue, link]) if LINKS.contains(link.key) => is_cue(cue.key),
                Some([.., cue]) => is_cue(cue.key),
                _ => false,
            }
    }

    pub fn key_before(&self, index: usize) -> u64 {
        self.passage.words.get(index.wrapping_sub(1)).map_or(0, |word| word.key)
    }
}
