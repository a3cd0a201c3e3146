//! Surrogate birth dates: one to three years earlier, on another day of another month, in the same notation.
//!
//! Nobody can tell whether `02/03/1984` is in February or in March, and the model may read it either way. So the
//! mapping commutes with swapping day and month: a day up to 12 gets a day up to 12, and each such pair implies its
//! mirror image. Whichever reading the model takes, it gets the same reading of the real date.

mod split;
#[cfg(test)]
mod tests;

use std::ops::Range;

use self::split::Split;
use super::draw::Draw;
use super::kind::{Casting, Kind, Leniency, Pair, PairId, Piece, Respelled, Stage};
use super::value::Value;
use crate::detect::address::numerals;
use crate::detect::address::reader::{At, Reader};
use crate::detect::birth_date::notation::MIDNIGHT;
use crate::detect::birth_date::written::{Date, Written};
use crate::detect::birth_date::{lunar, month, notation, spoken};
use crate::keys::{Map, Set};
use crate::label::Label;
use crate::text::{Field, Passage, Script, digit, first_starting, fold, key};

const ATTEMPTS: u32 = 64;
/// The most words that a date has: `二〇〇一年农历十二月二十八日`.
const LONGEST: At = 14;

#[derive(Default)]
pub struct BirthDates {
    real: Map<Date, Link>,
    shown: Map<Date, Link>,
    split: Split,
    /// The days, months and years of the surrogates. A date starts with one of them.
    items: Set<u32>,
    /// The surrogates' digits with no separator, in each order, and their days in words.
    runs: std::collections::BTreeSet<String>,
}

/// Leads from a date, with its century left out, to the one on the other side.
#[derive(Clone, Copy)]
struct Link {
    id: PairId,
    years: i32,
    month: u32,
    day: u32,
}

impl Link {
    fn new(id: PairId, from: Date, to: Date) -> Self {
        Self { id, years: to.year as i32 - from.year as i32, month: to.month, day: to.day }
    }
}

impl Kind for BirthDates {
    fn tag(&self) -> u8 {
        6
    }

