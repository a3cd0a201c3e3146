//! Which word of a name is the surname, whose it is and in which case it stands.
//!
//! Every way to read each word gets points from its shape and from the word lists, and the words then agree on one
//! gender and case. The result depends on the name and its field alone.

use super::origin::in_cyrillic;
use super::part::{Gender, Role};
use super::spelling::Written;
use crate::language::declension::{
    CASES, ENGLISH, ENGLISH_SURNAME, Family, INSTRUMENTAL, NOMINATIVE, Noun, Paradigm, RUSSIAN, Slot, Slots,
};
use crate::language::familiar;
use crate::language::fleeting::with_vowel;
use crate::language::lexicon::{Entry, lookup, lookup_form};
use crate::language::transliteration::unmix;
use crate::text::{Field, key, key_with, words};
use Role::{Given, Patronymic, Surname};

const GENDERS: [Gender; 2] = [Gender::Male, Gender::Female];
/// Nominatives are by far the most frequent, and prepositionals the least.
const CASE_POINTS: [i32; CASES] = [3, 0, 0, 0, 0, -1];
/// The cost of a word that is in another case than the rest, and of one that is of another gender.
const OTHER_CASE: i32 = 7;
const OTHER_GENDER: i32 = 12;
/// What a usual first name gets on top of its points, and the least that those are.
const USUAL: i32 = 5;
const LISTED: i32 = 6;
/// A gender and case stay possible while they are this close to the best.
const DOUBT: i32 = 6;
const IMPOSSIBLE: i32 = -100;

const ORDERS: [(&[Role], i32); 15] = [
    (&[Given], 1),
    (&[Surname], 0),
    (&[Patronymic], 0),
    (&[Given, Surname], 2),
    (&[Surname, Given], 0),
    (&[Given, Patronymic], 2),
    (&[Patronymic, Surname], -3),
    (&[Given, Given], -4),
    (&[Surname, Surname], -4),
    (&[Given, Patronymic, Surname], 2),
    (&[Surname, Given, Patronymic], 2),
    (&[Given, Given, Surname], -1),
    (&[Given, Surname, Surname], -2),
    (&[Surname, Given, Given], -3),
    (&[Surname, Surname, Given], -3),
];

const SURNAME_SHAPES: [&str; 16] =
    ["ко", "ук", "юк", "ык", "ик", "ак", "як", "ец", "ян", "дзе", "швили", "ман", "берг", "ич", "ых", "их"];

pub struct Reading {
    pub role: Role,
    pub gender: Gender,
    pub noun: Noun,
    pub slot: Slot,
}

pub struct Readings {
    pub words: Vec<Reading>,
    /// By gender, the cases that the whole name may stand in.
    possible: [Slots; 2],
}

impl Readings {
    /// Whether the name may be that of a person of this gender, in one of these cases.
    pub fn allow(&self, gender: Gender, cases: Slots) -> bool {
        let possible = self.possible.get(gender as usize);
        (0..CASES).any(|case| cases.has(case) && possible.is_some_and(|possible| possible.has(case)))
    }

    /// Whether a given name has a twin of the other gender, or may be a form of one: «Руслана Герчина».
    pub fn may_have_twin(&self, reading: &Reading) -> bool {
        let Some(twin) = reading.noun.twin().filter(|_| reading.role == Given) else { return false };
        if (reading.noun.paradigm.family == Family::Consonant) != (reading.gender == Gender::Male) {
            return false;
        }
        let other = reading.gender.other();
        let entry = lookup(&twin.form(NOMINATIVE));
        let is_listed = entry.is_nominative() && entry.first_name() > 1 && !only(entry, reading.gender);
        is_listed || self.allow(other, twin.slots_of(&reading.noun.form(reading.slot)))
    }
}

/// What the surroundings of a name's words say of them.
#[derive(Clone, Copy, Default)]
pub struct Cues {
    /// The role of a word that stands alone.
    pub role: Option<Role>,
    pub gender: Option<Gender>,
    /// Smith, John.
    pub surname_first: bool,
}

/// The part of a name that a field asks for.
pub fn role_of_field(field: Field<'_>) -> Option<Role> {
    const CUES: [(Role, &[u64]); 3] = [
        (
            Surname,
            &[
                key("last"),
                key("lastname"),
                key("lname"),
                key("surname"),
                key("family"),
                key("familyname"),
                key("фамилия"),
            ],
        ),
        (Patronymic, &[key("middle"), key("middlename"), key("patronymic"), key("отчество")]),
        (
            Given,
            &[
                key("first"),
                key("firstname"),
                key("fname"),
                key("given"),
                key("givenname"),
                key("forename"),
                key("имя"),
            ],
        ),
    ];
    let named = words(field.name);
    CUES.iter().find(|(_, cues)| named.iter().any(|word| cues.contains(&word.key))).map(|(role, _)| *role)
}

