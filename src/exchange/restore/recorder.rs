//! Notes how a restored text turns back into what the model wrote, without keeping the text.
//!
//! White space at either end does not count, since clients trim what they store.

use super::Restored;
use crate::exchange::transcript::{Mark, short};
use crate::label::Label;
use crate::text::{Edit, slice};

/// A text with more stand-ins, or a longer run of white space, is not remembered: its values mask back by themselves.
const LIMIT: usize = 4096;
/// A leaf of a call that is no longer is also remembered with its name: a quantity may equal the number of a flat.
pub const SHORT_BYTES: usize = 6;

#[derive(Default)]
pub struct Recorder {
    hasher: blake3::Hasher,
    /// The bytes that were hashed, and the white space that waits for more text.
    length: usize,
    blank: String,
    edits: Vec<(Edit, Label)>,
    gave_up: bool,
}

pub fn hash_of(text: &str) -> Mark {
    short(blake3::hash(text.trim().as_bytes()))
}

pub fn hash_in(argument: &str, text: &str) -> Mark {
    short(Recorder::of_argument(argument).hasher.update(text.trim().as_bytes()).finalize())
}

impl Recorder {
    pub fn of_argument(name: &str) -> Self {
        let mut recorder = Self::default();
        // No text has this byte.
        recorder.hasher.update(name.as_bytes()).update(&[0xff]);
        recorder
    }

    /// Takes the next piece as the model wrote it, with what was restored in it.
    pub fn push(&mut self, written: &str, restored: &[Restored]) {
        let mut at = 0;
        for Restored { edit, label } in restored {
            self.add(slice(written, at..edit.range.start));
            let start = self.length + self.blank.len();
            self.add(&edit.text);
            self.gave_up |= edit.text.trim().len() < edit.text.len() || self.edits.len() == LIMIT;
            if !self.gave_up {
                self.edits
                    .push((Edit::new(start..start + edit.text.len(), slice(written, edit.range.clone())), *label));
            }
            at = edit.range.end;
        }
        self.add(slice(written, at..));
    }

    pub fn finish(self) -> Option<(Mark, Vec<(Edit, Label)>)> {
        (self.length > 0 && !self.gave_up).then(|| (short(self.hasher.finalize()), self.edits))
    }

    fn add(&mut self, text: &str) {
        let text = if self.length == 0 { text.trim_start() } else { text };
        let solid = text.trim_end();
        if !solid.is_empty() {
            for part in [&self.blank, solid].into_iter().filter(|part| !part.is_empty()) {
                self.hasher.update(part.as_bytes());
            }
            self.length += self.blank.len() + solid.len();
            self.blank.clear();
        }
        self.gave_up |= self.blank.len() > LIMIT;
        if !self.gave_up {
            self.blank.push_str(slice(text, solid.len()..));
        }
    }
}
