//! Passports. A Russian one has a series of four digits and a number of six, together or apart.

use std::ops::Range;

use super::cue::{self, Cue, Meaning};
use super::digits::{Join, Run};
use super::{Candidate, Evidence, Rule, number_in};
use crate::detect::Span;
use crate::label::Label;
use crate::text::{Case, Passage, Script, Word, key, key_set, slice};

pub const SERIES_DIGITS: usize = 4;
pub const NUMBER_DIGITS: usize = 6;

/// A passport for travel abroad has nine digits.
pub(super) const RULE: Rule = Rule {
    label: Label::PASSPORT,
    evidence,
    is_valid: |digits| digits.len() == SERIES_DIGITS + NUMBER_DIGITS,
    is_plausible: |number| number.digits.len() == 9,
};

const PASSPORT: Meaning = Meaning::Label(Label::PASSPORT);

/// The series ends with the year in which the blank was printed.
fn evidence(number: &Candidate<'_>) -> Evidence {
    let has_year = matches!(number_in(number.digits, 2..4), Some(97..=99 | 0..=35));
    let is_as_printed = number.has_shape(&[2, 2, 6]) || (number.has_shape(&[4, 6]) && number.is_in_prose());
    Evidence::likely_if(has_year && is_as_printed && number.joins().all(|join| join == Join::Space))
}

/// A series or a number that stands apart from the other.
pub(super) fn part(passage: &Passage<'_>, run: &Run) -> Option<Span> {
    let is_part = match run.digits.len() {
        SERIES_DIGITS => is_introduced(passage, run.words.start) && is_series(passage, run),
        NUMBER_DIGITS => is_introduced(passage, run.words.start) && is_number(passage, run),
        _ => false,
    };
    let part = Candidate::new(passage, run, 0..run.groups.len()).filter(|_| is_part)?;
    (!part.has_join(Join::Dot) && super::is_plain(&part)).then_some(Span { range: part.range, label: Label::PASSPORT })
}

/// The digits of `E12345678`, as China, the USA and many others number their passports.
pub(super) fn lettered(passage: &Passage<'_>, run: &Run) -> Option<Span> {
    let group = run.groups.first().filter(|_| run.groups.get(1).is_none_or(|next| next.is_border))?;
    let letters = run.words.start.checked_sub(1).filter(|_| (NUMBER_DIGITS..=8).contains(&group.digits.len()))?;
    let word = passage.words.get(letters).filter(|word| word.end() == group.range.start)?;
    let is_series = word.script == Script::Latin && word.range().len() <= 2;
    // A country's name may stand between the two.
    let is_cued = || match Cue::before(passage, letters) {
        Cue::Far(Label::PASSPORT) => word.case != Case::Lower && group.digits.len() > NUMBER_DIGITS,
        cue => cue == Cue::Near(Label::PASSPORT),
    };
    (is_series && is_cued()).then(|| Span { range: group.range.clone(), label: Label::PASSPORT })
}

/// Whether the words before this one, or the field, call it a series or a passport.
pub fn is_called_series(passage: &Passage<'_>, word: usize) -> bool {
    matches!(Cue::before(passage, word), Cue::Series | Cue::Near(Label::PASSPORT))
}

/// A quick test that spares years and sums the search for a cue.
fn is_introduced(passage: &Passage<'_>, word: usize) -> bool {
    key_set!(STARTS = "сер" "ser" "пас" "pas" "ном" "nom" "num" "no" "n" "рф" "照" "号");
    let Some(before) = word.checked_sub(1).and_then(|before| passage.words.get(before)) else {
        return !passage.field.name.is_empty();
    };
    let spelling = passage.spelling(before);
    let start = spelling.char_indices().nth(3).map_or(before.key, |(end, _)| key(slice(spelling, ..end)));
    let marks: &[char] = if before.script == Script::Digits { &['№', '#', ','] } else { &['№'] };
    STARTS.contains(start) || passage.gap_before(word).contains(marks)
}

fn is_series(passage: &Passage<'_>, run: &Run) -> bool {
    let word = run.words.start;
    let has_number_in = |words: Range<usize>| {
        let is_number =
            |word: &Word| word.script == Script::Digits && passage.spelling(word).chars().count() == NUMBER_DIGITS;
        // `663 120`
        let mut grouped = Run::default();
        grouped.skip_to(run.words.end);
        words.clone().filter_map(|index| passage.words.get(index)).any(is_number)
            || grouped.advance(passage)
                && words.contains(&grouped.words.start)
                && grouped.digits.len() == NUMBER_DIGITS
                && is_introduced(passage, grouped.words.start)
                && grouped.groups.iter().all(|group| group.join == Join::Space)
    };
    match Cue::before(passage, word) {
        Cue::Series => {
            has_number_in(word.saturating_sub(2)..run.words.end + 3)
                || cue::is_mentioned(passage, word, PASSPORT)
                || is_in_passport_record(passage)
        }
        Cue::Near(Label::PASSPORT) => has_number_in(run.words.end..run.words.end + 3),
        _ => false,
    }
}

fn is_number(passage: &Passage<'_>, run: &Run) -> bool {
    let word = run.words.start;
    let follows_series = || {
        let mut series = Run::default();
        series.skip_to(word.saturating_sub(5));
        while series.advance(passage) && series.words.end <= word {
            if series.digits.len() == SERIES_DIGITS && is_series(passage, &series) {
                return true;
            }
        }
        false
    };
    // In `ser["2013/01"], ser[:31]` it is a variable.
    let precedes_series = || {
        passage.words.get(run.words.end).is_some_and(|next| cue::meaning(passage.spelling(next)) == Meaning::Series)
            && !passage.gap_before(run.words.end + 1).starts_with(['[', '(', ')'])
    };
    match Cue::before(passage, word) {
        Cue::Near(Label::PASSPORT) => true,
        cue if cue.is_counter() => false,
        _ if word == 0 => cue::names(passage.field.name, Meaning::Filler) && is_in_passport_record(passage),
        _ => follows_series() || precedes_series(),
    }
}

/// An object with a member for a series and another for a number.
fn is_in_passport_record(passage: &Passage<'_>) -> bool {
    let has = |meaning| passage.field.siblings.iter().any(|name| cue::names(name, meaning));
    has(Meaning::Series) && has(Meaning::Filler)
}
