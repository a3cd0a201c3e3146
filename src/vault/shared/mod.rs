//! Records in the host's shared data.
//!
//! There are no locks. An append writes its pages under new names, then commits by one compare-and-swap of the
//! record's entry; a writer that dies on the way leaves only pages for the sweep.

mod bucket;
mod ledger;
mod parts;
mod table;
#[cfg(test)]
mod tests;
mod upkeep;

use zeroize::Zeroizing;

pub use table::Table;
pub use upkeep::IdleRecords;

use super::record::{self, Head, Link};
use super::seal::{Account, Keyring, Name, VaultKey};
use super::{Cursor, Error, Identity, Operation, Outcome, until_won};
use crate::keys::Digest;
use bucket::{Bucket, Entry, Kind};
use parts::{Dependent, RecordBody};

/// A longer tail moves to pages. This bounds what an append copies.
const TAIL_BYTES: usize = 2048;
const PAGE_BYTES: usize = 4096;

pub struct Records<'a> {
    table: Table<'a>,
    keyring: &'a Keyring,
}

/// Where a record is, or would be begun.
struct Place<'a> {
    key: &'a VaultKey,
    name: Name,
    bucket: Bucket,
    /// `None` also if the entry there has expired or needs a dropped key.
    head: Option<Head>,
}

impl Place<'_> {
    fn entry(&self) -> Option<Entry<'_>> {
        self.bucket.find(&self.name)
    }

    fn body(&self) -> Option<RecordBody<'_>> {
        self.head.as_ref().and(RecordBody::of(&self.entry()?))
    }
}

impl<'a> Records<'a> {
    pub fn new(table: Table<'a>, keyring: &'a Keyring) -> Self {
        Self { table, keyring }
    }

    pub fn run(&self, operation: Operation) -> Result<Outcome, Error> {
        match operation {
            Operation::Read { identity, since } => self.read(&identity, since),
            Operation::Append { identity, after, segment } => self.append(&identity, after, &Zeroizing::new(segment)),
            Operation::Link { identity, id } => self.link(identity, &id),
            Operation::Follow { caller, id } => self.follow(caller, &id),
            Operation::Forget { identity } => self.forget(&identity),
        }
    }

    fn read(&self, identity: &Identity, since: Cursor) -> Result<Outcome, Error> {
        until_won(|| {
            let place = self.find(identity)?;
            let (Some(head), Some(body)) = (&place.head, place.body()) else { return Ok(Some(record::absent())) };
            let Some(stored) = self.last_bytes(body, head.unread(since)?)? else {
                // A missing page is damage, unless the record was removed while it was being read.
                let unchanged = self.find(identity)?.head.is_some_and(|now| now.generation == head.generation);
                return if unchanged { Err(Error::Damaged) } else { Ok(None) };
            };
            let outcome = head.read(self.keyring, identity, since, &stored)?;
            self.table.touch(&place.bucket, &place.name)?;
            Ok(Some(outcome))
        })
    }

    fn append(&self, identity: &Identity, after: Option<Cursor>, segment: &[u8]) -> Result<Outcome, Error> {
        until_won(|| {
            let place = self.find(identity)?;
            if !record::may_append(place.head.as_ref(), after) {
                return Ok(Some(Outcome::Conflict));
            }
            Ok(self.write(&place, identity, Some(segment))?.map(|head| Outcome::Appended(head.end())))
        })
    }

    fn link(&self, identity: Identity, id: &str) -> Result<Outcome, Error> {
        let name = self.keyring.current.link_name(&identity.caller, id);
        until_won(|| {
            let place = self.find(&identity)?;
            let Some(Head { generation, .. }) = place.head else {
                return self.write(&place, &identity, None).map(|_| None);
            };
            self.table.touch(&place.bucket, &place.name)?;
            let sealed = Link { identity, generation }.seal(self.keyring, self.table.store, id)?;
            let body = Dependent { record: place.name, generation, previous: None, bytes: &sealed }.to_bytes();
            let entry = self.entry(Kind::Link, name, self.keyring.current.account(&identity.caller), &body);
            Ok(self.table.put(&self.table.bucket_of(&name)?, entry)?.then_some(Outcome::Done))
        })
    }

    fn follow(&self, caller: Digest, id: &str) -> Result<Outcome, Error> {
        for name in self.keyring.all().map(|key| key.link_name(&caller, id)) {
            if let Some(entry) = self.table.bucket_of(&name)?.find(&name) {
                let link = Link::open(self.keyring, caller, id, Dependent::of(&entry).ok_or(Error::Damaged)?.bytes)?;
                return Ok(link.outcome(self.find(&link.identity)?.head.as_ref()));
            }
        }
        Ok(Outcome::Linked(None))
    }

    fn forget(&self, identity: &Identity) -> Result<Outcome, Error> {
        for name in self.keyring.all().map(|key| key.record_name(identity)) {
            self.table.remove(&self.table.bucket_of(&name)?, |entry| entry.name == name)?;
        }
        Ok(Outcome::Done)
    }

