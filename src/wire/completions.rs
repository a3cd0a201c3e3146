//! Legacy completions.

use super::Api;
use super::chat::Envelope;
use super::json::{Node, Patch, quote};
use super::reply::{self, Channel, Restorer, Stream, Voice, restore_delta, restore_text};
use super::request::{Layout, Rule, Speaker};
use super::sse::Event;

pub struct Completions;

impl Api for Completions {
    fn name(&self) -> &'static str {
        "completions"
    }

    fn layout(&self) -> &Layout {
        &Layout { preamble: &[], history: "prompt", speaker: |_| Speaker::User, shape: request }
    }

    fn restore(&self, reply: Node<'_>, restorer: &mut dyn Restorer, patch: &mut Patch) {
        for choice in reply.list("choices") {
            restore_text(choice.get("text"), Voice::Answer, restorer, patch);
        }
    }

    fn stream(&self) -> Option<Box<dyn Stream>> {
        Some(Box::<Chunks>::default())
    }
}

fn request(_: &str, name: &str) -> Rule {
    match name {
        "model" | "logit_bias" => Rule::Keep,
        "prompt" => Rule::Prompt,
        _ => Rule::Text,
    }
}

#[derive(Default)]
struct Chunks {
    envelope: Envelope,
    open: std::collections::BTreeSet<u32>,
}

impl Stream for Chunks {
    fn event(&mut self, event: &Event<'_>, data: Node<'_>, restorer: &mut dyn Restorer, out: &mut String) {
        if data.get("error").is_some() {
            return reply::fail(self, event, data, restorer, out);
        }
        let mut patch = Patch::default();
        for choice in data.list("choices") {
            self.envelope.note(data);
            let index = choice.number_of("index").unwrap_or(0);
            if choice.text_of("finish_reason").is_empty() {
                self.open.insert(index);
                choice.get("text").inspect(|text| restore_delta(*text, channel(index), restorer, &mut patch));
                continue;
            }
            self.open.remove(&index);
            let piece = choice.text_of("text");
            let last = restorer.delta(channel(index), &piece).unwrap_or_else(|| piece.to_string());
            let last = last + &restorer.flush(channel(index));
            if last != piece {
                patch.set_member(choice, "text", quote(&last));
            }
        }
        event.write_patched(patch, out);
    }

    fn finish(&mut self, restorer: &mut dyn Restorer, out: &mut String) {
        for index in std::mem::take(&mut self.open) {
            let tail = restorer.flush(channel(index));
            if !tail.is_empty() {
                self.envelope.write(index, &format!(r#""text":{}"#, quote(&tail)), out);
            }
        }
    }

    fn held(&self) -> usize {
        0
    }
}

fn channel(choice: u32) -> Channel {
    Channel { voice: Voice::Answer, item: choice, part: 0 }
}
