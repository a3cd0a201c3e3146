//! The JSON reader agrees with `serde_json`, edits come through every level of escaping, and other bytes stay.

#![no_main]

use serde::de::IgnoredAny;
use serde_json::{Value, json};
use understudy::text::{Edit, Field, apply};
use understudy::wire::json::{
    Balance, Document, Error, Escapes, Kind, LONG_NUMBER, Leaf, Node, Patch, Walk, whole_escapes,
};
use understudy_fuzz::{Dice, parse};

const DEPTH: usize = 100;
const MARK: &str = "Ю";
/// It needs escaping at every level, and cannot turn the text around it into JSON.
const AWKWARD: &str = "я\"\\\n😀";

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((text, mut dice)) = Dice::split_text(input) else { return };
    let document = match Document::parse(text, DEPTH) {
        Ok(document) => document,
        Err(error) => return assert!(error == Error::TooDeep(DEPTH) || !is_json(text), "{error}"),
    };
    let root = document.root();
    assert!(is_json(&without_leniencies(text, root)), "this is no JSON");
    edits_come_through(text);
    pieces_are_read_like_the_whole(root, &mut dice);
    // `serde_json` gives no value for a lone surrogate or a number out of range.
    if let Ok(value) = serde_json::from_str::<Value>(text) {
        assert_eq!(value_of(root), value);
        patches_agree(text, root, value, &mut dice);
    }
});

fn is_json(text: &str) -> bool {
    serde_json::from_str::<IgnoredAny>(text).is_ok()
}

fn nodes(node: Node<'_>) -> Vec<Node<'_>> {
    let children = node.elements().chain(node.members().flat_map(<[_; 2]>::from));
    [node].into_iter().chain(children.flat_map(nodes)).collect()
}

/// The reader also takes a byte order mark, control characters in strings, and Python's `NaN` and `Infinity`.
fn without_leniencies(text: &str, root: Node<'_>) -> String {
    let strict = |node: Node<'_>| match (node.kind(), node.raw()) {
        (Kind::String, raw) => Some(Edit::new(node.range(), raw.replace(|c| c < ' ', " "))),
        (_, "NaN" | "Infinity" | "-Infinity") => Some(Edit::new(node.range(), "null")),
        _ => None,
    };
    let text = apply(text, &nodes(root).into_iter().filter_map(strict).collect::<Vec<_>>());
    text.strip_prefix('\u{feff}').unwrap_or(&text).to_owned()
}

fn value_of(node: Node<'_>) -> Value {
    match node.kind() {
        Kind::Object => node.members().map(|(name, value)| (name.text(), value_of(value))).collect(),
        Kind::Array => node.elements().map(value_of).collect(),
        Kind::String => node.text().into(),
        Kind::Number | Kind::Word => parse(node.raw()),
    }
}

/// The document with `to` for every mark, and its leaves before that. `None` if it is nested too deeply.
fn replace_marks(text: &str, to: &str) -> Option<(String, Vec<String>)> {
    let (document, mut leaves) = (Document::parse(text, DEPTH).unwrap(), Vec::new());
    let mut visitor = |leaf: Leaf<'_>| {
        // A short number in an array is a leaf only under a name or a heading that is a cue, which an edit may undo.
        if !(leaf.is_number && leaf.position.is_some() && leaf.text.len() < LONG_NUMBER) {
            leaves.push(leaf.text.to_owned());
        }
        leaf.text.match_indices(MARK).map(|(at, _)| Edit::new(at..at + MARK.len(), to)).collect()
    };
    let edits = Walk::new(Field::default(), true, DEPTH).node(document.root(), &mut visitor).ok()?;
    Some((apply(text, &edits), leaves))
}

fn edits_come_through(text: &str) {
    let Some((edited, leaves)) = replace_marks(text, AWKWARD) else { return };
    assert_eq!(is_json(&edited), is_json(text), "{edited}");
    let expected: Vec<_> = leaves.iter().map(|leaf| leaf.replace(MARK, AWKWARD)).collect();
    assert_eq!(replace_marks(&edited, "").unwrap().1, expected);

    let no_mark_is_escaped = leaves.concat().matches(MARK).count() == text.matches(MARK).count();
    if no_mark_is_escaped {
        assert_eq!(replace_marks(text, "Я").unwrap().0, text.replace(MARK, "Я"));
    }
}

fn pieces_are_read_like_the_whole(root: Node<'_>, dice: &mut Dice) {
    if matches!(root.kind(), Kind::Object | Kind::Array) {
        let (pieces, mut balance) = (dice.cut(root.raw().as_bytes()), Balance::default());
        assert_eq!(pieces.iter().position(|piece| balance.closes(piece)), Some(pieces.len() - 1));
    }
    for string in nodes(root).into_iter().filter(|node| node.kind() == Kind::String) {
        let raw = &string.raw()[1..string.raw().len() - 1];
        let (start, rest) = raw.split_at(whole_escapes(&raw[..raw.floor_char_boundary(dice.below(raw.len() + 1))]));
        assert_eq!(Escapes::Json.decode(start) + &Escapes::Json.decode(rest), string.text());
    }
}

fn patches_agree(text: &str, root: Node<'_>, mut value: Value, dice: &mut Dice) {
    let mut patch = Patch::default();
    match &mut value {
        Value::Array(elements) => {
            let removed: Vec<_> = elements.iter().map(|_| dice.pick(&[false, true])).collect();
            patch.remove_elements(root, |index| removed[index]);
            let mut removed = removed.iter();
            elements.retain(|_| removed.next() == Some(&false));
        }
        Value::Object(members) => {
            let name = members.keys().nth(dice.below(members.len() + 1)).cloned().unwrap_or("new".into());
            if dice.pick(&[false, true]) {
                patch.remove_member(root, &name);
                members.remove(&name);
            } else {
                patch.set_member(root, &name, json!([AWKWARD]).to_string());
                members.insert(name, json!([AWKWARD]));
            }
        }
        Value::String(string) if !string.contains(|c| c >= '\u{10f800}') => patch.set_text(root, string),
        _ => {}
    }
    assert_eq!(parse(&patch.apply(text)), value);
}
