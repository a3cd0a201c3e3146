//! Whether a number's field or neighbours show that it is part of an address.
//!
//! Masking and restoring ask the same question, so a number comes back wherever it was hidden, and nowhere else.

mod list;
mod other;

use super::index::{Index, Mention};
use crate::detect::address::fields::{self, Holds};
use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::*;
use crate::detect::address::{chinese, russian, western};
use crate::detect::{caption, chars};
use crate::language::lexicon::lookup;
use crate::stand_in::kind::LOOK_BEHIND;
use crate::text::{Script, key, key_set};

/// How many words from its street a number may stand.
pub const REACH: At = 14;
/// How many words after a known part may tell what it is: `12th floor, …`.
const LOOK_AHEAD: At = 4;
/// Leaves room for the words around the farthest one that a rule looks at.
const REACH_BACK_BYTES: usize = LOOK_BEHIND - 48;
const _: () = assert!(caption::LONGEST <= REACH_BACK_BYTES, "a stream must still hold the caption of a number");

pub struct Company<'a> {
    pub r: Reader<'a>,
    pub index: &'a Index,
    pub mentions: &'a [Mention],
}

/// Where a run of markers and numbers leads.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lead {
    /// To a known name.
    Street,
    /// To a known number with a sure marker.
    Number,
    /// To a street that is not known.
    Stranger,
    Nowhere,
}

