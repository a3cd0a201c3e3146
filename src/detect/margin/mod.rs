//! What a tool prints before each line of a file: a number, a path, a diff's sign. Headings, indents and sentences run from
//! line to line, so the text is read without it.

mod elision;
mod numbered;
mod stamp;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::{Span, chars, settle};
use crate::text::{Passage, Rewritten, slice};

/// Of a number that is not read. A longer one may be a value.
const MOST_DIGITS: usize = super::number::MIN_DIGITS - 1;

/// The ways to read a passage that has margins, each with the way back. Any other passage has none.
pub fn views<'a>(passage: &'a Passage<'_>) -> impl Iterator<Item = (Passage<'a>, &'a Rewritten)> {
    passage.views(without_margins)
}

pub fn is_in(passage: &Passage<'_>) -> bool {
    views(passage).next().is_some()
}

/// The values that `find` gives in the [`views`], in order and apart. With no margin, what it gives in the passage.
pub fn find(passage: &Passage<'_>, find: &mut dyn FnMut(&Passage<'_>) -> Vec<Span>) -> Vec<Span> {
    if !is_in(passage) {
        return find(passage);
    }
    let mut spans = Vec::new();
    for (view, way_back) in views(passage) {
        find(&view).into_iter().for_each(|span| place(span, way_back, passage.text, &mut spans));
    }
    settle(passage.text, spans)
}

fn without_margins(text: &str) -> Vec<Rewritten> {
    if memchr::memchr2(b'\n', b'\r', text.as_bytes()).is_none() {
        return Vec::new();
    }
    let mut lines = lines(text);
    peel_byte_order_marks(&mut lines);
    let may_speak = stamp::peel(&mut lines);
    numbered::peel(&mut lines);
    elision::peel(&mut lines);
    peel_diffs(&mut lines);
    peel_quotes(&mut lines);
    peel_byte_order_marks(&mut lines);

    let without = |left_out: Option<Side>| {
        let dropped = |line: &Line<'_>| match line.side {
            Some(side) if side == Side::Neither || line.side == left_out => {
                line.margin.start..text.len().min(line.end() + 1)
            }
            _ => line.margin.clone(),
        };
        Rewritten::of(text, lines.iter().map(dropped).filter(|range| !range.is_empty()).map(|range| (range, None)))
    };
    // A changed line is no neighbour of the one that it replaces, so each side of a diff is read alone.
    let has = |side| lines.iter().any(|line| line.side == Some(side));
    let sides: &[_] = if has(Side::Old) && has(Side::New) { &[Some(Side::Old), Some(Side::New)] } else { &[None] };
    let as_written = may_speak.then(|| Rewritten::of(text, std::iter::once((0..0, None)))).flatten();
    sides.iter().copied().filter_map(without).chain(as_written).collect()
}

struct Line<'a> {
    margin: Range<usize>,
    /// What follows the margin, without the line feed.
    rest: &'a str,
    /// In a diff, the only side that has this line.
    side: Option<Side>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Old,
    New,
    /// It is the tool's own line.
    Neither,
}

impl Line<'_> {
    fn peel(&mut self, bytes: usize) {
        self.margin.end += bytes;
        self.rest = slice(self.rest, bytes..);
    }

    fn end(&self) -> usize {
        self.margin.end + self.rest.len()
    }
}

fn lines(text: &str) -> Vec<Line<'_>> {
    chars::lines(text)
        .map(|range| Line { margin: range.start..range.start, rest: slice(text, range), side: None })
        .collect()
}

/// A file keeps its own behind a line's number, or under a line that the tool adds.
fn peel_byte_order_marks(lines: &mut [Line<'_>]) {
    for line in lines {
        line.peel(line.rest.len() - line.rest.trim_start_matches('\u{feff}').len());
    }
}

/// Hunks start as `diff -u` and `apply_patch` start them. Their counts are not trusted, since output is often cut short.
fn peel_diffs(lines: &mut [Line<'_>]) {
    let mut is_in_hunk = false;
    for line in lines.iter_mut().filter(|line| line.side.is_none()) {
        match line.rest.as_bytes() {
            [b'@', b'@'] | [b'@', b'@', b' ' | b'\r', ..] => is_in_hunk = true,
            [b'*', ..] => is_in_hunk = line.rest.starts_with("*** Add File: "),
            [sign @ (b'+' | b'-' | b' '), ..] if is_in_hunk => {
                line.side = (*sign != b' ').then_some(if *sign == b'+' { Side::New } else { Side::Old });
                line.peel(1);
            }
            [] | [b'\r'] | [b'\\', ..] => {}
            _ => is_in_hunk = false,
        }
    }
}

/// The marks of a quoted letter, to any depth. Python's prompt is not one.
fn peel_quotes(lines: &mut [Line<'_>]) {
    let is_quoted = |line: &Line<'_>| line.rest.starts_with('>') && !line.rest.starts_with(">>>");
    for run in lines.chunk_by_mut(|a, b| is_quoted(a) && is_quoted(b)).filter(|run| run.len() > 1) {
        for line in run {
            while let [b'>', after @ ..] = line.rest.as_bytes() {
                line.peel(1 + usize::from(after.first() == Some(&b' ')));
            }
        }
    }
}

/// A value over several lines is cut at their margins, which must stay as they are. A surrogate keeps a quotation's marks.
fn place(Span { range, label }: Span, bare: &Rewritten, text: &str, spans: &mut Vec<Span>) {
    let ink = |text: &str| text.bytes().filter(|byte| !matches!(byte, b'>' | b' ')).count();
    let whole = bare.original(&range);
    let written = slice(text, whole.clone());
    if !label.is_secret() && written.contains("\n>") && ink(written) == ink(slice(&bare.text, range.clone())) {
        return spans.push(Span { range: whole, label });
    }
    let without_break = |part: Range<usize>| {
        let line = slice(text, part.clone());
        part.start..part.start + line.strip_suffix('\n').map_or(line, |it| it.trim_end_matches('\r')).len()
    };
    spans.extend(bare.parts(range).map(|part| Span { range: without_break(part), label }));
}
