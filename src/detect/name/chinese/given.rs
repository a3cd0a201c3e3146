//! A given name with no surname, as a family uses it (`我是梓轩的爸爸`, `建国叔`) and colleagues do (`请晓东确认`).

use std::ops::Range;

use super::NAT;
use super::cue::{Cue, Cues};
use super::neighbours::weigh;
use super::run::Run;
use crate::language::han::{self, Character, Class};

/// They follow a name, with 的 or without.
const ELDERS: [&str; 9] = ["爸", "妈", "家长", "爷爷", "奶奶", "姥姥", "姥爷", "外公", "外婆"];
const ADDRESSES: [&str; 8] = ["同学", "小朋友", "宝宝", "哥", "姐", "叔", "阿姨", "老师"];
/// They come before one.
const KIN: [&str; 8] = ["儿子", "女儿", "孩子", "孙子", "孙女", "老公", "老婆", "宝宝"];
/// Names start with these too, but phrases do far more often: 太贵, 自提.
const BEFORE_PHRASES: [char; 15] =
    ['太', '超', '特', '挺', '一', '二', '三', '五', '有', '大', '小', '自', '不', '之', '刚'];
const BEFORE_ANYTHING: [char; 7] = ['是', '为', '里', '及', '而', '但', '对'];
/// The cost of two characters that need little support, and of two that none is enough for.
const USUAL: i32 = 13 * NAT;
const DEAREST: i32 = 20 * NAT;

pub fn find(run: &mut Run<'_>) -> Vec<Range<usize>> {
    let pairs = (0..run.length.saturating_sub(1)).map(|at| at..at + 2);
    let is_one = |name: &Range<usize>| {
        let is_spelt = is_spelt_so(run, name);
        is_spelt && is_placed(run, name)
            || (is_spelt || run.word(name).is_none()) && is_a_colleague_s(run, name, is_spelt)
    };
    pairs.filter(is_one).collect()
}

/// With no relative beside it, the characters must be usual in names and explain the clause better than words do.
fn is_a_colleague_s(run: &mut Run<'_>, name: &Range<usize>, is_spelt: bool) -> bool {
    let cost = i32::from(run.character(name.start).given[0]) + i32::from(run.character(name.end - 1).given[1]);
    if cost > DEAREST || run.text(name.end - 1..name.end) == "氏" {
        return false;
    }
    let Some(support) = support(run, name).filter(|support| *support > 0) else { return false };
    let cost = cost + weigh(&[(!is_spelt, NAT / 2)]);
    cost < USUAL + support && run.gain(name, cost) + support > 11 * NAT / 2
}

/// What the neighbours say for a person. `None` unless a word ends on each side.
fn support(run: &Run<'_>, name: &Range<usize>) -> Option<i32> {
    let (left, right) = (run.text(0..name.start), run.text(name.end..run.length));
    let before = Cues::ending(left);
    let is_led = before.has(Cue::Role) || before.has(Cue::Introduction);
    if !opens(left, before) || before.has(Cue::Towards) || run.follows_a_count(name.start) {
        return None;
    }
    let ((head, tail), after) = (run.neighbours(name), Cues::starting(right));
    let acts = after.has(Cue::Deed) || tail.starts_with(['你', '您']);
    let is_a_phrase = run.text(name.clone()).starts_with(BEFORE_PHRASES) || run.is_word(name);
    ((acts || closes(right, after)) && !after.has(Cue::Thing)).then(|| {
        weigh(&[
            (is_led || left.is_empty() && head.ends_with('@'), 4 * NAT),
            (acts, 2 * NAT),
            (before.has(Cue::Preposition) && !left.ends_with(BEFORE_ANYTHING), 3 * NAT / 2),
            (head.is_empty(), 3 * NAT / 2),
            (is_a_phrase, -7 * NAT / 2),
        ])
    })
}

fn is_spelt_so(run: &Run<'_>, name: &Range<usize>) -> bool {
    let [first, last] = [name.start, name.end - 1].map(|at| run.character(at));
    let cost = |it: Character| i32::from(it.given[0].min(it.given[1]));
    // A character that is a frequent word makes phrases: 新来, 好想.
    let is_rare = |it: Character| cost(it) < 21 * NAT / 2 && i32::from(it.alone) > cost(it).max(8 * NAT) + NAT;
    let is_usual = |it: Character| is_rare(it) || cost(it) < 13 * NAT / 2;
    let [one, other] = [name.start, name.start + 1].map(|at| run.text(at..at + 1));
    match run.word(name) {
        _ if one == "老" || ELDERS.iter().any(|elder| elder.ends_with(other)) => false,
        // 摩洛哥
        _ if run.is_word(&(name.start..name.end + 1)) => false,
        // Verbs and adverbs are doubled too: 问问妈妈.
        _ if one == other && run.text(name.end..run.length).starts_with('的') => cost(first) < 10 * NAT,
        Some((_, class)) if class == Class::Person || han::is_given_name(run.text(name.clone())) => true,
        Some((cost, _)) if i32::from(cost) < 14 * NAT => false,
        _ => is_rare(last) && is_usual(first),
    }
}

fn is_placed(run: &Run<'_>, name: &Range<usize>) -> bool {
    let (left, right) = (run.text(0..name.start), run.text(name.end..run.length));
    let is_owned = |kin: &&str| left.strip_suffix(kin).is_some_and(|owner| owner.ends_with(['我', '家', '他', '她']));
    let goes_on = |rest: &str| closes(rest, Cues::starting(rest));
    let is_followed = || {
        ELDERS.iter().any(|elder| right.strip_prefix('的').unwrap_or(right).starts_with(elder))
            // Not the 哥 of 斯德哥尔摩.
            || ADDRESSES.iter().filter_map(|address| right.strip_prefix(address)).any(goes_on)
    };
    KIN.iter().any(is_owned) && (run.word(name).is_none() || goes_on(right))
        || is_followed() && opens(left, Cues::ending(left))
}

/// Whether a name may start after this text, which ends with these cues.
fn opens(left: &str, before: Cues) -> bool {
    left.is_empty()
        || [Cue::Introduction, Cue::Preposition, Cue::Opening, Cue::Role].into_iter().any(|it| before.has(it))
}

/// Whether a name may end before this text, which starts with these cues.
fn closes(right: &str, after: Cues) -> bool {
    right.is_empty() || after.has(Cue::Deed) || after.has(Cue::Closing)
}
