//! Postal codes, and the addresses that are read back from one.

use super::street::{is_preposition, is_recent_year, with_number_before};
use super::tail::{LONGEST_LOCALITY, is_line_gap, is_place_word};
use super::{is_announced, named_house, with_unit_before};
use crate::detect::address::Extent;
use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::*;
use crate::language::lexicon::lookup;
use crate::text::{Case, Script, key, key_set};

/// An address with an unusual street or no house number, read back from its postal code: `Church Lane, Ely CB7 4AA`.
///
/// A British postcode counts without a street, since it narrows a person down to a few houses.
pub fn ending_in_code(r: Reader<'_>, number: At) -> Option<Extent> {
    let is_called_one = || r.is(number - 2, POSTAL) || r.is(number - 3, POSTAL);
    let postcode = postcode_end(r, number - 1)
        .filter(|_| r.is_capitalised(number - 1) || is_called_one())
        .or_else(|| eircode_end(r, number - 1).filter(|_| is_called_one()));
    let state = || {
        let in_full =
            || r.entry_ending(number - 1, COUNTRY).filter(|&at| r.digits(number) == 5 && r.is_capitalised(at));
        is_state(r, number - 1).then_some(number - 1).or_else(in_full)
    };
    let (code, last) = postcode.map(|last| (number - 1, last)).or_else(|| Some((state()?, zip_end(r, number)?)))?;
    if let Some(house) = house_before(r, code) {
        return Some(Extent { first: with_unit_before(r, house), last });
    }
    let is_passed = |&at: &At| is_line_gap(r.gap(at + 1)) && r.is_capitalised(at) && is_place_word(r, at, true);
    let mut run = (code - LONGEST_LOCALITY..code).rev().take_while(is_passed);
    let is_type = |&at: &At| r.is(at, STREET_LAST) && r.is_spaced(at) && !r.is_spaced(at + 1) && is_passed(&(at - 1));
    let Some(kind) = run.clone().find(is_type) else {
        if let Some(first) =
            run.find_map(|at| named_house(r, at).filter(|_| postcode.is_some() && !r.is_spaced(at + 1)))
        {
            return Some(Extent { first, last });
        }
        let has_town = r.is_capitalised(code - 1)
            && (r.letters(code - 1) > 3 || is_state(r, code - 1))
            && r.is_linked(code)
            && (code..=last).any(|at| r.gap(at + 1) == " " && at < last);
        let is_named = (code - 3..code).any(|at| r.is_surely(at, POSTAL));
        return (postcode.is_some() && (has_town || is_named)).then_some(Extent { first: code, last });
    };
    let name = (kind - 3..kind).rev().take_while(|at| is_passed(at) && r.is_spaced(at + 1)).last()?;
    Some(Extent { first: with_unit_before(r, name), last })
}

/// The number that opens the line before a town and its code, whatever the street is called: `2 The Green, York`.
fn house_before(r: Reader<'_>, code: At) -> Option<At> {
    let is_passed = |&at: &At| {
        let is_inner = r.says(at, const { key("of") }) || r.says(at, const { key("the") });
        let is_word = r.is_capitalised(at) && is_place_word(r, at, true) || is_inner;
        let ends_sentence = r.gap(at + 1).starts_with(". ") && r.letters(at) > 4;
        is_line_gap(r.gap(at + 1)) && !ends_sentence && (is_word || (1..=5).contains(&r.digits(at)))
    };
    let mut run = (code - LONGEST_LOCALITY..code).rev().take_while(is_passed);
    // `240. W. Elm`. One digit and a dot number the lines of a list.
    let is_before_name =
        |at: At| (r.is_spaced(at + 1) || r.gap(at + 1) == ". " && r.digits(at) > 2) && r.is_capitalised(at + 1);
    let house = run.find(|&at| r.digits(at) > 0 && is_before_name(at))?;
    let has_town = (house + 2..code).any(|at| r.gap(at).contains([',', '\n']) && r.is_capitalised(at));
    // `N6W2300`
    let first = (house - 3..=house).rev().find(|&at| !r.is_tight(at)).map(|first| with_number_before(r, first))?;
    // After any other word, the number counts or names something.
    let opens =
        first == 0 || r.gap(first).contains([',', '\n']) || is_preposition(r, first - 1) || is_announced(r, first);
    (has_town && opens && !is_recent_year(r, house)).then_some(first)
}

