//! `<table>`. A cell is the first text inside its element.

use std::ops::Range;

use super::markup::tags;
use super::{Head, Reader, Row, trimmed};
use crate::text::slice;

pub(super) fn read(reader: &mut Reader<'_>) {
    let text = reader.text;
    let (mut rows, mut head, mut is_in_cell): (Vec<Row>, _, _) = (Vec::new(), Head::First, false);
    for Range { start, end } in tags(text) {
        let piece = slice(text, start + 1..end);
        let is = |name: &str| {
            slice(piece, ..name.len()).eq_ignore_ascii_case(name) && slice(piece, name.len()..).starts_with(['>', ' '])
        };
        if !is_in_cell && !piece.starts_with(['t', 'T']) {
            continue;
        }
        if is("table") {
            reader.table(std::mem::replace(&mut head, Head::First), &std::mem::take(&mut rows));
        } else if is("thead") {
            head = Head::Sure;
        } else if is("tr") {
            rows.push(Row::new());
        } else if let Some(row) = rows.last_mut().filter(|_| is("td") || is("th")) {
            row.push(end..end);
            is_in_cell = true;
        }
        is_in_cell &= !is("/td") && !is("/th");
        let inner = piece.find('>').filter(|_| is_in_cell).map(|close| trimmed(text, start + close + 2..end));
        let cell = rows.last_mut().and_then(|row| row.last_mut());
        if let Some((cell, inner)) = cell.zip(inner).filter(|(_, inner)| !inner.is_empty()) {
            (*cell, is_in_cell) = (inner, false);
        }
    }
    reader.table(head, &rows);
}
