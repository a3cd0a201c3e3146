//! Russian addresses, read outwards from the house number.

mod bare;
mod locality;
mod name;
mod street;
mod tail;

use self::bare::flat_before;
pub use self::locality::village_before;
use self::locality::{has_village, locality_after, locality_before};
use self::street::{any_street_before, street_after, street_before};
use self::tail::Tail;
use crate::detect::address::Extent;
use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::*;
use crate::text::key;

pub fn around(r: Reader<'_>, house: At) -> Option<Extent> {
    if !r.is_lettered(house - 1) || !r.is_linked(house) || !r.is_small_number(house) {
        return None;
    }
    if let Some(first) = post_box(r, house) {
        return Some(Extent { first: locality_before(r, first), last: locality_after(r, house) });
    }
    let marker = r.before_number(house);
    // «з/у»
    let marker = marker - At::from(r.gap(marker) == "/" && r.letters(marker) == 1 && r.is(marker, HOUSE));
    let has_russian_marker = || {
        (marker - 4..=marker).any(|at| r.own_tags(at).any(RU_STREET))
            || (house + 1..house + 5).any(|at| r.own_tags(at).any(RUSSIAN))
    };
    if !r.is_cyrillic(marker) && !has_russian_marker() {
        return None;
    }
    // The last letter of «П.С.» is no marker.
    let is_initial =
        r.letters(marker) == 1 && r.is_capitalised(marker) && r.letters(marker - 1) == 1 && r.gap(marker) == ".";
    let tags = if is_initial { Tags::NONE } else { r.tags(marker) };
    if tags.any(STOP) && !tags.any(HOUSE) && r.letters(marker) > 1 {
        return None;
    }
    // Dashes join a house, a block and a flat at most: `10-05-1998` is a date, and `8-975-034-65-20` a phone.
    let dashes = (house + 1..house + 4).take_while(|&at| r.gap(at) == "-" && r.digits(at) > 0).count();
    if dashes == 3 || dashes == 2 && r.digits(house + 1) <= 2 && r.is_year(house + 2) {
        return None;
    }
    let tail = Tail::after(r, house);
    // Some towns number their blocks and not their houses.
    let is_block = r.is_surely(marker, BLOCK) || tags.any(BLOCK) && (marker - 4..marker).any(|at| r.is(at, RU_STREET));
    let is_marked = (tags.any(HOUSE) || tail.has_flat && is_block) && !r.gap(house).contains(',');
    let is_other_number = || {
        r.is_quantity(house) && !precedes_a_caption(r, house)
            || r.is_naming_number(house)
            || r.text(house).starts_with('0')
    };
    if !is_marked && (tags.any(FLAT | BLOCK) || !tail.has_flat && is_other_number()) {
        return None;
    }
    let street_last = if is_marked { kilometre(r, marker - 1).unwrap_or(marker) - 1 } else { marker };
    // «улица Мира, номер дома 14»
    let street_last = street_last - At::from(is_marked && r.says(street_last, const { key("номер") }));
    let street = street_before(r, street_last, is_marked, &tail);
    // «ул. Мира, частный дом 17»
    let is_described = is_marked && r.is_spaced(marker) && r.gap(marker - 1) == ", " && !r.is_capitalised(marker - 1);
    let described = || street_before(r, marker - 2, true, &tail).filter(|first| r.is(*first, RU_STREET));
    let street = is_described.then(described).flatten().or(street);
    let street = street.or_else(|| any_street_before(r, street_last).filter(|_| tail.has_flat));
    let (first, last) = match street {
        Some(first) => (first, tail.last),
        None if !is_marked => (village_before(r, house)?, tail.last),
        None => match street_after(r, tail.last) {
            Some(street) if r.is_surely(street + 1, FLAT) => (marker, Tail::after(r, street).last),
            Some(street) => (marker, street),
            None => (marker, (tail.has_flat || has_village(r, marker)).then_some(tail.last)?),
        },
    };
    Some(Extent { first: locality_before(r, flat_before(r, first).unwrap_or(first)), last: locality_after(r, last) })
}

/// The first word of the `а/я` before this number.
pub fn post_box(r: Reader<'_>, number: At) -> Option<At> {
    let says = |first: u64, second: u64| r.says(number - 2, first) && r.says(number - 1, second);
    let is_box = says(const { key("а") }, const { key("я") }) && r.gap(number - 1) == "/"
        || says(const { key("абонентский") }, const { key("ящик") });
    is_box.then_some(number - 2)
}

/// The first word of the `22-й км` that ends at `last`.
fn kilometre(r: Reader<'_>, last: At) -> Option<At> {
    let number = last - 1 - At::from(r.is(last - 1, ORDINAL));
    (r.says(last, const { key("км") }) && r.is_linked(last + 1) && r.is_small_number(number)).then_some(number)
}

/// Whether what reads as the number's unit starts another detail: «12 м. Сокол», «12 год рождения». A distance is round.
fn precedes_a_caption(r: Reader<'_>, number: At) -> bool {
    let is_a_station = r.text(number + 1) == "м" && r.is_capitalised(number + 2) && !r.text(number).ends_with('0');
    is_a_station || r.says(number + 1, const { key("год") }) && r.says(number + 2, const { key("рождения") })
}
