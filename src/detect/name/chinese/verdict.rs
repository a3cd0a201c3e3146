//! Whether a reading explains its run better than the dictionary does, and whether its neighbours agree.

use std::ops::Range;

use super::NAT;
use super::cue::{self, Cue, Cues};
use super::neighbours::{Neighbours, weigh};
use super::reading::{Kind, Reading, sounds_foreign};
use super::run::{Run, UNSEEN};
use super::surname;
use crate::language::han::{self, Class, NEVER};
use crate::language::han_title::Address;

/// More than any neighbours can make up for.
const HOPELESS: i32 = 5 * NAT;

pub struct Verdict {
    /// How well a reading fits its place.
    pub fit: i32,
    /// The logarithm of the odds that it is a person.
    pub odds: i32,
}

/// `None` if the reading is out of the question.
pub fn judge(run: &mut Run<'_>, reading: &Reading) -> Option<Verdict> {
    let is_medical = |run: &Run<'_>| {
        names_an_illness(run, &reading.range) || reading.kind != Kind::Surname && is_in_a_drug(run, reading)
    };
    by_costs(run, reading).filter(|_| !is_medical(run))
}

fn by_costs(run: &mut Run<'_>, reading: &Reading) -> Option<Verdict> {
    let Reading { range, kind, cost } = reading;
    let is_dotted = run.is_dotted(range);
    if *kind == Kind::Surname {
        return surname::judge(run, reading);
    }
    if starts_too_early(run, reading) {
        return None;
    }
    if *kind == Kind::Foreign && is_a_namesake(run, range) {
        return Some(Verdict { fit: 4 * NAT, odds: NAT });
    }
    let is_native = matches!(kind, Kind::Short | Kind::Full);
    // A rare surname is no everyday word, so it is a name's start where a name is expected, whatever follows.
    let may_fill_a_slot = is_native
        && range.end == run.length
        && run.starts_as_a_name(range.start)
        && run.may_end_a_name(range.end - 1)
        && run.word(range).is_none();
    let apart: i32 = range.clone().map(|at| i32::from(run.character(at).alone).min(UNSEEN)).sum();
    if *cost > apart + HOPELESS && !is_dotted && !may_fill_a_slot {
        return None;
    }
    let gain = run.gain(range, *cost);
    if gain < -HOPELESS && !is_dotted && !may_fill_a_slot {
        return None;
    }
    if Cues::of(run.text(range.start + 1..range.end)).has(Cue::Title) && range.len() > 2 {
        return None;
    }
    let neighbours = Neighbours::of(run, reading);
    let gain = if may_fill_a_slot && neighbours.make_a_slot() { gain.max(0) } else { gain };
    let ending = i32::from(run.character(range.end - 1).ends_a_person).min(3 * NAT);
    // However well the characters fit, a foreign name may be a town's, and two characters may be a word.
    let class = run.word(range).map(|(_, class)| class);
    let is_a_word = class.is_some_and(|class| class != Class::Person);
    let own = match if class == Some(Class::Person) { &Kind::Listed } else { kind } {
        _ if is_dotted => gain.clamp(-2 * NAT, 0) + 5 * NAT,
        Kind::Listed if class == Some(Class::Doubtful) => -5 * NAT / 2,
        _ if is_a_word => gain.min(0) - 3 * NAT,
        Kind::Listed => gain.min(5 * NAT / 2) - NAT * i32::from(range.len() == 2),
        Kind::Full => gain.min(4 * NAT) - 2 * NAT,
        Kind::Foreign if range.len() > 2 => gain.min(2 * NAT) - 5 * NAT / 2 - ending * 3 / 2,
        Kind::Foreign => gain.min(3 * NAT) - 3 * NAT - ending,
        Kind::Short | Kind::Surname => gain.min(3 * NAT) - 5 * NAT / 2,
    };
    let may_be_native = is_native && !is_a_word || class == Some(Class::Doubtful) && range.len() == 3;
    let is_common = may_be_native && run.is_common_surname(range.start) && run.starts_as_a_name(range.start);
    let has_usual_given_name = *kind == Kind::Full && han::is_given_name(run.text(range.end - 2..range.end));
    let support = neighbours.support(run, reading, is_common) + weigh(&[(has_usual_given_name, 3 * NAT / 2)]);
    let ends_as_a_thing =
        (*kind != Kind::Listed || is_a_word) && Cues::ending(run.text(range.start + 1..range.end)).has(Cue::Thing);
    let doubt = neighbours.doubt(matches!(kind, Kind::Full | Kind::Listed) || class == Some(Class::Person))
        + weigh(&[
            (!is_dotted && is_cut(run, reading), 3 * NAT),
            (ends_as_a_thing, NAT),
            (is_a_unit(run, range), 5 * NAT),
            (run.has_word_across(range.start) && !run.has_word_across(range.start.wrapping_sub(1)), 3 * NAT / 2),
        ]);
    let spelling = weigh(&[
        (is_native && !is_a_word && run.is_spelt_as_a_name(range), 2 * NAT),
        (*kind == Kind::Short && !ends_as_a_thing && is_usual_pair(run, range), 3 * NAT / 2),
    ]);
    let fit = gain + support + weigh(&[(is_dotted, 6 * NAT), (ends_too_late(run, reading), -5 * NAT)]);
    (fit > 0).then_some(Verdict { fit, odds: own + spelling + support - doubt })
}

