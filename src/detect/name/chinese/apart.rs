//! A given name that is told after its surname: `我姓王，叫建国`, `姓李，单名一个娜字`, `姓王名建国`.

use std::ops::Range;

use super::run::Run;
use crate::text::{Passage, key};

/// Longest first.
const OPENINGS: [&str; 7] = ["单名一个", "名字叫", "名字是", "名叫", "单名", "名", "叫"];
/// In characters: the longest opening, a given name and its `字`.
const REACH: usize = 7;

/// The given name that ends the run, right after its opening. The run starts at word `first`.
pub fn read(passage: &Passage<'_>, run: &Run<'_>, first: usize) -> Option<Range<usize>> {
    let is_after_a_surname = |at: &usize| {
        let says_surname = |back: usize| {
            passage.words.get((first + at).wrapping_sub(back)).is_some_and(|it| it.key == const { key("姓") })
        };
        match at {
            0 => (says_surname(2) || says_surname(3)) && matches!(passage.gap_before(first), "，" | "," | ", " | " "),
            _ => says_surname(2) && run.is_common_surname(at - 1),
        }
    };
    let at = (run.length.saturating_sub(REACH)..run.length).find(is_after_a_surname)?;
    let given = OPENINGS.iter().find_map(|opening| run.text(at..run.length).strip_prefix(opening))?;
    let start = run.length - given.chars().count();
    let given = given.strip_suffix('字').unwrap_or(given);
    let is_question = given.starts_with(['什', '啥', '我']);
    Some(first + start..first + start + given.chars().count())
        .filter(|name| (1..=2).contains(&name.len()) && !is_question)
}
