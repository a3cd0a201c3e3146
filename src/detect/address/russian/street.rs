//! The street before or after a house number, and whether its words and numbers prove it one.

use super::bare::{bare_street, is_range};
use super::name::{has_ending, head_of, is_adjective, is_name_word, is_street_like, is_verb, name_start, trimmed};
use super::tail::Tail;
use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::*;
use crate::text::{Case, Script, key, key_set};

/// The first word of the street that ends at `last`, its type included.
pub fn street_before(r: Reader<'_>, last: At, is_marked: bool, tail: &Tail) -> Option<At> {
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
    let has_type = r.is(first - 1, RU_STREET) && (tail.has_flat || !is_english(r, first - 1));
    if has_type && opens && (has_name || type_last.is_some()) {
        let head = head_of(r, first, name_last);
        let is_named = is_street_like(r, head)
            || r.is_capitalised(first) && r.is_capitalised(head)
            || head < name_last && is_adjective(r, head);
        let is_sure = match r.is(first - 1, VAGUE) {
            true if r.is_cyrillic(first - 1) => is_named && !r.is_year(last + 1) || r.follows_cue(first - 1, 2),
            true => r.gap(first).starts_with('.') && r.is_capitalised(first),
            false => is_named || head - first < 2 && !is_verb(r, first),
        };
        if is_proven || is_sure {
            return Some(with_adjective(r, type_start(r, first - 1)));
        }
    }
    // «Набережная» is the name of a street as well as a type.
    if type_last.is_some() && !has_name && r.is(last, KNOWN_STREET) && !tail.has_flat {
        return bare_street(r, last, last, is_marked, tail);
    }
    if let Some(type_first) = type_last {
        if has_name && tail.has_flat {
            let numbered = with_own_number(r, type_first).filter(|first| *first < type_first);
            return numbered.or_else(|| bare_street(r, first, name_last, is_marked, tail)).or(Some(type_first));
        }
        let is_named = has_name && (is_adjective(r, name_last) || r.is(name_last, KNOWN_STREET | ORDINAL));
        let is_proper = is_street_like(r, name_last) || has_ending(r, name_last, &["ское", "цкое"]);
        let is_numbered_in_town = r.is(name_last, ORDINAL) && r.entry_ending(name_last - 2, TOWN).is_some();
        let is_sure = !r.is(last, VAGUE) || is_proper || is_numbered_in_town || r.follows_cue(first, 2);
        return match is_named || has_name && r.is_capitalised(name_last) && (is_proven || !r.is(last, VAGUE)) {
            true => (is_proven || is_sure && !r.is_year(last + 1)).then(|| trimmed(r, first, name_last)),
            false => with_own_number(r, type_first).filter(|_| tail.has_flat),
        };
    }
    has_name.then(|| bare_street(r, first, last, is_marked, tail))?
}

/// Whether what spells a Russian type of street is an English word: `per FIPS 186-4`, `Merged the PR. Fixes 12`.
fn is_english(r: Reader<'_>, kind: At) -> bool {
    key_set!(DETERMINERS = "the" "a" "this" "that" "my" "your" "new");
    let is_determined = r.is_spaced(kind) && r.says_any(kind - 1, &DETERMINERS);
    r.is(kind, VAGUE)
        && r.is_script(kind, Script::Latin)
        && match [kind, kind + 1].map(|at| r.word(at).is_some_and(|it| it.case == Case::Upper)) {
            [false, true] if r.is_spaced(kind + 1) => true,
            [true, false] => is_determined || ["s", "ed"].iter().any(|verb| r.text(kind + 1).ends_with(verb)),
            _ => is_determined,
        }
}

/// A flat proves an address, so whatever stands between a type of street and the house is the street's name:
/// `Большой проспект П.С., 45, кв. 3`.
pub fn any_street_before(r: Reader<'_>, last: At) -> Option<At> {
    let is_inside = |at: &At| r.is_cyrillic(*at) && r.gap(at + 1).len() <= 4 && !r.gap(at + 1).contains('\n');
    let kind = (last - 3..last).rev().take_while(is_inside).find(|at| r.is(*at, RU_STREET))?;
    let is_name = |at: At| r.is_capitalised(at) || at > kind + 1 && !r.is(at, STOP);
    let first = with_adjective(r, with_own_number(r, kind)?);
    (kind + 1..=last)
        .all(is_name)
        .then(|| first - At::from(first == kind && r.is_spaced(kind) && is_adjective(r, kind - 1)))
}

/// `дом 5 по улице Ленина`
pub fn street_after(r: Reader<'_>, house_last: At) -> Option<At> {
    let is_preposition = r.says(house_last + 1, const { key("по") }) || r.says(house_last + 1, const { key("на") });
    let first = house_last + 1 + At::from(is_preposition);
    if !r.is_linked(house_last + 1) {
        return None;
    }
    if is_adjective(r, first) && r.is(first + 1, RU_STREET) {
        return Some(first + 1);
    }
    // `дом 5 на Мира, кв. 14`
    let before_flat = (first..first + 3).take_while(|at| is_name_word(r, *at)).find(|at| r.is_surely(at + 1, FLAT));
    let is_named = |last: &At| is_street_like(r, *last) || is_adjective(r, *last) || r.is_capitalised(*last);
    let proper = (is_street_like(r, first) && r.is_capitalised(first)).then_some(first);
    if let Some(last) = before_flat.filter(is_named).or(proper).filter(|_| is_preposition) {
        return Some(last);
    }
    let name = (first + 1..first + 3).find(|&at| !r.is(at, RU_STREET)).filter(|_| r.is(first, RU_STREET))?;
    let goes_on = |at: At| r.is_joined(at) && (r.is(at - 1, MODIFIER) || r.digits(at - 1) > 0 || r.is_capitalised(at));
    let last = (name..name + 3).find(|&at| !goes_on(at + 1) || !is_name_word(r, at + 1))?;
    (r.is_linked(name) && is_name_word(r, name)).then_some(last)
}

fn type_start(r: Reader<'_>, last: At) -> At {
    if r.gap(last) == "-" && r.is(last - 1, RU_STREET) { last - 1 } else { last }
}

/// Some towns number their quarters: `12 мкр`, `7а квартал`. The end of a phone is no such number.
fn with_own_number(r: Reader<'_>, kind: At) -> Option<At> {
    let number = kind - 1 - At::from(r.letters(kind - 1) == 1 && r.is_tight(kind - 1));
    let is_own = r.is_spaced(kind) && (1..=3).contains(&r.digits(number)) && r.digits(number - 1) == 0;
    // «за 3 квартал» is no place at all.
    let is_period = r.folded(kind).starts_with("квартал") && r.is(number - 1, STOP);
    if is_own { (!is_period).then_some(number) } else { Some(kind) }
}

/// `2-й проезд Марьиной Рощи`
fn with_adjective(r: Reader<'_>, first: At) -> At {
    if r.is_spaced(first) && r.is_naming_number(first - 2) && r.is(first - 1, ORDINAL) { first - 2 } else { first }
}
