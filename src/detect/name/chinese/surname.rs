//! A surname with no given name: before a title, after 小 or 老, or stated.

use std::ops::Range;

use super::NAT;
use super::cue::{self, Cue, Cues};
use super::reading::{FULL_NAME, Reading};
use super::run::Run;
use super::verdict::Verdict;
use crate::language::han;
use crate::language::han_title::Address;

/// The cost of a surname that is not rare.
const USUAL: i32 = FULL_NAME + 7 * NAT;

pub fn judge(run: &mut Run<'_>, reading: &Reading) -> Option<Verdict> {
    let Reading { range, cost, .. } = reading;
    let is_prefixed = run.text(0..range.start).ends_with(['小', '老', '姓']);
    let is_familiar = is_prefixed && *cost < FULL_NAME + 5 * NAT;
    let title = title_after(run, range).filter(|(_, length)| !is_grammar(run, range, *length));
    if is_prefixed && is_called(run, reading) || title.is_some_and(|title| is_addressed(run, reading, title)) {
        return Some(Verdict { fit: run.gain(range, *cost).max(0) + 2 * NAT, odds: 2 * NAT });
    }
    if is_stated(run, reading) {
        return Some(Verdict { fit: 2 * NAT, odds: 4 * NAT });
    }
    let gain = (run.is_dotted(range) || is_familiar || title.is_some()).then(|| run.gain(range, *cost))?;
    // The dictionary has the commonest surnames with their titles as words: 王先生, 老周.
    let has_title = title.is_some_and(|(_, length)| length == 2) && *cost < USUAL;
    let titled = if has_title { range.start..range.end + 2 } else { range.start.saturating_sub(1)..range.end };
    let is_listed = has_title || is_familiar && run.starts_as_a_name(range.start);
    let as_word = run.word(&titled).filter(|_| is_listed).map(|(cost, _)| run.gain(&titled, cost.into()));
    let gain = as_word.map_or(gain, |as_word| gain.max(as_word));
    Some(Verdict { fit: gain + 2 * NAT, odds: gain.min(0) + 2 * NAT })
}

/// With its length. It is no piece of other words, as in 高工资 and 武警官兵.
fn title_after(run: &Run<'_>, surname: &Range<usize>) -> Option<(Address, usize)> {
    let of_length = |start: usize, length: usize| {
        let title = start..start + length;
        (title.end <= run.length).then(|| cue::address(run.text(title)).map(|address| (address, length)))?
    };
    let starting = |start: usize| of_length(start, 2).or_else(|| of_length(start, 1));
    // 副 makes a deputy.
    if run.text(surname.end..surname.end + 1) == "副" {
        return starting(surname.end + 1).map(|(_, length)| (Address::Role, length + 1));
    }
    let (address, length) = starting(surname.end)?;
    let is_a_piece = match address {
        Address::Clipped => run.has_word_across(surname.end) || run.has_word_across(surname.end + 1),
        // 班主任
        _ if !run.is_common_surname(surname.start) && han::is_word(run.text(surname.start..surname.end + length)) => {
            true
        }
        _ => run.is_word(&(surname.start..surname.end + length + 1)),
    };
    (!is_a_piece).then_some((address, length))
}

/// Whether the 小 or 老 before a surname is part of no word: 老曹, but not 古老, 小白 or 老陈醋.
fn is_called(run: &Run<'_>, Reading { range, cost, .. }: &Reading) -> bool {
    let prefix = range.start - 1;
    let around =
        [prefix.wrapping_sub(1)..range.start, prefix..range.end, prefix..range.end + 1, range.start..range.end + 1];
    *cost < USUAL && run.starts_as_a_name(range.start) && !around.iter().any(|word| run.is_word(word))
}

/// 我姓马, 免贵姓高, 一位王姓顾客
fn is_stated(run: &Run<'_>, Reading { range, cost, .. }: &Reading) -> bool {
    let before = run.text(0..range.start).strip_suffix('姓');
    let is_owned = before.is_some_and(|before| {
        before.is_empty() || before.ends_with(['我', '你', '您', '他', '她', '贵', '人', '是', '也'])
    });
    let is_somebody = |noun: &str| Cues::starting(noun).has(Cue::Role) || noun.starts_with(['男', '女']);
    is_owned || *cost < USUAL && run.text(range.end..run.length).strip_prefix('姓').is_some_and(is_somebody)
}

/// Whether the title shows a surname, however everyday a word that is: 高先生, 马老师. The 方 of 对方律师 ends another word.
fn is_addressed(run: &Run<'_>, Reading { range, cost, .. }: &Reading, (address, length): (Address, usize)) -> bool {
    let (own, before) = (Cues::of(run.text(range.clone())), run.text(0..range.start));
    let is_title = match address {
        Address::Polite => true,
        _ if own.has(Cue::Deed) => false,
        Address::AtWork => true,
        Address::Role => *cost < USUAL,
        _ if run.text(range.end..range.end + length) != "总" => false,
        _ if before.is_empty() && matches!(run.text(range.end + 1..range.end + 2), "" | "您" | "你" | "好") => true,
        _ => {
            run.is_common_surname(range.start)
                && !run.has_word_across(range.end + 1)
                && Cues::ending(before).has(Cue::Preposition)
        }
    };
    let ends_a_word = range.start > 0 && run.word(&(range.start - 1..range.end)).is_some();
    let is_spoken_to = before.ends_with(['是', '的']) || run.text(range.end + 2..range.end + 3) == "您";
    is_title && !ends_a_word && (is_spoken_to || !own.has(Cue::Preposition) && !own.has(Cue::Towards))
}

/// Whether the character points at whoever has the title: 那小姐, 有位先生, 连老师都不会.
fn is_grammar(run: &Run<'_>, surname: &Range<usize>, title: usize) -> bool {
    let rest = run.text(surname.end + title..run.length);
    match run.text(surname.clone()) {
        "那" | "位" => !rest.starts_with('您'),
        "连" => rest.starts_with(['都', '也']),
        _ => false,
    }
}
