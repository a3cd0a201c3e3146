//! Known names and their surrogates in running text.

use std::ops::Range;

use super::cast::missing_roles;
use super::part::{Fit, Role, Side};
use super::roster::{Companion, Match, Roster};
use super::spelling::{self, Written, case_of, in_case, in_script_of};
use crate::language::lexicon::lookup;
use crate::language::transliteration::Sound;
use crate::stand_in::kind::{Leniency, PairId};
use crate::text::{Case, Passage, Script, Word, key, slice, words};

const MAX_INITIALS: usize = 2;

/// Words after which a capitalised word names a type.
#[rustfmt::skip]
const DECLARES: [u64; 19] = [
    key("struct"), key("enum"), key("class"), key("impl"), key("trait"), key("type"), key("interface"), key("new"),
    key("fn"), key("def"), key("mut"), key("dyn"), key("extends"), key("import"), key("use"), key("return"),
    key("the"), key("a"), key("an"),
];

/// Words that show the first word of a sentence to be an ordinary one: «Вера в успех», "Will you", "Mark the".
#[rustfmt::skip]
const FOLLOWS_ORDINARY: [u64; 26] = [
    key("в"), key("во"), key("на"), key("о"), key("об"), key("к"), key("ли"), key("the"), key("a"), key("an"),
    key("i"), key("you"), key("we"), key("it"), key("they"), key("he"), key("she"), key("this"), key("that"),
    key("as"), key("all"), key("be"), key("not"), key("my"), key("your"), key("of"),
];

/// A word, or words that apostrophes join, that matches a part.
struct Hit<'a> {
    words: Range<usize>,
    written: Written,
    found: Match<'a>,
}

pub fn values(roster: &Roster, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<Range<usize>> {
    let hits = hits(roster, Side::Real, passage, applies);
    let mut found: Vec<Range<usize>> = Vec::new();
    for name in hits.chunk_by(|a, b| are_neighbours(passage, a, b)) {
        let Some(words) = words_of(name) else { continue };
        let initials = initials_beside(passage, &words, name);
        let is_known = |(at, role): (usize, Role)| {
            let letter = passage.words.get(at).and_then(|word| spelling::letter(passage, word));
            let is_it = |other: &Companion| letter.is_some_and(|letter| in_script_of(other.real, letter) == letter);
            companions(roster, name).iter().any(|other| other.role == role && is_it(other))
        };
        let initials =
            initials.into_iter().find(|side| !side.is_empty() && side.clone().zip(roles(name)).all(is_known));
        if initials.is_some() || is_name(roster, passage, name) {
            let words = initials.map_or(words.clone(), |side| side.start.min(words.start)..side.end.max(words.end));
            let range = spelling::span(passage, &words);
            found.push(range.start.max(found.last().map_or(0, |last| last.end))..range.end);
        }
    }
    found
}

pub fn surrogates(roster: &Roster, passage: &Passage<'_>, leniency: Leniency) -> Vec<(Range<usize>, String)> {
    let mut hits = hits(roster, Side::Shown, passage, &|_| true);
    hits.retain(|hit| hit.found.fit < Fit::Sound || !is_ordinary(hit) || is_default_spelling(hit));
    let mut found: Vec<(Range<usize>, String)> = Vec::new();
    for name in hits.chunk_by(|a, b| are_neighbours(passage, a, b)) {
        let Some(words) = words_of(name) else { continue };
        for side in initials_beside(passage, &words, name) {
            let middle = is_middle(passage, &hits, &side);
            let roles = roles(name).map(|role| if middle { Role::Patronymic } else { role });
            let letters = passage.words.get(side).unwrap_or_default().iter().zip(roles);
            found.extend(letters.filter_map(|(word, role)| {
                let real = real_initial(companions(roster, name), role, spelling::letter(passage, word)?, leniency)?;
                Some((word.range(), in_case(&real.to_string(), word.case)))
            }));
        }
        if leniency == Leniency::Respelled {
            found.extend(name.iter().filter_map(|hit| {
                let lower = match hit.found.spelling {
                    Some(spelling) => spelling.typed.clone(),
                    None => hit.found.part.render(Side::Real, hit.found.slots.first()?, &hit.written),
                };
                let range = spelling::span(passage, &hit.words);
                Some((range.clone(), in_case(&lower, case_of(slice(passage.text, range)))))
            }));
        }
    }
    // An initial between two names is beside both.
    found.sort_by_key(|(range, _)| range.start);
    found.dedup_by_key(|(range, _)| range.start);
    found
}

pub fn undecided_from(roster: &Roster, passage: &Passage<'_>) -> Option<usize> {
    let mut next = passage.words.len();
    let last = passage.words.last().filter(|_| !roster.parts().is_empty())?;
    let tail = passage.gap_before(next);
    let mut from = None;
    if tail.is_empty()
        && spelling::is_alphabetic(last)
        && roster.may_become_surrogate(&Written::new(passage.spelling(last)).plain)
    {
        from = Some(last.start());
        next -= usize::from(spelling::letter(passage, last).is_none());
    }
    // Initials wait for the surname that may follow them.
    for at in (0..next).rev().take(MAX_INITIALS + 1) {
        let word = passage.words.get(at)?;
        let gap = passage.gap_before(at + 1);
        let is_initial = spelling::letter(passage, word).is_some_and(|letter| roster.shows_initial(letter));
        if is_initial
            && (gap.is_empty() && at + 1 == passage.words.len()
                || gap.strip_prefix('.').is_some_and(is_space_or_nothing))
        {
            from = Some(word.start());
        } else if from != Some(word.start()) {
            break;
        }
    }
    from
}

fn hits<'a>(roster: &'a Roster, side: Side, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<Hit<'a>> {
    let mut hits: Vec<Hit<'a>> = Vec::new();
    if roster.parts().is_empty() {
        return hits;
    }
    let hit = |words: Range<usize>, mixed: bool| {
        let text = spelling::text_of(passage, &words);
        if !mixed && (!roster.may_match(side, text) || !roster.has_root_of(side, &Sound::of(text))) {
            return None;
        }
        let written = Written::new(slice(text, ..text.floor_char_boundary(4 * Sound::MAX)));
        let found = roster.matches(side, &written).filter(|found| applies(found.id));
        let found = found.min_by_key(|found| (found.fit, found.id))?;
        Some(Hit { words, written, found })
    };
    for (index, word) in passage.words.iter().enumerate() {
        if !spelling::is_alphabetic(word) || hits.last().is_some_and(|last| last.words.end > index) {
            continue;
        }
        let mixed = word.script == Script::Mixed;
        let before_apostrophe = matches!(passage.text.as_bytes().get(word.end()), Some(b'\'' | 0xe2));
        let joined = side == Side::Real && before_apostrophe && spelling::is_joined(passage, index + 1);
        hits.extend(joined.then(|| hit(index..index + 2, mixed)).flatten().or_else(|| hit(index..index + 1, mixed)));
    }
    hits
}

