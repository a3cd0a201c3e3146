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
/// Streets named for a trade or a people: `Челюскинцев`, `Монтажников`.
const TRADE_ENDINGS: &[&str] = &["цев", "ников", "щиков", "истов"];
/// Adjectives that share a row belong to one name: `Малая Бронная`.
const AGREEING_ENDINGS: &[&[&str]] = &[&["ая", "яя", "ья"], &["ую", "юю"], &["ый", "ий", "ой"]];
const VERB_ENDINGS: &[&str] = &["ть", "те", "ся", "сь", "ет", "ит", "ут", "ют", "ем", "но", "ил", "ал", "ли", "аю"];

pub fn around(r: Reader<'_>, house: At) -> Option<Extent> {
    if !r.is_lettered(house - 1) || !r.is_linked(house) || !r.is_small_number(house) {
        return None;
    }
    if let Some(first) = post_box(r, house) {
        return Some(Extent { first: locality_before(r, first), last: locality_after(r, house) });
    }
    let marker = r.before_number(house);
    let has_russian_marker = || {
        (marker - 4..=marker).any(|at| r.own_tags(at).any(RU_STREET))
            || (house + 1..house + 5).any(|at| r.own_tags(at).any(RUSSIAN))
    };
    if !r.is_cyrillic(marker) && !has_russian_marker() {
        return None;
    }
    let tags = r.tags(marker);
    if tags.any(STOP) && !tags.any(HOUSE) && r.letters(marker) > 1 {
        return None;
    }
    // Dashes join a house, a block and a flat at most: `10-05-1998` is a date, and `8-975-034-65-20` a phone.
    let dashes = (house + 1..house + 4).take_while(|&at| r.gap(at) == "-" && r.digits(at) > 0).count();
    if dashes == 3 || dashes == 2 && r.digits(house + 1) <= 2 && is_year(r, house + 2) {
        return None;
    }
    let tail = Tail::after(r, house);
    // Some towns number their blocks and not their houses.
    let is_marked = (tags.any(HOUSE) || tail.has_flat && r.is_surely(marker, BLOCK)) && !r.gap(house).contains(',');
    let is_other_number = || r.is_quantity(house) || r.is_naming_number(house) || r.text(house).starts_with('0');
    if !is_marked && (tags.any(FLAT | BLOCK) || !tail.has_flat && is_other_number()) {
        return None;
    }
    let street_last = if is_marked { kilometre(r, marker - 1).unwrap_or(marker) - 1 } else { marker };
    let street = street_before(r, street_last, is_marked, &tail);
    let (first, last) = match street {
        Some(first) => (first, tail.last),
        None if !is_marked => return None,
        None => {
            (marker, street_after(r, tail.last).or((tail.has_flat || has_village(r, marker)).then_some(tail.last))?)
        }
    };
    let has_flat_first =
        r.is_surely(first - 2, FLAT) && r.number_after(first - 2) == Some(first - 1) && r.is_linked(first);
    Some(Extent {
        first: locality_before(r, if has_flat_first { first - 2 } else { first }),
        last: locality_after(r, last),
    })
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
                // `3 кв 2024` is a quarter of a year, and `54 кв 3 этаж` an area.
                let is_floor =
                    r.is_spaced(number + 1) && r.says(number + 1, const { key("этаж") }) && r.digits(number + 2) == 0;
                tail.has_flat |= r.is(next, FLAT) && r.is(next, RUSSIAN) && !is_year(r, number) && !is_floor;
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
    r.digits(at) <= 3 && !goes_on && !counts(r, at) && !r.is_naming_number(at) && r.gap(at) != ". "
}

