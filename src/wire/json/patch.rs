//! Changes to a document, collected in any order.

use super::{Escapes, Node, quote};
use crate::text::{Edit, apply};

#[derive(Default)]
pub struct Patch {
    edits: Vec<Edit>,
}

impl Patch {
    pub fn is_empty(&self) -> bool {
        self.edits.is_empty()
    }

    /// Takes edits whose offsets are the document's.
    pub fn extend(&mut self, edits: impl IntoIterator<Item = Edit>) {
        self.edits.extend(edits);
    }

    /// Takes edits of a string's decoded text.
    pub fn edit_text(&mut self, string: Node<'_>, mut edits: Vec<Edit>) {
        Escapes::Json.encode_edits(string.content(), &mut edits);
        self.extend(edits.into_iter().map(|edit| edit.shifted(string.range().start + 1)));
    }

    pub fn set_text(&mut self, node: Node<'_>, text: &str) {
        self.set(node, quote(text));
    }

    pub fn set(&mut self, node: Node<'_>, json: impl Into<String>) {
        self.edits.push(Edit::new(node.range(), json));
    }

    /// Sets a member, which may be null or absent.
    pub fn set_member(&mut self, object: Node<'_>, name: &str, json: String) {
        match object.all(name).last() {
            Some(value) => self.set(value, json),
            None => self.prepend(object, &format!("{}:{json}", quote(name))),
        }
    }

    /// Puts elements first in an array, or members first in an object.
    pub fn prepend(&mut self, container: Node<'_>, json: &str) {
        let at = container.range().start + 1;
        let comma = if container.children(container.kind()).next().is_some() { "," } else { "" };
        self.edits.push(Edit::new(at..at, format!("{json}{comma}")));
    }

    /// Removes every member of that name.
    pub fn remove_member(&mut self, object: Node<'_>, name: &str) {
        self.remove_members(object, &[name]);
    }

    /// One object's members go in one call, since neighbours share a comma.
    pub fn remove_members(&mut self, object: Node<'_>, names: &[&str]) {
        let is_named = |key: Node<'_>| names.iter().any(|name| key.is(name));
        self.remove(object.members().map(|(key, value)| (key.range().start..value.range().end, is_named(key))));
    }

    pub fn remove_elements(&mut self, array: Node<'_>, removed: impl Fn(usize) -> bool) {
        self.remove(array.elements().enumerate().map(|(index, element)| (element.range(), removed(index))));
    }

    /// The node as patched, where every change lies within it.
    pub fn print(self, node: Node<'_>) -> String {
        Self { edits: self.edits.into_iter().map(|edit| edit.within(node.range().start)).collect() }.apply(node.raw())
    }

    /// The whole document as patched. A change within something that is replaced or removed is void.
    pub fn apply(mut self, text: &str) -> String {
        // An insertion first, then the longest. Other sorts have a key of this type, so the module has its code once.
        let order = |edit: &Edit| (edit.range.start, std::cmp::Reverse(edit.range.len().wrapping_sub(1)));
        if !self.edits.is_sorted_by_key(order) {
            self.edits.sort_by_cached_key(order);
        }
        self.edits.dedup_by(|later, kept| later.range.start < kept.range.end);
        apply(text, &self.edits)
    }

    /// Each removed item takes the comma before it, or the one after it while nothing has been kept.
    fn remove(&mut self, items: impl Iterator<Item = (std::ops::Range<usize>, bool)>) {
        let (mut items, mut kept_one, mut end) = (items.peekable(), false, 0);
        while let Some((range, removed)) = items.next() {
            let next = items.peek().map_or(range.end, |(next, _)| next.start);
            if removed {
                self.edits.push(Edit::new(if kept_one { end..range.end } else { range.start..next }, ""));
            }
            (kept_one, end) = (kept_one || !removed, range.end);
        }
    }
}
