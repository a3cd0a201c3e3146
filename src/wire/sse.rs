//! Server-sent events: whole events out of arbitrary pieces, and events written back.

use std::borrow::Cow;
use std::ops::Range;

use super::json::Patch;
use crate::text::slice;

/// Collects bytes until an event is complete.
#[derive(Default)]
pub struct Splitter {
    pending: Vec<u8>,
    /// How much of `pending` has been searched, and where its last line starts.
    searched: usize,
    line: usize,
}

impl Splitter {
    pub fn held(&self) -> usize {
        self.pending.len()
    }

    /// Gives each complete event with its blank line. A comment between events is complete at once.
    pub fn push(&mut self, piece: &[u8], end: bool, mut each: impl FnMut(&[u8])) {
        self.pending.extend_from_slice(piece);
        let (bytes, mut start) = (self.pending.as_slice(), 0);
        while let Some(found) = bytes.get(self.searched..).and_then(|rest| memchr::memchr2(b'\n', b'\r', rest)) {
            let at = self.searched + found;
            let completes = at == self.line || (self.line == start && bytes.get(start) == Some(&b':'));
            let next = match bytes.get(at..) {
                Some([b'\r', b'\n', ..]) => at + 2,
                // Its line feed may follow, unless lines end without one. Many clients look for line feeds alone.
                Some([b'\r']) if !(completes && bytes.ends_with(b"\r\r")) => break,
                _ => at + 1,
            };
            if completes {
                each(bytes.get(start..next).unwrap_or_default());
                start = next;
            }
            (self.searched, self.line) = (next, next);
        }
        if end && start < bytes.len() {
            each(bytes.get(start..).unwrap_or_default());
            start = bytes.len();
        }
        self.searched = bytes.len().saturating_sub(1).max(self.searched).saturating_sub(start);
        self.line = self.line.saturating_sub(start);
        self.pending.drain(..start);
    }
}

/// One event that has data.
pub struct Event<'a> {
    pub raw: &'a str,
    pub data: Cow<'a, str>,
    /// From the start of the first line's data to the end of the last line's.
    place: Range<usize>,
}

impl<'a> Event<'a> {
    pub fn parse(raw: &'a str) -> Option<Self> {
        let (mut event, mut at): (Option<Self>, _) = (None, raw.len() - raw.trim_start_matches('\u{feff}').len());
        while at < raw.len() {
            let rest = slice(raw, at..);
            let line = slice(rest, ..memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len()));
            let end = at + line.len();
            if let Some(data) = line.strip_prefix("data:").map(|data| data.strip_prefix(' ').unwrap_or(data)) {
                match &mut event {
                    None => event = Some(Self { raw, data: data.into(), place: end - data.len()..end }),
                    Some(event) => {
                        event.data.to_mut().extend(["\n", data]);
                        event.place.end = end;
                    }
                }
            }
            at = end + 1;
        }
        event
    }

    pub fn write_patched(&self, patch: Patch, out: &mut String) {
        if patch.is_empty() { out.push_str(self.raw) } else { self.write_with(&patch.apply(&self.data), out) }
    }

    /// Writes the event with other data, and its other lines as they came.
    fn write_with(&self, data: &str, out: &mut String) {
        out.push_str(slice(self.raw, ..self.place.start));
        write_data(data, out);
        out.push_str(slice(self.raw, self.place.end..));
    }
}

/// Writes a new event; chat completions give theirs no name.
pub fn write(name: Option<&str>, data: &str, out: &mut String) {
    if let Some(name) = name {
        out.extend(["event: ", name, "\n"]);
    }
    out.push_str("data: ");
    write_data(data, out);
    out.push_str("\n\n");
}

/// Writes a new event under the name that its `type` gives.
pub fn write_typed(data: &serde_json::Value, out: &mut String) {
    write(data.get("type").and_then(|kind| kind.as_str()), &data.to_string(), out);
}

fn write_data(data: &str, out: &mut String) {
    if data.contains('\n') { out.push_str(&data.replace('\n', "\ndata: ")) } else { out.push_str(data) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn data(stream: &str, size: usize) -> Vec<String> {
        let (mut splitter, mut raw, mut data) = (Splitter::default(), Vec::new(), Vec::new());
        let mut each = |event: &[u8]| {
            raw.extend_from_slice(event);
            data.extend(Event::parse(str::from_utf8(event).unwrap()).map(|event| event.data.into_owned()));
        };
        stream.as_bytes().chunks(size).for_each(|piece| splitter.push(piece, false, &mut each));
        splitter.push(&[], true, &mut each);
        assert_eq!(raw, stream.as_bytes());
        data
    }

    #[test]
    fn any_line_end_and_any_cut_give_the_same_events() {
        for line_end in ["\n", "\r\n", "\r"] {
            let stream = "\u{feff}data: я\n\n: ping\n\nevent: e\ndata:a\ndata: b\n\ndata: last".replace('\n', line_end);
            for size in 1..stream.len() {
                assert_eq!(data(&stream, size), ["я", "a\nb", "last"], "{line_end:?} in pieces of {size}");
            }
        }
    }

    #[test]
    fn an_event_is_never_parted_from_its_last_line_feed() {
        let (mut splitter, mut given) = (Splitter::default(), Vec::new());
        for byte in b": ping\r\ndata: a\r\n\r\n" {
            splitter.push(&[*byte], false, |event| given.push(event.to_vec()));
        }
        assert_eq!(given, [&b": ping\r\n"[..], b"data: a\r\n\r\n"]);
    }

    #[test]
    fn a_comment_does_not_wait_for_a_blank_line() {
        let mut given = Vec::new();
        Splitter::default().push(b": ping\ndata: half", false, |event| given.push(event.to_vec()));
        assert_eq!(given, [b": ping\n"]);
    }

    #[test]
    fn other_lines_stay_when_the_data_changes() {
        let mut out = String::new();
        Event::parse("id: 1\r\ndata: a\r\n\r\n").unwrap().write_with("b", &mut out);
        assert_eq!(out, "id: 1\r\ndata: b\r\n\r\n");
    }
}
