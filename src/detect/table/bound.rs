//! The parameters that a log or an error prints after their SQL statement, each read under the name of its column, and
//! the rows that it logs of a result.

use std::ops::Range;

use super::{Columns, MAX_HEADING_BYTES, MAX_ROW_BYTES, Reader, Row, split, trimmed, tuple};
use crate::detect::{chars, statement};
use crate::text::{KeySet, Passage, Word, key, key_set, slice};

key_set!(LISTS = "parameters" "params" "bindings");
// SQLAlchemy says in brackets how it came by the statement.
key_set!(ORIGINS = "generated" "cached" "insertmanyvalues");
key_set!(OTHER_CAPTIONS = "parameter" "columns" "col" "row");
static CAPTIONS: KeySet<10> = KeySet::joined(&[LISTS.keys(), ORIGINS.keys(), OTHER_CAPTIONS.keys()]);
// After one of these, a statement goes on.
key_set!(JOINING = "union" "all" "as" "do" "for" "key");

/// What the rest of a line holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Parameters,
    /// Hibernate gives each a line.
    Parameter,
    Columns,
    Row,
}

pub(super) fn read(passage: &Passage<'_>, reader: &mut Reader<'_>) {
    let (text, mut columns) = (passage.text, None);
    // How many words were searched for a statement, and how many bytes for values.
    let (mut searched, mut read) = (0, 0);
    for (index, word) in passage.words.iter().enumerate().filter(|(_, word)| CAPTIONS.contains(word.key)) {
        let Some((line, start)) = line_after(passage, index, word).filter(|_| word.start() >= read) else { continue };
        let rest = chars::ahead(text, start, MAX_ROW_BYTES).split(['\n', '\r']).next().unwrap_or_default();
        read = start + rest.len();
        let (rest, text) = (read - rest.trim_start().len()..read, slice(text, ..read));
        if matches!(line, Line::Parameters | Line::Parameter) {
            match statement_start(passage, std::mem::replace(&mut searched, index)..index) {
                Some(start) => {
                    let names = statement::columns(slice(text, start..word.start()));
                    columns = reader.columns(&names.into_iter().map(|it| start + it.start..start + it.end).collect());
                }
                None => columns = columns.filter(|_| line == Line::Parameter),
            }
        }
        let is_bracketed = slice(text, rest.clone()).starts_with(['(', '[']);
        match (line, &columns) {
            (Line::Columns, _) if is_bracketed => {
                columns = tuple::items(text, rest.start).0.and_then(|it| reader.columns(&it))
            }
            (Line::Columns, _) => columns = reader.columns(&listed(text, rest)),
            (_, None) => {}
            (Line::Parameter, Some(columns)) => numbered(reader, columns, single(text, rest)),
            (_, Some(columns)) if is_bracketed => read = read.max(tuple::rows(reader, columns, rest.start)),
            (Line::Row, Some(columns)) => reader.whole_row(columns, &listed(text, rest)),
            (_, Some(columns)) if slice(text, rest.clone()).starts_with('$') => {
                let signs = memchr::memchr_iter(b'$', slice(text, rest.clone()).as_bytes());
                numbered(reader, columns, signs.filter_map(|at| assigned(text, rest.start + at + 1..rest.end)));
            }
            (_, Some(columns)) => reader.row(columns, &typed(text, rest)),
        }
    }
}

/// What the word announces, and where that starts.
fn line_after(passage: &Passage<'_>, index: usize, word: &Word) -> Option<(Line, usize)> {
    let (lead, ahead) = (passage.gap_before(index), chars::ahead(passage.text, word.end(), MAX_HEADING_BYTES));
    let is_a_result = ahead.starts_with(':') && lead.trim_end().ends_with("<==") || ahead.starts_with(" (");
    let line = match word.key {
        it if ORIGINS.contains(it) => {
            let close = ahead.find("] ").filter(|_| lead.ends_with('['))?;
            return Some((Line::Parameters, word.end() + close + 1));
        }
        it if LISTS.contains(it) => ahead.starts_with(':').then_some(Line::Parameters),
        it if it == const { key("parameter") } => {
            passage.gap_before(index + 1).contains(['[', '(']).then_some(Line::Parameter)
        }
        it if it == const { key("row") } => is_a_result.then_some(Line::Row),
        _ => is_a_result.then_some(Line::Columns),
    };
    Some((line?, word.end() + usize::from(ahead.starts_with(':'))))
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
