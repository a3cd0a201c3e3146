//! A known person's first name and surname as one word: where Helen Marsh is Tamsin Ransome, `hmarsh` is `transome`.
//!
//! Nothing is stored for it. The pairs of the two parts give both spellings.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::collections::hash_map::Entry;
use std::hash::BuildHasher;
use std::ops::Range;

use super::part::{Gender, Part, Side};
use super::spelling::in_case;
use crate::keys::{Map, Seeded};
use crate::language::declension::{CASES, NOMINATIVE};
use crate::language::lexicon::lookup;
use crate::language::memo::Memo;
use crate::language::transliteration::{Sound, romanize};
use crate::stand_in::kind::{Casting, PairId, Piece};
use crate::text::{Case, Passage, Script, Word, first_starting, fold, gather, key, key_with, slice};

/// In bytes. A shorter word is too often somebody's variable.
const LENGTHS: Range<usize> = 6..48;
/// A shorter word may sound like a login by chance.
const LEAST_BY_SOUND: usize = 8;

#[derive(Default)]
pub struct Logins {
    people: Vec<Person>,
    real: Index,
    /// Russian names by the hash of their sound, which all transliterations share.
    by_sound: Index,
    shown: Index,
    /// The surrogates, to tell whether a word in a stream may become one. Most conversations never ask.
    beginnings: OnceCell<BTreeSet<String>>,
}

/// By a word's key, the place of its person. A surrogate of two people leads nowhere.
type Index = Map<u64, Option<(usize, Layout)>>;

struct Person {
    id: PairId,
    real: Spelt,
    shown: Spelt,
    layouts: &'static [Layout],
}

/// In small letters of one alphabet.
struct Spelt {
    given: String,
    surname: String,
    /// Of the first name, and of the patronymic if there is one.
    initials: String,
}

#[derive(Clone, Copy)]
enum Layout {
    GivenFirst,
    SurnameFirst,
    InitialFirst,
    InitialLast,
    SurnameCut,
    InitialsFirst,
    InitialsLast,
}

impl Layout {
    const PLAIN: [Self; 5] =
        [Self::GivenFirst, Self::SurnameFirst, Self::InitialFirst, Self::InitialLast, Self::SurnameCut];
    const WITH_PATRONYMIC: [Self; 2] = [Self::InitialsFirst, Self::InitialsLast];
    /// «ИвановаМария» and «ИвановаМП», as files are named. The last needs a patronymic.
    const IN_CYRILLIC: [Self; 3] = [Self::GivenFirst, Self::SurnameFirst, Self::InitialsLast];

    fn halves(self, Spelt { given, surname, initials }: &Spelt) -> [&str; 2] {
        match self {
            Self::GivenFirst => [given, surname],
            Self::SurnameFirst => [surname, given],
            Self::InitialFirst => [initial(given), surname],
            Self::InitialLast => [surname, initial(given)],
            Self::SurnameCut => [given, initial(surname)],
            Self::InitialsFirst => [initials, surname],
            Self::InitialsLast => [surname, initials],
        }
    }
}

fn initial(word: &str) -> &str {
    slice(word, ..word.ceil_char_boundary(1))
}

impl Logins {
    pub fn add(&mut self, id: PairId, given: &Part, patronymic: Option<&Part>, surname: &Part) {
        let feminine = if given.gender == Gender::Female { CASES } else { NOMINATIVE };
        let spell = |side, write: fn(&str) -> String| {
            let [first, last] =
                [(given, NOMINATIVE), (surname, feminine)].map(|(it, slot)| write(&it.noun(side).form(slot)));
            let middle = patronymic.map(|it| write(it.noun(side).stem(NOMINATIVE))).unwrap_or_default();
            Spelt { initials: [initial(&first), initial(&middle)].concat(), given: first, surname: last }
        };
        let mut add = |write, layouts| {
            let person = Person { id, real: spell(Side::Real, write), shown: spell(Side::Shown, write), layouts };
            self.add_person(person, !given.real.is_english() || !surname.real.is_english());
        };
        add(romanize, &Layout::PLAIN);
        if patronymic.is_some() {
            add(romanize, &Layout::WITH_PATRONYMIC);
        }
        if !surname.real.is_english() {
            add(fold, Layout::IN_CYRILLIC.get(..2 + usize::from(patronymic.is_some())).unwrap_or_default());
        }
    }

