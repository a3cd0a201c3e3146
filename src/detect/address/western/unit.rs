//! The numbers of flats, floors and buildings, with their markers.

use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::*;
use crate::text::{Script, key, key_set};

key_set!(FLOORS = "floor" "fl" "flr");

/// The first word of the item, if its number has a marker: `Unit B12`, `H.No. 17`, `#03-12`, `12/F`.
pub fn marked_start(r: Reader<'_>, number: At) -> Option<At> {
    let is_lettered = (1..=2).contains(&r.letters(number - 1)) && matches!(r.gap(number), "" | "-");
    let marks = |at: &At| {
        (r.own_tags(*at).any(HOUSE | BLOCK | FLAT | BOX | PLOT | NUMBER_SIGN) && r.letters(*at) > 1 || is_short_marker(r, *at))
            && r.is_script(*at, Script::Latin)
            && r.number_after(*at) == Some(number)
            // `stage1`
            && (r.is_capitalised(*at) || !r.is_tight(at + 1))
            // `Oak Lane 5` and `Harbour Tower 2` end in their types.
            && !(r.is(*at, STREET_LAST) && r.is_spaced(*at) && r.is_capitalised(at - 1))
    };
    let marker = (number - 2 - At::from(is_lettered)..number).find(marks);
    let is_house = |sign: At| r.is(sign, NUMBER_SIGN) && r.letters(sign - 1) == 1 && r.is_capitalised(sign - 1);
    let has_sign = || {
        let first = number - At::from(is_lettered);
        r.gap(first).ends_with('#') && r.is_small_number(number) && !is_a_reference(r, first)
    };
    let is_unmarked = || marker_after(r, number).is_some() || has_sign();
    marker.map(|at| at - At::from(is_house(at) && r.is_joined(at))).or_else(|| is_unmarked().then_some(number))
}

/// `order 1500`, `invoice #1500`
pub fn is_a_reference(r: Reader<'_>, at: At) -> bool {
    key_set!(REFERENCES = "order" "invoice" "ticket" "case" "account" "shipment" "ref");
    r.is_linked(at) && r.says_any(at - 1, &REFERENCES)
}

/// A marker only with its dot: `h.9`, `of. 105`.
pub fn is_short_marker(r: Reader<'_>, at: At) -> bool {
    key_set!(SHORT = "h" "d" "of" "off" "ap" "app");
    r.says_any(at, &SHORT) && matches!(r.gap(at + 1), "." | ". ")
}

/// Whether the item with a marker from `first` to `last` can hardly be anything but part of an address.
pub fn is_a_home_s(r: Reader<'_>, first: At, last: At) -> bool {
    key_set!(HOMES = "blk" "villa" "plot" "pmb");
    r.is_surely(first, FLAT)
        || r.is(first + 1, NUMBER_SIGN) && (r.is_surely(first, HOUSE) || r.says(first, const { key("h") }))
        || r.says_any(first, &HOMES)
        || r.gap(last) == "/" && r.is_lettered(last)
}

/// The marker that follows its number: `3rd floor`, `4th Block`, `25 Floor`, `12/F`, `9F`.
pub fn marker_after(r: Reader<'_>, number: At) -> Option<At> {
    if !(1..=2).contains(&r.digits(number)) || r.is_tight(number) {
        return None;
    }
    let marker = number + 1 + At::from(r.is_tight(number + 1) && r.is(number + 1, ORDINAL));
    let is_floor = r.says_any(marker, &FLOORS);
    let is_counted = marker > number + 1 && r.is(marker, BLOCK | PLOT) && !r.is(marker, STREET_LAST);
    let is_word = (is_floor || is_counted) && r.is_spaced(marker) && r.number_after(marker).is_none();
    let is_letter = r.says(marker, const { key("f") })
        && (r.gap(marker) == "/" || r.is_tight(marker) && r.is_capitalised(marker))
        && !r.is_tight(marker + 1);
    (is_word || is_letter).then_some(marker).filter(|_| r.is_script(marker, Script::Latin))
}

/// Whether this marker has a letter for its number: `Flat B`, `Block C`.
pub fn has_letter(r: Reader<'_>, marker: At) -> bool {
    let letter = marker + 1;
    r.own_tags(marker).any(HOUSE | BLOCK | FLAT | PLOT)
        && r.is_capitalised(marker)
        && r.letters(marker) > 1
        && r.is_spaced(letter)
        && r.letters(letter) == 1
        && r.is_capitalised(letter)
        && !matches!(r.gap(letter + 1), "" | "-" | ".")
}

/// The last word of `12-3-45`, `39/150` or `154D`.
pub fn tied_end(r: Reader<'_>, number: At) -> At {
    let is_tied = |at: &At| r.gap(*at) == "-" && r.is_small_number(*at) && !r.is_naming_number(*at);
    let last = (number + 1..number + 3).take_while(is_tied).last().unwrap_or(number);
    if r.is_naming_number(last) { last } else { r.number_end(last) }
}
