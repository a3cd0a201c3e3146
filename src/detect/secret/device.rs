//! Secrets in the configuration of routers, switches and wireless networks.

use std::ops::Range;

use super::literal;
use crate::detect::{Span, chars};
use crate::label::Label;
use crate::text::slice;

const REACH: usize = 160;

/// `password 7 0822455D0A16`: the digit says how it is encoded. Here and below, the offset ends the keyword.
pub fn typed(text: &str, at: usize, spans: &mut Vec<Span>) -> usize {
    if let [b' ', b'0' | b'7', b' ', ..] = slice(text, at..).as_bytes() {
        let range = argument(text, at + " 7 ".len());
        let ends_line = chars::after(text, range.end).is_none_or(|c| "\r\n\\\"".contains(c));
        let is_a_word = slice(text, range.clone()).chars().all(char::is_alphabetic);
        if ends_line && !is_a_word && range.len() >= 4 {
            add(text, range, spans);
        }
    }
    at
}

/// `snmp-server community …`, and net-snmp's `rocommunity …`. The two that every device starts with are no secret.
pub fn community(text: &str, at: usize, spans: &mut Vec<Span>) -> usize {
    let lead = chars::behind(text, at, 32);
    let is_command = lead.ends_with("snmp-server community")
        || matches!(lead.rsplit('\n').next(), Some("rocommunity" | "rwcommunity"));
    let range = argument(text, at + 1);
    if is_command && slice(text, at..).starts_with(' ') && !matches!(slice(text, range.clone()), "public" | "private") {
        add(text, range, spans);
    }
    at
}

/// What a network's QR code says: `WIFI:T:WPA;S:name;P:password;;`.
pub fn wifi_code(text: &str, at: usize, spans: &mut Vec<Span>) -> usize {
    let code = chars::ahead(text, at, 2 * REACH).strip_prefix(':').and_then(|rest| rest.split_once(";;"));
    let Some((fields, _)) = code.filter(|(fields, _)| fields.contains("S:") && !fields.contains('\n')) else {
        return at;
    };
    let mut start = at + 1;
    let mut is_escaped = false;
    for field in fields.split(|c| {
        let ends = c == ';' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        ends
    }) {
        if field.starts_with("P:") {
            add(text, start + "P:".len()..start + field.len(), spans);
        }
        start += field.len() + 1;
    }
    at + fields.len()
}

fn argument(text: &str, start: usize) -> Range<usize> {
    let fits = |byte: u8| byte.is_ascii_graphic() && !b"\"'`\\".contains(&byte);
    start..start + chars::run_len(chars::ahead(text, start, REACH), fits)
}

fn add(text: &str, range: Range<usize>, spans: &mut Vec<Span>) {
    if !range.is_empty() && !literal::is_stand_in(slice(text, range.clone())) {
        spans.push(Span { range, label: Label::PASSWORD });
    }
}
