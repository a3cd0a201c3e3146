//! The names that surrogates are drawn from. `data/pools/README.md` describes the lists.

use super::part::{Gender, Role};
use crate::language::declension::{ENGLISH, ENGLISH_SURNAME, Family, NOMINATIVE, Noun, Paradigm};
use crate::stand_in::draw::Draw;
use crate::text::slice;

/// One name a line, in the nominative and in lower case.
#[derive(Clone, Copy)]
pub struct Pool {
    pub names: &'static str,
    pub family: Family,
    pub role: Role,
}

macro_rules! list {
    ($file:literal) => {
        include_str!(concat!("../../../data/pools/", $file, ".txt"))
    };
}

const fn given(names: &'static str, family: Family) -> Pool {
    Pool { names, family, role: Role::Given }
}

const fn surname(names: &'static str, family: Family) -> Pool {
    Pool { names, family, role: Role::Surname }
}

static MALE: Pool = given(list!("ru-male"), Family::Consonant);
static MALE_VOWEL: Pool = given(list!("ru-male-a"), Family::Vowel);
static MALE_FIXED: Pool = given(list!("ru-male-fixed"), Family::Fixed);
static FEMALE: Pool = given(list!("ru-female"), Family::Vowel);
static FEMALE_IYA: Pool = given(list!("ru-female-ia"), Family::Iya);
static FEMALE_SOFT: Pool = given(list!("ru-female-soft"), Family::SoftFeminine);
static FEMALE_FIXED: Pool = given(list!("ru-female-fixed"), Family::Fixed);
/// Men's names that are women's with -а, and with -ия for -ий.
static MALE_TWINS: Pool = given(list!("ru-twins"), Family::Consonant);
static MALE_IY_TWINS: Pool = given(list!("ru-twins-ia"), Family::Consonant);
static FEMALE_TWINS: Pool = given(MALE_TWINS.names, Family::Vowel);
static FEMALE_IYA_TWINS: Pool = given(MALE_IY_TWINS.names, Family::Iya);
static FATHERS: Pool = Pool { names: MALE.names, family: Family::Patronymic, role: Role::Patronymic };
static POSSESSIVE: Pool = surname(list!("ru-surname-ov"), Family::Possessive);
static ADJECTIVE: Pool = surname(list!("ru-surname-sky"), Family::Adjective);
static STRESSED: Pool = surname(list!("ru-surname-oy"), Family::StressedAdjective);
static CONSONANT: Pool = surname(list!("ru-surname-consonant"), Family::Consonant);
static VOWEL: Pool = surname(list!("ru-surname-a"), Family::Vowel);
static FIXED: Pool = surname(list!("ru-surname-fixed"), Family::Fixed);
static ENGLISH_MALE: Pool = given(list!("en-male"), Family::English);
static ENGLISH_FEMALE: Pool = given(list!("en-female"), Family::English);
static ENGLISH_SURNAMES: Pool = surname(list!("en-surname"), Family::English);

pub const HAN_SURNAMES: &str = list!("zh-surname");
pub const HAN_MALE: &str = list!("zh-male");
pub const HAN_FEMALE: &str = list!("zh-female");

/// The pool that declines as the real name does, then those that take over when it is used up.
pub fn pools(role: Role, gender: Gender, family: Family) -> Vec<&'static Pool> {
    use {Family::*, Gender::*, Role::*};
    match (role, gender, family) {
        (Surname, _, English) => vec![&ENGLISH_SURNAMES],
        (_, Male, English) => vec![&ENGLISH_MALE, &ENGLISH_SURNAMES],
        (_, Female, English) => vec![&ENGLISH_FEMALE, &ENGLISH_SURNAMES],
        (_, _, Family::Patronymic) => vec![&FATHERS],
        (_, _, Possessive) => vec![&POSSESSIVE, &ADJECTIVE],
        (_, _, Adjective) => vec![&ADJECTIVE, &POSSESSIVE],
        (_, _, StressedAdjective) => vec![&STRESSED, &ADJECTIVE, &POSSESSIVE],
        (Surname, _, Consonant) => vec![&CONSONANT, &VOWEL],
        (Surname, _, Fixed) => vec![&FIXED, &CONSONANT],
        (Surname, ..) => vec![&VOWEL, &CONSONANT],
        (_, Male, Vowel) => vec![&MALE_VOWEL, &MALE],
        (_, Male, Fixed) => vec![&MALE_FIXED, &MALE],
        (_, Male, _) => vec![&MALE, &MALE_VOWEL],
        (_, Female, Iya) => vec![&FEMALE_IYA, &FEMALE],
        (_, Female, SoftFeminine) => vec![&FEMALE_SOFT, &FEMALE],
        (_, Female, Fixed) => vec![&FEMALE_FIXED, &FEMALE],
        (_, Female, _) => vec![&FEMALE, &FEMALE_IYA],
    }
}

