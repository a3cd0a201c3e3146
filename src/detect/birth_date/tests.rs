use super::*;
use crate::text::{Field, slice};

fn found_in<'a>(text: &'a str, name: &str) -> Vec<&'a str> {
    let mut spans = Vec::new();
    let passage = Passage::new(text, Field { name, ..Field::default() });
    crate::detect::name::find(&passage, &Settings::default(), &mut spans);
    find(&passage, &Settings::default(), &mut spans);
    spans.into_iter().filter(|span| span.label == Label::DOB).map(|span| slice(text, span.range)).collect()
}

/// Each case has its birth dates in square brackets.
fn check(cases: &[&str]) {
    for case in cases {
        let expected: Vec<_> = case.split(['[', ']']).skip(1).step_by(2).collect();
        assert_eq!(found_in(&case.replace(['[', ']'], ""), ""), expected, "{case}");
    }
}

#[test]
fn a_dashed_date_after_a_name_is_no_house_and_flat() {
    let text = "ольга лазарева 12-04-1987";
    let detector = crate::detect::Detector::new(Settings::default()).unwrap();
    let labels: Vec<_> = detector.find(&Passage::prose(text)).iter().map(|span| span.label).collect();
    assert_eq!(labels, [Label::NAME, Label::DOB]);
}

#[test]
fn a_date_after_an_authors_name_dates_the_work() {
    let detector = crate::detect::Detector::new(Settings::default()).unwrap();
    let has_birth_date = |text| detector.find(&Passage::prose(text)).iter().any(|span| span.label == Label::DOB);
    assert!(!has_birth_date("The parser was written in one night by Peter Novak, 14 Mar 1997"));
    assert!(!has_birth_date("import os\n# A text generator, version 1.1, Peter Novak, 2005/09/13\nimport re\n"));
    assert!(has_birth_date("import os\nrow = 'a new customer of ours, Peter Novak, 2005/09/13'\nimport re\n"));
    assert!(has_birth_date("The policy was issued in one night to Peter Novak, 14 Mar 1997"));
}

#[test]
fn a_number_before_the_month_is_no_day_if_a_day_and_a_year_follow() {
    check(&[
        "Sarah Johnson 40 [March 5, 1985] is her birthday",
        "DOB 12 [March 05 1985]",
        "born [5 Mar 01], 1200 Oak St",
    ]);
}

#[test]
fn every_notation_is_read() {
    check(&[
        "дата рождения: [07.11.1979]",
        "д.р. [7.11.79]",
        "др [7/11/79] снилс 123",
        "др [07 11 1979]",
        "др [07111979]",
        "др [071179]",
        "dob [791127]",
        "др [7.XI.1979]",
        "dob [07_11_1979]",
        "родился [7 ноября в 1979] году",
        "родился в [1979 году 7 ноября]",
        "born in [1979 on November 7]",
        "др [1О.11.1979]",
        "родилась [7 ноября 1979] года",
        "родился [7-го нояб. 1979]",
        "др [7 нояюря 1979]",
        "др [7 мaрта 1979]",
        "[07.11.1979] г.р.",
        "[7 ноября 1979] года рождения",
        "DOB [1979-11-07]T00:00:00Z",
        "born on [November 7th, 1979].",
        "born on the [7th of Nov 1979]",
        "My date of birth? It's [11/27/1979]",
        "date_of_birth: [07-NOV-79]",
        "出生日期：[1979年11月7日]",
        "他[一九七九年十一月七日]出生",
    ]);
}

#[test]
fn a_date_may_be_in_words() {
    check(&[
        "родилась [двадцать первого июля 1964] года",
        "дата рождения [пятое октября тысяча девятьсот девяностого] года, заказ от второго мая 2025",
        "родился в [тысяча девятьсот семьдесят девятом году двадцать третьего апреля]",
        "родилась [3 марта в восемьдесят втором] году, а 5 мая в первом часу",
        "я [восьмого февраля семьдесят четвёртого] года рождения",
        "родился [9 января две тысячи второго]",
        "I was born on the [Thirty First of August, 1958]",
        "date of birth [June the second nineteen oh nine], thanks",
        "dob [December 3rd, two thousand and one]",
        "родился на Восьмого Марта, 45",
        "born in May, first of three",
    ]);
}

