//! Text in, labelled spans out. The result depends on the text, its field, the question that it answers and the
//! settings alone.

pub mod address;
mod allowlist;
pub mod answer;
pub mod birth_date;
pub mod caption;
pub mod chars;
pub mod colour;
mod custom;
mod document;
pub mod email;
mod emphasis;
pub mod encoded;
mod family;
mod handle;
pub mod iban;
pub mod ip;
mod listing;
mod mail;
pub mod margin;
pub mod name;
pub mod number;
mod overlap;
mod padding;
mod qualifier;
pub mod remark;
mod secret;
pub mod source;
mod spelt;
pub mod statement;
mod styled;
mod table;
#[cfg(test)]
mod tests;
mod wrapped;
mod zone;

use std::ops::Range;

use serde::Deserialize;

pub use custom::CustomRule;
pub use overlap::settle;
pub use secret::{LEAST_DATA_BYTES as LEAST_SECRET_DATA_BYTES, is_cue as names_secret, is_in_a_web_key, is_jumble};

use self::allowlist::Allowlist;
use self::answer::Question;
use self::custom::CustomRules;
use crate::label::Label;
use crate::language::han;
use crate::language::memo::remembered;
use crate::text::{Passage, plain};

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
    zone::find,
    document::find,
    number::find,
    secret::find_after_cards,
    number::spoken::find,
    address::find,
    mail::find_owners,
    name::find,
    handle::find,
    number::find_after_names,
    birth_date::find,
    answer::find_captioned,
    answer::find_changed,
    answer::find_successors,
];

/// Whether a field with this name tells some finder what its value is.
pub fn is_cue(name: &str) -> bool {
    const TESTS: [fn(&str) -> bool; 7] = [
        name::is_cue,
        number::is_cue,
        document::is_cue,
        address::fields::is_cue,
        birth_date::names_birth,
        secret::is_cue,
        secret::is_cue_of_a_code,
    ];
    !name.is_empty() && remembered!(name => bool, TESTS.iter().any(|test| test(name)))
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
        let find = |passage: &Passage<'_>| self.without_margins(passage);
        match colour::removed(passage.text) {
            Some(displayed) => settle(passage.text, styled::in_parts(&displayed, passage.field, find)),
            None => find(passage),
        }
    }

    /// Adds to the values of a passage those that the question before it shows.
    pub fn add_answers(&self, question: Question, passage: &Passage<'_>, spans: &mut Vec<Span>) {
        let find = |passage: &Passage<'_>, known: &[Span]| {
            han::in_simplified(passage, |passage| answer::find(question, passage, &self.settings, known))
        };
        let mut found = match passage.plain() {
            Some((plain, way_back)) => styled::placed(way_back, find(&plain, &self.find(&plain))),
            None => find(passage, spans),
        };
        found.retain(|span| self.hides(passage.text, span));
        if !found.is_empty() {
            spans.append(&mut found);
            *spans = settle(passage.text, std::mem::take(spans));
        }
    }

    /// The user's own patterns are tried on the margins too.
    fn without_margins(&self, passage: &Passage<'_>) -> Vec<Span> {
        let mut spans = margin::find(passage, &mut |view| self.in_lines(view));
        if !margin::is_in(passage) {
            return spans;
        }
        let mut custom = Vec::new();
        self.custom_rules.find(passage.text, &mut custom);
        custom.retain(|span| self.hides(passage.text, span));
        custom.append(&mut spans);
        settle(passage.text, custom)
    }

    fn in_lines(&self, passage: &Passage<'_>) -> Vec<Span> {
        let mut spans = self.candidates(passage);
        spans.extend(encoded::find(passage, |decoded| self.candidates(decoded)));
        let spans = settle(passage.text, spans);
        match wrapped::find(passage, &spans, |unwrapped| self.candidates(unwrapped)) {
            cut if cut.is_empty() => spans,
            cut => settle(passage.text, [spans, cut].concat()),
        }
    }

    fn candidates(&self, passage: &Passage<'_>) -> Vec<Span> {
        let in_plain = |passage: &Passage<'_>| match passage.plain() {
            Some((plain, way_back)) => styled::placed(way_back, self.read(&plain)),
            None => self.read(passage),
        };
        let mut spans = match emphasis::removed(passage.text) {
            Some(bare) => styled::in_parts(&bare, passage.field, in_plain),
            None if passage.plain().is_some() => in_plain(passage),
            None => return in_plain(passage),
        };
        let mut as_written = self.as_written(passage);
        as_written.iter_mut().for_each(|span| styled::spare_stars(passage.text, span));
        as_written.append(&mut spans);
        as_written.retain(|span| self.hides(passage.text, span));
        as_written
    }

    /// What looks like styling may be part of a secret or of the user's own pattern, and a `<br>` ends no row of a table.
    fn as_written(&self, passage: &Passage<'_>) -> Vec<Span> {
        if plain::adds_lines(passage.text) {
            return self.read(passage);
        }
        let mut spans = Vec::new();
        self.custom_rules.find(passage.text, &mut spans);
        han::in_simplified(passage, |passage| secret::find(passage, &self.settings, &mut spans));
        spans
    }

    fn read(&self, passage: &Passage<'_>) -> Vec<Span> {
        let mut spans = Vec::new();
        self.custom_rules.find(passage.text, &mut spans);
        let built_in = |passage: &Passage<'_>| {
            let mut spans = Vec::new();
            FINDERS.iter().for_each(|finder| finder(passage, &self.settings, &mut spans));
            spans
        };
        let with_tables = |passage: &Passage<'_>| {
            let mut found = built_in(passage);
            table::revise(passage, &mut found, &built_in);
            found
        };
        spans.extend(han::in_simplified(passage, |passage| padding::without(passage, &with_tables)));
        spans.retain(|span| self.hides(passage.text, span));
        spans
    }

    /// Whether the settings ask for this span to be hidden: its label is on and the allowlist does not spare it.
    pub fn hides(&self, text: &str, span: &Span) -> bool {
        !self.settings.disabled.contains(&span.label) && !self.allowlist.spares(text, span.range.clone())
    }
}
