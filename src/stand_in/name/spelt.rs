//! Known names and their surrogates, spelt out letter by letter.

use std::ops::Range;

use super::find;
use super::roster::Roster;
use super::spelling::{self, Written, case_of, in_case};
use crate::stand_in::kind::{Leniency, PairId};
use crate::text::{Case, Passage, letters, slice};

pub fn values(roster: &Roster, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<Range<usize>> {
    let is_known = |word: &str| !find::values(roster, &Passage::prose(&as_a_name(word)), applies).is_empty();
    all_in(passage).filter_map(|(range, word, _)| is_known(&word).then_some(range)).collect()
}

pub fn surrogates(roster: &Roster, passage: &Passage<'_>) -> Vec<(Range<usize>, String)> {
    let restore = |(range, word, separator): (Range<usize>, String, &str)| {
        let (_, real) = find::surrogates(roster, &Passage::prose(&as_a_name(&word)), Leniency::Respelled).pop()?;
        let real = real.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
        Some((range, letters::spell(&in_case(&real, case_of(&word)), separator)))
    };
    all_in(passage).filter_map(restore).collect()
}

pub fn undecided_from(roster: &Roster, passage: &Passage<'_>) -> Option<usize> {
    let is_open = |start: &usize| {
        let mut word = slice(passage.text, *start..).replace(|c: char| !c.is_alphabetic(), "");
        // The last letter may be the start of the next word.
        if passage.gap_before(passage.words.len()).is_empty() {
            word.pop();
        }
        !word.is_empty() && roster.may_become_surrogate(&Written::new(&word).plain)
    };
    letters::starts_at_end(passage).filter(is_open).min()
}

fn all_in<'a>(passage: &'a Passage<'a>) -> impl Iterator<Item = (Range<usize>, String, &'static str)> {
    letters::all_in(passage).filter_map(|words| {
        let range = spelling::span(passage, &words);
        let (word, separator) = letters::word(slice(passage.text, range.clone()))?;
        Some((range, word, separator))
    })
}

fn as_a_name(word: &str) -> String {
    in_case(&word.to_lowercase(), Case::Title)
}
