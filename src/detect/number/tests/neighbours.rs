//! A value beside another number, a unit or a word.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::testing::seeded;

#[test]
fn a_phone_is_parted_from_the_numbers_beside_it() {
    assert_finds(
        Label::PHONE,
        &[
            "⟦89162045831⟧/⟦89162045832⟧ - 2 раза",
            "кв 14 ⟦8 916 204 58 31⟧ 2 500 руб",
            "ну и где 7412-305 ⟦8916 2045831⟧ уже списали",
            "ну и где 83412207 ⟦916 204 58 31⟧ уже списали",
            "ну и где 550009 ⟦916 204 58 31⟧ уже списали",
            "any news on 204583 ⟦12015550132⟧ please",
            "05.03.2024 ⟦89162045831⟧ ⟦89162045832⟧ о доставке",
            "как в тот раз 4410-207 тел ⟦8916 2045831⟧ 12 шт",
            "⟦+44 7700 900123⟧ 14 days, ⟦+44 (0)20 7946 0958⟧ 25 items, ⟦+33 6 12 04 58 31⟧ 2 fois, ⟦+44 7700-900123-14⟧",
            "⟦+86 138 0013 8000⟧ 1500, ⟦+49 151 2045 8312⟧ 1500, ⟦+55 11 92045 8312⟧ 1500",
            "⟦+7 916 204 58 31⟧ 10 раз, кв 14 ⟦(916) 204-58-31⟧",
        ],
    );
}

#[test]
fn an_order_that_starts_like_a_mobile_takes_no_digit_from_the_phone_after_it() {
    let orders = ["8941-305", "7941-305", "8941305", "89413057", "79413057", "ЗК-894130"];
    let phones = ["8916 2045831", "8(916)2045831", "916 204 58 31", "9162045831", "7 916 204 5831", "8-916-204-58-31"];
    let cases = orders.iter().flat_map(|order| phones.map(|phone| format!("ну и где {order} ⟦{phone}⟧ уже списали")));
    assert_finds(Label::PHONE, &cases.collect::<Vec<_>>());
}

#[test]
fn a_sum_or_a_unit_beside_a_value_does_not_uncover_it() {
    assert_finds(
        Label::PHONE,
        &[
            "Zelle ⟦415-555-0132⟧ $50, or text ⟦4155550133⟧ €20",
            "переведи ⟦89162045831⟧ ₽500, а на ⟦+7 916 204 58 32⟧ руб 300",
            "给⟦13800138000⟧¥500，还有⟦13900139000⟧万先生",
            "⟦(415) 555-0132⟧ Ms Lee, ⟦+14155550133⟧ Ms Cole, ⟦+44 7700 900123⟧ GB, ⟦902-555-0132⟧ NS",
            "any time ⟦415-555-0132⟧, I updated ⟦415 555 0133⟧, just in case ⟦415-555-0134⟧",
            "пополните баланс ⟦916 204 58 31⟧",
        ],
    );
    assert_finds(Label::CARD, &["⟦4111 1111 1111 1111⟧ USD", "⟦5555-5555-5555-4444⟧ $20.00"]);
    assert_leaves(&[
        "89162045831 ₽, 89162045831₽ 2 шт, 89 162 045 831 руб, 8 916 204 583.10 руб",
        "от 8 900 - 125 500 руб, где 8941-305 2500 руб",
        "Array Size : 786432 (768.00 MiB 805.31 MB)",
        "it took 4155550132 ms, total 415 555 013, in case 415-555-0132 the court agreed",
    ]);
}

#[test]
fn a_word_in_latin_letters_may_touch_a_number_in_chinese() {
    assert_finds(
        Label::PHONE,
        &[
            "电话⟦13800138000⟧vx同号",
            "找我⟦13800138000⟧QQ",
            "加我V⟦13800138000⟧谢谢",
            "就是⟦13800138000⟧http://t.test/a",
        ],
    );
    assert_finds(Label::CARD, &["卡号⟦6222021234567890128⟧ICBC，请查收"]);
    assert_leaves(&["查一下SF13800138000", "订单13800138000AB已发货", "就是13800138000ab12cd", "v13800138000"]);
}

#[test]
fn a_word_may_touch_a_number_that_is_written_out() {
    assert_finds(Label::PHONE, &["Mom-⟦415-555-0132⟧", "⟦(415) 555-0132⟧–ask for me", "try ⟦415-555-0132⟧.thanks"]);
    assert_finds(Label::CARD, &["Visa-⟦4111 1111 1111 1111⟧", "⟦4111 1111 1111 1111⟧-expired"]);
    assert_leaves(&["ORD-415-555-0132", "build-415-155-0132", "job-4155550132"]);
}

