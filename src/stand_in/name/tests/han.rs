use std::collections::BTreeSet;

use super::{Chat, family};
use crate::language::han::simplify;
use crate::language::pinyin;
use crate::stand_in::kind::{Kind, Leniency};
use crate::stand_in::name::pool::{HAN_FEMALE, HAN_MALE, HAN_SURNAMES};
use crate::text::{Field, Passage, slice};

#[test]
fn a_chinese_name_keeps_its_title_and_its_parts() {
    let mut chat = Chat::with(&[]);
    let shown = chat.show("李秀英");
    let (surname, given) = shown.split_at('李'.len_utf8());
    assert_eq!(chat.show("李女士"), format!("{surname}女士"));
    assert_eq!(chat.show("小李"), format!("小{surname}"));
    assert_eq!(chat.show("秀英"), given);
    assert_eq!([chat.0.restore(surname), chat.0.restore(given)], ["李", "秀英"]);
}

#[test]
fn a_chinese_surname_keeps_its_title() {
    let mut chat = family();
    for title in ["阿姨", "老板", "哥", "总统", "老師", "某", "主管", "工"] {
        let (real, shown) = (format!("王{title}"), format!("裴{title}"));
        assert_eq!(chat.show(&real), shown);
        assert_eq!(chat.mask(&format!("请{real}来")), format!("请{shown}来"));
        assert_eq!(chat.0.restore(&format!("请{shown}来")), format!("请{real}来"));
    }
}

#[test]
fn a_title_of_one_character_is_no_piece_of_a_word_or_of_a_given_name() {
    let mut chat = family();
    assert_eq!(chat.mask("国王工作很忙"), "国王工作很忙");
    assert_eq!(chat.mask("王总会来"), "裴总会来");
    let mut others = Chat::with(&["施文博", "管丽"]);
    assert_eq!(others.mask("正在施工，请找管家"), "正在施工，请找管家");
    assert!(!chat.show("何长工").contains('工'));
}

#[test]
fn a_name_in_traditional_characters_has_a_surname_and_returns_as_typed() {
    let mut chat = Chat::with(&[]);
    let shown = chat.show("歐陽曉東");
    let surname: String = shown.chars().take(1).collect();
    assert_eq!(chat.0.restore(&format!("{shown}，{surname}經理")), "歐陽曉東，歐陽經理");
}

#[test]
fn a_chinese_given_name_keeps_its_gender() {
    for (name, pool) in [("杨淑芬", HAN_FEMALE), ("陳麗蓮", HAN_FEMALE), ("鄭俊傑", HAN_MALE)] {
        let shown = Chat::with(&[]).show(name);
        assert!(shown.chars().skip(1).all(|character| pool.contains(character)), "{name}: {shown}");
    }
}

#[test]
fn the_chinese_pools_are_in_simplified_characters() {
    for pool in [HAN_SURNAMES, HAN_MALE, HAN_FEMALE] {
        assert_eq!(simplify(pool), pool);
    }
}

#[test]
fn no_two_surrogate_surnames_sound_alike() {
    let sounds: BTreeSet<_> = HAN_SURNAMES.lines().map(|surname| pinyin::word(surname).unwrap()).collect();
    assert_eq!(sounds.len(), HAN_SURNAMES.lines().count());
}

fn customers() -> Chat {
    Chat::stored(&[
        ("han surname 黃", "邬"),
        ("han given 志強", "铮旻"),
        ("han surname 何", "倪"),
        ("han given 龙", "峻桓"),
    ])
}

#[test]
fn a_surrogate_in_pinyin_returns_in_pinyin() {
    let chat = customers();
    for (written, restored) in [
        ("Wu Zhengmin", "Huang Zhiqiang"),
        ("ZHENGMIN WU", "ZHIQIANG HUANG"),
        ("Wu, Zheng-min", "Huang, Zhi-qiang"),
        ("Wū Zhēngmín called", "Huang Zhiqiang called"),
        ("Dear Mr. Ni, Junhuan's order", "Dear Mr. He, Long's order"),
        ("Ni Jun Huan", "He Long"),
        ("an alloy of Ni and Cr, by Wu et al.", "an alloy of Ni and Cr, by Wu et al."),
    ] {
        assert_eq!(chat.0.restore(written), restored);
    }
    let in_field = |name| chat.0.restore_in("Ni", Field { name, ..Field::default() }, Leniency::Respelled);
    assert_eq!([in_field("last_name"), in_field("element")], ["He", "Ni"]);
}

#[test]
fn a_known_name_in_pinyin_is_the_same_person() {
    let mut chat = customers();
    for (typed, shown) in [
        ("ticket for HUANG ZHIQIANG", "ticket for WU ZHENGMIN"),
        ("ask Zhi Qiang or Mr He", "ask Zheng Min or Mr Ni"),
        ("He Long paid", "Ni Junhuan paid"),
        ("He waited so long", "He waited so long"),
    ] {
        assert_eq!(chat.mask(typed), shown);
    }
}

#[test]
fn surrogates_that_sound_alike_are_not_guessed_between() {
    let chat = Chat::stored(&[("han surname 王", "祁"), ("han surname 李", "綦")]);
    assert_eq!(chat.0.restore("Mr Qi"), "Mr Qi");
}

#[test]
fn what_a_stream_lets_go_of_pinyin_is_restored_as_in_the_whole_text() {
    let (chat, text) = (customers(), "So Wu Zheng-min, Junhuan Ni and Mr Wu met Wuhan's Ni, Jun Huan.");
    let found = |text: &str, before: usize| {
        let found = chat.0.kind.find_surrogates(&Passage::prose(text), Leniency::Respelled).into_iter();
        found.filter(|it| it.range.start < before).map(|it| (it.range, it.value)).collect::<Vec<_>>()
    };
    for cut in 0..text.len() {
        let decided = cut - chat.undecided(slice(text, ..cut)).len();
        assert_eq!(found(slice(text, ..cut), decided), found(text, decided), "{}", slice(text, ..cut));
    }
    assert_eq!(chat.undecided("Mr Wu met "), "");
}

#[test]
fn a_japanese_surname_is_a_part_of_its_own() {
    let mut chat = Chat::with(&[]);
    let [full, relative, surname] = ["佐藤健一", "佐藤由美子", "佐藤"].map(|name| chat.show(name));
    assert!(full.starts_with(&surname) && relative.starts_with(&surname), "{full} {relative} {surname}");
    assert_eq!(chat.0.restore(&format!("{surname}先生和{relative}")), "佐藤先生和佐藤由美子");
    assert!(chat.show("田中华").starts_with(&chat.show("田")));
}
