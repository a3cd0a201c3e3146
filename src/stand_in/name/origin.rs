//! Whether a name in Latin letters is a Russian one, which may later be written in Cyrillic and declined.

use crate::language::lexicon::{Entry, lookup};
use crate::language::transliteration::{cyrillic_spellings, has_russian_sounds, has_slavic_ending, is_cyrillic};
use crate::text::holds;

/// Letters that English names have and transliteration seldom gives.
const NATIVE: [&str; 12] = ["w", "q", "th", "ck", "ca", "co", "ce", "ci", "ea", "oo", "ou", "son"];

/// The words, which are in lower case, in Cyrillic if the name is Russian.
pub fn in_cyrillic(words: &[String]) -> Option<Vec<String>> {
    let is_slavic = words.iter().any(|word| word.contains(is_cyrillic) || has_slavic_ending(word));
    if !is_slavic && words.iter().any(|word| is_foreign(word)) {
        return None;
    }
    let cyrillic: Vec<_> = words.iter().map(|word| best_spelling(word)).collect();
    let points = words.iter().zip(&cyrillic).map(|(latin, cyrillic)| points(latin, cyrillic));
    (is_slavic || points.sum::<i32>() > 0).then_some(cyrillic)
}

fn is_foreign(word: &str) -> bool {
    let is_english_surname = |entry: Entry| entry.surname() == 3 && entry.first_name() < 3;
    !word.is_ascii() || NATIVE.iter().any(|letters| holds(word, letters)) || is_english_surname(lookup(word))
}

fn best_spelling(word: &str) -> String {
    if word.contains(is_cyrillic) {
        return word.to_owned();
    }
    let grade = |entry: Entry| entry.first_name().max(entry.surname()).max(entry.is_patronymic().into());
    cyrillic_spellings(word).into_iter().rev().max_by_key(|spelling| grade(nominative(spelling))).unwrap_or_default()
}

fn nominative(word: &str) -> Entry {
    Some(lookup(word)).filter(|entry| entry.is_nominative()).unwrap_or_default()
}

/// Above zero for a word that is likelier Russian.
fn points(latin: &str, cyrillic: &str) -> i32 {
    let (english, russian) = (lookup(latin), nominative(cyrillic));
    let spelling = if has_russian_sounds(latin) { 2 } else { 0 };
    let is_met_in_english = english.capitalised() > 0;
    spelling
        + match russian.first_name().max(russian.surname()) {
            // Robert and Mark are English words in other ways too, and Ivan is not.
            3 if english.first_name() > 1 && english.surname() > 1 || english.ordinary() > 1 => 0,
            3 => 2,
            _ if russian.is_surname() && cyrillic.trim_end_matches('а').ends_with("ин") => 2,
            // English text has Sveta now and then, and Bob all the time.
            2 if russian.first_name() == 2 && !english.is_surname() && (3..5).contains(&english.capitalised()) => 0,
            _ if is_met_in_english => -2,
            0 => 0,
            _ => 1,
        }
}
