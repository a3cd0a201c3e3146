//! A name that is a town, a month or an everyday word too, in a phrase that only people fill: `Hi, this is Charlotte`,
//! «Надежда на связи».

use std::sync::LazyLock;

use super::Reader;
use super::affairs::REACH;
use super::part::{WEEKDAYS, ends_as_a_plural};
use super::topic::{self, Topic};
use crate::detect::name::candidate::entry;
use crate::detect::name::doubt::{TECHNICAL, names_a_month};
use crate::detect::name::token::Gap;
use crate::language::lists::sections;
use crate::text::{Case, Passage, Script, Word, key};

static FRAMES: LazyLock<Vec<Frame>> = LazyLock::new(|| {
    let lists = sections(include_str!("../../../../data/tagger/frames.txt"));
    let fillers = [Filler::Anyone, Filler::First, Filler::Given, Filler::Family];
    lists.zip(fillers).flat_map(|(list, filler)| list.filter_map(move |frame| Frame::new(frame, filler))).collect()
});

/// The lists of `data/tagger/frames.txt`, in its order.
#[derive(Clone, Copy)]
enum Filler {
    Anyone,
    First,
    Given,
    Family,
}

/// The terms on each side of the name, the nearest first.
struct Frame {
    filler: Filler,
    before: Vec<Term>,
    after: Vec<Term>,
}

enum Term {
    Words(Vec<u64>),
    Mark,
    Edge,
}

/// A gap, and the key of the word beyond it.
type Step = (Gap, Option<u64>);
/// No frame has more words on one side, with its edge.
const MOST_STEPS: usize = 5;

impl Reader<'_> {
    pub(super) fn fills_a_frame(&self, index: usize) -> bool {
        let (passage, name) = (self.tokens.passage, index..index + 1);
        let Some(word) = passage.words.get(index) else { return false };
        let (is_first, is_family) = (is_a_first_name(passage, word), is_a_surname(passage, word));
        if !is_first && !is_family || !self.is_free(&name) {
            return false;
        }
        let step = |gap: usize, word: usize| (Gap::before(passage, gap), passage.words.get(word).map(|it| it.key));
        let before = std::array::from_fn(|far| step(index.saturating_sub(far), index.wrapping_sub(far + 1)));
        let after = std::array::from_fn(|far| step(index + far + 1, index + far + 1));
        let is_a_month = names_a_month(passage, index);
        let fits = |filler: Filler| match filler {
            Filler::Anyone => true,
            Filler::First => is_first,
            Filler::Given => is_first && !is_a_month,
            Filler::Family => is_family,
        };
        let is_a_date = is_a_month && passage.words.get(index + 1).is_some_and(|next| next.script == Script::Digits);
        let is_a_program =
            || TECHNICAL.contains(word.key) && topic::around(passage, &name, REACH) == Some(Topic::Machines);
        // The frame's own word may have a capital: `Aunt Georgia`.
        let stands_apart = |frame: &Frame| {
            let has_lead = matches!(frame.before.first(), Some(Term::Words(_)));
            self.places.stands_apart(&(index - usize::from(has_lead)..index + 1)) || self.places.stands_apart(&name)
        };
        let is_filled = |it: &Frame| fits(it.filler) && are_met(&it.before, before) && are_met(&it.after, after);
        FRAMES.iter().any(|frame| is_filled(frame) && stands_apart(frame))
            && !WEEKDAYS.contains(word.key)
            && !is_a_date
            && !is_a_program()
    }
}

/// With no capital it must be a usual name, and mostly used as one.
fn is_a_first_name(passage: &Passage<'_>, word: &Word) -> bool {
    let it = entry(passage, word);
    let is_russian = || word.script == Script::Cyrillic && it.is_nominative();
    match word.case {
        Case::Title => it.first_name() > 1 || it.is_first_name() && (it.ordinary() < 2 || is_russian()),
        Case::Lower => it.first_name() > 2 && it.person() > 4 && (word.script != Script::Latin || !it.is_verb()),
        _ => false,
    }
}

fn is_a_surname(passage: &Passage<'_>, word: &Word) -> bool {
    let it = entry(passage, word);
    word.case == Case::Title && it.surname() > 2 && (it.is_nominative() || ends_as_a_plural(passage.spelling(word)))
}

impl Frame {
    fn new(frame: &str, filler: Filler) -> Option<Self> {
        let term = |term: &str| match term {
            "+" => Term::Mark,
            "|" => Term::Edge,
            words => Term::Words(words.split('/').map(key).collect()),
        };
        let (before, after) = frame.split_once('_')?;
        let (before, after) = (before.split_whitespace().rev(), after.split_whitespace());
        Some(Self { filler, before: before.map(term).collect(), after: after.map(term).collect() })
    }
}

fn are_met(terms: &[Term], steps: [Step; MOST_STEPS]) -> bool {
    let (mut steps, mut may_be_marked) = (steps.into_iter(), false);
    terms.iter().all(|term| match term {
        Term::Mark => {
            may_be_marked = true;
            true
        }
        Term::Edge => steps.next().is_some_and(|(gap, _)| gap.opens_a_sentence() || gap == Gap::Comma),
        Term::Words(keys) => steps.next().is_some_and(|(gap, word)| {
            let is_a_mark = matches!(gap, Gap::Comma | Gap::Colon | Gap::Dash | Gap::Line);
            let is_joined =
                std::mem::take(&mut may_be_marked) && is_a_mark || matches!(gap, Gap::Space | Gap::Apostrophe);
            is_joined && word.is_some_and(|word| keys.contains(&word))
        }),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_frame_has_its_name_and_is_short_enough() {
        let written = sections(include_str!("../../../../data/tagger/frames.txt")).flatten().count();
        assert_eq!(FRAMES.len(), written);
        let steps = |terms: &Vec<Term>| terms.iter().filter(|term| !matches!(term, Term::Mark)).count();
        assert!(FRAMES.iter().flat_map(|frame| [&frame.before, &frame.after]).all(|side| steps(side) <= MOST_STEPS));
    }
}
