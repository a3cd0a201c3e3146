//! People's names. Each word of a name is a part with a surrogate that declines as it does; `docs/names.md` has more.

mod cast;
mod compound;
mod find;
mod han;
mod initials;
mod layout;
mod login;
mod ordinary;
mod origin;
mod part;
mod people;
mod pinyin;
mod pool;
mod reading;
mod record;
mod roster;
mod spelling;
mod spelt;
#[cfg(test)]
mod tests;
mod uncast;

use std::ops::Range;

use super::kind::{Casting, Kind, Leniency, Pair, PairId, Respelled, Stage};
use super::value::Value;
use crate::label::Label;
use crate::text::{Field, Passage, Script};
use part::Side;
use people::People;
use record::Record;
use uncast::Uncast;

/// No name has more words. A longer value gets a token.
const MAX_WORDS: usize = 16;

#[derive(Default)]
pub struct Names {
    cast: People,
    uncast: Uncast,
}

impl Kind for Names {
    fn tag(&self) -> u8 {
        4
    }

    fn labels(&self) -> &'static [Label] {
        &[Label::NAME]
    }

    fn cast(&self, _: Label, typed: &str, field: Field<'_>, stage: &dyn Stage) -> Option<Casting> {
        let People { roster, han, pinyin, logins } = &self.cast;
        let name = readable(typed, field)?;
        if let Some(casting) = pinyin.cast(&name).or_else(|| logins.cast(&name)) {
            return Some(casting);
        }
        let mut casting = Casting::default();
        cast::cast(roster, &name, stage, &mut casting)?;
        han.cast(&name, stage, pinyin, &mut casting)?;
        casting.pieces.sort_by_cached_key(|piece| piece.range.start);
        (!casting.pieces.is_empty()).then_some(casting)
    }

    fn traces(&self, typed: &str, field: Field<'_>) -> Vec<Pair> {
        readable(typed, field).map(|name| self.uncast.traces(&name)).unwrap_or_default()
    }

    fn learn(&mut self, id: PairId, pair: &Pair) {
        if let Some(record) = Record::read(pair) {
            self.cast.learn(id, record, usize::MAX);
        } else if let Some(record) = Record::read_trace(pair) {
            self.uncast.learn(id, record);
        }
    }

    fn clues(&self, pair: &Pair) -> Option<Vec<u64>> {
        // No list of keys covers every transliteration, every login and every mix of look-alike letters.
        Record::read(pair).or_else(|| Record::read_trace(pair)).is_none().then(Vec::new)
    }

    fn find_values(&self, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<(Range<usize>, Label)> {
        let mut found = self.cast.values(passage, applies);
        found.extend(self.uncast.values(passage, applies));
        found.sort_by_cached_key(|range| range.start);
        found.into_iter().map(|range| (range, Label::NAME)).collect()
    }

    fn find_echoes(&self, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<(Range<usize>, Label)> {
        self.cast.han.echoes(passage, applies).into_iter().map(|range| (range, Label::NAME)).collect()
    }

    fn find_surrogates(&self, passage: &Passage<'_>, leniency: Leniency) -> Vec<Respelled> {
        let People { roster, han, pinyin, logins } = &self.cast;
        let mut found = find::surrogates(roster, passage, leniency);
        found.extend(han.surrogates(passage, leniency));
        found.extend(pinyin.surrogates(passage, leniency));
        if leniency == Leniency::Respelled {
            found.extend(spelt::surrogates(roster, passage));
            found.extend(compound::surrogates(roster, logins, passage));
            found.extend(pinyin.logins(Side::Shown, passage, &|_| true));
            found.extend(logins.find(Side::Shown, passage).into_iter().map(|(range, _, real)| (range, real)));
        }
        found.sort_by_cached_key(|(range, _)| range.start);
        found
            .into_iter()
            .map(|(range, real)| Respelled { range, label: Label::NAME, value: Value::new(real) })
            .collect()
    }

    fn undecided_from(&self, passage: &Passage<'_>) -> Option<usize> {
        let People { roster, han, pinyin, logins } = &self.cast;
        let all = [
            find::undecided_from(roster, passage),
            spelt::undecided_from(roster, passage),
            compound::undecided_from(roster, passage),
            logins.undecided_from(passage),
            han.undecided_from(passage),
            pinyin.undecided_from(passage),
        ];
        all.into_iter().flatten().min()
    }
}

fn readable<'a>(typed: &'a str, field: Field<'a>) -> Option<Passage<'a>> {
    let name = Passage::new(typed, field);
    let is_foreign = name.words.iter().any(|word| matches!(word.script, Script::Digits | Script::Other));
    (name.words.len() <= MAX_WORDS && !typed.starts_with('@') && !is_foreign).then_some(name)
}
