//! A name of two words.

use std::ops::Range;

use super::part::{PLAIN, ends_as_a_plural, family, given, is_mostly_a_word, is_only_given};
use super::{ENOUGH, Reader, is_a_verb};
use crate::detect::name::candidate;
use crate::detect::name::doubt::{TECHNICAL, is_plain_first_name, names_a_month};
use crate::detect::name::token::{Gap, Shape, Token};
use crate::language::lexicon::Entry;
use crate::text::{Case, Word};

impl Reader<'_> {
    pub(super) fn full_name(&mut self, start: usize) -> Option<Range<usize>> {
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
        if [Self::is_common_pair, Self::is_a_bare_pair, Self::is_a_titled_pair, Self::is_in_a_heading]
            .iter()
            .any(|is_sure| is_sure(self, &name))
        {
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

    /// A first name makes more of a rare surname.
    fn may_end(&self, index: usize) -> bool {
        let passage = self.tokens.passage;
        self.may_be_part(index)
            || passage.words.get(index).is_some_and(|it| {
                it.case != Case::Lower && it.is_alphabetic() && candidate::entry(passage, it).is_surname()
            })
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
        (one.script, one.case) == (other.script, other.case)
            && match one.case {
                _ if first.cyrillic => {
                    (is_russian(first.entry, last.entry) || is_russian(last.entry, first.entry))
                        && is_edge(first.gap, before)
                        && is_edge(next.gap, next)
                }
                Case::Title | Case::Upper => {
                    is_only_given(first.entry)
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

    /// A common first name and any listed surname, beside a job's title: `Grant Lardner, Sales Manager`.
    fn is_a_titled_pair(&mut self, name: &Range<usize>) -> bool {
        let [first, last] = [name.start, name.end - 1].map(|index| self.tokens.get(index));
        let is_surname = last.entry.surname() > 2 || last.entry.is_surname() && last.entry.ordinary() < 2;
        first.entry.first_name() > 1 && is_surname && first.cyrillic == last.cyrillic && self.places.holds_a_post(name)
    }

    /// [`family`], but the genitive plural of a rare noun is a surname too: «Короедов».
    fn family(&mut self, index: usize) -> i32 {
        let (passage, token) = (self.tokens.passage, self.tokens.get(index));
        let is_possessive = token.entry.ordinary() == 1
            && passage.words.get(index).is_some_and(|it| ends_as_a_plural(passage.spelling(it)));
        family(token).max(2 * i32::from(is_possessive && !token.entry.is_a_thing()))
    }
}
