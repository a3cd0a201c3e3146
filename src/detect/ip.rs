//! Private IPv4 addresses.

use std::net::Ipv4Addr;
use std::ops::Range;

use super::{Settings, Span, chars};
use crate::label::Label;
use crate::text::{Passage, Script, slice};

pub fn find(passage: &Passage<'_>, settings: &Settings, spans: &mut Vec<Span>) {
    if !settings.disabled.contains(&Label::IP) {
        let private = addresses(passage).filter(|(_, address)| address.is_private());
        spans.extend(private.map(|(range, _)| Span { range, label: Label::IP }));
    }
}

/// Every IPv4 address that is no part of a longer version number.
pub fn addresses<'a>(passage: &'a Passage<'a>) -> impl Iterator<Item = (Range<usize>, Ipv4Addr)> + 'a {
    let text = passage.text;
    passage.figures().filter(|(_, word)| word.script == Script::Digits).filter_map(move |(_, word)| {
        let head = slice(text, ..word.start());
        let goes_on = match head.as_bytes() {
            [.., last, b'.'] => last.is_ascii_digit(),
            [.., last] => last.is_ascii_alphabetic() && !chars::ends_with_escape(head),
            [] => false,
        };
        let ahead = chars::ahead(text, word.start(), "255.255.255.255.0".len());
        let written = slice(ahead, ..chars::run_len(ahead, |byte| byte.is_ascii_digit() || byte == b'.'));
        let written = written.trim_end_matches('.');
        Some((word.start()..word.start() + written.len(), written.parse().ok().filter(|_| !goes_on)?))
    })
}
