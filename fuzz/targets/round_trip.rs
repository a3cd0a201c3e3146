//! An exact copy of a masked text reaches a tool as it was typed, and a streamed reply equals the whole one.

#![no_main]

use serde_json::{Value, json};
use understudy::exchange::in_memory::Forwarded;
use understudy::stand_in::token;
use understudy::wire::json::{Document, Escapes};
use understudy_fuzz::{Dice, parse, post, worker};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((text, mut dice)) = Dice::split_text(input) else { return };
    let mode = dice.pick(&["surrogate", "surrogate", "token"]);
    let (worker, request) = (worker(mode), json!({"messages": [{"role": "user", "content": text}]}));
    let ask = || post(&worker, "/v1/chat/completions", &request);
    let first = match ask() {
        Ok(first) => first,
        Err(refusal) => return assert!(refusal.body.contains("levels deep"), "{refusal:?}"),
    };
    let masked = parse(&first.body);
    let shown = masked["messages"][0]["content"].as_str().unwrap();
    // Comparisons lead the fuzzer to the tokens, which nobody could guess before they are shown.
    let is_drawn = |token: &str| shown.matches(token).count() > text.matches(token).count();
    if token::find(text).any(|shaped| text[shaped.range] != shaped.token && is_drawn(&shaped.token)) {
        return;
    }
    let again = || ask().inspect(|again| assert_eq!(parse(&again.body), masked, "history moved")).unwrap();

    let call = |tool, arguments: Value| json!({"function": {"name": tool, "arguments": arguments.to_string()}});
    let calls = [call("write_file", json!({"content": shown})), call("crm", json!({"note": shown}))];
    let said = match dice.below(4) {
        0 => shown.replace('-', " ").to_lowercase(),
        1 => shown.replace(' ', dice.pick(&["\u{202f}", "** **", "</b> <b>", " \u{200e}"])),
        _ => shown.to_owned(),
    };
    let whole = answer(first, &json!({"content": said, "tool_calls": calls}));
    let is_mended = Document::parse(text, 128).is_err() && Document::parse(shown, 128).is_ok();
    let opening = text.trim_start().to_lowercase();
    let may_be_run = ["http", "select", "insert", "update", "delete", "with", "replace", "merge"]
        .iter()
        .any(|it| opening.starts_with(it));
    let names = ["content", "note"].into_iter().take(if may_be_run { 1 } else { 2 });
    for (index, name) in names.enumerate().filter(|_| !is_mended) {
        let arguments = whole["tool_calls"][index]["function"]["arguments"].as_str();
        let arguments = parse(arguments.unwrap_or_else(|| panic!("{shown:?} was refused: {whole}")));
        assert_eq!(comparable(arguments[name].as_str().unwrap()), comparable(text), "as {name}, shown {shown:?}");
    }
    let streamed = stream(again(), &said, &mut dice);
    assert_eq!(Some(&*streamed), whole["content"].as_str(), "streamed, said {said:?}");
});

/// Leaves out what is known not to come back within a value: how it was escaped, and that it was a JSON number.
fn comparable(text: &str) -> String {
    if Document::parse(text, 128).is_ok() {
        (0..3).fold(text.to_owned(), |text, _| Escapes::Json.decode(&text)).replace('"', "")
    } else {
        Escapes::Unicode.decode(text)
    }
}

fn answer(request: Forwarded, message: &Value) -> Value {
    let reply = json!({"choices": [{"message": message}]}).to_string();
    parse(&request.reply([reply.as_bytes()]))["choices"][0]["message"].take()
}

/// The text that the client reads when the model says this in small pieces.
fn stream(request: Forwarded, said: &str, dice: &mut Dice) -> String {
    let chars: Vec<_> = said.chars().collect();
    let event = |piece| format!("data: {}\n\n", json!({"choices": [{"delta": {"content": String::from_iter(piece)}}]}));
    let events: String = dice.cut(&chars).into_iter().map(event).collect();
    let reply = request.reply([events.as_bytes()]);
    let deltas = reply.lines().filter_map(|line| line.strip_prefix("data: ")).map(parse);
    deltas.map(|event| event["choices"][0]["delta"]["content"].as_str().unwrap().to_owned()).collect()
}
