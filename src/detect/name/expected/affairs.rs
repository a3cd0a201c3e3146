//! A rare name that takes part in people's affairs: `Okonjo is on leave`, `move Okonjo's appointment`, «Песков уволился».
//! The tagger sees two words on each side, and what tells a person from a product often lies further off.

use std::ops::Range;

use super::part::{WEEKDAYS, ends_as_a_plural, is_mostly_a_word, is_only_given};
use super::topic::{self, Topic};
use super::{ENOUGH, Reader, is_a_verb};
use crate::detect::name::candidate;
use crate::detect::name::doubt::{DETERMINERS, TECHNICAL, names_a_month};
use crate::detect::name::surname::may_be_declined;
use crate::detect::name::token::{Gap, Token};
use crate::language::declension::has_surname_ending;
use crate::language::familiar::{is_a_call, is_familiar};
use crate::text::{Case, Passage, Script, fold, key, key_set};

/// In words, on each side.
pub const REACH: usize = 7;
/// The same after a Russian word that has other senses.
const SHORT_REACH: usize = 3;
const MOST_WORDS: usize = 3;

// What follows one of these is more often a place, a firm or a tool.
key_set!(BEFORE_THINGS = "at" "in" "near" "on" "of" "into" "via" "using" "use" "uses" "used" "like" "about" "this" "that"
    "their" "his" "her" "its" "some" "any" "no" "new" "prescribed" "take" "takes" "taking" "bought" "ordered");
key_set!(DIRECTIONS = "to" "from" "through" "around" "between" "towards" "and" "or");
key_set!(LINKS = "with" "for" "by");
key_set!(LISTENERS = "вы" "ты" "вас" "тебя" "вам" "тебе" "здравствуйте" "привет" "добрый" "спасибо" "you" "your" "please" "thanks");

impl Reader<'_> {
    /// The name that starts with this word.
    pub(super) fn party(&mut self, start: usize) -> Option<Range<usize>> {
        let passage = self.tokens.passage;
        if passage.words.get(start)?.case == Case::Lower {
            return self.hasty_party(start);
        }
        let is_capitalised = |at: &usize| {
            let word = passage.words.get(*at).filter(|_| *at == start || passage.gap_before(*at) == " ");
            word.is_some_and(|it| it.case != Case::Lower && it.is_alphabetic() && it.key != const { key("i") })
        };
        let name = start..(start..start + MOST_WORDS).take_while(is_capitalised).last()? + 1;
        let is_latin = passage.words.get(start)?.script == Script::Latin;
        let opens = || {
            let is_direct_speech = Gap::before(passage, start) == Gap::Dash && start == 0;
            Gap::before(passage, start).opens_a_sentence() || is_direct_speech
        };
        let is_party = (is_latin || name.len() == 1 && opens())
            && self.is_free(&name)
            && self.places.stands_apart(&name)
            && if is_latin { self.is_english_party(&name) } else { self.is_russian_party(start) };
        is_party.then(|| self.accept(name, ENOUGH))?
    }

    /// With no capital, only a word that is nothing but a first name will do: `loop in nigel from legal`.
    fn hasty_party(&mut self, start: usize) -> Option<Range<usize>> {
        let passage = self.tokens.passage;
        let word = passage.words.get(start).filter(|word| word.script == Script::Latin && word.range().len() > 3)?;
        let own = candidate::entry(passage, word);
        if !is_only_given(own) {
            return None;
        }
        let [before, next] = [-1, 1].map(|offset| self.tokens.beside(start, offset));
        let is_surname = next.gap == Gap::Space && next.entry.is_surname() && next.entry.ordinary() < 2;
        let name = start..start + 1 + usize::from(is_surname);
        let is_other = self.is_led_as_a_thing(start)
            || own.is_place() && DIRECTIONS.contains(before.key)
            || TECHNICAL.contains(word.key)
            || names_a_month(passage, start);
        let is_party = !is_other
            && self.is_free(&name)
            && matches!(topic::around(passage, &name, REACH), Some(Topic::People | Topic::Travel));
        is_party.then(|| self.accept(name, ENOUGH))?
    }

    fn is_led_as_a_thing(&mut self, index: usize) -> bool {
        let [before, own] = [-1, 0].map(|offset| self.tokens.beside(index, offset));
        own.gap == Gap::Space
            && (BEFORE_THINGS.contains(before.key) || DETERMINERS.contains(before.key))
            && !self.places.ends_a_phrase(index.wrapping_sub(1))
    }

    fn is_english_party(&mut self, name: &Range<usize>) -> bool {
        let passage = self.tokens.passage;
        let [before, first] = [-1, 0].map(|offset| self.tokens.beside(name.start, offset));
        let is_a_family = first.entry.is_surname() && self.places.is_a_household(name);
        let is_a_thing = !is_a_family && self.is_led_as_a_thing(name.start);
        if is_a_thing || matches!(first.gap, Gap::Quote | Gap::Hyphen | Gap::Code | Gap::Other) {
            return false;
        }
        // `Thank You Okonjo`, `Fast Key`
        if name.len() > 1 && (first.entry.first_name() < first.entry.ordinary().min(2) || is_mostly_a_word(first)) {
            return false;
        }
        let next = self.tokens.get(name.end);
        let acts = is_a_verb(next.key);
        // The subject, or the object of such a verb, needs less of a name's spelling than a word in passing does.
        let is_central = first.gap != Gap::Space || topic::is_of_people(passage, name.start.wrapping_sub(1));
        // `Iris is on leave`, but not `Mark her absent`.
        let is_a_subject = first.gap != Gap::Space && acts;
        let is_usual = first.entry.first_name() > 1 && first.entry.person() > 3;
        let mut best = if is_a_subject && is_usual { Part::Whole } else { Part::No };
        for index in name.clone() {
            match part(passage, index, self.tokens.get(index), if is_central { 3 } else { 5 }) {
                Part::No => return false,
                part => best = best.max(part),
            }
        }
        let is_called = first.gap != Gap::Space && is_spoken_to(passage, name.end);
        // Some town bears most first names.
        let is_given = is_only_given(first.entry) && first.entry.person() > 6;
        let takes_part = LINKS.contains(before.key) || acts;
        best == Part::Whole
            && (is_called
                || is_a_family
                || match topic::around(passage, name, REACH) {
                    Some(Topic::Machines) => false,
                    Some(Topic::Travel) => !DIRECTIONS.contains(before.key),
                    Some(Topic::People) => true,
                    None => is_given && takes_part && next.gap != Gap::Apostrophe,
                })
    }

    /// In mid-sentence the tagger has the capital to go by, and at the start it has nothing.
    fn is_russian_party(&mut self, index: usize) -> bool {
        let passage = self.tokens.passage;
        let [Token { entry, sound, .. }, next] = [0, 1].map(|at| self.tokens.beside(index, at));
        let Some(word) = passage.words.get(index).filter(|word| word.case == Case::Title) else { return false };
        let spelling = passage.spelling(word);
        let is_typical = has_surname_ending(&fold(spelling));
        let is_given = (entry.first_name() > 2 || is_familiar(word.key)) && entry.is_nominative();
        let is_name = match entry.is_ordinary() {
            true => is_given || entry.surname() > 1 && ends_as_a_plural(spelling),
            false if entry.is_a_thing() => false,
            false => entry.is_name() || is_typical || sound > 5,
        };
        let is_called = is_spoken_to(passage, index + 1) || next.gap == Gap::Comma && next.entry.is_imperative();
        // Of the words that end as surnames do, medicines are mostly unlisted, and adjectives wait for a noun.
        let is_surname = is_typical
            && !may_be_declined(passage, index)
            && match entry.is_ordinary() {
                true => entry.surname() > 1 && entry.person() > 3 && !entry.is_place(),
                false => {
                    entry.surname() > 1 && !entry.is_place()
                        || entry.person() == 0 && (ends_as_a_plural(spelling) || sound > 6)
                }
            };
        let acts = (index + 1..=index + SHORT_REACH)
            .map(|at| self.tokens.get(at))
            .take_while(|it| it.gap == Gap::Space && !it.entry.is_inanimate() && !it.entry.is_animate())
            .any(|it| it.entry.is_conjugated());
        let reach = if entry.is_ordinary() { SHORT_REACH } else { REACH };
        let has_affairs =
            || next.gap == Gap::Space && topic::around(passage, &(index..index + 1), reach) == Some(Topic::People);
        is_surname && acts
            || is_called && is_a_call(spelling)
            || (is_name || is_surname) && (is_called || has_affairs())
    }
}

