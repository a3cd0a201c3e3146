//! Addresses in English text: the US and UK layouts, and the continental ones that put the number last.

mod code;
mod hasty;
mod items;
mod signs;
mod street;
mod tail;
mod translated;
mod unit;

use self::code::ending_in_code;
pub use self::code::{code_apart, code_at, postcode_end, spaced_code_end};
pub use self::items::premises_end;
use self::street::{
    LONGEST_NAME, has_joined_type, is_compass, name_end, number_apart, number_first, number_last, post_box,
};
pub use self::street::{RECENT_YEARS, is_preposition};
pub use self::tail::is_line_gap;
use self::tail::{Tail, is_floor};
pub use self::translated::sounds_russian;
use self::unit::is_a_reference;
pub use self::unit::{has_letter, is_short_marker, marked_start, marker_after};
use crate::detect::address::Extent;
use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::*;
use crate::detect::source;
use crate::language::lexicon::lookup;
use crate::text::{Script, key, key_set};

/// `unproven` is kept from one number of a text to the next; see [`items::around`].
pub fn around(r: Reader<'_>, number: At, unproven: &mut At) -> Option<Extent> {
    let street = by_street(r, number);
    match (items::around(r, number, street.as_ref(), unproven), street) {
        (Some(items), Some(street)) => Some(Extent { last: items.last.max(street.last), ..items }),
        (items, street) => items.or(street),
    }
}

fn by_street(r: Reader<'_>, number: At) -> Option<Extent> {
    if !is_worth_reading(r, number) {
        return None;
    }
    if let Some(extent) = ending_in_code(r, number) {
        return Some(extent);
    }
    let mut street = post_box(r, number).or_else(|| number_apart(r, number)).or_else(|| number_first(r, number));
    match (&mut street, number_last(r, number)) {
        // `Hauptstrasse 12 Rose Court`
        (Some(street), Some(other)) if other.is_proven => (street.first, street.is_proven) = (other.first, true),
        (None, other) => street = other,
        _ => {}
    }
    let street = street.filter(|street| street.is_proven || !is_a_reference(r, street.first))?;
    let first = with_unit_before(r, street.first);
    let tail = Tail::after(r, street.last);
    // A building's name between the two could be any words.
    let has_flat = r.is_surely(first, FLAT) && (first + 1..street.first).all(|at| r.letters(at) <= 2);
    // In `Oak Avenue, Apt 4, Qty 23` the flat has its street.
    let has_flat = has_flat && !(r.is(first - 1, STREET_LAST) && r.is_linked(first));
    // `Address Line 2`, `address Book 3`
    let is_compound = || {
        r.is(first - 1, ADDRESS_FIELD)
            && r.is_spaced(first)
            && (first..number).all(|at| lookup(r.text(at)).is_ordinary())
    };
    // A program's notes say `moved to Python 3`.
    let is_note = || source::surrounds(r.0.text, r.bytes(first, number));
    let is_meant = || is_announced(r, first) && (street.first == number || !is_note() && !is_compound());
    let is_address = street.is_proven || tail.is_proof || has_flat || is_meant();
    is_address.then(|| with_corner(r, Extent { first, last: tail.last }))
}

/// Turns away the numbers of programs and logs at a few look-ups each.
fn is_worth_reading(r: Reader<'_>, number: At) -> bool {
    let is_word = |at: At| r.is_script(at, Script::Latin) || r.is_script(at, Script::Other);
    let has_word_before = is_word(number - 1) && r.is_linked(number);
    let next = number + 1 + At::from(r.gap(number + 1) == "/");
    let has_word_after = (is_word(next) || is_word(next + 1) && r.is_tight(next + 1)) && r.is_linked(next);
    let is_marker =
        |at: At| r.own_tags(at).any(STREET_LAST | STREET_FIRST | STREET_THEN_NUMBER | FLAT | BOX | POSTAL | MILITARY);
    let is_capitalised = |at: At| r.is_capitalised(at) && (r.letters(at) > 1 || r.is_tight(at + 2));
    let has_sign = || {
        has_word_before && (is_capitalised(number - 1) || has_joined_type(r, number - 1))
            || has_word_after
                && (is_capitalised(next) || is_compass(r, next) && (r.digits(next + 1) > 2 || is_capitalised(next + 1)))
            || hasty::is_untyped(r, number)
            || (number - 4..=number + LONGEST_NAME + 1).any(is_marker)
    };
    (has_word_before || has_word_after) && (r.digits(number) <= 5 || r.is(number - 1, BOX)) && has_sign()
}

