//! What the vault remembers of one conversation, and how that is written in a segment.

use std::borrow::Cow;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::transcript::Mark;
use crate::keys::{Map, Set};
use crate::label::Label;
use crate::stand_in::book::Book;
use crate::stand_in::fact::{Fact, FactId};
use crate::text::Edit;
use crate::vault;

const MAX_HOSTS: usize = 10_000;

/// A segment is a list of these, in postcard. Variants and fields keep their order, and new variants go last.
#[derive(Serialize, Deserialize)]
pub enum Entry<'a> {
    /// The facts that follow were learnt in the turn with this mark.
    Turn(Mark),
    Fact(Cow<'a, Fact>),
    /// The system prompt or the user named this host.
    Host(String),
    /// By the hash of the text that the client got.
    Written(Mark, Written),
    /// What the provider must be told when the history goes on from this id.
    Owed(String, Vec<String>),
}

/// How a text that the client got turns back into what the model wrote.
#[derive(Serialize, Deserialize)]
pub struct Written {
    /// The last turn before it that was not the model's.
    pub after: Mark,
    pub edits: Vec<(Edit, Label)>,
}

#[derive(Default)]
pub struct Conversation {
    pub book: Book,
    /// Each turn in which something was learnt, with its first fact.
    origins: Vec<(Mark, FactId)>,
    hosts: Set<String>,
    written: Map<Mark, Vec<Written>>,
    owed: Map<String, Vec<String>>,
    weight: usize,
}

impl Conversation {
    pub fn read_segment(&mut self, segment: &[u8]) -> Result<(), vault::Error> {
        let entries: Vec<Entry<'_>> = postcard::from_bytes(segment).map_err(|_| vault::Error::Damaged)?;
        self.weight += segment.len() + 64 * entries.len();
        for entry in entries {
            match entry {
                Entry::Turn(mark) => self.origins.push((mark, self.book.next_id())),
                Entry::Fact(fact) => self.book.learn(fact.into_owned()),
                Entry::Host(host) => drop(self.hosts.insert(host)),
                Entry::Written(hash, written) => self.written.entry(hash).or_default().push(written),
                Entry::Owed(id, outputs) => drop(self.owed.insert(id, outputs)),
            }
        }
        Ok(())
    }

    /// Closes a turn: adds the entries for what was learnt in it from `first` on, and says whether there are any.
    pub fn end_turn(&mut self, mark: Mark, first: FactId, hosts: Vec<String>, segment: &mut Segment) -> bool {
        let facts = self.book.facts_from(first);
        let is_new = |host: &String| self.hosts.len() < MAX_HOSTS && self.hosts.insert(host.clone());
        let hosts: Vec<_> = hosts.into_iter().filter(is_new).collect();
        if facts.is_empty() && hosts.is_empty() {
            return false;
        }
        self.weight += 64 + 128 * hosts.len();
        self.origins.push((mark, first));
        let learnt =
            facts.iter().map(|fact| Entry::Fact(Cow::Borrowed(fact))).chain(hosts.into_iter().map(Entry::Host));
        std::iter::once(Entry::Turn(mark)).chain(learnt).for_each(|entry| segment.push(&entry));
        true
    }

    /// The turns in which something was learnt, each with its facts.
    pub fn origins(&self) -> impl Iterator<Item = (Mark, Range<FactId>)> {
        let ends = self.origins.iter().skip(1).map(|(_, first)| *first).chain([self.book.next_id()]);
        self.origins.iter().zip(ends).map(|((mark, first), end)| (*mark, *first..end))
    }

    /// The index in [`Conversation::origins`] of a fact's turn.
    pub fn origin_of(&self, fact: FactId) -> usize {
        self.origins.partition_point(|(_, first)| *first <= fact).saturating_sub(1)
    }

    pub fn is_named(&self, host: &str) -> bool {
        self.hosts.contains(host)
    }

    pub fn remembers_replies(&self) -> bool {
        !self.written.is_empty()
    }

    /// How the model wrote a text: in reply to that turn if it did, and else the last time.
    pub fn written(&self, hash: &Mark, after: Mark) -> Option<&Written> {
        let all = self.written.get(hash)?;
        all.iter().rev().find(|written| written.after == after).or(all.last())
    }

    pub fn owed(&self, id: &str) -> &[String] {
        self.owed.get(id).map_or(&[], Vec::as_slice)
    }

    /// About how many bytes it takes.
    pub fn weight(&self) -> usize {
        self.weight + self.book.weight()
    }
}

/// Entries on their way to the vault.
#[derive(Default)]
pub struct Segment {
    count: usize,
    entries: Vec<u8>,
}

impl Segment {
    pub fn push(&mut self, entry: &Entry<'_>) {
        // Writing to memory cannot fail.
        self.entries = postcard::to_extend(entry, std::mem::take(&mut self.entries)).unwrap_or_default();
        self.count += 1;
    }

    /// The list of entries so far, if there are any.
    pub fn take(&mut self) -> Option<Vec<u8>> {
        let Self { count, entries } = std::mem::take(self);
        (count > 0).then(|| [postcard::to_allocvec(&count).unwrap_or_default(), entries].concat())
    }
}
