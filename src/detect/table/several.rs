//! A caption that names several fields, and their values in the same order: «Улица, дом, квартира: Мира, 17, 5».

use std::ops::Range;

use super::{Reader, Row, form, is_heading, trimmed};
use crate::detect::address::fields;
use crate::detect::{Span, is_cue, source};
use crate::text::{Field, holds, key, key_set, slice};

const MOST_FIELDS: usize = 6;
const MOST_WORDS: usize = 10;
const MARKS: &[&str] = &[",", "/", ";", "+", "，", "、", "；"];
const CONJUNCTIONS: &[&str] = &[" and ", " & ", " и ", "及", "和", "与"];
/// What may part the values, in the order in which it is tried. A date or a house's number has a slash of its own.
const WAYS: [&[&[&str]]; 5] =
    [&[&[", ", " / ", "; ", "，", "、", "；"]], &[MARKS], &[CONJUNCTIONS], &[&[" "]], &[&[", "], CONJUNCTIONS]];
key_set!(LEAD_INS = "here" "is" "are" "my" "his" "her" "the" "вот" "мои" "мое" "мой" "моя" "его" "ее");

pub(super) fn read(reader: &mut Reader<'_>, caption: Range<usize>, values: Range<usize>) {
    let text = reader.text;
    let Some(caption) = last_sentence(text, caption) else { return };
    let (parent, head) = names(text, caption.clone());
    let is_named = |name: &Range<usize>| is_heading(slice(text, name.clone()));
    if !(2..=MOST_FIELDS).contains(&head.len()) || !head.iter().all(is_named) {
        return;
    }
    let written = slice(text, values.clone()).trim_end_matches(['.', '。']);
    let is_a_phrase = written.chars().skip(1).all(|c| c.is_lowercase() || c == ' ');
    let has_a_cue = head.iter().any(|name| reader.is_cue(name)) || is_cue(parent);
    if is_a_phrase || !has_a_cue || source::surrounds(text, caption) {
        return;
    }
    let mut rows = WAYS.into_iter().map(|way| parts(text, values.start..values.start + written.len(), way));
    let siblings: Vec<_> = head.iter().map(|name| reader.name(name).to_owned()).collect();
    let first = reader.found.len();
    // The names may share a word, as in `Date and place of birth`. So unlike a table's headings, they overrule nothing.
    for (cell, name) in rows.find(|row| row.len() == head.len()).unwrap_or_default().iter().zip(&siblings) {
        if is_cue(name) || is_cue(parent) || fields::is_item(name) {
            reader.cell(cell, Field { name, parent, siblings: &siblings });
        }
    }
    let is_a_word = |Span { range, label }: &mut Span| {
        label.is_secret() && !form::is_sure(*label, slice(text, range.clone()), false)
    };
    reader.found.extract_if(first.., is_a_word).for_each(drop);
}

/// `None` if it is too long or has nothing that may part two names, as with most colons.
fn last_sentence(text: &str, caption: Range<usize>) -> Option<Range<usize>> {
    let whole = slice(text, caption.clone());
    let stop =
        memchr::memrchr3(b'.', b'!', b'?', whole.as_bytes()).filter(|at| slice(whole, at + 1..).starts_with(' '));
    let mut sentence = slice(whole, stop.map_or(0, |at| at + 2)..);
    while let Some((_, rest)) = sentence.split_once(' ').filter(|(word, _)| LEAD_INS.contains(key(word))) {
        sentence = rest;
    }
    let may_list =
        !sentence.is_ascii() || sentence.bytes().any(|byte| b",/;+&".contains(&byte)) || holds(sentence, " and ");
    (may_list && sentence.bytes().filter(|byte| *byte == b' ').count() < MOST_WORDS)
        .then(|| caption.end - sentence.len()..caption.end)
}

/// The fields, and what they are parts of if a remark lists them: `Name (last, first)`.
fn names(text: &str, caption: Range<usize>) -> (&str, Row) {
    let whole = slice(text, caption.clone());
    let (parent, list) = whole.strip_suffix(')').and_then(|it| it.split_once(" (")).unwrap_or(("", whole));
    let end = caption.end - usize::from(!parent.is_empty());
    (parent, parts(text, end - list.len()..end, &[MARKS, CONJUNCTIONS]))
}

fn parts(text: &str, whole: Range<usize>, separators: &[&[&str]]) -> Row {
    let (mut row, mut start) = (Row::new(), whole.start);
    for (offset, c) in
        slice(text, whole.clone()).char_indices().filter(|(_, c)| !c.is_ascii_alphanumeric() && !matches!(c, 'А'..='я'))
    {
        let at = whole.start + offset;
        let is_here =
            |separator: &&&str| separator.starts_with(c) && slice(text, at..whole.end).starts_with(**separator);
        if let Some(separator) = separators.iter().copied().flatten().find(is_here).filter(|_| at >= start) {
            row.push(trimmed(text, start..at));
            start = at + separator.len();
        }
    }
    row.push(trimmed(text, start..whole.end));
    // `name, phone, and address`
    row.retain(|cell| !cell.is_empty());
    row
}
