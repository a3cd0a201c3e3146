//! The tags of HTML and XML, and their attributes.

use std::ops::Range;

use crate::text::slice;

/// Each tag, with the text up to the next.
pub(super) fn tags(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut starts = memchr::memchr_iter(b'<', text.as_bytes()).peekable();
    std::iter::from_fn(move || Some(starts.next()?..starts.peek().copied().unwrap_or(text.len())))
}

/// The value of the attribute with this name, in any letter case, in either kind of quotes or in none.
pub(super) fn attribute(text: &str, attributes: Range<usize>, name: &str) -> Option<Range<usize>> {
    let mut rest = slice(text, attributes.clone());
    loop {
        let (own, signed) = rest.split_once('=')?;
        let written = signed.trim_ascii_start();
        let (value, length) = match written.chars().next()? {
            quote @ ('"' | '\'') => (slice(written, 1..), slice(written, 1..).find(quote)?),
            _ => (written, written.find(char::is_whitespace).unwrap_or(written.trim_end_matches('/').len())),
        };
        if own.split_ascii_whitespace().next_back().is_some_and(|own| own.eq_ignore_ascii_case(name)) {
            let start = attributes.end - value.len();
            // JSX and templates have code there.
            return (!written.starts_with(['{', '$', '<'])).then_some(start..start + length);
        }
        rest = slice(value, length + 1..);
    }
}
