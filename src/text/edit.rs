//! Changes to a text that leave every other byte alone.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::slice;

/// Puts `text` in place of the bytes in `range`. It may hold a value, so it has no `Debug`.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn new(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into() }
    }

    /// The same edit in a text that has `offset` more bytes in front.
    pub fn shifted(self, offset: usize) -> Self {
        Self { range: self.range.start + offset..self.range.end + offset, text: self.text }
    }

    /// The same edit in the part of its text that starts at `offset`.
    pub fn within(self, offset: usize) -> Self {
        Self { range: self.range.start.saturating_sub(offset)..self.range.end.saturating_sub(offset), text: self.text }
    }
}

/// Fewer edits to the same effect: those with at most `gap` bytes between them become one.
pub fn join_near(text: &str, mut edits: Vec<Edit>, gap: usize) -> Vec<Edit> {
    // Otherwise what lies between two might be a value that a third hides.
    if !edits.is_sorted_by(|a, b| a.range.end <= b.range.start) {
        return edits;
    }
    edits.dedup_by(|next, last| {
        let between = slice(text, last.range.end..next.range.start);
        let is_near = between.len() <= gap;
        if is_near {
            last.text.extend([between, &next.text]);
            last.range.end = next.range.end;
        }
        is_near
    });
    edits.iter_mut().for_each(|edit| edit.text.shrink_to_fit());
    edits
}

/// The text with the edits made. They are in order and apart.
pub fn apply(text: &str, edits: &[Edit]) -> String {
    let mut edited = String::with_capacity(text.len() + edits.iter().map(|edit| edit.text.len()).sum::<usize>());
    let mut at = 0;
    for edit in edits {
        edited.push_str(slice(text, at..edit.range.start));
        edited.push_str(&edit.text);
        at = edit.range.end;
    }
    edited.push_str(slice(text, at..));
    edited
}
