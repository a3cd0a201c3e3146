//! Tables whose cells are parted by bars or tabs: Markdown, TSV, and what databases' clients and data frames draw.

use std::ops::Range;

use super::{Head, MAX_ROW_BYTES, Reader, Row, is_rule, trimmed};
use crate::detect::source;
use crate::text::{key, key_set, slice};

/// A drawn table may have several of them: a frame, lighter ones inside, heavier ones around the headings.
const DRAWN: [char; 6] = ['│', '┃', '║', '┆', '┊', '╎'];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Separator {
    Bar,
    Drawn,
    Tab,
}

pub(super) fn read(reader: &mut Reader<'_>) {
    let text = reader.text;
    let mut lines = reader.lines().peekable();
    while let Some(first) = lines.next() {
        let in_frame = in_frame(text, &first);
        let mut has_rule = in_frame.is_some();
        let Some(separator) = separator(slice(text, first.clone())).or(has_rule.then_some(Separator::Drawn)) else {
            continue;
        };
        let mut rows = vec![in_frame.unwrap_or_else(|| cells(text, &first, separator))];
        let mut take = |line: &Range<usize>| {
            if is_rule(slice(text, line.clone())) {
                has_rule |= rows.len() == 1;
                return true;
            }
            let row = Some(cells(text, line, separator)).filter(|row| Some(row.len()) == rows.first().map(Vec::len));
            row.map(|row| rows.push(row)).is_some()
        };
        while lines.next_if(&mut take).is_some() {}
        // `login: Name | Password` declares a type.
        let is_declaration = || {
            let is_typed = slice(text, first.clone()).split_once('|').is_some_and(|(cell, _)| cell.contains(": "));
            rows.len() > 1 && is_typed && source::surrounds(text, first.clone())
        };
        // Tabs line up a program's comments.
        let is_commented = || rows.iter().take(1).flatten().any(|cell| slice(text, cell.clone()).starts_with("/* "));
        if has_rule || !(is_declaration() || is_commented() || is_a_pipeline(text, &rows)) {
            reader.table(if has_rule { Head::Sure } else { Head::First }, &rows);
        }
    }
}

/// `cat secret | base64 -d`, on each of its lines.
fn is_a_pipeline(text: &str, rows: &[Row]) -> bool {
    key_set!(FILTERS = "grep" "rg" "head" "tail" "awk" "sed" "sort" "uniq" "wc" "cut" "tr" "xargs" "base64" "jq" "yq" "tee" "less"
        "sudo" "docker" "kubectl" "pbcopy");
    let is_filter = |cell: &Range<usize>| {
        let command = slice(text, cell.clone()).split_ascii_whitespace().next().unwrap_or_default();
        command.starts_with(char::is_lowercase) && FILTERS.contains(key(command))
    };
    rows.iter().all(|row| row.get(1).is_some_and(is_filter))
}

/// Whether the line is a row of such a table, and so of no other.
pub(super) fn claims(line: &str) -> bool {
    separator(line).is_some()
}

fn separator(line: &str) -> Option<Separator> {
    memchr::memchr3(b'|', b'\t', 0xe2, line.as_bytes()).filter(|_| line.len() <= MAX_ROW_BYTES)?;
    let bar = line.contains(DRAWN).then_some(Separator::Drawn).or(line.contains('|').then_some(Separator::Bar));
    bar.or(line.trim_ascii().contains('\t').then_some(Separator::Tab))
}

/// ClickHouse's headings: `┌─id─┬─last_name─┐`.
fn in_frame(text: &str, line: &Range<usize>) -> Option<Row> {
    let whole = slice(text, line.clone()).trim_ascii_start();
    let inner = whole.strip_prefix('┌')?.trim_ascii_end().strip_suffix('┐')?;
    let mut start = line.end - whole.len() + '┌'.len_utf8();
    let place = |cell: &str| {
        let first = start + cell.len() - cell.trim_start_matches('─').len();
        start += cell.len() + '┬'.len_utf8();
        first..first + cell.trim_matches('─').len()
    };
    (inner.len() <= MAX_ROW_BYTES && !is_rule(inner)).then(|| inner.split('┬').map(place).collect())
}

fn cells(text: &str, line: &Range<usize>, separator: Separator) -> Row {
    let whole = slice(text, line.clone());
    let is_bar = |c: char| if separator == Separator::Bar { c == '|' } else { DRAWN.contains(&c) };
    match separator {
        _ if whole.len() > MAX_ROW_BYTES => return Row::new(),
        Separator::Tab => return super::csv::cells(text, line, '\t'),
        _ if !whole.contains(is_bar) => return Row::new(),
        _ => {}
    }
    let (mut row, mut start) = (Row::new(), line.start);
    // Jira doubles the bars around headings.
    let mut bars = whole.match_indices(is_bar).map(|(at, bar)| line.start + at..line.start + at + bar.len());
    let is_doubled = whole.starts_with("||") && whole.trim_ascii_end().ends_with("||") && !whole.contains("|||");
    while let Some(bar) = bars.next() {
        let end = if is_doubled { bars.next().map_or(bar.end, |second| second.end) } else { bar.end };
        row.push(std::mem::replace(&mut start, end)..bar.start);
    }
    row.push(start..line.end);
    // Only a framed table has bars at its edges, and another's first cell may be empty. ClickHouse puts a
    // row's number and a remark outside.
    let is_outside = |cell: &Range<usize>| {
        let cell = slice(text, cell.clone()).trim();
        cell.is_empty()
            || cell.starts_with("-- ")
            || cell.strip_suffix('.').is_some_and(|number| number.parse::<u32>().is_ok())
    };
    let inner = match &row[..] {
        [first, inner @ .., last] if !inner.is_empty() && is_outside(first) && is_outside(last) => inner,
        all => all,
    };
    inner.iter().map(|cell| trimmed(text, cell.clone())).collect()
}
