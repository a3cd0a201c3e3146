use proptest::prelude::*;

use super::*;
use crate::detect::iban::is_valid as is_valid_iban;
use crate::detect::number::{card, idcard, inn, snils};
use crate::stand_in::fake::Fake;
use crate::text::digit_tails;

const VALUES: [(Label, &str); 14] = [
    (Label::PHONE, "+7 (916) 204-58-31"),
    (Label::PHONE, "138 0013 8000"),
    (Label::PHONE, "(415) 555-0132"),
    (Label::PHONE, "+44 20 7946 0958"),
    (Label::PHONE, "061 204 58 31"),
    (Label::CARD, "4111 1111 1111 1111"),
    (Label::CARD, "3782 822463 10005"),
    (Label::IBAN, "GB82 WEST 1234 5698 7654 32"),
    (Label::SNILS, "112-233-445 95"),
    (Label::INN, "500100732259"),
    (Label::INN, "7707083893"),
    (Label::PASSPORT, "45 09 618274"),
    (Label::IDCARD, "110105198503124417"),
    (Label::SSN, "078-05-1120"),
];

fn conversation(seed: u8) -> Fake<Numbers> {
    Fake::new(Numbers::default(), seed)
}

fn bare(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).collect()
}

fn form(text: &str) -> String {
    text.chars()
        .map(|c| {
            if c.is_ascii_digit() {
                '9'
            } else if c.is_ascii_uppercase() {
                'A'
            } else {
                c
            }
        })
        .collect()
}

#[test]
fn eleven_digits_from_1_are_one_phone_with_their_last_ten() {
    let mut fake = conversation(1);
    let shown = fake.show(Label::PHONE, "14155550132").unwrap();
    let own = shown.strip_prefix('1').unwrap();
    assert_eq!(bare(&fake.show(Label::PHONE, "(415) 555-0132").unwrap()), own);
    assert_eq!(fake.restore(&format!("{own} or +86{shown}")), "4155550132 or +8614155550132");
}

#[test]
fn a_surrogate_keeps_the_form_and_no_three_digits() {
    for seed in 0..40 {
        let mut fake = conversation(seed);
        for (label, typed) in VALUES {
            let shown = fake.show(label, typed).unwrap();
            assert_eq!(form(&shown), form(typed));
            assert!(!shares_three_digits(&bare(&shown), &bare(typed)), "{typed} as {shown}");
            assert!(typed.starts_with('0') || !shown.starts_with('0'), "{typed} as {shown}");
            assert_eq!(fake.restore(&format!("({shown})")), format!("({typed})"));
        }
    }
}

#[test]
fn a_surrogate_passes_its_checksum_and_lies_in_an_unheld_range() {
    for seed in 0..40 {
        let show = |label, typed| bare(&conversation(seed).show(label, typed).unwrap());
        let starts = |digits: &str, starts: &str| starts.split(' ').any(|start| digits.starts_with(start));
        let shown = show(Label::CARD, "5500005555555559");
        assert!(card::is_valid(&shown) && starts(&shown, "99"), "{shown}");
        let shown = show(Label::SNILS, "11223344595");
        assert!(snils::is_valid(&shown) && starts(&shown, "9"), "{shown}");
        for shown in [show(Label::INN, "500100732259"), show(Label::INN, "7707083893")] {
            assert!(inn::is_valid(&shown) && starts(&shown, "96 98"), "{shown}");
        }
        let shown = show(Label::IDCARD, "11010519491231002X");
        assert!(idcard::is_valid(&shown) && shown.as_bytes()[16].is_multiple_of(2), "{shown}");
        let shown = show(Label::IBAN, "DE89370400440532013000");
        assert!(is_valid_iban(&shown) && starts(&shown, "DE"), "{shown}");
        assert!(starts(&show(Label::PHONE, "+79162045831"), "7907 7935 794 797"));
        assert!(starts(&show(Label::PHONE, "+86 138 0013 8000"), "86154 8616 86194"));
        assert_eq!(show(Label::PHONE, "+1 415 555 0132").as_bytes()[2], b'9');
    }
}

#[test]
fn a_british_mobile_stays_a_mobile() {
    for seed in 0..20 {
        let mut fake = conversation(seed);
        let shown = fake.show(Label::PHONE, "+44 7911 204583").unwrap();
        assert!(shown.starts_with("+44 7"), "{shown}");
        assert_eq!(fake.show(Label::PHONE, "07911 204583").unwrap(), shown.replace("+44 ", "0"));
    }
}

