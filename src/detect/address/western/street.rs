//! A street and its number, in either order.

use std::ops::Range;

use super::code::ends_an_id;
use super::hasty;
use super::tail::is_place_word;
use super::unit::is_a_reference;
use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::*;
use crate::detect::chars;
use crate::language::lexicon;
use crate::text::{Case, Script, key, key_set};

/// Types of street that Germanic and Finnic languages join to the name.
const JOINED_TYPES: &[&str] = &[
    "strasse", "straße", "gasse", "weg", "platz", "allee", "damm", "straat", "laan", "plein", "gracht", "dreef", "vej",
    "gade", "stræde", "vænget", "veien", "vegen", "gata", "gatan", "vägen", "gränd", "stien", "katu", "kuja", "ntie",
    "polku", "vegur", "braut", "stræti",
];
// The vague types that homes often have.
key_set!(USUAL = "drive" "dr" "court" "ct" "circle" "cir" "way" "place" "pl" "trail" "trl" "highway" "hwy" "close" "cove");
pub const LONGEST_NAME: At = 5;
pub const RECENT_YEARS: Range<u32> = 1950..2050;

/// A street with its number, and whether its words alone prove it one.
pub struct Street {
    pub first: At,
    pub last: At,
    pub is_proven: bool,
}

pub fn has_joined_type(r: Reader<'_>, at: At) -> bool {
    let folded = r.word(at).filter(|word| word.case == Case::Upper).map(|_| r.folded(at));
    let word = folded.as_deref().unwrap_or(r.text(at));
    let is_joined = |kind: &&str| word.ends_with(kind) && (folded.is_none() || word != *kind);
    word.len() > 6 && JOINED_TYPES.iter().filter(|kind| kind.as_bytes().last() == word.as_bytes().last()).any(is_joined)
}

/// `P.O. Box 12`, `PSC 1234, Box 5678`, and a ship with its fleet post office.
pub fn post_box(r: Reader<'_>, number: At) -> Option<Street> {
    let marker = r.before_number(number);
    if r.is(marker, STATE) && r.is(marker - 1, MILITARY) {
        let first = (marker - 5..marker).find(|&at| r.is(at, VESSEL)).unwrap_or(marker - 1);
        return Some(Street { first, last: number, is_proven: r.digits(number) == 5 });
    }
    if !r.is(marker, BOX) || r.number_after(marker) != Some(number) {
        return None;
    }
    key_set!(ROUTES = "rr" "hc" "rural" "route");
    let is_route = |at: At| r.says_any(at, &ROUTES);
    let first = match marker {
        _ if r.says(marker - 1, const { key("po") }) => marker - 1,
        _ if r.says(marker - 1, const { key("o") }) && r.says(marker - 2, const { key("p") }) => marker - 2,
        // `RR 2 Box 15`
        _ if is_route(marker - 2) && r.is_small_number(marker - 1) => marker - 2 - At::from(is_route(marker - 3)),
        _ if r.is(marker - 2, BOX | FLAT) && r.is_small_number(marker - 1) => marker - 2,
        _ => marker,
    };
    let is_proven = first < marker && (r.is_lettered(marker - 1) || is_route(first)) || r.letters(marker) > 3;
    Some(Street { first: with_number_before(r, first), last: number, is_proven })
}

