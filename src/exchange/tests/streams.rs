use super::*;
use crate::testing::seeded;

/// How one API asks, and gives a text and a call's arguments, whole and in deltas.
struct Api {
    path: &'static str,
    request: fn(text: &str, json_mode: bool) -> Value,
    whole: fn(text: &str, arguments: &str) -> Value,
    events: fn(text: &[String], arguments: &[String]) -> Vec<Value>,
    /// Where the text and the arguments stand in a whole reply, and where their deltas stand in an event.
    read: fn(reply: &Value) -> (&Value, &Value),
    read_event: fn(event: &Value) -> (&Value, &Value),
}

static APIS: [Api; 3] = [
    Api {
        path: CHAT,
        request: |text, json| json!({"messages": [user(text)], "response_format": {"type": format(json)}}),
        whole: |text, arguments| {
            let call = json!({"function": {"name": "crm", "arguments": arguments}});
            json!({"choices": [{"message": {"content": text, "tool_calls": [call]}}]})
        },
        events: |text, arguments| {
            let call = |piece| json!({"tool_calls": [{"index": 0, "function": {"name": "crm", "arguments": piece}}]});
            let deltas = text.iter().map(|piece| json!({"content": piece})).chain(arguments.iter().map(call));
            let choices = deltas.map(|delta| json!({"delta": delta})).chain([json!({"finish_reason": "tool_calls"})]);
            choices.map(|choice| json!({"choices": [choice]})).collect()
        },
        read: |reply| chat_parts(&reply["choices"][0]["message"]),
        read_event: |event| chat_parts(&event["choices"][0]["delta"]),
    },
    Api {
        path: "/v1/messages",
        request: |text, json| json!({"messages": [user(text)], "output_format": json.then_some("json")}),
        whole: |text, arguments| json!({"content": [{"type": "text", "text": text}, {"type": "tool_use", "name": "crm", "input": parse(arguments)}]}),
        events: |text, arguments| {
            let block = |index, block, member: &str, pieces: &[String]| {
                let deltas = pieces
                    .iter()
                    .map(|piece| json!({"type": "content_block_delta", "index": index, "delta": {member: piece}}));
                let start = json!({"type": "content_block_start", "index": index, "content_block": block});
                [start]
                    .into_iter()
                    .chain(deltas)
                    .chain([json!({"type": "content_block_stop", "index": index})])
                    .collect::<Vec<_>>()
            };
            let call = block(1, json!({"type": "tool_use", "name": "crm", "input": {}}), "partial_json", arguments);
            [block(0, json!({"type": "text", "text": ""}), "text", text), call].concat()
        },
        read: |reply| (&reply["content"][0]["text"], &reply["content"][1]["input"]),
        read_event: |event| (&event["delta"]["text"], &event["delta"]["partial_json"]),
    },
    Api {
        path: "/v1/responses",
        request: |text, json| json!({"input": text, "text": {"format": {"type": format(json)}}}),
        whole: |text, arguments| json!({"output": [{"type": "message", "content": [{"type": "output_text", "text": text}]}, call_item(arguments)]}),
        events: |text, arguments| {
            let delta = |kind, index, piece| json!({"type": format!("response.{kind}.delta"), "output_index": index, "delta": piece});
            let item =
                |stage, item| json!({"type": format!("response.output_item.{stage}"), "output_index": 1, "item": item});
            let mut events: Vec<_> = text.iter().map(|piece| delta("output_text", 0, piece)).collect();
            events.push(json!({"type": "response.output_text.done", "output_index": 0, "text": text.concat()}));
            events.push(item("added", call_item("")));
            events.extend(arguments.iter().map(|piece| delta("function_call_arguments", 1, piece)));
            events.push(item("done", call_item(&arguments.concat())));
            events
        },
        read: |reply| (&reply["output"][0]["content"][0]["text"], &reply["output"][1]["arguments"]),
        read_event: |event| {
            if event["output_index"] == 0 { (&event["delta"], &Value::Null) } else { (&Value::Null, &event["delta"]) }
        },
    },
];

fn format(json_mode: bool) -> &'static str {
    if json_mode { "json_object" } else { "text" }
}

fn chat_parts(message: &Value) -> (&Value, &Value) {
    (&message["content"], &message["tool_calls"][0]["function"]["arguments"])
}

fn call_item(arguments: &str) -> Value {
    json!({"type": "function_call", "name": "crm", "arguments": arguments})
}

fn cut<T: Clone>(items: &[T], sizes: &[usize]) -> Vec<Vec<T>> {
    let (mut rest, mut sizes) = (items, sizes.iter().cycle());
    std::iter::from_fn(|| {
        rest.split_off(..rest.len().min(*sizes.next()?)).filter(|piece| !piece.is_empty()).map(<[T]>::to_vec)
    })
    .collect()
}

