//! Tables with a row on each line: CSV, TSV, Markdown, what a database's client prints, and aligned columns.

use std::ops::Range;

use super::{Columns, Head, Reader, Row, is_heading, trimmed};
use crate::detect::source;
use crate::text::slice;

const MAX_ROW_BYTES: usize = 4096;
/// Lines in a row that are blank, of another width or inside a quoted cell.
const MOST_ODD_LINES: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Separator {
    Bar(char),
    Tab,
    /// A comma or a semicolon, which prose and code have too.
    Mark(char),
    Spaces,
}

/// Lines in a row that have one separator.
#[derive(Default)]
struct Block {
    rows: Vec<Row>,
    has_rule: bool,
}

pub(super) fn read(reader: &mut Reader<'_>) {
    let text = reader.text;
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    let mut lines = ends.scan(0, |start, end| Some(std::mem::replace(start, end + 1)..end)).peekable();
    while let Some(first) = lines.next() {
        let Some(separator) = separator(slice(text, first.clone())) else { continue };
        let is_strict = matches!(separator, Separator::Bar(_) | Separator::Tab);
        if !is_strict && lines.peek().is_none() {
            break;
        }
        let head = cells(text, &first, separator);
        if is_strict {
            let mut block = Block { rows: vec![head], has_rule: false };
            while lines.next_if(|line| block.take(text, line, separator)).is_some() {}
            // `login: Name | Password` declares a type.
            let is_declaration = || {
                let is_typed = slice(text, first.clone()).split_once('|').is_some_and(|(cell, _)| cell.contains(": "));
                block.rows.len() > 1 && is_typed && source::surrounds(text, first.clone())
            };
            if block.has_rule || !is_declaration() {
                reader.table(if block.has_rule { Head::Sure } else { Head::First }, &block.rows);
            }
            continue;
        }
        if !head.iter().all(|cell| cell.is_empty() || is_heading(reader.name(cell))) {
            continue;
        }
        let is_tight = !has_spaced(slice(text, first.clone()), separator);
        let table = Loose { text, head: &head, separator, is_tight };
        let mut rest = lines.clone();
        let has_rule = rest.next_if(|line| is_rule(slice(text, line.clone()))).is_some();
        let mut next = table.next_row(&mut rest);
        if (has_rule || next.is_some())
            && let Some(columns) = loose_columns(reader, &first, &head)
        {
            while let Some(row) = next {
                reader.row(&columns, &row);
                lines = rest.clone();
                next = table.next_row(&mut rest);
            }
        }
    }
}

/// A table whose separator other text has too, so that its end is in doubt.
struct Loose<'a> {
    text: &'a str,
    head: &'a Row,
    separator: Separator,
    /// Its headings have no space after their marks, as prose has.
    is_tight: bool,
}

impl Loose<'_> {
    fn next_row(&self, lines: &mut (impl Iterator<Item = Range<usize>> + Clone)) -> Option<Row> {
        let mut is_after_a_gap = false;
        for _ in 0..=MOST_ODD_LINES {
            let line = self.record(lines)?;
            let (whole, cells) = (slice(self.text, line.clone()), cells(self.text, &line, self.separator));
            if !is_after_a_gap && cells.len() == self.head.len() {
                return Some(cells);
            }
            // Another table may start after a gap, with headings of its own.
            let has_a_value = cells.iter().any(|cell| !cell.is_empty() && !is_heading(slice(self.text, cell.clone())));
            let is_data = || has_a_value && self.is_tight && !has_spaced(whole, self.separator);
            let width = cells.len();
            match like(self.head, cells, self.separator) {
                Some(row) => return (!is_after_a_gap || is_data()).then_some(row),
                None if whole.contains('"') && (has_a_value || width == 1) => {}
                None if width > 1 && is_data() || self.is_tight && whole.trim_ascii().is_empty() => {
                    is_after_a_gap = true
                }
                None => return None,
            }
        }
        None
    }

    /// The next line, with those that a quoted cell of it runs over.
    fn record(&self, lines: &mut (impl Iterator<Item = Range<usize>> + Clone)) -> Option<Range<usize>> {
        let first = lines.next()?;
        let turns =
            |line: &Range<usize>| slice(self.text, line.clone()).bytes().filter(|it| *it == b'"').count() % 2 == 1;
        if self.separator == Separator::Spaces || !turns(&first) {
            return Some(first);
        }
        let near = lines.clone().take_while(|line| line.end - first.start <= MAX_ROW_BYTES);
        let last = near.take(MOST_ODD_LINES).position(|line| turns(&line)).and_then(|at| lines.nth(at));
        Some(first.start..last.map_or(first.end, |last| last.end))
    }
}

/// Whether a space follows a separator outside quotes.
fn has_spaced(line: &str, separator: Separator) -> bool {
    let Separator::Mark(mark) = separator else { return true };
    line.split('"').step_by(2).any(|part| part.split(mark).skip(1).any(|cell| cell.starts_with(' ')))
}

