//! Exact copies of known strings in a text. Strings come one at a time, which an automaton could not take cheaply.

use std::collections::BTreeMap;
use std::ops::{Bound, Range};

use crate::detect::colour;
use crate::text::{self, slice};

/// Shorter strings are not kept.
pub const MIN_BYTES: usize = 3;
/// Three bytes are only a Russian letter and a half, so a string that has this many is told by them.
const TELLING_BYTES: usize = 8;
const STARTS: usize = 1 << 13;
/// After a near miss longer than this the search skips on, which keeps it linear.
const LONG_MISS: usize = 64;

pub struct Literals<T> {
    index: Index,
    meanings: Vec<T>,
}

/// Not generic, so that the module has its code once.
struct Index {
    strings: BTreeMap<Box<[u8]>, Literal>,
    /// The first eight bytes of each string that has them, and the first three of the others.
    long_starts: Filter,
    short_starts: Filter,
    /// A flag for the hash of each string's first three bytes, which is all that most offsets are asked about.
    starts: Vec<bool>,
    longest: usize,
    any_inside_words: bool,
}

struct Literal {
    /// Its place among the meanings.
    meaning: usize,
    whole_words: bool,
}

impl<T> Default for Literals<T> {
    fn default() -> Self {
        let (strings, long_starts, short_starts) = (BTreeMap::new(), Filter([0; _]), Filter([0; _]));
        let index =
            Index { strings, long_starts, short_starts, starts: Vec::new(), longest: 0, any_inside_words: false };
        Self { index, meanings: Vec::new() }
    }
}

impl<T> Literals<T> {
    /// A string keeps its first meaning.
    pub fn insert(&mut self, string: &str, whole_words: bool, meaning: T) {
        self.index.insert(string, Literal { meaning: self.meanings.len(), whole_words });
        if self.meanings.len() < self.index.strings.len() {
            self.meanings.push(meaning);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.meanings.is_empty()
    }

    pub fn get(&self, string: &str) -> Option<&T> {
        self.meanings.get(self.index.strings.get(string.as_bytes())?.meaning)
    }

    /// The leftmost, longest copies from an offset on, among the strings that `counts` accepts.
    pub fn find(&self, text: &str, from: usize, counts: impl Fn(&T) -> bool) -> Vec<(Range<usize>, &T)> {
        if self.is_empty() {
            return Vec::new();
        }
        let found = self.index.find(text, from, &|meaning| self.meanings.get(meaning).is_some_and(&counts));
        found.into_iter().filter_map(|(range, meaning)| Some((range, self.meanings.get(meaning)?))).collect()
    }

    /// The first offset, from `from` on, at which the rest of the text may grow into a string, or be one that goes on.
    pub fn undecided_from(&self, text: &str, from: usize) -> Option<usize> {
        if self.is_empty() { None } else { self.index.undecided_from(text, from) }
    }
}

impl Index {
    fn insert(&mut self, string: &str, literal: Literal) {
        let Some(start) = string.as_bytes().first_chunk().map(short) else { return };
        self.starts.resize(STARTS, false);
        self.starts.get_mut(start_index(start as u32)).into_iter().for_each(|flag| *flag = true);
        match string.as_bytes().first_chunk() {
            Some(bytes) => self.long_starts.insert(u64::from_le_bytes(*bytes)),
            None => self.short_starts.insert(start),
        }
        self.longest = self.longest.max(string.len());
        self.any_inside_words |= !literal.whole_words;
        self.strings.entry(string.as_bytes().into()).or_insert(literal);
    }

    fn find(&self, text: &str, from: usize, counts: &dyn Fn(usize) -> bool) -> Vec<(Range<usize>, usize)> {
        let (mut found, mut at) = (Vec::new(), from);
        while let Some(skipped) = text.as_bytes().get(at..).and_then(|rest| self.first_start(rest)) {
            at += skipped;
            at += match self.longest(text, at, counts) {
                Ok((length, meaning)) => {
                    found.push((at..at + length, meaning));
                    length
                }
                Err(agreed) => agreed.saturating_sub(LONG_MISS).max(1),
            };
        }
        found
    }

    fn undecided_from(&self, text: &str, from: usize) -> Option<usize> {
        (from..text.len()).find(|at| {
            let rest = text.as_bytes().get(*at..).unwrap_or_default();
            let ends_in_word = || text.chars().next_back().is_some_and(|last| joins(last, last));
            (rest.len() < TELLING_BYTES || rest.first_chunk().is_some_and(|start| self.may_start(start)))
                && is_edge(text, *at)
                && (self.strings.range::<[u8], _>((Bound::Included(rest), Bound::Unbounded)).take(2))
                    .any(|(string, _)| string.starts_with(rest) && (string.len() > rest.len() || ends_in_word()))
        })
    }

    /// The first offset at which a string may start.
    fn first_start(&self, bytes: &[u8]) -> Option<usize> {
        let starts: &[bool; STARTS] = self.starts.first_chunk()?;
        let is_flagged = |bits: u64| starts.get(start_index(bits as u32)).is_some_and(|flag| *flag);
        let mut tail = 0;
        while let Some(next) = bytes.get(tail..)?.first_chunk::<{ TELLING_BYTES + 3 }>() {
            let bits = u64::from_le_bytes(*next.first_chunk()?);
            if (is_flagged(bits) | is_flagged(bits >> 8) | is_flagged(bits >> 16) | is_flagged(bits >> 24))
                && let Some(within) = next.array_windows().position(|start| self.may_start(start))
            {
                return Some(tail + within);
            }
            tail += 4;
        }
        (tail < bytes.len()).then_some(tail)
    }

