//! Russian names: regular declension and romanisation.

use serde::Deserialize;

use super::{Pairs, WORDS, fold, is_cyrillic, listed};

const VOWELS: &str = "аеёиоуыэюя";

#[derive(Deserialize)]
pub struct Endings {
    any: Vec<String>,
    nominative: Pairs,
    dative: ByGender,
    accusative: ByGender,
}

#[derive(Deserialize)]
struct ByGender {
    male: Pairs,
    female: Pairs,
}

#[derive(Deserialize)]
pub struct Latin {
    letters: String,
    spelled: Vec<String>,
    variants: Pairs,
}

/// The dative of `name`, which has its words in the order of `like`. `female` decides where its endings do not.
pub fn dative(name: &str, like: &str, female: bool) -> String {
    // A rare given name such as "Устина" ends like a surname; only its place tells it apart.
    let given = name.split(' ').nth(given_name_at(like)).unwrap_or_default().to_lowercase();
    let female = is_female(&name.to_lowercase().replacen(&given, "", 1)).unwrap_or(female);
    each_word(name, |word| match word.strip_suffix('а') {
        Some(stem) if female && word != given && is_possessive(word) => format!("{stem}ой"),
        _ => decline(word, female, &WORDS.endings.dative, 'у'),
    })
}

/// The first word that is no surname or patronymic by its ending, one in -а or -я for preference.
fn given_name_at(name: &str) -> usize {
    let name = name.to_lowercase();
    let candidates = || name.split(' ').enumerate().filter(|(_, word)| is_female(word).is_none());
    candidates().find(|(_, word)| word.ends_with(['а', 'я'])).or_else(|| candidates().next()).map_or(0, |(at, _)| at)
}

pub fn accusative(name: &str, female: bool) -> String {
    each_word(name, |word| decline(word, female, &WORDS.endings.accusative, 'а'))
}

/// The nominative of a name in the accusative.
pub fn nominative(name: &str) -> String {
    each_word(name, |word| {
        let fleeting = WORDS.fleeting_stems.iter().find(|(_, stem)| word.strip_suffix('а') == Some(stem));
        let regular = || swap_ending(word, &WORDS.endings.nominative).unwrap_or_else(|| word.to_owned());
        fleeting.map_or_else(regular, |(name, _)| name.clone())
    })
}

pub fn romanise(name: &str) -> String {
    let Latin { letters, spelled, .. } = &WORDS.latin;
    let spell = |c: char| letters.chars().position(|letter| letter == c).map_or(c.into(), |at| spelled[at].clone());
    each_word(name, |word| in_cyrillic(word).chars().map(spell).collect())
}

/// A lower-case Russian word without its Latin look-alike letters. A word with other Latin letters stays.
fn in_cyrillic(word: &str) -> String {
    let meant = |c: char| match "abcehkmoptxy".find(c) {
        Some(at) => "авсенкмортху".chars().nth(at),
        None => (!c.is_ascii_alphabetic()).then_some(c),
    };
    let mended = word.contains(is_cyrillic).then(|| word.chars().map(meant).collect::<Option<String>>());
    mended.flatten().unwrap_or_else(|| word.to_owned())
}

/// What the usual romanisations of a name have in common.
pub fn skeleton(name: &str) -> String {
    let latin = romanise(&name.to_lowercase()).replace(['\'', '’'], "");
    WORDS.latin.variants.iter().fold(latin, |text, (from, to)| text.replace(from, to))
}

/// Whether two folded words are one name, in any grammatical case or script.
pub fn same_word(a: &str, b: &str) -> bool {
    if a.contains(is_cyrillic) != b.contains(is_cyrillic) {
        return skeleton(a) == skeleton(b);
    }
    let of_b = stems(b);
    stems(a).iter().any(|stem| of_b.contains(stem))
}

fn stems(word: &str) -> Vec<&str> {
    let fleeting = WORDS.fleeting_stems.iter().filter(|(name, _)| fold(name) == word).map(|(_, stem)| stem.as_str());
    WORDS.endings.any.iter().filter_map(|ending| word.strip_suffix(ending.as_str())).chain(fleeting).collect()
}

fn ends_in(word: &str, endings: &[String]) -> bool {
    endings.iter().any(|ending| word.ends_with(ending.as_str()))
}

fn is_possessive(word: &str) -> bool {
    let word = fold(word);
    ends_in(&word, &WORDS.possessive) && !listed(&WORDS.given_like_surnames, &word)
}

fn is_female(name: &str) -> Option<bool> {
    let name = fold(name);
    let any = |test: &dyn Fn(&str) -> bool| name.split(' ').any(test);
    if any(&|word| is_possessive(word) || ends_in(word, &WORDS.surely_female)) {
        return Some(true);
    }
    any(&|word| ends_in(word, &WORDS.surely_male)).then_some(false)
}

fn decline(word: &str, female: bool, endings: &ByGender, after_consonant: char) -> String {
    if let Some(declined) = swap_ending(word, if female { &endings.female } else { &endings.male }) {
        return declined;
    }
    if female || word.ends_with(|c| VOWELS.contains(c) || !is_cyrillic(c)) {
        return word.to_owned();
    }
    let fleeting = WORDS.fleeting_stems.iter().find(|(name, _)| fold(name) == fold(word));
    format!("{}{after_consonant}", fleeting.map_or(word, |(_, stem)| stem))
}

fn swap_ending(word: &str, endings: &Pairs) -> Option<String> {
    endings.iter().find_map(|(from, to)| Some(format!("{}{to}", word.strip_suffix(from.as_str())?)))
}

/// Changes each word in lower case, then gives it its letter case back.
fn each_word(name: &str, change: impl Fn(&str) -> String) -> String {
    let recase = |word: &str| {
        let changed = change(&word.to_lowercase());
        let mut letters = changed.chars();
        match letters.next() {
            Some(_) if !word.contains(char::is_lowercase) => changed.to_uppercase(),
            Some(first) if word.starts_with(char::is_uppercase) => first.to_uppercase().chain(letters).collect(),
            _ => changed,
        }
    };
    name.split(' ').map(recase).collect::<Vec<_>>().join(" ")
}
