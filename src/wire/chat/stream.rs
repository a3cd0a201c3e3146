//! Streamed chat completions. A choice's calls interleave, so they are all collected until it finishes.

use std::collections::BTreeMap;

use super::{CALL_KINDS, CallKind, FUNCTION, TEXTS, end_without_calls, paragraphs};
use crate::text::apply;
use crate::wire::json::{Node, Patch, quote};
use crate::wire::reply::{self, Channel, Restorer, Stream, restore_delta, restore_echoes};
use crate::wire::sse::{self, Event};

const CALL_MEMBERS: [&str; 2] = ["tool_calls", "function_call"];

#[derive(Default)]
pub struct Chunks {
    envelope: Envelope,
    choices: BTreeMap<u32, Choice>,
    held: usize,
}

#[derive(Default)]
struct Choice {
    has_answered: bool,
    calls: Vec<Call>,
    /// The bytes of `calls`.
    held: usize,
    /// Calls of the choice that were sent already, by servers that finish it more than once.
    sent: usize,
}

struct Call {
    place: Place,
    kind: &'static CallKind,
    name: String,
    input: String,
    /// The call's other members, as written: its id, its type, a provider's signature.
    members: BTreeMap<String, String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Listed(Option<u32>),
    /// The lone `function_call` of the older API.
    Legacy,
}

impl Stream for Chunks {
    fn event(&mut self, event: &Event<'_>, data: Node<'_>, restorer: &mut dyn Restorer, out: &mut String) {
        if data.get("error").is_some() {
            return reply::fail(self, event, data, restorer, out);
        }
        let (mut patch, mut worth_sending) = (Patch::default(), false);
        for choice in data.list("choices") {
            self.envelope.note(data);
            worth_sending |= self.choice(choice, restorer, &mut patch, out);
        }
        if worth_sending || patch.is_empty() || data.get("usage").is_some() {
            event.write_patched(patch, out);
        }
    }

    fn finish(&mut self, restorer: &mut dyn Restorer, out: &mut String) {
        for (index, mut choice) in std::mem::take(&mut self.choices) {
            for delta in choice.finish(index, None, restorer, &mut Patch::default()) {
                self.envelope.write(index, &delta, out);
            }
        }
        self.held = 0;
    }

    fn held(&self) -> usize {
        self.held
    }
}

impl Chunks {
    /// Whether anything is left of the choice once its calls are taken out.
    fn choice(&mut self, node: Node<'_>, restorer: &mut dyn Restorer, patch: &mut Patch, out: &mut String) -> bool {
        let index = node.number_of("index").unwrap_or(0);
        let choice = self.choices.entry(index).or_default();
        let (delta, finishes) = (node.get("delta"), !node.text_of("finish_reason").is_empty());
        let (mut worth_sending, mut has_calls) = (finishes, false);
        for (delta, (key, value)) in delta.iter().flat_map(|delta| delta.members().map(|member| (*delta, member))) {
            match &*key.text() {
                _ if value.is_null() => {}
                name if CALL_MEMBERS.contains(&name) => {
                    let grown = choice.collect(value);
                    (self.held, choice.held, has_calls) = (self.held + grown, choice.held + grown, true);
                }
                name => {
                    worth_sending = true;
                    choice.has_answered |= name == "content" && value.raw().len() > 2;
                    if name == "annotations" {
                        restore_echoes(delta, &[name], restorer, patch);
                    }
                    let mut texts = texts(index).filter(|(path, _)| !finishes && path.first() == Some(&name));
                    if let Some((text, channel)) =
                        texts.find_map(|(path, channel)| Some((value.at(path.get(1..)?)?, channel)))
                    {
                        restore_delta(text, channel, restorer, patch);
                    }
                }
            }
        }
        if let Some(delta) = delta.filter(|_| has_calls) {
            patch.remove_members(delta, &CALL_MEMBERS);
        }
        if finishes {
            self.held -= std::mem::take(&mut choice.held);
            let (had_calls, sent) = (!choice.calls.is_empty(), choice.sent);
            for delta in choice.finish(index, delta, restorer, patch) {
                self.envelope.write(index, &delta, out);
            }
            if had_calls && choice.sent == sent {
                end_without_calls(node, patch);
            }
        }
        worth_sending
    }
}

impl Choice {
    /// Takes in the fragments of `tool_calls` or of `function_call`, and says by how many bytes it grew.
    fn collect(&mut self, value: Node<'_>) -> usize {
        let legacy = value.members().next().map(|_| self.fragment(Place::Legacy, None, &FUNCTION, Some(value)));
        let listed = value.elements().map(|call| {
            let (kind, body) = CALL_KINDS.iter().find_map(|kind| Some((*kind, call.get(kind.body)?))).unzip();
            self.fragment(Place::Listed(call.number_of("index")), Some(call), kind.unwrap_or(&FUNCTION), body)
        });
        listed.sum::<usize>() + legacy.unwrap_or(0)
    }

