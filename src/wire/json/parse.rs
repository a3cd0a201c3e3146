//! The JSON grammar, without recursion.

use super::string::is_number;
use super::{Entry, Kind};

/// Keeps the list of entries within 64 MiB.
const MAX_ENTRIES: usize = 4 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("is not valid JSON: it ends too early")]
    Truncated,
    #[error("is not valid JSON: see byte {0}")]
    Malformed(usize),
    #[error("is nested deeper than {0} levels (max_depth)")]
    TooDeep(usize),
    #[error("holds more than {MAX_ENTRIES} JSON values and names")]
    TooMany,
}

pub(super) fn entries(bytes: &[u8], max_depth: usize) -> Result<Vec<Entry>, Error> {
    let at = if bytes.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 };
    let mut parser = Parser { bytes, at, entries: Vec::with_capacity(32), open: None, depth: 0, max_depth };
    loop {
        let inside = parser.value()?;
        if !inside && !parser.next_place()? {
            return Ok(parser.entries);
        }
        if parser.open_entry().is_some_and(|open| open.kind == Kind::Object) {
            parser.name()?;
        }
    }
}

struct Parser<'a> {
    bytes: &'a [u8],
    at: usize,
    entries: Vec<Entry>,
    /// The innermost open container. Until it closes, its `after` is the next one out, plus one.
    open: Option<u32>,
    depth: usize,
    max_depth: usize,
}

impl Parser<'_> {
    /// Reads a value, or opens a container that is not empty and says so.
    #[inline]
    fn value(&mut self) -> Result<bool, Error> {
        let (kind, closer) = match self.peek() {
            Some(b'"') => return self.string().map(|()| false),
            Some(b'{') => (Kind::Object, b'}'),
            Some(b'[') => (Kind::Array, b']'),
            _ => return self.scalar().map(|()| false),
        };
        self.depth += 1;
        if self.depth > self.max_depth {
            return Err(Error::TooDeep(self.max_depth));
        }
        let outer = self.open.replace(self.entries.len() as u32).map_or(0, |outer| outer + 1);
        self.push(Entry { start: self.at as u32, end: 0, after: outer, kind, escaped: false })?;
        self.at += 1;
        Ok(self.peek() != Some(closer))
    }

    /// Closes containers up to the next comma; false at the end of the document.
    #[inline]
    fn next_place(&mut self) -> Result<bool, Error> {
        loop {
            let (next, count, end) = (self.peek(), self.entries.len() as u32, self.at as u32 + 1);
            match (self.open_entry(), next) {
                (None, None) => return Ok(false),
                (Some(_), Some(b',')) => {
                    self.at += 1;
                    return Ok(true);
                }
                (Some(open @ Entry { kind: Kind::Object, .. }), Some(b'}'))
                | (Some(open @ Entry { kind: Kind::Array, .. }), Some(b']')) => {
                    open.end = end;
                    self.open = std::mem::replace(&mut open.after, count).checked_sub(1);
                    self.depth -= 1;
                    self.at += 1;
                }
                _ => return Err(self.fault()),
            }
        }
    }

    #[inline]
    fn name(&mut self) -> Result<(), Error> {
        if self.peek() != Some(b'"') {
            return Err(self.fault());
        }
        self.string()?;
        if self.peek() != Some(b':') {
            return Err(self.fault());
        }
        self.at += 1;
        Ok(())
    }

    /// Raw control characters are taken as text: models write them, and they hide nothing.
    #[inline]
    fn string(&mut self) -> Result<(), Error> {
        let (start, mut escaped) = (self.at, false);
        self.at += 1;
        loop {
            self.at += quote_or_backslash(self.rest()).ok_or(Error::Truncated)?;
            self.at += match self.rest() {
                [b'"', ..] => break,
                [_, b'"' | b'\\' | b'/' | b'b' | b'f' | b'n' | b'r' | b't', ..] => 2,
                [_, b'u', a, b, c, d, ..] if [a, b, c, d].iter().all(|digit| digit.is_ascii_hexdigit()) => 6,
                _ => return Err(self.fault()),
            };
            escaped = true;
        }
        self.at += 1;
        self.push_scalar(start, Kind::String, escaped)
    }

    fn scalar(&mut self) -> Result<(), Error> {
        let length =
            self.rest().iter().take_while(|b| b.is_ascii_alphanumeric() || matches!(b, b'+' | b'-' | b'.')).count();
        let kind = match self.rest().get(..length).unwrap_or_default() {
            b"null" | b"true" | b"false" => Kind::Word,
            // Python writes these for a missing number, and reads them.
            b"NaN" | b"Infinity" | b"-Infinity" => Kind::Word,
            number if is_number(number) => Kind::Number,
            _ => return Err(self.fault()),
        };
        self.at += length;
        self.push_scalar(self.at - length, kind, false)
    }

    #[inline]
    fn push_scalar(&mut self, start: usize, kind: Kind, escaped: bool) -> Result<(), Error> {
        self.push(Entry {
            start: start as u32,
            end: self.at as u32,
            after: self.entries.len() as u32 + 1,
            kind,
            escaped,
        })
    }

    #[inline]
    fn push(&mut self, entry: Entry) -> Result<(), Error> {
        if self.entries.len() == MAX_ENTRIES {
            return Err(Error::TooMany);
        }
        self.entries.push(entry);
        Ok(())
    }

    #[inline]
    fn open_entry(&mut self) -> Option<&mut Entry> {
        self.entries.get_mut(self.open? as usize)
    }

    /// The next byte that is not white space.
    #[inline]
    fn peek(&mut self) -> Option<u8> {
        loop {
            match self.bytes.get(self.at)? {
                b' ' | b'\t' | b'\n' | b'\r' => self.at += 1,
                byte => return Some(*byte),
            }
        }
    }

    #[inline]
    fn rest(&self) -> &[u8] {
        self.bytes.get(self.at..).unwrap_or_default()
    }

    fn fault(&self) -> Error {
        if self.at < self.bytes.len() { Error::Malformed(self.at) } else { Error::Truncated }
    }
}

/// Most strings are names or lines of a program, shorter than the set-up of a vector search is worth.
#[inline]
fn quote_or_backslash(bytes: &[u8]) -> Option<usize> {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    let mut passed = 0;
    for eight in bytes.as_chunks().0.iter().take(8) {
        // The lowest byte that equals the sign becomes zero, and is then the lowest to borrow.
        let zeros = |sign: u8| {
            let bits = u64::from_le_bytes(*eight) ^ (ONES * u64::from(sign));
            bits.wrapping_sub(ONES) & !bits & ONES << 7
        };
        match zeros(b'"') | zeros(b'\\') {
            0 => passed += 8,
            found => return Some(passed + found.trailing_zeros() as usize / 8),
        }
    }
    Some(passed + memchr::memchr2(b'"', b'\\', bytes.get(passed..)?)?)
}

/// Tells when a document that arrives in pieces has closed its outermost bracket.
#[derive(Default)]
pub struct Balance {
    depth: usize,
    in_string: bool,
    after_backslash: bool,
}

impl Balance {
    pub fn closes(&mut self, piece: &[u8]) -> bool {
        piece.iter().any(|byte| {
            match (std::mem::take(&mut self.after_backslash), self.in_string, byte) {
                (true, ..) => {}
                (_, true, b'\\') => self.after_backslash = true,
                (_, _, b'"') => self.in_string = !self.in_string,
                (_, false, b'{' | b'[') => self.depth += 1,
                (_, false, b'}' | b']') => {
                    self.depth = self.depth.saturating_sub(1);
                    return self.depth == 0;
                }
                _ => {}
            }
            false
        })
    }
}
