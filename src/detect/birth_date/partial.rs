//! Two items of a date, where a field or a cue says that they are of a birth: `"birthday": "03-14"`, `born in March 1985`.
//! They are no value unless that date is known.

use std::ops::Range;

use super::notation::{self, item, separator_end};
use super::written::{Date, Item, Style, respell};
use super::{REACH, is_birth_field, is_cue, month};
use crate::detect::address::numerals;
use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::OTHER_DATE;
use crate::text::{Passage, Script, key, slice};

/// How many words after them their cue may stand: «… с днём рождения», `… is your birthday`.
pub const REACH_AHEAD: At = 3;
/// A stream keeps little more of what it has sent.
const REACH_BACK_BYTES: usize = 128;

pub struct Partial {
    pub range: Range<usize>,
    /// With zero for its day or its year.
    pub date: Date,
    month: Item,
    other: Item,
}

impl Partial {
    /// The one that starts at this offset.
    pub fn read(text: &str, start: usize) -> Option<Self> {
        let first = item(text, start)?;
        let second = item(text, separator_end(text, first.range.end)?)?;
        let (gap, rest) = (slice(text, first.range.end..second.range.start), slice(text, second.range.end..));
        let has_words = first.is_month_name() || second.is_month_name() || gap.starts_with(['年', '月']);
        if !has_words && !matches!(gap, "." | "/" | "-")
            || gap.starts_with([',', '.']) && gap.len() > 1 && !first.is_month_name()
        {
            return None;
        }
        let range = start..second.range.end;
        let goes_on =
            rest.strip_prefix([':', '.', '/', '-']).is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()));
        let is_month_first = first.is_month_name() || gap == "月" || second.value > 12 && !second.is_month_name();
        let (month, other) = if is_month_first { (first, second) } else { (second, first) };
        let (day, year) = if other.value > 31 { (0, other.value) } else { (other.value, 0) };
        let is_plain = !other.is_month_name() && !matches!(other.style, Style::Words(_)) && !goes_on;
        is_plain.then_some(Self { range, date: Date { year, month: month.value, day }, month, other })
    }

    /// Those of another date in this notation.
    pub fn respell(&self, text: &str, date: Date) -> String {
        respell(text, &self.range, &mut [(&self.month, date.month), (&self.other, date.day + date.year)])
    }

    pub fn is_of_birth(&self, passage: &Passage<'_>) -> bool {
        let r = Reader(passage);
        let [first, last] = [self.range.start, self.range.end - 1].map(|at| passage.word_at(at) as At);
        let is_in_sentence = |gap: At| !r.gap(gap).contains(['\n', '!', '?', '。']) && r.gap(gap) != ". ";
        // Figures alone may be a price or a fraction.
        let is_bare =
            slice(passage.text, self.range.clone()).bytes().all(|it| it.is_ascii() && !it.is_ascii_alphabetic());
        let (back, ahead) = match is_bare {
            true if self.range.len() < "14.03".len() => (0, 0),
            true => (2, 0),
            false => (REACH, REACH_AHEAD + At::from(r.is_script(last + 1, Script::Han))),
        };
        let is_near =
            |at: &At| r.bytes(*at, first).len() <= REACH_BACK_BYTES && r.entry_ending(*at, OTHER_DATE).is_none();
        let before =
            (first - back..first).rev().take_while(is_near).take_while(|at| *at == first - 1 || is_in_sentence(at + 1));
        let mut near = before.chain((last + 1..=last + ahead).take_while(|at| is_in_sentence(*at)));
        // A token's label is no cue, or a copy of a masked text would read otherwise than the text did.
        first == 0 && is_birth_field(passage) || near.any(|at| is_cue(r, at) && !r.gap(at).ends_with("{{"))
    }
}

/// All that `is_known` accepts and that are no part of a whole date, with or without a cue, in order and apart.
pub fn all(passage: &Passage<'_>, is_known: impl Fn(Date) -> bool) -> Vec<Partial> {
    let (r, mut found) = (Reader(passage), Vec::<Partial>::new());
    for (at, word) in (0..).zip(passage.words.iter()) {
        let starts = match word.script {
            // `14th of March`, 一九八五年十二月
            Script::Han if word.key == const { key("月") } => at - 7..at,
            Script::Latin | Script::Cyrillic if month::NAMES.contains(word.key) => at - 3..at + 1,
            Script::Digits if matches!(r.gap(at + 1), "." | "/" | "-") && r.digits(at + 1) > 0 => at..at + 1,
            _ => continue,
        };
        let free = found.last().map_or(0, |last| last.range.end);
        let starts = starts.filter(|at| !goes_on_a_number(r, *at)).filter_map(|at| Some(r.word(at)?.start()));
        let mut readings = starts.filter(|start| *start >= free).filter_map(|start| Partial::read(passage.text, start));
        found.extend(readings.find(|it| it.range.end >= word.start() && is_known(it.date)));
    }
    if !found.is_empty() {
        let whole: Vec<_> = notation::dates(passage).map(|written| written.range).collect();
        found.retain(|Partial { range, .. }| {
            whole.get(whole.partition_point(|date| date.end <= range.start)).is_none_or(|date| date.start >= range.end)
        });
    }
    found
}

fn goes_on_a_number(r: Reader<'_>, at: At) -> bool {
    r.digits(at - 1) > 0 && r.digits(at) > 0 && matches!(r.gap(at), "." | "/" | "-" | ":")
        || r.is_tight(at) && numerals::is_numeral(r.text(at - 1))
}
