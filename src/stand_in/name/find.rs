//! Known names and their surrogates in running text.

use std::ops::Range;

use super::initials;
use super::ordinary::{is_another_word, is_in_code, is_listed, is_name_field, is_ordinary, stands_as_name};
use super::part::{Fit, Role, Side};
use super::roster::{Companion, Match, Roster};
use super::spelling::{self, Written, case_of, in_case, in_script_of, is_space};
use crate::language::declension::NOMINATIVE;
use crate::language::transliteration::Sound;
use crate::stand_in::kind::{Leniency, PairId};
use crate::text::{Case, Passage, Word};

/// How many of a part's latest companions a word beside it may be a slip for.
const RECENT: usize = 8;
/// More known words in a row are several names.
const LONGEST_RUN: usize = 6;
/// In bytes, between two cells: `", "`.
const LONGEST_MARK: usize = 4;
/// In bytes. No longer word is a name, whatever it sounds like.
const LONGEST_WORD: usize = 2 * Sound::MAX;

/// A word, or words that apostrophes join, that matches a part.
struct Hit<'a> {
    words: Range<usize>,
    written: Written,
    case: Case,
    found: Match<'a>,
}

impl Hit<'_> {
    fn is_ordinary(&self) -> bool {
        is_ordinary(&self.written, self.case)
    }

    fn stood_with(&self, other: &Self, roster: &Roster) -> bool {
        roster.companions(self.found.place).iter().any(|it| it.part == Some(other.found.place))
    }

    /// Whether it is spelt as it was typed or shown. Only the sound of an oblique form is a weak likeness.
    fn is_close(&self, side: Side) -> bool {
        self.found.fit < Fit::Sound || self.written.spells(&self.found.part.render(side, NOMINATIVE, &self.written))
    }
}

/// Hits that stand together as one person's name.
#[derive(Clone, Copy)]
struct Name<'a> {
    hits: &'a [Hit<'a>],
    /// The word after the name before this one, if that had no surname.
    given_end: Option<usize>,
}

impl<'a> Name<'a> {
    fn all(passage: &'a Passage<'_>, hits: &'a [Hit<'a>]) -> impl Iterator<Item = Self> {
        let are_neighbours = |a: &Hit<'_>, b: &Hit<'_>| {
            let gap = passage.gap_before(b.words.start);
            // Two of one role are two people, unless a hyphen joins them.
            a.words.end == b.words.start && (gap == "-" || is_space(gap) && a.found.part.role != b.found.part.role)
        };
        hits.chunk_by(are_neighbours).flat_map(|run| run.chunks(LONGEST_RUN)).scan(None, |given_end, hits| {
            let name = Self { hits, given_end: *given_end };
            *given_end = name.with(Role::Surname).is_none().then(|| name.words().end);
            Some(name)
        })
    }

    /// Where the initials start that stand between a given name and this surname.
    fn middle(self, passage: &Passage<'_>) -> Option<usize> {
        let start =
            self.given_end.filter(|_| self.hits.first().is_some_and(|hit| hit.found.part.role == Role::Surname))?;
        let before = initials::before(passage, &self.words());
        (!before.is_empty() && before.start == start && is_space(passage.gap_before(start))).then_some(start)
    }

    fn words(self) -> Range<usize> {
        self.hits.first().map_or(0, |hit| hit.words.start)..self.hits.last().map_or(0, |hit| hit.words.end)
    }

    fn with(self, role: Role) -> Option<&'a Hit<'a>> {
        self.hits.iter().find(|hit| hit.found.part.role == role)
    }

    /// The words around the name that are written as initials, each with its role and the company to look it up in.
    fn initials(self, roster: &'a Roster, passage: &Passage<'_>) -> [Vec<(usize, Role, &'a [Companion])>; 2] {
        let words = self.words();
        let company = |hit: Option<&Hit<'_>>| hit.map_or(&[][..], |hit| roster.companions(hit.found.place));
        let leading = self.hits.first().filter(|hit| hit.found.part.role == Role::Surname);
        let before = if leading.is_some() { initials::before(passage, &words) } else { 0..0 };
        let after = initials::after(passage, &words);
        let (given, surname) = (self.with(Role::Given), self.with(Role::Surname));
        [
            (before, initials::roles(self.middle(passage).is_some(), true), leading),
            (after, initials::roles(given.is_some(), surname.is_some()), surname.or(self.hits.first())),
        ]
        .map(|(words, roles, anchor)| words.zip(roles).map(|(at, role)| (at, role, company(anchor))).collect())
    }

    /// The real initials, if those that were shown follow a lone surname as one word.
    fn fused_initials(self, roster: &Roster, passage: &Passage<'_>) -> Option<String> {
        let [surname] = self.hits else { return None };
        let letters =
            initials::fused(passage, surname.words.end).filter(|_| surname.found.part.role == Role::Surname)?;
        let company = roster.companions(surname.found.place);
        let real = |(letter, role)| initials::real(company, role, letter, Leniency::Respelled);
        letters.into_iter().zip([Role::Given, Role::Patronymic]).map(real).collect()
    }

    /// Whether words that spell a known name are used as one.
    fn is_used_as_one(self, roster: &Roster, passage: &Passage<'_>) -> bool {
        if matches!(self.hits, [hit] if hit.words.len() == 1 && is_another_word(passage, hit.words.start)) {
            return false;
        }
        // In source code, a Latin word that was only ever met alone is a library if no list knows it or `::` joins it,
        // and a very short one with no capital is a variable: `len`, `val`.
        let is_doubtful = |hit: &Hit<'_>| {
            let is_module = [hit.words.start, hit.words.end].iter().any(|gap| passage.gap_before(*gap).contains("::"));
            let is_library =
                || roster.companions(hit.found.place).is_empty() && (is_module || !is_listed(&hit.written));
            let is_variable = hit.written.plain.len() <= 3 && hit.case != Case::Title;
            hit.found.part.real.is_english() && (is_variable || is_library()) && is_in_code(passage, &hit.words)
        };
        self.hits.iter().any(|hit| !hit.is_ordinary() && !is_doubtful(hit))
            || self.hits.array_windows().any(|[a, b]| a.stood_with(b, roster))
            || self.hits.iter().any(|hit| hit.is_close(Side::Real) && stands_as_name(passage, &hit.words))
    }

    /// Whether the word, which stands beside the name, is the rest of it with a slip.
    fn has_slip(self, roster: &Roster, passage: &Passage<'_>, at: usize, applies: &dyn Fn(PairId) -> bool) -> bool {
        let Some(word) = passage.words.get(at).filter(|word| word.is_alphabetic()) else { return false };
        let company = self.hits.iter().flat_map(|hit| roster.company(hit.found.place).iter().rev().take(RECENT));
        let missing = company.filter(|other| self.with(other.role).is_none());
        let mut missing =
            missing.filter_map(|other| roster.parts().get(other.part?)).filter(|known| applies(known.id)).peekable();
        missing.peek().is_some() && {
            let written = Written::new(passage.spelling(word));
            missing.any(|known| known.slip(&written, true).is_some()) && !is_ordinary(&written, word.case)
        }
    }
}

