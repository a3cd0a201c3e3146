//! Secrets that only the one before them shows: `"old" -> "new"`, `the password is … or …`.

use std::ops::Range;

use super::literal::{self, Writing};
use super::names::Name;
use super::quote;
use crate::detect::{Span, chars};
use crate::label::Label;
use crate::text::slice;

const MOST: usize = 8;
const MAX_BYTES: usize = 128;
const QUOTES: [char; 5] = ['"', '\'', '`', '«', '»'];
const ARROWS: [&str; 3] = [" -> ", " => ", " → "];
/// They lead to another password, or to the new one.
#[rustfmt::skip]
const CHOICES: [&str; 14] = [
    " or ", ", or ", ", now ", " или ", ", или ", " либо ", ", теперь ", "或者", "或", "还是", "改成", "改为", "换成",
    "修改为",
];
/// Anything may follow these, so it must look as much like a password as the one before does.
const LISTS: [&str; 7] = [", ", " / ", " and ", " и ", "、", "，", "和"];

/// Those that follow a secret.
pub fn all_after(text: &str, first: Span) -> impl Iterator<Item = Span> {
    let next = |Span { range, label }: &Span| {
        let range = after_arrow(text, range.end, *label)
            .or_else(|| (*label == Label::PASSWORD).then(|| in_sentence(text, range))?)?;
        Some(Span { range, label: *label })
    };
    std::iter::successors(Some(first), next).skip(1).take(MOST)
}

/// As a plan or an audit log prints a change.
fn after_arrow(text: &str, end: usize, label: Label) -> Option<Range<usize>> {
    let rest = slice(text, end..).strip_prefix(['"', '\''])?;
    let new = ARROWS.iter().find_map(|arrow| rest.strip_prefix(arrow))?;
    quote::inside(text, text.len() - new.len())
        .filter(|range| literal::is_secret(slice(text, range.clone()), Name::Doubtful(label), "", Writing::Quoted))
}

fn in_sentence(text: &str, before: &Range<usize>) -> Option<Range<usize>> {
    let (start, is_a_choice) = past_join(text, before)?;
    let quoted = quote::inside(text, start);
    let bare = chars::ahead(text, start, MAX_BYTES).split(|c: char| !c.is_ascii_graphic()).next()?;
    let range = quoted.clone().unwrap_or(start..start + bare.trim_end_matches([',', '.', ';', ')', '?']).len());
    let (first, value) = (slice(text, before.clone()), slice(text, range.clone()));
    let is_like_it = quoted.is_none() && literal::has_both_cases(first) && literal::has_both_cases(value);
    let is_a_pair = value.contains(['=', ':', '/', '"']) || slice(text, range.end..).starts_with([':', '：']);
    let is_one = literal::is_jumble(value) && literal::is_secret(value, Name::Password, "", Writing::Loose);
    (is_one && !is_a_pair && (is_a_choice || is_like_it)).then_some(range)
}

/// Where the next value starts, and whether it can only be another password.
fn past_join(text: &str, before: &Range<usize>) -> Option<(usize, bool)> {
    let rest = slice(text, before.end..).strip_prefix(QUOTES).unwrap_or(slice(text, before.end..));
    // Chinese is written with spaces around Latin letters or without.
    let rest = rest.strip_prefix(' ').filter(|it| it.starts_with(|c| c >= '\u{3000}')).unwrap_or(rest);
    let past = |joins: &[&str]| joins.iter().find_map(|join| rest.strip_prefix(join));
    let lead = chars::behind(text, before.start, 16).trim_end_matches(QUOTES);
    let is_former = lead.ends_with(" from ") || lead.ends_with(" с ");
    let chosen = past(&CHOICES).or_else(|| past(&[" to ", " на "]).filter(|_| is_former));
    let next = chosen.or_else(|| past(&LISTS))?;
    Some((text.len() - next.strip_prefix(' ').unwrap_or(next).len(), chosen.is_some()))
}