/// How well a postal code proves its address.
#[derive(Clone, Copy)]
pub enum Code {
    /// By its shape, or after a known place.
    Sure,
    /// After what may be a town.
    Likely,
}

/// The postal code that starts here, in the place of one, with its last word.
pub fn code_at(r: Reader<'_>, at: At) -> Option<(Code, At)> {
    if r.digits(at) == 0 {
        // `S(310052)` is Singapore's.
        let is_prefixed = r.text(at) == "S" && matches!(r.gap(at + 1), "" | "(") && r.digits(at + 1) == 6;
        let last = postcode_end(r, at).or_else(|| eircode_end(r, at)).or(is_prefixed.then_some(at + 1));
        return last.map(|last| (Code::Sure, last));
    }
    let last = match r.digits(at) {
        3 if r.digits(at + 1) == 3 && r.is_spaced(at + 1) || r.digits(at + 1) == 4 && r.gap(at + 1) == "-" => at + 1,
        5 if r.digits(at + 1) == 4 && r.gap(at + 1) == "-" => at + 1,
        4..=6 => at,
        9 if is_state(r, at - 1) => at,
        _ => return None,
    };
    let goes_on = r.digits(last + 1) > 0 && r.gap(last + 1).len() == 1 && r.gap(last + 1) != "\n";
    let is_placed = matches!(r.gap(at), " " | "  " | ", " | "," | "-" | " - " | " – " | ". " | "\n" | "\r\n");
    if goes_on || !is_placed || r.is_quantity(last) || r.is_tight(last + 1) {
        return None;
    }
    if r.is(at - 1, STATE) && !is_state(r, at - 1) && r.digits(at) == 5 && r.is_lettered(at - 2) {
        key_set!(WORDS = "id" "in" "or" "ok" "me" "hi" "as" "on" "us" "act" "pr" "ms" "mb" "ns");
        return Some((if WORDS.contains(r.word(at - 1)?.key) { Code::Likely } else { Code::Sure }, last));
    }
    if is_state(r, at - 1) || r.entry_ending(at - 1, TOWN | COUNTRY | POSTAL).is_some() {
        // `London 1890`
        let may_be_year = r.digits(at) == 4 && r.is(at - 1, TOWN);
        return Some((if may_be_year { Code::Likely } else { Code::Sure }, last))
            .filter(|_| !may_be_year || !is_recent_year(r, at));
    }
    // After any everyday word or an abbreviation, the number is an invoice's or the like.
    let town = lookup(r.text(at - 1));
    let is_area = r.is(at - 1, AREA | REGION_MARK) && r.is_capitalised(at - 2) && r.is_script(at - 1, Script::Latin);
    let is_town = is_area
        || r.is_capitalised(at - 1)
            && (r.letters(at - 1) > 3 || r.letters(at - 1) == 3 && r.is(at - 1, STATE))
            && (town.is_place() || !town.is_ordinary() && town.person() < 5 || r.is(at - 1, STATE))
            && !r.is(at - 1, HOUSE | BLOCK | FLAT | BOX | PLOT | STOP);
    // Four digits may be the house of a street that follows.
    let is_last =
        r.digits(at) != 4 || !r.is_spaced(at + 1) || !r.is_capitalised(at + 1) || r.is(at + 1, STATE | COUNTRY);
    (is_town && is_last && !is_recent_year(r, at)).then_some((Code::Likely, last))
}

/// The postal code after a state or a known town, where unknown words part those from their address.
pub fn code_apart(r: Reader<'_>, number: At) -> Option<Extent> {
    let is_state =
        r.is(number - 1, STATE) && r.is_capitalised(number - 1) && r.digits(number) == 5 && r.is_linked(number);
    let sure =
        code_at(r, number).filter(|(code, _)| matches!(code, Code::Sure) && r.is_script(number - 1, Script::Latin));
    let last = sure.map(|(_, last)| last).or_else(|| zip_end(r, number).filter(|_| is_state))?;
    Some(Extent { first: number, last })
}

