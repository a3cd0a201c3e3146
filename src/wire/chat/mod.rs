//! Chat completions.

mod stream;

use serde_json::json;
pub(super) use stream::Envelope;

use super::json::{Kind, Node, Patch, quote};
use super::reply::{self, Input, Restorer, Stream, Voice, restore_call, restore_echoes, restore_text};
use super::request::{Layout, Rule, Speaker, schema, speaker_by_role};
use super::{Api, sse};
use crate::text::apply;

pub struct Chat;

/// The texts of a message and of a delta. The answer comes first.
const TEXTS: [(&[&str], Voice); 5] = [
    (&["content"], Voice::Answer),
    (&["refusal"], Voice::Aside),
    (&["reasoning_content"], Voice::Aside),
    (&["reasoning"], Voice::Aside),
    (&["audio", "transcript"], Voice::Aside),
];

/// A kind of call: the member that describes it, the one in there that holds its input, and how to read that.
struct CallKind {
    body: &'static str,
    input: &'static str,
    read: fn(&str) -> Input<'_>,
}

const FUNCTION: CallKind = CallKind { body: "function", input: "arguments", read: reply::json };
const CALL_KINDS: [&CallKind; 2] = [&FUNCTION, &CallKind { body: "custom", input: "input", read: reply::free }];

impl Api for Chat {
    fn name(&self) -> &'static str {
        "chat"
    }

    fn layout(&self) -> &Layout {
        &Layout { preamble: &["tools", "functions"], history: "messages", speaker: speaker_by_role, shape: request }
    }

    fn wants_json(&self, request: Node<'_>) -> bool {
        request.get("response_format").is_some_and(|format| format.text_of("type").starts_with("json"))
    }

    fn restore(&self, reply: Node<'_>, restorer: &mut dyn Restorer, patch: &mut Patch) {
        for choice in reply.list("choices") {
            if let Some(message) = choice.get("message") {
                restore_choice(choice, message, restorer, patch);
            }
        }
        restore_echoes(reply, &["metadata"], restorer, patch);
    }

    fn stream(&self) -> Option<Box<dyn Stream>> {
        Some(Box::<stream::Chunks>::default())
    }

    fn answer(&self, request: Node<'_>, text: &str, streamed: bool) -> Option<String> {
        let (object, member) =
            if streamed { ("chat.completion.chunk", "delta") } else { ("chat.completion", "message") };
        let reply = json!({
            "id": "chatcmpl-understudy", "object": object, "created": 0, "model": request.text_of("model"),
            "choices": [{"index": 0, member: {"role": "assistant", "content": text}, "finish_reason": "stop"}],
            "usage": {"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0},
        });
        if !streamed {
            return Some(reply.to_string());
        }
        let mut events = String::new();
        sse::write(None, &reply.to_string(), &mut events);
        sse::write(None, "[DONE]", &mut events);
        Some(events)
    }
}

fn request(_: &str, name: &str) -> Rule {
    match name {
        "model" | "tool_choice" | "function_call" | "logit_bias" => Rule::Keep,
        "prompt_cache_options" | "prompt_cache_retention" => Rule::Keep,
        "messages" => Rule::Each(message),
        "tools" | "functions" | "response_format" => Rule::Each(definition),
        _ => Rule::Text,
    }
}

fn message(role: &str, name: &str) -> Rule {
    match (role, name) {
        (_, "role" | "tool_call_id" | "cache_control") => Rule::Keep,
        ("user", "name") => Rule::Name,
        ("tool" | "function", "content") => Rule::Ask(result),
        (_, "content") => Rule::Each(part),
        (_, "tool_calls" | "function_call") => Rule::Each(call),
        (_, "audio") => Rule::Each(|_, name| if name == "id" { Rule::Keep } else { recording("", name) }),
        (_, "reasoning_details" | "thinking_blocks") => Rule::Ask(reasoning),
        _ => Rule::Text,
    }
}

/// A list is of parts; anything else that is not a string is the tool's own data.
fn result(content: Node<'_>) -> Rule {
    let is_part = |part: Node<'_>| part.get(&part.text_of("type")).is_some();
    if content.kind() == Kind::Array && content.elements().all(is_part) {
        Rule::By(Speaker::Other, part)
    } else {
        Rule::Data
    }
}

pub(super) fn part(kind: &str, name: &str) -> Rule {
    match (kind, name) {
        (_, "type" | "cache_control" | "prompt_cache_breakpoint") => Rule::Keep,
        (_, "image_url" | "video_url" | "audio_url") => Rule::Link,
        ("input_audio", "input_audio") => Rule::Each(recording),
        ("file", "file") => {
            Rule::Each(|_, name| if matches!(name, "file_data" | "file_id") { Rule::Media } else { Rule::Text })
        }
        _ => Rule::Text,
    }
}

