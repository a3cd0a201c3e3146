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

/// A word of a frame, and the gap on its way to the name.
struct Term {
    /// There are none at the edge of a clause.
    words: Vec<u64>,
    may_be_marked: bool,
}

impl Reader<'_> {
    pub(super) fn fills_a_frame(&self, index: usize) -> bool {
        let (passage, name) = (self.tokens.passage, index..index + 1);
        let Some(word) = passage.words.get(index) else { return false };
        let (is_first, is_family) = (is_a_first_name(passage, word), is_a_surname(passage, word));
        if !is_first && !is_family || !self.is_free(&name) {
            return false;
        }
        let is_a_month = || names_a_month(passage, index);
        let fits = |filler: Filler| match filler {
            Filler::Anyone => true,
            Filler::First => is_first,
            Filler::Given => is_first && !is_a_month(),
            Filler::Family => is_family,
        };
        let is_a_date =
            || passage.words.get(index + 1).is_some_and(|next| next.script == Script::Digits) && is_a_month();
        let is_a_program =
            || TECHNICAL.contains(word.key) && topic::around(passage, &name, REACH) == Some(Topic::Machines);
        // The frame's own word may have a capital: `Aunt Georgia`.
        let stands_apart = |frame: &Frame| {
            let has_lead = frame.before.first().is_some_and(|term| !term.words.is_empty());
            self.places.stands_apart(&(index - usize::from(has_lead)..index + 1)) || self.places.stands_apart(&name)
        };
        FRAMES.iter().any(|frame| frame.is_around(passage, index) && fits(frame.filler) && stands_apart(frame))
            && !WEEKDAYS.contains(word.key)
            && !is_a_date()
            && !is_a_program()
    }
}

/// With no capital it must be a usual name, and mostly used as one.
fn is_a_first_name(passage: &Passage<'_>, word: &Word) -> bool {
    let it = entry(passage, word);
    let is_russian = || word.script == Script::Cyrillic && it.is_nominative();
    match word.case {
        _ if is_russian() && it.is_place() && it.person() < 3 => false,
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
        let (before, after) = frame.split_once('_')?;
        Some(Self {
            filler,
            before: terms(&mut before.split_whitespace().rev()),
            after: terms(&mut after.split_whitespace()),
        })
    }

    /// The words are asked first, since they turn nearly every place away.
    fn is_around(&self, passage: &Passage<'_>, index: usize) -> bool {
        let before =
            self.before.iter().zip(0..).map(|(term, far)| (term, index.wrapping_sub(far + 1), index.wrapping_sub(far)));
        let mut placed = before.chain(self.after.iter().zip(index + 1..).map(|(term, at)| (term, at, at)));
        let has_word =
            |term: &Term, at: usize| passage.words.get(at).is_some_and(|word| term.words.contains(&word.key));
        placed.clone().all(|(term, word, _)| term.words.is_empty() || has_word(term, word))
            && placed.all(|(term, _, gap)| term.allows(Gap::before(passage, gap)))
    }
}

impl Term {
    fn allows(&self, gap: Gap) -> bool {
        match gap {
            Gap::Space | Gap::Apostrophe => !self.words.is_empty(),
            Gap::Colon | Gap::Dash => self.may_be_marked,
            Gap::Comma | Gap::Line => self.may_be_marked || self.words.is_empty(),
            Gap::Nothing | Gap::Hyphen | Gap::Code => false,
            _ => self.words.is_empty(),
        }
    }
}

fn terms(written: &mut dyn Iterator<Item = &str>) -> Vec<Term> {
    let (mut terms, mut may_be_marked) = (Vec::new(), false);
    for term in written {
        if term != "+" {
            let words = term.split('/').filter(|word| *word != "|").map(key).collect();
            terms.push(Term { words, may_be_marked });
        }
        may_be_marked = term == "+";
    }
    terms
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_frame_has_its_name() {
        let written = sections(include_str!("../../../../data/tagger/frames.txt")).flatten().count();
        assert_eq!(FRAMES.len(), written);
    }
}
