//! The operator's own rules: a label and a regular expression each.

use regex::{Regex, RegexBuilder};
use serde::Deserialize;

use super::{BadSettings, Span};
use crate::label::Label;

const MAX_RULES: usize = 256;
const MAX_PATTERN_BYTES: usize = 4096;
const MAX_COMPILED_BYTES: usize = 4 << 20;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CustomRule {
    pub label: Label,
    pub pattern: String,
}

#[derive(Default)]
pub struct CustomRules {
    rules: Vec<(Label, Regex)>,
    pub warnings: Vec<String>,
}

impl CustomRules {
    pub fn new(rules: &[CustomRule]) -> Result<Self, BadSettings> {
        if rules.len() > MAX_RULES {
            return Err(BadSettings(format!("custom_rules: {} rules, and the limit is {MAX_RULES}", rules.len())));
        }
        let mut compiled = Self::default();
        for (index, rule) in rules.iter().enumerate() {
            let name = format!("custom_rules[{index}] ({})", rule.label);
            let (regex, is_slow) = compile(&rule.pattern).map_err(|cause| BadSettings(format!("{name}: {cause}")))?;
            if is_slow {
                let advice = r"a Unicode word boundary is slow on text that is not ASCII; write (?-u:\b) for \b";
                compiled.warnings.push(format!("{name}: {advice}"));
            }
            compiled.rules.push((rule.label, regex));
        }
        Ok(compiled)
    }

    pub fn find(&self, text: &str, spans: &mut Vec<Span>) {
        for (label, regex) in &self.rules {
            spans.extend(regex.find_iter(text).map(|found| Span { range: found.range(), label: *label }));
        }
    }
}

/// The expression, and whether it is slow. An error does not quote the pattern, which may itself spell a secret.
fn compile(pattern: &str) -> Result<(Regex, bool), String> {
    if pattern.len() > MAX_PATTERN_BYTES {
        return Err(format!("the pattern is longer than {MAX_PATTERN_BYTES} bytes"));
    }
    let fault = |kind: &dyn std::fmt::Display, span: &regex_syntax::ast::Span| {
        format!("bad pattern at character {}: {kind}", span.start.column)
    };
    let syntax = regex_syntax::parse(pattern).map_err(|error| match error {
        regex_syntax::Error::Parse(error) => fault(error.kind(), error.span()),
        regex_syntax::Error::Translate(error) => fault(error.kind(), error.span()),
        _ => "bad pattern".to_owned(),
    })?;
    if syntax.properties().minimum_len() == Some(0) {
        return Err("the pattern matches empty text".to_owned());
    }
    let regex = RegexBuilder::new(pattern).size_limit(MAX_COMPILED_BYTES).build().map_err(|_| {
        format!(r"the pattern compiles to more than {MAX_COMPILED_BYTES} bytes; [0-9A-Za-z_] is far smaller than \w")
    })?;
    Ok((regex, syntax.properties().look_set().contains_word_unicode()))
}
