//! A street as it is typed in a chat, with no capitals or no type: `at 291 elm dr`, `at 412 Maple`.

use super::street::{is_preposition, is_recent_year};
use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::*;
use crate::language::lexicon::lookup;
use crate::text::{key, key_set};

key_set!(SHORT_TYPES = "dr" "ct" "cir" "pl" "trl" "ter");
key_set!(TYPES = "drive" "court" "circle" "way" "place" "trail" "close");
// The commonest names of American streets, less those that a number may count or measure.
key_set!(NAMES = "main" "oak" "maple" "elm" "pine" "cedar" "walnut" "chestnut" "willow" "birch" "spruce" "sycamore" "hickory"
    "magnolia" "locust" "washington" "lincoln" "jefferson" "madison" "franklin" "jackson" "adams" "sunset" "highland" "church");

/// Whether a house's number and a name with the type at `kind` are a street by their place in the sentence.
pub fn is_typed(r: Reader<'_>, number: At, kind: At) -> bool {
    // `512 ssd drive`, `250 per place`
    let is_a_name = |at: At| is_usual(r, at) || r.letters(at) > 3 && lookup(r.text(at)).capitalised() < 7;
    let is_placed = match r.says_any(kind, &SHORT_TYPES) {
        true => is_preposition(r, number - 1) || !r.is_spaced(number) || number == 0,
        false => r.says_any(kind, &TYPES) && r.says(number - 1, const { key("at") }),
    };
    is_placed && (2..=3).contains(&(kind - number)) && (number + 1..kind).all(is_a_name) && is_whole(r, number, kind)
}

/// Whether a number and the one word after it are a street.
pub fn is_untyped(r: Reader<'_>, number: At) -> bool {
    let says = |back: At, word: u64| r.says(number - back, word);
    let is_promised = says(1, const { key("at") }) && says(2, const { key("live") })
        || says(1, const { key("is") }) && says(2, const { key("address") }) && !r.is(number - 3, NOT_POSTAL);
    let is_placed = says(1, const { key("at") }) || says(1, const { key("to") }) && r.is_capitalised(number + 1);
    // `the address is 255 characters`
    let is_a_name = || {
        let entry = lookup(r.text(number + 1));
        r.letters(number + 1) > 2 && (entry.is_name() || !entry.is_ordinary())
    };
    let is_named = if is_usual(r, number + 1) { is_placed || is_promised } else { is_promised && is_a_name() };
    is_named && is_whole(r, number, number + 1)
}

fn is_usual(r: Reader<'_>, name: At) -> bool {
    r.says_any(name, &NAMES)
}

/// The number is a house's, and the words end a phrase.
fn is_whole(r: Reader<'_>, number: At, last: At) -> bool {
    let goes_on = r.is_spaced(last + 1) && !r.is(last + 1, STOP) || r.gap(last + 1) == "-";
    r.digits(number) > 2 && !is_recent_year(r, number) && r.is_spaced(number + 1) && !goes_on
}
