//! Forms pad a name with spaces, which leaves each character a run of its own: `收件人 张 伟`.

use std::ops::Range;

use super::cue::{Cue, Cues};
use super::run::Run;
use crate::language::han;
use crate::text::{Passage, Script, slice};

/// The name whose surname ends the run, which starts at word `first`.
pub fn read(passage: &Passage<'_>, run: &Run<'_>, first: usize) -> Option<Range<usize>> {
    let (surname, end) = (run.length.checked_sub(1)?, first + run.length);
    let is_han = |at: usize| passage.words.get(at).is_some_and(|word| word.script == Script::Han);
    let is_spaced = |gap: usize| matches!(passage.gap_before(gap), " " | "  ");
    let is_tight = |at: usize| is_han(at) && passage.gap_before(at).is_empty();
    if !is_spaced(end) || !is_han(end) || han::surname_len(run.text(surname..run.length)) == 0 {
        return None;
    }
    let is_longer = is_tight(end + 1) || is_spaced(end + 1) && is_han(end + 1) && !is_tight(end + 2);
    let last = end + usize::from(is_longer);
    let given = slice(passage.text, passage.words.get(end)?.start()..passage.words.get(last)?.end());
    let is_particle = given.starts_with(['的', '了', '是', '吗', '呢']);
    let is_word = is_particle || Cues::of(given).is_any() || han::is_word(given) && !han::is_given_name(given);
    let (before, _) = run.neighbours(&(surname..run.length));
    (Cues::ending(before).has(Cue::Introduction) && !is_tight(last + 1) && !is_word).then_some(end - 1..last + 1)
}
