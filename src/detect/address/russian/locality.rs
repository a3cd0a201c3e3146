//! The town, region and postal code around a street.

use super::name::{has_ending, is_adjective};
use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::*;
use crate::language::lexicon;
use crate::text::key_set;

/// `деревня Горки, дом 5`
pub fn has_village(r: Reader<'_>, marker: At) -> bool {
    r.is_linked(marker) && marked_town(r, marker - 1).is_some()
}

/// The mark of the village in `д. Горки 15`, whose houses are numbered with no street.
pub fn village_before(r: Reader<'_>, house: At) -> Option<At> {
    key_set!(VILLAGES = "д" "дер" "деревня" "с" "село" "пос" "поселок" "хутор");
    let mark = marked_town(r, house - 1).filter(|&mark| r.says_any(mark, &VILLAGES))?;
    let is_count = r.is_spaced(house + 1) && !r.is(house + 1, STOP);
    let is_initial = r.letters(mark) == 1 && r.is_capitalised(mark);
    (r.is_capitalised(house - 1) && r.digits(house) < 4 && !r.gap(house).contains('.') && !is_count && !is_initial)
        .then_some(mark)
}

/// Takes in the town, region, country and postal code before a street.
pub fn locality_before(r: Reader<'_>, mut first: At) -> At {
    for _ in 0..6 {
        let last = first - 1;
        if !r.is_linked(first) || r.gap(first) == ". " && r.letters(last) > 4 {
            break;
        }
        first = if r.digits(last) == 6 && (r.gap(first).contains(',') || !r.is(last - 1, STOP)) {
            last
        } else if let Some(mark) = marked_town(r, last) {
            mark
        } else if r.is(last, REGION_MARK) {
            let mark = if r.gap(last) == "-" { last - 1 } else { last };
            if is_adjective(r, mark - 1) { mark - 1 } else { break }
        } else if let Some(town) = r.entry_ending(last, TOWN | COUNTRY).filter(|&town| !is_person(r, town, last)) {
            town
        } else if r.is_capitalised(last) && r.is(last - 1, REGION_MARK) && r.is_joined(last) {
            last - 1
        } else if r.is_capitalised(last) && (r.digits(last - 1) == 6 || r.is(last - 1, REGION_MARK)) {
            last
        } else {
            break;
        };
    }
    first
}

/// A town's name stays in sight, so one that may be a person's (Владимир, Королёв) is left to the name finder.
fn is_person(r: Reader<'_>, first: At, last: At) -> bool {
    let is_name = |at: At| r.is_lettered(at) && lexicon::lookup(&r.folded(at)).is_name();
    first == last && is_name(last) && is_name(last - 1) && r.is_spaced(last) && !r.is(last - 1, CUE | STOP)
}

/// The mark of a town that ends at `last`: `г. Пенза`.
fn marked_town(r: Reader<'_>, last: At) -> Option<At> {
    let is_compound = |at: At| {
        r.gap(at) == "-" || r.is_spaced(at) && (is_adjective(r, at - 1) || has_ending(r, at - 1, &["ые", "ие"]))
    };
    let first = r.entry_ending(last, TOWN).or_else(|| (last - 2..=last).rev().find(|&at| !is_compound(at)))?;
    let is_mark = r.is_surely(first - 1, TOWN_MARK) || r.is(first - 1, TOWN_MARK) && r.gap(first).starts_with('.');
    (is_mark && r.is_lettered(last) && r.is_linked(first) && !r.is_year(first - 2)).then_some(first - 1)
}

/// Takes in a town and a postal code that come last.
pub fn locality_after(r: Reader<'_>, mut last: At) -> At {
    for _ in 0..4 {
        let next = last + 1;
        let has_comma = r.gap(next).contains(',');
        let name = next + At::from(r.is_surely(next, TOWN_MARK));
        let code = next + At::from(r.is(next, POSTAL));
        last = match r.entry_starting(name, TOWN | COUNTRY) {
            _ if !r.is_linked(next) || r.gap(next).contains('.') => break,
            Some(town) if name > next || has_comma && !lexicon::lookup(&r.folded(town)).is_first_name() => town,
            _ if r.digits(code) == 6 && !r.is_quantity(code) && (has_comma || code > next || r.is(last, TOWN)) => code,
            _ => break,
        };
    }
    last
}
