//! Finds the dates of a text, in whatever notation.

use std::ops::Range;

use super::spoken::{self, Form};
use super::written::{Date, Item, Style, Written};
use super::{lunar, month};
use crate::detect::address::numerals;
use crate::detect::address::reader::{At, Reader};
use crate::detect::chars;
use crate::text::{Passage, Script, digit, is_letter, key, slice};

/// What may stand between the items of any date, and what only in one with a month's name and a full year.
pub const JOINTS: [&str; 6] = ["of", "the", "го", "ого", "е", "ое"];
pub const LINKS: [&str; 8] = ["day", "in", "on", "в", "году", "года", "числа", "рождения"];
/// What directories, HL7 and 1C put after the eight digits of a date.
pub const MIDNIGHT: &str = "000000";
/// Letters typed for a zero.
const ZERO_KEYS: [u64; 2] = [key("o"), key("о")];
/// Years of two digits up to this one are read as this century's.
const PIVOT: u32 = 29;

/// The dates of a passage, in order and apart.
pub fn dates<'a>(passage: &'a Passage<'a>) -> impl Iterator<Item = Written> + 'a {
    let (r, mut free) = (Reader(passage), 0);
    let months = (0..).zip(passage.words.iter()).filter(|(_, word)| month::NAMES.contains(word.key));
    let (mut figures, mut months) = (r.figures().peekable(), months.peekable());
    let anchors = std::iter::from_fn(move || {
        let figure = figures.peek().map_or(At::MAX, |(at, _)| *at);
        months.next_if(|(at, _)| *at < figure).or_else(|| figures.next())
    });
    anchors.filter_map(move |(at, word)| {
        let written = match word.script {
            Script::Latin | Script::Cyrillic if word.start() >= free => at_month(r, at),
            Script::Digits if word.start() >= free => at_number(r, at),
            Script::Han if word.key == const { key("年") } => {
                // The year has four numerals or two.
                let starts = [12, 6].into_iter().filter_map(|bytes| word.start().checked_sub(bytes));
                let starts = starts.filter(|&start| start >= free);
                starts
                    .filter_map(|start| read(passage.text, start))
                    .find(|it| it.has_full_year() || !follows_a_figure(r, it))
            }
            _ => None,
        };
        written.filter(|written| written.range.start >= free).inspect(|written| free = written.range.end)
    })
}

fn follows_a_figure(r: Reader<'_>, written: &Written) -> bool {
    let before = chars::behind(r.0.text, written.range.start, 3);
    before.ends_with(char::is_numeric) || numerals::is_numeral(before)
}

/// The date around this month's name, if it has words that [`at_number`] does not look past.
fn at_month(r: Reader<'_>, month: At) -> Option<Written> {
    // `twenty-first day of May`, `May 21st in 1990`
    let is_telling = |at: At| r.digits(at) == 4 || r.word(at).is_some_and(|word| spoken::is_word(word.key));
    (month - 4..=month + 4).find(|&at| is_telling(at))?;
    // A year of five words, a link and a day of three may all come first.
    let mut readings = (month - 9..=month).filter_map(|first| read(r.0.text, r.word(first)?.start()));
    let is_unusual = |written: &Written| written.is_wordy(r.0.text) || written.month.range.end == written.range.end;
    readings.find(|written| written.month.range == r.bytes(month, month) && is_unusual(written))
}