#[test]
fn a_date_or_another_number_may_follow_a_cued_one() {
    assert_finds(Label::PHONE, &["phone ⟦555-0132⟧ 12/03/2030", "call me at ⟦612 045 831⟧ 2030-03-12"]);
    assert_finds(
        Label::PASSPORT,
        &["passport AB⟦1234567⟧ 12/03/2030", "护照号E⟦12345678⟧ 2034年到期", "паспорт MP⟦1234567⟧ 05.03.2024"],
    );
    assert_finds(
        Label::PHONE,
        &["call ⟦415-555-0132⟧ 9-5", "call ⟦555-0132⟧ 9am", "call ⟦020-7946 0958⟧", "call ⟦011-441-2345 678⟧"],
    );
    assert_finds(Label::IDCARD, &["driver license ⟦D1234567⟧ 12/03/2030"]);
}

#[test]
fn a_slash_parts_grouped_numbers() {
    assert_finds(
        Label::PHONE,
        &[
            "⟦415-555-0132⟧/⟦212.867.2291⟧/⟦07911 204583⟧",
            "⟦+7 916 204 58 31⟧/⟦8 916 204-58-32⟧/⟦89162045833⟧",
            "⟦138 0013 8000⟧/⟦139 0013 9000⟧",
            "03/12/2026/⟦415-555-0132⟧/2",
            "ruf ⟦+49 30/20458312⟧ an",
        ],
    );
    assert_finds(Label::PHONE, &["Emma Wilson/⟦4155550132⟧"]);
    assert_finds(Label::CARD, &["⟦4111 1111 1111 1111⟧/12/27"]);
    assert_leaves(&["/orders/12/13800138000", "https://app@shop.test/89162045831", "docs/guide/89162045831"]);
    let text = "dasha92@fastpost.com/89162045831";
    let found = Detector::new(Settings::default()).unwrap().find(&Passage::prose(text));
    assert_eq!(found.iter().map(|span| span.label).collect::<Vec<_>>(), [Label::EMAIL, Label::PHONE]);
}

#[test]
fn a_stripe_s_or_a_booking_s_code_may_touch_a_card() {
    assert_finds(Label::CARD, &["%B⟦4111111111111111⟧^DOE/J^2712", "FP CCVI⟦4111111111111111⟧/1227"]);
    assert_leaves(&["B4111111111111111^2", "SKU-ACVI4111111111111111"]);
}

#[test]
fn a_phone_with_one_dot_needs_its_cue() {
    assert_finds(Label::PHONE, &["Registrant Phone: ⟦+1.4158672671⟧", "Fax: ⟦+44.2079460958⟧"]);
    assert_leaves(&["delta +1.4158672671", "lat +44.2079460958", "phone usage: +1.25"]);
}

#[test]
fn four_more_digits_beside_a_card_do_not_uncover_it() {
    assert_finds(Label::CARD, &["переведи на ⟦5555 5555 5555 4444⟧ 1500 руб", "1500 ⟦4111 1111 1111 1111⟧"]);
    assert_finds(Label::CARD, &["so ⟦4111 1111 1111 1111⟧ if and when", "so ⟦4111 1111 1111 1111⟧ think about it"]);
    assert_leaves(&["9400 4111 1111 1111 1111", "4111 1111 1111 1111 2045 8312", "tracking 4111 1111 1111 1111 2045"]);
}

#[test]
fn a_time_of_day_is_no_part_of_a_phone() {
    assert_finds(
        Label::PHONE,
        &[
            "call me at 10:30 ⟦415 555 0132⟧",
            "10:30:15 ⟦415 555 0132⟧",
            "⟦415 555 0132⟧ 10:30:15",
            "⟦8 916 204 58 31⟧:15",
        ],
    );
    assert_leaves(&[
        "Date:   Thu Feb 2 16:10:03 2006 -0500",
        "Thu Feb 02 16:10:03 -0500 2006",
        "2025-10-10 15:04:05.9999 -0700 MST",
        "Oct 10 13:55:06 1234 5678 I started",
    ]);
}

proptest! {
    #![proptest_config(seeded(512))]

    /// A number in its printed groups is found whole, whatever harmless thing stands on either side of it.
    #[test]
    fn no_neighbour_uncovers_a_printed_number(
        value in select(&["(415) 867-2291", "415-867-2291", "+7 916 204-58-31", "8 (916) 204-58-31", "4111-1111-1111-1111"][..]),
        before in select(&NEIGHBOURS[..]),
        after in select(&NEIGHBOURS[..]),
        gap in select(&[" ", ", ", " - ", " / ", "\t", "\n", " | "][..]),
    ) {
        let text = [before, value, after].join(gap);
        let own = before.len() + gap.len()..text.len() - after.len() - gap.len();
        let found = Detector::new(Settings::default()).unwrap().find(&Passage::prose(&text));
        prop_assert!(found.iter().any(|span| span.range.start <= own.start + 1 && own.end <= span.range.end), "{text:?}");
    }
}

const NEIGHBOURS: [&str; 14] = [
    "$50",
    "€ 20",
    "USD",
    "Ms Lee",
    "1500 руб",
    "500元",
    "12/27",
    "03/12/2026",
    "10:30",
    "3pm",
    "x2",
    "50%",
    "ORD-20458",
    "any time",
];
