use super::*;
use crate::case::Language::{En, Ru, Zh};

#[test]
fn numbers_and_dates_take_another_notation() {
    for (label, text, language, expected) in [
        ("PHONE", "8 (907) 111-22-33", Ru, "+79071112233"),
        ("PHONE", "+79071112233", Ru, "89071112233"),
        ("PHONE", "+12125550142", En, "(212) 555-0142"),
        ("PHONE", "07700 900123", En, "+447700900123"),
        ("PHONE", "154 1111 2222", Zh, "+8615411112222"),
        ("DOB", "3 мая 1984", Ru, "1984-05-03"),
        ("DOB", "3 марта 1984", Ru, "1984-03-03"),
        ("DOB", "3.5.84", Ru, "1984-05-03"),
        ("DOB", "3/5/01", En, "2001-03-05"),
        ("DOB", "1984-05-03", Zh, "1984年5月3日"),
        ("DOB", "84年5月3号", Zh, "1984-05-03"),
        ("SNILS", "111-222-333 44", Ru, "11122233344"),
    ] {
        assert_eq!(renotate(label, text, language).as_deref(), Some(expected));
        assert!(same_value(label, text, expected, language), "{text}");
    }
}

#[test]
fn names_decline_by_gender_and_keep_their_letter_case() {
    for (name, female, dative, accusative) in [
        ("Марина Ильина", true, "Марине Ильиной", "Марину Ильину"),
        ("павел загребельский", false, "павлу загребельскому", "павла загребельского"),
        ("ЮЛИЯ ЦОЙ", true, "ЮЛИИ ЦОЙ", "ЮЛИЮ ЦОЙ"),
        ("Игорь Черемных", false, "Игорю Черемных", "Игоря Черемных"),
        ("Серёжа Бондаренко", false, "Серёже Бондаренко", "Серёжу Бондаренко"),
        ("Сидоров Вова", false, "Сидорову Вове", "Сидорова Вову"),
        ("Анна Маркевич", true, "Анне Маркевич", "Анну Маркевич"),
    ] {
        assert_eq!(russian::dative(name, name, female), dative);
        assert_eq!(russian::accusative(name, female), accusative);
        assert_eq!(russian::nominative(accusative), name);
        assert!(same_value("NAME", name, dative, Ru), "{name}");
    }
}

#[test]
fn a_given_name_that_ends_like_a_surname_is_told_by_its_place() {
    assert_eq!(russian::dative("Генрих Сухих", "Игорь Черемных", false), "Генриху Сухих");
    assert_eq!(russian::dative("Устина Арбенина", "Глафира Черемных", true), "Устине Арбениной");
    assert_eq!(russian::dative("Арбенина Устина", "Черемных Глафира", true), "Арбениной Устине");
}

#[test]
fn romanisations_of_one_name_share_a_skeleton() {
    assert_eq!(russian::romanise("Юлия Щукина"), "Yuliya Shchukina");
    assert_eq!(russian::skeleton("Iuliia Schukina"), russian::skeleton("Юлия Щукина"));
    assert_ne!(russian::skeleton("Yuriy Shchukin"), russian::skeleton("Юлия Щукина"));
}

#[test]
fn a_look_alike_letter_is_respelled_as_what_was_meant() {
    for (label, text, expected) in [
        ("PHONE", "8 9\u{41e}7 111-22-3O", "+79071112230"),
        ("SNILS", "111-222-333 \u{43e}4", "11122233304"),
        ("DOB", "\u{41e}3 октября 1984", "1984-10-03"),
        ("IBAN", "MT84 MALT 0110 O012", "MT84MALT0110O012"),
    ] {
        assert_eq!(renotate(label, text, Ru).as_deref(), Some(expected));
    }
    assert_eq!(russian::romanise("Ве\u{70}а \u{43}окол"), "Vera Sokol");
    assert_eq!(russian::romanise("Анна-Chris Hope"), "Anna-chris Hope");
}

#[test]
fn near_misses_are_other_values() {
    for (label, a, b) in [
        ("NAME", "Мария Орлова", "Марина Орлова"),
        ("NAME", "Мария Орлова", "Мария"),
        ("PHONE", "89071112233", "89071112234"),
        ("PHONE", "89071112233", "+19071112233"),
        ("PHONE", "89071112233", "тел 89071112233"),
        ("DOB", "03.05.1984", "1984-03-05"),
        ("PASSWORD", "Secret-1", "secret-1"),
    ] {
        assert!(!same_value(label, a, b, Ru), "{a} and {b}");
    }
}
