//! Finds known digits again, however they are grouped.

use std::ops::Range;

use crate::detect::chars;
use crate::detect::number::digits::{self, Group, Run};
use crate::detect::number::passport::{self, NUMBER_DIGITS, SERIES_DIGITS};
use crate::detect::number::{MAX_DIGITS, aloud};
use crate::label::Label;
use crate::stand_in::kind::PairId;
use crate::stand_in::two_way::{Counterpart, Side};
use crate::text::{Passage, Script, slice};

/// `0086`, or a country code and a trunk zero: what may stand before a phone with no separator.
pub const MAX_PREFIX: usize = 5;
/// Fewer digits turn up by chance inside hashes and longer numbers.
pub const UNMISTAKABLE: usize = 9;

/// In bytes, of what may part a passport's series from its number: `, номер `, `', '`, `&number=`.
const LONGEST_LINK: usize = 16;

/// One side of the pairs, with the lengths that its entries have.
pub struct Search<'a> {
    pub side: &'a Side,
    /// Bit `n` is set if an entry has `n` digits.
    pub lengths: u32,
    pub applies: &'a dyn Fn(PairId) -> bool,
}

pub struct Match {
    /// From the first known digit to the last.
    pub range: Range<usize>,
    /// Where the group that holds the first digit starts.
    pub group_start: usize,
    pub label: Label,
    pub counterpart: String,
}

