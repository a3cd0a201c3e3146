//! The one pass that splits text into words.

use std::hash::BuildHasher;
use std::ops::Range;

use crate::keys::Seeded;

/// A run of letters, a run of digits, or one Han character. `д53` and `last_name` are two words each.
#[derive(Clone, Copy)]
pub struct Word {
    /// [`key`] of the word.
    pub key: u64,
    /// The same hash from a secret start.
    salt: u32,
    start: u32,
    end: u32,
    pub script: Script,
    pub case: Case,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    /// With accented letters.
    Latin,
    Cyrillic,
    /// Latin and Cyrillic letters in one word.
    Mixed,
    Han,
    /// ASCII or full-width digits.
    Digits,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    /// Also a word that has no letter case.
    Lower,
    /// Also a single capital.
    Title,
    Upper,
    Mixed,
}

impl Word {
    /// Equal for the spellings of one word, as [`Self::key`] is. But anyone can make up another word with the same key,
    /// so whatever callers share is filed under this. It differs between VMs.
    #[inline]
    pub fn identity(&self) -> u64 {
        self.key ^ u64::from(self.salt)
    }

    /// Whether it is in Latin or Cyrillic letters.
    #[inline]
    pub fn is_alphabetic(&self) -> bool {
        matches!(self.script, Script::Latin | Script::Cyrillic | Script::Mixed)
    }

    #[inline]
    pub fn start(&self) -> usize {
        self.start as usize
    }

    #[inline]
    pub fn end(&self) -> usize {
        self.end as usize
    }

    #[inline]
    pub fn range(&self) -> Range<usize> {
        self.start()..self.end()
    }
}

/// A hash of a word that ignores letter case, `ё` for `е` and the width of digits.
///
/// In a constant it takes ASCII, Russian and Han text, so tables of cue words cost nothing at run time.
pub const fn key(word: &str) -> u64 {
    key_with(KEY_START, word)
}

/// The [`key`] of a word, from that of its stem.
pub const fn key_with(stem: u64, ending: &str) -> u64 {
    let (mut hash, mut rest) = (stem, ending.as_bytes());
    loop {
        let (code, tail) = match rest {
            [a @ ..0x80, tail @ ..] => (*a as u32, tail),
            [a @ ..0xe0, b, tail @ ..] => ((*a as u32 & 31) << 6 | low(*b), tail),
            [a @ ..0xf0, b, c, tail @ ..] => ((*a as u32 & 15) << 12 | low(*b) << 6 | low(*c), tail),
            [a, b, c, d, tail @ ..] => ((*a as u32 & 7) << 18 | low(*b) << 12 | low(*c) << 6 | low(*d), tail),
            _ => return hash,
        };
        (hash, rest) = (mix(hash, fold_code(code)), tail);
    }
}

/// The [`key`] of a word, from that of all but its last character.
#[inline]
pub fn key_with_char(stem: u64, last: char) -> u64 {
    mix(stem, fold_code(last as u32))
}

/// The word in lower case, with `е` for `ё`.
pub fn fold(word: &str) -> String {
    if word.is_ascii() {
        return word.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(word.len());
    folded.extend(word.chars().map(lower).map(|c| if c == 'ё' { 'е' } else { c }));
    folded
}

/// The letter in lower case. This and [`is_letter`] spare Russian text the search of Unicode's tables.
#[inline]
pub fn lower(c: char) -> char {
    match c {
        ..'\u{80}' | 'А'..='я' => char::from_u32(fold_code(c as u32)),
        _ => c.to_lowercase().next(),
    }
    .unwrap_or(c)
}

#[inline]
pub fn is_letter(c: char) -> bool {
    matches!(c, 'А'..='я') || c.is_alphabetic()
}

/// Whether it is a combining accent or stress mark.
#[inline]
pub fn is_mark(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}')
}

/// Whether the letter parts words after a backslash: `\n` spelt out, or a pattern's `\b`.
#[inline]
fn is_an_escape(letter: u8) -> bool {
    matches!(letter, b'n' | b'r' | b't' | b'b' | b's')
}

/// Whether the text ends with a backslash and a letter that parts words after one.
#[inline]
pub fn ends_with_backslash_escape(text: &str) -> bool {
    matches!(text.as_bytes(), [.., b'\\', letter] if is_an_escape(*letter))
}

/// The value of an ASCII or full-width digit.
#[inline]
pub fn digit(c: char) -> Option<u8> {
    match c {
        '0'..='9' => Some(c as u8 - b'0'),
        '０'..='９' => Some((c as u32 - '０' as u32) as u8),
        _ => None,
    }
}

