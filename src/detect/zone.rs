//! The machine-readable zone of a passport or an identity card, which holds a name, a number and a birth date.

use std::ops::{Range, RangeInclusive};

use super::{Settings, Span, chars};
use crate::label::Label;
use crate::text::{Passage, slice};

/// A line has 30, 36 or 44 characters, and a scan may lose or add a few.
const LENGTHS: RangeInclusive<usize> = 28..=46;

/// Each line is one value. One that has no fillers counts after one that has.
pub fn find(passage: &Passage<'_>, _: &Settings, spans: &mut Vec<Span>) {
    let (text, mut read) = (passage.text, 0);
    for filler in memchr::memchr_iter(b'<', text.as_bytes()) {
        if filler < read || !slice(text, filler..).starts_with("<<") {
            continue;
        }
        let mut line = run_from(text, read + slice(text, read..filler).trim_end_matches(is_of_zone).len());
        read = line.end;
        while is_line(slice(text, line.clone())) {
            read = line.end;
            spans.push(Span { range: line, label: Label::PASSPORT });
            let gap = chars::run_len(chars::ahead(text, read, 2), |byte| byte.is_ascii_whitespace());
            line = run_from(text, read + gap);
        }
    }
}

fn run_from(text: &str, start: usize) -> Range<usize> {
    start..start + chars::run_len(slice(text, start..), |byte| is_of_zone(byte.into()))
}

fn is_of_zone(c: char) -> bool {
    matches!(c, 'A'..='Z' | '0'..='9' | '<')
}

fn is_line(run: &str) -> bool {
    LENGTHS.contains(&run.len()) && !run.starts_with('<') && run.bytes().filter(u8::is_ascii_uppercase).count() > 2
}
