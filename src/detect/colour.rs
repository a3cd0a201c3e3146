//! Terminal output is read as it is displayed, so that a colour code hides no value and parts none from its cue.

use super::Span;
use crate::label::Label;
use crate::text::slice;

const ESCAPE: u8 = 0x1b;
/// Enough for a text colour and a background colour in RGB.
const MAX_CODE_BYTES: usize = 48;

/// A text without its colour codes.
pub struct Displayed {
    pub text: String,
    /// Where each stretch between codes starts here, and where in the original.
    stretches: Vec<(usize, usize)>,
}

impl Displayed {
    /// `None` if the text has no code.
    pub fn of(original: &str) -> Option<Self> {
        let mut codes = codes(original).peekable();
        codes.peek()?;
        let (mut text, mut stretches, mut at) = (String::with_capacity(original.len()), Vec::new(), 0);
        for (start, end) in codes.chain([(original.len(), original.len())]) {
            if at < start {
                stretches.push((text.len(), at));
                text += slice(original, at..start);
            }
            at = end;
        }
        Some(Self { text, stretches })
    }

    /// The span in the original. A code inside a value parts it, except where the parts mean nothing alone.
    pub fn place(&self, Span { range, label }: Span, placed: &mut Vec<Span>) {
        let first = self.stretches.partition_point(|(start, _)| *start <= range.start).saturating_sub(1);
        let stretches = self.stretches.iter().enumerate().skip(first);
        for (index, &(start, original)) in stretches.take_while(|(_, (start, _))| *start < range.end) {
            let end = self.stretches.get(index + 1).map_or(range.end, |(next, _)| range.end.min(*next));
            let part = original + range.start.saturating_sub(start)..original + end - start;
            match placed.last_mut() {
                Some(last) if index > first && matches!(label, Label::ADDRESS | Label::DOB) => {
                    last.range.end = part.end
                }
                _ => placed.push(Span { range: part, label }),
            }
        }
    }
}

/// The start and end of each `ESC[1;32m`, `ESC[K` and the like.
fn codes(text: &str) -> impl Iterator<Item = (usize, usize)> {
    memchr::memchr_iter(ESCAPE, text.as_bytes()).filter_map(|start| {
        let rest = text.as_bytes().get(start + 1..)?.strip_prefix(b"[")?;
        let parameters = rest.iter().take_while(|byte| matches!(byte, b'0'..=b'?')).count();
        rest.get(parameters)?.is_ascii_alphabetic().then_some((start, start + parameters + 3))
    })
}

/// What follows the last code.
pub fn after_codes(text: &str) -> &str {
    slice(text, codes(text).last().map_or(0, |(_, end)| end)..)
}

pub fn ends_with_code(text: &str) -> bool {
    matches!(text.as_bytes(), [.., b'0'..=b'?' | b'[', last] if last.is_ascii_alphabetic())
        && after_codes(super::chars::behind(text, text.len(), MAX_CODE_BYTES)).is_empty()
}
