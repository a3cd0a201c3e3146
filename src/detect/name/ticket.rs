//! A passenger's name as airlines write it: `SMITH/JOHN MR`, `SMITH/JOHNMR`, `Smith/John Paul Mr`.

use std::ops::Range;

use super::candidate::entry;
use super::doubt::{is_plain_first_name, names_a_month};
use super::joined::are_russian;
use super::syllables;
use crate::language::lexicon::lookup;
use crate::language::title::Title;
use crate::text::{Case, Passage, Script, Word, key};

/// What a booking may join to a first name.
const TITLES: [&str; 5] = ["MR", "MRS", "MS", "MISS", "MSTR"];

/// The name that this word is either part of.
pub fn read(passage: &Passage<'_>, index: usize) -> Option<Range<usize>> {
    let first = [index, index.saturating_sub(1)].into_iter().find(|at| passage.gap_before(at + 1) == "/")?;
    let [surname, given] = passage.words.get(first..first + 2)? else { return None };
    let is_upper = given.case == Case::Upper;
    // A Chinese booking has no titles: `乘机人 ZHANG/WEI`.
    if is_upper && syllables::is_in_pinyin_on_a_ticket(passage, first) {
        return Some(first..first + 2);
    }
    if [surname.script, given.script] != [Script::Latin; 2] || surname.case != given.case {
        return None;
    }
    let (family, own) = (entry(passage, surname), entry(passage, given));
    let spaced = |at: usize| passage.words.get(at).filter(|it| it.case != Case::Lower && passage.gap_before(at) == " ");
    let is_a_title = |word: &Word| Title::of(word.key).is_some() || word.key == const { key("mstr") };
    let has_middle = spaced(first + 2).is_some_and(|it| !is_a_title(it) && entry(passage, it).is_first_name());
    let end = first + 2 + usize::from(has_middle);
    // In `Ann/Bob Dr Pike` the title is the next person's.
    let is_closed = is_upper || spaced(end + 1).is_none_or(|next| next.case != Case::Title);
    if spaced(end).is_some_and(is_a_title) && is_closed && (family.is_surname() || own.is_first_name()) {
        return Some(first..end);
    }
    let mut bare = TITLES.iter().filter_map(|title| passage.spelling(given).strip_suffix(title));
    let is_joined = !own.is_ordinary() && bare.any(|name| name.len() > 2 && lookup(name).is_first_name());
    // Not `MAX/MIN`, `JAN/MAR` or `AUSTIN/DALLAS`.
    let is_plain = is_upper
        && family.is_surname()
        && own.is_first_name()
        && (family.ordinary().max(own.ordinary()) < 2 || family.surname() > 2 && is_plain_first_name(own))
        && family.person().max(own.person()) > 6
        && !(family.is_place() && own.is_place())
        && ![first, first + 1].into_iter().any(|at| names_a_month(passage, at));
    let is_russian = is_upper && are_russian(passage.spelling(given), passage.spelling(surname));
    (is_joined || is_plain || is_russian).then_some(first..first + 2)
}
