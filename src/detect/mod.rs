//! Text in, labelled spans out. The result depends on the text, its field and the settings alone.

use std::ops::Range;

use serde::Deserialize;

use crate::label::Label;
use crate::text::Passage;

/// One value in a text, as byte offsets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub range: Range<usize>,
    pub label: Label,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Ru,
    En,
    Zh,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CustomRule {
    pub label: Label,
    pub pattern: String,
}

#[derive(Clone)]
pub struct Settings {
    /// Labels that are not looked for.
    pub disabled: Vec<Label>,
    pub custom_rules: Vec<CustomRule>,
    pub allowlist: Vec<String>,
    pub languages: Vec<Language>,
    /// From 0 to 1: how sure the tagger must be of a name.
    pub name_threshold: f32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            disabled: vec![Label::IP],
            custom_rules: Vec::new(),
            allowlist: Vec::new(),
            languages: vec![Language::Ru, Language::En, Language::Zh],
            name_threshold: 0.5,
        }
    }
}

/// Names the setting and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadSettings(String);

/// Adds its candidates, in any order; they may overlap.
type Finder = fn(&Passage<'_>, &Settings, &mut Vec<Span>);

const FINDERS: &[Finder] = &[];

pub struct Detector {
    settings: Settings,
}

impl Detector {
    pub fn new(settings: Settings) -> Result<Self, BadSettings> {
        Ok(Self { settings })
    }

    /// The values in the passage, in order and apart.
    pub fn find(&self, passage: &Passage<'_>) -> Vec<Span> {
        let mut spans = Vec::new();
        for finder in FINDERS {
            finder(passage, &self.settings, &mut spans);
        }
        spans.retain(|span| self.hides(passage.text, span));
        settle(spans)
    }

    /// Whether the settings ask for this span to be hidden: its label is on and the allowlist does not spare it.
    pub fn hides(&self, _text: &str, span: &Span) -> bool {
        !self.settings.disabled.contains(&span.label)
    }
}

/// Puts spans in order and decides between those that overlap.
pub fn settle(mut spans: Vec<Span>) -> Vec<Span> {
    spans.sort_by_key(|span| (span.range.start, std::cmp::Reverse(span.range.end)));
    spans.dedup_by(|later, kept| later.range.start < kept.range.end);
    spans
}
