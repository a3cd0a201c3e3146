//! A known person's first name and surname as one word: where Helen Marsh is Tamsin Ransome, `hmarsh` is `transome`.
//!
//! Nothing is stored for it. The pairs of the two parts give both spellings.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::collections::hash_map::Entry;
use std::ops::Range;

use super::part::{Gender, Part, Side};
use super::spelling::in_case;
use crate::keys::Map;
use crate::language::declension::{CASES, NOMINATIVE};
use crate::language::lexicon::lookup;
use crate::language::transliteration::romanize;
use crate::stand_in::kind::{Casting, PairId, Piece};
use crate::text::{Case, Passage, Script, Word, first_starting, key, key_with, slice};

/// In letters. A shorter word is too often somebody's variable.
const LENGTHS: Range<usize> = 6..48;

#[derive(Default)]
pub struct Logins {
    people: Vec<Person>,
    real: Index,
    shown: Index,
    /// The surrogates, to tell whether a word in a stream may become one. Most conversations never ask.
    beginnings: OnceCell<BTreeSet<String>>,
}

/// By a word's key, the place of its person. A surrogate of two people leads nowhere.
type Index = Map<u64, Option<(usize, Layout)>>;

/// The first name and the surname, in small Latin letters.
struct Person {
    id: PairId,
    real: [String; 2],
    shown: [String; 2],
}

#[derive(Clone, Copy)]
enum Layout {
    GivenFirst,
    SurnameFirst,
    InitialFirst,
    InitialLast,
}

impl Layout {
    const ALL: [Self; 4] = [Self::GivenFirst, Self::SurnameFirst, Self::InitialFirst, Self::InitialLast];

    fn halves(self, [given, surname]: &[String; 2]) -> [&str; 2] {
        match self {
            Self::GivenFirst => [given, surname],
            Self::SurnameFirst => [surname, given],
            Self::InitialFirst => [slice(given, ..1), surname],
            Self::InitialLast => [surname, slice(given, ..1)],
        }
    }
}

impl Logins {
    pub fn add(&mut self, id: PairId, given: &Part, surname: &Part) {
        let feminine = if given.gender == Gender::Female { CASES } else { NOMINATIVE };
        let spell =
            |side| [given.noun(side).form(NOMINATIVE), surname.noun(side).form(feminine)].map(|it| romanize(&it));
        let person = Person { id, real: spell(Side::Real), shown: spell(Side::Shown) };
        if !person.real.iter().chain(&person.shown).all(|part| part.is_ascii()) {
            return;
        }
        let key_of = |[first, second]: [&str; 2]| key_with(key(first), second);
        for layout in Layout::ALL {
            let (real, own) = (layout.halves(&person.real), Some((self.people.len(), layout)));
            self.real.entry(key_of(real)).or_insert(own);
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
        let is_open = |word: &&Word| word.end() == passage.text.len() && word.script == Script::Latin;
        let last = passage.words.last().filter(|word| is_open(word) && word.range().len() < LENGTHS.end)?;
        let logins = self.people.iter().flat_map(|person| Layout::ALL.map(|it| it.halves(&person.shown).concat()));
        let beginnings = self.beginnings.get_or_init(|| logins.collect());
        first_starting(beginnings, &passage.spelling(last).to_ascii_lowercase()).map(|_| last.start())
    }

    #[inline]
    fn other(&self, side: Side, passage: &Passage<'_>, word: &Word) -> Option<(PairId, String)> {
        let index = if side == Side::Real { &self.real } else { &self.shown };
        let may_be_one = word.script == Script::Latin && LENGTHS.contains(&word.range().len());
        let (place, layout) = (*may_be_one.then(|| index.get(&word.key))??)?;
        let (person, written) = (self.people.get(place)?, passage.spelling(word));
        let [first, second] = layout.halves(if side == Side::Real { &person.shown } else { &person.real });
        // Pat Rice has no claim to `patrice`, nor Sam Trong to `strong`.
        let entry = lookup(written);
        let is_own = !entry.is_ordinary() && !entry.is_name();
        is_own.then(|| (person.id, in_case_of(written, word.case, first, second)))
    }
}

fn in_case_of(written: &str, case: Case, first: &str, second: &str) -> String {
    match case {
        Case::Mixed if written.starts_with(char::is_lowercase) => [first, &in_case(second, Case::Title)].concat(),
        Case::Mixed => in_case(first, Case::Title) + &in_case(second, Case::Title),
        case => in_case(&[first, second].concat(), case),
    }
}