/// The date whose first number is this word.
fn at_number(r: Reader<'_>, at: At) -> Option<Written> {
    let (text, word) = (r.0.text, r.word(at)?);
    let digits = r.digits(at);
    if matches!(digits, 6 | 8) {
        return compact(text, word.range(), digits - 4);
    }
    if digits == 8 + MIDNIGHT.len() && r.text(at).ends_with(MIDNIGHT) {
        let written =
            compact(text, word.start()..word.start() + 8, 4).filter(|it| it.year.range.start == word.start())?;
        return Some(Written { range: word.range(), ..written });
    }
    if digits > 4 {
        return None;
    }
    let is_zero = |at: At| r.word(at).is_some_and(|word| ZERO_KEYS.contains(&word.key));
    let is_month = |at: At| r.is_cyrillic(at) || r.word(at).is_some_and(|word| month::NAMES.contains(word.key));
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
            is_number(at + 2) && (is_month(at + 1) || month::is_roman(r.text(at + 1)))
                || r.is_lettered(at + 2) && is_number(at + 3) && r.letters(at + 1) <= 2
        }
    };
    if r.digits(at - 1) > 0 && matches!(r.gap(at), "." | "/" | "-" | ":") {
        return None;
    }
    let start = if r.is_tight(at) && is_zero(at - 1) { r.word(at - 1)?.start() } else { word.start() };
    let follows_month =
        || digits <= 2 && (at + 1..=at + 3).any(is_number) && r.is_script(at - 1, Script::Latin) && is_month(at - 1);
    let month_first = || follows_month().then(|| read(text, r.word(at - 1)?.start()))?;
    starts_date.then(|| read(text, start)).flatten().or_else(month_first)
}

/// `19840203`, `03021984` or `030284`. The year has so many digits.
fn compact(text: &str, range: Range<usize>, year: usize) -> Option<Written> {
    let item = |from: usize, width: usize| {
        let range = range.start + from..range.start + from + width;
        Some(Item { value: slice(text, range.clone()).parse().ok()?, range, style: Style::Digits(width) })
    };
    let year_first = || assemble(item(year + 2, 2)?, item(year, 2)?, item(0, year)?);
    let year_last = |day: usize| assemble(item(day, 2)?, item(2 - day, 2)?, item(4, year)?);
    year_first().filter(|_| year == 4).or_else(|| year_last(0)).or_else(|| year_last(2)).or_else(year_first)
}

fn read(text: &str, start: usize) -> Option<Written> {
    let first = item(text, start)?;
    let middle = separator_end(text, first.range.end)?;
    let second = item(text, middle).or_else(|| roman(text, middle))?;
    let third = item(text, past_midnight(text, separator_end(text, second.range.end)?))?;
    let [one, two] =
        [first.range.end..second.range.start, second.range.end..third.range.start].map(|gap| slice(text, gap).trim());
    let rest = slice(text, third.range.end..);
    if one.starts_with('年') {
        let mut written = assemble(third, second, first).filter(|_| two == "月")?;
        written.range.end += rest.chars().next().filter(|c| matches!(c, '日' | '号' | '號')).map_or(0, char::len_utf8);
        return Some(written);
    }
    let goes_on =
        !two.is_empty() && rest.strip_prefix(two).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let is_time = rest.strip_prefix(':').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let next = || item(rest, separator_end(rest, 0).unwrap_or(0)).map_or(0, |next| next.value);
    let is_english = || slice(text, second.range.clone()).is_ascii() && rest.starts_with([',', ' ']);
    let written = match (first.is_month_name(), second.is_month_name()) {
        _ if is_time => None,
        // «1985 года, 12 марта», unless the month has a year of its own after it.
        (false, false) if third.is_month_name() && first.value > 31 && next() <= 1000 => assemble(second, third, first),
        _ if third.is_month_name() => None,
        (true, true) => None,
        // The 40 of `40 March 5, 1985` is another number.
        (false, true) if first.is_short() && third.value <= 31 && is_english() && (1900..2100).contains(&next()) => {
            None
        }
        (true, false) => assemble(second, first, third),
        (false, false) if goes_on && two != "," || one != two && (one.is_empty() || two.is_empty()) => None,
        _ if first.value > 31 => assemble(third, second, first),
        (false, true) => assemble(first, second, third),
        _ if second.value > 12 => assemble(second, first, third),
        _ => assemble(first, second, third),
    }?;
    // «Восьмого Марта, 45» is an address, and «8 марта в 10» a time.
    let is_no_day = matches!(written.year.style, Style::Words(_)) && written.year.value > 31;
    let has_year =
        written.has_full_year() || is_no_day || rest.trim_start().starts_with(['г', 'Г']) && !written.has_link(text);
    (!written.is_wordy(text) || written.month.is_month_name() && has_year).then_some(written)
}

