//! How Russian names decline. An English name is a noun too, with at most a plural.

use super::fleeting::{self, Short, Usage};

/// A place in a paradigm: the six cases in school order, and for names that have them the feminine six and the plural.
pub type Slot = usize;

pub const CASES: usize = 6;
pub const NOMINATIVE: Slot = 0;
pub const GENITIVE: Slot = 1;
pub const DATIVE: Slot = 2;
pub const ACCUSATIVE: Slot = 3;
pub const INSTRUMENTAL: Slot = 4;

/// The slots that one spelling fills.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slots(u32);

impl Slots {
    pub fn one(slot: Slot) -> Self {
        Self(1 << (slot % 32))
    }

    pub fn has(self, slot: Slot) -> bool {
        self.0 & Self::one(slot).0 != 0
    }

    pub fn first(self) -> Option<Slot> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as Slot)
    }
}

impl FromIterator<Slot> for Slots {
    fn from_iter<I: IntoIterator<Item = Slot>>(slots: I) -> Self {
        Self(slots.into_iter().fold(0, |all, slot| all | Self::one(slot).0))
    }
}

/// Paradigms of one family give the same cases the same ending, so their forms map one to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Иван, Сергей, Игорь, Шмидт.
    Consonant,
    /// Анна, Илья, Глинка.
    Vowel,
    /// Мария.
    Iya,
    /// Любовь.
    SoftFeminine,
    /// Гульшат, Шевченко.
    Fixed,
    /// Иванов, Пушкин.
    Possessive,
    /// Яворский, Белый.
    Adjective,
    /// Толстой, whose nominative is also a feminine form.
    StressedAdjective,
    Patronymic,
    English,
}

#[derive(Debug)]
pub struct Paradigm {
    /// Names the paradigm in stored pairs. It never changes.
    pub code: &'static str,
    pub family: Family,
    /// A stem ends in one of these letters; any will do if there are none.
    after: &'static str,
    endings: &'static [&'static str],
}

const fn row(code: &'static str, family: Family, after: &'static str, endings: &'static [&'static str]) -> Paradigm {
    Paradigm { code, family, after, endings }
}

const HARD: &str = "бвдзлмнпрстф";

#[rustfmt::skip]
pub static RUSSIAN: [Paradigm; 20] = [
    row("hard", Family::Consonant, "бвгдзклмнпрстфх", &["", "а", "у", "а", "ом", "е"]),
    row("hush", Family::Consonant, "жцчшщ", &["", "а", "у", "а", "ем", "е"]),
    row("y", Family::Consonant, "аеоуыэюя", &["й", "я", "ю", "я", "ем", "е"]),
    row("iy", Family::Consonant, "бвгдзклмнпрстфхц", &["ий", "ия", "ию", "ия", "ием", "ии"]),
    row("soft", Family::Consonant, HARD, &["ь", "я", "ю", "я", "ем", "е"]),
    row("a", Family::Vowel, "бвдзлмнпрстфц", &["а", "ы", "е", "у", "ой", "е"]),
    row("ka", Family::Vowel, "гкх", &["а", "и", "е", "у", "ой", "е"]),
    row("sha", Family::Vowel, "жчшщ", &["а", "и", "е", "у", "ей", "е"]),
    row("ya", Family::Vowel, "бвдзлмнпрстфаейоуьэ", &["я", "и", "е", "ю", "ей", "е"]),
    row("iya", Family::Iya, "", &["ия", "ии", "ии", "ию", "ией", "ии"]),
    row("soft-f", Family::SoftFeminine, HARD, &["ь", "и", "и", "ь", "ью", "и"]),
    row("fixed", Family::Fixed, "", &["", "", "", "", "", ""]),
    row("ov", Family::Possessive, "вн",
        &["", "а", "у", "а", "ым", "е", "а", "ой", "ой", "у", "ой", "ой", "ы", "ых", "ым", "ых", "ыми", "ых"]),
    row("kiy", Family::Adjective, "гкх",
        &["ий", "ого", "ому", "ого", "им", "ом", "ая", "ой", "ой", "ую", "ой", "ой", "ие", "их", "им", "их", "ими", "их"]),
    row("niy", Family::Adjective, "н",
        &["ий", "его", "ему", "его", "им", "ем", "яя", "ей", "ей", "юю", "ей", "ей", "ие", "их", "им", "их", "ими", "их"]),
    row("shiy", Family::Adjective, "жчшщ",
        &["ий", "его", "ему", "его", "им", "ем", "ая", "ей", "ей", "ую", "ей", "ей", "ие", "их", "им", "их", "ими", "их"]),
    row("yy", Family::Adjective, HARD,
        &["ый", "ого", "ому", "ого", "ым", "ом", "ая", "ой", "ой", "ую", "ой", "ой", "ые", "ых", "ым", "ых", "ыми", "ых"]),
    row("koy", Family::StressedAdjective, "гкхжш",
        &["ой", "ого", "ому", "ого", "им", "ом", "ая", "ой", "ой", "ую", "ой", "ой", "ие", "их", "им", "их", "ими", "их"]),
    row("oy", Family::StressedAdjective, HARD,
        &["ой", "ого", "ому", "ого", "ым", "ом", "ая", "ой", "ой", "ую", "ой", "ой", "ые", "ых", "ым", "ых", "ыми", "ых"]),
    row("ich", Family::Patronymic, "", &["ич", "ича", "ичу", "ича", "ичем", "иче", "на", "ны", "не", "ну", "ной", "не"]),
];

