use super::*;
use crate::exchange::conversation::Conversation;
use crate::stand_in::kind::Leniency;
use crate::testing::seeded;
use crate::text::Passage;

const SECRET: &str = "Vq7$hm2Lx9";

proptest! {
    #![proptest_config(seeded(24))]

    /// The model respells what it saw and makes a person up; each turn goes to a worker that may never have seen any.
    #[test]
    fn history_holds_still(turns in prop::collection::vec((texts(), 0..3usize, any::<bool>()), 2..7)) {
        let process = Rc::<Process>::default();
        let workers = [(); 3].map(|()| Worker::new(&process, "{}").unwrap());
        let (mut client, mut provider) = (Vec::new(), Vec::new());
        for (text, worker, shouts) in turns {
            client.push(user(&text));
            let request = send(&workers[worker], NAMED, &client);
            prop_assert_eq!(&seen(&request)[..provider.len()], &provider[..]);
            provider = seen(&request);
            let shown = last_text(&request);
            let respelled = if shouts { shown.to_uppercase() } else { shown.replace(['-', '(', ')'], "") };
            let written = assistant(&format!("Спросите Ивана Сидорова. {respelled}"), &json!({"a": shown, "b": [respelled]}));
            client.push(answer(request, &written));
            provider.push(written);
        }
    }

    /// Turns are dropped and come back at random.
    #[test]
    fn a_worker_that_has_seen_the_conversation_masks_like_one_that_has_not(
        texts in prop::collection::vec(prop_oneof![texts(), Just(format!("use {SECRET} for Галимова"))], 5),
        requests in prop::collection::vec(prop::sample::subsequence(vec![0, 1, 2, 3, 4], 1..=5), 2..6),
    ) {
        let process = Rc::<Process>::default();
        let warm = Worker::new(&process, "{}").unwrap();
        for turns in requests {
            let messages: Vec<_> = turns.iter().map(|turn| user(&texts[*turn])).collect();
            let first = send(&warm, NAMED, &messages).body;
            prop_assert_eq!(first, send(&Worker::new(&process, "{}").unwrap(), NAMED, &messages).body);
        }
    }
}

#[test]
fn a_value_learnt_late_applies_from_there_and_everywhere_once_that_turn_is_gone() {
    let worker = worker("{}");
    let (bare, cued) = (user(&format!("run it with -p{SECRET}")), user(&format!("password={SECRET}")));
    let shows = |messages: &[Value]| {
        seen(&send(&worker, NAMED, messages))
            .iter()
            .map(|message| message.to_string().contains(SECRET))
            .collect::<Vec<_>>()
    };
    assert_eq!(shows(&[bare.clone(), cued, bare.clone()]), [true, false, false]);
    assert_eq!(shows(&[bare]), [false]);
}

