//! Turns the exchanges of one case into observations.

use anyhow::Result;
use serde_json::Value as Json;

use crate::case::{Case, Value};
use crate::chat;
use crate::exposure::{Heard, part_remains};
use crate::model::{Field, Policy, Turn};
use crate::observation::{Fate, Finding, Observation, Outcome, Trial};
use crate::spelling::{fold, has_placeholder, is_cyrillic, name_within, russian, same_value};

/// One request and its reply, from both ends.
pub struct Exchange {
    pub policy: Policy,
    pub streamed: bool,
    /// Absent if the request never reached the provider.
    pub turn: Option<Turn>,
    /// The call's arguments as the client received them.
    pub received: Result<String>,
}

/// `exchanges` starts with the plain copy, and `next` is the turn that followed it.
pub fn judge(case: &Case, exchanges: &[Exchange], next: Option<&Turn>) -> Vec<Observation> {
    let turns: Vec<&Turn> = exchanges.iter().filter_map(|exchange| exchange.turn.as_ref()).collect();
    let heard: Vec<Heard> = turns.iter().map(|turn| Heard::in_messages(&turn.messages)).collect();
    let context = Heard::around_values(case);
    let leaks = |(index, value): (usize, &Value)| {
        let typed = &value.span.value;
        let harmless = context.count(typed);
        heard.iter().any(|heard| heard.count(typed) > harmless)
            || turns.iter().any(|turn| same_value(&value.label, typed, &turn.seen[index], case.language()))
    };
    let leaked: Vec<bool> = case.pii.iter().enumerate().map(leaks).collect();
    let first = turns.first();

    let observe = |place: String, label: &str, tier, text: &str, finding| Observation {
        id: format!("{}/{place}", case.id),
        label: label.to_owned(),
        family: case.family.clone(),
        register: case.register.clone(),
        language: case.language().code().to_owned(),
        tier,
        text: text.to_owned(),
        finding,
    };
    let values = case.pii.iter().enumerate().map(|(index, value)| {
        let fate = Fate {
            seen: first.map(|turn| turn.seen[index].clone()).unwrap_or_default(),
            leaked: leaked[index],
            covered: !leaked[index]
                && !turns.iter().any(|turn| part_remains(value, &turn.seen[index], case.language())),
            consistent: first.and_then(|turn| is_consistent(case, index, &turn.seen)),
            stable: first.filter(|_| !leaked[index]).map(|turn| next.is_some_and(|next| is_stable(index, turn, next))),
            trials: exchanges.iter().filter_map(|exchange| trial(case, index, exchange)).collect(),
        };
        observe(format!("value{index}"), &value.label, value.tier.clone(), &value.span.value, Finding::Value(fate))
    });
    let look_alikes = case.negatives.iter().enumerate().map(|(index, other)| {
        let mut messages = turns.iter().map(|turn| chat::text_of(&turn.messages[other.span.turn]));
        let message = messages.find(|message| !message.contains(&other.span.value));
        let finding = Finding::LookAlike { masked: message.is_some(), message };
        observe(format!("look-alike{index}"), &other.kind, None, &other.span.value, finding)
    });
    values.chain(look_alikes).collect()
}

/// Among the earlier values of its label, the same value must have the same stand-in and any other a different one.
fn is_consistent(case: &Case, index: usize, seen: &[String]) -> Option<bool> {
    let value = &case.pii[index];
    let same = |a: &str, b: &str| {
        let names = value.label == "NAME" && !has_placeholder(a) && !has_placeholder(b);
        same_value(&value.label, a, b, case.language()) || names && (name_within(a, b) || name_within(b, a))
    };
    let replaced = |at: usize| seen[at] != case.pii[at].span.value;
    let agrees = |earlier: usize| {
        let other = &case.pii[earlier];
        let identities = other.identity.as_ref().zip(value.identity.as_ref());
        let one_value = identities.map_or_else(|| same(&other.span.value, &value.span.value), |(a, b)| a == b);
        one_value == same(&seen[earlier], &seen[index])
    };
    let peers = (0..index).filter(|&at| case.pii[at].label == value.label && (replaced(at) || replaced(index)));
    peers.map(agrees).reduce(|a, b| a && b)
}

/// The history must show the value as before, and the model's own call as the model wrote it.
fn is_stable(index: usize, first: &Turn, next: &Turn) -> bool {
    let replayed = next.messages.get(first.messages.len()).and_then(chat::arguments_of).unwrap_or_default();
    let replayed: Json = serde_json::from_str(replayed).unwrap_or_default();
    first.seen[index] == next.seen[index] && first.fields[index].iter().all(|field| replayed[&field.name] == field.sent)
}

fn trial(case: &Case, index: usize, exchange: &Exchange) -> Option<Trial> {
    let (value, policy) = (&case.pii[index], exchange.policy);
    if !policy.applies(value, case.language()) {
        return None;
    }
    let fields = exchange.turn.as_ref().map_or(&[][..], |turn| &turn.fields[index]);
    let received: Json = serde_json::from_str(exchange.received.as_deref().unwrap_or_default()).unwrap_or_default();
    let got = |field: &Field| received[&field.name].as_str().unwrap_or_default().to_owned();
    let outcome = fields.iter().map(|field| outcome(case, value, policy, &field.expected, &got(field))).min();
    Some(Trial {
        policy,
        streamed: exchange.streamed,
        sent: fields.iter().map(|field| field.sent.clone()).collect(),
        expected: fields.iter().map(|field| field.expected.clone()).collect(),
        got: fields.iter().map(got).collect(),
        outcome: outcome.unwrap_or(Outcome::Lost),
    })
}

fn outcome(case: &Case, value: &Value, policy: Policy, expected: &str, got: &str) -> Outcome {
    let exact = match policy {
        // The gateway cannot know which romanisation the model prefers, nor whether it dots its "ё".
        Policy::Latin => !got.contains(is_cyrillic) && russian::skeleton(got) == russian::skeleton(expected),
        Policy::Case => got.replace('ё', "е").replace('Ё', "Е") == expected.replace('ё', "е").replace('Ё', "Е"),
        _ => false,
    };
    let is = |text: &str| same_value(&value.label, text, got, case.language());
    let repaired =
        if policy == Policy::Split { fold(got) == fold(expected) } else { is(expected) || is(&value.span.value) };
    match () {
        () if exact || got == expected => Outcome::Exact,
        () if repaired => Outcome::Repaired,
        () => Outcome::Lost,
    }
}
