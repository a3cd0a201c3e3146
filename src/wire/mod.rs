//! What travels: routes, JSON, server-sent events, and where each API keeps its text.

mod chat;
mod completions;
pub mod encoding;
pub mod json;
mod messages;
mod one_way;
pub mod reply;
pub mod request;
mod responses;
pub mod route;
pub mod schema;
mod sse;

use json::{Node, Patch};
use reply::{Restorer, Stream};
use request::Layout;

/// Starts the id of a reply or an item that the provider has never heard of.
const OUR_ID: &str = "msg_understudy";

/// One API's fields. It knows where text is, and nothing about values.
pub trait Api: Sync {
    /// As settings, metrics and audit records spell it.
    fn name(&self) -> &'static str;

    fn layout(&self) -> &Layout;

    fn purpose(&self) -> Purpose {
        Purpose::Dialogue
    }

    /// The body of a refusal.
    fn error(&self, status: u16, code: &str, message: &str) -> String {
        openai_error(status, code, message)
    }

    /// Whether the model is to answer in JSON.
    fn wants_json(&self, _request: Node<'_>) -> bool {
        false
    }

    fn history(&self, _request: Node<'_>) -> History {
        History::default()
    }

    /// Hides from the provider that calls were refused. `outputs` are what [`Restorer::conclude`] was given.
    fn amend(&self, _request: Node<'_>, _outputs: &[String], _patch: &mut Patch) {}

    fn restore(&self, _reply: Node<'_>, _restorer: &mut dyn Restorer, _patch: &mut Patch) {}

    fn stream(&self) -> Option<Box<dyn Stream>> {
        None
    }

    /// A reply of our own to this request, whole or as a stream's events.
    ///
    /// It repeats the id that the request goes on from, so that a client which chains replies keeps its history.
    fn answer(&self, _request: Node<'_>, _text: &str, _streamed: bool) -> Option<String> {
        None
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Masked with the conversation's vault, and restored.
    Dialogue,
    /// Nothing comes back, and an index must agree with its queries: stand-ins differ only per caller.
    Lookup,
    /// Redacted.
    OneWay,
}

/// The part of a conversation that the provider holds, and the request does not show.
#[derive(Default)]
pub struct History {
    /// The id that the request goes on from.
    pub id: Option<String>,
    /// Whether the request can do without that id's vault.
    pub optional: bool,
    /// Whether a later request may go on from this one.
    pub kept: bool,
}

pub fn openai_error(status: u16, code: &str, message: &str) -> String {
    let kind = if status < 500 { "invalid_request_error" } else { "server_error" };
    serde_json::json!({"error": {"message": message, "type": kind, "param": null, "code": code}}).to_string()
}
