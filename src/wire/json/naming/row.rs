//! The names of an array's elements: a table's headings, or what the elements show of each other.

use std::borrow::Cow;

use super::{plain, read_as};
use crate::detect::birth_date::{names_birth, split};
use crate::detect::{is_cue, is_jumble, name, names_secret, statement};
use crate::text::{Field, key, key_set, lower, slice};
use crate::wire::json::{Kind, Node};

const MAX_COLUMNS: usize = 256;
const HEADINGS: [&str; 11] = [
    "columns",
    "cols",
    "column_names",
    "columnNames",
    "headers",
    "header",
    "fields",
    "keys",
    "meta",
    "metaData",
    "schema",
];

/// In the middle of a condition: `["last_name", "=", "Stone"]`.
const OPERATORS: [&str; 13] =
    ["=", "==", "!=", "<>", "<=", ">=", "like", "ilike", "=ilike", "in", "not in", "eq", "contains"];

/// Whether a member with this name may hold the parameters of an SQL statement beside it.
pub fn is_bound(member: &str, value: Node<'_>) -> bool {
    key_set!(LISTS = "params" "parameters" "args" "values" "bindings" "binds" "bind" "replacements");
    value.kind() == Kind::Array && LISTS.contains(key(member))
}

/// The column of each parameter of the object's statement.
pub fn bound_columns(object: Node<'_>) -> Vec<String> {
    key_set!(STATEMENTS = "sql" "query" "statement" "stmt" "text" "q");
    let sql = object.members().find(|(name, _)| STATEMENTS.contains(key(&name.text())));
    sql.map(|(_, sql)| columns_of(sql)).unwrap_or_default()
}

/// The same of an array that holds a statement and then its parameters.
pub fn bound_in_pair(array: Node<'_>) -> Vec<String> {
    let mut pair = array.elements();
    let sql =
        pair.next().filter(|sql| sql.kind() == Kind::String && pair.next().is_some_and(|it| it.kind() == Kind::Array));
    sql.map(columns_of).unwrap_or_default()
}

fn columns_of(statement: Node<'_>) -> Vec<String> {
    let sql = statement.text();
    if !sql.split_whitespace().next().is_some_and(|verb| statement::VERBS.contains(key(verb))) {
        return Vec::new();
    }
    statement::columns(&sql).into_iter().map(|name| read_as(slice(&sql, name)).into_owned()).collect()
}

/// The headings that this member holds for the tables beside it.
pub fn headings_in(member: &str, value: Node<'_>) -> Vec<String> {
    if !HEADINGS.contains(&member) {
        return Vec::new();
    }
    headings(value.get("fields").or_else(|| value.get("columns")).unwrap_or(value))
}

/// The headings in the first row of a table, as a spreadsheet has them. The first cell alone does not show them to be
/// headings: each row of a schema starts with a name.
pub fn first_row(table: Node<'_>) -> Vec<String> {
    let mut rows = table.elements().map(unwrapped);
    let Some((first, second)) = rows.next().filter(|first| first.kind() == Kind::Array).zip(rows.next()) else {
        return Vec::new();
    };
    let names = headings(first);
    // A form's fields with their captions: `[["password", "Password"], ["phone", "Phone"]]`.
    let is_captioned = matches!(&names[..], [name, caption] if letters(name).eq(letters(caption)));
    let goes_on = || names.len() == 2 && second.elements().next().is_some_and(|name| is_cue(&name.text()));
    if names.iter().skip(1).any(|name| is_cue(name)) && !is_captioned && !goes_on() { names } else { Vec::new() }
}

/// Whether a member of a row that is an object holds the cells: `{"f": [{"v": …}]}`, `{"row": […], "meta": …}`.
pub fn holds_cells(row: Node<'_>, member: &str) -> bool {
    member == "row" || row.members().nth(1).is_none()
}