fn recording(_: &str, name: &str) -> Rule {
    if name == "data" { Rule::Media } else { Rule::Text }
}

fn call(_: &str, name: &str) -> Rule {
    match name {
        "id" | "type" | "name" => Rule::Keep,
        "thought_signature" | "thoughtSignature" => Rule::Signed,
        "function" | "custom" | "extra_content" | "google" => Rule::Each(call),
        _ => Rule::Data,
    }
}

/// Other providers' reasoning, as compatible servers carry it.
fn reasoning(blocks: Node<'_>) -> Rule {
    fn block(kind: &str, name: &str) -> Rule {
        match (kind, name) {
            (_, "id" | "type" | "format") => Rule::Keep,
            (_, "signature") | ("thinking", "thinking") | ("reasoning.encrypted" | "redacted_thinking", "data") => {
                Rule::Signed
            }
            _ => Rule::Text,
        }
    }
    // A stream gives the text in many blocks, and the signature in the last.
    if blocks.elements().any(|block| !block.text_of("signature").is_empty()) {
        Rule::Each(
            |kind, name| if (kind, name) == ("reasoning.text", "text") { Rule::Signed } else { block(kind, name) },
        )
    } else {
        Rule::Each(block)
    }
}

/// A tool or a response format.
fn definition(_: &str, name: &str) -> Rule {
    match name {
        "type" | "name" | "cache_control" => Rule::Keep,
        "function" | "custom" | "json_schema" => Rule::Each(definition),
        "parameters" | "schema" => Rule::Each(schema),
        _ => Rule::Text,
    }
}

fn restore_choice(choice: Node<'_>, message: Node<'_>, restorer: &mut dyn Restorer, patch: &mut Patch) {
    let notices = restore_calls(choice, message, restorer, patch);
    for (path, voice) in TEXTS.into_iter().skip(usize::from(!notices.is_empty())) {
        restore_text(message.at(path), voice, restorer, patch);
    }
    for part in message.list("content") {
        restore_text(part.get("text"), Voice::Answer, restorer, patch);
    }
    restore_echoes(message, &["annotations"], restorer, patch);
    message.get("reasoning_details").inspect(|details| restorer.leave(*details));
    if notices.is_empty() {
        return;
    }
    match message.get("content").filter(|content| content.kind() == Kind::Array) {
        Some(parts) => patch.prepend(parts, &json!({"type": "text", "text": paragraphs(false, &notices)}).to_string()),
        None => {
            let content = message.text_of("content");
            let text = format!("{content}{}", paragraphs(!content.is_empty(), &notices));
            patch.set_member(message, "content", quote(&apply(&text, &restorer.text(Voice::Answer, &text))));
        }
    }
}

/// Removes the calls that are refused, and gives their notices.
fn restore_calls(choice: Node<'_>, message: Node<'_>, restorer: &mut dyn Restorer, patch: &mut Patch) -> Vec<String> {
    let mut refusal = |body: Node<'_>, kind: &CallKind| {
        restore_call(&body.text_of("name"), body.get(kind.input)?, kind.read, restorer, patch).err()
    };
    let listed: Vec<_> = message
        .list("tool_calls")
        .map(|call| CALL_KINDS.iter().find_map(|kind| refusal(call.get(kind.body)?, kind)))
        .collect();
    let legacy = message.get("function_call").map(|body| refusal(body, &FUNCTION));

    let all_refused = !listed.is_empty() && listed.iter().all(Option::is_some);
    let emptied = [all_refused.then_some("tool_calls"), matches!(legacy, Some(Some(_))).then_some("function_call")];
    patch.remove_members(message, &emptied.into_iter().flatten().collect::<Vec<_>>());
    if let Some(calls) = message.get("tool_calls") {
        patch.remove_elements(calls, |index| matches!(listed.get(index), Some(Some(_))));
    }
    let (count, notices): (_, Vec<_>) =
        (listed.len() + legacy.iter().len(), listed.into_iter().chain(legacy).flatten().collect());
    if count > 0 && notices.len() == count {
        end_without_calls(choice, patch);
    }
    notices
}

fn end_without_calls(choice: Node<'_>, patch: &mut Patch) {
    if let Some(reason) =
        choice.get("finish_reason").filter(|reason| matches!(&*reason.text(), "tool_calls" | "function_call"))
    {
        patch.set_text(reason, "stop");
    }
}

/// The notices as the end of the model's answer.
fn paragraphs(after_text: bool, notices: &[String]) -> String {
    format!("{}{}", if after_text { "\n\n" } else { "" }, notices.join("\n\n"))
}
