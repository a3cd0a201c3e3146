//! JSON read in place: every value keeps its byte range, so that a body is patched and never printed again.
//!
//! `serde_json` would drop duplicate keys, respell numbers and refuse a lone surrogate.

mod leaves;
mod naming;
mod parse;
mod patch;
pub mod printed;
mod string;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::ops::Range;

pub use leaves::{LONG_NUMBER, Leaf, NestedTooDeep, Visitor, Walk};
pub use parse::{Balance, Error};
pub use patch::Patch;
pub use string::{Escapes, has_unicode_escapes, is_number, quote, whole_escapes};

use crate::text::slice;

pub struct Document<'a> {
    text: &'a str,
    /// Values and member names, in the order they are written.
    entries: Vec<Entry>,
}

#[derive(Clone, Copy)]
struct Entry {
    start: u32,
    end: u32,
    /// The index of the first entry outside this one.
    after: u32,
    kind: Kind,
    escaped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Object,
    Array,
    String,
    Number,
    /// `true`, `false` or `null`.
    Word,
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    document: &'a Document<'a>,
    index: u32,
    entry: &'a Entry,
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str, max_depth: usize) -> Result<Self, Error> {
        Ok(Self { text, entries: parse::entries(text.as_bytes(), max_depth)? })
    }

    pub fn root(&self) -> Node<'_> {
        const NOTHING: &Entry = &Entry { start: 0, end: 0, after: 0, kind: Kind::Word, escaped: false };
        Node { document: self, index: 0, entry: self.entries.first().unwrap_or(NOTHING) }
    }
}

impl<'a> Node<'a> {
    pub fn kind(self) -> Kind {
        self.entry.kind
    }

    pub fn range(self) -> Range<usize> {
        self.entry.start as usize..self.entry.end as usize
    }

    /// As written, quotes included.
    pub fn raw(self) -> &'a str {
        slice(self.document.text, self.range())
    }

    /// All that the document has before it.
    fn lead(self) -> &'a str {
        slice(self.document.text, ..self.range().start)
    }

    pub fn is_null(self) -> bool {
        self.kind() == Kind::Word && self.raw() == "null"
    }

    pub fn as_str(self) -> Option<Cow<'a, str>> {
        (self.kind() == Kind::String).then(|| match self.entry.escaped {
            true => Cow::Owned(Escapes::Json.decode(self.content())),
            false => Cow::Borrowed(self.content()),
        })
    }

    /// The string, or nothing for another kind of value.
    pub fn text(self) -> Cow<'a, str> {
        self.as_str().unwrap_or_default()
    }

    /// An array's elements; none for another kind of value.
    pub fn elements(self) -> impl Iterator<Item = Node<'a>> {
        self.children(Kind::Array)
    }

    /// An object's names and values, duplicates too; none for another kind of value.
    pub fn members(self) -> impl Iterator<Item = (Node<'a>, Node<'a>)> {
        let mut children = self.children(Kind::Object);
        std::iter::from_fn(move || Some((children.next()?, children.next()?)))
    }

    /// The last member of that name, which is the one most parsers keep, unless it is null.
    pub fn get(self, name: &str) -> Option<Node<'a>> {
        self.all(name).last().filter(|value| !value.is_null())
    }

    pub fn all(self, name: &str) -> impl Iterator<Item = Node<'a>> {
        self.members().filter(move |(key, _)| key.is(name)).map(|(_, value)| value)
    }

    /// The string in that member, or nothing.
    pub fn text_of(self, name: &str) -> Cow<'a, str> {
        self.get(name).map(Node::text).unwrap_or_default()
    }

    pub fn number_of(self, name: &str) -> Option<u32> {
        self.get(name)?.raw().parse().ok()
    }

    /// The elements of the array in that member.
    pub fn list(self, name: &str) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.get(name).into_iter().flat_map(Node::elements)
    }

    /// The member at the end of a chain of names.
    pub fn at(self, path: &[&str]) -> Option<Node<'a>> {
        path.iter().try_fold(self, |node, name| node.get(name))
    }

    #[inline]
    fn is(self, name: &str) -> bool {
        match self.entry.escaped {
            true => self.text() == name,
            false => self.range().len() == name.len() + 2 && self.content() == name,
        }
    }

    /// A string between its quotes.
    fn content(self) -> &'a str {
        slice(self.document.text, self.range().start + 1..self.range().end.saturating_sub(1))
    }

    fn children(self, of: Kind) -> impl Iterator<Item = Node<'a>> {
        let (mut index, end) = (self.index + 1, if self.kind() == of { self.entry.after } else { 0 });
        std::iter::from_fn(move || {
            let entry = self.document.entries.get(index as usize).filter(|_| index < end)?;
            let child = Node { document: self.document, index, entry };
            index = entry.after;
            Some(child)
        })
    }
}
