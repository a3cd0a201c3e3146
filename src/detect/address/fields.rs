//! Fields whose name says that they hold an address or an item of one: in a tool's JSON, or inline as in YAML.

use std::ops::Range;

use super::layout::Role;
use super::reader::{At, Reader};
use super::vocabulary::*;
use super::western;
use crate::detect::{caption, remark};
use crate::language::memo::remembered;
use crate::text::{Field, Passage, Script, key, key_set, slice};

const LONGEST_VALUE: usize = 240;
/// How many words apart two inline fields of one address may be.
const NEIGHBOURHOOD: At = 24;
/// What opens a value that is data, and no program's variable.
const OPENERS: [char; 3] = ['"', '\'', '>'];
/// Together they are a home in a Chinese estate.
const ROOM: [&str; 2] = ["building", "room"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holds {
    Address,
    Street,
    Town,
    Number(Role),
}

/// What the field holds, if its name and its company show an item of an address.
pub fn holds(field: Field<'_>) -> Option<Holds> {
    let (holds, is_sure) = meaning(field.name)?;
    (is_sure || has_company(field)).then_some(holds)
}

pub fn is_cue(name: &str) -> bool {
    matches!(meaning(name), Some((Holds::Address | Holds::Street | Holds::Number(_), true)))
}

/// Whether the name is that of an address's item, in the right company.
pub fn is_item(name: &str) -> bool {
    meaning(name).is_some()
}

/// What the field holds by its name alone. It is enough for a number that is known to be an address's.
pub fn may_hold(field: Field<'_>) -> Option<Holds> {
    let is_plain = || with_name(field.name, |r| (0..r.end()).any(|at| r.is_surely(at, HOUSE | FLAT)));
    let loosely = || with_name(field.name, is_loose_item).then_some((Holds::Number(Role::Block), false));
    let (holds, is_sure) = meaning(field.name).or_else(loosely)?;
    let is_second_line = matches!(holds, Holds::Address | Holds::Street) && field.name.ends_with('2');
    let holds = if is_second_line { Holds::Number(Role::Flat) } else { holds };
    let is_of_a_room =
        || ROOM.contains(&field.name) && ROOM.iter().all(|name| field.siblings.iter().any(|it| it == name));
    (is_sure || is_plain() || has_company(field) || is_of_a_room()).then_some(holds)
}

/// What some schemas call the number of a house or of a flat. Each means other things too, so it shows no new value.
fn is_loose_item(r: Reader<'_>) -> bool {
    key_set!(ITEMS = "plot" "sector" "villa" "blk" "bld" "home" "housing" "corpus" "corp" "structure" "frame" "premise"
        "premises" "subpremise" "apartments" "appartment" "appartement" "appt" "door" "doorplate" "stair" "staircase" "wing"
        "civic" "hno" "intercom" "doorphone" "domofon" "домофон" "primary" "secondary" "pin" "pincode" "门牌" "房间" "单元" "楼层"
        "楼" "栋" "室" "号");
    let first = At::from(r.says(0, const { key("sub") }));
    let last = (first..r.end()).rfind(|at| !r.is(*at, NUMBER_SIGN)).unwrap_or(first);
    ITEMS.contains(key(slice(r.0.text, r.bytes(first, last))))
}

/// Reads a field's name as words: `homeAddress` as `home Address`.
pub fn with_name<T>(name: &str, read: impl FnOnce(Reader<'_>) -> T) -> T {
    let mut spaced = String::with_capacity(name.len() + 4);
    let mut is_after_lower = false;
    for c in name.chars().take(64) {
        if is_after_lower && c.is_uppercase() {
            spaced.push('_');
        }
        spaced.push(c);
        is_after_lower = c.is_lowercase();
    }
    read(Reader(&Passage::prose(&spaced)))
}

fn meaning(name: &str) -> Option<(Holds, bool)> {
    // `street_with_type`
    let name = name.split_once("_with_").map_or(name, |(subject, _)| subject);
    if name.is_empty() {
        return None;
    }
    remembered!(name => Option<(Holds, bool)>, with_name(name, |r| name_ending(r, r.end() - 1)))
}

fn has_company(field: Field<'_>) -> bool {
    remembered!(field => bool, is_among_items(field))
}

fn is_among_items(field: Field<'_>) -> bool {
    let is_place = |name: &str| matches!(meaning(name), Some((Holds::Address | Holds::Street, true)));
    let is_item = |name: &String| with_name(name, |r| r.is_surely(r.end() - 1, HOUSE | FLAT | POSTAL));
    let is_generic = with_name(field.name, |r| {
        r.end() == 1 && r.is(0, FIELD_FILLER | POSTAL | VAGUE) && !r.is(0, HOUSE | FLAT | BLOCK)
    });
    let is_street =
        |name: &String| matches!(meaning(name), Some((Holds::Street, _))) || ["road", "道路"].contains(&&**name);
    let mut others = field.siblings.iter().filter(|name| *name != field.name);
    is_place(field.parent) || others.any(|name| is_street(name) || !is_generic && (is_place(name) || is_item(name)))
}

/// What the name that ends at this word says, and whether it says so without company.
fn name_ending(r: Reader<'_>, last: At) -> Option<(Holds, bool)> {
    let is_inner = |at: At| matches!(r.gap(at), "" | "_" | "-" | " " | ".") && r.word(at - 1).is_some();
    let is_filler = |at: At| r.digits(at) == 1 || r.is(at, FIELD_FILLER);
    let head = (last - 2..=last).rev().find(|&at| !is_filler(at) || !is_inner(at))?;
    let is_han = r.is_script(head, Script::Han);
    let tags = if is_han { r.phrase(head - 1, head) | r.phrase(head - 2, head) } else { r.tags(head) };
    let tags = if is_post_code(r, head) { POSTAL } else { tags };
    let is_numbered = (head..=last).any(|at| r.is(at, NUMBER_SIGN)) || r.is(head - 1, NUMBER_SIGN) && is_inner(head);
    let is_compound = is_numbered || r.letters(head) > 9 || is_han;
    Some(match Role::marked_by(tags).filter(|_| !tags.any(BOX) && r.letters(head) != 1) {
        // `ipv4_address`
        _ if is_inner(head) && r.is(head - 1 - At::from(r.digits(head - 1) == 1), NOT_POSTAL) => return None,
        Some(Role::Postal) => (Holds::Number(Role::Postal), !tags.any(VAGUE)),
        Some(role) => (Holds::Number(role), is_compound && !tags.any(VAGUE)),
        None if tags.any(STREET_FIELD) && is_numbered => (Holds::Number(Role::House), true),
        None if tags.any(STREET_FIELD) => (Holds::Street, true),
        None if tags.any(ADDRESS_FIELD) => (Holds::Address, true),
        None if tags.any(TOWN_FIELD) => (Holds::Town, true),
        None if tags.any(NUMBER_SIGN) && r.letters(head) > 1 => (Holds::Number(Role::House), false),
        None if r.says(head, const { key("line") }) => (Holds::Address, false),
        None => return None,
    })
}

/// The first word of `post_code`. A `post` alone is a blog's.
fn is_post_code(r: Reader<'_>, at: At) -> bool {
    r.says(at, const { key("post") }) && r.says(at + 1, const { key("code") })
}

/// The bytes to hide in a value that holds this, if it looks the part.
pub fn value(r: Reader<'_>, first: At, last: At, holds: Holds) -> Option<Range<usize>> {
    // A data frame prints whole numbers as `117.0` once a cell of their column is empty.
    let is_a_float =
        matches!(holds, Holds::Number(_)) && last == first + 1 && (r.gap(last), r.text(last)) == (".", "0");
    let last = if is_a_float { first } else { last };
    let bytes = r.bytes(first, last);
    let is_plain = |at: At| r.gap(at).chars().all(|c| c.is_whitespace() || ".,-/#№'’«»，".contains(c));
    if bytes.is_empty()
        || bytes.len() > LONGEST_VALUE
        || !(first + 1..=last).all(is_plain)
        || is_caption(r, first, last)
    {
        return None;
    }
    let is_word = |at: At| r.letters(at) > 2 && !r.is_tight(at) || r.is_script(at, Script::Han);
    let is_stop = |at: At| r.is(at, STOP) && r.letters(at) > 1;
    let is_han = (first..=last).take(2).any(|at| r.is_script(at, Script::Han));
    let is_type = |at: At| {
        r.is_surely(at, RU_STREET | STREET_LAST | STREET_FIRST | HAN_STREET)
            || at == last && r.is(at, STREET_LAST | PREMISES) && r.is_capitalised(at) && r.is_capitalised(at - 1)
    };
    let is_flat_alone =
        || is_on_line(r, first, "2") && last - first < 2 && value(r, first, last, Holds::Number(Role::Flat)).is_some();
    let last = match holds {
        Holds::Town => None,
        Holds::Number(Role::Postal) => {
            let digits: usize = (first..=last).map(|at| r.digits(at)).sum();
            let is_numeric = last - first < 2 && (4..=9).contains(&digits) && (first..=last).all(|at| r.digits(at) > 1);
            (is_numeric || western::spaced_code_end(r, first) == Some(last)).then_some(last)
        }
        Holds::Number(_) => {
            let is_item = |at: At| r.is_small_number(at) || r.letters(at) == 1 || r.is(at, HOUSE | BLOCK | FLAT);
            let is_fraction = (first + 1..=last).any(|at| r.gap(at) == "." && r.digits(at - 1) > 0);
            let has_number = (first..=last).any(|at| r.digits(at) > 0 && r.text(at) != "0");
            (last - first < 6 && has_number && !is_fraction && (first..=last).all(is_item)).then_some(last)
        }
        Holds::Address | Holds::Street if is_flat_alone() => Some(last),
        Holds::Street => (first..=last).any(is_word).then_some(last),
        Holds::Address if !is_han && !(first + 1..=last).any(|at| r.gap(at).contains(' ')) => None,
        // `127.0.0.1 port 8080`
        Holds::Address if (first + 1..=first + 3).all(|at| r.gap(at) == "." && r.digits(at) > 0) => None,
        // What follows the last number may be a person, and only a town may stay in sight.
        Holds::Address => match (first..=last).rfind(|&at| (1..=6).contains(&r.digits(at))) {
            _ if !(first..=last).any(is_word) || r.digits(first) == 0 && (first..=last).any(is_stop) => None,
            Some(number) if number > first && !is_han => Some(r.number_end(number)),
            Some(_) => Some(last),
            None if is_first_line(r.0.field) => Some(last),
            None => ((first..=last).any(is_type) || western::named_house(r, last).is_some()).then_some(last),
        },
    };
    last.map(|last| r.bytes(first, last)).filter(|_| !remark::is_one(slice(r.0.text, bytes)))
}

/// What a form calls the field: `Street address`, `Address line 2`. `Street 2` is a street, except in `street2`.
fn is_caption(r: Reader<'_>, first: At, last: At) -> bool {
    let is = |at: At, tags: Tags| {
        r.is(at, tags) || r.is_script(at, Script::Han) && (r.phrase(at - 1, at) | r.phrase(at, at + 1)).any(tags)
    };
    let is_line_number = |at: At| {
        at == last
            && matches!(r.text(at), "1" | "2" | "3")
            && (is_on_line(r, first, r.text(at)) || (first..last).any(|at| is(at, ADDRESS_FIELD)))
    };
    is(first, ADDRESS_FIELD | STREET_FIELD)
        && (first..=last).all(|at| is(at, ADDRESS_FIELD | STREET_FIELD | FIELD_FILLER) || is_line_number(at))
}

/// Beside a town or a postal code it holds the street, or the name of a house.
fn is_first_line(field: Field<'_>) -> bool {
    let is_locality = |name: &String| matches!(meaning(name), Some((Holds::Town | Holds::Number(Role::Postal), true)));
    field.name.ends_with('1') && field.siblings.iter().any(is_locality)
}

/// Whether the value that starts here is that of an address's line with this number, in a field or after a caption.
fn is_on_line(r: Reader<'_>, first: At, number: &str) -> bool {
    if first == 0 { r.0.field.name.ends_with(number) } else { r.text(first - 1) == number }
}

/// The value of the inline field whose name ends at this word: `street: Морская`, `"flat": 12`, `<zip>12345</zip>`.
pub fn inline(r: Reader<'_>, name: At) -> Option<Range<usize>> {
    let (holds, is_sure) = inline_name(r, name)?;
    let (first, last) = inline_value(r, name)?;
    let bytes = value(r, first, last, holds)?;
    let has_neighbour = |wanted: Tags| {
        (name - NEIGHBOURHOOD..name + NEIGHBOURHOOD).filter(|&at| r.own_tags(at).any(wanted)).any(|head| {
            let is_filled = |at: At| {
                let (holds, _) = inline_name(r, at)?;
                let (first, last) = inline_value(r, at)?;
                value(r, first, last, holds)
            };
            (head..head + 3).any(|at| at != name && is_filled(at).is_some())
        })
    };
    let is_quoted = r.gap(first).ends_with(OPENERS);
    // `Street Address: Mill Lane`
    let is_in_a_form =
        || r.gap(first) == ": " && (name..=last).all(|at| r.is_capitalised(at) && (at <= first || r.is_spaced(at)));
    let is_data = match holds {
        // `addr2 = 16`
        Holds::Address | Holds::Street
            if !(first..=last).any(|at| r.letters(at) > 2 || r.is_script(at, Script::Han)) =>
        {
            is_quoted || is_numbered_caption(r, name)
        }
        // Unquoted, `street: Name` is as likely a declaration in a program.
        Holds::Street if r.is_script(first, Script::Latin) && !is_quoted => {
            let is_typed = first < last && r.is(last, STREET_LAST);
            let is_words = (first + 1..=last).all(|at| r.is_spaced(at)) && (r.is_capitalised(first) || is_typed);
            is_words && !is_a_description(r, first, last) && (first < last || has_neighbour(HOUSE | FLAT | POSTAL))
        }
        Holds::Street => true,
        Holds::Address => {
            !r.is_script(first, Script::Latin)
                || r.is_capitalised(first) && (is_quoted || is_numbered_caption(r, name) || is_in_a_form())
        }
        Holds::Number(Role::Postal) if is_sure => true,
        _ => is_sure || has_neighbour(STREET_FIELD | ADDRESS_FIELD),
    };
    is_data.then_some(bytes)
}

/// What a program's documentation says of the field: `The street address`, `Name of the street`.
fn is_a_description(r: Reader<'_>, first: At, last: At) -> bool {
    key_set!(LINKS = "the" "a" "an" "of" "and" "or");
    first < last
        && (first..=last).any(|at| r.says_any(at, &LINKS))
        && (first + 1..=last).all(|at| !r.is_capitalised(at) && r.digits(at) == 0)
}

/// `Address Line 2`, which no program calls a variable.
fn is_numbered_caption(r: Reader<'_>, name: At) -> bool {
    r.digits(name) == 1 && r.is_spaced(name)
}

/// Whether a number alone is in its place in the inline field whose name ends at this word.
pub fn takes_a_number(r: Reader<'_>, name: At) -> bool {
    match inline_name(r, name) {
        Some((Holds::Number(_), _)) => true,
        Some((Holds::Address | Holds::Street, _)) => {
            r.text(name) == "2" && (is_numbered_caption(r, name) || r.gap(name + 1).ends_with(OPENERS))
        }
        _ => remarked(r, name)
            .is_some_and(|name| matches!(may_hold(Field { name, ..Field::default() }), Some(Holds::Number(_)))),
    }
}

/// The name in a caption that has more to it, and ends at this word: `House number (if any):`.
fn remarked(r: Reader<'_>, last: At) -> Option<&str> {
    let gap = r.gap(last + 1);
    let colon = gap.find([':', '：']).filter(|&at| at > 0 && gap.len() <= 16)?;
    let whole = caption::before_colon(r.0.text, r.word(last)?.end() + colon);
    Some(caption::subject(whole)).filter(|name| name.len() < whole.len())
}

/// What the inline field whose name ends at this word holds.
fn inline_name(r: Reader<'_>, name: At) -> Option<(Holds, bool)> {
    let is_telling = |at: At| r.own_tags(at).any(ADDRESS_FIELD | STREET_FIELD | HOUSE | BLOCK | FLAT | POSTAL);
    let is_filler = r.digits(name) == 1 || r.own_tags(name).any(FIELD_FILLER);
    if !(is_telling(name)
        || is_filler && (is_telling(name - 1) || is_telling(name - 2) || is_post_code(r, name - 1))
        || r.is_script(name, Script::Han))
    {
        return None;
    }
    let sign = r.gap(name + 1).trim_matches([' ', '"', '\'', '\\', '\t', '*']);
    let sign = sign.trim_start_matches('.');
    // A form in a chat: «Улица — Мира».
    let is_dashed = matches!(r.gap(name + 1), " - " | " — " | " – " | " -> ")
        && (name - 2..=name).any(|at| at == 0 || r.gap(at).contains('\n'))
        && !r.is(name + 1, STOP)
        && (!r.is_script(name + 1, Script::Latin) || r.is_capitalised(name + 1) && r.is(name, STREET_FIELD));
    let is_element = sign == ">" && !r.gap(name).ends_with('/');
    // `--house-number "12"`
    let is_option =
        || (name - 2..=name).rev().find(|&at| r.gap(at) != "-").is_some_and(|at| r.gap(at).ends_with(" --"));
    let (holds, is_sure) =
        (matches!(sign, ":" | "=" | "：") || is_element || is_dashed || sign.is_empty() && is_option())
            .then(|| name_ending(r, name))??;
    // Programs are full of `index`, `level` and `number`.
    let is_plain = r.is(name, HOUSE) || r.is_surely(name, BLOCK | FLAT) || r.is_cyrillic(name) && r.is(name, POSTAL);
    (is_sure || is_plain).then_some((holds, is_sure))
}

/// The first and last word of what follows a field's name, up to a quote or the end of the line.
fn inline_value(r: Reader<'_>, name: At) -> Option<(At, At)> {
    let first = name + 1;
    let is_quoted = r.gap(first).ends_with(['"', '\'']);
    // A log parts its pairs by spaces, and a query by `&`: `zip=94107 ok=true`, `{Zip:94107 OK:true}`.
    let starts_a_pair = |at: At| {
        let sign = r.gap(first);
        let name_end = (at..at + 3).find(|&last| !matches!(r.gap(last + 1), "_" | "." | ""));
        matches!(sign, "=" | ":")
            && matches!(r.gap(at), " " | "&")
            && name_end.is_some_and(|last| r.gap(last + 1).starts_with(sign))
    };
    let ends = |at: At| {
        let is_closed =
            (r.gap(first).ends_with('\'') || r.gap(first) == "=") && r.gap(at).starts_with('\'') && r.gap(at).len() > 1;
        let is_caption =
            || r.gap(at + 1).starts_with([':', '=', '"']) || r.is_spaced(at + 1) && r.gap(at + 2).starts_with(':');
        let is_next_field = !is_quoted && r.gap(at).contains(',') && is_caption();
        at == r.end()
            || is_next_field
            || r.gap(at).contains(['\n', '"', '<', '}', ']', ';', ')', '|', '。'])
            || is_closed
            || starts_a_pair(at)
            || [" # ", " // "].iter().any(|comment| r.gap(at).contains(comment))
    };
    let last = (first..first + 40).find(|&at| ends(at + 1))?;
    let is_call =
        slice(r.gap(last + 1), ..1) == "(" || r.gap(last + 1).starts_with('<') && !r.gap(last + 1).starts_with("</");
    (!is_call).then_some((first, last))
}
