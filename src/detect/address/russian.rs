//! Russian addresses, read outwards from the house number.

use super::Extent;
use super::reader::{At, Reader};
use super::vocabulary::*;
use crate::language::lexicon;
use crate::text::key;

const LONGEST_NAME: At = 6;
const ADJECTIVE_ENDINGS: &[&str] = &["ая", "яя", "ый", "ий", "ой", "ое", "ую", "ом", "ых", "их", "ого"];
/// Endings that few words but the names of streets have before a number.
const STREET_ENDINGS: &[&str] =
    &["ская", "цкая", "ский", "цкий", "ской", "скую", "ском", "ского", "цкого", "ова", "ева", "ина", "овой", "евой"];
const VERB_ENDINGS: &[&str] = &["ть", "те", "ся", "сь", "ет", "ит", "ут", "ют", "ем", "но", "ил", "ал", "ли", "аю"];

pub fn around(r: Reader<'_>, house: At) -> Option<Extent> {
    let marker = r.before_number(house);
    if !r.is_lettered(marker) || !r.is_small_number(house) || !r.is_linked(house) {
        return None;
    }
    let tags = r.tags(marker);
    let is_marked = tags.any(HOUSE) && !r.gap(house).contains(',');
    let tail = Tail::after(r, house);
    let is_russian = r.is_cyrillic(marker) || tail.has_flat || (marker - 4..=marker).any(|at| r.is(at, RU_STREET));
    let is_other_number = || r.is_quantity(house) || r.is_naming_number(house) || r.text(house).starts_with('0');
    if !is_russian || !is_marked && (tags.any(FLAT | BLOCK) || !tail.has_flat && is_other_number()) {
        return None;
    }
    let street = street_before(r, if is_marked { marker - 1 } else { marker }, is_marked, &tail);
    let (first, last) = match street {
        Some(first) => (first, tail.last),
        None if !is_marked => return None,
        None => {
            (marker, street_after(r, tail.last).or((tail.has_flat || has_village(r, marker)).then_some(tail.last))?)
        }
    };
    Some(Extent { first: locality_before(r, first), last: locality_after(r, last) })
}

/// What follows the house number: building, entrance, floor, flat.
struct Tail {
    last: At,
    has_flat: bool,
    has_block: bool,
    /// `109-177`
    is_dashed: bool,
}

impl Tail {
    fn after(r: Reader<'_>, house: At) -> Self {
        let mut tail = Self { last: r.number_end(house), has_flat: false, has_block: false, is_dashed: false };
        for _ in 0..8 {
            let next = tail.last + 1;
            let is_open = !tail.has_flat && !tail.is_dashed;
            let is_plain_number = r.is_small_number(next) && !r.is_quantity(next);
            let is_linked = r.is_linked(next) || matches!(r.gap(next), "\n" | ",\n" | "\r\n" | ",\r\n");
            tail.last = if is_linked && let Some(number) = marked_number(r, next) {
                // `3 кв 2024` is a quarter of a year.
                tail.has_flat |= r.is(next, FLAT) && r.is(next, RUSSIAN) && !is_year(r, number);
                tail.has_block |= r.is_surely(next, BLOCK) || r.is_tight(next) && r.is_cyrillic(next);
                r.number_end(number)
            } else if is_plain_number && is_open && matches!(r.gap(next), "-" | " - " | "–" | " – ") {
                tail.is_dashed = true;
                r.number_end(next)
            } else if is_plain_number && is_linked && r.is(next + 1, FLAT | BLOCK) && r.letters(next + 1) > 1 {
                if r.number_after(next + 1).is_some() && r.digits(next + 2) < 5 { next } else { next + 1 }
            } else if is_plain_number && is_open && r.is_linked(next) && is_bare_flat(r, next) {
                next
            } else {
                break;
            };
        }
        tail
    }
}

