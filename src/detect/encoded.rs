//! Values in escapes.

use super::{Span, mail, spelt};
use crate::label::Label;
use crate::text::{Passage, slice};

/// What `find` gives for the encoded parts of the passage once they are decoded, by the offsets of the passage.
pub fn find(passage: &Passage<'_>, find: impl Fn(&Passage<'_>) -> Vec<Span>) -> Vec<Span> {
    let mut spans = mail::find_inside(passage.text, &find);
    spans.extend(spelt::find(passage, &find));
    for decoded in passage.decoded() {
        for Span { range, label } in find(&decoded.passage(passage)) {
            let (part, Some(place)) = (&decoded.part, decoded.place(&range)) else { continue };
            if label != Label::NAME {
                spans.push(Span { range: place, label });
                continue;
            }
            // Whatever holds an escape gets a token, and the words of `Ann%20Lee` hold none.
            let mut start = range.start;
            for piece in slice(&part.text, range).split_inclusive(is_between_words) {
                let word = start..start + piece.trim_end_matches(is_between_words).len();
                start += piece.len();
                spans.push(Span { range: part.original(&word), label });
            }
        }
    }
    spans
}

fn is_between_words(c: char) -> bool {
    c.is_whitespace() || c == ','
}
