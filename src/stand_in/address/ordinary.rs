//! Streets that are also ordinary words: «морская», `main`, 人民.

use super::index::Mention;
use super::name;
use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::*;
use crate::detect::name::has_another_sense;
use crate::language::lexicon::lookup;
use crate::text::{Script, key};

/// Such a word needs a capital or an address's company. `typed` is the known name that it is a form of.
pub fn is_street(r: Reader<'_>, &Mention { first, last, .. }: &Mention, typed: &str) -> bool {
    if r.is_script(last, Script::Han) {
        return (last + 1..=last + 2).any(|end| r.phrase(last + 1, end).any(HAN_STREET)) || r.end() == last + 1 - first;
    }
    // `/homes/214-church-st`
    let is_a_slug = || matches!(r.gap(first), "-" | "_") && r.gap(first) == r.gap(last + 1) && r.digits(first - 1) > 0;
    let has_type = r.is(first - 1, RU_STREET | STREET_FIRST)
        || r.is(last + 1, RU_STREET | STREET_LAST) && (r.is_spaced(last + 1) || is_a_slug());
    // Who lives in London Road may take a train to London.
    let is_alone = first == last && !has_type && r.digits(first - 1) == 0;
    if is_alone && r.is_script(first, Script::Latin) && has_another_sense(r.0, first as usize) {
        return false;
    }
    let is_rare = || r.letters(first) > 3 && !lookup(r.text(first)).is_ordinary();
    if first < last || has_type || r.end() == 1 || is_rare() {
        return true;
    }
    let has_word = r.is_spaced(last + 1) && r.is_lettered(last + 1) && !r.is(last + 1, STOP);
    let is_an_adjective = r.is_cyrillic(first) && name::is_adjective(r.text(first));
    let is_placed = r.says(first - 1, const { key("на") }) || is_an_adjective && !has_word;
    let is_explained = match r.is_cyrillic(first) {
        true => is_an_adjective && opens_with_its_noun(r, first),
        false => is_in_a_phrase(r, first),
    };
    let is_titled = r.is_capitalised(first) && r.letters(first) > 1 && !is_explained;
    // Новая улица is never «новый» or «новые».
    r.is_cyrillic(first) && has_house(r, last)
        || (is_titled || r.is_cyrillic(first) && is_placed) && !name::differs_in_gender(typed, r.text(first))
}

/// Not «новый дом» or «чемпионат мира 1998».
fn has_house(r: Reader<'_>, street: At) -> bool {
    let next = street + 1;
    let is_marked = r.is(next, HOUSE) && (r.number_after(next).is_some() || r.gap(next).contains(','));
    r.is_linked(next) && (r.is_small_number(next) && !r.is_quantity(next) && !r.is_year(next) || is_marked)
}

/// «Новая карта не пришла»: the start of a sentence explains the capital.
fn opens_with_its_noun(r: Reader<'_>, at: At) -> bool {
    let noun = lookup(r.text(at + 1));
    opens_a_sentence(r, at)
        && r.is_spaced(at + 1)
        && (noun.is_inanimate() || noun.is_animate())
        && r.tags(at + 1) == Tags::NONE
}

/// `First time here`, `the State Department`, `MY BANK ACCOUNT`: an everyday word beside it explains the capital.
fn is_in_a_phrase(r: Reader<'_>, at: At) -> bool {
    let is_plain = |at: At| r.tags(at) == Tags::NONE && lookup(r.text(at)).ordinary() > 1;
    r.digits(at - 1) == 0
        && (r.is_spaced(at + 1) && is_plain(at + 1) && (r.is_capitalised(at + 1) || opens_a_sentence(r, at))
            || r.is_spaced(at) && is_plain(at - 1) && r.is_capitalised(at - 1) && !opens_a_sentence(r, at - 1))
}

fn opens_a_sentence(r: Reader<'_>, at: At) -> bool {
    at == 0 || r.gap(at).contains(['.', '!', '?', '\n']) && r.letters(at - 1) != 1
}