    fn fragment(
        &mut self,
        place: Place,
        outer: Option<Node<'_>>,
        kind: &'static CallKind,
        body: Option<Node<'_>>,
    ) -> usize {
        let (name, input) = body.map(|body| (body.text_of("name"), body.get(kind.input))).unwrap_or_default();
        // Some servers give every call the same index, or none: a new id with a name begins another.
        let id = outer.and_then(|call| call.get("id")).filter(|id| !name.is_empty() && !id.text().is_empty());
        let continues = |call: &Call| id.zip(call.members.get("id")).is_none_or(|(id, known)| id.raw() == known);
        let known = self.calls.iter().rposition(|call| call.place == place && continues(call));
        if known.is_none() {
            self.calls.push(Call { place, kind, name: String::new(), input: String::new(), members: BTreeMap::new() });
        }
        let last = self.calls.len().saturating_sub(1);
        let Some(call) = self.calls.get_mut(known.unwrap_or(last)) else { return 0 };
        if body.is_some() {
            call.kind = kind;
        }
        if call.name != name {
            call.name.push_str(&name);
        }
        let piece = input.map(|input| input.as_str().unwrap_or(input.raw().into())).unwrap_or_default();
        call.input.push_str(&piece);
        let mut grown = name.len() + piece.len() + if known.is_none() { 256 } else { 0 };
        for (key, value) in outer.iter().flat_map(|call| call.members()) {
            let key = key.text();
            if key != "index"
                && key != kind.body
                && !matches!(value.raw(), "null" | "\"\"")
                && !call.members.contains_key(&*key)
            {
                grown += key.len() + value.raw().len();
                call.members.insert(key.into_owned(), value.raw().to_owned());
            }
        }
        grown
    }

    /// The deltas to send before the finishing one: held text, notices, and the calls that may pass.
    fn finish(
        &mut self,
        index: u32,
        last: Option<Node<'_>>,
        restorer: &mut dyn Restorer,
        patch: &mut Patch,
    ) -> Vec<String> {
        let (mut calls, mut notices) = (Vec::new(), Vec::new());
        for call in std::mem::take(&mut self.calls) {
            match restorer.call(&call.name, (call.kind.read)(&call.input)) {
                Ok(edits) => {
                    calls.push(call.delta(self.sent, &apply(&call.input, &edits)));
                    self.sent += 1;
                }
                Err(notice) => notices.push(notice),
            }
        }
        let mut deltas = Vec::new();
        for (path, channel) in texts(index) {
            let node = last.and_then(|delta| delta.at(path)).filter(|node| node.as_str().is_some());
            let written = node.map(Node::text).unwrap_or_default();
            let notice = if channel.part == 0 && !notices.is_empty() {
                paragraphs(self.has_answered, &notices)
            } else {
                String::new()
            };
            let piece = format!("{written}{notice}");
            let text = if piece.is_empty() { None } else { restorer.delta(channel, &piece) };
            let text = text.unwrap_or(piece) + &restorer.flush(channel);
            match node {
                _ if text == written => {}
                Some(node) => patch.set_text(node, &text),
                None => deltas.push(path.iter().rfold(quote(&text), |inner, name| format!(r#"{{"{name}":{inner}}}"#))),
            }
        }
        deltas.into_iter().chain(calls).map(|delta| format!(r#""delta":{delta}"#)).collect()
    }
}

impl Call {
    /// Clients index a list by `position`, so refused calls leave no gap.
    fn delta(&self, position: usize, input: &str) -> String {
        let body = format!(r#"{{"name":{},"{}":{}}}"#, quote(&self.name), self.kind.input, quote(input));
        if self.place == Place::Legacy {
            return format!(r#"{{"function_call":{body}}}"#);
        }
        let members: String = self.members.iter().map(|(name, value)| format!("{}:{value},", quote(name))).collect();
        format!(r#"{{"tool_calls":[{{"index":{position},{members}"{}":{body}}}]}}"#, self.kind.body)
    }
}

fn texts(choice: u32) -> impl Iterator<Item = (&'static [&'static str], Channel)> {
    (0..).zip(TEXTS).map(move |(part, (path, voice))| (path, Channel { voice, item: choice, part }))
}

/// The members that every chunk of a stream repeats, kept for the chunks that we add.
#[derive(Default)]
pub struct Envelope(Option<String>);

impl Envelope {
    pub fn note(&mut self, chunk: Node<'_>) {
        self.0.get_or_insert_with(|| {
            let members = ["id", "object", "created", "model", "system_fingerprint"].into_iter();
            members.filter_map(|name| Some(format!(r#""{name}":{},"#, chunk.get(name)?.raw()))).collect()
        });
    }

    pub fn write(&self, choice: u32, member: &str, out: &mut String) {
        let envelope = self.0.as_deref().unwrap_or_default();
        sse::write(
            None,
            &format!(r#"{{{envelope}"choices":[{{"index":{choice},{member},"finish_reason":null}}]}}"#),
            out,
        );
    }
}
