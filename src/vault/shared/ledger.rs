//! How many bytes the table holds, in all and for each caller.
//!
//! Bytes are charged before they are written and refunded after they are removed, so a VM that dies in between leaves
//! the ledger too high, never too low. A [`Recount`] puts it right.

use std::collections::BTreeMap;

use super::bucket::{Entry, Kind};
use crate::vault::seal::{Account, prefix};
use crate::vault::{Error, Store, Usage, until_won};

/// Callers' lines are spread over this many sheets. One more sheet has the totals.
pub const SHEETS: u16 = 1024;
pub const LINE_BYTES: usize = 16;

const TOTALS: u16 = SHEETS;
const BYTES: Account = *b"bytes   ";
const RECORDS: Account = *b"records ";
const EVICTIONS: Account = *b"evicted ";

/// Whose limit is meant.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    Everyone,
    Caller(Account),
}

/// A change in what one caller holds.
#[derive(Clone, Copy)]
pub struct Change {
    pub account: Account,
    pub bytes: i64,
    pub records: i64,
    pub evictions: i64,
}

impl Change {
    pub fn adding(entry: &Entry) -> Self {
        let records = i64::from(entry.kind == Kind::Record);
        Self { account: entry.account, bytes: entry.cost() as i64, records, evictions: 0 }
    }

    pub fn undone(self) -> Self {
        Self { bytes: -self.bytes, records: -self.records, ..self }
    }

    fn totals(&self) -> [(Account, i64); 3] {
        [(BYTES, self.bytes), (RECORDS, self.records), (EVICTIONS, self.evictions)]
    }
}

pub fn usage(store: &dyn Store) -> Result<Usage, Error> {
    let totals = Sheet::load(store, TOTALS)?;
    Ok(Usage { bytes: totals.get(&BYTES), records: totals.get(&RECORDS), evictions: totals.get(&EVICTIONS) })
}

/// Enters the change if both limits allow it; otherwise writes nothing and gives the scope that is full.
pub fn charge(store: &dyn Store, change: Change, ceiling: u64, quota: u64) -> Result<Result<(), Scope>, Error> {
    let sheet = Sheet::load(store, sheet_of(&change.account))?;
    // The quota comes first: a caller who is over it must make room among its own records.
    if sheet.get(&change.account).saturating_add_signed(change.bytes) > quota {
        return Ok(Err(Scope::Caller(change.account)));
    }
    let fits = until_won(|| {
        let totals = Sheet::load(store, TOTALS)?;
        if totals.get(&BYTES).saturating_add_signed(change.bytes) > ceiling {
            return Ok(Some(false));
        }
        Ok(totals.add(store, &change.totals())?.then_some(true))
    })?;
    if !fits {
        return Ok(Err(Scope::Everyone));
    }
    let line = [(change.account, change.bytes)];
    if !sheet.add(store, &line)? {
        add(store, sheet_of(&change.account), &line)?;
    }
    Ok(Ok(()))
}

/// Enters a change that needs no room. A damaged sheet is left for the recount that the next charge sets off.
pub fn refund(store: &dyn Store, change: Change) -> Result<(), Error> {
    let line = [(change.account, change.bytes)];
    match add(store, TOTALS, &change.totals()).and_then(|()| add(store, sheet_of(&change.account), &line)) {
        Err(Error::Damaged) => Ok(()),
        result => result,
    }
}

fn add(store: &dyn Store, number: u16, amounts: &[(Account, i64)]) -> Result<(), Error> {
    until_won(|| Ok(Sheet::load(store, number)?.add(store, amounts)?.then_some(())))
}

fn sheet_of(account: &Account) -> u16 {
    u16::from_le_bytes(prefix(account)) % SHEETS
}

/// The ledger worked out anew from the entries. A sheet that changes meanwhile is left as it is.
pub struct Recount {
    versions: Vec<Option<u32>>,
    bytes: BTreeMap<Account, i64>,
    records: i64,
}

impl Recount {
    pub fn begin(store: &dyn Store) -> Result<Self, Error> {
        let version = |number| Ok(store.get(&key(number))?.map(|(_, version)| version));
        let versions = (0..=TOTALS).map(version).collect::<Result<_, Error>>()?;
        Ok(Self { versions, bytes: BTreeMap::new(), records: 0 })
    }

    pub fn count(&mut self, entry: &Entry) {
        let change = Change::adding(entry);
        *self.bytes.entry(change.account).or_default() += change.bytes;
        self.records += change.records;
    }

    pub fn finish(self, store: &dyn Store) -> Result<(), Error> {
        let evictions = usage(store).unwrap_or_default().evictions as i64;
        let totals = Change { account: BYTES, bytes: self.bytes.values().sum(), records: self.records, evictions };
        let mut sheets = BTreeMap::from([(TOTALS, totals.totals().to_vec())]);
        for line in self.bytes {
            sheets.entry(sheet_of(&line.0)).or_default().push(line);
        }
        for (number, version) in (0..).zip(self.versions) {
            let lines = sheets.remove(&number).unwrap_or_default();
            if version.is_some() || !lines.is_empty() {
                Sheet { number, lines: Vec::new(), version }.add(store, &lines)?;
            }
        }
        Ok(())
    }
}

/// Stored as lines of `account, amount`, then a checksum. No line is zero.
struct Sheet {
    number: u16,
    lines: Vec<u8>,
    version: Option<u32>,
}

impl Sheet {
    fn load(store: &dyn Store, number: u16) -> Result<Self, Error> {
        let Some((mut bytes, version)) = store.get(&key(number))? else {
            return Ok(Self { number, lines: Vec::new(), version: None });
        };
        match bytes.split_last_chunk() {
            Some((lines, checksum)) if *checksum == super::checksum(number, lines) => bytes.truncate(lines.len()),
            _ => return Err(Error::Damaged),
        }
        Ok(Self { number, lines: bytes, version: Some(version) })
    }

    fn get(&self, account: &Account) -> u64 {
        let amount = self.lines.chunks_exact(LINE_BYTES).find_map(|line| line.strip_prefix(account));
        amount.map_or(0, |amount| u64::from_le_bytes(prefix(amount)))
    }

    /// Adds the amounts, unless the sheet has changed since it was loaded.
    fn add(&self, store: &dyn Store, amounts: &[(Account, i64)]) -> Result<bool, Error> {
        let mut bytes = Vec::with_capacity(self.lines.len() + (amounts.len() + 1) * LINE_BYTES);
        for line in self.lines.chunks_exact(LINE_BYTES) {
            if !amounts.iter().any(|(account, _)| line.starts_with(account)) {
                bytes.extend_from_slice(line);
            }
        }
        for (account, amount) in amounts {
            let sum = self.get(account).saturating_add_signed(*amount);
            if sum > 0 {
                bytes.extend_from_slice(account);
                bytes.extend_from_slice(&sum.to_le_bytes());
            }
        }
        bytes.extend_from_slice(&super::checksum(self.number, &bytes));
        Ok(store.swap(&key(self.number), &bytes, self.version)?)
    }
}

fn key(number: u16) -> String {
    super::numbered_key("understudy/l", number)
}
