//! Times, dates and amounts, which follow an address as often as a flat does: «кв 5 с 10:00», `Apt 4 - 03/12/2026`.

use crate::detect::address::chinese;
use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::{BLOCK, FLAT, MEASURE};
use crate::text::{Script, key};

/// Whether the number is an hour, its minutes, or the day from which something holds. «С» and «к» mark buildings too.
pub fn is_a_time(r: Reader<'_>, at: At) -> bool {
    let hour = at - At::from(r.digits(at - 1) > 0 && matches!(r.gap(at), ":" | "-" | "."));
    let (is_from, is_by) = (r.says(hour - 1, const { key("с") }), r.says(hour - 1, const { key("к") }));
    let is_dashed = r.gap(hour + 1) == "-" && r.digits(hour + 1) > 0;
    let is_shown = || {
        r.is_quantity(hour)
            || r.is_naming_number(hour)
            || is_from && (is_dashed || r.says(hour + 1, const { key("до") }) || r.says(hour + 1, const { key("по") }))
            || is_dashed && matches!(r.text(hour + 1), "00" | "30")
    };
    (1..=2).contains(&r.digits(hour))
        && (r.gap(hour + 1) == ":" && r.digits(hour + 1) == 2 || (is_from || is_by) && r.is_spaced(hour) && is_shown())
}

/// Whether the number is an item of a date with a full year. With dashes and the year last, it may be a Chinese flat.
pub fn is_a_date(r: Reader<'_>, at: At) -> bool {
    let is_short = |at: At| (1..=2).contains(&r.digits(at));
    (at - 2..=at).any(|first| {
        let (mark, is_marked) = (r.gap(first + 1), is_short(first + 1) && r.gap(first + 1) == r.gap(first + 2));
        is_marked
            && (r.is_year(first) && is_short(first + 2) && matches!(mark, "-" | "." | "/")
                || is_short(first) && r.is_year(first + 2) && matches!(mark, "." | "/"))
    })
}

/// `кв 5 - 2 500 ₽`, `502室 2件`
pub fn is_an_amount(r: Reader<'_>, at: At) -> bool {
    let has_thousands = r.digits(at - 1) > 0 && r.is_spaced(at + 1) && r.digits(at + 1) == 3 && r.is_quantity(at + 1);
    has_thousands || chinese::is_a_count_apart(r, at)
}

/// `in my house 3 months later`
pub fn has_a_unit(r: Reader<'_>, at: At) -> bool {
    r.is_spaced(at + 1) && r.letters(at + 1) > 2 && r.is(at + 1, MEASURE)
}

/// The `4.` of `4. 12 Oak Avenue`.
pub fn numbers_a_line(r: Reader<'_>, at: At) -> bool {
    (at == 0 || r.gap(at).contains('\n')) && matches!(r.gap(at + 1), ". " | ") ") && r.digits(at + 1) > 0
}

/// A flat ends its address, so the next number needs a marker of its own: not «кв 5, 23 коробки» or `502室，23号送到`.
pub fn follows_a_flat(r: Reader<'_>, first: At, last: At) -> bool {
    let flat = first - 1 - At::from(r.letters(first - 1) == 1);
    let marker = r.before_number(flat);
    let is_after = match r.is_script(flat, Script::Han) {
        true => r.is_surely(flat, FLAT) && r.digits(flat - 1) > 0,
        false => r.is_surely(marker, FLAT) && r.is_lettered(marker) && r.number_after(marker) == Some(flat),
    };
    let is_marked = || {
        r.is_cyrillic(last + 1) && r.letters(last + 1) > 1 && r.is(last + 1, BLOCK | FLAT) && !r.is_quantity(last)
            || chinese::marker_end(r, last + 1).is_some_and(|end| r.text(end) != "号")
    };
    is_after && !matches!(r.gap(first), "-" | "/" | "–") && !is_marked()
}
