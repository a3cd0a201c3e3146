//! Restores running text that comes in pieces, holding back only what may be the start of a stand-in.

use super::escaped::{self, Decided};
use super::link::Links;
use super::{Released, Rules};
use crate::detect::number::spoken;
use crate::stand_in::book::Book;
use crate::stand_in::kind::{LOOK_BEHIND, Respelled};
use crate::text::{Field, Passage, key, plain, slice};
use crate::wire::json::has_unicode_escapes;

/// No stand-in is this long, so what has been held for longer is none.
const MAX_HELD: usize = 4096;
/// Kinds count their look behind in plain text, and tags can make a text several times as long as that.
const STYLED_LOOK_BEHIND: usize = 6 * LOOK_BEHIND;

#[derive(Default)]
pub struct Prose {
    /// The end of what was released, then what is held.
    buffer: String,
    released: usize,
    /// Where in `buffer` the last stand-in ends, while it is there.
    last_stand_in: Option<usize>,
    links: Links,
}

impl Prose {
    pub fn push(&mut self, piece: &str, end: bool, field: Field<'_>, rules: &Rules<'_>) -> Released {
        self.buffer.push_str(piece);
        let [context, styled] = [LOOK_BEHIND, STYLED_LOOK_BEHIND]
            .map(|it| self.buffer.floor_char_boundary(self.released.saturating_sub(it)));
        // Most pieces are a few plain letters, which the start of their own word is enough to clear.
        let word = self.word_start(context).filter(|_| !self.needs_company(context));
        let read_word = |word| match self.stays_in_cleared_word() {
            true => (self.buffer.len(), Vec::new()),
            false => self.read(word, end, field, rules),
        };
        let cleared = word.map(read_word).filter(|(_, found)| found.is_empty());
        let (mut cut, found) = cleared.unwrap_or_else(|| {
            let sent = slice(&self.buffer, context..self.released);
            let is_styled = plain::rewrite(sent).is_some() || has_unicode_escapes(sent);
            self.read(if is_styled { styled } else { context }, end, field, rules)
        });

        let (mut restored, from, mut fed) = (Vec::new(), self.released, self.released);
        for found in found {
            if found.range.end > cut {
                cut = found.range.start;
                break;
            }
            self.links.feed(slice(&self.buffer, fed..found.range.start));
            (fed, self.last_stand_in) = (found.range.start, Some(found.range.end));
            if rules.restores(found.label) && self.links.allow(&rules.config.link_hosts) {
                restored.extend(
                    rules.restore(Respelled { range: found.range.start - from..found.range.end - from, ..found }),
                );
            }
        }
        self.links.feed(slice(&self.buffer, fed..cut));
        self.released = cut;
        if styled > MAX_HELD {
            self.buffer.drain(..styled);
            (self.released, self.last_stand_in) =
                (cut - styled, self.last_stand_in.and_then(|at| at.checked_sub(styled)));
        }
        Released { length: cut - from, restored }
    }

    /// Reads the buffer from `start`.
    fn read(&self, start: usize, end: bool, field: Field<'_>, rules: &Rules<'_>) -> Decided {
        let (text, from) = (slice(&self.buffer, start..), self.released - start);
        let read = |text: &str, from| stand_ins(&Passage::new(text, field), from, end, rules.book);
        let (cut, mut found) =
            if text.contains('\\') { escaped::in_prose(text, from, end, &read) } else { read(text, from) };
        found.iter_mut().for_each(|found| found.range = start + found.range.start..start + found.range.end);
        (start + cut, found)
    }

    /// No stand-in starts inside a word. Two letters are asked for, since one may be the end of an escape.
    fn stays_in_cleared_word(&self) -> bool {
        let (before, new) = (slice(&self.buffer, ..self.released), slice(&self.buffer, self.released..));
        before.chars().rev().take(2).chain(new.chars()).all(|c| c.is_ascii_alphabetic() || matches!(c, 'А'..='я'))
    }

    fn word_start(&self, context: usize) -> Option<usize> {
        Some(context + self.buffer.as_bytes().get(context..self.released)?.iter().rposition(u8::is_ascii_whitespace)?)
    }

    /// A number, a Chinese character or an initial is a stand-in or not by what stands before it.
    fn needs_company(&self, context: usize) -> bool {
        let new = slice(&self.buffer, self.released..);
        self.last_stand_in.is_some_and(|end| end > context)
            || new.len() > LOOK_BEHIND
            || new.bytes().any(|byte| byte.is_ascii_digit() || byte > 0xe2)
            || new.split(|c: char| !c.is_alphabetic()).any(|word| spoken::is_numeral(key(word)))
    }
}

fn stand_ins(passage: &Passage<'_>, from: usize, end: bool, book: &Book) -> Decided {
    let undecided = if end { None } else { book.undecided_from(passage, from) };
    let cut = undecided.filter(|at| passage.text.len() - at <= MAX_HELD).unwrap_or(passage.text.len());
    let mut found = if cut == from { Vec::new() } else { book.find_stand_ins_from(passage, from) };
    found.retain(|found| found.range.start < cut);
    (cut, found)
}
