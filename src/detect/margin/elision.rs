//! The line that stands for what a tool has cut from the middle of its output: `... [200 lines truncated] ...`.

use super::{Line, MOST_DIGITS, Side};
use crate::text::{Script, key_set, words};

const MAX_BYTES: usize = 96;

key_set!(VERBS = "truncated" "omitted" "skipped");
key_set!(OTHERS = "line" "lines" "row" "rows" "characters" "chars" "bytes" "tokens" "output" "more" "of");

/// Leaves out each such line, and an empty one on either side of it.
pub(super) fn peel(lines: &mut [Line<'_>]) {
    for at in 1..lines.len() {
        if lines.get(at).is_some_and(|line| is_one(line.rest.trim_ascii())) {
            let near = lines.iter_mut().enumerate().skip(at - 1).take(3);
            let own = near.filter(|(index, line)| *index == at || line.rest.trim_ascii().is_empty());
            own.for_each(|(_, line)| line.side = Some(Side::Neither));
        }
    }
}

fn is_one(line: &str) -> bool {
    let is_marked = line.len() <= MAX_BYTES && (line.starts_with(['[', '…', '<', '(']) || line.starts_with("..."));
    is_marked && {
        let words = words(line);
        words.iter().any(|word| VERBS.contains(word.key))
            && words.iter().all(|word| {
                let is_a_count = word.script == Script::Digits && word.range().len() <= MOST_DIGITS;
                is_a_count || VERBS.contains(word.key) || OTHERS.contains(word.key)
            })
    }
}