pub static ENGLISH: Paradigm = row("en", Family::English, "", &[""]);
/// The Smiths.
pub static ENGLISH_SURNAME: Paradigm = row("en-s", Family::English, "", &["", "s"]);

/// Stress and origin choose between these, and the spelling shows neither.
const INSTRUMENTALS: [&[&str]; 2] = [&["ом", "ем", "ым"], &["ой", "ей", "ою", "ею"]];

impl Paradigm {
    pub fn named(code: &str) -> Option<&'static Self> {
        RUSSIAN.iter().chain([&ENGLISH, &ENGLISH_SURNAME]).find(|paradigm| paradigm.code == code)
    }

    pub fn slots(&self) -> std::ops::Range<Slot> {
        0..self.endings.len()
    }

    /// A slot that this paradigm lacks gives the same case of the masculine.
    pub fn ending(&self, slot: Slot) -> &'static str {
        self.endings.get(slot).or(self.endings.get(slot % CASES)).copied().unwrap_or_default()
    }

    /// The stem that the word has if it is this paradigm's form in the slot.
    #[inline]
    pub fn stem_of<'a>(&self, word: &'a str, slot: Slot) -> Option<&'a str> {
        let ending = self.ending(slot);
        let may_end_so = ending.as_bytes().last().is_none_or(|last| word.as_bytes().last() == Some(last));
        if may_end_so { self.stem_before(word, ending) } else { None }
    }

    /// The nominative's stem, given that of any form.
    pub fn full_stem<'a>(&self, stem: &'a str) -> &'a str {
        (self.family == Family::Consonant).then(|| fleeting::given(stem)).flatten().unwrap_or(stem)
    }

    fn stem_before<'a>(&self, word: &'a str, ending: &str) -> Option<&'a str> {
        // Under stress: Ильёй, Кузьмичом, Сушой.
        let stressed = match (self.code, ending) {
            ("hush" | "ich", _) if word.ends_with("ом") => ending.strip_suffix("ем").map(|rest| (rest, "ом")),
            ("sha", "ей") => Some(("", "ой")),
            ("a", "ой") if word.ends_with("цей") => Some(("", "ей")),
            (_, "ем") => Some(("", "ём")),
            (_, "ей") => Some(("", "ёй")),
            (_, "ией") => Some(("и", "ёй")),
            _ => None,
        };
        let otherwise = || stressed.and_then(|(rest, end)| word.strip_suffix(end)?.strip_suffix(rest));
        let stem = word.strip_suffix(ending).or_else(otherwise)?;
        let last = stem.chars().next_back().map(|last| if last == 'ё' { 'е' } else { last })?;
        let shaped =
            self.family != Family::Possessive || ["ов", "ев", "ёв", "ин", "ын"].iter().any(|s| stem.ends_with(s));
        (shaped && (self.after.is_empty() || self.after.chars().any(|letter| letter == last))).then_some(stem)
    }

    fn ends(&self, slot: Slot, ending: &str) -> bool {
        let own = self.ending(slot);
        let varies =
            slot == INSTRUMENTAL && matches!(self.family, Family::Consonant | Family::Vowel | Family::Possessive);
        // Лия gives Лие, and many write Марие too.
        let is_dative = self.family == Family::Iya && (own, ending) == ("ии", "ие") && slot != GENITIVE;
        own == ending
            || (own, ending) == ("ичем", "ичом")
            || is_dative
            || varies && INSTRUMENTALS.iter().any(|alike| alike.contains(&own) && alike.contains(&ending))
    }
}

