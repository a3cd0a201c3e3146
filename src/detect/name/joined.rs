//! A first name and a surname that are joined in the name of a file, a folder or an account.

use std::ops::Range;

use super::candidate::{LONGEST_WORD, entry};
use super::doubt::{TECHNICAL, is_plain_first_name};
use crate::detect::birth_date::month;
use crate::detect::chars;
use crate::detect::source::Source;
use crate::language::lexicon::{Entry, lookup};
use crate::language::transliteration::has_slavic_ending;
use crate::text::{Case, Passage, Script, Word, fold, key};

/// `Scan_Helen_Marsh.pdf`, `/home/anna.berg`, read from either word.
pub fn read(passage: &Passage<'_>, index: usize) -> Option<Range<usize>> {
    [index, index.saturating_sub(1)].into_iter().find_map(|first| starting(passage, first))
}

/// `HelenMarsh`. Types are spelt so too, so both parts must be common, and the place no source code.
pub fn run_together<'a>(passage: &'a Passage<'a>, source: &'a Source<'a>) -> impl Iterator<Item = Range<usize>> + 'a {
    let is_one = |word: &Word| {
        let mut parts = chars::parts_backwards(passage.spelling(word));
        let [Some(family), Some(given), None] = [(); 3].map(|()| parts.next()) else { return false };
        (are_common(given, family) || are_russian(given, family) || are_russian(family, given))
            && !source.surrounds(word.range())
    };
    let may_be_one = |word: &Word| {
        word.case == Case::Mixed
            && word.range().len() <= LONGEST_WORD
            && passage.spelling(word).starts_with(|c: char| c.is_ascii_uppercase())
    };
    passage.words.iter().enumerate().filter(move |(_, word)| may_be_one(word) && is_one(word)).map(|(at, _)| at..at + 1)
}

/// Identifiers are made of everyday words, so a part that is one needs another that is plainly none.
fn starting(passage: &Passage<'_>, first: usize) -> Option<Range<usize>> {
    let (gap, [one, other]) = (passage.gap_before(first + 1), passage.words.get(first..first + 2)?) else {
        return None;
    };
    let is_joined = gap == "_" || matches!(gap, "." | "-") && one.script == Script::Latin;
    let is_alike = (one.script, one.case) == (other.script, other.case) && one.key != other.key;
    if !is_joined || !is_alike || [one, other].iter().any(|word| passage.spelling(word).chars().nth(2).is_none()) {
        return None;
    }
    let is_given = |it: Entry| it.first_name() > 1 && it.ordinary() < 2 && it.person() > 4;
    let is_family = |word: &Word, it: Entry| {
        let is_listed = it.is_surname() && !matches!(it.person(), 1..5);
        (is_listed || has_slavic_ending(&fold(passage.spelling(word)))) && it.ordinary() < 2
    };
    let [a, b] = [one, other].map(|word| entry(passage, word));
    // Beside a Russian surname, a diminutive will do.
    let is_russian = || [one, other].iter().any(|word| has_slavic_ending(&fold(passage.spelling(word))));
    let is_given = |it: Entry| is_given(it) || it.is_first_name() && !it.is_ordinary() && is_russian();
    let has_patronymic = passage.gap_before(first + 2) == gap
        && passage.words.get(first + 2).is_some_and(|word| entry(passage, word).is_patronymic());
    let is_english = |given: &Word, family: &Word| {
        given.script == Script::Latin && are_common(passage.spelling(given), passage.spelling(family))
    };
    // `victoria-park`, and the colour of `green-olivia`.
    let is_an_everyday_one =
        is_english(one, other) && (gap != "-" || !a.is_place()) || gap == "_" && is_english(other, one);
    (is_given(a) && (is_family(other, b) || b.is_patronymic())
        || is_family(one, a) && is_given(b)
        || is_an_everyday_one)
        .then_some(first..first + 2 + usize::from(has_patronymic))
}

/// Both are among the commonest names, and one is no other word: `nancy_wood`, `mark_harris`.
fn are_common(given: &str, family: &str) -> bool {
    let [own, its] = [given, family].map(lookup);
    // Short ones are abbreviations too.
    let is_plain = given.len() > 3 && is_plain_first_name(own)
        || family.len() > 4 && its.is_common_surname() && !its.is_ordinary() && !its.is_place();
    own.first_name() > 2
        && its.surname() > 2
        && is_plain
        && !TECHNICAL.contains(key(given))
        && month::named(given).is_none()
}

/// Of words in Latin letters.
pub fn are_russian(given: &str, family: &str) -> bool {
    let [own, its] = [given, family].map(lookup);
    // English words and towns end in `-in` too.
    let is_typical =
        |word: String| has_slavic_ending(&word) || word.ends_with("in") && its.surname() > 1 && !its.is_place();
    own.first_name() > u32::from(own.is_ordinary())
        && its.is_surname()
        && !its.is_ordinary()
        && is_typical(fold(family))
}
