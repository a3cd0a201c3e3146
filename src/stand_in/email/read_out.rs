//! A surrogate as a voice agent reads it out: `lubeka dot rimo at example dot com`, `l-u-b-e-k-a eight five@example.com`.

use std::ops::Range;

use super::{DOMAINS, in_case_of};
use crate::detect::email::dictated::mark;
use crate::detect::number::spoken;
use crate::keys::Set;
use crate::stand_in::two_way::Side;
use crate::text::{Passage, Script, Word, fold, slice, words};

/// Of an address that is spelt out, with its signs.
const MOST_WORDS: usize = 64;
const LONGEST_GAP: usize = 5;

/// The words of all surrogates.
#[derive(Default)]
pub struct ReadOut(Set<u64>);

/// Words that spell a surrogate, or the start of one.
#[derive(Default)]
struct Reading {
    address: String,
    /// Each word that is no sign, with the place in the address where it starts.
    words: Vec<(usize, usize)>,
    next: usize,
}

impl ReadOut {
    pub fn add(&mut self, surrogate: &str) {
        self.0.extend(words(surrogate).iter().map(|word| word.key));
    }

    /// Each with the real address, read out alike.
    pub fn find(&self, passage: &Passage<'_>, surrogates: &Side) -> Vec<(Range<usize>, String)> {
        let is_a_domain = |word: &Word| {
            let is_first = |domain: &&str| domain.split('.').next() == Some(&fold(passage.spelling(word)));
            self.0.contains(&word.key) && DOMAINS.iter().any(is_first)
        };
        let mut unread = 0;
        let restore = |domain: usize| {
            self.starts(passage, std::mem::replace(&mut unread, domain + 1)..domain).find_map(|first| {
                let reading = Reading::from(passage, first, surrogates);
                let real = surrogates.get(&reading.address).filter(|_| reading.next > domain)?;
                reading.respell(passage, &real.text)
            })
        };
        let domains = passage.words.iter().enumerate().filter(|(_, word)| is_a_domain(word));
        domains.map(|(index, _)| index).filter_map(restore).collect()
    }

    /// The last word may turn out to be anything.
    pub fn undecided_from(&self, passage: &Passage<'_>, surrogates: &Side) -> Option<usize> {
        let tail = Some(passage.gap_before(passage.words.len())).filter(|tail| is_link(tail))?;
        let end = passage.words.len().checked_sub(usize::from(tail.is_empty()))?;
        let is_open = |first: &usize| {
            let reading = Reading::from(passage, *first, surrogates);
            reading.next >= end && (tail.is_empty() || surrogates.get(&reading.address).is_none())
        };
        passage.words.get(self.starts(passage, 0..end).find(is_open)?).map(Word::start)
    }

    /// Those of these words at which an address may start that goes on to their end.
    fn starts(&self, passage: &Passage<'_>, Range { start, end }: Range<usize>) -> Range<usize> {
        let is_item = |(index, word): &(usize, &Word)| {
            (self.0.contains(&word.key)
                || word.range().len() <= 2
                || mark(word.key).is_some()
                || spoken::is_numeral(word.key))
                && is_link(passage.gap_before(index + 1))
        };
        end - passage
            .words
            .iter()
            .enumerate()
            .take(end)
            .rev()
            .take(MOST_WORDS.min(end - start))
            .take_while(is_item)
            .count()..end
    }
}

impl Reading {
    /// As many words from this one on as begin a surrogate, or are one.
    fn from(passage: &Passage<'_>, first: usize, surrogates: &Side) -> Self {
        let mut reading = Self { next: first, ..Self::default() };
        while let Some(word) = passage.words.get(reading.next).filter(|_| surrogates.get(&reading.address).is_none()) {
            let (gap, sign) =
                (if reading.next == first { "" } else { passage.gap_before(reading.next) }, mark(word.key));
            // A hyphen may only part two letters.
            let typed = [gap.trim_matches([' ', ',']), gap.trim_matches([' ', ',', '-']), ""];
            let digit =
                spoken::value(word).filter(|value| *value < 10 && reading.next > first).map(|it| it.to_string());
            let item = sign.map(String::from).or(digit).unwrap_or_else(|| passage.spelling(word).to_lowercase());
            let mut longer = typed.into_iter().map(|typed| [&reading.address, typed, &item].concat());
            let Some(address) = longer.find(|address| surrogates.has_start(address)) else { break };
            reading.words.extend(sign.is_none().then(|| (reading.next, address.len() - item.len())));
            (reading.address, reading.next) = (address, reading.next + 1);
        }
        reading
    }

    /// A surrogate's local part has the real one's runs of letters and of digits, and the same marks between them.
    fn respell(&self, passage: &Passage<'_>, real: &str) -> Option<(Range<usize>, String)> {
        let ((own, _), (real, domain)) = self.address.split_once('@').zip(real.split_once('@'))?;
        let bytes = |first: usize, last: usize| Some(passage.words.get(first)?.start()..passage.words.get(last)?.end());
        let start = bytes(self.words.first()?.0, self.next - 1)?.start;
        let (mut written, mut at) = (String::new(), start);
        let [shown, runs] = Some([own, real].map(words)).filter(|[own, real]| own.len() == real.len())?;
        for (own, run) in shown.iter().zip(runs) {
            let mut said = self.words.iter().filter(|(_, place)| own.range().contains(place)).map(|(index, _)| *index);
            let first = said.next()?;
            let (range, run) = (bytes(first, said.next_back().unwrap_or(first))?, slice(real, run.range()));
            let model = passage.words.get(first)?;
            let spell = |c: char| match own.script == Script::Digits && model.is_alphabetic() {
                true => spoken::write(&c.to_string(), passage.spelling(model)),
                false => in_case_of(passage.spelling(model), &c.to_string()),
            };
            written += slice(passage.text, at..range.start);
            written += &match range == model.range() && own.script == model.script {
                true => in_case_of(passage.spelling(model), run),
                false => run.chars().map(spell).collect::<Vec<_>>().join(passage.gap_before(first + 1)),
            };
            at = range.end;
        }
        let mut of_domain = self.words.iter().filter(|(_, place)| *place > own.len());
        let [name, ending] = [of_domain.next(), of_domain.next_back()].map(|it| passage.words.get(it?.0));
        let (name, ending) = name.zip(ending).filter(|_| of_domain.next().is_none())?;
        let dot = slice(passage.text, name.end()..ending.start());
        written += slice(passage.text, at..name.start());
        Some((start..ending.end(), written + &in_case_of(passage.spelling(name), domain).replace('.', dot)))
    }
}

fn is_link(gap: &str) -> bool {
    gap.len() <= LONGEST_GAP && gap.chars().all(|c| " ,.-_+@[](){}".contains(c))
}
