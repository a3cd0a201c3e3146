//! Chinese addresses, where every character is a word and a marker follows what it marks.

mod parts;
mod unit;

pub use self::parts::parts;
use self::unit::{
    counts, is_a_building, is_a_flat, is_near, is_numeral, is_prefix, is_room, is_side, is_subdivision, room_end,
    unit_end,
};
pub use self::unit::{is_a_count_apart, marker_end, number_end};
use super::Extent;
use super::reader::{At, Reader};
use super::vocabulary::*;
use crate::language::han;
use crate::text::{Case, Script, key, slice};

const LONGEST_NAME: At = 6;

/// The address whose first number starts at this word.
pub fn around(r: Reader<'_>, number: At) -> Option<Extent> {
    // In `大厦B座1201` a letter is the first number.
    let is_lettered = r.letters(number - 2) == 1 && r.is(number - 1, BLOCK) && r.is_script(number - 1, Script::Han);
    let follows_letter = is_lettered && r.entry_ending(number - 3, HAN_STREET).is_some();
    from_first_number(r, if follows_letter { number - 2 } else { number })
}

fn from_first_number(r: Reader<'_>, number: At) -> Option<Extent> {
    // `A座`, `B区3栋`
    let before = number - 1 - At::from(is_prefix(r, number - 1));
    if !r.is_script(if number == 0 { 1 } else { before }, Script::Han) {
        return None;
    }
    let kind = r.entry_ending(before - 2 * At::from(is_section(r, before - 1)), HAN_STREET);
    let is_marked = r.is(number + 1, HAN_UNIT) || r.gap(number + 1) == "#";
    // `3-2-101室`
    let is_whole = is_a_flat(r, number) && r.entry_starting(number + 3, FLAT).is_some();
    if kind.is_none() && !r.is(number_end(r, number)? + 1, HAN_UNIT) && !is_marked && !is_whole {
        return None;
    }
    let (mut last, mut units) = (before, 0);
    // `969号，5号楼302室`
    let goes_on = |last: At, end: At| {
        let is_parted = match r.gap(last + 1) {
            "，" | "," | ", " | "（" | "(" => last > before || kind.is_some() && is_a_building(r, end),
            gap => matches!(gap, "\n" | "\r\n") && kind.is_some(),
        };
        is_near(r, last + 1) || is_parted && r.is(end, BLOCK | FLAT)
    };
    while let Some(end) = unit_end(r, last + 1).filter(|end| units < 8 && goes_on(last, *end)) {
        (last, units) = (end, units + 1);
        // A building's name may stand between the street's number and the flat's.
        let is_building = |&at: &At| match (r.entry_ending(at, HAN_STREET), unit_end(r, at + 1)) {
            (Some(_), unit) => unit.is_some() || is_room(r, at + 1) && !r.is_tight(at + 2),
            (None, unit) => {
                let is_inner = |end: At| r.entry_ending(end, BLOCK | FLAT | HAN_STREET).is_some();
                at > last + 1 && !is_numeral(r, at + 1) && unit.is_some_and(is_inner)
            }
        };
        let is_word = |at: At| is_name_word(r, at) && !is_verb(r, at) || is_brand(r, at) || is_section(r, at);
        let is_named = |&at: &At| (r.is_tight(at) || at == last + 1 && is_near(r, at)) && is_word(at);
        let mut name = (last + 1..=last + 2 * LONGEST_NAME).take_while(is_named);
        last = name.find(is_building).filter(|_| unit_end(r, last + 1).is_none()).unwrap_or(last);
    }
    let room = room_end(r, last + 1).filter(|room| units > 0 && !is_a_count_apart(r, *room));
    let has_building = is_a_building(r, last);
    last = room.unwrap_or(last);
    let has_room = has_building && room.is_some() && !counts(r, last);
    if units > 0 && is_subdivision(r, last + 1) {
        last += 2;
    }
    let is_line = r.says(last + 1, const { key("线") });
    // `全村88户` counts households.
    let is_a_count = r.says(number + 1, const { key("户") });
    let Some(kind) = kind else {
        // With no street, only the markers of a flat make an address: `3栋2单元501`.
        let has_flat = (number..=last).any(|at| {
            r.entry_ending(at, FLAT).is_some()
                || r.phrase(at, at + 1).any(HAN_UNIT) && r.says(at + 1, const { key("元") })
        });
        return (units > 1 && has_flat && !is_a_count || has_room || is_whole)
            .then(|| Extent { first: areas_start(r, name_start(r, before + 1)), last });
    };
    // 第六条 is a clause of a contract, and 东四六条 a lane in Beijing.
    if r.says(kind - 1, const { key("第") }) && r.says(kind + 1, const { key("条") }) {
        return None;
    }
    let first = name_start(r, kind);
    // After its area a street needs no marker, if the number ends the clause: `余杭区文一西路969`.
    let is_bare = units == 0 && r.is_small_number(number) && ends_clause(r, number) && areas_start(r, first) < first;
    if is_bare {
        (last, units) = (number, 1);
    }
    let is_in_a_village = r.text(before) == "村" && matches!(r.text(last), "组" | "队");
    // 栋 and 座 count buildings too, and a notice starts with the building that it is about.
    let is_a_goal = has_building && r.text(last) == "楼" && matches!(r.text(first - 1), "到" | "在" | "住");
    let is_a_home = (has_building || is_in_a_village) && ends_clause(r, last) || is_a_goal;
    let is_plain =
        !r.phrase(kind, before).any(VAGUE) && (!r.is(last, BLOCK) || is_a_home || areas_start(r, first) < first);
    // 里 also says that something is inside: `仓库里3-2-101`.
    let is_inside = r.says(before, const { key("里") });
    let is_in_an_estate = is_a_flat(r, number) && (areas_start(r, first) < first || !is_inside && !counts(r, last));
    let is_sure = (units > 1 || has_room || is_in_an_estate || units == 1 && !is_line && is_plain) && !is_a_count;
    let has_code = r.phrase(last + 1, last + 2).any(POSTAL) && r.digits(last + 3) == 6;
    // A name of one character needs a flat after it, or must be a side: `梅苑17栋2单元`, `东街25号`.
    let is_short = kind - first == 1
        && (units > 1 || has_room || matches!(r.text(first), "东" | "西" | "南" | "北" | "前" | "后"));
    (is_sure && (kind - first >= 2 || is_brand(r, first) || is_short))
        .then(|| Extent { first: areas_start(r, first), last: if has_code { last + 3 } else { last } })
}

