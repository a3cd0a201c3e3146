//! Dates as people write them, and how to write another date the same way.

use std::ops::Range;

use crate::detect::address::numerals;
use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::take;
use crate::language::lexicon;
use crate::language::slip::one_slip_apart;
use crate::text::{Passage, Script, digit, fold, key, slice};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(Debug))]
pub struct Date {
    pub year: u32,
    pub month: u32,
    pub day: u32,
}

impl Date {
    pub fn is_valid(self) -> bool {
        let is_leap = self.year.is_multiple_of(4) && (!self.year.is_multiple_of(100) || self.year.is_multiple_of(400));
        let days = match self.month {
            2 => 28 + u32::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        (1890..2100).contains(&self.year) && (1..=12).contains(&self.month) && (1..=days).contains(&self.day)
    }
}

/// A date in a text. Where both orders make a date, as in `2/8/1935`, the day is taken to come first.
pub struct Written {
    pub range: Range<usize>,
    pub date: Date,
    day: Item,
    month: Item,
    year: Item,
}

#[derive(Clone)]
struct Item {
    range: Range<usize>,
    value: u32,
    style: Style,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Digits(usize),
    /// `3rd`
    Ordinal,
    Numerals,
    /// An index into [`MONTHS`].
    Month(usize),
}

/// Where a spelling is in several rows, the first one counts.
const MONTHS: [&str; 8] = [
    "января февраля марта апреля мая июня июля августа сентября октября ноября декабря",
    "январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь",
    "янв фев мар апр мая июн июл авг сен окт ноя дек",
    "january february march april may june july august september october november december",
    "jan feb mar apr may jun jul aug sep oct nov dec",
    "jan feb mar apr may jun jul aug sept oct nov dec",
    "yanvarya fevralya marta aprelya maya iyunya iyulya avgusta sentyabrya oktyabrya noyabrya dekabrya",
    "янв февр мар апр мая июн июл авг сент окт нояб дек",
];
/// The key of every name in [`MONTHS`], row by row.
#[expect(clippy::indexing_slicing, reason = "runs in the compiler, where a fault stops the build")]
const MONTH_KEYS: [u64; 12 * MONTHS.len()] = {
    let (mut keys, mut row, mut at) = ([0; _], "", 0);
    while at < 12 * MONTHS.len() {
        if at % 12 == 0 {
            row = MONTHS[at / 12];
        }
        keys[at] = key(take(&mut row, b' '));
        at += 1;
    }
    keys
};
/// Letters typed for a zero.
const ZERO_KEYS: [u64; 2] = [key("o"), key("о")];
/// Years of two digits up to this one are read as this century's.
const PIVOT: u32 = 29;

/// The dates of a passage, in order and apart.
pub fn dates<'a>(passage: &'a Passage<'a>) -> impl Iterator<Item = Written> + 'a {
    let (r, mut free) = (Reader(passage), 0);
    r.figures().filter_map(move |(at, word)| {
        let written = match word.script {
            Script::Digits if word.start() >= free => at_number(r, at),
            Script::Han if word.key == const { key("年") } => {
                read(passage.text, word.start().checked_sub(12).filter(|&start| start >= free)?)
            }
            _ => None,
        };
        written.filter(|written| written.range.start >= free).inspect(|written| free = written.range.end)
    })
}

/// The number of the month that a word names.
pub fn month_named(word: &str) -> Option<u32> {
    month(word).map(|(month, _)| month)
}

/// The months whose names start so.
pub fn months_starting(start: &str) -> impl Iterator<Item = u32> {
    let start = fold(start);
    MONTHS
        .iter()
        .flat_map(|row| (1..).zip(row.split(' ')))
        .filter(move |(_, name)| name.starts_with(&start))
        .map(|(month, _)| month)
}

impl Written {
    /// Another date in the notation of this one, which stands in `text`.
    pub fn respell(&self, text: &str, date: Date) -> String {
        let mut items = [(&self.day, date.day), (&self.month, date.month), (&self.year, date.year)];
        items.sort_by_key(|(item, _)| item.range.start);
        let (mut spelt, mut at) = (String::new(), self.range.start);
        for (item, value) in items {
            spelt += slice(text, at..item.range.start);
            spelt += &item.respell(slice(text, item.range.clone()), value);
            at = item.range.end;
        }
        spelt + slice(text, at..self.range.end)
    }