/// The names that have a twin of the other gender, and decline as this one does.
pub fn twins(real: &Noun) -> &'static Pool {
    match real.paradigm.code {
        "iy" => &MALE_IY_TWINS,
        "iya" => &FEMALE_IYA_TWINS,
        "a" => &FEMALE_TWINS,
        _ => &MALE_TWINS,
    }
}

/// Whether a surrogate is among the [`twins`].
pub fn has_twin(shown: &Noun) -> bool {
    let pool = twins(shown);
    pool.names.lines().any(|name| name.starts_with(shown.stem(NOMINATIVE)) && pool.noun(name).as_ref() == Some(shown))
}

impl Pool {
    /// `None` where the name gives no regular patronymic.
    pub fn noun(&self, name: &str) -> Option<Noun> {
        match (self.family, self.role) {
            (Family::English, Role::Surname) => Some(Noun::new(name, &ENGLISH_SURNAME)),
            (Family::English, _) => Some(Noun::new(name, &ENGLISH)),
            (Family::Patronymic, _) => {
                let father = Paradigm::named("hard")?.stem_of(name, NOMINATIVE)?;
                Noun::of(&format!("{father}ович"), Family::Patronymic)
            }
            (family @ (Family::Vowel | Family::Iya), _) => {
                Noun::of(name, family).or_else(|| Noun::of(name, Family::Consonant)?.twin())
            }
            (family, _) => Noun::of(name, family),
        }
    }
}

/// A few lines at random, then every line once. The list is read in place, with no table of its lines.
pub fn shuffled(list: &'static str, draw: &mut Draw) -> impl Iterator<Item = &'static str> + use<> {
    let starts: [usize; 4] = std::array::from_fn(|_| {
        let before = list.as_bytes().get(..draw.below(list.len())).unwrap_or_default();
        before.iter().rposition(|byte| *byte == b'\n').map_or(0, |end| end + 1)
    });
    let [last, ..] = starts;
    let at_random = starts.into_iter().filter_map(move |start| slice(list, start..).lines().next());
    at_random.chain(slice(list, last..).lines()).chain(slice(list, ..last).lines())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::keys::Key;
    use crate::language::lexicon::lookup;
    use crate::language::transliteration::romanize;

    #[rustfmt::skip]
    static ALL: [&Pool; 21] = [
        &MALE_TWINS, &FEMALE_TWINS, &MALE_IY_TWINS, &FEMALE_IYA_TWINS, &FATHERS,
        &MALE, &MALE_VOWEL, &MALE_FIXED, &FEMALE, &FEMALE_IYA, &FEMALE_SOFT, &FEMALE_FIXED, &POSSESSIVE, &ADJECTIVE,
        &STRESSED, &CONSONANT, &VOWEL, &FIXED, &ENGLISH_MALE, &ENGLISH_FEMALE, &ENGLISH_SURNAMES,
    ];

    fn fault(pool: &Pool, name: &str) -> Option<&'static str> {
        let Some(noun) = pool.noun(name) else {
            return (pool.family != Family::Patronymic).then_some("declines otherwise");
        };
        let forms = noun.paradigm.slots().map(|slot| noun.form(slot)).chain([romanize(name)]);
        let entry = lookup(name);
        if forms.map(|form| lookup(&form)).any(|form| form.is_ordinary() || form.capitalised() == 1) {
            Some("ordinary")
        } else if entry.is_place() {
            Some("place")
        } else {
            None
        }
    }

    #[test]
    fn no_form_of_a_surrogate_is_an_ordinary_word_and_none_is_a_place() {
        let names = ALL.iter().flat_map(|pool| pool.names.lines().map(move |name| (name, fault(pool, name))));
        let faults: Vec<_> = names.filter_map(|(name, fault)| Some(format!("{name}: {}", fault?))).collect();
        assert!(faults.is_empty(), "{faults:?}");
    }

    /// Otherwise a stream that is cut there lets the surrogate go.
    #[test]
    fn every_start_of_a_surrogate_sounds_like_its_start() {
        use crate::language::transliteration::{Sound, romanize};
        let names = ALL.iter().flat_map(|pool| pool.names.lines()).map(crate::text::fold);
        let mut faults = Vec::new();
        for name in names.flat_map(|name| [romanize(&name), name]) {
            let starts = name.char_indices().map(|(end, _)| crate::text::slice(&name, ..end));
            let is_lost = |start: &&str| !Sound::of(&name).letters().starts_with(Sound::of_start(start).letters());
            faults.extend(starts.filter(is_lost).map(|start| format!("{start} of {name}")));
        }
        assert!(faults.is_empty(), "{faults:?}");
    }

    #[test]
    fn a_shuffle_reaches_every_name() {
        let mut drawn: Vec<_> = shuffled(FEMALE.names, &mut Draw::new(&Key::new([1; 32]), "", 0)).collect();
        drawn.sort_unstable();
        drawn.dedup();
        assert_eq!(drawn, FEMALE.names.lines().collect::<Vec<_>>());
    }
}
