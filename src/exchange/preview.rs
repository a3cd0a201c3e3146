//! What would become of one text, apart from any conversation.

use std::cell::RefCell;

use super::conversation::Conversation;
use super::deadline::Deadline;
use super::gateway::draws;
use super::mask::{Hidden, Masker};
use super::recent::Recent;
use super::refusal::Refusal;
use super::scanner::labelled;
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
        // Only the command and the operator's own console ask for this, so its clock stands still.
        deadline: Deadline::new(&|| 0, 0),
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
    let find = |leaf: Leaf<'_>| {
        let whole = |Hidden { span, edits }: Hidden| {
            let edits: Vec<_> = edits.into_iter().map(|edit| edit.within(span.range.start)).collect();
            (Edit::new(span.range.clone(), apply(slice(leaf.text, span.range), &edits)), span.label)
        };
        hide(leaf).into_iter().map(whole).collect()
    };
    let edits = labelled(|visitor| walk(config).text(text, visitor), find)?;
    Ok(edits.map(|(Edit { range, text }, label)| Finding { range, label, shown: text }).collect())
}

fn walk(config: &Config) -> Walk<'static> {
    Walk::new(Field::default(), false, config.limits.depth)
}
