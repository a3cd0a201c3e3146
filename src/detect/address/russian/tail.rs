//! The numbers after the house's.

use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::*;
use crate::text::key;

/// What follows the house number: building, entrance, floor, flat.
pub struct Tail {
    pub last: At,
    pub has_flat: bool,
    pub has_block: bool,
    /// `109-177`
    pub is_dashed: bool,
}

impl Tail {
    pub fn after(r: Reader<'_>, house: At) -> Self {
        let mut tail = Self { last: r.number_end(house), has_flat: false, has_block: false, is_dashed: false };
        for _ in 0..8 {
            let next = tail.last + 1;
            if r.is_linked(next)
                && r.says(next, const { key("номер") })
                && r.is_surely(next + 1, FLAT)
                && let Some(number) = marked_number(r, next + 1)
            {
                (tail.last, tail.has_flat) = (r.number_end(number), true);
                continue;
            }
            if tail.last == r.number_end(house) && has_markers_after(r, next) {
                (tail.last, tail.has_flat) = (next + 2, true);
                continue;
            }
            let is_open = !tail.has_flat && !tail.is_dashed;
            let is_plain_number = r.is_small_number(next) && !r.is_quantity(next);
            let is_linked = r.is_linked(next) || matches!(r.gap(next), "\n" | ",\n" | "\r\n" | ",\r\n");
            tail.last = if is_linked && let Some(number) = marked_number(r, next) {
                // `3 кв 2024` is a quarter of a year, and `54 кв 3 этаж` an area.
                let is_floor =
                    r.is_spaced(number + 1) && r.says(number + 1, const { key("этаж") }) && r.digits(number + 2) == 0;
                tail.has_flat |= r.is(next, FLAT) && r.is(next, RUSSIAN) && !r.is_year(number) && !is_floor;
                tail.has_block |= r.is_surely(next, BLOCK) || r.is_tight(next) && r.is_cyrillic(next);
                r.number_end(number)
            } else if is_linked && r.has_letter(next) {
                next + 1
            } else if is_plain_number && is_open && matches!(r.gap(next), "-" | " - " | "–" | " – ") {
                tail.is_dashed = true;
                r.number_end(next)
            } else if is_plain_number && is_linked && r.is(next + 1, FLAT | BLOCK) && r.letters(next + 1) > 1 {
                if r.number_after(next + 1).is_some() && r.digits(next + 2) < 5 {
                    next
                } else {
                    // A count may stand so too, and proves less than `кв. 12` does.
                    tail.has_block |= r.is_surely(next + 1, FLAT | BLOCK) && !r.is(next + 2, MEASURE);
                    next + 1
                }
            } else if is_plain_number && is_open && r.is_linked(next) && is_bare_flat(r, next) {
                next
            } else {
                break;
            };
        }
        tail
    }
}

/// The «дом 12 квартира» of «Мира 5 дом 12 квартира», where each marker follows its number.
fn has_markers_after(r: Reader<'_>, marker: At) -> bool {
    r.is_spaced(marker)
        && r.is_surely(marker, HOUSE)
        && r.is_linked(marker + 1)
        && r.is_small_number(marker + 1)
        && r.is_spaced(marker + 2)
        && r.is_surely(marker + 2, FLAT)
        && r.number_after(marker + 2).is_none()
}

fn marked_number(r: Reader<'_>, marker: At) -> Option<At> {
    let tags = r.tags(marker);
    let number = tags.any(FLAT | BLOCK).then(|| r.number_after(marker))??;
    // `с 10 до 14`, `к 9 утра`
    let is_preposition = tags.any(STOP) && r.is_spaced(number);
    let is_time = || {
        r.is_quantity(number)
            || r.is_naming_number(number)
            || r.says(number + 1, const { key("до") })
            || r.gap(number + 1) == "-"
    };
    (!(is_preposition && (is_time() || r.says(marker, const { key("с") })))).then_some(number)
}

/// A number after the house's is a flat's, unless it starts a telephone number or counts something.
fn is_bare_flat(r: Reader<'_>, at: At) -> bool {
    let goes_on = r.digits(at + 1) > 0 && r.digits(at + 1) < 10 && !r.gap(at + 1).contains([',', '+', '\n']);
    r.digits(at) <= 3 && !goes_on && !counts(r, at) && !r.is_naming_number(at) && r.gap(at) != ". "
}

/// A digit with a word after it is more often a count than a number of a house or a flat.
pub fn counts(r: Reader<'_>, at: At) -> bool {
    r.digits(at) == 1 && precedes_word(r, at)
}

pub fn precedes_word(r: Reader<'_>, at: At) -> bool {
    r.is_spaced(at + 1) && r.is_lettered(at + 1) && !r.is(at + 1, STOP)
}
