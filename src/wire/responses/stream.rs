//! Streamed Responses. Clients list items in the order they begin, so while a call is open all later events wait.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::call::{Call, Refused, streamed_text};
use super::place::Places;
use super::{OUR_ID, message, restore_annotation, restore_item, restore_part, restore_response, text_part};
use crate::text::gather;
use crate::wire::json::{Document, Node, Patch};
use crate::wire::reply::{self, Channel, MAX_DEPTH, Restorer, Stream, Voice, restore_delta, restore_text};
use crate::wire::sse::{self, Event};

/// The streamed texts: the event's name, the member of its `.done` that repeats the text, and whose voice it is.
const TEXTS: [(&str, &str, Voice); 5] = [
    ("response.output_text", "text", Voice::Answer),
    ("response.refusal", "refusal", Voice::Aside),
    ("response.reasoning_text", "text", Voice::Aside),
    ("response.reasoning_summary_text", "text", Voice::Aside),
    ("response.audio.transcript", "transcript", Voice::Aside),
];

#[derive(Default)]
pub struct Items {
    /// By output index.
    calls: BTreeMap<u32, Fate>,
    waiting: Vec<String>,
    waiting_bytes: usize,
    /// For each open text, a delta event to carry its tail.
    texts: BTreeMap<(u32, u32), (Channel, Value)>,
    places: Places,
    numbers: Numbers,
}

enum Fate {
    /// With the commands whose first delta is waiting; one delta will carry all.
    Open(BTreeSet<u32>),
    /// The restored item.
    Passed(String),
    Refused(Refused),
}

impl Stream for Items {
    fn event(&mut self, event: &Event<'_>, data: Node<'_>, restorer: &mut dyn Restorer, out: &mut String) {
        let kind = data.text_of("type");
        if kind == "error" || (kind.is_empty() && data.get("error").is_some()) {
            self.finish(restorer, out);
            let mut patch = Patch::default();
            self.numbers.keep_order(data, &mut patch);
            reply::restore_error(data, restorer, &mut patch);
            return event.write_patched(patch, out);
        }
        self.places.note(data);
        let worth_keeping = self.follow_calls(&kind, data, restorer);
        let is_open = self.calls.values().any(|fate| matches!(fate, Fate::Open(_)));
        if matches!(&*kind, "keepalive" | "ping") {
            self.forward(event, data, restorer, out);
        } else if !is_open || is_last(&kind) {
            self.release(restorer, out);
            self.forward(event, data, restorer, out);
        } else if worth_keeping {
            self.waiting_bytes += event.raw.len();
            self.waiting.push(event.raw.to_owned());
        }
    }

    fn finish(&mut self, restorer: &mut dyn Restorer, out: &mut String) {
        self.release(restorer, out);
        self.flush(|_| true, restorer, out);
    }

    fn held(&self) -> usize {
        self.waiting_bytes + self.places.held()
    }
}

impl Items {
    /// Opens and decides calls. Says whether the event is needed later.
    fn follow_calls(&mut self, kind: &str, data: Node<'_>, restorer: &mut dyn Restorer) -> bool {
        let place = self.places.of(data);
        let index = place.unwrap_or(0);
        match (kind, data.get("item").filter(|item| Call::of(*item).is_some())) {
            ("response.output_item.added", Some(_)) => drop(self.calls.insert(index, Fate::Open(BTreeSet::new()))),
            ("response.output_item.done", Some(item)) => drop(self.calls.insert(index, Fate::of(item, restorer))),
            _ if is_last(kind) => {
                for (index, item) in (0..).zip(data.get("response").iter().flat_map(|response| response.list("output")))
                {
                    if let Some(fate @ Fate::Open(_)) = self.calls.get_mut(&index) {
                        *fate = Fate::of(item, restorer);
                    }
                }
            }
            _ => {
                let is_piece = place.is_some() && kind.ends_with(".delta");
                if let Some(Fate::Open(commands)) = self.calls.get_mut(&index).filter(|_| is_piece) {
                    return commands.insert(data.number_of("command_index").unwrap_or(0));
                }
            }
        }
        true
    }

    fn release(&mut self, restorer: &mut dyn Restorer, out: &mut String) {
        self.waiting_bytes = 0;
        for raw in std::mem::take(&mut self.waiting) {
            if let Some(event) = Event::parse(&raw)
                && let Ok(document) = Document::parse(&event.data, MAX_DEPTH)
            {
                self.forward(&event, document.root(), restorer, out);
            }
        }
    }

    fn forward(&mut self, event: &Event<'_>, data: Node<'_>, restorer: &mut dyn Restorer, out: &mut String) {
        let (kind, index, mut patch) = (data.text_of("type"), self.places.of(data), Patch::default());
        match index.and_then(|index| Some((index, self.calls.get(&index)?))) {
            // A call that never ended cannot be judged, and no client can run it.
            Some((_, Fate::Open(_))) => return,
            Some((index, Fate::Refused(refused))) => {
                if kind == "response.output_item.done" {
                    self.numbers.write_message(index, &refused.id, &refused.notice, out);
                }
                return;
            }
            Some((_, Fate::Passed(item))) => copy_call(&kind, data, item, restorer, &mut patch),
            None => self.restore(&kind, data, restorer, &mut patch, out),
        }
        self.numbers.keep_order(data, &mut patch);
        event.write_patched(patch, out);
    }

