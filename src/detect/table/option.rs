//! A command's long option and the value after it: `--last-name "Stone"`, `--zip 94107`, PowerShell's `-Surname "Stone"`.

use std::ops::Range;

use super::{MAX_HEADING_BYTES, MAX_VALUE_BYTES, Reader};
use crate::detect::{chars, remark};
use crate::text::slice;

pub(super) fn read(reader: &mut Reader<'_>) {
    let text = reader.text;
    for at in memchr::memmem::find_iter(text.as_bytes(), " -") {
        let start = match text.as_bytes().get(at + 2..) {
            Some([b'-', b'a'..=b'z', ..]) => at + 3,
            Some([b'A'..=b'Z', b'a'..=b'z', ..]) => at + 2,
            _ => continue,
        };
        if let Some((name, value)) = option(text, start) {
            reader.pair(&name, &value);
        }
    }
}

fn option(text: &str, start: usize) -> Option<(Range<usize>, Range<usize>)> {
    let (name, _) = chars::ahead(text, start, MAX_HEADING_BYTES).split_once(' ')?;
    if !name.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it)) {
        return None;
    }
    let after = start + name.len() + 1;
    let rest = chars::ahead(text, after, MAX_VALUE_BYTES);
    let (offset, value) = match rest.chars().next()? {
        quote @ ('"' | '\'') => (1, slice(rest, 1..).split_once(quote)?.0),
        // A usage text has a placeholder or the option's description there.
        first if first.is_ascii_digit() || first.is_alphabetic() && !first.is_ascii() => {
            (0, rest.split_whitespace().next()?)
        }
        _ => return None,
    };
    let is_plain = !value.contains(['\n', '$', '{', '<', '\\']) && !remark::is_about(name, value);
    is_plain.then_some((start..after - 1, after + offset..after + offset + value.len()))
}
