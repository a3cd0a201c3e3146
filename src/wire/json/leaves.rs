//! The texts within a JSON value: strings, names that are data, numbers, and all of these in JSON inside strings.

use std::cell::LazyCell;

use super::naming::{self, Names, row};
use super::{Document, Escapes, Kind, Node, has_unicode_escapes, is_number, quote};
use crate::detect::address::fields;
use crate::detect::birth_date::names_birth;
use crate::detect::birth_date::split::{KNOWN_DATE, Unit};
use crate::text::{Edit, Field, apply};

/// How often JSON may stand in a string within JSON. Each level is read again, so this keeps time linear.
const MAX_LEVELS: usize = 8;
/// A number with no name and fewer digits is no value of any kind.
pub const LONG_NUMBER: usize = 7;

#[derive(Debug, thiserror::Error)]
#[error("holds JSON inside strings more than {MAX_LEVELS} levels deep")]
pub struct NestedTooDeep;

/// One text, decoded, and where it stands.
#[derive(Clone, Copy, Default)]
pub struct Leaf<'a> {
    pub text: &'a str,
    pub field: Field<'a>,
    /// The name by which a tool knows it. A caption or a heading changes its field, but must not hide it from the policy.
    pub argument: &'a str,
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

    /// Whether a date in ISO form is a birth date that it would change.
    fn knows_date(&self, _date: &str) -> bool {
        false
    }

    /// Hears of a number, or of a string that needs escapes, that has become another string. The lead is all the JSON before it.
    fn quoted(&mut self, _lead: &str, _json: &str, _string: &str) {}

    /// Whether a string that has become digits loses its quotes.
    fn unquotes(&self, _lead: &str, _string: Leaf<'_>) -> bool {
        false
    }

    /// Whether to read a short number that has no name.
    fn knows_number(&self, _number: &str) -> bool {
        false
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
    table: Table<'a>,
    numbers: bool,
    /// Shared by all levels, which bounds the recursion.
    depth_left: usize,
    level: usize,
    /// Strings are leaves, whatever they hold.
    flat: bool,
}

