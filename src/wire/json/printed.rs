//! Structures in running text that have JSON's shapes: JSON in a sentence or a log, and what Python, JavaScript, Ruby,
//! Rust and the like print. They are only read, so the grammar is loose, and what comes before a fault counts.

use super::{Document, Entry, Kind, is_number};
use crate::detect::chars;
use crate::text::{key, key_set, slice};

// Any other call that starts with a string may be given a caption or a key: `CharField("Surname")`, `getenv("PWD")`.
key_set!(WRAPPERS = "some" "just" "ok" "optional" "set" "string" "str" "secret" "array" "date");
const MAX_DEPTH: usize = 32;
const MAX_NAME_BYTES: usize = 96;

/// Each outermost structure that has two strings or names at least, by the offsets of the text.
pub fn documents(text: &str) -> impl Iterator<Item = Document<'_>> {
    let mut reader = Reader { text, at: 0, entries: Vec::new() };
    std::iter::from_fn(move || {
        loop {
            reader.at += memchr::memchr3(b'{', b'[', b'(', reader.rest().as_bytes())?;
            reader.entries.clear();
            reader.container(0);
            if reader.entries.iter().filter(|entry| entry.kind == Kind::String).nth(1).is_some() {
                return Some(Document { text, entries: std::mem::take(&mut reader.entries) });
            }
        }
    })
}

/// Its methods give `None` at a fault, where reading ends.
struct Reader<'a> {
    text: &'a str,
    at: usize,
    entries: Vec<Entry>,
}

impl<'a> Reader<'a> {
    /// It is an object if its first item has a name.
    fn container(&mut self, depth: usize) -> Option<()> {
        let index = self.entries.len();
        self.push(self.at, Kind::Array);
        self.at += 1;
        let kind = if self.name() { Kind::Object } else { Kind::Array };
        let result = self.items(kind, depth);
        let (end, after) = (self.at as u32, self.entries.len() as u32);
        self.entries.get_mut(index).into_iter().for_each(|entry| *entry = Entry { end, after, kind, ..*entry });
        result
    }

    fn items(&mut self, kind: Kind, depth: usize) -> Option<()> {
        while !self.take(['}', ']', ')']) {
            self.value(depth)?;
            if self.take(['}', ']', ')']) {
                break;
            }
            let goes_on = self.take([',']) && (kind == Kind::Array || self.name() || self.is_at_closer());
            goes_on.then_some(())?;
        }
        Some(())
    }

    /// Reads a member's name and its sign, if they come next.
    fn name(&mut self) -> bool {
        self.skip_space();
        let (start, count) = (self.at, self.entries.len());
        // Ruby's `:name`
        self.at += usize::from(self.rest().starts_with(':'));
        if self.string().is_none() && !self.word().is_empty() {
            // A bare name's neighbours stand for its quotes.
            let first = start + usize::from(slice(self.text, start..).starts_with(':'));
            self.push(first - 1, Kind::String);
            self.entries.last_mut().into_iter().for_each(|name| name.end += 1);
        }
        self.skip_space();
        let sign = ["::", "==", "=>", ":", "="].into_iter().find(|sign| self.rest().starts_with(sign));
        let sign = sign.filter(|sign| self.entries.len() > count && !["::", "=="].contains(sign));
        self.at = sign.map_or(start, |sign| self.at + sign.len());
        self.entries.truncate(count + usize::from(sign.is_some()));
        sign.is_some()
    }

    fn value(&mut self, depth: usize) -> Option<()> {
        self.skip_space();
        if self.string().is_some() {
            return Some(());
        }
        let (start, index, word) = (self.at, self.entries.len(), self.word());
        self.at += usize::from(self.rest().starts_with(" {") || self.rest().starts_with(" ["));
        if depth < MAX_DEPTH && self.rest().starts_with(['{', '[', '(']) {
            let result = self.container(depth + 1);
            if self.is_opaque(word, index) {
                self.entries.truncate(index);
                self.push(start, Kind::Word);
            }
            return result;
        }
        // Any other bare value may be a variable, and only keeps its place.
        let is_sign = |byte: u8| matches!(byte, b',' | b'\n' | b'"' | b'\'' | b'{' | b'[' | b'(' | b'}' | b']' | b')');
        let raw =
            slice(self.text, start..self.at + chars::run_len(self.rest(), |byte| !is_sign(byte))).trim_ascii_end();
        self.at = start + raw.len();
        self.push(start, if is_number(raw.as_bytes()) { Kind::Number } else { Kind::Word });
        (!raw.is_empty()).then_some(())
    }

