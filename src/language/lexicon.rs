//! What the word lists say of a word in Cyrillic or Latin letters. `data/README.md` names their sources.

use std::hash::BuildHasher;
use std::sync::LazyLock;

use super::memo::Memo;
use super::table::{Forms, Table};
use super::transliteration::{LOOK_ALIKES, cyrillic_spellings, has_russian_sounds, has_slavic_ending, romanize};
use crate::keys::Seeded;
use crate::text::{Passage, Script, Word, fold, key};

static LATIN: Table<'static> = Table::new(include_bytes!("../../data/words/english.table"));
/// Frequent words, and those of which more is known than [`RUSSIAN_FORMS`] holds.
static RUSSIAN: Table<'static> = Table::new(include_bytes!("../../data/words/russian.table"));
static RUSSIAN_FORMS: LazyLock<Option<Forms<'static>>> =
    LazyLock::new(|| Forms::new(include_bytes!("../../data/words/russian.forms")));

thread_local!(static ENTRIES: Memo<Entry> = Memo::default());

/// Every reading of one spelling: «вера» is a first name and an ordinary word. `data/build/entry.py` sets the bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entry(u32);

impl Entry {
    /// From 0 (it is none) to 3 (a common one).
    #[inline]
    pub fn first_name(self) -> u32 {
        self.bits(0, 3).count_ones()
    }

    /// From 0 (it is none) to 3 (a common one).
    #[inline]
    pub fn surname(self) -> u32 {
        self.bits(3, 3).count_ones()
    }

    /// From 0 (it is no ordinary word) to 3 (one of the few thousand most used).
    #[inline]
    pub fn ordinary(self) -> u32 {
        self.bits(6, 3).count_ones()
    }

    #[inline]
    pub fn is_first_name(self) -> bool {
        self.first_name() > 0
    }

    #[inline]
    pub fn is_surname(self) -> bool {
        self.surname() > 0
    }

    /// One of the commonest surnames, which mostly means a person.
    pub fn is_common_surname(self) -> bool {
        self.surname() > 2 && self.person() > 5
    }

    #[inline]
    pub fn is_ordinary(self) -> bool {
        self.ordinary() > 0
    }

    #[inline]
    pub fn is_patronymic(self) -> bool {
        self.bits(9, 1) != 0
    }

    #[inline]
    pub fn is_name(self) -> bool {
        self.bits(0, 6) != 0 || self.is_patronymic()
    }

    /// A name of either or of unknown gender is both male and female, or neither. A nominative reading decides.
    pub fn is_male(self) -> bool {
        self.bits(10, 1) != 0
    }

    pub fn is_female(self) -> bool {
        self.bits(11, 1) != 0
    }

    /// Whether it is the dictionary form of some name.
    pub fn is_nominative(self) -> bool {
        self.bits(12, 1) != 0
    }

    pub fn is_place(self) -> bool {
        self.bits(13, 1) != 0
    }

    /// Whether it is a Russian first name with a letter dropped or two swapped.
    #[inline]
    pub fn is_mistyped_name(self) -> bool {
        self.bits(14, 1) != 0
    }

    /// From 1 to 7, how much it is used as people's names are; 0 if that is unknown.
    #[inline]
    pub fn person(self) -> u32 {
        self.bits(15, 3)
    }

    /// A listed place that is not used as surely as a person's name is.
    pub fn is_rather_a_place(self) -> bool {
        self.is_place() && self.person() < 7
    }

    /// Known to be a place or a brand more than a person.
    #[inline]
    pub fn is_a_thing(self) -> bool {
        matches!(self.person(), 1..4)
    }

    /// From 1 to 6, how often English writers capitalise it; 7 for an acronym, 0 if unknown.
    #[inline]
    pub fn capitalised(self) -> u32 {
        self.bits(18, 3)
    }

    /// A number that words of one part of speech share.
    pub fn part_of_speech(self) -> u32 {
        self.bits(21, 4)
    }

    /// Of a Russian word: whether it is a noun for a living thing.
    pub fn is_animate(self) -> bool {
        self.part_of_speech() == 3
    }

