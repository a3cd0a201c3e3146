//! A surname that its initials show, however everyday or rare a word it is: «Крот В. В.», `PAVLOVA G.A.`, `J. White`.

use std::ops::Range;

use super::candidate::{entry, is_called_a_place};
use super::expected::{is_a_verb, is_cue};
use super::shape::titled;
use super::trim::is_abbreviation;
use crate::language::declension::has_surname_ending;
use crate::language::lexicon::Entry;
use crate::language::transliteration::has_slavic_ending;
use crate::text::{Case, Passage, Script, Word, fold, key_set};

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
    // «______ /Вор А. Б./»
    let is_signed = |start: usize| passage.gap_before(start).contains("___");
    let grade = |at: usize| {
        let is_capitalised = |word: &&Word| matches!(word.case, Case::Title | Case::Upper) && word.range().len() > 2;
        passage.words.get(at).filter(is_capitalised).filter(|_| !is_called_a_place(passage, at)).map_or(0, |word| {
            let is_likely = is_typical(passage, word)
                || word.case == Case::Upper && is_unknown(passage, word)
                || is_signed(at.min(first));
            entry(passage, word).surname().max(2 * u32::from(is_likely))
        })
    };
    let before = if passage.gap_before(first) == " " { grade(first.wrapping_sub(1)) } else { 0 };
    let after = if is_near(first + 2) { grade(first + 2) } else { 0 };
    // In «Мастер А. Б. Иванов» and «Иванов А. Б. Мастер сказал», the likelier surname has them.
    let person = |at: usize| passage.words.get(at).map_or(0, |word| entry(passage, word).person());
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
pub fn one_after(passage: &Passage<'_>, index: usize) -> Option<Range<usize>> {
    let is_followed = passage.gap_before(index + 1) == " " && is_initial(passage, index + 1);
    // The initial may be the next word's.
    let is_closed = || {
        passage.words.get(index + 2).is_none_or(|it| it.case == Case::Lower)
            || passage.gap_before(index + 2).contains(['\n', ',', '/'])
    };
    let is_surname = |it: Entry| it.surname() > 2 && it.person() > 3 && !it.is_place() && it.is_nominative();
    (is_followed && is_closed() && titled(passage, index).is_some_and(is_surname)).then_some(index..index + 2)
}

/// «позвоните В. Белому», `a flight for J. White`. Elsewhere the letter may end a sentence or number an item.
pub fn one_before(passage: &Passage<'_>, index: usize, word: &Word) -> Option<Range<usize>> {
    key_set!(LINKS = "for" "to" "by" "with" "from" "of" "under" "is" "and" "cc" "add" "remove" "у" "к" "с" "от" "для" "на");
    let first = index.checked_sub(1).filter(|_| matches!(passage.gap_before(index), "." | ". "))?;
    let letter = passage.words.get(first).filter(|it| (it.script, it.case) == (word.script, Case::Title))?;
    let next = passage.words.get(index + 1).filter(|_| passage.gap_before(index + 1) == " ");
    let is_placed = match passage.words.get(first.wrapping_sub(1)).filter(|_| passage.gap_before(first) == " ") {
        Some(before) => LINKS.contains(before.key) || is_cue(before.key),
        None => matches!(passage.gap_before(first), "" | ". " | "\n") && next.is_some_and(|it| is_a_verb(it.key)),
    };
    let own = entry(passage, word);
    let is_surname =
        own.surname() > 2 && !(own.is_place() && word.script == Script::Cyrillic) || is_typical(passage, word);
    let is_letter = passage.spelling(letter).chars().nth(1).is_none();
    (is_letter && is_placed && is_surname && next.is_none_or(|it| it.case != Case::Title)).then_some(first..index + 1)
}

/// Two initials with no capitals, read from the surname: «а.в.попов», «котов р. н.».
pub fn small(passage: &Passage<'_>, index: usize, word: &Word) -> Option<Range<usize>> {
    let (name, first) = beside(passage, index, |it| (it.script, it.range().len()) == (Script::Cyrillic, 2))?;
    let (own, letters) = (entry(passage, word), letters(passage, first));
    let is_closed = name.start < index || passage.gap_before(name.end).starts_with('.');
    let is_alike = passage.words.get(first).is_some_and(|initial| initial.case == Case::Lower);
    let is_plain = is_closed && is_alike && UNITS_AND_TERMS.split_ascii_whitespace().all(|known| known != letters);
    let is_surname = match own.ordinary() {
        _ if letters == SECOND_HAND => false,
        _ if own.is_common_surname() => true,
        _ if is_called_a_place(passage, index) || passage.spelling(word).chars().nth(2).is_none() => false,
        0 => is_typical(passage, word) || is_plain && (own.is_surname() || own.person() == 0),
        _ => is_plain && own.surname() > 1,
    };
    is_surname.then_some(name)
}