    /// Whether the brackets at this index hold what is given to the word before them, and not the value itself.
    fn is_opaque(&self, word: &str, index: usize) -> bool {
        let is_wrapper = || chars::parts_backwards(word).next().is_some_and(|last| WRAPPERS.contains(key(last)));
        let kinds = [index, index + 1].map(|at| self.entries.get(at).map(|entry| entry.kind));
        matches!(kinds, [Some(Kind::Array), Some(Kind::String | Kind::Number)]) && !word.is_empty() && !is_wrapper()
    }

    /// One that closes on its line. Python marks bytes with a `b`.
    fn string(&mut self) -> Option<()> {
        let start = self.at + usize::from(self.rest().starts_with(['b', 'u']));
        let bytes = self.text.as_bytes();
        let quote = *bytes.get(start).filter(|byte| matches!(byte, b'"' | b'\''))?;
        let (mut end, mut escaped) = (start + 1, false);
        loop {
            end += memchr::memchr3(quote, b'\\', b'\n', bytes.get(end..)?)?;
            match bytes.get(end)? {
                b'\\' => (end, escaped) = (end + 2, true),
                b'\n' => return None,
                _ => break,
            }
        }
        self.at = end + 1;
        self.push(start, Kind::String);
        self.entries.last_mut().map(|string| string.escaped = escaped)
    }

    /// An identifier, or a path of them.
    fn word(&mut self) -> &'a str {
        let near = chars::ahead(self.text, self.at, MAX_NAME_BYTES);
        let length =
            chars::run_len(near, |byte| byte.is_ascii_alphanumeric() || b"_.$".contains(&byte) || byte >= 0x80);
        self.at += length;
        slice(near, ..length)
    }

    /// An entry that ends here.
    fn push(&mut self, start: usize, kind: Kind) {
        let after = self.entries.len() as u32 + 1;
        self.entries.push(Entry { start: start as u32, end: self.at as u32, after, kind, escaped: false });
    }

    fn take<const N: usize>(&mut self, signs: [char; N]) -> bool {
        self.skip_space();
        let is_there = self.rest().starts_with(signs);
        self.at += usize::from(is_there);
        is_there
    }

    fn is_at_closer(&self) -> bool {
        self.rest().starts_with(['}', ']', ')'])
    }

    fn skip_space(&mut self) {
        self.at += chars::run_len(self.rest(), |byte| byte.is_ascii_whitespace());
    }

    fn rest(&self) -> &'a str {
        slice(self.text, self.at..)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;
    use crate::wire::json::Node;

    /// With `_` for a value that is not read.
    fn outline(node: Node<'_>) -> String {
        let member = |(name, value): (Node<'_>, Node<'_>)| format!("{}:{}", name.text(), outline(value));
        match node.kind() {
            Kind::Object => format!("{{{}}}", node.members().map(member).collect::<Vec<_>>().join(" ")),
            Kind::Array => format!("[{}]", node.elements().map(outline).collect::<Vec<_>>().join(" ")),
            Kind::String => node.text().into_owned(),
            Kind::Number => node.raw().to_owned(),
            Kind::Word => "_".to_owned(),
        }
    }

    fn outlines(text: &str) -> String {
        documents(text).map(|document| outline(document.root())).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn every_language_s_notation_gives_the_same_shapes() {
        for text in [
            r#"Got {"a": ["x", 7], "b": null} (as asked)."#,
            "{'a': (u'x', 7,), b'b': None}",
            "{\r\n  a: [ 'x', 7 ],\r\n  b: undefined,\r\n}",
            r#"{:a=>["x", 7], "b" => nil}"#,
            r#"User { a: Some("x", 7), b: 1984-03-12 }"#,
            "[1] Row(a=['x', 7], b=Decimal('1.5'))",
        ] {
            assert_eq!(outlines(text), "{a:[x 7] b:_}", "{text}");
        }
    }

    #[test]
    fn what_stands_before_a_fault_counts_and_reading_goes_on_after_it() {
        assert_eq!(outlines("{'a': {'b': ['x', 'cut\n(it's so) {c: 'y'}"), "{a:{b:[x _]}} {c:y}");
        assert_eq!(outlines("f(a == 'b', c::d) g('one') (see also: this)"), "");
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn any_text_gives_strings_that_are_in_order_and_on_borders(text in r#"[\[\]{}()'":=,a1я> \n\\]{0,40}"#) {
            let entries = documents(&text).flat_map(|document| document.entries);
            let mut end = 0;
            for string in entries.filter(|entry| entry.kind == Kind::String) {
                let inside = string.start as usize + 1..string.end as usize - 1;
                prop_assert!(inside.start >= end && text.get(inside.clone()).is_some());
                end = inside.end;
            }
        }
    }
}
