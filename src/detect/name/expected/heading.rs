//! A name in Latin letters among other words with capitals, as in a letter's subject, a calendar or a bank's statement:
//! `Erik Perry Passport Scan`, `VENMO PAYMENT FRED CHASE RENT`. The tagger takes such a run for one name of a thing.

use std::ops::Range;

use super::part::is_only_given;
use super::{Reader, is_a_verb};
use crate::detect::address::reader::{self, At};
use crate::detect::address::vocabulary::{AREA, PREMISES, STREET_LAST};
use crate::detect::name::doubt::{TECHNICAL, names_a_month};
use crate::detect::name::landmark::{INSTITUTIONS, entry_at, key_at};
use crate::language::lexicon::Entry;
use crate::text::{Case, Script, key_set};

key_set!(DEDICATIONS = "award" "awards" "prize" "trophy" "cup" "foundation" "fund" "memorial" "bridge" "airport" "international"
    "hall" "park" "band" "show" "act" "inc" "llc" "ltd" "co" "corp" "company" "group" "bank" "hotel" "high" "day");

// They have capitals only in a heading, and go on with no name.
key_set!(LINKS = "to" "and" "from" "for" "cannot");

impl Reader<'_> {
    /// A first name before such a word or its verb: `Action Items: Priya To Review Budget`.
    pub(super) fn acts_in_a_heading(&self, index: usize) -> bool {
        let (r, at) = (reader::Reader(self.tokens.passage), index as At);
        let is_linked = r.says_any(at + 1, &LINKS) || is_a_verb(key_at(r, at + 1));
        if !(is_linked && r.is_script(at, Script::Latin) && r.is_capitalised(at) && goes_on(r, at + 1)) {
            return false;
        }
        let own = entry_at(r, at);
        let is_last = r.is_spaced(at) && r.is_capitalised(at - 1) && entry_at(r, at - 1).ordinary() < 2;
        is_personal(own)
            && !(is_last || own.is_place() || r.says_any(at, &TECHNICAL) || names_a_month(r.0, index))
            && !self.places.is_dedicated(index)
            && self.is_free(&(index..index + 1))
    }

    pub(super) fn is_in_a_heading(&mut self, name: &Range<usize>) -> bool {
        let (r, next) = (reader::Reader(self.tokens.passage), name.end as At);
        let Some([one, other]) = r.0.words.get(name.clone()) else { return false };
        let [first, last] = [name.start, name.end - 1].map(|index| self.tokens.get(index).entry);
        let is_given = first.first_name() > 1;
        let is_rare_surname = !last.is_ordinary() && !last.is_place() && matches!(last.person(), 0 | 5..);
        let is_a_pair = is_personal(first) && !TECHNICAL.contains(one.key) && (last.surname() > 2 || is_rare_surname)
            || is_given && is_only_a_surname(last)
            || is_only_a_surname(first) && is_only_given(last);
        let names_a_thing = || {
            let noun = self.places.key_before(name.end + 1);
            DEDICATIONS.contains(noun) || INSTITUTIONS.contains(noun) || r.is(next, STREET_LAST | PREMISES | AREA)
        };
        is_a_pair
            && [one.script, other.script] == [Script::Latin; 2]
            && one.case == other.case
            && matches!(one.case, Case::Title | Case::Upper)
            && goes_on(r, next)
            && !names_a_thing()
            // `Hyde Park Corner`
            && (first.first_name() > 2 && first.surname() < 3 || !self.places.may_end_a_thing(name.end - 1))
            && !self.places.is_dedicated(name.start)
            && !names_a_month(r.0, name.start)
    }
}

/// Whether the run of capitals goes on with this word.
fn goes_on(r: reader::Reader<'_>, at: At) -> bool {
    r.is_spaced(at) && r.is_capitalised(at)
}

fn is_only_a_surname(entry: Entry) -> bool {
    entry.surname() > 2 && entry.ordinary() < 3 && entry.person() > 5
}

/// A first name, however rare, that means nothing else.
fn is_personal(entry: Entry) -> bool {
    is_only_given(entry) || entry.is_first_name() && !entry.is_ordinary() && entry.person() > 6
}