/// A terminal's colour code parts words and is none itself. So does [an escape](ends_with_backslash_escape), unless a word may start with its letter.
pub fn words(text: &str) -> Vec<Word> {
    let (bytes, mut words, mut at) = (text.as_bytes(), Vec::with_capacity(text.len() / 5 + 1), 0);
    let starts = [KEY_START, Seeded::default().hash_one(KEY_START)];
    let mix = |[key, secret]: [u64; 2], code: u32| [mix(key, code), mix(secret, code)];
    loop {
        while bytes.get(at).is_some_and(|byte| by_byte(*byte) == 0) {
            at += 1;
        }
        if at >= bytes.len() {
            return words;
        }
        let (start, (length, code, first)) = (at, read(text, at));
        at += length;
        if first & (LETTER | DIGIT | HAN) == 0 {
            at += match code {
                ESCAPE => control_sequence(text, at),
                BACKSLASH => usize::from(
                    matches!(bytes.get(at..), Some([letter, next, ..]) if is_an_escape(*letter) && !next.is_ascii_lowercase()),
                ),
                _ => 0,
            };
            continue;
        }
        let goes_on = u32::from(if first & LETTER != 0 { LETTER | MARK } else { first & DIGIT });
        let (mut hashes, mut rest) = (mix(starts, code), 0);
        // ASCII and Russian letters each have a loop of their own, which is most of what this function does.
        loop {
            while let Some(entry) = bytes.get(at).map(|byte| by_byte(*byte)).filter(|entry| entry & goes_on != 0) {
                (hashes, rest, at) = (mix(hashes, entry >> 8), rest | entry, at + 1);
            }
            if bytes.get(at).is_none_or(u8::is_ascii) {
                break;
            }
            while let Some(entry) = russian(bytes, at).filter(|entry| entry & goes_on != 0) {
                (hashes, rest, at) = (mix(hashes, entry >> 8), rest | entry, at + 2);
            }
            let (length, code, class) = read(text, at);
            if u32::from(class) & goes_on == 0 {
                break;
            }
            (hashes, rest, at) = (mix(hashes, code), rest | u32::from(class), at + length);
        }
        let shape = SHAPES.get(shape_index(first, rest as u8));
        let (script, case) = shape.copied().unwrap_or((Script::Other, Case::Lower));
        let [key, secret] = hashes;
        words.push(Word { key, salt: (secret >> 32) as u32, start: start as u32, end: at as u32, script, case });
        // Most words end in a space, which is passed here with no branch.
        at += usize::from(bytes.get(at) == Some(&b' '));
    }
}

#[inline(always)]
fn by_byte(byte: u8) -> u32 {
    BYTES.get(usize::from(byte)).copied().unwrap_or_default()
}

#[inline(always)]
fn russian(bytes: &[u8], at: usize) -> Option<u32> {
    let (lead, next) = (bytes.get(at).filter(|lead| **lead & 0xfe == 0xd0)?, bytes.get(at + 1)?);
    RUSSIAN.get(usize::from(lead & 1) * 64 + usize::from(next & 63)).copied()
}

/// The length, folded code and class of the character at this offset. The end of the text has no class.
#[inline(always)]
fn read(text: &str, at: usize) -> (usize, u32, u8) {
    let (length, entry) = match (text.as_bytes().get(at), russian(text.as_bytes(), at)) {
        (Some(byte @ ..0x80), _) => (1, by_byte(*byte)),
        (_, Some(entry)) => (2, entry),
        _ => return read_rare(text, at),
    };
    (length, entry >> 8, entry as u8)
}

fn read_rare(text: &str, at: usize) -> (usize, u32, u8) {
    if let Some(&[lead @ 0xe4..=0xe9, second, third, ..]) = text.as_bytes().get(at..) {
        return (3, (u32::from(lead) & 15) << 12 | low(second) << 6 | low(third), HAN);
    }
    let Some(c) = super::slice(text, at..).chars().next() else { return (1, 0, 0) };
    (c.len_utf8(), fold_code(c as u32), classify_rare(c))
}

/// The length of what follows the escape character in `ESC [ 1;32 m`.
fn control_sequence(text: &str, at: usize) -> usize {
    let Some([b'[', rest @ ..]) = text.as_bytes().get(at..) else { return 0 };
    let parameters = rest.iter().take_while(|byte| matches!(byte, b'0'..=b'?')).count();
    if rest.get(parameters).is_some_and(u8::is_ascii_alphabetic) { parameters + 2 } else { 0 }
}

