//! A known name inside a word whose capitals part it from the rest: «ПаспортЛапшина.jpg», `HelenMarshInvoice`.
//!
//! A program's identifiers are made so too, so a lone English name counts only in the name of a document.

use std::mem::replace;
use std::ops::Range;

use super::find;
use super::login::Logins;
use super::ordinary::is_ordinary;
use super::part::Side;
use super::roster::Roster;
use super::spelling::Written;
use crate::language::transliteration::has_slavic_ending;
use crate::stand_in::kind::{Leniency, PairId};
use crate::text::{Case, Passage, Rewritten, Script, Word, key_set, slice};

/// In bytes.
const LENGTHS: Range<usize> = 7..96;
const LEAST_LETTERS: usize = 4;
const LONGEST_EXTENSION: usize = ".docx".len();

key_set!(DOCUMENTS = "pdf" "doc" "docx" "odt" "rtf" "xls" "xlsx" "csv" "jpg" "jpeg" "png" "heic" "tif" "tiff" "zip" "eml");

pub fn values(
    roster: &Roster,
    logins: &Logins,
    passage: &Passage<'_>,
    applies: &dyn Fn(PairId) -> bool,
) -> Vec<Range<usize>> {
    let words_of_names = |parts: &Passage<'_>| {
        let names = find::values(roster, parts, applies);
        let is_in_one = |word: &&Word| names.iter().any(|name| name.contains(&word.start()));
        parts.words.iter().filter(is_in_one).map(|word| (word.range(), ())).collect()
    };
    in_parts(roster, logins, Side::Real, passage, words_of_names).into_iter().map(|(range, ())| range).collect()
}

pub fn surrogates(roster: &Roster, logins: &Logins, passage: &Passage<'_>) -> Vec<(Range<usize>, String)> {
    in_parts(roster, logins, Side::Shown, passage, |parts| find::surrogates(roster, parts, Leniency::Respelled))
}

/// Such a word waits for its end, and for the extension after it.
pub fn undecided_from(roster: &Roster, passage: &Passage<'_>) -> Option<usize> {
    let is_open = |word: &&Word| {
        let rest = slice(passage.text, word.end()..);
        let may_be_extension =
            || rest.len() <= LONGEST_EXTENSION && rest.starts_with('.') && !rest.contains([' ', '\n']);
        word.case == Case::Mixed && word.range().len() < LENGTHS.end && (rest.is_empty() || may_be_extension())
    };
    passage.words.iter().rev().take(2).rfind(is_open).filter(|_| !roster.parts().is_empty()).map(Word::start)
}

/// What `find` gives for each such word, once spaces part it. A login is left to be found whole.
fn in_parts<T>(
    roster: &Roster,
    logins: &Logins,
    side: Side,
    passage: &Passage<'_>,
    find: impl Fn(&Passage<'_>) -> Vec<(Range<usize>, T)>,
) -> Vec<(Range<usize>, T)> {
    let mut found = Vec::new();
    let words = passage.words.iter().enumerate().take_while(|_| !roster.parts().is_empty());
    for (index, word) in words.filter(|(_, word)| word.case == Case::Mixed && LENGTHS.contains(&word.range().len())) {
        let spelling = passage.spelling(word);
        let mut pieces = joints(spelling).chain([spelling.len()]).scan(0, |start, end| Some(replace(start, end)..end));
        let may_hold_one = pieces.any(|part| roster.may_match(side, &Written::sound_of(slice(spelling, part))));
        if !may_hold_one || logins.other(side, passage, word).is_some() {
            continue;
        }
        let Some(apart) = Rewritten::of(spelling, joints(spelling).map(|at| (at..at, Some(' ')))) else { continue };
        let parts = Passage::prose(&apart.text);
        let hits = find(&parts);
        let is_a_document = passage.gap_before(index + 1) == "."
            && passage.words.get(index + 1).is_some_and(|it| DOCUMENTS.contains(it.key));
        let is_telling = |(range, _): &(Range<usize>, T)| {
            let part = Written::new(slice(&apart.text, range.clone()));
            part.plain.chars().count() >= LEAST_LETTERS
                && !is_ordinary(&part, Case::Title)
                && (is_a_document || word.script != Script::Latin || has_slavic_ending(&part.plain))
        };
        let stand_together = hits
            .array_windows()
            .any(|[(one, _), (other, _)]| one.end + 1 == other.start && one.len().min(other.len()) > 2);
        if stand_together || hits.iter().any(is_telling) {
            let placed = |range: Range<usize>| word.start() + range.start..word.start() + range.end;
            found.extend(hits.into_iter().map(|(range, other)| (placed(apart.original(&range)), other)));
        }
    }
    found
}

/// The offsets of the capitals that follow a small letter.
fn joints(word: &str) -> impl Iterator<Item = usize> {
    let pairs = word.chars().zip(word.char_indices().skip(1));
    pairs.filter(|(before, (_, own))| before.is_lowercase() && own.is_uppercase()).map(|(_, (at, _))| at)
}
