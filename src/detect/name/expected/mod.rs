//! Names that are rare or everyday words, and so escape the tagger, told by standing where a name is expected: among a
//! person's other details, or beside a word that only people take. The amounts are points, set by trial.

mod part;
mod place;

use std::ops::Range;

pub use self::part::is_full_name;
use self::part::{PLAIN, family, given, is_a_word_too, is_declined, is_mostly_a_word};
pub use self::place::{CAPTIONS, is_cue};
use self::place::{MOST_LINKS, NAMING, Places, Slot};
use super::candidate::{self, is_in_code};
use super::doubt::{TECHNICAL, is_a_place, is_plain_first_name, names_a_month};
use super::network::SPELLING;
use super::spelling::ending;
use super::token::{Gap, Shape, Token, Tokens};
use super::trim::WEEKDAYS;
use crate::detect::Span;
use crate::detect::source::Source;
use crate::text::{Case, Passage, Script};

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
        if NAMING.contains(word.key) {
            starts.extend(index + 1..=index + 1 + MOST_LINKS);
        }
        if is_cue(word.key) {
            starts.extend([index.saturating_sub(1), index + 1, index + 2]);
        } else if word.is_alphabetic() && candidate::entry(passage, word).person() > 5 {
            starts.extend([index.saturating_sub(1), index]);
        } else if word.case == Case::Title && word.is_alphabetic() {
            starts.extend(index.checked_sub(1).filter(|at| word.script == Script::Latin && places.is_presented(*at)));
            starts.push(index);
        }
    }
    starts.sort_unstable();
    starts.dedup();

    let mut reader = Reader { tokens: Tokens::new(passage, SPELLING), source, places, names, least_odds };
    let mut found: Vec<Range<usize>> = Vec::new();
    for start in starts {
        if found.last().is_none_or(|last| last.end <= start) && reader.may_be_part(start) {
            found.extend(reader.full_name(start).or_else(|| reader.lone_name(start)));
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

    fn full_name(&mut self, start: usize) -> Option<Range<usize>> {
        let passage = self.tokens.passage;
        let is_joined = |gap: usize| matches!(passage.gap_before(gap), "-" | "'" | "’") && gap < passage.words.len();
        // `Smith-Jones`, `O'Neill`
        let last = start + 1 + usize::from(is_joined(start + 2) && self.may_be_part(start + 2));
        let name = start..last + 1;
        if Gap::before(passage, start + 1) != Gap::Space || !self.may_be_part(last) || !self.is_free(&name) {
            return None;
        }
        let (first, second) = (self.tokens.get(start), self.tokens.get(last));
        if self.is_common_pair(&name) {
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

    /// A common first name and a common surname in Latin letters, with nothing else to explain their capitals. Where both
    /// are everyday words, as in `Will Page`, somebody must be introduced or sign by them.
    fn is_common_pair(&mut self, name: &Range<usize>) -> bool {
        let [first, last, next] = [name.start, name.end - 1, name.end].map(|index| self.tokens.get(index));
        let is_common = first.entry.first_name() > 1 && last.entry.surname() > 2 && !first.cyrillic && !last.cyrillic;
        is_common
            && [first.shape, last.shape] == [Shape::Title; 2]
            && (next.shape != Shape::Title || next.gap != Gap::Space)
            && (self.places.presents(name)
                || is_plain_first_name(first.entry) && !self.places.may_be_a_place(name.start))
            && !is_a_place(self.tokens.passage, name)
    }

    /// [`family`], but the genitive plural of a rare noun is a surname too: «Короедов».
    fn family(&mut self, index: usize) -> i32 {
        let (passage, token) = (self.tokens.passage, self.tokens.get(index));
        let has_ending = |word| [ending("ов", 2), ending("ев", 2)].contains(&ending(passage.spelling(word), 2));
        let is_possessive = token.entry.ordinary() == 1 && passage.words.get(index).is_some_and(has_ending);
        family(token).max(2 * i32::from(is_possessive && !matches!(token.entry.person(), 1..4)))
    }

    /// A common first name with nothing else to explain its capital. Most Russian ones must be declined, since goods are
    /// named in the nominative: «платье Агата», but «платье Агаты».
    fn is_proper(&self, index: usize) -> bool {
        let passage = self.tokens.passage;
        let Some(word) = passage.words.get(index).filter(|it| it.case == Case::Title && it.is_alphabetic()) else {
            return false;
        };
        let (entry, spelling) = (candidate::entry(passage, word), passage.spelling(word));
        let is_personal = || match word.script {
            // Nothing gives a verb a capital: `I bought Will a cake`.
            Script::Latin => {
                (entry.first_name() > 2 || entry.is_verb() && entry.surname() > 1)
                    && !entry.is_place()
                    && !TECHNICAL.contains(word.key)
                    && !WEEKDAYS.contains(word.key)
                    && !names_a_month(passage, index)
            }
            _ if is_a_word_too(spelling) => is_declined(spelling, entry) || !self.places.follows_a_thing(index),
            _ => {
                entry.person() > 2
                    && is_declined(spelling, entry)
                    && !(entry.is_place() && self.places.follows_link(index))
            }
        };
        entry.first_name() > 1
            && self.places.is_proper_by_itself(index)
            && is_personal()
            && self.is_free(&(index..index + 1))
    }

    fn lone_name(&mut self, index: usize) -> Option<Range<usize>> {
        let (passage, name) = (self.tokens.passage, index..index + 1);
        if self.is_proper(index) {
            return self.accept(name, ENOUGH);
        }
        let slot = self.places.slot(index).filter(|_| self.is_free(&name))?;
        let token @ Token { entry, cyrillic, shape, .. } = self.tokens.get(index);
        let is_listed = entry.is_first_name() && entry.is_nominative();
        let is_rare = entry.ordinary() == 1 || !entry.is_ordinary() && matches!(entry.person(), 0 | 6..);
        let is_no_verb = cyrillic || entry.ordinary() < 3;
        let is_usual = is_listed && is_no_verb && entry.first_name() > 1 && entry.person() > 4;
        let is_distinct = entry.ordinary() < 2 && token.letters > 5 && (is_listed || token.sound > 6);
        let (is_common, is_titled) = (is_listed && entry.first_name() > 1, shape == Shape::Title);
        let is_nothing_else = !entry.is_ordinary() && !entry.is_place() && entry.person() > 5;
        let place = match slot {
            Slot::Ranked if is_titled && entry.surname() > 2 => ENOUGH,
            Slot::Named if is_titled && (entry.is_name() || is_rare) => ENOUGH,
            Slot::Named if family(token) > 1 && entry.is_surname() => ENOUGH,
            Slot::Named if cyrillic && entry.surname() > 2 && entry.is_nominative() => ENOUGH,
            Slot::Called if is_common => ENOUGH,
            Slot::Alone if is_titled && is_common && entry.person() > 4 - u32::from(cyrillic) => ENOUGH,
            Slot::Alone if is_titled && cyrillic && entry.surname() > 2 && entry.person() > 5 => ENOUGH,
            Slot::Alone if cyrillic && entry.is_surname() && entry.is_nominative() && is_nothing_else => ENOUGH,
            Slot::Subject if is_titled && is_common && !is_mostly_a_word(token) => ENOUGH,
            Slot::Called | Slot::Alone => 0,
            _ if !is_listed && !is_rare => 0,
            Slot::Signature => 5,
            _ if entry.is_place() && entry.person() < 7 || names_a_month(passage, index) => 0,
            Slot::Introduced if entry.first_name() > 1 && self.places.is_capitalised_after_cue(index) => ENOUGH,
            Slot::Subject if !self.places.details.is_empty() => 5,
            // With a capital the tagger has judged it: `Siemens said`.
            Slot::Subject => PLAIN * i32::from(shape == Shape::Lower),
            // Any sentence may start after a number: `555 0132 mark it urgent`, «… свет отключили».
            Slot::AfterDetail => 4 * i32::from(is_usual || is_distinct),
            Slot::Ranked | Slot::Named | Slot::Introduced => PLAIN * i32::from(is_listed && is_no_verb),
        };
        self.accept(name, given(token) + place)
    }

    fn accept(&self, name: Range<usize>, points: i32) -> Option<Range<usize>> {
        let passage = self.tokens.passage;
        let is_in_source = || passage.words.get(name.start).is_some_and(|it| self.source.surrounds(it.range()));
        ((points - ENOUGH) as f32 >= self.least_odds && !is_in_source()).then_some(name)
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