fn marked_number(r: Reader<'_>, marker: At) -> Option<At> {
    let tags = r.tags(marker);
    let number = tags.any(FLAT | BLOCK).then(|| r.number_after(marker))??;
    // `с 10 до 14`, `к 9 утра`
    let is_preposition = tags.any(STOP) && r.is_spaced(number);
    let is_time = || r.is_quantity(number) || r.says(number + 1, const { key("до") }) || r.gap(number + 1) == "-";
    (!(is_preposition && (is_time() || r.says(marker, const { key("с") })))).then_some(number)
}

fn is_year(r: Reader<'_>, at: At) -> bool {
    r.digits(at) == 4 && matches!(r.text(at).get(..2), Some("19" | "20"))
}

/// A number after the house's is a flat's, unless it starts a telephone number or counts something.
fn is_bare_flat(r: Reader<'_>, at: At) -> bool {
    let goes_on = r.digits(at + 1) > 0 && r.digits(at + 1) < 10 && !r.gap(at + 1).contains([',', '+', '\n']);
    let counts = r.digits(at) == 1 && r.is_spaced(at + 1);
    r.digits(at) <= 3 && !goes_on && !counts && !r.is_naming_number(at) && r.gap(at) != ". "
}

/// The first word of the street that ends at `last`, its type included.
fn street_before(r: Reader<'_>, last: At, is_marked: bool, tail: &Tail) -> Option<At> {
    if !r.is_linked(last + 1) && !matches!(r.gap(last + 1), "», " | "\", " | "» " | "\n" | ",\n") {
        return None;
    }
    let is_proven = is_marked || tail.has_flat || tail.has_block;
    let type_last = r.is(last, RU_STREET).then(|| type_start(r, last));
    let name_last = type_last.map_or(last, |first| first - 1);
    let first = if type_last.is_none_or(|first| r.is_joined(first)) { name_start(r, name_last) } else { name_last + 1 };
    let has_name = first <= name_last;

    let opens = r.is_linked(first) && !r.gap(first).contains(',') || matches!(r.gap(first), " «" | " \"" | ": ");
    if r.is(first - 1, RU_STREET) && opens && (has_name || type_last.is_some()) {
        let is_named = is_street_like(r, name_last) || r.is_capitalised(first) && r.is_capitalised(name_last);
        let is_sure = match r.is(first - 1, VAGUE) {
            true if r.is_cyrillic(first - 1) => is_named && !is_year(r, last + 1) || r.follows_cue(first - 1, 2),
            true => r.gap(first).starts_with('.') && r.is_capitalised(first),
            false => is_named || name_last - first < 2 && !is_verb(r, first),
        };
        if is_proven || is_sure {
            return Some(with_adjective(r, type_start(r, first - 1)));
        }
    }
    if let Some(type_first) = type_last {
        let is_named = has_name && (is_adjective(r, name_last) || r.is(name_last, KNOWN_STREET | ORDINAL));
        let is_sure = !r.is(last, VAGUE) || is_street_like(r, name_last) || r.follows_cue(first, 2);
        return match is_named || has_name && r.is_capitalised(name_last) && (is_proven || !r.is(last, VAGUE)) {
            true => (is_proven || is_sure && !is_year(r, last + 1)).then(|| trimmed(r, first, name_last)),
            false => tail.has_flat.then_some(type_first),
        };
    }
    has_name.then(|| bare_street(r, first, last, is_marked, tail))?
}