/// Which part of a table a value may be.
#[derive(Clone, Copy)]
enum Table<'a> {
    /// With the headings that stand beside it, if there are any.
    Whole(&'a [String]),
    Row(&'a [String]),
    /// It has a name of its own.
    Cell,
}

impl<'a> Table<'a> {
    /// One statement may be run for many rows.
    fn of_parameters(columns: &'a [String], list: Node<'_>) -> Self {
        if list.elements().all(|row| row.kind() == Kind::Array) { Self::Whole(columns) } else { Self::Row(columns) }
    }
}

impl<'a> Walk<'a> {
    /// Numbers are read only inside strings that hold JSON, unless `numbers` is set.
    pub fn new(field: Field<'a>, numbers: bool, max_depth: usize) -> Self {
        Self {
            place: Leaf { field, argument: field.name, ..Leaf::default() },
            table: Table::Whole(&[]),
            numbers,
            depth_left: max_depth,
            level: 0,
            flat: false,
        }
    }

    pub fn in_argument(self, argument: &'a str) -> Self {
        Self { place: Leaf { argument, ..self.place }, ..self }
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
        let escaped = has_unicode_escapes(text);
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
        let inner = Self { depth_left: self.depth_left.saturating_sub(1), ..self };
        match node.kind() {
            Kind::String => self.string(node, visitor, edits)?,
            Kind::Number if self.numbers => edits.extend(self.number(node, visitor)),
            Kind::Array => inner.elements(node, visitor, edits)?,
            Kind::Object => inner.members(node, visitor, edits)?,
            Kind::Number | Kind::Word => {}
        }
        Ok(())
    }

    fn string(self, node: Node<'_>, visitor: &mut dyn Visitor, edits: &mut Vec<Edit>) -> Result<(), NestedTooDeep> {
        let text = node.text();
        let mut found = self.text(&text, visitor)?;
        if found.len() == 1 && visitor.unquotes(node.lead(), Leaf { text: &text, ..self.place }) {
            let digits = apply(&text, &found);
            if is_number(digits.as_bytes()) {
                edits.push(Edit::new(node.range(), digits));
                return Ok(());
            }
        }
        if let [edit] = &found[..]
            && self.level > 0
            && edit.range.len() == text.len()
            && text.contains(|c| matches!(c, '"' | '\\' | ..' '))
        {
            visitor.quoted(node.lead(), node.raw(), &edit.text);
        }
        Escapes::Json.encode_edits(node.content(), &mut found);
        edits.extend(found.into_iter().map(|edit| edit.shifted(node.range().start + 1)));
        Ok(())
    }

    fn elements(self, array: Node<'_>, visitor: &mut dyn Visitor, edits: &mut Vec<Edit>) -> Result<(), NestedTooDeep> {
        let (first_row, own_names);
        let (cells, columns, headings): (&[_], &[_], _) = match self.table {
            Table::Row(cells) if !cells.is_empty() => (cells, &[], 0),
            table => {
                own_names = row::own_names(array, self.place.field, self.place.position.is_some());
                if let Table::Whole(columns @ [_, ..]) = table {
                    (&own_names, columns, 0)
                } else {
                    first_row = row::first_row(array);
                    (&own_names, &first_row, 1)
                }
            }
        };
        let bound = row::bound_in_pair(array);
        array.elements().enumerate().try_for_each(|(position, element)| {
            let (field, table) = match row::cell(cells, position, self.place.field) {
                Some(field) => (field, Table::Cell),
                None if position == 1 && !bound.is_empty() => (self.place.field, Table::of_parameters(&bound, element)),
                None => (self.place.field, Table::Row(if position < headings { &[] } else { columns })),
            };
            let place = Leaf { field, position: Some(position), ..self.place };
            Walk { place, table, ..self }.visit(element, visitor, edits)
        })
    }

    fn members(self, object: Node<'_>, visitor: &mut dyn Visitor, edits: &mut Vec<Edit>) -> Result<(), NestedTooDeep> {
        let names = Names::of(object);
        let (date, bound) = (names.date(object), LazyCell::new(|| row::bound_columns(object)));
        object.members().try_for_each(|(key, value)| {
            let written = key.text();
            let name = naming::plain(&written);
            let outer = if self.place.outer.is_empty() { &name } else { self.place.outer };
            if key.may_be_data() {
                let place = Leaf { outer: self.place.outer, ..Leaf::default() };
                Walk { place, table: Table::Whole(&[]), ..self }.visit(key, visitor, edits)?;
            }
            let subject = naming::read_as(&written);
            let mut field = names.field(&subject, value, self.place.field);
            // It is asked anew for each, since a member before it may have made the date known.
            let date = date.as_ref().filter(|_| Unit::called(&subject).is_some() && !names_birth(field.parent));
            if date.is_some_and(|date| visitor.knows_date(date)) {
                field.parent = KNOWN_DATE;
            }
            let table = match self.table {
                Table::Row([_, ..]) if row::holds_cells(object, &name) => self.table,
                _ if name == "row" => Table::Row(&names.columns),
                _ if row::is_bound(&name, value) && !bound.is_empty() => Table::of_parameters(&bound, value),
                _ => Table::Whole(&names.columns),
            };
            let place = Leaf { field, argument: naming::as_argument(&name, field), outer, ..Leaf::default() };
            Walk { place, table, ..self }.visit(value, visitor, edits)
        })
    }

    /// A number whose replacement is no number becomes a string.
    fn number(self, node: Node<'_>, visitor: &mut dyn Visitor) -> Option<Edit> {
        let named =
            matches!(self.table, Table::Cell) || !self.place.field.name.is_empty() && self.place.position.is_none();
        if !named && node.raw().len() < LONG_NUMBER && !visitor.knows_number(node.raw()) {
            return None;
        }
        let edits = visitor.leaf(Leaf { text: node.raw(), is_number: true, ..self.place });
        let text = (!edits.is_empty()).then(|| apply(node.raw(), &edits))?;
        if is_number(text.as_bytes()) {
            return Some(Edit::new(node.range(), text));
        }
        visitor.quoted(node.lead(), node.raw(), &text);
        Some(Edit::new(node.range(), quote(&text)))
    }
}

impl Node<'_> {
    /// Whether a member's name could be a value, as in a map keyed by e-mail address, and not a plain identifier.
    pub fn may_be_data(self) -> bool {
        let name = self.content();
        let is_words =
            |name: &str| name.len() <= 32 && name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_');
        // The digit of `zip4` or `address2` is no flat's number.
        let is_numbered =
            || name.strip_suffix(|c: char| c.is_ascii_digit()).is_some_and(is_words) && fields::is_item(name);
        !(name.starts_with(|c: char| c.is_ascii_lowercase()) && is_words(name) || is_numbered())
    }
}