    /// Of a Russian word: whether it is any other noun.
    pub fn is_inanimate(self) -> bool {
        self.part_of_speech() == 2
    }

    /// Of a Russian word: whether it is an adjective, a participle or a pronoun.
    pub fn is_attribute(self) -> bool {
        matches!(self.part_of_speech(), 4 | 5 | 12)
    }

    /// Of a Russian word: whether it is a preposition.
    pub fn is_preposition(self) -> bool {
        self.part_of_speech() == 15
    }

    /// Of a Russian word: whether it is an adverb, a particle or a conjunction.
    pub fn is_auxiliary(self) -> bool {
        matches!(self.part_of_speech(), 10 | 13 | 14)
    }

    /// Of a Russian word: whether it is a verb with a tense.
    pub fn is_conjugated(self) -> bool {
        self.part_of_speech() == 8
    }

    /// Of a Russian word: whether it is a verb that asks for something.
    pub fn is_imperative(self) -> bool {
        self.part_of_speech() == 9
    }

    /// Of an English word: whether it is the plain form of a verb.
    pub fn is_verb(self) -> bool {
        self.part_of_speech() == 2
    }

    /// Of an English word: whether it is a noun and no verb.
    pub fn is_a_noun(self) -> bool {
        matches!(self.part_of_speech(), 1 | 5) || self.is_goods()
    }

    /// Of an English word: whether it is an adverb.
    pub fn is_an_adverb(self) -> bool {
        self.part_of_speech() == 4
    }

    /// Of an English word: whether it is a noun for something that shops sell.
    pub fn is_goods(self) -> bool {
        self.part_of_speech() == 12
    }

    /// A number that words used in the same company share: verbs of speech, professions.
    pub fn cluster(self) -> u32 {
        self.bits(25, 7)
    }

    #[inline]
    fn bits(self, from: u32, count: u32) -> u32 {
        self.0 >> from & ((1 << count) - 1)
    }
}

/// The entry of a word in any letter case and grammatical case; an empty one if no list has it.
pub fn lookup(word: &str) -> Entry {
    lookup_form(word, "")
}

/// [`lookup`] for a word in two parts.
pub fn lookup_form(stem: &str, ending: &str) -> Entry {
    let identity = Seeded::default().hash_one((stem, ending));
    ENTRIES.with(|entries| entries.get(identity, || in_any_script(&[stem, ending].concat())))
}

/// [`lookup`] for a word of a passage, which is not hashed again. It keeps no memo.
#[inline(never)]
pub fn entry(passage: &Passage<'_>, word: &Word) -> Entry {
    match word.script {
        Script::Latin => LATIN.get(word.key).map_or_else(|| rare_latin(passage.spelling(word)), Entry),
        Script::Cyrillic => RUSSIAN.get(word.key).map_or_else(|| rare_russian(passage.spelling(word)), Entry),
        Script::Mixed => mixed(passage.spelling(word)),
        Script::Han | Script::Digits | Script::Other => Entry::default(),
    }
}

/// The entry of a Cyrillic word, if one probe can tell it.
#[inline]
pub fn frequent_russian(word: &Word) -> Option<Entry> {
    RUSSIAN.get(word.key).map(Entry)
}

/// A folded word with Cyrillic letters for the Latin ones that look like them.
pub fn without_look_alikes(folded: &str) -> String {
    folded
        .chars()
        .map(|letter| LOOK_ALIKES.iter().find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1))
        .collect()
}

/// A word of both alphabets, folded and put in the one that it can be read in; Cyrillic if in both.
pub fn in_one_alphabet(word: &str) -> String {
    let folded = fold(word);
    let cyrillic = without_look_alikes(&folded);
    let to_latin = |letter| LOOK_ALIKES.iter().find(|pair| pair.1 == letter).map_or(letter, |pair| pair.0);
    let latin: String = folded.chars().map(to_latin).collect();
    if latin.is_ascii() && cyrillic.bytes().any(|byte| byte.is_ascii()) { latin } else { cyrillic }
}

fn in_any_script(word: &str) -> Entry {
    if !word.chars().any(|letter| Forms::byte(letter).is_some()) {
        latin(word)
    } else if word.bytes().any(|byte| byte.is_ascii_alphabetic()) {
        mixed(word)
    } else {
        russian(word)
    }
}

