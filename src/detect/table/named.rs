//! A value that follows the name of its field where each is the value of a key: in YAML, in a printed object or in the
//! part of a multipart form.

use std::ops::Range;

use super::{MAX_HEADING_BYTES, MAX_VALUE_BYTES, Reader};
use crate::detect::{chars, remark};
use crate::text::{Passage, Word, key, key_set, slice};

key_set!(CAPTIONS = "name" "key" "field" "label" "attribute" "property" "column" "slot" "type");
/// After a member: its comma, and the next line's mark of a comment or of a change in Terraform's plan.
const BETWEEN: [char; 6] = [',', '#', '/', '+', '-', '~'];
const QUOTES: [char; 2] = ['"', '\''];

pub(super) fn read(passage: &Passage<'_>, reader: &mut Reader<'_>) {
    let text = passage.text;
    for word in passage.words.iter() {
        let pair = match word.key {
            it if it == const { key("value") } => captioned(text, word),
            it if it == const { key("disposition") } => part(text, word),
            _ => continue,
        };
        if let Some((caption, value)) = pair {
            reader.pair(&caption, &value);
        }
    }
}

/// The caption and the value on the two sides of the word `value`.
fn captioned(text: &str, word: &Word) -> Option<(Range<usize>, Range<usize>)> {
    let (value, caption) = (value_after(text, word)?, caption_before(text, word)?);
    (!remark::is_about(slice(text, caption.clone()), slice(text, value.clone()))).then_some((caption, value))
}

/// The `Stone` of `'value': 'Stone'`, or of `value: Stone` at the end of a line. Any other bare word is a variable.
fn value_after(text: &str, word: &Word) -> Option<Range<usize>> {
    let ahead = chars::ahead(text, word.end(), MAX_VALUE_BYTES);
    let signed = ahead.trim_start_matches(QUOTES).trim_start_matches(' ');
    let rest = signed.strip_prefix([':', '='])?.trim_start_matches(' ');
    let start = word.end() + ahead.len() - rest.len();
    match rest.chars().next().filter(|quote| QUOTES.contains(quote)) {
        Some(quote) => {
            let value = slice(rest, 1..).split_once(quote)?.0;
            (!value.contains(['\n', '\\'])).then_some(start + 1..start + 1 + value.len())
        }
        None => {
            let value = rest.lines().next()?.trim_end();
            let is_plain = !value.contains(['(', '{', '[', '_', '=', ':', ';', '#', '\\']) && !value.ends_with(',');
            (ahead.starts_with(": ") && is_plain).then_some(start..start + value.len())
        }
    }
}

/// The `last_name` of `'field': 'last_name', ` before the word.
fn caption_before(text: &str, word: &Word) -> Option<Range<usize>> {
    let behind = chars::behind(text, word.start(), 2 * MAX_HEADING_BYTES);
    let ended = behind.trim_end_matches(|c: char| c.is_whitespace() || BETWEEN.contains(&c) || QUOTES.contains(&c));
    let (member, caption) = ended.rsplit_once([':', '=']).filter(|_| ended.len() < behind.len())?;
    let caption = caption.trim_start_matches([' ', '"', '\'']);
    let member =
        member.trim_end_matches(' ').trim_end_matches(QUOTES).rsplit(|c: char| !c.is_ascii_alphabetic()).next()?;
    let end = word.start() - behind.len() + ended.len();
    (CAPTIONS.contains(key(member)) && !caption.contains('\n')).then_some(end - caption.len()..end)
}

/// `Content-Disposition: form-data; name="last_name"`, an empty line, and the value's.
fn part(text: &str, word: &Word) -> Option<(Range<usize>, Range<usize>)> {
    let ahead = chars::ahead(text, word.end(), MAX_HEADING_BYTES + MAX_VALUE_BYTES);
    let offset = |rest: &str| word.end() + ahead.len() - rest.len();
    let named = ahead.strip_prefix(": form-data; name=\"")?;
    let (caption, rest) = named.split_once('"')?;
    let body = rest.strip_prefix("\r\n\r\n").or_else(|| rest.strip_prefix("\n\n"))?;
    let value = body.lines().next().filter(|line| !line.starts_with("--"))?;
    Some((offset(named)..offset(named) + caption.len(), offset(body)..offset(body) + value.len()))
}