fn deltas(text: &str, sizes: &[usize]) -> Vec<String> {
    cut(&text.chars().collect::<Vec<_>>(), sizes).into_iter().map(String::from_iter).collect()
}

fn ascii(json: &str) -> String {
    json.encode_utf16()
        .map(|unit| if unit < 128 { char::from(unit as u8).to_string() } else { format!("\\u{unit:04x}") })
        .collect()
}

/// What the client reads when the model streams this.
pub(super) fn letter_by_letter(request: Forwarded, said: &str) -> String {
    let events = (APIS[0].events)(&deltas(said, &[1]), &[]);
    let stream: String = events.iter().map(|event| format!("data: {event}\n\n")).collect();
    read_stream(&APIS[0], &request.reply([stream.as_bytes()])).0
}

fn read_stream(api: &Api, stream: &str) -> (String, String) {
    let events = stream.lines().filter_map(|line| line.strip_prefix("data: ")).map(parse).collect::<Vec<_>>();
    let pieces = events.iter().map(api.read_event);
    pieces.map(|(text, arguments)| (text.as_str().unwrap_or_default(), arguments.as_str().unwrap_or_default())).unzip()
}

proptest! {
    #![proptest_config(seeded(192))]

    #[test]
    fn a_stream_cut_anywhere_equals_the_whole_reply(
        api in 0..APIS.len(),
        text in texts(),
        (json_mode, escapes, respells, crlf) in any::<(bool, bool, bool, bool)>(),
        delta_sizes in prop::collection::vec(1..9usize, 1..6),
        piece_sizes in prop::collection::vec(1..200usize, 1..6),
    ) {
        let (api, worker) = (&APIS[api], worker(r#"{"restore_text": "all"}"#));
        let ask = || worker.post(api.path, NAMED, (api.request)(&text, json_mode).to_string().as_bytes()).unwrap();
        let request = parse(&ask().body);
        let shown = request["input"].as_str().or(request["messages"][0]["content"].as_str()).unwrap();
        let said = if respells { shown.replace('-', " ").to_lowercase() } else { shown.to_owned() };
        let arguments = json!({"note": said, "n": [1, 20.5]}).to_string();
        let arguments = if escapes { ascii(&arguments) } else { arguments };
        let said = if json_mode { arguments.clone() } else { said };

        let whole = parse(&ask().reply([(api.whole)(&said, &arguments).to_string().as_bytes()]));
        let (whole_text, whole_arguments) = (api.read)(&whole);
        let whole_arguments = whole_arguments.as_str().map_or(whole_arguments.clone(), parse);

        let events = (api.events)(&deltas(&said, &delta_sizes), &deltas(&arguments, &delta_sizes));
        let stream: String = events.iter().map(|event| format!("data: {event}{}", if crlf { "\r\n\r\n" } else { "\n\n" })).collect();
        let (streamed_text, streamed_arguments) = read_stream(api, &ask().reply(cut(stream.as_bytes(), &piece_sizes).iter().map(Vec::as_slice)));
        prop_assert_eq!((&json!(streamed_text), &parse(&streamed_arguments)), (whole_text, &whole_arguments));
        if !respells {
            prop_assert_eq!(&whole_arguments["note"], &json!(text));
            prop_assert_eq!(if json_mode { parse(&streamed_text)["note"].clone() } else { json!(streamed_text) }, json!(text));
        }
    }
}

#[test]
fn text_is_held_only_while_it_could_be_a_stand_in() {
    let mut request = send(&worker("{}"), &[], &[user(PHONE)]);
    let shown = last_text(&request);
    let (start, end) = shown.split_at(8);
    let mut pass = |piece: &str| {
        let event = format!("data: {}\n\n", json!({"choices": [{"delta": {"content": piece}}]}));
        read_stream(&APIS[0], &String::from_utf8(request.pass(event.as_bytes(), false)).unwrap()).0
    };
    assert_eq!(pass("Звоню"), "Звоню");
    assert_eq!(pass(&format!(" на {start}")), " на ");
    assert_eq!(pass(&format!("{end}, ждите")), format!("{PHONE}, ждите"));
}

#[test]
fn blanks_before_a_stream_are_read_alike_however_they_arrive() {
    for blanks in [" ", "\n \u{feff}", "\u{feff}\r\n"] {
        let ask = || send(&worker("{}"), &[], &[user(PHONE)]);
        let event = json!({"choices": [{"delta": {"content": format!("{}.", last_text(&ask()))}}]});
        let stream = format!("{blanks}data: {event}\n\n");
        let at_once = ask().reply([stream.as_bytes()]);
        assert!(at_once.starts_with(blanks) && at_once.contains(PHONE), "{at_once:?}");
        assert_eq!(ask().reply(stream.as_bytes().chunks(1)), at_once);
    }
}

/// Models put narrow spaces and non-breaking hyphens into dates and addresses, and numbers in bold.
const STYLES: [fn(&str) -> String; 5] = [
    |text| text.replace(' ', "\u{202f}"),
    |text| text.replace('-', "\u{2011}"),
    |text| text.split(' ').map(|word| format!("**{word}**")).collect::<Vec<_>>().join(" "),
    |text| text.split(' ').map(|word| format!("<strong>{word}</strong>")).collect::<Vec<_>>().join("\u{a0}"),
    |text| text.replace(' ', " \u{200e}"),
];

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn a_stand_in_that_the_model_styles_comes_back_in_that_style(
        text in prop::sample::select(&[
            "г. Тверь, ул. Коробкова, д. 14, кв. 57, Галимова Р. Т.",
            "born November 7, 1979, lives at 350 Larch Ave, Apt 5, Salem, OR 97301",
            "дата рождения 1986-04-17, тел. +7 916 204-11-87",
        ][..]),
        style in 0..STYLES.len(),
        conversation in "[a-z]{4}",
        sizes in prop::collection::vec(1..9usize, 1..6),
    ) {
        let (worker, api, style) = (worker("{}"), &APIS[0], STYLES[style]);
        let ask = || send(&worker, &[("x-conversation-id", &conversation)], &[user(text)]);
        let said = style(&last_text(&ask()));
        let events = (api.events)(&deltas(&said, &sizes), &[json!([said]).to_string()]);
        let stream: String = events.iter().map(|event| format!("data: {event}\n\n")).collect();
        let (streamed, arguments) = read_stream(api, &ask().reply([stream.as_bytes()]));
        prop_assert_eq!((streamed, parse(&arguments)), (style(text), json!([style(text)])));
    }
}

#[test]
fn a_long_run_of_names_is_restored_alike_wherever_the_look_behind_starts() {
    let text = "иванов Мира Анна Мира Иванова Мира Иван Анна ".repeat(3);
    for conversation in 0..20 {
        let request = send(&worker("{}"), &[("x-conversation-id", &conversation.to_string())], &[user(&text)]);
        let shown = last_text(&request);
        assert_eq!(letter_by_letter(request, &shown), text);
    }
}

#[test]
fn a_postal_code_waits_for_a_name_that_starts_at_the_end_of_its_reach() {
    for distance in 8..17 {
        let worker = worker("{}");
        let ask = || send(&worker, NAMED, &[user("7 Oak Ave, Salem, OR 71179"), user("2 Elm Green, Ripon HG4 2LB")]);
        let shown =
            seen(&ask()).into_iter().map(|turn| turn["content"].as_str().unwrap().to_owned()).collect::<Vec<_>>();
        let (zip, postcode) = (shown[0].rsplit_once(' ').unwrap().1, shown[1].split_once("Ripon ").unwrap().1);
        let said = format!("{zip}, {}{postcode} it is", "so ".repeat(distance));
        assert_eq!(letter_by_letter(ask(), &said), answer(ask(), &json!({"content": said}))["content"], "{said}");
    }
}

#[test]
fn a_number_is_a_quantity_whatever_follows_its_sign() {
    let worker = worker("{}");
    let ask = || send(&worker, NAMED, &[user("ул. Коробкова 14")]);
    for signs in ["=+", "% +", " ₽ +"] {
        let shown = last_text(&ask()).replace(' ', "  ");
        let (said, house) = (format!("{shown}{signs}"), shown.rsplit_once(' ').unwrap().1);
        let whole = answer(ask(), &json!({"content": said}));
        assert_eq!(whole["content"], format!("ул.  Коробкова  {house}{signs}"));
        assert_eq!(letter_by_letter(ask(), &said), whole["content"]);
    }
}

#[test]
fn a_passport_s_series_waits_for_its_number() {
    let worker = worker("{}");
    let ask = || send(&worker, NAMED, &[user("паспорт 4509 618274")]);
    let shown = last_text(&ask()).replace("паспорт ", "");
    for link in [" № ", " №", " номер ", ", "] {
        assert_eq!(
            letter_by_letter(ask(), &format!("Это {}.", shown.replace(' ', link))),
            format!("Это 4509{link}618274.")
        );
    }
    let series = format!("Это {} № 5", shown.split_once(' ').unwrap().0);
    assert_eq!(letter_by_letter(ask(), &series), series);
}

#[test]
fn an_address_after_a_backslash_is_held_whichever_letter_it_starts_with() {
    let mut letters = String::new();
    for conversation in 0..40 {
        let worker = worker("{}");
        let ask =
            || send(&worker, &[("x-conversation-id", &conversation.to_string())], &[user("KLapshina@fastpost.ru")]);
        let shown = last_text(&ask()).to_lowercase();
        letters.extend(shown.chars().next());
        let said = format!(r"CORP\{shown} wrote");
        assert_eq!(letter_by_letter(ask(), &said), answer(ask(), &json!({"content": said}))["content"], "{said}");
    }
    assert!(letters.contains(['n', 'r', 't']), "{letters}");
}