fn mixed(word: &str) -> Entry {
    let word = in_one_alphabet(word);
    if word.is_ascii() { latin(&word) } else { russian(&word) }
}

fn latin(word: &str) -> Entry {
    LATIN.get(key(word)).map_or_else(|| rare_latin(word), Entry)
}

fn rare_latin(word: &str) -> Entry {
    if word.is_ascii() {
        return transliterated(word);
    }
    // A key ignores the case of Latin-1 letters only, and the list has few of the names that take accents with them.
    let folded = fold(word);
    let plain = || LATIN.get(key(&romanize(&folded))).filter(|bits| !Entry(*bits).is_ordinary());
    Entry(LATIN.get(key(&folded)).or_else(plain).unwrap_or_default())
}

/// The English list holds only the commoner Russian names, in the nominative. The rest are looked up in Cyrillic.
fn transliterated(word: &str) -> Entry {
    /// The roles of a name short of the highest grades, its gender, and whether it is a nominative.
    const NAME_BITS: u32 = 0b1_1110_0001_1011;
    let is_likely = |word: &String| {
        has_slavic_ending(word)
            || has_russian_sounds(word)
            || ["in", "ina", "ko", "ya"].iter().any(|it| word.ends_with(it))
    };
    let lower = (5..=24).contains(&word.len()).then(|| fold(word)).filter(is_likely);
    let entries = lower.iter().flat_map(|lower| cyrillic_spellings(lower)).map(|it| russian(&it));
    let name = entries.into_iter().find(|entry| entry.is_name() || entry.is_ordinary());
    Entry(name.filter(|entry| !entry.is_ordinary()).map_or(0, |entry| entry.0 & NAME_BITS))
}

fn russian(word: &str) -> Entry {
    RUSSIAN.get(key(word)).map_or_else(|| rare_russian(word), Entry)
}

fn rare_russian(word: &str) -> Entry {
    Entry(RUSSIAN_FORMS.as_ref().and_then(|forms| forms.get(word)).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_part_of_a_name_is_known_in_every_case() {
        assert!(["Дарья", "дарье", "ДАРЬЕЙ", "darya", "Margaret"].iter().all(|word| lookup(word).is_first_name()));
        assert!(["Кузнецова", "кузнецовым", "kuznetsova"].iter().all(|word| lookup(word).is_surname()));
        assert!(["Ильинична", "петровичу", "Sergeevna"].iter().all(|word| lookup(word).is_patronymic()));
        assert!(lookup("дарья").is_nominative() && !lookup("дарьей").is_nominative());
    }

    #[test]
    fn the_nominative_reading_decides_the_gender() {
        let gender = |word| (lookup(word).is_male(), lookup(word).is_female());
        assert_eq!(
            ["иванова", "ивановым", "olga", "james"].map(gender),
            [(false, true), (true, false), (false, true), (true, false)]
        );
    }

    #[test]
    fn a_word_can_be_both_a_name_and_ordinary() {
        assert!(
            ["вера", "роман", "will", "mark"].iter().all(|word| lookup(word).is_name() && lookup(word).is_ordinary())
        );
        assert!(["доставкой", "invoice"].iter().all(|word| lookup(word).is_ordinary() && !lookup(word).is_name()));
        assert!(!lookup("наталья").is_ordinary() && !lookup("jennifer").is_ordinary());
        assert_eq!(lookup("щщъыф"), Entry::default());
    }

    #[test]
    fn a_name_is_known_with_accents_and_in_latin_letters_in_any_case() {
        assert!(["Siobhán", "ZOLTÁN"].iter().all(|word| lookup(word).is_first_name()));
        assert!(["Erofeevu", "Shcherbakovym"].iter().all(|word| lookup(word).is_surname()));
        assert!(!lookup("dostavkoy").is_name());
    }

    #[test]
    fn look_alike_letters_do_not_hide_a_word() {
        assert_eq!(lookup("Пeтpов"), lookup("петров"));
        assert_eq!(lookup("Jоhn"), lookup("john"));
    }
}
