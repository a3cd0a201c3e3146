//! Addresses in English text: the US and UK layouts, and the continental ones that put the number last.

use super::Extent;
use super::reader::{At, Reader};
use super::vocabulary::*;
use crate::language::lexicon;
use crate::text::{Case, Script, key, key_set};

/// Types of street that Germanic and Finnic languages join to the name.
const JOINED_TYPES: &[&str] = &[
    "strasse", "straße", "gasse", "weg", "platz", "allee", "damm", "straat", "laan", "plein", "gracht", "dreef", "vej",
    "gade", "stræde", "vænget", "veien", "vegen", "gata", "gatan", "vägen", "gränd", "stien", "katu", "kuja", "ntie",
    "polku", "vegur", "braut", "stræti",
];
const LONGEST_NAME: At = 5;
const LONGEST_LOCALITY: At = 14;

/// A street with its number, and whether its words alone prove it one.
struct Street {
    first: At,
    last: At,
    is_proven: bool,
}

pub fn around(r: Reader<'_>, number: At) -> Option<Extent> {
    if !is_worth_reading(r, number) {
        return None;
    }
    if let Some(extent) = ending_in_code(r, number) {
        return Some(extent);
    }
    let mut street = post_box(r, number).or_else(|| number_first(r, number));
    match (&mut street, number_last(r, number)) {
        // `Hauptstrasse 12 Rose Court`
        (Some(street), Some(other)) if other.is_proven => (street.first, street.is_proven) = (other.first, true),
        (None, other) => street = other,
        _ => {}
    }
    key_set!(REFERENCES = "order" "invoice" "ticket" "case" "account" "shipment" "ref");
    let is_reference = |at: At| r.is_linked(at) && r.word(at - 1).is_some_and(|word| REFERENCES.contains(word.key));
    let street = street.filter(|street| street.is_proven || !is_reference(street.first))?;
    let first = with_unit_before(r, street.first);
    let tail = Tail::after(r, street.last);
    let is_address = street.is_proven || tail.is_proof || is_announced(r, first) || r.is_surely(first, FLAT);
    is_address.then(|| with_corner(r, Extent { first, last: tail.last }))
}

/// Turns away the numbers of programs and logs at a few look-ups each.
fn is_worth_reading(r: Reader<'_>, number: At) -> bool {
    let is_word = |at: At| r.is_script(at, Script::Latin) || r.is_script(at, Script::Other);
    let has_word_before = is_word(number - 1) && r.is_linked(number);
    let next = number + 1 + At::from(r.gap(number + 1) == "/");
    let has_word_after = (is_word(next) || is_word(next + 1) && r.is_tight(next + 1)) && r.is_linked(next);
    let is_marker =
        |at: At| r.own_tags(at).any(STREET_LAST | STREET_FIRST | STREET_THEN_NUMBER | FLAT | BOX | POSTAL | MILITARY);
    let is_capitalised = |at: At| r.is_capitalised(at) && (r.letters(at) > 1 || r.is_tight(at + 2));
    let has_sign = || {
        has_word_before && (is_capitalised(number - 1) || has_joined_type(r, number - 1))
            || has_word_after && is_capitalised(next)
            || (number - 4..=number + LONGEST_NAME + 1).any(is_marker)
    };
    (has_word_before || has_word_after) && r.digits(number) <= 5 && has_sign()
}

fn has_joined_type(r: Reader<'_>, at: At) -> bool {
    let word = r.text(at);
    word.len() > 6
        && JOINED_TYPES.iter().any(|kind| kind.as_bytes().last() == word.as_bytes().last() && word.ends_with(kind))
}

/// `address:`, `lives at`, `on the corner of`
fn is_announced(r: Reader<'_>, first: At) -> bool {
    let leads = is_preposition(r, first - 1) || r.says(first - 1, const { key("is") });
    r.follows_cue(first, 1) && !r.gap(first).contains('.')
        || leads && r.follows_cue(first, 4)
        || r.says(first - 2, const { key("corner") })
}

