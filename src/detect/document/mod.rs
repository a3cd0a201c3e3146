//! The numbers of other documents and of bank accounts. Each country has a form of its own, so only a name tells one.

use std::ops::Range;
use std::sync::LazyLock;

use super::{Settings, Span, chars};
use crate::label::Label;
use crate::language::memo::remembered;
use crate::text::{Case, Passage, Script, Word, fold, key, key_set, slice};

/// Each name's words, the last first.
static NAMES: LazyLock<Vec<(Label, Vec<&str>)>> = LazyLock::new(|| {
    let lines = include_str!("names.txt").lines().filter_map(|line| line.split_once(' '));
    let labelled = lines.filter_map(|(label, names)| Some((label.parse().ok()?, names)));
    labelled.flat_map(|(label, names)| names.split(", ").map(move |it| (label, it.rsplit(' ').collect()))).collect()
});
key_set!(ACCOUNTS = "account" "acct" "acc");
// What a bank goes by. Near one of these, an account is a bank's.
key_set!(BANK_CODES = "routing" "aba" "rtn" "sortcode" "bsb" "ifsc" "swift" "bic");
/// In words.
const BANK_REACH: usize = 12;
key_set!(FILLERS = "number" "no" "num" "is" "was" "code" "номер" "серия" "и");
const MOST_FILLERS: usize = 3;
const MAX_NAME_BYTES: usize = 96;
const DIGITS: Range<usize> = 6..20;
/// Of digits, and of their and the letters' groups.
const FEWEST_MIXED: usize = 4;
/// A space after this many digits ends the number.
const ENOUGH_DIGITS: usize = 9;
const MOST_WORDS: usize = 12;

pub fn find(passage: &Passage<'_>, _: &Settings, spans: &mut Vec<Span>) {
    let mut read = 0;
    for (index, word) in passage.figures() {
        if index < read || word.script != Script::Digits {
            continue;
        }
        let first =
            index - usize::from(passage.gap_before(index).is_empty() && is_series(passage, index.wrapping_sub(1)));
        let (end, digits) = extent(passage, first);
        read = end;
        // Letters make up for digits: `1EG4-TE5-MK73`.
        let is_long =
            DIGITS.contains(&digits) || (FEWEST_MIXED..DIGITS.start).contains(&digits) && end - first > FEWEST_MIXED;
        if is_long && ends_free(passage, end) {
            spans.extend(named(passage, first..end).or_else(|| named(passage, with_letters(passage, first..end)?)));
        }
    }
}

pub fn is_cue(field: &str) -> bool {
    label_of(field).is_some()
}

fn label_of(field: &str) -> Option<Label> {
    remembered!(field => Option<Label>, label_after(field))
}

/// Where the groups end that start with this word, and how many digits they have.
fn extent(passage: &Passage<'_>, first: usize) -> (usize, usize) {
    let (mut end, mut digits) = (first, 0);
    for (index, word) in passage.words.iter().enumerate().skip(first).take(MOST_WORDS) {
        let is_digits = word.script == Script::Digits;
        let goes_on = index == first
            || match passage.gap_before(index) {
                "" => is_digits || is_series(passage, index),
                "-" | "." => is_digits || is_short_capitals(word) && passage.gap_before(index) == "-",
                " " if digits == 12 && index == first + 3 => is_a_last_group(passage.spelling(word)),
                // An older Russian licence: «77 АВ 604417».
                " " if digits == 2 && is_russian_series(word) => true,
                " " if digits >= DIGITS.start && chars::date_len(slice(passage.text, word.start()..)).is_some() => {
                    false
                }
                " " | " № " => is_digits && digits < ENOUGH_DIGITS,
                _ => false,
            };
        if !goes_on {
            break;
        }
        (end, digits) = (index + 1, digits + if is_digits { passage.spelling(word).chars().count() } else { 0 });
    }
    (end, digits)
}

/// The fourth group of four digits, unless it is a year.
fn is_a_last_group(word: &str) -> bool {
    word.len() == 4 && word.parse::<u32>().is_ok() && !is_year(word)
}

fn is_year(text: &str) -> bool {
    text.parse().is_ok_and(|year: u32| (1950..2100).contains(&year))
}

fn is_series(passage: &Passage<'_>, index: usize) -> bool {
    passage.words.get(index).is_some_and(|word| word.is_alphabetic() && word.range().len() <= 6)
}

fn is_russian_series(word: &Word) -> bool {
    (word.script, word.case) == (Script::Cyrillic, Case::Upper) && word.range().len() == 4
}

fn is_short_capitals(word: &Word) -> bool {
    word.script == Script::Latin && word.range().len() <= 2 && matches!(word.case, Case::Upper | Case::Title)
}