#[test]
fn a_child_s_date_needs_no_cue_either() {
    check(&[
        "запишите дочку: Орлова Анна, [07.11.2018]",
        "my son Peter Novak, [11/27/2016]",
        "запишите дочку: Орлова Анна, 07.11.2031",
        "заказ принял Орлов Пётр, 07.11.2018",
    ]);
}

#[test]
fn a_cue_may_end_the_date_s_clause() {
    check(&[
        "[May 5, 1980] is my date of birth, order placed 12/01/2026",
        "[5 мая 1980] это мой день рождения",
        "[12.07.1991] (дата рождения), заказ от 03.02.2026",
        "[1990年3月5日]是我的生日",
        "выдан 01.12.1999 дата рождения: [07.11.1979]",
        "выдан 01.12.1999 дата рождения [07.11.1979]",
        "выдан 01.12.1999, дата рождения.",
        "Ordered 03/04/2021 for my birthday",
    ]);
}

#[test]
fn other_dates_stay() {
    check(&[
        "Helen Marsh enrolled 04/12/2005",
        "договор от 03.02.2025, др [07.11.1979], паспорт выдан 01.12.1999",
        "др [07.11.1979] 03.02.2025",
        "дата рождения не та, заказ от 03.02.2025",
        "торт на день рождения 03.02.2027",
        "книги и др. 03.02.2025",
        "birthday party on March 3, 2027",
        "合同2020年1月1日生效",
        "dob: null\ncreated: 1999-01-02",
        "др отмечаем 7 ноября в 18",
        "Орлова Анна, 071179",
        "др завтра, код 071179",
        "born at 5 I 1979 think",
        "др 31.02.1979",
        "born in version 1.10.4.82",
    ]);
}

#[test]
fn a_full_name_or_a_bare_answer_stands_for_a_cue() {
    check(&[
        "Орлов Пётр Ильич, Орлова Анна Петровна, [07.11.1979]",
        "Анна Петровна, 03.02.2025 вам звонили",
        "Emma Wilson [11/27/1979]",
        "[11/27/1979], Emma Wilson",
        "Emma Wilson 11/27/2001 10:30 AM",
        "[07.11.1979]",
        "sure, it's [March 2, 1984]",
        "[2 марта 1984] г.",
        "[02.03.84]",
        "2.3.84",
        "it was March 2, 1984",
        "03.02.2025",
    ]);
}

#[test]
fn a_field_name_is_a_cue() {
    for name in ["dob", "birthDate", "date_of_birth", "дата_рождения", "出生日期"] {
        assert_eq!(found_in("2015-11-07", name), ["2015-11-07"], "{name}");
    }
    assert!(found_in("1979-11-07", "created_at").is_empty());
}

#[test]
fn born_may_be_abbreviated() {
    check(&[
        "заявитель, род. [07.11.2015], просит справку",
        "заявитель (р. [12.03.1954]) просит справку",
        "заявитель, г.р. [07.11.2015], просит справку",
        "заявитель 1985 г.р. 12.03.2020 просил справку",
        "D/O/B [11/07/2015]",
        "the patient (b. [1954-07-02]) needs a refill",
        "pick one of the dates: a. 2031-07-01, b. 2031-07-02",
        "the rules changed under annex b. 1994-07-02 was the day",
        "род занятий сменился 12.03.2020",
    ]);
}

#[test]
fn a_short_year_in_words_needs_no_word_for_year() {
    check(&["родилась [второго марта восемьдесят четвертого]", "родился второго марта, пятого забрали домой"]);
}

#[test]
fn a_timestamp_is_a_birth_date_in_a_field_for_one() {
    let is_found = |name, text| {
        let mut spans = Vec::new();
        find(&Passage::new(text, Field { name, ..Field::default() }), &Settings::default(), &mut spans);
        spans == [Span { range: 0..text.len(), label: Label::DOB }]
    };
    assert!(is_found("birthday", "478828800") && is_found("dateOfBirth", "-47882880000"));
    assert!(!is_found("birth_record_id", "478828800") && !is_found("created_at", "478828800"));
}

