//! Names in Cyrillic and Latin letters: a likely word starts a name, which then grows a word at a time.

use std::ops::Range;

use super::doubt::{self, doubt};
use super::features;
pub use super::features::OWN_ROWS;
use super::key_set::key_set;
use super::network::{CYRILLIC, LATIN, Rows, SPELLING, Spelling};
use super::token::{Gap, Shape, Token, Tokens};
use crate::language::lexicon::{self, Entry};
use crate::text::{Case, Passage, Script, Word, key};

/// Counting initials and particles.
pub(super) const MOST_WORDS: usize = 6;

key_set!(INTRODUCTIONS = "зовут" "звать" "имя" "фамилия" "фамилию" "фио" "господин" "госпожа" "уважаемый" "уважаемая"
    "zovut" "mr" "mrs" "ms" "miss" "dr" "prof" "dear" "surname" "regards");

key_set!(PLACE_MARKERS = "город" "городе" "поселок" "поселке" "станица" "улица" "улице" "ул" "hurricane");

pub(super) struct Tagger<'a> {
    tokens: Tokens<'a>,
    least_odds: f32,
    last: Range<usize>,
}

impl<'a> Tagger<'a> {
    pub fn new(passage: &'a Passage<'a>, least_odds: f32) -> Self {
        Self { tokens: Tokens::new(passage, SPELLING), least_odds, last: 0..0 }
    }

    /// Adds the name, as a range of words, that this word starts. It overlaps the one before if the two are one.
    #[inline]
    pub fn read(&mut self, index: usize, word: &Word, names: &mut Vec<Range<usize>>) {
        if index >= self.last.end && may_start(self.tokens.passage, index, word) {
            names.extend(self.name_around(index));
        }
    }

    fn name_around(&mut self, index: usize) -> Option<Range<usize>> {
        let odds = self.log_odds(index, &(0..0)) - self.least_odds;
        if odds <= doubt::LEAST {
            return None;
        }
        let mut name = index..index + 1;
        while let Some(next) = after(&mut self.tokens, &name).filter(|next| self.extends(*next, &name)) {
            name.end = next + 1;
        }
        while let Some(next) = before(&mut self.tokens, &name) {
            if next < self.last.end {
                name.start = if name.end - self.last.start <= MOST_WORDS { self.last.start } else { name.start };
                break;
            }
            if !self.extends(next, &name) {
                break;
            }
            name.start = next;
        }
        if odds <= doubt(&mut self.tokens, index, &name) {
            return None;
        }
        self.last = name.clone();
        Some(name)
    }

    /// Half a name is a leak, so a neighbour needs little proof, unless it is an everyday word.
    fn extends(&mut self, index: usize, name: &Range<usize>) -> bool {
        let (new, known) = (self.tokens.get(index), self.tokens.get(name.start));
        let is_first = |entry: Entry| entry.first_name() > 1 && (entry.ordinary() < 3 || entry.person() > 3);
        let is_last = |entry: Entry| entry.is_surname() && (!entry.is_ordinary() || entry.person() > 4);
        let is_unlisted = |token: Token| token.sound > 1 && token.entry.person() == 0 && !token.entry.is_place();
        let is_other_half = is_first(known.entry) && (is_last(new.entry) || index == name.end && is_unlisted(new))
            || is_first(new.entry) && (is_last(known.entry) || is_unlisted(known));
        let is_everyday =
            new.entry.ordinary() > 1 && (new.shape == Shape::Lower || !new.entry.is_name()) && new.entry.person() < 5;
        let proof = match (name.len() == 1 && new.shape == known.shape && is_other_half, is_everyday) {
            (true, _) => -3.5,
            (false, false) => -0.8,
            (false, true) => 0.5,
        };
        self.log_odds(index, name) > self.least_odds.min(0.0) + proof
    }

    fn log_odds(&mut self, index: usize, name: &Range<usize>) -> f32 {
        let (cyrillic, rows) = question(&mut self.tokens, index, name);
        if cyrillic { &CYRILLIC } else { &LATIN }.log_odds(rows.as_slice())
    }
}

/// One question that the tagger would ask of a labelled text, with its answer.
pub struct Example {
    pub cyrillic: bool,
    pub rows: Rows,
    pub is_name: bool,
}