    pub fn has_full_year(&self) -> bool {
        self.year.style != Style::Digits(2)
    }
}

impl Item {
    fn respell(&self, model: &str, value: u32) -> String {
        match self.style {
            Style::Digits(width) => {
                let digits = format!("{:0width$}", if width < 4 { value % 100 } else { value });
                if model.starts_with(|c| c >= '０') { numerals::full_width(&digits) } else { digits }
            }
            Style::Ordinal => {
                let suffix = match value {
                    1 | 21 | 31 => "st",
                    2 | 22 => "nd",
                    3 | 23 => "rd",
                    _ => "th",
                };
                let spelt = format!("{value}{suffix}");
                if model.ends_with(char::is_uppercase) { spelt.to_uppercase() } else { spelt }
            }
            Style::Numerals => numerals::write(value),
            Style::Month(row) => {
                let name = MONTHS.get(row).and_then(|row| row.split(' ').nth(value as usize - 1)).unwrap_or_default();
                let capitals = if model.ends_with(char::is_uppercase) {
                    name.len()
                } else {
                    usize::from(model.starts_with(char::is_uppercase))
                };
                name.chars()
                    .enumerate()
                    .map(|(at, c)| if at < capitals { c.to_uppercase().next().unwrap_or(c) } else { c })
                    .collect()
            }
        }
    }

    fn is_year(&self) -> bool {
        matches!(self.style, Style::Digits(2 | 4)) || self.style == Style::Numerals && self.value > 1000
    }

    fn is_short(&self) -> bool {
        !matches!(self.style, Style::Digits(3..))
    }

    fn is_month_name(&self) -> bool {
        matches!(self.style, Style::Month(_))
    }
}

/// The date whose first number is this word.
fn at_number(r: Reader<'_>, at: At) -> Option<Written> {
    let (text, word) = (r.0.text, r.word(at)?);
    let digits = r.digits(at);
    if digits == 8 {
        return compact(text, word.range());
    }
    if digits > 4 {
        return None;
    }
    let is_zero = |at: At| r.word(at).is_some_and(|word| ZERO_KEYS.contains(&word.key));
    let is_month = |at: At| r.is_cyrillic(at) || r.word(at).is_some_and(|word| MONTH_KEYS.contains(&word.key));
    let is_number = |at: At| r.is_script(at, Script::Digits) || is_zero(at);
    // The words that follow rule out most numbers before a character is read.
    let starts_date = match r.word(at + 1)?.script {
        Script::Digits => {
            r.digits(at + 1) <= 2
                && is_number(at + 2)
                && (digits == 4 || r.digits(at + 2) != 1 || is_zero(at + 3) || is_zero(at + 1))
        }
        Script::Han => digits > 1,
        _ if r.is_tight(at + 1) || r.gap(at + 1) == "-" => (at + 2..=at + 4).any(is_number),
        _ => {
            is_number(at + 2) && is_month(at + 1)
                || r.is_lettered(at + 2) && is_number(at + 3) && r.letters(at + 1) <= 2
        }
    };
    if r.digits(at - 1) > 0 && matches!(r.gap(at), "." | "/" | "-" | ":") {
        return None;
    }
    let start = if r.is_tight(at) && is_zero(at - 1) { r.word(at - 1)?.start() } else { word.start() };
    let follows_month = || {
        digits <= 2
            && (is_number(at + 1) || is_number(at + 2))
            && r.is_script(at - 1, Script::Latin)
            && is_month(at - 1)
    };
    let month_first = || follows_month().then(|| read(text, r.word(at - 1)?.start()))?;
    starts_date.then(|| read(text, start)).flatten().or_else(month_first)
}

/// `19840203` or `03021984`
fn compact(text: &str, range: Range<usize>) -> Option<Written> {
    let item = |from: usize, width: usize| {
        let range = range.start + from..range.start + from + width;
        Some(Item { value: slice(text, range.clone()).parse().ok()?, range, style: Style::Digits(width) })
    };
    assemble(item(6, 2)?, item(4, 2)?, item(0, 4)?)
        .or_else(|| assemble(item(0, 2)?, item(2, 2)?, item(4, 4)?))
        .or_else(|| assemble(item(2, 2)?, item(0, 2)?, item(4, 4)?))
}

fn read(text: &str, start: usize) -> Option<Written> {
    let first = item(text, start)?;
    let second = item(text, separator_end(text, first.range.end)?)?;
    let third = item(text, separator_end(text, second.range.end)?)?;
    let [one, two] =
        [first.range.end..second.range.start, second.range.end..third.range.start].map(|gap| slice(text, gap).trim());
    let rest = slice(text, third.range.end..);
    if one == "年" {
        let mut written = assemble(third, second, first).filter(|_| two == "月")?;
        written.range.end += rest.chars().next().filter(|c| matches!(c, '日' | '号' | '號')).map_or(0, char::len_utf8);
        return Some(written);
    }
    let goes_on =
        !two.is_empty() && rest.strip_prefix(two).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let is_time = rest.strip_prefix(':').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    match (first.is_month_name(), second.is_month_name()) {
        _ if is_time || third.is_month_name() => None,
        (true, true) => None,
        (true, false) => assemble(second, first, third),
        (false, false) if goes_on && two != "," || one != two && (one.is_empty() || two.is_empty()) => None,
        _ if first.value > 31 => assemble(third, second, first),
        (false, true) => assemble(first, second, third),
        _ if second.value > 12 => assemble(second, first, third),
        _ => assemble(first, second, third),
    }
}

fn assemble(day: Item, month: Item, year: Item) -> Option<Written> {
    let century = match year.value {
        100.. => 0,
        0..=PIVOT => 2000,
        _ => 1900,
    };
    let date = Date { year: century + year.value, month: month.value, day: day.value };
    let start = day.range.start.min(month.range.start).min(year.range.start);
    let range = start..day.range.end.max(year.range.end);
    (date.is_valid() && year.is_year() && day.is_short() && month.is_short()).then_some(Written {
        range,
        date,
        day,
        month,
        year,
    })
}

pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '.' | '/' | '-' | ',' | '\\' | '\'' | '’' | '»' | '"' | '\u{a0}' | '–')
}

