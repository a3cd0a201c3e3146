//! APIs whose replies hold no text: embeddings, moderations, and any JSON that the operator wants redacted.

use super::request::{Layout, Rule, Speaker, plain};
use super::{Api, Purpose};

pub struct OneWay {
    name: &'static str,
    layout: Layout,
    purpose: Purpose,
}

const INPUT: Layout = Layout { preamble: &[], history: "input", speaker: |_| Speaker::User, shape: request };

pub static EMBEDDINGS: OneWay = OneWay { name: "embeddings", layout: INPUT, purpose: Purpose::Lookup };

pub static MODERATIONS: OneWay =
    OneWay { name: "moderations", layout: Layout { shape: moderation, ..INPUT }, purpose: Purpose::Lookup };

pub static JSON: OneWay = OneWay { name: "json", layout: Layout { shape: plain, ..INPUT }, purpose: Purpose::OneWay };

impl Api for OneWay {
    fn name(&self) -> &'static str {
        self.name
    }

    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn purpose(&self) -> Purpose {
        self.purpose
    }
}

fn request(_: &str, name: &str) -> Rule {
    match name {
        "model" | "encoding_format" => Rule::Keep,
        "input" => Rule::Prompt,
        _ => Rule::Text,
    }
}

fn moderation(kind: &str, name: &str) -> Rule {
    if name == "input" { Rule::Each(super::chat::part) } else { request(kind, name) }
}
