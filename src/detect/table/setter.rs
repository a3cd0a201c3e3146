//! A string that code gives to a named field: `.lastName("Stone")`, `.setZip("94107")`, `row["street"] = "Larch"`.

use std::ops::Range;

use super::{MAX_HEADING_BYTES, MAX_VALUE_BYTES, Reader};
use crate::detect::{chars, remark, secret};
use crate::text::slice;

const QUOTES: [char; 2] = ['"', '\''];

pub(super) fn read(reader: &mut Reader<'_>) {
    let text = reader.text;
    let calls = memchr::memmem::find_iter(text.as_bytes(), "(\"").filter_map(|at| call(text, at));
    let items = memchr::memmem::find_iter(text.as_bytes(), "] = ").filter_map(|at| item(text, at));
    for (name, value) in calls.chain(items) {
        // Secrets have rules of their own for code, where `pass` is a verb.
        if reader.is_cue(&name)
            && !secret::is_cue(slice(text, name.clone()))
            && !remark::is_about(slice(text, name.clone()), slice(text, value.clone()))
        {
            reader.pair(&name, &value);
        }
    }
}

/// The method before this bracket, less its `set` or `with`, and its only argument.
fn call(text: &str, bracket: usize) -> Option<(Range<usize>, Range<usize>)> {
    let value = string(text, bracket + 1).filter(|value| slice(text, value.end + 1..).starts_with(')'))?;
    let (_, method) = chars::behind(text, bracket, MAX_HEADING_BYTES).rsplit_once('.')?;
    let name = ["set", "with"].iter().find_map(|verb| method.strip_prefix(verb)).map(|it| it.trim_start_matches('_'));
    // A builder's method is the field's name alone. A longer one starts with a verb, and may take anything.
    let name = name.or(Some(method).filter(|_| chars::parts_backwards(method).count() <= 2))?;
    name.chars().all(|c| c.is_alphanumeric() || c == '_').then_some((bracket - name.len()..bracket, value))
}

/// The key before this closing bracket, and what is assigned to it.
fn item(text: &str, bracket: usize) -> Option<(Range<usize>, Range<usize>)> {
    let value = string(text, bracket + "] = ".len())?;
    let (_, name) = chars::behind(text, bracket, MAX_HEADING_BYTES).strip_suffix(QUOTES)?.rsplit_once(QUOTES)?;
    Some((bracket - 1 - name.len()..bracket - 1, value))
}

/// What stands between the quote at this offset and its pair.
pub(super) fn string(text: &str, start: usize) -> Option<Range<usize>> {
    let rest = chars::ahead(text, start, MAX_VALUE_BYTES);
    let quote = rest.chars().next().filter(|quote| QUOTES.contains(quote))?;
    let (value, _) = slice(rest, 1..).split_once(quote)?;
    (!value.contains(['\n', '\\', '{', '%', '$'])).then_some(start + 1..start + 1 + value.len())
}