/// Follows the tagger through a text whose names, as byte ranges, are known.
pub fn examples(passage: &Passage<'_>, names: &[Range<usize>], spelling: Spelling<'_>) -> Vec<Example> {
    let (mut tokens, mut examples) = (Tokens::new(passage, spelling), Vec::new());
    let mut ask = |tokens: &mut Tokens<'_>, index: usize, name: &Range<usize>| {
        let (cyrillic, rows) = question(tokens, index, name);
        let start = passage.words.get(index).map_or(0, Word::start);
        let is_name = names.iter().any(|name| name.contains(&start));
        examples.push(Example { cyrillic, rows, is_name });
        is_name
    };
    for (index, word) in passage.words.iter().enumerate() {
        if word.is_alphabetic() && may_start(passage, index, word) && ask(&mut tokens, index, &(0..0)) {
            let mut name = index..index + 1;
            while let Some(next) = after(&mut tokens, &name).filter(|next| ask(&mut tokens, *next, &name)) {
                name.end = next + 1;
            }
            while let Some(next) = before(&mut tokens, &name).filter(|next| ask(&mut tokens, *next, &name)) {
                name.start = next;
            }
        }
    }
    examples
}

/// Which network to ask, and what.
fn question(tokens: &mut Tokens<'_>, index: usize, name: &Range<usize>) -> (bool, Rows) {
    let judged = if name.is_empty() { index } else { name.start };
    (tokens.get(judged).cyrillic, features::rows(tokens, index, name))
}

/// The cheap test that nearly every word fails.
#[inline]
fn may_start(passage: &Passage<'_>, index: usize, word: &Word) -> bool {
    let bytes = word.end() - word.start();
    if !(2..=48).contains(&bytes) {
        return false;
    }
    let likely = match word.script {
        Script::Latin => is_likely_latin(lexicon::entry(passage, word), word.case, bytes),
        Script::Cyrillic => match lexicon::frequent_russian(word) {
            Some(entry) => is_likely_cyrillic(entry, word.case),
            // Rare words are slow to look up, and one in lower case is seldom a name unless it has company.
            None if word.case == Case::Lower && !has_unusual_neighbour(passage, index) => false,
            None => is_likely_cyrillic(lexicon::entry(passage, word), word.case),
        },
        _ => is_likely_cyrillic(lexicon::entry(passage, word), word.case),
    };
    (likely || is_introduced(passage, index))
        && !is_called_a_place(passage, index)
        && !is_in_code(passage, word)
        && passage.spelling(word).chars().nth(1).is_some()
}

#[inline]
fn is_likely_latin(entry: Entry, case: Case, letters: usize) -> bool {
    let well_known = entry.first_name() > 1 || entry.surname() > 1 || entry.is_patronymic();
    match case {
        Case::Lower if entry.is_ordinary() => entry.first_name() > 1 && entry.capitalised() > 1 && entry.person() > 3,
        Case::Lower => letters > 2 && (well_known || entry.is_name() && letters > 4 || entry.person() > 5),
        Case::Title if entry.is_ordinary() => {
            entry.first_name() > 1 || entry.person() > 3 || well_known && entry.person() > 2
        }
        Case::Title => entry.is_name() || !matches!(entry.person(), 1 | 2),
        Case::Upper => well_known && (!entry.is_ordinary() || entry.person() > 4),
        Case::Mixed => entry.is_name(),
    }
}

#[inline]
fn is_likely_cyrillic(entry: Entry, case: Case) -> bool {
    match case {
        _ if entry.is_mistyped_name() || entry.is_patronymic() => true,
        // Known to be a place, a brand or an acronym.
        _ if matches!(entry.person(), 1 | 2) && !entry.is_first_name() => false,
        Case::Upper if !entry.is_name() => entry.person() > 4,
        _ if !entry.is_ordinary() => true,
        Case::Lower => {
            entry.is_name() && (entry.person() > 2 || entry.ordinary() == 1)
                || entry.first_name() > 1 && entry.ordinary() < 3
        }
        _ => entry.is_name() && (entry.ordinary() < 3 || entry.first_name() > 1) || entry.person() > 2,
    }
}

fn has_unusual_neighbour(passage: &Passage<'_>, index: usize) -> bool {
    let is_unusual = |other: usize, gap: usize| {
        let word = passage.words.get(other).filter(|word| matches!(word.script, Script::Cyrillic | Script::Mixed));
        word.is_some_and(|word| {
            lexicon::frequent_russian(word).is_none_or(|it| !it.is_ordinary() || it.is_first_name())
        }) && passage.gap_before(gap) == " "
    };
    is_unusual(index.wrapping_sub(1), index) || is_unusual(index + 1, index + 1) || index + 1 == passage.words.len()
}

#[inline]
fn is_introduced(passage: &Passage<'_>, index: usize) -> bool {
    const NAME_IS: [u64; 2] = [key("name"), key("is")];
    match passage.words.get(..index) {
        Some([.., first, second]) if [first.key, second.key] == NAME_IS => true,
        Some([.., last]) => INTRODUCTIONS.contains(last.key),
        _ => false,
    }
}