/// The surname before initials with no dots: «Лебедь ПП», «сосулькин р р», «кобыльчак ик». They stay, being words too.
pub fn undotted(passage: &Passage<'_>, index: usize, word: &Word) -> Option<Range<usize>> {
    // «и в», «а я»
    key_set!(OPENING = "и" "а" "я");
    let letters_at = |at: usize| {
        let next = passage.words.get(at).filter(|it| it.script == Script::Cyrillic && it.range().len() <= 4)?;
        let is_alike = (next.case == Case::Lower) == (word.case == Case::Lower);
        let is_spaced = passage.gap_before(at) == " " && !passage.gap_before(at + 1).starts_with(['-', '/']);
        (is_alike && is_spaced && !fold(passage.spelling(next)).contains(['й', 'ь', 'ы', 'ъ'])).then_some(next)
    };
    let (first, own) = (letters_at(index + 1)?, entry(passage, word));
    let are_initials = match (first.range().len(), first.case) {
        (2, Case::Lower) => letters_at(index + 2).is_some_and(|second| {
            second.range().len() == 2 && (second.key == first.key || !OPENING.contains(first.key))
        }),
        (2, _) => true,
        (_, Case::Lower) => entry(passage, first).ordinary() < 3,
        (_, case) => case == Case::Upper,
    };
    let is_surname = match own.is_ordinary() {
        true => word.case == Case::Title && own.surname() > 2 && own.person() > 3 && own.is_nominative(),
        false => !own.is_a_thing() && (is_typical(passage, word) || own.is_surname() && !own.is_place()),
    };
    (are_initials && is_surname && word.range().len() > 6).then_some(index..index + 1)
}

/// A Russian surname and two initials in Latin letters, in any letter case. After other words they may be a company's `S.A.`.
pub fn transliterated(passage: &Passage<'_>, index: usize, word: &Word) -> Option<Range<usize>> {
    key_set!(DIGRAPHS = "yu" "ya" "ye" "zh" "kh" "sh" "ch" "ts");
    let is_initial = |it: &Word| it.script == Script::Latin && (it.range().len() == 1 || DIGRAPHS.contains(it.key));
    let (name, _) = beside(passage, index, is_initial)?;
    may_be_transliterated(passage.spelling(word), entry(passage, word)).then_some(name)
}

pub fn may_be_transliterated(word: &str, entry: Entry) -> bool {
    // Most words fail this, and need no copy.
    if !matches!(word.as_bytes(), [_, _, _, _, .., last] if b"aehijkmnouvy".contains(&(last | 32)))
        || entry.ordinary() > 1
    {
        return false;
    }
    let word = word.to_ascii_lowercase();
    let is_in = word.len() > 5 && ["in", "ina"].iter().any(|ending| word.ends_with(ending));
    has_slavic_ending(&word) || is_in && !entry.is_ordinary() && !entry.is_place()
}

/// The word with the two initials on either side of it, and where those start.
fn beside(passage: &Passage<'_>, index: usize, is_initial: impl Fn(&Word) -> bool) -> Option<(Range<usize>, usize)> {
    let is_dot = |gap: usize| matches!(passage.gap_before(gap), "." | ". ");
    let are_initials = |first: usize| {
        is_dot(first.wrapping_add(1))
            && passage.words.get(first..first.saturating_add(2)).is_some_and(|both| both.iter().all(&is_initial))
            && !is_abbreviation(passage, first)
    };
    match passage.gap_before(index + 1) {
        " " if are_initials(index + 1) => Some((index..index + 3, index + 1)),
        _ if is_dot(index) && are_initials(index.wrapping_sub(2)) => Some((index - 2..index + 1, index - 2)),
        _ => None,
    }
}

/// Two initials in lower case, with a dot between them.
fn letters(passage: &Passage<'_>, first: usize) -> String {
    let each: Vec<_> = passage.words.iter().skip(first).take(2).map(|word| fold(passage.spelling(word))).collect();
    each.join(".")
}

/// Whether it ends as Russian surnames do, and is no other word.
fn is_typical(passage: &Passage<'_>, word: &Word) -> bool {
    let own = entry(passage, word);
    !own.is_ordinary() && !own.is_place() && has_surname_ending(&fold(passage.spelling(word)))
}

/// A Russian word that is too long for an acronym, and that is known as nothing else.
fn is_unknown(passage: &Passage<'_>, word: &Word) -> bool {
    let own = entry(passage, word);
    word.script == Script::Cyrillic
        && passage.spelling(word).chars().nth(4).is_some()
        && !own.is_ordinary()
        && !own.is_a_thing()
}
