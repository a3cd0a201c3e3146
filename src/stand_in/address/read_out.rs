//! The numbers of a known address as a voice agent reads them out: «дом сорок два», `forty-five twelve`, `9 7 3 0 1`.

use std::ops::Range;

use crate::detect::address::reader::{At, Reader};
use crate::detect::address::spoken::{self as in_words, HUNDRED, goes_on};
use crate::detect::number::{aloud, spoken};
use crate::text::{Passage, Rewritten, Script, key, letters, slice};

/// A postal code with its extension, digit by digit.
const MOST_WORDS: At = 9;
/// `3-2` is two numbers.
const FEWEST_FIGURES: At = 3;

/// The passage with digits for each such number that `is_known` accepts by its key, if there is one.
pub fn view(passage: &Passage<'_>, is_known: &dyn Fn(u64) -> bool) -> Option<Rewritten> {
    let mut known = all_in(passage);
    known.retain(|(_, digits)| is_known(key(digits)));
    known.dedup_by(|later, kept| later.0.start < kept.0.end);
    Rewritten::of(passage.text, known.into_iter().flat_map(|(range, digits)| in_words::changes(range, digits)))
}

/// The bytes and the digits of each. Where commas part several, they may be one too, and that comes first.
pub fn all_in(passage: &Passage<'_>) -> Vec<(Range<usize>, String)> {
    let (r, mut found, mut unread) = (Reader(passage), Vec::new(), 0);
    for first in aloud::stretches(passage).iter().flat_map(Range::clone).map(|first| first as At) {
        if first < unread || !is_item(r, first) {
            continue;
        }
        unread = (first + 1..).find(|&at| !is_linked(r, at)).unwrap_or(first + 1);
        if is_linked(r, first) {
            continue;
        }
        let mut add = |first: At, end: At| found.extend(digits(r, first, end).map(|it| (r.bytes(first, end - 1), it)));
        add(first, unread);
        let mut start = first;
        for comma in (first + 1..unread).filter(|&at| r.gap(at) == ", ") {
            add(std::mem::replace(&mut start, comma), comma);
        }
        if start > first {
            add(start, unread);
        }
    }
    found
}

/// The digits of a text that is one such number.
pub fn whole(passage: &Passage<'_>) -> Option<String> {
    all_in(passage).into_iter().find_map(|(range, digits)| (range.len() == passage.text.len()).then_some(digits))
}

/// Other digits in the manner of such a number. `None` for any other text.
pub fn respell(model: &str, digits: &str) -> Option<String> {
    let passage = (!model.bytes().all(|it| it.is_ascii_digit())).then(|| Passage::prose(model))?;
    let (r, own) = (Reader(&passage), whole(&passage)?);
    if r.digits(0) > 0 {
        return Some(letters::spell(digits, r.gap(1)));
    }
    // A house is `forty five twelve`, and an index «сто семьдесят ноль сорок».
    let is_singly = own.len() > 1 && aloud::whole(model).is_some_and(|run| run.groups.len() == own.len());
    let group = if r.is_cyrillic(0) { 3 } else { 2 };
    let size = if is_singly || digits.len() > 2 * group { 1 } else { group };
    let groups = digits.as_bytes().rchunks(size).rev().map(|it| str::from_utf8(it).unwrap_or_default());
    let later = if model.contains(char::is_lowercase) { model.to_lowercase() } else { model.to_owned() };
    let models = std::iter::once(model).chain(std::iter::repeat(later.as_str()));
    Some(
        groups.zip(models).map(|(group, model)| spoken::write_group(group, model, false)).collect::<Vec<_>>().join(" "),
    )
}

/// Where such a number starts that the end of the text may cut short, if `may_start` accepts its first digit.
pub fn undecided_from(r: Reader<'_>, may_start: &dyn Fn(&str) -> bool) -> Option<At> {
    let tail = Some(r.gap(r.end())).filter(|tail| matches!(*tail, "" | " " | "-" | "," | ", "))?;
    let last = r.end() - 1;
    // An unfinished word may turn out to go on with the number before it, and so may `and`.
    let open = last - At::from(tail.is_empty() && matches!(r.gap(last), " " | "-" | ", "));
    let open = open - At::from(is_and(r, open));
    let first = (open - MOST_WORDS + 1..=open).rev().take_while(|&at| at == open || is_linked(r, at + 1));
    let is_start = |at: At| {
        let word = r.word(at).filter(|word| word.script != Script::Han)?;
        let may_grow = at == last && tail.is_empty();
        let leads = if may_grow || is_item(r, at) { spoken::leading_digits(word) } else { 0 };
        let is_led = |digit: usize| leads >> digit & 1 == 1 && may_start(slice("0123456789", digit..=digit));
        (r.digits(at) == 1 && may_start(r.text(at)) || (0..10).any(is_led)).then_some(at)
    };
    first.filter_map(is_start).last().or_else(|| is_start(last))
}

fn is_item(r: Reader<'_>, at: At) -> bool {
    r.word(at).is_some_and(|word| match word.script {
        Script::Digits => word.range().len() == 1,
        _ => spoken::is_cardinal(word.key) || word.key == const { key("oh") },
    })
}

/// Whether the word is of one number with the word before it, or of the next in a list.
fn is_linked(r: Reader<'_>, at: At) -> bool {
    let is_in_words = |at: At| is_item(r, at) && r.digits(at) == 0 || r.says(at, HUNDRED);
    let is_alike =
        is_item(r, at) && (is_in_words(at - 1) && is_in_words(at) || r.digits(at - 1) == 1 && r.digits(at) == 1);
    is_alike && matches!(r.gap(at), " " | "-" | ", ") || goes_on(r, at) && (is_in_words(at - 1) || is_and(r, at - 1))
}

fn is_and(r: Reader<'_>, at: At) -> bool {
    r.says(at, const { key("and") }) && r.says(at - 1, HUNDRED)
}

fn digits(r: Reader<'_>, first: At, end: At) -> Option<String> {
    match end - first {
        words if words > MOST_WORDS => None,
        words if r.digits(first) > 0 => (words >= FEWEST_FIGURES).then(|| (first..end).map(|at| r.text(at)).collect()),
        _ => Some(in_words::digits(r, first, end).replace(' ', "")),
    }
}
