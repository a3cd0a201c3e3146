//! A Russian surname that its initials show, however everyday or rare a word it is: «Крот В. В.», «лошкарева е.в.».

use std::ops::Range;

use super::candidate::{entry, is_called_a_place};
use super::shape::titled;
use super::trim::is_abbreviation;
use crate::language::lexicon::Entry;
use crate::language::transliteration::{has_slavic_ending, romanize};
use crate::text::{Case, Passage, Script, Word, fold};

/// «Диван Б.У.»
const SECOND_HAND: &str = "б.у";
/// Small letters that are initials only beside a word that is nothing but a surname.
const UNITS_AND_TERMS: &str = "л.с н.э г.р д.р у.е ж.д с.х х.б м.б з.п ч.л г.о м.о в.т";

/// Two initials, of which this word is the first, and a listed surname on either side of them.
pub fn two(passage: &Passage<'_>, first: usize) -> Option<Range<usize>> {
    let is_near = |gap: usize| matches!(passage.gap_before(gap), "." | ". ");
    let is_used = || letters(passage, first) == SECOND_HAND;
    if !is_initial(passage, first) || !is_near(first + 1) || !is_initial(passage, first + 1) || is_used() {
        return None;
    }
    let grade = |at: usize| {
        let own = titled(passage, at).filter(|_| !is_called_a_place(passage, at));
        own.zip(passage.words.get(at))
            .map_or(0, |(own, word)| own.surname().max(2 * u32::from(is_typical(passage, word))))
    };
    let before = if passage.gap_before(first) == " " { grade(first.wrapping_sub(1)) } else { 0 };
    let after = if is_near(first + 2) { grade(first + 2) } else { 0 };
    // In «Мастер А. Б. Иванов» and «Иванов А. Б. Мастер сказал», the likelier surname has them.
    let person = |at: usize| titled(passage, at).map_or(0, Entry::person);
    match before.max(after) {
        0..=1 => None,
        _ if before == 0 || after > 0 && person(first + 2) > person(first - 1) => {
            (after > 1).then_some(first..first + 3)
        }
        _ => (before > 1).then_some(first - 1..first + 2),
    }
}

fn is_initial(passage: &Passage<'_>, index: usize) -> bool {
    let is_capital = |it: &Word| (it.script, it.case, it.range().len()) == (Script::Cyrillic, Case::Title, 2);
    passage.words.get(index).is_some_and(is_capital) && passage.gap_before(index + 1).starts_with('.')
}

/// «Заяц В.», but not «Блок Б.».
pub fn one(passage: &Passage<'_>, index: usize) -> Option<Range<usize>> {
    let is_followed = passage.gap_before(index + 1) == " " && is_initial(passage, index + 1);
    // The initial may be the next word's.
    let is_closed = || {
        passage.words.get(index + 2).is_none_or(|it| it.case == Case::Lower)
            || passage.gap_before(index + 2).contains(['\n', ',', '/'])
    };
    let is_surname = |it: Entry| it.surname() > 2 && it.person() > 3 && !it.is_place() && it.is_nominative();
    (is_followed && is_closed() && titled(passage, index).is_some_and(is_surname)).then_some(index..index + 2)
}

/// Two initials with no capitals, read from the surname: «а.в.попов», «котов р. н.».
pub fn small(passage: &Passage<'_>, index: usize, word: &Word) -> Option<Range<usize>> {
    let is_dot = |gap: usize| matches!(passage.gap_before(gap), "." | ". ");
    let are_initials = |first: usize| {
        let is_letter = |it: &Word| (it.script, it.range().len()) == (Script::Cyrillic, 2);
        is_dot(first.wrapping_add(1))
            && passage.words.get(first..first.saturating_add(2)).is_some_and(|both| both.iter().all(is_letter))
            && !is_abbreviation(passage, first)
    };
    let name = match passage.gap_before(index + 1) {
        " " if are_initials(index + 1) => index..index + 3,
        _ if is_dot(index) && are_initials(index.wrapping_sub(2)) => index - 2..index + 1,
        _ => return None,
    };
    let (own, first) = (entry(passage, word), if name.start == index { index + 1 } else { name.start });
    let letters = letters(passage, first);
    let is_closed = name.start < index || passage.gap_before(name.end).starts_with('.');
    let is_plain = is_closed && UNITS_AND_TERMS.split_ascii_whitespace().all(|known| known != letters);
    let is_surname = match own.ordinary() {
        _ if letters == SECOND_HAND => false,
        _ if own.is_common_surname() => true,
        _ if is_called_a_place(passage, index) || passage.spelling(word).chars().nth(2).is_none() => false,
        0 => is_typical(passage, word) || is_plain && (own.is_surname() || own.person() == 0),
        _ => is_plain && own.surname() > 1,
    };
    is_surname.then_some(name)
}

/// Two initials in lower case, with a dot between them.
fn letters(passage: &Passage<'_>, first: usize) -> String {
    let each: Vec<_> = passage.words.iter().skip(first).take(2).map(|word| fold(passage.spelling(word))).collect();
    each.join(".")
}

/// Whether it ends as surnames do, in any case, and is no other word.
fn is_typical(passage: &Passage<'_>, word: &Word) -> bool {
    let own = entry(passage, word);
    word.script == Script::Cyrillic
        && !own.is_ordinary()
        && !own.is_place()
        && has_slavic_ending(&romanize(&fold(passage.spelling(word))))
}
