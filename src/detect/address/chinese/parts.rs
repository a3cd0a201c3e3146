//! Which characters of a Chinese address are names and which are numbers.

use super::unit::{is_prefix, is_subdivision, marker_end, number_end, sided_end};
use super::{is_area, is_brand, is_name_word, is_section};
use crate::detect::address::layout::{Part, Role};
use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::*;
use crate::text::{Script, key};

/// The names and numbers of an address; its areas and markers are left out.
pub fn parts(r: Reader<'_>) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut name = 0;
    while let Some(last) = area_end(r, name) {
        name = last + 1;
    }
    let mut at = name;
    let mut add = |first: At, last: At, role: Role| {
        if first <= last {
            parts.push(Part { range: r.bytes(first, last), role });
        }
    };
    while at < r.end() {
        let number = number_end(r, at).filter(|&last| r.digits(at) > 0 || marker_end(r, last + 1).is_some());
        let kind = r
            .entry_starting(at, HAN_STREET)
            .filter(|&last| !r.phrase(at, last).any(VAGUE) && (at - name >= 2 || at > name && is_brand(r, name)));
        // `中关村大街`
        let kind = kind.filter(|&last| r.entry_starting(last + 1, HAN_STREET).is_none());
        let next = if let Some(last) = number {
            let is_lane = r.says(last + 1, const { key("街") });
            let marker = marker_end(r, last + 1).or(is_lane.then_some(last + 1));
            let role =
                marker.and_then(|end| Role::marked_by(r.phrase(last + 1, end))).or(is_lane.then_some(Role::Block));
            add(name, at - 1, Role::Name);
            add(at, last, role.unwrap_or(if r.digits(at) == 6 { Role::Postal } else { Role::Flat }));
            marker.unwrap_or(last) + 1
        } else if let Some(last) = kind {
            add(name, at - 1, Role::Name);
            last + 1
        } else if r.phrase(at, at + 1).any(POSTAL) {
            add(name, at - 1, Role::Name);
            at + 2
        } else if at == name && is_section(r, at) {
            at + 2
        } else if let Some(last) = unnumbered_end(r, at).filter(|_| at == name) {
            last + 1
        } else if is_area(r, at) && at - name >= 2 || r.is(at, HAN_AREA) && r.is_lettered(at - 1) {
            at + 1
        } else if r.letters(at) == 1 || is_prefix(r, at) && r.digits(at + 1) > 0 || is_subdivision(r, at) {
            add(name, at - 1, Role::Name);
            at + 1
        } else if at == name
            && r.phrase(at, at + 1).any(TOWN)
            && is_name_word(r, at + 3)
            && !r.is(at + 3, HAN_STREET)
            && !r.is(at + 2, HAN_STREET)
        {
            at + 2 + At::from(r.is(at + 2, HAN_AREA))
        } else {
            at += 1;
            continue;
        };
        (at, name) = (next, next);
    }
    add(name, at - 1, Role::Name);
    parts
}

/// The end of a marker that has a letter or a side for its number: `B单元`, `东单元`.
fn unnumbered_end(r: Reader<'_>, at: At) -> Option<At> {
    sided_end(r, at).or_else(|| r.entry_starting(at, HAN_UNIT).filter(|_| r.is_lettered(at - 1)))
}

/// The last character of a province, town or district that starts here, whatever its name holds: `三门峡市`, `冠县`.
fn area_end(r: Reader<'_>, first: At) -> Option<At> {
    let is_plain = |at: &At| {
        r.is_script(*at, Script::Han) && r.entry_ending(*at, HAN_STREET).is_none_or(|it| r.phrase(it, *at).any(VAGUE))
    };
    let shortest = if first > 0 && r.says(first + 1, const { key("县") }) { 1 } else { 2 };
    (first..first + 6).take_while(is_plain).find(|&at| at - first >= shortest && is_area(r, at) && r.end() > at + 1)
}