pub fn read(words: &[&Written], cues: Cues) -> Readings {
    let spelt: Vec<_> = words.iter().map(|word| unmix(&word.lower)).collect();
    match in_cyrillic(&spelt) {
        Some(russian) => read_russian(&russian, cues),
        None => read_english(&spelt, cues),
    }
}

fn read_english(words: &[String], cues: Cues) -> Readings {
    let entries: Vec<_> = words.iter().map(|word| lookup(word)).collect();
    let leaning = |entry: &Entry| entry.first_name() as i32 - entry.surname() as i32;
    let surname = match entries.as_slice() {
        [only] => cues.role.map_or(!only.is_first_name() || leaning(only) < 0, |role| role == Surname).then_some(0),
        _ if cues.surname_first => Some(0),
        [first, second] if leaning(first) < 0 && leaning(second) > 1 => Some(0),
        _ => entries.len().checked_sub(1),
    };
    let gender_of = |entry: &Entry| GENDERS.into_iter().find(|&gender| entry.is_first_name() && only(*entry, gender));
    let given = || entries.iter().enumerate().filter(|(at, _)| Some(*at) != surname);
    let gender = cues.gender.or_else(|| given().find_map(|(_, entry)| gender_of(entry)));
    let first = given().next().map(|(at, _)| at);
    let read = |(at, word): (usize, &String)| {
        let gender = gender.unwrap_or(if word.ends_with(['a', 'e']) { Gender::Female } else { Gender::Male });
        let (role, paradigm) = match Some(at) {
            at if at == surname => (Surname, &ENGLISH_SURNAME),
            at if at == first => (Given, &ENGLISH),
            _ => (Patronymic, &ENGLISH),
        };
        // `the Smiths`, but not `Williams`.
        let is_family =
            |stem: &&str| words.len() == 1 && lookup(stem).is_common_surname() && lookup(word).surname() < 2;
        match word.strip_suffix('s').filter(|_| role == Surname).filter(is_family) {
            Some(stem) => Reading { role, gender, noun: Noun::new(stem, paradigm), slot: NOMINATIVE + 1 },
            None => Reading { role, gender, noun: Noun::new(word, paradigm), slot: NOMINATIVE },
        }
    };
    Readings { words: words.iter().enumerate().map(read).collect(), possible: [(0..CASES).collect(); 2] }
}

fn only(entry: Entry, gender: Gender) -> bool {
    (entry.is_male(), entry.is_female()) == (gender == Gender::Male, gender == Gender::Female)
}

#[derive(Clone, Copy)]
struct Candidate<'a> {
    points: i32,
    paradigm: &'static Paradigm,
    stem: &'a str,
    slot: Slot,
    gender: Gender,
}

/// The best reading of one word by role, then by gender and case.
type Table<'a> = [[Option<Candidate<'a>>; 2 * CASES]; 3];

fn read_russian(words: &[String], cues: Cues) -> Readings {
    let whole: Vec<_> = words.iter().map(|word| with_vowel(word)).collect();
    let tables: Vec<_> = words.iter().zip(&whole).map(|(word, whole)| candidates(word, whole.as_deref())).collect();
    let fallback: Vec<_> = tables.iter().map(best_role).collect();
    let listed = ORDERS.iter().filter(|(roles, _)| roles.len() == words.len()).copied();
    let cued = |roles: &[Role]| if cues.role.is_some_and(|role| roles == [role]) { 8 } else { 0 };
    let mut totals = [(IMPOSSIBLE * 100, fallback.as_slice()); 2 * CASES];
    for (roles, points) in listed.chain([(fallback.as_slice(), -6)]) {
        for (column, total) in totals.iter_mut().enumerate() {
            let each = tables.iter().zip(roles).map(|(table, role)| choose(table, *role, column));
            let sum = each.map(|found| found.map_or(IMPOSSIBLE, |found| found.points)).sum::<i32>();
            let sum = sum + points + cued(roles) + CASE_POINTS.get(column % CASES).unwrap_or(&0);
            if sum > total.0 {
                *total = (sum, roles);
            }
        }
    }
    let best = totals.iter().copied().enumerate().rev().max_by_key(|(_, (sum, _))| *sum);
    let (column, (best, roles)) = best.unwrap_or_default();
    let is_close = |column: usize| totals.get(column).is_some_and(|(sum, _)| sum + DOUBT >= best);
    let read = |(table, role): (&Table<'_>, &Role)| {
        let (role, found) = choose(table, *role, column).map(|found| (*role, found))?;
        Some(Reading { role, gender: found.gender, noun: Noun::new(found.stem, found.paradigm), slot: found.slot })
    };
    Readings {
        words: tables.iter().zip(roles).filter_map(read).collect(),
        possible: [0, CASES].map(|start| (0..CASES).filter(|case| is_close(start + case)).collect()),
    }
}

