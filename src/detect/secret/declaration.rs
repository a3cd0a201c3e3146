//! The string that a program gives a variable, past the type, the operator and the call that may stand before it.

use std::ops::Range;

use super::names::{MAX_NAME_BYTES, is_in};
use super::quote;
use crate::detect::chars;
use crate::text::slice;

const OPERATORS: [&str; 5] = ["=", ":=", "||=", "??=", "<-"];
/// One of these is in the name of any type that holds a string.
const TYPES: &str = "str string byte bytes final";
/// Calls that give a string another type. Any other may take a setting's name or a prompt.
const WRAPPERS: &str = "[]byte some string secretstr secretbytes string::from secret::new secretstring::from buffer.from \
    fromhex bytes.fromhex hex.decodestring b64decode base64.b64decode encoding.utf8.getbytes textencoder().encode";
/// What may stand before the quote. A small `l` or `n` there is French.
const PREFIXES: [&str; 12] = ["", "b", "r", "u", "f", "L", "N", "u8", "br", "rb", "r#", "@"];

/// Where the value starts, if the name that ends at the offset is given a string or is declared to hold one.
pub fn value_after(text: &str, name_end: usize) -> Option<usize> {
    let ahead = chars::ahead(text, name_end, 3 * MAX_NAME_BYTES);
    let untyped = past_type(ahead);
    // C++ has `password{"…"}`.
    let value = ahead.strip_prefix('{').or_else(|| past_operator(untyped))?;
    let first = name_end + ahead.len() - value.len();
    let next = |at| quote::past(text, at).filter(|end| slice(text, *end..).starts_with(", ")).map(|end| end + 2);
    let start = (0..names_before(text, name_end)).try_fold(first, |at, _| next(at)).unwrap_or(first);
    let is_annotated = untyped.len() < ahead.len() && ahead.starts_with(": ");
    (is_annotated || quote_at(text, start).is_some()).then_some(start)
}

/// The inside of the string that starts at the offset, bare or in one of the [`WRAPPERS`].
pub fn string(text: &str, at: usize) -> Option<Range<usize>> {
    quote::inside(text, quote_at(text, at).unwrap_or(at))
}

/// How many variables come first in `user, password = …`.
fn names_before(text: &str, name_end: usize) -> usize {
    let line = chars::line_behind(text, name_end, MAX_NAME_BYTES);
    let are_names = line.chars().all(|c| c.is_ascii_alphanumeric() || "_., \t".contains(c));
    // Arguments have no spaces around their signs.
    if are_names && chars::after(text, name_end) == Some(' ') { line.matches(',').count() } else { 0 }
}

/// The offset of the quote that opens a program's string.
fn quote_at(text: &str, at: usize) -> Option<usize> {
    let near = chars::ahead(text, at, 2 * MAX_NAME_BYTES);
    let (lead, string) = near.split_at(near.find(['"', '\'', '\n'])?);
    let (callee, prefix) = lead.rsplit_once('(').map_or((None, lead), |(callee, prefix)| (Some(callee), prefix));
    let is_wrapper = |callee: &str| is_in(WRAPPERS, callee.strip_prefix("new ").unwrap_or(callee));
    let is_template = prefix == "f" && string.lines().next().is_some_and(|line| line.contains('{'));
    let is_plain = callee.is_none_or(is_wrapper) && PREFIXES.contains(&prefix) && !is_template;
    let is_tripled = string.starts_with("\"\"\"") || string.starts_with("'''");
    ((is_plain || lead == "Field(default=") && !string.starts_with('\n'))
        .then_some(at + lead.len() + if is_tripled { 2 } else { 0 })
}

/// `[32]`, `: Optional[str]`, ` string`, ` { get; set; }`
fn past_type(rest: &str) -> &str {
    let Some(end) = rest.find(['=', '\n']) else { return rest };
    let (kind, after) = rest.split_at(end);
    let is_a_size = kind.starts_with('[') && kind.trim_end().ends_with(']') && !kind.contains(['"', '\'']);
    let is_a_name = |c: char| c.is_ascii_alphanumeric() || " :&'[]<>|?._*".contains(c);
    let is_a_type = kind.starts_with([':', ' '])
        && kind.chars().all(is_a_name)
        && kind.split_ascii_whitespace().count() <= 4
        && kind.ends_with(' ')
        && chars::parts_backwards(kind).any(|part| is_in(TYPES, part));
    let is_bytes = kind.starts_with(": &[u8");
    if is_a_size || is_a_type || is_bytes || kind.starts_with(" { get;") { after } else { rest }
}

/// A formatter moves a long string to the next line.
fn past_operator(rest: &str) -> Option<&str> {
    let rest = rest.trim_start_matches([' ', '\t']);
    let value = OPERATORS.iter().find_map(|operator| rest.strip_prefix(operator))?.trim_start_matches([' ', '\t']);
    let below = ["\r\n", "\n", "\r"].iter().find_map(|end| value.trim_start_matches(['(', '\\']).strip_prefix(end));
    Some(below.filter(|line| line.starts_with([' ', '\t'])).map_or(value, |line| line.trim_start_matches([' ', '\t'])))
}
