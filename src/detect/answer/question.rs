//! What the end of a model's turn asks the user for.

use std::sync::LazyLock;

use crate::detect::chars;
use crate::keys::Map;
use crate::language::han;
use crate::text::{Passage, Word, key, slice, words};

/// How much of a text's end is read.
const TAIL_BYTES: usize = 800;
/// Phrases are filed under the first letters of their first word. No stem is shorter.
const FILED_LETTERS: usize = 3;

static PHRASES: LazyLock<Map<u64, Vec<Phrase>>> = LazyLock::new(|| parse(include_str!("questions.txt")));

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Name,
    Birth,
    Address,
    Postcode,
    House,
    Flat,
    Phone,
    Passport,
    Snils,
    Inn,
    Ssn,
    Idcard,
    Card,
    Password,
    Pin,
    Cvv,
    Thing,
    Date,
    Nothing,
    Request,
}

/// The subjects that are asked for.
#[derive(Clone, Copy, Default)]
pub struct Question(u32);

impl Question {
    pub fn at_end_of(text: &str) -> Self {
        han::in_simplified(&Passage::prose(chars::behind(text, text.len(), TAIL_BYTES)), Self::read)
    }

    pub fn asks(self, subject: Subject) -> bool {
        self.0 & 1 << subject as u32 != 0
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    fn read(passage: &Passage<'_>) -> Self {
        let (mut asked, mut sentence, mut is_listing, mut at) = (Self::default(), Self::default(), false, 0);
        while at < passage.words.len() {
            let phrase = phrase_at(passage, at);
            sentence.0 |= phrase.map_or(0, |(subject, _)| 1 << subject as u32);
            at = phrase.map_or(at + 1, |(_, end)| end);
            let gap = passage.gap_before(at);
            if at == passage.words.len() || ends_sentence(gap) {
                let is_request = gap.contains(['?', '？']) || sentence.asks(Subject::Request);
                // What a request's colon announces follows line by line.
                is_listing |= is_request && gap.contains([':', '：']);
                asked = if is_request || is_listing { asked.and(sentence) } else { asked };
                sentence = Self::default();
            }
        }
        asked
    }
}

fn ends_sentence(gap: &str) -> bool {
    gap.contains(['?', '!', '\n', '。', '？', '！']) || gap.contains(". ")
}

struct Phrase {
    subject: Subject,
    /// The key of each, and its length if it is a stem.
    words: Vec<(u64, Option<usize>)>,
}

/// The subject of the longest phrase that starts with this word, and the index of the word after that phrase.
pub fn phrase_at(passage: &Passage<'_>, at: usize) -> Option<(Subject, usize)> {
    let fits = |phrase: &&Phrase| {
        (at..).zip(&phrase.words).all(|(index, &(known, stem))| {
            let is_it =
                |word: &Word| known == stem.map_or(word.key, |length| key(slice(passage.spelling(word), ..length)));
            passage.words.get(index).is_some_and(is_it) && (index == at || !ends_sentence(passage.gap_before(index)))
        })
    };
    let filed = PHRASES.get(&key(first_letters(passage.spelling(passage.words.get(at)?))))?;
    filed.iter().filter(fits).map(|phrase| (phrase.subject, at + phrase.words.len())).max_by_key(|(_, end)| *end)
}

fn first_letters(word: &str) -> &str {
    word.char_indices().nth(FILED_LETTERS).map_or(word, |(end, _)| slice(word, ..end))
}

fn parse(source: &'static str) -> Map<u64, Vec<Phrase>> {
    let mut phrases: Map<_, Vec<_>> = Map::default();
    for (heading, list) in source.lines().filter_map(|line| line.split_once(':')) {
        let Some(subject) = subject(heading) else { continue };
        for text in list.split(',') {
            let part = |word: &Word| (word.key, slice(text, word.end()..).starts_with('*').then(|| word.range().len()));
            let words = words(text);
            let start = words.first().map_or("", |first| first_letters(slice(text, first.range())));
            phrases.entry(key(start)).or_default().push(Phrase { subject, words: words.iter().map(part).collect() });
        }
    }
    phrases
}

fn subject(heading: &str) -> Option<Subject> {
    Some(match heading {
        "name" => Subject::Name,
        "birth" => Subject::Birth,
        "address" => Subject::Address,
        "postcode" => Subject::Postcode,
        "house" => Subject::House,
        "flat" => Subject::Flat,
        "phone" => Subject::Phone,
        "passport" => Subject::Passport,
        "snils" => Subject::Snils,
        "inn" => Subject::Inn,
        "ssn" => Subject::Ssn,
        "idcard" => Subject::Idcard,
        "card" => Subject::Card,
        "password" => Subject::Password,
        "pin" => Subject::Pin,
        "cvv" => Subject::Cvv,
        "thing" => Subject::Thing,
        "date" => Subject::Date,
        "nothing" => Subject::Nothing,
        "request" => Subject::Request,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_phrase_of_the_table_means_its_subject() {
        for line in include_str!("questions.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let (heading, list) = line.split_once(':').unwrap();
            for phrase in list.split(',') {
                let question = Question::at_end_of(&format!("{}?", phrase.replace('*', "ы")));
                assert_eq!(question.0, 1 << subject(heading).unwrap() as u32, "{phrase}");
            }
        }
    }
}