pub fn values(roster: &Roster, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<Range<usize>> {
    let hits = hits(roster, Side::Real, passage, applies);
    let mut found: Vec<Range<usize>> = Vec::new();
    // A letter that would be restored beside the surrogate needs a stand-in as much as a known one does.
    let is_known = |(at, role, company): &(usize, Role, &[Companion])| {
        let letter = passage.words.get(*at).and_then(|word| spelling::letter(passage, word));
        let is_it = |initial| letter.is_some_and(|own| in_script_of(initial, own) == own);
        company.iter().any(|other| other.role == *role && (is_it(other.real) || is_it(other.shown)))
    };
    let parted = parted_by_marks(roster, passage, &hits);
    for name in Name::all(passage, &hits) {
        let mut words = name.words();
        let is_parted = [words.start, words.end].iter().any(|gap| parted.binary_search(gap).is_ok());
        let initials = name.initials(roster, passage).into_iter().filter(|side| side.iter().any(is_known));
        let beside = [(words.start.wrapping_sub(1), words.start), (words.end, words.end)].into_iter();
        let slips = beside
            .filter(|&(at, gap)| is_space(passage.gap_before(gap)) && name.has_slip(roster, passage, at, applies));
        for at in initials.flatten().map(|(at, ..)| at).chain(slips.map(|(at, _)| at)) {
            words = words.start.min(at)..words.end.max(at + 1);
        }
        if name.fused_initials(roster, passage).is_some() {
            words.end = words.end.max(name.words().end + 1);
        }
        if words == name.words() && !is_parted && !name.is_used_as_one(roster, passage) {
            continue;
        }
        let range = spelling::span(passage, &words);
        let after_given = name.middle(passage).map_or(0, |at| passage.gap_before(at).len());
        match found.last_mut() {
            Some(last) if last.end > range.start || after_given > 0 && last.end + after_given == range.start => {
                last.end = last.end.max(range.end)
            }
            _ => found.push(range),
        }
    }
    if lone_initials(roster, Side::Real, passage).is_some() {
        found.push(spelling::span(passage, &(0..passage.words.len())));
    }
    found
}

/// The gaps at which marks part two words of one person's name: `BROWN, HELEN`, `12|stone|hope`, `mark_brown.pdf`.
fn parted_by_marks(roster: &Roster, passage: &Passage<'_>, hits: &[Hit<'_>]) -> Vec<usize> {
    let are_parted = |[a, b]: &&[Hit<'_>; 2]| {
        let gap = passage.gap_before(b.words.start);
        let is_a_mark = gap.len() <= LONGEST_MARK && !is_space(gap) && ![". ", "! ", "? "].contains(&gap);
        a.words.end == b.words.start && is_a_mark && a.case == b.case && a.stood_with(b, roster)
    };
    hits.array_windows().filter(are_parted).map(|[_, second]| second.words.start).collect()
}

