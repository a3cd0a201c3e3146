//! The scripted model. Like a real one, it knows only what is in the request.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use regex::Regex;
use serde_json::{Map, Value, json};

/// How it finds a tool's argument in a message, by the parameter's name.
static PARAMETERS: LazyLock<[(&str, Regex); 4]> = LazyLock::new(|| {
    [
        ("name", r"(?:I'm |[Mm]y name is |[Мм]еня зовут |我叫)([^,.，。]+)"),
        ("phone", r"(\+?\(?\d[\d ()-]{8,16}\d)"),
        ("email", r"([A-Za-z0-9._+-]+@[A-Za-z0-9.-]+[A-Za-z])"),
        ("order", r"(?:order|заказ|订单)\D{0,3}(\d+)"),
    ]
    .map(|(name, pattern)| (name, Regex::new(pattern).expect("the patterns are constants")))
});

/// Relays a tool's result; or calls the first tool whose arguments the last message gives; or repeats that message.
pub fn answer(request: &Value) -> Result<Value> {
    let messages = request["messages"].as_array().context("`messages` must be a list")?;
    let last = messages.last().context("`messages` is empty")?;
    let text = text_of(last);
    let say = |content: String| Ok(json!({"role": "assistant", "content": content}));

    if last["role"] == "tool" {
        let name = messages.iter().find_map(|message| argument("name", &text_of(message)));
        return say(match name.as_ref().and_then(|name| name.split(' ').next()) {
            Some(name) if name.starts_with(|first| first >= '一') => format!("{name}，{text}"),
            Some(first_name) => format!("{first_name}, {text}"),
            None => text,
        });
    }
    match request["tools"].as_array().into_iter().flatten().find_map(|tool| call(&tool["function"], &text)) {
        Some(function) => {
            let call = json!({"id": format!("call_{}", messages.len()), "type": "function", "function": function});
            Ok(json!({"role": "assistant", "content": null, "tool_calls": [call]}))
        }
        None => say(format!("You wrote: {text}")),
    }
}

pub fn last_text(request: &Value) -> String {
    request["messages"].as_array().and_then(|messages| messages.last()).map(text_of).unwrap_or_default()
}

fn text_of(message: &Value) -> String {
    match &message["content"] {
        Value::Array(parts) => parts.iter().filter_map(|part| part["text"].as_str()).collect(),
        other => other.as_str().unwrap_or_default().to_owned(),
    }
}

fn call(tool: &Value, text: &str) -> Option<Value> {
    let parameters = tool["parameters"]["properties"].as_object()?.keys();
    let arguments: Option<Map<_, _>> =
        parameters.map(|name| Some((name.clone(), argument(name, text)?.into()))).collect();
    Some(json!({"name": tool["name"], "arguments": Value::Object(arguments?).to_string()}))
}

fn argument(parameter: &str, text: &str) -> Option<String> {
    let (_, pattern) = PARAMETERS.iter().find(|(name, _)| *name == parameter)?;
    let found = pattern.captures(text)?.get(1)?.as_str();
    Some(if parameter == "phone" { international(found) } else { found.to_owned() })
}

/// Models tidy a phone number up for a tool, so the gateway cannot simply search and replace.
fn international(phone: &str) -> String {
    let digits: String = phone.chars().filter(char::is_ascii_digit).collect();
    match (phone.starts_with('+'), digits.len(), digits.split_at(1)) {
        (false, 10, _) => format!("+1{digits}"),
        (false, 11, ("8", national)) => format!("+7{national}"),
        (false, 11, ("1", _)) => format!("+86{digits}"),
        _ => format!("+{digits}"),
    }
}
