//! A form's fields, in the ways that a page reaches an agent: as HTML, as text, or as a browser's accessibility tree.

use std::ops::Range;

use super::markup::{attribute, tags};
use super::{Reader, trimmed};
use crate::detect::address::vocabulary::STREET_LAST;
use crate::detect::caption::{self, subject};
use crate::detect::{address, is_jumble};
use crate::label::Label;
use crate::language::han;
use crate::language::lexicon::lookup;
use crate::text::{Case, Passage, Script, slice, words};

/// In bytes: a longer line or text is no value of a field.
const LONGEST: usize = 64;
const CAPTIONS: [&str; 4] = ["name", "id", "aria-label", "placeholder"];

pub(super) fn read(reader: &mut Reader<'_>) {
    let text = reader.text;
    let mut previous = 0..0;
    for line in reader.lines() {
        if let Some((caption, value)) = in_tree(text, &line) {
            reader.pair(&caption, &value);
        }
        below(reader, std::mem::replace(&mut previous, line.clone()), line);
    }
    in_html(reader);
}

/// `- textbox "Last name" [ref=e5]: Stone`
fn in_tree(text: &str, line: &Range<usize>) -> Option<(Range<usize>, Range<usize>)> {
    let item = slice(text, line.clone()).trim_ascii_start().strip_prefix("- textbox \"")?;
    let (caption, rest) = item.split_once('"')?;
    let (start, (_, value)) = (line.end - item.len(), rest.split_once(": ")?);
    Some((start..start + caption.len(), trimmed(text, line.end - value.len()..line.end)))
}

/// `<input name="last_name" value="Stone">`, `<dt>Last name</dt><dd>Stone</dd>`
fn in_html(reader: &mut Reader<'_>) {
    let (text, mut previous) = (reader.text, 0..0);
    for Range { start, end } in tags(text) {
        let Some(close) = memchr::memchr(b'>', slice(text, start..end).as_bytes()).map(|at| start + at) else {
            continue;
        };
        let tag = slice(text, start + 1..close);
        let attribute = |name| attribute(text, start..close, name);
        let is = |name: &str| tag.split_ascii_whitespace().next().is_some_and(|own| own.eq_ignore_ascii_case(name));
        if let Some(value) = is("input").then(|| attribute("value")).flatten() {
            let caption = CAPTIONS.into_iter().filter_map(attribute).find(|caption| reader.is_cue(caption));
            reader.pair(&caption.unwrap_or(previous.clone()), &value);
        }
        let inner = trimmed(text, close + 1..end);
        if !inner.is_empty() {
            let caption = std::mem::replace(&mut previous, inner.clone());
            if ["dd", "div", "span", "p"].into_iter().any(is) {
                below(reader, caption, inner);
            }
        }
    }
}

/// What comes next after a caption. The field may be empty, and that be another caption or a hint.
fn below(reader: &mut Reader<'_>, caption: Range<usize>, value: Range<usize>) {
    let text = reader.text;
    let may_be_caption = || {
        slice(text, caption.clone()).trim_ascii_start().starts_with(|c: char| c.is_ascii_uppercase() || !c.is_ascii())
    };
    if caption.len() > caption::LONGEST || value.len() > LONGEST || !may_be_caption() {
        return;
    }
    let (caption, value) = (trimmed(text, caption), trimmed(text, value));
    let name = subject(slice(text, caption.clone()).trim_end_matches([':', '：']));
    let is_sentence = |name: &str| {
        name.trim().split(' ').nth(3).is_some() || name.chars().filter(|c| *c >= '\u{2e80}').nth(6).is_some()
    };
    // A passport has each caption in two languages.
    let is_translated = name.split_once('/').is_some_and(|(first, second)| first.is_ascii() != second.is_ascii());
    if name.split('/').any(is_sentence)
        || !name.chars().all(|c| c.is_alphabetic() || c == ' ' || c == '/' && is_translated)
    {
        return;
    }
    reader.sure_pair(&(caption.start..caption.start + name.len()), &value);
}

/// Only a listed name and a value with a form of its own. No hint or next caption follows an identifier, so there a name
/// may be an everyday word too.
pub(super) fn is_sure(label: Label, value: &str, follows_identifier: bool) -> bool {
    match label {
        Label::NAME => is_listed(value) || follows_identifier && lookup(value).is_name(),
        Label::ADDRESS => is_number(value) || is_typed_street(value),
        _ => !label.is_secret() || is_jumble(value) || is_number(value),
    }
}

fn is_number(value: &str) -> bool {
    value.starts_with(|c: char| c.is_ascii_digit()) && !value.contains(' ')
}

fn is_typed_street(value: &str) -> bool {
    let passage = Passage::prose(value);
    let r = address::reader::Reader(&passage);
    r.end() > 1 && r.is_surely(r.end() - 1, STREET_LAST) && (0..r.end()).all(|at| r.is_capitalised(at))
}

fn is_listed(name: &str) -> bool {
    // The next caption is no word of the dictionary either: 联系电话.
    let is_chinese = || name.len() > 3 && name.len() <= han::surname_len(name).max(3) + 6 && !han::is_word(name);
    words(name).iter().any(|word| {
        let entry = lookup(slice(name, word.range()));
        let is_personal = entry.first_name().max(entry.surname()) > 1 && entry.person() > 2;
        word.script == Script::Han && is_chinese() || word.case != Case::Lower && is_personal
    })
}
