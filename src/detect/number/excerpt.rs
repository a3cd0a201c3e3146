//! What calls a few digits a part of a longer number. They are no value unless that number is known.

use std::ops::Range;

use super::cue::{self, Meaning};
use crate::detect::address::reader::{At, Reader};
use crate::detect::chars;
use crate::label::Label;
use crate::language::memo::remembered;
use crate::text::{Passage, Script, fold, key, key_set};

/// In bytes.
const REACH: usize = 64;
/// How many words may stand between the last digits and what calls them so.
const MOST_WORDS: usize = 7;
const STEMS: [&str; 4] = ["канчива", "окончани", "цифр", "xx"];
const HAN_ENDS: [&str; 5] = ["尾号", "尾数", "末尾", "结尾", "位"];
const HAN_LINKS: [char; 7] = ['是', '为', '数', '字', '号', '码', '的'];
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

/// `last 4 digits of your card are`, «с окончанием», `last_4_ssn`
fn announces(lead: &str) -> bool {
    key_set!(LAST = "ending" "ends" "last" "lastfour" "lastsix" "digits" "lastdigits" "suffix" "tail" "mask");
    key_set!(LINKS = "in" "with" "are" "four" "six" "x" "of" "your" "and" "or" "или" "вашего" "вашей");
    for part in chars::parts_backwards(lead).take(MOST_WORDS + 1) {
        let (word, folded) = (key(part), fold(part));
        let is_han_end =
            |end: &&str| folded.rsplit_once(end).is_some_and(|(_, rest)| rest.trim_matches(HAN_LINKS).is_empty());
        if LAST.contains(word) || STEMS.iter().any(|stem| folded.contains(stem)) || HAN_ENDS.iter().any(is_han_end) {
            return true;
        }
        match cue::meaning(part) {
            Meaning::Label(Label::CARD | Label::SSN) => return true,
            Meaning::Label(_) | Meaning::Filler | Meaning::Link => {}
            _ if LINKS.contains(word) => {}
            _ => break,
        }
    }
    false
}

/// The bytes of the number at this word, with a second pair of digits or a resident ID's check letter: «44-17», `002X`.
pub fn with_its_end(passage: &Passage<'_>, index: usize) -> Range<usize> {
    let (r, at) = (Reader(passage), index as At);
    let is_pair = |at: At| r.word(at).is_some_and(|word| word.script == Script::Digits && word.range().len() == 2);
    let goes_on = match r.gap(at + 1) {
        " " | "-" => is_pair(at) && is_pair(at + 1),
        "" => r.says(at + 1, const { key("x") }) && matches!(r.digits(at), 3 | 5),
        _ => false,
    };
    r.bytes(at, at + At::from(goes_on))
}

pub fn is_area_code(field: &str) -> bool {
    let is_named = |name: String| AREA_CODES.iter().any(|known| name.ends_with(known));
    remembered!(field => bool, is_named(chars::letters(field)))
}