/// One name in all its forms, in lower case.
#[derive(Clone)]
#[cfg_attr(test, derive(Debug))]
pub struct Noun {
    pub paradigm: &'static Paradigm,
    stem: String,
    /// The stem outside the nominative, where it may differ.
    short: Option<Short>,
}

impl Noun {
    /// `stem` may come from any form.
    pub fn new(stem: &str, paradigm: &'static Paradigm) -> Self {
        let stem = paradigm.full_stem(stem);
        let short = (paradigm.family == Family::Consonant).then(|| fleeting::short(stem)).flatten();
        Self { paradigm, stem: stem.to_owned(), short }
    }

    /// The noun of this family that has the given nominative.
    pub fn of(nominative: &str, family: Family) -> Option<Self> {
        let mut paradigms = RUSSIAN.iter().filter(|paradigm| paradigm.family == family);
        paradigms.find_map(|paradigm| Some(Self::new(paradigm.stem_of(nominative, NOMINATIVE)?, paradigm)))
    }

    /// Руслан for Руслана, Евгений for Евгения, and the reverse. It may be no name.
    pub fn twin(&self) -> Option<Self> {
        let other = match self.paradigm.code {
            "hard" => "a",
            "a" => "hard",
            "iy" => "iya",
            "iya" => "iy",
            _ => return None,
        };
        Paradigm::named(other)
            .map(|paradigm| Self::new(&self.stem, paradigm))
            .filter(|twin| twin.oblique().or(self.oblique()).is_none())
    }

    pub fn is_english(&self) -> bool {
        self.paradigm.family == Family::English
    }

    pub fn stem(&self, slot: Slot) -> &str {
        self.oblique().filter(|_| slot != NOMINATIVE).unwrap_or(&self.stem)
    }

    fn oblique(&self) -> Option<&str> {
        self.short.as_ref().filter(|short| short.usage != Usage::Sometimes).map(|short| &*short.stem)
    }

    pub fn stems(&self) -> impl Iterator<Item = &str> {
        std::iter::once(self.stem.as_str()).chain(self.short.as_ref().map(|short| &*short.stem))
    }

    pub fn form(&self, slot: Slot) -> String {
        [self.stem(slot), self.paradigm.ending(slot)].concat()
    }

