//! Japanese names in Chinese text. Their surnames are no Chinese ones, and their given names end in few ways.

use std::ops::Range;
use std::sync::LazyLock;

use super::NAT;
use super::cue::{Cue, Cues};
use super::run::Run;
use crate::keys::Set;
use crate::language::han::Class;
use crate::language::lists::Lists;
use crate::text::key;

/// The lists of `data/tagger/japanese-names.txt`, in its order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum List {
    Surnames,
    Doubtful,
    Endings,
}

const FILE: &str = include_str!("../../../../data/tagger/japanese-names.txt");
static LISTS: LazyLock<Lists<List>> =
    LazyLock::new(|| Lists::new(FILE, [List::Surnames, List::Doubtful, List::Endings]));
/// Those of the file. They turn most places away before a key is made.
static CHARACTERS: LazyLock<Set<char>> = LazyLock::new(|| FILE.chars().collect());

/// A word that costs less is in everyday use.
const EVERYDAY: i32 = 13 * NAT;
/// Very frequent words that in a name say which son its bearer is.
const BIRTH_ORDER: [char; 4] = ['太', '一', '二', '三'];
/// The dictionary has the commonest names that end with it as plain words.
const SON: char = '郎';

/// The names, in order.
pub fn find(run: &Run<'_>) -> Vec<Range<usize>> {
    let characters = &*CHARACTERS;
    let starts = run.text(0..run.length).chars().enumerate().filter(|(_, first)| characters.contains(first));
    starts.filter_map(|(start, _)| read(run, start)).collect()
}

/// The listed surname that the text starts with.
pub fn surname(text: &str) -> Option<&str> {
    listed(text).map(|(surname, _)| surname)
}

fn listed(text: &str) -> Option<(&str, List)> {
    [9, 6].into_iter().filter_map(|bytes| text.get(..bytes)).find_map(|start| Some((start, LISTS.of(key(start))?)))
}

/// The name whose surname starts here.
fn read(run: &Run<'_>, start: usize) -> Option<Range<usize>> {
    let (surname, list) = listed(run.text(start..start + 3))?;
    let end = start + surname.chars().count();
    if is_a_word(run, start.wrapping_sub(1)) && !Cues::ending(run.text(0..start)).is_any() {
        return None;
    }
    let after = Cues::starting(run.text(end..run.length));
    let least = if list == List::Surnames { 1 } else { 2 };
    let given = (least..=3).rev().map(|length| end..end + length).find(|given| is_given(run, given));
    match given {
        // A longer given name may start as a title does: 总一郎.
        Some(given) if given.len() > 1 || !after.has(Cue::Title) => Some(start..given.end),
        _ if after.has(Cue::Title) => Some(start..end),
        _ => (list == List::Surnames && after.has(Cue::Deed) && !is_a_word(run, end - 1)).then_some(start..end),
    }
}

fn is_given(run: &Run<'_>, given: &Range<usize>) -> bool {
    let last = given.end - 1;
    // 和 and 也 end names too, but mostly go on with the sentence.
    let is_grammar =
        |at: usize| i32::from(run.character(at).alone) < 6 * NAT && !run.text(at..at + 1).starts_with(BIRTH_ORDER);
    let may_end = given.len() > 1 && given.end == run.length
        || !is_grammar(last) && (given.len() > 1 || run.may_end_a_name(last));
    given.end <= run.length
        && LISTS.of(key(run.text(last..given.end))) == Some(List::Endings)
        && may_end
        && !(given.start..last).any(is_grammar)
        && !(given.start - 1..given.end).any(|at| is_a_word(run, at) && !run.text(at..at + 2).ends_with(SON))
}

fn is_a_word(run: &Run<'_>, at: usize) -> bool {
    run.word(&(at..at.wrapping_add(2))).is_some_and(|(cost, class)| class == Class::Other && i32::from(cost) < EVERYDAY)
}
