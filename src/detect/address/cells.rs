//! An address whose items fill the cells of a row that has no headings: `Тверь;ул. Есенина;д. 14;кв. 57`.

use std::ops::Range;

use super::layout::{self, Role};
use super::reader::{At, Reader};
use super::vocabulary::{RU_STREET, STREET_LAST};
use crate::text::{Passage, Rewritten, Script, slice};

/// How many words before and after a number its street may stand.
const REACH: [At; 2] = [9, 4];
const MARKS: [&str; 10] = [";", "|", "\t", "\\t", "\",\"", "\";\"", "\", \"", "', '", "•", "·"];

/// The cells that hold a street or one of its numbers. `find` gives the addresses of a text, here with commas for the marks.
pub fn find(passage: &Passage<'_>, find: impl Fn(&Passage<'_>) -> Vec<Range<usize>>) -> Vec<Range<usize>> {
    let r = Reader(passage);
    // The name of an object's next member is no cell.
    let opens_cell = |at: At| parts_cells(r.gap(at)) && !r.gap(at + 1).starts_with("\":");
    let gap = |at: At| Some(r.word(at - 1)?.end()..r.word(at)?.start()).filter(|_| opens_cell(at));
    let (mut marks, mut read) = (Vec::new(), 0);
    for (at, _) in r.figures().filter(|(_, word)| word.script == Script::Digits) {
        let near = at - REACH[0]..at + REACH[1];
        if (at - 1..=at + 1).any(|at| parts_cells(r.gap(at))) && near.clone().any(|at| is_a_street(r, at)) {
            marks.extend((near.start.max(read)..near.end).filter_map(gap));
            read = near.end;
        }
    }
    let commas = marks.into_iter().flat_map(|mark| [(mark.start..mark.start, Some(',')), (mark, Some(' '))]);
    let mut cells = Vec::new();
    for row in Rewritten::around(passage.text, commas) {
        for address in find(&Passage::prose(&row.text)).into_iter().filter(|address| row.touches(address)) {
            let personal = personal(slice(&row.text, address.clone())).into_iter();
            cells.extend(personal.map(|cell| row.original(&(address.start + cell.start..address.start + cell.end))));
        }
    }
    cells
}

/// What lies between the commas of an address, but for its town: apart from the rest, that would be taken for a street.
fn personal(address: &str) -> Vec<Range<usize>> {
    let (parts, mut start, mut follows_bare) = (layout::parts(&Passage::prose(address)), 0, false);
    let cell = |cell: &str| {
        let own = start + cell.len() - cell.trim_start().len()..start + cell.len();
        start = own.end + 1;
        let first = parts.iter().find(|part| own.contains(&part.range.start))?;
        let is_bare = first.range == own && first.role != Role::Name;
        match (first.role, std::mem::replace(&mut follows_bare, is_bare)) {
            (Role::Postal | Role::Postcode, _) => Some(first.range.start..own.end),
            // Where the house has no cell of its own, the next number is a count or a price.
            (Role::Flat, false) if is_bare => None,
            _ => Some(own),
        }
    };
    address.split(',').filter_map(cell).collect()
}

/// A semicolon with a space after it parts clauses.
fn parts_cells(gap: &str) -> bool {
    gap.len() <= 32 && gap != "; " && (MARKS.contains(&gap.trim_matches(' ')) || matches!(gap, " / " | " - "))
}

/// `str` and `ln` are a program's words too.
fn is_a_street(r: Reader<'_>, at: At) -> bool {
    r.own_tags(at).any(RU_STREET | STREET_LAST)
        && (r.is_cyrillic(at) || r.is_capitalised(at) && r.is_surely(at, STREET_LAST))
}
