//! Spaces at the ends of lines, as a phone's keyboard or Markdown leaves them. Many rules ask what ends a line.

use super::{Span, styled};
use crate::text::{Passage, Rewritten, slice};

/// What `find` gives for the passage without them.
pub fn without(passage: &Passage<'_>, find: &dyn Fn(&Passage<'_>) -> Vec<Span>) -> Vec<Span> {
    let text = passage.text.trim_end_matches(' ');
    let ends = memchr::memchr2_iter(b'\n', b'\r', text.as_bytes());
    let padded = ends.filter(|end| text.as_bytes().get(end.wrapping_sub(1)) == Some(&b' '));
    match Rewritten::of(text, padded.map(|end| (slice(text, ..end).trim_end_matches(' ').len()..end, None))) {
        Some(bare) => styled::placed(&bare, find(&Passage::new(&bare.text, passage.field))),
        None if text.len() < passage.text.len() => find(&passage.without_last_spaces()),
        None => find(passage),
    }
}
