//! Freeing memory: eviction when a limit is reached, and the sweep for what has expired or lost its record.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::bucket::{BUCKETS, Bucket, Entry, Kind};
use super::ledger::{self, Change, Recount, Scope};
use super::parts::{Dependent, RecordBody};
use super::table::Table;
use crate::vault::Error;
use crate::vault::seal::prefix;

/// Pages are written before their record, so only one older than this can be an orphan.
const WRITE_SECONDS: u32 = 60;
const SWEEP_KEY: &str = "understudy/sweep";
const SWEPT_PER_SECOND: u32 = 32;
const MOST_SWEPT_AT_ONCE: u32 = 512;

/// What this worker knows of where the longest idle records are, for each scope that has been full.
#[derive(Default)]
pub struct IdleRecords(RefCell<BTreeMap<Scope, Survey>>);

/// Times of use only rise. So one walk over the table orders all records last used before it, and the next walk is
/// due only when those are gone, ten minutes later at the soonest.
struct Survey {
    taken: u32,
    /// Bucket numbers, each under a time no later than the last use of its longest idle record.
    buckets: BinaryHeap<Reverse<(u32, u16)>>,
}

impl Table<'_> {
    /// Takes a step towards room in the scope: an eviction, or a survey. `false`: every record there is in use.
    pub(super) fn make_room(&self, scope: Scope) -> Result<bool, Error> {
        let mut surveys = self.idle.0.borrow_mut();
        if let Some(survey) = surveys.get_mut(&scope) {
            if self.evict_longest_idle(scope, survey)? {
                return Ok(true);
            }
            if !self.is_idle(survey.taken) {
                return Ok(false);
            }
        }
        drop(surveys);
        self.survey(scope)?;
        Ok(true)
    }

    /// Walks the whole table to find the scope's idle records, and corrects the ledger on the way.
    pub(super) fn survey(&self, scope: Scope) -> Result<(), Error> {
        let mut recount = Recount::begin(self.store)?;
        let mut buckets = BinaryHeap::new();
        for number in 0..BUCKETS {
            let Some(bucket) = self.sound_bucket(number)? else { continue };
            bucket.entries().for_each(|entry| recount.count(&entry));
            buckets.extend(records(&bucket, scope).map(|entry| Reverse((entry.used, number))).max());
        }
        let mut surveys = self.idle.0.borrow_mut();
        surveys.retain(|scope, survey| *scope == Scope::Everyone || !self.is_idle(survey.taken));
        surveys.insert(scope, Survey { taken: self.now, buckets });
        recount.finish(self.store)
    }

    fn evict_longest_idle(&self, scope: Scope, survey: &mut Survey) -> Result<bool, Error> {
        while let Some(&Reverse((bound, number))) = survey.buckets.peek() {
            if bound > survey.taken || !self.is_idle(bound) {
                break;
            }
            survey.buckets.pop();
            let Some(bucket) = self.sound_bucket(number)? else { continue };
            let Some(oldest) = records(&bucket, scope).min_by_key(|entry| entry.used) else { continue };
            survey.buckets.push(Reverse((oldest.used, number)));
            if oldest.used <= bound && self.evict(&bucket, &oldest)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Spares the record if it is used meanwhile.
    fn evict(&self, bucket: &Bucket, record: &Entry) -> Result<bool, Error> {
        let removed = self.remove(bucket, |entry| entry.name == record.name && entry.used == record.used)? > 0;
        if removed && !self.has_expired(record.used) {
            ledger::refund(self.store, Change { account: record.account, bytes: 0, records: 0, evictions: 1 })?;
        }
        Ok(removed)
    }

    /// Sweeps as many buckets as are due since any worker last did. An empty vault costs one host call.
    pub fn sweep(&self) -> Result<(), Error> {
        if self.usage()?.bytes == 0 {
            return Ok(());
        }
        let (hand, version) = self.store.get(SWEEP_KEY)?.unzip();
        let hand = hand.unwrap_or_default();
        let (time, first) = hand.split_at_checked(size_of::<u32>()).unwrap_or_default();
        let (time, first) = (u32::from_le_bytes(prefix(time)), u16::from_le_bytes(prefix(first)) % BUCKETS);
        let due = self.now.abs_diff(time).saturating_mul(SWEPT_PER_SECOND).min(MOST_SWEPT_AT_ONCE) as u16;
        let hand = [&self.now.to_le_bytes()[..], &(first + due).to_le_bytes()].concat();
        if due == 0 || !self.store.swap(SWEEP_KEY, &hand, version)? {
            return Ok(());
        }
        for number in (first..first + due).map(|number| number % BUCKETS) {
            match self.sound_bucket(number)? {
                Some(bucket) => drop(self.remove(&bucket, |entry| self.is_dead(entry))?),
                None => Bucket::condemn(self.store, number, self.now, |since| self.has_expired(since))?,
            }
        }
        Ok(())
    }

    fn is_dead(&self, entry: &Entry) -> bool {
        if entry.kind == Kind::Record {
            return self.has_expired(entry.used);
        }
        if self.now.saturating_sub(entry.used) <= WRITE_SECONDS {
            return false;
        }
        let Some(dependent) = Dependent::of(entry) else { return true };
        self.bucket_of(&dependent.record).is_ok_and(|bucket| {
            let record = bucket.find(&dependent.record).as_ref().and_then(RecordBody::of);
            record.is_none_or(|record| record.generation != dependent.generation)
        })
    }

    fn is_idle(&self, used: u32) -> bool {
        u64::from(self.now.saturating_sub(used)) > self.settings.in_use_seconds()
    }

    /// `None` for a damaged bucket, which must not stop work on the others.
    pub(super) fn sound_bucket(&self, number: u16) -> Result<Option<Bucket>, Error> {
        match Bucket::load(self.store, number) {
            Err(Error::Damaged) => Ok(None),
            loaded => loaded.map(Some),
        }
    }
}

fn records(bucket: &Bucket, scope: Scope) -> impl Iterator<Item = Entry<'_>> {
    let in_scope = move |entry: &Entry| scope == Scope::Everyone || scope == Scope::Caller(entry.account);
    bucket.entries().filter(move |entry| entry.kind == Kind::Record && in_scope(entry))
}
