//! Both ends of OpenAI's Chat Completions API, as far as one tool call needs them.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value as Json, json};

use crate::http::Reply;

pub const CALL_ID: &str = "call_bench";
/// Streamed arguments are cut into pieces of these many characters in turn, so every stand-in is cut somewhere.
const PIECES: [usize; 5] = [7, 1, 11, 3, 5];
const TIMEOUT: Duration = Duration::from_secs(120);

pub fn call_message(id: &str, tool: &str, arguments: &str) -> Json {
    let call = json!({"id": id, "type": "function", "function": {"name": tool, "arguments": arguments}});
    json!({"role": "assistant", "content": null, "tool_calls": [call]})
}

pub fn text_of(message: &Json) -> String {
    match &message["content"] {
        Json::Array(parts) => parts.iter().filter_map(|part| part["text"].as_str()).collect(),
        content => content.as_str().unwrap_or_default().to_owned(),
    }
}

pub fn arguments_of(message: &Json) -> Option<&str> {
    message["tool_calls"][0]["function"]["arguments"].as_str()
}

/// A reply that calls the tool, streamed if the request asks for it.
pub fn reply(request: &Json, tool: &str, arguments: &str) -> Reply {
    let envelope = |object: &str, choice: Json| json!({"id": "chatcmpl-bench", "object": object, "created": 1, "model": request["model"], "choices": [choice]});
    if request["stream"] != true {
        let message = call_message(CALL_ID, tool, arguments);
        let mut body =
            envelope("chat.completion", json!({"index": 0, "message": message, "finish_reason": "tool_calls"}));
        body["usage"] = json!({"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2});
        return Reply::Json(body);
    }
    let event = |delta: Json, finish: Option<&str>| {
        envelope("chat.completion.chunk", json!({"index": 0, "delta": delta, "finish_reason": finish})).to_string()
    };
    let mut opening = call_message(CALL_ID, tool, "");
    opening["tool_calls"][0]["index"] = 0.into();
    let mut characters = arguments.chars();
    let pieces = PIECES.iter().cycle().map(|length| characters.by_ref().take(*length).collect::<String>());
    let deltas = pieces.take_while(|piece| !piece.is_empty());
    let deltas = deltas.map(|piece| json!({"tool_calls": [{"index": 0, "function": {"arguments": piece}}]}));
    let mut events: Vec<_> = [opening].into_iter().chain(deltas).map(|delta| event(delta, None)).collect();
    events.extend([event(json!({}), Some("tool_calls")), "[DONE]".to_owned()]);
    Reply::Events(events)
}

pub struct Client {
    agent: ureq::Agent,
    url: String,
    api_key: String,
}

impl Client {
    /// `/v1` is added to a base URL that has no path.
    pub fn new(base_url: &str, api_key: &str) -> Result<Self> {
        let Some(rest) = base_url.trim_end_matches('/').strip_prefix("http://") else {
            bail!("the base URL must start with http://, as in http://127.0.0.1:4000/v1; got {base_url:?}");
        };
        let url = format!("http://{rest}{}/chat/completions", if rest.contains('/') { "" } else { "/v1" });
        let config = ureq::Agent::config_builder()
            .proxy(None)
            .max_redirects(0)
            .http_status_as_error(false)
            .timeout_recv_response(Some(TIMEOUT))
            .timeout_recv_body(Some(TIMEOUT))
            .max_idle_connections_per_host(10);
        Ok(Self { agent: config.build().into(), url, api_key: api_key.to_owned() })
    }

    /// The arguments of the tool call in the reply, whole or streamed.
    pub fn call(&self, conversation: &str, request: &Json) -> Result<String> {
        let mut response = (self.agent.post(&self.url))
            .header("authorization", format!("Bearer {}", self.api_key))
            .header("x-conversation-id", conversation)
            .content_type("application/json")
            .send(request.to_string())
            .with_context(|| format!("no answer from {}", self.url))?;
        let body = response.body_mut().read_to_string()?;
        let excerpt = || body.chars().take(300).collect::<String>();
        ensure!(response.status().is_success(), "HTTP {}: {}", response.status(), excerpt());
        let arguments = match serde_json::from_str::<Json>(&body) {
            Ok(whole) => arguments_of(&whole["choices"][0]["message"]).unwrap_or_default().to_owned(),
            Err(_) => streamed_arguments(&body),
        };
        ensure!(!arguments.is_empty(), "the reply holds no tool call: {}", excerpt());
        Ok(arguments)
    }
}

fn streamed_arguments(body: &str) -> String {
    let events = body.lines().filter_map(|line| serde_json::from_str::<Json>(line.strip_prefix("data:")?).ok());
    events.filter_map(|event| arguments_of(&event["choices"][0]["delta"]).map(str::to_owned)).collect()
}