#[test]
fn every_spelling_of_a_phone_has_the_same_surrogate_in_its_own_rendering() {
    let mut fake = conversation(1);
    let spellings = [
        "89162045831",
        "+7 916 204-58-31",
        "9162045831",
        "891 62045831",
        "89162О45831",
        "89162O45831",
        "８９１６２０４５８３１",
    ];
    let shown: Vec<_> = spellings.iter().map(|typed| fake.show(Label::PHONE, typed).unwrap()).collect();
    assert_eq!(fake.pairs.len(), 1);
    assert_eq!(shown.iter().collect::<std::collections::BTreeSet<_>>().len(), spellings.len(), "{shown:?}");
    for shown in shown {
        let digits: String = shown.chars().filter_map(read_digit).collect();
        assert!(digits.ends_with(&fake.pairs[0].surrogate), "{shown}");
    }
}

#[test]
fn spellings_that_would_look_alike_are_set_apart() {
    let mut fake = conversation(1);
    let first = fake.show(Label::PHONE, "8916О045831").unwrap();
    let second = fake.show(Label::PHONE, "89160О45831").unwrap();
    assert_ne!(first, second);
    assert_eq!(fake.show(Label::PHONE, "89160О45831").unwrap(), second);
    assert_eq!(fake.restore(&second).replace(' ', ""), "89160045831");
}

#[test]
fn a_respelled_surrogate_gives_the_value_in_the_models_notation() {
    let mut fake = conversation(2);
    fake.show(Label::PHONE, "8 916 2О4 58 31");
    let surrogate = fake.pairs[0].surrogate.clone();
    let notations =
        ["+7##########", "8 (###) ###-##-##", "##########", "?to=%2B7##########&", "кв 12 8 ### ### ## ## 3 шт"];
    for notation in notations {
        let write =
            |digits: &str| digits.chars().fold(notation.to_owned(), |text, c| text.replacen('#', &c.to_string(), 1));
        assert_eq!(fake.restore(&write(&surrogate)), write("9162045831"));
    }
    let longer = format!("{surrogate}7 and 1234567{surrogate}");
    assert_eq!(fake.restore(&longer), longer);
    assert_eq!(fake.restore_in(&surrogate, Field::default(), Leniency::AsShown), surrogate);
}

#[test]
fn a_foreign_phone_is_the_same_at_home_and_abroad() {
    let mut fake = conversation(3);
    let abroad = fake.show(Label::PHONE, "+44 7700 900123").unwrap();
    let home = abroad.replace("+44 ", "0");
    assert_eq!(fake.show(Label::PHONE, "07700 900123").unwrap(), home);
    assert_eq!(fake.restore(&home), "07700 900123");
    assert!(fake.show(Label::PHONE, "415-555-0132x204").unwrap().ends_with("x204"));
}

#[test]
fn an_iban_comes_back_in_any_grouping_and_letter_case() {
    let mut fake = conversation(4);
    let shown = fake.show(Label::IBAN, "GB82 WEST 1234 5698 7654 32").unwrap();
    assert_eq!(fake.restore(&bare(&shown).to_lowercase()), "gb82west12345698765432");
    assert_eq!(fake.known("to GB82-WEST-12345698765432."), ["GB82-WEST-12345698765432"]);
}

#[test]
fn a_known_number_is_found_in_any_grouping_without_a_cue() {
    let mut fake = conversation(5);
    fake.show(Label::INN, "7707083893");
    fake.show(Label::PHONE, "+7 916 204-58-31");
    assert_eq!(fake.known("a 77 07 08 38 93, заказ 89162О45831, 177070838930"), ["77 07 08 38 93", "89162О45831"]);
    assert!(fake.kind.find_values(&Passage::prose("7707083893"), &|id| id != 0).is_empty());
    let clues = fake.kind.clues(&fake.pairs[1]).unwrap();
    let has_clue = |text| digit_tails(&Passage::prose(text)).any(|tail| clues.contains(&tail));
    assert!(["89162045831", "8 91 62 О4 58 31", "(916) 204-58-31"].into_iter().all(has_clue) && !has_clue("916 204"));
}

#[test]
fn a_passport_is_the_same_whole_and_in_parts() {
    let mut fake = conversation(6);
    let (series, number) =
        (fake.show(Label::PASSPORT, "45 09").unwrap(), fake.show(Label::PASSPORT, "618274").unwrap());
    assert_eq!(fake.show(Label::PASSPORT, "45 09 618274").unwrap(), format!("{series} {number}"));
    assert_eq!(fake.known("4509618274"), ["4509618274"]);
    assert_eq!(fake.restore(&format!("серия {series} номер {number}")), "серия 45 09 номер 618274");
    let in_field = |name, text: &str| fake.restore_in(text, Field { name, ..Field::default() }, Leniency::Respelled);
    assert_eq!(in_field("passport_series", &bare(&series)), "4509");
    assert_eq!(in_field("number", &number), "618274");
    assert_eq!(in_field("quantity", &bare(&series)), bare(&series));
}

#[test]
fn a_surrogate_is_no_number_of_the_text() {
    let first = conversation(7).show(Label::PHONE, "89162045831").unwrap();
    let mut fake = conversation(7);
    fake.see(&first);
    assert_ne!(fake.show(Label::PHONE, "89162045831").unwrap(), first);
}