    fn add_person(&mut self, person: Person, is_russian: bool) {
        let key_of = |[first, second]: [&str; 2]| key_with(key(first), second);
        for &layout in person.layouts {
            let (real, own) = (layout.halves(&person.real), Some((self.people.len(), layout)));
            self.real.entry(key_of(real)).or_insert(own);
            if is_russian && !matches!(layout, Layout::SurnameCut) {
                self.by_sound.entry(hash(Sound::of(&real.concat()))).or_insert(own);
            }
            match self.shown.entry(key_of(layout.halves(&person.shown))) {
                Entry::Vacant(free) => drop(free.insert(own)),
                Entry::Occupied(mut held) => {
                    let is_other = |(place, layout): &mut (usize, Layout)| {
                        self.people.get(*place).is_some_and(|other| layout.halves(&other.real) != real)
                    };
                    held.get_mut().take_if(is_other);
                }
            }
        }
        self.people.push(person);
        self.beginnings.take();
    }

    pub fn cast(&self, name: &Passage<'_>) -> Option<Casting> {
        let [word] = &*name.words else { return None };
        let (_, shown) = self.other(Side::Real, name, word)?;
        Some(Casting { pieces: vec![Piece { range: word.range(), shown, distinct: true }], pairs: Vec::new() })
    }

    /// The words that are logins on one side, each with its person's pair and the login on the other.
    pub fn find(&self, side: Side, passage: &Passage<'_>) -> Vec<(Range<usize>, PairId, String)> {
        let words = passage.words.iter().take_while(|_| !self.people.is_empty());
        let found = |word: &Word| self.other(side, passage, word).map(|(id, other)| (word.range(), id, other));
        words.filter_map(found).collect()
    }

    pub fn undecided_from(&self, passage: &Passage<'_>) -> Option<usize> {
        let is_open = |word: &&Word| word.end() == passage.text.len() && word.is_alphabetic();
        let last = passage.words.last().filter(|word| is_open(word) && word.range().len() < LENGTHS.end)?;
        let logins =
            self.people.iter().flat_map(|person| person.layouts.iter().map(|it| it.halves(&person.shown).concat()));
        let beginnings = self.beginnings.get_or_init(|| gather(logins));
        first_starting(beginnings, &fold(passage.spelling(last))).map(|_| last.start())
    }

    #[inline]
    pub fn other(&self, side: Side, passage: &Passage<'_>, word: &Word) -> Option<(PairId, String)> {
        let index = if side == Side::Real { &self.real } else { &self.shown };
        let may_be_one =
            (word.script == Script::Latin || word.case == Case::Mixed) && LENGTHS.contains(&word.range().len());
        let by_sound = || {
            let may_sound = side == Side::Real && !self.by_sound.is_empty() && word.script == Script::Latin;
            let written = Some(passage.spelling(word)).filter(|it| may_sound && it.len() >= LEAST_BY_SOUND)?;
            thread_local!(static SOUNDS: Memo<u64, 4096> = Memo::default());
            self.by_sound.get(&SOUNDS.with(|memo| memo.get(word.identity(), || hash(Sound::of(written)))))
        };
        let (place, layout) = (*may_be_one.then(|| index.get(&word.key).or_else(by_sound))??)?;
        let (person, written) = (self.people.get(place)?, passage.spelling(word));
        let [first, second] = layout.halves(if side == Side::Real { &person.shown } else { &person.real });
        // Pat Rice has no claim to `patrice`, nor Sam Trong to `strong`.
        let entry = lookup(written);
        let is_own = !entry.is_ordinary() && !entry.is_name();
        is_own.then(|| (person.id, in_case_of(written, word.case, layout, [first, second])))
    }
}

fn hash(sound: Sound) -> u64 {
    Seeded::default().hash_one(sound.letters())
}

fn in_case_of(written: &str, case: Case, layout: Layout, [first, second]: [&str; 2]) -> String {
    match case {
        Case::Mixed if matches!(layout, Layout::InitialsLast) => in_case(first, Case::Title) + &second.to_uppercase(),
        Case::Mixed if matches!(layout, Layout::InitialsFirst) => first.to_uppercase() + &in_case(second, Case::Title),
        Case::Mixed if written.starts_with(char::is_lowercase) => [first, &in_case(second, Case::Title)].concat(),
        Case::Mixed => in_case(first, Case::Title) + &in_case(second, Case::Title),
        case => in_case(&[first, second].concat(), case),
    }
}
