use super::*;
use crate::testing::seeded;

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn no_value_leaves_and_an_exact_copy_comes_back(text in texts(), tokens in any::<bool>(), field in "note|diff") {
        let request = send(&worker(if tokens { r#"{"mode": "token"}"# } else { "{}" }), NAMED, &[user(&text)]);
        let shown = last_text(&request);
        for (_, part) in sentences() {
            prop_assert!(!shown.contains(part), "{shown}");
        }
        let message = answer(request, &assistant("", &json!({&field: shown})));
        prop_assert_eq!(arguments(&message), json!({field: text}));
    }

    #[test]
    fn a_file_that_was_read_with_margins_comes_back_with_or_without_them(
        first in texts(),
        second in texts(),
        margin in prop::sample::select(vec!["#\t", "   #→", "# | ", "+", " "]),
    ) {
        let file = format!("{first}\n14,57\n{second}");
        let margins = || (10..).map(|number| margin.replace('#', &number.to_string()));
        let lines = margins().zip(file.split('\n')).map(|(margin, line)| margin + line);
        let read = format!("@@\n{}", lines.collect::<Vec<_>>().join("\n"));
        let request = send(&worker("{}"), NAMED, &[user(&read)]);
        let shown = last_text(&request);
        prop_assert!(sentences().iter().all(|(_, part)| !shown.contains(part)), "{shown}");
        let bare: Option<Vec<_>> = margins().zip(shown.split('\n').skip(1)).map(|(it, line)| line.strip_prefix(&it)).collect();
        prop_assert!(bare.is_some(), "a margin has changed: {shown}");
        let message = answer(request, &assistant("", &json!({"diff": shown, "code": bare.unwrap().join("\n")})));
        prop_assert_eq!(arguments(&message), json!({"diff": read, "code": file}), "{}", shown);
    }

    #[test]
    fn replicas_agree_without_a_vault(first in texts(), second in texts()) {
        let (warm, cold) = (worker("{}"), worker("{}"));
        let early = seen(&send(&warm, &[], &[user(&first)]));
        let later = [&warm, &cold].map(|replica| seen(&send(replica, &[], &[user(&first), user(&second)])));
        prop_assert_eq!(&later[0], &later[1]);
        prop_assert_eq!(&later[0][0], &early[0]);
    }

    #[test]
    fn nothing_crosses_to_another_caller_or_conversation(text in texts()) {
        let worker = worker(r#"{"restore_text": "all"}"#);
        let shown = last_text(&send(&worker, NAMED, &[user(&text)]));
        let others: [&[_]; 3] = [&[("x-conversation-id", "two")], &[NAMED[0], ("authorization", "Bearer b")], &[]];
        for headers in others {
            let message = answer(send(&worker, headers, &[user("hello")]), &assistant(&shown, &json!({"note": shown})));
            prop_assert!(sentences().iter().all(|(_, part)| !message.to_string().contains(part)), "{message}");
        }
    }

    #[test]
    fn shared_data_holds_no_value(text in texts()) {
        let process = Rc::<Process>::default();
        send(&Worker::new(&process, "{}").unwrap(), NAMED, &[user(&text)]);
        let stored = process.store.contents().into_iter().flat_map(|(key, bytes)| [key.into_bytes(), bytes]).collect::<Vec<_>>().concat();
        prop_assert!(stored.len() > 100);
        prop_assert!(sentences().iter().all(|(_, part)| memchr::memmem::find(&stored, part.as_bytes()).is_none()));
    }

    #[test]
    fn a_damaged_body_is_refused_or_masked(at in any::<prop::sample::Index>(), byte in prop::sample::select(b"\"\\{}[],: \0\xff".to_vec())) {
        let mut body = json!({"model": "m", "messages": [user("hi"), user(&format!("тел. {PHONE}"))]}).to_string().into_bytes();
        let at = at.index(body.len());
        body.insert(at, byte);
        match worker("{}").post(CHAT, &[], &body) {
            Ok(request) => prop_assert!(!request.body.contains(PHONE), "{}", request.body),
            Err(refusal) => prop_assert!(refusal.status == 400 && !refusal.body.contains("204")),
        }
    }
}

#[test]
fn a_surrogate_that_its_place_would_not_give_back_is_replaced() {
    for text in [
        "адрес: 170021, г. Тверь",
        "收件人欧阳明月",
        "ул. Коробкова, д. 14, корп. 2, кв. 57; на Коробкова 14 домофон 57",
        "тел. +7 916 204-11-87, id 559162041187",
        "12-я линия, д. 5. 4кв7\n12-я линия, д. 5",
    ] {
        let worker = worker("{}");
        let shown = last_text(&send(&worker, NAMED, &[user(text)]));
        let request = send(&worker, NAMED, &[user(text), user("save it")]);
        assert_eq!(seen(&request)[0], user(&shown));
        let message = answer(request, &assistant("", &json!({"note": shown, "diff": shown})));
        assert_eq!(arguments(&message), json!({"note": text, "diff": text}), "{shown}");
    }
}

#[test]
fn a_request_with_nothing_to_hide_passes_unchanged() {
    let body = "\u{feff}{ \"n\":1.10,\"messages\":[{\"role\":\"user\",\"content\":\"заказ 48213 \\u00e9\"}] }";
    assert_eq!(worker("{}").post(CHAT, NAMED, body.as_bytes()).unwrap().body, body);
}

#[test]
fn input_that_equals_a_live_surrogate_gets_its_own() {
    let worker = worker("{}");
    let first = last_text(&send(&worker, NAMED, &[user(PHONE)]));
    let request = send(&worker, NAMED, &[user(PHONE), user(&first)]);
    let second = last_text(&request);
    assert_ne!(first, second);
    assert_eq!(arguments(&answer(request, &assistant("", &json!([first, second])))), json!([PHONE, first]));
}

#[test]
fn only_an_unknown_token_of_ours_refuses_a_call() {
    let passes = |asked: &str, written: &str| {
        let message = answer(send(&worker("{}"), &[], &[user(asked)]), &assistant("", &json!([written])));
        arguments(&message) == json!([written])
    };
    assert!(!passes("hello", "{{PHONE_number}}"));
    assert!(passes("fill in {{PHONE_number}}", "{{PHONE_number}}"));
    assert!(passes("hello", "{{SITE_header}}"));
}

#[test]
fn a_token_with_broken_braces_is_restored_in_an_argument_and_refuses_a_file() {
    let worker = worker(r#"{"mode": "token", "tools": [{"match": "*", "restore": "*"}]}"#);
    let written_as = |name: &str| {
        let request = send(&worker, NAMED, &[user(PHONE)]);
        let broken = last_text(&request).replace("}}", "}");
        arguments(&answer(request, &assistant("", &json!({name: broken}))))[name].take()
    };
    assert_eq!(written_as("note"), format!("{{{PHONE}"));
    assert_eq!(written_as("patch"), Value::Null);
}

#[test]
fn a_conversation_has_a_limit_on_its_values() {
    let phones: String = (10..21).map(|n| format!("+7 916 204-11-{n}, ")).collect();
    let body = json!({"messages": [user(&phones)]}).to_string();
    let refusal = worker(r#"{"max_values": 10}"#).post(CHAT, NAMED, body.as_bytes()).err().unwrap();
    assert!(refusal.status == 413 && refusal.body.contains("max_values"), "{refusal:?}");
    assert!(worker(r#"{"max_values": 11}"#).post(CHAT, NAMED, body.as_bytes()).is_ok());
}

#[test]
fn one_caller_cannot_fill_a_worker_with_replies_in_flight() {
    let worker = worker(r#"{"max_body_bytes": 20000, "max_buffered_bytes": 40000}"#);
    let body = json!({"messages": [user(PHONE)]}).to_string();
    let post = |caller| worker.post(CHAT, &[("authorization", caller)], body.as_bytes());
    let in_flight: Vec<_> = (0..20).map(|_| post("a")).collect();
    assert!(in_flight[0].is_ok() && in_flight[19].as_ref().is_err_and(|refusal| refusal.status == 503));
    assert!(post("b").is_ok());
    drop(in_flight);
    assert!(post("a").is_ok());
}

#[test]
fn a_conversation_that_turned_masking_on_fails_closed_where_it_is_off_by_default() {
    let worker = worker(r#"{"enabled": false, "chat_commands": true, "max_values": 1}"#);
    let body = json!({"messages": [user("/privacy on"), user(&format!("{PHONE}, +7 916 204-11-88"))]}).to_string();
    assert_eq!(worker.post(CHAT, &[], body.as_bytes()).err().map(|refusal| refusal.status), Some(413));
}

#[test]
fn a_value_that_alone_broke_its_json_comes_back_escaped() {
    let request = send(&worker("{}"), NAMED, &[user(r#"{"password": "Vq7\hm2Lx9"}"#)]);
    let shown = last_text(&request);
    assert!(!shown.contains("hm2Lx9"));
    let restored = arguments(&answer(request, &assistant("", &json!({"note": shown}))));
    assert_eq!(parse(restored["note"].as_str().unwrap()), json!({"password": r"Vq7\hm2Lx9"}));
}

#[test]
fn a_street_s_number_that_is_glued_to_a_word_comes_back() {
    let text = "Ave41st AvRipon; 31-07 41st Av";
    let request = send(&worker("{}"), NAMED, &[user(text)]);
    let shown = last_text(&request);
    assert!(!shown.contains("41st"), "{shown}");
    assert_eq!(arguments(&answer(request, &assistant("", &json!({"code": shown}))))["code"], text);
}

#[test]
fn initials_come_back_where_a_copy_of_one_name_spans_two_others() {
    for text in [
        "Helen-O'Neill h. J. marsh, J.R.-Li ",
        "Вера Иванова Иванова а.с. т.к. Вера Иванова Иванова а.с. т.к. ",
        "marsh marsh lee t.h t.h Green marsh marsh lee t.h t.h Green ",
    ] {
        for conversation in 0..20 {
            let request = send(&worker("{}"), &[("x-conversation-id", &conversation.to_string())], &[user(text)]);
            let shown = last_text(&request);
            assert_eq!(arguments(&answer(request, &assistant("", &json!({"diff": shown}))))["diff"], text, "{shown}");
        }
    }
}

#[test]
fn a_value_that_spells_out_a_lone_surrogate_comes_back_as_those_letters() {
    let text = r"password='udh\ud95douse'";
    let request = send(&worker("{}"), NAMED, &[user(text)]);
    let shown = last_text(&request);
    assert!(!shown.contains("ouse"), "{shown}");
    assert_eq!(arguments(&answer(request, &assistant("", &json!({"note": shown}))))["note"], text);
}

#[test]
fn a_surrogate_never_completes_a_broken_escape() {
    for (conversation, text) in (0..20).zip([r"Mary Holloway \u041Mary", r"\u041T.R.Novak"].into_iter().cycle()) {
        let request = send(&worker("{}"), &[("x-conversation-id", &conversation.to_string())], &[user(text)]);
        let shown = last_text(&request);
        assert_eq!(arguments(&answer(request, &assistant("", &json!({"diff": shown}))))["diff"], text, "{shown}");
    }
}

#[test]
fn an_address_in_words_comes_back_as_typed_and_its_numbers_in_digits() {
    for (text, expected) in [
        ("улица Коробкова дом сто двадцать восемь квартира семь", ["128", "7"]),
        ("ул. Коробкова, д. 5, квартира сорок два", ["5", "42"]),
        ("I live at four hundred and five Birch Lane, apartment twenty-one", ["405", "21"]),
    ] {
        let request = send(&worker("{}"), NAMED, &[user(text)]);
        let shown = last_text(&request);
        let numbers: Vec<_> = shown.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).collect();
        let got = answer(request, &assistant("", &json!({"diff": shown, "house": numbers[0], "flat": numbers[1]})));
        assert_eq!(arguments(&got), json!({"diff": text, "house": expected[0], "flat": expected[1]}), "{shown}");
    }
}
