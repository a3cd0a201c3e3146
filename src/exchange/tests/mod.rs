//! The promises, tested natively from request bytes to reply bytes.

mod crowd;
mod escapes;
mod history;
mod numbers;
mod parts;
mod promises;
mod spelt;
mod streams;

use std::rc::Rc;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::in_memory::{Forwarded, Process, Worker};

const CHAT: &str = "/v1/chat/completions";
const NAMED: &[(&str, &str)] = &[("x-conversation-id", "one")];
const PHONE: &str = "+7 916 204-11-87";

/// Sentences with a value each, and a part of the value that the provider must never see.
fn sentences() -> Vec<(String, &'static str)> {
    let plain = [
        ("тел. +7 916 204-11-87", "204-11-87"),
        ("мой номер 8(916)2041187", "2041187"),
        ("call me on (415) 867-2671", "867-2671"),
        ("почта r.galimova@fastpost.ru", "galimova"),
        ("card 4276 3800 1234 5679", "1234 5679"),
        ("4276 3800 1234 5679, the Visa ending in 5679", "5679"),
        ("Меня зовут Регина Галимова", "Галимов"),
        ("передайте Тимуру Олеговичу Галимову", "Галимов"),
        ("my name is Patricia Holloway", "Holloway"),
        ("我叫王建国", "建国"),
        ("адрес: г. Тверь, ул. Коробкова, д. 14, кв. 57", "Коробкова"),
        ("дата рождения 17.04.1986", "17.04.1986"),
        ("?to=%D0%A0%D0%B5%D0%B3%D0%B8%D0%BD%D0%B0%20%D0%93%D0%B0%D0%BB%D0%B8%D0%BC%D0%BE%D0%B2%D0%B0", "%D0%93%D0%B0"),
        ("?name=Holloway%2CPatricia&tel=%28415%29%20867-2671", "Patricia"),
        ("<td>Helen O&#39;Rourke</td><td>+7&nbsp;916&nbsp;204-11-87</td>", "Rourke"),
        ("**Tel:** <b>+7\u{202f}916</b>\u{202f}204\u{2011}11\u{2011}87", "11\u{2011}87"),
        ("пишет _Ре\u{ad}ги\u{ad}на_ **Га\u{ad}ли\u{301}мова**", "мова"),
        ("ул.\u{2009}**Коробкова**, д.\u{a0}**14**,<br>кв.\u{200e} 57, др 17\u{202f}апреля\u{202f}1986", "апреля"),
        ("\nand the card that you have on file for me is 4276 3800\n1234 5679", "4276 3800"),
        ("my phone is four one five eight six seven twenty-six seventy-one", "twenty-six"),
        ("password=Vq7$hm2Lx9", "Vq7$hm2Lx9"),
    ];
    let key = (format!("ghp_{}", "Qw8Er7Ty6Ui5Op4As3Df2Gh1Jk0LzXcVbNm9"), "Qw8Er7Ty6");
    plain.into_iter().map(|(text, part)| (text.to_owned(), part)).chain([key]).collect()
}

/// A text of some of the sentences, between words and characters that JSON escapes.
fn texts() -> impl Strategy<Value = String> {
    let sentence = prop::sample::select(sentences()).prop_map(|(text, _)| text);
    let between = prop::sample::select(vec![". ", ",\n", "; заказ 48213; ", " \"ok\" ", "\r\n\t", " 😀 ", " \\ "]);
    prop::collection::vec((sentence, between), 1..5)
        .prop_map(|parts| parts.into_iter().map(|(text, gap)| text + gap).collect())
}

fn worker(settings: &str) -> Worker {
    Worker::new(&Rc::<Process>::default(), settings).unwrap()
}

fn user(text: &str) -> Value {
    json!({"role": "user", "content": text})
}

fn send(worker: &Worker, headers: &[(&str, &str)], messages: &[Value]) -> Forwarded {
    worker.post(CHAT, headers, json!({"model": "m", "messages": messages}).to_string().as_bytes()).unwrap()
}

fn seen(request: &Forwarded) -> Vec<Value> {
    parse(&request.body)["messages"].as_array().unwrap().clone()
}

fn last_text(request: &Forwarded) -> String {
    seen(request).last().unwrap()["content"].as_str().unwrap().to_owned()
}

fn assistant(text: &str, arguments: &Value) -> Value {
    let call = json!({"id": "c", "type": "function", "function": {"name": "crm", "arguments": arguments.to_string()}});
    json!({"role": "assistant", "content": text, "tool_calls": [call]})
}

/// The message that the client gets.
fn answer(request: Forwarded, message: &Value) -> Value {
    let reply = json!({"choices": [{"index": 0, "message": message, "finish_reason": "tool_calls"}]}).to_string();
    parse(&request.reply([reply.as_bytes()]))["choices"][0]["message"].clone()
}

fn arguments(message: &Value) -> Value {
    message["tool_calls"][0]["function"]["arguments"].as_str().map_or(Value::Null, parse)
}

fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}
