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
mod pinyin;
mod pool;
mod reading;
mod record;
mod roster;
mod spelling;
mod spelt;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::kind::{Casting, Kind, Leniency, Pair, PairId, Respelled, Stage};
use super::value::Value;
use crate::label::Label;
use crate::text::{Field, Passage, Script};
use han::Han;
use login::Logins;
use part::{Role, Side};
use pinyin::Pinyin;
use record::Record;
use roster::Roster;

/// No name has more words. A longer value gets a token.
const MAX_WORDS: usize = 16;

#[derive(Default)]
pub struct Names {
    roster: Roster,
    han: Han,
    pinyin: Pinyin,
    logins: Logins,
}

impl Kind for Names {
    fn tag(&self) -> u8 {
        4
    }

    fn labels(&self) -> &'static [Label] {
        &[Label::NAME]
    }

    fn cast(&self, _: Label, typed: &str, field: Field<'_>, stage: &dyn Stage) -> Option<Casting> {
        let name = Passage::new(typed, field);
        if name.words.len() > MAX_WORDS
            || typed.starts_with('@')
            || name.words.iter().any(|word| matches!(word.script, Script::Digits | Script::Other))
        {
            return None;
        }
        if let Some(casting) = self.pinyin.cast(&name).or_else(|| self.logins.cast(&name)) {
            return Some(casting);
        }
        let mut casting = Casting::default();
        cast::cast(&self.roster, &name, stage, &mut casting)?;
        self.han.cast(&name, stage, &self.pinyin, &mut casting)?;
        casting.pieces.sort_by_cached_key(|piece| piece.range.start);
        (!casting.pieces.is_empty()).then_some(casting)
    }

    fn learn(&mut self, id: PairId, pair: &Pair) {
        match Record::read(pair) {
            Some(Record::Part(part)) => self.roster.add_part(id, part),
            Some(Record::Spelling(spelling)) => self.roster.add_spelling(id, spelling),
            Some(Record::Person(members)) => {
                self.roster.add_person(&members);
                if let [Some(given), patronymic, Some(surname)] =
                    [Role::Given, Role::Patronymic, Role::Surname].map(|it| self.roster.part_among(&members, it))
                {
                    self.logins.add(id, given, patronymic, surname);
                }
            }
            Some(Record::Han(part)) => {
                self.pinyin.add(id, &part);
                self.han.add(id, part);
            }
            None => {}
        }
    }

    fn clues(&self, pair: &Pair) -> Option<Vec<u64>> {
        // No list of keys covers every transliteration, every login and every mix of look-alike letters.
        Record::read(pair).is_none().then(Vec::new)
    }

    fn find_values(&self, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<(Range<usize>, Label)> {
        let mut found = find::values(&self.roster, passage, applies);
        found.extend(spelt::values(&self.roster, passage, applies));
        found.extend(self.han.values(passage, applies));
        found.extend(self.pinyin.values(passage, applies));
        found.extend(self.pinyin.logins(Side::Real, passage, applies).into_iter().map(|(range, _)| range));
        let logins = self.logins.find(Side::Real, passage).into_iter();
        found.extend(logins.filter_map(|(range, id, _)| applies(id).then_some(range)));
        found.extend(compound::values(&self.roster, &self.logins, passage, applies));
        found.sort_by_cached_key(|range| range.start);
        found.into_iter().map(|range| (range, Label::NAME)).collect()
    }

    fn find_echoes(&self, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<(Range<usize>, Label)> {
        self.han.echoes(passage, applies).into_iter().map(|range| (range, Label::NAME)).collect()
    }

    fn find_surrogates(&self, passage: &Passage<'_>, leniency: Leniency) -> Vec<Respelled> {
        let mut found = find::surrogates(&self.roster, passage, leniency);
        found.extend(self.han.surrogates(passage, leniency));
        found.extend(self.pinyin.surrogates(passage, leniency));
        if leniency == Leniency::Respelled {
            found.extend(spelt::surrogates(&self.roster, passage));
            found.extend(compound::surrogates(&self.roster, &self.logins, passage));
            found.extend(self.pinyin.logins(Side::Shown, passage, &|_| true));
            found.extend(self.logins.find(Side::Shown, passage).into_iter().map(|(range, _, real)| (range, real)));
        }
        found.sort_by_cached_key(|(range, _)| range.start);
        found
            .into_iter()
            .map(|(range, real)| Respelled { range, label: Label::NAME, value: Value::new(real) })
            .collect()
    }

    fn undecided_from(&self, passage: &Passage<'_>) -> Option<usize> {
        let all = [
            find::undecided_from(&self.roster, passage),
            spelt::undecided_from(&self.roster, passage),
            compound::undecided_from(&self.roster, passage),
            self.logins.undecided_from(passage),
            self.han.undecided_from(passage),
            self.pinyin.undecided_from(passage),
        ];
        all.into_iter().flatten().min()
    }
}
