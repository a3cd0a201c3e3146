//! Values that only their place shows, in a structure that a text quotes or prints. It is read as a tool's JSON is.

use crate::detect::address::fields;
use crate::detect::source::Source;
use crate::detect::{self, Detector, Span, is_cue};
use crate::text::{Edit, Field, Passage};
use crate::wire::json::{Leaf, Walk, printed};

/// A longer string is prose, which has been read with the text around it.
const MAX_VALUE_BYTES: usize = 256;

/// Adds them to the values of the passage.
pub fn add_values(detector: &Detector, passage: &Passage<'_>, max_depth: usize, spans: &mut Vec<Span>) {
    let (mut found, is_telling) = (Vec::new(), |name: &str| is_cue(name) || fields::is_item(name));
    // A program's own tables map names to modules, captions and rules far more often than to values.
    let source = Source::new(passage.text);
    for document in printed::documents(passage.text).filter(|it| !source.is_in_file(it.root().range().start)) {
        let mut labels = Vec::new();
        // The walk brings edits back through the escapes, and only their ranges are wanted.
        let edits = Walk::new(Field::default(), true, max_depth).node(document.root(), &mut |leaf: Leaf<'_>| {
            let Field { name, parent, .. } = leaf.field;
            let is_short = !name.is_empty() && leaf.text.len() <= MAX_VALUE_BYTES;
            if !(is_short && (is_telling(name) || is_telling(parent)) || detect::is_in_a_web_key(leaf.field)) {
                return Vec::new();
            }
            let mut values = detector.find(&Passage::new(leaf.text, leaf.field));
            values.truncate(if leaf.is_number { 1 } else { usize::MAX });
            labels.extend(values.iter().map(|value| value.label));
            values.into_iter().map(|value| Edit::new(value.range, "")).collect()
        });
        found.extend(edits.into_iter().flatten().zip(labels).map(|(edit, label)| Span { range: edit.range, label }));
    }
    if !found.is_empty() {
        found.append(spans);
        *spans = detect::settle(passage.text, found);
    }
}
