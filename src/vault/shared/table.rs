//! Entries that can be put, replaced and removed, with every byte entered in the ledger.

use super::bucket::{BUCKETS, Bucket, Entry, Kind};
use super::ledger::{self, Change, SHEETS, Scope};
use super::parts::{Dependent, RecordBody};
use super::upkeep::IdleRecords;
use crate::vault::seal::Name;
use crate::vault::{Error, Settings, Store, Usage, switch, until_won};

/// What the host keeps for each key for good, rounded up.
const KEY_BYTES: u64 = 200;
/// What the table costs once every key has been used. It is taken out of `max_bytes` in advance.
pub const FIXED_BYTES: u64 = (BUCKETS as u64 + SHEETS as u64 + 3) * KEY_BYTES + switch::MAX_BYTES;

/// The table for the length of one operation.
pub struct Table<'a> {
    pub(super) store: &'a dyn Store,
    pub(super) settings: &'a Settings,
    pub(super) idle: &'a IdleRecords,
    pub(super) now: u32,
}

impl<'a> Table<'a> {
    pub fn new(store: &'a dyn Store, settings: &'a Settings, idle: &'a IdleRecords) -> Self {
        Self { store, settings, idle, now: u32::try_from(store.now()).unwrap_or(u32::MAX) }
    }

    pub fn usage(&self) -> Result<Usage, Error> {
        ledger::usage(self.store).or_else(|_| self.survey(Scope::Everyone).and_then(|()| ledger::usage(self.store)))
    }

    pub(super) fn bucket_of(&self, name: &Name) -> Result<Bucket, Error> {
        Bucket::load(self.store, Bucket::number_of(name))
    }

    pub(super) fn ceiling(&self) -> u64 {
        self.settings.max_bytes.saturating_sub(FIXED_BYTES)
    }

    pub(super) fn has_expired(&self, used: u32) -> bool {
        u64::from(self.now.saturating_sub(used)) > self.settings.idle_seconds
    }

    /// Stores the entry in place of whatever has its name in `bucket`. `false`: another writer changed that first.
    pub(super) fn put(&self, bucket: &Bucket, entry: Entry) -> Result<bool, Error> {
        let old = bucket.find(&entry.name);
        let mut change = Change::adding(&entry);
        if let Some(old) = old.as_ref().map(Change::adding) {
            (change.bytes, change.records) = (change.bytes - old.bytes, change.records - old.records);
        }
        if change.bytes > 0 {
            self.charge(change)?;
        }
        let won = self.update(bucket, |bucket| {
            if bucket.find(&entry.name).map(|found| found.body) != old.map(|old| old.body) {
                return Ok(Some(false));
            }
            let others = bucket.entries().filter(|other| other.name != entry.name);
            Ok(bucket.save(self.store, others.chain([entry]))?.then_some(true))
        })?;
        if won && change.bytes < 0 {
            ledger::refund(self.store, change)?;
        } else if !won && change.bytes > 0 {
            ledger::refund(self.store, change.undone())?;
        }
        Ok(won)
    }

    /// Notes that the entry is in use, at most once a second.
    pub(super) fn touch(&self, bucket: &Bucket, name: &Name) -> Result<(), Error> {
        self.update(bucket, |bucket| {
            if bucket.find(name).is_none_or(|entry| entry.used >= self.now) {
                return Ok(Some(()));
            }
            let used = |entry: &Entry| if entry.name == *name { self.now } else { entry.used };
            let entries = bucket.entries().map(|entry| Entry { used: used(&entry), ..entry });
            Ok(bucket.save(self.store, entries)?.then_some(()))
        })
    }

    /// Removes the entries that are `doomed`, records with their pages, and says how many there were.
    pub(super) fn remove(&self, bucket: &Bucket, doomed: impl Fn(&Entry) -> bool) -> Result<usize, Error> {
        self.update(bucket, |bucket| {
            let (gone, kept): (Vec<_>, Vec<_>) = bucket.entries().partition(&doomed);
            if !gone.is_empty() && !bucket.save(self.store, kept.into_iter())? {
                return Ok(None);
            }
            for entry in &gone {
                ledger::refund(self.store, Change::adding(entry).undone())?;
                self.remove_pages(entry)?;
            }
            Ok(Some(gone.len()))
        })
    }

    /// Removes the pages of a record that is no longer in the table. The sweep finds those behind a damaged one.
    fn remove_pages(&self, record: &Entry) -> Result<(), Error> {
        let mut next = RecordBody::of(record).and_then(|body| body.last_page);
        while let Some(name) = next {
            let Ok(bucket) = self.bucket_of(&name) else { break };
            next = bucket.find(&name).as_ref().and_then(Dependent::of).and_then(|page| page.previous);
            if self.remove(&bucket, |entry| entry.name == name && entry.kind == Kind::Page)? == 0 {
                break;
            }
        }
        Ok(())
    }

    /// Runs a compare-and-swap on the bucket as loaded, then on fresh copies until it wins.
    fn update<T>(&self, loaded: &Bucket, attempt: impl Fn(&Bucket) -> Result<Option<T>, Error>) -> Result<T, Error> {
        match attempt(loaded)? {
            Some(result) => Ok(result),
            None => until_won(|| attempt(&Bucket::load(self.store, loaded.number)?)),
        }
    }

    fn charge(&self, change: Change) -> Result<(), Error> {
        let mut recounted = false;
        loop {
            match ledger::charge(self.store, change, self.ceiling(), self.settings.quota()) {
                Ok(Ok(())) => return Ok(()),
                Ok(Err(scope)) if self.make_room(scope)? => {}
                Ok(Err(Scope::Everyone)) => return Err(Error::Full),
                Ok(Err(Scope::Caller(_))) => return Err(Error::OverQuota),
                Err(Error::Damaged) if !recounted => {
                    recounted = true;
                    self.survey(Scope::Everyone)?;
                }
                Err(error) => return Err(error),
            }
        }
    }
}
