//! Names in Cyrillic and Latin letters: a likely word starts a name, which then grows a word at a time.

use std::ops::Range;

use super::candidate::{is_in_code, is_stated, may_start};
use super::doubt::{self, doubt, leads_in, names_a_month};
use super::expected::CAPTIONS;
use super::features;
pub use super::features::OWN_ROWS;
use super::inverted::GENERATIONS;
use super::network::{CYRILLIC, Feature, LATIN, Rows, SPELLING, Spelling};
use super::particle::LINKING;
use super::token::{Gap, Shape, Token, Tokens};
use crate::detect::source::Source;
use crate::language::lexicon::Entry;
use crate::language::title::Title;
use crate::text::{Case, Passage, Script, Word, key, key_set};

/// Counting initials and particles.
pub(super) const MOST_WORDS: usize = 6;

key_set!(ONE_LETTER = "а" "в" "и" "к" "о" "с" "у" "я" "a" "i");

pub(super) struct Tagger<'a> {
    tokens: Tokens<'a>,
    source: &'a Source<'a>,
    least_odds: f32,
    last: Range<usize>,
}

impl<'a> Tagger<'a> {
    pub fn new(passage: &'a Passage<'a>, source: &'a Source<'a>, least_odds: f32) -> Self {
        Self { tokens: Tokens::new(passage, *SPELLING), source, least_odds, last: 0..0 }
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
        let is_stated = is_stated(self.tokens.passage, index) && is_proper(self.tokens.get(index));
        let is_sure = is_stated || is_titled(self.tokens.beside(index, -1), self.tokens.get(index));
        if (odds <= doubt::LEAST || leads_in(self.tokens.get(index))) && !is_sure
            || starts_a_date(self.tokens.passage, index)
        {
            return None;
        }
        let mut name = index..index + 1;
        while let Some(next) = after(&mut self.tokens, &name)
            .filter(|next| !starts_a_date(self.tokens.passage, *next))
            .filter(|next| is_stated && is_proper(self.tokens.get(*next)) || self.extends(*next, &name))
        {
            name.end = next + 1;
        }
        while let Some(next) = before(&mut self.tokens, &name) {
            if next < self.last.end {
                name.start = if name.end - self.last.start <= MOST_WORDS { self.last.start } else { name.start };
                break;
            }
            if leads_in(self.tokens.get(next)) || !self.extends(next, &name) {
                break;
            }
            name.start = next;
        }
        let is_addressed = Title::of(self.tokens.beside(name.start, -1).key).is_some();
        let is_place = || !is_addressed && doubt::is_a_place(self.tokens.passage, &name);
        if !is_sure && (is_place() || !self.is_proven(index, &name, odds)) {
            return None;
        }
        self.last = name.clone();
        Some(name)
    }

    fn is_proven(&mut self, first_word: usize, name: &Range<usize>, odds: f32) -> bool {
        let (passage, margin) = (self.tokens.passage, odds - doubt(&mut self.tokens, first_word, name));
        let is_in_source = || passage.words.get(first_word).is_some_and(|word| self.source.surrounds(word.range()));
        margin > 0.0 && (margin > doubt::in_source(&mut self.tokens, name) || !is_in_source())
    }

