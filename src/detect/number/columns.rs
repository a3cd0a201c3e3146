//! The heading over a number in CSV, TSV or a Markdown table.

use std::ops::Range;

use super::cue::Cue;
use crate::detect::chars;
use crate::text::slice;

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
const MAX_ROW_BYTES: usize = 512;

/// Remembers the last row asked about, so that a table is walked once. Ask in the order of the text.
#[derive(Default)]
pub struct Columns {
    /// The starts of that row and of its table's first row.
    last: Option<(usize, usize)>,
}

impl Columns {
    /// The cue in the heading of the cell that the range fills.
    pub fn cue(&mut self, text: &str, cell: &Range<usize>) -> Option<Cue> {
        let edge = |c: &char| !matches!(c, ' ' | '"' | '(' | '+');
        let left = chars::behind(text, cell.start, 4).chars().rev().find(edge);
        let right = chars::ahead(text, cell.end, 4).chars().find(edge);
        let delimiter = [left, right].into_iter().flatten().find(|c| DELIMITERS.contains(c))?;
        let start = row_start(text, cell.start).filter(|&start| start > 0)?;
        let column = cells(slice(text, start..cell.start), delimiter).count() - 1;
        let width = cells(row(text, start), delimiter).count();
        let mut top = start;
        while let Some(above) = top.checked_sub(1).and_then(|end| row_start(text, end)) {
            if let Some((_, known_top)) = self.last.filter(|(last, _)| *last == top) {
                top = known_top;
                break;
            }
            if cells(row(text, above), delimiter).count() != width {
                break;
            }
            top = above;
        }
        self.last = Some((start, top));
        let heading = cells(row(text, top), delimiter).nth(column).filter(|_| top < start)?;
        Some(Cue::in_name(heading)).filter(|cue| *cue != Cue::None)
    }
}

fn row_start(text: &str, at: usize) -> Option<usize> {
    let behind = chars::behind(text, at, MAX_ROW_BYTES);
    let start = behind.rfind('\n').map(|end| at - behind.len() + end + 1);
    start.or((behind.len() == at).then_some(0))
}

fn row(text: &str, start: usize) -> &str {
    chars::ahead(text, start, MAX_ROW_BYTES).lines().next().unwrap_or_default()
}

fn cells(row: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    row.split(move |c| {
        is_quoted ^= c == '"';
        c == delimiter && !is_quoted
    })
}
