//! People who got a token, since no surrogate was free. They are found in every form as the others are.
//!
//! Each of their parts is filed as its own surrogate, and only the real side is ever searched.

use std::ops::Range;

use super::initials;
use super::layout::Layout;
use super::part::{Fit, Part, Role, Side};
use super::people::People;
use super::reading::read;
use super::record::{Member, Record, Shown};
use super::roster::Roster;
use crate::stand_in::kind::{Pair, PairId};
use crate::text::Passage;

/// No pool bounds these names, so the lists that a search walks are bounded instead.
const MOST_COMPANIONS: usize = 64;
const MOST_OF_ONE_ROOT: usize = 32;
/// A person takes about three. With no limit, the most values that a conversation may have would not fit its memory.
const MOST_PAIRS: usize = 15_000;

#[derive(Default)]
pub struct Uncast {
    /// Most conversations have nobody here.
    people: Option<Box<People>>,
    pairs: usize,
}

impl Uncast {
    /// The pairs that make the name known, less those that are known.
    pub fn traces(&self, name: &Passage<'_>) -> Vec<Pair> {
        if self.pairs >= MOST_PAIRS {
            return Vec::new();
        }
        let nobody = People::default();
        let people = self.people.as_deref().unwrap_or(&nobody);
        let han = people.han.new_parts(name).into_iter().map(Record::Han);
        alphabetic(&people.roster, name).into_iter().flatten().chain(han).map(|record| record.trace()).collect()
    }

    pub fn learn(&mut self, id: PairId, record: Record) {
        self.pairs += 1;
        self.people.get_or_insert_default().learn(id, record, MOST_COMPANIONS);
    }

    pub fn values(&self, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<Range<usize>> {
        self.people.as_ref().map(|people| people.values(passage, applies)).unwrap_or_default()
    }
}

/// The new parts in Cyrillic or Latin letters, and who stood together.
fn alphabetic(roster: &Roster, name: &Passage<'_>) -> Option<Vec<Record>> {
    let Layout { words, initials, cues } = Layout::of(name).filter(|layout| !layout.words.is_empty())?;
    let readings = read(&words.iter().map(|word| &word.written).collect::<Vec<_>>(), cues);
    let (mut new, mut members) = (Vec::<Part>::new(), Vec::new());
    for (word, reading) in words.iter().map(|word| &word.written).zip(readings.words) {
        let known = roster.matches(Side::Real, word).filter(|found| found.fit == Fit::Form).map(|found| found.part);
        if let Some(part) = known.chain(new.iter().filter(|part| part.real == reading.noun)).next() {
            members.push(Member::of(part));
        } else if roster.count_near(Side::Real, &word.sound) < MOST_OF_ONE_ROOT {
            let (role, gender) = (reading.role, reading.gender);
            let part = Part { role, gender, real: reading.noun.clone(), shown: reading.noun };
            members.push(Member::of(&part));
            new.push(part);
        }
    }
    let has = |role| members.iter().any(|member| member.role == role);
    for (initial, role) in initials.iter().zip(initials::roles(has(Role::Given), has(Role::Surname))) {
        members.push(Member { role, initial: initial.letter, shown: Shown::Initial(initial.letter) });
    }
    let is_news = members.len() > 1 && (!new.is_empty() || !roster.knows_person(&members));
    Some(new.into_iter().map(Record::Part).chain(is_news.then_some(Record::Person(members))).collect())
}