pub fn surrogates(roster: &Roster, passage: &Passage<'_>, leniency: Leniency) -> Vec<(Range<usize>, String)> {
    let mut hits = hits(roster, Side::Shown, passage, &|_| true);
    hits.retain(|hit| hit.is_close(Side::Shown) || !hit.is_ordinary());
    let mut found = lone_initials(roster, Side::Shown, passage).unwrap_or_default();

    for name in Name::all(passage, &hits) {
        let [before, after] = name.initials(roster, passage);
        if let Some(middle) = name.middle(passage).and_then(|at| passage.words.get(at)) {
            // They were taken for the initials of the given name's surname.
            found.truncate(found.partition_point(|(range, _)| range.start < middle.start()));
        }
        let initial = |(at, role, company): (usize, Role, &[Companion])| {
            let word = passage.words.get(at)?;
            let real = initials::real(company, role, spelling::letter(passage, word)?, leniency)?;
            Some((word.range(), in_case(&real.to_string(), word.case)))
        };
        let word = |hit: &Hit<'_>| {
            let lower = match hit.found.spelling {
                Some(spelling) => spelling.typed.clone(),
                None => hit.found.part.render(Side::Real, hit.found.slots.first()?, &hit.written),
            };
            Some((spelling::span(passage, &hit.words), in_case(&lower, hit.case)))
        };
        let words = name.hits.iter().filter(|_| leniency == Leniency::Respelled).filter_map(word);
        let fused = name.fused_initials(roster, passage).filter(|_| leniency == Leniency::Respelled);
        let fused =
            passage.words.get(name.words().end).zip(fused).map(|(word, real)| (word.range(), real.to_uppercase()));
        let after = after.into_iter().filter_map(initial).chain(fused);
        for (range, real) in before.into_iter().filter_map(initial).chain(words).chain(after) {
            // An initial between two surnames belongs to the first.
            if found.last().is_none_or(|(last, _)| last.end <= range.start) {
                found.push((range, real));
            }
        }
    }
    found
}

pub fn undecided_from(roster: &Roster, passage: &Passage<'_>) -> Option<usize> {
    let count = passage.words.len();
    let last = passage.words.last().filter(|_| !roster.parts().is_empty())?;
    if last.end() < passage.text.len() || !last.is_alphabetic() || last.range().len() > LONGEST_WORD {
        return initials::waiting(roster, passage, count);
    }
    let is_initial = spelling::letter(passage, last).map(|letter| roster.shows_initial(letter));
    let is_fused =
        initials::fused(passage, count - 1).is_some_and(|both| both.iter().all(|it| roster.shows_initial(*it)));
    let is_open = is_initial == Some(true)
        || is_fused
        || roster.may_become_surrogate(&Written::new(passage.spelling(last)).plain);
    let waiting = initials::waiting(roster, passage, count - 1).filter(|_| is_open || is_initial.is_some());
    waiting.or(is_open.then(|| last.start()))
}

/// Initials that are all of a name's field.
fn lone_initials(roster: &Roster, side: Side, passage: &Passage<'_>) -> Option<Vec<(Range<usize>, String)>> {
    initials::alone(passage, |letter| roster.lone_initial(side, letter)).filter(|_| is_name_field(passage.field.name))
}

fn hits<'a>(roster: &'a Roster, side: Side, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<Hit<'a>> {
    let mut hits: Vec<Hit<'a>> = Vec::new();
    if roster.parts().is_empty() {
        return hits;
    }
    let hit = |words: Range<usize>| {
        let text = spelling::text_of(passage, &words);
        let is_near = text.len() <= LONGEST_WORD && roster.may_match(side, &Written::sound_of(text));
        let written = is_near.then(|| Written::new(text))?;
        let found = roster.matches(side, &written).filter(|found| applies(found.id));
        let found = found.min_by_key(|found| (found.fit, found.id))?;
        Some(Hit { words, written, case: case_of(text), found })
    };
    let before_apostrophe = |word: &Word| {
        let next = passage.text.as_bytes().get(word.end()).unwrap_or(&0);
        (side == Side::Real) & ((*next == b'\'') | (*next == 0xe2))
    };
    for index in roster.candidates(side, passage, before_apostrophe) {
        if hits.last().is_none_or(|last| last.words.end <= index) {
            let whole = (side == Side::Real && spelling::is_joined(passage, index + 1)).then_some(index..index + 2);
            hits.extend(whole.and_then(hit).or_else(|| hit(index..index + 1)));
        }
    }
    hits
}
