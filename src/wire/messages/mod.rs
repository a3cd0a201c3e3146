//! Anthropic Messages.

mod stream;

use serde_json::json;

use super::json::{Kind, Node, Patch};
use super::reply::{self, Restorer, Stream, Voice, restore_call, restore_text};
use super::request::{Layout, Rule, Speaker, schema, speaker_by_role};
use super::{Api, History, OUR_ID, sse};

pub struct Messages {
    name: &'static str,
    generates: bool,
}

pub static MESSAGES: Messages = Messages { name: "messages", generates: true };
pub static COUNT_TOKENS: Messages = Messages { name: "count_tokens", generates: false };

impl Api for Messages {
    fn name(&self) -> &'static str {
        self.name
    }

    fn layout(&self) -> &Layout {
        &Layout { preamble: &["tools", "system"], history: "messages", speaker: speaker_by_role, shape: request }
    }

    fn error(&self, status: u16, _code: &str, message: &str) -> String {
        let kind = match status {
            403 => "permission_error",
            413 => "request_too_large",
            500.. => "api_error",
            _ => "invalid_request_error",
        };
        json!({"type": "error", "error": {"type": kind, "message": message}}).to_string()
    }

    fn wants_json(&self, request: Node<'_>) -> bool {
        request.at(&["output_config", "format"]).or(request.get("output_format")).is_some()
    }

    fn history(&self, request: Node<'_>) -> History {
        let Some(thread) = request.get("thread") else { return History::default() };
        let id = Some(thread.text_of("previous_message_id")).filter(|id| !id.is_empty() && id != OUR_ID);
        History { id: id.map(Into::into), optional: false, kept: self.generates }
    }

    fn amend(&self, request: Node<'_>, outputs: &[String], patch: &mut Patch) {
        if let Some(thread) = request.get("thread").filter(|thread| thread.text_of("previous_message_id") == OUR_ID) {
            patch.set(thread, r#"{"type":"create"}"#);
        }
        // The API joins a user's consecutive messages into one.
        if let Some(messages) = request.get("messages").filter(|list| list.kind() == Kind::Array && !outputs.is_empty())
        {
            patch.prepend(messages, &format!(r#"{{"role":"user","content":[{}]}}"#, outputs.join(",")));
        }
    }

    fn restore(&self, reply: Node<'_>, restorer: &mut dyn Restorer, patch: &mut Patch) {
        let mut calls = Calls::default();
        restore_message(reply, &mut calls, restorer, patch);
        restorer.conclude(calls.refused);
    }

    fn stream(&self) -> Option<Box<dyn Stream>> {
        Some(Box::<stream::Blocks>::default())
    }

    fn answer(&self, request: Node<'_>, text: &str, streamed: bool) -> Option<String> {
        self.generates.then_some(())?;
        let id = self.history(request).id.unwrap_or_else(|| OUR_ID.to_owned());
        let usage = json!({"input_tokens": 0, "output_tokens": 0});
        let message = |content, stop_reason| {
            json!({
                "id": id, "type": "message", "role": "assistant", "model": request.text_of("model"),
                "content": content, "stop_reason": stop_reason, "stop_sequence": null, "usage": usage,
            })
        };
        if !streamed {
            return Some(message(json!([{"type": "text", "text": text}]), Some("end_turn")).to_string());
        }
        let mut out = String::new();
        sse::write_typed(&json!({"type": "message_start", "message": message(json!([]), None)}), &mut out);
        stream::write_text_block(0, text, &mut out);
        let ending = json!({"stop_reason": "end_turn", "stop_sequence": null});
        sse::write_typed(&json!({"type": "message_delta", "delta": ending, "usage": usage}), &mut out);
        sse::write_typed(&json!({"type": "message_stop"}), &mut out);
        Some(out)
    }
}

fn request(_: &str, name: &str) -> Rule {
    match name {
        "model" | "tool_choice" | "cache_control" | "fallback_credit_token" | "user_profile_id" => Rule::Keep,
        "thread" | "diagnostics" | "resumption" | "fallbacks" => Rule::Each(reference),
        "system" => Rule::By(Speaker::System, block),
        "messages" => Rule::Each(message),
        "tools" | "output_config" | "output_format" => Rule::Each(definition),
        "mcp_servers" => Rule::Each(mcp_server),
        "container" => Rule::Ask(super::responses::container),
        _ => Rule::Text,
    }
}

/// Names an earlier reply or another model.
fn reference(_: &str, name: &str) -> Rule {
    match name {
        "type" | "model" | "previous_message_id" | "token" => Rule::Keep,
        "output_config" => Rule::Each(definition),
        _ => Rule::Text,
    }
}

fn message(_: &str, name: &str) -> Rule {
    match name {
        "role" => Rule::Keep,
        "content" => Rule::Each(block),
        _ => Rule::Text,
    }
}

fn block(kind: &str, name: &str) -> Rule {
    let is_call = kind.ends_with("tool_use");
    match (kind, name) {
        ("", _) => Rule::Data,
        (_, "type" | "cache_control" | "tool_use_id" | "file_id" | "caller" | "toolset_name") => Rule::Keep,
        (_, "id" | "name" | "server_name") if is_call => Rule::Keep,
        (_, "input") if is_call => Rule::Data,
        ("thinking", "thinking" | "signature") | ("redacted_thinking", "data") => Rule::Signed,
        ("compaction", _) => Rule::Keep,
        (_, "encrypted_content" | "encrypted_index" | "encrypted_stdout") => Rule::Keep,
        ("tool_reference", "tool_name") => Rule::Keep,
        ("tool_result" | "search_result", "content") => Rule::By(Speaker::Other, block),
        ("image" | "document", "source") => Rule::By(Speaker::Other, source),
        ("mcp_tool_listing", "mcp_server_name") => Rule::Keep,
        ("tool_addition" | "tool_removal" | "mcp_tool_listing", _) => Rule::Each(definition),
        (_, "content" | "citations") => Rule::Each(block),
        _ => Rule::Text,
    }
}

fn source(kind: &str, name: &str) -> Rule {
    match (kind, name) {
        (_, "type" | "media_type") => Rule::Keep,
        ("base64", "data") | ("file", "file_id") => Rule::Media,
        ("url", "url") => Rule::Link,
        (_, "content") => Rule::Each(block),
        _ => Rule::Text,
    }
}

/// A tool or an output format.
fn definition(_: &str, name: &str) -> Rule {
    match name {
        "type" | "name" | "mcp_server_name" | "server_name" | "model" | "cache_control" => Rule::Keep,
        "format" | "definition" | "tools" => Rule::Each(definition),
        "input_schema" | "schema" => Rule::Each(schema),
        "input_examples" => Rule::Data,
        _ => Rule::Text,
    }
}

/// Its address and token are meant for the provider.
fn mcp_server(_: &str, name: &str) -> Rule {
    if matches!(name, "type" | "name" | "url" | "authorization_token") { Rule::Keep } else { Rule::Text }
}

/// What became of a reply's calls.
#[derive(Default)]
struct Calls {
    passed: bool,
    /// For each, the result that answers it in the history that the provider holds.
    refused: Vec<String>,
}

impl Calls {
    fn refuse(&mut self, call: Node<'_>, notice: &str) {
        let result =
            json!({"type": "tool_result", "tool_use_id": call.text_of("id"), "content": notice, "is_error": true});
        self.refused.push(result.to_string());
    }
}

fn restore_message(message: Node<'_>, calls: &mut Calls, restorer: &mut dyn Restorer, patch: &mut Patch) {
    message.get("id").inspect(|id| restorer.link(&id.text()));
    for block in message.list("content") {
        restore_block(block, calls, restorer, patch);
    }
    restore_ending(message, calls, restorer, patch);
}

fn restore_block(block: Node<'_>, calls: &mut Calls, restorer: &mut dyn Restorer, patch: &mut Patch) {
    match (&*block.text_of("type"), block.get("input")) {
        ("text", _) => {
            restore_text(block.get("text"), Voice::Answer, restorer, patch);
            block.list("citations").for_each(|citation| restore_citation(citation, restorer, patch));
        }
        ("tool_use", Some(input)) => match restore_call(&block.text_of("name"), input, reply::json, restorer, patch) {
            Ok(()) => calls.passed = true,
            Err(notice) => {
                calls.refuse(block, &notice);
                patch.set(block, json!({"type": "text", "text": notice}).to_string());
            }
        },
        ("thinking" | "redacted_thinking" | "compaction", _) => {}
        _ => restorer.leave(block),
    }
}

fn restore_citation(citation: Node<'_>, restorer: &mut dyn Restorer, patch: &mut Patch) {
    for name in ["cited_text", "document_title", "title", "source"] {
        restore_text(citation.get(name), Voice::Aside, restorer, patch);
    }
}

/// Restores a message's, or its last delta's, account of why it ended.
fn restore_ending(ending: Node<'_>, calls: &Calls, restorer: &mut dyn Restorer, patch: &mut Patch) {
    for text in [ending.get("stop_sequence"), ending.at(&["stop_details", "explanation"])] {
        restore_text(text, Voice::Echo, restorer, patch);
    }
    if let Some(reason) = ending
        .get("stop_reason")
        .filter(|reason| !calls.refused.is_empty() && !calls.passed && reason.text() == "tool_use")
    {
        patch.set_text(reason, "end_turn");
    }
}
