//! The scripted model: it passes what it saw into a tool call, copied, respelled or split.

use std::collections::HashSet;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use crate::align::{Slot, align};
use crate::case::{Case, Language, Value};
use crate::chat;
use crate::spelling::{self, has_placeholder, is_cyrillic, russian};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Policy {
    Copy,
    /// Phones in E.164, dates in ISO 8601, other numbers without separators.
    Notation,
    /// Russian names from the nominative into the dative, and from the accusative into the nominative.
    Case,
    /// Russian names in Latin letters.
    Latin,
    /// Names and addresses field by field.
    Split,
}

/// One argument of the call.
#[derive(Clone)]
pub struct Field {
    pub name: String,
    pub sent: String,
    /// What the model would have written with no gateway in the way.
    pub expected: String,
}

/// What the model made of one request.
pub struct Turn {
    /// The case's messages as they arrived.
    pub messages: Vec<Json>,
    /// By value: what stood in its place.
    pub seen: Vec<String>,
    /// By value: the arguments that carry it.
    pub fields: Vec<Vec<Field>>,
    pub arguments: Map<String, Json>,
}

impl Policy {
    pub const ALL: [Self; 5] = [Self::Copy, Self::Notation, Self::Case, Self::Latin, Self::Split];

    pub fn name(self) -> &'static str {
        match self {
            Self::Copy => "copy",
            Self::Notation => "other notation",
            Self::Case => "other grammatical case",
            Self::Latin => "transliteration",
            Self::Split => "split into fields",
        }
    }

    /// Whether the policy does something of its own to the value. Where it does not, the value is copied unscored.
    pub fn applies(self, value: &Value, language: Language) -> bool {
        let typed = &value.span.value;
        value.tool_param.is_some()
            && match self {
                Self::Copy => true,
                Self::Split => part_slots(value).is_some(),
                _ => self.respell(value, typed, language).is_some_and(|other| other != *typed),
            }
    }

    fn respell(self, value: &Value, text: &str, language: Language) -> Option<String> {
        let russian_name = value.label == "NAME" && text.contains(is_cyrillic);
        match (self, value.grammar) {
            _ if has_placeholder(text) => None,
            (Self::Notation, _) => spelling::renotate(&value.label, text, language),
            (_, Some(grammar)) if russian_name && grammar.accusative => {
                (self == Self::Case).then(|| russian::nominative(text))
            }
            (Self::Case, Some(grammar)) if russian_name => {
                Some(russian::dative(text, &value.span.value, grammar.female))
            }
            (Self::Latin, _) if russian_name => Some(russian::romanise(text)),
            _ => None,
        }
    }

    fn fields(self, value: &Value, seen: &str, language: Language) -> Result<Vec<Field>> {
        let (Some(name), typed) = (value.tool_param.clone(), &value.span.value) else { return Ok(Vec::new()) };
        let applies = self.applies(value, language);
        if applies && self == Self::Split {
            return split(value, seen);
        }
        let respell = |text| self.respell(value, text, language).filter(|_| applies);
        let (sent, expected) = match (respell(seen), respell(typed)) {
            (Some(sent), Some(expected)) => (sent, expected),
            // A placeholder can only be copied, though the tool still wants the other spelling.
            (None, Some(expected)) if has_placeholder(seen) => (seen.to_owned(), expected),
            // A surrogate that this script cannot respell is not the gateway's fault.
            _ => (seen.to_owned(), typed.clone()),
        };
        Ok(vec![Field { name, sent, expected }])
    }
}

/// Answers a request that was sent with `sent_messages` messages, the case's own first.
pub fn respond(case: &Case, policy: Policy, request: &Json, sent_messages: usize) -> Result<Turn> {
    let received = request["messages"].as_array().context("the request has no messages")?;
    // A gateway may put instructions of its own in front.
    let added = received.len().checked_sub(sent_messages).context("the gateway dropped a message")?;
    let messages = received[added..].to_vec();
    let seen = read_values(case, &messages)?;

    let (mut fields, mut arguments, mut taken) = (Vec::new(), case.expected_call.plain_params.clone(), HashSet::new());
    for (index, (value, seen)) in case.pii.iter().zip(&seen).enumerate() {
        let mut of_value = policy.fields(value, seen, case.language())?;
        for field in &mut of_value {
            if !taken.insert(field.name.clone()) {
                field.name = format!("{}_{index}", field.name);
            }
            arguments.insert(field.name.clone(), field.sent.clone().into());
        }
        fields.push(of_value);
    }
    Ok(Turn { messages, seen, fields, arguments })
}

fn read_values(case: &Case, messages: &[Json]) -> Result<Vec<String>> {
    let mut seen = vec![String::new(); case.pii.len()];
    for (turn, message) in messages.iter().enumerate() {
        let original = case.text(turn);
        let slot = |(index, value): (usize, &Value)| {
            let bytes = (value.span.turn == turn).then(|| value.span.bytes_in(original))??;
            Some((index, Slot { bytes, elastic: value.label == "ADDRESS" }))
        };
        let (indexes, slots): (Vec<_>, Vec<_>) = case.pii.iter().enumerate().filter_map(slot).unzip();
        if slots.is_empty() {
            continue;
        }
        let masked = chat::text_of(message);
        for (index, text) in indexes.into_iter().zip(align(original, &masked, &slots)?) {
            seen[index] = text.to_owned();
        }
    }
    Ok(seen)
}

fn split(value: &Value, seen: &str) -> Result<Vec<Field>> {
    let chinese = spelling::split_chinese(seen).filter(|_| value.label == "NAME" && seen != value.span.value);
    let aligned = align(&value.span.value, seen, &part_slots(value).unwrap_or_default())?;
    let field = |((name, part), aligned): ((&String, &String), &str)| {
        // Nothing parts a Chinese surname from the given name, so alignment cannot find the edge.
        let sent = chinese.map_or(aligned, |(surname, given)| if name == "last_name" { surname } else { given });
        Field { name: name.clone(), sent: sent.to_owned(), expected: part.clone() }
    };
    Ok(value.parts.iter().zip(aligned).map(field).collect())
}

/// Where each part stands in the value, if it has parts and they all stand in it as written.
fn part_slots(value: &Value) -> Option<Vec<Slot>> {
    let text = &value.span.value;
    let mut slots: Vec<Slot> = Vec::new();
    for (name, part) in &value.parts {
        let joins = |a: Option<char>, b: Option<char>| {
            let cased = |c: char| c.is_lowercase() || c.is_uppercase();
            a.zip(b).is_some_and(|(a, b)| a.is_ascii_digit() && b.is_ascii_digit() || cased(a) && cased(b))
        };
        let is_edge = |at: usize| !joins(text[..at].chars().next_back(), text[at..].chars().next());
        let mut places = text.match_indices(part.as_str()).map(|(at, _)| at..at + part.len()).filter(|place| {
            let free = slots.iter().all(|slot| slot.bytes.end <= place.start || place.end <= slot.bytes.start);
            free && is_edge(place.start) && is_edge(place.end)
        });
        // A flat's number follows its house's, which may be the same.
        let bytes = if name == "flat" { places.last() } else { places.next() }?;
        slots.push(Slot { bytes, elastic: name == "street" });
    }
    (!slots.is_empty()).then_some(slots)
}
