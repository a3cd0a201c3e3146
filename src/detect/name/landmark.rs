//! Airports, hospitals and feasts that bear a person's name, in English. A model cannot find a flight to `Winthrop Airport`.

use std::ops::Range;

use super::candidate::{entry, is_introduced};
use crate::detect::address::reader::{At, Reader};
use crate::language::lexicon::Entry;
use crate::text::{Passage, Script, key, key_set};

/// In words, on either side of a name.
const REACH: At = 6;

key_set!(AIRPORTS = "airport" "airfield");
key_set!(pub INSTITUTIONS = "hospital" "university" "college" "school" "elementary" "academy" "institute" "museum" "library"
    "stadium" "arena" "theater" "theatre" "center" "centre" "clinic" "station" "cathedral");
key_set!(QUALIFIERS = "memorial" "regional" "municipal" "national" "county" "state" "general" "medical" "high" "middle");
key_set!(pub INSIDE = "at" "in" "into" "near");
key_set!(pub TOWARDS = "to" "from" "via");
key_set!(LOOKING = "look" "looking" "looked" "check" "checking" "checked" "loop" "bring" "interested" "pencil");

pub fn is_one(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    let (r, words) = (Reader(passage), name.start as At..name.end as At);
    r.is_script(words.start, Script::Latin)
        && (is_a_saint_s(r, &words) || is_in_a_title(r, &words))
        && !is_introduced(passage, name.start)
}

pub fn key_at(r: Reader<'_>, at: At) -> u64 {
    r.word(at).map_or(0, |word| word.key)
}

pub fn entry_at(r: Reader<'_>, at: At) -> Entry {
    r.word(at).map(|word| entry(r.0, word)).unwrap_or_default()
}

/// The key of the word before this one, if only a space parts them.
pub fn key_before(r: Reader<'_>, at: At) -> u64 {
    if r.is_spaced(at) { key_at(r, at - 1) } else { 0 }
}

/// Whether this word and the one before it may be of one title.
fn goes_on(r: Reader<'_>, at: At) -> bool {
    r.is_capitalised(at - 1) && r.is_capitalised(at) && (r.is_joined(at) || r.gap(at) == "/")
}

/// The first word of the title that has this one.
pub fn title_start(r: Reader<'_>, at: At, reach: At) -> At {
    (at - reach..=at).rfind(|at| !goes_on(r, *at)).unwrap_or(at)
}

/// `at Harry Reid International Airport`. A signature puts a person before an institution too, but after no such preposition.
fn is_in_a_title(r: Reader<'_>, name: &Range<At>) -> bool {
    let end = (name.end..name.end + REACH).find(|at| !goes_on(r, *at)).unwrap_or(name.end);
    // `John Smith Airport: JFK`, `Jane Doe University of Leeds`
    if end == name.end || r.gap(end).starts_with(':') || r.says(end, const { key("of") }) {
        return false;
    }
    let (start, kind) = (title_start(r, name.start, REACH), key_at(r, end - 1));
    let lead = key_before(r, start);
    let is_inside = INSIDE.contains(lead) && !LOOKING.contains(key_before(r, start - 1));
    let is_led = TOWARDS.contains(lead) || lead == 0 && r.says(end, const { key("is") });
    let is_plain = name.len() < 3 && (name.end..end - 1).all(|at| r.says_any(at, &QUALIFIERS));
    AIRPORTS.contains(kind) && (is_inside || is_led)
        || INSTITUTIONS.contains(kind) && (is_inside || is_plain && is_led)
        || kind == const { key("international") } && is_inside
}

/// `Saint Joseph`, `St. Luke's Hospital`. Not `12 Main St John Smith`, or Susan Saint James.
fn is_a_saint_s(r: Reader<'_>, name: &Range<At>) -> bool {
    let (saint, given, owned) = (name.end - 2, name.end - 1, key_at(r, name.end + 1));
    let is_in_full =
        key_before(r, given) == const { key("saint") } && !goes_on(r, saint) && entry_at(r, given).is_first_name();
    let is_short = r.says(saint, const { key("st") })
        && r.0.is_possessive(name.end as usize)
        && (INSTITUTIONS.contains(owned) || owned == const { key("day") });
    name.len() <= 2 && (is_in_full || is_short)
}
