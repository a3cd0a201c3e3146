//! A text with some of its parts replaced or dropped, and the way back to the original.

use std::ops::Range;

use super::{slice, words};

/// How many bytes on either side of a change are read with it, for the rest of its value and for a cue.
const REACH: usize = 96;

/// Bytes of the original, and the character that they are read as, if any.
pub type Change = (Range<usize>, Option<char>);

pub struct Rewritten {
    pub text: String,
    /// Where it starts in the original.
    start: usize,
    /// The bytes of each change here, and where it ends in the original.
    changes: Vec<(Range<usize>, usize)>,
}

impl Rewritten {
    /// `None` if there is no change. Changes come in order and apart.
    pub fn of(original: &str, changes: impl Iterator<Item = Change>) -> Option<Self> {
        let mut changes = changes.peekable();
        changes.peek()?;
        Some(Self::of_part(original, 0..original.len(), changes))
    }

    /// The parts of a text that lie around its changes, for a text that has few.
    pub fn around(original: &str, changes: impl Iterator<Item = Change>) -> Vec<Self> {
        let (mut parts, mut changes) = (Vec::new(), changes.peekable());
        while let Some((first, _)) = changes.peek() {
            let start = original.floor_char_boundary(first.start.saturating_sub(REACH));
            let (mut near, mut at) = (Vec::new(), start);
            while let Some(change) = changes.next_if(|(range, _)| range.start <= at + 2 * REACH) {
                at = change.0.end;
                near.push(change);
            }
            parts.push(Self::of_part(original, start..original.floor_char_boundary(at + REACH), near));
        }
        parts
    }

    fn of_part(original: &str, part: Range<usize>, changes: impl IntoIterator<Item = Change>) -> Self {
        let (mut text, mut made, mut at) = (String::with_capacity(part.len()), Vec::new(), part.start);
        for (range, new) in changes {
            text += slice(original, at..range.start);
            let start = text.len();
            text.extend(new);
            made.push((start..text.len(), range.end));
            at = range.end;
        }
        text += slice(original, at..part.end);
        Self { text, start: part.start, changes: made }
    }

    /// Where these bytes are in the original. What was dropped at either end is left out.
    pub fn original(&self, range: &Range<usize>) -> Range<usize> {
        let start = self.offset(range.start, |change| change.end <= range.start);
        start..self.offset(range.end, |change| change.start < range.end).max(start)
    }

    /// Whether a change is among these bytes or beside them.
    pub fn touches(&self, range: &Range<usize>) -> bool {
        let next = self.changes.partition_point(|(change, _)| change.end < range.start);
        self.changes.get(next).is_some_and(|(change, _)| change.start <= range.end)
    }

    /// [`Self::original`], cut wherever something was dropped.
    pub fn parts(&self, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let inside = self.changes.iter().skip(self.changes.partition_point(|(change, _)| change.start <= range.start));
        let cuts = inside.map(|(change, _)| change).take_while(move |change| change.start < range.end);
        let ends = cuts.filter(|change| change.start == change.end).map(|change| change.start).chain([range.end]);
        let parts = ends.scan(range.start, |start, end| Some(std::mem::replace(start, end)..end));
        parts.filter(|part| !part.is_empty()).map(|part| self.original(&part))
    }

    /// `new`, which is to replace these bytes, with the original's gaps between its words if it has the same ones.
    pub fn in_style_of(&self, original: &str, range: &Range<usize>, new: &str) -> String {
        let old = slice(&self.text, range.clone());
        let [old_gaps, new_gaps] = [old, new].map(gaps);
        let is_same = |(a, b): (&Range<usize>, &Range<usize>)| slice(old, a.clone()) == slice(new, b.clone());
        if old_gaps.len() != new_gaps.len() || !old_gaps.iter().zip(&new_gaps).all(is_same) {
            return new.to_owned();
        }
        let (mut styled, mut at) = (String::new(), 0);
        for (old, new_gap) in old_gaps.into_iter().zip(new_gaps) {
            let [start, end] = [old.start, old.end].map(|offset| range.start + offset);
            let gap = self.original(&(range.start..start)).end..self.original(&(end..range.end)).start;
            styled.extend([slice(new, at..new_gap.start), slice(original, gap)]);
            at = new_gap.end;
        }
        styled + slice(new, at..)
    }

    /// The place in the original of an offset that comes after the changes that `is_before` accepts.
    fn offset(&self, at: usize, is_before: impl Fn(&Range<usize>) -> bool) -> usize {
        let before = self.changes.partition_point(|(change, _)| is_before(change));
        self.changes.get(before.wrapping_sub(1)).map_or(self.start + at, |(change, end)| end + at - change.end)
    }
}

fn gaps(text: &str) -> Vec<Range<usize>> {
    words(text).array_windows().map(|[before, after]| before.end()..after.start()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const ORIGINAL: &str = "<a>b_c<>d<>";

    fn rewritten() -> Rewritten {
        let changes = [(0..1, None), (2..3, Some(' ')), (4..5, Some('—')), (6..8, None), (9..11, None)];
        Rewritten::of(ORIGINAL, changes.into_iter()).unwrap()
    }

    #[test]
    fn what_was_dropped_at_an_end_is_no_part_of_a_range() {
        assert_eq!(rewritten().text, "a b—cd");
        assert_eq!([0..8, 2..7, 7..8].map(|it| slice(ORIGINAL, rewritten().original(&it))), ["a>b_c<>d", "b_c", "d"]);
    }

    #[test]
    fn only_what_was_dropped_cuts_a_range() {
        assert_eq!(rewritten().parts(0..8).map(|part| slice(ORIGINAL, part)).collect::<Vec<_>>(), ["a>b_c", "d"]);
    }

    #[test]
    fn a_replacement_with_the_same_gaps_gets_those_of_the_original() {
        let styled = ["xx y—z", "x y z", "x y"].map(|new| rewritten().in_style_of(ORIGINAL, &(0..8), new));
        assert_eq!(styled, ["xx>y_z", "x y z", "x y"]);
    }
}
