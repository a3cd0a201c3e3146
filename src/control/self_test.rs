//! Invented values, sent through the running configuration.

use serde::Serialize;

use super::Gateway;
use crate::label::Label;

/// The label, the words before the value, and the value. A name has a sample for each of the `languages`.
const SAMPLES: &[(Label, &str, &str)] = &[
    (Label::NAME, "My name is ", "Margaret Thompson"),
    (Label::NAME, "Меня зовут ", "Ольга Веретенникова"),
    (Label::NAME, "我叫", "王晓东"),
    (Label::PHONE, "My phone is ", "+7 916 204-11-87"),
    (Label::EMAIL, "Write to ", "m.thompson@fernhill-dental.com"),
    (Label::CARD, "Charge card ", "4539 1488 0343 6467"),
    (Label::API_KEY, "Deploy with ", concat!("gh", "p_", "u8Rw2Lq5Tn7Yc1Vb", "9Xe4Km6Zd3Hs0Pa8Jf2G")),
];

#[derive(Serialize)]
pub struct Check {
    pub name: String,
    pub passed: bool,
}

/// For each label that is looked for, its first sentence in which something is found, or else its last.
pub fn sentences(gateway: &dyn Gateway) -> impl Iterator<Item = (Label, String, &'static str)> {
    let labels = gateway.labels();
    let sentence = |(label, before, value): &(Label, &str, &'static str)| (*label, format!("{before}{value}."), *value);
    let is_found = |text: &str| gateway.preview(text).is_ok_and(|preview| !preview.findings.is_empty());
    SAMPLES.chunk_by(|one, next| one.0 == next.0).filter_map(move |samples| {
        let mut sentences = samples.iter().filter(|(label, ..)| labels.contains(label)).map(sentence);
        let last = sentences.next_back();
        sentences.find(|(_, text, _)| is_found(text)).or(last)
    })
}

pub fn run(gateway: &dyn Gateway) -> Vec<Check> {
    let mut checks = Vec::new();
    for (label, text, value) in sentences(gateway) {
        let preview = gateway.preview(&text).ok();
        let is_hidden = preview.as_ref().is_some_and(|preview| !preview.masked(&text).contains(value));
        checks.push(Check { name: format!("{label} is hidden"), passed: is_hidden });
        if let Some(preview) = preview.filter(|preview| preview.findings.iter().any(|found| !found.is_redacted())) {
            checks.push(Check { name: format!("{label} comes back"), passed: preview.returns_exactly(&text) });
        }
    }
    checks
}