fn is_called_a_place(passage: &Passage<'_>, index: usize) -> bool {
    let marker = passage.words.get(index.wrapping_sub(1));
    marker.is_some_and(|word| PLACE_MARKERS.contains(word.key)) && matches!(passage.gap_before(index), " " | ": ")
}

/// Whether the word is a piece of an identifier, a path, an address or a call.
fn is_in_code(passage: &Passage<'_>, word: &Word) -> bool {
    let (before, rest) = passage.text.as_bytes().split_at_checked(word.start()).unwrap_or_default();
    let after = rest.get(word.end() - word.start()..).unwrap_or_default();
    if word.script != Script::Latin {
        return matches!(before, [.., b'_' | b'#' | b'@']) || matches!(after, [b'_', ..]);
    }
    let small = word.case == Case::Lower;
    let joined_before = match before {
        [.., b':', b':'] | [.., b'_' | b'#' | b'@' | b'$' | b'%' | b'&' | b'\\' | b'`' | b'0'..=b'9'] => true,
        // The dot of an initial is no member access.
        [b'A'..=b'Z', b'.'] | [.., b' ' | b'.', b'A'..=b'Z', b'.'] | [.., b'M' | b'D', b'r' | b's', b'.'] => small,
        [.., b'.', b'.'] => small,
        [.., b'/'] if matches!(after, [b' ', b'A'..=b'Z', ..]) => small,
        [.., b'(' | b'b', b'"'] => small,
        [.., b'.' | b'/' | b'<'] => true,
        [.., b'['] if word.case == Case::Upper => true,
        [.., b'-' | b'=' | b'[' | b'{' | b'*'] => small,
        _ => false,
    };
    let joined_after = match after {
        [b':', b':', ..] | [b'_' | b'`' | b'=' | b'[' | b'{' | b'0'..=b'9', ..] => true,
        [b'<', b'/', ..] | [b'<', b'b', b'r', ..] => false,
        [b'.', b'a'..=b'z' | b'_', ..] | [b'(' | b'<', ..] | [b' ', b'=' | b'{', ..] => true,
        [b'\'', b't', ..] | [0xe2, 0x80, 0x99, b't', ..] => true,
        [b'\'', b'T', ..] | [0xe2, 0x80, 0x99, b'T', ..] => word.case == Case::Upper,
        [b'@', b'a'..=b'z', ..] => true,
        [b'/' | b'@', ..] | [b'-', b'a'..=b'z' | b'0'..=b'9', ..] => small,
        _ => false,
    };
    joined_before || joined_after
}

fn after(tokens: &mut Tokens<'_>, name: &Range<usize>) -> Option<usize> {
    Some(name.end).filter(|next| name.len() < MOST_WORDS && may_join(tokens, *next, *next))
}

fn before(tokens: &mut Tokens<'_>, name: &Range<usize>) -> Option<usize> {
    name.start.checked_sub(1).filter(|next| name.len() < MOST_WORDS && may_join(tokens, *next, name.start))
}

/// Whether word `new` could belong to a name across the gap before word `right`.
fn may_join(tokens: &mut Tokens<'_>, new: usize, right: usize) -> bool {
    let passage = tokens.passage;
    let Some(word) = passage.words.get(new).filter(|word| word.is_alphabetic()) else { return false };
    let (first, second) = (tokens.beside(right, -1), tokens.get(right));
    let joins = match second.gap {
        Gap::Space | Gap::Hyphen => true,
        Gap::Apostrophe => first.is_initial() || second.shape == Shape::Title && passage.gap_before(right) != " '",
        Gap::Dot => {
            (first.is_initial() || first.key == key("дж"))
                && matches!(passage.gap_before(right), "." | ". " | ".\u{a0}")
        }
        _ => false,
    };
    let (token, gap_after) = (tokens.get(new), tokens.get(new + 1).gap);
    let touches = |at: usize| passage.words.get(at).is_some_and(|other| other.script != Script::Han);
    let is_glued =
        token.gap == Gap::Nothing && touches(new.wrapping_sub(1)) || gap_after == Gap::Nothing && touches(new + 1);
    let fits = match token.shape {
        // Without a dot it is a preposition, or the end of a possessive.
        Shape::SmallLetter => {
            token.gap == Gap::Dot || passage.gap_before(new + 1).starts_with(['.', '\'', '’']) && token.key != key("s")
        }
        Shape::CapitalLetter => true,
        _ => !is_in_code(passage, word),
    };
    joins && fits && !is_glued
}