#[test]
fn an_old_turn_with_a_part_of_a_number_is_read_again_once_the_number_applies_to_it() {
    for (old, part) in [("尾號1187", "1187"), (r#"{"area_code": 916}"#, "916"), ("try 2041187", "2041187")] {
        let (worker, history) = (worker("{}"), [old, "two", "three", PHONE].map(user));
        let shows = |messages: &[Value]| seen(&send(&worker, NAMED, messages))[0].to_string().contains(part);
        assert_eq!([shows(&history), shows(&history[..3])], [true, false], "{old}");
    }
}

#[test]
fn an_old_turn_that_differs_in_one_byte_is_read_again() {
    let worker = worker("{}");
    for padding in 0..8 {
        for [harmless, telling] in [["a bo example.org", "a bo@example.org"], ["a bo@example.o ", "a bo@example.or"]] {
            let shown = |text: &str| {
                let text = format!("{}{text}", " ".repeat(padding));
                let messages = [user("one"), user("two"), user("three"), user(&text)];
                last_text(&send(&worker, NAMED, &messages)).trim_start().to_owned()
            };
            assert_eq!(shown(harmless), harmless);
            assert!(!shown(telling).contains("bo@"), "{telling} after {padding}");
        }
    }
}

#[test]
fn a_value_counts_throughout_the_turn_that_gives_it_away() {
    let parts = json!([{"type": "text", "text": SECRET}, {"type": "text", "text": format!("password={SECRET}")}]);
    assert!(!send(&worker("{}"), &[], &[json!({"role": "user", "content": parts})]).body.contains(SECRET));
}

#[test]
fn a_secret_that_is_a_word_is_hidden_only_at_its_cue() {
    let shown = last_text(&send(&worker("{}"), &[], &[user("password=postgres; start postgres")]));
    assert!(shown.starts_with("password={{PASSWORD_") && shown.ends_with("; start postgres"), "{shown}");
}

#[test]
fn a_client_may_trim_the_reply_and_print_the_arguments_again() {
    let worker = worker("{}");
    let request = send(&worker, NAMED, &[user(PHONE)]);
    let shown = last_text(&request);
    let written = format!("Ask Patricia Holloway to ring {shown}");
    let got = answer(request, &assistant(&format!("\n{written}\n"), &json!({"by": "Patricia Holloway", "to": shown})));
    let mut stored = assistant(got["content"].as_str().unwrap().trim(), &Value::Null);
    stored["tool_calls"][0]["function"]["arguments"] = serde_json::to_string_pretty(&arguments(&got)).unwrap().into();
    let replayed = &seen(&send(&worker, NAMED, &[user(PHONE), stored]))[1];
    assert_eq!(
        (&replayed["content"], arguments(replayed)),
        (&json!(written), json!({"by": "Patricia Holloway", "to": shown}))
    );
}

/// The fixture is never written again: it stands for what released versions have stored.
#[test]
fn a_segment_of_format_1_is_read_whole() {
    let mut conversation = Conversation::default();
    conversation.read_segment(include_bytes!("segment-1.bin")).unwrap();
    let expected: Vec<(String, String)> = serde_json::from_str(include_str!("segment-1.json")).unwrap();
    for (written, value) in expected {
        let found = conversation.book.find_stand_ins(&Passage::prose(&written), Leniency::Respelled);
        let edits: Vec<_> =
            found.iter().map(|found| crate::text::Edit::new(found.range.clone(), found.value.expose())).collect();
        assert_eq!(crate::text::apply(&written, &edits), value);
    }
    assert!(conversation.is_named("shop.example.com") && conversation.book.is_foreign("{{PHONE_number}}"));
    assert_eq!(conversation.owed("resp_1"), ["{}"]);
    assert_eq!(conversation.written(&[1; 16], [2; 16]).unwrap().edits[0].0.text, "shown");
}

#[test]
fn a_number_that_is_learnt_beside_a_known_street_is_hidden_everywhere_at_once() {
    let (worker, messages) = (worker("{}"), [user("\"house\":34G\u{301} 5Apt 6.1Apt \"zip\":1:284")]);
    let [first, second] = [(); 2].map(|()| last_text(&send(&worker, NAMED, &messages)));
    assert_eq!(first, second);
}

#[test]
fn a_slip_that_is_met_beside_a_known_name_is_hidden_throughout_its_message() {
    for text in ["Customer: Tolu Okonjo; tolu okonj teh okonj is late", "ci`Li Nam ~Li$Nam 370Li Li Na~, Na, bornt"] {
        let worker = worker("{}");
        let [first, again] = [(); 2].map(|()| last_text(&send(&worker, NAMED, &[user(text)])));
        assert!(!first.contains("okonj") && !first.contains("Nam"), "{first}");
        assert_eq!(first, again);
    }
}

#[test]
fn names_that_overlap_are_parted_the_same_in_every_reading() {
    for text in [
        "Оег Иович_Дарья Кецова",
        "T. R.Novk Л-А-П-Ш-И_T. R.",
        "9M A R S H-Marsh, T.R.Nov",
        "Анн Лапшин_E-N\\\\u0410нна Лапшин",
    ] {
        let (worker, messages) = (worker("{}"), [user(text)]);
        let [first, again] = [(); 2].map(|()| last_text(&send(&worker, NAMED, &messages)));
        assert_eq!(first, again);
        assert!(!again.contains("T. R."), "{again}");
    }
}

#[test]
fn a_model_that_gives_its_own_name_is_no_person_but_a_user_may_bear_it() {
    let introduced = |role| {
        let messages = [json!({"role": role, "content": "Hi, I'm Claude."}), user("Thanks, Claude")];
        last_text(&send(&worker("{}"), &[], &messages))
    };
    assert_eq!(introduced("assistant"), "Thanks, Claude");
    assert_ne!(introduced("user"), "Thanks, Claude");
}

#[test]
fn no_surrogate_is_drawn_that_a_longer_word_of_the_text_holds() {
    let said = "my name is Patricia Holloway";
    let drawn = last_text(&send(&worker("{}"), NAMED, &[user(said)])).rsplit(' ').next().unwrap().to_owned();
    for word in [format!("draft{drawn}.pdf"), format!("{}Отчёт", drawn.to_lowercase())] {
        let text = format!("{said}, see {word}");
        let request = send(&worker("{}"), NAMED, &[user(&text)]);
        let copy = assistant("", &json!({"note": last_text(&request)}));
        assert_eq!(arguments(&answer(request, &copy)), json!({"note": text}));
    }
}
