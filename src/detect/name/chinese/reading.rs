//! The stretches of a run that could be names, each with the cost of its characters as one.

use std::ops::Range;

use super::NAT;
use super::run::{LONGEST_WORD, Run};
use crate::language::han::{self, Character, Class, NEVER};

const LONGEST_FOREIGN: usize = 10;
/// The cost of meeting a name at all: with a given name of one character, of two, and spelt by sound.
const SHORT_NAME: i32 = 56;
pub const FULL_NAME: i32 = 46;
const FOREIGN_NAME: i32 = 52;
/// A given name that is also a word: one that many bear, and a rare word out of books.
const USUAL_GIVEN_NAME: i32 = 6 * NAT;
const BOOKISH: i32 = 14 * NAT;
/// A word that costs less is in everyday use.
const EVERYDAY_WORD: i32 = 13 * NAT;
/// A character that costs less is one that names often end with.
const USUAL_END: i32 = 8 * NAT;
/// A character that no known name has in that place.
const RARE: i32 = 12 * NAT;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A surname alone, before a title or after 小 or 老.
    Surname,
    Short,
    Full,
    Foreign,
    /// The dictionary knows the person, or a name that may be one's.
    Listed,
}

pub struct Reading {
    pub range: Range<usize>,
    pub kind: Kind,
    pub cost: i32,
}

/// Adds every way to read a name from `start` on.
pub fn readings(run: &Run<'_>, start: usize, found: &mut Vec<Reading>) {
    let surname_end = start + han::surname_len(run.text(start..start + 2)) / 3;
    if surname_end > start {
        native(run, start, surname_end, found);
    }
    foreign(run, start, found);
    for range in (2..=LONGEST_WORD).map(|length| start..start + length) {
        // Many a foreign name is listed as a town's.
        if let Some((cost, class)) = run.word(&range)
            && (matches!(class, Class::Person | Class::Doubtful)
                || run.is_dotted(&range) && range.len() > 2 && sounds_foreign(run, &range))
            && may_be_listed(run, range.clone(), surname_end)
        {
            // A listed name and the start of the next word may add up to one of the dictionary's false entries.
            let last = range.end - 1;
            let is_doubtful = i32::from(run.character(last).given[1]) > USUAL_END
                && run.is_person(&(start..last))
                && run.word(&(last..last + 2)).is_some();
            let cost = i32::from(cost) - if is_doubtful { 0 } else { 3 * NAT };
            found.push(Reading { range, kind: Kind::Listed, cost });
        }
    }
}

fn native(run: &Run<'_>, start: usize, surname_end: usize, found: &mut Vec<Reading>) {
    let Character { surname, alone, .. } = run.character(start);
    let is_only_a_surname = i32::from(alone) > RARE;
    // However rare a surname is, it starts a name if the character is still rarer as a word.
    let surname = match (surname_end - start, i32::from(surname)) {
        (2, _) => 4 * NAT,
        (_, cost) if is_only_a_surname => cost.min(7 * NAT),
        (_, cost) => cost,
    };
    found.push(Reading { range: start..surname_end, kind: Kind::Surname, cost: surname + FULL_NAME });
    let [one, two] = [surname_end, surname_end + 1].map(|at| run.character(at).given);
    let either = |usual: u8, other: u8| i32::from(usual).min(i32::from(other) + NAT).min(RARE);
    if surname_end < run.length {
        let cost = SHORT_NAME + surname + either(one[1], one[0]);
        found.push(Reading { range: start..surname_end + 1, kind: Kind::Short, cost });
    }
    if surname_end + 1 < run.length {
        let is_doubled = run.text(surname_end..surname_end + 1) == run.text(surname_end + 1..surname_end + 2);
        let last = if is_doubled { 2 * NAT } else { either(two[1], two[0]) };
        let given = either(one[0], one[1]) + last;
        // Pet names are words too: 圆圆, 小雪, 阿强.
        let is_pet_name = (is_doubled || matches!(run.text(surname_end..surname_end + 1), "小" | "阿"))
            && either(two[1], two[0]) < USUAL_END + NAT * i32::from(is_doubled && surname < 7 * NAT)
            && run.dots == [false; 2];
        let as_word = match run.word(&(surname_end..surname_end + 2)) {
            _ if is_pet_name => USUAL_GIVEN_NAME,
            Some(_) if han::is_given_name(run.text(surname_end..surname_end + 2)) => USUAL_GIVEN_NAME,
            Some((cost, _)) if i32::from(cost) > BOOKISH && is_only_a_surname => BOOKISH - 3 * NAT,
            _ => given,
        };
        let cost = FULL_NAME + surname + given.min(as_word);
        // What makes a short name likely does so for a longer one, or the last character of 刘翔谦 would stay.
        let listed = run.word(&(start..surname_end + 1)).filter(|(_, class)| *class == Class::Person);
        let cost = listed.map_or(cost, |(its_cost, _)| cost.min(i32::from(its_cost) + last));
        found.push(Reading { range: start..surname_end + 2, kind: Kind::Full, cost });
    }
}

fn foreign(run: &Run<'_>, start: usize, found: &mut Vec<Reading>) {
    let [first, ..] = run.character(start).sound;
    let limit = run.length.min(start + LONGEST_FOREIGN);
    if let Some(mut cost) = (first != NEVER).then(|| i32::from(first) + FOREIGN_NAME) {
        let mut strangers = 0;
        for last in start + 1..limit {
            let [_, inside, end] = run.character(last).sound.map(|cost| i32::from(cost).min(RARE));
            strangers += usize::from(end == RARE);
            if strangers > 1 {
                break;
            }
            found.push(Reading { range: start..last + 1, kind: Kind::Foreign, cost: cost + end });
            cost += inside;
        }
    }
}

/// The dictionary is wrong about one absent word in thousands, of which a page holds many.
fn may_be_listed(run: &Run<'_>, range: Range<usize>, surname_end: usize) -> bool {
    let is_everyday = |at: usize| {
        run.word(&(at..at + 2)).is_some_and(|(cost, class)| class == Class::Other && i32::from(cost) < EVERYDAY_WORD)
    };
    let is_no_phrase = || !(range.start..range.end - 1).any(is_everyday);
    let is_native = || match range.len() {
        ..3 => true,
        3 => run.is_common_surname(range.start) || is_no_phrase(),
        4 => surname_end > range.start + 1 || surname_end > range.start && is_no_phrase(),
        _ => false,
    };
    range.end > surname_end && (is_native() || sounds_foreign(run, &range))
}

pub fn sounds_foreign(run: &Run<'_>, range: &Range<usize>) -> bool {
    let is_foreign = |at: &usize| run.character(*at).sound.iter().any(|cost| i32::from(*cost) < 7 * NAT);
    2 * range.clone().filter(is_foreign).count() > range.len()
}
