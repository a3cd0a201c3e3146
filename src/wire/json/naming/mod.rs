//! The name under which a value is read. It is its member's, unless the JSON gives a better one beside or above it.

mod component;
mod control;
mod member;
pub mod row;
mod subject;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use self::member::Wrapper;
use self::subject::Subject;
use super::Node;
use crate::detect::birth_date::{names_birth, split};
use crate::detect::{self, caption, is_cue};
use crate::language::han;
use crate::text::{Field, key, key_set};

/// The field of the data in a Kubernetes `Secret`.
const SECRET_DATA: Field<'_> = Field { name: "data", parent: "Secret", siblings: &[] };

/// The names that one object gives.
pub struct Names {
    siblings: Vec<String>,
    /// What its wrappers may hold, as in a list of settings, of a form's answers or of changes. The likeliest is first.
    subjects: Vec<Subject>,
    is_secret: bool,
    is_a_person: bool,
    /// The field that the object stands for, if it is an item of an address.
    component: Option<&'static str>,
    /// Of the tables among its members.
    pub columns: Vec<String>,
}

impl Names {
    pub fn of(object: Node<'_>) -> Self {
        let mut names = Self {
            siblings: Vec::new(),
            subjects: Vec::new(),
            is_secret: false,
            is_a_person: false,
            component: None,
            columns: Vec::new(),
        };
        let mut has_wrapper = false;
        for (key, value) in object.members() {
            let name = key.text();
            has_wrapper = has_wrapper || Wrapper::of(&name).is_some();
            names.is_secret |= name == "kind" && value.text() == SECRET_DATA.parent;
            names.is_a_person = names.is_a_person || member::makes_a_person(&name, value);
            names.component = names.component.or_else(|| component::field(&name, value));
            if names.columns.is_empty() {
                names.columns = row::headings_in(&name, value);
            }
            if names.siblings.len() < Field::MAX_SIBLINGS {
                names.siblings.push(read_as(&name).into_owned());
            }
        }
        if has_wrapper {
            names.subjects = subject::all(object);
        }
        names
    }

    /// The date, in ISO form, that the object holds as a day, a month and a year.
    pub fn date(&self, object: Node<'_>) -> Option<String> {
        split::joined(
            self.siblings
                .iter()
                .map(String::as_str)
                .zip(object.members().map(|(_, value)| value.raw().trim_matches('"'))),
        )
    }

    /// The field of a member, given that of the object.
    pub fn field<'a>(&'a self, member: &'a str, value: Node<'_>, holder: Field<'a>) -> Field<'a> {
        let named = |name| Field { name, parent: holder.name, siblings: &self.siblings };
        if self.is_secret && matches!(member, "data" | "stringData") {
            return SECRET_DATA;
        }
        if [holder.name, holder.parent] == [SECRET_DATA.name, SECRET_DATA.parent] {
            return named(if value.text().len() >= detect::LEAST_SECRET_DATA_BYTES { "password" } else { member });
        }
        if self.is_a_person && member.eq_ignore_ascii_case("name") {
            return Field { parent: "person", ..named(member) };
        }
        if let Some(name) = self.component.filter(|_| component::is_a_holder(member)) {
            return named(name);
        }
        if self.is_a_message_s_end(member, value) {
            return named("phone");
        }
        let Some(wrapper) = Wrapper::of(member) else { return named(member) };
        let is_inner = match wrapper {
            Wrapper::Time => names_birth(holder.name),
            Wrapper::Number | Wrapper::Input => false,
            Wrapper::Value if member.ends_with("Value") => true,
            _ => is_cue(holder.name),
        };
        match self.subjects.iter().find(|subject| subject.is_in(wrapper, member, value)) {
            Some(subject) => named(&subject.name),
            None if is_inner => holder,
            None => named(member),
        }
    }

    /// Ten digits in the `to` or the `from` of a text message. A time in seconds starts with a 1.
    fn is_a_message_s_end(&self, member: &str, value: Node<'_>) -> bool {
        key_set!(TEXTS = "body" "text" "message" "msg" "sms");
        matches!(member, "to" | "from" | "To" | "From")
            && matches!(value.raw().as_bytes(), [b'"', b'2'..=b'9', rest @ .., b'"'] if rest.len() == 9 && rest.iter().all(u8::is_ascii_digit))
            && self.siblings.iter().any(|name| TEXTS.contains(key(name)))
    }
}

/// The name by which a tool knows a member that is read under this field. Only a bare value has none of its own.
pub fn as_argument<'a>(member: &'a str, field: Field<'a>) -> &'a str {
    if field.name == member || Wrapper::of(member) == Some(Wrapper::Value) { field.name } else { member }
}

/// The name that the finders are given: without what a form adds to a caption.
pub fn read_as(name: &str) -> Cow<'_, str> {
    match name {
        _ if name.is_ascii() => plain(caption::subject(name)),
        _ if name.len() > caption::LONGEST => plain(name),
        _ => plain(caption::subject(&han::simplify(name))).into_owned().into(),
    }
}

/// A name is read once for every leaf below it, and a long one is no cue. Cues are in simplified characters.
pub fn plain(name: &str) -> Cow<'_, str> {
    match name {
        _ if name.len() > member::MAX_NAME_BYTES => "…".into(),
        _ if name.is_ascii() => name.into(),
        _ => han::simplify(name).into(),
    }
}
