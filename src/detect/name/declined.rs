//! The other half of a Russian name in any grammatical case, where it is an everyday word too or has a slip:
//! «ширяевой свете», «ирины мороз», «драьи юдиной».

use std::ops::Range;

use super::candidate::{entry, is_in_code};
use super::doubt::names_a_month;
use super::expected::{is_a_word_too, is_declined};
use super::surname::may_be_declined;
use crate::language::declension::has_surname_ending;
use crate::language::lexicon::{Entry, lookup};
use crate::text::{Passage, Script, fold, key, slice};

/// With that half, if it is a name of one word and has one.
pub fn completed(passage: &Passage<'_>, name: &Range<usize>) -> Option<Range<usize>> {
    let own = passage.words.get(name.start).filter(|word| name.len() == 1 && word.script == Script::Cyrillic)?;
    let is_half = |&(other, gap): &(usize, usize)| {
        let is_alike = passage.words.get(other).is_some_and(|word| {
            (word.script, word.case) == (own.script, own.case) && word.range().len() > 4 && !is_in_code(passage, word)
        });
        is_alike
            && passage.gap_before(gap) == " "
            && !names_a_month(passage, other)
            && match entry(passage, own).first_name() {
                2.. => is_surname_of(passage, other, name.start),
                _ => is_first_name_of(passage, other, name.start),
            }
    };
    let (other, _) = [(name.end, name.end), (name.start.wrapping_sub(1), name.start)].into_iter().find(is_half)?;
    Some(other.min(name.start)..name.end.max(other + 1))
}

fn word<'a>(passage: &Passage<'a>, index: usize) -> (&'a str, Entry) {
    passage.words.get(index).map(|word| (passage.spelling(word), entry(passage, word))).unwrap_or_default()
}

fn is_first_name_of(passage: &Passage<'_>, index: usize, surname: usize) -> bool {
    let [(spelling, it), (family, its)] = [index, surname].map(|at| word(passage, at));
    let is_usual = it.first_name() > 1 && (it.person() > 4 || is_a_word_too(spelling));
    // «роман пелевина» is a book.
    let agrees = match is_declined(spelling, it) {
        true => may_be_declined(passage, surname) || family.ends_with("ым"),
        false => its.is_nominative() && (spelling.ends_with(['а', 'я', 'ь']) || !may_be_declined(passage, surname)),
    };
    has_surname_ending(&fold(family)) && (is_usual && agrees || it == Entry::default() && has_a_slip(&fold(spelling)))
}

fn is_surname_of(passage: &Passage<'_>, index: usize, given: usize) -> bool {
    let [(spelling, it), (first, its)] = [index, given].map(|at| word(passage, at));
    // «у ирины мороз по коже», «кате заяц нравится»
    let is_a_subject = || {
        let start = index.min(given);
        passage.words.get(start.wrapping_sub(1)).is_some_and(|before| before.key == const { key("у") })
            || index > given && word(passage, index + 1).1.is_conjugated()
    };
    let is_a_woman_s = its.is_female() && it.is_nominative() && it.person() > 3 && !is_a_subject();
    let is_typical = has_surname_ending(&fold(spelling)) && it.person() > 2 && may_be_declined(passage, index);
    it.surname() > 2 && is_declined(first, its) && (is_a_woman_s || is_typical)
}

/// The lists know the slips of a first name in the nominative only, and none with a doubled letter.
fn has_a_slip(word: &str) -> bool {
    let mut letters: Vec<_> = word.chars().collect();
    letters.dedup();
    let single: String = letters.into_iter().collect();
    let stems = [2, 4].map(|bytes| slice(word, ..word.len().saturating_sub(bytes)));
    let nominatives = stems
        .into_iter()
        .filter(|stem| stem.len() > 4)
        .flat_map(|stem| ["", "а", "я", "й"].map(|it| [stem, it].concat()));
    nominatives
        .chain([single])
        .map(|it| lookup(&it))
        .any(|it| it.is_mistyped_name() || it.first_name() > 1 && it.person() > 4)
}
