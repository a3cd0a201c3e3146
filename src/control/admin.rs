//! The admin API. No reply holds a value, not even one that the request brought.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::self_test::{self, Check};
use super::switch::{self, Conversation};
use super::{Gateway, Metric, TOKEN_HEADER, console, status};
use crate::vault::{self, Identity, Operation};

const ROOT: &str = "/_understudy";
/// A longer body is refused, so the host may call [`serve`] as soon as it has more than this.
pub const MAX_BODY_BYTES: usize = 256 * 1024;

pub struct Request<'a> {
    pub method: &'a str,
    /// With its query, if any.
    pub path: &'a str,
    /// The [`TOKEN_HEADER`].
    pub token: Option<&'a [u8]>,
    pub authorization: Option<&'a [u8]>,
    pub body: &'a [u8],
}

pub struct Response {
    pub status: u16,
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
}

pub enum Step {
    Respond(Response),
    /// Run the operation, and give its result to [`Pending::finish`].
    Vault(Operation, Pending),
}

/// A call that waits for the vault.
pub struct Pending(Waiting);

enum Waiting {
    Forget,
    SelfTest(Vec<Check>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Try {
    text: String,
    tool: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Switch {
    /// `null` clears the switch, so the member may not be left out.
    #[serde(deserialize_with = "Option::deserialize")]
    enabled: Option<bool>,
    conversation: Option<String>,
    caller: Option<Headers>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Forget {
    conversation: String,
    caller: Headers,
}

type Headers = BTreeMap<String, String>;
type Handler = fn(&dyn Gateway, &[u8]) -> Result<Step, Response>;

/// These paths are answered here even with no admin token: a text meant for the playground must not go upstream.
pub fn is_route(path: &str) -> bool {
    path.strip_prefix(ROOT).is_some_and(|rest| rest.is_empty() || rest.starts_with(['/', '?']))
}

pub fn serve(gateway: &dyn Gateway, request: &Request<'_>) -> Step {
    route(gateway, request).unwrap_or_else(Step::Respond)
}

fn route(gateway: &dyn Gateway, request: &Request<'_>) -> Result<Step, Response> {
    if gateway.settings().admin_token.is_none() {
        return Err(Response::error(404, "not found"));
    }
    let path = request.path.split('?').next().and_then(|path| path.strip_prefix(ROOT)).unwrap_or_default();
    // The page holds nothing but its own code, and a browser cannot send a header to fetch it.
    match (request.method, path) {
        ("GET", "") => return Ok(Step::Respond(Response::new(308, "text/plain", "").with("location", "_understudy/"))),
        ("GET", "/") => return Ok(Step::Respond(console::page(gateway.store()))),
        _ => authorise(gateway, request)?,
    }
    let (method, handler): (_, Handler) = match path.trim_end_matches('/') {
        "/status" => ("GET", |gateway, _| Ok(ok(&status::status(gateway)))),
        "/self-test" => ("POST", start_self_test),
        "/try" => ("POST", try_text),
        "/switch" => ("POST", set_switch),
        "/forget" => ("POST", forget),
        _ => return Err(Response::error(404, "the calls are status, self-test, try, switch and forget")),
    };
    if request.method != method {
        return Err(Response::error(405, &format!("this call takes {method}")).with("allow", method));
    }
    if request.body.len() > MAX_BODY_BYTES {
        return Err(Response::error(413, &format!("the body is larger than {MAX_BODY_BYTES} bytes")));
    }
    handler(gateway, request.body)
}

fn authorise(gateway: &dyn Gateway, request: &Request<'_>) -> Result<(), Response> {
    let scheme_and_token = request.authorization.and_then(|header| header.split_at_checked("bearer ".len()));
    let bearer = scheme_and_token.filter(|(scheme, _)| scheme.eq_ignore_ascii_case(b"bearer ")).map(|(_, token)| token);
    if gateway.settings().is_admin(request.token.or(bearer)) {
        return Ok(());
    }
    gateway.count(Metric::AdminDenied);
    let message = format!("send the admin token in {TOKEN_HEADER} or as a bearer token");
    Err(Response::error(401, &message).with("www-authenticate", "Bearer"))
}

fn start_self_test(gateway: &dyn Gateway, _: &[u8]) -> Result<Step, Response> {
    let nobody = Identity { caller: [0; 32], conversation: [0; 32] };
    let read = Operation::Read { identity: nobody, since: vault::Cursor::default() };
    Ok(Step::Vault(read, Pending(Waiting::SelfTest(self_test::run(gateway)))))
}

fn try_text(gateway: &dyn Gateway, body: &[u8]) -> Result<Step, Response> {
    let Try { text, tool } = parse(body, r#"{"text": "…"}, with an optional "tool""#)?;
    let preview = gateway.preview(&text).map_err(|cause| Response::error(400, &cause))?;
    let (mut bytes, mut characters) = (0, 0);
    let mut position = |offset: usize| {
        characters += text.get(bytes..offset).map_or(0, |passed| passed.chars().count());
        bytes = offset;
        characters
    };
    let findings = preview.findings.iter().map(|finding| {
        let is_given = tool.as_ref().is_none_or(|tool| gateway.policy().gives(tool, finding.label));
        let tool_gets = match (finding.is_redacted(), is_given) {
            (true, _) => "redaction",
            (false, true) => "value",
            (false, false) => "nothing",
        };
        json!({
            "start": position(finding.range.start),
            "end": position(finding.range.end),
            "label": finding.label,
            "shown": finding.shown,
            "tool_gets": tool_gets,
        })
    });
    let findings: Vec<_> = findings.collect();
    Ok(ok(
        &json!({"masked": preview.masked(&text), "findings": findings, "exact_return": preview.returns_exactly(&text)}),
    ))
}

fn set_switch(gateway: &dyn Gateway, body: &[u8]) -> Result<Step, Response> {
    let switch: Switch =
        parse(body, r#"{"enabled": true, false or null}, with an optional "conversation" and "caller""#)?;
    let conversation = match (switch.conversation, switch.caller) {
        (Some(conversation), Some(caller)) => Some(Conversation::Named(identity(gateway, &conversation, caller))),
        (None, None) => None,
        _ => return Err(Response::error(400, "`conversation` and `caller` go together")),
    };
    let flipped = switch::flip(gateway, conversation.as_ref(), switch.enabled, "the admin API").map_err(|error| {
        Response::error(if matches!(error, switch::Error::NotAllowed) { 403 } else { 503 }, &error.to_string())
    })?;
    let scope = if conversation.is_some() { "conversation" } else { "global" };
    Ok(ok(&json!({"scope": scope, "enabled": flipped.is_on, "warning": flipped.warning()})))
}

fn forget(gateway: &dyn Gateway, body: &[u8]) -> Result<Step, Response> {
    let Forget { conversation, caller } = parse(body, r#"{"conversation": "…", "caller": {"header": "value"}}"#)?;
    Ok(Step::Vault(Operation::Forget { identity: identity(gateway, &conversation, caller) }, Pending(Waiting::Forget)))
}

fn identity(gateway: &dyn Gateway, conversation: &str, caller: Headers) -> Identity {
    let headers: Vec<_> = caller.into_iter().map(|(name, value)| (name.to_ascii_lowercase(), value)).collect();
    gateway.identity(conversation, &headers)
}

/// The parser's own message may quote the body, so the error gives the place and the expected shape.
fn parse<T: DeserializeOwned>(body: &[u8], shape: &str) -> Result<T, Response> {
    serde_json::from_slice(body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body)).map_err(|error| {
        let (line, column) = (error.line(), error.column());
        Response::error(400, &format!("the body must be {shape}; it differs at line {line}, column {column}"))
    })
}

fn ok(body: &Value) -> Step {
    Step::Respond(Response::json(200, body))
}

impl Pending {
    pub fn finish(self, result: Result<vault::Outcome, vault::Error>) -> Response {
        match (self.0, result) {
            (Waiting::Forget, Ok(_)) => {
                log::info!("a conversation was forgotten by the admin API");
                Response::json(200, &json!({"forgotten": true}))
            }
            (Waiting::Forget, Err(error)) => Response::error(503, &error.to_string()),
            (Waiting::SelfTest(mut checks), result) => {
                checks.push(Check { name: "the vault answers".into(), passed: result.is_ok() });
                let passed = checks.iter().all(|check| check.passed);
                Response::json(if passed { 200 } else { 503 }, &json!({"passed": passed, "checks": checks}))
            }
        }
    }
}

impl Response {
    pub(super) fn new(status: u16, content_type: &str, body: &str) -> Self {
        Self { status, headers: Vec::new(), body: body.into() }
            .with("content-type", content_type)
            .with("cache-control", "no-store")
            .with("x-content-type-options", "nosniff")
    }

    pub(super) fn with(mut self, name: &'static str, value: &str) -> Self {
        self.headers.push((name, value.to_owned()));
        self
    }

    pub(super) fn error(status: u16, message: &str) -> Self {
        Self::json(status, &json!({"error": {"message": message}}))
    }

    fn json(status: u16, body: &Value) -> Self {
        Self::new(status, "application/json", &format!("{body}\n"))
    }
}
