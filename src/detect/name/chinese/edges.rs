//! The characters that a reading leaves at the edge of a name, where they would be half of it in plain sight.

use std::ops::Range;

use super::NAT;
use super::cue::Cues;
use super::reading::{Kind, sounds_foreign};
use super::run::{LONGEST_WORD, Run};
use crate::language::han;
use crate::text::{Passage, slice};

pub fn completed(run: &Run<'_>, name: Range<usize>, kind: Kind) -> Range<usize> {
    match kind {
        Kind::Surname => name,
        Kind::Foreign | Kind::Listed if sounds_foreign(run, &name) => with_sounds(run, name),
        Kind::Full => with_both_surnames(run, name),
        _ => with_last_character(run, name),
    }
}

/// The length of a name's next part, after a middle dot, where its characters do not show it.
pub fn unlisted_part(run: &Run<'_>) -> usize {
    (3..=LONGEST_WORD).rev().find(|length| run.word(&(0..*length)).is_some()).unwrap_or(run.length.min(3))
}

/// The length of the part that ends at the middle dot before word `first`: a word such as 买买提, or else a character.
pub fn part_before(passage: &Passage<'_>, first: usize) -> usize {
    let is_word = |length: &usize| match passage.words.get(first.wrapping_sub(*length)..first) {
        Some([start, .., end]) => han::is_word(slice(passage.text, start.start()..end.end())),
        _ => false,
    };
    (3..=LONGEST_WORD).rev().find(is_word).unwrap_or(1)
}

/// The 纳 of 纳扎尔巴耶夫, whose other characters the dictionary has as a person.
fn with_sounds(run: &Run<'_>, name: Range<usize>) -> Range<usize> {
    let spells = |at: usize| {
        let character = run.character(at);
        character.sound.iter().any(|cost| i32::from(*cost) < 15 * NAT / 2)
            && i32::from(character.alone) > 17 * NAT / 2
            && is_stray(run, at, &name)
    };
    let before = name.start > 0 && spells(name.start - 1);
    name.start - usize::from(before)..name.end + usize::from(spells(name.end))
}

/// The 强 of 李典强.
fn with_last_character(run: &Run<'_>, name: Range<usize>) -> Range<usize> {
    let is_cut = name.len() == 2
        && run.starts_as_a_name(name.start)
        && i32::from(run.character(name.end).given[1]) < 15 * NAT / 2
        && i32::from(run.character(name.end).alone) > 8 * NAT
        && is_stray(run, name.end, &name);
    name.start..name.end + usize::from(is_cut)
}

/// Whether this neighbour of the name is no cue, and makes no word with the characters on its other side.
fn is_stray(run: &Run<'_>, at: usize, name: &Range<usize>) -> bool {
    let is_in_a_word = (2..=3).any(|length| {
        let start = if at == name.end { at } else { (at + 1).wrapping_sub(length) };
        run.word(&(start..start.saturating_add(length))).is_some()
    });
    at < run.length && !Cues::of(run.text(at..at + 1)).is_listed() && !is_in_a_word
}

/// A child may bear the surnames of both parents. Either three characters of 张陈雨桐 pass for a full name.
fn with_both_surnames(run: &Run<'_>, name: Range<usize>) -> Range<usize> {
    let is_surname =
        |at: usize| i32::from(run.character(at).surname) < 4 * NAT && !Cues::of(run.text(at..at + 1)).is_any();
    let is_first = |at: usize| at == 0 || Cues::ending(run.text(0..at)).is_any();
    let ends_a_name = |at: usize| i32::from(run.character(at).given[1]) < 7 * NAT && run.word(&(at..at + 2)).is_none();
    match name.start.checked_sub(1) {
        Some(other) if is_surname(other) && is_first(other) => other..name.end,
        _ if is_surname(name.start) && is_surname(name.start + 1) && ends_a_name(name.end) => name.start..name.end + 1,
        _ => name,
    }
}
