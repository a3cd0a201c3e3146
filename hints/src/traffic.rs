//! Conversations made of the samples, with a model that says and passes on all that it is told.

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::host::Host;

pub const CONFIGURATION: &str = r#"{"key": "AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8="}"#;

const SAMPLES_IN_A_CONVERSATION: usize = 6;
/// In characters: how much the model repeats, and how much of that an event holds.
const ECHO: usize = 600;
const STEP: usize = 4;

/// Each sample is a user's message or a tool's result. The history is sent again with every turn.
pub fn play(host: &mut Host, samples: &[String]) -> Result<()> {
    for (number, samples) in samples.chunks(SAMPLES_IN_A_CONVERSATION).enumerate() {
        let id = number.to_string();
        let headers = [
            (":method", "POST"),
            (":path", "/v1/chat/completions"),
            ("authorization", "Bearer caller"),
            ("content-type", "application/json"),
            // A conversation with no header has no record in the vault.
            (if number % 4 == 3 { "x-request-id" } else { "x-conversation-id" }, &id),
        ];
        let mut messages = Vec::new();
        for (turn, sample) in samples.iter().enumerate() {
            messages.push(json!({"role": if turn % 3 == 2 { "tool" } else { "user" }, "content": sample}));
            let is_streamed = turn % 2 == 1;
            let request = json!({"model": "model", "stream": is_streamed, "messages": messages});
            let reply = host.exchange(&headers, &request.to_string(), answer)?;
            if !is_streamed {
                messages.push(serde_json::from_str::<Value>(&reply)?["choices"][0]["message"].take());
            }
        }
    }
    Ok(())
}

fn answer(request: &str) -> Result<Vec<String>> {
    let request: Value = serde_json::from_str(request)?;
    let last = request["messages"].as_array().and_then(|messages| messages.last()?["content"].as_str());
    let text: String = last.context("the last message is gone")?.chars().take(ECHO).collect();
    let arguments = json!({"query": text}).to_string();
    let calls = |arguments: &str| json!([{"index": 0, "id": "call", "type": "function", "function": {"name": "search", "arguments": arguments}}]);
    let reply = |member: &str, content: Value, reason: Option<&str>| json!({"id": "reply", "model": "model", "choices": [{"index": 0, member: content, "finish_reason": reason}]});
    if request["stream"] != true {
        let message = json!({"role": "assistant", "content": text, "tool_calls": calls(&arguments)});
        return Ok(vec![reply("message", message, Some("tool_calls")).to_string()]);
    }
    let texts = steps(&text).into_iter().map(|step| json!({"content": step}));
    let deltas = texts.chain(steps(&arguments).into_iter().map(|step| json!({"tool_calls": calls(&step)})));
    let chunks = deltas.map(|delta| reply("delta", delta, None)).chain([reply("delta", json!({}), Some("tool_calls"))]);
    Ok(chunks.map(|chunk| format!("data: {chunk}\n\n")).chain(["data: [DONE]\n\n".to_owned()]).collect())
}

fn steps(text: &str) -> Vec<String> {
    text.chars().collect::<Vec<_>>().chunks(STEP).map(String::from_iter).collect()
}
