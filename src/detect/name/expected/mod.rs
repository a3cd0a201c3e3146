//! Names that are rare or everyday words, and so escape the tagger, told by standing where a name is expected: among a
//! person's other details, or beside a word that only people take. The amounts are points, set by trial.

mod affairs;
mod kin;
mod lone;
mod naming;
mod part;
mod pet;
mod place;
mod plain;
mod rank;
mod signature;

use std::ops::Range;

use self::part::{PLAIN, family, given, is_mostly_a_word};
pub use self::part::{WEEKDAYS, ends_as_a_plural, is_a_word_too, is_full_name};
pub use self::pet::is_a_pet_name;
use self::place::Places;
pub use self::place::{CAPTIONS, is_a_verb, is_cue};
use super::candidate::{self, is_in_code};
use super::doubt::{TECHNICAL, is_a_place, is_plain_first_name, names_a_month};
use super::network::SPELLING;
use super::token::{Gap, Shape, Token, Tokens};
use crate::detect::Span;
use crate::detect::source::Source;
use crate::language::lexicon::Entry;
use crate::text::{Case, Passage, Script, Word};

const ENOUGH: i32 = 2 * PLAIN;

/// Adds to `names`, which are in order and apart. `notable` are the words that may start a name, and the cues.
pub fn find(
    passage: &Passage<'_>,
    source: &Source<'_>,
    notable: &[usize],
    values: &[Span],
    least_odds: f32,
    names: &mut Vec<Range<usize>>,
) {
    let places = Places::new(passage, values);
    let last = passage.words.len().saturating_sub(1);
    let mut starts: Vec<_> = places.near_details().chain([0, last.saturating_sub(1), last]).collect();
    for (index, word) in notable.iter().filter_map(|index| Some((*index, passage.words.get(*index)?))) {
        if naming::NOUNS.contains(word.key) {
            starts.extend(index + 1..=index + 1 + naming::MOST_LINKS);
        }
        if is_cue(word.key) {
            starts.extend([index.saturating_sub(1), index + 1, index + 2]);
        } else if word.is_alphabetic() && candidate::entry(passage, word).person() > 5 {
            starts.extend([index.saturating_sub(1), index]);
        } else if word.case == Case::Title && word.is_alphabetic() {
            let may_start = |at: &usize| places.is_in_a_sentence(*at) || places.is_presented(*at);
            starts.extend(index.checked_sub(1).filter(|at| word.script == Script::Latin && may_start(at)));
            starts.push(index);
        } else if is_a_pet_name(word.key) || plain::is_only_a_name(passage, word) {
            starts.push(index);
        }
    }
    starts.sort_unstable();
    starts.dedup();

    let mut reader = Reader { tokens: Tokens::new(passage, SPELLING), source, places, names, least_odds };
    let mut found: Vec<Range<usize>> = Vec::new();
    for start in starts {
        if found.last().is_none_or(|last| last.end <= start) && reader.may_be_part(start) {
            let readers = [Reader::full_name, Reader::party, Reader::plain_name, Reader::lone_name];
            found.extend(readers.iter().find_map(|read| read(&mut reader, start)));
        }
    }
    names.append(&mut found);
}

struct Reader<'a> {
    tokens: Tokens<'a>,
    source: &'a Source<'a>,
    places: Places<'a>,
    names: &'a [Range<usize>],
    least_odds: f32,
}

