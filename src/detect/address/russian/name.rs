//! Which words could be a street's name, and how much they sound like one.

use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::*;
use crate::language::lexicon;
use crate::text::key;

pub const LONGEST_NAME: At = 6;
const ADJECTIVE_ENDINGS: &[&str] = &["ая", "яя", "ый", "ий", "ой", "ое", "ую", "ом", "ых", "их", "ого"];
/// Endings that few words but the names of streets have before a number.
const STREET_ENDINGS: &[&str] = &[
    "ская",
    "цкая",
    "ский",
    "цкий",
    "ской",
    "цкой",
    "скую",
    "цкую",
    "ском",
    "ского",
    "цкого",
    "ова",
    "ева",
    "ина",
    "овой",
    "евой",
];
/// Streets named for a trade or a people: `Челюскинцев`, `Монтажников`.
pub const TRADE_ENDINGS: &[&str] = &["цев", "ников", "щиков", "истов"];
/// Adjectives that share a row belong to one name: `Малая Бронная`.
const AGREEING_ENDINGS: &[&[&str]] = &[&["ая", "яя", "ья"], &["ую", "юю"], &["ый", "ий", "ой"]];
const VERB_ENDINGS: &[&str] = &["ть", "те", "ся", "сь", "ет", "ит", "ут", "ют", "ем", "но", "ил", "ал", "ли", "аю"];

/// The first of the words up to `last` that could make a name; past `last` if there is none.
pub fn name_start(r: Reader<'_>, last: At) -> At {
    let fits = |at: At| is_name_word(r, at) && (at == last || r.is_joined(at + 1));
    (last - LONGEST_NAME..=last).rev().find(|&at| !fits(at)).map_or(last - LONGEST_NAME, |at| at + 1)
}

pub fn is_name_word(r: Reader<'_>, at: At) -> bool {
    if !r.is_lettered(at) {
        // `мкр 5`, `мкр Северный-2`
        let is_numbered = r.is(at - 1, RU_STREET) && r.is_linked(at)
            || r.is(at - 2, RU_STREET) && r.is_lettered(at - 1) && r.gap(at) == "-";
        return r.is_naming_number(at) || r.is_small_number(at) && is_numbered;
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
pub fn trimmed(r: Reader<'_>, first: At, last: At) -> At {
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

pub fn has_ending(r: Reader<'_>, at: At, endings: &[&str]) -> bool {
    r.is_cyrillic(at) && r.letters(at) > 4 && {
        let word = r.folded(at);
        endings.iter().any(|ending| word.ends_with(ending))
    }
}

pub fn is_adjective(r: Reader<'_>, at: At) -> bool {
    has_ending(r, at, ADJECTIVE_ENDINGS)
}

pub fn is_verb(r: Reader<'_>, at: At) -> bool {
    has_ending(r, at, VERB_ENDINGS) && !r.is(at, KNOWN_STREET) && lexicon::lookup(&r.folded(at)).is_ordinary()
}

pub fn is_known(r: Reader<'_>, at: At) -> bool {
    let nominative = || {
        let word = r.folded(at);
        let stem = word.strip_suffix("ой").or(word.strip_suffix("ую"));
        stem.map_or(Tags::NONE, |stem| Tags::of(key(&[stem, "ая"].concat())))
    };
    r.is(at, KNOWN_STREET) && !r.is(at, NUMBERED) || r.is_cyrillic(at) && nominative().any(KNOWN_STREET)
}

pub fn is_street_like(r: Reader<'_>, at: At) -> bool {
    let is_surname_or_adjective = || is_adjective(r, at) || !lexicon::lookup(&r.folded(at)).is_ordinary();
    let is_date = r.is(at, NUMBERED) && (at - 3..at).any(|at| r.is(at, RU_STREET)) && r.is_naming_number(at - 1);
    // «60 лет Октября»
    let is_jubilee = r.says(at - 1, const { key("лет") })
        && r.text(at - 2).ends_with(['0', '5'])
        && r.is_naming_number(at - 2)
        && (r.is(at, NUMBERED | KNOWN_STREET) || r.is_capitalised(at));
    is_known(r, at) || is_date || is_jubilee || has_ending(r, at, STREET_ENDINGS) && is_surname_or_adjective()
}

/// A surname in the genitive, a trade in the plural, or a date: «баумана», «монтажников», «9 мая».
pub fn is_in_honour(r: Reader<'_>, at: At) -> bool {
    let is_a_person_s = || {
        let entry = lexicon::lookup(&r.folded(at));
        !entry.is_ordinary() && !entry.is_a_thing() || entry.is_surname() && entry.person() > 4
    };
    has_ending(r, at, TRADE_ENDINGS)
        || r.is(at, NUMBERED) && r.is_naming_number(at - 1) && r.letters(at) > 2 && !r.says(at, const { key("лет") })
        || has_ending(r, at, &["а", "я", "и"]) && is_a_person_s()
}

/// A word that the language does not have, straight after the word for an address.
pub fn is_rare(r: Reader<'_>, at: At) -> bool {
    r.is(at - 1, ADDRESS_FIELD) && r.letters(at) > 4 && !lexicon::lookup(&r.folded(at)).is_ordinary()
}

/// The name's last word, less the number that registers put after it: `Парковая 3-я`.
pub fn head_of(r: Reader<'_>, first: At, last: At) -> At {
    if r.is_naming_number(last - 1) && r.is(last, ORDINAL) && first < last - 1 { last - 2 } else { last }
}
