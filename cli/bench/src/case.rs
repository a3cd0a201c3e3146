//! A case: one dialogue, the values in it, and the call that it should lead to.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};

/// The fields are those of AgentMask-RU, plus a few optional ones.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    pub id: String,
    #[serde(default)]
    pub family: String,
    #[serde(default)]
    pub register: String,
    /// Told from the script when absent.
    pub language: Option<Language>,
    #[serde(default)]
    pub hard: bool,
    pub messages: Vec<Json>,
    #[serde(default)]
    pub tools: Vec<Json>,
    #[serde(alias = "call")]
    pub expected_call: Call,
    pub pii: Vec<Value>,
    #[serde(default)]
    pub negatives: Vec<LookAlike>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    pub name: String,
    #[serde(default)]
    pub plain_params: Map<String, Json>,
}

/// Where a text stands: `turn` counts messages from the system's, the offsets count code points.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Span {
    pub value: String,
    pub turn: usize,
    pub start: usize,
    pub end: usize,
}

/// One mention of something that the provider must not see.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Value {
    #[serde(rename = "type")]
    pub label: String,
    #[serde(flatten)]
    pub span: Span,
    pub tool_param: Option<String>,
    pub tier: Option<String>,
    /// Mentions with the same label and identity are the same value.
    pub identity: Option<String>,
    /// The fields that the tool wants the value split into.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub parts: BTreeMap<String, String>,
    /// Of an address: the words that tell the street.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub street: Option<String>,
    /// Of a Russian name: what the model needs to put it in another case.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grammar: Option<Grammar>,
}

/// Something harmless that looks like a value, such as an order number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LookAlike {
    pub kind: String,
    #[serde(flatten)]
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grammar {
    pub female: bool,
    /// Otherwise nominative.
    pub accusative: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Ru,
    En,
    Zh,
}

impl Language {
    pub fn code(self) -> &'static str {
        match self {
            Self::Ru => "ru",
            Self::En => "en",
            Self::Zh => "zh",
        }
    }
}

impl Span {
    /// The span's bytes in its message, if the value is there.
    pub fn bytes_in(&self, text: &str) -> Option<Range<usize>> {
        let offset = |chars| text.char_indices().map(|(at, _)| at).chain([text.len()]).nth(chars);
        let range = offset(self.start)?..offset(self.end)?;
        (text.get(range.clone())? == self.value && !range.is_empty()).then_some(range)
    }
}

impl Case {
    pub fn text(&self, turn: usize) -> &str {
        self.messages.get(turn).and_then(|message| message["content"].as_str()).unwrap_or_default()
    }

    pub fn language(&self) -> Language {
        let has = |test: fn(char) -> bool| (1..self.messages.len()).any(|turn| self.text(turn).contains(test));
        self.language.unwrap_or_else(|| match () {
            () if has(crate::spelling::is_han) => Language::Zh,
            () if has(crate::spelling::is_cyrillic) => Language::Ru,
            () => Language::En,
        })
    }

    /// Adds the system message and the tool's schema where the case has none, and checks its offsets.
    pub(crate) fn complete(mut self) -> Result<Self> {
        ensure!(self.messages.iter().all(|message| message["role"].is_string()), "a message has no role");
        if self.messages.first().is_none_or(|first| first["role"] != "system" && first["role"] != "developer") {
            self.messages.insert(0, json!({"role": "system", "content": "Use the tools."}));
        }
        if self.tools.is_empty() {
            self.tools.push(self.tool_schema());
        }
        self.pii.iter_mut().for_each(|value| value.label.make_ascii_uppercase());
        self.check_spans()?;
        Ok(self)
    }

    fn tool_schema(&self) -> Json {
        let names = self.pii.iter().flat_map(|value| value.tool_param.iter().chain(value.parts.keys()));
        let names = names.chain(self.expected_call.plain_params.keys());
        let properties: Map<_, _> = names.map(|name| (name.clone(), json!({"type": "string"}))).collect();
        let parameters = json!({"type": "object", "properties": properties});
        json!({"type": "function", "function": {"name": self.expected_call.name, "parameters": parameters}})
    }

    fn check_spans(&self) -> Result<()> {
        for span in self.pii.iter().map(|value| &value.span).chain(self.negatives.iter().map(|other| &other.span)) {
            let Span { value, turn, start, end } = span;
            ensure!(
                span.bytes_in(self.text(*turn)).is_some(),
                "{value:?} is not at {start}..{end} of turn {turn} (offsets count code points; turn 0 is the system's)"
            );
        }
        let mut spans: Vec<_> = self.pii.iter().map(|value| &value.span).collect();
        spans.sort_by_key(|span| (span.turn, span.start));
        for pair in spans.windows(2) {
            let apart = pair[0].turn != pair[1].turn || pair[0].end <= pair[1].start;
            ensure!(apart, "{:?} and {:?} overlap", pair[0].value, pair[1].value);
        }
        Ok(())
    }
}

/// Reads cases written one after another, as in JSON Lines, or as one JSON array.
pub fn parse(bytes: &[u8]) -> Result<Vec<Case>> {
    let text = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0')).context("not UTF-8: save it as UTF-8")?;
    let text = text.trim_start_matches('\u{feff}');
    let cases: Vec<Case> = if text.trim_start().starts_with('[') {
        serde_json::from_str(text)?
    } else {
        serde_json::Deserializer::from_str(text).into_iter().collect::<Result<_, _>>()?
    };
    ensure!(!cases.is_empty(), "it holds no case");
    let complete = |case: Case| {
        let id = case.id.clone();
        case.complete().with_context(|| format!("case {id}"))
    };
    cases.into_iter().map(complete).collect()
}

/// Runs are paired by case id, so each may occur once.
pub(crate) fn check_ids(cases: &[Case]) -> Result<()> {
    let mut ids = HashSet::new();
    match cases.iter().find(|case| !ids.insert(&case.id)) {
        Some(case) => bail!("two cases have the id {}", case.id),
        None => Ok(()),
    }
}
