//! Some groups of a run, taken as one number, and what its form and surroundings show.

mod edges;
mod owner;

use std::ops::Range;

use super::digits::{Group, Join, Run, ends_a_time};
use super::phone;
use crate::detect::chars;
use crate::text::{Passage, Script, slice};

/// As many as a date has.
const MAX_GROUPS_BESIDE: usize = 3;

pub struct Candidate<'a> {
    pub passage: &'a Passage<'a>,
    pub run: &'a Run,
    pub groups: &'a [Group],
    pub digits: &'a str,
    /// From the first digit to the last.
    pub range: Range<usize>,
    /// Where its `+` stands.
    pub plus: Option<usize>,
}

impl<'a> Candidate<'a> {
    pub fn new(passage: &'a Passage<'a>, run: &'a Run, groups: Range<usize>) -> Option<Self> {
        let is_first = groups.start == 0;
        let groups = run.groups.get(groups)?;
        let (first, last) = (groups.first()?, groups.last()?);
        let digits = slice(&run.digits, first.digits.start..last.digits.end);
        let plus = is_first.then(|| phone::plus_before(passage.text, first.range.start)).flatten();
        Some(Self { passage, run, groups, digits, range: first.range.start..last.range.end, plus })
    }

    pub fn is_whole(&self) -> bool {
        self.groups.len() == self.run.groups.len()
    }

    /// Whether it is all of its run, or all but a date that follows. `555-0132` needs nothing more.
    pub fn is_complete(&self) -> bool {
        let is_a_date = |rest: &[Group]| match rest {
            [first, _, _] => chars::date_len(slice(self.passage.text, first.range.start..)).is_some(),
            _ => false,
        };
        let is_first = self.run.groups.first().is_some_and(|first| first.range.start == self.range.start);
        self.is_whole()
            || is_first && (self.is_tied(&[3, 4]) || self.run.groups.get(self.groups.len()..).is_some_and(is_a_date))
    }

    pub fn is_bare(&self) -> bool {
        self.groups.len() == 1
    }

    pub fn has_shape(&self, shape: &[usize]) -> bool {
        self.groups.iter().map(|group| group.digits.len()).eq(shape.iter().copied())
    }

    /// Whether it has this shape, and only dashes or dots inside.
    pub fn is_tied(&self, shape: &[usize]) -> bool {
        self.has_shape(shape) && self.joins().all(|join| matches!(join, Join::Dash | Join::Dot))
    }

    pub fn joins(&self) -> impl Iterator<Item = Join> {
        self.groups.iter().skip(1).map(|group| group.join)
    }

    pub fn has_join(&self, join: Join) -> bool {
        self.joins().any(|found| found == join)
    }

    /// As a row of decimals or of versions does.
    pub fn mixes_dots_and_spaces(&self) -> bool {
        self.has_join(Join::Dot) && self.has_join(Join::Space)
    }

    /// `12 345 678`.
    pub fn is_in_thousands(&self) -> bool {
        let mut lengths = self.groups.iter().map(|group| group.digits.len());
        !self.is_bare()
            && lengths.next().is_some_and(|first| first <= 3)
            && lengths.all(|length| length == 3)
            && self.joins().all(|join| !matches!(join, Join::Dash | Join::Bracket))
    }

    /// A date, a decimal fraction, an IP address or an object identifier.
    pub fn is_other_notation(&self) -> bool {
        let is_year = |group: &Group| {
            group.digits.len() == 4
                && matches!(slice(&self.run.digits, group.digits.start..group.digits.start + 2), "19" | "20")
        };
        let is_short = |group: &Group| group.digits.len() <= 2;
        // A date may follow a version, as in `v3-2025-04-16`.
        let is_date = self.groups.windows(3).take(if self.groups.len() <= 5 { 3 } else { 1 }).any(|groups| {
            matches!(groups, [first, month, last] if is_short(month)
                && !month.is_border
                && !last.is_border
                && ((is_year(first) && is_short(last)) || (is_short(first) && is_year(last))))
        });
        let is_dotted = !self.is_bare() && self.joins().all(|join| join == Join::Dot);
        // A diff puts a `+` before one.
        let is_byte =
            |group: &Group| self.plus.is_none() || slice(&self.run.digits, group.digits.clone()).parse::<u8>().is_ok();
        let is_address =
            self.groups.len() == 4 && self.groups.iter().all(|group| group.digits.len() <= 3 && is_byte(group));
        is_date || (is_dotted && (matches!(self.groups.len(), 2 | 7..) || is_address))
    }