#[test]
fn a_date_may_open_a_message_if_a_full_name_fills_the_rest_of_its_clause() {
    check(&[
        "[07.11.1979] Орлова Анна Петровна, запишите меня на завтра к терапевту пожалуйста",
        "[11/07/1979], Helen Marsh, I need to move my visit to next week",
        "07.11.1979 Анна Орлова выступила на съезде с большим докладом",
        "07.11.2024 Орлова Анна, запись на завтра к терапевту в первую смену",
    ]);
}

#[test]
fn the_year_may_come_first_and_stand_apart() {
    check(&[
        "родилась в [1985 году, 12 марта]",
        "я [1985 года рождения, 12 марта]",
        "дата рождения: [1985, 12 марта]",
        "born in [1985, March 12]",
        "переехали в 1985 году, 12 марта",
    ]);
}

#[test]
fn a_child_s_date_counts_after_a_longer_cue() {
    check(&["出生年月日[2017年11月14日]", "появилась на свет [20 октября 2015]"]);
}

#[test]
fn a_chinese_date_may_be_lunar_or_have_a_short_year() {
    check(&[
        "我是农历[1985年三月初五]出生的",
        "生日是[一九九〇年腊月廿三]",
        "生日是[1990年农历闰五月初十]",
        "生于[〇二年正月十五]",
        "出生于[八五年五月三日]",
        "活动从2025年正月初五开始",
        "宝宝的生日在2025年三月初",
        "生于一八八五年五月三日",
        "生于１８８５年５月３日",
    ]);
}

#[test]
fn a_child_s_first_name_is_enough_for_its_date() {
    check(&[
        "my kids are Emma ([5/3/2019]) and her little brother",
        "на рейс летят дети: Маша ([03.05.2019]), а с ними бабушка",
        "the last one to sign the form was Emma (5/3/2019), as usual",
    ]);
}

#[test]
fn a_range_of_dates_is_nobody_s_birth() {
    check(&["pd.bdate_range(\"1/1/2000\", periods=10)", "bdate: [1/1/2000]"]);
}

#[test]
fn a_cue_may_have_a_slip_but_be_no_other_word() {
    check(&["дата рождния [12.03.1985]", "дата раждения [12.03.1985]", "date of brith [03/12/1985]"]);
    check(&["стаж вождения с 12.03.2005", "left the berth 12/03/2005"]);
}

#[test]
fn an_age_or_a_sex_shows_the_date_after_it() {
    check(&[
        "мне 34 года, [15/08/92]",
        "age 41 ([03/12/1985])",
        "45 y/o male, [03/12/1981]",
        "男，[1985年3月12日]，汉族",
    ]);
    check(&["гарантия 10 лет, 12.03.2005 куплен"]);
}

#[test]
fn full_width_signs_and_a_joint_before_the_year_are_read() {
    check(&["出生：[1985／03／12]", "[1985年3月12日]生人", "dob [march 12th of 1985]"]);
}

#[test]
fn a_correction_may_stand_far_from_its_cue_and_a_patient_for_one() {
    check(&[
        "my date of birth on file is wrong, it should be [6/14/1991]",
        "patient [06/14/1991] needs a refill",
        "пациент [14.06.1991] записан на завтра",
        "пациент 14.06.2026 выписан",
        "my date of birth is fine but the start was wrong, it should be 6/14/2026",
    ]);
}

#[test]
fn a_child_s_date_counts_further_from_a_cue_that_means_no_party() {
    check(&[
        "She was born in Leeds on [March 7, 2015]",
        "дата рождения у младшего сына [07.03.2015]",
        "We had his birthday at the zoo on March 7, 2015",
    ]);
}

#[test]
fn a_record_s_sex_shows_a_child_s_date() {
    check(&[
        "Helen Marsh, [03/07/2015], female",
        "王建国，男，[2015年3月7日]，汉族",
        "Helen Marsh, 03/07/2015, paid in full by card",
    ]);
}

#[test]
fn a_program_s_business_day_is_no_birthday() {
    check(&["BDay: [2001-10-04]", "import pandas as pd\nstep = pd.offsets.BDay(2)\nend = parse('2001-10-04')"]);
}
