//! Restores running text that comes in pieces, holding back only what may be the start of a stand-in.

use super::link::Links;
use super::{Released, Restored, Rules};
use crate::stand_in::kind::{LOOK_BEHIND, Leniency};
use crate::text::{Edit, Field, Passage, slice};

/// No stand-in is this long, so what has been held for longer is none.
const MAX_HELD: usize = 4096;

#[derive(Default)]
pub struct Prose {
    /// The end of what was released, then what is held.
    buffer: String,
    released: usize,
    links: Links,
}

impl Prose {
    pub fn push(&mut self, piece: &str, end: bool, field: Field<'_>, rules: &Rules<'_>) -> Released {
        self.buffer.push_str(piece);
        let (passage, from) = (Passage::new(&self.buffer, field), self.released);
        let undecided = if end { None } else { rules.book.undecided_from(&passage, from) };
        let mut cut = undecided.filter(|at| self.buffer.len() - at <= MAX_HELD).unwrap_or(self.buffer.len());
        if cut == from {
            return Released::default();
        }
        let (mut restored, mut fed) = (Vec::new(), from);
        for found in rules.book.find_stand_ins(&passage, Leniency::Respelled) {
            if found.range.start < from || found.range.start >= cut {
                continue;
            }
            if found.range.end > cut {
                cut = found.range.start;
                break;
            }
            self.links.feed(slice(&self.buffer, fed..found.range.start));
            fed = found.range.start;
            if rules.restores(found.label) && self.links.allow(&rules.config.link_hosts) {
                let edit = Edit::new(found.range.start - from..found.range.end - from, found.value.expose());
                restored.push(Restored { edit, label: found.label });
            }
        }
        self.links.feed(slice(&self.buffer, fed..cut));
        let forgotten = self.buffer.floor_char_boundary(cut.saturating_sub(LOOK_BEHIND));
        self.buffer.drain(..forgotten);
        self.released = cut - forgotten;
        Released { length: cut - from, restored }
    }
}
