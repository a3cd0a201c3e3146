//! The texts within a JSON value: strings, names that are data, numbers, and all of these in JSON inside strings.

use super::naming::{self, Names};
use super::{Document, Escapes, Kind, Node, is_number, quote};
use crate::text::{Edit, Field, apply};

/// How often JSON may stand in a string within JSON. Each level is read again, so this keeps time linear.
const MAX_LEVELS: usize = 8;
/// A number with no name and fewer digits is no value of any kind.
const LONG_NUMBER: usize = 7;

#[derive(Debug, thiserror::Error)]
#[error("holds JSON inside strings more than {MAX_LEVELS} levels deep")]
pub struct NestedTooDeep;

/// One text, decoded, and where it stands.
#[derive(Clone, Copy, Default)]
pub struct Leaf<'a> {
    pub text: &'a str,
    pub field: Field<'a>,
    /// The outermost member that it lies in.
    pub outer: &'a str,
    /// Its index, if it is an element of an array.
    pub position: Option<usize>,
    pub is_number: bool,
}

pub trait Visitor {
    /// The edits to a leaf's text, in order and apart.
    fn leaf(&mut self, leaf: Leaf<'_>) -> Vec<Edit>;

    /// The edits to a string that would be decoded further, if they are known without that.
    fn known(&mut self, _text: &str) -> Option<Vec<Edit>> {
        None
    }
}

impl<F: FnMut(Leaf<'_>) -> Vec<Edit>> Visitor for F {
    fn leaf(&mut self, leaf: Leaf<'_>) -> Vec<Edit> {
        self(leaf)
    }
}

/// Brings each leaf to a visitor, and its edits back through every level of escaping.
#[derive(Clone, Copy)]
pub struct Walk<'a> {
    place: Leaf<'a>,
    /// The headings that stand beside this value, in case it is a table.
    columns: &'a [String],
    numbers: bool,
    /// Shared by all levels, which bounds the recursion.
    depth_left: usize,
    level: usize,
    /// Strings are leaves, whatever they hold.
    flat: bool,
}

impl<'a> Walk<'a> {
    /// Numbers are read only inside strings that hold JSON, unless `numbers` is set.
    pub fn new(field: Field<'a>, numbers: bool, max_depth: usize) -> Self {
        Self {
            place: Leaf { field, ..Leaf::default() },
            columns: &[],
            numbers,
            depth_left: max_depth,
            level: 0,
            flat: false,
        }
    }

    pub fn flat(self) -> Self {
        Self { flat: true, ..self }
    }

    /// The edits, by the offsets of the node's document.
    pub fn node(self, node: Node<'_>, visitor: &mut dyn Visitor) -> Result<Vec<Edit>, NestedTooDeep> {
        let mut edits = Vec::new();
        self.visit(node, visitor, &mut edits)?;
        Ok(edits)
    }

    /// The edits to a decoded string.
    pub fn text(self, text: &str, visitor: &mut dyn Visitor) -> Result<Vec<Edit>, NestedTooDeep> {
        if self.flat {
            return Ok(visitor.leaf(Leaf { text, ..self.place }));
        }
        let bracketed =
            text.trim_start_matches(|c: char| c.is_ascii_whitespace() || c == '\u{feff}').starts_with(['{', '[']);
        let escaped = memchr::memchr_iter(b'\\', text.as_bytes()).any(|at| text.as_bytes().get(at + 1) == Some(&b'u'));
        if let Some(edits) = (bracketed || escaped).then(|| visitor.known(text)).flatten() {
            return Ok(edits);
        }
        if bracketed && let Ok(document) = Document::parse(text, self.depth_left) {
            if self.level == MAX_LEVELS {
                return Err(NestedTooDeep);
            }
            return Self { numbers: true, level: self.level + 1, ..self }.node(document.root(), visitor);
        }
        if !escaped {
            return Ok(visitor.leaf(Leaf { text, ..self.place }));
        }
        let mut edits = visitor.leaf(Leaf { text: &Escapes::Unicode.decode(text), ..self.place });
        Escapes::Unicode.encode_edits(text, &mut edits);
        Ok(edits)
    }

    fn visit(self, node: Node<'_>, visitor: &mut dyn Visitor, edits: &mut Vec<Edit>) -> Result<(), NestedTooDeep> {
        let depth_left = self.depth_left.saturating_sub(1);
        match node.kind() {
            Kind::String => {
                let mut found = self.text(&node.text(), visitor)?;
                Escapes::Json.encode_edits(node.content(), &mut found);
                edits.extend(found.into_iter().map(|edit| edit.shifted(node.range().start + 1)));
            }
            Kind::Number if self.numbers => edits.extend(self.number(node, visitor)),
            Kind::Array => {
                let own = if self.columns.is_empty() { naming::first_row(node) } else { Vec::new() };
                let columns = if own.is_empty() { self.columns } else { &own };
                for (position, element) in node.elements().enumerate() {
                    let walk = Walk {
                        place: Leaf { position: Some(position), ..self.place },
                        depth_left,
                        columns: &[],
                        ..self
                    };
                    if element.kind() == Kind::Array && !columns.is_empty() && (own.is_empty() || position > 0) {
                        walk.row(element, columns, visitor, edits)?;
                    } else {
                        walk.visit(element, visitor, edits)?;
                    }
                }
            }
            Kind::Object => {
                let names = Names::of(node);
                for (key, value) in node.members() {
                    let written = key.text();
                    let name = naming::plain(&written);
                    let outer = if self.place.outer.is_empty() { &name } else { self.place.outer };
                    if key.may_be_data() {
                        let place = Leaf { outer: self.place.outer, ..Leaf::default() };
                        Walk { place, depth_left, ..self }.visit(key, visitor, edits)?;
                    }
                    let place = Leaf { field: names.field(&name, self.place.field), outer, ..Leaf::default() };
                    Walk { place, depth_left, columns: &names.columns, ..self }.visit(value, visitor, edits)?;
                }
            }
            Kind::Number | Kind::Word => {}
        }
        Ok(())
    }

    fn row(
        self,
        row: Node<'_>,
        columns: &[String],
        visitor: &mut dyn Visitor,
        edits: &mut Vec<Edit>,
    ) -> Result<(), NestedTooDeep> {
        row.elements().enumerate().try_for_each(|(position, cell)| {
            let place = match naming::cell(columns, position, self.place.field) {
                Some(field) => Leaf { field, position: None, ..self.place },
                None => Leaf { position: Some(position), ..self.place },
            };
            Walk { place, depth_left: self.depth_left.saturating_sub(1), ..self }.visit(cell, visitor, edits)
        })
    }

    /// A number whose replacement is no number becomes a string.
    fn number(self, node: Node<'_>, visitor: &mut dyn Visitor) -> Option<Edit> {
        let named = !self.place.field.name.is_empty() && self.place.position.is_none();
        if !named && node.raw().len() < LONG_NUMBER {
            return None;
        }
        let edits = visitor.leaf(Leaf { text: node.raw(), is_number: true, ..self.place });
        let text = (!edits.is_empty()).then(|| apply(node.raw(), &edits))?;
        Some(Edit::new(node.range(), if is_number(text.as_bytes()) { text } else { quote(&text) }))
    }
}

impl Node<'_> {
    /// Whether a member's name could be a value, as in a map keyed by e-mail address, and not a plain identifier.
    pub fn may_be_data(self) -> bool {
        let name = self.content();
        !name.starts_with(|c: char| c.is_ascii_lowercase())
            || name.len() > 32
            || !name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_')
    }
}
