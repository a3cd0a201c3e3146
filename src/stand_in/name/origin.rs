//! Whether a name in Latin letters is a Russian one, which may later be written in Cyrillic and declined.

use crate::language::lexicon::{Entry, lookup};
use crate::language::transliteration::{cyrillic_spellings, is_cyrillic};
use crate::text::holds;

#[rustfmt::skip]
const SLAVIC_ENDINGS: [&str; 21] = [
    "ov", "ova", "ev", "eva", "ovu", "evu", "ovoy", "skiy", "skii", "skij", "skaya", "skaia", "skaja", "tsky", "vsky",
    "enko", "vich", "vna", "chuk", "yuk", "shvili",
];
/// Letters that transliteration gives and English names seldom have.
const TRANSLITERATED: [&str; 8] = ["zh", "kh", "shch", "iy", "yy", "yak", "yan", "shk"];
/// And the reverse.
const NATIVE: [&str; 12] = ["w", "q", "th", "ck", "ca", "co", "ce", "ci", "ea", "oo", "ou", "son"];

/// The words, which are in lower case, in Cyrillic if the name is Russian.
pub fn in_cyrillic(words: &[String]) -> Option<Vec<String>> {
    let is_slavic = words.iter().any(|word| {
        word.contains(is_cyrillic) || word.len() > 4 && SLAVIC_ENDINGS.iter().any(|ending| word.ends_with(ending))
    });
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
    let spelling = if TRANSLITERATED.iter().any(|letters| holds(latin, letters)) { 2 } else { 0 };
    let is_met_in_english = english.capitalised() > 0;
    spelling
        + match russian.first_name().max(russian.surname()) {
            // Robert and Mark are English words in other ways too, and Ivan is not.
            3 if english.is_first_name() && english.surname() > 1 || english.ordinary() > 1 => 0,
            3 => 2,
            _ if russian.is_surname() && cyrillic.trim_end_matches('а').ends_with("ин") => 2,
            _ if is_met_in_english => -2,
            0 => 0,
            _ => 1,
        }
}