/// A street with no word for its type.
fn bare_street(r: Reader<'_>, first: At, last: At, is_marked: bool, tail: &Tail) -> Option<At> {
    let town = (first - 1..last).rev().find(|&at| r.entry_ending(at, TOWN).is_some() && r.gap(at + 1) != "-");
    let town = town.or((first < last && r.is_surely(first - 1, TOWN_MARK)).then_some(first));
    let first = town.map_or(first, |town| town + 1);
    let is_announced = town.is_some() || r.follows_cue(first, 1) || r.is(first - 1, STOP) && r.follows_cue(first, 3);
    let is_known = r.is(last, KNOWN_STREET) && !r.is(last, NUMBERED);
    let is_plausible = match (tail.has_flat, is_marked || tail.has_block || tail.is_dashed) {
        (true, _) => {
            is_announced || !is_marked || is_street_like(r, last) || is_adjective(r, last) || r.is_capitalised(last)
        }
        _ if is_year(r, last + 1) || !r.is_cyrillic(last) => false,
        (_, true) if is_announced => is_street_like(r, last) || is_adjective(r, last) || r.is_capitalised(last),
        (_, true) => is_known || is_street_like(r, last) && (is_marked || is_adjective(r, last)),
        _ if is_announced => {
            is_street_like(r, last) || r.text(last).ends_with("ая") || is_rare(r, last) && town.is_none()
        }
        _ => is_known && r.says(trimmed(r, first, last) - 1, const { key("на") }),
    };
    let after_verbs = || (first..last).rev().find(|&at| is_verb(r, at)).map_or(first, |verb| verb + 1);
    is_plausible.then(|| if is_announced && last - first < 4 { after_verbs() } else { trimmed(r, first, last) })
}

/// `дом 5 по улице Ленина`
fn street_after(r: Reader<'_>, house_last: At) -> Option<At> {
    let is_preposition = r.says(house_last + 1, const { key("по") }) || r.says(house_last + 1, const { key("на") });
    let first = house_last + 1 + At::from(is_preposition);
    if !r.is_linked(house_last + 1) {
        return None;
    }
    if is_adjective(r, first) && r.is(first + 1, RU_STREET) {
        return Some(first + 1);
    }
    let name = (first + 1..first + 3).find(|&at| !r.is(at, RU_STREET)).filter(|_| r.is(first, RU_STREET))?;
    let goes_on = |at: At| r.is_joined(at) && (r.is(at - 1, MODIFIER) || r.digits(at - 1) > 0 || r.is_capitalised(at));
    let last = (name..name + 3).find(|&at| !goes_on(at + 1) || !is_name_word(r, at + 1))?;
    (r.is_linked(name) && is_name_word(r, name)).then_some(last)
}

/// `деревня Горки, дом 5`
fn has_village(r: Reader<'_>, marker: At) -> bool {
    r.is_linked(marker) && marked_town(r, marker - 1).is_some()
}

fn type_start(r: Reader<'_>, last: At) -> At {
    if r.gap(last) == "-" && r.is(last - 1, RU_STREET) { last - 1 } else { last }
}

/// `2-й проезд Марьиной Рощи`
fn with_adjective(r: Reader<'_>, first: At) -> At {
    if r.is_spaced(first) && r.is_naming_number(first - 2) && r.is(first - 1, ORDINAL) { first - 2 } else { first }
}

/// The first of the words up to `last` that could make a name; past `last` if there is none.
fn name_start(r: Reader<'_>, last: At) -> At {
    let fits = |at: At| is_name_word(r, at) && (at == last || r.is_joined(at + 1));
    (last - LONGEST_NAME..=last).rev().find(|&at| !fits(at)).map_or(last - LONGEST_NAME, |at| at + 1)
}

fn is_name_word(r: Reader<'_>, at: At) -> bool {
    if !r.is_lettered(at) {
        return r.is_naming_number(at) || r.is_small_number(at) && r.is(at - 1, RU_STREET) && r.is_linked(at);
    }
    let is_initial = r.letters(at) == 1 && r.is_capitalised(at) && r.gap(at + 1).starts_with('.');
    let is_suffix = r.is(at, ORDINAL) && r.is_naming_number(at - 1);
    // `улица Земляной Вал`
    let is_inner_type = r.is(at, VAGUE) && r.is(at - 2, RU_STREET) && r.letters(at) > 2 && r.is_spaced(at);
    let tags = r.tags(at);
    match tags.any(RU_STREET) {
        true => is_inner_type,
        false => is_suffix || is_initial && !tags.any(TOWN_MARK) || !tags.any(STOP | CUE | HOUSE | FLAT | TOWN_MARK),
    }
}

