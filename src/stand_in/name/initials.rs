//! Initials. One letter says too little to stand for anyone, so it is mapped only beside a word of its name.

use std::ops::Range;

use super::part::{Part, Role};
use super::roster::{Companion, Roster};
use super::spelling::{self, in_case, in_script_of, is_space};
use crate::language::declension::NOMINATIVE;
use crate::language::title;
use crate::stand_in::kind::{Leniency, Stage};
use crate::text::{Case, Passage, lower};

/// On one side of a name.
const MOST: usize = 2;
/// Letters that all transliterations spell alike.
const LETTERS: [char; 14] = ['а', 'б', 'в', 'г', 'д', 'з', 'к', 'л', 'м', 'н', 'п', 'р', 'с', 'т'];

/// What the initials of a name stand for, in order.
pub fn roles(has_given: bool, has_surname: bool) -> impl Iterator<Item = Role> + Clone {
    let first = if has_surname { (!has_given).then_some(Role::Given) } else { Some(Role::Surname) };
    first.into_iter().chain(std::iter::repeat(Role::Patronymic))
}

/// The real and the shown letter as they are recorded. Beside one part, a shown initial stands for one letter.
pub fn cast(letter: char, role: Role, anchor: &Part, company: &[Companion], stage: &dyn Stage) -> Option<(char, char)> {
    let is_own = |other: &&Companion| in_script_of(other.real, letter) == letter;
    let is_clear = |shown: char, among: &dyn Fn(&&Companion) -> bool| {
        let same = |other: &&Companion| in_script_of(other.shown, letter) == in_script_of(shown, letter);
        company.iter().filter(among).filter(same).all(|other| is_own(&other))
    };
    let is_peer = |other: &&Companion| other.role == role;
    let own = || company.iter().filter(is_own);
    let typed_before = own().filter(is_peer).find(|other| other.part.is_none());
    let known =
        typed_before.or_else(|| own().filter(is_peer).chain(own()).find(|other| is_clear(other.shown, &is_peer)));
    known.map(|known| (known.real, known.shown)).or_else(|| {
        let start = stage.draw(&format!("initial {} {letter}", anchor.real.stem(NOMINATIVE)), 0).below(LETTERS.len());
        let letters = LETTERS.iter().cycle().skip(start).take(LETTERS.len()).map(|shown| in_script_of(*shown, letter));
        let mut letters = letters.filter(|shown| *shown != letter);
        let unused = letters.clone().find(|shown| is_clear(*shown, &|_| true));
        Some((letter, unused.or_else(|| letters.find(|shown| is_clear(*shown, &is_peer)))?))
    })
}

/// What was shown as this initial; failing that, the one letter that the full words with this initial stand for.
pub fn real(company: &[Companion], role: Role, shown: char, leniency: Leniency) -> Option<char> {
    let peers = || company.iter().filter(|other| other.role == role && in_script_of(other.shown, shown) == shown);
    let real = |other: &Companion| in_script_of(other.real, shown);
    let typed = peers().find(|other| other.part.is_none()).map(real);
    typed.or_else(|| only(peers().map(real)).filter(|_| leniency == Leniency::Respelled))
}

/// The letter that every item is, if there is one.
pub fn only(mut letters: impl Iterator<Item = char>) -> Option<char> {
    letters.next().filter(|first| letters.all(|letter| letter == *first))
}

/// For a text of initials alone, such as a field's value: what `other` makes of each, if it knows them all.
pub fn alone(passage: &Passage<'_>, other: impl Fn(char) -> Option<char>) -> Option<Vec<(Range<usize>, String)>> {
    let words = passage
        .words
        .iter()
        .map(|word| Some((word.range(), in_case(&other(spelling::letter(passage, word)?)?.to_string(), word.case))));
    (1..=MOST).contains(&passage.words.len()).then(|| words.collect())?
}

/// The words just before a surname that are written as initials.
pub fn before(passage: &Passage<'_>, name: &Range<usize>) -> Range<usize> {
    let is_initial = |&at: &usize| is_letter(passage, at, name) && follows_dot(passage, at + 1);
    let most = if title::is_caption(passage, name.start.wrapping_sub(3)) { 0 } else { MOST };
    name.start - (0..name.start).rev().take(most).take_while(is_initial).count()..name.start
}

/// The words just after a name that are written as initials. The last of a text needs no dot.
pub fn after(passage: &Passage<'_>, name: &Range<usize>) -> Range<usize> {
    let is_closed = |at: usize| {
        let gap = passage.gap_before(at + 1);
        gap.starts_with(['.', ',', '"', '\n']) || gap.is_empty() && at + 1 == passage.words.len()
    };
    let follows = |at: usize| match passage.gap_before(at) {
        gap if at == name.end => is_space(gap.strip_prefix(',').unwrap_or(gap)) && is_closed(at),
        gap => gap == "." || follows_dot(passage, at) && is_closed(at),
    };
    name.end..name.end + (name.end..).take(MOST).take_while(|&at| is_letter(passage, at, name) && follows(at)).count()
}

/// The letters of a word that may be two initials with no dots, right after a surname: «Иванова МП».
pub fn fused(passage: &Passage<'_>, at: usize) -> Option<[char; 2]> {
    let word =
        passage.words.get(at).filter(|it| it.case == Case::Upper && matches!(passage.gap_before(at), " " | "_"))?;
    let mut letters = passage.spelling(word).chars().map(lower);
    let both = [letters.next()?, letters.next()?];
    letters.next().is_none().then_some(both)
}

/// Where the initials start that stand just before word `next`, and wait for the surname that it may be.
pub fn waiting(roster: &Roster, passage: &Passage<'_>, next: usize) -> Option<usize> {
    let letters = (0..next).rev().take(MOST).map_while(|at| {
        let word = passage.words.get(at).filter(|_| follows_dot(passage, at + 1))?;
        Some((word.start(), spelling::letter(passage, word)?))
    });
    letters.filter(|(_, letter)| roster.shows_initial(*letter)).map(|(start, _)| start).last()
}

/// In «г. Иванов» the letter is no initial, but in «г. иванов» it may be.
fn is_letter(passage: &Passage<'_>, at: usize, name: &Range<usize>) -> bool {
    let in_lower_case = passage.words.get(name.start).is_some_and(|word| word.case == Case::Lower);
    let word = passage.words.get(at).filter(|word| in_lower_case || word.case != Case::Lower);
    word.is_some_and(|word| spelling::letter(passage, word).is_some()) && !passage.is_possessive(at)
}

/// An underscore does for the dot in a login: `h_marsh`.
fn follows_dot(passage: &Passage<'_>, at: usize) -> bool {
    matches!(passage.gap_before(at), "." | ". " | "_")
}