    /// Whether its digits are those of a time, of a fraction with no zero before its point, or of signed coordinates.
    pub fn is_of_other_numbers(&self) -> bool {
        let text = self.passage.text;
        let before = slice(text, ..self.range.start).as_bytes();
        // `15:04:05.9999 -0700`
        let is_time = ends_a_time(text, self.range.start) && self.joins().next() == Some(Join::Dot);
        let is_fraction = self.is_bare() && matches!(before, [.., b' ' | b'\t' | b'=' | b'(' | b'[' | b'-', b'.']);
        // «равно 0,9192433408». At the start of a line the zero is a row's number.
        let has_decimal_comma = self.is_bare() && matches!(before, [.., b' ' | b'=' | b'-', b'0', b',']);
        let gaps = || self.groups.array_windows().map(|[a, b]| slice(text, a.range.end..b.range.start));
        let is_signed =
            gaps().all(|gap| matches!(gap, " " | " -")) && self.has_join(Join::Dash) && self.has_join(Join::Space);
        // Russians type a phone's signs where they fall.
        is_time || has_decimal_comma || (is_fraction || is_signed) && !self.is_among(Script::Cyrillic)
    }

    /// A port and a host in a server's log: `80 - 157.55.39.146`.
    pub fn ends_with_a_host(&self) -> bool {
        matches!(self.groups, [.., _, first, b, c, d] if first.join == Join::Dash
            && [b, c, d].iter().all(|group| group.join == Join::Dot && group.digits.len() <= 3))
    }

    /// `+65.3496 18.17`
    pub fn is_row_of_decimals(&self) -> bool {
        let turns = [Join::Dot, Join::Space].into_iter().cycle();
        self.groups.len() >= 4
            && self.groups.len().is_multiple_of(2)
            && self.joins().zip(turns).all(|(join, turn)| join == turn)
    }

    /// In three groups or more, an amount ends with its thousands or its fraction, or stands apart from an order's number.
    pub fn may_be_an_amount(&self) -> bool {
        let [_, _, .., last] = self.groups else { return true };
        last.digits.len() == 3 && last.join != Join::Dash
            || last.join == Join::Space && self.has_join(Join::Dash)
            || last.join == Join::Dot && self.joins().any(|join| join != Join::Dot)
    }

    /// Whether it stands among words or alone, and not in an expression or a list of numbers.
    pub fn is_in_prose(&self) -> bool {
        let text = self.passage.text;
        let last = chars::behind(text, self.range.start, 8).trim_end().chars().next_back();
        let next = chars::ahead(text, self.range.end, 8).trim_start_matches([' ', ',']).chars().next();
        self.is_whole()
            && !last.is_some_and(|c| "=([{<*/%&^-+".contains(c))
            && !next.is_some_and(|c| (c.is_ascii_digit() && self.is_bare()) || "]}*/%&^;".contains(c))
    }

    /// Whether it is all that stands between two separators of a table's row.
    pub fn fills_a_cell(&self) -> bool {
        let before = chars::before(self.passage.text, self.range.start);
        matches!(before, Some(';' | '|')) && before == chars::after(self.passage.text, self.range.end)
    }

    /// Whether it is an item of a list: a comma or the like stands before it, and another or the line's end after it.
    pub fn is_set_off(&self) -> bool {
        let is_mark = |gap: usize| self.passage.gap_before(gap).trim_matches(' ').starts_with([',', ';', '|', '\t']);
        let rest = slice(self.passage.text, self.range.end..);
        let ends_line = rest.strip_prefix('.').unwrap_or(rest).chars().next().is_none_or(|c| matches!(c, '\n' | '\r'));
        is_mark(self.run.words.start) && (is_mark(self.run.words.end) || ends_line || rest.starts_with(". "))
    }

    /// Whether it is in a sentence with another number beside it, such as an order's or a house's. A row of rising
    /// numbers is a list.
    pub fn is_beside_number(&self) -> bool {
        let (passage, run) = (self.passage, self.run);
        let is_worded = |word: usize, gap: usize| {
            passage.words.get(word).is_some_and(|word| word.script != Script::Digits)
                && matches!(passage.gap_before(gap), "" | " " | ", " | "-" | " #" | " №" | " № " | "，")
        };
        let values = run.groups.iter().map(|group| slice(&run.digits, group.digits.clone()).parse::<u64>().ok());
        (1..=MAX_GROUPS_BESIDE).contains(&(run.groups.len() - self.groups.len()))
            && (is_worded(run.words.start.wrapping_sub(1), run.words.start) || is_worded(run.words.end, run.words.end))
            && (self.is_bare() || !values.is_sorted())
    }

    /// Whether one of the nearest words is in this script.
    pub fn is_among(&self, script: Script) -> bool {
        let around = self.passage.words.iter().skip(self.run.words.start.saturating_sub(3));
        around.take(self.run.words.len().min(16) + 6).any(|word| word.script == script)
    }
}
