//! The bodies of entries. A record's newest bytes are in its own entry, and older ones in a chain of pages.

use super::bucket::{Entry, Kind};
use crate::vault::record::Generation;
use crate::vault::seal::Name;

const NO_PAGE: Name = [0; 16];

/// Stored as `generation, last page, length of the head, head, tail`.
#[derive(Clone, Copy)]
pub struct RecordBody<'a> {
    /// Repeated outside the head, for a sweep that has no key to the record.
    pub generation: Generation,
    pub last_page: Option<Name>,
    pub head: &'a [u8],
    pub tail: &'a [u8],
}

impl<'a> RecordBody<'a> {
    pub fn of(entry: &Entry<'a>) -> Option<Self> {
        let (generation, rest) = entry.body.split_first_chunk().filter(|_| entry.kind == Kind::Record)?;
        let (last_page, rest) = rest.split_first_chunk()?;
        let (length, rest) = rest.split_first_chunk()?;
        let (head, tail) = rest.split_at_checked(usize::from(u16::from_le_bytes(*length)))?;
        Some(Self { generation: *generation, last_page: page(last_page), head, tail })
    }

    pub fn to_bytes(self) -> Vec<u8> {
        let length = (self.head.len() as u16).to_le_bytes();
        [&self.generation[..], &self.last_page.unwrap_or(NO_PAGE), &length, self.head, self.tail].concat()
    }
}

/// A page or a link: written once, and kept as long as its record. Stored as `record, generation, previous, bytes`.
pub struct Dependent<'a> {
    pub record: Name,
    pub generation: Generation,
    pub previous: Option<Name>,
    pub bytes: &'a [u8],
}

impl<'a> Dependent<'a> {
    pub fn of(entry: &Entry<'a>) -> Option<Self> {
        let (record, rest) = entry.body.split_first_chunk().filter(|_| entry.kind != Kind::Record)?;
        let (generation, rest) = rest.split_first_chunk()?;
        let (previous, bytes) = rest.split_first_chunk()?;
        Some(Self { record: *record, generation: *generation, previous: page(previous), bytes })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        [&self.record[..], &self.generation, &self.previous.unwrap_or(NO_PAGE), self.bytes].concat()
    }
}

fn page(name: &Name) -> Option<Name> {
    (*name != NO_PAGE).then_some(*name)
}