/// An address with an unusual street or no house number, read back from its postal code: `Church Lane, Ely CB7 4AA`.
///
/// A British postcode counts without a street, since it narrows a person down to a few houses.
fn ending_in_code(r: Reader<'_>, number: At) -> Option<Extent> {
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
    let Some(kind) = run.find(is_type) else {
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

/// `P.O. Box 12`, `PSC 1234, Box 5678`, and a ship with its fleet post office.
fn post_box(r: Reader<'_>, number: At) -> Option<Street> {
    let marker = r.before_number(number);
    if r.is(marker, STATE) && r.is(marker - 1, MILITARY) {
        let first = (marker - 5..marker).find(|&at| r.is(at, VESSEL)).unwrap_or(marker - 1);
        return Some(Street { first, last: number, is_proven: r.digits(number) == 5 });
    }
    if !r.is(marker, BOX) || r.number_after(marker) != Some(number) {
        return None;
    }
    let first = match marker {
        _ if r.says(marker - 1, const { key("po") }) => marker - 1,
        _ if r.says(marker - 1, const { key("o") }) && r.says(marker - 2, const { key("p") }) => marker - 2,
        _ if r.is(marker - 2, BOX | FLAT) && r.is_small_number(marker - 1) => marker - 2,
        _ => marker,
    };
    let is_proven = first < marker && r.is_lettered(marker - 1) || r.letters(marker) > 3;
    Some(Street { first: with_number_before(r, first), last: number, is_proven })
}

/// `221B Baker Street`, `12 rue Cler`
fn number_first(r: Reader<'_>, number: At) -> Option<Street> {
    let first = r.number_end(number) + 1;
    let is_apart = !r.is_tight(number) && !r.gap(number).ends_with(['.', ':', '$', '£', '€', '_', '/']);
    let is_french = r.gap(first) == ", " && r.is_surely(first, STREET_FIRST);
    if !(r.is_spaced(first) || is_french) || !is_apart || r.is(first, MEASURE | STOP) {
        return None;
    }
    let start = with_number_before(r, number);
    let last = name_end(r, first, r.is_capitalised(first));
    let is_type =
        |at: At| r.is(at, STREET_LAST) && !r.is_tight(at) && (at > first || r.says(at, const { key("broadway") }));
    let is_type_last = |at: At| is_type(at) && !(r.is_spaced(at + 1) && r.is_surely(at + 1, STREET_LAST));
    if let Some(kind) = (first..=last + 1).find(|&at| is_type_last(at) && r.is_joined(at)) {
        let is_titled =
            (first..=kind).all(|at| !r.is_lettered(at) || r.is_capitalised(at) || r.is(at, ORDINAL | PARTICLE));
        // `the 2008 Wall Street crash`, `a 4 lane road`
        let is_counted = [const { key("the") }, const { key("a") }].iter().any(|&article| r.says(start - 1, article));
        let is_pointed = is_titled && (start < number || is_preposition(r, start - 1)) && !is_recent_year(r, number);
        let has_unit = r.is(kind + 1, FLAT) && r.number_after(kind + 1).is_some()
            || r.gap(kind + 1).ends_with('#') && r.is_small_number(kind + 1);
        let is_typed = r.is_surely(kind, STREET_LAST) && (is_titled || kind - first <= 2);
        let is_proven = !is_counted && (is_typed || is_pointed || has_unit);
        let has_direction = r.is_spaced(kind + 1) && r.is(kind + 1, DIRECTION) && r.is_capitalised(kind + 1);
        return Some(Street { first: start, last: kind + At::from(has_direction), is_proven });
    }
    if r.is(first, STREET_FIRST) {
        let is_titled = (first + 1..first + 4).find(|&at| !r.is(at, PARTICLE)).is_some_and(|at| r.is_capitalised(at));
        let last = name_end(r, first + 1, is_titled);
        let is_proven = r.is_surely(first, STREET_FIRST) || is_titled && r.is_capitalised(first);
        return (last > first && r.is_joined(first + 1) && (is_titled || is_proven)).then_some(Street {
            first: start,
            last,
            is_proven,
        });
    }
    // A number after the name is the house's, and `number_last` reads that layout.
    let is_named = last >= first && r.is_capitalised(first) && r.letters(first) > 2 && r.digits(last + 1) == 0;
    is_named.then_some(Street { first: start, last, is_proven: false })
}

/// `Via Tasso 12`, `Hauptstrasse 12`, `Király u. 12`
fn number_last(r: Reader<'_>, number: At) -> Option<Street> {
    let last = number - 1;
    let is_near = r.is_spaced(number) || r.gap(number) == ". " && r.letters(last) <= 3 || r.gap(number) == ", ";
    if !is_near || !r.is_lettered(last) || r.is(last, STOP | FLAT | BLOCK | POSTAL) && !r.is(last, STREET_LAST) {
        return None;
    }
    let is_type = r.is(last, STREET_THEN_NUMBER) || r.says(last, const { key("str") }) && r.gap(number) == ". ";
    let is_joined_type = has_joined_type(r, last);
    let is_titled = r.is_capitalised(last - At::from(is_type));
    let opens = |at: At| {
        r.is_surely(at, STREET_FIRST) || r.is(at, STREET_FIRST) && (r.is_capitalised(at) || r.gap(at + 1) == ". ")
    };
    let fits = |at: At| is_name_word(r, at, is_titled) || opens(at) || at == last && is_type;
    let first = (last - LONGEST_NAME..=last).rev().find(|&at| !fits(at) || at < last && !r.is_joined(at + 1))? + 1;
    if first > last || r.is_quantity(number) || r.is_naming_number(number) {
        return None;
    }
    let numbered = with_number_before(r, first);
    let type_first = (first..last).find(|&at| opens(at));
    let is_typed = is_joined_type
        || is_type && first < last && is_titled && (!r.is(last, VAGUE) || r.gap(number) == ". " || numbered < first);
    let is_proven = is_typed || type_first.is_some() && is_titled;
    // `RFC 4193` has the shape of a street and its number, but not the letter case.
    let is_title_case = r.word(last).is_some_and(|word| word.case == Case::Title);
    if !is_proven && (r.gap(number) == ", " || !is_title_case && numbered == first) {
        return None;
    }
    let is_pointed =
        numbered < first && is_titled && !is_recent_year(r, number) && r.says(numbered - 1, const { key("at") });
    let first = match type_first {
        _ if numbered < first => numbered,
        Some(kind) => kind,
        None if is_joined_type => last,
        None => first,
    };
    Some(Street { first, last: r.number_end(number), is_proven: is_proven || is_pointed })
}

fn is_preposition(r: Reader<'_>, at: At) -> bool {
    [const { key("at") }, const { key("on") }, const { key("to") }].iter().any(|&word| r.says(at, word))
}

fn is_recent_year(r: Reader<'_>, at: At) -> bool {
    r.text(at).parse().is_ok_and(|year: u32| (1950..2050).contains(&year))
}

fn is_name_word(r: Reader<'_>, at: At, is_titled: bool) -> bool {
    if !r.is_lettered(at) || r.is_cyrillic(at) {
        return r.is_naming_number(at);
    }
    let tags = r.tags(at);
    let is_initial = r.letters(at) == 1 && r.gap(at + 1).starts_with('.');
    let is_unit = tags.any(FLAT | BLOCK | BOX) && r.number_after(at).is_some();
    let is_possessive = matches!(r.gap(at), "'" | "’");
    let has_case = !is_titled
        || r.is_capitalised(at)
        || is_possessive
        || tags.any(PARTICLE)
        || tags.any(ORDINAL) && r.is_tight(at);
    has_case && !is_unit && (is_initial || !tags.any(STOP | CUE))
}

/// The last of the words from `first` that could make a name; before `first` if there is none.
fn name_end(r: Reader<'_>, first: At, is_titled: bool) -> At {
    let ends = |at: At| !is_name_word(r, at, is_titled) || at > first && !r.is_joined(at);
    let last = (first..first + LONGEST_NAME).find(|&at| ends(at)).unwrap_or(first + LONGEST_NAME) - 1;
    if r.is(last, PARTICLE) { last - 1 } else { last }
}

/// A unit's or a building's number may stand before the street's own: `12-14 High Street`, `4/12 High Street`.
fn with_number_before(r: Reader<'_>, first: At) -> At {
    // `455 East 100 South`
    key_set!(COMPASS = "north" "south" "east" "west" "n" "s" "e" "w");
    let is_compass = r.word(first - 1).is_some_and(|word| COMPASS.contains(word.key)) && r.is_capitalised(first - 1);
    if is_compass && r.digits(first) > 0 && r.is_spaced(first) && r.is_spaced(first - 1) && r.is_small_number(first - 2)
    {
        return first - 2;
    }
    let is_number = (1..=5).contains(&r.digits(first - 1)) && (r.is_spaced(first) || matches!(r.gap(first), "-" | "/"));
    let is_last_group = r.digits(first - 2) > 0 && r.gap(first - 1).len() <= 2 && !r.gap(first - 1).contains('\n');
    if is_number && (!is_last_group || r.is(first - 3, FLAT)) && !r.is_tight(first - 1) { first - 1 } else { first }
}

/// `Flat 2, 14 High Street`, `Flat 2, Elm House, 14 High Street`
fn with_unit_before(r: Reader<'_>, first: At) -> At {
    let first = first - At::from(r.says(first - 1, const { key("no") }) && r.gap(first).starts_with('.'));
    let is_unit = |marker: At| {
        let end = r.is(marker, FLAT).then(|| r.number_after(marker)).flatten().map(|number| r.number_end(number));
        let is_building = |at: At| r.is_capitalised(at) && !r.is(at, STOP | CUE) && is_line_gap(r.gap(at));
        end.is_some_and(|end| {
            end == first || end < first && (end + 1..first).all(is_building) && is_line_gap(r.gap(first))
        })
    };
    (first - 6..first).find(|&marker| is_unit(marker)).unwrap_or(first)
}

/// `the corner of 12 Oak Street and Elm Road`
fn with_corner(r: Reader<'_>, mut extent: Extent) -> Extent {
    if r.says(extent.first - 2, const { key("corner") }) && r.says(extent.last + 1, const { key("and") }) {
        extent.first -= 2 + At::from(r.says(extent.first - 3, const { key("the") }));
        let last = name_end(r, extent.last + 2, r.is_capitalised(extent.last + 2));
        if r.is(last, STREET_LAST) || last > extent.last + 1 && r.is_capitalised(last) {
            extent.last = last;
        }
    }
    extent
}

/// A gap between the items of an address that may run over several lines, quoted ones too.
pub fn is_line_gap(gap: &str) -> bool {
    let (end_of_line, indent) = gap.split_once('\n').unwrap_or((gap, ""));
    let is_of = |text: &str, signs: &str| text.chars().all(|c| c.is_whitespace() || signs.contains(c));
    gap.len() <= 16 && is_of(end_of_line, ",.#()-'’") && is_of(indent, ",>#*/|?")
}

/// What follows the street: unit, town, state, postal code, country.
struct Tail {
    last: At,
    is_proof: bool,
}

impl Tail {
    /// Unknown words count only once a unit, a postal code or a known place follows them: they could be a person.
    fn after(r: Reader<'_>, street_last: At) -> Self {
        let mut tail = Self { last: street_last, is_proof: false };
        let is_titled = (street_last - 2..=street_last).any(|at| r.is_capitalised(at));
        let mut at = street_last + 1;
        while at <= street_last + LONGEST_LOCALITY && at < r.end() && is_line_gap(r.gap(at)) {
            let ends_sentence = r.gap(at).starts_with(". ") && (r.letters(at - 1) > 4 || !r.is(at - 1, STREET_LAST));
            let unit = r.is(at, FLAT | BLOCK | BOX).then(|| r.number_after(at)).flatten();
            if let Some(number) = unit.filter(|_| r.letters(at) > 1) {
                tail = Self { last: r.number_end(number), is_proof: tail.is_proof || r.is_surely(at, FLAT) };
            } else if ends_sentence {
                break;
            } else if r.gap(at).ends_with('#') && r.is_small_number(at) && at == tail.last + 1 {
                tail.last = r.number_end(at);
            } else if r.is(at, FLAT) && r.letters(at + 1) == 1 && r.is_capitalised(at + 1) && r.is_linked(at + 1) {
                tail.last = at + 1;
            } else if let Some(last) = postcode_end(r, at) {
                tail = Self { last, is_proof: true };
            } else if let Some(last) = zip_end(r, at) {
                tail = Self { last, is_proof: tail.is_proof || r.is(at - 1, STATE | COUNTRY) };
            } else if let Some(last) = r.entry_starting(at, COUNTRY | TOWN).or(is_state(r, at).then_some(at)) {
                tail.last = last;
            } else if !is_titled && at > tail.last + 1 && is_closing_state(r, at) {
                tail = Self { last: at, is_proof: true };
            } else if !is_place_word(r, at, is_titled) {
                break;
            }
            at = at.max(tail.last) + 1;
        }
        tail
    }
}

fn is_state(r: Reader<'_>, at: At) -> bool {
    r.is(at, STATE) && r.word(at).is_some_and(|word| word.case == Case::Upper)
}

/// `…, salem, or` at the end of a clause. In lower case some states are words of chat.
fn is_closing_state(r: Reader<'_>, at: At) -> bool {
    let is_chat = [const { key("ok") }, const { key("hi") }, const { key("me") }].iter().any(|&word| r.says(at, word));
    r.is(at, STATE) && !is_chat && r.gap(at) == ", " && (!r.is_spaced(at + 1) || r.digits(at + 1) == 5)
}

fn is_place_word(r: Reader<'_>, at: At, is_titled: bool) -> bool {
    let is_state = r.is(at, STATE) && r.digits(at + 1) == 5;
    let has_case = !is_titled || r.is_capitalised(at) || r.letters(at) <= 3;
    let is_person = || {
        let [given, family] = [at, at + 1].map(|at| lexicon::lookup(r.text(at)));
        r.is_spaced(at + 1)
            && given.first_name() > 1
            && family.is_surname()
            && !family.is_place()
            && !r.is(at + 1, STREET_LAST)
    };
    r.is_lettered(at) && (is_state || has_case && !r.is(at, STOP | CUE) && !is_person())
}

/// `62704`, `62704-1234`, or four digits after a state; no group of a longer number.
fn zip_end(r: Reader<'_>, at: At) -> Option<At> {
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