/// No piece of a longer identifier.
fn ends_free(passage: &Passage<'_>, end: usize) -> bool {
    passage
        .words
        .get(end)
        .is_none_or(|next| next.script == Script::Han || !["", "_", "-"].contains(&passage.gap_before(end)))
}

/// With the series that stands apart: `QQ 12 34 56`, «IV-МЮ № 123456».
fn with_letters(passage: &Passage<'_>, words: Range<usize>) -> Option<Range<usize>> {
    let is_before = |at: usize, gaps: &[&str], is_one: fn(&Word) -> bool| {
        gaps.contains(&passage.gap_before(at)) && passage.words.get(at.wrapping_sub(1)).is_some_and(is_one)
    };
    let is_roman = |word: &Word| word.script == Script::Latin && word.case != Case::Lower && word.range().len() <= 4;
    let length = match is_before(words.start, &[" ", " № ", " №"], is_russian_series) {
        true => 1 + usize::from(is_before(words.start - 1, &["-", " "], is_roman)),
        false => usize::from(is_before(words.start, &[" ", "-"], is_short_capitals)),
    };
    (length > 0).then(|| words.start - length..words.end)
}

fn named(passage: &Passage<'_>, words: Range<usize>) -> Option<Span> {
    let range = passage.words.get(words.start)?.start()..passage.words.get(words.end - 1)?.end();
    let signs = [' ', ':', '：', '=', '"', '\'', '#', '№', '.', '>', '*', '-'];
    let (name, label) = match slice(passage.text, ..range.start).trim_end_matches(signs) {
        _ if words.start == 0 => (passage.field.name, label_of(passage.field.name)),
        name => (name, name.ends_with(char::is_alphabetic).then(|| label_after(name))?),
    };
    let label = label.or_else(|| (names_an_account(name) && has_a_bank(passage, &words)).then_some(Label::IBAN))?;
    (!is_a_date(slice(passage.text, range.clone()))).then_some(Span { range, label })
}

fn names_an_account(text: &str) -> bool {
    let words = chars::parts_backwards(chars::behind(text, text.len(), MAX_NAME_BYTES)).map(key);
    words.take(MOST_FILLERS + 1).find(|word| !FILLERS.contains(*word)).is_some_and(|word| ACCOUNTS.contains(word))
}

/// Whether a bank's code is named near the words, or beside their field.
fn has_a_bank(passage: &Passage<'_>, words: &Range<usize>) -> bool {
    let has_code = |text: &str| {
        let mut words = chars::parts_backwards(text).map(key).peekable();
        std::iter::from_fn(|| Some((words.next()?, words.peek().copied()))).any(|(word, before)| {
            BANK_CODES.contains(word) || (word, before) == const { (key("code"), Some(key("sort"))) }
        })
    };
    let start = passage.words.get(words.start.saturating_sub(BANK_REACH)).map_or(0, Word::start);
    let end = passage.words.get(words.end + BANK_REACH).map_or(passage.text.len(), Word::start);
    has_code(chars::ahead(passage.text, start, (end - start).min(4 * MAX_NAME_BYTES)))
        || passage.field.siblings.iter().any(|name| has_code(name))
        || chars::parts_backwards(passage.field.parent).any(|word| key(word) == const { key("bank") })
}

/// That of the document's issue or expiry, or the years of both.
fn is_a_date(value: &str) -> bool {
    value.split_once('-').is_some_and(|(from, to)| is_year(from) && is_year(to))
        || chars::date_len(value) == Some(value.len())
}

/// Of the document whose name the text ends with.
fn label_after(text: &str) -> Option<Label> {
    let near = chars::behind(text, text.len(), MAX_NAME_BYTES);
    let is_han = |text: &str| text.ends_with(|c: char| c >= '\u{3400}');
    if is_han(near) {
        let name = near.trim_end_matches(['是', '为']).trim_end_matches('码');
        let names = [name, name.trim_end_matches('号')];
        let known = NAMES.iter().find(|(_, known)| matches!(known.as_slice(), [known] if is_han(known) && names.iter().any(|it| it.ends_with(known))));
        return known.map(|(label, _)| *label);
    }
    let fillers =
        chars::parts_backwards(near).take(MOST_FILLERS).take_while(|word| FILLERS.contains(key(word))).count();
    let words: Vec<_> = chars::parts_backwards(near).take(fillers + 3).map(fold).chain(["^".to_owned()]).collect();
    let is_named = |name: &[&str], skipped: usize| {
        let is_form = |(known, word): (&&str, &String)| {
            known.strip_suffix('*').map_or(word == known, |stem| word.starts_with(stem))
        };
        words.get(skipped..skipped + name.len()).is_some_and(|own| name.iter().zip(own).all(is_form))
    };
    NAMES.iter().find(|(_, name)| (0..=fillers).any(|skipped| is_named(name, skipped))).map(|(label, _)| *label)
}

#[cfg(test)]
mod tests;
