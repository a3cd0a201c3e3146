//! What would become of one text, apart from any conversation.

use std::cell::RefCell;

use super::conversation::Conversation;
use super::gateway::draws;
use super::mask::{Hidden, Masker};
use super::recent::Recent;
use super::refusal::Refusal;
use crate::config::Config;
use crate::control::{Finding, Preview};
use crate::keys::Key;
use crate::stand_in::kind::Leniency;
use crate::text::{Edit, Field, Passage, apply, slice, windows};
use crate::wire::json::{Leaf, Walk};

/// Masks a text as a user's message, and restores a copy of it. In `observe` mode it shows what `surrogate` would do.
pub fn preview(config: &Config, text: &str) -> Result<Preview, Refusal> {
    let masker = Masker {
        config,
        findings: &RefCell::new(Recent::new(0)),
        caller: [0; 32],
        key: Key::new(draws(config).hash(&[b"preview"])),
        mode: &|label| config.rehearsed_mode_of(label),
    };
    let mut conversation = Conversation::default();
    let findings = masker.text(&mut conversation, |hide| findings(text, config, hide))?;
    let mut preview = Preview { findings, restored: String::new() };

    let masked = preview.masked(text);
    let edits = walk(config).text(&masked, &mut |leaf: Leaf<'_>| {
        let mut edits = Vec::new();
        for window in windows(leaf.text) {
            let found = conversation.book.find_stand_ins(&Passage::new(window.text, leaf.field), Leniency::Respelled);
            edits.extend(
                found.into_iter().filter_map(|it| Some(Edit::new(window.claim(&it.range)?, it.value.expose()))),
            );
        }
        edits.dedup_by(|later, kept| later.range.start < kept.range.end);
        edits
    })?;
    preview.restored = apply(&masked, &edits);
    Ok(preview)
}

/// What `hide` gives for the text, or for each of its leaves if it is JSON, by the offsets of the text.
fn findings(
    text: &str,
    config: &Config,
    hide: &mut dyn FnMut(Leaf<'_>) -> Vec<Hidden>,
) -> Result<Vec<Finding>, Refusal> {
    let mut labels = Vec::new();
    let edits = walk(config).text(text, &mut |leaf: Leaf<'_>| {
        let values = hide(leaf);
        // The walk makes one edit of all that a number gets.
        labels.extend(values.iter().map(|value| value.span.label).take(if leaf.is_number { 1 } else { usize::MAX }));
        let whole = |Hidden { span, edits }: Hidden| {
            let edits: Vec<_> = edits.into_iter().map(|edit| edit.within(span.range.start)).collect();
            Edit::new(span.range.clone(), apply(slice(leaf.text, span.range), &edits))
        };
        values.into_iter().map(whole).collect()
    })?;
    Ok(edits
        .into_iter()
        .zip(labels)
        .map(|(Edit { range, text }, label)| Finding { range, label, shown: text })
        .collect())
}

fn walk(config: &Config) -> Walk<'static> {
    Walk::new(Field::default(), false, config.limits.depth)
}