impl Search<'_> {
    pub fn matches(&self, passage: &Passage<'_>) -> Vec<Match> {
        let (mut found, mut run) = (Vec::new(), Run::default());
        let shortest = self.lengths.trailing_zeros() as usize;
        while self.lengths != 0 && run.advance(passage) {
            if run.digits.len() >= shortest {
                self.read(passage, &run, &mut found);
            }
        }
        found.extend(self.read_out(passage));
        found.sort_by_cached_key(|found| found.range.start);
        found.dedup_by_key(|found| found.range.start);
        found
    }

    pub fn read_out(&self, passage: &Passage<'_>) -> Vec<Match> {
        let mut found = Vec::new();
        for run in aloud::runs(passage).take_while(|_| self.lengths != 0) {
            self.read(passage, &run, &mut found);
        }
        // A prefix is a group of its own there, and a list of short numbers may hold a few known digits by chance.
        let is_a_list = |it: &Match| {
            let bytes = slice(passage.text, it.range.clone()).as_bytes();
            it.counterpart.len() < UNMISTAKABLE && bytes.windows(2).any(|pair| pair.iter().all(u8::is_ascii_digit))
        };
        found.retain(|it| it.range.start == it.group_start && !is_a_list(it));
        found
    }

    /// From the right, since a prefix makes a number's start less sure than its end.
    fn read(&self, passage: &Passage<'_>, run: &Run, found: &mut Vec<Match>) {
        let mut taken = usize::MAX;
        for (index, last) in run.groups.iter().enumerate().rev() {
            let groups = run.groups.get(..=index).unwrap_or_default();
            if last.range.end <= taken
                && let Some(known) = self.ending_with(passage, run, groups)
            {
                taken = known.group_start;
                found.push(known);
            }
        }
    }

    fn ending_with(&self, passage: &Passage<'_>, run: &Run, groups: &[Group]) -> Option<Match> {
        let last = groups.last()?;
        let lengths = (1..=MAX_DIGITS.min(last.digits.end)).rev().filter(|length| self.lengths >> length & 1 == 1);
        lengths.into_iter().find_map(|length| {
            let start = last.digits.end - length;
            let first = groups.iter().rev().find(|group| group.digits.start <= start)?;
            let prefix = Some(start - first.digits.start).filter(|prefix| *prefix <= MAX_PREFIX)?;
            let (label, counterpart) = self.counterpart(slice(&run.digits, start..last.digits.end))?;
            let range = run.offset_of(passage.text, start)?..last.range.end;
            let is_meant = match length {
                SERIES_DIGITS => {
                    let number = || slice(after_link(slice(passage.text, range.end..)), ..NUMBER_DIGITS);
                    start == 0 && (passport::is_called_series(passage, run.words.start) || self.get(number()).is_some())
                }
                ..UNMISTAKABLE => !is_inside_word(passage.text, first.range.start..range.end),
                _ => true,
            };
            let is_aligned = prefix == 0 || label == Label::PHONE;
            (is_meant && is_aligned).then_some(Match { range, group_start: first.range.start, label, counterpart })
        })
    }

    /// A passport is two pairs, its series and its number.
    pub fn counterpart(&self, digits: &str) -> Option<(Label, String)> {
        if let Some(known) = self.get(digits) {
            return Some((known.label, known.text.to_string()));
        }
        let (series, number) =
            digits.split_at_checked(SERIES_DIGITS).filter(|(_, rest)| rest.len() == NUMBER_DIGITS)?;
        Some((Label::PASSPORT, format!("{}{}", self.get(series)?.text, self.get(number)?.text)))
    }

    fn get(&self, digits: &str) -> Option<&Counterpart> {
        self.side.get(digits).filter(|known| (self.applies)(known.id))
    }

    /// Where a passport's series stands whose number may be on its way.
    pub fn waiting_series(&self, passage: &Passage<'_>) -> Option<usize> {
        let mut run = Run::default();
        run.skip_to(passage.words.len().saturating_sub(LONGEST_LINK / 2 + 3));
        while self.lengths >> SERIES_DIGITS & 1 == 1 && run.advance(passage) {
            let rest = slice(passage.text, run.groups.last()?.range.end..);
            let next = after_link(rest);
            let is_open = next.len() < NUMBER_DIGITS && self.side.has_start(next);
            if run.digits.len() == SERIES_DIGITS && self.get(&run.digits).is_some() && is_open {
                return Some(run.groups.first()?.range.start);
            }
        }
        None
    }

    /// Where the first digits stand that the end of the text may cut short of an entry, or carry beyond it.
    pub fn undecided_from(&self, passage: &Passage<'_>) -> Option<usize> {
        let text = passage.text;
        let near_end = passage.words.len().saturating_sub(2 * (MAX_DIGITS + MAX_PREFIX));
        let last_digit = passage.words.iter().skip(near_end).rfind(|word| word.script == Script::Digits)?;
        // A final О may be a zero, or the start of a word.
        let tail = slice(text, last_digit.end()..);
        let gap = tail.trim_matches(digits::is_zero_letter);
        gap.split(digits::is_zero_letter).try_for_each(|gap| digits::join(gap).map(drop))?;
        let mut run = Run::default();
        run.skip_to(near_end);
        while run.advance(passage) && run.groups.last().is_some_and(|group| group.range.end < last_digit.end()) {}

        let letters =
            slice(text, last_digit.end()..run.groups.last()?.range.end).matches(digits::is_zero_letter).count();
        let end = run.digits.len() - letters;
        let is_closed = !tail.is_empty() && !tail.contains(digits::is_zero_letter);
        let mut starts = run.groups.iter().flat_map(|group| {
            let places = group.digits.clone().take(MAX_PREFIX + 1).filter(|start| *start < end);
            places.map(|start| (start, start == group.digits.start))
        });
        let (start, _) =
            starts.find(|&(start, is_aligned)| self.may_grow(slice(&run.digits, start..end), is_aligned, is_closed))?;
        run.offset_of(text, start)
    }

    pub fn may_grow(&self, digits: &str, is_aligned: bool, is_closed: bool) -> bool {
        if digits.len() != SERIES_DIGITS && is_closed && self.counterpart(digits).is_some() {
            return false;
        }
        let is_in_passport = || {
            let parts = digits.split_at_checked(SERIES_DIGITS);
            parts.is_some_and(|(series, rest)| self.side.get(series).is_some() && self.side.has_start(rest))
        };
        self.side.has_start(digits) || (is_aligned && is_in_passport())
    }
}

fn after_link(text: &str) -> &str {
    let near = chars::ahead(text, 0, LONGEST_LINK);
    slice(text, near.find(|c: char| c.is_ascii_digit()).unwrap_or(near.len())..)
}

fn is_inside_word(text: &str, range: Range<usize>) -> bool {
    let is_letter = |c: Option<char>| c.is_some_and(|c| c.is_ascii_alphabetic() && !matches!(c, 'x' | 'X'));
    is_letter(chars::after(text, range.end))
        || (is_letter(chars::before(text, range.start)) && !chars::ends_with_escape(slice(text, ..range.start)))
}
