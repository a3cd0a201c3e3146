//! How well a word would do as one part of a name, wherever it stands.

use crate::detect::name::spelling::ending;
use crate::detect::name::token::{Shape, Token};
use crate::language::lexicon::{Entry, lookup};
use crate::text::{key, key_set};

key_set!(pub WEEKDAYS = "monday" "tuesday" "wednesday" "thursday" "friday" "saturday" "sunday");

/// The points of a word that is plainly that part of a name.
pub const PLAIN: i32 = 3;

/// Whether two words would do as a given name and a surname, where a field says that they are a person.
pub fn is_full_name(first: Token, last: Token) -> bool {
    given(first) > 0 && family(last) > 1
}

/// From 0 to [`PLAIN`]: how well a word would do as a given name.
pub fn given(token @ Token { entry, sound, .. }: Token) -> i32 {
    match (entry.first_name(), entry.ordinary(), entry.person()) {
        _ if !is_worded(token) => 0,
        (2.., _, 5..) | (1.., 0, 0 | 4..) => PLAIN,
        (1.., 0..=1, _) | (_, 0, 6..) => 2,
        // The Russian lists are so full that what they lack is slang.
        (_, 0, 0) if sound > 5 && !token.cyrillic => 2,
        (2.., ..) => 1,
        (_, 1, _) if sound > 3 && !token.cyrillic => 1,
        _ => 0,
    }
}

/// From 0 to [`PLAIN`]: how well a word would do as a surname.
pub fn family(token @ Token { entry, sound, letters, .. }: Token) -> i32 {
    match (entry.surname(), entry.ordinary(), entry.person()) {
        _ if !is_worded(token) => 0,
        (2.., 0..=2, 6..) | (1.., 0, 6..) => PLAIN,
        (1.., 0, 0 | 3..) | (_, 0, 4..) | (3.., 0..=2, 5..) => 2,
        // An unlisted word is a slip of the hand unless it is long, or sounds like a name.
        (_, 0, 0) if letters > 8 || letters > 5 && sound > 3 => 2,
        (3.., ..) => 1,
        _ => 0,
    }
}

/// Whether it is a common first name, and no other word.
pub fn is_only_given(entry: Entry) -> bool {
    entry.first_name() > 1 && !entry.is_ordinary() && entry.person() > 5
}

/// Whether it is one of the commonest English words, and seldom anybody's name: `will`, `may`.
pub fn is_mostly_a_word(Token { entry, cyrillic, .. }: Token) -> bool {
    !cyrillic && entry.ordinary() > 2 && entry.person() < 4
}

/// Whether a Russian first name is in an oblique case, or may be: «Сергея» and «Кати» are listed as names of their own too.
pub fn is_declined(name: &str, entry: Entry) -> bool {
    let of_a_man =
        [("а", ""), ("я", "й")].into_iter().filter_map(|(own, his)| Some([name.strip_suffix(own)?, his].concat()));
    !entry.is_nominative()
        || entry.person() > 4 && name.ends_with(['и', 'ы', 'е'])
        || of_a_man.map(|name| lookup(&name)).any(|his| his.first_name() > 2 && his.person() > 5 && his.is_male())
}

/// Whether it is a form of one of the usual Russian first names that the word vectors know only as an everyday word.
pub fn is_a_word_too(name: &str) -> bool {
    key_set!(STEMS = "свет" "слав" "вер" "надежд" "любов" "жен" "ген" "юл" "пол" "том" "ром" "лев");
    let stem = name.trim_end_matches(['а', 'я', 'ы', 'и', 'е', 'у', 'ю', 'о', 'й', 'ь']);
    stem.len() < name.len() && STEMS.contains(key(stem))
}

/// «-ов» and «-ев» end surnames, and the genitive plurals of nouns.
pub fn ends_as_a_plural(word: &str) -> bool {
    [ending("ов", 2), ending("ев", 2)].contains(&ending(word, 2))
}

fn is_worded(token: Token) -> bool {
    matches!(token.shape, Shape::Lower | Shape::Title | Shape::Upper)
        && token.letters > 2
        && !WEEKDAYS.contains(token.key)
}
