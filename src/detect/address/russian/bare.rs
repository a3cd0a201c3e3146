//! A street with no word for its type: the less its numbers and its company prove, the more its name must.

use super::name::{
    LONGEST_NAME, TRADE_ENDINGS, has_ending, head_of, is_adjective, is_in_honour, is_known, is_rare, is_street_like,
    is_verb, trimmed,
};
use super::tail::{Tail, counts, precedes_word};
use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::*;
use crate::language::lexicon;
use crate::text::{key, key_set};

/// The first word of the street among these words, which a house's number follows.
pub fn bare_street(r: Reader<'_>, first: At, last: At, is_marked: bool, tail: &Tail) -> Option<At> {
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
    let keeps_a_promise = || {
        is_promised(r, first)
            && last - first < 3
            && !counts(r, house)
            && !(first..=last).any(|at| is_verb(r, at))
            && !may_count()
    };
    let is_plausible = if tail.has_flat {
        is_announced || !is_marked || is_named() || is_in_honour(r, head) || fills_its_clause(r, shortest, head)
    } else if r.is_year(house) || !r.is_cyrillic(last) {
        false
    } else if keeps_a_promise() || is_shown_by_its_sentence(r, shortest, head, house, tail) {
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
            || has_ending(r, head, &["ой"]) && r.says(first - 1, const { key("по") }) && !precedes_word(r, house)
            || town.is_none() && is_rare(r, head)
            || town.is_some() && r.is_capitalised(head) && is_in_honour(r, head) && !precedes_word(r, house)
    } else {
        let is_pointed = r.is(shortest - 1, STOP) && r.letters(shortest - 1) <= 2;
        let is_proper = r.is_capitalised(head) && has_ending(r, head, &["ской", "скую", "ском"]);
        let is_house = r.digits(house) < 3 || !r.text(house).ends_with('0') || is_announced && is_surely_known(r, head);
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
            || is_met_at && is_street_like(r, head) && ends_clause
            || is_pointed && is_house && (is_known(r, head) || is_proper) && !counts(r, house)
    };
    let after_verbs = || (first..last).rev().find(|&at| is_verb(r, at)).map_or(first, |verb| verb + 1);
    let longest = if tail.has_flat || tail.is_dashed { LONGEST_NAME } else { 3 };
    // An adjective is a whole name, so what precedes it may be a village or a person.
    let is_whole = town.is_none() && has_ending(r, last, &["ая", "яя", "ый", "ий"]);
    is_plausible.then(|| if is_announced && !is_whole && last - first < longest { after_verbs() } else { shortest })
}

/// Whether the rest of the sentence speaks of a home: of a flat in it, of its supplies, or of an address.
fn is_shown_by_its_sentence(r: Reader<'_>, first: At, head: At, house: At, tail: &Tail) -> bool {
    let opens = first == 0 || !r.is_spaced(first);
    let is_pointed = r.is(first - 1, STOP) && r.letters(first - 1) <= 2;
    let is_named = is_street_like(r, head)
        || has_ending(r, head, if is_pointed { &["ой"] } else { &["ая"] })
            && r.digits(house) > 1
            && !r.is(head, MODIFIER);
    // «Ленина, 45, 117»
    let has_bare_flat =
        tail.last > r.number_end(house) && !tail.is_dashed && r.digits(house) < 4 && r.digits(tail.last) > 1;
    is_named
        && ((opens || is_pointed) && has_an_outage(r, tail.last)
            || is_pointed && flat_before(r, first).is_some() && !counts(r, house)
            || opens && (is_called_an_address(r, tail.last) || has_bare_flat && is_surely_known(r, head)))
}

/// Not «новая» or «зелёная», which goods are too.
fn is_surely_known(r: Reader<'_>, at: At) -> bool {
    is_known(r, at) && !is_adjective(r, at)
}

/// The marker in «кв. 12, Мира 5» or «квартира 12 на Мира 5», given the street's first word.
pub fn flat_before(r: Reader<'_>, first: At) -> Option<At> {
    let marker = first - 2 - At::from(r.says(first - 1, const { key("на") }) || r.says(first - 1, const { key("по") }));
    let is_a_flat = r.is_surely(marker, FLAT) || r.is(marker, FLAT) && r.gap(marker + 2) == ", ";
    (is_a_flat && r.number_after(marker) == Some(marker + 1) && r.is_linked(marker + 2)).then_some(marker)
}

/// «… — это мой адрес»
fn is_called_an_address(r: Reader<'_>, last: At) -> bool {
    key_set!(LINKS = "это" "вот" "мой" "наш" "новый" "старый" "домашний");
    let noun = (last + 1..last + 5).find(|at| r.word(*at).is_none_or(|word| !LINKS.contains(word.key)));
    noun.is_some_and(|noun| noun > last + 1 && r.says(noun, const { key("адрес") }))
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
pub fn is_range(r: Reader<'_>, first: At) -> bool {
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
