//! Foreign towns are spelt as foreign people are. The words around them tell: 去梅里达的机票, 勒克瑙的天气.

use std::ops::Range;

use super::NAT;
use super::reading::sounds_foreign;
use super::run::Run;

/// The characters that a town may have on either side of what reads as a name.
const MOST_MORE: usize = 4;
/// A person after these needs a word more, as in 去约翰家.
const BEFORE: [&str; 9] = ["去", "飞", "飞往", "前往", "住在", "寄到", "发往", "抵达", "搬到"];
const CLOSING: [&str; 12] =
    ["吗", "的机票", "的航班", "的火车", "的车票", "的高铁", "旅游", "出差", "玩", "转机", "要多", "多少"];
/// No person comes before these.
const AFTER: [&str; 4] = ["的天气", "有什么好玩", "的景点", "的气候"];

/// Whether the characters are all or part of a town's name.
pub fn is_in_a_town(run: &Run<'_>, name: &Range<usize>) -> bool {
    let is_native = name.len() <= 3 && run.is_common_surname(name.start) && run.starts_as_a_name(name.start);
    if is_native || !sounds_foreign(run, name) {
        return false;
    }
    let is_a_sound = |at: usize| run.character(at).sound.iter().any(|cost| i32::from(*cost) < 8 * NAT);
    let before = (0..name.start).rev().take(MOST_MORE).take_while(|at| is_a_sound(*at)).count();
    let after = (name.end..run.length).take(MOST_MORE).take_while(|at| is_a_sound(*at)).count();
    let follows = |words: &[&str]| {
        (name.start - before..=name.start).any(|start| words.iter().any(|word| run.text(0..start).ends_with(word)))
    };
    let precedes = |words: &[&str]| {
        (name.end..=name.end + after).any(|end| words.iter().any(|word| run.text(end..run.length).starts_with(word)))
    };
    follows(&BEFORE) && (name.end + after == run.length || precedes(&CLOSING))
        || follows(&["从"]) && precedes(&["飞", "出发", "起飞"])
        || precedes(&AFTER)
}
