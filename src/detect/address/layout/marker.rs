//! The words of an address that say what a name or a number is, and so stay as they are.

use super::Layout;
use crate::detect::address::reader::At;
use crate::detect::address::vocabulary::*;
use crate::detect::address::western;
use crate::text::{Script, key, key_set};

key_set!(OF_HOUSES = "мой" "наш" "свой" "частный" "жилой" "многоквартирный");

impl Layout<'_> {
    pub(super) fn is_marker(&self, at: At) -> bool {
        self.is_street_type(at) || self.goes_with_number(at) || self.is_connective(at) || self.is_listed_marker(at)
    }

    pub(super) fn is_plot(&self, at: At) -> bool {
        let r = self.r;
        r.is(at, PLOT) && r.number_after(at).is_some_and(|number| western::marked_start(r, number) == Some(at))
    }

    /// `Plot`, `Flat B`, the letters of `12/F`, `B-204` and `H.No.`, the `Mansion` of `Harbour Mansion`
    fn is_listed_marker(&self, at: At) -> bool {
        let r = self.r;
        self.is_plot(at)
            || western::is_short_marker(r, at) && r.digits(at + 1) > 0
            || r.letters(at) == 1 && r.is_script(at, Script::Latin) && r.gap(at + 1) == "-" && r.digits(at + 1) > 0
            || r.is(at, STATE) && r.digits(at + 1) == 5 && self.has_house
            || western::has_letter(r, at)
            || western::has_letter(r, at - 1)
            || (at - 2..at).any(|number| western::marker_after(r, number).is_some_and(|last| at <= last))
            || r.is(at + 1, NUMBER_SIGN) && western::marked_start(r, at + 2) == Some(at)
            || r.is(at, PREMISES) && r.is_lettered(at - 1) && r.is_joined(at) && !r.is(at + 1, STREET_LAST)
    }

    /// A word such as `Park` or `вал` is a type in one place and part of a name in another.
    fn is_street_type(&self, at: At) -> bool {
        let (r, tags) = (self.r, self.r.tags(at));
        let is_inner = r.is_lettered(at - 1) && r.is_spaced(at);
        let ends_russian_name = is_inner && (tags.any(LANDMARK) || tags.any(VAGUE) && r.is(at - 2, RU_STREET));
        // `The Green`
        if r.says(at - 1, const { key("the") }) && r.digits(at - 2) > 0 {
            return false;
        }
        let closes_name =
            r.is_lettered(at - 1) && r.is_joined(at) && !(r.is(at + 1, STREET_LAST) && r.is_joined(at + 1));
        let stands_alone = r.letters(at) > 6 && !r.is_lettered(at + 1);
        tags.any(RU_STREET) && !ends_russian_name
            || tags.any(REGION_MARK) && !is_inner
            || tags.any(STREET_LAST | STREET_THEN_NUMBER) && (closes_name || stands_alone)
            || tags.any(STREET_FIRST) && r.is_lettered(at + 1) && !r.is(at + 1, STREET_LAST)
            || tags.any(DIRECTION) && !r.is(at + 1, STREET_LAST) && !r.gap(at).ends_with(['\'', '’'])
    }

    /// `кв.`, the letter of `12а`, `P.O.`, `APO AE`
    fn goes_with_number(&self, at: At) -> bool {
        let (r, tags) = (self.r, self.r.tags(at));
        let follows_number = r.digits(at - 1) > 0 && self.has_name;
        let is_touched = r.is_tight(at) || r.is_tight(at + 1);
        tags.any(HOUSE | BLOCK | FLAT | BOX | NUMBER_SIGN) && (follows_number || r.number_after(at).is_some())
            || !self.parts.is_empty() && (r.has_letter(at) || r.has_letter(at - 1))
            || r.letters(at) == 1 && (is_touched || follows_number || r.is(at - 1, FLAT))
            || r.letters(at) <= 2 && (r.is(at + 1, BOX) || r.letters(at + 1) == 1 && r.is(at + 2, BOX))
            || r.digits(at - 1) > 0 && r.precedes_flat(at - 1)
            || tags.any(MILITARY | VESSEL | POSTAL)
            || [at, at - 1].into_iter().any(|suffix| r.is_naming_number(suffix - 1) && r.is(suffix + 1, BLOCK))
            || r.says(at, const { key("км") }) && r.digits(at - 1) > 0
            || tags.any(STATE) && r.is(at - 1, MILITARY)
    }

    /// `дом 5 по улице`, `Apt 5 at 40 …`, `number 5 on …`, `the corner of … and`, «частный дом», «номер дома»
    fn is_connective(&self, at: At) -> bool {
        let r = self.r;
        let is_preposition = r.is_cyrillic(at) && r.is(at, STOP) && r.digits(at - 1) > 0;
        let is_corner = |at: At| r.says(at, const { key("corner") }) && r.says(at + 1, const { key("of") });
        is_preposition && (self.has_house || self.has_name || r.is(at - 2, FLAT))
            || (self.has_house || self.has_name) && r.says(at, const { key("and") })
            || at > 0 && r.says(at, const { key("at") }) && r.digits(at + 1) > 0
            || self.has_house && !self.has_name && r.text(at) == "on"
            || (at - 1..=at + 1).any(is_corner)
            || r.says(at, const { key("номер") }) && r.is(at + 1, HOUSE | FLAT)
            || self.has_name && r.is(at + 1, HOUSE) && r.says_any(at, &OF_HOUSES)
    }
}
