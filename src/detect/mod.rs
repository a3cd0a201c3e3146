//! Text in, labelled spans out. The result depends on the text, its field, the question that it answers and the
//! settings alone.

pub mod address;
mod allowlist;
pub mod answer;
pub mod birth_date;
pub mod chars;
pub mod colour;
mod custom;
pub mod email;
pub mod encoded;
pub mod iban;
pub mod ip;
pub mod name;
pub mod number;
mod overlap;
mod secret;
mod source;
mod table;
#[cfg(test)]
mod tests;

use std::ops::Range;

use serde::Deserialize;

pub use custom::CustomRule;
pub use overlap::{settle, spare_tokens, trim};

use self::allowlist::Allowlist;
use self::answer::Question;
use self::colour::Displayed;
use self::custom::CustomRules;
use crate::label::Label;
use crate::language::han;
use crate::text::Passage;

/// One value in a text, as byte offsets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub range: Range<usize>,
    pub label: Label,
}

impl Span {
    /// The span in a text that has this many more bytes before it.
    pub fn shifted(self, offset: usize) -> Self {
        Self { range: self.range.start + offset..self.range.end + offset, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Ru,
    En,
    Zh,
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

const FINDERS: &[Finder] = &[
    // Of two equal spans, the one from the earlier finder gives the label.
    secret::find,
    email::find,
    iban::find,
    ip::find,
    number::find,
    address::find,
    name::find,
    number::find_after_names,
    birth_date::find,
    answer::find_captioned,
];

/// Whether a field with this name tells some finder what its value is.
pub fn is_cue(name: &str) -> bool {
    const TESTS: [fn(&str) -> bool; 5] =
        [name::is_cue, number::is_cue, address::fields::is_cue, birth_date::names_birth, secret::is_cue];
    !name.is_empty() && TESTS.iter().any(|test| test(name))
}

pub struct Detector {
    settings: Settings,
    custom_rules: CustomRules,
    allowlist: Allowlist,
}

impl Detector {
    pub fn new(settings: Settings) -> Result<Self, BadSettings> {
        let (custom_rules, allowlist) =
            (CustomRules::new(&settings.custom_rules)?, Allowlist::new(&settings.allowlist)?);
        Ok(Self { settings, custom_rules, allowlist })
    }

    /// What is allowed in the settings but unwise.
    pub fn warnings(&self) -> Vec<String> {
        self.custom_rules.warnings.clone()
    }

    /// The values in the passage, in order and apart.
    pub fn find(&self, passage: &Passage<'_>) -> Vec<Span> {
        // Many rules ask what a text starts with.
        let text = passage.text.trim_start_matches('\u{feff}');
        if let marks @ 1.. = passage.text.len() - text.len() {
            let spans = self.find(&Passage::new(text, passage.field));
            return spans.into_iter().map(|span| span.shifted(marks)).collect();
        }
        let Some(displayed) = Displayed::of(passage.text) else { return self.find_plain(passage) };
        let mut spans = Vec::new();
        for span in self.find_plain(&Passage::new(&displayed.text, passage.field)) {
            displayed.place(span, &mut spans);
        }
        trim(passage.text, &mut spans);
        spans
    }

    /// Adds to the values of a passage those that the question before it shows.
    pub fn add_answers(&self, question: Question, passage: &Passage<'_>, spans: &mut Vec<Span>) {
        let mut found = han::in_simplified(passage, |passage| answer::find(question, passage, &self.settings, spans));
        found.retain(|span| self.hides(passage.text, span));
        if !found.is_empty() {
            spans.append(&mut found);
            *spans = spare_tokens(passage.text, settle(std::mem::take(spans)));
            trim(passage.text, spans);
        }
    }

    fn find_plain(&self, passage: &Passage<'_>) -> Vec<Span> {
        let mut spans = self.candidates(passage);
        spans.extend(encoded::find(passage, |decoded| self.candidates(decoded)));
        if !spans.is_empty() {
            spans = overlap::spare_tokens(passage.text, settle(spans));
            trim(passage.text, &mut spans);
        }
        spans
    }

    fn candidates(&self, passage: &Passage<'_>) -> Vec<Span> {
        let mut spans = Vec::new();
        self.custom_rules.find(passage.text, &mut spans);
        let built_in = |passage: &Passage<'_>| {
            let mut spans = Vec::new();
            FINDERS.iter().for_each(|finder| finder(passage, &self.settings, &mut spans));
            spans
        };
        han::in_simplified(passage, |passage| {
            let mut found = built_in(passage);
            table::revise(passage, &mut found, &built_in);
            spans.append(&mut found);
        });
        spans.retain(|span| self.hides(passage.text, span));
        spans
    }

    /// Whether the settings ask for this span to be hidden: its label is on and the allowlist does not spare it.
    pub fn hides(&self, text: &str, span: &Span) -> bool {
        !self.settings.disabled.contains(&span.label) && !self.allowlist.spares(text, span.range.clone())
    }
}