/// `221B Baker Street`, `12 rue Cler`
pub fn number_first(r: Reader<'_>, number: At) -> Option<Street> {
    let first = r.number_end(number) + 1;
    let has_sign = r.says(number - 1, const { key("no") }) && r.gap(number) == ".";
    // `leases/14 Elm Street.pdf`
    let is_in_path = r.is_lettered(number - 1) && matches!(r.gap(number), "_" | "/") && r.is_capitalised(first);
    // `it is...14 Elm Street`, `Moved.14 Elm Street`
    let opens_sentence = r.gap(number).ends_with("..") || r.gap(number) == "." && r.letters(number - 1) > 3;
    // `LOCATION:14 Elm Street`, as calendars and grep have it.
    let follows_a_caption = r.gap(number) == ":" && r.is_lettered(number - 1) && r.is_capitalised(first);
    let is_apart = has_sign
        || is_in_path
        || opens_sentence
        || follows_a_caption
        || !r.is_tight(number) && !r.gap(number).ends_with(['.', ':', '$', '£', '€', '_', '/']);
    let is_french = r.gap(first) == ", " && r.is_surely(first, STREET_FIRST);
    // `14, Birch Lane`, but not `May 14, Birch Lane`.
    let is_british = matches!(r.gap(first), "," | ", ")
        && (!r.is_spaced(number) || is_preposition(r, number - 1))
        && r.digits(number) < 4
        && (first + 1..first + 3).any(|at| r.is_surely(at, STREET_LAST) && r.is_capitalised(at))
        && r.digits(first) == 0;
    if !(r.is_spaced(first) || is_french || is_british) || !is_apart {
        return None;
    }
    let start = with_number_before(r, number);
    if r.is(first, MEASURE | STOP) {
        return named_by_a_plain_word(r, number, first).map(|last| Street { first: start, last, is_proven: true });
    }
    if let Some(street) = on_a_grid(r, number, first) {
        return Some(street);
    }
    if let Some(last) = highway_end(r, first) {
        return Some(Street { first: start, last, is_proven: !is_recent_year(r, number) });
    }
    let last = name_end(r, first, r.is_capitalised(first));
    let is_type =
        |at: At| r.is(at, STREET_LAST) && !r.is_tight(at) && (at > first || r.says(at, const { key("broadway") }));
    // `Shady Oaks Drive`
    let is_usual = |at: At| r.says_any(at, &USUAL) && !r.is(at, STATE);
    let is_outdone = |at: At| r.is_surely(at + 1, STREET_LAST) || r.is(at, VAGUE) && !is_usual(at) && is_usual(at + 1);
    let is_type_last = |at: At| is_type(at) && !(r.is_spaced(at + 1) && is_outdone(at));
    if let Some(kind) = (first..=last + 1).find(|&at| is_type_last(at) && r.is_joined(at)) {
        let needs_no_capital =
            |at: At| !r.is_lettered(at) || r.is(at, ORDINAL | PARTICLE) || matches!(r.gap(at), "'" | "’");
        let is_titled = (first..=kind).all(|at| r.is_capitalised(at) || needs_no_capital(at));
        // `the 2008 Wall Street crash`, `a 4 lane road`
        let is_counted = [const { key("the") }, const { key("a") }].iter().any(|&article| r.says(start - 1, article))
            && r.is_spaced(start)
            && !r.is_tight(start - 1)
            && !r.is(start - 2, FLAT);
        let is_pointed = is_titled && (start < number || is_preposition(r, start - 1)) && !is_recent_year(r, number);
        let has_unit = r.is(kind + 1, FLAT) && r.number_after(kind + 1).is_some()
            || r.gap(kind + 1).ends_with('#') && r.is_small_number(kind + 1);
        let is_typed = r.is_surely(kind, STREET_LAST) && (is_titled || kind - first <= 2);
        // `5 Castle View, Ludlow`
        let has_town = r.gap(kind + 1) == ", " && r.is_capitalised(kind + 1) && is_place_word(r, kind + 1, true);
        let opens = start == 0 || r.gap(start).contains([',', ':', ';', '|', '\t', '\n']);
        // `Ann Lee, 57 Woods Trail, 415-555-0132`
        let has_contact =
            matches!(r.gap(kind + 1).trim_end_matches(['(', '+']).trim_matches(' '), "," | ";" | "|" | "\t" | "\n")
                && (r.digits(kind + 1) + r.digits(kind + 2) + r.digits(kind + 3) >= 7 && !r.is_year(kind + 1)
                    || (kind + 2..kind + 5).any(|at| r.gap(at) == "@"));
        let is_placed = is_titled && (has_town || has_contact) && opens && kind > first && !is_recent_year(r, number);
        let is_all = r.is_all(start, kind) && (is_titled || r.digits(number) > 2);
        // `4702 Snyder Ct`, but not `500 Google Drive accounts`.
        let is_named_for_somebody =
            is_titled && kind > first && r.digits(number) > 2 && !is_recent_year(r, number) && {
                let name = lexicon::lookup(r.text(kind - 1));
                name.is_surname() && name.person() > 5
            };
        let is_proven = !is_counted
            && (is_all
                || is_named_for_somebody
                || is_titled && is_residential(r, number, kind)
                || is_typed
                || is_pointed
                || is_placed
                || hasty::is_typed(r, number, kind)
                || has_unit);
        let has_direction =
            r.is_spaced(kind + 1) && r.is(kind + 1, DIRECTION) && r.is_capitalised(kind + 1) && !r.is_tight(kind + 2);
        return Some(Street { first: start, last: kind + At::from(has_direction), is_proven });
    }
    if r.is(first, STREET_FIRST) {
        let is_titled = (first + 1..first + 4).find(|&at| !r.is(at, PARTICLE)).is_some_and(|at| r.is_capitalised(at));
        let last = name_end(r, first + 1, is_titled);
        let is_proven = r.is_surely(first, STREET_FIRST) || is_titled && r.is_capitalised(first);
        return (last > first && r.is_joined(first + 1) && (is_titled || is_proven)).then_some(Street {
            first: start,
            last,
            is_proven,
        });
    }
    if hasty::is_untyped(r, number) {
        return Some(Street { first: start, last: first, is_proven: true });
    }
    // A number after the name is the house's, and `number_last` reads that layout.
    let head = first + At::from(first < last && is_compass(r, first));
    let is_named = last >= head && r.is_capitalised(head) && r.letters(head) > 2 && r.digits(last + 1) == 0;
    // `at 310 N Main`, but not `at 65 W Max`.
    let is_proven =
        head > first && r.says(start - 1, const { key("at") }) && r.digits(number) > 2 && r.text(first) != "W";
    is_named.then_some(Street { first: start, last, is_proven })
}

