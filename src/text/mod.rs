//! Text as the detectors and the stand-ins read it: split into words once, with the JSON field it stands in.

mod edit;
pub mod encoded;
mod key_set;
mod sorted;
mod tail;
#[cfg(test)]
mod tests;
mod window;
mod word;

use std::cell::OnceCell;
use std::ops::RangeBounds;

use encoded::Decoded;

pub use edit::{Edit, apply, join_near};
pub use key_set::KeySet;
pub(crate) use key_set::key_set;
pub use sorted::first_starting;
pub use tail::{ZERO_LETTERS, digit_tail, digit_tails};
pub use window::{Window, windows};
pub use word::{Case, Script, Word, digit, fold, is_letter, key, key_with, key_with_char, lower, words};

/// One string, or one [`Window`] of a long one.
pub struct Passage<'a> {
    pub text: &'a str,
    pub words: Vec<Word>,
    pub field: Field<'a>,
    figures: Vec<usize>,
    decoded: OnceCell<Vec<Decoded>>,
    simplified: OnceCell<Option<(String, Vec<Word>)>>,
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

impl Field<'_> {
    pub const MAX_SIBLINGS: usize = 16;
}

impl<'a> Passage<'a> {
    pub fn new(text: &'a str, field: Field<'a>) -> Self {
        let (words, mut figures) = (words(text), Vec::new());
        for (index, word) in words.iter().enumerate() {
            if matches!(word.script, Script::Digits | Script::Han) {
                figures.push(index);
            }
        }
        Self { text, words, field, figures, decoded: OnceCell::new(), simplified: OnceCell::new() }
    }

    pub fn prose(text: &'a str) -> Self {
        Self::new(text, Field::default())
    }

    /// The words that may be numbers, with their indexes: digits, and Han characters. Most rules start from these few.
    #[inline]
    pub fn figures(&self) -> impl Iterator<Item = (usize, &Word)> {
        self.figures.iter().filter_map(|index| Some((*index, self.words.get(*index)?)))
    }

    /// The parts that are in the escapes of URLs or HTML, which most texts have none of.
    pub fn decoded(&self) -> &[Decoded] {
        self.decoded.get_or_init(|| Decoded::all_in(self.text))
    }

    /// The passage in the text that `simplify` gives, which has its words in the same places. It is asked only once.
    pub fn simplified(&self, simplify: impl FnOnce() -> Option<String>) -> Option<Passage<'_>> {
        let split = |text: String| {
            let words = words(&text);
            (text, words)
        };
        let (text, words) = self.simplified.get_or_init(|| simplify().map(split)).as_ref()?;
        let (words, figures, simplified) = (words.clone(), self.figures.clone(), OnceCell::from(None));
        Some(Passage { text, words, field: self.field, figures, decoded: OnceCell::new(), simplified })
    }

    /// The index of the first word of digits from this word on.
    pub fn next_digits(&self, from: usize) -> Option<usize> {
        let rest = self.figures.get(self.figures.partition_point(|index| *index < from)..)?;
        rest.iter().copied().find(|index| self.words.get(*index).is_some_and(|word| word.script == Script::Digits))
    }

    /// The word as written.
    #[inline]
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

/// `text.contains(part)` for a short text, where setting up the standard search would cost more than the search.
#[inline]
pub fn holds(text: &str, part: &str) -> bool {
    let (text, part) = (text.as_bytes(), part.as_bytes());
    let Some(first) = part.first() else { return true };
    (0..).zip(text).any(|(at, byte)| byte == first && text.get(at..).is_some_and(|rest| rest.starts_with(part)))
}

/// `text[range]` that cannot panic: empty where the range is out of bounds or cuts a character.
#[inline]
pub fn slice(text: &str, range: impl RangeBounds<usize>) -> &str {
    text.get((range.start_bound().cloned(), range.end_bound().cloned())).unwrap_or_default()
}
