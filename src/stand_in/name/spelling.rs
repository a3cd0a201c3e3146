//! The words of a name as they were written, and how to write another word the same way.

use std::ops::Range;

use crate::language::transliteration::{Sound, cyrillize, is_cyrillic, romanize, unmix};
use crate::text::{self, Case, Passage, Word, fold, slice};

/// A second capital follows them.
const PREFIXES: [&str; 5] = ["mc", "o'", "o’", "d'", "d’"];

/// One word of a name.
pub struct Written {
    /// In lower case, slips included.
    pub lower: String,
    /// In one script and folded.
    pub plain: String,
    pub cyrillic: bool,
    pub sound: Sound,
}

impl Written {
    pub fn new(word: &str) -> Self {
        if word.is_ascii() {
            let lower = word.to_ascii_lowercase();
            return Self { cyrillic: false, sound: Sound::of(word), plain: lower.clone(), lower };
        }
        let mut lower = String::with_capacity(word.len());
        lower.extend(word.chars().map(text::lower));
        let plain = if is_plain(word) { lower.clone() } else { fold(&unmix(&lower)) };
        Self { cyrillic: plain.chars().any(is_cyrillic), sound: Sound::of(&plain), lower, plain }
    }

    /// The word's [`Self::sound`], sooner.
    pub fn sound_of(word: &str) -> Sound {
        if is_plain(word) { Sound::of(word) } else { Self::new(word).sound }
    }

    /// Whether it is `form`, but for `ё`.
    pub fn spells(&self, form: &str) -> bool {
        let without_dots = |c| if c == 'ё' { 'е' } else { c };
        self.lower.chars().map(without_dots).eq(form.chars().map(without_dots))
    }
}

/// Whether the word is in ASCII, or in Russian letters other than `ё`.
fn is_plain(word: &str) -> bool {
    word.is_ascii() || word.chars().all(|c| matches!(c, 'А'..='я'))
}

pub fn is_space(gap: &str) -> bool {
    gap == " "
}

/// The word's only letter, in lower case.
pub fn letter(passage: &Passage<'_>, word: &Word) -> Option<char> {
    let mut chars = passage.spelling(word).chars();
    chars.next().filter(|_| chars.next().is_none() && word.is_alphabetic()).map(text::lower)
}

/// Whether an apostrophe joins the word to the one before it, as in O'Brien and Natal'ya.
pub fn is_joined(passage: &Passage<'_>, index: usize) -> bool {
    let both = [index.wrapping_sub(1), index].iter().all(|at| passage.words.get(*at).is_some_and(Word::is_alphabetic));
    both && passage.follows_apostrophe(index) && !passage.is_possessive(index)
}

/// The bytes that a run of words covers.
pub fn span(passage: &Passage<'_>, words: &Range<usize>) -> Range<usize> {
    let last = words.end.checked_sub(1).and_then(|last| passage.words.get(last));
    passage.words.get(words.start).map_or(0, Word::start)..last.map_or(0, Word::end)
}

pub fn text_of<'a>(passage: &Passage<'a>, words: &Range<usize>) -> &'a str {
    slice(passage.text, span(passage, words))
}

/// The letter case of a word that may hold apostrophes. McDonald counts as a capitalised word.
pub fn case_of(word: &str) -> Case {
    let mut letters = word.chars().filter(|c| text::is_letter(*c));
    match letters.next() {
        Some(first) if !first.is_uppercase() => Case::Lower,
        _ if letters.clone().next().is_some() && letters.all(char::is_uppercase) => Case::Upper,
        _ => Case::Title,
    }
}

pub fn in_case(lower: &str, case: Case) -> String {
    match case {
        Case::Lower => lower.to_owned(),
        Case::Upper => lower.to_uppercase(),
        Case::Title | Case::Mixed => {
            if let Some(prefix) =
                PREFIXES.iter().find(|prefix| lower.len() > prefix.len() + 2 && lower.starts_with(**prefix))
            {
                return capitalised(prefix) + &capitalised(slice(lower, prefix.len()..));
            }
            capitalised(lower)
        }
    }
}

fn capitalised(lower: &str) -> String {
    let mut rest = lower.chars();
    let mut word = String::with_capacity(lower.len());
    word.extend(rest.next().into_iter().flat_map(char::to_uppercase));
    word + rest.as_str()
}

/// An initial in the script of another.
pub fn in_script_of(initial: char, other: char) -> char {
    let spell = match (is_cyrillic(initial), is_cyrillic(other)) {
        (true, false) => romanize,
        (false, true) => cyrillize,
        _ => return initial,
    };
    spell(initial.encode_utf8(&mut [0; 4])).chars().next().unwrap_or(initial)
}
