//! Numbers that a shell's commands print, and that read like a person's: a file's size, a time, a dump's bytes.

use std::ops::Range;

use super::chars;
use super::name::names_a_month;
use crate::text::{Passage, Script};

/// In bytes.
const LONGEST_LEAD: usize = 96;

/// The columns of this offset's line that precede it.
fn columns_before(text: &str, at: usize) -> impl Iterator<Item = &str> {
    chars::line_behind(text, at, LONGEST_LEAD).split_ascii_whitespace()
}

/// The column of `ls -l` that follows a file's mode, links, owner and group.
pub fn is_file_size(text: &str, at: usize) -> bool {
    let mut columns = columns_before(text, at);
    let is_mode =
        |[kind, rights @ ..]: &[u8; 10]| b"-dl".contains(kind) && rights.iter().all(|sign| b"-rwxsStT".contains(sign));
    columns.next().and_then(|first| first.as_bytes().first_chunk()).is_some_and(is_mode) && columns.count() == 3
}

/// The `Birth: 2026-05-09 07:29:29.000000000` of `stat`, given its date.
pub fn is_file_s_birth(text: &str, date: &Range<usize>) -> bool {
    let fraction = chars::ahead(text, date.end, 20).split_once('.').map_or("", |(_, fraction)| fraction);
    columns_before(text, date.start).eq(["Birth:"]) && chars::run_len(fraction, |byte| byte.is_ascii_digit()) == 9
}

/// Whether this offset is among the sixteen bytes of a row of `xxd`, `od` or `hexdump`. Their text beside them is read.
pub fn is_dumped(text: &str, at: usize) -> bool {
    const ROW_DIGITS: usize = 32;
    let lead = chars::line_behind(text, at, LONGEST_LEAD);
    let line = chars::ahead(text, at - lead.len(), LONGEST_LEAD).lines().next().unwrap_or_default();
    let is_hex = |column: &&str| column.bytes().all(|byte| byte.is_ascii_hexdigit());
    let mut columns = line.split_ascii_whitespace().peekable();
    let offset = columns.next().map(|offset| offset.trim_end_matches(':')).filter(is_hex).unwrap_or_default();
    let width = columns.peek().map_or(0, |column| column.len());
    (6..=8).contains(&offset.len())
        && offset.ends_with('0')
        && matches!(width, 2 | 4 | 8)
        && lead.bytes().filter(u8::is_ascii_hexdigit).count() < offset.len() + ROW_DIGITS
        && columns.take_while(|column| is_hex(column) && column.len() == width).count() * width >= ROW_DIGITS
}

/// As `ls` and logs print one: `Jan  3 10:15`, `Jun 14  2024`.
pub fn starts_a_timestamp(passage: &Passage<'_>, month: usize) -> bool {
    let digits = |at: usize| {
        let word = passage.words.get(at).filter(|word| word.script == Script::Digits)?;
        matches!(passage.gap_before(at), " " | "  ").then(|| word.range().len())
    };
    let has_time = || digits(month + 2) == Some(2) && passage.gap_before(month + 3) == ":";
    matches!(digits(month + 1), Some(1 | 2))
        && (digits(month + 2) == Some(4) || has_time())
        && names_a_month(passage, month)
}