/// Whether the word may stand between the names, numbers and markers of an address: `二区`, `第3座`, `之3`, `东单元`.
pub fn is_link(r: Reader<'_>, at: At) -> bool {
    is_section(r, at - 1) || is_side(r, at) || is_prefix(r, at) || is_subdivision(r, at)
}

fn ends_clause(r: Reader<'_>, at: At) -> bool {
    at + 1 == r.end() && r.gap(at + 1).trim().is_empty() || r.gap(at + 1).starts_with(['，', '。', '；', '\n', '\r'])
}

/// `区` also ends `小区`, an estate, and `四区`, a part of one.
fn is_area(r: Reader<'_>, at: At) -> bool {
    // `二七区`
    let is_numbered = is_numeral(r, at - 1) && !(is_numeral(r, at - 2) && r.is(at - 3, HAN_AREA));
    // `万科城市花园`, but not `聊城市花园路`.
    let is_estate = || {
        let kind = r.entry_starting(at + 1, HAN_STREET).filter(|&last| last > at + 1);
        r.says(at - 1, const { key("城") }) && kind.is_some_and(|last| r.entry_starting(last + 1, HAN_STREET).is_none())
    };
    r.entry_ending(at, HAN_AREA).is_some() && !is_estate() && r.entry_ending(at, HAN_STREET).is_none() && !is_numbered
}

fn is_name_word(r: Reader<'_>, at: At) -> bool {
    r.is_script(at, Script::Han) && r.entry_ending(at, STOP).is_none()
}

/// The first word of a part of an estate: `东区`, `B区`, `六区`.
fn is_section(r: Reader<'_>, at: At) -> bool {
    r.says(at + 1, const { key("区") }) && (r.letters(at) == 1 || is_numeral(r, at) || is_side(r, at))
}

/// Capitals in the name of a building: `SOHO现代城`, `TCL大厦`.
fn is_brand(r: Reader<'_>, at: At) -> bool {
    r.word(at).is_some_and(|word| (word.script, word.case) == (Script::Latin, Case::Upper))
}

/// A verb of one character, unless it is half of a word: `放` is a verb, but not in `解放路`.
fn is_verb(r: Reader<'_>, at: At) -> bool {
    r.is(at, CUE) && ![at - 1, at].into_iter().any(|first| han::is_word(slice(r.0.text, r.bytes(first, first + 1))))
}

/// Reads back from a street's type, over any street or village before it, to an area or a word of the sentence.
fn name_start(r: Reader<'_>, kind: At) -> At {
    let ends = |at: At| {
        !is_name_word(r, at) && !is_brand(r, at)
            || !r.is_tight(at + 1)
            || kind - at > 2 && (is_area(r, at) || is_verb(r, at))
    };
    (kind - 2 * LONGEST_NAME..kind).rev().find(|&at| ends(at)).map_or(kind - 4, |at| at + 1)
}

/// An area stays in sight, so one with no clear start, which may hold a person's name, is cut to two characters.
fn areas_start(r: Reader<'_>, mut first: At) -> At {
    for _ in 0..4 {
        let mark = first - 1;
        if r.entry_ending(mark, HAN_AREA).is_none() || !is_near(r, first) {
            break;
        }
        let starts = |at: At| !is_name_word(r, at - 1) || !r.is_tight(at) || r.is(at - 1, HAN_AREA);
        // `聊城市冠县`
        let shortest = if r.is(mark - 2, HAN_AREA) && r.is_tight(mark - 1) { 1 } else { 2 };
        first = (mark - 4..=mark - shortest).rev().find(|&at| starts(at)).unwrap_or(mark - 2).max(0);
    }
    first
}