/// Java and C print a date with a time before its year: `Thu Mar 14 00:00:00 UTC 1985`. Any other time makes it an event's.
fn past_midnight(text: &str, at: usize) -> usize {
    let Some(rest) = slice(text, at..).strip_prefix("00:00:00 ") else { return at };
    let zone = run(rest, |c| c.is_ascii_uppercase());
    text.len() - rest.len() + if zone.is_empty() { 0 } else { zone.len() + 1 }
}

impl Written {
    /// Whether it has a number in words, or one of the [`LINKS`].
    fn is_wordy(&self, text: &str) -> bool {
        self.items().iter().any(|item| matches!(item.style, Style::Words(_))) || self.has_link(text)
    }

    fn has_link(&self, text: &str) -> bool {
        slice(text, self.range.clone()).split(is_separator).any(|word| is_among(&LINKS, word))
    }
}

impl Item {
    fn is_year(&self) -> bool {
        match self.style {
            Style::Digits(2 | 4) | Style::TwoNumerals | Style::Words(Form::Genitive | Form::Prepositional) => true,
            Style::Numerals | Style::Words(_) => self.value > 1000,
            _ => false,
        }
    }

    fn is_short(&self) -> bool {
        !matches!(self.style, Style::Digits(3..))
    }

    pub(super) fn is_month_name(&self) -> bool {
        matches!(self.style, Style::Month(_))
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
    let range = start..day.range.end.max(month.range.end).max(year.range.end);
    (date.is_valid() && year.is_year() && day.is_short() && day.style != Style::Roman && month.is_short())
        .then_some(Written { range, date, day, month, year })
}

pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '.' | '/' | '-' | ',' | '\\' | '\'' | '’' | '»' | '"' | '–' | '_' | '／' | '－' | '．')
}

/// Skips what may part two items of a date.
pub(super) fn separator_end(text: &str, start: usize) -> Option<usize> {
    let signs = |text: &str| {
        text.chars()
            .take(3)
            .take_while(|&c| is_separator(c) || matches!(c, '年' | '月'))
            .map(char::len_utf8)
            .sum::<usize>()
    };
    let mut end = start + signs(slice(text, start..));
    for remark in lunar::REMARKS {
        end += if slice(text, end..).starts_with(remark) { remark.len() } else { 0 };
    }
    for _ in 0..2 {
        let word = run(slice(text, end..), is_letter);
        let gap = [" ", ", "].into_iter().find(|gap| slice(text, end + word.len()..).starts_with(gap));
        if let Some(gap) = gap.filter(|_| is_among(&JOINTS, word) || is_among(&LINKS, word)) {
            end += word.len() + gap.len();
        }
    }
    (end < text.len()).then_some(end)
}

/// A month in Roman numerals. With a space after it, it may be the pronoun.
fn roman(text: &str, start: usize) -> Option<Item> {
    let word = run(text.get(start..)?, |c| c.is_ascii_uppercase());
    let (range, (value, _)) = (start..start + word.len(), (1..).zip(month::ROMAN).find(|(_, known)| *known == word)?);
    (word != "I" || !slice(text, range.end..).starts_with(' ')).then_some(Item { range, value, style: Style::Roman })
}

fn is_among(words: &[&str], word: &str) -> bool {
    words.iter().any(|known| known.len() == word.len() && key(known) == key(word))
}

fn is_zero_look_alike(c: char) -> bool {
    matches!(c, 'O' | 'o' | 'О' | 'о')
}

fn run(text: &str, fits: impl Fn(char) -> bool) -> &str {
    slice(text, ..text.chars().take(12).take_while(|&c| fits(c)).map(char::len_utf8).sum::<usize>())
}

pub(super) fn item(text: &str, start: usize) -> Option<Item> {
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
            let month = month::read(word).and_then(|(month, row)| at(word.len(), month, Style::Month(row)));
            month
                .or_else(|| spoken::read(rest).and_then(|(len, value, form)| at(len, value, Style::Words(form))))
                .or_else(|| lunar::read(rest).and_then(|(len, value, style)| at(len, value, style)))
        }
        number if number.len() == 6 && !number.contains(['十', '百', '千']) => {
            at(6, numerals::read(number)?, Style::TwoNumerals)
        }
        number => at(number.len(), numerals::read(number)?, Style::Numerals),
    }
}