#[test]
fn a_stream_holds_back_only_what_may_become_a_surrogate() {
    let mut fake = conversation(8);
    let shown = fake.show(Label::CARD, "4111 1111 1111 1111").unwrap();
    let undecided = |text: &str| fake.kind.undecided_from(&Passage::prose(text));
    assert_eq!(undecided(&format!("pay {} ", slice(&shown, ..9))), Some(4));
    assert_eq!(undecided(&format!("pay {shown}")), Some(4));
    for decided in [&format!("pay {shown} "), "pay 12 345", "pay 99 now", "pay"] {
        assert_eq!(undecided(decided), None, "{decided}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn what_a_stream_releases_no_later_text_changes(
        seed: u8,
        value in 0..VALUES.len(),
        gaps in prop::collection::vec(prop::sample::select(&["", "", "", " ", "-", " - "][..]), 34),
        lead in "[0-9 +а-яo]{0,6}",
        tail in "[0-9 .Оx-]{0,4}[а-я]?",
    ) {
        let mut fake = conversation(seed);
        let (label, typed) = VALUES[value];
        let shown = bare(&fake.show(label, typed).unwrap());
        let regrouped: String = shown.chars().zip(gaps).map(|(c, gap)| format!("{c}{gap}")).collect();
        let text = format!("{lead} {regrouped}{tail}");
        let starts = |text: &str, before: usize| {
            let found = fake.kind.find_surrogates(&Passage::prose(text), Leniency::Respelled);
            found.into_iter().map(|found| found.range).filter(|range| range.start < before).collect::<Vec<_>>()
        };
        for (cut, _) in text.char_indices() {
            let head = slice(&text, ..cut);
            let released = fake.kind.undecided_from(&Passage::prose(head)).unwrap_or(cut);
            prop_assert_eq!(starts(head, released), starts(&text, released), "{:?} of {:?}", head, text);
        }
    }

    #[test]
    fn two_values_never_share_a_surrogate(seed: u8, numbers in prop::collection::btree_set("[1-9][0-9]{9}", 40)) {
        let mut fake = conversation(seed);
        for number in &numbers {
            let shown = fake.show(Label::PASSPORT, number).unwrap();
            prop_assert_eq!(&fake.restore(&shown), number);
        }
    }
}

#[test]
fn a_number_in_words_shares_the_surrogate_of_its_digits_and_returns_in_digits() {
    for (words, digits) in [
        ("Восемь девятьсот шестнадцать двести четыре пятьдесят восемь тридцать один", "89162045831"),
        ("four one five double five five oh one thirty-two", "4155550132"),
        ("幺三八零零幺三八零零零", "13800138000"),
    ] {
        let mut fake = conversation(1);
        let (said, shown) = (fake.show(Label::PHONE, words).unwrap(), fake.show(Label::PHONE, digits).unwrap());
        assert_eq!(said.starts_with(char::is_uppercase), words.starts_with(char::is_uppercase));
        assert_eq!(spoken::read(&said), Some(shown.clone()));
        assert_eq!(fake.restore(&shown), digits);
    }
}

#[test]
fn a_surrogate_that_the_model_reads_out_returns_in_the_same_groups() {
    let mut fake = conversation(0);
    let pair = Pair { label: Label::PHONE, value: Value::new("9162000431"), surrogate: "9357476655".into() };
    fake.kind.learn(0, &pair);
    for (said, real) in [
        (
            "Восемь, девятьсот тридцать пять, семьсот сорок семь, шестьдесят шесть, пятьдесят пять",
            "Восемь, девятьсот шестнадцать, двести, ноль четыре, тридцать один",
        ),
        ("Nine three five, 747, double six, fifty-five", "Nine one six, 200, zero four, thirty one"),
        ("nine three five seventy-four seven six six five five", "nine one six twenty zero zero four three one"),
        ("nine three five seven four seventy-six six five five", "nine one six two zero zero zero four three one"),
        ("one, two, nine three five seven", "one, two, nine three five seven"),
    ] {
        assert_eq!(fake.restore(said), real);
    }
    assert_eq!(
        fake.known("so nine one six, two oh oh, oh four thirty-one?"),
        ["nine one six, two oh oh, oh four thirty-one"]
    );
}

#[test]
fn words_that_would_add_up_return_digit_by_digit() {
    assert_eq!(aloud::respell("thirty-one five", "205").unwrap(), "two zero five");
}

#[test]
fn a_passport_s_series_returns_before_its_number_whatever_parts_them() {
    let mut fake = conversation(0);
    let shown = fake.show(Label::PASSPORT, "4509 618274").unwrap();
    for link in [";", " | ", "', '", "&num=", ", номер "] {
        assert_eq!(fake.restore(&shown.replace(' ', link)), format!("4509{link}618274"));
    }
}