/// Where a name starts when nothing before it says so: at its last word, or at what plainly belongs to that.
fn trimmed(r: Reader<'_>, first: At, last: At) -> At {
    let belongs = |at: At| {
        let is_first_name = || {
            let entry = lexicon::lookup(&r.folded(at));
            entry.is_first_name() && !entry.is_nominative()
        };
        !r.is_spaced(at + 1)
            || r.is_naming_number(at)
            || r.is(at, MODIFIER | ORDINAL | NUMBERED)
            || !is_adjective(r, at + 1) && (is_first_name() || has_ending(r, at, &["ых", "их", "ой"]))
            || has_ending(r, at, &["ая", "яя"]) && has_ending(r, at + 1, &["ая", "яя"])
    };
    (first..last).rev().find(|&at| !belongs(at)).map_or(first, |at| at + 1)
}

fn has_ending(r: Reader<'_>, at: At, endings: &[&str]) -> bool {
    r.is_cyrillic(at) && r.letters(at) > 4 && {
        let word = r.folded(at);
        endings.iter().any(|ending| word.ends_with(ending))
    }
}

fn is_adjective(r: Reader<'_>, at: At) -> bool {
    has_ending(r, at, ADJECTIVE_ENDINGS)
}

fn is_verb(r: Reader<'_>, at: At) -> bool {
    has_ending(r, at, VERB_ENDINGS) && !r.is(at, KNOWN_STREET) && lexicon::lookup(&r.folded(at)).is_ordinary()
}

fn is_street_like(r: Reader<'_>, at: At) -> bool {
    let is_surname_or_adjective = || is_adjective(r, at) || !lexicon::lookup(&r.folded(at)).is_ordinary();
    r.is(at, KNOWN_STREET)
        || r.is(at, NUMBERED) && r.digits(at - 1) > 0 && r.is(at - 2, RU_STREET)
        || has_ending(r, at, STREET_ENDINGS) && is_surname_or_adjective()
}

/// A word that the language does not have, straight after the word for an address.
fn is_rare(r: Reader<'_>, at: At) -> bool {
    r.is(at - 1, ADDRESS_FIELD) && r.letters(at) > 4 && !lexicon::lookup(&r.folded(at)).is_ordinary()
}

/// Takes in the town, region, country and postal code before a street.
fn locality_before(r: Reader<'_>, mut first: At) -> At {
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
    let is_compound = |at: At| r.gap(at) == "-" || r.is_spaced(at) && is_adjective(r, at - 1);
    let first = r.entry_ending(last, TOWN).or_else(|| (last - 2..=last).rev().find(|&at| !is_compound(at)))?;
    let is_mark = r.is_surely(first - 1, TOWN_MARK) || r.is(first - 1, TOWN_MARK) && r.gap(first).starts_with('.');
    (is_mark && r.is_lettered(last) && r.is_linked(first) && !is_year(r, first - 2)).then_some(first - 1)
}

/// Takes in a town and a postal code that come last.
fn locality_after(r: Reader<'_>, mut last: At) -> At {
    for _ in 0..4 {
        let next = last + 1;
        let has_comma = r.gap(next).contains(',');
        let name = next + At::from(r.is_surely(next, TOWN_MARK));
        let code = next + At::from(r.is(next, POSTAL));
        last = match r.entry_starting(name, TOWN | COUNTRY) {
            _ if !r.is_linked(next) || r.gap(next).contains('.') => break,
            Some(town) if name > next || has_comma && !lexicon::lookup(&r.folded(town)).is_first_name() => town,
            _ if r.digits(code) == 6 && !r.is_quantity(code) && (has_comma || code > next) => code,
            _ => break,
        };
    }
    last
}