    fn labels(&self) -> &'static [Label] {
        &[Label::DOB]
    }

    fn cast(&self, label: Label, typed: &str, field: Field<'_>, stage: &dyn Stage) -> Option<Casting> {
        let passage = Passage::new(typed, field);
        if let Some(shown) = self.split.cast(&passage) {
            let piece = Piece { range: 0..typed.len(), shown, distinct: false };
            return Some(Casting { pieces: vec![piece], pairs: Vec::new() });
        }
        let written = notation::dates(&passage).next().filter(|written| written.range == (0..typed.len()))?;
        let (date, mut pairs) = (written.date, Vec::new());
        let surrogate = match follow(&self.real, date) {
            Some((_, surrogate)) => surrogate,
            None => {
                let canonical = iso(date);
                let drawn = (0..ATTEMPTS).map(|attempt| draw(date, attempt, &mut stage.draw(&canonical, attempt)));
                let in_step = drawn.clone().filter_map(|drawn| self.split.in_step(date, drawn));
                let mut free = in_step.chain(drawn).filter(|&drawn| self.is_free(drawn, date, stage));
                let unlike = free.clone().find(|&drawn| !written.repeats_a_word(typed, drawn));
                let surrogate = unlike.or_else(|| free.next())?;
                pairs.push(Pair { label, value: Value::new(canonical), surrogate: iso(surrogate) });
                surrogate
            }
        };
        let piece = Piece { range: 0..typed.len(), shown: written.respell(typed, surrogate), distinct: true };
        Some(Casting { pieces: vec![piece], pairs })
    }

    fn learn(&mut self, id: PairId, pair: &Pair) {
        let Some((value, surrogate)) = from_iso(pair.value.expose()).zip(from_iso(&pair.surrogate)) else { return };
        let mirrored = mirror(value).zip(mirror(surrogate));
        for (value, surrogate) in [(value, surrogate)].into_iter().chain(mirrored) {
            self.real.entry(without_century(value)).or_insert(Link::new(id, value, surrogate));
            self.split.add(id, value, surrogate);
            self.learn_way_back(id, value, surrogate);
        }
    }

    fn clues(&self, pair: &Pair) -> Option<Vec<u64>> {
        Some([from_iso(pair.value.expose())?, from_iso(&pair.surrogate)?].into_iter().flat_map(clues).collect())
    }

    fn find_values(&self, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<(Range<usize>, Label)> {
        known(&self.real, &self.split.real, passage, applies)
    }

    fn find_echoes(&self, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<(Range<usize>, Label)> {
        known(&self.shown, &self.split.shown, passage, applies)
    }

    fn find_surrogates(&self, passage: &Passage<'_>, leniency: Leniency) -> Vec<Respelled> {
        let whole = (leniency == Leniency::Respelled).then(|| linked(&self.shown, passage)).into_iter().flatten();
        let whole = whole.map(|(written, _, date)| (written.range.clone(), written.respell(passage.text, date)));
        let found = whole.chain(self.split.restore(passage, leniency));
        found.map(|(range, value)| Respelled { range, label: Label::DOB, value: Value::new(value) }).collect()
    }

    fn undecided_from(&self, passage: &Passage<'_>) -> Option<usize> {
        if self.shown.is_empty() {
            return None;
        }
        [self.unfinished_from(passage), self.split.undecided_from(passage)].into_iter().flatten().min()
    }
}

impl BirthDates {
    /// Lets a surrogate be restored to this date, whether or not the date is hidden by it.
    pub(super) fn learn_way_back(&mut self, id: PairId, value: Date, surrogate: Date) {
        self.shown.entry(without_century(surrogate)).or_insert(Link::new(id, surrogate, value));
        self.split.shown.add_partials(id, surrogate, value);
        let Date { year, month, day } = surrogate;
        self.items.extend([year, year % 100, month, day]);
        self.runs.extend(digit_runs(surrogate).chain(spoken::day(day)).chain(spoken::year(year)));
    }

    /// Where a date starts that the end of the text may cut short.
    fn unfinished_from(&self, passage: &Passage<'_>) -> Option<usize> {
        let r = Reader(passage);
        let is_in_date = |at: At| {
            let gap = r.gap(at + 1);
            let is_separated = gap.chars().count() <= 3 && gap.chars().all(notation::is_separator);
            // `Mar 14 00:00:00 UTC 1985`
            let is_a_zone = r.text(at - 1) == "00" && r.text(at).bytes().all(|byte| byte.is_ascii_uppercase());
            (is_separated || gap == ":" && r.text(at) == "00") && (is_a_zone || is_date_word(r, at))
        };
        let tail = (0..r.end()).rev().take(LONGEST as usize).take_while(|&at| is_in_date(at)).last()?;
        let start = r.word((tail..r.end()).find(|&at| self.may_start(r, at))?)?.start();
        // What looks like a start may be the middle of a date.
        let around = notation::dates(passage).find(|written| written.range.contains(&start));
        Some(around.map_or(start, |written| written.range.start))
    }

    fn is_free(&self, drawn: Date, date: Date, stage: &dyn Stage) -> bool {
        let is_seen =
            |number: u32| [format!("{number}"), format!("{number:02}")].iter().any(|it| stage.has_seen(key(it)));
        // In a text full of numbers every item has been seen, and then only the known dates can be avoided.
        let is_crowded = (1..=28).all(is_seen);
        let may_be_in_text = stage.has_seen(key(&drawn.year.to_string())) && is_seen(drawn.day) && !is_crowded;
        let is_known = [&self.real, &self.shown].iter().any(|side| side.contains_key(&without_century(drawn)));
        let keeps_ambiguity = (drawn.day == drawn.month) == (date.day == date.month);
        drawn.day != date.day && drawn.month != date.month && keeps_ambiguity && !is_known && !may_be_in_text
    }

    fn begins_a_run(&self, start: &str) -> bool {
        first_starting(&self.runs, start).is_some()
    }

    fn may_start(&self, r: Reader<'_>, at: At) -> bool {
        let (text, is_unfinished) = (r.text(at), at + 1 == r.end() && r.gap(at + 1).is_empty());
        if r.is_script(at, Script::Digits) {
            let digits: String = text.chars().filter_map(digit).map(|digit| char::from(b'0' + digit)).collect();
            return is_unfinished && self.begins_a_run(&digits)
                || digits.parse().is_ok_and(|number| self.items.contains(&number));
        }
        let is_month = |month: u32| self.items.contains(&month);
        match r.is_script(at, Script::Han) {
            true => {
                // A year of two numerals, or a month with no year, may start with any.
                let is_short = numerals::is_numeral(text)
                    && (matches!(r.text(at + 1), "" | "月")
                        || numerals::is_numeral(r.text(at + 1)) && matches!(r.text(at + 2), "" | "年" | "月"));
                is_short || matches!(text, "一" | "二") && r.text(at + 1).starts_with(['九', '〇', '零'])
            }
            false if (is_unfinished || spoken::is_word(key(text))) && self.begins_a_run(&fold(text)) => true,
            false if is_unfinished => month::starting(text).any(is_month),
            false => month::named(text).is_some_and(is_month),
        }
    }
}

/// Whether the word, or one that starts so at the end of the text, can be part of a date.
fn is_date_word(r: Reader<'_>, at: At) -> bool {
    let (text, is_unfinished) = (r.text(at), at + 1 == r.end() && r.gap(at + 1).is_empty());
    let folded = fold(text);
    let is_joint = (["st", "nd", "rd", "th", "年", "月"].iter().chain(&notation::JOINTS).chain(&notation::LINKS))
        .any(|joint| *joint == folded || is_unfinished && joint.starts_with(&folded));
    (1..=8 + MIDNIGHT.len()).contains(&r.digits(at))
        || is_joint
        || numerals::is_numeral(text)
        || lunar::is_word(text)
        || month::is_roman(text)
        || if is_unfinished {
            month::starting(text).next().is_some() || spoken::starts_a_word(text)
        } else {
            month::named(text).is_some() || spoken::is_word(key(text))
        }
}

/// A text in which the date, or a part of it, is found has one of these words.
pub(super) fn clues(date: Date) -> impl Iterator<Item = u64> {
    // A date in words has no digits. Its day and month may change places.
    let months = [date.month, date.day].into_iter().filter(|month| *month <= 12).flat_map(month::keys);
    let units =
        [date.day, date.month, date.year].into_iter().flat_map(|unit| [format!("{unit}"), format!("{unit:02}")]);
    digit_runs(date).chain(units).map(|run| key(&run)).chain([key("年"), key("月")]).chain(months)
}

/// The dates of one side, whole and in parts.
fn known(
    whole: &Map<Date, Link>,
    parts: &split::Side,
    passage: &Passage<'_>,
    applies: &dyn Fn(PairId) -> bool,
) -> Vec<(Range<usize>, Label)> {
    let whole = linked(whole, passage).filter(|(_, id, _)| applies(*id)).map(|(written, ..)| written.range);
    whole.chain(parts.known(passage, applies)).map(|range| (range, Label::DOB)).collect()
}

/// The dates of the passage that the side knows, each with its pair and the date that it leads to.
fn linked<'a>(side: &'a Map<Date, Link>, passage: &'a Passage<'a>) -> impl Iterator<Item = (Written, PairId, Date)> {
    let dates = (!side.is_empty()).then(|| notation::dates(passage)).into_iter().flatten();
    dates.filter_map(|written| follow(side, written.date).map(|(id, date)| (written, id, date)))
}

