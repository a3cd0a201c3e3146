//! Text as the detectors and the stand-ins read it: split into words once, with the JSON field it stands in.

mod edit;
mod tail;
#[cfg(test)]
mod tests;
mod window;
mod word;

use std::ops::RangeBounds;

pub use edit::{Edit, apply};
pub use tail::{ZERO_LETTERS, digit_tail, digit_tails};
pub use window::{Window, windows};
pub use word::{Case, Script, Word, digit, fold, is_letter, key, key_with, lower, words};

/// One string, or one [`Window`] of a long one.
pub struct Passage<'a> {
    pub text: &'a str,
    pub words: Vec<Word>,
    pub field: Field<'a>,
}

/// Where a string stands in a tool's arguments or result. All empty for prose.
#[derive(Clone, Copy, Default)]
pub struct Field<'a> {
    /// The member's name as written; for an array's element, the array's.
    pub name: &'a str,
    /// The name of the object that holds the member.
    pub parent: &'a str,
    /// The names of the first members of that object.
    pub siblings: &'a [String],
}

impl<'a> Passage<'a> {
    pub fn new(text: &'a str, field: Field<'a>) -> Self {
        Self { text, words: words(text), field }
    }

    pub fn prose(text: &'a str) -> Self {
        Self::new(text, Field::default())
    }

    /// The word as written.
    pub fn spelling(&self, word: &Word) -> &'a str {
        slice(self.text, word.range())
    }

    /// The text between word `index` and the word before it, or the start. One past the last word gives the tail.
    pub fn gap_before(&self, index: usize) -> &'a str {
        let start = index.checked_sub(1).and_then(|before| self.words.get(before)).map_or(0, Word::end);
        slice(self.text, start..self.words.get(index).map_or(self.text.len(), Word::start))
    }

    /// The index of the first word that ends after the byte offset.
    pub fn word_at(&self, offset: usize) -> usize {
        self.words.partition_point(|word| word.end() <= offset)
    }
}

/// `text[range]` that cannot panic: empty where the range is out of bounds or cuts a character.
#[inline]
pub fn slice(text: &str, range: impl RangeBounds<usize>) -> &str {
    text.get((range.start_bound().cloned(), range.end_bound().cloned())).unwrap_or_default()
}
