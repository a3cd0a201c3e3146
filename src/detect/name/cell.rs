//! The other half of a lone name, where a record sets it in the next cell: `12,White,Deborah`, «ЗАХАРОВ/РОМАН»,
//! `<td>Deborah</td><td>White</td>`, `WHITE DEBORAH`.

use std::ops::Range;

use super::candidate::entry;
use super::doubt::{is_plain_first_name, names_a_month};
use super::expected::ends_as_a_plural;
use super::inverted::COURTESIES;
use super::joined::are_russian;
use crate::text::{Case, Passage, Script, Word, slice};

const MARKS: [&str; 7] = [",", ";", "|", " | ", "\t", "/", "."];
/// The two tags between cells are words too.
const ACROSS_TAGS: usize = 3;

pub fn other_half(passage: &Passage<'_>, name: &Range<usize>) -> Option<Range<usize>> {
    let [own] = passage.words.get(name.clone())? else { return None };
    let (at, far) = (name.start, name.start.wrapping_sub(ACROSS_TAGS));
    let places = [
        (at.wrapping_sub(1), at > 0 && (are_neighbours(passage, at - 1) || is_set_before(passage, at))),
        (at + 1, are_neighbours(passage, at)),
        (far, are_html_cells(passage, far)),
        (at + ACROSS_TAGS, are_html_cells(passage, at)),
    ];
    let completes = |index: usize| {
        let other =
            passage.words.get(index).filter(|other| other.script == own.script && !COURTESIES.contains(other.key));
        let is_alike = |other: &Word| (other.case == Case::Lower) == (own.case == Case::Lower);
        other.is_some_and(|other| is_alike(other) && are_one(passage, own, other)) && !names_a_month(passage, index)
    };
    places.into_iter().find(|(index, is_placed)| *is_placed && completes(*index)).map(|(index, _)| index..index + 1)
}

/// Whether this word and the next fill their cells. A comma with a space after it needs the line to itself.
fn are_neighbours(passage: &Passage<'_>, left: usize) -> bool {
    let [lead, gap, sequel] = [0, 1, 2].map(|far| passage.gap_before(left + far));
    let is_a_line = || {
        (left == 0 || lead.ends_with('\n'))
            && (sequel.is_empty() || sequel.starts_with(['\n', '\r']) || [" - ", " — "].contains(&sequel))
    };
    // The next word may be a caption: `Rep: Emma | Price: 5`.
    MARKS.contains(&gap) && lead != " " && sequel != " " && !sequel.starts_with([':', '='])
        || gap == ", " && is_a_line()
}

/// With only a space between. `Page Tom, please` is an order, and the end of `B-DAY` no surname.
fn is_set_before(passage: &Passage<'_>, given: usize) -> bool {
    let [lead, gap, sequel] = [given - 1, given, given + 1].map(|gap| passage.gap_before(gap));
    let is_in_capitals = passage.words.get(given - 1).is_some_and(|word| word.case == Case::Upper);
    let is_alone = lead != " " && !sequel.starts_with([',', '!', '.', '?']);
    gap == " " && sequel != " " && lead != "-" && (is_in_capitals || is_alone)
}

fn are_html_cells(passage: &Passage<'_>, left: usize) -> bool {
    let Some([one, _, _, other]) = passage.words.get(left..left.saturating_add(ACROSS_TAGS + 1)) else { return false };
    slice(passage.text, one.end()..other.start()).bytes().filter(|byte| !byte.is_ascii_whitespace()).eq(*b"</td><td>")
}

/// A word with no capital must be spelt as only surnames are.
fn are_one(passage: &Passage<'_>, found: &Word, other: &Word) -> bool {
    let [own, it] = [found, other].map(|word| entry(passage, word));
    let has_a_capital = other.case != Case::Lower;
    if found.script == Script::Latin {
        let [one, another] = [found, other].map(|word| passage.spelling(word));
        return is_plain_first_name(own) && it.surname() > 2 && has_a_capital
            || are_russian(one, another)
            || are_russian(another, one);
    }
    let is_a_surname =
        it.surname() > 2 && (it.is_nominative() && has_a_capital || ends_as_a_plural(passage.spelling(other)));
    let is_a_first_name = it.first_name() > 2 && it.is_nominative() && it.person() > 4;
    own.is_nominative() && (own.first_name() > 1 && is_a_surname || own.surname() > own.first_name() && is_a_first_name)
}
