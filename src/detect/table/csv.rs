//! Tables whose cells are parted by commas or semicolons. Prose and code have those too, so a table's end is in doubt.

use std::ops::Range;

use super::{Columns, MAX_ROW_BYTES, Reader, Row, bars, is_heading, is_rule, may_head, trimmed};
use crate::detect::source;
use crate::text::slice;

/// Lines in a row that are blank, of another width or inside a quoted cell.
const MOST_ODD_LINES: usize = 64;

pub(super) fn read(reader: &mut Reader<'_>) {
    let text = reader.text;
    let mut lines = reader.lines().peekable();
    while let Some(line) = lines.next().filter(|_| lines.peek().is_some()) {
        let declared = in_toon(text, &line);
        let first = declared.clone().unwrap_or(line);
        let Some(mark) = mark(slice(text, first.clone())) else { continue };
        let head = cells(text, &first, mark);
        if !head.iter().all(|cell| may_head(reader.name(cell))) {
            continue;
        }
        let table = Table { text, width: head.len(), mark, is_tight: !has_spaced(slice(text, first.clone()), mark) };
        let mut rest = lines.clone();
        let has_rule = rest.next_if(|line| is_rule(slice(text, line.clone()))).is_some();
        let mut next = table.next_row(&mut rest);
        if (has_rule || next.is_some())
            && let Some(columns) = columns(reader, &first, &head)
        {
            while let Some(row) = next {
                reader.row(&columns, &row);
                lines = rest.clone();
                next = table.next_row(&mut rest);
            }
        }
    }
}

/// The headings of `users[2]{id,last_name}:`, in the notation that is made to spare a model's tokens.
fn in_toon(text: &str, line: &Range<usize>) -> Option<Range<usize>> {
    let open = slice(text, line.clone()).trim_ascii_end().strip_suffix("}:")?;
    let end = line.start + open.len();
    Some(end - open.split_once("]{")?.1.len()..end)
}

/// `None` for a line that cannot open a table.
fn mark(line: &str) -> Option<char> {
    let inner = line.trim_ascii().trim_end_matches([',', ';']);
    memchr::memchr2(b';', b',', inner.as_bytes()).filter(|_| line.len() <= MAX_ROW_BYTES)?;
    let is_sentence = inner.ends_with('.') && inner.contains(", ");
    let is_other = is_sentence || memchr::memchr2(b'=', b'{', inner.as_bytes()).is_some() || bars::claims(line);
    (!is_other).then(|| if inner.contains(';') { ';' } else { ',' })
}

fn columns(reader: &Reader<'_>, line: &Range<usize>, head: &Row) -> Option<Columns> {
    let names = head.iter().filter(|cell| !cell.is_empty()).count();
    // The middle of a long list of imports or arguments.
    let text = slice(reader.text, line.clone());
    let is_continued = text.starts_with(' ') && text.trim_ascii_end().ends_with(',');
    let is_bullet = ["* ", "- "].iter().any(|bullet| text.trim_ascii_start().starts_with(bullet));
    // A data frame's index has no heading.
    let has_index = text.starts_with(',') && !text.contains(' ');
    ((names > 1 || has_index) && !is_continued && !is_bullet)
        .then(|| reader.columns(head))?
        .filter(|_| !source::surrounds(reader.text, line.clone()))
}

struct Table<'a> {
    text: &'a str,
    width: usize,
    mark: char,
    /// Its headings have no space after their marks, as prose has.
    is_tight: bool,
}

impl Table<'_> {
    fn next_row(&self, lines: &mut (impl Iterator<Item = Range<usize>> + Clone)) -> Option<Row> {
        let mut is_after_a_gap = false;
        for _ in 0..=MOST_ODD_LINES {
            let line = self.record(lines)?;
            let (whole, cells) = (slice(self.text, line.clone()), cells(self.text, &line, self.mark));
            if !is_after_a_gap && cells.len() == self.width {
                return Some(cells);
            }
            // Another table may start after a gap, with headings of its own.
            let has_a_value = cells.iter().any(|cell| !cell.is_empty() && !is_heading(slice(self.text, cell.clone())));
            let is_data = has_a_value && self.is_tight && !has_spaced(whole, self.mark);
            match cells.len() {
                width if width == self.width => return is_data.then_some(cells),
                width if whole.contains('"') && (has_a_value || width == 1) => {}
                width if width > 1 && is_data || self.is_tight && whole.trim_ascii().is_empty() => {
                    is_after_a_gap = true
                }
                _ => return None,
            }
        }
        None
    }

    /// The next line, with those that a quoted cell of it runs over.
    fn record(&self, lines: &mut (impl Iterator<Item = Range<usize>> + Clone)) -> Option<Range<usize>> {
        let first = lines.next()?;
        let turns =
            |line: &Range<usize>| slice(self.text, line.clone()).bytes().filter(|it| *it == b'"').count() % 2 == 1;
        if !turns(&first) {
            return Some(first);
        }
        let near = lines.clone().take_while(|line| line.end - first.start <= MAX_ROW_BYTES);
        let last = near.take(MOST_ODD_LINES).position(|line| turns(&line)).and_then(|at| lines.nth(at));
        Some(first.start..last.map_or(first.end, |last| last.end))
    }
}

/// Whether a space follows a mark outside quotes.
fn has_spaced(line: &str, mark: char) -> bool {
    line.split('"').step_by(2).any(|part| part.split(mark).skip(1).any(|cell| cell.starts_with(' ')))
}

pub(super) fn cells(text: &str, line: &Range<usize>, mark: char) -> Row {
    if line.len() > MAX_ROW_BYTES {
        return Row::new();
    }
    let (mut is_quoted, mut start) = (false, line.start);
    let ends_cell = |c: char| {
        is_quoted ^= c == '"';
        c == mark && !is_quoted
    };
    let place = |cell: &str| {
        let range = start..start + cell.len();
        start = range.end + 1;
        trimmed(text, range)
    };
    slice(text, line.clone()).split(ends_cell).map(place).collect()
}