    fn restore(
        &mut self,
        kind: &str,
        data: Node<'_>,
        restorer: &mut dyn Restorer,
        patch: &mut Patch,
        out: &mut String,
    ) {
        let item = self.places.of(data).unwrap_or(0);
        let (name, stage) = kind.rsplit_once('.').unwrap_or_default();
        if let Some((which, (_, member, voice))) = (0..).zip(TEXTS).find(|(_, (text, ..))| *text == name) {
            let within = data.number_of("content_index").or(data.number_of("summary_index")).unwrap_or(0);
            let channel = Channel { voice, item, part: within.saturating_mul(8).saturating_add(which) };
            if let Some(piece) = data.get("delta") {
                self.texts.entry((item, channel.part)).or_insert_with(|| (channel, carrier(kind, data)));
                return restore_delta(piece, channel, restorer, patch);
            }
            self.flush(|open| open == channel, restorer, out);
            return restore_text(data.get(member), voice, restorer, patch);
        }
        if is_last(kind) || (name, stage) == ("response.output_item", "done") {
            self.flush(|open| is_last(kind) || open.item == item, restorer, out);
        }
        data.get("part").inspect(|part| restore_part(*part, restorer, patch));
        data.get("annotation").inspect(|annotation| restore_annotation(*annotation, restorer, patch));
        data.get("item").map(|item| restore_item(item, restorer, patch));
        let listed = data.get("response").map(|response| restore_response(response, restorer, patch));
        if is_last(kind) {
            // Some servers leave the last event's list of items empty.
            let streamed = self.calls.values().filter_map(Fate::output);
            restorer.conclude(listed.filter(|outputs| !outputs.is_empty()).unwrap_or_else(|| streamed.collect()));
        }
    }

    fn flush(&mut self, ends: impl Fn(Channel) -> bool, restorer: &mut dyn Restorer, out: &mut String) {
        for (_, (channel, event)) in self.texts.extract_if(.., |_, (channel, _)| ends(*channel)) {
            let tail = restorer.flush(channel);
            if !tail.is_empty() {
                self.numbers.write(with(event, "delta", tail), out);
            }
        }
    }
}

impl Fate {
    fn of(item: Node<'_>, restorer: &mut dyn Restorer) -> Self {
        let mut patch = Patch::default();
        restore_item(item, restorer, &mut patch).map_or_else(Self::Refused, |()| Self::Passed(patch.print(item)))
    }

    fn output(&self) -> Option<String> {
        if let Self::Refused(refused) = self { Some(refused.output.clone()) } else { None }
    }
}

/// Makes one of a call's events agree with the restored item.
fn copy_call(kind: &str, data: Node<'_>, restored: &str, restorer: &mut dyn Restorer, patch: &mut Patch) {
    if let Some(item) = data.get("item") {
        // As it begins, an item is empty or the same as when it ends; anything else stays masked.
        Call::of(item).map(|call| call.restore(restorer, patch));
        return;
    }
    let Ok(restored) = Document::parse(restored, MAX_DEPTH) else { return };
    let text = streamed_text(restored.root(), data.number_of("command_index").unwrap_or(0));
    let copy = ["delta", "arguments", "input", "command", "diff"].iter().find_map(|name| data.get(name));
    if let Some((copy, text)) = copy.zip(text) {
        patch.set(copy, if kind.ends_with(".added") { "\"\"" } else { text.raw() });
    }
}

fn is_last(kind: &str) -> bool {
    matches!(kind, "response.completed" | "response.incomplete" | "response.failed")
}

/// An event like this delta, with no text yet.
fn carrier(kind: &str, delta: Node<'_>) -> Value {
    let place = ["item_id", "output_index", "content_index", "summary_index"].into_iter();
    let place = place.filter_map(|name| Some((name, serde_json::from_str::<Value>(delta.get(name)?.raw()).ok()?)));
    let members = place.chain([("type", kind.into())]).chain(delta.get("logprobs").map(|_| ("logprobs", json!([]))));
    Value::Object(gather(members.map(|(name, value)| (name.to_owned(), value))))
}

fn with(mut event: Value, name: &str, value: impl Into<Value>) -> Value {
    event.as_object_mut().map(|members| members.insert(name.to_owned(), value.into()));
    event
}

/// Keeps sequence numbers rising. An event keeps its own, which resuming relies on, unless one of ours has taken it.
#[derive(Default)]
struct Numbers {
    next: u32,
}

impl Numbers {
    fn keep_order(&mut self, data: Node<'_>, patch: &mut Patch) {
        if let Some((node, own)) =
            data.get("sequence_number").and_then(|node| Some((node, node.raw().parse::<u32>().ok()?)))
        {
            if own < self.next {
                patch.set(node, self.next.to_string());
            }
            self.next = own.max(self.next).saturating_add(1);
        }
    }

    fn write(&mut self, event: Value, out: &mut String) {
        sse::write_typed(&with(event, "sequence_number", self.next), out);
        self.next = self.next.saturating_add(1);
    }

    fn write_message(&mut self, index: u32, id: &str, text: &str, out: &mut String) {
        let item = |kind: &str, text| json!({"type": kind, "output_index": index, "item": message(id, text)});
        let part = |kind: &str| json!({"type": kind, "item_id": id, "output_index": index, "content_index": 0});
        let words = |kind, member| with(with(part(kind), member, text), "logprobs", json!([]));
        let events = [
            item("response.output_item.added", None),
            with(part("response.content_part.added"), "part", text_part("")),
            words("response.output_text.delta", "delta"),
            words("response.output_text.done", "text"),
            with(part("response.content_part.done"), "part", text_part(text)),
            item("response.output_item.done", Some(text)),
        ];
        events.into_iter().for_each(|event| self.write(event, out));
    }
}

/// The events of a response that we give ourselves.
pub fn of_our_own(begun: Value, whole: Value, text: &str) -> String {
    let (mut numbers, mut out) = (Numbers::default(), String::new());
    numbers.write(json!({"type": "response.created", "response": begun}), &mut out);
    numbers.write_message(0, OUR_ID, text, &mut out);
    numbers.write(json!({"type": "response.completed", "response": whole}), &mut out);
    out
}
