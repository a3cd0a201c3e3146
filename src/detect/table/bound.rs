//! The parameters that a log or an error prints after their SQL statement, each read under the name of its column.

use std::ops::Range;

use super::{Columns, MAX_ROW_BYTES, Reader, Row, split, trimmed, tuple};
use crate::detect::{chars, statement};
use crate::text::{Passage, Word, key, key_set, slice};

// Hibernate gives each `parameter` a line. MyBatis prints a result's `Columns` and each `Row`.
key_set!(CAPTIONS = "parameters" "params" "bindings" "parameter" "columns" "row");
// After one of these, a statement goes on.
key_set!(JOINING = "union" "all" "as" "do" "for" "key");

pub(super) fn read(passage: &Passage<'_>, reader: &mut Reader<'_>) {
    let (text, mut columns) = (passage.text, None);
    // How many words were searched for a statement, and how many bytes for values.
    let (mut searched, mut read) = (0, 0);
    for (index, word) in passage.words.iter().enumerate().filter(|(_, word)| CAPTIONS.contains(word.key)) {
        let is_single = word.key == const { key("parameter") } && passage.gap_before(index + 1).contains(['[', '(']);
        if word.start() < read || !is_single && !slice(text, word.end()..).starts_with(':') {
            continue;
        }
        let line = chars::ahead(text, word.end() + 1, MAX_ROW_BYTES).split(['\n', '\r']).next().unwrap_or_default();
        let rest = word.end() + 1..word.end() + 1 + line.len();
        let is_a_result = passage.gap_before(index).trim_end().ends_with("<==");
        read = rest.end;
        match word.key {
            it if it == const { key("columns") } && is_a_result => columns = reader.columns(&listed(text, rest)),
            it if it == const { key("row") } && is_a_result => whole_row(reader, &columns, &listed(text, rest)),
            it if const { [key("columns"), key("row")] }.contains(&it) => read = word.end(),
            _ => {
                let earlier = std::mem::replace(&mut searched, index)..index;
                if let Some(start) = statement_start(passage, earlier) {
                    let names = statement::columns(slice(text, start..word.start()));
                    columns = reader.columns(&names.into_iter().map(|it| start + it.start..start + it.end).collect());
                } else if !is_single {
                    columns = None;
                }
                if let Some(columns) = &columns {
                    values(reader, columns, rest, is_single);
                }
            }
        }
    }
}

/// Where the last statement among these words starts.
fn statement_start(passage: &Passage<'_>, words: Range<usize>) -> Option<usize> {
    let end = passage.words.get(words.end)?.start();
    let near = words.rev().map_while(|at| Some(at).zip(passage.words.get(at)));
    let starts = |(at, word): &(usize, &Word)| {
        statement::VERBS.contains(word.key)
            && word.key != const { key("with") }
            && passage.gap_before(at + 1).starts_with(char::is_whitespace)
            && !passage.gap_before(*at).trim_end().ends_with('(')
            && !passage.gap_before(*at).ends_with(['.', '_'])
            && !passage.words.get(at.wrapping_sub(1)).is_some_and(|before| JOINING.contains(before.key))
    };
    near.take_while(|(_, word)| end - word.start() < statement::LONGEST).find(starts).map(|(_, word)| word.start())
}

fn values(reader: &mut Reader<'_>, columns: &Columns, rest: Range<usize>, is_single: bool) {
    let text = reader.text;
    let start = rest.end - slice(text, rest.clone()).trim_start().len();
    match chars::after(text, start) {
        _ if is_single => numbered(reader, columns, single(text, rest)),
        Some('(' | '[') => drop(tuple::rows(reader, columns, start)),
        Some('$') => {
            let places = memchr::memchr_iter(b'$', slice(text, start..rest.end).as_bytes());
            numbered(reader, columns, places.filter_map(|at| assigned(text, start + at + 1..rest.end)));
        }
        _ => reader.row(columns, &typed(text, start..rest.end)),
    }
}

fn numbered(reader: &mut Reader<'_>, columns: &Columns, values: impl IntoIterator<Item = (usize, Range<usize>)>) {
    let mut row = vec![0..0; columns.names.len()];
    for (place, value) in values {
        row.get_mut(place.wrapping_sub(1)).into_iter().for_each(|cell| *cell = value.clone());
    }
    reader.row(columns, &row);
}

/// `[2] as [VARCHAR] - [Stone]`, `(2:VARCHAR) <- [Stone]`
fn single(text: &str, bytes: Range<usize>) -> Option<(usize, Range<usize>)> {
    let line = slice(text, bytes.clone());
    let place = line.split(|c: char| !c.is_ascii_digit()).nth(1)?.parse().ok()?;
    let value = line.split_once("- [")?.1;
    Some((place, bytes.end - value.len()..bytes.end - value.len() + value.rfind(']')?))
}

/// PostgreSQL's `2 = 'Stone'`, after a `$`.
fn assigned(text: &str, bytes: Range<usize>) -> Option<(usize, Range<usize>)> {
    let line = slice(text, bytes.clone());
    let (place, rest) = line.split_at_checked(chars::run_len(line, |byte| byte.is_ascii_digit()))?;
    let rest = rest.strip_prefix(" = '")?;
    let length = rest.find("', $").or_else(|| rest.rfind('\''))?;
    Some((place.parse().ok()?, bytes.end - rest.len()..bytes.end - rest.len() + length))
}

/// MyBatis's `Stone(String), null, 14(Integer)`. A value may hold a comma, so only its type ends it.
fn typed(text: &str, bytes: Range<usize>) -> Row {
    let (mut row, mut start) = (Row::new(), bytes.start);
    for part in split(text, bytes, ',') {
        let written = slice(text, start..part.end).trim_end();
        let value = written.strip_suffix(')').and_then(|it| it.rsplit_once('(')).map(|(value, _)| value);
        if let Some(value) = value.or_else(|| (written.trim_start() == "null").then_some("")) {
            row.push(trimmed(text, start..start + value.len()));
            start = part.end + 1;
        }
    }
    row
}

fn listed(text: &str, bytes: Range<usize>) -> Row {
    split(text, bytes, ',').map(|cell| trimmed(text, cell)).collect()
}

/// The values have no quotes, so one with a comma leaves the places of the others in doubt.
fn whole_row(reader: &mut Reader<'_>, columns: &Option<Columns>, row: &Row) {
    if let Some(columns) = columns.as_ref().filter(|columns| columns.names.len() == row.len()) {
        reader.row(columns, row);
    }
}