impl Reader<'_> {
    /// A quick test that turns most words away.
    fn may_be_part(&self, index: usize) -> bool {
        let passage = self.tokens.passage;
        passage.words.get(index).filter(|word| word.is_alphabetic()).is_some_and(|word| {
            let entry = candidate::entry(passage, word);
            entry.first_name() > 1 || entry.surname() > 1 || entry.ordinary() < 2
        })
    }

    /// A first name makes more of a rare surname.
    fn may_end(&self, index: usize) -> bool {
        let passage = self.tokens.passage;
        self.may_be_part(index)
            || passage.words.get(index).is_some_and(|it| {
                it.case != Case::Lower && it.is_alphabetic() && candidate::entry(passage, it).is_surname()
            })
    }

    fn full_name(&mut self, start: usize) -> Option<Range<usize>> {
        let passage = self.tokens.passage;
        let is_joined = |gap: usize| matches!(passage.gap_before(gap), "-" | "'" | "’") && gap < passage.words.len();
        // `Smith-Jones`, `O'Neill`
        let is_double = || self.may_be_part(start + 2) && passage.words.get(start + 1).is_some_and(Word::is_alphabetic);
        let last = start + 1 + usize::from(is_joined(start + 2) && is_double());
        let name = start..last + 1;
        if Gap::before(passage, start + 1) != Gap::Space || !self.may_end(last) || !self.is_free(&name) {
            return None;
        }
        let (first, second) = (self.tokens.get(start), self.tokens.get(last));
        if self.is_common_pair(&name) || self.is_a_bare_pair(&name) {
            return self.accept(name, ENOUGH);
        }
        let is_closed = self.places.is_closed(&name);
        // `will Jones sign it`
        let is_proper = first.shape == Shape::Title && first.gap == Gap::Space;
        let may_be_verb = !is_closed && !is_proper && !self.places.follows_cue(start);
        let as_given = |token: Token| if is_mostly_a_word(token) && may_be_verb { 0 } else { given(token) };
        let pair = |given: i32, family: i32| {
            if given.min(family) > 0 && given.max(family) > 1 { given + family } else { i32::MIN / 2 }
        };
        let reversed = pair(as_given(second), self.family(start)) - i32::from(!first.cyrillic || given(second) < 2);
        let points = pair(as_given(first), self.family(last)).max(reversed);
        // In mid-sentence, capitals count in any text that holds somebody's details.
        let has_rare_surname = !second.entry.is_ordinary() && !second.entry.is_place() && second.entry.first_name() < 2;
        let is_marked = is_proper && has_rare_surname && first.entry.ordinary() < 2 && !self.places.details.is_empty();
        let company = match self.places.company(&name).max(PLAIN * i32::from(is_marked)) {
            // Capitals that did not convince the tagger are a town's or a brand's.
            0 if first.shape != Shape::Lower || first.entry.is_place() => return None,
            0 => 0,
            company => company + i32::from(is_closed),
        };
        let is_alike = (first.shape, first.cyrillic) == (second.shape, second.cyrillic) && first.key != second.key;
        self.accept(name, points + company).filter(|_| is_alike)
    }

    /// A common first name and a common surname, with nothing else to explain their capitals. English has them in headings,
    /// so where both are everyday words, as in `Will Page`, somebody must be introduced or sign by them.
    fn is_common_pair(&mut self, name: &Range<usize>) -> bool {
        let [first, last, next] = [name.start, name.end - 1, name.end].map(|index| self.tokens.get(index));
        let is_pair = |given: Token, family: Token| given.entry.first_name() > 1 && family.entry.surname() > 2;
        let is_common = (is_pair(first, last) || first.cyrillic && last.entry.first_name() > 2 && is_pair(last, first))
            && first.cyrillic == last.cyrillic;
        let is_shown = || match first.cyrillic {
            // «Роман Толстого» is a book.
            true if first.entry.is_nominative() && last.entry.is_nominative() => last.gap == Gap::Space,
            true => is_pair(last, first) && !first.entry.is_first_name() && [first.gap, last.gap] == [Gap::Space; 2],
            false => {
                (next.shape != Shape::Title || next.gap != Gap::Space)
                    && (self.places.presents(name)
                        || is_plain_first_name(first.entry) && !self.places.may_be_a_place(name.start)
                        || self.places.is_in_a_sentence(name.start) && !self.places.may_end_a_thing(name.end - 1))
            }
        };
        is_common && [first.shape, last.shape] == [Shape::Title; 2] && is_shown()
    }

    /// A first name and a surname that end their clause, in a letter case that says nothing: «максим мороз», `IRVING DASH`.
    /// After a word that is nothing but a first name, any listed surname will do: `Damon Pointer`.
    fn is_a_bare_pair(&mut self, name: &Range<usize>) -> bool {
        let passage = self.tokens.passage;
        let Some([one, other]) = passage.words.get(name.clone()) else { return false };
        let [before, first, last, next] = [-1, 0, 1, 2].map(|offset| self.tokens.beside(name.start, offset));
        let is_edge = |gap: Gap, beyond: Token| gap != Gap::Space || beyond.shape.is_number();
        let is_russian = |given: Entry, family: Entry| {
            given.first_name() > 2 && family.surname() > 2 && given.is_nominative() && family.is_nominative()
        };
        let is_given = first.entry.first_name() > 1 && !first.entry.is_ordinary() && first.entry.person() > 5;
        (one.script, one.case) == (other.script, other.case)
            && match one.case {
                _ if first.cyrillic => {
                    (is_russian(first.entry, last.entry) || is_russian(last.entry, first.entry))
                        && is_edge(first.gap, before)
                        && is_edge(next.gap, next)
                }
                Case::Title | Case::Upper => {
                    is_given
                        && last.entry.is_surname()
                        && last.letters > 2 + u32::from(one.case == Case::Upper)
                        && !TECHNICAL.contains(first.key)
                        && (is_edge(next.gap, next) || next.shape == Shape::Lower)
                        && !is_a_verb(last.key)
                        && !self.places.may_end_a_thing(name.end - 1)
                        && !names_a_month(passage, name.end - 1)
                }
                _ => false,
            }
    }

    /// [`family`], but the genitive plural of a rare noun is a surname too: «Короедов».
    fn family(&mut self, index: usize) -> i32 {
        let (passage, token) = (self.tokens.passage, self.tokens.get(index));
        let is_possessive = token.entry.ordinary() == 1
            && passage.words.get(index).is_some_and(|it| ends_as_a_plural(passage.spelling(it)));
        family(token).max(2 * i32::from(is_possessive && !token.entry.is_a_thing()))
    }

    fn accept(&self, name: Range<usize>, points: i32) -> Option<Range<usize>> {
        let passage = self.tokens.passage;
        let is_in_source = || passage.words.get(name.start).is_some_and(|it| self.source.surrounds(it.range()));
        ((points - ENOUGH) as f32 >= self.least_odds && !is_in_source() && !is_a_place(passage, &name)).then_some(name)
    }

    /// Whether the words are prose, no part of another value, and no end of a longer name.
    fn is_free(&self, name: &Range<usize>) -> bool {
        let passage = self.tokens.passage;
        let overlapping = |all: &[Range<usize>]| {
            all.get(all.partition_point(|other| other.end <= name.start)).filter(|it| it.start < name.end).cloned()
        };
        let is_in_code = |index: usize| passage.words.get(index).is_none_or(|word| is_in_code(passage, word));
        overlapping(&self.places.details).is_none()
            && overlapping(self.names).is_none_or(|it| name.start <= it.start && it.end <= name.end && it != *name)
            && !self.places.announces_a_thing(name.start)
            && !is_in_code(name.start)
            && (name.len() > 2 || !is_in_code(name.end - 1))
    }
}