fn are_neighbours(passage: &Passage<'_>, a: &Hit<'_>, b: &Hit<'_>) -> bool {
    let gap = passage.gap_before(b.words.start);
    // Two of one role are two people, unless a hyphen joins them.
    a.words.end == b.words.start && (gap == "-" || is_space(gap) && a.found.part.role != b.found.part.role)
}

fn is_space(gap: &str) -> bool {
    matches!(gap, " " | "\u{a0}" | "\u{202f}")
}

fn is_space_or_nothing(gap: &str) -> bool {
    gap.is_empty() || is_space(gap)
}

fn words_of(name: &[Hit<'_>]) -> Option<Range<usize>> {
    Some(name.first()?.words.start..name.last()?.words.end)
}

fn roles(name: &[Hit<'_>]) -> impl Iterator<Item = Role> + use<> {
    let has = |role| name.iter().any(|hit| hit.found.part.role == role);
    missing_roles(has(Role::Given), has(Role::Surname))
}

/// Those of the word that a name's initials belong to.
fn companions<'a>(roster: &'a Roster, name: &[Hit<'_>]) -> &'a [Companion] {
    let anchor = name.iter().find(|hit| hit.found.part.role == Role::Surname).or(name.first());
    anchor.map_or(&[], |hit| roster.companions(hit.found.place))
}

/// The words before a name, and those after it, that are written as initials.
fn initials_beside(passage: &Passage<'_>, words: &Range<usize>, name: &[Hit<'_>]) -> [Range<usize>; 2] {
    let in_lower_case = passage.words.get(words.start).is_some_and(|word| word.case == Case::Lower);
    let is_letter = |at: usize| {
        let word = passage.words.get(at).filter(|word| in_lower_case || word.case != Case::Lower);
        word.is_some_and(|word| spelling::letter(passage, word).is_some()) && !spelling::is_possessive(passage, at)
    };
    let after_dot = |at: usize| passage.gap_before(at).strip_prefix('.').is_some_and(is_space_or_nothing);
    let has_dot = |at: usize| passage.gap_before(at + 1).starts_with('.');
    let is_surname = name.iter().any(|hit| hit.found.part.role == Role::Surname);
    let before = (0..words.start).rev().take(if is_surname { MAX_INITIALS } else { 0 });
    let before = before.take_while(|&at| is_letter(at) && after_dot(at + 1)).count();
    let follows = |at: usize| match passage.gap_before(at) {
        gap if at == words.end => is_space(gap.strip_prefix(',').unwrap_or(gap)) && has_dot(at),
        gap => gap == "." || after_dot(at) && has_dot(at),
    };
    let after = (words.end..).take(MAX_INITIALS).take_while(|&at| is_letter(at) && follows(at)).count();
    [words.start - before..words.start, words.end..words.end + after]
}

/// Whether the initials stand between a given name and a surname.
fn is_middle(passage: &Passage<'_>, hits: &[Hit<'_>], initials: &Range<usize>) -> bool {
    let role = |hit: Option<usize>| hits.get(hit?).map(|hit| hit.found.part.role);
    let before = role(hits.binary_search_by_key(&initials.start, |hit| hit.words.end).ok());
    let after = role(hits.binary_search_by_key(&initials.end, |hit| hit.words.start).ok());
    (before, after) == (Some(Role::Given), Some(Role::Surname)) && is_space(passage.gap_before(initials.start))
}

/// What was shown as this initial; failing that, the one letter that the full words with this initial stand for.
fn real_initial(companions: &[Companion], role: Role, shown: char, leniency: Leniency) -> Option<char> {
    let peers = || companions.iter().filter(|other| other.role == role && in_script_of(other.shown, shown) == shown);
    let real = |other: &Companion| in_script_of(other.real, shown);
    peers().find(|other| other.part.is_none()).map(real).or_else(|| {
        let first = peers().next().map(real).filter(|_| leniency == Leniency::Respelled)?;
        peers().all(|other| real(other) == first).then_some(first)
    })
}

fn is_ordinary(hit: &Hit<'_>) -> bool {
    hit.written.plain.chars().nth(2).is_none() || lookup(&hit.written.plain).is_ordinary()
}

/// Whether the word is the surrogate as it is shown in this script.
fn is_default_spelling(hit: &Hit<'_>) -> bool {
    hit.found.slots.first() == Some(0) && hit.found.part.render(Side::Shown, 0, &hit.written) == hit.written.plain
}

/// Whether words that spell a known name are used as one.
fn is_name(roster: &Roster, passage: &Passage<'_>, name: &[Hit<'_>]) -> bool {
    let stood_together = |pair: &[Hit<'_>]| match pair {
        [a, b] => roster.companions(a.found.place).iter().any(|other| other.part == Some(b.found.place)),
        _ => false,
    };
    name.iter().any(|hit| !is_ordinary(hit))
        || name.windows(2).any(stood_together)
        || name.iter().any(|hit| hit.found.fit < Fit::Sound && stands_as_name(passage, &hit.words))
}

