//! A given name that is told after its surname: `我姓王，叫建国`, `姓李，单名一个娜字`.

use std::ops::Range;

use super::run::Run;
use crate::text::{Passage, key};

/// Longest first.
const OPENINGS: [&str; 7] = ["单名一个", "名字叫", "名字是", "名叫", "单名", "名", "叫"];

/// The given name that is all of the run but its opening. The run starts at word `first`.
pub fn read(passage: &Passage<'_>, run: &Run<'_>, first: usize) -> Option<Range<usize>> {
    let says_surname =
        |back: usize| passage.words.get(first.wrapping_sub(back)).is_some_and(|it| it.key == const { key("姓") });
    if !says_surname(2) && !says_surname(3) || !matches!(passage.gap_before(first), "，" | "," | ", " | " ") {
        return None;
    }
    let text = run.text(0..run.length);
    let given = OPENINGS.iter().find_map(|opening| text.strip_prefix(opening))?;
    let start = first + run.length - given.chars().count();
    let given = given.strip_suffix('字').unwrap_or(given);
    let is_question = given.starts_with(['什', '啥', '我']);
    Some(start..start + given.chars().count()).filter(|name| (1..=2).contains(&name.len()) && !is_question)
}
