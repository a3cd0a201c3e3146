//! Streamed Messages. A refused call becomes a text block with the same index.

use std::collections::BTreeMap;

use serde_json::json;

use super::{Calls, restore_block, restore_citation, restore_ending, restore_message};
use crate::text::apply;
use crate::wire::json::{Document, Node, Patch, quote};
use crate::wire::reply::{self, Channel, Input, MAX_DEPTH, Restorer, Stream, Voice, restore_delta};
use crate::wire::sse::{self, Event};

#[derive(Default)]
pub struct Blocks {
    open: BTreeMap<u32, Block>,
    calls: Calls,
}

enum Block {
    Text,
    /// A client's call, with the data of its first event, which waits too.
    Call {
        start: String,
        input: String,
    },
    /// A call that the provider runs.
    Hosted {
        input: String,
    },
}

impl Stream for Blocks {
    fn event(&mut self, event: &Event<'_>, data: Node<'_>, restorer: &mut dyn Restorer, out: &mut String) {
        let (mut patch, index) = (Patch::default(), data.number_of("index").unwrap_or(0));
        let send = match (&*data.text_of("type"), data.get("delta")) {
            ("error", _) => return reply::fail(self, event, data, restorer, out),
            ("content_block_delta", Some(delta)) => self.delta(index, delta, restorer, &mut patch),
            ("content_block_start", _) => self.start(index, data, restorer, &mut patch),
            ("content_block_stop", _) => self.stop(index, restorer, out),
            ("message_start", _) => {
                data.get("message").inspect(|message| restore_message(*message, &mut self.calls, restorer, &mut patch));
                true
            }
            ("message_delta" | "message_stop", ending) => {
                self.finish(restorer, out);
                if let Some(ending) = ending {
                    restore_ending(ending, &self.calls, restorer, &mut patch);
                    restorer.conclude(self.calls.refused.clone());
                }
                true
            }
            _ => true,
        };
        if send {
            event.write_patched(patch, out);
        }
    }

    fn finish(&mut self, restorer: &mut dyn Restorer, out: &mut String) {
        while let Some(&index) = self.open.keys().next() {
            self.stop(index, restorer, out);
        }
    }

    fn held(&self) -> usize {
        let size = |block: &Block| match block {
            Block::Text => 0,
            Block::Call { start, input } => start.len() + input.len(),
            Block::Hosted { input } => input.len(),
        };
        self.open.values().map(size).chain(self.calls.refused.iter().map(String::len)).sum()
    }
}

/// Each of these says whether its event is to be sent.
impl Blocks {
    fn start(&mut self, index: u32, data: Node<'_>, restorer: &mut dyn Restorer, patch: &mut Patch) -> bool {
        let Some(block) = data.get("content_block") else { return true };
        match &*block.text_of("type") {
            "tool_use" => {
                self.open.insert(index, Block::Call { start: data.raw().to_owned(), input: String::new() });
                return false;
            }
            "text" => {
                self.open.insert(index, Block::Text);
                block.get("text").inspect(|text| restore_delta(*text, channel(index), restorer, patch));
                block.list("citations").for_each(|citation| restore_citation(citation, restorer, patch));
            }
            kind => {
                if kind.ends_with("tool_use") {
                    self.open.insert(index, Block::Hosted { input: String::new() });
                }
                restore_block(block, &mut self.calls, restorer, patch);
            }
        }
        true
    }

    fn delta(&mut self, index: u32, delta: Node<'_>, restorer: &mut dyn Restorer, patch: &mut Patch) -> bool {
        match self.open.get_mut(&index) {
            Some(Block::Call { input, .. }) => {
                input.push_str(&delta.text_of("partial_json"));
                return false;
            }
            Some(Block::Hosted { input }) => input.push_str(&delta.text_of("partial_json")),
            Some(Block::Text) => {
                delta.get("text").inspect(|text| restore_delta(*text, channel(index), restorer, patch));
                delta.get("citation").inspect(|citation| restore_citation(*citation, restorer, patch));
            }
            None => {}
        }
        true
    }

    fn stop(&mut self, index: u32, restorer: &mut dyn Restorer, out: &mut String) -> bool {
        match self.open.remove(&index) {
            Some(Block::Text) => write_delta(index, "text_delta", "text", &restorer.flush(channel(index)), out),
            Some(Block::Hosted { input }) => {
                Document::parse(&input, MAX_DEPTH).iter().for_each(|input| restorer.leave(input.root()));
            }
            Some(Block::Call { start, input }) => {
                let Ok(document) = Document::parse(&start, MAX_DEPTH) else { return true };
                let Some(block) = document.root().get("content_block") else { return true };
                if let Err(notice) = write_call(index, &start, block, &input, restorer, out) {
                    self.calls.refuse(block, &notice);
                    write_text_block(index, &notice, out);
                    return false;
                }
                self.calls.passed = true;
            }
            None => {}
        }
        true
    }
}

/// The input comes in deltas, or whole in the first event.
fn write_call(
    index: u32,
    start: &str,
    block: Node<'_>,
    input: &str,
    restorer: &mut dyn Restorer,
    out: &mut String,
) -> Result<(), String> {
    let (tool, mut patch) = (block.text_of("name"), Patch::default());
    if let Some(whole) = block.get("input") {
        reply::restore_call(&tool, whole, reply::json, restorer, &mut patch)?;
    }
    let input = apply(input, &restorer.call(&tool, Input::Json(input))?);
    sse::write(Some("content_block_start"), &patch.apply(start), out);
    write_delta(index, "input_json_delta", "partial_json", &input, out);
    Ok(())
}

pub fn write_text_block(index: u32, text: &str, out: &mut String) {
    sse::write_typed(
        &json!({"type": "content_block_start", "index": index, "content_block": {"type": "text", "text": ""}}),
        out,
    );
    write_delta(index, "text_delta", "text", text, out);
    sse::write_typed(&json!({"type": "content_block_stop", "index": index}), out);
}

fn write_delta(index: u32, kind: &str, member: &str, text: &str, out: &mut String) {
    if !text.is_empty() {
        let delta = format!(r#"{{"type":"{kind}","{member}":{}}}"#, quote(text));
        sse::write(
            Some("content_block_delta"),
            &format!(r#"{{"type":"content_block_delta","index":{index},"delta":{delta}}}"#),
            out,
        );
    }
}

fn channel(block: u32) -> Channel {
    Channel { voice: Voice::Answer, item: block, part: 0 }
}