/// The 成 of 改成 is no surname if a name starts right after it. Nor is the 和 of 和约翰·史密斯, or the 里 of 名单里穆拉提.
fn starts_too_early(run: &Run<'_>, Reading { range, kind, .. }: &Reading) -> bool {
    let (rest, is_dotted) = (range.start + 1..range.end, run.is_dotted(range));
    let word_ends_at = |end: usize| end > 1 && run.word(&(end - 2..end)).is_some();
    let follows_cue = || {
        let before = Cues::ending(run.text(0..range.start));
        before.has(Cue::Introduction) || before.has(Cue::Preposition)
    };
    let ends_a_word = || word_ends_at(rest.start) && !word_ends_at(range.start) && !follows_cue();
    let is_rest_a_name = || match kind {
        Kind::Foreign if range.start > 0 && (is_dotted && rest.len() > 2 || run.starts_as_a_name(rest.start)) => true,
        _ => is_dotted && (*kind == Kind::Full || run.is_person(&rest)),
    };
    *kind == Kind::Full && ends_a_word() && (is_dotted || run.starts_as_a_name(rest.start))
        || is_rest_a_name() && Cues::of(run.text(range.start..rest.start)).has(Cue::Preposition)
}

/// 唐氏综合征, 何杰金氏淋巴瘤
fn names_an_illness(run: &Run<'_>, name: &Range<usize>) -> bool {
    const ILLNESSES: [&str; 8] = ["病", "症", "综合", "筛查", "淋巴", "肉瘤", "杆菌", "腺"];
    let rests = [name.end - 1, name.end].map(|at| run.text(at..run.length).strip_prefix('氏'));
    rests.into_iter().flatten().any(|rest| ILLNESSES.iter().any(|illness| rest.starts_with(illness)))
}

/// Drugs are spelt with the characters of foreign names, and with those of chemistry: 沙丁胺醇, 头孢克洛.
fn is_in_a_drug(run: &Run<'_>, Reading { range, kind, .. }: &Reading) -> bool {
    const CHEMICAL: &str = "胺唑酮酯醇碱啡啶嗪烷烯苷肽酚苯氟氯溴碘孢嘧哌喹啉铂酰";
    // A customer's name may touch that of a drug, but is seldom foreign.
    let reach = usize::from(!matches!(kind, Kind::Short | Kind::Full) || sounds_foreign(run, range));
    let text = run.text(range.start.saturating_sub(reach)..run.length.min(range.end + reach));
    text.chars().any(|character| CHEMICAL.contains(character))
}

