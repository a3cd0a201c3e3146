//! A name that is a word, or has no Han surname, where nothing else can stand: `我叫黄河`, `收件人扎西顿珠`.

use std::ops::Range;

use super::NAT;
use super::cue::{Cue, Cues};
use super::neighbours::starts_with_details;
use super::run::{LONGEST_WORD, Run};
use crate::detect::chars;
use crate::language::han::Class;

/// Longest first, where one starts another.
const OPENINGS: [&str; 11] = [
    "我的名字是",
    "我的名字叫",
    "我叫",
    "姓名是",
    "姓名",
    "收件人是",
    "收件人",
    "收货人是",
    "收货人",
    "联系人是",
    "联系人",
];

/// All of the run but its opening, which may stand before a space too. 我叫 also means "I call", so the rest must not
/// read as a phrase.
pub fn read(run: &Run<'_>) -> Option<Range<usize>> {
    let (head, tail) = run.neighbours(&(0..run.length));
    let own = OPENINGS.iter().find(|opening| run.text(0..run.length).starts_with(**opening));
    // A shorter run there is as often the next heading of a table: `姓名 金额`.
    let follows = run.length > 3 && OPENINGS.iter().any(|it| head.ends_with(it));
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
    let name = start..run.length;
    let is_plain = |at: usize| i32::from(run.character(at).alone) < 8 * NAT;
    let starts_a_word = |at: usize| {
        run.word(&(at..at + 2)).is_some_and(|(cost, class)| class == Class::Other && i32::from(cost) < 14 * NAT)
    };
    let fits = match name.len() {
        2 => {
            let [first, last] = run.character(name.start + 1).given;
            run.is_common_surname(name.start) && i32::from(first.min(last)) < 8 * NAT
        }
        3 if run.is_common_surname(name.start)
            && run.starts_as_a_name(name.start)
            && run.word(&(name.start..name.start + 2)).is_none()
            && run.word(&name).is_none_or(|it| it.1 != Class::Other)
            && !Cues::of(run.text(name.start + 1..name.end)).is_any() =>
        {
            true
        }
        3..=5 => {
            !name.clone().any(|at| is_plain(at) || starts_a_word(at))
                && run.word(&name).is_none_or(|it| it.1 != Class::Other)
        }
        _ => false,
    };
    fits.then_some(name)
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
