//! Rows in brackets: the values of an `INSERT`, or what a script prints of a cursor or of a CSV reader.

use std::ops::Range;

use super::{Columns, MAX_ROW_BYTES, Reader, Row, trimmed};
use crate::detect::birth_date::{names_birth, split};
use crate::detect::source;
use crate::text::{Field, slice};

/// `('id', 'last_name')` on a line of its own, and the rows below it.
pub(super) fn read(reader: &mut Reader<'_>) {
    let (text, mut read) = (reader.text, 0);
    for line in reader.lines().filter(|line| line.len() <= MAX_ROW_BYTES) {
        let whole = slice(text, line.clone()).trim_ascii_end();
        if line.start < read || !matches!(whole.as_bytes(), [b'(' | b'[', b'\'', .., b')' | b']']) {
            continue;
        }
        let columns = items(slice(text, ..line.end), line.start).0.and_then(|head| reader.columns(&head));
        if let Some(columns) = columns.filter(|_| !source::surrounds(text, line.clone())) {
            read = rows(reader, &columns, line.end);
        }
    }
}

/// Reads the rows that follow the offset, and says where they end. Only literals count, since a bare word is a variable
/// or a keyword.
pub(super) fn rows(reader: &mut Reader<'_>, columns: &Columns, mut at: usize) -> usize {
    let text = reader.text;
    loop {
        let rest = slice(text, at..).trim_start_matches([' ', ',', '\n', '\r', '\t']);
        let is_a_list = matches!(rest.as_bytes(), [b'[', b'(' | b'[', ..]);
        let row;
        (row, at) = items(text, text.len() - rest.len() + usize::from(is_a_list));
        let Some(mut row) = row else { return at };
        for (cell, name) in row.iter_mut().zip(&columns.names) {
            if slice(text, cell.clone()).starts_with("datetime.") && names_birth(name) {
                date(reader, cell);
            }
            let is_quoted = slice(text, ..cell.start).ends_with(['\'', '"']);
            if !is_quoted && !slice(text, cell.clone()).bytes().all(|byte| byte.is_ascii_digit()) {
                cell.end = cell.start;
            }
        }
        reader.row(columns, &row);
    }
}

/// The year, the month and the day of a birth date as Python prints it: `datetime.date(1984, 3, 7)`.
fn date(reader: &mut Reader<'_>, cell: &Range<usize>) {
    let siblings = &split::FIELDS.map(str::to_owned);
    let open = slice(reader.text, cell.clone()).find('(').map_or(cell.end, |at| cell.start + at);
    for (unit, name) in items(slice(reader.text, ..cell.end), open).0.iter().flatten().zip(siblings) {
        reader.cell(unit, Field { name, parent: "", siblings });
    }
}

/// The items in the brackets that open at the offset, and how far the text was read.
pub(super) fn items(text: &str, open: usize) -> (Option<Row>, usize) {
    let Some(rest) = slice(text, open..).strip_prefix(['(', '[']) else { return (None, open) };
    let (mut row, mut start, mut depth, mut quote) = (Row::new(), open + 1, 0, None);
    for (at, byte) in (open + 1..).zip(rest.bytes()) {
        match byte {
            _ if quote.is_some() => quote = quote.filter(|it| *it != byte || slice(text, ..at).ends_with('\\')),
            b'\'' => quote = Some(byte),
            // Python's quotes around `O'Neill`.
            b'"' if slice(text, start..at).trim_ascii_start().is_empty() => quote = Some(byte),
            b'(' | b'[' => depth += 1,
            b')' | b']' if depth > 0 => depth -= 1,
            b',' | b')' | b']' if depth == 0 => {
                row.push(trimmed(text, std::mem::replace(&mut start, at + 1)..at));
                if byte != b',' {
                    return (Some(row), start);
                }
            }
            _ => {}
        }
    }
    (None, text.len())
}
