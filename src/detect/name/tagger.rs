//! Names in Cyrillic and Latin letters: a likely word starts a name, which then grows a word at a time.

use std::ops::Range;

use super::features;
pub use super::features::OWN_ROWS;
use super::key_set::key_set;
use super::network::{CYRILLIC, LATIN, Rows, SPELLING, Spelling};
use super::token::{Gap, Shape, Tokens, is_alphabetic};
use crate::language::lexicon::{self, Entry};
use crate::text::{Case, Passage, Script, Word, key};

/// Counting initials and particles.
pub(super) const MOST_WORDS: usize = 6;

key_set!(INTRODUCTIONS = "зовут" "звать" "имя" "фамилия" "фамилию" "фио" "господин" "госпожа" "уважаемый" "уважаемая"
    "zovut" "mr" "mrs" "ms" "miss" "dr" "prof" "dear" "surname" "regards");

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
        if self.log_odds(index, &(0..0)) <= self.least_odds {
            return None;
        }
        // Half a name is a leak, so a neighbour needs less proof than the first word did.
        let least_odds = self.least_odds.min(0.0) - 0.3;
        let mut name = index..index + 1;
        while let Some(next) = after(&mut self.tokens, &name).filter(|next| self.log_odds(*next, &name) > least_odds) {
            name.end = next + 1;
        }
        while let Some(next) = before(&mut self.tokens, &name) {
            if next < self.last.end {
                name.start = if name.end - self.last.start <= MOST_WORDS { self.last.start } else { name.start };
                break;
            }
            if self.log_odds(next, &name) <= least_odds {
                break;
            }
            name.start = next;
        }
        self.last = name.clone();
        Some(name)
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
        if is_alphabetic(word) && may_start(passage, index, word) && ask(&mut tokens, index, &(0..0)) {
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
    let latin = word.script == Script::Latin;
    let bytes = word.end() - word.start();
    if bytes < if latin { 2 } else { 3 } || bytes > 48 {
        return false;
    }
    let entry = lexicon::entry(passage, word);
    let likely = if latin { is_likely_latin(entry, word.case, bytes) } else { is_likely_cyrillic(entry, word.case) };
    (likely || is_introduced(passage, index)) && !is_in_code(passage, word)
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
        Case::Title => entry.is_name() || entry.person() == 0 || entry.person() > 2,
        Case::Upper => well_known && (!entry.is_ordinary() || entry.person() > 4),
        Case::Mixed => entry.is_name(),
    }
}

#[inline]
fn is_likely_cyrillic(entry: Entry, case: Case) -> bool {
    match case {
        _ if !entry.is_ordinary() => true,
        Case::Lower => {
            entry.is_name() && (entry.person() > 2 || entry.ordinary() == 1)
                || entry.first_name() > 1 && entry.ordinary() < 3
        }
        _ => entry.is_name() && (entry.ordinary() < 3 || entry.first_name() > 1) || entry.person() > 2,
    }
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
        [.., b'.', b'.'] => false,
        [.., b'.' | b'/' | b'<'] => true,
        [.., b'-' | b'=' | b'[' | b'{' | b'*'] => small,
        _ => false,
    };
    let joined_after = match after {
        [b':', b':', ..] | [b'_' | b'@' | b'`' | b'=' | b'[' | b'{' | b'0'..=b'9', ..] => true,
        [b'<', b'/', ..] | [b'<', b'b', b'r', ..] => false,
        [b'.', b'a'..=b'z' | b'_', ..] | [b'(' | b'<', ..] | [b' ', b'=' | b'{', ..] => true,
        [b'/', ..] | [b'-', b'a'..=b'z' | b'0'..=b'9', ..] => small,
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
    let Some(word) = passage.words.get(new).filter(|word| is_alphabetic(word)) else { return false };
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
    let is_glued =
        tokens.get(new).gap == Gap::Nothing && new < right || tokens.get(new + 1).gap == Gap::Nothing && new == right;
    let touches_han = |at: usize| passage.words.get(at).is_some_and(|word| word.script == Script::Han);
    joins
        && (!is_glued || touches_han(new + 1) || touches_han(new.wrapping_sub(1)))
        && (tokens.get(new).is_initial() || !is_in_code(passage, word))
}
