use crate::text::Field;
use crate::wire::json::{Leaf, Walk};

#[test]
fn a_value_takes_the_name_that_stands_beside_it() {
    let text =
        r#"[{"value": "a", "name": "DB_PASS"}, {"key": "phone", "value": {"stringValue": "a"}}, {"value": "a"}]"#;
    assert_eq!(fields_of(text), ["DB_PASS", "phone", "value"]);
}

/// The names under which the strings `"a"` are read.
fn fields_of(text: &str) -> Vec<String> {
    let mut fields = Vec::new();
    let mut visitor = |leaf: Leaf<'_>| {
        fields.extend((leaf.text == "a").then(|| leaf.field.name.to_owned()));
        Vec::new()
    };
    Walk::new(Field::default(), true, 128).text(text, &mut visitor).unwrap();
    fields
}

#[test]
fn a_caption_counts_if_it_is_a_cue_and_else_the_name_above_does() {
    let text =
        r#"{"phones": [{"label": "Home", "value": "a"}], "x": [{"type": "phone", "value": "a"}], "dob": {"S": "a"}}"#;
    assert_eq!(fields_of(text), ["phones", "phone", "dob"]);
    assert_eq!(fields_of(r#"{"contact": [{"name": "city", "value": "a"}], "x": {"S": "a"}}"#), ["city", "S"]);
}

#[test]
fn a_cell_takes_the_name_of_its_column() {
    assert_eq!(fields_of(r#"{"rows": [["a", "a", "a"]], "columns": ["id", {"name": "dob"}]}"#), ["id", "dob", "rows"]);
    assert_eq!(fields_of(r#"[["id", "電話"], ["a", "a"]]"#), ["id", "电话"]);
    assert_eq!(fields_of(r#"[["phone", "text"], ["a", "a"]]"#), ["", ""]);
}

#[test]
fn a_member_that_says_nothing_takes_the_cue_above_it() {
    let text = r#"{"surname": {"old": "a", "$eq": "a", "0": "a", "plain_text": "a", "hint": "a", "date": "a"}}"#;
    assert_eq!(fields_of(text), ["surname", "surname", "surname", "surname", "hint", "date"]);
    assert_eq!(fields_of(r#"{"dob": {"date": {"start": "a"}}, "city": {"old": "a"}}"#), ["dob", "old"]);
    assert_eq!(fields_of(r#"{"customer": {"lifetime_value": "a"}}"#), ["lifetime_value"]);
}

#[test]
fn a_caption_names_only_the_wrappers_of_its_sort() {
    let fields = |caption: &str| {
        fields_of(&format!(r#"{{"{caption}": "phone", "value": "a", "text": "a", "from": "a", "number": "a"}}"#))
    };
    assert_eq!(fields("field"), ["phone", "phone", "phone", "number"]);
    assert_eq!(fields("Label"), ["phone", "phone", "from", "number"]);
    assert_eq!(fields("type"), ["phone", "phone", "from", "phone"]);
    assert_eq!(fields("title"), ["phone", "text", "from", "number"]);
    assert_eq!(fields("topic"), ["value", "text", "from", "number"]);
    assert_eq!(fields_of(r#"{"docType": "passport", "docNo": "a", "orderNo": "a"}"#), ["passport", "orderNo"]);
    assert_eq!(fields_of(r#"{"type": "password", "text": "a"}"#), ["text"]);
}

#[test]
fn cells_may_be_wrapped_in_objects() {
    let text = r#"{"schema": {"fields": [{"name": "id"}, {"name": "dob"}]}, "rows": [{"f": ["a", {"v": "a"}]}]}"#;
    assert_eq!(fields_of(text), ["id", "dob"]);
    let text = r#"[{"Data": [{"VarCharValue": "id"}, {"VarCharValue": "dob"}]}, {"Data": ["a", "a"]}]"#;
    assert_eq!(fields_of(text), ["id", "dob"]);
    assert_eq!(fields_of(r#"{"columns": ["dob"], "row": ["a"], "types": ["a"]}"#), ["dob", "types"]);
}

#[test]
fn an_argument_keeps_its_own_name_and_place_under_any_field() {
    let text = r#"{"columns": ["x", "y"], "argv": [["a", "a"]], "type": "user", "content": "a", "p": {"key": "url", "value": "a"}}"#;
    let mut seen = Vec::new();
    let mut visitor = |leaf: Leaf<'_>| {
        seen.extend((leaf.text == "a").then(|| format!("{} {} {:?}", leaf.field.name, leaf.argument, leaf.position)));
        Vec::new()
    };
    Walk::new(Field::default(), true, 128).text(text, &mut visitor).unwrap();
    assert_eq!(seen, ["x argv Some(0)", "y argv Some(1)", "user content None", "url url None"]);
}

#[test]
fn what_a_browser_s_tool_types_takes_the_name_of_its_control() {
    for (member, pointer, name) in [
        ("element", "House number text box", "House number"),
        ("element", r#"\"Фамилия\" textbox"#, "Фамилия"),
        ("selector", "form.checkout #last-name-input", "last-name"),
        ("selector", "input[name='dob']", "dob"),
        ("locator", "input[name=phone]", "phone"),
        ("element", "Search field", "text"),
    ] {
        assert_eq!(fields_of(&format!(r#"{{"{member}": "{pointer}", "ref": "e7", "text": "a"}}"#)), [name]);
    }
}

#[test]
fn an_item_of_a_geocoder_s_address_takes_the_name_of_its_sort() {
    let text = r#"[{"long_name": "a", "id": "a", "types": ["route"]}, {"kind": "house", "name": "a"},
        {"name": "a", "types": ["locality", "route"]}]"#;
    assert_eq!(fields_of(text), ["street", "id", "house_number", "name"]);
}

#[test]
fn a_caption_that_says_whose_a_value_is_leaves_it_its_own_name() {
    for sort in ["shipping", "Patient", "home_address"] {
        assert_eq!(
            fields_of(&format!(r#"{{"type": "{sort}", "address": "a", "number": "a"}}"#)),
            ["address", "number"]
        );
    }
    assert_eq!(fields_of(r#"{"type": "customer", "data": "a", "value": "a"}"#), ["customer", "customer"]);
}

#[test]
fn a_caption_may_be_an_object_or_a_path() {
    for text in [
        r#"{"field": {"id": "x1", "ref": "dob"}, "type": "date", "date": "a"}"#,
        r#"{"key": {"content": "dob"}, "value": {"content": "a"}}"#,
        r#"{"fieldName": {"textAnchor": {"content": "dob"}}, "fieldValue": {"textAnchor": {"content": "a"}}}"#,
        r#"{"Type": {"Text": "dob"}, "ValueDetection": {"Text": "a"}}"#,
        r#"{"type": {"coding": [{"display": "dob"}]}, "value": "a"}"#,
        r#"{"text": "dob", "answer": [{"valueDate": "a"}]}"#,
        r#"{"loc": ["body", 0, "dob"], "input": "a"}"#,
    ] {
        assert_eq!(fields_of(text), ["dob"], "{text}");
    }
    assert_eq!(fields_of(r#"{"key": {"hint": "dob"}, "value": "a", "name": "dob", "input": "a"}"#), ["dob", "input"]);
    assert_eq!(fields_of(r#"{"key": {"hint": "dob"}, "value": "a"}"#), ["value"]);
}

#[test]
fn a_date_takes_a_caption_of_birth_unless_it_is_a_feast_s() {
    let fields = |caption: &str| fields_of(&format!(r#"{{{caption}, "date": "a", "time": "a"}}"#));
    assert_eq!(fields(r#""type": "birthday""#), ["birthday", "time"]);
    assert_eq!(fields(r#""name": "King's Birthday""#), ["date", "time"]);
    assert_eq!(fields(r#""title": "Birthday""#), ["date", "time"]);
}

#[test]
fn a_condition_and_a_statement_name_their_values() {
    assert_eq!(fields_of(r#"[["dob", "=", "a"], ["phone", "IN", ["a"]], ["dob", "or", "a"]]"#), ["dob", "phone", ""]);
    assert_eq!(fields_of(r#"{"params": ["a", "a"], "sql": "select 1 where dob = $2 limit $1"}"#), ["limit", "dob"]);
    assert_eq!(fields_of(r#"{"sql": "insert into u (dob) values (?)", "args": [["a"], ["a"]]}"#), ["dob", "dob"]);
    assert_eq!(fields_of(r#"["update u set dob = ?", ["a"], ["a"]]"#), ["dob", ""]);
    assert_eq!(fields_of(r#"{"query": "is dob = ?", "params": ["a"]}"#), ["params"]);
}
