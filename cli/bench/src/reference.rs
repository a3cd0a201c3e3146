//! Gateways to measure others against: a passthrough and a naive regex masker.

use std::net::Ipv4Addr;
use std::ops::Range;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use regex::Regex;
use serde_json::Value as Json;

use crate::chat::{self, Client};
use crate::http::{Reply, Server};

/// What a reference gateway does. By default it swaps what it finds for tokens, and swaps them back in the call.
pub trait Masker: Send + Sync + 'static {
    /// The stretches of `text`, a string in `request`, to hide: in order, and not overlapping.
    fn find(&self, text: &str, request: &Json) -> Vec<Range<usize>>;

    fn token(&self, value: &str, _request: &Json) -> String {
        format!("<PII_{}>", &blake3::hash(value.as_bytes()).to_hex()[..8])
    }

    fn restores(&self) -> bool {
        true
    }
}

pub struct Passthrough;

impl Masker for Passthrough {
    fn find(&self, _: &str, _: &Json) -> Vec<Range<usize>> {
        Vec::new()
    }
}

/// What anyone would write in ten minutes.
pub struct NaiveRegex;

impl Masker for NaiveRegex {
    fn find(&self, text: &str, _: &Json) -> Vec<Range<usize>> {
        static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
            let email = r"[A-Za-z0-9._+-]+@[A-Za-z0-9.-]+\.[a-z]+";
            let key = r"(?:sk[-_]|ghp_|AKIA|AIza|eyJ)[A-Za-z0-9._-]{16,}";
            let date = r"[0-9]{1,2}[./][0-9]{1,2}[./][0-9]{4}";
            let long_number = r"[+(]?[0-9](?:[ ().-]{0,2}[0-9]){8,}";
            let capitalised_words = r"\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)+";
            Regex::new(&[email, key, date, long_number, capitalised_words].join("|")).expect("a valid pattern")
        });
        PATTERN.find_iter(text).map(|found| found.range()).collect()
    }
}

/// Starts a gateway on loopback, in front of `upstream`.
pub fn start(masker: impl Masker, upstream: &str) -> Result<Box<dyn crate::Gateway>> {
    let client = Client::new(upstream, "unused")?;
    let server = Server::start((Ipv4Addr::LOCALHOST, 0).into(), move |request| relay(&masker, &client, &request))?;
    Ok(Box::new(server))
}

impl crate::Gateway for Server {
    fn base_url(&self) -> String {
        self.url()
    }
}

fn relay(masker: &impl Masker, client: &Client, request: &Json) -> Result<Reply> {
    let mut masked = request.clone();
    // Each token with its value, escaped as it is inside a call's arguments.
    let mut swaps: Vec<(String, String)> = Vec::new();
    for message in masked["messages"].as_array_mut().context("the request has no messages")? {
        if let Some(Json::String(text)) = message.get_mut("content") {
            for range in masker.find(text, request).into_iter().rev() {
                let token = masker.token(&text[range.clone()], request);
                swaps.push((token.clone(), escaped(&text[range.clone()])));
                text.replace_range(range, &token);
            }
        }
        if let Some(Json::String(arguments)) = message.pointer_mut("/tool_calls/0/function/arguments") {
            swaps.sort_by_key(|(_, value)| std::cmp::Reverse(value.len()));
            *arguments = swaps.iter().fold(arguments.clone(), |text, (token, value)| text.replace(value, token));
        }
    }
    let mut arguments = client.call("reference", &masked)?;
    if masker.restores() {
        arguments = swaps.iter().fold(arguments, |text, (token, value)| text.replace(token, value));
    }
    Ok(chat::reply(request, request["tools"][0]["function"]["name"].as_str().unwrap_or_default(), &arguments))
}

fn escaped(value: &str) -> String {
    let quoted = Json::from(value).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}
