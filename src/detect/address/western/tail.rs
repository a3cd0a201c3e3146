//! What follows the street.

use super::code::{code_at, is_state, postcode_end, zip_end};
use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::*;
use crate::language::lexicon;
use crate::text::key;

pub const LONGEST_LOCALITY: At = 14;

/// A gap between the items of an address that may run over several lines, quoted ones too.
pub fn is_line_gap(gap: &str) -> bool {
    let (end_of_line, indent) = gap.split_once('\n').unwrap_or((gap, ""));
    let is_of = |text: &str, signs: &str| text.chars().all(|c| c.is_whitespace() || signs.contains(c));
    gap.len() <= 16 && is_of(end_of_line, ",;.#()-'’") && is_of(indent, ",>#*/|?")
}

/// What follows the street: unit, town, state, postal code, country.
pub struct Tail {
    pub last: At,
    pub is_proof: bool,
}

impl Tail {
    /// Unknown words count only once a unit, a postal code or a known place follows them: they could be a person.
    pub fn after(r: Reader<'_>, street_last: At) -> Self {
        let mut tail = Self { last: street_last, is_proof: false };
        let is_titled = (street_last - 2..=street_last).any(|at| r.is_capitalised(at));
        let mut at = street_last + 1;
        while at <= street_last + LONGEST_LOCALITY && at < r.end() && is_line_gap(r.gap(at)) {
            let ends_sentence = r.gap(at).starts_with(". ") && (r.letters(at - 1) > 4 || !r.is(at - 1, STREET_LAST));
            let unit = r.is(at, FLAT | BLOCK | BOX).then(|| r.number_after(at)).flatten();
            if let Some(number) = unit.filter(|_| r.letters(at) > 1) {
                tail = Self { last: r.number_end(number), is_proof: tail.is_proof || r.is_surely(at, FLAT) };
            } else if ends_sentence {
                break;
            } else if is_floor(r, at) && r.gap(at).contains([',', '\n']) {
                tail.last = at + 2;
            } else if r.gap(at).ends_with('#') && r.is_small_number(at) && at == tail.last + 1 {
                tail.last = r.number_end(at);
            } else if r.gap(at).ends_with('#') && r.letters(at) == 1 && at == tail.last + 1 {
                tail.last = if r.is_tight(at + 1) && r.is_small_number(at + 1) { at + 1 } else { at };
            } else if r.is(at, FLAT) && r.letters(at + 1) == 1 && r.is_capitalised(at + 1) && r.is_linked(at + 1) {
                tail.last = at + 1;
            } else if let Some(last) = postcode_end(r, at) {
                tail = Self { last, is_proof: true };
            } else if let Some(last) = zip_end(r, at) {
                // `75 Larch Drive, Wolcott 05680`
                let follows_town = r.is(street_last, STREET_LAST)
                    && at > tail.last + 1
                    && r.gap(tail.last + 1) == ", "
                    && is_titled
                    && code_at(r, at).is_some();
                tail = Self { last, is_proof: tail.is_proof || r.is(at - 1, STATE | COUNTRY) || follows_town };
            } else if is_asian_code(r, at) || at == tail.last + 1 && is_town_after_code(r, at) {
                tail.last = at;
            } else if let Some(last) = r.entry_starting(at, COUNTRY | TOWN).or(is_state(r, at).then_some(at)) {
                tail.last = last;
            } else if !is_titled && at > tail.last + 1 && is_closing_state(r, at) {
                tail = Self { last: at, is_proof: true };
            } else if !is_place_word(r, at, is_titled) {
                break;
            }
            at = at.max(tail.last) + 1;
        }
        tail
    }
}

/// `75002 Paris`. After a state's code, the address has had its town.
fn is_town_after_code(r: Reader<'_>, at: At) -> bool {
    let is_alone = r.is_spaced(at) && r.is_capitalised(at) && !(r.is_spaced(at + 1) && r.is_capitalised(at + 1));
    r.digits(at - 1) == 5 && !is_state(r, at - 2) && is_alone && lexicon::lookup(r.text(at)).is_place()
}

/// China, India and Singapore have six digits after the town. So has many an order, after any other word.
fn is_asian_code(r: Reader<'_>, at: At) -> bool {
    let is_placed = r.entry_ending(at - 1, TOWN | COUNTRY).is_some() || r.gap(at + 1) == ", " && r.is(at + 1, COUNTRY);
    r.digits(at) == 6 && r.is_spaced(at) && is_placed && !r.is_quantity(at)
}

/// `3rd floor`
pub fn is_floor(r: Reader<'_>, number: At) -> bool {
    r.is_naming_number(number) && r.is_spaced(number + 2) && r.is(number + 2, BLOCK)
}

/// `…, salem, or` at the end of a clause. In lower case some states are words of chat.
fn is_closing_state(r: Reader<'_>, at: At) -> bool {
    let is_chat = [const { key("ok") }, const { key("hi") }, const { key("me") }].iter().any(|&word| r.says(at, word));
    r.is(at, STATE) && !is_chat && r.gap(at) == ", " && (!r.is_spaced(at + 1) || r.digits(at + 1) == 5)
}

pub fn is_place_word(r: Reader<'_>, at: At, is_titled: bool) -> bool {
    let is_state = r.is(at, STATE) && r.digits(at + 1) == 5;
    let has_case = !is_titled || r.is_capitalised(at) || r.letters(at) <= 3;
    // `Henley-on-Thames`
    let is_inner = [at, at + 1].map(|gap| r.gap(gap)) == ["-"; 2];
    r.is_lettered(at) && (is_state || is_inner || has_case && !r.is(at, STOP | CUE) && !is_person(r, at))
}

/// Whether this word and the next are a common first name and a surname. Before a state and its code they are a town.
pub fn is_person(r: Reader<'_>, at: At) -> bool {
    let is_town = || {
        let state = r.entry_starting(at + 2, COUNTRY).or(is_state(r, at + 2).then_some(at + 2));
        r.is_linked(at + 2) && state.is_some_and(|last| code_at(r, last + 1).is_some())
            || (at + 1..=at + 2).any(|state| r.is(state, STATE) && r.is_spaced(state) && r.digits(state + 1) == 5)
    };
    r.is_spaced(at + 1) && lexicon::lookup(r.text(at)).first_name() > 1 && {
        let family = lexicon::lookup(r.text(at + 1));
        family.is_surname() && !family.is_place() && !r.is(at + 1, STREET_LAST) && !is_state(r, at + 1) && !is_town()
    }
}
