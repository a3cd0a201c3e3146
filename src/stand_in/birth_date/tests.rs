use proptest::prelude::*;

use super::*;
use crate::stand_in::fake::Fake;
use crate::text::slice;

/// One date, whose day and month cannot be mistaken for each other, in many notations.
const NOTATIONS: &[&str] = &[
    "23.04.1979",
    "23/04/79",
    "04/23/1979",
    "1979-04-23",
    "19790423",
    "23 апреля 1979",
    "23 АПР 1979",
    "April 23rd, 1979",
    "23rd of Apr 1979",
    "1979年04月23日",
    "一九七九年四月二十三日",
    "七九年四月二十三日",
    "1979年农历四月廿三",
    "двадцать третьего апреля 1979",
    "23 апреля тысяча девятьсот семьдесят девятого",
    "1979 году 23 апреля",
    "1979 года рождения, 23 апреля",
    "1979, 23 апреля",
    "April 23 in 1979",
    "23rd day of April, 1979",
    "23.IV.1979",
    "23RD OF APRIL 1979",
    "230479",
    "Twenty-third of April 1979",
    "April the twenty-third, nineteen seventy-nine",
    "nineteen seventy-nine, April twenty-third",
    "тысяча девятьсот семьдесят девятого года 23 апреля",
    "тысяча девятьсот семьдесят девятом году двадцать третьего апреля",
    "двадцать третьего апреля в тысяча девятьсот семьдесят девятом",
];

fn read(text: &str) -> Written {
    notation::dates(&Passage::prose(text)).next().unwrap()
}

fn spell(notation: &str, date: Date) -> String {
    read(notation).respell(notation, date)
}

fn any_date() -> impl Strategy<Value = Date> {
    let dates = (1931..2026u32, 1..=12u32, 1..=31u32).prop_map(|(year, month, day)| Date { year, month, day });
    dates.prop_filter("a real day", |date| date.is_valid())
}

#[test]
fn every_notation_writes_its_own_date_back() {
    for notation in NOTATIONS {
        assert_eq!(spell(notation, Date { year: 1979, month: 4, day: 23 }), *notation);
        assert_eq!(iso(read(notation).date), "1979-04-23");
    }
}

#[test]
fn a_known_birth_date_is_found_without_its_cue() {
    let mut fake = Fake::new(BirthDates::default(), 0);
    fake.show(Label::DOB, "23.4.79").unwrap();
    assert_eq!(fake.known("это 23 апреля 1979, а не 24.04.1979"), ["23 апреля 1979"]);
}

#[test]
fn a_year_comes_back_from_any_field_for_birth() {
    let mut fake = Fake::new(BirthDates::default(), 0);
    let year = read(&fake.show(Label::DOB, "23.04.1979").unwrap()).date.year.to_string();
    let restore = |name| fake.restore_in(&year, Field { name, ..Field::default() }, Leniency::Respelled);
    assert_eq!(["yob", "born", "year"].map(restore), ["1979", "1979", &year]);
    let field = Field { name: "yob", ..Field::default() };
    assert_eq!(fake.echoes(&year, field), [&year]);
    assert!(fake.kind.find_values(&Passage::new(&year, field), &|_| true).is_empty());
}

#[test]
fn a_file_keeps_a_respelled_date() {
    let mut fake = Fake::new(BirthDates::default(), 0);
    let respelled = iso(read(&fake.show(Label::DOB, "23.04.1979").unwrap()).date);
    assert_eq!(fake.restore_in(&respelled, Field::default(), Leniency::AsShown), respelled);
}

#[test]
fn a_stream_holds_back_only_what_may_become_a_surrogate() {
    let mut fake = Fake::new(BirthDates::default(), 0);
    let shown = fake.show(Label::DOB, "23.04.1979").unwrap();
    let undecided = |text: &str| fake.kind.undecided_from(&Passage::prose(text));
    assert_eq!(undecided(&format!("on {}", slice(&shown, ..4))), Some(3));
    assert_eq!(undecided(&format!("on {shown} we ")), None);
    assert_eq!(undecided("it costs 500"), None);
    assert_eq!(undecided("в семьдесят "), Some("в ".len()));
}

