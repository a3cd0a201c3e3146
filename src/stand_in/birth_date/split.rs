//! The day, month or year of a known birth date, in a field of its own.

use crate::detect::birth_date::month;
use crate::detect::birth_date::split::{self, Unit};
use crate::detect::birth_date::written::Date;
use crate::keys::Map;
use crate::stand_in::kind::PairId;
use crate::text::Passage;

#[derive(Default)]
pub struct Split {
    to_shown: Map<(Unit, u32), (PairId, u32)>,
    /// `None` where two surrogates share a number that their dates do not.
    to_real: Map<(Unit, u32), Option<(PairId, u32)>>,
}

impl Split {
    pub fn add(&mut self, id: PairId, value: Date, surrogate: Date) {
        for unit in [Unit::Day, Unit::Month, Unit::Year] {
            let (real, shown) = (unit.of(value), unit.of(surrogate));
            self.to_shown.entry((unit, real)).or_insert((id, shown));
            self.to_real.entry((unit, shown)).or_insert(Some((id, real))).take_if(|(_, known)| *known != real);
        }
    }

    /// A draw with the day, month and year that are shown already in their places. `None` if one of its own stands for
    /// another number, since neither could then be restored from a field.
    pub fn in_step(&self, date: Date, drawn: Date) -> Option<Date> {
        let [day, month, year] = [Unit::Day, Unit::Month, Unit::Year].map(|unit| {
            let (real, fresh) = (unit.of(date), unit.of(drawn));
            // Such a day may be read as a month, and is known as one too.
            let unit = if unit == Unit::Day && real <= 12 { Unit::Month } else { unit };
            let known = self.to_shown.get(&(unit, real)).map(|&(_, shown)| shown);
            known.or((!self.to_real.contains_key(&(unit, fresh))).then_some(fresh))
        });
        Some(Date { day: day?, month: month?, year: year? })
    }

    pub fn shown(&self, field: &Passage<'_>) -> Option<String> {
        self.to_shown.get(&self.read(field)?).map(|&(_, number)| respell(field.text, number))
    }

    pub fn pair_of_value(&self, field: &Passage<'_>) -> Option<PairId> {
        self.to_shown.get(&self.read(field)?).map(|&(id, _)| id)
    }

    pub fn pair_of_surrogate(&self, field: &Passage<'_>) -> Option<PairId> {
        self.to_real.get(&self.read(field)?)?.map(|(id, _)| id)
    }

    pub fn real(&self, field: &Passage<'_>) -> Option<String> {
        self.to_real.get(&self.read(field)?)?.map(|(_, number)| respell(field.text, number))
    }

    fn read(&self, field: &Passage<'_>) -> Option<(Unit, u32)> {
        if self.to_real.is_empty() { None } else { split::read(field) }
    }
}

/// A surrogate has as many digits as its value, so a leading zero stays one.
fn respell(model: &str, number: u32) -> String {
    let width = if model.starts_with('0') { model.len() } else { 0 };
    month::respell(model, number).unwrap_or_else(|| format!("{number:0width$}"))
}