impl Company<'_> {
    /// Whether the known number from `first` to `last` is part of an address.
    pub fn holds(&self, first: At, last: At) -> bool {
        let r = self.r;
        if r.end() <= 8 && matches!(fields::may_hold(r.0.field), Some(Holds::Number(_))) {
            return true;
        }
        if self.is_postal(first) || self.is_postal(first - 1) && r.gap(first) == "-" && self.is_known(first - 1) {
            return true;
        }
        if other::is_a_time(r, first) || other::is_a_date(r, first) || other::numbers_a_line(r, first) {
            return false;
        }
        let before = self.lead_before(first);
        let is_led = matches!(before, Lead::Street | Lead::Number);
        match self.is_marked(first, last) {
            _ if before == Lead::Stranger => false,
            _ if self.is_listed(first) || self.is_in_line(first) || self.is_in_a_chain(first) => true,
            _ if other::follows_a_flat(r, first, last) => self.opens_street(last),
            true => {
                self.is_surely_marked(first, last) && !other::has_a_unit(r, last) || is_led || self.is_led_after(last)
            }
            false => {
                is_led && self.is_in_place(first)
                    || self.opens_street(last)
                    || russian::village_before(r, first).is_some()
            }
        }
    }

    /// Whether a number, known or not, goes with a known street before it.
    pub fn follows_street(&self, at: At) -> bool {
        let r = self.r;
        r.is_small_number(at)
            && (self.is_marked(at, at) || self.is_in_place(at) && !r.is_script(at - 1, Script::Latin))
            && self.lead_before(at) == Lead::Street
            && !(other::is_a_time(r, at) || other::is_a_date(r, at) || other::is_an_amount(r, at))
            && !other::follows_a_flat(r, at, at)
    }

    /// Whether more text could change what [`Self::holds`] says. A name of several words may be on its way from
    /// `unfinished` on.
    pub fn is_open(&self, first: At, last: At, unfinished: Option<At>) -> bool {
        let may_be_near =
            last + REACH + LOOK_AHEAD >= self.r.end() || unfinished.is_some_and(|name| name <= last + REACH);
        let waits_for_street = self.r.digits(first) >= 5 && may_be_near && !self.is_postal(first);
        // The last word may be the start of a longer one.
        let is_end = |at: At| at == self.r.end() || at + 1 == self.r.end() && self.r.gap(at + 1).is_empty();
        waits_for_street
            || self.may_be_listed(first, unfinished)
            || self.run_after(last).any(|at| is_end(at) || Some(at) == unfinished)
    }

    fn is_known(&self, at: At) -> bool {
        self.r.word(at).is_some_and(|word| self.index.number(word.key).is_some())
    }

    fn mention_from(&self, first: At) -> Option<&Mention> {
        self.mentions.get(self.mentions.partition_point(|mention| mention.last < first))
    }

    fn is_name(&self, at: At) -> bool {
        self.mention_from(at).is_some_and(|mention| mention.first <= at)
    }

    fn is_within_reach(&self, earlier: At, at: At) -> bool {
        earlier >= 0 && self.r.bytes(earlier, at).len() <= REACH_BACK_BYTES
    }

    /// A town may stand between a postal code and its street.
    fn is_postal(&self, at: At) -> bool {
        let r = self.r;
        let is_a_town = || {
            let before = lookup(r.text(at - 1));
            r.is_linked(at) && before.is_place() && !before.is_ordinary()
        };
        let follows_place = r.is_capitalised(at - 1) && (r.is(at - 1, STATE | COUNTRY | TOWN) || is_a_town());
        let is_street = |near: At| {
            (self.is_name(near) || self.is_known(near) && western::marked_start(r, near).is_some())
                && (near > at || self.is_within_reach(near, at))
        };
        let is_near_street = || (at - REACH..=at + REACH).any(|near| near != at && is_street(near));
        match r.digits(at) {
            4 => (follows_place || western::code_at(r, at).is_some()) && (at - REACH..at).any(is_street),
            5.. => {
                let is_named = (at - 2..at).any(|at| r.entry_ending(at, POSTAL).is_some());
                follows_place || is_named || self.is_a_place(at) || is_near_street()
            }
            _ => false,
        }
    }

    /// A search or a forecast takes a postal code for a place: `pizza near 97301`, `"location": "97301"`,
    /// `/us/97301`, `?to=97301`.
    fn is_a_place(&self, at: At) -> bool {
        key_set!(LOCATING = "near" "in" "around" "weather" "forecast");
        key_set!(FIELDS = "location" "place" "near" "where" "origin" "destination" "dest" "area" "query" "q" "index" "индекс");
        key_set!(IN_URLS = "to" "from" "us");
        let field = || chars::parts_backwards(self.r.0.field.name).next().map(key);
        match self.r.word(at - 1) {
            Some(word) if matches!(self.r.gap(at), "=" | "/") => {
                LOCATING.contains(word.key) || FIELDS.contains(word.key) || IN_URLS.contains(word.key)
            }
            Some(word) => LOCATING.contains(word.key) && self.r.is_spaced(at),
            None => field().is_some_and(|name| FIELDS.contains(name)),
        }
    }

    fn is_marked(&self, first: At, last: At) -> bool {
        let r = self.r;
        let marker = r.before_number(first - At::from(r.letters(first - 1) == 1 && r.is(first - 2, FLAT)));
        let follows_marker = r.is(marker, HOUSE | BLOCK | FLAT | BOX | POSTAL) && r.number_after(marker) == Some(first);
        let precedes_marker =
            r.is_spaced(last + 1) && r.is(last + 1, BLOCK | FLAT) && r.letters(last + 1) > 1 && r.is_cyrillic(last + 1);
        follows_marker
            || precedes_marker && !r.is_quantity(last)
            || r.gap(first).ends_with('#')
            || chinese::marker_end(r, last + 1).is_some()
            || fields::takes_a_number(r, first - 1)
    }

    fn is_surely_marked(&self, first: At, last: At) -> bool {
        let r = self.r;
        let marker = r.before_number(first);
        let is_flat = |end: At| r.phrase(last + 1, end).any(FLAT) || end > last + 1;
        r.is_surely(marker, HOUSE | FLAT | BOX | POSTAL) && r.number_after(marker) == Some(first)
            || r.precedes_flat(last)
            || chinese::marker_end(r, last + 1).is_some_and(is_flat)
            || fields::takes_a_number(r, first - 1)
    }

    /// Whether a number with no marker stands where a house's or a flat's does.
    fn is_in_place(&self, at: At) -> bool {
        let r = self.r;
        let follows_street = self.is_name(at - 1)
            || r.is(at - 1, RU_STREET | STREET_THEN_NUMBER)
            || r.is(at - 1, STREET_LAST) && !r.gap(at).contains(',');
        let follows_number =
            r.digits(at - 1) > 0 || r.digits(at - 2) > 0 && r.letters(at - 1) == 1 || r.is_script(at - 1, Script::Han);
        let counts = r.digits(at) == 1 && r.is_spaced(at + 1) && r.is_lettered(at + 1);
        let ends_sentence = r.gap(at).contains('\n') || r.gap(at) == ". " && (follows_number || r.letters(at - 1) > 4);
        let is_joined = matches!(r.gap(at), "-" | "/" | " - " | "–" | " – ");
        let ends_date = r.gap(at) == "." && r.digits(at - 1) > 0 && r.gap(at - 1) == "." && r.digits(at - 2) > 0;
        !r.is_quantity(at)
            && !ends_date
            && !ends_sentence
            && (follows_street
                || follows_number && (is_joined || !counts && !r.is_naming_number(at)) && !self.is_in_next_number(at))
    }

    /// Whether the digits are part of a sum, a date or a document's number that comes after an address's last number:
    /// `4 500 руб`, `12.03.2024`, `4410-207`.
    fn is_in_next_number(&self, at: At) -> bool {
        let r = self.r;
        let goes_on = |at: At| r.digits(at - 1) > 0 && r.digits(at) > 0 && matches!(r.gap(at), "-" | "/" | "." | ":");
        let first = (at - 2..=at).rev().find(|&at| !goes_on(at)).unwrap_or(at);
        let follows_number = r.digits(first - 1) > 0 && !r.is(first - 2, RU_STREET)
            || r.letters(first - 1) == 1 && r.is_tight(first - 1) && !r.is_tight(first) && !r.is(first - 1, BLOCK);
        let mut thousands = (at + 1..at + 3).take_while(|&at| r.is_spaced(at) && r.digits(at) == 3);
        let is_apart = !r.gap(first).contains(['-', '–', '/']);
        follows_number && is_apart && (goes_on(first + 1) || thousands.any(|at| r.is_quantity(at)))
    }

    /// `12 Oak Street`, `12-14 N Oak Street`, `12, rue Cler`
    fn opens_street(&self, last: At) -> bool {
        let r = self.r;
        let is_near = |at: At| {
            r.is_joined(at) || matches!(r.gap(at), "" | "/" | "+" | "_") || r.gap(at) == ", " && r.is(at, STREET_FIRST)
        };
        let is_passed = |at: At| {
            r.is_small_number(at) || r.letters(at) == 1 || r.is(at, DIRECTION | STREET_FIRST | BOX) && !self.is_name(at)
        };
        let next = (last + 1..last + 6).take_while(|&at| is_near(at)).find(|&at| !is_passed(at));
        next.is_some_and(|at| self.is_name(at) && r.is_script(at, Script::Latin))
    }

    fn is_item(&self, at: At) -> bool {
        let (r, types) = (self.r, RU_STREET | STREET_LAST | STREET_FIRST | STREET_THEN_NUMBER);
        let is_han = || {
            [at - 1, at]
                .into_iter()
                .any(|first| (at..=at + 1).any(|last| r.phrase(first, last).any(HAN_UNIT | HAN_STREET)))
        };
        r.digits(at) > 0
            || r.letters(at) == 1
            || r.is(at, types | HOUSE | BLOCK | FLAT | BOX | NUMBER_SIGN | DIRECTION)
            || r.is_script(at, Script::Han)
                && (is_han() || chinese::number_end(r, at).is_some() || chinese::is_link(r, at))
    }

    fn is_gap(&self, at: At) -> bool {
        let gap = self.r.gap(at);
        western::is_line_gap(gap)
            || matches!(gap, " &" | " & ")
            || gap.len() <= 12 && gap.chars().all(|c| c.is_whitespace() || ",.№–/:*+`«»\"，".contains(c))
    }

    fn lead_before(&self, first: At) -> Lead {
        let (r, mut lead) = (self.r, Lead::Nowhere);
        for at in (first - REACH..first).rev().take_while(|&at| self.is_within_reach(at, first) && self.is_gap(at + 1))
        {
            if self.is_name(at) {
                return Lead::Street;
            }
            if !self.is_item(at) {
                let is_street =
                    r.is_surely(at + 1, RU_STREET | STREET_LAST) && r.is_spaced(at + 1) && !r.is_lettered(at + 2)
                        || r.is_surely(at + 1, STREET_LAST)
                        || r.is_surely(at - 1, RU_STREET) && r.is_joined(at);
                return if is_street && !r.is(at, STOP | FIELD_FILLER | HOUSE) && !fields::takes_a_number(r, first - 1) {
                    Lead::Stranger
                } else {
                    lead
                };
            }
            if self.is_known(at) && self.is_surely_marked(at, at) {
                lead = Lead::Number;
            }
        }
        lead
    }

    /// The words after `last` that the run goes over, and the one that ends it.
    fn run_after(&self, last: At) -> impl Iterator<Item = At> {
        // The sign of a currency may turn out to be the next number's.
        let is_open =
            |at: At| at == self.r.end() && self.r.gap(at).len() < 8 && self.r.gap(at).ends_with(chars::is_a_currency);
        (last + 1..=last + REACH)
            .take_while(move |&at| (self.is_gap(at) || is_open(at)) && (at == last + 1 || self.is_item(at - 1)))
    }

    fn is_led_after(&self, last: At) -> bool {
        self.run_after(last).any(|at| self.is_name(at) || self.is_known(at) && self.is_surely_marked(at, at))
    }
}
