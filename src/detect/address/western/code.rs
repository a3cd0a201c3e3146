//! Postal codes, and the addresses that are read back from one.

use super::street::{is_preposition, is_recent_year, with_number_before};
use super::tail::{LONGEST_LOCALITY, is_line_gap, is_place_word};
use super::{is_announced, named_house, with_unit_before};
use crate::detect::address::Extent;
use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::*;
use crate::text::{Case, key};

/// An address with an unusual street or no house number, read back from its postal code: `Church Lane, Ely CB7 4AA`.
///
/// A British postcode counts without a street, since it narrows a person down to a few houses.
pub fn ending_in_code(r: Reader<'_>, number: At) -> Option<Extent> {
    let postcode = postcode_end(r, number - 1)
        .filter(|_| r.is_capitalised(number - 1) || r.is(number - 2, POSTAL) || r.is(number - 3, POSTAL));
    let last = postcode.or_else(|| is_state(r, number - 1).then(|| zip_end(r, number))?)?;
    let code = number - 1;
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
            && r.letters(code - 1) > 3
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
    let house = run.find(|&at| r.digits(at) > 0 && r.is_spaced(at + 1) && r.is_capitalised(at + 1))?;
    let has_town = (house + 2..code).any(|at| r.gap(at).contains([',', '\n']) && r.is_capitalised(at));
    // `N6W2300`
    let first = (house - 3..=house).rev().find(|&at| !r.is_tight(at)).map(|first| with_number_before(r, first))?;
    // After any other word, the number counts or names something.
    let opens =
        first == 0 || r.gap(first).contains([',', '\n']) || is_preposition(r, first - 1) || is_announced(r, first);
    (has_town && opens && !is_recent_year(r, house)).then_some(first)
}

pub fn is_state(r: Reader<'_>, at: At) -> bool {
    r.is(at, STATE) && r.word(at).is_some_and(|word| word.case == Case::Upper)
}

/// `62704`, `62704-1234`, or four digits after a state; no group of a longer number.
pub fn zip_end(r: Reader<'_>, at: At) -> Option<At> {
    let last = at + At::from(r.gap(at + 1) == "-" && r.digits(at + 1) == 4);
    let fits = r.digits(at) == 5 || r.digits(at) == 4 && (is_state(r, at - 1) || r.is(at - 1, COUNTRY));
    let goes_on = r.digits(last + 1) > 0 && r.gap(last + 1).len() == 1 && r.gap(last + 1) != "\n";
    (fits && !goes_on && !r.is_quantity(last) && !r.is_tight(at) && !r.gap(at).contains('#')).then_some(last)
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