/// The first word of the street that ends at `last`, its type included.
fn street_before(r: Reader<'_>, last: At, is_marked: bool, tail: &Tail) -> Option<At> {
    if !r.is_linked(last + 1) && !matches!(r.gap(last + 1), "», " | "\", " | "» " | "\n" | ",\n") {
        return None;
    }
    let is_proven = is_marked
        || tail.has_flat
        || tail.has_block
        || tail.is_dashed && !is_range(r, last + 1) && r.digits(last + 1) < 4;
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
        if has_name && tail.has_flat {
            let numbered = with_own_number(r, type_first).filter(|first| *first < type_first);
            return numbered.or_else(|| bare_street(r, first, name_last, is_marked, tail)).or(Some(type_first));
        }
        let is_named = has_name && (is_adjective(r, name_last) || r.is(name_last, KNOWN_STREET | ORDINAL));
        let is_proper = is_street_like(r, name_last) || has_ending(r, name_last, &["ское", "цкое"]);
        let is_sure = !r.is(last, VAGUE) || is_proper || r.follows_cue(first, 2);
        return match is_named || has_name && r.is_capitalised(name_last) && (is_proven || !r.is(last, VAGUE)) {
            true => (is_proven || is_sure && !is_year(r, last + 1)).then(|| trimmed(r, first, name_last)),
            false => with_own_number(r, type_first).filter(|_| tail.has_flat),
        };
    }
    has_name.then(|| bare_street(r, first, last, is_marked, tail))?
}

/// A street with no word for its type: the less its numbers and its company prove, the more its name must.
fn bare_street(r: Reader<'_>, first: At, last: At, is_marked: bool, tail: &Tail) -> Option<At> {
    let town = (first - 1..last).rev().find(|&at| r.entry_ending(at, TOWN).is_some() && r.gap(at + 1) != "-");
    let town = town.or((first < last && r.is_surely(first - 1, TOWN_MARK)).then_some(first));
    let first = town.map_or(first, |town| town + 1);
    let reach = if r.is(first - 1, STOP) { 3 } else { 1 };
    let is_announced = town.is_some() || r.follows_cue(first, reach);
    let is_home = town.is_some() || r.follows_cue(first, 2) && (first - 2..first).any(|at| r.is(at, HOME));
    let shortest = trimmed(r, first, last);
    // `Парковая 3-я`
    let head = if r.is_naming_number(last - 1) && first < last - 1 { last - 2 } else { last };
    let is_named = || is_street_like(r, head) || is_adjective(r, head) || r.is_capitalised(head);
    let house = last + 1;
    let is_plausible = if tail.has_flat {
        is_announced || !is_marked || is_named()
    } else if is_year(r, house) || !r.is_cyrillic(last) {
        false
    } else if is_marked || tail.has_block {
        is_street_like(r, head) || is_named() && (is_announced || is_adjective(r, head) && r.is_capitalised(head))
    } else if tail.is_dashed && is_announced {
        is_street_like(r, head) || r.digits(house) < 4 && (is_home || !is_range(r, house))
    } else if tail.is_dashed {
        let is_placed = is_placed(r, shortest);
        let is_proper = is_street_like(r, head)
            || has_ending(r, head, TRADE_ENDINGS)
            || (has_ending(r, head, &["ая"]) && !r.is(head, MODIFIER) || r.is(head - 1, MODIFIER) && first < head)
                && (is_placed || is_far_apart(r, house));
        let has_rank = is_street_like(r, head) && r.is(head - 1, MODIFIER) && first < head;
        let is_sure = has_rank || is_placed && (has_ending(r, head, &["ая"]) || has_ending(r, head, TRADE_ENDINGS));
        is_known(r, head) || is_proper && r.digits(house) < 4 && (is_sure || !is_range(r, house))
    } else if is_home {
        is_street_like(r, head) || has_ending(r, head, &["ая"]) || town.is_none() && is_rare(r, head)
    } else {
        let is_pointed = r.is(shortest - 1, STOP) && r.letters(shortest - 1) <= 2;
        let is_proper = r.is_capitalised(head) && has_ending(r, head, &["ской", "скую", "ском"]);
        let is_house = r.digits(house) < 3 || !r.text(house).ends_with('0');
        is_announced && shortest == first && is_house && is_street_like(r, head)
            || is_pointed && is_house && (is_known(r, head) || is_proper) && !counts(r, house)
    };
    let after_verbs = || (first..last).rev().find(|&at| is_verb(r, at)).map_or(first, |verb| verb + 1);
    let longest = if tail.has_flat || tail.is_dashed { LONGEST_NAME } else { 3 };
    // An adjective is a whole name, so what precedes it may be a village or a person.
    let is_whole = town.is_none() && has_ending(r, last, &["ая", "яя", "ый", "ий"]);
    is_plausible.then(|| if is_announced && !is_whole && last - first < longest { after_verbs() } else { shortest })
}

