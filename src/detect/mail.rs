//! The encoded words of mail headers, `=?utf-8?B?…?=`. Their letters have no places of their own, so a run goes whole.

use std::ops::Range;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{Settings, Span, chars};
use crate::label::Label;
use crate::text::encoded::MAIL_WORD;
use crate::text::{Passage, slice};

/// In bytes. The standard allows 75, which not all mailers keep to.
const LONGEST_WORD: usize = 512;

/// What stands before a mailbox is its owner's name, in whatever charset.
pub fn find_owners(passage: &Passage<'_>, _: &Settings, spans: &mut Vec<Span>) {
    let owners = runs(passage.text).map(|(range, _)| range).filter(|range| precedes_mailbox(passage.text, range.end));
    spans.extend(owners.map(|range| Span { range, label: Label::NAME }));
}

/// Whether an e-mail address in angle brackets follows this byte.
pub fn precedes_mailbox(text: &str, at: usize) -> bool {
    let rest = chars::ahead(text, at, 128).trim_start_matches(['"', ' ', '\t', '\r', '\n']);
    rest.strip_prefix('<').and_then(|rest| rest.split_once('>')).is_some_and(|(inside, _)| inside.contains('@'))
}

/// The runs in which `find` gives a value once they are decoded.
pub fn find_inside(text: &str, find: &dyn Fn(&Passage<'_>) -> Vec<Span>) -> Vec<Span> {
    runs(text)
        .filter_map(|(range, said)| Some(Span { range, label: find(&Passage::prose(&said)).first()?.label }))
        .collect()
}

fn runs(text: &str) -> impl Iterator<Item = (Range<usize>, String)> {
    let mut end = 0;
    let marks = memchr::memchr_iter(b'?', text.as_bytes()).filter_map(|at| at.checked_sub(1));
    marks.filter_map(move |start| {
        let (length, said) =
            Some(slice(text, start..)).filter(|rest| start >= end && rest.starts_with(MAIL_WORD)).and_then(run)?;
        end = start + length;
        Some((start..end, said))
    })
}

/// The length of the run that the text starts with, and what those in base64 say if that is UTF-8.
fn run(text: &str) -> Option<(usize, String)> {
    let (mut length, mut bytes) = (0, Vec::new());
    loop {
        let rest = slice(text, length..).trim_ascii_start();
        let word = chars::ahead(rest, 0, LONGEST_WORD);
        let parts: Vec<_> = word.splitn(5, '?').collect();
        let ["=", charset, encoding @ ("B" | "b" | "Q" | "q"), payload, after] = parts[..] else { break };
        let Some(after) =
            after.strip_prefix('=').filter(|_| ![charset, payload].iter().any(|it| it.contains([' ', '\n'])))
        else {
            break;
        };
        if encoding.eq_ignore_ascii_case("b") {
            bytes.extend(BASE64_STANDARD.decode(payload).unwrap_or_default());
        }
        length = text.len() - rest.len() + word.len() - after.len();
    }
    (length > 0).then(|| (length, String::from_utf8(bytes).unwrap_or_default()))
}