const ESCAPE: u32 = 0x1b;
const BACKSLASH: u32 = 0x5c;

/// The [`entry`] of each ASCII character. A byte that starts or continues another has no class, but is not zero.
static BYTES: [u32; 256] = entries(0);
static RUSSIAN: [u32; 128] = entries(0x400);

#[expect(clippy::indexing_slicing, reason = "runs at compile time")]
const fn entries<const N: usize>(first: u32) -> [u32; N] {
    let (mut table, mut index) = ([0; N], 0);
    while index < N {
        table[index] = entry(first + index as u32);
        index += 1;
    }
    table
}

/// The folded code above the class; zero for an ASCII character that only parts words.
const fn entry(code: u32) -> u32 {
    let class = match code {
        0x30..=0x39 => DIGIT,
        0x41..=0x5a => LATIN | UPPER,
        0x61..=0x7a => LATIN | LOWER,
        0x400..0x430 => CYRILLIC | UPPER,
        0x430.. => CYRILLIC | if code >= 0x460 && code.is_multiple_of(2) { UPPER } else { LOWER },
        ESCAPE | BACKSLASH | 0x80.. => 0,
        _ => return 0,
    };
    fold_code(code) << 8 | class as u32
}

/// A word's script and case by [`shape_index`], looked up because a branch on them is mispredicted too often.
#[expect(clippy::indexing_slicing, reason = "runs at compile time")]
static SHAPES: [(Script, Case); 256] = {
    let (mut table, mut index) = ([(Script::Other, Case::Lower); 256], 0);
    while index < table.len() {
        let bits = index as u8;
        table[index] = (script(bits), case(if bits & MARK != 0 { UPPER } else { 0 }, bits));
        index += 1;
    }
    table
};

/// The scripts of all letters, the cases of all but the first, and in the place of `MARK` whether that is a capital.
#[inline]
fn shape_index(first: u8, rest: u8) -> usize {
    usize::from(first & (LETTER | DIGIT | HAN) | rest & !MARK | (first & UPPER) >> 1)
}

const LATIN: u8 = 1;
const CYRILLIC: u8 = 2;
const OTHER: u8 = 4;
const LETTER: u8 = LATIN | CYRILLIC | OTHER;
const DIGIT: u8 = 8;
const HAN: u8 = 16;
const MARK: u8 = 32;
const UPPER: u8 = 64;
const LOWER: u8 = 128;

fn classify_rare(c: char) -> u8 {
    let script = match c {
        '〇' | '\u{3400}'..='\u{9fff}' | '\u{20000}'..='\u{323af}' => return HAN,
        '０'..='９' => return DIGIT,
        '\u{300}'..='\u{36f}' => return MARK,
        // Punctuation, which is spared the search of Unicode's tables.
        '«' | '»' | '\u{2000}'..='\u{206f}' | '\u{3000}'..='\u{3004}' | '！'..='／' | '：'..='＠' => return 0,
        _ if !c.is_alphabetic() => return 0,
        '\u{c0}'..='\u{24f}' | '\u{1e00}'..='\u{1eff}' => LATIN,
        '\u{400}'..='\u{52f}' => CYRILLIC,
        _ => OTHER,
    };
    script | if c.is_uppercase() { UPPER } else { LOWER }
}

const fn script(classes: u8) -> Script {
    match classes & (LETTER | DIGIT | HAN) {
        LATIN => Script::Latin,
        CYRILLIC => Script::Cyrillic,
        DIGIT => Script::Digits,
        HAN => Script::Han,
        both if both == LATIN | CYRILLIC => Script::Mixed,
        _ => Script::Other,
    }
}

const fn case(first: u8, rest: u8) -> Case {
    match (first & UPPER != 0, rest & UPPER != 0, rest & LOWER != 0) {
        (false, false, _) => Case::Lower,
        (true, false, _) => Case::Title,
        (true, true, false) => Case::Upper,
        _ => Case::Mixed,
    }
}

const KEY_START: u64 = 0x6a09_e667_f3bc_c909;

#[inline]
const fn mix(hash: u64, code: u32) -> u64 {
    (hash.rotate_left(23) ^ code as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

const fn low(continuation: u8) -> u32 {
    continuation as u32 & 63
}

#[inline]
const fn fold_code(code: u32) -> u32 {
    match code {
        0x41..=0x5a | 0xc0..=0xde | 0x410..=0x42f => code + 32,
        0x401 | 0x451 => 'е' as u32,
        0xff10..=0xff19 => code - 0xff10 + '0' as u32,
        _ => code,
    }
}