/// `None` for a line that cannot open a table.
fn separator(line: &str) -> Option<Separator> {
    if line.len() > MAX_ROW_BYTES {
        return None;
    }
    if memchr::memchr3(b'|', b'\t', 0xe2, line.as_bytes()).is_some() {
        let bar = ['|', '│', '┃'].into_iter().find(|bar| line.contains(*bar));
        let found = bar.map(Separator::Bar).or(line.trim_ascii().contains('\t').then_some(Separator::Tab));
        if found.is_some() {
            return found;
        }
    }
    let inner = line.trim_ascii().trim_end_matches([',', ';']);
    let is_sentence = || inner.ends_with('.') && inner.contains(", ");
    if memchr::memchr2(b'=', b'{', inner.as_bytes()).is_some() || is_sentence() {
        return None;
    }
    let mark = [';', ','].into_iter().find(|mark| memchr::memchr(*mark as u8, inner.as_bytes()).is_some());
    let is_aligned =
        || inner.as_bytes().array_windows().filter(|three| matches!(three, [b'!'..=0xff, b' ', b' '])).count() > 1;
    mark.map(Separator::Mark).or_else(|| is_aligned().then_some(Separator::Spaces))
}

fn loose_columns(reader: &Reader<'_>, line: &Range<usize>, head: &Row) -> Option<Columns> {
    let names = head.iter().filter(|cell| !cell.is_empty()).count();
    // The middle of a long list of imports or arguments.
    let text = slice(reader.text, line.clone());
    let is_continued = text.starts_with(' ') && text.trim_ascii_end().ends_with(',');
    let is_bullet = ["* ", "- "].iter().any(|bullet| text.trim_ascii_start().starts_with(bullet));
    (names > 1 && !is_continued && !is_bullet)
        .then(|| reader.columns(head))?
        .filter(|_| !source::surrounds(reader.text, line.clone()))
}

impl Block {
    /// Says whether the line belongs to the block.
    fn take(&mut self, text: &str, line: &Range<usize>, separator: Separator) -> bool {
        if is_rule(slice(text, line.clone())) {
            self.has_rule |= self.rows.len() == 1;
            return true;
        }
        let row = self.rows.first().and_then(|head| like(head, cells(text, line, separator), separator));
        row.map(|row| self.rows.push(row)).is_some()
    }
}

/// The row, if it has a cell for each heading. A data frame prints its index under none.
fn like(head: &Row, mut row: Row, separator: Separator) -> Option<Row> {
    if separator == Separator::Spaces && row.len() == head.len() + 1 {
        row.remove(0);
    }
    (row.len() == head.len()).then_some(row)
}

fn is_rule(line: &str) -> bool {
    let is_stroke = |c: char| matches!(c, '-' | '=' | '\u{2500}'..='\u{257f}');
    line.chars().all(|c| is_stroke(c) || "+|: \r".contains(c)) && line.contains(|c| is_stroke(c) && c != '│')
}

fn cells(text: &str, line: &Range<usize>, separator: Separator) -> Row {
    let whole = slice(text, line.clone());
    let (mark, inner) = match separator {
        _ if whole.len() > MAX_ROW_BYTES => return Row::new(),
        Separator::Spaces => return aligned(text, line),
        Separator::Bar(bar) if !whole.contains(bar) => return Row::new(),
        Separator::Bar(bar) => {
            // Only a framed table has bars at its edges, and another's first cell may be empty.
            let framed = whole.trim().strip_prefix(bar).and_then(|inner| inner.strip_suffix(bar));
            (
                bar,
                framed.map_or(line.clone(), |inner| {
                    let start = line.end - whole.trim_start().len() + bar.len_utf8();
                    start..start + inner.len()
                }),
            )
        }
        Separator::Tab => ('\t', line.clone()),
        Separator::Mark(mark) => (mark, line.clone()),
    };
    let (mut is_quoted, mut start) = (false, inner.start);
    let ends_cell = |c: char| {
        is_quoted ^= c == '"' && !matches!(separator, Separator::Bar(_));
        c == mark && !is_quoted
    };
    let place = |cell: &str| {
        let range = start..start + cell.len();
        start = range.end + mark.len_utf8();
        trimmed(text, range)
    };
    slice(text, inner).split(ends_cell).map(place).collect()
}

/// Two spaces part the columns, and one does between two identifiers.
fn aligned(text: &str, line: &Range<usize>) -> Row {
    let (mut row, mut start) = (Row::new(), line.start);
    for word in slice(text, line.clone()).trim_end().split(' ') {
        let range = start..start + word.len();
        start = range.end + 1;
        let goes_on = |last: &&mut Range<usize>| last.end + 1 == range.start && !word.contains('_');
        match row.last_mut().filter(goes_on) {
            _ if word.is_empty() => {}
            Some(last) => last.end = range.end,
            None => row.push(range),
        }
    }
    row
}