/// The last word of a postal code that is one value whether it is written with a space or not.
pub fn spaced_code_end(r: Reader<'_>, at: At) -> Option<At> {
    let is_indian = r.digits(at) == 3 && r.digits(at + 1) == 3 && r.is_spaced(at + 1) && code_at(r, at).is_some();
    postcode_end(r, at).or_else(|| eircode_end(r, at)).or(is_indian.then_some(at + 1))
}

pub fn is_state(r: Reader<'_>, at: At) -> bool {
    r.is(at, STATE) && r.word(at).is_some_and(|word| word.case == Case::Upper)
}

/// `62704`, `62704-1234`, or four digits after a state; no group of a longer number.
pub fn zip_end(r: Reader<'_>, at: At) -> Option<At> {
    let last = at + At::from(r.gap(at + 1) == "-" && r.digits(at + 1) == 4);
    let fits = r.digits(at) == 5
        || r.digits(at) == 4 && (is_state(r, at - 1) || r.is(at - 1, COUNTRY) && !r.gap(at).contains('.'));
    let goes_on = r.digits(last + 1) > 0 && r.gap(last + 1).len() == 1 && r.gap(last + 1) != "\n";
    // `Salem, OR 97301 other side`, `Salem, OR 97301 503-555-0132`
    let is_placed = is_state(r, at - 1) && r.gap(at - 1) == ", " && r.is_capitalised(at - 2) && r.digits(at) == 5;
    (fits && (is_placed || !goes_on && !r.is_quantity(last)) && !r.is_tight(at) && !r.gap(at).contains('#'))
        .then_some(last)
        .filter(|_| !ends_an_id(r, at))
}

/// `ORD-20458`. A town, a state or Finland's `FIN` may be tied to its code so, and a marker to its number.
pub fn ends_an_id(r: Reader<'_>, number: At) -> bool {
    let is_a_prefix =
        r.word(number - 1).is_some_and(|word| word.case == Case::Upper && word.key != const { key("fin") })
            && (3..=4).contains(&r.letters(number - 1));
    r.gap(number) == "-" && is_a_prefix && r.tags(number - 1) == Tags::NONE && !lookup(r.text(number - 1)).is_place()
}

/// The last word of a British (`SW1A 1AA`) or Canadian (`K1A 0B1`) postcode.
pub fn postcode_end(r: Reader<'_>, first: At) -> Option<At> {
    const SHAPES: &[&str] = &["a9 9aa", "a99 9aa", "a9a 9aa", "a99aa", "a999aa", "a9a9aa", "a9a 9a9", "a9a9a9"];
    if !(1..=2).contains(&r.letters(first)) || !r.is_tight(first + 1) || r.is_tight(first) {
        return None;
    }
    let start = r.word(first)?.end() - 1;
    let rest = r.0.text.as_bytes().get(start..)?;
    let fits = |shape: &str| {
        let same = |(wanted, byte): (u8, &u8)| match wanted {
            b'a' => byte.is_ascii_alphabetic(),
            b'9' => byte.is_ascii_digit(),
            _ => *byte == wanted,
        };
        rest.len() >= shape.len()
            && shape.bytes().zip(rest).all(same)
            && !rest.get(shape.len()).is_some_and(u8::is_ascii_alphanumeric)
    };
    SHAPES.iter().find(|shape| fits(shape)).map(|shape| r.0.word_at(start + shape.len() - 1) as At)
}

/// The last word of an Irish postcode: `D02 XY45`. Models and parts are numbered so too, so it proves nothing alone.
fn eircode_end(r: Reader<'_>, first: At) -> Option<At> {
    if r.letters(first) != 1 || !r.is_tight(first + 1) || r.is_tight(first) {
        return None;
    }
    let start = r.word(first)?.start();
    let [area, b'0'..=b'9', b'0'..=b'9' | b'W', rest @ ..] = r.0.text.as_bytes().get(start..)? else { return None };
    let space = usize::from(rest.first() == Some(&b' '));
    let (home, after) = rest.get(space..)?.split_at_checked(4)?;
    let fits = area.is_ascii_uppercase()
        && home.iter().all(|byte| byte.is_ascii_digit() || byte.is_ascii_uppercase())
        && home.iter().any(u8::is_ascii_uppercase)
        && home.iter().any(u8::is_ascii_digit)
        && !after.first().is_some_and(u8::is_ascii_alphanumeric);
    fits.then(|| r.0.word_at(start + 6 + space) as At)
}