    #[inline]
    fn may_start(&self, start: &[u8; TELLING_BYTES]) -> bool {
        let start = u64::from_le_bytes(*start);
        self.long_starts.may_hold(start) | self.short_starts.may_hold(start & 0xff_ffff)
    }

    /// The length of the longest string at this offset, or else how many bytes agreed with the nearest.
    fn longest(&self, text: &str, at: usize, counts: &dyn Fn(usize) -> bool) -> Result<(usize, usize), usize> {
        let rest = text.as_bytes().get(at..).unwrap_or_default();
        let starts_word = is_edge(text, at);
        if !starts_word && !self.any_inside_words {
            return Err(0);
        }
        let agreed = |a: &[u8], b: &[u8]| a.iter().zip(b).take_while(|(a, b)| a == b).count();
        let (mut probe, mut most) = (rest, 0);
        while let Some((string, literal)) =
            self.strings.range::<[u8], _>((Bound::Unbounded, Bound::Included(probe))).next_back()
        {
            let length = agreed(string, probe);
            let stands_apart = || !literal.whole_words || (starts_word && is_edge(text, at + length));
            if length == string.len() && stands_apart() && counts(literal.meaning) {
                return Ok((length, literal.meaning));
            }
            most = most.max(length);
            probe = probe.get(..length.min(string.len() - 1)).unwrap_or_default();
            if probe.len() < MIN_BYTES {
                break;
            }
        }
        if self.longest <= LONG_MISS {
            return Err(most);
        }
        let above = self.strings.range::<[u8], _>((Bound::Excluded(rest), Bound::Unbounded)).next();
        Err(above.map_or(most, |(string, _)| agreed(string, rest).max(most)))
    }
}

/// Two bits for the hash of each member.
struct Filter([u64; 128]);

impl Filter {
    fn insert(&mut self, member: u64) {
        let (word, bit) = Self::place(member);
        self.0.get_mut(word).into_iter().for_each(|bits| *bits |= bit);
    }

    #[inline]
    fn may_hold(&self, member: u64) -> bool {
        let (word, bit) = Self::place(member);
        self.0.get(word).is_some_and(|bits| bits & bit == bit)
    }

    #[inline]
    fn place(member: u64) -> (usize, u64) {
        let hash = member.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((hash >> 57) as usize, 1 << (hash >> 50 & 63) | 1 << (hash >> 44 & 63))
    }
}

/// By the three low bytes.
#[inline]
fn start_index(bits: u32) -> usize {
    (bits.wrapping_mul(0x9e37_79b1 << 8) >> (u32::BITS - STARTS.ilog2())) as usize
}

#[inline]
fn short([a, b, c]: &[u8; MIN_BYTES]) -> u64 {
    u32::from_le_bytes([*a, *b, *c, 0]).into()
}

/// Whether no word runs across this offset. The letter of `\n` in source code, or of a colour code, starts none.
pub(super) fn is_edge(text: &str, at: usize) -> bool {
    let before = slice(text, ..at);
    match (before.chars().next_back(), slice(text, at..).chars().next()) {
        (Some(last), Some(next)) => {
            !joins(last, next) || text::ends_with_backslash_escape(before) || colour::ends_with_code(before)
        }
        _ => text.is_char_boundary(at),
    }
}

pub(super) fn joins(a: char, b: char) -> bool {
    let is_letter = |c: char| c < '\u{2e80}' && text::is_letter(c);
    if is_letter(a) { is_letter(b) } else { a.is_numeric() && b.is_numeric() }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn literals() -> Literals<()> {
        let mut literals = Literals::default();
        for string in ["Ася", "Ася Ким", "{{A_b}}", "907"] {
            literals.insert(string, true, ());
        }
        literals.insert("s3cret", false, ());
        literals
    }

    #[test]
    fn the_longest_whole_word_copy_is_found() {
        let text = r"Ася Кимова, Ася Ким; ВАся 19070 т907 x{{A_b}}x -ps3cret \nАся";
        let found: Vec<_> =
            literals().find(text, 0, |_| true).into_iter().map(|(range, _)| slice(text, range)).collect();
        assert_eq!(found, ["Ася", "Ася Ким", "907", "{{A_b}}", "s3cret", "Ася"]);
    }

    #[test]
    fn a_word_starts_after_a_colour_code() {
        assert_eq!(literals().find("\x1b[1;32mАся\x1b[m 32mАся", 0, |_| true), [(7..13, &())]);
    }

    #[test]
    fn only_a_possible_start_is_undecided() {
        for (text, held) in [
            ("и Ас", "Ас"),
            ("и Ася К", "Ася К"),
            ("907", "907"),
            ("a {", "{"),
            ("{{A_b}}", ""),
            ("ВАс", ""),
            ("Ася,", ""),
        ] {
            assert_eq!(slice(text, literals().undecided_from(text, 0).unwrap_or(text.len())..), held, "{text}");
        }
    }
}
