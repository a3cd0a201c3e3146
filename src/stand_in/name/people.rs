//! The names that a conversation knows, indexed for each way in which they may be written.

use std::ops::Range;

use super::han::Han;
use super::login::Logins;
use super::part::{Role, Side};
use super::pinyin::Pinyin;
use super::record::Record;
use super::roster::Roster;
use super::{compound, find, spelt};
use crate::stand_in::kind::PairId;
use crate::text::Passage;

#[derive(Default)]
pub struct People {
    pub roster: Roster,
    pub han: Han,
    pub pinyin: Pinyin,
    pub logins: Logins,
}

impl People {
    /// A part keeps up to `most_companions` of the words that have stood beside it.
    pub fn learn(&mut self, id: PairId, record: Record, most_companions: usize) {
        match record {
            Record::Part(part) => self.roster.add_part(id, part),
            Record::Spelling(spelling) => self.roster.add_spelling(id, spelling),
            Record::Person(members) => {
                self.roster.add_person(&members, most_companions);
                if let [Some(given), patronymic, Some(surname)] =
                    [Role::Given, Role::Patronymic, Role::Surname].map(|it| self.roster.part_among(&members, it))
                {
                    self.logins.add(id, given, patronymic, surname);
                }
            }
            Record::Han(part) => {
                self.pinyin.add(id, &part);
                self.han.add(id, part);
            }
        }
    }

    /// Where the real names stand, in any order and perhaps overlapping.
    pub fn values(&self, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<Range<usize>> {
        let mut found = find::values(&self.roster, passage, applies);
        found.extend(spelt::values(&self.roster, passage, applies));
        found.extend(self.han.values(passage, applies));
        found.extend(self.pinyin.values(passage, applies));
        found.extend(self.pinyin.logins(Side::Real, passage, applies).into_iter().map(|(range, _)| range));
        let logins = self.logins.find(Side::Real, passage).into_iter();
        found.extend(logins.filter_map(|(range, id, _)| applies(id).then_some(range)));
        found.extend(compound::values(&self.roster, &self.logins, passage, applies));
        found
    }
}
