use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

#[test]
fn letters_digits_and_han_characters_part() {
    let text = "д53 last_name 王伟 Пeтров ＡB１２";
    let found: Vec<_> = words(text).iter().map(|word| (slice(text, word.range()), word.script)).collect();
    use Script::*;
    let expected = [
        ("д", Cyrillic),
        ("53", Digits),
        ("last", Latin),
        ("name", Latin),
        ("王", Han),
        ("伟", Han),
        ("Пeтров", Mixed),
        ("ＡB", Other),
        ("１２", Digits),
    ];
    assert_eq!(found, expected);
}

#[test]
fn no_shortcut_takes_a_letter_for_punctuation_or_changes_a_key() {
    for c in '\u{80}'..='\u{ffff}' {
        let text = c.to_string();
        let is_word = c.is_alphabetic() && !matches!(c, '\u{300}'..='\u{36f}')
            || digit(c).is_some()
            || matches!(c, '\u{400}'..='\u{47f}' | '\u{3400}'..='\u{9fff}');
        let keys: Vec<_> = words(&text).iter().map(|word| word.key).collect();
        assert_eq!(keys, Vec::from_iter(is_word.then(|| key(&text))), "{c:?}");
        assert_eq!(key_with_char(key("a"), c), key_with(key("a"), &text));
    }
}

#[test]
fn a_key_ignores_letter_case_and_width() {
    let keys: Vec<_> = words("АЛЁНА José １２ 王").iter().map(|word| word.key).collect();
    assert_eq!(keys, [key("алена"), key("JOSÉ"), key("12"), key("王")]);
}

#[test]
fn an_identity_parts_words_that_share_a_key() {
    let [word, shouted, made_up] = words("кузнецовой КУЗНЕЦОВОЙ 괧턟쥟쵄럲")[..] else {
        panic!("three words")
    };
    assert_eq!([word.key, word.identity()], [made_up.key, shouted.identity()]);
    assert_ne!(word.identity(), made_up.identity());
}

#[test]
fn letter_case_is_told() {
    let cases: Vec<_> = words("ab Ab A AB aB McAb").iter().map(|word| word.case).collect();
    assert_eq!(cases, [Case::Lower, Case::Title, Case::Title, Case::Upper, Case::Mixed, Case::Mixed]);
}

#[test]
fn a_colour_code_is_no_word() {
    let text = "\u{1b}[1;32mАня\u{1b}[0m89 \u{1b}x";
    assert_eq!(words(text).iter().map(|word| slice(text, word.range())).collect::<Vec<_>>(), ["Аня", "89", "x"]);
}

#[test]
fn the_letter_of_an_escape_starts_a_word_only_before_a_small_letter() {
    let text = r"a\nAnn\t12\r\nЯн\new\n";
    assert_eq!(
        words(text).iter().map(|word| slice(text, word.range())).collect::<Vec<_>>(),
        ["a", "Ann", "12", "Ян", "new", "n"]
    );
}

#[test]
fn edits_out_of_order_are_not_joined() {
    let edits = [2..3, 0..1, 4..5].map(|range| Edit::new(range, "x")).to_vec();
    assert!(join_near("a b c", edits.clone(), 9) == edits);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn near_edits_are_joined_to_the_same_effect(
        parts in prop::collection::vec(("[aя王]{0,4}", "[bю]{0,2}", "[cэ]{0,3}"), 0..8),
        gap in 0..10_usize,
    ) {
        let (mut text, mut edits) = (String::new(), Vec::new());
        for (kept, old, new) in &parts {
            text.extend([kept.as_str(), old]);
            edits.push(Edit::new(text.len() - old.len()..text.len(), new));
        }
        let joined = join_near(&text, edits.clone(), gap);
        prop_assert_eq!(apply(&text, &joined), apply(&text, &edits));
        let far = parts.iter().skip(1).filter(|(kept, ..)| kept.len() > gap).count();
        prop_assert_eq!(joined.len(), far + parts.len().min(1));
    }
}
