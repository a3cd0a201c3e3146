//! However a stream is cut, the client reads the same events as if it had come in one piece.
//!
//! The input's first byte picks the API. In the stream, `$0` to `$5` are the halves of three stand-ins.

#![no_main]

use serde_json::json;
use understudy_fuzz::{Dice, parse, post, worker};

/// The path, and the member that holds the user's text.
const APIS: [(&str, &str); 4] = [
    ("/v1/chat/completions", "messages"),
    ("/v1/messages", "messages"),
    ("/v1/responses", "input"),
    ("/v1/completions", "prompt"),
];
const ASKED: &str = "Регина Галимова\n+7 916 204-11-87\npassword=Vq7hm2Lx9";

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some(([api, stream @ ..], mut dice)) = Dice::split(input) else { return };
    // That is a whole reply, and no stream.
    if String::from_utf8_lossy(stream).trim_start_matches(is_blank).starts_with(['{', '[']) {
        return;
    }
    let (path, member) = APIS[usize::from(*api) % APIS.len()];
    let said = if member == "messages" { json!([{"role": "user", "content": ASKED}]) } else { json!(ASKED) };
    let format = json!({"type": dice.pick(&["text", "json_object"])});
    let request = json!({member: said, "response_format": format, "text": {"format": format}});
    let worker = worker("surrogate");
    let [at_once, in_pieces] = [(); 2].map(|()| post(&worker, path, &request).unwrap());

    let masked = parse(&at_once.body);
    let shown = masked[member].as_str().or(masked[member][0]["content"].as_str()).unwrap();
    let stream = with_stand_ins(stream, shown);
    let (at_once, in_pieces) = (at_once.reply([&stream[..]]), in_pieces.reply(dice.cut(&stream)));
    assert_eq!(events(&in_pieces), events(&at_once));
});

fn is_blank(c: char) -> bool {
    c.is_ascii_whitespace() || c == '\u{feff}'
}

fn with_stand_ins(stream: &[u8], shown: &str) -> Vec<u8> {
    let halves = shown.lines().map(|line| line.split_at(line.floor_char_boundary(line.len() * 2 / 3)));
    let halves: Vec<_> = halves.flat_map(<[_; 2]>::from).collect();
    let mut parts = stream.split(|byte| *byte == b'$');
    let mut filled = parts.next().unwrap_or_default().to_vec();
    for part in parts {
        match part {
            [digit @ b'0'..=b'5', rest @ ..] => {
                filled.extend(halves[usize::from(digit - b'0')].bytes().chain(rest.to_vec()))
            }
            _ => filled.extend([b"$", part].concat()),
        }
    }
    filled
}

/// Each event's lines. Comments and spare blank lines mean nothing to a client, and do depend on the cuts.
fn events(stream: &str) -> Vec<Vec<String>> {
    let stream = stream.strip_prefix('\u{feff}').unwrap_or(stream).replace("\r\n", "\n");
    let lines: Vec<_> = stream.split(['\n', '\r']).filter(|line| !line.starts_with(':')).map(str::to_owned).collect();
    lines.split(String::is_empty).filter(|event| !event.is_empty()).map(<[_]>::to_vec).collect()
}