proptest! {
    #![proptest_config(crate::testing::seeded(128))]

    #[test]
    fn a_surrogate_is_a_valid_earlier_date_that_comes_back_in_any_notation(
        seed: u8,
        date in any_date(),
        typed in prop::sample::select(NOTATIONS),
        written in prop::sample::select(NOTATIONS),
    ) {
        let mut fake = Fake::new(BirthDates::default(), seed);
        let typed = spell(typed, date);
        let shown = fake.show(Label::DOB, &typed).unwrap();
        let (value, surrogate) = (read(&typed).date, read(&shown).date);
        prop_assert!((1..=6).contains(&((value.year + 100 - surrogate.year) % 100)));
        prop_assert!(value.month != surrogate.month && value.day != surrogate.day);
        let (_, surrogate) = follow(&fake.kind.real, value).unwrap();
        // The short name of May is also its full name, so only the date can be compared.
        prop_assert_eq!(iso(read(&fake.restore(&spell(written, surrogate))).date), iso(read(&spell(written, value)).date));
    }

    #[test]
    fn a_date_in_words_gives_its_surrogate_no_word_but_the_century_and_the_decade(seed: u8, date in any_date()) {
        for notation in ["двадцать третьего апреля тысяча девятьсот семьдесят девятого", "third April nineteen ninety"] {
            let typed = spell(notation, date);
            let shown = Fake::new(BirthDates::default(), seed).show(Label::DOB, &typed).unwrap();
            let [typed, shown] = [&typed, &shown].map(|text| {
                let words: Vec<_> = text.split([' ', '-']).collect();
                let month = words.iter().position(|word| month::named(word).is_some()).unwrap();
                [&words[..=month], &words[words.len() - 1..]].concat()
            });
            prop_assert!(shown.iter().all(|word| !typed.contains(word)), "{typed:?} {shown:?}");
        }
    }

    #[test]
    fn either_reading_of_an_ambiguous_date_comes_back_as_read(seed: u8, first in 1..=12u32, second in 1..=12u32) {
        let mut fake = Fake::new(BirthDates::default(), seed);
        let shown = fake.show(Label::DOB, &format!("{first:02}/{second:02}/1984")).unwrap();
        let [one, two, year] = shown.split('/').collect::<Vec<_>>().try_into().unwrap();
        prop_assert_eq!(fake.restore(&format!("{year}-{one}-{two}")), format!("1984-{first:02}-{second:02}"));
        prop_assert_eq!(fake.restore(&format!("{year}-{two}-{one}")), format!("1984-{second:02}-{first:02}"));
    }

    #[test]
    fn the_dates_of_a_family_come_back_from_fields_of_their_own(seed: u8, dates in prop::collection::vec(any_date(), 2)) {
        let mut fake = Fake::new(BirthDates::default(), seed);
        // Three numbers have two digits and may be a month, which is too few for two such dates.
        prop_assume!(dates.iter().flat_map(|date| [date.day, date.month]).filter(|it| (10..13).contains(it)).count() < 3);
        let shown: Vec<_> = dates.iter().map(|date| read(&fake.show(Label::DOB, &iso(*date)).unwrap()).date).collect();
        for (date, shown) in dates.iter().zip(shown) {
            let units = [("birth_day", date.day, shown.day), ("birth_month", date.month, shown.month), ("birth_year", date.year, shown.year)];
            for (name, real, shown) in units {
                let field = Field { name, ..Field::default() };
                prop_assert_eq!(fake.restore_in(&shown.to_string(), field, Leniency::Respelled), real.to_string());
            }
        }
    }

    #[test]
    fn a_stream_never_lets_part_of_a_surrogate_go(seed: u8, date in any_date(), written in prop::sample::select(NOTATIONS)) {
        let mut fake = Fake::new(BirthDates::default(), seed);
        let surrogate = spell(written, read(&fake.show(Label::DOB, &iso(date)).unwrap()).date);
        let text = format!("Это {surrogate}");
        for (cut, _) in text.char_indices().filter(|&(cut, _)| cut > "Это ".len()) {
            let sent = slice(&text, ..cut);
            prop_assert_eq!(fake.kind.undecided_from(&Passage::prose(sent)), Some("Это ".len()), "{}", sent);
        }
    }
}