/// The field of a cell in a row with these names.
pub fn cell<'a>(columns: &'a [String], position: usize, table: Field<'a>) -> Option<Field<'a>> {
    let siblings = columns.get(..columns.len().min(Field::MAX_SIBLINGS))?;
    Some(Field { name: columns.get(position).filter(|name| !name.is_empty())?, parent: table.name, siblings })
}

/// The names in an array that has no headings, empty where there is none. A row is an element of another array.
pub fn own_names(array: Node<'_>, field: Field<'_>, is_row: bool) -> Vec<String> {
    let cells: Vec<_> = array.elements().take(MAX_COLUMNS).collect();
    if let Some(units) = units_of_date(&cells).filter(|_| names_birth(field.name)) {
        return units.map(str::to_owned).into();
    }
    let texts: Vec<_> = cells.iter().map(|cell| cell.as_str().unwrap_or_else(|| cell.raw().into())).collect();
    // What a validator asks of the field: `["required", "min:8", "confirmed"]`.
    if texts.first().is_some_and(|first| ["required", "nullable", "sometimes"].contains(&&**first)) {
        return vec!["rule".to_owned(); texts.len()];
    }
    if let [name, operator, _] = &texts[..]
        && OPERATORS.iter().any(|known| operator.eq_ignore_ascii_case(known))
        && is_cue(&read_as(name))
        && (operator.contains('=') || !names_secret(name))
    {
        return vec![String::new(), String::new(), read_as(name).into_owned()];
    }
    let is_paired = texts.len().is_multiple_of(2)
        && (is_row || texts.len() > 2)
        && texts.iter().step_by(2).all(|text| is_key(text));
    let mut names = Vec::new();
    let mut give = |position: usize, name: Cow<'_, str>| {
        names.resize(position, String::new());
        names.push(name.into_owned());
    };
    for (position, [before, own]) in (1..).zip(texts.array_windows()) {
        let is_value = match before.strip_prefix("--") {
            Some(_) => !own.starts_with('-'),
            None => is_paired && position % 2 == 1 && is_data(own),
        };
        if is_value && is_key(before.trim_start_matches('-')) && is_cue(before) {
            give(position, plain(before));
        } else if is_row && name::is_one_in_two([before, own]) {
            (position - 1..=position).for_each(|position| give(position, "fio".into()));
        }
    }
    names
}

/// `[1985, 3, 5]`, as Java's libraries write a date, or the year last.
fn units_of_date(cells: &[Node<'_>]) -> Option<[&'static str; 3]> {
    let [year, month, day] = split::FIELDS;
    let number = |cell: Node<'_>| cell.as_str().unwrap_or_else(|| cell.raw().into()).parse::<u32>().ok();
    match cells.first_chunk()?.map(number) {
        [Some(32..), Some(..=12), Some(..=31)] => Some([year, month, day]),
        [Some(..=31), Some(..=12), Some(32..)] => Some([day, month, year]),
        [Some(..=12), Some(..=31), Some(32..)] => Some([month, day, year]),
        _ => None,
    }
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| c.is_alphabetic()).map(lower)
}

/// Written as a program names a field.
fn is_key(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_lowercase())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-.".contains(&byte))
}

/// No other field's name, and no type's: `city`, `VARCHAR(20)`.
fn is_data(text: &str) -> bool {
    let is_capitalised = text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase);
    (is_capitalised || !text.starts_with(|c: char| c.is_ascii_alphabetic()) || is_jumble(text)) && !is_cue(text)
}

/// A list of names, or of objects that have one.
fn headings(list: Node<'_>) -> Vec<String> {
    let name =
        |column: Node<'_>| Some(read_as(&column.get("name").unwrap_or(unwrapped(column)).as_str()?).into_owned());
    list.elements().take(MAX_COLUMNS).map(name).collect::<Option<_>>().unwrap_or_default()
}

/// What an object of one member holds, or else the node itself.
fn unwrapped(node: Node<'_>) -> Node<'_> {
    let mut members = node.members();
    members.next().filter(|_| members.next().is_none()).map_or(node, |(_, value)| value)
}