/// The second 明 of 李明明天 and the 加 of 把王科加到 start the next word.
fn ends_too_late(run: &Run<'_>, Reading { range, kind, .. }: &Reading) -> bool {
    if *kind != Kind::Full || range.end >= run.length {
        return false;
    }
    let last = range.end - 1;
    let across = Cues::of(run.text(last..range.end + 1));
    let is_a_word =
        || i32::from(run.character(last).given[1]) > 9 * NAT && Cues::of(run.text(last..range.end)).has(Cue::Closing);
    across.has(Cue::Deed) || across.has(Cue::Closing) || is_a_word()
}

/// The 周 of 过了3周才发货, and the 位 of 是位英雄. The names in a numbered list end their runs.
fn is_a_unit(run: &Run<'_>, name: &Range<usize>) -> bool {
    if !Cues::of(run.text(name.start..name.start + 1)).has(Cue::Unit) {
        return false;
    }
    let goes_on_as_a_word = || i32::from(run.character(name.start + 1).alone) < 19 * NAT / 2;
    let lead = run.neighbours(name).0;
    let before_number = lead.trim_end_matches(|it: char| it.is_ascii_digit());
    let is_ordinal = before_number.len() < lead.len() && before_number.trim_end().ends_with('第');
    let is_counted = || (is_ordinal || name.end < run.length && run.follows_a_count(name.start)) && goes_on_as_a_word();
    let is_pointed_at = || {
        run.text(name.start..name.start + 1) == "位"
            && run.text(0..name.start).ends_with(['是', '有', '这', '那', '哪'])
    };
    is_counted() || is_pointed_at()
}

/// A foreign name that seems to go on is a piece of something else.
fn is_cut(run: &Run<'_>, Reading { range, kind, .. }: &Reading) -> bool {
    let goes_on = |at: usize| i32::from(run.character(at).sound[1]) < 5 * NAT;
    let is_native = *kind == Kind::Full || *kind == Kind::Short && run.character(range.start).sound == [NEVER; 3];
    let closes = || range.end + 1 < run.length && Cues::of(run.text(range.end..range.end + 2)).has(Cue::Closing);
    !is_native && (goes_on(range.end) && !closes() || goes_on(range.start.wrapping_sub(1)))
}

/// Whether a foreign town's name is a person's here: 克拉克先生, 客户维多利亚.
fn is_a_namesake(run: &Run<'_>, name: &Range<usize>) -> bool {
    let is_addressed = || {
        let title = run.text(name.end..name.end + 2);
        matches!(cue::address(title), Some(Address::Polite)) || matches!(title, "博士" | "教授" | "夫人" | "太太")
    };
    let is_introduced = || {
        let (before, right) = (Cues::ending(run.text(0..name.start)), run.text(name.end..run.length));
        (before.has(Cue::Introduction) || before.has(Cue::Role))
            && (right.is_empty() || Cues::starting(right).has(Cue::Deed))
    };
    run.word(name).is_some_and(|(cost, class)| class == Class::Place && i32::from(cost) > 11 * NAT)
        && sounds_foreign(run, name)
        && (is_addressed() || is_introduced())
}

/// Whether a common surname and a usual given name of one character are no word, and no part of one: 唐健, 郭兵.
fn is_usual_pair(run: &Run<'_>, name: &Range<usize>) -> bool {
    let (first, last) = (name.start, name.end - 1);
    let around = [first.wrapping_sub(1)..first + 1, name.clone(), last..last + 2];
    run.starts_as_a_name(first)
        && i32::from(run.character(first).surname) < 7 * NAT
        && i32::from(run.character(last).given[1]) < 7 * NAT
        && !around.iter().any(|word| run.is_word(word))
}
