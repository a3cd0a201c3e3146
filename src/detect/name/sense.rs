//! A known name of a person or a street where it means a month or a place: `April 5`, `a flight to Charlotte`,
//! «проспект Мира». A model that saw a stand-in there could not work out the date or find the place.

use super::cue::{captions_a_thing, names_a_thing};
use super::doubt::{is_a_place, names_a_month};
use super::expected::BEFORE_IN;
use super::landmark::{TOWARDS, entry_at, key_at, key_before};
use super::surname::may_be_declined;
use super::{journey, town};
use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::{RU_STREET, STATE, TOWN};
use crate::text::{Passage, Script, key, key_set};

// A known person may follow `in` after one of these too.
key_set!(LOOSELY_BEFORE_IN = "checked" "pulled" "copied" "pencil" "sign" "signed" "signing" "log" "logged" "let" "fill" "filled" "call" "called"
    "believe" "believed" "trust" "faith" "confidence" "interested" "disappointed");
// What follows one of these is given something: `give April 2 tickets`.
key_set!(GIVING = "give" "gave" "send" "sent" "pay" "paid" "owe" "owes" "get" "got" "buy" "bought" "lend" "offer" "charge" "refund"
    "call" "text" "ask" "tell");
key_set!(BEFORE_DAYS = "on" "by" "until" "till" "since" "from" "before" "after" "due" "for" "to" "the" "and" "or"
    "с" "к" "до" "на" "по" "от" "после");
key_set!(BEFORE_PEOPLE = "for" "to" "from" "and" "or");
key_set!(HOURS = "am" "pm");
key_set!(BEFORE_MONTHS = "next" "last" "mid" "late" "early" "until" "till" "during" "every" "throughout");
key_set!(PARTS = "end" "start" "beginning" "middle" "half" "week" "month" "rest");
key_set!(RANGES = "to" "through");
// A state's code that is a degree or a word too.
key_set!(OTHER_CODES = "md" "ms" "ma" "pa" "or" "in" "me" "hi");

/// Of one word that spells a name.
pub fn is_another(passage: &Passage<'_>, index: usize) -> bool {
    let (r, at) = (Reader(passage), index as At);
    match passage.words.get(index).map(|word| word.script) {
        Some(Script::Latin) => names_a_month(passage, index) && is_a_month(r, at) || is_a_town(r, at),
        Some(Script::Cyrillic) => names_a_month(passage, index) && follows_a_day(r, at) || is_a_russian_place(r, at),
        _ => false,
    }
}

fn is_a_month(r: Reader<'_>, at: At) -> bool {
    let before = if r.is_joined(at) { key_at(r, at - 1) } else { 0 };
    let is_month = |at: At| r.is_capitalised(at) && names_a_month(r.0, at as usize);
    let is_paired = |link: At, other: At| r.says_any(link, &RANGES) && is_month(other);
    let is_a_part = before == const { key("of") } && (r.says_any(at - 2, &PARTS) || is_an_ordinal(r, at - 2));
    precedes_a_date(r, at)
        || follows_a_day(r, at)
        || BEFORE_MONTHS.contains(before)
        || is_a_part
        || is_paired(at - 1, at - 2)
        || is_paired(at + 1, at + 2)
        || is_inside_or_of_a_kind(r, at)
}

/// A number before a noun may count it, and one that goes on is a phone or an age's.
fn precedes_a_date(r: Reader<'_>, at: At) -> bool {
    let (lead, number) = (key_before(r, at), at + 1);
    let is_a_day = (1..=2).contains(&r.digits(number)) && r.text(number).parse().is_ok_and(|day: u8| day <= 31);
    let is_closed = !r.is_spaced(number + 1) && r.digits(number + 1) == 0;
    let is_a_plural = |word: &str| word.len() > 3 && word.ends_with('s');
    let counts = r.is_quantity(number)
        || r.is_spaced(number + 1) && (is_a_plural(r.text(number + 1)) || r.says_any(number + 1, &HOURS));
    let is_placed =
        BEFORE_DAYS.contains(lead) && !(counts && BEFORE_PEOPLE.contains(lead)) || is_closed && !GIVING.contains(lead);
    r.is_spaced(number)
        && (is_a_day && (is_placed || r.is_naming_number(number) || r.is_year(number + 1))
            || r.is_year(number) && r.digits(number + 1) == 0)
}

