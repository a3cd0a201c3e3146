//! A given name with no surname, as a family uses it: `我是梓轩的爸爸`, `我女儿欣怡发烧了`, `建国叔`.

use std::ops::Range;

use super::NAT;
use super::cue::{Cue, Cues};
use super::run::Run;
use crate::language::han::{self, Character, Class};

/// They follow a name, with 的 or without.
const ELDERS: [&str; 9] = ["爸", "妈", "家长", "爷爷", "奶奶", "姥姥", "姥爷", "外公", "外婆"];
const ADDRESSES: [&str; 8] = ["同学", "小朋友", "宝宝", "哥", "姐", "叔", "阿姨", "老师"];
/// They come before one.
const KIN: [&str; 8] = ["儿子", "女儿", "孩子", "孙子", "孙女", "老公", "老婆", "宝宝"];

pub fn find(run: &Run<'_>) -> impl Iterator<Item = Range<usize>> {
    (0..run.length.saturating_sub(1)).map(|at| at..at + 2).filter(|name| is_spelt_so(run, name) && is_placed(run, name))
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
    let opens = || {
        let before = Cues::ending(left);
        left.is_empty()
            || [Cue::Introduction, Cue::Preposition, Cue::Opening, Cue::Role].into_iter().any(|it| before.has(it))
    };
    let goes_on =
        |rest: &str| rest.is_empty() || [Cue::Deed, Cue::Closing].into_iter().any(|it| Cues::starting(rest).has(it));
    let is_followed = || {
        ELDERS.iter().any(|elder| right.strip_prefix('的').unwrap_or(right).starts_with(elder))
            // Not the 哥 of 斯德哥尔摩.
            || ADDRESSES.iter().filter_map(|address| right.strip_prefix(address)).any(goes_on)
    };
    KIN.iter().any(is_owned) && (run.word(name).is_none() || goes_on(right)) || is_followed() && opens()
}
