//! Stand-ins that the model copied with their escapes, from JSON that it quotes or cuts short.

use crate::stand_in::book::overlaps;
use crate::stand_in::kind::Respelled;
use crate::stand_in::value::Value;
use crate::text::{Edit, slice};
use crate::wire::json::{Escapes, has_unicode_escapes, whole_escapes};

/// For JSON in a string of JSON.
const LEVELS: usize = 2;
/// A longer run of them is not held back.
const MAX_BACKSLASHES: usize = 16;

/// How far a text is decided, and the new stand-ins that begin before that, in order and apart.
pub type Decided = (usize, Vec<Respelled>);
/// Reads a text in which what stands before the offset is only company.
type Read<'a> = &'a dyn Fn(&str, usize) -> Decided;

/// For running text. Unless it ends here, an escape that is not finished waits.
pub fn in_prose(text: &str, from: usize, end: bool, read: Read<'_>) -> Decided {
    let read = |text: &str, from| through_unicode(text, from, end, read);
    let (cut, mut found) = with_strings(text, from, end, read(text, from), LEVELS, &read);
    let cut = if cut < text.len() { from + before_escape(slice(text, from..cut)).len() } else { cut };
    found.retain(|found| found.range.start < cut);
    (cut, found)
}

/// Adds to what was found in an argument, whose `\u` escapes are undone already.
pub fn in_argument(text: &str, found: Vec<Respelled>, find: &dyn Fn(&str) -> Vec<Respelled>) -> Vec<Respelled> {
    let read = |text: &str, _| through_unicode(text, 0, true, &|text, _| (text.len(), find(text)));
    with_strings(text, 0, true, (text.len(), found), LEVELS, &read).1
}

/// Only a stand-in that has an escape inside is taken for part of a string, since any other may stand in code or prose.
fn with_strings(text: &str, from: usize, end: bool, plain: Decided, levels: usize, read: Read<'_>) -> Decided {
    let is_of_a_string = |at: usize| matches!(text.as_bytes().get(at + 1), Some(b'\\' | b'/' | b'n' | b'r' | b'"'));
    if levels == 0 || !memchr::memchr_iter(b'\\', text.as_bytes()).any(is_of_a_string) {
        return plain;
    }
    let inner = |text: &str, from| with_strings(text, from, end, read(text, from), levels - 1, read);
    let ((cut, mut found), (inner_cut, mut escaped)) = (plain, decoded(Escapes::Json, text, from, end, &inner));
    escaped.retain(|it| {
        let first = found.partition_point(|found| found.range.end <= it.range.start);
        let mut met = found.iter().skip(first).take_while(|found| found.range.start < it.range.end);
        slice(text, it.range.clone()).contains('\\')
            && met.all(|part| {
                part.range != it.range && it.range.start <= part.range.start && part.range.end <= it.range.end
            })
    });
    found.retain(|found| !overlaps(&escaped, &found.range));
    found.append(&mut escaped);
    found.sort_by_cached_key(|found| found.range.start);
    (cut.min(inner_cut), found)
}

fn through_unicode(text: &str, from: usize, end: bool, read: Read<'_>) -> Decided {
    match has_unicode_escapes(text) || text.ends_with('\\') {
        true => decoded(Escapes::Unicode, text, from, end, read),
        false => read(text, from),
    }
}

/// Reads the text with its escapes undone, and escapes each value as its stand-in was.
fn decoded(escapes: Escapes, text: &str, from: usize, end: bool, read: Read<'_>) -> Decided {
    let (sent, raw) = (escapes.decode(slice(text, ..from)), slice(text, from..));
    let raw = if end { raw } else { slice(raw, ..whole_escapes(raw)) };
    let (cut, mut found) = read(&[&*sent, &escapes.decode(raw)].concat(), sent.len());
    let edit = |found: &Respelled| Edit::new(found.range.clone(), found.value.expose()).within(sent.len());
    let mut edits: Vec<_> = found.iter().map(edit).collect();
    escapes.encode_edits(raw, &mut edits);
    for (found, edit) in found.iter_mut().zip(edits) {
        (found.range, found.value) = (from + edit.range.start..from + edit.range.end, Value::new(edit.text));
    }
    (from + escapes.raw_offsets(raw)(cut - sent.len()), found)
}

/// The text less the start of an escape of any level at its end.
fn before_escape(text: &str) -> &str {
    let digits = text.bytes().rev().take(3).take_while(u8::is_ascii_hexdigit).count();
    let lead = slice(text, ..text.len() - digits).strip_suffix('u').filter(|lead| lead.ends_with('\\'));
    let lead = lead.unwrap_or(text);
    let backslashes = lead.bytes().rev().take(MAX_BACKSLASHES + 1).take_while(|byte| *byte == b'\\').count();
    if backslashes > MAX_BACKSLASHES { text } else { slice(lead, ..lead.len() - backslashes) }
}
