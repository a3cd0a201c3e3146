//! A scripted provider of chat completions, for the demo and the compose stack.

mod model;

use std::io::{self, Read, Write};
use std::net::SocketAddr;
use std::thread;

use anyhow::{Context, Result, anyhow};
use serde_json::{Value, json};
use tiny_http::{Request, Server};

use crate::style::printable;

const MODEL: &str = "scripted";
const MAX_BODY_BYTES: u64 = 64 << 20;
/// Short enough to cut every stand-in across events.
const DELTA_CHARACTERS: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// A port on loopback, or HOST:PORT
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8081", value_parser = crate::serve::address)]
    listen: SocketAddr,
}

/// One request and its answer, on the provider's side of the gateway.
pub struct Exchange {
    pub request: Value,
    pub message: Value,
}

pub struct Provider(Server);

pub fn run(args: Args) -> Result<()> {
    let provider = Provider::bind(args.listen)?;
    eprintln!("The scripted provider is ready at {}", provider.url());
    provider.serve(&|exchange| {
        let _ = writeln!(io::stdout(), "model saw: {}", printable(&model::last_text(&exchange.request)));
    });
    Ok(())
}

impl Provider {
    pub fn bind(address: SocketAddr) -> Result<Self> {
        Server::http(address).map(Self).map_err(|error| anyhow!("cannot listen on {address}: {error}"))
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.0.server_addr())
    }

    /// Answers until the process ends. `witness` learns of each exchange before the client does.
    pub fn serve(&self, witness: &(dyn Fn(Exchange) + Sync)) {
        thread::scope(|scope| {
            for request in self.0.incoming_requests() {
                // An error here means that the client went away.
                scope.spawn(|| respond(request, witness).ok());
            }
        });
    }
}

fn respond(mut request: Request, witness: &(dyn Fn(Exchange) + Sync)) -> io::Result<()> {
    let failure = |status, why: String| {
        (status, Body::Whole(json!({"error": {"message": why, "type": "invalid_request_error"}})))
    };
    let path = request.url().split('?').next().unwrap_or_default();
    let (status, body) = if path.ends_with("/models") {
        ("200 OK", Body::Whole(json!({"object": "list", "data": [{"id": MODEL, "object": "model"}]})))
    } else if path.ends_with("/chat/completions") {
        match complete(request.as_reader().take(MAX_BODY_BYTES), witness) {
            Ok(body) => ("200 OK", body),
            Err(error) => failure("400 Bad Request", format!("{error:#}")),
        }
    } else {
        failure("404 Not Found", "the scripted provider serves only /v1/chat/completions and /v1/models".into())
    };
    body.send(status, request.into_writer())
}

fn complete(body: impl Read, witness: &dyn Fn(Exchange)) -> Result<Body> {
    let request: Value = serde_json::from_reader(io::BufReader::new(body)).context("the body is not JSON")?;
    let message = model::answer(&request)?;
    let finish = if message["tool_calls"].is_array() { "tool_calls" } else { "stop" };
    let body = if request["stream"] == true {
        let chunk = |delta, finish| completion("chat.completion.chunk", "delta", delta, finish);
        let chunks = deltas(&message).into_iter().map(|delta| chunk(delta, None));
        Body::Events(chunks.chain([chunk(json!({}), Some(finish))]).collect())
    } else {
        Body::Whole(completion("chat.completion", "message", message.clone(), Some(finish)))
    };
    witness(Exchange { request, message });
    Ok(body)
}

fn completion(object: &str, field: &str, content: Value, finish: Option<&str>) -> Value {
    let choice = json!({"index": 0, field: content, "finish_reason": finish});
    json!({"id": "chatcmpl-scripted", "object": object, "created": 0, "model": MODEL, "choices": [choice]})
}

fn deltas(message: &Value) -> Vec<Value> {
    let pieces = |text: &Value| -> Vec<String> {
        let characters: Vec<char> = text.as_str().unwrap_or_default().chars().collect();
        characters.chunks(DELTA_CHARACTERS).map(String::from_iter).collect()
    };
    let mut deltas = vec![json!({"role": "assistant"})];
    deltas.extend(pieces(&message["content"]).iter().map(|piece| json!({"content": piece})));
    for (index, call) in message["tool_calls"].as_array().into_iter().flatten().enumerate() {
        let function = json!({"name": call["function"]["name"], "arguments": ""});
        deltas.push(
            json!({"tool_calls": [{"index": index, "id": call["id"], "type": "function", "function": function}]}),
        );
        let fragment = |piece| json!({"tool_calls": [{"index": index, "function": {"arguments": piece}}]});
        deltas.extend(pieces(&call["function"]["arguments"]).into_iter().map(fragment));
    }
    deltas
}

enum Body {
    Whole(Value),
    Events(Vec<Value>),
}

impl Body {
    /// Written by hand because tiny_http would gather the events into one chunk.
    fn send(self, status: &str, mut out: impl Write) -> io::Result<()> {
        let (kind, chunks) = match self {
            Self::Whole(json) => ("application/json", vec![json.to_string()]),
            Self::Events(events) => {
                let data = events.iter().map(Value::to_string).chain(["[DONE]".into()]);
                ("text/event-stream", data.map(|data| format!("data: {data}\n\n")).collect())
            }
        };
        write!(
            out,
            "HTTP/1.1 {status}\r\ncontent-type: {kind}\r\ntransfer-encoding: chunked\r\nconnection: close\r\n\r\n"
        )?;
        for chunk in chunks.iter().chain([&String::new()]) {
            write!(out, "{:x}\r\n{chunk}\r\n", chunk.len())?;
            out.flush()?;
        }
        Ok(())
    }
}
