//! What a stream holds back of an address, and that it ends as the whole reply does.

use super::*;

#[test]
fn a_stream_holds_back_only_what_may_become_a_surrogate() {
    let mut fake = conversation(6);
    let [house, street] = pieces(&mut fake, "12 Oak Street");
    let undecided = |text: &str| fake.kind.undecided_from(&Passage::prose(text));
    assert_eq!(undecided(&format!("Go to {house} {}", slice(&street, ..3))), Some(6));
    assert_eq!(undecided(&format!("Go to {house} shops and ")), None);
    assert_eq!(undecided("Приходите завтра в 0"), None);
}

#[test]
fn a_number_waits_for_the_whole_of_a_postcode_after_it() {
    let mut fake = conversation(6);
    let [house, _, postcode] = pieces(&mut fake, "12 Oak Street, Ripon HG4 2LB");
    let text = format!("building {house}, {postcode}");
    assert_eq!(fake.restore(&text), "building 12, HG4 2LB");
    for cut in "building 12".len()..text.len() {
        assert_eq!(fake.kind.undecided_from(&Passage::prose(slice(&text, ..cut))), Some("building ".len()), "{cut}");
    }
}

fn assert_streams_as_whole(fake: &Fake<Addresses>, text: &str) {
    let found = |text: &str, before: usize| {
        let found = fake.kind.find_surrogates(&Passage::prose(text), Leniency::Respelled).into_iter();
        found
            .filter(|it| it.range.start < before)
            .map(|it| (it.range, it.value.expose().to_owned()))
            .collect::<Vec<_>>()
    };
    for (cut, _) in text.char_indices() {
        let sent = slice(text, ..cut);
        let decided = fake.kind.undecided_from(&Passage::prose(sent)).unwrap_or(cut);
        assert_eq!(found(sent, decided), found(text, decided), "{sent}");
    }
}

#[test]
fn a_stream_waits_for_what_tells_a_time_a_date_or_a_sum_from_a_flat() {
    let ru = [
        "$50",
        "₽ 5",
        "# $50",
        "# ₽",
        "с # до 23",
        "с #:30",
        "к #-00",
        "к # часам",
        "#.03.2026",
        "2026-#-#",
        "# января",
    ];
    let ru =
        [&ru[..], &["# кв. м", "# кв. м. Сокол", "# кв метров Да", "# подъезд", "#-го", "дом # месяца назад"]].concat();
    let en = ["$50", "# $50", "#/03/2026", "#:30", "# boxes", "house # months ago", "\n#. 14 Elm Street"];
    let zh = ["#号送到", "#号楼", "#件", "#:30"];
    let cases = [
        ("ул. Морская 14", &ru[..]),
        ("ул. Морская 14 кв 27", &ru),
        ("14 Oak Avenue, Apt 27", &en),
        ("建国路88号502室", &zh),
    ];
    for (typed, next) in cases {
        let mut fake = conversation(4);
        let shown = show(&mut fake, typed);
        let number = shown.split(|c: char| !c.is_ascii_digit()).find(|it| !it.is_empty()).unwrap();
        for (gap, next) in [" ", ", ", " - ", ". А "].iter().flat_map(|gap| next.iter().map(move |next| (gap, next))) {
            assert_streams_as_whole(&fake, &format!("{shown}{gap}{} — так?", next.replace('#', number)));
        }
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(64))]

    #[test]
    fn what_a_stream_has_let_go_is_restored_as_in_the_whole_text(seed: u8, typed in prop::sample::select(ADDRESSES)) {
        let mut fake = conversation(seed);
        let text = format!("Итак: {} — так? Да.", show(&mut fake, typed));
        assert_streams_as_whole(&fake, &text);
    }
}
