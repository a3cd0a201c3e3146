//! XML in which a value does not stand straight after its element's name: past attributes, in one, or in a CDATA section.

use std::ops::Range;

use super::markup::{attribute, tags};
use super::{Reader, trimmed};
use crate::detect::chars;
use crate::text::{Field, key, key_set, slice};

// Not `string`, `data` or `param`, which hold the translation of a caption or describe an argument.
key_set!(NAMED_BY_ATTRIBUTE = "field" "entry" "item" "attribute" "attr" "property" "parameter" "column" "variable"
    "setting" "str" "value");
key_set!(CAPTIONS = "name" "key");
key_set!(NAMES = "name" "nm");
key_set!(VALUES = "value" "string");
const MAX_DEPTH: usize = 256;
const CDATA: &str = "<![CDATA[";

struct Element {
    /// Without its namespace.
    name: Range<usize>,
    attributes: Range<usize>,
    /// What it holds, if that is text alone.
    text: Option<Range<usize>>,
    is_open: bool,
}

pub(super) fn read(reader: &mut Reader<'_>) {
    let text = reader.text;
    let (mut open, mut caption) = (Vec::new(), None);
    for tag in tags(text) {
        if slice(text, tag.start..).starts_with("</") {
            open.pop();
        }
        let Some(element) = Element::at(text, tag) else { continue };
        let name = slice(text, element.name.clone());
        let sort = chars::parts_backwards(name).next().map_or(0, key);
        let attribute = |name| attribute(text, element.attributes.clone(), name);
        let named = NAMED_BY_ATTRIBUTE.contains(sort).then(|| attribute("name").or_else(|| attribute("key"))).flatten();
        // `<key>Password</key><string>…`, `<Attribute Name="surname"><AttributeValue>…`
        let before = caption.take().filter(|_| VALUES.contains(sort));
        let parent: &str = open.last().copied().unwrap_or_default();
        match (element.text.clone().or_else(|| attribute("value")), named.or(before)) {
            (Some(value), Some(caption)) => reader.pair(&caption, &value),
            (Some(value), None) => {
                let is_apart = value.start > element.name.end + 1;
                // Only its parent says whose a `name` is.
                let is_a_name = NAMES.contains(key(name)) && !parent.is_empty() || parent == "name";
                if is_apart && reader.is_cue(&element.name) || is_a_name {
                    reader.cell(&value, Field { name, parent, siblings: &[] });
                }
                caption = CAPTIONS.contains(sort).then_some(value);
            }
            (None, named) => caption = named.filter(|_| element.is_open),
        }
        // HTML leaves elements open, and they must not fill the memory.
        if open.len() == MAX_DEPTH {
            open.clear();
        }
        open.extend(element.is_open.then_some(name));
    }
}

impl Element {
    /// The one that starts with this tag. `tag` has the text up to the next.
    fn at(text: &str, tag: Range<usize>) -> Option<Self> {
        let (inside, after) = slice(text, tag.start + 1..tag.end).split_once('>')?;
        // JSX holds what a page says.
        if inside.contains("={") {
            return None;
        }
        let qualified = inside.split([' ', '\t', '\r', '\n', '/']).next()?;
        let local = qualified.rsplit(':').next().filter(|local| local.starts_with(char::is_alphabetic))?;
        let (end, close) = (tag.start + 1 + qualified.len(), tag.end - after.len() - 1);
        let (is_open, rest) = (!inside.ends_with('/'), slice(text, tag.end..));
        let content = match rest.strip_prefix(CDATA) {
            Some(data) => {
                let (start, data) = (tag.end + CDATA.len(), data.split('<').next()?);
                data.find("]]>").map(|length| start..start + length)
            }
            None => rest.starts_with("</").then_some(close + 1..tag.end),
        };
        let text = content.map(|content| trimmed(text, content)).filter(|content| is_open && !content.is_empty());
        Some(Self { name: end - local.len()..end, attributes: end..close, text, is_open })
    }
}
