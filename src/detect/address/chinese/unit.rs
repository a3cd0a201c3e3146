//! The numbers of a Chinese address, each with its marker.

use crate::detect::address::numerals;
use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::*;
use crate::text::{Script, key};

/// The last word of a number in digits or in numerals.
pub fn number_end(r: Reader<'_>, first: At) -> Option<At> {
    match r.digits(first) {
        0 => (first..first + 6).take_while(|&at| is_numeral(r, at)).last(),
        _ => Some(first),
    }
}

/// The last word of a marker such as `号楼` or `#楼`.
pub fn marker_end(r: Reader<'_>, first: At) -> Option<At> {
    r.entry_starting(first, HAN_UNIT).filter(|_| (is_near(r, first) || r.gap(first) == "#") && !is_a_doorway(r, first))
}

/// The 门 of `1203门口` numbers no stairway.
pub fn is_a_doorway(r: Reader<'_>, first: At) -> bool {
    [r.text(first), r.text(first + 1)] == ["门", "口"] && r.digits(first - 1) > 2
}

pub fn is_side(r: Reader<'_>, at: At) -> bool {
    matches!(r.text(at), "东" | "西" | "南" | "北" | "中")
}

/// The last word of a stairway that has a side for its number: `东单元`.
pub fn sided_end(r: Reader<'_>, first: At) -> Option<At> {
    (is_side(r, first) && [r.text(first + 1), r.text(first + 2)] == ["单", "元"]).then_some(first + 2)
}

/// The last word of `88号`, `A座` or `3-2-501`.
pub fn unit_end(r: Reader<'_>, first: At) -> Option<At> {
    sided_end(r, first).or_else(|| numbered_end(r, first))
}

fn numbered_end(r: Reader<'_>, first: At) -> Option<At> {
    let number = first + At::from(is_prefix(r, first) && r.digits(first + 1) > 0);
    let mut last =
        number_end(r, number).or((r.letters(first) == 1).then_some(first)).filter(|_| r.digits(number) < 6)?;
    last += 2 * At::from(is_subdivision(r, last + 1));
    let groups =
        (last + 1..last + 4).take_while(|&at| matches!(r.gap(at), "-" | "#") && r.is_small_number(at)).count() as At;
    last += groups;
    let is_floor = r.text(last + 1) == "F" && r.is_tight(last + 1);
    // `3-502` is a building and a room, and `100-200` a range.
    let has_room = groups == 1 && r.digits(number) <= 2 && (3..=4).contains(&r.digits(last)) && !counts(r, last);
    // An estate may number its own streets: `3街5座`.
    let is_lane = r.says(last + 1, const { key("街") }) && r.digits(number) > 0 && r.digits(last + 2) > 0;
    let marker = marker_end(r, last + 1).or((is_floor || is_lane).then_some(last + 1));
    marker.or((groups > 1 && !starts_a_date(r, number) || has_room).then_some(last))
}

/// Whether the word that touches this number may be what it counts or measures: `3栋500人`, but not `3栋502漏水`.
pub fn counts(r: Reader<'_>, number: At) -> bool {
    const MEASURES: &str = "人户套平元米个间万千百多余来左以年月日天次块件台名位家层吨亩方张把只条斤公所处座栋部辆份项种岁分秒小克度倍起强㎡";
    let next = number + 1;
    let is_measure = || r.is_script(next, Script::Han) && MEASURES.contains(r.text(next));
    r.is_tight(next) && r.letters(next) != 1 && (is_measure() || !r.is_script(next, Script::Han))
}

/// Whether a gap parts the number from an address, and what it counts follows: `502室 500元`.
pub fn is_a_count_apart(r: Reader<'_>, number: At) -> bool {
    !r.is_tight(number)
        && r.is_script(number + 1, Script::Han)
        && counts(r, number)
        && marker_end(r, number + 1).is_none()
}

/// Whether a building, a stairway and a flat start here with no markers: `3-2-101`.
pub fn is_a_flat(r: Reader<'_>, at: At) -> bool {
    let is_a_year = r.digits(at + 2) == 4 && ["19", "20"].iter().any(|century| r.text(at + 2).starts_with(century));
    matches!([at, at + 1, at + 2].map(|at| r.digits(at)), [1..=2, 1..=2, 3..=4])
        && [r.gap(at + 1), r.gap(at + 2)] == ["-"; 2]
        && !is_a_year
}

/// No building has a year's number: `1979-11-30`.
fn starts_a_date(r: Reader<'_>, at: At) -> bool {
    r.digits(at) == 4 && (at + 1..=at + 2).all(|at| r.gap(at) == "-" && (1..=2).contains(&r.digits(at)))
}

/// What may stand before a number as part of it: `B12室`, `甲7号`, `第3座`.
pub fn is_prefix(r: Reader<'_>, at: At) -> bool {
    r.letters(at) == 1 || matches!(r.text(at), "甲" | "乙" | "丙" | "丁" | "附" | "第")
}

/// The first word of the `之3` in `88号之3`.
pub fn is_subdivision(r: Reader<'_>, at: At) -> bool {
    r.says(at, const { key("之") }) && r.is_tight(at) && r.is_tight(at + 1) && (1..=2).contains(&r.digits(at + 1))
}

/// A flat's number needs no marker: `A座1205`.
pub fn is_room(r: Reader<'_>, at: At) -> bool {
    is_near(r, at) && (3..=4).contains(&r.digits(at)) && !r.says(at + 1, const { key("年") }) && !starts_a_date(r, at)
}

/// The last digits of what stands for a flat after the last marker: `1205`, `12D`, the `28-5` of a floor and a door.
pub fn room_end(r: Reader<'_>, at: At) -> Option<At> {
    let is_short = |at: At| (1..=2).contains(&r.digits(at));
    let is_door = |at: At| r.gap(at) == "-" && is_short(at) && !r.is_tight(at + 1) && r.gap(at + 1) != "-";
    let is_lettered = r.letters(at + 1) == 1 && r.is_capitalised(at + 1) && r.is_tight(at + 1) && !r.is_tight(at + 2);
    match r.is_tight(at) && is_short(at) {
        true if is_door(at + 1) => Some(at + 1),
        true => is_lettered.then_some(at),
        false => (is_room(r, at) || r.text(at - 1) == "F" && is_door(at)).then_some(at),
    }
}

/// Whether the marker that ends here is a building's or a stairway's. `3楼301` is a floor and a room in any office.
pub fn is_a_building(r: Reader<'_>, last: At) -> bool {
    match (r.text(last - 1), r.text(last)) {
        (_, "栋" | "幢" | "座" | "舍") | ("号", "楼") | ("单", "元") => true,
        (_, "门") => r.text(last - 2) == "楼",
        _ => false,
    }
}

pub fn is_numeral(r: Reader<'_>, at: At) -> bool {
    numerals::is_numeral(r.text(at))
}

pub fn is_near(r: Reader<'_>, at: At) -> bool {
    matches!(r.gap(at), "" | " ")
}
