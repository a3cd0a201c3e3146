//! Restores an answer that is itself JSON and comes in pieces: values are escaped, and members' names are cues.

use super::prose::Prose;
use super::{Released, Restored, Rules};
use crate::text::{Edit, Field, apply, slice};
use crate::wire::json::{Escapes, is_number, quote, whole_escapes};

const MAX_DEPTH: usize = 64;
const MAX_NAMES: usize = 16;
const MAX_SHORT: usize = 96;

#[derive(Default)]
pub struct JsonText {
    held: String,
    /// The open objects and arrays, as far as `MAX_DEPTH`, and how many more there are.
    open: Vec<Container>,
    deeper: usize,
    string: Option<OpenString>,
}

struct Container {
    is_object: bool,
    expects_name: bool,
    /// The name under which it stands, the name of the present member, and the first names so far.
    own_name: String,
    name: String,
    names: Vec<String>,
}

#[derive(Default)]
struct OpenString {
    prose: Prose,
    /// The held bytes that `prose` has been given.
    fed: usize,
}

impl JsonText {
    pub fn push(&mut self, piece: &str, end: bool, rules: &Rules<'_>) -> Released {
        let held = std::mem::take(&mut self.held) + piece;
        let mut released = Released::default();
        loop {
            let rest = slice(&held, released.length..);
            let (step, goes_on) = match (self.string.take(), rest.chars().next()) {
                (Some(string), _) => self.string(string, rest, end, rules),
                (None, Some('0'..='9')) => self.number(rest, end, rules),
                (None, Some(c)) => {
                    self.punctuation(c);
                    (Released { length: c.len_utf8(), restored: Vec::new() }, true)
                }
                (None, None) => (Released::default(), false),
            };
            released.append(step);
            if !goes_on {
                self.held = slice(&held, released.length..).to_owned();
                return released;
            }
        }
    }

    fn string(&mut self, mut string: OpenString, rest: &str, end: bool, rules: &Rules<'_>) -> (Released, bool) {
        let new = slice(rest, string.fed..);
        let closing = closing_quote(new);
        let taken = closing.unwrap_or_else(|| if end { new.len() } else { whole_escapes(new) });
        let text = Escapes::Json.decode(slice(new, ..taken));
        let Released { length, restored } = string.prose.push(&text, end || closing.is_some(), self.field(), rules);
        if let Some(object) = self.open.last_mut().filter(|object| object.expects_name && object.name.len() < MAX_SHORT)
        {
            object.name.push_str(slice(&text, ..text.floor_char_boundary(MAX_SHORT)));
        }
        let raw = slice(rest, ..string.fed + taken);
        let (mut edits, labels): (Vec<_>, Vec<_>) = restored.into_iter().map(|found| (found.edit, found.label)).unzip();
        Escapes::Json.encode_edits(raw, &mut edits);
        let restored = edits.into_iter().zip(labels).map(|(edit, label)| Restored { edit, label }).collect();
        let length = Escapes::Json.raw_offsets(raw)(length);
        if closing.is_none() {
            string.fed = raw.len() - length;
            self.string = Some(string);
        }
        (Released { length: length + usize::from(closing.is_some()), restored }, closing.is_some())
    }

    fn number(&self, rest: &str, end: bool, rules: &Rules<'_>) -> (Released, bool) {
        let length = rest.bytes().take(MAX_SHORT).take_while(|byte| byte.is_ascii_digit() || *byte == b'.').count();
        if length == rest.len() && !end {
            return (Released::default(), false);
        }
        let number = slice(rest, ..length);
        let found = Prose::default().push(number, true, self.field(), rules).restored;
        let value = apply(number, &found.iter().map(|found| found.edit.clone()).collect::<Vec<_>>());
        let edit = Edit::new(0..length, if is_number(value.as_bytes()) { value } else { quote(&value) });
        (
            Released {
                length,
                restored: Vec::from_iter(found.first().map(|found| Restored { edit, label: found.label })),
            },
            true,
        )
    }

    fn punctuation(&mut self, c: char) {
        let is_deep = self.open.len() == MAX_DEPTH;
        let name = self.field().name.to_owned();
        match (c, self.open.last_mut().filter(|container| container.is_object)) {
            ('"', _) => self.string = Some(OpenString::default()),
            ('{' | '[', _) if is_deep => self.deeper += 1,
            ('{' | '[', _) => {
                let is_object = c == '{';
                let member = if is_object { String::new() } else { name.clone() };
                self.open.push(Container {
                    is_object,
                    expects_name: is_object,
                    own_name: name,
                    name: member,
                    names: Vec::new(),
                });
            }
            ('}' | ']', _) if self.deeper > 0 => self.deeper -= 1,
            ('}' | ']', _) => drop(self.open.pop()),
            (':', Some(object)) => {
                object.expects_name = false;
                if object.names.len() < MAX_NAMES {
                    object.names.push(object.name.clone());
                }
            }
            (',', Some(object)) => (object.expects_name, object.name) = (true, String::new()),
            _ => {}
        }
    }

    fn field(&self) -> Field<'_> {
        match self.open.last() {
            Some(inner) if !inner.expects_name => {
                Field { name: &inner.name, parent: &inner.own_name, siblings: &inner.names }
            }
            _ => Field::default(),
        }
    }
}

fn closing_quote(raw: &str) -> Option<usize> {
    let mut escaped = false;
    raw.bytes().position(|byte| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    })
}
