//! The one pass that splits text into words.

use std::ops::Range;

/// A run of letters, a run of digits, or one Han character. `д53` and `last_name` are two words each.
#[derive(Clone, Copy)]
pub struct Word {
    /// [`key`] of the word.
    pub key: u64,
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
    let (mut hash, mut rest) = (KEY_START, word.as_bytes());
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

/// The word in lower case, with `е` for `ё`.
pub fn fold(word: &str) -> String {
    let lower = |c: char| match c {
        ..'\u{80}' | 'А'..='я' | 'Ё' | 'ё' => char::from_u32(fold_code(c as u32)),
        _ => c.to_lowercase().next(),
    };
    let mut folded = String::with_capacity(word.len());
    folded.extend(word.chars().filter_map(lower));
    folded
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

pub fn words(text: &str) -> Vec<Word> {
    let mut words = Vec::with_capacity(text.len() / 6 + 1);
    let mut chars = text.char_indices().map(|(at, c)| (at, c, classify(c)));
    let mut next = chars.next();
    while let Some((start, c, first)) = next {
        next = chars.next();
        if first & (LETTER | DIGIT | HAN) == 0 {
            continue;
        }
        let goes_on = if first & LETTER != 0 { LETTER | MARK } else { first & DIGIT };
        let (mut key, mut rest) = (mix(KEY_START, fold_code(c as u32)), 0);
        while let Some((_, c, class)) = next.filter(|(_, _, class)| class & goes_on != 0) {
            (key, rest, next) = (mix(key, fold_code(c as u32)), rest | class, chars.next());
        }
        let end = next.map_or(text.len(), |(at, ..)| at);
        words.push(Word {
            key,
            start: start as u32,
            end: end as u32,
            script: script(first | rest),
            case: case(first, rest),
        });
    }
    words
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

#[inline]
fn classify(c: char) -> u8 {
    match c {
        'a'..='z' => LATIN | LOWER,
        'A'..='Z' => LATIN | UPPER,
        '0'..='9' => DIGIT,
        ..'\u{80}' => 0,
        'а'..='я' | 'ё' => CYRILLIC | LOWER,
        _ => classify_rare(c),
    }
}

fn classify_rare(c: char) -> u8 {
    let script = match c {
        'А'..='Я' => return CYRILLIC | UPPER,
        '\u{3400}'..='\u{9fff}' | '\u{20000}'..='\u{323af}' => return HAN,
        '０'..='９' => return DIGIT,
        '\u{300}'..='\u{36f}' => return MARK,
        _ if !c.is_alphabetic() => return 0,
        '\u{c0}'..='\u{24f}' | '\u{1e00}'..='\u{1eff}' => LATIN,
        '\u{400}'..='\u{52f}' => CYRILLIC,
        _ => OTHER,
    };
    script | if c.is_uppercase() { UPPER } else { LOWER }
}

#[inline]
fn script(classes: u8) -> Script {
    match classes & (LETTER | DIGIT | HAN) {
        LATIN => Script::Latin,
        CYRILLIC => Script::Cyrillic,
        DIGIT => Script::Digits,
        HAN => Script::Han,
        both if both == LATIN | CYRILLIC => Script::Mixed,
        _ => Script::Other,
    }
}

#[inline]
fn case(first: u8, rest: u8) -> Case {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::slice;

    #[test]
    fn letters_digits_and_han_characters_part() {
        let text = "д53 last_name 王伟 Пeтров ＡB１２";
        let found: Vec<_> = words(text).iter().map(|word| (slice(text, word.range()), word.script)).collect();
        use Script::*;
        let expected = [
            ("д", Cyrillic),
            ("53", Digits),
            ("last", Latin),
            ("name", Latin),
            ("王", Han),
            ("伟", Han),
            ("Пeтров", Mixed),
            ("ＡB", Other),
            ("１２", Digits),
        ];
        assert_eq!(found, expected);
    }

    #[test]
    fn a_key_ignores_letter_case_and_width() {
        let keys: Vec<_> = words("АЛЁНА José １２ 王").iter().map(|word| word.key).collect();
        assert_eq!(keys, [key("алена"), key("JOSÉ"), key("12"), key("王")]);
    }

    #[test]
    fn letter_case_is_told() {
        let cases: Vec<_> = words("ab Ab A AB aB McAb").iter().map(|word| word.case).collect();
        assert_eq!(cases, [Case::Lower, Case::Title, Case::Title, Case::Upper, Case::Mixed, Case::Mixed]);
    }
}