/// Whether a street's type is one of the usual ones, and ends no name of a thing that the number counts: `75 Larch Drive`,
/// but not `12 Flash Drive cases` or `40 Supreme Court rulings`.
fn is_residential(r: Reader<'_>, number: At, kind: At) -> bool {
    key_set!(OF_THINGS = "hard" "flash" "disk" "disc" "thumb" "pen" "jump" "tape" "optical" "state" "google" "one" "shared"
        "network" "test" "wheel" "direct" "belt" "blood" "food" "supreme" "high" "district" "circuit" "county" "crown" "appeals"
        "family" "tennis" "milky" "inner" "full" "audit" "paper" "market" "first" "second" "third" "best" "right" "easy");
    let has = |set: fn(u64) -> bool, at: At| r.word(at).is_some_and(|word| word.case == Case::Title && set(word.key));
    let is_counted = r.is_spaced(kind + 1)
        && (r.is_capitalised(kind + 1) && !r.is(kind + 1, DIRECTION)
            || r.text(kind + 1).ends_with('s') && !r.is(kind + 1, STOP));
    has(|key| USUAL.contains(key), kind)
        && has(|key| !OF_THINGS.contains(key), kind - 1)
        && r.digits(number) > 1
        && !is_recent_year(r, number)
        && !is_counted
        && !(r.is_capitalised(number - 1) && r.is_spaced(number) && !r.is(number - 1, STOP | CUE))
}

/// The type that ends `12 Page Street` or `7 Ft. Hamilton Pkwy`. `5 Minute Walk` has too vague a one.
fn named_by_a_plain_word(r: Reader<'_>, number: At, first: At) -> Option<At> {
    let is_titled = |at: &At| r.word(*at).is_some_and(|word| word.case == Case::Title) && r.is_joined(*at);
    let kind = (first..first + 3).take_while(is_titled).skip(1).find(|at| r.is_surely(*at, STREET_LAST))?;
    // `10 Minutes To Main Street`, `3 On Baker Street`
    let is_name = kind == first + 1 || r.gap(first + 1) == ". " && r.is(first, MEASURE);
    (is_name && !is_recent_year(r, number)).then_some(kind)
}

/// `455 W 200 S`, where streets have round numbers and no type. Smaller numbers may be a latitude and a longitude.
fn on_a_grid(r: Reader<'_>, number: At, first: At) -> Option<Street> {
    let (street, last) = (first + 1, first + 2);
    let value = |at: At| r.text(at).parse::<u32>().unwrap_or_default();
    let is_laid_out = is_compass(r, first)
        && is_compass(r, last)
        && [street, last].iter().all(|at| r.is_spaced(*at) || r.gap(*at) == ". ")
        && r.digits(street) > 2
        && value(street).is_multiple_of(5)
        && !(r.is_spaced(last + 1) && (r.is(last + 1, STREET_LAST) || r.digits(last + 1) > 0));
    is_laid_out.then(|| Street { first: number, last, is_proven: value(number).max(value(street)) > 180 })
}

