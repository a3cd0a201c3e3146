//! Names that are rare or everyday words, and so escape the tagger, told by standing where a name is expected: among a
//! person's other details, or beside a word that only people take. The amounts are points, set by trial.

mod affairs;
mod cue;
mod deed;
mod familiar;
mod frame;
mod full;
mod heading;
mod kin;
mod lone;
mod naming;
mod part;
mod person;
mod place;
mod plain;
mod rank;
mod signature;
mod slot;
mod thing;
mod topic;
mod usual;

use std::ops::Range;

pub use self::cue::{CAPTIONS, is_a_verb, is_cue};
use self::part::PLAIN;
pub use self::part::{WEEKDAYS, ends_as_a_plural, is_a_word_too, is_declined, is_full_name};
use self::place::Places;
pub use self::thing::BEFORE_IN;
use super::candidate::{self, is_in_code, is_introduced};
use super::doubt::is_a_place;
use super::network::SPELLING;
use super::token::Tokens;
use crate::detect::Span;
use crate::detect::source::Source;
use crate::language::familiar::is_familiar;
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
        } else if is_familiar(word.key) || plain::is_only_a_name(passage, word) || deed::may_be_an_agent(passage, word)
        {
            starts.push(index);
        }
    }
    starts.sort_unstable();
    starts.dedup();

    let mut reader = Reader { tokens: Tokens::new(passage, *SPELLING), source, places, names, least_odds };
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
            let is_marked = || word.case == Case::Title && (entry.is_first_name() || is_introduced(passage, index));
            entry.first_name() > 1 || entry.surname() > 1 || entry.ordinary() < 2 || is_marked()
        })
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
