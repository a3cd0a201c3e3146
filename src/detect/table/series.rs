//! One field and its values: a table of one column, a list in YAML, a data frame's series, a record that is printed sideways.

use std::ops::Range;

use super::{MAX_HEADING_BYTES, MAX_VALUE_BYTES, Reader, aligned, bars, is_rule, trimmed};
use crate::detect::source;
use crate::text::slice;

pub(super) fn read(reader: &mut Reader<'_>) {
    let (text, mut read) = (reader.text, 0);
    let (mut lines, mut previous) = (reader.lines(), (0..0, None));
    while let Some(line) = lines.next() {
        let sign = memchr::memchr(b'=', slice(text, line.clone()).as_bytes());
        let (upper, upper_sign) = std::mem::replace(&mut previous, (line.clone(), sign));
        if let Some(sign) = sign.filter(|_| sign == upper_sign) {
            in_sqlite_s_lines(reader, [upper, line.clone()], sign);
        }
        if let Some(name) = series_name(text, &line) {
            above(reader, &name, std::mem::replace(&mut read, line.end)..line.start);
        } else if aligned::is_padded(slice(text, line.clone())) {
            beside(reader, &line);
        } else if line.len() <= MAX_HEADING_BYTES && line.start >= read {
            read = read.max(below(reader, &line, lines.clone()).unwrap_or(0));
        }
    }
}

/// Reads the lines under a heading that stands alone, and says where they end.
fn below(
    reader: &mut Reader<'_>,
    line: &Range<usize>,
    lines: impl Iterator<Item = Range<usize>> + Clone,
) -> Option<usize> {
    let text = reader.text;
    let (heading, mut lines) = (slice(text, line.clone()).trim_ascii_end(), lines.peekable());
    // Most short lines are code, and end with its signs.
    heading.bytes().last().filter(|last| !b";,{}()".contains(last))?;
    let key = heading.strip_suffix(':');
    let name = trimmed(text, line.start..line.start + key.unwrap_or(heading).len());
    let is_word = |c: char| c.is_alphabetic() || c == '_' || c == ' ';
    let words =
        Some(slice(text, name.clone())).filter(|it| it.chars().all(is_word) && it.split(' ').nth(2).is_none())?;
    reader.cue(&name).filter(|_| !source::surrounds(text, line.clone()))?;
    // A manual's section has a rule too, but a title in place of a column's name.
    let has_rule = lines.next_if(|line| is_rule(slice(text, line.clone()))).is_some();
    let is_a_column = has_rule && words.contains('_');
    let value = |line: Range<usize>| {
        let whole = slice(text, line.clone()).trim_ascii_start();
        let item = if key.is_some() { whole.strip_prefix("- ")? } else { whole };
        // A data frame's index.
        let item = item.split_once("  ").filter(|(index, _)| index.parse::<u32>().is_ok()).map_or(item, |it| it.1);
        let value = trimmed(text, line.end - item.trim_ascii_start().len()..line.end);
        let is_one = |it: &str| !it.contains([':', '(', ',', '，']) && it.split(' ').nth(3).is_none();
        (!value.is_empty() && value.len() <= MAX_VALUE_BYTES && is_one(slice(text, value.clone()))).then_some(value)
    };
    let mut end = None;
    for value in lines.map_while(value) {
        if is_a_column {
            reader.pair(&name, &value);
        } else if !reader.sure_pair(&name, &value) && key.is_none() {
            // The next caption of a form.
            break;
        }
        end = Some(value.end);
    }
    end
}

/// `Name: last_name, dtype: object`
fn series_name(text: &str, line: &Range<usize>) -> Option<Range<usize>> {
    let rest = slice(text, line.clone()).strip_prefix("Name: ").filter(|rest| rest.contains(", dtype: "))?;
    let start = line.end - rest.len();
    Some(start..start + rest.find(',')?)
}

/// The last lines of these bytes that are an index and a value.
fn above(reader: &mut Reader<'_>, name: &Range<usize>, bytes: Range<usize>) {
    let (text, mut end) = (reader.text, bytes.end);
    for line in slice(text, bytes).split_inclusive('\n').rev() {
        let Some((_, value)) = line.split_once("  ").filter(|_| line.len() <= MAX_VALUE_BYTES) else { break };
        reader.pair(name, &trimmed(text, end - value.len()..end));
        end -= line.len();
    }
}

/// `last_name    Stone    Long`
fn beside(reader: &mut Reader<'_>, line: &Range<usize>) {
    let text = reader.text;
    let whole = slice(text, line.clone()).trim_ascii_start();
    let start = line.end - whole.len();
    let name = start..start + whole.split_once("  ").map_or(0, |(name, _)| name.len());
    let is_in_a_table = || {
        let table = reader.aligned.get(reader.aligned.partition_point(|table| table.end < line.end));
        table.is_some_and(|table| table.start <= line.start) || bars::claims(whole)
    };
    if reader.is_cue(&name) && !is_in_a_table() && !source::surrounds(text, line.clone()) {
        aligned::loose_cells(text, &(name.end..line.end)).iter().for_each(|value| _ = reader.sure_pair(&name, value));
    }
}

/// `sqlite3 -line` pads its names on the left, as no program's assignments are.
/// Both lines have their sign at that offset.
fn in_sqlite_s_lines(reader: &mut Reader<'_>, lines: [Range<usize>; 2], sign: usize) {
    let text = reader.text;
    let [a, b] = lines.map(|Range { start, end }| {
        let name = trimmed(text, start..start + sign);
        (name.start - start..name.end - start, name, trimmed(text, start + sign + 1..end))
    });
    if a.0.start != b.0.start && a.0.end == b.0.end {
        [a, b].iter().for_each(|(_, name, value)| _ = reader.sure_pair(name, value));
    }
}
