//! Running `store.lua` through Webdis, which takes a Redis command as a POST body and answers in JSON.

use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;

use crate::vault::{Callout, Error, RemoteSettings};

/// An argument or an answer that holds nothing. No base64 is one character long.
const NOTHING: &str = "-";

pub struct Webdis {
    settings: RemoteSettings,
    /// The script as a part of a path. It is sent each time, so a Redis that has restarted needs no preparing.
    script: String,
}

pub enum Reply {
    /// The record's head (empty if there is none), which of the keys names it, and the segments asked for.
    Found {
        key: usize,
        head: Vec<u8>,
        segments: Vec<u8>,
    },
    Link(Option<Vec<u8>>),
    Done,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Answer<'a> {
    #[serde(borrow)]
    Words(Vec<std::borrow::Cow<'a, str>>),
    Failure(bool, String),
}

#[derive(Deserialize)]
struct Body<'a> {
    #[serde(borrow, rename = "EVAL")]
    answer: Answer<'a>,
}

impl Webdis {
    pub fn new(settings: RemoteSettings) -> Self {
        let code = include_str!("store.lua").lines().map(str::trim).filter(|line| !line.starts_with("--"));
        let code = code.collect::<Vec<_>>().join(" ");
        Self { settings, script: utf8_percent_encode(&code, NON_ALPHANUMERIC).to_string() }
    }

    /// Keys and arguments must need no escaping in a path.
    pub fn callout(&self, keys: &[String], arguments: &[&str]) -> Callout {
        let count = keys.len().to_string();
        let mut words = vec!["EVAL", &self.script, &count];
        words.extend(keys.iter().map(String::as_str).chain(arguments.iter().copied()));
        let headers = [(":method", "POST"), (":path", "/"), (":authority", &self.settings.authority)];
        let mut headers = Vec::from(headers.map(|(name, value)| (name.to_owned(), value.to_owned())));
        if let Some(credentials) = &self.settings.credentials {
            headers.push(("authorization".to_owned(), format!("Basic {}", STANDARD.encode(credentials.as_bytes()))));
        }
        Callout {
            cluster: self.settings.cluster.clone(),
            headers,
            body: words.join("/").into_bytes(),
            timeout: Duration::from_millis(self.settings.timeout_ms),
        }
    }
}

impl Reply {
    pub fn parse(answer: Option<(u16, &[u8])>) -> Result<Self, Error> {
        let body = match answer.ok_or(Error::Unreachable)? {
            (200, body) => body,
            (502..=504, _) => return Err(Error::Unreachable),
            (401 | 403, _) => return Err(Error::Remote("access is denied (UNDERSTUDY_VAULT_AUTH)".to_owned())),
            (status, _) => return Err(Error::Remote(format!("HTTP status {status}"))),
        };
        let words = match serde_json::from_slice::<Body>(body).map_err(|_| unexpected())?.answer {
            Answer::Words(words) => words,
            Answer::Failure(false, message) => return Err(redis_error(&message)),
            Answer::Failure(true, _) => return Err(unexpected()),
        };
        match words.iter().map(AsRef::as_ref).collect::<Vec<&str>>().as_slice() {
            ["found", key, head, segments @ ..] => Ok(Self::Found {
                key: key.parse().map_err(|_| unexpected())?,
                head: if *head == NOTHING { Vec::new() } else { decode(&[head])? },
                segments: decode(segments)?,
            }),
            ["link", link] => Ok(Self::Link(Some(decode(&[link])?))),
            ["unlinked"] => Ok(Self::Link(None)),
            ["done"] => Ok(Self::Done),
            ["full"] => Err(Error::OverQuota),
            _ => Err(unexpected()),
        }
    }
}

pub fn encode(bytes: &[u8]) -> String {
    if bytes.is_empty() { NOTHING.to_owned() } else { URL_SAFE_NO_PAD.encode(bytes) }
}

fn decode(words: &[&str]) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    for word in words {
        if word.is_empty() || URL_SAFE_NO_PAD.decode_vec(word, &mut bytes).is_err() {
            return Err(Error::Damaged);
        }
    }
    Ok(bytes)
}

pub fn unexpected() -> Error {
    Error::Remote("its answer is not what Webdis gives".to_owned())
}

/// Only a known code is passed on, since the message reaches the client.
fn redis_error(message: &str) -> Error {
    let codes = ["OOM", "NOAUTH", "NOPERM", "READONLY", "LOADING", "BUSY", "MISCONF", "CROSSSLOT"];
    match codes.iter().find(|code| message.contains(*code)) {
        _ if message.contains("WRONGTYPE") => Error::Damaged,
        Some(code) => Error::Remote(format!("Redis answered {code}")),
        None => Error::Remote("Redis answered with an error".to_owned()),
    }
}