/// `5th June`, `for 5 June`, «8 Марта». A person may follow a flat's or a table's number.
fn follows_a_day(r: Reader<'_>, at: At) -> bool {
    let is_led = || !r.is_spaced(at - 1) && r.digits(at - 2) == 0 || r.says_any(at - 2, &BEFORE_DAYS);
    r.is_spaced(at) && (is_an_ordinal(r, at - 1) || (1..=2).contains(&r.digits(at - 1)) && is_led())
}

fn is_an_ordinal(r: Reader<'_>, suffix: At) -> bool {
    key_set!(SUFFIXES = "st" "nd" "rd" "th");
    r.says_any(suffix, &SUFFIXES) && r.is_tight(suffix) && r.digits(suffix - 1) > 0
}

/// `in April`, `the Charlotte office`
fn is_inside_or_of_a_kind(r: Reader<'_>, at: At) -> bool {
    let (lead, own) = (key_before(r, at), entry_at(r, at));
    let verb = key_before(r, at - 1);
    let is_inside = lead == const { key("in") } && !BEFORE_IN.contains(verb) && !LOOSELY_BEFORE_IN.contains(verb);
    // `the Jackson order` is Mr Jackson's, and `the Alice file` no small town's.
    let is_of_a_kind =
        lead == const { key("the") } && r.is_spaced(at + 1) && own.first_name() > own.surname() && own.person() < 7;
    (is_inside || is_of_a_kind) && !r.0.is_possessive(at as usize + 1)
}

fn is_a_town(r: Reader<'_>, at: At) -> bool {
    let (passage, name) = (r.0, at as usize..at as usize + 1);
    let is_listed = || entry_at(r, at).is_place() || journey::is_a_larger_town(key_at(r, at));
    // `Jackson, MS`, `Atlanta, Georgia`
    let has_state = || {
        let code = r.text(at + 1);
        let is_sure = !OTHER_CODES.contains(key(code)) || TOWARDS.contains(key_before(r, at));
        let is_a_code = r.is(at + 1, STATE) && code != "OK" && code.bytes().all(|it| it.is_ascii_uppercase());
        (r.gap(at + 1) == ", " || r.is_spaced(at + 1) && code == "DC") && is_a_code && is_sure
    };
    let is_a_state = || {
        r.gap(at) == ", " && [at - 1, at].iter().all(|at| entry_at(r, *at).is_place() && entry_at(r, *at).is_a_thing())
    };
    let is_shown = || {
        is_inside_or_of_a_kind(r, at)
            || has_state()
            || is_a_state()
            || journey::is_shown(passage, &name)
            || names_a_thing(passage)
            || captions_a_thing(passage, &name)
    };
    is_a_place(passage, &name) || is_listed() && is_shown()
}

fn is_a_russian_place(r: Reader<'_>, at: At) -> bool {
    let (passage, name) = (r.0, at as usize..at as usize + 1);
    let is_led = town::follows_its_marker(r, at);
    // «на улице Иванов ждет»
    let is_a_street =
        is_led && r.is_surely(at - 1, RU_STREET) && r.letters(at - 1) > 1 && may_be_declined(passage, name.start);
    let is_an_origin =
        || key_before(r, at) == const { key("из") } && (!r.is_spaced(at + 1) || entry_at(r, at + 1).is_preposition());
    let is_shown = || {
        is_led && town::is_marked(r, at)
            || is_an_origin()
            || journey::is_shown(passage, &name)
            || names_a_thing(passage)
            || captions_a_thing(passage, &name)
    };
    is_a_street || town::is_one(passage, &name) || (r.is(at, TOWN) || entry_at(r, at).is_place()) && is_shown()
}
