//! A Russian street in an English text, which may keep its number last: `Polkovaya str., 3, Moscow 127018`.

use super::street::is_recent_year;
use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::*;
use crate::language::lexicon::lookup;
use crate::text::Script;

const ENDINGS: &[&str] = &[
    "ya", "aja", "aia", "skiy", "skii", "skij", "skyi", "sky", "niy", "nyi", "nyy", "skoe", "skoye", "ogo", "ova",
    "eva", "ina", "tsev", "ikov",
];
const TYPES: Tags = STREET_LAST.or(RU_STREET);

/// Whether the word ends as the names of Russian streets do. Many other words do too.
pub fn sounds_russian(word: &str) -> bool {
    let ends =
        |ending: &&str| word.get(word.len() - ending.len()..).is_some_and(|end| end.eq_ignore_ascii_case(ending));
    word.len() > 5 && word.is_ascii() && ENDINGS.iter().any(ends)
}

/// Whether the word is a type of street beside such a name.
pub fn is_type(r: Reader<'_>, at: At) -> bool {
    let is_name = |name: At| r.is_capitalised(name) && sounds_russian(r.text(name));
    is_usual_type(r, at) && (is_name(at - 1) && r.is_spaced(at) || is_name(at + 1) && r.gap(at + 1).starts_with('.'))
}

/// `Victoria Park` and `Marina Way` are anybody's, but `str.` and `embankment` are how Russian types are put in English.
fn is_usual_type(r: Reader<'_>, at: At) -> bool {
    r.is_surely(at, TYPES)
        || r.is(at, TYPES) && (r.is(at, RU_STREET | BLOCK) || !r.is_capitalised(at) && r.letters(at) > 7)
}

/// The first word of the street whose house's number, or the marker of that, is this word.
pub fn start_before(r: Reader<'_>, house: At) -> Option<At> {
    let is_near = r.is_linked(house) && !r.is_tight(house) || r.gap(house) == " - ";
    if !r.is_script(house - 1, Script::Latin)
        || !is_near
        || is_recent_year(r, house)
        || r.digits(house) > 0 && r.is_quantity(house)
    {
        return None;
    }
    let is_typed = is_usual_type(r, house - 1) && r.is_spaced(house - 1) && r.is_capitalised(house - 2);
    let last = house - 1 - At::from(is_typed);
    let is_word = |at: &At| r.is_capitalised(*at) && !r.is(*at, STOP | CUE) && (*at == last || r.is_joined(at + 1));
    let first = (last - 1..=last).rev().take_while(is_word).last()?;
    if r.is(first - 1, TYPES) && r.gap(first).starts_with('.') {
        return Some(first - 1);
    }
    // `Sarah Lane, Flat 4` and `Daria Kuznetsova, 402, Lotus Towers` start with a person.
    let is_street = match is_typed {
        true => lookup(r.text(last)).first_name() < 2 || lookup(r.text(last + 1)).surname() < 2,
        false => first == last && sounds_russian(r.text(last)) && precedes_town(r, house),
    };
    is_street.then_some(first)
}

/// Whether only a town and its postal code follow the number.
fn precedes_town(r: Reader<'_>, house: At) -> bool {
    let town = r.number_end(house) + 1;
    let end = (town..town + 4).find(|&at| !r.is_lettered(at) || r.is(at, TYPES | PREMISES));
    r.digits(house) > 0 && end.is_some_and(|code| code > town && r.digits(code) == 6)
}
