//! The words of a name that marks part from the rest of it: `Ann "Red" Pike`, «Рак (Хорольская) Анна», «Жук, Иван Ильич».

use std::ops::Range;

use super::candidate::is_in_code;
use super::doubt::{GREETINGS, names_a_month};
use super::expected::WEEKDAYS;
use super::letter::RUSSIAN_GREETINGS;
use super::shape::titled;
use super::surname::may_be_declined;
use crate::language::declension::has_surname_ending;
use crate::text::{Passage, Script, fold, key};

const QUOTES: [[&str; 2]; 5] = [[" \"", "\" "], [" “", "” "], [" «", "» "], [" '", "' "], [" ‘", "’ "]];
const BRACKETS: [&str; 2] = [" (", ") "];

/// A first name that only the words so parted from it show to be one.
pub fn first_name(passage: &Passage<'_>, index: usize) -> Option<Range<usize>> {
    let is_continued = || {
        is_a_saint(passage, index + 1)
            || is_an_aside(passage, index + 1) && passage.gap_before(index + 1) != BRACKETS[0]
    };
    (titled(passage, index)?.first_name() > 1 && is_continued()).then_some(index..index + 1)
}

/// Each such word of these names, as a name of its own.
pub fn words(passage: &Passage<'_>, names: &[Range<usize>]) -> Vec<Range<usize>> {
    let of_name = |name: &Range<usize>| {
        let asides =
            [name.start.wrapping_sub(1), name.start, name.end].into_iter().filter(|at| is_an_aside(passage, *at));
        let after_saint = is_a_saint(passage, name.end).then_some(name.end + 1);
        asides.flat_map(|at| at - 1..=at + 1).chain(awaited_surname(passage, name.start)).chain(after_saint)
    };
    names.iter().flat_map(of_name).map(|at| at..at + 1).collect()
}

/// Whether the word is a nickname or a former surname between two parts of a name.
fn is_an_aside(passage: &Passage<'_>, index: usize) -> bool {
    let words = passage.words.get(index.wrapping_sub(1)..index.saturating_add(2));
    let Some([left, own, right]) = words.filter(|_| passage.gap_before(index).len() > 1) else {
        return false;
    };
    let marks = [index, index + 1].map(|gap| passage.gap_before(gap));
    let is_marked = QUOTES.contains(&marks) && titled(passage, index).is_some()
        || marks == BRACKETS && may_be_part(passage, index, 2);
    // «Роман „Идиот“ Достоевского»
    let is_a_work = || {
        titled(passage, index - 1).is_some_and(|it| it.is_ordinary() && it.is_first_name() && it.is_male())
            && may_be_declined(passage, index + 1)
    };
    is_marked
        && !is_a_work()
        && [own.script, right.script] == [left.script; 2]
        && may_be_part(passage, index - 1, 1)
        && may_be_part(passage, index + 1, 0)
}

/// The `St` of `Jill St. John`, which stays. After a number, the first two words are a street.
fn is_a_saint(passage: &Passage<'_>, index: usize) -> bool {
    let is_personal = |at: usize| titled(passage, at).is_some_and(|it| it.is_name() && it.person() > 4);
    passage.words.get(index).is_some_and(|word| word.key == const { key("st") })
        && passage.gap_before(index) == " "
        && matches!(passage.gap_before(index + 1), " " | ". " | ".")
        && [index.wrapping_sub(1), index + 1].into_iter().all(is_personal)
        && passage.words.get(index.wrapping_sub(2)).is_none_or(|before| before.script != Script::Digits)
}

/// An everyday word must be a name of more than this grade.
fn may_be_part(passage: &Passage<'_>, index: usize, grade: u32) -> bool {
    let is_likely = titled(passage, index).is_some_and(|it| match it.is_ordinary() {
        _ if it.is_place() && it.person() < 5 => false,
        true if it.ordinary() == 1 && it.is_surname() => true,
        true => it.first_name().max(it.surname()) > grade && (grade == 0 || !it.is_verb() || it.first_name() > grade),
        false => it.is_name() || !it.is_a_thing(),
    });
    is_likely && !names_a_month(passage, index) && passage.words.get(index).is_some_and(|it| !WEEKDAYS.contains(it.key))
}

/// A first name and a patronymic wait for their surname, which a record may set before them with any mark.
fn awaited_surname(passage: &Passage<'_>, given: usize) -> Option<usize> {
    let index = given.checked_sub(1)?;
    let words @ [word, ..] = passage.words.get(index..given + 2)? else { return None };
    let [own, first, middle] = [index, given, given + 1].map(|at| titled(passage, at));
    let (own, first) = (own?, first?);
    let is_laid_out = matches!(passage.gap_before(given), "," | ", " | "." | ";" | "\n" | "\r\n")
        && words.iter().all(|word| word.script == Script::Cyrillic)
        && first.is_first_name()
        && first.is_nominative()
        && middle?.is_patronymic();
    let is_surname = match own.is_ordinary() {
        _ if own.is_place() && own.person() < 5 => false,
        true => own.surname() > 2 && own.is_nominative(),
        false => own.is_surname() || has_surname_ending(&fold(passage.spelling(word))),
    };
    let is_other = GREETINGS.contains(word.key) || RUSSIAN_GREETINGS.contains(word.key) || is_in_code(passage, word);
    (is_laid_out && is_surname && !is_other).then_some(index)
}
