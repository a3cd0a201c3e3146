//! E-mail addresses, in any script, also with `%40` for the `@`.

pub mod dictated;
mod mistyped;

use std::ops::Range;

use super::{Settings, Span, chars, colour};
use crate::label::Label;
use crate::text::{Passage, is_letter, key, slice};

/// More than the standard allows, since Cyrillic letters take two bytes.
pub const MAX_LOCAL_BYTES: usize = 128;
const MAX_DOMAIN_BYTES: usize = 255;
/// Endings of files and attributes that are no top-level domains: `logo@2x.png`, `getty@tty1.service`.
const NOT_DOMAINS: &str = "png jpg jpeg gif svg webp avif ico css js ts tsx jsx json yaml yml toml txt html xml \
                           tgz gz patch diff lock service socket timer target wasm dll exe pdf";
/// The users that code hosts give to everyone.
const REMOTE_USERS: [&str; 2] = ["git", "hg"];
const SSH_DOMAINS: [&str; 2] = ["openssh.com", "libssh.org"];

pub fn find(passage: &Passage<'_>, _: &Settings, spans: &mut Vec<Span>) {
    let text = passage.text;
    let typed = addresses(text)
        .filter(|address| !is_login(text, address) && !is_an_algorithm(text, address.range.start..address.at.start))
        .map(|address| address.range);
    let found = typed.chain(dictated::addresses(passage)).chain(mistyped::addresses_in(text));
    spans.extend(found.map(|range| Span { range, label: Label::EMAIL }));
}

pub struct Address {
    pub range: Range<usize>,
    /// The `@`, however it is written.
    pub at: Range<usize>,
}

/// Everything in the form of an address.
pub fn addresses(text: &str) -> impl Iterator<Item = Address> {
    // 0xA0 ends a full-width `＠`.
    memchr::memchr3_iter(b'@', b'%', 0xa0, text.as_bytes()).filter_map(move |found| {
        let start = text.floor_char_boundary(found);
        let sign = ["@", "%40", "＠"].into_iter().find(|sign| slice(text, start..).starts_with(sign))?;
        let at = start..start + sign.len();
        let range = local_start(text, at.start)..at.end + domain_len(chars::ahead(text, at.end, MAX_DOMAIN_BYTES))?;
        (range.start < at.start).then_some(Address { range, at })
    })
}

/// Where a local part that ends at the offset starts.
pub fn local_start(text: &str, end: usize) -> usize {
    let behind = colour::after_codes(chars::behind(text, end, MAX_LOCAL_BYTES));
    let mut start = end - behind.len() + behind.trim_end_matches(|c| is_name_char(c) || "._+'".contains(c)).len();
    if chars::before(text, start) == Some('%') && chars::ends_with_escape(slice(text, ..start + 2)) {
        start += 2;
    }
    let local = slice(text, chars::skip_escape(text, start)..end);
    let dots = local.as_bytes().array_windows().rposition(|pair| pair == b"..");
    let local = slice(local, dots.map_or(0, |at| at + 2)..);
    // In `url='me@…` and `_me@…_` the marks are not the address's.
    let local = match local.split_once('\'') {
        Some(("b" | "f" | "r" | "u", rest)) => rest,
        _ => local,
    };
    end - local.trim_start_matches(|c: char| !is_letter(c) && !c.is_numeric()).len()
}

/// Han characters are left out: Chinese puts no space between a sentence and an address.
pub fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || (('\u{c0}'..'\u{530}').contains(&c) && is_letter(c))
}

fn domain_len(text: &str) -> Option<usize> {
    let (mut length, mut domain, mut last) = (0, None, "");
    let run = text.split(|c| !is_name_char(c) && c != '.').next()?;
    for label in run.split('.').take_while(|label| !label.is_empty()) {
        // A top-level domain is in one script, and has no hyphen unless it is in Punycode.
        let is_ascii = label.starts_with(|c: char| c.is_ascii());
        let ending = label.split(|c: char| !c.is_alphabetic() || c.is_ascii() != is_ascii).next().unwrap_or_default();
        let ending = if label.starts_with("xn--") { label } else { ending };
        let starts_sentence = domain.is_some()
            && ((last.is_ascii() && !is_ascii)
                || (label.starts_with(char::is_uppercase) && last.starts_with(char::is_lowercase)));
        // `ann@fastpost.com.pdf`
        if starts_sentence || domain.is_some() && dictated::ENDINGS.contains(key(last)) && is_no_domain(ending) {
            break;
        }
        let is_cut = slice(label, ending.len()..).starts_with(|c: char| c.is_ascii_digit());
        if length > 0 && ending.chars().nth(1).is_some() && !is_cut {
            domain = Some((length + ending.len(), ending));
        }
        (length, last) = (length + label.len() + 1, label);
    }
    let (length, ending) = domain?;
    let is_code = slice(text, length..).starts_with("()") || run.starts_with("self.");
    (!is_code && !is_no_domain(ending)).then_some(length)
}

fn is_no_domain(ending: &str) -> bool {
    NOT_DOMAINS.split(' ').any(|known| known.eq_ignore_ascii_case(ending))
}

/// Whether SSH names a cipher or a kind of key so: the `aes256-gcm` of `aes256-gcm@openssh.com`.
pub fn is_an_algorithm(text: &str, name: Range<usize>) -> bool {
    let rest = chars::ahead(text, name.end, MAX_DOMAIN_BYTES).strip_prefix('@');
    let domain = rest.and_then(|rest| rest.get(..domain_len(rest)?));
    domain.is_some_and(|domain| SSH_DOMAINS.contains(&domain)) && slice(text, name).contains('-')
}

/// A git remote, a target of scp, or the credentials in a URL.
fn is_login(text: &str, address: &Address) -> bool {
    let after = chars::ahead(text, address.range.end, MAX_DOMAIN_BYTES);
    let ends_authority = |c: char| c.is_whitespace() || "/?\"'<>,".contains(c);
    let mut before = chars::behind(text, address.range.start, MAX_DOMAIN_BYTES).rsplitn(2, ends_authority);
    let is_in_authority = before.nth(1).is_some_and(|scheme| scheme.ends_with(":/"));
    let is_last_at = slice(text, address.at.clone()) == "@"
        && !after.split(ends_authority).next().is_some_and(|rest| rest.contains('@'));
    REMOTE_USERS.contains(&slice(text, address.range.start..address.at.start))
        || after.starts_with(":/")
        || after.starts_with(":~")
        || (is_in_authority && is_last_at)
}