    /// Looks under each key's name for the record. A new one is begun under the current key.
    fn find(&self, identity: &Identity) -> Result<Place<'a>, Error> {
        let mut vacant = None;
        for key in self.keyring.all() {
            let name = key.record_name(identity);
            let bucket = self.table.bucket_of(&name)?;
            let head = match bucket.find(&name).filter(|entry| !self.table.has_expired(entry.used)) {
                Some(entry) => {
                    Head::open(self.keyring, key, identity, RecordBody::of(&entry).ok_or(Error::Damaged)?.head)?
                }
                None => None,
            };
            let place = Place { key, name, bucket, head };
            if place.head.is_some() {
                return Ok(place);
            }
            vacant.get_or_insert(place);
        }
        vacant.ok_or(Error::Damaged)
    }

    /// The last `wanted` bytes of a record, or `None` if a page is missing.
    fn last_bytes(&self, body: RecordBody, wanted: usize) -> Result<Option<Vec<u8>>, Error> {
        let mut bytes = vec![0; wanted];
        let mut missing = fill_from_end(&mut bytes, body.tail);
        let mut next = body.last_page;
        while !missing.is_empty() {
            let name = next.ok_or(Error::Damaged)?;
            let bucket = self.table.bucket_of(&name)?;
            let Some(entry) = bucket.find(&name) else { return Ok(None) };
            let page = Dependent::of(&entry).filter(|page| !page.bytes.is_empty()).ok_or(Error::Damaged)?;
            missing = fill_from_end(missing, page.bytes);
            next = page.previous;
        }
        Ok(Some(bytes))
    }

    /// Begins the record if it is absent, and adds the segment. `None`: another writer was first.
    fn write(&self, place: &Place, identity: &Identity, segment: Option<&[u8]>) -> Result<Option<Head>, Error> {
        let (store, old) = (self.table.store, place.body());
        let mut head = place.head.clone().map_or_else(|| Head::begin(self.keyring, store), Ok)?;
        let mut tail = old.map(|old| old.tail.to_vec()).unwrap_or_default();
        if let Some(segment) = segment {
            let limit = self.table.settings.quota().min(self.table.ceiling());
            tail.extend(head.push(self.keyring, store, identity, segment, limit)?);
        }
        if old.is_some() {
            // Otherwise making room could evict this very record.
            self.table.touch(&place.bucket, &place.name)?;
        } else if place.entry().is_some() {
            let void = place.entry().map(|entry| entry.body);
            return self.table.remove(&place.bucket, |entry| Some(entry.body) == void).map(|_| None);
        }
        let body = RecordBody {
            generation: head.generation,
            last_page: old.and_then(|old| old.last_page),
            head: &head.to_bytes(place.key, identity)?,
            tail: &tail,
        };
        let mut pages = Vec::new();
        let committed = self.commit(place, place.key.account(&identity.caller), body, &mut pages);
        // After a failure of the store the commit may have been made, so its pages stay.
        if matches!(committed, Ok(false) | Err(Error::Full | Error::OverQuota)) {
            for name in pages {
                self.table.remove(&self.table.bucket_of(&name)?, |entry| entry.name == name)?;
            }
        }
        Ok(committed?.then_some(head))
    }

    /// Moves a long tail to new pages, whose names go to `pages`, and then puts the record's entry.
    fn commit(
        &self,
        place: &Place,
        account: Account,
        mut body: RecordBody,
        pages: &mut Vec<Name>,
    ) -> Result<bool, Error> {
        if body.tail.len() > TAIL_BYTES {
            for bytes in std::mem::take(&mut body.tail).chunks(PAGE_BYTES) {
                let page =
                    Dependent { record: place.name, generation: body.generation, previous: body.last_page, bytes };
                let name = until_won(|| self.put_page(account, &page))?;
                pages.push(name);
                body.last_page = Some(name);
            }
        }
        self.table.put(&place.bucket, self.entry(Kind::Record, place.name, account, &body.to_bytes()))
    }

    /// `None`: the name drawn leads to a damaged bucket, and another will do.
    fn put_page(&self, account: Account, page: &Dependent) -> Result<Option<Name>, Error> {
        let name = self.keyring.fresh_name(self.table.store)?;
        let Some(bucket) = self.table.sound_bucket(Bucket::number_of(&name))? else { return Ok(None) };
        Ok(self.table.put(&bucket, self.entry(Kind::Page, name, account, &page.to_bytes()))?.then_some(name))
    }

    fn entry<'b>(&self, kind: Kind, name: Name, account: Account, body: &'b [u8]) -> Entry<'b> {
        Entry { name, kind, account, used: self.table.now, body }
    }
}

/// Copies the end of `source` to the end of `target`, and gives the part of `target` before it.
fn fill_from_end<'a>(target: &'a mut [u8], source: &[u8]) -> &'a mut [u8] {
    let (unfilled, end) = target.split_at_mut(target.len().saturating_sub(source.len()));
    end.copy_from_slice(source.split_at(source.len() - end.len()).1);
    unfilled
}

/// Short enough for the host's string to hold it without an allocation.
fn numbered_key(stem: &str, number: u16) -> String {
    let mut key = String::with_capacity(stem.len() + 4);
    key.push_str(stem);
    key.extend([12, 8, 4, 0].into_iter().filter_map(|shift| char::from_digit(u32::from(number >> shift) & 15, 16)));
    key
}

/// Tells damage, and bytes that belong under another number. It is no defence against a forger.
fn checksum(number: u16, bytes: &[u8]) -> [u8; 4] {
    let mut crc = flate2::Crc::new();
    crc.update(&number.to_le_bytes());
    crc.update(bytes);
    crc.sum().to_le_bytes()
}
