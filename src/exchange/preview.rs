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
use crate::text::{Edit, Passage, apply, slice, windows};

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
    let values = masker.text(text, &mut conversation)?;
    let masked = apply(text, &values.iter().flat_map(|value| value.edits.clone()).collect::<Vec<_>>());

    let mut edits = Vec::new();
    for window in windows(&masked) {
        let found = conversation.book.find_stand_ins(&Passage::prose(window.text), Leniency::Respelled);
        edits.extend(
            found.into_iter().filter_map(|found| Some(Edit::new(window.claim(&found.range)?, found.value.expose()))),
        );
    }
    edits.dedup_by(|later, kept| later.range.start < kept.range.end);

    let finding = |Hidden { span, edits }: Hidden| {
        let edits: Vec<_> = edits.into_iter().map(|edit| edit.within(span.range.start)).collect();
        Finding { shown: apply(slice(text, span.range.clone()), &edits), range: span.range, label: span.label }
    };
    Ok(Preview { findings: values.into_iter().map(finding).collect(), restored: apply(&masked, &edits) })
}
