//! Whether a reading explains its run better than the dictionary does, and whether its neighbours agree.

use std::ops::Range;

use super::NAT;
use super::cue::{self, Cue, Cues};
use super::reading::{Kind, Reading, sounds_foreign};
use super::run::{Run, UNSEEN};
use super::surname;
use crate::language::han::{self, Class, NEVER};
use crate::language::han_title::Address;
use crate::text::slice;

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
    let Reading { range, kind, cost } = reading;
    let is_dotted = run.is_dotted(range);
    if *kind == Kind::Surname {
        return surname::judge(run, reading);
    }
    // The 成 of 改成 is no surname if a name starts right after it.
    let word_ends_at = |end: usize| end > 1 && run.word(&(end - 2..end)).is_some();
    let follows_cue = || {
        let before = Cues::ending(run.text(0..range.start));
        before.has(Cue::Introduction) || before.has(Cue::Preposition)
    };
    let ends_a_word = || word_ends_at(range.start + 1) && !word_ends_at(range.start) && !follows_cue();
    if *kind == Kind::Full && ends_a_word() && (is_dotted || run.starts_as_a_name(range.start + 1)) {
        return None;
    }
    // Nor is the 和 of 和约翰·史密斯, or the 里 of 名单里穆拉提.
    let rest = range.start + 1..range.end;
    let is_rest_a_name = || match kind {
        Kind::Foreign if range.start > 0 && (is_dotted && rest.len() > 2 || run.starts_as_a_name(rest.start)) => true,
        _ => is_dotted && (*kind == Kind::Full || run.is_person(&rest)),
    };
    if is_rest_a_name() && Cues::of(run.text(range.start..rest.start)).has(Cue::Preposition) {
        return None;
    }
    // A rare surname is no everyday word, so it is a name's start where a name is expected, whatever follows.
    let may_fill_a_slot = matches!(kind, Kind::Short | Kind::Full)
        && range.end == run.length
        && run.starts_as_a_name(range.start)
        && run.may_end_a_name(range.end - 1)
        && run.word(range).is_none();
    if *kind == Kind::Foreign && is_a_namesake(run, range) {
        return Some(Verdict { fit: 4 * NAT, odds: NAT });
    }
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
    let (left, right) = (run.text(0..range.start), run.text(range.end..run.length));
    let (head, tail) = run.neighbours(range);
    let (before, after) = (Cues::ending(head), Cues::starting(right));
    let is_introduced = before.has(Cue::Introduction)
        || left.strip_suffix(['是', '为']).is_some_and(|left| Cues::ending(left).has(Cue::Introduction));
    // A parcel's label ends with 收, "for".
    let is_alone = left.is_empty() && matches!(right, "" | "收");
    let has_details =
        right.is_empty() && starts_with_details(tail) || is_alone && (right == "收" || ends_with_phone(head));
    // `@王伟`, and `王伟：` in a chat's log.
    let is_in_a_chat =
        is_alone && (head.ends_with('@') || tail.starts_with('：') && (head.is_empty() || head.ends_with(['\n', ']'])));
    let fills_a_slot = may_fill_a_slot && (is_introduced || has_details && (left.is_empty() || before.has(Cue::Role)));
    let gain = if fills_a_slot { gain.max(0) } else { gain };
    let ending = i32::from(run.character(range.end - 1).ends_a_person).min(3 * NAT);
    // However well the characters fit, a foreign name may be a town's, and two characters may be a word.
    let class = run.word(range).map(|(_, class)| class);
    let is_a_word = class.is_some_and(|class| class != Class::Person);
    let own = match if class == Some(Class::Person) { &Kind::Listed } else { kind } {
        _ if is_dotted => gain.clamp(-2 * NAT, 0) + 5 * NAT,
        _ if is_a_word => gain.min(0) - 3 * NAT,
        Kind::Listed => gain.min(5 * NAT / 2) - NAT * i32::from(range.len() == 2),
        Kind::Full => gain.min(4 * NAT) - 2 * NAT,
        Kind::Foreign if range.len() > 2 => gain.min(2 * NAT) - 5 * NAT / 2 - ending * 3 / 2,
        Kind::Foreign => gain.min(3 * NAT) - 3 * NAT - ending,
        Kind::Short | Kind::Surname => gain.min(3 * NAT) - 5 * NAT / 2,
    };
    let weigh = |cues: &[(bool, i32)]| cues.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum::<i32>();
    // A long run has many readings, and must not have each of them search the blanks around it.
    let is_all = range.len() == run.length && head.trim_end().is_empty() && tail.trim_start().is_empty();
    // With a boundary on both sides, a common surname needs little else.
    let is_common = matches!(kind, Kind::Short | Kind::Full)
        && !is_a_word
        && run.is_common_surname(range.start)
        && run.starts_as_a_name(range.start);
    let follows_a_role = before.has(Cue::Role) || before.has(Cue::Title);
    let opens = left.is_empty() || is_introduced || follows_a_role || before.has(Cue::Preposition);
    let closes = right.is_empty() || right.starts_with(['的', '吧']) || after.has(Cue::Deed) || after.has(Cue::Title);
    let support = weigh(&[
        (is_introduced, 5 * NAT),
        (has_details, 3 * NAT),
        // An answer to a question about one's name.
        ((is_all || is_in_a_chat) && *kind != Kind::Foreign, 2 * NAT),
        (*kind == Kind::Full && han::is_given_name(run.text(range.end - 2..range.end)), 3 * NAT / 2),
        (follows_a_role, 4 * NAT),
        (before.has(Cue::Preposition), 3 * NAT / 4),
        (after.has(Cue::Title), 3 * NAT),
        (after.has(Cue::Deed), 3 * NAT / 2),
        (right.is_empty() || left.is_empty(), NAT / 2),
        (is_common && opens && closes, if *kind == Kind::Full { 3 * NAT } else { 2 * NAT }),
        (is_common && right.starts_with('的'), NAT),
        (left.is_empty() && run.follows_a_name, 3 * NAT),
    ]);
    // A foreign name that seems to go on, or to end as a place does, is a piece of something else.
    let goes_on = |at: usize| i32::from(run.character(at).sound[1]) < 5 * NAT;
    let is_native = *kind == Kind::Full || *kind == Kind::Short && run.character(range.start).sound == [NEVER; 3];
    let is_cut = !is_native && (goes_on(range.end) || goes_on(range.start.wrapping_sub(1)));
    let ends_as_a_thing = *kind != Kind::Listed && Cues::ending(run.text(range.start + 1..range.end)).has(Cue::Thing);
    let is_person = matches!(kind, Kind::Full | Kind::Listed) || class == Some(Class::Person);
    let doubt = weigh(&[
        (is_cut && !is_dotted, 3 * NAT),
        (ends_as_a_thing, NAT),
        (before.has(Cue::Towards), if is_person { NAT } else { 2 * NAT }),
        (after.has(Cue::Thing) && !starts_another_word(right), 5 * NAT),
    ]);
    let spelling = weigh(&[
        (matches!(kind, Kind::Short | Kind::Full) && !is_a_word && run.is_spelt_as_a_name(range), 2 * NAT),
        (*kind == Kind::Short && !ends_as_a_thing && is_usual_pair(run, range), 3 * NAT / 2),
    ]);
    let fit = gain + support + 6 * NAT * i32::from(is_dotted);
    (fit > 0).then_some(Verdict { fit, odds: own + spelling + support - doubt })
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
        && around.iter().all(|word| run.word(word).is_none_or(|(_, class)| class == Class::Person))
}

/// 国 makes a country of what precedes it, but not as the start of 国际.
fn starts_another_word(text: &str) -> bool {
    let two = slice(text, ..6);
    han::word(two).is_some_and(|(cost, _)| i32::from(cost) < 11 * NAT) && !Cues::of(two).has(Cue::Thing)
}

/// Whether a text starts as a person's details do: with a long number, or the word for a phone or a birthday.
pub fn starts_with_details(text: &str) -> bool {
    let number = text.bytes().take(16).take_while(|byte| matches!(byte, b'0'..=b'9' | b'+' | b' ' | b'-'));
    number.filter(u8::is_ascii_digit).count() >= 7 || Cues::starting(text).has(Cue::Detail)
}

/// Whether a text ends with a mobile phone's number.
fn ends_with_phone(text: &str) -> bool {
    let number = text.strip_suffix(['(', '（', ',', '，']).unwrap_or(text).bytes().rev().take(13);
    number.take_while(|byte| matches!(byte, b'0'..=b'9' | b' ' | b'-')).filter(u8::is_ascii_digit).nth(10) == Some(b'1')
}
