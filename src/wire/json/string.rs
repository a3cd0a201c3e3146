//! Escapes in strings, undone and done again.

use std::fmt::Write;

use crate::text::{Edit, slice};

/// A lone surrogate is no `char`, so it is read as one of the last 2,048 private-use characters and written back.
const LONE: u32 = 0x10_f800;
const SURROGATES: u32 = 0xd800;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Escapes {
    /// The inside of a JSON string.
    Json,
    /// Only `\uXXXX`, as in a log line or in JSON that was cut short.
    Unicode,
}

impl Escapes {
    pub fn decode(self, raw: &str) -> String {
        let (mut text, mut at) = (String::with_capacity(raw.len()), 0);
        for (start, length, c) in self.escapes(raw) {
            text.push_str(slice(raw, at..start));
            text.push(c);
            at = start + length;
        }
        text.push_str(slice(raw, at..));
        text
    }

    /// Turns edits of the decoded text into edits of `raw`. New text is escaped in the style of what it replaces.
    pub fn encode_edits(self, raw: &str, edits: &mut [Edit]) {
        let mut offset = self.raw_offsets(raw);
        for edit in edits {
            edit.range = offset(edit.range.start)..offset(edit.range.end);
            let replaced = slice(raw, edit.range.clone());
            // A backslash that stands alone before the new text would take that of its first escape for its pair.
            let backslashes = || slice(raw, ..edit.range.start).bytes().rev().take_while(|byte| *byte == b'\\').count();
            let model = if replaced.contains('\\') && backslashes() % 2 == 0 { replaced } else { "" };
            edit.text = self.encode_like(model, &edit.text);
        }
    }

    /// PHP escapes a slash, and .NET a plus, though nothing asks for it.
    fn encode_like(self, model: &str, text: &str) -> String {
        let style = Self::Unicode.escapes(model).find(|(.., c)| !c.is_ascii()).map(|_| {
            let mut digits = Self::Unicode.escapes(model).flat_map(|(at, n, _)| slice(model, at..at + n).bytes());
            if digits.any(|digit| digit.is_ascii_uppercase()) { Hex::Upper } else { Hex::Lower }
        });
        let mut marks = Vec::new();
        for (at, length, c) in self.escapes(model).filter(|(.., c)| c.is_ascii_punctuation() && *c != '\\') {
            if !marks.iter().any(|(mark, _)| *mark == c) {
                marks.push((c, slice(model, at..at + length)));
            }
        }
        let (mut raw, mut at) = (String::with_capacity(text.len()), 0);
        let escaped = text.char_indices().filter_map(|(at, c)| Some((at, marks.iter().find(|it| it.0 == c)?.1)));
        for (place, escape) in escaped.filter(|(at, _)| self == Self::Json || !slice(text, ..*at).ends_with('\\')) {
            self.encode(slice(text, at..place), style, &mut raw);
            raw.push_str(escape);
            at = place + 1;
        }
        self.encode(slice(text, at..), style, &mut raw);
        raw
    }

    /// Maps rising offsets in the decoded text to offsets in `raw`.
    pub fn raw_offsets(self, raw: &str) -> impl FnMut(usize) -> usize {
        let (mut escapes, mut saved) = (self.escapes(raw).peekable(), 0);
        move |offset| {
            while let Some((_, length, c)) = escapes.next_if(|(start, ..)| start - saved < offset) {
                saved += length - c.len_utf8();
            }
            offset + saved
        }
    }

    /// Each escape's offset, length and character.
    fn escapes(self, raw: &str) -> impl Iterator<Item = (usize, usize, char)> {
        let mut at = 0;
        std::iter::from_fn(move || {
            loop {
                let rest = raw.as_bytes().get(at..)?;
                let start = at + if rest.first() == Some(&b'\\') { 0 } else { memchr::memchr(b'\\', rest)? };
                let escape = self.escape(raw.as_bytes().get(start..)?);
                at = start + escape.map_or(2, |(length, _)| length);
                if let Some((length, c)) = escape {
                    return Some((start, length, c));
                }
            }
        })
    }

    fn escape(self, bytes: &[u8]) -> Option<(usize, char)> {
        let c = match (self, bytes.get(1)?) {
            (Self::Json, b'u') => return unicode(bytes),
            // Outside JSON a lone surrogate's escape is six letters, and must come back as those.
            (Self::Unicode, b'u') => return unicode(bytes).filter(|(length, c)| *length > 6 || (*c as u32) < LONE),
            (Self::Unicode, _) => return None,
            (_, b'n') => '\n',
            (_, b't') => '\t',
            (_, b'r') => '\r',
            (_, b'b') => '\u{8}',
            (_, b'f') => '\u{c}',
            (_, plain @ (b'"' | b'\\' | b'/')) => char::from(*plain),
            _ => return None,
        };
        Some((2, c))
    }

