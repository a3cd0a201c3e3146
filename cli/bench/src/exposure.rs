//! How much of a value reached the provider.

use serde_json::Value as Json;

use crate::case::{Case, Language, Value};
use crate::spelling::{self, WORDS, digits, is_han, listed, russian, without_placeholders, words};

/// The words of every string in some messages, a string to a line, each word between spaces.
pub struct Heard(String);

impl Heard {
    pub fn in_messages(messages: &[Json]) -> Self {
        let mut heard = Self(String::new());
        messages.iter().for_each(|message| heard.add(message));
        heard
    }

    /// What the case says outside its values, which may share a word with them: "will" is also a name.
    pub fn around_values(case: &Case) -> Self {
        let mut messages = case.messages.clone();
        for (turn, message) in messages.iter_mut().enumerate() {
            let spans = || case.pii.iter().map(|value| &value.span).filter(|span| span.turn == turn);
            let blank = |(at, c)| if spans().any(|span| (span.start..span.end).contains(&at)) { ' ' } else { c };
            message["content"] = case.text(turn).chars().enumerate().map(blank).collect::<String>().into();
        }
        Self::in_messages(&messages)
    }

    fn add(&mut self, json: &Json) {
        match json {
            Json::String(text) => self.0.extend([spaced(&without_placeholders(text)).as_str(), "\n"]),
            Json::Array(items) => items.iter().for_each(|item| self.add(item)),
            Json::Object(fields) => fields.values().for_each(|field| self.add(field)),
            _ => {}
        }
    }

    pub fn count(&self, text: &str) -> usize {
        self.0.matches(&spaced(text)).count()
    }
}

fn spaced(text: &str) -> String {
    format!(" {} ", words(text).join("  "))
}

/// Whether what stands in the value's place still holds a part that helps to identify it.
pub fn part_remains(value: &Value, seen: &str, language: Language) -> bool {
    let (typed, seen) = (value.span.value.as_str(), &without_placeholders(seen));
    match value.label.as_str() {
        "NAME" => name_remains(typed, seen),
        "ADDRESS" => street_remains(value, seen) || number_remains(typed, seen),
        "DOB" => spelling::dates_overlap(typed, seen, language),
        "EMAIL" => shares_run(typed.split('@').next().unwrap_or(typed), seen, 5),
        label if spelling::is_number(label) => {
            let (typed, seen) = (digits(typed), digits(seen));
            // Phones of one fictional range share their middle digits, so only the end tells.
            seen.ends_with(&typed[typed.len().saturating_sub(4)..]) || label != "PHONE" && shares_run(&typed, &seen, 7)
        }
        _ => typed.lines().any(|line| !line.starts_with("-----") && shares_run(line, seen, 8)),
    }
}

fn name_remains(typed: &str, seen: &str) -> bool {
    if let Some((surname, given)) = spelling::split_chinese(typed) {
        return seen.starts_with(surname) || !given.is_empty() && seen.ends_with(given);
    }
    if typed.contains(is_han) {
        return typed.split('·').any(|part| seen.contains(part));
    }
    let left = words(seen);
    words(typed).iter().any(|word| word.chars().count() > 1 && left.iter().any(|other| russian::same_word(word, other)))
}

/// The town may stay. Where the case does not name the street, it is the last telling word before the first number.
fn street_remains(value: &Value, seen: &str) -> bool {
    let telling = |word: &String| {
        word.chars().count() > 2 && word.contains(char::is_alphabetic) && !listed(&WORDS.address_words, word)
    };
    let street: Vec<String> = match value.street.as_ref().or(value.parts.get("street")) {
        Some(street) if street.contains(is_han) => return seen.contains(street.as_str()),
        Some(street) => words(street).into_iter().filter(telling).collect(),
        None => {
            let from_first = words(&value.span.value).into_iter().skip_while(|word| !telling(word));
            from_first.take_while(|word| digits(word).is_empty()).filter(telling).last().into_iter().collect()
        }
    };
    words(seen).iter().any(|word| street.contains(word))
}

/// Short numbers recur by chance, so one counts only if it has two digits and, among as many numbers, the same place.
fn number_remains(typed: &str, seen: &str) -> bool {
    let numbers = |text| words(text).into_iter().filter(|word| !digits(word).is_empty()).collect::<Vec<_>>();
    let (typed, seen) = (numbers(typed), numbers(seen));
    let stays = |(at, number): (usize, &String)| match typed.len() == seen.len() {
        true => seen[at] == *number,
        false => seen.contains(number),
    };
    typed.iter().enumerate().filter(|(_, number)| number.len() > 1).any(stays)
}

/// Whether `length` letters or digits in a row of `typed` are in `seen`.
fn shares_run(typed: &str, seen: &str, length: usize) -> bool {
    let characters: Vec<char> = typed.chars().collect();
    let mut runs = characters.windows(length).filter(|run| run.iter().all(|c| c.is_alphanumeric()));
    runs.any(|run| seen.contains(&String::from_iter(run)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::case::Span;

    #[test]
    fn a_telling_part_counts_and_the_form_does_not() {
        for (label, typed, half_hidden, hidden) in [
            ("NAME", "Ольгу Орлову", "Анну Орлову", "Анну Белову"),
            ("NAME", "王建国", "王<PERSON_1>", "李文王"),
            ("ADDRESS", "г. Тула, ул. Чехова, д. 5", "г. Омск, ул. Чехова, д. 9", "г. Тула, ул. Мира, д. 9"),
            ("ADDRESS", "чехова 5 кв 70", "<LOCATION_70> кв 70", "мира 70 кв 12"),
            ("PHONE", "212-555-0142", "***-***-0142", "212-555-0177"),
            ("DOB", "03.05.1984", "03.05.1979", "05.03.1979"),
            ("EMAIL", "bluefinch@example.com", "bluefinch@<URL_1>", "redkite@example.com"),
            ("API_KEY", "sk-proj-abcdefgh12", "<KEY>cdefgh12", "sk-proj-zyxwvuts98"),
        ] {
            let span = Span { value: typed.to_owned(), ..Span::default() };
            let value = Value { label: label.to_owned(), span, ..Value::default() };
            assert!(part_remains(&value, half_hidden, Language::Ru), "{half_hidden}");
            assert!(!part_remains(&value, hidden, Language::Ru), "{hidden}");
        }
    }

    #[test]
    fn a_value_is_heard_in_any_letter_case_but_not_inside_a_word() {
        let heard = Heard::in_messages(&[serde_json::json!({"content": [{"text": "ANN  LEE, ann lee, Joann Lee"}]})]);
        assert_eq!(heard.count("Ann Lee"), 2);
    }
}
