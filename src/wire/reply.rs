//! The one mechanism by which every API's reply is restored, whole or streamed.

use super::Api;
use super::json::{Document, Kind, Node, Patch};
use super::sse::{self, Event, Splitter};
use crate::text::Edit;

/// Deeper than any reply that a request within `max_depth` can bring about.
pub const MAX_DEPTH: usize = 1024;

/// What an API's file asks of the exchange.
pub trait Restorer {
    /// The edits to a whole text.
    fn text(&mut self, voice: Voice, text: &str) -> Vec<Edit>;

    /// What may be sent for the next piece of a streamed text; `None` is the piece itself.
    fn delta(&mut self, channel: Channel, piece: &str) -> Option<String>;

    /// Ends a streamed text and gives what was held back.
    fn flush(&mut self, channel: Channel) -> String;

    /// The edits to a client's tool call, or the notice that stands in its place.
    fn call(&mut self, tool: &str, input: Input<'_>) -> Result<Vec<Edit>, String>;

    /// Notes a part that stays as the model wrote it, so that it is not masked when it is sent again.
    fn leave(&mut self, part: Node<'_>);

    /// Notes an id under which the provider holds this history.
    fn link(&mut self, id: &str);

    /// Notes what the provider must be told when the history goes on from the linked ids.
    fn conclude(&mut self, outputs: Vec<String>);
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Voice {
    /// The model's answer, which is JSON if the request asked for that.
    Answer,
    /// Its reasoning, refusal or transcript.
    Aside,
    /// Something from the request, repeated.
    Echo,
}

/// One streamed text among several.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Channel {
    pub voice: Voice,
    /// The choice, output item or block.
    pub item: u32,
    /// The API's own number for a field or part of that item.
    pub part: u32,
}

#[derive(Clone, Copy)]
pub enum Input<'a> {
    Json(&'a str),
    Free(&'a str),
}

/// An API's state within one stream.
pub trait Stream {
    /// Writes what may be sent after this event.
    fn event(&mut self, event: &Event<'_>, data: Node<'_>, restorer: &mut dyn Restorer, out: &mut String);

    /// Writes what is still held, because the stream ends or fails.
    fn finish(&mut self, restorer: &mut dyn Restorer, out: &mut String);

    /// Bytes of tool calls being collected.
    fn held(&self) -> usize;
}

/// A whole reply with its values restored, if it is JSON and anything changes.
pub fn restore_whole(api: &dyn Api, body: &str, restorer: &mut dyn Restorer) -> Option<String> {
    let document = Document::parse(body, MAX_DEPTH).ok()?;
    let mut patch = Patch::default();
    api.restore(document.root(), restorer, &mut patch);
    restore_error(document.root(), restorer, &mut patch);
    (!patch.is_empty()).then(|| patch.apply(body))
}

/// A stream's bytes in, restored bytes out.
pub struct EventStream {
    splitter: Splitter,
    stream: Box<dyn Stream>,
}

impl EventStream {
    pub fn new(stream: Box<dyn Stream>) -> Self {
        Self { splitter: Splitter::default(), stream }
    }

    pub fn held(&self) -> usize {
        self.splitter.held() + self.stream.held()
    }

    pub fn push(&mut self, piece: &[u8], end: bool, restorer: &mut dyn Restorer) -> String {
        let (mut out, mut took_event) = (String::with_capacity(piece.len() + 64), false);
        let stream = &mut *self.stream;
        self.splitter.push(piece, end, |bytes| {
            took_event = true;
            match simdutf8::basic::from_utf8(bytes) {
                Ok(raw) => forward(raw, stream, restorer, &mut out),
                Err(_) => forward(&String::from_utf8_lossy(bytes), stream, restorer, &mut out),
            }
        });
        if end {
            // After an event that was cut short, ours would read as part of it.
            let mut rest = String::new();
            stream.finish(restorer, &mut rest);
            if !rest.is_empty() {
                out.extend(["\n\n", &rest]);
            }
        } else if took_event && out.is_empty() {
            // Idle timers between here and the client must see that the model is still writing.
            out.push_str(": collecting\n\n");
        }
        out
    }
}

/// The event that ends a stream which cannot go on. `error` is [`Api::error`].
pub fn error_event(error: &str) -> String {
    let mut event = String::new();
    sse::write(Some("error"), error, &mut event);
    event
}

fn forward(raw: &str, stream: &mut dyn Stream, restorer: &mut dyn Restorer, out: &mut String) {
    let Some(event) = Event::parse(raw) else { return out.push_str(raw) };
    let Ok(document) = Document::parse(&event.data, MAX_DEPTH) else {
        // `[DONE]`, or an event that the provider broke off.
        if event.data.trim() == "[DONE]" || !raw.ends_with(['\n', '\r']) {
            stream.finish(restorer, out);
        }
        return out.push_str(raw);
    };
    stream.event(&event, document.root(), restorer, out);
}

/// Ends the stream at an error event, and forwards that with its own wording.
pub(super) fn fail(
    stream: &mut dyn Stream,
    event: &Event<'_>,
    data: Node<'_>,
    restorer: &mut dyn Restorer,
    out: &mut String,
) {
    stream.finish(restorer, out);
    let mut patch = Patch::default();
    restore_error(data, restorer, &mut patch);
    event.write_patched(patch, out);
}

pub(super) fn restore_error(reply: Node<'_>, restorer: &mut dyn Restorer, patch: &mut Patch) {
    for message in [reply.at(&["error", "message"]), reply.get("error"), reply.get("message")] {
        restore_text(message, Voice::Echo, restorer, patch);
    }
}

/// Restores a member that is a string.
pub(super) fn restore_text(node: Option<Node<'_>>, voice: Voice, restorer: &mut dyn Restorer, patch: &mut Patch) {
    if let Some((node, text)) = node.and_then(|node| Some((node, node.as_str()?))) {
        patch.edit_text(node, restorer.text(voice, &text));
    }
}

/// Restores every string within those members of an object.
pub(super) fn restore_echoes(object: Node<'_>, names: &[&str], restorer: &mut dyn Restorer, patch: &mut Patch) {
    let mut open: Vec<_> = names.iter().filter_map(|name| object.get(name)).collect();
    while let Some(node) = open.pop() {
        restore_text(Some(node), Voice::Echo, restorer, patch);
        open.extend(node.elements().chain(node.members().map(|(_, value)| value)));
    }
}

/// Restores a piece of streamed text where it stands.
pub(super) fn restore_delta(node: Node<'_>, channel: Channel, restorer: &mut dyn Restorer, patch: &mut Patch) {
    if let Some(text) = node.as_str().and_then(|piece| restorer.delta(channel, &piece)) {
        patch.set_text(node, &text);
    }
}

/// Restores a call's input: an object, or a string that `kind` says how to read. An error is the notice of refusal.
pub(super) fn restore_call(
    tool: &str,
    input: Node<'_>,
    kind: fn(&str) -> Input<'_>,
    restorer: &mut dyn Restorer,
    patch: &mut Patch,
) -> Result<(), String> {
    if input.kind() == Kind::String {
        patch.edit_text(input, restorer.call(tool, kind(&input.text()))?);
    } else {
        let edits = restorer.call(tool, Input::Json(input.raw()))?;
        patch.extend(edits.into_iter().map(|edit| edit.shifted(input.range().start)));
    }
    Ok(())
}

pub(super) fn json(text: &str) -> Input<'_> {
    Input::Json(text)
}

pub(super) fn free(text: &str) -> Input<'_> {
    Input::Free(text)
}
