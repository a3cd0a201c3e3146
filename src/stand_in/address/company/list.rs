//! Numbers in an address that is a list of items in Latin letters: `601, 12/F, Lotus Towers, Sector 18, Noida`.

use super::{Company, LOOK_AHEAD, REACH};
use crate::detect::address::fields::{self, Holds};
use crate::detect::address::reader::At;
use crate::detect::address::vocabulary::*;
use crate::detect::address::western;
use crate::text::Script;

const MARKERS: Tags = HOUSE.or(BLOCK).or(FLAT).or(BOX).or(PLOT).or(NUMBER_SIGN);
const TYPES: Tags = STREET_LAST.or(STREET_FIRST).or(RU_STREET).or(PREMISES);

impl Company<'_> {
    /// Whether the number stands between two known parts of a list, or as an item's number does beside one.
    pub(super) fn is_listed(&self, at: At) -> bool {
        let (first, last) = self.group(at);
        let is_anchor = |at: At| self.is_name(at) || self.is_known(at) && (self.has_marker(at) || self.is_code(at));
        let is_near = |&word: &At| self.is_within_reach(word, at) && self.is_gap(word + 1) && self.is_passed(word);
        let follows = (first - REACH..first).rev().take_while(is_near).any(is_anchor);
        let precedes = self.list_after(last).any(is_anchor);
        let is_placed = || self.has_marker(first) || self.ends_name(first, last) || self.opens_list(first, last);
        follows && precedes && !self.r.is_quantity(last) || (follows || precedes) && is_placed()
    }

    /// A field for an address may hold only a few of its items, and so no name: `"line1": "601, 12/F"`.
    pub(super) fn is_in_line(&self, at: At) -> bool {
        let r = self.r;
        let is_nameless =
            |at: At| r.digits(at) > 0 || r.is_script(at, Script::Latin) && (r.letters(at) <= 2 || r.is(at, MARKERS));
        let has_name = || self.mentions.iter().any(|name| r.is_script(name.last, Script::Latin));
        r.end() <= 2 * REACH
            && matches!(fields::holds(r.0.field), Some(Holds::Address | Holds::Street))
            && ((0..r.end()).all(is_nameless) || has_name() && !(0..r.end()).any(|at| self.is_stranger(at)))
            && !r.is_quantity(at)
    }

    /// Three known numbers that dashes tie are a building, a stairway and a flat: `3-2-501`.
    pub(super) fn is_in_a_chain(&self, at: At) -> bool {
        let (first, last) = self.group(at);
        last == first + 2 && self.r.digits(last) == 3 && (first..=last).all(|at| self.is_known(at))
    }

    /// Whether more text could change what [`Self::is_listed`] says.
    pub(super) fn may_be_listed(&self, at: At, unfinished: Option<At>) -> bool {
        let (r, (_, last)) = (self.r, self.group(at));
        let next = self.list_after(last).last().unwrap_or(last) + 1;
        let is_unfinished =
            next == r.end() || next + 1 == r.end() && r.gap(next + 1).is_empty() || Some(next) == unfinished;
        self.is_gap(next) && is_unfinished || next > last + REACH && next + LOOK_AHEAD >= r.end()
    }

    /// The first and the last of the numbers that are tied to this one: `12-3-45`.
    fn group(&self, at: At) -> (At, At) {
        let r = self.r;
        let is_tied = |at: At| matches!(r.gap(at), "-" | "/") && r.digits(at - 1) > 0 && r.digits(at) > 0;
        let first = (at - 2..=at).rev().find(|&at| !is_tied(at)).unwrap_or(at);
        (first, (at..at + 3).find(|&at| !is_tied(at + 1)).unwrap_or(at))
    }

    fn has_marker(&self, at: At) -> bool {
        western::marked_start(self.r, at).is_some()
    }

    fn is_code(&self, at: At) -> bool {
        western::code_at(self.r, at).is_some()
    }

    /// `Ubi Road 1`, the `2` of `7F-2`
    fn ends_name(&self, first: At, last: At) -> bool {
        let r = self.r;
        let is_letter = r.letters(first - 1) == 1 && r.is_capitalised(first - 1);
        r.is_script(first - 1, Script::Latin)
            && (r.is_linked(first) || matches!(r.gap(first), "-" | " - " | ".-" | "/"))
            && (r.is(first - 1, TYPES) || is_letter || self.is_name(first - 1))
            && self.ends_item(last)
    }

    fn opens_list(&self, first: At, last: At) -> bool {
        let r = self.r;
        let opens = first == 0
            || r.gap(first).contains([',', '\n'])
            || western::is_preposition(r, first - 1)
            || r.is(first - 1, CUE);
        let next = r.number_end(last) + 1;
        opens && self.ends_item(last) && (r.is_script(next, Script::Latin) || r.digits(next) > 0)
    }

    fn ends_item(&self, last: At) -> bool {
        let (r, next) = (self.r, self.r.number_end(last) + 1);
        let is_followed = r.is(next, MARKERS | TYPES) || self.is_name(next) || r.gap(next).ends_with('#');
        !r.is_quantity(last) && (r.gap(next).contains([',', '.', '\n', '-', '/']) || next == r.end() || is_followed)
    }

    fn list_after(&self, last: At) -> impl Iterator<Item = At> {
        (last + 1..=last + REACH).take_while(move |&at| self.is_gap(at) && self.is_passed(at))
    }

    /// Whether the word may stand between two known parts.
    fn is_passed(&self, at: At) -> bool {
        let r = self.r;
        let is_word = || {
            r.is_capitalised(at) && !r.is(at, STOP)
                || r.letters(at) == 1
                || western::is_short_marker(r, at)
                || r.is(at, MARKERS | TYPES | AREA | TOWN | ORDINAL)
        };
        r.digits(at) > 0 || r.is_script(at, Script::Latin) && (self.is_name(at) || is_word() && !self.is_stranger(at))
    }

    /// Whether the word is the type of a street that is not known, and so another address's.
    fn is_stranger(&self, at: At) -> bool {
        let r = self.r;
        let is_named = r.is_spaced(at) && r.letters(at - 1) > 2 && !r.is(at - 1, TYPES) && !self.is_name(at - 1);
        r.is(at, STREET_LAST) && is_named
    }
}
