//! A value that an error message quotes with the name of its field.

use std::ops::Range;

use super::{MAX_HEADING_BYTES, MAX_VALUE_BYTES, Reader, trimmed};
use crate::detect::chars;

const NOUNS: [&str; 6] = ["key ", "column ", "field ", "property ", "attribute ", "parameter "];
const QUOTES: [char; 3] = ['\'', '"', '`'];
/// What a unique index adds to the name of its column.
const INDEXES: [&str; 5] = ["_unique", "_UNIQUE", "_key", "_idx", "_index"];

pub(super) fn read(reader: &mut Reader<'_>) {
    let text = reader.text;
    let linked = memchr::memmem::find_iter(text.as_bytes(), " for ").filter_map(|at| before_its_field(text, at));
    let inputs =
        memchr::memmem::find_iter(text.as_bytes(), ", input_value=").filter_map(|at| below_its_field(text, at));
    for (name, value) in linked.chain(inputs) {
        reader.pair(&name, &value);
    }
}

/// `Duplicate entry '5550132' for key 'users.phone'`
fn before_its_field(text: &str, link: usize) -> Option<(Range<usize>, Range<usize>)> {
    let quote = chars::before(text, link).filter(|last| QUOTES.contains(last))?;
    let ahead = chars::ahead(text, link + " for ".len(), 2 * MAX_HEADING_BYTES);
    let rest = NOUNS.iter().find_map(|noun| ahead.strip_prefix(noun))?.trim_start_matches(QUOTES);
    let path = rest.split([' ', ',', ':', '\n', '\r']).next()?.trim_end_matches(['.', '\'', '"', '`', ')']);
    let start = link + " for ".len() + ahead.len() - rest.len();
    let name = path.rsplit(QUOTES).next()?;
    let column = INDEXES.iter().find_map(|index| name.strip_suffix(index)).unwrap_or(name);
    let start = start + path.len() - name.len();
    let (_, value) = chars::line_behind(text, link - 1, MAX_VALUE_BYTES).rsplit_once(quote)?;
    Some((start..start + column.len(), link - 1 - value.len()..link - 1))
}

/// Pydantic gives the field a line, and the next one has `[type=…, input_value='…', input_type=str]`.
fn below_its_field(text: &str, at: usize) -> Option<(Range<usize>, Range<usize>)> {
    let start = at + ", input_value=".len();
    let (value, _) = chars::ahead(text, start, MAX_VALUE_BYTES).split_once(", input_type=")?;
    let (lead, own) = chars::behind(text, at, MAX_VALUE_BYTES + MAX_HEADING_BYTES).rsplit_once('\n')?;
    let (end, line) = (at - own.len() - 1, lead.rsplit('\n').next()?);
    let is_plain = !value.starts_with(['{', '[']) && !line.trim().contains(' ');
    is_plain.then(|| (trimmed(text, end - line.len()..end), trimmed(text, start..start + value.len())))
}
