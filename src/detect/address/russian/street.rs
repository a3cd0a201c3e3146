//! The street before or after a house number, and whether its words and numbers prove it one.

use super::name::{
    LONGEST_NAME, TRADE_ENDINGS, has_ending, is_adjective, is_in_honour, is_known, is_name_word, is_rare,
    is_street_like, is_verb, name_start, trimmed,
};
use super::tail::{Tail, counts, precedes_word};
use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::*;
use crate::language::lexicon;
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
    let is_determined = r.is_spaced(kind) && r.word(kind - 1).is_some_and(|word| DETERMINERS.contains(word.key));
    r.is(kind, VAGUE)
        && r.is_script(kind, Script::Latin)
        && match [kind, kind + 1].map(|at| r.word(at).is_some_and(|it| it.case == Case::Upper)) {
            [false, true] if r.is_spaced(kind + 1) => true,
            [true, false] => is_determined || ["s", "ed"].iter().any(|verb| r.text(kind + 1).ends_with(verb)),
            _ => is_determined,
        }
}

/// The name's last word, less the number that registers put after it: `Парковая 3-я`.
fn head_of(r: Reader<'_>, first: At, last: At) -> At {
    if r.is_naming_number(last - 1) && r.is(last, ORDINAL) && first < last - 1 { last - 2 } else { last }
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
    let head = head_of(r, first, last);
    let is_named = || is_street_like(r, head) || is_adjective(r, head) || r.is_capitalised(head);
    let house = last + 1;
    let has_title = first < head && r.is(shortest, MODIFIER) && shortest < head && !is_adjective(r, shortest);
    // «по адресу приехало 12 машин»
    let may_count =
        || precedes_word(r, house) && lexicon::lookup(&r.folded(last)).is_ordinary() && !is_adjective(r, last);
    let is_plausible = if tail.has_flat {
        is_announced || !is_marked || is_named() || is_in_honour(r, head) || fills_its_clause(r, shortest, head)
    } else if r.is_year(house) || !r.is_cyrillic(last) {
        false
    } else if is_promised(r, first)
        && last - first < 3
        && !counts(r, house)
        && !(first..=last).any(|at| is_verb(r, at))
        && !may_count()
    {
        true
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
        is_street_like(r, head)
            || has_title
            || has_ending(r, head, &["ая", "ское", "цкое"])
            || town.is_none() && is_rare(r, head)
            || town.is_some() && r.is_capitalised(head) && is_in_honour(r, head) && !precedes_word(r, house)
    } else {
        let is_pointed = r.is(shortest - 1, STOP) && r.letters(shortest - 1) <= 2;
        let is_proper = r.is_capitalised(head) && has_ending(r, head, &["ской", "скую", "ском"]);
        let is_house = r.digits(house) < 3 || !r.text(house).ends_with('0');
        // «привезите на Ягодную 19»
        let is_headed_for = is_announced && shortest == first && r.says(first - 1, const { key("на") });
        let is_named =
            has_title || has_ending(r, head, &["ая", "ую", "ское", "цкое"]) || has_ending(r, head, TRADE_ENDINGS);
        // «встретимся на Вавилова 7». A sum goes to a person so too, but is longer or has its word after it.
        let is_met_at =
            r.is_capitalised(head) && r.digits(house) < 3 && matches!(r.text(shortest - 1), "на" | "с" | "до");
        let ends_clause =
            !r.is_spaced(tail.last + 1) && r.digits(tail.last + 1) == 0 || r.is(tail.last + 1, FLAT | BLOCK);
        let is_placed = is_announced && shortest == first || r.is_all(shortest, tail.last);
        is_placed && is_house && is_street_like(r, head)
            || follows_a_village(r, shortest)
                && r.is_capitalised(head)
                && is_street_like(r, head)
                && !precedes_word(r, house)
            || is_headed_for && is_named && is_house && !precedes_word(r, house)
            || is_pointed && is_street_like(r, head) && has_an_outage(r, house)
            || is_met_at && is_street_like(r, head) && ends_clause
            || is_pointed && is_house && (is_known(r, head) || is_proper) && !counts(r, house)
    };
    let after_verbs = || (first..last).rev().find(|&at| is_verb(r, at)).map_or(first, |verb| verb + 1);
    let longest = if tail.has_flat || tail.is_dashed { LONGEST_NAME } else { 3 };
    // An adjective is a whole name, so what precedes it may be a village or a person.
    let is_whole = town.is_none() && has_ending(r, last, &["ая", "яя", "ый", "ий"]);
    is_plausible.then(|| if is_announced && !is_whole && last - first < longest { after_verbs() } else { shortest })
}

/// «на успенской 59 нет воды». With no capital and no cue, only that tells a house from a sum or a size.
fn has_an_outage(r: Reader<'_>, house: At) -> bool {
    key_set!(FAILURES = "нет" "нету" "отключили" "пропал" "пропала" "пропало" "прорвало" "работает" "сломался");
    key_set!(SUPPLIES = "вода" "воды" "воду" "свет" "света" "газ" "газа" "отопление" "отопления" "электричество" "электричества"
        "интернет" "интернета" "лифт" "домофон" "трубу");
    let has = |set: fn(u64) -> bool| (house + 1..house + 5).filter_map(|at| r.word(at)).any(|word| set(word.key));
    has(|key| FAILURES.contains(key)) && has(|key| SUPPLIES.contains(key))
}

/// A town that is not listed: «Кулунда, Лаврская 16».
fn follows_a_village(r: Reader<'_>, first: At) -> bool {
    let is_no_word = || {
        let entry = lexicon::lookup(&r.folded(first - 1));
        entry.is_place() || !entry.is_ordinary() && !entry.is_name()
    };
    r.gap(first) == ", " && r.is_cyrillic(first - 1) && r.is_capitalised(first - 1) && is_no_word()
}

/// A noun in the genitive, with nothing before it: «юности д5 кв12».
fn fills_its_clause(r: Reader<'_>, first: At, head: At) -> bool {
    let is_noun = || {
        let entry = lexicon::lookup(&r.folded(head));
        entry.is_animate() || entry.is_inanimate()
    };
    !r.is_spaced(first) && has_ending(r, head, &["ов", "ев", "ей", "и", "ы"]) && is_noun()
}

/// Whether little but a street can follow the words before this one: «по адресу», «мой адрес», «живу на».
fn is_promised(r: Reader<'_>, first: At) -> bool {
    key_set!(OWNERS = "по" "мой" "наш" "домашний");
    key_set!(RESIDING = "живу" "живет" "живем" "проживаю" "проживает" "прописан" "прописана");
    let before = |keys: &dyn Fn(u64) -> bool| r.word(first - 2).is_some_and(|word| keys(word.key));
    let is_address = r.says(first - 1, const { key("адрес") }) || r.says(first - 1, const { key("адресу") });
    matches!(r.gap(first), " " | ": " | " - " | " — ")
        && (is_address && before(&|key| OWNERS.contains(key))
            || r.says(first - 1, const { key("на") }) && before(&|key| RESIDING.contains(key)))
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
    if is_preposition && is_street_like(r, first) && (r.is_capitalised(first) || r.is_surely(first + 1, FLAT)) {
        return Some(first);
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
