//! Terminal output is read as it is displayed, so that a colour code hides no value and parts none from its cue.

use crate::text::{Rewritten, slice};

const ESCAPE: u8 = 0x1b;
/// Enough for a text colour and a background colour in RGB.
const MAX_CODE_BYTES: usize = 48;

/// The text without its colour codes. `None` if it has none.
pub fn removed(text: &str) -> Option<Rewritten> {
    Rewritten::of(text, codes(text).map(|(start, end)| (start..end, None)))
}

/// The start and end of each `ESC[1;32m`, `ESC[K` and the like.
fn codes(text: &str) -> impl Iterator<Item = (usize, usize)> {
    memchr::memchr_iter(ESCAPE, text.as_bytes()).filter_map(|start| {
        let rest = text.as_bytes().get(start + 1..)?.strip_prefix(b"[")?;
        let parameters = rest.iter().take_while(|byte| matches!(byte, b'0'..=b'?')).count();
        rest.get(parameters)?.is_ascii_alphabetic().then_some((start, start + parameters + 3))
    })
}

/// What follows the last code.
pub fn after_codes(text: &str) -> &str {
    slice(text, codes(text).last().map_or(0, |(_, end)| end)..)
}

pub fn ends_with_code(text: &str) -> bool {
    matches!(text.as_bytes(), [.., b'0'..=b'?' | b'[', last] if last.is_ascii_alphabetic())
        && after_codes(super::chars::behind(text, text.len(), MAX_CODE_BYTES)).is_empty()
}
