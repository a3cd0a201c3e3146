//! The day of an appointment, which has a capital as the name before it does. A model cannot book it as a surname.

use std::ops::Range;

use super::doubt::names_a_month;
use super::expected::WEEKDAYS;
use super::landmark::{entry_at, key_at};
use super::trim::SHORT_WEEKDAYS;
use crate::detect::address::reader::{At, Reader};
use crate::text::{Passage, Script, key, key_set};

key_set!(TIMES = "morning" "afternoon" "evening" "night");
key_set!(NEAR_DAYS = "today" "tomorrow" "tonight" "yesterday");
key_set!(HALVES = "am" "pm");

/// Whether the name's last word is one: `Sarah Johnson Friday`, `Sarah Monday at 10`, `Sarah Johnson March 12`. After a
/// first name it may be a surname, and needs a time.
pub fn ends(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    let (r, day) = (Reader(passage), name.end as At - 1);
    if name.len() < 2 || !r.is_spaced(day) || !r.is_script(day, Script::Latin) {
        return false;
    }
    let before = entry_at(r, day - 1);
    let has_a_surname = before.surname() > before.first_name() || name.len() > 2 && before.first_name() < 2;
    let is_full = has_a_surname && name.len() > 2;
    match key_at(r, day) {
        it if NEAR_DAYS.contains(it) => true,
        it if WEEKDAYS.contains(it) => has_a_surname || starts_a_time(r, day + 1),
        // `Amy Sun at 3`
        it if SHORT_WEEKDAYS.contains(it) => starts_a_time(r, day + 1) && (is_full || it != const { key("sun") }),
        _ => {
            is_short_number(r, day + 1)
                && names_a_month(passage, name.end - 1)
                && (is_full || r.is_naming_number(day + 1) || starts_a_time(r, day + 2))
        }
    }
}

/// `at 10`, `3pm`, `9:30`, `morning`
fn starts_a_time(r: Reader<'_>, at: At) -> bool {
    let is_an_hour = is_short_number(r, at) && (r.gap(at + 1) == ":" || r.says_any(at + 1, &HALVES));
    let has_preposition = r.says(at, const { key("at") }) && is_short_number(r, at + 1);
    r.is_spaced(at) && (is_an_hour || has_preposition || r.says_any(at, &TIMES))
}

/// One that starts no phone and no address.
fn is_short_number(r: Reader<'_>, at: At) -> bool {
    let goes_on = r.digits(at + 1) > 2 && !r.is_year(at + 1)
        || r.is_spaced(at + 1) && r.letters(at + 1) > 2 && r.is_capitalised(at + 1);
    r.is_spaced(at) && (1..=2).contains(&r.digits(at)) && !goes_on
}
