//! OpenAI Responses, and the routes that carry the same items.

mod call;
mod place;
mod request;
mod stream;

pub(super) use request::container;
use serde_json::json;

use super::json::{Kind, Node, Patch};
use super::reply::{Restorer, Stream, Voice, restore_echoes, restore_text};
use super::request::Layout;
use super::{Api, History, OUR_ID};
use crate::text::Edit;

pub struct Responses {
    name: &'static str,
    layout: Layout,
    gives: Gives,
}

#[derive(PartialEq, Eq)]
enum Gives {
    /// A response, which the provider keeps unless told not to.
    Answer,
    Count,
    /// Items that a later request refers to.
    Items,
}

const INPUT: Layout =
    Layout { preamble: &["tools", "instructions"], history: "input", speaker: request::speaker, shape: request::shape };

pub static RESPONSES: Responses = Responses { name: "responses", layout: INPUT, gives: Gives::Answer };
pub static INPUT_TOKENS: Responses = Responses { name: "input_tokens", layout: INPUT, gives: Gives::Count };
pub static COMPACT: Responses = Responses { name: "compact", layout: INPUT, gives: Gives::Items };
pub static CONVERSATIONS: Responses =
    Responses { name: "conversations", layout: Layout { history: "items", ..INPUT }, gives: Gives::Items };

/// What a response repeats of its request.
const ECHOED: &[&str] =
    &["instructions", "tools", "prompt", "metadata", "text", "user", "safety_identifier", "prompt_cache_key"];

impl Api for Responses {
    fn name(&self) -> &'static str {
        self.name
    }

    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn wants_json(&self, request: Node<'_>) -> bool {
        request.at(&["text", "format", "type"]).is_some_and(|kind| kind.text().starts_with("json"))
    }

    fn history(&self, request: Node<'_>) -> History {
        let stored = request.get("store").is_none_or(|store| store.raw() != "false");
        let compacts = request.get("context_management").is_some();
        let kept = self.gives == Gives::Items || (self.gives == Gives::Answer && (stored || compacts));
        let previous = Some(request.text_of("previous_response_id")).filter(|id| id != OUR_ID);
        let named = previous.into_iter().chain(conversation_id(request)).find(|id| !id.is_empty());
        let compacted = || request.list("input").filter_map(compaction_id).last();
        History { optional: named.is_none(), id: named.or_else(compacted).map(Into::into), kept }
    }

    fn amend(&self, request: Node<'_>, outputs: &[String], patch: &mut Patch) {
        for item in request.list("input").filter(|item| item.text_of("id").starts_with(OUR_ID)) {
            patch.remove_member(item, "id");
        }
        if request.text_of("previous_response_id") == OUR_ID {
            patch.remove_member(request, "previous_response_id");
        }
        if outputs.is_empty() || self.layout.history != "input" {
            return;
        }
        let outputs = outputs.join(",");
        match request.get("input") {
            Some(items) if items.kind() == Kind::Array => patch.prepend(items, &outputs),
            Some(text) => {
                let (start, end) = (text.range().start, text.range().end);
                patch.extend([
                    Edit::new(start..start, format!(r#"[{outputs},{{"role":"user","content":"#)),
                    Edit::new(end..end, "}]"),
                ]);
            }
            None => patch.set_member(request, "input", format!("[{outputs}]")),
        }
    }

    fn restore(&self, reply: Node<'_>, restorer: &mut dyn Restorer, patch: &mut Patch) {
        let outputs = restore_response(reply, restorer, patch);
        if self.gives == Gives::Answer {
            restorer.conclude(outputs);
        }
    }

    fn stream(&self) -> Option<Box<dyn Stream>> {
        Some(Box::<stream::Items>::default())
    }

    fn answer(&self, request: Node<'_>, text: &str, streamed: bool) -> Option<String> {
        (self.gives == Gives::Answer).then_some(())?;
        let id = request.get("previous_response_id").map_or(OUR_ID.into(), Node::text);
        let model = request.text_of("model");
        let response = |status, output| {
            json!({
                "id": id, "object": "response", "created_at": 0, "status": status, "model": model, "output": output,
                "parallel_tool_calls": true, "tool_choice": "auto", "tools": [],
            })
        };
        let whole = response("completed", json!([message(OUR_ID, Some(text))]));
        Some(if streamed {
            stream::of_our_own(response("in_progress", json!([])), whole, text)
        } else {
            whole.to_string()
        })
    }
}

/// Restores a response, a conversation, an item or a list of items. Gives an output for each call that was refused.
fn restore_response(response: Node<'_>, restorer: &mut dyn Restorer, patch: &mut Patch) -> Vec<String> {
    for id in conversation_id(response).into_iter().chain([response.text_of("id")]).filter(|id| !id.is_empty()) {
        restorer.link(&id);
    }
    restore_echoes(response, ECHOED, restorer, patch);
    restore_text(response.at(&["error", "message"]), Voice::Echo, restorer, patch);
    restore_text(response.get("output_text"), Voice::Answer, restorer, patch);
    let lone_item = response.get("type").filter(|_| response.get("object").is_none()).map(|_| response);
    let items = response.list("output").chain(response.list("data")).chain(lone_item);
    items.filter_map(|item| restore_item(item, restorer, patch).err()).map(|refused| refused.output).collect()
}

/// A refused call is replaced by a message.
fn restore_item(item: Node<'_>, restorer: &mut dyn Restorer, patch: &mut Patch) -> Result<(), call::Refused> {
    if let Some(call) = call::Call::of(item) {
        return call.restore(restorer, patch).inspect_err(|refused| {
            patch.set(item, message(&refused.id, Some(&refused.notice)).to_string());
        });
    }
    match &*item.text_of("type") {
        "message" | "reasoning" => {
            item.list("content").chain(item.list("summary")).for_each(|part| restore_part(part, restorer, patch));
        }
        "function_call_output" | "custom_tool_call_output" => restore_echoes(item, &["output"], restorer, patch),
        _ => match compaction_id(item) {
            Some(id) => restorer.link(&id),
            None => restorer.leave(item),
        },
    }
    Ok(())
}

fn restore_part(part: Node<'_>, restorer: &mut dyn Restorer, patch: &mut Patch) {
    let voice = match &*part.text_of("type") {
        "output_text" => Voice::Answer,
        "input_text" => Voice::Echo,
        _ => Voice::Aside,
    };
    restore_text(part.get("text").or(part.get("refusal")), voice, restorer, patch);
    part.list("annotations").for_each(|annotation| restore_annotation(annotation, restorer, patch));
}

fn restore_annotation(annotation: Node<'_>, restorer: &mut dyn Restorer, patch: &mut Patch) {
    for name in ["title", "url", "filename"] {
        restore_text(annotation.get(name), Voice::Aside, restorer, patch);
    }
}

/// A message of ours; with no text, as it begins.
fn message(id: &str, text: Option<&str>) -> serde_json::Value {
    let status = if text.is_some() { "completed" } else { "in_progress" };
    json!({"type": "message", "id": id, "role": "assistant", "status": status, "content": Vec::from_iter(text.map(text_part))})
}

fn text_part(text: &str) -> serde_json::Value {
    json!({"type": "output_text", "text": text, "annotations": []})
}

fn conversation_id(object: Node<'_>) -> Option<std::borrow::Cow<'_, str>> {
    let conversation = object.get("conversation")?;
    conversation.get("id").unwrap_or(conversation).as_str()
}

fn compaction_id(item: Node<'_>) -> Option<std::borrow::Cow<'_, str>> {
    item.get("id").filter(|_| item.text_of("type") == "compaction")?.as_str()
}
