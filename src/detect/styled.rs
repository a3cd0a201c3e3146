//! Values that were found in a text without its styling, by the offsets of the text with it.

use super::Span;
use crate::label::Label;
use crate::text::{Field, Passage, Rewritten, slice};

/// Each value whole, with whatever styling stands inside it.
pub fn placed(bare: &Rewritten, mut spans: Vec<Span>) -> Vec<Span> {
    spans.iter_mut().for_each(|span| span.range = bare.original(&span.range));
    spans
}

/// What `find` gives for the bare text. Styling inside a value parts it, except where the parts mean nothing alone.
pub fn in_parts(bare: &Rewritten, field: Field<'_>, find: impl Fn(&Passage<'_>) -> Vec<Span>) -> Vec<Span> {
    let mut spans = Vec::new();
    for Span { range, label } in find(&Passage::new(&bare.text, field)) {
        match label {
            Label::ADDRESS | Label::DOB => spans.push(Span { range: bare.original(&range), label }),
            _ => spans.extend(bare.parts(range).map(|range| Span { range, label })),
        }
    }
    spans
}

/// Stars at one end of a secret may be part of it, but at both they make it bold.
pub fn spare_stars(text: &str, Span { range, label }: &mut Span) {
    let inside = slice(text, range.clone()).strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    if label.is_secret() && inside.is_some_and(|inside| !inside.is_empty()) {
        *range = range.start + 2..range.end - 2;
    }
}
