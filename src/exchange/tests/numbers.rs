//! JSON numbers that get tokens.

use super::streams::letter_by_letter;
use super::*;
use crate::testing::seeded;

const TOKENS: &str = r#"{"mode": "token", "restore_text": "all"}"#;
const RECORDS: [&str; 5] = [
    r#"{"birth_day": 14, "birth_month": 3, "birth_year": 1985, "quantity": 2}"#,
    "{\n  \"dob\": [\n    1985,\n    3,\n    14\n  ]\n}",
    r#"{"pin":4821,"note":"ok"}"#,
    r#"[{"phone": 79162041187}, {"phone": 79162041188.0}]"#,
    r#"{"columns": ["id", "phone"], "rows": [[1, 79162041187], [2, 79162041188]]}"#,
];

fn with_tool(worker: &Worker, text: &str, properties: &Value) -> Forwarded {
    let tool = json!({"type": "function", "function": {"name": "crm", "parameters": {"properties": properties}}});
    worker.post(CHAT, NAMED, json!({"messages": [user(text)], "tools": [tool]}).to_string().as_bytes()).unwrap()
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_copy_has_its_numbers_again_and_masks_back(records in prop::sample::subsequence(&RECORDS[..], 1..4)) {
        let (process, file) = (Rc::<Process>::default(), format!("[{}]", records.join(", ")));
        let [worker, other] = [(); 2].map(|()| Worker::new(&process, TOKENS).unwrap());
        let shown = last_text(&send(&worker, NAMED, &[user(&file)]));
        prop_assert!(["1985", "4821", "7916"].iter().all(|part| !shown.contains(part)), "{shown}");

        let copies = |text: &str| json!({"code": text, "old_string": text.strip_prefix('['), "rows": parse(text)});
        let written = assistant(&format!("Here: {shown}"), &copies(&shown));
        let message = answer(send(&other, NAMED, &[user(&file)]), &written);
        prop_assert_eq!(&message, &assistant(&format!("Here: {file}"), &copies(&file)));
        prop_assert_eq!(&seen(&send(&worker, NAMED, &[user(&file), message]))[1], &written);
    }
}

#[test]
fn a_streamed_copy_has_its_numbers_again() {
    for record in RECORDS {
        let request = send(&worker(TOKENS), NAMED, &[user(record)]);
        let shown = last_text(&request);
        assert_ne!(shown, record);
        assert_eq!(letter_by_letter(request, &shown), record);
    }
}

#[test]
fn a_token_keeps_its_quotes_in_any_other_place() {
    let request = send(&worker(TOKENS), NAMED, &[user(r#"{"phone": 79162041187, "phones": [79162041187]}"#)]);
    let token = parse(&last_text(&request))["phone"].as_str().unwrap().to_owned();
    let call = |it: &str| json!({"to": it, "code": format!("sms(client, \"{it}\"); phone = \"{it}\""), "by": {it: 1}});
    assert_eq!(arguments(&answer(request, &assistant("", &call(&token)))), call("79162041187"));
}

#[test]
fn a_tool_s_schema_decides_between_a_number_and_a_string() {
    for (text, kind, expected) in [
        ("my PIN is 4821", json!("integer"), json!(4821)),
        ("my PIN is 4821", json!(["integer", "string"]), json!("4821")),
        ("my PIN is 0482", json!("integer"), json!("0482")),
        (r#"{"pin": 4821}"#, json!("string"), json!("4821")),
    ] {
        let worker = worker("{}");
        let request = with_tool(&worker, text, &json!({"pin": {"type": kind}}));
        let shown = last_text(&request);
        let written = assistant("", &json!({"pin": crate::stand_in::token::find(&shown).next().unwrap().token}));
        let message = answer(request, &written);
        assert_eq!(arguments(&message), json!({"pin": expected}));
        assert_eq!(seen(&send(&worker, NAMED, &[user(text), message]))[1], written);
    }
}

#[test]
fn one_item_of_a_list_masks_back_where_nothing_shows_it() {
    let (worker, record) = (worker("{}"), user(RECORDS[1]));
    let request = send(&worker, NAMED, std::slice::from_ref(&record));
    let written = assistant("", &json!({"years": [parse(&last_text(&request))["dob"][0], 14]}));
    let message = answer(request, &written);
    assert_eq!(arguments(&message), json!({"years": [1985, 14]}));
    assert_eq!(seen(&send(&worker, NAMED, &[record, message]))[1], written);
}

#[test]
fn a_value_masks_back_though_the_call_has_the_same_number_of_its_own() {
    let (worker, record) = (worker("{}"), user(RECORDS[0]));
    let request = send(&worker, NAMED, std::slice::from_ref(&record));
    let written = assistant("", &json!({"a": 14, "birth_day": parse(&last_text(&request))["birth_day"], "c": 14}));
    let message = answer(request, &written);
    assert_eq!(arguments(&message), json!({"a": 14, "birth_day": 14, "c": 14}));
    assert_eq!(seen(&send(&worker, NAMED, &[record, message]))[1], written);
}

#[test]
fn a_quantity_that_equals_a_flat_s_number_stays_and_the_flat_masks_back() {
    let (worker, said) = (worker("{}"), user("ул. Коробкова, д. 14, кв. 57"));
    for quantity in ["a_quantity", "quantity"] {
        let request = send(&worker, NAMED, std::slice::from_ref(&said));
        let flat: u32 = last_text(&request).rsplit(' ').next().unwrap().parse().unwrap();
        let written = assistant("", &json!({quantity: 57, "flat": flat}));
        let message = answer(request, &written);
        assert_eq!(arguments(&message), json!({quantity: 57, "flat": 57}));
        assert_eq!(seen(&send(&worker, NAMED, &[said.clone(), message]))[1], written);
    }
}

#[test]
fn a_redacted_number_does_not_come_back() {
    let request = send(&worker(r#"{"mode": "redact"}"#), NAMED, &[user(RECORDS[2])]);
    let shown = parse(&last_text(&request));
    assert_eq!(shown["pin"], "[REDACTED:PASSWORD]");
    assert_eq!(arguments(&answer(request, &assistant("", &shown))), shown);
}

#[test]
fn a_stored_number_is_read_again() {
    let mut conversation = crate::exchange::conversation::Conversation::default();
    conversation.read_segment(b"\x01\x01\x04\x03DOB\x0214\x0e{{DOB_abcdef}}\x03day").unwrap();
    let found = conversation.book.quoted.find(r#""day": "{{DOB_abcdef}}""#, 0);
    assert_eq!(found.iter().map(|it| (it.range.clone(), it.value.expose())).collect::<Vec<_>>(), [(7..23, "14")]);
}

#[test]
fn one_value_in_ever_new_places_fills_no_more_memory() {
    let (mut book, key) = (crate::stand_in::book::Book::default(), crate::keys::Key::new([7; 32]));
    let token = book.spare_token(crate::label::Label::PHONE, "79162041187", &key);
    (0..10_100).for_each(|n| book.note_quoted(&format!("{{\"a{n}\": "), "79162041187", &token));
    assert_eq!(book.next_id(), 10_001);
}
