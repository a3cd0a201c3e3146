use super::{Chat, family};
use crate::language::han::simplify;
use crate::stand_in::name::pool::{HAN_FEMALE, HAN_MALE, HAN_SURNAMES};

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
    for title in ["阿姨", "老板", "哥", "总统", "老師", "某"] {
        let (real, shown) = (format!("王{title}"), format!("裴{title}"));
        assert_eq!(chat.show(&real), shown);
        assert_eq!(chat.mask(&format!("请{real}来")), format!("请{shown}来"));
        assert_eq!(chat.0.restore(&format!("请{shown}来")), format!("请{real}来"));
    }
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