fn best_role(table: &Table<'_>) -> Role {
    let best = |role: &Role| table.get(*role as usize)?.iter().flatten().map(|found| found.points).max();
    [Patronymic, Surname, Given].into_iter().max_by_key(best).unwrap_or(Surname)
}

fn choose<'a>(table: &Table<'a>, role: Role, column: usize) -> Option<Candidate<'a>> {
    *table.get(role as usize)?.get(column)?
}

/// Gives each gender and case the best of the other readings too, at a cost.
fn allow_disagreement(row: &mut [Option<Candidate<'_>>; 2 * CASES]) {
    let best = |gender| {
        row.iter().rev().flatten().filter(|found| found.gender == gender).max_by_key(|found| found.points).copied()
    };
    for found in GENDERS.map(best).into_iter().flatten() {
        for (column, cell) in row.iter_mut().enumerate() {
            let cost = if column / CASES == found.gender as usize { OTHER_CASE } else { OTHER_GENDER };
            offer(cell, Candidate { points: found.points - cost, ..found });
        }
    }
}

fn offer<'a>(cell: &mut Option<Candidate<'a>>, found: Candidate<'a>) {
    if cell.is_none_or(|best| found.points > best.points) {
        *cell = Some(found);
    }
}

/// `whole` is the word with a vowel that it may have lost.
fn candidates<'a>(word: &'a str, whole: Option<&'a str>) -> Table<'a> {
    let (mut table, usual) = (Table::default(), familiar::form(key(word)));
    for paradigm in &RUSSIAN {
        let mut listed: Option<(&str, Entry)> = None;
        for slot in paradigm.slots() {
            let word = whole.filter(|_| paradigm.family == Family::Consonant && slot != NOMINATIVE).unwrap_or(word);
            let Some(stem) = paradigm.stem_of(word, slot) else { continue };
            let entry = match listed {
                Some((same, entry)) if same == stem => entry,
                _ => listed.insert((stem, lookup_form(paradigm.full_stem(stem), paradigm.ending(NOMINATIVE)))).1,
            };
            // A plural is read as the masculine, but seldom.
            let plural = if slot >= 2 * CASES { 4 } else { 0 };
            let nominative = || key_with(key(paradigm.full_stem(stem)), paradigm.ending(NOMINATIVE));
            let usual = usual.filter(|form| form.name == nominative() && paradigm.family != Family::Fixed);
            for gender in GENDERS {
                let gendered = paradigm.slots().len() > CASES;
                if gendered && (slot / CASES == 1) != (gender == Gender::Female) {
                    continue;
                }
                for (role, row) in [Given, Patronymic, Surname].into_iter().zip(&mut table) {
                    // A woman's surname does not decline if it ends in a consonant.
                    let fixed = role == Surname && gender == Gender::Female && paradigm.family == Family::Consonant;
                    let Some(points) =
                        points(role, gender, paradigm, stem, entry).filter(|_| !fixed || slot == NOMINATIVE)
                    else {
                        continue;
                    };
                    let points = usual.filter(|_| role == Given).map_or(points, |form| as_usual(form, gender, points));
                    let found = Candidate { points: points - plural, paradigm, stem, slot, gender };
                    let cases = if fixed { 0..CASES } else { slot % CASES..slot % CASES + 1 };
                    for cell in row.iter_mut().skip(gender as usize * CASES + cases.start).take(cases.len()) {
                        offer(cell, found);
                    }
                }
            }
        }
    }
    table.iter_mut().for_each(allow_disagreement);
    table
}

/// Registers hold «Кати», «Кола» and «Миш» as names too, rank them with Катя, Коля and Миша, and have Лёва for a woman.
fn as_usual(form: familiar::Form, gender: Gender, points: i32) -> i32 {
    match form.is_male {
        Some(is_male) if is_male == (gender == Gender::Male) => points.max(LISTED) + USUAL,
        Some(_) => points,
        None => points + USUAL,
    }
}

