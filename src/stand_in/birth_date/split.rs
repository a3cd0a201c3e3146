//! Some items of a known birth date without the others: one in a field of its own, or its month with its day or its year.

use std::ops::Range;

use crate::detect::address::reader::At;
use crate::detect::birth_date::month;
use crate::detect::birth_date::partial::{self, Partial};
use crate::detect::birth_date::split::{self, Unit};
use crate::detect::birth_date::written::Date;
use crate::keys::Map;
use crate::stand_in::kind::{Leniency, PairId};
use crate::text::{Passage, slice};

#[derive(Default)]
pub struct Split {
    pub real: Side,
    pub shown: Side,
}

/// By dates with zero for the items that they lack.
#[derive(Default)]
pub struct Side(Map<Date, Other>);

struct Other {
    id: PairId,
    date: Date,
    /// Whether a later pair has the same items on this side, and different ones on the other.
    is_shared: bool,
}

impl Split {
    pub fn add(&mut self, id: PairId, value: Date, surrogate: Date) {
        for unit in [Unit::Day, Unit::Month, Unit::Year] {
            let [real, shown] = [value, surrogate].map(|date| unit.alone(unit.of(date)));
            self.real.add(id, real, shown);
            self.shown.add(id, shown, real);
        }
        self.real.add_partials(id, value, surrogate);
    }

    /// A draw with the day, month and year that are shown already in their places. `None` if one of its own stands for
    /// another number, since neither could then be restored from a field.
    pub fn in_step(&self, date: Date, drawn: Date) -> Option<Date> {
        let [day, month, year] = [Unit::Day, Unit::Month, Unit::Year].map(|unit| {
            let (real, fresh) = (unit.of(date), unit.of(drawn));
            // Such a day may be read as a month, and is known as one too.
            let unit = if unit == Unit::Day && real <= 12 { Unit::Month } else { unit };
            let known = self.real.0.get(&unit.alone(real)).map(|shown| unit.of(shown.date));
            known.or((!self.shown.0.contains_key(&unit.alone(fresh))).then_some(fresh))
        });
        Some(Date { day: day?, month: month?, year: year? })
    }

    /// The surrogate of a value that is such items.
    pub fn cast(&self, value: &Passage<'_>) -> Option<String> {
        if let Some((unit, number)) = split::read(value) {
            return self.real.0.get(&unit.alone(number)).map(|shown| respell(value.text, unit.of(shown.date)));
        }
        let partial = Partial::read(value.text, 0).filter(|it| it.range.end == value.text.len())?;
        self.real.0.get(&partial.date).map(|shown| partial.respell(value.text, shown.date))
    }

    /// The real items, in the notation of those at each place.
    pub fn restore(&self, passage: &Passage<'_>, leniency: Leniency) -> Vec<(Range<usize>, String)> {
        let found = self.shown.find(passage, leniency).into_iter().filter(|(_, real, _)| !real.is_shared);
        found.map(|(range, _, text)| (range, text)).collect()
    }

    /// Where items stand whose cue may be on its way.
    pub fn undecided_from(&self, passage: &Passage<'_>) -> Option<usize> {
        let is_near_end =
            |it: &&Partial| passage.word_at(it.range.end) as At + partial::REACH_AHEAD + 2 > passage.words.len() as At;
        self.shown.partials(passage).iter().find(is_near_end).map(|it| it.range.start)
    }
}

impl Side {
    pub fn add_partials(&mut self, id: PairId, own: Date, other: Date) {
        self.add(id, Date { year: 0, ..own }, Date { year: 0, ..other });
        self.add(id, Date { day: 0, ..own }, Date { day: 0, ..other });
    }

    pub fn known(&self, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> impl Iterator<Item = Range<usize>> {
        let found = self.find(passage, Leniency::Respelled).into_iter();
        found.filter(|(_, other, _)| applies(other.id)).map(|(range, ..)| range)
    }

    fn add(&mut self, id: PairId, own: Date, other: Date) {
        let known = self.0.entry(own).or_insert(Other { id, date: other, is_shared: false });
        known.is_shared |= known.date != other;
    }

    /// Each place, with the other side's items and their text in its notation.
    fn find(&self, passage: &Passage<'_>, leniency: Leniency) -> Vec<(Range<usize>, &Other, String)> {
        if self.0.is_empty() {
            return Vec::new();
        }
        // Such a number returns only beside the other two. So a copy is not sure to, and masking shows a token there.
        let is_lenient = leniency == Leniency::Respelled;
        let field = split::read(passage).filter(|_| is_lenient || passage.field.parent != split::KNOWN_DATE);
        let field = field.map(|(unit, number)| (0..passage.text.len(), unit, number));
        // A program may well set a `birth_month` of its own.
        let alone = field.into_iter().chain(split::inline(passage).filter(|_| is_lenient));
        let alone = alone.filter_map(|(range, unit, number)| {
            let other = self.0.get(&unit.alone(number))?;
            Some((range.clone(), other, respell(slice(passage.text, range), unit.of(other.date))))
        });
        let partials = self.partials(passage).into_iter().filter(|it| it.is_of_birth(passage)).filter_map(|it| {
            let other = self.0.get(&it.date)?;
            Some((it.range.clone(), other, it.respell(passage.text, other.date)))
        });
        alone.chain(partials).collect()
    }

    fn partials(&self, passage: &Passage<'_>) -> Vec<Partial> {
        partial::all(passage, |date| date.month > 0 && date.day + date.year > 0 && self.0.contains_key(&date))
    }
}

/// A surrogate has as many digits as its value, so a leading zero stays one.
fn respell(model: &str, number: u32) -> String {
    let width = if model.starts_with('0') { model.len() } else { 0 };
    month::respell(model, number).unwrap_or_else(|| format!("{number:0width$}"))
}
