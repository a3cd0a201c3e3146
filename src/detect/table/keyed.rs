//! Keys in text that the finders do not read by themselves.

use std::ops::Range;

use super::{MAX_HEADING_BYTES, MAX_VALUE_BYTES, Reader};
use crate::detect::{chars, qualifier, remark, secret};
use crate::text::slice;

pub(super) fn read(reader: &mut Reader<'_>) {
    let text = reader.text;
    let spaced = memchr::memmem::find_iter(text.as_bytes(), " \"").filter_map(|space| before_a_string(text, space));
    let filters = memchr::memchr2_iter(b'?', b'&', text.as_bytes()).filter_map(|sign| in_a_query(text, sign + 1));
    for (name, value) in spaced.chain(filters) {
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
fn before_a_string(text: &str, space: usize) -> Option<(Range<usize>, Range<usize>)> {
    let behind = chars::behind(text, space, MAX_HEADING_BYTES);
    let lead = behind.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '-' | '/'));
    let name = slice(behind, lead.len()..);
    let is_a_keyword = lead.strip_suffix(':').is_some_and(|lead| lead.ends_with([' ', '{', '\t']));
    let is_a_key = name.starts_with(|c: char| c.is_ascii_lowercase()) && (is_a_keyword || name.contains('_'));
    let (value, _) = is_a_key.then(|| chars::ahead(text, space + 2, MAX_VALUE_BYTES))?.split_once('"')?;
    (!value.contains(['\n', '\\', '{', '$', '%']))
        .then(|| (space - name.len()..space, space + 2..space + 2 + value.len()))
}

/// A filter in a link: `?last_name__iexact=Stone`, `&q[phone_eq]=5550132`.
fn in_a_query(text: &str, start: usize) -> Option<(Range<usize>, Range<usize>)> {
    let ahead = chars::ahead(text, start, MAX_HEADING_BYTES);
    let name = slice(ahead, ..chars::run_len(ahead, |byte| byte.is_ascii_alphanumeric() || b"_.[]$".contains(&byte)));
    let first = start + name.len() + 1;
    let bare = slice(ahead, name.len()..).starts_with('=').then(|| qualifier::removed(name))??.trim_end_matches(']');
    let field = bare.rsplit('[').next()?;
    let value =
        chars::ahead(text, first, MAX_VALUE_BYTES).split(|c: char| c.is_whitespace() || "&#\"'<".contains(c)).next()?;
    Some((start + bare.len() - field.len()..start + bare.len(), first..first + value.len()))
}