/// `address:`, `lives at`, `on the corner of`
fn is_announced(r: Reader<'_>, first: At) -> bool {
    let leads = is_preposition(r, first - 1) || r.says(first - 1, const { key("is") });
    r.follows_cue(first, 1) && !r.gap(first).contains('.')
        || leads && r.follows_cue(first, 4)
        || r.says(first - 2, const { key("corner") })
}

/// `Flat 2, 14 High Street`, `Flat 2, Elm House, 14 High Street`, `Elm House, High Street`
fn with_unit_before(r: Reader<'_>, first: At) -> At {
    let first = first - At::from(r.says(first - 1, const { key("no") }) && r.gap(first).starts_with('.'));
    // `Room 12, Building 2, No. 99 Huaihai Road`
    let is_block = r.is(first - 2, HOUSE | BLOCK) && r.is_small_number(first - 1) && r.gap(first) == ", ";
    let first = if is_block && r.is_spaced(first - 1) { first - 2 } else { first };
    let is_unit = |marker: At| {
        let end = r.is(marker, FLAT).then(|| r.number_after(marker)).flatten().map(|number| r.number_end(number));
        let is_floor = |at: At| (at - 2..=at).any(|number| is_floor(r, number));
        let is_building =
            |at: At| (r.is_capitalised(at) && !r.is(at, STOP | CUE) || is_floor(at)) && is_line_gap(r.gap(at));
        // `apartment 12 at 40 Birch Lane`
        let is_at = |end: At| end + 2 == first && r.says(end + 1, const { key("at") }) && r.is_spaced(end + 1);
        end.is_some_and(|end| {
            end == first || is_at(end) || end < first && (end + 1..first).all(is_building) && is_line_gap(r.gap(first))
        })
    };
    let named =
        || named_house(r, first - 1).filter(|_| r.gap(first).contains([',', '\n']) && is_line_gap(r.gap(first)));
    let floor = || Some(first - 3).filter(|number| is_floor(r, *number) && r.gap(first) == ", ");
    (first - 7..first).find(|&marker| is_unit(marker)).or_else(named).or_else(floor).unwrap_or(first)
}

/// The first word of the name of a house that ends here: `Rose Cottage`, `The Old Rectory`.
pub fn named_house(r: Reader<'_>, last: At) -> Option<At> {
    key_set!(HOUSES = "cottage" "house" "farm" "farmhouse" "lodge" "barn" "rectory" "vicarage" "bungalow" "villa");
    r.word(last).filter(|word| HOUSES.contains(word.key) && r.is_capitalised(last))?;
    let is_name = |at: &At| r.is_capitalised(*at) && r.is_spaced(at + 1) && !r.is(*at, STOP | CUE);
    // `Gregory House` is left to the name finder.
    let is_person = lookup(r.text(last - 1)).first_name() > 1 && lookup(r.text(last)).surname() > 1;
    (last - 2..last).rev().take_while(is_name).last().filter(|_| !is_person)
}

/// `the corner of 12 Oak Street and Elm Road`
fn with_corner(r: Reader<'_>, mut extent: Extent) -> Extent {
    if r.says(extent.first - 2, const { key("corner") }) && r.says(extent.last + 1, const { key("and") }) {
        extent.first -= 2 + At::from(r.says(extent.first - 3, const { key("the") }));
        let last = name_end(r, extent.last + 2, r.is_capitalised(extent.last + 2));
        if r.is(last, STREET_LAST) || last > extent.last + 1 && r.is_capitalised(last) {
            extent.last = last;
        }
    }
    extent
}
