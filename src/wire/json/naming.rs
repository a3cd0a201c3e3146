//! The name under which a value is read. It is its member's, unless the JSON gives a better one beside or above it.

use std::borrow::Cow;

use super::{Kind, Node};
use crate::detect::birth_date::names_birth;
use crate::detect::is_cue;
use crate::language::han;
use crate::text::Field;

const MAX_COLUMNS: usize = 256;
/// Members that hold a value and say nothing of it.
const WRAPPERS: [&str; 9] = ["value", "values", "answer", "stringValue", "intValue", "S", "N", "$date", "#text"];
/// Members that may say what a wrapper beside them holds, or only of which sort it is: `"label": "Home"`.
const CAPTIONS: [&str; 9] = ["key", "name", "field_name", "fieldName", "field", "label", "question", "system", "type"];
const HEADINGS: [&str; 6] = ["columns", "cols", "column_names", "columnNames", "headers", "fields"];

/// The names that one object gives.
pub struct Names {
    siblings: Vec<String>,
    /// What its wrappers hold, as in a list of settings, of a form's answers or of telemetry attributes.
    subject: Option<String>,
    /// Of the tables among its members.
    pub columns: Vec<String>,
}

impl Names {
    pub fn of(object: Node<'_>) -> Self {
        let (mut siblings, mut has_wrapper, mut columns) = (Vec::new(), false, Vec::new());
        for (key, value) in object.members() {
            let name = key.text();
            has_wrapper |= is_wrapper(&name);
            if columns.is_empty() && HEADINGS.contains(&&*name) {
                columns = headings(value);
            }
            if siblings.len() < Field::MAX_SIBLINGS {
                siblings.push(plain(&name).into_owned());
            }
        }
        let caption = |member: &&str| Some(plain(&object.get(member)?.as_str()?).into_owned());
        let subject = || {
            let telling = CAPTIONS.iter().filter_map(caption).find(|caption| is_cue(caption));
            telling.or_else(|| CAPTIONS.iter().take(2).find_map(caption))
        };
        Self { siblings, subject: has_wrapper.then(subject).flatten(), columns }
    }

    /// The field of a member, given that of the object.
    pub fn field<'a>(&'a self, member: &'a str, holder: Field<'a>) -> Field<'a> {
        let name = match &self.subject {
            _ if member == "date" && names_birth(holder.name) => return holder,
            _ if !is_wrapper(member) => member,
            Some(subject) => subject,
            None if member.ends_with("Value") || is_cue(holder.name) => return holder,
            None => member,
        };
        Field { name, parent: holder.name, siblings: &self.siblings }
    }
}

/// The headings in the first row of a table, as a spreadsheet has them. The first cell alone does not show them to be
/// headings: each row of a schema starts with a name.
pub fn first_row(table: Node<'_>) -> Vec<String> {
    let mut rows = table.elements();
    let first = rows.next().filter(|first| first.kind() == Kind::Array && rows.next().is_some());
    let names = first.map(headings).unwrap_or_default();
    if names.iter().skip(1).any(|name| is_cue(name)) { names } else { Vec::new() }
}

/// The field of a cell in a table with these columns.
pub fn cell<'a>(columns: &'a [String], position: usize, table: Field<'a>) -> Option<Field<'a>> {
    let siblings = columns.get(..columns.len().min(Field::MAX_SIBLINGS))?;
    Some(Field { name: columns.get(position)?, parent: table.name, siblings })
}

/// A name is read once for every leaf below it, and a long one is no cue. Cues are in simplified characters.
pub fn plain(name: &str) -> Cow<'_, str> {
    match name {
        _ if name.len() > 96 => "_".into(),
        _ if name.is_ascii() => name.into(),
        _ => han::simplify(name).into(),
    }
}

fn is_wrapper(member: &str) -> bool {
    WRAPPERS.contains(&member) || member.eq_ignore_ascii_case("value")
}

/// A list of names, or of objects that have one.
fn headings(list: Node<'_>) -> Vec<String> {
    let name = |column: Node<'_>| Some(plain(&column.get("name").unwrap_or(column).as_str()?).into_owned());
    list.elements().take(MAX_COLUMNS).map(name).collect::<Option<_>>().unwrap_or_default()
}
