//! Small questions about the characters around a candidate.

use std::ops::Range;

use crate::text::{ends_with_backslash_escape, fold, is_letter, slice};

pub fn before(text: &str, at: usize) -> Option<char> {
    slice(text, ..at).chars().next_back()
}

pub fn after(text: &str, at: usize) -> Option<char> {
    slice(text, at..).chars().next()
}

/// At most `reach` bytes that end at the offset.
pub fn behind(text: &str, at: usize, reach: usize) -> &str {
    slice(text, text.ceil_char_boundary(at.saturating_sub(reach))..at)
}

/// The part of [`behind`] that is on the offset's line.
pub fn line_behind(text: &str, at: usize, reach: usize) -> &str {
    behind(text, at, reach).rsplit('\n').next().unwrap_or_default()
}

/// At most `reach` bytes that start at the offset.
pub fn ahead(text: &str, at: usize, reach: usize) -> &str {
    slice(text, at..text.floor_char_boundary(at + reach))
}

/// The length in bytes of the longest start of the text whose bytes all pass the test.
pub fn run_len(text: &str, test: impl Fn(u8) -> bool) -> usize {
    text.bytes().position(|byte| !test(byte)).unwrap_or(text.len())
}

/// The length of the `2024-03-05` or `5/03/24` that the text starts with.
pub fn date_len(text: &str) -> Option<usize> {
    let length = run_len(ahead(text, 0, 12), |byte| byte.is_ascii_digit() || b"./-".contains(&byte));
    let date = slice(text, ..length).trim_end_matches('.');
    let mut groups = date.split(['.', '/', '-']).map(str::len);
    matches!(
        [(); 4].map(|()| groups.next()),
        [Some(4), Some(2), Some(2), None]
            | [Some(1 | 2), Some(2), Some(2 | 4), None]
            | [Some(1 | 2), Some(1), Some(4), None]
    )
    .then_some(date.len())
}

pub fn is_a_currency(sign: char) -> bool {
    matches!(sign, '$' | '€' | '£' | '¥' | '￥' | '₽')
}

/// Whether a currency's sign goes with the number that ends at the offset. In `0132 $50` it goes with the next one.
pub fn precedes_its_currency(text: &str, end: usize) -> bool {
    let after_sign = ahead(text, end, 8).trim_start_matches(' ').strip_prefix(is_a_currency);
    after_sign.is_some_and(|next| !next.starts_with(|c: char| c.is_ascii_digit()))
}

/// Whether the text ends with `\n`, `\b` or `%2B` spelled out, or with a colour code: letters that belong to no word.
pub fn ends_with_escape(text: &str) -> bool {
    match text.as_bytes() {
        [.., b'\\', _] => ends_with_backslash_escape(text),
        [.., b'%', high, low] => high.is_ascii_digit() && low.is_ascii_hexdigit(),
        _ => super::colour::ends_with_code(text),
    }
}

/// Where a run of letters really starts: after the end of an escape, if it starts inside one.
pub fn skip_escape(text: &str, start: usize) -> usize {
    // A `\b` or an `\s` is as often the start of a folder's or an account's name.
    let is_a_word = matches!(slice(text, start..).as_bytes(), [b'b' | b's', b'a'..=b'z', ..]);
    start + usize::from(ends_with_escape(slice(text, ..start + 1)) && !(is_a_word && before(text, start) == Some('\\')))
}

/// In lower case and without separators.
pub fn letters(text: &str) -> String {
    fold(text).chars().filter(|c| c.is_alphabetic()).collect()
}

/// The words of an identifier: `dbPassword`, `DB_PASSWORD` and `db.password` have the same two. The last comes first.
pub fn parts_backwards(name: &str) -> impl Iterator<Item = &str> {
    let mut rest = name;
    std::iter::from_fn(move || {
        rest = rest.trim_end_matches(|c: char| !is_letter(c));
        let mut chars = rest.char_indices().rev();
        let (mut start, mut first) = chars.next()?;
        let is_upper = first.is_uppercase();
        for (at, c) in chars {
            let goes_on = if is_upper { c.is_uppercase() } else { is_letter(c) && !first.is_uppercase() };
            if !goes_on {
                break;
            }
            (start, first) = (at, c);
        }
        let part;
        (rest, part) = rest.split_at_checked(start)?;
        Some(part)
    })
}

/// The bytes of each line, without its line feed, or the carriage return that stands in for one.
pub fn lines(text: &str) -> impl Iterator<Item = Range<usize>> {
    // A file that was converted twice has two returns before each feed.
    let is_an_end =
        |at: &usize| !matches!(slice(text, *at..).as_bytes(), [b'\r', b'\n', ..] | [b'\r', b'\r', b'\n', ..]);
    let ends = memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()).filter(is_an_end);
    ends.chain([text.len()]).scan(0, |start, end| Some(std::mem::replace(start, end + 1)..end))
}