    fn encode(self, text: &str, beyond_ascii: Option<Hex>, raw: &mut String) {
        for c in text.chars() {
            match (self, c, beyond_ascii) {
                (Self::Json, '"' | '\\', _) => raw.extend(['\\', c]),
                (Self::Json, '\n', _) => raw.push_str("\\n"),
                (Self::Json, '\t', _) => raw.push_str("\\t"),
                (Self::Json, '\r', _) => raw.push_str("\\r"),
                (Self::Json, ..' ', _) => Hex::Lower.write(c as u16, raw),
                (_, '\u{10f800}'.., _) => Hex::Lower.write((c as u32 - LONE + SURROGATES) as u16, raw),
                (_, '\u{80}'.., Some(hex)) => c.encode_utf16(&mut [0; 2]).iter().for_each(|unit| hex.write(*unit, raw)),
                _ => raw.push(c),
            }
        }
    }
}

/// Whether the text may have an escape of [`Escapes::Unicode`].
pub fn has_unicode_escapes(text: &str) -> bool {
    memchr::memchr_iter(b'\\', text.as_bytes()).any(|at| text.as_bytes().get(at + 1) == Some(&b'u'))
}

/// The text as a JSON string.
pub fn quote(text: &str) -> String {
    let mut raw = String::with_capacity(text.len() + 2);
    raw.push('"');
    Escapes::Json.encode(text, None, &mut raw);
    raw.push('"');
    raw
}

/// The length of the longest start of a JSON string's inside that ends in no unfinished escape.
pub fn whole_escapes(raw: &str) -> usize {
    let mut at = 0;
    while let Some(found) = raw.as_bytes().get(at..).and_then(|rest| memchr::memchr(b'\\', rest)) {
        let rest = raw.as_bytes().get(at + found..).unwrap_or_default();
        let needed = match (rest.get(1), unit(rest)) {
            (_, Some(0xd800..0xdc00)) if matches!(rest.get(6..), Some([] | [b'\\'] | [b'\\', b'u', ..])) => 12,
            (Some(b'u'), _) => 6,
            _ => 2,
        };
        if rest.len() < needed {
            return at + found;
        }
        at += found + Escapes::Json.escape(rest).map_or(2, |(length, _)| length);
    }
    raw.len()
}

pub fn is_number(bytes: &[u8]) -> bool {
    fn after_digits(bytes: &[u8]) -> Option<&[u8]> {
        let count = bytes.iter().take_while(|byte| byte.is_ascii_digit()).count();
        bytes.get(count..).filter(|_| count > 0)
    }
    let whole = bytes.strip_prefix(b"-").unwrap_or(bytes);
    let rest = whole.strip_prefix(b"0").or_else(|| after_digits(whole));
    let rest = rest.and_then(|rest| rest.strip_prefix(b".").map_or(Some(rest), after_digits));
    match rest {
        Some([b'e' | b'E', b'+' | b'-', power @ ..] | [b'e' | b'E', power @ ..]) => after_digits(power) == Some(&[]),
        rest => rest == Some(&[]),
    }
}

#[derive(Clone, Copy)]
enum Hex {
    Lower,
    Upper,
}

impl Hex {
    fn write(self, unit: u16, raw: &mut String) {
        // Writing to a string cannot fail.
        let _ = match self {
            Self::Lower => write!(raw, "\\u{unit:04x}"),
            Self::Upper => write!(raw, "\\u{unit:04X}"),
        };
    }
}

fn unicode(bytes: &[u8]) -> Option<(usize, char)> {
    let (length, code) = match (unit(bytes)?, bytes.get(6..)) {
        (high @ 0xd800..0xdc00, Some(rest)) if let Some(low @ 0xdc00..0xe000) = unit(rest) => {
            (12, 0x1_0000 + ((high - 0xd800) << 10) + low - 0xdc00)
        }
        (lone @ 0xd800..0xe000, _) => (6, lone - SURROGATES + LONE),
        (code, _) => (6, code),
    };
    Some((length, char::from_u32(code)?))
}

fn unit(bytes: &[u8]) -> Option<u32> {
    let digits = bytes.strip_prefix(b"\\u")?.get(..4)?;
    digits.iter().try_fold(0, |unit, digit| Some(unit << 4 | char::from(*digit).to_digit(16)?))
}
