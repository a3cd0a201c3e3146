//! A line of a filled form whose caption is more than the field's name: `Phone (optional): 555-0132`, `Surname 2: Stone`.
//! The finders read a plain caption themselves.

use std::ops::Range;

use super::{MAX_VALUE_BYTES, Reader};
use crate::detect::{caption, chars, remark, secret};

const MOST_WORDS: usize = 5;

pub(super) fn read(reader: &mut Reader<'_>) {
    let text = reader.text;
    let colons = memchr::memchr_iter(b':', text.as_bytes()).map(|at| at..at + 1);
    let wide = memchr::memmem::find_iter(text.as_bytes(), "：").map(|at| at..at + "：".len());
    for colon in colons.chain(wide) {
        if let Some((name, value)) = around(text, colon) {
            reader.pair(&name, &value);
        }
    }
}

fn around(text: &str, colon: Range<usize>) -> Option<(Range<usize>, Range<usize>)> {
    let last = chars::before(text, colon.start)?;
    let ahead = chars::ahead(text, colon.end, MAX_VALUE_BYTES);
    let unstarred = ahead.strip_prefix('*').filter(|rest| rest.starts_with(' ') || colon.len() > 1);
    let has_addition = unstarred.is_some() || last.is_ascii_digit() || ")]*）】＊".contains(last);
    let rest = unstarred.unwrap_or(ahead);
    if !has_addition || last.is_ascii() && colon.len() == 1 && !rest.starts_with([' ', '\t']) {
        return None;
    }
    let whole = caption::before_colon(text, colon.start);
    let name = caption::subject(whole);
    // A program's notes describe a parameter in this way: `last_name (str): The family name`.
    let is_caption = name.starts_with(|c: char| !c.is_ascii_lowercase())
        && name.chars().all(|c| c.is_alphanumeric() || " '’/-.,".contains(c))
        && name.split(' ').nth(MOST_WORDS).is_none();
    let padded = rest.lines().next().filter(|_| is_caption)?.trim_end();
    let value = padded.trim_start();
    // A manual has `API Key (header): X-Api-Key`.
    let is_description = || value.contains(' ') || !value.contains(char::is_numeric) && secret::is_cue(value);
    let is_value = !(remark::is_about(whole, value) || secret::is_cue(name) && is_description());
    let (start, end) = (colon.start - whole.len(), colon.end + ahead.len() - rest.len() + padded.len());
    is_value.then_some((start..start + name.len(), end - value.len()..end))
}
