use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::testing::seeded;
use crate::text::{Edit, Field, apply};

/// Puts `to` for every `from` in the leaves.
fn replace(text: &str, from: &str, to: &str) -> String {
    let document = Document::parse(text, 128).unwrap();
    let mut visitor =
        |leaf: Leaf<'_>| leaf.text.match_indices(from).map(|(at, _)| Edit::new(at..at + from.len(), to)).collect();
    apply(text, &Walk::new(Field::default(), true, 128).node(document.root(), &mut visitor).unwrap())
}

fn values() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<i32>().prop_map(Value::from),
        "[a-cя\"\\\\\n😀 ]{0,8}".prop_map(Value::from)
    ];
    leaf.prop_recursive(4, 32, 4, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::vec(("[x-z]{1,3}", inner), 0..4).prop_map(Value::from_iter),
        ]
    })
}

#[test]
fn a_string_ends_at_its_quote_whatever_its_length() {
    for length in 0..100 {
        let filler = "я#]".chars().cycle().take(length).collect::<String>();
        let text = |word: &str| json!([format!("{filler}\"{word}"), filler, word]).to_string();
        assert_eq!(replace(&text("old"), "old", "new"), text("new"));
    }
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn what_is_json_agrees_with_serde(value in values(), at in any::<prop::sample::Index>(), c in "[\\[\\]{},:\"\\\\0-9e. -]?") {
        let mut chars: Vec<char> = value.to_string().chars().collect();
        let at = at.index(chars.len());
        chars.splice(at..=at, c.chars());
        let text = String::from_iter(chars);
        let theirs = serde_json::from_str::<serde::de::IgnoredAny>(&text).is_ok();
        prop_assert_eq!(Document::parse(&text, 128).is_ok(), theirs, "{}", text);
    }

    #[test]
    fn an_edit_comes_through_every_level_of_escaping(before in "[a-cя\"\\\\\n😀]{0,8}", to in "[d-fж\"\\\\\t]{0,8}") {
        let wrap = |text: String| json!({"outer": json!([json!({"inner": text}).to_string()]).to_string()}).to_string();
        prop_assert_eq!(replace(&wrap(format!("{before}Ю!")), "Ю", &to), wrap(format!("{before}{to}!")));
    }

    #[test]
    fn removing_elements_leaves_the_others(list in prop::collection::vec((values(), any::<bool>()), 0..5)) {
        let text = serde_json::to_string_pretty(&list.iter().map(|(value, _)| value).collect::<Vec<_>>()).unwrap();
        let document = Document::parse(&text, 128).unwrap();
        let mut patch = Patch::default();
        patch.remove_elements(document.root(), |index| list[index].1);
        let kept: Vec<_> = list.iter().filter(|(_, removed)| !removed).map(|(value, _)| value.clone()).collect();
        prop_assert_eq!(serde_json::from_str::<Vec<Value>>(&patch.apply(&text)).unwrap(), kept);
    }
}

#[test]
fn other_bytes_keep_their_spelling() {
    let text = "\u{feff}{ \"a\":1.50, \"a\" : \"\\ud83d\\/ x \\u00e9\" }";
    assert_eq!(replace(text, "x", "y"), text.replace('x', "y"));
}

#[test]
fn new_text_is_escaped_like_the_old() {
    assert_eq!(replace(r#"["\u042f, Я, \u042F"]"#, "Я", "Ю"), r#"["\u042e, Ю, \u042E"]"#);
}

#[test]
fn escapes_in_json_that_was_cut_short_are_read() {
    assert_eq!(replace(r#"["{\"a\": \"\\u042f"]"#, "Я", "Ю"), r#"["{\"a\": \"\\u042e"]"#);
}

#[test]
fn a_number_stays_one_if_it_can() {
    assert_eq!(replace(r#"{"n":1234567}"#, "1", "9"), r#"{"n":9234567}"#);
    assert_eq!(replace(r#"{"n":1234567}"#, "1", "0"), r#"{"n":"0234567"}"#);
}

#[test]
fn a_name_that_is_data_is_a_leaf() {
    assert_eq!(replace(r#"{"a@b":1,"ab":2}"#, "a", "c"), r#"{"c@b":1,"ab":2}"#);
}

#[test]
fn a_lone_surrogate_survives_being_printed_again() {
    assert_eq!(quote(&Escapes::Json.decode(r"\ud83d \ude00")), r#""\ud83d \ude00""#);
}

#[test]
fn a_character_that_stands_for_a_lone_surrogate_changes_only_where_it_is_printed_again() {
    assert_eq!(replace("[\"\u{10f83d} x\"]", "x", "y"), "[\"\u{10f83d} y\"]");
    assert_eq!(quote("\u{10f7ff}\u{10f83d}"), "\"\u{10f7ff}\\ud83d\"");
}

#[test]
fn an_unfinished_escape_is_not_whole() {
    for (raw, whole) in
        [(r"a\", 1), (r"a\\", 3), (r"a\u04", 1), (r"a\ud83d", 1), (r"a\ud83d\ude00", 13), (r"\ud83dx", 7)]
    {
        assert_eq!(whole_escapes(raw), whole, "{raw}");
    }
}

#[test]
fn depth_is_limited() {
    assert_eq!(Document::parse("[[[]]]", 2).err(), Some(Error::TooDeep(2)));
    assert!(Document::parse("[[],[]]", 2).is_ok());
    let nested = (0..10).fold("[]".to_owned(), |inner, _| json!([inner]).to_string());
    assert!(Walk::new(Field::default(), true, 128).text(&nested, &mut |_: Leaf<'_>| Vec::new()).is_err());
}

#[test]
fn brackets_in_strings_do_not_close_a_document() {
    let mut balance = Balance::default();
    assert!(!balance.closes(br#"{"a":["}\"#));
    assert!(!balance.closes(br#""}"]"#));
    assert!(balance.closes(b"}\n"));
}

#[test]
fn new_text_after_a_lone_backslash_starts_with_no_escape() {
    for (raw, expected) in [(r"C:\A\u044e", r"C:\Я"), (r"C:\\A\u044e", r"C:\\\u042f")] {
        let decoded = Escapes::Unicode.decode(raw);
        let mut edits = [Edit::new(decoded.find('A').unwrap()..decoded.len(), "Я")];
        Escapes::Unicode.encode_edits(raw, &mut edits);
        assert_eq!(apply(raw, &edits), expected);
    }
}