    /// The slots whose form is the folded word.
    pub fn slots_of(&self, word: &str) -> Slots {
        let (full, short) =
            (after_stem(word, &self.stem), self.short.as_ref().and_then(|it| after_stem(word, &it.stem)));
        if full.or(short).is_none() {
            return Slots::default();
        }
        let may_keep_vowel = self.short.as_ref().is_none_or(|short| short.usage != Usage::Always);
        let endings = |slot| if slot == NOMINATIVE { [full, None] } else { [full.filter(|_| may_keep_vowel), short] };
        let fits = |&slot: &Slot| endings(slot).into_iter().flatten().any(|ending| self.paradigm.ends(slot, ending));
        self.paradigm.slots().filter(fits).collect()
    }
}

impl PartialEq for Noun {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.paradigm, other.paradigm) && self.stem == other.stem
    }
}

/// Whether a folded word ends as only surnames and some adjectives do, in any case: -ов, -ин, -ский, -вич, -енко, -чук.
pub fn has_surname_ending(word: &str) -> bool {
    const SUFFIXES: [(&[&str], &[&str]); 4] = [
        (&["ов", "ев", "ин", "ын"], &["", "а", "у", "е", "ы", "ой", "ым", "ых", "ыми"]),
        (&["ск", "цк"], &["ий", "ая", "ую", "ой", "им", "ом", "ого", "ому"]),
        (&["вич", "чук", "юк"], &["", "а", "у", "е", "ем", "ом"]),
        (&["енко", "ейко", "дзе", "швили"], &[""]),
    ];
    SUFFIXES.iter().any(|(suffixes, endings)| {
        let mut stems = endings.iter().filter_map(|ending| word.strip_suffix(ending));
        stems.any(|stem| suffixes.iter().any(|suffix| stem.len() > suffix.len() + 2 && stem.ends_with(suffix)))
    })
}

fn after_stem<'a>(folded: &'a str, stem: &str) -> Option<&'a str> {
    let mut rest = folded.chars();
    stem.chars().all(|c| rest.next() == Some(if c == 'ё' { 'е' } else { c })).then_some(rest.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::fold;

    #[test]
    fn names_decline_as_the_grammar_has_it() {
        for (family, forms) in [
            (Family::Consonant, "пётр петра петру петра петром петре"),
            (Family::Consonant, "лев льва льву льва львом льве"),
            (Family::Consonant, "кравец кравца кравцу кравца кравцем кравце"),
            (Family::Consonant, "юрий юрия юрию юрия юрием юрии"),
            (Family::Consonant, "игорь игоря игорю игоря игорем игоре"),
            (Family::Vowel, "ольга ольги ольге ольгу ольгой ольге"),
            (Family::Vowel, "дарья дарьи дарье дарью дарьей дарье"),
            (Family::Iya, "мария марии марии марию марией марии"),
            (Family::SoftFeminine, "любовь любови любови любовь любовью любови"),
            (Family::Possessive, "ильин ильина ильину ильина ильиным ильине ильина ильиной"),
            (Family::Adjective, "белый белого белому белого белым белом белая белой белой белую"),
            (Family::Patronymic, "львович львовича львовичу львовича львовичем львовиче львовна львовны"),
        ] {
            let noun = Noun::of(forms.split(' ').next().unwrap(), family).unwrap();
            for (slot, form) in forms.split(' ').enumerate() {
                assert_eq!(noun.form(slot), form);
                assert!(noun.slots_of(&fold(form)).has(slot), "{form}");
            }
        }
    }

    #[test]
    fn a_fleeting_vowel_returns_from_an_oblique_stem() {
        assert_eq!(Noun::new("павл", Paradigm::named("hard").unwrap()).form(NOMINATIVE), "павел");
    }

    #[test]
    fn paradigms_of_one_family_tell_the_same_forms_apart() {
        let pattern = |paradigm: &Paradigm| -> Vec<_> {
            paradigm.endings.iter().map(|ending| paradigm.endings.iter().position(|other| other == ending)).collect()
        };
        for a in &RUSSIAN {
            for b in RUSSIAN.iter().filter(|b| b.family == a.family) {
                assert_eq!(pattern(a), pattern(b), "{} and {}", a.code, b.code);
            }
        }
    }
}
