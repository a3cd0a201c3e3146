//! The usual Russian diminutives, and the first names that are words too, in every case.

use std::sync::LazyLock;

use super::declension::{ACCUSATIVE, DATIVE, Family, NOMINATIVE, Noun, Slot, Slots};
use super::lexicon::lookup;
use super::lists::{Lists, sections};
use crate::keys::Map;
use crate::text::{key, key_with};

const FILE: &str = include_str!("../../data/tagger/russian-given.txt");
const POSSESSIVES: [&str; 8] = ["ин", "ина", "ино", "ины", "ину", "иной", "иного", "иным"];

#[derive(Clone, Copy)]
pub struct Form {
    /// The key of its nominative. A possessive has none, and no cases.
    pub name: u64,
    /// `None` if either may bear it, or the word lists know.
    pub is_male: Option<bool>,
    pub cases: Slots,
    /// Whether it is a word in use too.
    pub is_a_word: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum List {
    /// Whether they are men.
    Plain(Option<bool>),
    Words,
    Others,
    Double,
    /// The words that go with a person in this case.
    Takes(Slot),
}

const ORDER: [List; 8] = {
    use List::{Double, Others, Plain, Takes, Words};
    [Plain(Some(false)), Plain(Some(true)), Plain(None), Words, Others, Double, Takes(DATIVE), Takes(ACCUSATIVE)]
};

static LISTS: LazyLock<Lists<List>> = LazyLock::new(|| Lists::new(FILE, ORDER));

static FORMS: LazyLock<Map<u64, Form>> = LazyLock::new(|| {
    let mut forms = Map::default();
    for (list, entries) in ORDER.into_iter().zip(sections(FILE)) {
        for entry in entries {
            match list {
                List::Plain(is_male) => declined(entry, is_male, false, &mut forms),
                List::Double => declined(entry, None, true, &mut forms),
                List::Words => {
                    let form = Form { name: key(entry), is_male: None, cases: Slots::one(NOMINATIVE), is_a_word: true };
                    forms.entry(key(entry)).or_insert(form).is_a_word = true;
                }
                List::Others | List::Takes(_) => {}
            }
        }
    }
    forms.retain(|key, _| LISTS.of(*key) != Some(List::Others));
    forms
});

/// Of the word with this key.
pub fn form(key: u64) -> Option<Form> {
    FORMS.get(&key).copied()
}

pub fn is_familiar(key: u64) -> bool {
    FORMS.contains_key(&key)
}

/// Whether the word is how one calls to somebody: «Маш», «Коль».
pub fn is_a_call(word: &str) -> bool {
    let name = word.strip_suffix('ь').map_or_else(|| key_with(key(word), "а"), |stem| key_with(key(stem), "я"));
    form(name).is_some_and(|form| form.cases.has(NOMINATIVE))
}

/// The case in which a person goes with the word: the dative, for «нужен».
pub fn case_taken_by(word: &str) -> Option<Slot> {
    if let List::Takes(case) = LISTS.of_word(word)? { Some(case) } else { None }
}

fn declined(name: &str, is_male: Option<bool>, is_a_word: bool, forms: &mut Map<u64, Form>) {
    let last = if name.ends_with('ь') { Family::SoftFeminine } else { Family::Consonant };
    let Some(noun) = [Family::Iya, Family::Vowel, last].into_iter().find_map(|it| Noun::of(name, it)) else { return };
    for form in noun.paradigm.slots().map(|slot| noun.form(slot)).filter(|form| !is_a_word || form != name) {
        forms.entry(key(&form)).or_insert(Form { name: key(name), is_male, cases: noun.slots_of(&form), is_a_word });
    }
    // «Дашин заказ», but not «лизин» or «машина».
    let owned = POSSESSIVES.iter().map(|ending| [noun.stem(NOMINATIVE), ending].concat());
    let is_owner = !is_a_word && noun.paradigm.family == Family::Vowel;
    for form in owned.filter(|form| is_owner && !lookup(form).is_ordinary()) {
        forms.entry(key(&form)).or_insert(Form { name: 0, is_male, cases: Slots::default(), is_a_word });
    }
}