/// The last word of a road that has a number for a name: `Highway 35 North`, `State Route 9`, `County Road 7`.
fn highway_end(r: Reader<'_>, first: At) -> Option<At> {
    key_set!(HIGHWAYS = "highway" "hwy" "route");
    key_set!(OWNERS = "state" "us" "county");
    let first = first + At::from(is_compass(r, first) && r.is_joined(first + 1));
    let kind = first + At::from(OWNERS.contains(r.word(first)?.key) && r.is_spaced(first + 1));
    let number = kind + 1;
    let is_numbered = HIGHWAYS.contains(r.word(kind)?.key) || kind > first && r.is_surely(kind, STREET_LAST);
    let is_road = is_numbered && r.is_capitalised(kind) && r.is_spaced(number);
    let last = number + At::from(is_compass(r, number + 1) && r.is_spaced(number + 1));
    (is_road && r.is_small_number(number) && !r.is_quantity(number) && !r.is_spaced(last + 1)).then_some(last)
}

pub fn is_compass(r: Reader<'_>, at: At) -> bool {
    key_set!(COMPASS = "north" "south" "east" "west" "n" "s" "e" "w");
    r.says_any(at, &COMPASS) && r.is_capitalised(at)
}

/// `Via Tasso 12`, `Hauptstrasse 12`, `Király u. 12`
pub fn number_last(r: Reader<'_>, number: At) -> Option<Street> {
    let last = number - 1;
    let is_near = r.is_spaced(number) || r.gap(number) == ". " && r.letters(last) <= 3 || r.gap(number) == ", ";
    if !is_near || !r.is_lettered(last) || r.is(last, STOP | FLAT | BLOCK | POSTAL) && !r.is(last, STREET_LAST) {
        return None;
    }
    let is_type = r.is(last, STREET_THEN_NUMBER) || r.says(last, const { key("str") }) && r.gap(number) == ". ";
    let is_joined_type = has_joined_type(r, last);
    let is_titled = r.is_capitalised(last - At::from(is_type));
    let opens = |at: At| {
        r.is_surely(at, STREET_FIRST) || r.is(at, STREET_FIRST) && (r.is_capitalised(at) || r.gap(at + 1) == ". ")
    };
    let fits = |at: At| is_name_word(r, at, is_titled) || opens(at) || at == last && is_type;
    let first = (last - LONGEST_NAME..=last).rev().find(|&at| !fits(at) || at < last && !r.is_joined(at + 1))? + 1;
    if first > last || r.is_quantity(number) || r.is_naming_number(number) {
        return None;
    }
    let numbered = with_number_before(r, first);
    let type_first = (first..last).find(|&at| opens(at));
    let is_typed = is_joined_type
        || is_type && first < last && is_titled && (!r.is(last, VAGUE) || r.gap(number) == ". " || numbered < first);
    let is_proven = is_typed || type_first.is_some() && is_titled;
    // `RFC 4193` has the shape of a street and its number, but not the letter case.
    let is_title_case = r.word(last).is_some_and(|word| word.case == Case::Title);
    if !is_proven && (r.gap(number) == ", " || !is_title_case && numbered == first) {
        return None;
    }
    let is_pointed =
        numbered < first && is_titled && !is_recent_year(r, number) && r.says(numbered - 1, const { key("at") });
    let first = match type_first {
        _ if numbered < first => numbered,
        Some(kind) => kind,
        None if is_joined_type => last,
        None => first,
    };
    Some(Street { first, last: r.number_end(number), is_proven: is_proven || is_pointed })
}