/// Whether two numbers with a dash between them read as hours or as prices: `18-20`, `300-500`.
fn is_range(r: Reader<'_>, first: At) -> bool {
    let [from, to] = [first, first + 1].map(|at| r.text(at).parse::<u32>().unwrap_or(0));
    from < to && (to <= 31 && to - from < 10 || from.is_multiple_of(10) && to.is_multiple_of(10))
}

/// Whether two numbers are too unlike to be the ends of any range: `66-253`, `88-4`.
fn is_far_apart(r: Reader<'_>, first: At) -> bool {
    let [from, to] = [first, first + 1].map(|at| r.text(at).parse::<u32>().unwrap_or(0));
    from < 200 && (from > to + 24 || to > 2 * from + 24) && !to.is_multiple_of(10)
}

/// Whether a word follows a phone, as an address does among a person's details, or «на», which it does not agree with.
fn is_placed(r: Reader<'_>, at: At) -> bool {
    r.digits(at - 1) >= 7 || (at - 3..at).all(|at| r.digits(at) > 1) || r.says(at - 1, const { key("на") })
}

/// A digit with a word after it is more often a count than a number of a house or a flat.
fn counts(r: Reader<'_>, at: At) -> bool {
    r.digits(at) == 1 && r.is_spaced(at + 1) && r.is_lettered(at + 1) && !r.is(at + 1, STOP)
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

/// Some towns number their quarters: `12 мкр`, `7а квартал`. The end of a phone is no such number.
fn with_own_number(r: Reader<'_>, kind: At) -> Option<At> {
    let number = kind - 1 - At::from(r.letters(kind - 1) == 1 && r.is_tight(kind - 1));
    let is_own = r.is_spaced(kind) && (1..=3).contains(&r.digits(number)) && r.digits(number - 1) == 0;
    // «за 3 квартал» is no place at all.
    let is_period = r.is(kind, VAGUE) && r.is(number - 1, STOP);
    if is_own { (!is_period).then_some(number) } else { Some(kind) }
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
    // `улица Минина и Пожарского`, `улица Красного Села`
    let is_inner =
        r.is_spaced(at) && !r.is(at - 1, RU_STREET) && (r.is(at - 2, RU_STREET | TOWN) || r.follows_cue(at - 1, 1));
    let is_conjunction = r.says(at, const { key("и") }) && r.is_lettered(at + 1) && !r.is(at + 1, STOP);
    let is_house_word =
        tags.any(HOUSE | TOWN_MARK) && r.letters(at) > 2 && r.is(at - 1, RU_STREET) && r.letters(at + 1) > 3;
    if is_house_word
        || is_inner
            && (is_conjunction
                || tags.any(TOWN_MARK) && r.letters(at) > 3 && (!r.is_lettered(at + 1) || r.is(at + 1, HOUSE)))
    {
        return true;
    }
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
            || r.is_naming_number(at + 1) && is_adjective(r, at)
            || r.is(at, MODIFIER | ORDINAL | NUMBERED)
            || !is_adjective(r, at + 1) && (is_first_name() || has_ending(r, at, &["ых", "их", "ой"]))
            || AGREEING_ENDINGS.iter().any(|case| has_ending(r, at, case) && has_ending(r, at + 1, case))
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

fn is_known(r: Reader<'_>, at: At) -> bool {
    let nominative = || {
        let word = r.folded(at);
        let stem = word.strip_suffix("ой").or(word.strip_suffix("ую"));
        stem.map_or(Tags::NONE, |stem| Tags::of(key(&[stem, "ая"].concat())))
    };
    r.is(at, KNOWN_STREET) && !r.is(at, NUMBERED) || r.is_cyrillic(at) && nominative().any(KNOWN_STREET)
}

fn is_street_like(r: Reader<'_>, at: At) -> bool {
    let is_surname_or_adjective = || is_adjective(r, at) || !lexicon::lookup(&r.folded(at)).is_ordinary();
    let is_date = r.is(at, NUMBERED) && (at - 3..at).any(|at| r.is(at, RU_STREET)) && r.is_naming_number(at - 1);
    is_known(r, at) || is_date || has_ending(r, at, STREET_ENDINGS) && is_surname_or_adjective()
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
