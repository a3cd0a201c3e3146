//! A number as a voice agent reads it out: in words, or in short groups with pauses between them (`4 1 5, 5 5 5…`).

use std::iter::repeat_n;
use std::ops::Range;

use super::digits::{self, Group, Join, Run};
use super::{MAX_DIGITS, spoken};
use crate::text::{Passage, Script, Word, slice};

const PAUSES: [&str; 10] = [", ", "; ", ". ", "，", "、", "...", "... ", " ... ", "…", "… "];
const LONGEST_GROUP: usize = 4;

/// The words of each stretch of numerals, unless it is digits that [`Run::advance`] reads as well.
pub fn stretches<'a>(passage: &'a Passage<'a>) -> &'a [Range<usize>] {
    passage.numerals(|passage| {
        let (mut found, mut unread) = (Vec::new(), 0);
        for (first, word) in passage.words.iter().enumerate().filter(|(_, word)| is_numeral(word)) {
            if first < unread {
                continue;
            }
            let goes_on =
                |at: &usize| passage.words.get(*at).is_some_and(is_numeral) && is_link(passage.gap_before(*at));
            unread = (first + 1..).find(|at| !goes_on(at)).unwrap_or(first + 1);
            let is_said = |at: usize| {
                passage.words.get(at).is_some_and(|word| word.script != Script::Digits || word.range().len() == 1)
                    || PAUSES.contains(&passage.gap_before(at))
            };
            if word.script != Script::Digits || (first + 1..unread).any(is_said) {
                found.push(first..unread);
            }
        }
        found
    })
}

pub fn runs<'a>(passage: &'a Passage<'a>) -> impl Iterator<Item = Run> {
    stretches(passage).iter().filter(|words| words.len() > 1).map(|words| read(passage, words.clone()))
}

/// The digits of a text that is one such number.
pub fn whole(text: &str) -> Option<Run> {
    let passage = Passage::prose(text);
    runs(&passage).next().filter(|run| run.words.len() == passage.words.len())
}

/// Other digits in the groups of such a number, each in figures or in words as it is. `None` for any other text.
pub fn respell(text: &str, digits: &str) -> Option<String> {
    let run = whole(text).filter(|run| run.digits.len() == digits.len())?;
    let write = |is_singly: bool| {
        let (mut written, mut at) = (String::new(), 0);
        for group in &run.groups {
            let (own, new) = (slice(text, group.range.clone()), slice(digits, group.digits.clone()));
            written += slice(text, at..group.range.start);
            written += &match own.starts_with(char::is_alphabetic) {
                true => spoken::write_group(new, own, is_singly),
                false => new.to_owned(),
            };
            at = group.range.end;
        }
        written + slice(text, at..)
    };
    // `twenty` and `five` would add up.
    let written = Some(write(false)).filter(|it| whole(it).is_some_and(|run| run.digits == digits));
    let written = written.unwrap_or_else(|| write(true));
    Some(if text.contains('幺') { written.replace('一', "幺") } else { written })
}

/// The first of the numerals at the end of a text that goes on, for whose leading digits `may_start` holds.
///
/// It is also told whether the last of those digits ends a word.
pub fn undecided_from(passage: &Passage<'_>, may_start: &dyn Fn(&str, bool) -> bool) -> Option<usize> {
    let (end, tail) = (passage.words.len(), passage.gap_before(passage.words.len()));
    let (mut held, mut figures) = (None, String::new());
    let is_open = is_link(tail) || PAUSES.iter().any(|pause| pause.starts_with(tail));
    for (index, word) in passage.words.iter().enumerate().rev().take(MAX_DIGITS + 1).take_while(|_| is_open) {
        let is_unfinished = index + 1 == end && tail.is_empty();
        let leads = if is_unfinished || is_numeral(word) { spoken::leading_digits(word) } else { 0 };
        if leads == 0 && !is_numeral(word) || index + 1 < end && !is_link(passage.gap_before(index + 1)) {
            break;
        }
        let is_start = if word.script == Script::Digits {
            figures.insert_str(0, passage.spelling(word));
            may_start(&figures, !tail.is_empty())
        } else {
            figures.clear();
            (0..10).any(|digit| leads >> digit & 1 == 1 && may_start(slice("0123456789", digit..=digit), false))
        };
        held = if is_start { Some(word.start()) } else { held };
    }
    held
}

fn read(passage: &Passage<'_>, words: Range<usize>) -> Run {
    let mut run = Run { words: words.clone(), ..Run::default() };
    let mut add = |range: Range<usize>, digits: &mut dyn Iterator<Item = char>| {
        let start = run.digits.len();
        run.digits.extend(digits);
        run.groups.push(Group { range, digits: start..run.digits.len(), join: Join::Space, is_border: true });
    };
    let mut at = words.start;
    while let Some(word) = passage.words.get(at).filter(|_| at < words.end) {
        at += 1;
        if word.script == Script::Digits {
            add(word.range(), &mut passage.spelling(word).chars().filter_map(digits::read_digit));
        } else if let Some((last, number, times)) = spoken::group(passage, at - 1..words.end) {
            let (number, end) = (number.to_string(), passage.words.get(last).map_or(0, Word::end));
            add(word.start()..end, &mut repeat_n(number.chars(), times).flatten());
            at = last + 1;
        }
    }
    run
}

#[inline]
fn is_numeral(word: &Word) -> bool {
    if word.script == Script::Digits { word.range().len() <= LONGEST_GROUP } else { spoken::is_numeral(word.key) }
}

fn is_link(gap: &str) -> bool {
    PAUSES.contains(&gap) || matches!(digits::join(gap), Some(Join::Space | Join::Dash))
}