    /// Half a name is a leak, so a neighbour needs little proof, unless it is an everyday word.
    fn extends(&mut self, index: usize, name: &Range<usize>) -> bool {
        let (new, known) = (self.tokens.get(index), self.tokens.get(name.start));
        // «Кате Ж. и Мише»: after an initial's dot and a space, a small letter with no dot of its own is a word.
        let (passage, is_dotted) = (self.tokens.passage, new.gap == Gap::Dot);
        let is_word = || is_dotted && passage.gap_before(index) != "." && passage.gap_before(index + 1) == " ";
        if CAPTIONS.contains(new.key) || new.shape == Shape::SmallLetter && ONE_LETTER.contains(new.key) && is_word() {
            return false;
        }
        // Some of the training text counts these as part of a name.
        if GENERATIONS.contains(new.key)
            || LINKING.contains(new.key) && [new.shape, known.shape] == [Shape::Lower, Shape::Title]
        {
            return false;
        }
        // `Thompson NFA`. After a first name, such a word is the surname: `Susan ZIDI`.
        let is_upper = |at: usize| passage.words.get(at).is_some_and(|word| word.case == Case::Upper);
        if is_upper(index)
            && !is_upper(name.start)
            && !new.cyrillic
            && (3..=4).contains(&new.letters)
            && !new.entry.is_name()
            && known.entry.first_name() < known.entry.surname().min(2)
        {
            return false;
        }
        // `Paul Day`: nothing else explains the capital.
        let is_surname = index == name.end
            && name.len() == 1
            && [new.shape, known.shape] == [Shape::Title; 2]
            && new.entry.surname() > 2;
        if is_surname && new.gap == Gap::Space && !known.cyrillic && doubt::is_plain_first_name(known.entry) {
            return true;
        }
        let is_first = |entry: Entry| match entry.first_name() {
            0 => false,
            1 => !entry.is_ordinary() && entry.person() > 3,
            _ => entry.ordinary() < 3 || entry.person() > 3 || [new, known].iter().any(|it| it.entry.person() > 6),
        };
        let is_sure = |entry: Entry| entry.person() > 5 && !entry.is_ordinary();
        let is_last =
            |entry: Entry| entry.is_surname() && (!entry.is_ordinary() || entry.person() > 4) || is_sure(entry);
        let is_unlisted = |Token { sound, entry, .. }: Token| {
            sound > if entry.is_ordinary() { 4 } else { 1 } && matches!(entry.person(), 0 | 4..) && !entry.is_place()
        };
        let is_other_half = is_first(known.entry) && (is_last(new.entry) || index == name.end && is_unlisted(new))
            || is_first(new.entry) && (is_last(known.entry) || is_unlisted(known))
            || index == name.end && is_sure(known.entry) && is_unlisted(new) && new.sound > 4;
        // Any rare word may be somebody's given name.
        let is_given = index < name.start
            && !known.cyrillic
            && [new.shape, known.shape] == [Shape::Title; 2]
            && new.entry.ordinary() == 1
            && is_last(known.entry)
            && known.entry.first_name() < known.entry.surname().max(1);
        // «Короедов Иван Ильич»: a first name and a patronymic wait for a surname.
        let is_awaited = name.len() == 2
            && self.tokens.get(name.end - 1).entry.is_patronymic()
            && known.entry.is_first_name()
            && new.shape == known.shape
            && new.sound > 1;
        let is_everyday =
            new.entry.ordinary() > 1 && (new.shape == Shape::Lower || !new.entry.is_name()) && new.entry.person() < 5;
        let is_plain_word = new.entry.is_ordinary() && new.entry.person() < 5 && new.letters > 3;
        let is_expected = name.len() == 1 && new.shape == known.shape && is_other_half || is_given || is_awaited;
        let proof = match (is_expected, is_everyday) {
            (true, _) => -3.5,
            _ if new.shape == Shape::Lower && known.shape == Shape::Title && is_plain_word => 2.0,
            (false, false) => -0.8,
            (false, true) => 0.5,
        };
        self.log_odds(index, name) > self.least_odds.min(0.0) + proof
    }

    fn log_odds(&mut self, index: usize, name: &Range<usize>) -> f32 {
        let (cyrillic, rows) = question(&mut self.tokens, index, name);
        if cyrillic { &CYRILLIC } else { &LATIN }.log_odds(&rows)
    }
}

/// Whether a capital marks the word as a name, where one is expected.
fn is_proper(token: Token) -> bool {
    token.shape == Shape::Title
        && token.gap == Gap::Space
        && (token.entry.ordinary() < 3 || token.entry.first_name() > 1)
}

/// Whether a title is followed by a common surname, however everyday a word it is, or by a rare word: `Dr. White`,
/// `mrs gardner`, `Mr Okonjo`.
fn is_titled(before: Token, word: Token) -> bool {
    // `Miss Venezuela`, `14 Larch Dr Wolcott`, `Ms Sharepoint`
    let is_rare = || match before.key {
        it if it == const { key("mr") } || it == const { key("mrs") } => word.entry.ordinary() < 2,
        _ => !word.entry.is_ordinary() && !word.entry.is_a_thing() && !word.entry.is_place(),
    };
    let is_surname = match [before.shape, word.shape] {
        [Shape::Title, Shape::Title] => word.entry.surname() > 2 || is_rare(),
        // `we miss parks`, `the dr may call`
        [Shape::Lower, Shape::Lower] if ![key("miss"), key("ms")].contains(&before.key) => {
            word.entry.is_surname() && !word.entry.is_ordinary() || word.entry.surname() > 2 && word.entry.person() > 4
        }
        _ => false,
    };
    Title::of(before.key).is_some() && matches!(word.gap, Gap::Space | Gap::Dot) && is_surname
}

/// `December 17 2003`, but not the surname in `Ann May 17`.
fn starts_a_date(passage: &Passage<'_>, index: usize) -> bool {
    let Some([_, day, year]) = passage.words.get(index..index + 3) else { return false };
    [day, year].map(|word| word.script) == [Script::Digits; 2]
        && day.range().len() <= 2
        && year.range().len() == 4
        && names_a_month(passage, index)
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
        let rows = rows.into_iter().filter(|feature| *feature != Feature::ABSENT).collect();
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
fn question(tokens: &mut Tokens<'_>, index: usize, name: &Range<usize>) -> (bool, [Feature; features::COUNT]) {
    let judged = if name.is_empty() { index } else { name.start };
    (tokens.get(judged).cyrillic, features::rows(tokens, index, name))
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
        // In lower case a double surname looks like an identifier.
        _ if [token.gap, gap_after].contains(&Gap::Hyphen) && token.entry.person() > 5 => true,
        _ => !is_in_code(passage, word),
    };
    joins && fits && !is_glued
}
