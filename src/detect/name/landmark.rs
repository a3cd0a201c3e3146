//! Airports, hospitals and towns that bear a person's name, in English. A model cannot find a flight to `Winthrop Airport`.

use std::ops::Range;

use super::candidate::{entry, is_introduced};
use super::eponym::is_possessive;
use crate::detect::address::reader::{At, Reader};
use crate::text::{Passage, Script, key, key_set};

/// In words, on either side of a name.
const REACH: At = 6;

key_set!(AIRPORTS = "airport" "airfield");
key_set!(INSTITUTIONS = "hospital" "university" "college" "school" "elementary" "academy" "institute" "museum" "library"
    "stadium" "arena" "theater" "theatre" "center" "centre" "clinic" "station" "cathedral");
key_set!(QUALIFIERS = "memorial" "regional" "municipal" "national" "county" "state" "general" "medical" "high" "middle");
key_set!(INSIDE = "at" "in" "into" "near");
key_set!(TOWARDS = "to" "from" "via");
key_set!(LOOKING = "look" "looking" "looked" "check" "checking" "checked" "loop" "bring" "interested" "pencil");
key_set!(LANDING = "land" "lands" "landed" "landing" "layover" "stopover");
// After these, `in` and `near` place something.
key_set!(STAYING = "arrive" "arrives" "arrived" "arriving" "live" "lives" "lived" "living" "located" "based" "hotel" "hotels"
    "weather" "vacation" "holiday");
// And after these, `to`, `into` and `from`.
key_set!(TRAVELLING = "fly" "flies" "flew" "flying" "flights" "travel" "travelling" "traveling" "trip" "departing" "nonstop");
key_set!(VEHICLES = "flight" "train" "bus" "ferry");
key_set!(GIVING = "transfer" "assign" "reassign" "forward" "send" "email" "give" "gift" "charge" "bill" "change" "move" "switch");
key_set!(HOMES = "residence" "house" "home" "household" "family" "place");

pub fn is_one(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    let (r, words) = (Reader(passage), name.start as At..name.end as At);
    r.is_script(words.start, Script::Latin)
        && (is_a_saint_s(r, &words) || is_in_a_title(r, &words) || is_travelled(r, &words))
        && !is_introduced(passage, name.start)
}

fn key_at(r: Reader<'_>, at: At) -> u64 {
    r.word(at).map_or(0, |word| word.key)
}

/// The key of the word before this one, if only a space parts them.
fn key_before(r: Reader<'_>, at: At) -> u64 {
    if r.is_spaced(at) { key_at(r, at - 1) } else { 0 }
}

/// Whether this word and the one before it may be of one title.
fn goes_on(r: Reader<'_>, at: At) -> bool {
    r.is_capitalised(at - 1) && r.is_capitalised(at) && (r.is_joined(at) || r.gap(at) == "/")
}

/// The first word of the title that has this one.
fn title_start(r: Reader<'_>, at: At, reach: At) -> At {
    (at - reach..=at).rfind(|at| !goes_on(r, *at)).unwrap_or(at)
}

/// `at Harry Reid International Airport`. A signature puts a person before an institution too, but after no such preposition.
fn is_in_a_title(r: Reader<'_>, name: &Range<At>) -> bool {
    let end = (name.end..name.end + REACH).find(|at| !goes_on(r, *at)).unwrap_or(name.end);
    // `John Smith Airport: JFK`, `Jane Doe University of Leeds`
    if end == name.end || r.gap(end).starts_with(':') || r.says(end, const { key("of") }) {
        return false;
    }
    let (start, kind) = (title_start(r, name.start, REACH), key_at(r, end - 1));
    let lead = key_before(r, start);
    let is_inside = INSIDE.contains(lead) && !LOOKING.contains(key_before(r, start - 1));
    let is_led = TOWARDS.contains(lead) || lead == 0 && r.says(end, const { key("is") });
    let is_plain = name.len() < 3 && (name.end..end - 1).all(|at| QUALIFIERS.contains(key_at(r, at)));
    AIRPORTS.contains(kind) && (is_inside || is_led)
        || INSTITUTIONS.contains(kind) && (is_inside || is_plain && is_led)
        || kind == const { key("international") } && is_inside
}

/// `Saint Joseph`, `St. Luke's Hospital`. Not `12 Main St John Smith`, or Susan Saint James.
fn is_a_saint_s(r: Reader<'_>, name: &Range<At>) -> bool {
    let (saint, given, owned) = (name.end - 2, name.end - 1, key_at(r, name.end + 1));
    let is_in_full = key_before(r, given) == const { key("saint") }
        && !goes_on(r, saint)
        && r.word(given).is_some_and(|word| entry(r.0, word).is_first_name());
    let is_short = r.says(saint, const { key("st") })
        && is_possessive(r.0, name.end as usize)
        && (INSTITUTIONS.contains(owned) || owned == const { key("day") });
    name.len() <= 2 && (is_in_full || is_short)
}

/// `We land in Bari`, `flights from Regina to O'Hare`. One may travel to a person too, who then has a listed first name.
fn is_travelled(r: Reader<'_>, name: &Range<At>) -> bool {
    let start = title_start(r, name.start, 2);
    let (link, verb) = (key_before(r, start), key_before(r, start - 1));
    let least_grade = if name.len() == 1 { 3 } else { 1 };
    let is_given = || r.word(start).is_some_and(|word| entry(r.0, word).first_name() >= least_grade);
    let is_an_origin = |at: At| {
        let verb = key_before(r, at - 1);
        key_before(r, at) == const { key("from") } && (VEHICLES.contains(verb) || TRAVELLING.contains(verb))
    };
    let starts_a_route = is_an_origin(start) && key_before(r, name.end + 1) == const { key("to") };
    let ends_a_route = link == const { key("to") } && (start - 4..start - 1).any(is_an_origin);
    let is_placed = INSIDE.contains(link)
        && (LANDING.contains(verb)
            || link != const { key("at") } && (STAYING.contains(verb) || TRAVELLING.contains(verb)));
    // `transfer the flight from Okonjo to Kowalski`
    let is_handed_over = || (start - 2 * REACH..start).any(|at| GIVING.contains(key_at(r, at)));
    let is_reached =
        (TOWARDS.contains(link) && TRAVELLING.contains(verb) || starts_a_route || ends_a_route) && !is_handed_over();
    (is_placed && (name.len() == 1 || link == const { key("into") }) || (is_placed || is_reached) && !is_given())
        && !is_possessive(r.0, name.end as usize)
        && !HOMES.contains(key_at(r, name.end))
}
