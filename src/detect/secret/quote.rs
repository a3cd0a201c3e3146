//! Strings in the quotes of programs and of prose.

use std::ops::Range;

use super::names::MAX_NAME_BYTES;
use crate::detect::chars;
use crate::text::slice;

pub const MAX_VALUE_BYTES: usize = 4096;
const QUOTES: [(&str, &str); 7] =
    [("\\\"", "\\\""), ("\"", "\""), ("'", "'"), ("`", "`"), ("«", "»"), ("“", "”"), ("「", "」")];

/// What stands between the quotes that open at the offset and close on the same line.
pub fn inside(text: &str, at: usize) -> Option<Range<usize>> {
    whole(text, at).map(|(inside, _)| inside)
}

/// Where the string that opens at the offset has ended.
pub fn past(text: &str, at: usize) -> Option<usize> {
    whole(text, at).map(|(_, end)| end)
}

/// The text of an element, from the offset to the next tag on its line.
pub fn element(text: &str, start: usize) -> Option<Range<usize>> {
    until(text, start, "<", 2 * MAX_NAME_BYTES)
}

/// [`inside`] and [`past`].
pub fn whole(text: &str, at: usize) -> Option<(Range<usize>, usize)> {
    let (open, close) = QUOTES.into_iter().find(|(open, _)| slice(text, at..).starts_with(open))?;
    // Only a quote that closes itself is sure to end the search at the next name.
    let inside = until(text, at + open.len(), close, if open == close { MAX_VALUE_BYTES } else { 2 * MAX_NAME_BYTES })?;
    Some((inside.clone(), inside.end + close.len()))
}

fn until(text: &str, start: usize, close: &str, reach: usize) -> Option<Range<usize>> {
    let (inside, mut is_escaped) = (chars::ahead(text, start, reach), false);
    for (length, c) in inside.char_indices().take_while(|(_, c)| *c != '\n') {
        if !is_escaped && slice(inside, length..).starts_with(close) {
            return Some(start..start + length);
        }
        is_escaped = !is_escaped && c == '\\';
    }
    None
}