/// For a name that is also an ordinary word: whether it is written as only a name is.
fn stands_as_name(passage: &Passage<'_>, at: &Range<usize>) -> bool {
    let (before, after) = (passage.gap_before(at.start), passage.gap_before(at.end));
    let (previous, next) = (at.start.checked_sub(1).and_then(|at| passage.words.get(at)), passage.words.get(at.end));
    let is_among = |word: Option<&Word>, keys: &[u64]| word.is_some_and(|word| keys.contains(&word.key));
    let is_capitalised = passage.words.get(at.start).is_some_and(|word| word.case == Case::Title);
    if previous.is_none() && next.is_none() {
        return is_capitalised || passage.field.name.is_empty() || is_name_field(passage.field.name);
    }
    if !is_capitalised || is_code(before, after, next.is_some()) {
        return false;
    }
    let starts_sentence = previous.is_none() || before.contains(['.', '!', '?', '\n', '/', '#', '*', '"', '«']);
    if starts_sentence {
        !(is_space(after) && is_among(next, &FOLLOWS_ORDINARY))
    } else {
        !(is_space(before) && is_among(previous, &DECLARES))
    }
}

fn is_name_field(field: &str) -> bool {
    let field_words = words(field);
    field.to_lowercase().contains("name")
        || field_words.iter().any(|word| [key("имя"), key("фамилия"), key("фио")].contains(&word.key))
}

/// Whether the punctuation around a word is a program's.
fn is_code(before: &str, after: &str, goes_on: bool) -> bool {
    let glued = goes_on && matches!(after, "" | ".");
    glued
        || before.ends_with(['_', '.', ':', '<', '&', '(', '[', '{', '`', '@', '$', '/', '\t'])
        || ["  ", "-> ", "=> ", "= ", "| ", "{ "].iter().any(|code| before.ends_with(code))
        || after.starts_with(['_', '(', '<', '>', '[', ']', '{', '}', '`', ';', '=', '/'])
        || ["::", " {", " }", " =", ",\n", ",\r"].iter().any(|code| after.starts_with(code))
}
