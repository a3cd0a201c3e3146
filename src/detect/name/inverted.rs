//! A surname, a comma and a first name, as lists and records have them: `Holloway, Patricia`, `HAYES, JON R`.

use std::ops::Range;

use super::candidate::{entry, is_in_code};
use super::doubt::{GREETINGS, is_plain_first_name, names_a_month};
use super::expected::{CAPTIONS, WEEKDAYS, is_cue};
use crate::text::{Case, Passage, Script, key_set};

// Common surnames that close a letter or open a reply.
key_set!(pub COURTESIES = "best" "love" "good" "well" "right" "fine");

key_set!(pub GENERATIONS = "jr" "sr" "ii" "iii" "iv");

/// The name that this word is either part of.
pub fn read(passage: &Passage<'_>, index: usize) -> Option<Range<usize>> {
    [index, index.wrapping_sub(1)].into_iter().find_map(|first| from_surname(passage, first))
}

/// The surname that a generation's mark parts from this first name: `JOHNSON III, ROBERT`, `Smith Jr., John`.
pub fn before_generation(passage: &Passage<'_>, name: &Range<usize>) -> Option<Range<usize>> {
    let first = name.start.checked_sub(2)?;
    let [surname, mark, given] = passage.words.get(first..=name.start)? else { return None };
    let is_laid_out = GENERATIONS.contains(mark.key)
        && matches!(passage.gap_before(first + 1), " " | ", ")
        && matches!(passage.gap_before(name.start), "," | ", " | "., ")
        && surname.case == given.case;
    let is_surname = || {
        let it = entry(passage, surname);
        it.surname() > it.first_name() && it.surname() >= it.ordinary()
    };
    (is_laid_out && is_surname() && entry(passage, given).is_first_name()).then_some(first..first + 1)
}

fn from_surname(passage: &Passage<'_>, first: usize) -> Option<Range<usize>> {
    let [surname, given] = passage.words.get(first..first.checked_add(2)?)? else { return None };
    let is_alike = [surname.script, given.script] == [Script::Latin; 2] && surname.case == given.case;
    if !is_alike || !matches!(passage.gap_before(first + 1), "," | ", ") || given.range().len() < 3 {
        return None;
    }
    let [family, own] = [surname, given].map(|word| entry(passage, word));
    // With no capitals, neither may be any other word: `wilson, philip`.
    if given.case == Case::Lower
        && !(family.is_common_surname() && !family.is_ordinary() && family.first_name() < 3 && is_plain_first_name(own))
    {
        return None;
    }
    let is_spaced = |gap: usize| passage.gap_before(gap) == " ";
    let middle = passage.words.get(first + 2).filter(|it| it.case != Case::Lower && is_spaced(first + 2));
    let has_middle = middle.is_some_and(|it| {
        let is_initial = it.range().len() == 1 && passage.spelling(it) != "I";
        is_initial || it.case == given.case && entry(passage, it).first_name() > entry(passage, it).surname().max(1)
    });
    let name = first..first + 2 + usize::from(has_middle);

    // In `Ann Holloway, Patricia Stone` the comma parts two people.
    let is_name = |at: usize, gap: usize| {
        passage
            .words
            .get(at)
            .is_some_and(|it| it.case == given.case && is_spaced(gap) && entry(passage, it).person() > 4)
    };
    let has_particle =
        is_spaced(first) && passage.words.get(first.wrapping_sub(1)).is_some_and(|it| it.range().len() < 4);
    let start = first - usize::from(has_particle);
    let is_of_another = [first, start].iter().any(|at| is_name(at.wrapping_sub(1), *at)) || is_name(name.end, name.end);
    let is_beside = |at: usize, is_word: &dyn Fn(u64) -> bool| {
        passage.words.get(at).is_some_and(|it| it.script == Script::Digits || is_word(it.key))
    };
    let opens = passage.gap_before(first).trim_end_matches(' ').ends_with(['|', '\t', '"', ':', '>'])
        || is_spaced(first) && is_beside(first.wrapping_sub(1), &is_cue);
    // `Moss, Stacey Discharge Summary`
    let is_in_a_heading = || {
        let next = passage.words.get(name.end).filter(|it| it.case != Case::Lower).map(|it| entry(passage, it));
        family.surname() > 2 && family.person() > 3 && next.is_some_and(|it| it.ordinary() > 1 && it.surname() < 3)
    };
    let closes = !is_spaced(name.end) || is_beside(name.end, &|key| CAPTIONS.contains(key)) || is_in_a_heading();
    // After a word for a person, or before a date or an id, or with a line to itself.
    let is_announced = matches!(passage.gap_before(first), " " | ": ")
        && passage.words.get(first.wrapping_sub(1)).is_some_and(|it| is_cue(it.key));
    let opens_a_line = first == 0 || opens_an_item(passage, first);
    let ends_a_line = name.end == passage.words.len() && passage.gap_before(name.end).is_empty()
        || passage.gap_before(name.end).starts_with(['\n', '\r'])
        || [" - ", " – ", " — ", " (", ": ", "; "].contains(&passage.gap_before(name.end));
    let is_a_record = closes
        && (is_announced
            || opens_a_line && (is_spaced(name.end) || ends_a_line && (family.surname() > 2 || family.person() > 4)));
    let is_cell = opens && closes || given.case == Case::Upper;
    let is_given =
        own.first_name() > 1 && (own.person() > 3 || !own.is_ordinary()) || own.is_first_name() && own.person() > 5;
    // `Morrison, Rogers and Torres`
    let is_given = is_given && (is_cell || own.first_name() >= own.surname())
        || is_a_record
            && own.first_name() > u32::from(own.is_ordinary())
            && !family.is_ordinary()
            && family.person() > 5;
    let is_surname = match (family.ordinary(), family.surname()) {
        _ if family.first_name() > family.surname() || family.is_place() && own.is_place() && own.person() < 6 => false,
        (0 | 1, 1..) if !family.is_place() && !matches!(family.person(), 1..5) => true,
        (_, 1..) if is_a_record => true,
        (0, 1..) | (1, 2..) | (_, 3..) => is_cell,
        (0, 0) => is_cell && family.person() == 0 && surname.range().len() > 4,
        _ => false,
    };
    let is_other = GREETINGS.contains(surname.key)
        || COURTESIES.contains(surname.key) && !is_announced
        || names_a_month(passage, first)
        || WEEKDAYS.contains(surname.key);
    (is_given
        && is_surname
        && !is_of_another
        && !is_other
        && ![surname, given].iter().any(|it| is_in_code(passage, it)))
    .then_some(name)
}

/// Whether the word starts a line or an item of a list, after its bullet or its number if it has one.
fn opens_an_item(passage: &Passage<'_>, index: usize) -> bool {
    let starts_a_line =
        |at: usize| at == 0 || passage.gap_before(at).trim_end_matches([' ', '-', '*', '•']).ends_with('\n');
    let is_numbered = matches!(passage.gap_before(index), ". " | ") ")
        && passage.words.get(index - 1).is_some_and(|it| it.script == Script::Digits);
    starts_a_line(index - usize::from(is_numbered)) || passage.gap_before(index) == "; "
}
