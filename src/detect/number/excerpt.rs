//! What calls a few digits a part of a longer number. They are no value unless that number is known.

use std::ops::Range;

use super::cue::{self, Meaning};
use crate::detect::address::reader::{At, Reader};
use crate::detect::chars;
use crate::label::Label;
use crate::language::memo::remembered;
use crate::text::{Passage, Script};

/// In bytes.
const REACH: usize = 64;
/// How the words before the last digits may end, less the [`LINKS`], in lower case and with letters alone.
const LAST: [&str; 15] = [
    "ending",
    "ends",
    "last",
    "lastfour",
    "lastsix",
    "digits",
    "suffix",
    "xx",
    "цифры",
    "канчивается",
    "канчивающийся",
    "канчивающаяся",
    "尾号",
    "位",
    "末尾",
];
const LINKS: [&str; 8] = ["in", "with", "are", "is", "на", "это", "是", "为"];
const AREA_CODES: [&str; 5] = ["areacode", "operatorcode", "кодгорода", "кодоператора", "区号"];

/// `ending in 4417`, `Visa •••• 4417`, `"last4": "4417"`, `LIKE '%4417'`, 尾号4417
pub fn is_called_last(passage: &Passage<'_>, index: usize) -> bool {
    let start = passage.words.get(index).map_or(0, |word| word.start());
    let near = chars::behind(passage.text, start, REACH);
    let field = chars::behind(passage.field.name, passage.field.name.len(), REACH);
    near.trim_end_matches([' ', '-']).ends_with(['*', '•', '…'])
        || near.ends_with("'%")
        || if index == 0 && near.len() == start {
            remembered!(field => bool, announces(field))
        } else {
            announces(near)
        }
}

fn announces(lead: &str) -> bool {
    let letters = chars::letters(lead);
    let mut phrases = LINKS.iter().filter_map(|link| letters.strip_suffix(link)).chain([letters.as_str()]);
    phrases.any(|phrase| LAST.iter().any(|known| phrase.ends_with(known)))
        || chars::parts_backwards(lead).next().map(cue::meaning) == Some(Meaning::Label(Label::CARD))
}

/// The bytes of the number at this word, or of two pairs of digits that start there: «44-17».
pub fn with_second_pair(passage: &Passage<'_>, index: usize) -> Range<usize> {
    let (r, at) = (Reader(passage), index as At);
    let is_pair = |at: At| r.word(at).is_some_and(|word| word.script == Script::Digits && word.range().len() == 2);
    r.bytes(at, at + At::from(is_pair(at) && is_pair(at + 1) && matches!(r.gap(at + 1), " " | "-")))
}

pub fn is_area_code(field: &str) -> bool {
    let is_named = |name: String| AREA_CODES.iter().any(|known| name.ends_with(known));
    remembered!(field => bool, is_named(chars::letters(field)))
}
