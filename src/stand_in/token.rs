//! `{{LABEL_xxxxxx}}` and `[REDACTED:LABEL]`.

use std::ops::Range;

use super::draw::Draw;
use crate::label::Label;
use crate::text::slice;

const ALPHABET: &[u8; 32] = b"abcdefghijklmnopqrstuvwxyz234567";
const SUFFIX: usize = 6;

pub fn draw(label: Label, mut draw: Draw) -> String {
    let suffix: String = (0..SUFFIX).filter_map(|_| draw.pick(ALPHABET).copied().map(char::from)).collect();
    format!("{{{{{label}_{suffix}}}}}")
}

pub fn redaction(label: Label) -> String {
    format!("[REDACTED:{label}]")
}

/// Text in the shape of a token, perhaps with its braces dropped, spaced or escaped.
pub struct Shaped {
    pub range: Range<usize>,
    pub label: Label,
    /// As it should have been written.
    pub token: String,
}

pub fn find(text: &str) -> impl Iterator<Item = Shaped> {
    let bytes = text.as_bytes();
    memchr::memchr_iter(b'_', bytes).filter_map(move |at| {
        let (before, end) = (bytes.get(..at)?, at + 1 + SUFFIX);
        let length =
            before.iter().rev().take(Label::MAX_LEN).take_while(|b| b.is_ascii_uppercase() || **b == b'_').count();
        let has_suffix = || Some(bytes.get(at + 1..end)?.iter().all(|byte| matches!(byte, b'a'..=b'z' | b'2'..=b'7')));
        if length == 0
            || !has_suffix()?
            || bytes.get(end).is_some_and(|next| next.is_ascii_alphanumeric() || *next == b'_')
        {
            return None;
        }
        // The last letter of a percent-encoded brace is no part of the label.
        let start = at - length + usize::from(slice(text, ..at - length + 1).ends_with("%7B"));
        let braces = [("{{", "}}"), ("{{ ", " }}"), ("\\{\\{", "\\}\\}"), ("{", "}"), ("", "")];
        let (open, close) = braces
            .into_iter()
            .find(|(open, close)| slice(text, ..start).ends_with(open) && slice(text, end..).starts_with(close))?;
        let token = format!("{{{{{}}}}}", slice(text, start..end));
        Some(Shaped {
            range: start - open.len()..end + close.len(),
            label: slice(text, start..at).parse().ok()?,
            token,
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_is_found_however_its_braces_were_written() {
        for written in ["{{API_KEY_abc234}}", "{{ API_KEY_abc234 }}", r"\{\{API_KEY_abc234\}\}", "API_KEY_abc234"] {
            let text = format!("я {written}.");
            let found: Vec<_> =
                find(&text).map(|shaped| (slice(&text, shaped.range), shaped.label, shaped.token)).collect();
            assert_eq!(found, [(written, Label::API_KEY, "{{API_KEY_abc234}}".to_owned())]);
        }
    }

    #[test]
    fn other_identifiers_are_not() {
        assert_eq!(find("snake_casing {{PHONE_abc2345}} {{PHONE_abc018}} PHONE_").count(), 0);
    }
}
