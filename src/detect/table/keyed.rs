//! Keys in text that the finders do not read by themselves.

use std::ops::Range;

use super::setter::string;
use super::{MAX_HEADING_BYTES, MAX_VALUE_BYTES, Reader, trimmed};
use crate::detect::{chars, qualifier, remark, secret};
use crate::text::slice;

type Pair = (Range<usize>, Range<usize>);
type ReadPair = fn(&str, usize) -> Option<Pair>;

pub(super) const DOTS: &str = "... ";

/// What joins a key and its value, and the reader of the pair around it.
const JOINTS: [(&str, ReadPair); 6] =
    [(" \"", spaced), ("\"=>\"", arrowed), ("]:'", typed), ("' AS ", aliased), ("' as ", aliased), (DOTS, led_by_dots)];

pub(super) fn read(reader: &mut Reader<'_>) {
    let text = reader.text;
    let joined = JOINTS.into_iter().flat_map(|(joint, pair)| {
        memchr::memmem::find_iter(text.as_bytes(), joint).filter_map(move |at| pair(text, at))
    });
    let filters = memchr::memchr2_iter(b'?', b'&', text.as_bytes()).filter_map(|sign| in_a_query(text, sign + 1));
    for (name, value) in joined.chain(filters) {
        // Secrets have rules of their own for commands, settings and links.
        if reader.is_cue(&name)
            && !secret::is_cue(slice(text, name.clone()))
            && !remark::is_one(slice(text, value.clone()))
        {
            reader.pair(&name, &value);
        }
    }
}

/// Clojure's `:last-name "Stone"`, Redis's `HSET … last_name "Stone"`. A plain word before a quotation is prose.
fn spaced(text: &str, space: usize) -> Option<Pair> {
    let name = key_before(text, space);
    let (lead, key) = (slice(text, ..name.start), slice(text, name.clone()));
    let is_a_key = key.starts_with(|c: char| c.is_ascii_lowercase()) && (lead.ends_with(':') || key.contains('_'));
    Some((name, is_a_key.then(|| string(text, space + 1))??))
}

/// PostgreSQL's `"street"=>"Larch Row"`, which has no brackets around it.
fn arrowed(text: &str, quote: usize) -> Option<Pair> {
    Some((key_before(text, quote), string(text, quote + "\"=>".len())?))
}

/// Its log of changes: `street[text]:'Larch Row'`.
fn typed(text: &str, close: usize) -> Option<Pair> {
    let (_, kind) = chars::behind(text, close, MAX_HEADING_BYTES).rsplit_once('[')?;
    Some((key_before(text, close - kind.len() - 1), string(text, close + "]:".len())?))
}

/// `'Stone' AS last_name`
fn aliased(text: &str, quote: usize) -> Option<Pair> {
    let (_, value) = chars::line_behind(text, quote, MAX_VALUE_BYTES).rsplit_once('\'')?;
    let start = quote + "' AS ".len();
    let length = chars::run_len(chars::ahead(text, start, MAX_HEADING_BYTES), is_in_a_key);
    Some((start..start + length, quote - value.len()..quote))
}

/// `Last name......... Stone`, on a line of its own. Three dots are a pause.
fn led_by_dots(text: &str, last_dots: usize) -> Option<Pair> {
    let line = chars::line_behind(text, last_dots, 2 * MAX_HEADING_BYTES);
    let caption = line.strip_suffix('.')?.trim_end_matches('.');
    let (start, first) = (last_dots - line.len(), last_dots + DOTS.len());
    let value = chars::ahead(text, first, MAX_VALUE_BYTES).lines().next()?;
    Some((trimmed(text, start..start + caption.len()), trimmed(text, first..first + value.len())))
}

fn is_in_a_key(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"_-/".contains(&byte)
}

fn key_before(text: &str, end: usize) -> Range<usize> {
    let behind = chars::behind(text, end, MAX_HEADING_BYTES);
    end - behind.bytes().rev().take_while(|byte| is_in_a_key(*byte)).count()..end
}

/// A filter in a link: `?last_name__iexact=Stone`, `&q[phone_eq]=5550132`.
fn in_a_query(text: &str, start: usize) -> Option<Pair> {
    let ahead = chars::ahead(text, start, MAX_HEADING_BYTES);
    let name = slice(ahead, ..chars::run_len(ahead, |byte| byte.is_ascii_alphanumeric() || b"_.[]$".contains(&byte)));
    let first = start + name.len() + 1;
    let bare = slice(ahead, name.len()..).starts_with('=').then(|| qualifier::removed(name))??.trim_end_matches(']');
    let field = bare.rsplit('[').next()?;
    let value =
        chars::ahead(text, first, MAX_VALUE_BYTES).split(|c: char| c.is_whitespace() || "&#\"'<".contains(c)).next()?;
    Some((start + bare.len() - field.len()..start + bare.len(), first..first + value.len()))
}