fn follow(side: &Map<Date, Link>, date: Date) -> Option<(PairId, Date)> {
    let &Link { id, years, month, day } = side.get(&without_century(date))?;
    Some((id, Date { year: date.year.saturating_add_signed(years), month, day }))
}

/// Day and month keep their number of digits, so that `1.2.84` and `01.02.84` stay two spellings.
///
/// The year only goes back: with no clock, that alone keeps an adult an adult and the date in the past.
fn draw(date: Date, attempt: u32, draw: &mut Draw) -> Date {
    let mut within = |range: Range<u32>| range.start + draw.below(range.len()) as u32;
    let month = within(if date.month < 10 { 1..10 } else { 10..13 });
    let day = match date.day {
        _ if date.day == date.month => month,
        ..10 => within(1..10),
        10..13 => within(10..13),
        _ => within(13..29),
    };
    // A year matters more in a young person's age. A crowd of dates needs more room.
    let span = if date.year >= 2000 { 1 } else { 3 } + attempt / 16;
    Date { year: date.year - within(1..1 + span), month, day }
}

/// The year, long and short, alone and joined to the day and the month in each order.
fn digit_runs(Date { year, month, day }: Date) -> impl Iterator<Item = String> {
    let runs = [year.to_string(), format!("{:02}", year % 100)].into_iter().flat_map(move |year| {
        let joined = [format!("{year}{month:02}{day:02}"), format!("{day:02}{month:02}{year}")];
        joined.into_iter().chain([format!("{month:02}{day:02}{year}"), year])
    });
    runs.chain([format!("{year}{month:02}{day:02}{MIDNIGHT}")])
}

fn mirror(date: Date) -> Option<Date> {
    (date.day <= 12).then_some(Date { year: date.year, month: date.day, day: date.month })
}

fn without_century(date: Date) -> Date {
    Date { year: date.year % 100, ..date }
}

fn iso(Date { year, month, day }: Date) -> String {
    format!("{year}-{month:02}-{day:02}")
}

fn from_iso(text: &str) -> Option<Date> {
    let mut items = text.split('-').map(|item| item.parse().ok());
    Some(Date { year: items.next()??, month: items.next()??, day: items.next()?? })
}
