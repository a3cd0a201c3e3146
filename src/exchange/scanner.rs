//! The values in the passages of one turn, as far as each passage shows them by itself.

use std::hash::BuildHasher;

use crate::config::Config;
use crate::detect::address::fields;
use crate::detect::source::Source;
use crate::detect::{self, Span, is_cue, margin};
use crate::keys::{Seeded, Set};
use crate::label::Label;
use crate::text::{Edit, Field, Passage};
use crate::wire::json::{Leaf, NestedTooDeep, Visitor, Walk, printed};

/// A longer string is prose.
const MAX_VALUE_BYTES: usize = 256;
const MAX_HARMLESS: usize = 4096;

pub struct Scanner<'a> {
    config: &'a Config,
    /// Hashes of the fields and their texts that held no value. The rows of a tool's result repeat many.
    harmless: Set<u64>,
}

impl<'a> Scanner<'a> {
    pub fn new(config: &'a Config) -> Self {
        Self { config, harmless: Set::default() }
    }

    /// In order and apart.
    pub fn find(&mut self, passage: &Passage<'_>) -> Vec<Span> {
        let mut spans = self.detect(passage);
        let mut placed = margin::find(passage, &mut |view| self.in_structures(view.text));
        if placed.is_empty() {
            return spans;
        }
        placed.append(&mut spans);
        detect::settle(passage.text, placed)
    }

    fn detect(&mut self, passage: &Passage<'_>) -> Vec<Span> {
        let is_short = !passage.field.name.is_empty() && passage.text.len() <= MAX_VALUE_BYTES;
        let hash = is_short.then(|| Seeded::default().hash_one((passage.field, passage.text)));
        if hash.is_some_and(|hash| self.harmless.contains(&hash)) {
            return Vec::new();
        }
        let spans = self.config.detector.find(passage);
        if self.harmless.len() == MAX_HARMLESS {
            self.harmless.clear();
        }
        self.harmless.extend(hash.filter(|_| spans.is_empty()));
        spans
    }

    /// Values that only their place shows, in a structure that the text quotes or prints. It is read as a tool's JSON is.
    fn in_structures(&mut self, text: &str) -> Vec<Span> {
        // A program's own tables map names to modules, captions and rules far more often than to values.
        let (source, mut found) = (Source::new(text), Vec::new());
        for document in printed::documents(text).filter(|it| !source.is_in_file(it.root().range().start)) {
            let walk = Walk::new(Field::default(), true, self.config.limits.depth);
            // The walk brings edits back through the escapes, and only their ranges are wanted.
            let find = |leaf: Leaf<'_>| {
                let values =
                    if is_placed(leaf) { self.detect(&Passage::new(leaf.text, leaf.field)) } else { Vec::new() };
                values.into_iter().map(|value| (Edit::new(value.range, ""), value.label)).collect()
            };
            let edits = labelled(|visitor| walk.node(document.root(), visitor), find);
            found.extend(edits.into_iter().flatten().map(|(edit, label)| Span { range: edit.range, label }));
        }
        found
    }
}

/// The edits that a walk gives, each with the label that `find` gave it in its leaf.
pub fn labelled(
    walk: impl FnOnce(&mut dyn Visitor) -> Result<Vec<Edit>, NestedTooDeep>,
    mut find: impl FnMut(Leaf<'_>) -> Vec<(Edit, Label)>,
) -> Result<impl Iterator<Item = (Edit, Label)>, NestedTooDeep> {
    let mut labels = Vec::new();
    let edits = walk(&mut |leaf: Leaf<'_>| {
        let found = find(leaf);
        // The walk makes one edit of all that a number gets.
        labels.extend(found.iter().map(|(_, label)| *label).take(if leaf.is_number { 1 } else { usize::MAX }));
        found.into_iter().map(|(edit, _)| edit).collect()
    })?;
    Ok(edits.into_iter().zip(labels))
}

/// Whether its field may say what it is. Any other leaf has been read with the text around it.
fn is_placed(Leaf { text, field, .. }: Leaf<'_>) -> bool {
    let is_telling = |name: &str| is_cue(name) || fields::is_item(name);
    let is_short = !field.name.is_empty() && text.len() <= MAX_VALUE_BYTES;
    is_short && (is_telling(field.name) || is_telling(field.parent)) || detect::is_in_a_web_key(field)
}
