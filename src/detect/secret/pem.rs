//! Private keys in PEM, OpenSSH and PGP armour, also where only one end of the key is in the text.

use std::ops::Range;

use memchr::memmem;

use crate::detect::{Span, chars};
use crate::label::Label;
use crate::text::slice;

const MARK: &str = "PRIVATE KEY";
const MAX_KEY_BYTES: usize = 14 << 10;
/// Other formats make a line a multiple of four characters long.
const OPENSSH_LINE: usize = 70;
/// Room for the headers of an encrypted key before its first line.
const MAX_HEADER_BYTES: usize = 256;
/// Room for a line number, a file's name or quotes between two lines.
const MAX_MARGIN_BYTES: usize = 96;

/// A `BEGIN` or an `END` line.
struct Armour {
    range: Range<usize>,
    begins: bool,
}

pub fn find(text: &str, spans: &mut Vec<Span>) {
    if memmem::find(text.as_bytes(), MARK.as_bytes()).is_none() {
        return;
    }
    let mut armours = memmem::find_iter(text.as_bytes(), MARK).filter_map(|at| armour(text, at)).peekable();
    let mut done = 0;
    while let Some(Armour { range, begins }) = armours.next() {
        let lines = if begins {
            let limit = armours.peek().map_or(text.len(), |next| next.range.start);
            let end = armours.next_if(|next| !next.begins && limit <= range.end + MAX_KEY_BYTES);
            done = end.as_ref().map_or(range.end, |end| end.range.end);
            let lines = lines_after(text, range.end..limit);
            match end {
                Some(end) if !lines.is_empty() && is_in_sentence(text, range.start..end.range.end) => {
                    Vec::from_iter(Some(range.start..end.range.end))
                }
                _ => lines,
            }
        } else {
            lines_before(text, std::mem::replace(&mut done, range.end)..range.start)
        };
        spans.extend(lines.into_iter().map(|range| Span { range, label: Label::PRIVATE_KEY }));
    }
}

fn armour(text: &str, mark: usize) -> Option<Armour> {
    let behind = chars::behind(text, mark, 32);
    let head = behind.trim_end_matches(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || c == ' ');
    let title = slice(behind, head.len()..).trim_start();
    let begins = title.starts_with("BEGIN ");
    let start = mark - behind.len() + head.trim_end_matches('-').len();
    let tail = slice(text, mark + MARK.len()..);
    let tail = tail.strip_prefix(" BLOCK").unwrap_or(tail);
    let end = text.len() - tail.len() + chars::run_len(chars::ahead(tail, 0, 5), |byte| byte == b'-');
    (head.ends_with("--") && (begins || title.starts_with("END "))).then_some(Armour { range: start..end, begins })
}

/// A key quoted in the middle of a sentence is one value: its lines are not a file's, and nothing counts them.
fn is_in_sentence(text: &str, key: Range<usize>) -> bool {
    let before = chars::line_behind(text, key.start, MAX_MARGIN_BYTES);
    let after = chars::ahead(text, key.end, MAX_MARGIN_BYTES).lines().next().unwrap_or_default();
    let has_words = |margin: &str| margin.contains(char::is_alphabetic) && !margin.contains(['\\', '=']);
    has_words(before) && has_words(after)
}

fn lines_after(text: &str, region: Range<usize>) -> Vec<Range<usize>> {
    let mut lines: Vec<Range<usize>> = Vec::new();
    for run in runs(text, region.clone()) {
        let reach = lines.last().map_or(region.start + MAX_HEADER_BYTES, |last| last.end + MAX_MARGIN_BYTES);
        if run.start > reach {
            break;
        }
        if is_line(text, &run, lines.last()) {
            lines.push(run);
        }
    }
    lines
}

fn lines_before(text: &str, region: Range<usize>) -> Vec<Range<usize>> {
    let start = region.start.max(text.ceil_char_boundary(region.end.saturating_sub(MAX_KEY_BYTES)));
    let mut lines: Vec<Range<usize>> = Vec::new();
    let is_far = |lines: &[Range<usize>], at: usize| lines.last().is_some_and(|last| at > last.end + MAX_MARGIN_BYTES);
    for run in runs(text, start..region.end) {
        if is_far(&lines, run.start) {
            lines.clear();
        }
        if is_line(text, &run, lines.last()) {
            lines.push(run);
        }
    }
    if is_far(&lines, region.end) { Vec::new() } else { lines }
}

/// The runs of base64 characters. The `+` that a diff puts before a line is left out, as is the `n` of a `\n`.
fn runs(text: &str, region: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let is_base64 = |byte: u8| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte);
    let mut at = region.start;
    std::iter::from_fn(move || {
        at += chars::run_len(slice(text, at..region.end), |byte| !is_base64(byte));
        let run = slice(text, at..region.end);
        let run = slice(run, ..chars::run_len(run, is_base64));
        let is_added = run.starts_with('+') && !run.len().is_multiple_of(4) && run.len() != OPENSSH_LINE;
        let start = if is_added { at + 1 } else { chars::skip_escape(text, at) };
        at += run.len();
        (!run.is_empty()).then_some(start..at)
    })
}

/// A full line, or a short one that follows a line and is padded as base64 is.
fn is_line(text: &str, run: &Range<usize>, last: Option<&Range<usize>>) -> bool {
    let line = slice(text, run.clone());
    let ends_line = chars::after(text, run.end).is_none_or(|c| c.is_whitespace() || "\\\"'`-<".contains(c));
    let is_header = chars::before(text, run.start) == Some(',');
    let is_full = line.len() >= 40 || (line.len() >= 16 && !super::is_words(line));
    let is_next = || {
        let after = chars::ahead(text, run.end, MAX_MARGIN_BYTES);
        let is_before_end = after.split_once("--END").is_some_and(|(margin, _)| margin.matches('\n').count() <= 1);
        let is_margin = line.bytes().all(|byte| byte.is_ascii_digit() || byte == b'+');
        !is_margin && ((line.len() > 1 && line.ends_with('=')) || (is_before_end && line.len() >= 4))
    };
    ends_line && !is_header && (is_full || (last.is_some() && is_next()))
}
