//! A series of first names, some of which may be words, places or surnames too: `Rohan, Meera and Faith`.

use std::ops::Range;

use super::candidate::{entry, is_in_code};
use super::doubt::{CONJUNCTIONS, names_a_month};
use super::shape::titled;
use crate::detect::chars;
use crate::text::{Case, Passage, key};

/// Parts the members of a series, and adds one that stands after or between two others, or is denied after one. `names` are in order and apart.
pub fn complete(passage: &Passage<'_>, names: &mut Vec<Range<usize>>) {
    let is_first_name = |at: usize| passage.words.get(at).is_some_and(|word| entry(passage, word).is_first_name());
    // It has been read as `Surname, Given`.
    let is_two = |name: &Range<usize>| {
        name.len() == 2
            && passage.gap_before(name.start + 1) == ", "
            && is_first_name(name.start)
            && next(passage, name.start + 1)
                .is_some_and(|third| third > name.end && is_member(passage, third, name.start))
    };
    if names.iter().any(is_two) {
        let parted = |name: Range<usize>| match is_two(&name) {
            true => vec![name.start..name.start + 1, name.start + 1..name.end],
            false => vec![name],
        };
        *names = names.drain(..).flat_map(parted).collect();
    }
    let member = |pair: &[Range<usize>]| {
        let [first, second] = pair else { return None };
        let after = next(passage, first.start).filter(|_| first.len() == 1 && second.len() == 1)?;
        let member = match after == second.start {
            true => next(passage, after)?,
            false => (next(passage, after)? == second.start).then_some(after)?,
        };
        is_member(passage, member, first.start).then_some(member..member + 1)
    };
    let mut members: Vec<_> = names.windows(2).filter_map(member).collect();
    members.extend(names.iter().filter_map(|name| corrected(passage, name)));
    members.extend(names.iter().filter_map(|name| partner(passage, name)));
    members.extend(names.iter().filter_map(|name| counterpart(passage, name)));
    names.append(&mut members);
}

/// The first of two who share a surname: `Faith & Irving Malm`, «Роман и Анна Стрелковы».
fn partner(passage: &Passage<'_>, name: &Range<usize>) -> Option<Range<usize>> {
    let link = passage.words.get(name.start.wrapping_sub(1)).filter(|_| name.len() > 1)?;
    let at = match [name.start - 1, name.start].map(|gap| passage.gap_before(gap)) {
        [_, " & "] => name.start - 1,
        [" ", " "] if [key("and"), key("и")].contains(&link.key) => name.start.checked_sub(2)?,
        _ => return None,
    };
    let (own, other) = (titled(passage, at)?, titled(passage, name.start)?);
    let is_given = own.first_name() > u32::from(own.is_ordinary()) && (!own.is_place() || own.person() > 4);
    let ends_a_title = passage.gap_before(at) == " " && titled(passage, at.wrapping_sub(1)).is_some();
    (is_given && other.is_first_name() && !ends_a_title && !names_a_month(passage, at)).then_some(at..at + 1)
}

/// The second of two who meet, as a calendar has them: `Carla/Tyler 1:1`, `Carla x Tyler`.
fn counterpart(passage: &Passage<'_>, name: &Range<usize>) -> Option<Range<usize>> {
    let is_crossed = passage.words.get(name.end).is_some_and(|word| word.key == const { key("x") });
    let at = match [name.end, name.end + 1].map(|gap| passage.gap_before(gap)) {
        ["/" | " / " | " <> " | " + " | " & ", _] => name.end,
        [" ", " "] if is_crossed => name.end + 1,
        _ => return None,
    };
    let [own, other] = [titled(passage, name.start)?, titled(passage, at)?];
    let ends = !matches!(passage.gap_before(at + 1), "/" | "." | "_" | "::");
    (name.len() == 1
        && own.is_first_name()
        && other.first_name() > 1
        && other.person() > 4
        && ends
        && !names_a_month(passage, at))
    .then_some(at..at + 1)
}

/// The wrong name after the right one: `Sharp, not Short`, «Мороз, а не Морж».
fn corrected(passage: &Passage<'_>, name: &Range<usize>) -> Option<Range<usize>> {
    const LINKS: [&str; 4] = ["not ", "instead of ", "а не ", "вместо "];
    let right = passage.words.get(name.end - 1)?;
    let rest = chars::ahead(passage.text, right.end(), 24).trim_start_matches(',').strip_prefix(' ')?;
    let at = name.end + LINKS.iter().find(|link| rest.starts_with(**link))?.matches(' ').count();
    let word = passage.words.get(at).filter(|it| (it.script, it.case) == (right.script, Case::Title))?;
    let [right, wrong] = [right, word].map(|word| entry(passage, word));
    let is_alike = right.is_surname() && wrong.surname() > 2 || right.is_first_name() && wrong.first_name() > 1;
    let is_other = wrong.is_place() && wrong.person() < 5 || names_a_month(passage, at) || is_in_code(passage, word);
    (is_alike && passage.gap_before(at + 1) != " " && !is_other).then_some(at..at + 1)
}

/// The word after a comma or a conjunction that follows this one.
fn next(passage: &Passage<'_>, last: usize) -> Option<usize> {
    let is_joined = passage.words.get(last + 1).is_some_and(|word| CONJUNCTIONS.contains(word.key));
    match passage.gap_before(last + 1) {
        " " | ", " if is_joined && passage.gap_before(last + 2) == " " => Some(last + 2),
        gap => (gap == ", ").then_some(last + 1),
    }
}

/// Whether the word is a common first name by itself, and written as `model` is.
fn is_member(passage: &Passage<'_>, at: usize, model: usize) -> bool {
    let (Some(word), Some(model)) = (passage.words.get(at), passage.words.get(model)) else { return false };
    let goes_on = passage.gap_before(at + 1) == " " && passage.words.get(at + 1).is_some_and(|it| it.case == word.case);
    (word.script, word.case) == (model.script, model.case)
        && entry(passage, word).first_name() > 1
        && !goes_on
        && !names_a_month(passage, at)
        && !is_in_code(passage, word)
}
