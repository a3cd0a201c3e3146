//! Text as the detectors and the stand-ins read it: split into words once, with the JSON field it stands in.

mod bytes;
mod edit;
pub mod encoded;
mod key_set;
pub mod letters;
mod passage;
pub mod plain;
mod rewritten;
mod sorted;
mod tail;
#[cfg(test)]
mod tests;
mod window;
mod word;

use std::ops::RangeBounds;

pub use edit::{Edit, apply, join_near};
pub use key_set::KeySet;
pub(crate) use key_set::key_set;
pub use passage::{Field, Passage};
pub use rewritten::{Change, Rewritten};
pub use sorted::{first_starting, gather};
pub use tail::{ZERO_LETTERS, digit_tail, digit_tails};
pub use window::{Window, windows};
pub use word::{
    Case, Script, Word, digit, ends_with_backslash_escape, fold, is_letter, is_mark, key, key_with, key_with_char,
    lower, words,
};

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

/// The offsets of these bytes, in order. They come in the threes that `memchr` takes.
#[inline]
pub fn places_of<const N: usize>(text: &str, bytes: [[u8; 3]; N]) -> impl Iterator<Item = usize> {
    let mut searches = bytes.map(|[a, b, c]| memchr::memchr3_iter(a, b, c, text.as_bytes()).peekable());
    std::iter::from_fn(move || {
        searches.iter_mut().filter_map(|search| Some((*search.peek()?, search))).min_by_key(|(at, _)| *at)?.1.next()
    })
}