/// How well a nominative, whose `entry` this is, suits a role. `None` if it cannot have it.
fn points(role: Role, gender: Gender, paradigm: &Paradigm, stem: &str, entry: Entry) -> Option<i32> {
    use Family::*;
    let ends = |endings: &[&str]| endings.iter().any(|ending| stem.ends_with(ending));
    let male = gender == Gender::Male;
    // These are also how declined names end.
    let fixed = || match stem.chars().next_back() {
        Some('о') => 0,
        Some('и' | 'э') => -1,
        Some('а' | 'я') => -8,
        Some('у' | 'ю' | 'е' | 'ы') => -5,
        _ if role == Given && !male => -1,
        _ if role == Surname && ends(&["ых", "их"]) => 1,
        _ => -9,
    };
    let grade = |grade: u32| if entry.is_nominative() { grade as i32 } else { 0 };
    match role {
        Given => {
            let shape = match (paradigm.family, male) {
                (Consonant, true) | (Vowel | Iya, false) => 0,
                (Vowel, true) | (SoftFeminine, false) => -1,
                (Fixed, _) => fixed(),
                _ => return None,
            };
            let grade = grade(entry.first_name());
            let is_outnumbered = grade > 1
                && match paradigm.family {
                    Vowel | Iya => is_mostly_declined(paradigm, stem, entry),
                    Fixed => is_a_woman_s_form(stem, entry),
                    _ => false,
                };
            let grade = if is_outnumbered { 1 } else { grade };
            // Registers hold some surnames as first names too, with the two fields swapped: «Ильина».
            let is_swapped = grade == 2 && entry.surname() > 2 && ends(&["ов", "ев", "ин"]);
            let shape = shape - i32::from(is_swapped);
            Some(shape + if grade == 0 || only(entry, gender.other()) { grade.min(1) } else { 3 + 2 * grade })
        }
        Surname => {
            let shape = match paradigm.family {
                Possessive if ends(&["ин", "ын"]) => 3,
                Possessive => 6,
                Adjective if ends(&["ск", "цк"]) => 7,
                StressedAdjective if ends(&["ск", "цк"]) => 2,
                Adjective | StressedAdjective => 1,
                Iya => -2,
                Consonant => 0,
                // «Левая» is an adjective.
                Vowel if ends(&["а"]) => -8,
                Vowel => -1,
                Fixed => fixed(),
                _ => return None,
            };
            // The lists hold Иванова, which is no noun like Глинка.
            let is_form = !matches!(paradigm.family, Possessive | StressedAdjective)
                && ends(&["ов", "ев", "ёв", "ин", "ын"])
                || paradigm.family == Consonant && ends(&["ово", "ево", "ино", "ско", "цко"]);
            let suffix = if matches!(paradigm.family, Consonant | Fixed) && ends(&SURNAME_SHAPES) { 2 } else { 0 };
            let grade = grade(entry.surname());
            Some(
                shape
                    + suffix
                    + if is_form {
                        -4
                    } else if grade > 0 {
                        2 + grade
                    } else {
                        0
                    },
            )
        }
        Role::Patronymic if paradigm.family != Family::Patronymic => None,
        // Registers hold Зина and Нина as patronymics too.
        Role::Patronymic if stem.chars().count() < 3 => None,
        Role::Patronymic if entry.is_patronymic() => Some(10),
        // Many surnames end in -ович too.
        Role::Patronymic if ends(&["ов", "ев", "ёв", "ич"]) => Some(if male { 1 } else { 7 }),
        Role::Patronymic => Some(-6),
    }
}

/// Whether a nominative in -а or -я is far more often a form of a man's name: «Сергея», «Павла». A word has the grade of
/// its commonest reading, so the nominative's own is that of its instrumental, which the man's name does not share.
fn is_mostly_declined(paradigm: &Paradigm, stem: &str, entry: Entry) -> bool {
    lookup_form(stem, paradigm.ending(INSTRUMENTAL)).first_name() < entry.first_name()
        || Paradigm::named("hard").is_some_and(|hard| hard.full_stem(stem) != stem)
}

/// Registers hold «Евгении» and «Зои» as nominatives, by a slip or from abroad.
fn is_a_woman_s_form(word: &str, entry: Entry) -> bool {
    let nominative = word.strip_suffix(['и', 'е']).map(|stem| lookup_form(stem, "я"));
    nominative.is_some_and(|it| it.is_nominative() && it.first_name() >= entry.first_name())
}
