//! The other ways in which a model may write a value, and whether two texts are the same value.

mod date;
mod phone;
pub mod russian;

use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde::Deserialize;

use crate::case::Language;

/// `{{NAME_a2b3c4}}`, `<PERSON_1>`, `[REDACTED:NAME]`: what a model can copy but not respell.
pub const PLACEHOLDER: &str = r"\{\{[^{}\s]{1,60}\}\}|<[A-Z][A-Za-z0-9_]*>|\[[A-Z][A-Za-z0-9_:\-]*\]";

/// Labels whose values are the same whatever separates their characters.
const GROUPED: [&str; 7] = ["CARD", "IBAN", "SNILS", "INN", "PASSPORT", "IDCARD", "SSN"];

type Pairs = Vec<(String, String)>;

/// `data/words.toml`.
#[derive(Deserialize)]
pub struct Words {
    months: Vec<Vec<String>>,
    pub address_words: String,
    pub compound_surnames: String,
    given_like_surnames: String,
    possessive: Vec<String>,
    surely_female: Vec<String>,
    surely_male: Vec<String>,
    fleeting_stems: Pairs,
    endings: russian::Endings,
    latin: russian::Latin,
}

pub static WORDS: LazyLock<Words> =
    LazyLock::new(|| toml::from_str(include_str!("../../data/words.toml")).expect("words.toml is well-formed"));

pub fn listed(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|entry| entry == word)
}

pub fn is_han(c: char) -> bool {
    ('\u{4e00}'..='\u{9fff}').contains(&c)
}

pub fn is_cyrillic(c: char) -> bool {
    ('\u{400}'..='\u{4ff}').contains(&c)
}

pub fn is_number(label: &str) -> bool {
    label == "PHONE" || GROUPED.contains(&label)
}

fn placeholders() -> &'static Regex {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| Regex::new(PLACEHOLDER).expect("a valid pattern"));
    &PATTERN
}

pub fn has_placeholder(text: &str) -> bool {
    placeholders().is_match(text)
}

pub fn without_placeholders(text: &str) -> String {
    placeholders().replace_all(text, " ").into_owned()
}

pub fn fold(text: &str) -> String {
    text.to_lowercase().replace('ё', "е")
}

pub fn digits(text: &str) -> String {
    text.chars().filter(char::is_ascii_digit).collect()
}

/// The folded runs of letters and of digits. Each Chinese character is a word.
pub fn words(text: &str) -> Vec<String> {
    static WORD: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\p{Han}|[\p{L}--\p{Han}]+|[0-9]+").expect("a valid pattern"));
    WORD.find_iter(&fold(text)).map(|word| word.as_str().to_owned()).collect()
}

/// The surname and the given name of a Chinese name.
pub fn split_chinese(name: &str) -> Option<(&str, &str)> {
    let first = name.chars().next().filter(|_| name.chars().all(is_han))?;
    let compound =
        WORDS.compound_surnames.split_whitespace().find(|surname| name.starts_with(surname) && name != *surname);
    Some(name.split_at(compound.map_or(first.len_utf8(), str::len)))
}

/// Among digits, a Latin or Cyrillic letter O is read as the zero that was meant.
fn with_zeros(text: &str) -> String {
    static NUMBER: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\b[OoОо]*[0-9][0-9OoОо]*\b").expect("a valid pattern"));
    NUMBER.replace_all(text, |number: &Captures<'_>| number[0].replace(char::is_alphabetic, "0")).into_owned()
}

/// A phone, date or other number in another notation.
pub fn renotate(label: &str, text: &str, language: Language) -> Option<String> {
    // An IBAN's letters are meant.
    let text = &if label == "IBAN" { text.to_owned() } else { with_zeros(text) };
    match label {
        "PHONE" => phone::renotate(text, language),
        "DOB" => date::renotate(text, language),
        _ if GROUPED.contains(&label) => Some(text.chars().filter(char::is_ascii_alphanumeric).collect()),
        _ => None,
    }
}

/// Whether two texts spell the same value.
pub fn same_value(label: &str, a: &str, b: &str, language: Language) -> bool {
    if a == b || has_placeholder(a) || has_placeholder(b) {
        return a == b;
    }
    match label {
        "PHONE" => phone::same(a, b),
        "DOB" => date::parse(a, language).is_some_and(|date| date::parse(b, language) == Some(date)),
        "NAME" if a.contains(is_han) => words(a) == words(b),
        "NAME" => name_within(a, b) && name_within(b, a),
        "ADDRESS" | "EMAIL" => words(a) == words(b),
        _ => GROUPED.contains(&label) && words(a).concat() == words(b).concat(),
    }
}

/// Whether every word of `part` is a form of some word of `name`.
pub fn name_within(part: &str, name: &str) -> bool {
    let (part, name) = (words(part), words(name));
    !part.is_empty() && part.iter().all(|word| name.iter().any(|other| russian::same_word(word, other)))
}

/// Whether two of a date's three fields are the same in both texts.
pub fn dates_overlap(a: &str, b: &str, language: Language) -> bool {
    match (date::parse(a, language), date::parse(b, language)) {
        (Some(a), Some(b)) => a.iter().zip(b).filter(|(x, y)| *x == y).count() >= 2,
        _ => {
            let left = words(b);
            words(a).iter().filter(|word| !word.contains(is_han) && left.contains(word)).count() >= 2
        }
    }
}

#[cfg(test)]
mod tests;
