//! The name under which a value is read. It is its member's, unless the JSON gives a better one beside or above it.

mod component;
mod control;
mod member;
pub mod row;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use self::member::{Caption, Wrapper};
use super::Node;
use crate::detect::birth_date::{names_birth, split};
use crate::detect::{self, caption, chars, is_cue, remark};
use crate::language::han;
use crate::text::Field;

/// Of an object's captions that are cues. The limit keeps the search linear.
const MAX_CAPTIONS: usize = 4;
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

struct Subject {
    caption: Caption,
    /// The caption's own name: `document_type`.
    member: String,
    name: String,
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
            names.subjects = subjects(object);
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
        let Some(wrapper) = Wrapper::of(member) else { return named(member) };
        let is_inner = match wrapper {
            Wrapper::Time => names_birth(holder.name),
            Wrapper::Number => false,
            Wrapper::Value if member.ends_with("Value") => true,
            _ => is_cue(holder.name),
        };
        match self.subjects.iter().find(|subject| subject.is_in(wrapper, member, value)) {
            Some(subject) => named(&subject.name),
            None if is_inner => holder,
            None => named(member),
        }
    }
}

/// The name by which a tool knows a member that is read under this field. Only a bare value has none of its own.
pub fn as_argument<'a>(member: &'a str, field: Field<'a>) -> &'a str {
    if field.name == member || Wrapper::of(member) == Some(Wrapper::Value) { field.name } else { member }
}

/// The captions that are cues. Without one, a `key` or a `name` still says more than the name above it does.
fn subjects(object: Node<'_>) -> Vec<Subject> {
    let subject = |(key, value): (Node<'_>, Node<'_>)| {
        let (member, name) = (key.text(), value.as_str()?);
        let control = control::name(&member, &name).map(|name| (Caption::Label, name));
        let (caption, name) = control.or_else(|| Some((Caption::of(&member)?, &*name)))?;
        Some(Subject { caption, member: member.into_owned(), name: read_as(name).into_owned() })
    };
    let all = || object.members().filter_map(subject);
    let mut subjects: Vec<_> = all().filter(|subject| is_cue(&subject.name)).take(MAX_CAPTIONS).collect();
    subjects.sort_by_cached_key(|subject| subject.caption as usize);
    let is_plain = |subject: &Subject| ["key", "name"].iter().any(|name| subject.member.eq_ignore_ascii_case(name));
    subjects.extend(all().find(is_plain).map(|subject| Subject { caption: Caption::Loose, ..subject }));
    subjects
}

impl Subject {
    /// Whether it names what this wrapper beside it holds.
    fn is_in(&self, wrapper: Wrapper, member: &str, value: Node<'_>) -> bool {
        let is_of_the_same = || {
            let owner = |name| chars::parts_backwards(name).nth(1);
            owner(member).is_none_or(|own| owner(&self.member).is_some_and(|other| own.eq_ignore_ascii_case(other)))
        };
        let fits = match (wrapper, self.caption) {
            (Wrapper::Value, _) | (Wrapper::Version, Caption::Field) => true,
            // An order by `"channel": "phone"` has a postal one.
            (Wrapper::Number, _) if member == "address" && is_worded(value) => false,
            (Wrapper::Number, Caption::Sort) => is_of_the_same() && !detect::names_secret(&self.name),
            // The text of a `password` may be a prompt or a page.
            (Wrapper::Text, Caption::Field | Caption::Label | Caption::Sort) => !detect::names_secret(&self.name),
            _ => false,
        };
        fits && !remark::is_about(&self.name, &value.text()) && !self.says_only_whose(wrapper, member, value)
    }

    /// `"type": "billing"` and `"label": "Mother"` make no name of a phone or an address. Nor is a house's `number` a whole address.
    fn says_only_whose(&self, wrapper: Wrapper, member: &str, value: Node<'_>) -> bool {
        let has_digit = || !is_nested(value) && value.text().contains(|c: char| c.is_ascii_digit());
        match wrapper {
            Wrapper::Number if member != "data" => {
                detect::name::is_cue(&self.name) || detect::address::fields::is_cue(&self.name)
            }
            _ => has_digit() && detect::name::is_cue(&self.name),
        }
    }
}

fn is_nested(value: Node<'_>) -> bool {
    matches!(value.kind(), super::Kind::Object | super::Kind::Array)
}

/// Whether it is an object, an array or several words.
fn is_worded(value: Node<'_>) -> bool {
    is_nested(value) || value.text().split(' ').skip(1).any(|word| word.starts_with(char::is_alphabetic))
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
