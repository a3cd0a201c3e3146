//! An address that lists its parts from the inside out, and needs no numbered street:
//! `Flat 4, 12/F, Harbour Mansion, Quarry Bay, Hong Kong`, `Plot 45, Sector 18, Noida 201301`.

use super::code::{code_at, is_state};
use super::signs::Signs;
use super::street::{is_preposition, is_recent_year};
use super::tail::{Tail, is_person};
use super::unit::{has_letter, is_a_home_s, is_short_marker, marked_start, marker_after, tied_end};
use super::{is_announced, is_line_gap, translated};
use crate::detect::address::Extent;
use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::*;
use crate::language::lexicon::lookup;
use crate::text::{Case, Script, Word, key, key_set};

/// In words, from the first number to the postal code.
const LONGEST: At = 40;
/// The most words that may pass with no number, type or known place among them.
const LONGEST_UNKNOWN: At = 8;
const LONGEST_NAME: At = 4;
const TYPES: Tags = STREET_LAST.or(PREMISES);

key_set!(CONNECTIVES = "of" "the" "and" "near" "opp" "opposite" "behind" "off" "upon");

/// The address whose first number this is. `street` is what the rules for a numbered street have read there.
///
/// The words before `unproven` have been read as a list in vain, and fewer of them would prove no more.
pub fn around(r: Reader<'_>, number: At, street: Option<&Extent>, unproven: &mut At) -> Option<Extent> {
    let first = match street {
        Some(street) => marked_start(r, number).map_or(street.first, |marker| marker.min(street.first)),
        None if number < *unproven || !is_worth_reading(r, number) => return None,
        None => {
            let marker = marked_start(r, number);
            translated::start_before(r, marker.unwrap_or(number)).or(marker).or_else(|| bare_start(r, number))?
        }
    };
    let list = List { r, is_titled: (first..first + 6).any(|at| r.is_capitalised(at) && r.letters(at) > 1) };
    let (signs, Reach { last, end }) = list.read(first, number);
    // An address may start in the later half of a list that was too long.
    *unproven = end.min(first + LONGEST / 2);
    let first = list.with_items_before(first);
    let is_announced = || is_announced(r, first);
    let is_proven = || if list.is_titled { signs.prove(is_announced) } else { signs.prove_in_lower_case(is_announced) };
    (street.is_some() || is_proven())
        .then(|| Extent { first, last: if signs.code.is_some() { last } else { Tail::after(r, last).last } })
}

/// In a text that is one address, the last word that is surely finer than its town.
pub fn premises_end(r: Reader<'_>) -> At {
    let is_fine = |&at: &At| match r.digits(at) {
        0 => List { r, is_titled: false }.is_type(at),
        _ => marked_start(r, at).is_some(),
    };
    (0..r.end()).rfind(is_fine).unwrap_or(0)
}

/// Turns away the numbers of programs, logs and Russian text at a few look-ups each.
fn is_worth_reading(r: Reader<'_>, number: At) -> bool {
    let is_sign = |word: &Word| match word.script {
        Script::Latin => word.case != Case::Lower || Tags::of(word.key).any(FLAT | STATE),
        _ => false,
    };
    let is_parted = |at: At| r.gap(at).len() <= 3 && !r.gap(at).contains(['(', ')', '[', ']', '=', '_', ';']);
    let mut after = (number + 1..=number + LONGEST_UNKNOWN).take_while(|&at| is_parted(at));
    after.any(|at| r.word(at).is_some_and(is_sign)) || r.is(number - 1, FLAT | STREET_LAST | RU_STREET)
}

/// A number with no marker starts an address only at the start of a clause: `601, Lotus Towers`, `B-204, …`.
fn bare_start(r: Reader<'_>, number: At) -> Option<At> {
    let is_prefixed = r.letters(number - 1) == 1 && r.is_capitalised(number - 1) && matches!(r.gap(number), "" | "-");
    let first = number - At::from(is_prefixed);
    key_set!(LEADS = "is" "s" "was" "for" "from" "about" "near" "not");
    let is_led = || r.is_spaced(first) && r.says_any(first - 1, &LEADS);
    let next = (opens_clause(r, first) || is_led() || translated::is_type(r, tied_end(r, number) + 2))
        .then(|| tied_end(r, number) + 1)?;
    // A bare comma parts the cells of a table too.
    let is_listed =
        matches!(r.gap(next), " " | ", " | "\n" | "\r\n" | ",\n") || r.gap(next) == "," && r.is(next, BLOCK | PLOT);
    let goes_on = is_listed && r.is_script(next, Script::Latin) && !r.is(next, MEASURE)
        || r.is_naming_number(next) && (is_listed || r.gap(next).trim() == "-");
    (goes_on && !is_recent_year(r, number) && !r.is_quantity(number)).then_some(first)
}