/// Skips what may part two items of a date.
fn separator_end(text: &str, start: usize) -> Option<usize> {
    let signs = |text: &str| {
        text.chars()
            .take(3)
            .take_while(|&c| is_separator(c) || matches!(c, '年' | '月'))
            .map(char::len_utf8)
            .sum::<usize>()
    };
    let mut end = start + signs(slice(text, start..));
    let rest = slice(text, end..);
    if let Some(word) = ["of ", "го ", "ого ", "е ", "ое "].iter().find(|word| rest.starts_with(**word)) {
        end += word.len();
    }
    (end < text.len()).then_some(end)
}

fn is_zero_look_alike(c: char) -> bool {
    matches!(c, 'O' | 'o' | 'О' | 'о')
}

fn run(text: &str, fits: impl Fn(char) -> bool) -> &str {
    slice(text, ..text.chars().take(12).take_while(|&c| fits(c)).map(char::len_utf8).sum::<usize>())
}

fn item(text: &str, start: usize) -> Option<Item> {
    let rest = text.get(start..)?;
    let at = |len: usize, value, style| Some(Item { range: start..start + len, value, style });

    let mut number = run(rest, |c| digit(c).is_some() || is_zero_look_alike(c));
    if slice(rest, number.len()..).starts_with(|c: char| c.is_ascii_alphabetic() || matches!(c, 'А'..='я')) {
        number = number.trim_end_matches(is_zero_look_alike);
    }
    if !number.chars().all(is_zero_look_alike) {
        let width = Some(number.chars().count()).filter(|&width| width <= 4)?;
        let value = number.chars().fold(0, |value, c| value * 10 + u32::from(digit(c).unwrap_or(0)));
        let suffix = slice(rest, number.len()..number.len() + 2);
        return match ["st", "nd", "rd", "th"].iter().any(|ordinal| suffix.eq_ignore_ascii_case(ordinal)) {
            true => at(number.len() + 2, value, Style::Ordinal),
            false => at(number.len(), value, Style::Digits(width)),
        };
    }
    match run(rest, |c| c >= '\u{3000}' && numerals::is_numeral(c.encode_utf8(&mut [0; 4]))) {
        "" => {
            let word = run(rest, |c| c.is_ascii_alphabetic() || matches!(c, 'А'..='я'));
            month(word).and_then(|(month, row)| at(word.len(), month, Style::Month(row)))
        }
        number => at(number.len(), numerals::read(number)?, Style::Numerals),
    }
}

/// The month's number and its row in [`MONTHS`]. A long Russian name may have one slip.
fn month(word: &str) -> Option<(u32, usize)> {
    let exact = |word: &str| {
        let key = key(word);
        MONTH_KEYS.iter().position(|&known| known == key)
    };
    let slipped = || {
        let word = lexicon::without_look_alikes(&fold(word));
        let is_near = |name: &str| name.len() >= 10 && name.get(..2) == word.get(..2) && one_slip_apart(&word, name);
        exact(&word).or_else(|| MONTHS[0].split(' ').position(is_near))
    };
    let may_slip = !word.is_ascii() && word.starts_with(|c| "яфмаисондЯФМАИСОНДacoACOM".contains(c));
    let at = exact(word).or_else(|| may_slip.then(slipped)?)?;
    Some((at as u32 % 12 + 1, at / 12))
}