/// As people say it: `Maple Avenue, number 45`, `house 45 on Maple Avenue`.
pub fn number_apart(r: Reader<'_>, number: At) -> Option<Street> {
    let marker = number - 1 - At::from(r.is(number - 1, NUMBER_SIGN) && r.is(number - 2, HOUSE));
    let is_marked = (r.is(marker, HOUSE) || r.says(marker, const { key("number") })) && r.is_spaced(marker + 1);
    if !is_marked || !r.is_script(marker, Script::Latin) || r.is_quantity(number) {
        return None;
    }
    let end = r.number_end(number);
    let is_type = |at: &At| r.is_surely(*at, STREET_LAST) && r.is_capitalised(*at) && r.is_spaced(*at);
    let is_name = |at: &At| r.is_capitalised(*at) && is_name_word(r, *at, true) && r.is_spaced(at + 1);
    let (first, last) = if r.says(end + 1, const { key("on") }) && r.is_spaced(end + 1) {
        let kind = (end + 2..end + 5).take_while(is_name).map(|at| at + 1).find(is_type)?;
        // `bus number 45 on Maple Avenue`
        let is_of_a_thing = r.gap(marker) == " " && r.letters(marker - 1) > 1 && !r.is(marker - 1, STOP);
        ((!is_of_a_thing).then_some(marker)?, kind)
    } else {
        let kind = Some(marker - 1).filter(|kind| is_type(kind) && matches!(r.gap(marker), " " | ", "))?;
        let ends = !r.is_spaced(end + 1) || r.is(end + 1, STOP | FLAT) && r.gap(marker) == " ";
        ((kind - 2..kind).rev().take_while(is_name).last().filter(|_| ends)?, end)
    };
    Some(Street { first, last, is_proven: true })
}

pub fn is_preposition(r: Reader<'_>, at: At) -> bool {
    [const { key("at") }, const { key("on") }, const { key("to") }].iter().any(|&word| r.says(at, word))
}

pub fn is_recent_year(r: Reader<'_>, at: At) -> bool {
    r.text(at).parse().is_ok_and(|year: u32| RECENT_YEARS.contains(&year))
}

fn is_name_word(r: Reader<'_>, at: At, is_titled: bool) -> bool {
    if !r.is_lettered(at) || r.is_cyrillic(at) {
        return r.is_naming_number(at);
    }
    let tags = r.tags(at);
    let is_initial = r.letters(at) == 1 && r.gap(at + 1).starts_with('.');
    let is_unit = tags.any(FLAT | BLOCK | BOX) && r.number_after(at).is_some();
    let is_possessive = matches!(r.gap(at), "'" | "’");
    let has_case = !is_titled
        || r.is_capitalised(at)
        || is_possessive
        || tags.any(PARTICLE)
        || tags.any(ORDINAL) && r.is_tight(at);
    has_case && !is_unit && (is_initial || !tags.any(STOP | CUE))
}

/// The last of the words from `first` that could make a name; before `first` if there is none.
pub fn name_end(r: Reader<'_>, first: At, is_titled: bool) -> At {
    let ends = |at: At| !is_name_word(r, at, is_titled) || at > first && !r.is_joined(at);
    let last = (first..first + LONGEST_NAME).find(|&at| ends(at)).unwrap_or(first + LONGEST_NAME) - 1;
    if r.is(last, PARTICLE) { last - 1 } else { last }
}

/// A unit's or a building's number may stand before the street's own: `12-14 High Street`, `4/12 High Street`.
pub fn with_number_before(r: Reader<'_>, first: At) -> At {
    // `455 East 100 South`
    if is_compass(r, first - 1)
        && r.digits(first) > 0
        && (r.is_spaced(first) || r.gap(first) == ". ")
        && r.is_spaced(first - 1)
        && r.is_small_number(first - 2)
    {
        return first - 2;
    }
    let is_number = (1..=5).contains(&r.digits(first - 1)) && (r.is_spaced(first) || matches!(r.gap(first), "-" | "/"));
    let is_last_group = r.digits(first - 2) > 0 && r.gap(first - 1).len() <= 2 && !r.gap(first - 1).contains('\n');
    // `$50 14 High Street`, `order 1500 14 High Street`, `ORD-1500 14 High Street`
    let is_another_s = r.is_spaced(first)
        && (r.gap(first - 1).ends_with(chars::is_a_currency)
            || is_a_reference(r, first - 1)
            || ends_an_id(r, first - 1));
    let is_own = is_number && (!is_last_group || r.is(first - 3, FLAT)) && !r.is_tight(first - 1) && !is_another_s;
    first - At::from(is_own)
}
