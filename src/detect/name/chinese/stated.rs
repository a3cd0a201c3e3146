//! A name that is a word, or has no Han surname, where nothing else can stand: `我叫黄河`, `收件人扎西顿珠`.

use std::ops::Range;

use super::NAT;
use super::cue::{Cue, Cues};
use super::neighbours::{is_linked_to_an_introduction, starts_with_details};
use super::run::{LONGEST_WORD, Run};
use crate::detect::chars;
use crate::language::han::Class;

/// A name may follow them with no verb.
const OPENINGS: [&str; 4] = ["姓名", "收件人", "收货人", "联系人"];

pub fn read(run: &Run<'_>) -> Option<Range<usize>> {
    [after_a_verb, after_an_opening, in_an_introduction]
        .into_iter()
        .find_map(|place| place(run).filter(|name| fits(run, name)))
}

/// All of the run but its opening, which may stand before a space too.
fn after_an_opening(run: &Run<'_>) -> Option<Range<usize>> {
    let (head, tail) = run.neighbours(&(0..run.length));
    let own = OPENINGS.iter().find(|opening| run.text(0..run.length).starts_with(**opening));
    // A shorter run there is as often the next heading of a table: `姓名 金额`.
    let follows = run.length > 3 && (is_called(head) || OPENINGS.iter().any(|it| head.ends_with(it)));
    // The start of a parcel's label: `高峰 13912345678 杭州市…`.
    let is_on_a_label = run.length == 2 && (head.is_empty() || head.ends_with('\n')) && starts_with_phone(tail);
    let fills_a_form = run.follows_a_colon() && Cues::ending(head).has(Cue::Introduction);
    // `患者高明，男`, `寄给扎西顿珠，电话…`
    let follows_a_cue = |at: &usize| {
        let cues = Cues::ending(run.text(0..*at));
        cues.has(Cue::Introduction) || cues.has(Cue::Role)
    };
    let before_details = || {
        let mut starts = (run.length.saturating_sub(LONGEST_WORD)..run.length - 1).rev();
        starts_with_details(tail).then(|| starts.find(follows_a_cue))?
    };
    let is_all = follows || is_on_a_label || fills_a_form;
    let start = own.map(|it| it.chars().count()).or(is_all.then_some(0)).or_else(before_details)?;
    Some(start..run.length)
}

/// The end of a sentence that says what somebody is called: `我老婆叫方圆`, `收件人写高山就行`.
fn after_a_verb(run: &Run<'_>) -> Option<Range<usize>> {
    const CLOSINGS: [&str; 3] = ["就行", "就好", "吧"];
    let closing = CLOSINGS.iter().find(|closing| run.text(0..run.length).ends_with(**closing));
    let end = run.length - closing.map_or(0, |closing| closing.chars().count());
    Some((end.saturating_sub(LONGEST_WORD)..end).find(|at| is_called(run.text(0..*at)))?..end)
}

/// All of a clause after 我是, which may as well say what one is or where from: `我是高峰`, but not `我是常客`.
fn in_an_introduction(run: &Run<'_>) -> Option<Range<usize>> {
    let name = run.length.checked_sub(2)?..run.length;
    let ends_as_a_name = i32::from(run.character(run.length - 1).given[1]) < 6 * NAT;
    let is_other = run.word(&name).is_some_and(|(cost, class)| class == Class::Place || i32::from(cost) < 10 * NAT);
    (run.text(0..name.start).ends_with("我是") && ends_as_a_name && !is_other).then_some(name)
}

/// Whether a text ends with the verb before a name. 本人是 goes on to say what one is.
fn is_called(text: &str) -> bool {
    text.ends_with('叫') && Cues::ending(text).has(Cue::Introduction)
        || is_linked_to_an_introduction(text) && !text.ends_with("本人是")
}

/// 我叫 also means "I call", so the name must not read as a phrase.
fn fits(run: &Run<'_>, name: &Range<usize>) -> bool {
    let is_plain = |at: usize| i32::from(run.character(at).alone) < 8 * NAT;
    let starts_a_word = |at: usize| {
        run.word(&(at..at + 2)).is_some_and(|(cost, class)| class == Class::Other && i32::from(cost) < 14 * NAT)
    };
    match name.len() {
        2 => {
            let [first, last] = run.character(name.start + 1).given;
            let (head, tail) = run.neighbours(name);
            let is_on_a_label = Cues::ending(head).has(Cue::Introduction)
                && starts_with_details(tail)
                && run.word(name).is_none_or(|(cost, _)| i32::from(cost) > 11 * NAT);
            // Fewer things are called than are written or filled in.
            let rarest = if run.text(0..name.start).ends_with('叫') || is_on_a_label { 9 * NAT } else { 8 * NAT };
            run.is_common_surname(name.start) && i32::from(first.min(last)) < rarest
        }
        3 if run.is_common_surname(name.start)
            && run.starts_as_a_name(name.start)
            && run.word(&(name.start..name.start + 2)).is_none()
            && run.word(name).is_none_or(|it| it.1 != Class::Other)
            && !Cues::of(run.text(name.start + 1..name.end)).is_any() =>
        {
            true
        }
        3..=5 => {
            !name.clone().any(|at| is_plain(at) || starts_a_word(at))
                && run.word(name).is_none_or(|it| it.1 != Class::Other)
        }
        _ => false,
    }
}

/// Where the part of a name starts that ends the run, before a middle dot, if an introduction shows it: `客户是买买提·艾力`.
pub fn dotted_start(run: &Run<'_>) -> Option<usize> {
    let is_introduced = |at: &usize| {
        let (head, _) = run.neighbours(&(*at..run.length));
        let cues = Cues::ending(head.strip_suffix(['是', '为']).unwrap_or(head));
        cues.has(Cue::Introduction) || cues.has(Cue::Role)
    };
    (run.length.saturating_sub(LONGEST_WORD)..run.length).rev().find(is_introduced).filter(|start| {
        (*start..run.length - 1).all(|at| run.word(&(at..at + 2)).is_none_or(|(cost, _)| i32::from(cost) > 12 * NAT))
    })
}

fn starts_with_phone(text: &str) -> bool {
    text.starts_with('1') && chars::run_len(chars::ahead(text, 0, 12), |byte| byte.is_ascii_digit()) == 11
}
