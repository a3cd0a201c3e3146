//! Columns and their values in SQL, and in what a database says of it.

use std::ops::Range;

use super::{Columns, Reader, Row, split, trimmed, tuple};
use crate::detect::chars;
use crate::text::{Passage, Word, key, slice};

const MAX_HEAD_BYTES: usize = 2048;

pub(super) fn read(passage: &Passage<'_>, reader: &mut Reader<'_>) {
    inserts(passage, reader);
    keys(reader);
    copies(reader);
}

/// `COPY … (columns) FROM stdin;` and its lines, as `pg_dump` writes them.
fn copies(reader: &mut Reader<'_>) {
    const END: &str = ") FROM stdin;";
    let (text, mut read) = (reader.text, 0);
    let heads = memchr::memchr_iter(b';', text.as_bytes()).filter(|at| slice(text, at + 1..).starts_with(['\n', '\r']));
    for close in heads.filter_map(|at| slice(text, ..=at).strip_suffix(END)).map(str::len) {
        let Some(columns) = columns_before(reader, read.min(close)..close) else { continue };
        read = close;
        for line in split(text, close..text.len(), '\n').skip(1) {
            let row: Row = split(text, line.clone(), '\t').map(|cell| trimmed(text, cell)).collect();
            if row.len() != columns.names.len() || slice(text, line.clone()).starts_with("\\.") {
                break;
            }
            // A null is `\N`.
            let is_null = |cell: &Range<usize>| slice(text, cell.clone()) == "\\N";
            reader.row(&columns, &row.into_iter().map(|cell| if is_null(&cell) { 0..0 } else { cell }).collect());
            read = line.end;
        }
    }
}

/// PostgreSQL's `Key (columns)=(…) already exists`.
fn keys(reader: &mut Reader<'_>) {
    const LEAD: &str = "Key ";
    let text = reader.text;
    let starts = memchr::memchr_iter(b'K', text.as_bytes()).filter(|at| slice(text, *at..).starts_with(LEAD));
    let mut read = 0;
    for start in starts {
        if start < read {
            continue;
        }
        let near = slice(text, ..start + chars::ahead(text, start, MAX_HEAD_BYTES).len());
        let (head, end) = tuple::items(near, start + LEAD.len());
        read = end;
        let columns = head.filter(|_| slice(near, end..).starts_with("=(")).and_then(|head| reader.columns(&head));
        let Some(columns) = columns else { continue };
        let row;
        (row, read) = tuple::items(near, end + 1);
        row.iter().for_each(|row| reader.whole_row(&columns, row));
    }
}

/// `INSERT INTO … (columns) VALUES (…), (…)`.
fn inserts(passage: &Passage<'_>, reader: &mut Reader<'_>) {
    let (text, mut at) = (passage.text, 0);
    // `values["port"]` is a program's variable.
    let is_keyword = |word: &&Word| word.key == const { key("values") } && chars::after(text, word.end()) != Some('[');
    for word in passage.words.iter().filter(is_keyword) {
        let Some(before) = slice(text, at..word.start()).trim_end().strip_suffix(')') else { continue };
        let columns = columns_before(reader, at..at + before.len());
        at = word.end();
        let Some(columns) = columns else { continue };
        at = tuple::rows(reader, &columns, at);
    }
}

/// The list of columns that opens in these bytes, and whose closing bracket follows them.
fn columns_before(reader: &Reader<'_>, bytes: Range<usize>) -> Option<Columns> {
    let list = chars::behind(reader.text, bytes.end, MAX_HEAD_BYTES.min(bytes.len()));
    let open = bytes.end - list.len() + list.rfind('(')?;
    reader.columns(&tuple::items(slice(reader.text, ..=bytes.end), open).0?)
}
