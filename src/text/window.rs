//! Long strings are read in overlapping windows, so that the word list stays small.

use std::ops::Range;

use super::slice;

const STRIDE: usize = 256 << 10;
/// More than any cue looks back, and than a private key is long.
const OVERLAP: usize = 16 << 10;
/// How far a window grows to avoid cutting a run of characters with no space in it.
const STRETCH: usize = 1 << 20;

pub struct Window<'a> {
    pub text: &'a str,
    /// Where `text` starts in the whole string.
    pub offset: usize,
    own: Range<usize>,
}

impl Window<'_> {
    /// The range within the whole string, if it is this window's to report: every start has one owner.
    pub fn claim(&self, range: &Range<usize>) -> Option<Range<usize>> {
        self.own.contains(&(self.offset + range.start)).then(|| self.offset + range.start..self.offset + range.end)
    }
}

pub fn windows(text: &str) -> impl Iterator<Item = Window<'_>> {
    (0..text.len()).step_by(STRIDE).map(move |start| {
        let offset = text.floor_char_boundary(start.saturating_sub(OVERLAP));
        let least = text.floor_char_boundary(start + STRIDE + OVERLAP);
        let room = slice(text, least..text.floor_char_boundary(least + STRETCH));
        let end = least + room.find(|c: char| c.is_whitespace() || !c.is_ascii() || c == '"').unwrap_or(0);
        Window { text: slice(text, offset..end), offset, own: start..start + STRIDE }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_match_has_one_owner() {
        let text = "слово мера ".repeat(60_000);
        let claimed: Vec<_> = windows(&text)
            .flat_map(|window| {
                let found = window.text.match_indices("слово мера");
                found.filter_map(|(at, found)| window.claim(&(at..at + found.len()))).collect::<Vec<_>>()
            })
            .map(|range| range.start)
            .collect();
        assert_eq!(claimed, text.match_indices("слово").map(|(at, _)| at).collect::<Vec<_>>());
    }
}