fn opens_clause(r: Reader<'_>, at: At) -> bool {
    r.is_spaced(at) && (is_preposition(r, at - 1) || r.is(at - 1, CUE) || r.is(at - 2, CUE))
        || (at == 0 || r.gap(at).contains([',', ':', '\n', '"'])) && r.digits(at - 1) == 0
}

/// How far a list goes.
struct Reach {
    /// The last word that is surely the address's.
    last: At,
    /// The first that was not read.
    end: At,
}

#[derive(Clone, Copy)]
struct List<'a> {
    r: Reader<'a>,
    is_titled: bool,
}

impl List<'_> {
    /// Reads on while the words can be an address's.
    fn read(self, first: At, number: At) -> (Signs, Reach) {
        let r = self.r;
        let sounds_russian = first < number && translated::sounds_russian(r.text(number - 1));
        let mut signs = Signs { sounds_russian, ..Signs::default() };
        // A number with no marker counts once a type, a place or a code follows it.
        let (mut last, mut unmarked, mut known, mut at) = (first, first, first, first);
        while at < r.end().min(first + LONGEST) && at <= known + LONGEST_UNKNOWN && (at == first || self.goes_on(at)) {
            signs.items += u8::from(at == first || r.gap(at).contains([',', '\n']));
            if let Some((code, end)) = code_at(r, at).filter(|_| at > number) {
                (signs.code, signs.is_zip) = (Some(code), r.digits(at) == 5 && at > number + 3);
                let country = r.entry_starting(end + 1, COUNTRY).filter(|_| self.goes_on(end + 1));
                return (signs, Reach { last: country.unwrap_or(end), end: at });
            }
            if r.digits(at) > 0 {
                let (marker, end) = (marked_start(r, at), marker_after(r, at).unwrap_or_else(|| tied_end(r, at)));
                if marker.is_none() && (r.digits(at) > 5 || at > number && !self.is_in_place(at, end)) {
                    break;
                }
                signs.marks += u8::from(marker.is_some());
                signs.has_flat |= marker.is_some_and(|marker| is_a_home_s(r, marker, end));
                if marker.is_some() || at == number {
                    last = end;
                } else {
                    unmarked = end;
                }
                (known, at) = (end, end);
            } else if at > number && self.may_be_a_person(at) {
                // Right after a flat it is the street, and is hidden as one.
                if signs.has_type || signs.marks == 0 || r.digits(at + 2) > 0 {
                    break;
                }
                at += 1;
            } else if has_letter(r, at) {
                signs.marks += 1;
                (last, known, at) = (at + 1, at + 1, at + 1);
            } else if let Some(end) = r.entry_starting(at, TOWN | COUNTRY).filter(|_| r.is_script(at, Script::Latin)) {
                signs.has_place |= !r.is(end + 1, TYPES) || !r.is_spaced(end + 1);
                last = if unmarked > last { end } else { last };
                (known, at) = (end, end);
            } else if translated::is_type(r, at) && (at - 3..=at + 3).any(|near| r.is_small_number(near)) {
                // `17, st. Olkhovaya`
                let is_first = at > number && !r.is_spaced(at);
                (signs.is_translated, signs.has_type, last, known) = (true, true, at + At::from(is_first), at);
            } else if self.is_type(at) {
                // `12 Oak Street, Tolu Park`
                let may_be_named = || !r.is_surely(at, STREET_LAST) || lookup(r.text(at - 1)).is_first_name();
                let is_doubtful = signs.has_street && lookup(r.text(at)).surname() > 1 && may_be_named();
                (signs.has_type, last, known) = (true, if is_doubtful { last } else { at }, at);
                signs.has_premises |= r.is(at, PREMISES);
                signs.has_street |= r.is_surely(at, STREET_LAST) || r.says(at, const { key("str") });
            } else if at > number && !self.is_passed(at) {
                break;
            }
            at += 1;
        }
        (signs, Reach { last, end: at })
    }

    fn goes_on(self, at: At) -> bool {
        let (r, gap) = (self.r, self.r.gap(at));
        let ends_sentence = gap.starts_with(". ")
            && (r.letters(at - 1) > 4 && !r.is(at - 1, PLOT) || r.is(at, STOP) && r.letters(at) > 1);
        let is_sign = matches!(gap, "/" | " / " | " & " | " – " | "，") || gap == ": " && r.is(at - 1, NUMBER_SIGN);
        (is_line_gap(gap) || is_sign) && !ends_sentence
    }

    fn is_name(self, at: At) -> bool {
        let r = self.r;
        r.is_script(at, Script::Latin) && (r.is_capitalised(at) || !self.is_titled) && !r.is(at, STOP | CUE | MEASURE)
    }

    /// Whether the item that starts here is a common first name and a surname, which may be a type too: `Sarah Hall`.
    fn may_be_a_person(self, at: At) -> bool {
        let r = self.r;
        r.gap(at).contains([',', '\n'])
            && r.is_spaced(at + 1)
            && !r.is_spaced(at + 2)
            && !r.is_surely(at + 1, STREET_LAST)
            && r.entry_starting(at, TOWN | COUNTRY) != Some(at + 1)
            && (is_person(r, at) && !r.is(at + 1, PREMISES)
                || lookup(r.text(at)).first_name() > 1 && r.is(at + 1, TYPES) && lookup(r.text(at + 1)).surname() > 1)
    }

    /// Whether a number with no marker stands where a house's does, or ends a name: `17 Mill Lane`, `Ubi Road 1,`.
    fn is_in_place(self, at: At, end: At) -> bool {
        let r = self.r;
        let opens_name = self.is_name(end + 1) && r.is_linked(end + 1);
        let ends_name = r.is_lettered(at - 1) && !r.gap(at).contains([',', '\n']) && r.digits(end + 1) < 3;
        (r.is_naming_number(at) || opens_name || ends_name) && !r.is_quantity(at) && !is_recent_year(r, at)
    }

    /// Whether the word says what kind of place the name beside it is.
    fn is_type(self, at: At) -> bool {
        let r = self.r;
        let is_named =
            || self.is_name(at - 1) || r.is_capitalised(at - 1) || r.is_naming_number(at - 2) || r.is(at - 1, TYPES);
        let is_last = r.is(at, TYPES) && is_named() && !(r.is(at, HOUSE) && r.number_after(at).is_some());
        let is_first = r.is_surely(at - 1, STREET_FIRST) && !(r.is_lettered(at - 2) && r.is_spaced(at - 1));
        (is_last || is_first && self.is_name(at)) && r.is_joined(at)
    }

    /// Whether the word may stand in an address, though it shows nothing.
    fn is_passed(self, at: At) -> bool {
        let r = self.r;
        let is_connective = || r.says_any(at, &CONNECTIVES) && r.is_capitalised(at + 1);
        // `Bao'an`, `Songpa-gu`, `5th`
        let is_attached = matches!(r.gap(at), "" | "-" | "'" | "’");
        let is_initial =
            r.letters(at) == 1 && r.is_capitalised(at) && (!r.is_spaced(at + 1) || r.is(at + 1, BLOCK | PLOT));
        // Before a type any word is a name: `Hung To Road`, `Anna Nagar`, `Baokun science Park`.
        let is_typed = || {
            let may_name = r.is_capitalised(at) || r.is_spaced(at) && r.is_capitalised(at - 1) && !r.is(at, STOP | CUE);
            let mut name = (at + 1..=at + LONGEST_NAME).take_while(|&next| r.is_joined(next));
            may_name && name.any(|next| r.is(next, TYPES | AREA) && r.is_capitalised(next))
        };
        r.is_script(at, Script::Latin)
            && (r.is(at, HOUSE | BLOCK | FLAT | BOX | PLOT | NUMBER_SIGN | AREA | REGION_MARK | DIRECTION)
                || is_state(r, at)
                || r.is(at, STATE) && r.digits(at + 1) == 5
                || r.letters(at) == 1 && r.is(at - 1, TYPES | FLAT) && r.is_linked(at)
                || is_attached
                || is_short_marker(r, at)
                || is_initial
                || self.is_name(at) && !is_person(r, at)
                || is_connective()
                || is_typed())
    }

    /// The items with no number that come first: `Flat B, Harbour Mansion, 12/F`.
    fn with_items_before(self, mut first: At) -> At {
        let r = self.r;
        let building = |last: At| {
            let is_word = |at: &At| r.is_capitalised(*at) && self.is_name(*at) && r.is_spaced(at + 1);
            let start = (last - LONGEST_NAME..last).rev().take_while(is_word).last()?;
            let opens = start == 0 || !r.is_spaced(start) || r.is(start - 1, STOP | CUE);
            (opens && !is_person(r, last - 1) && lookup(r.text(last)).surname() < 3).then_some(start)
        };
        // `201 - 88 Kingston Street`. One digit may number the lines of a list.
        let unit = first - 1;
        let is_tied = matches!(r.gap(first), " - " | " / ") && r.digits(first) > 0 && (2..=4).contains(&r.digits(unit));
        if is_tied && opens_clause(r, unit) && !is_recent_year(r, unit) {
            first = unit;
        }
        for _ in 0..3 {
            let is_listed = r.gap(first).contains([',', '\n']) && is_line_gap(r.gap(first));
            let is_building = is_listed && r.is(first - 1, PREMISES) && r.is_capitalised(first - 1);
            let is_unit = has_letter(r, first - 2) && is_line_gap(r.gap(first));
            let Some(start) = is_unit.then_some(first - 2).or_else(|| is_building.then(|| building(first - 1))?) else {
                break;
            };
            first = start;
        }
        first
    }
}