/// How much of a name a word in Latin letters may be.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    No,
    Half,
    Whole,
}

fn part(passage: &Passage<'_>, index: usize, token: Token, least_sound: u32) -> Part {
    let Token { key, entry, sound, gap, letters, cyrillic, .. } = token;
    let is_titled = passage.words.get(index).is_some_and(|word| word.case == Case::Title);
    let is_whole = match (entry.ordinary(), entry.person()) {
        _ if cyrillic || TECHNICAL.contains(key) || WEEKDAYS.contains(key) || names_a_month(passage, index) => {
            return Part::No;
        }
        _ if letters < 3 || entry.is_place() && entry.person() < 6 => false,
        // `McCoy`, `LEFEBVRE`
        _ if !is_titled => !entry.is_ordinary() && entry.is_surname() && entry.capitalised() < 7 && letters > 4,
        (0, 0) => entry.is_name() || sound >= least_sound,
        (0, person) => person > 4 || person > 3 && entry.is_name(),
        // Only a name has a capital in mid-sentence.
        _ => gap == Gap::Space && (entry.surname() > 2 || entry.is_name() && entry.person() > 4),
    };
    let is_half = match entry.is_ordinary() {
        true => is_titled && entry.is_name() && (gap == Gap::Space || !entry.is_verb()),
        false => entry.is_name() || !entry.is_a_thing() && (is_titled || letters > 4),
    };
    match (is_whole, is_half) {
        (true, _) => Part::Whole,
        (_, true) => Part::Half,
        _ => Part::No,
    }
}

/// Whether a comma and words for a listener start here: `…, can you`, «…, вы тут».
pub fn is_spoken_to(passage: &Passage<'_>, index: usize) -> bool {
    let mut next = passage.words.iter().skip(index).take(2);
    passage.gap_before(index) == ", " && next.any(|word| LISTENERS.contains(word.key))
}
