//! The captions in an object that name what its wrappers hold: `{"field": "dob", "value": …}`.

use std::borrow::Cow;

use super::member::{Caption, MAX_NAME_BYTES, Wrapper};
use super::{control, read_as};
use crate::detect::birth_date::{is_recent, names_birth};
use crate::detect::{self, chars, is_cue, remark};
use crate::text::{key, key_set};
use crate::wire::json::{Kind, Node};

/// Of an object's captions that are cues. The limits keep the search linear.
const MAX_CAPTIONS: usize = 4;
/// Of a caption that is an object: its levels, and the members or elements that are read on each.
const MAX_LEVELS: usize = 3;
const MAX_ITEMS: usize = 8;

pub struct Subject {
    caption: Caption,
    /// The caption's own name: `document_type`.
    member: String,
    pub name: String,
}

/// The captions that are cues. Without one, a `key` or a `name` still says more than the name above it does.
pub fn all(object: Node<'_>) -> Vec<Subject> {
    let has_answer = object.get("answer").is_some();
    let subject = |(key, value): (Node<'_>, Node<'_>)| {
        let member = key.text();
        let name = if is_nested(value) { within(Caption::of(&member)?, value)? } else { value.as_str()? };
        let control = control::name(&member, &name).map(|name| (Caption::Label, name));
        let asked = || (member == "text" && has_answer).then_some(Caption::Loose);
        let (caption, name) = control.or_else(|| Some((Caption::of(&member).or_else(asked)?, &*name)))?;
        Some(Subject { caption, member: member.into_owned(), name: read_as(name).into_owned() })
    };
    let all = || object.members().filter_map(subject);
    let mut subjects: Vec<_> = all().filter(|subject| is_cue(&subject.name)).take(MAX_CAPTIONS).collect();
    subjects.sort_by_cached_key(|subject| subject.caption as usize);
    let is_plain = |subject: &Subject| ["key", "name"].iter().any(|name| subject.member.eq_ignore_ascii_case(name));
    subjects.extend(all().find(is_plain).map(|subject| Subject { caption: Caption::Loose, ..subject }));
    subjects
}

/// The name that a caption gives which is no string: the end of a path, or the cue in a description of the field.
fn within(caption: Caption, value: Node<'_>) -> Option<Cow<'_, str>> {
    match caption {
        Caption::Place => value.elements().take(MAX_ITEMS).filter_map(Node::as_str).last(),
        _ => (value.kind() == Kind::Object).then(|| cue_in(value, MAX_LEVELS))?,
    }
}

fn cue_in(node: Node<'_>, levels: usize) -> Option<Cow<'_, str>> {
    key_set!(NAMING = "name" "title" "label" "text" "content" "ref" "key" "display" "displayname" "textanchor" "coding");
    if node.kind() == Kind::String {
        return node.as_str().filter(|name| name.len() <= MAX_NAME_BYTES && is_cue(&read_as(name)));
    }
    let named = node.members().take(MAX_ITEMS).filter(|(name, _)| NAMING.contains(key(&name.text())));
    let levels = levels.checked_sub(1)?;
    named.map(|(_, value)| value).chain(node.elements().take(1)).find_map(|inner| cue_in(inner, levels))
}

impl Subject {
    /// Whether it names what this wrapper beside it holds.
    pub fn is_in(&self, wrapper: Wrapper, member: &str, value: Node<'_>) -> bool {
        let is_of_the_same = || {
            let owner = |name| chars::parts_backwards(name).nth(1);
            owner(member).is_none_or(|own| owner(&self.member).is_some_and(|other| own.eq_ignore_ascii_case(other)))
        };
        let fits = match (wrapper, self.caption) {
            (Wrapper::Value, _) | (Wrapper::Version, Caption::Field) => true,
            (Wrapper::Input, Caption::Place) => !is_nested(value),
            (Wrapper::Time, Caption::Field | Caption::Label | Caption::Sort) => self.is_a_birth_s(member, value),
            // An order by `"channel": "phone"` has a postal one.
            (Wrapper::Number, _) if member == "address" && is_worded(value) => false,
            (Wrapper::Number, Caption::Sort) => is_of_the_same() && !detect::names_secret(&self.name),
            // The text of a `password` may be a prompt or a page.
            (Wrapper::Text, Caption::Field | Caption::Label | Caption::Sort) => !detect::names_secret(&self.name),
            _ => false,
        };
        fits && !remark::is_about(&self.name, &value.text()) && !self.says_only_whose(wrapper, member, value)
    }

    /// A calendar has `King's Birthday`, and everybody's next one.
    fn is_a_birth_s(&self, member: &str, value: Node<'_>) -> bool {
        let may_be_a_feast =
            || self.name.contains(['\'', '’']) || is_recent(chars::ahead(&value.text(), 0, MAX_NAME_BYTES));
        member.eq_ignore_ascii_case("date")
            && names_birth(&self.name)
            && (self.caption == Caption::Field || !may_be_a_feast())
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
    matches!(value.kind(), Kind::Object | Kind::Array)
}

/// Whether it is an object, an array or several words.
fn is_worded(value: Node<'_>) -> bool {
    is_nested(value) || value.text().split(' ').skip(1).any(|word| word.starts_with(char::is_alphabetic))
}
