//! What the text around a reading says for its being a person, and against.

use super::NAT;
use super::cue::{Cue, Cues};
use super::reading::{Kind, Reading};
use super::run::Run;
use crate::language::han;
use crate::text::slice;

/// They make a place of a person: 在王伟那里.
const WHEREABOUTS: [&str; 7] = ["那里", "那边", "那儿", "手里", "手上", "名下", "看来"];

pub struct Neighbours<'a> {
    /// The rest of the run.
    left: &'a str,
    right: &'a str,
    /// The same, or at the run's edge what lies across a space, a colon or a comma.
    head: &'a str,
    tail: &'a str,
    before: Cues,
    after: Cues,
    is_introduced: bool,
    has_details: bool,
}

impl<'a> Neighbours<'a> {
    pub fn of(run: &Run<'a>, Reading { range, .. }: &Reading) -> Self {
        let (left, right) = (run.text(0..range.start), run.text(range.end..run.length));
        let (head, tail) = run.neighbours(range);
        let (before, after) = (Cues::ending(head), Cues::starting(right));
        let is_introduced = before.has(Cue::Introduction) || is_linked_to_an_introduction(left);
        // A parcel's label ends with 收, "for".
        let has_details = match right {
            "" => starts_with_details(tail) || left.is_empty() && ends_with_phone(head),
            _ => right == "收" && left.is_empty(),
        };
        Self { left, right, head, tail, before, after, is_introduced, has_details }
    }

    /// Whether little but a name can stand here.
    pub fn make_a_slot(&self) -> bool {
        self.is_introduced || self.has_details && (self.left.is_empty() || self.before.has(Cue::Role))
    }

    /// `is_common` tells that the reading starts with a common surname, which with a boundary on both sides needs little else.
    pub fn support(&self, run: &Run<'_>, reading: &Reading, is_common: bool) -> i32 {
        let (kind, first) = (reading.kind, reading.range.start);
        let Self { left, right, head, tail, before, after, .. } = *self;
        // A long run has many readings, and must not have each of them search the blanks around it.
        let is_all = left.is_empty() && right.is_empty() && head.trim_end().is_empty() && tail.trim_start().is_empty();
        // `@王伟`, and `王伟：` in a chat's log.
        let is_in_a_chat = left.is_empty()
            && matches!(right, "" | "收")
            && (head.ends_with('@')
                || tail.starts_with('：') && (head.is_empty() || head.ends_with(['\n', ']']) || ends_with_time(head)));
        let follows_a_role = before.has(Cue::Role) || before.has(Cue::Title);
        let opens = left.is_empty()
            || self.is_introduced
            || follows_a_role
            || before.has(Cue::Preposition)
            || before.has(Cue::Opening);
        let closes = right.is_empty() || [Cue::Deed, Cue::Title, Cue::Closing].into_iter().any(|cue| after.has(cue));
        let stands_apart = opens && closes;
        let may_be_surname =
            || matches!(kind, Kind::Short | Kind::Full) && !Cues::of(run.text(first..first + 1)).is_any();
        weigh(&[
            (self.is_introduced, 5 * NAT),
            (self.has_details, 3 * NAT),
            // An answer to a question about one's name.
            ((is_all || is_in_a_chat) && kind != Kind::Foreign, 2 * NAT),
            (follows_a_role, 4 * NAT),
            (before.has(Cue::Preposition), 3 * NAT / 4),
            (after.has(Cue::Title), 3 * NAT),
            (after.has(Cue::Deed), 3 * NAT / 2),
            (right.is_empty() || left.is_empty(), NAT / 2),
            (stands_apart && is_common, if kind == Kind::Full { 3 * NAT } else { 2 * NAT }),
            (stands_apart && !is_common && may_be_surname(), if kind == Kind::Full { 2 * NAT } else { 3 * NAT / 2 }),
            (is_common && right.starts_with('的'), NAT),
            (left.is_empty() && run.follows_a_name, 3 * NAT),
        ])
    }

    /// Of a place or a thing. A preposition of place comes before people too, as in 到王伟家.
    pub fn doubt(&self, is_plainly_a_name: bool) -> i32 {
        let is_with_somebody = || WHEREABOUTS.iter().any(|it| self.right.starts_with(it));
        weigh(&[
            (self.before.has(Cue::Towards) && !is_with_somebody(), if is_plainly_a_name { NAT } else { 2 * NAT }),
            (self.after.has(Cue::Thing) && !starts_another_word(self.right), 5 * NAT),
        ])
    }
}

/// 户名是, 收件人写, 联系人改成
pub fn is_linked_to_an_introduction(text: &str) -> bool {
    const LINKS: [&str; 9] = ["改成", "改为", "换成", "填写", "是", "为", "叫", "写", "填"];
    let noun = LINKS.iter().find_map(|link| text.strip_suffix(link));
    noun.is_some_and(|noun| Cues::ending(noun).has(Cue::Introduction))
}

pub fn weigh(cues: &[(bool, i32)]) -> i32 {
    cues.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum()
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

fn ends_with_time(text: &str) -> bool {
    matches!(text.as_bytes(), [.., b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9'])
}

/// Whether a text ends with a mobile phone's number.
fn ends_with_phone(text: &str) -> bool {
    let number = text.strip_suffix(['(', '（', ',', '，']).unwrap_or(text).bytes().rev().take(13);
    number.take_while(|byte| matches!(byte, b'0'..=b'9' | b' ' | b'-')).filter(u8::is_ascii_digit).nth(10) == Some(b'1')
}
