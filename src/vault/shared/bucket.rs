//! One key of the shared data. Keys cannot be deleted, so their number is fixed and each holds many entries.
//!
//! A bucket is `version, entry count, checksum, entry headers, entry bodies`. The checksum covers the bucket's number
//! and the headers, so that damage cannot pass for absence; the bodies are sealed.

use crate::vault::seal::{Account, Name, VERSION, prefix};
use crate::vault::{Error, Store};

/// Part of the format: it does not follow `max_bytes`, since records outlive a change of configuration.
pub const BUCKETS: u16 = 16_384;

const HEADER_BYTES: usize = 33;
const PREAMBLE_BYTES: usize = 9;
/// Begins a bucket that was found damaged, followed by the time of the finding.
const CONDEMNED: &[u8] = b"\xffdamaged";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Record = 0,
    Page = 1,
    Link = 2,
}

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub name: Name,
    pub kind: Kind,
    pub account: Account,
    /// Seconds since the Unix epoch.
    pub used: u32,
    pub body: &'a [u8],
}

impl<'a> Entry<'a> {
    /// What the entry is charged: its bytes, a line in the ledger and an eighth for the allocator's rounding. A
    /// record is charged in steps, so that most appends leave the ledger alone.
    pub fn cost(&self) -> u64 {
        let bytes = (HEADER_BYTES + self.body.len()) as u64 + super::ledger::LINE_BYTES as u64;
        (bytes + bytes / 8).next_multiple_of(if self.kind == Kind::Record { 256 } else { 8 })
    }

    /// Takes the entry's body off the front of `bodies`.
    fn parse(header: &[u8], bodies: &mut &'a [u8]) -> Option<Self> {
        let (name, header) = header.split_first_chunk()?;
        let (account, header) = header.split_first_chunk()?;
        let (used, header) = header.split_first_chunk()?;
        let (length, header) = header.split_first_chunk()?;
        let kind = *[Kind::Record, Kind::Page, Kind::Link].get(usize::from(*header.first()?))?;
        let body = bodies.split_off(..u32::from_le_bytes(*length) as usize)?;
        Some(Self { name: *name, kind, account: *account, used: u32::from_le_bytes(*used), body })
    }

    fn write_header(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(&self.name);
        out.extend_from_slice(&self.account);
        out.extend_from_slice(&self.used.to_le_bytes());
        out.extend_from_slice(&(self.body.len() as u32).to_le_bytes());
        out.push(self.kind as u8);
    }
}

/// A bucket as it was when loaded.
pub struct Bucket {
    pub number: u16,
    bytes: Vec<u8>,
    count: usize,
    version: Option<u32>,
}

impl Bucket {
    pub fn number_of(name: &Name) -> u16 {
        u16::from_le_bytes(prefix(name)) % BUCKETS
    }

    pub fn load(store: &dyn Store, number: u16) -> Result<Self, Error> {
        let Some((bytes, version)) = store.get(&key(number))? else {
            return Ok(Self { number, bytes: Vec::new(), count: 0, version: None });
        };
        let count = u32::from_le_bytes(prefix(bytes.get(1..).unwrap_or_default())) as usize;
        let bucket = Self { number, bytes, count, version: Some(version) };
        if bucket.is_sound() { Ok(bucket) } else { Err(Error::Damaged) }
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> + Clone {
        let (headers, mut bodies) = self.sections().unwrap_or_default();
        headers.chunks_exact(HEADER_BYTES).map_while(move |header| Entry::parse(header, &mut bodies))
    }

    pub fn find(&self, name: &Name) -> Option<Entry<'_>> {
        self.entries().find(|entry| entry.name == *name)
    }

    /// Makes `entries` the bucket's content, unless it has changed since it was loaded.
    pub fn save<'a>(&self, store: &dyn Store, entries: impl Iterator<Item = Entry<'a>> + Clone) -> Result<bool, Error> {
        let (count, length) = entries.clone().fold((0, 0), |(count, sum), entry| (count + 1, sum + entry.body.len()));
        let mut bytes = Vec::with_capacity(PREAMBLE_BYTES + count * HEADER_BYTES + length);
        bytes.resize(PREAMBLE_BYTES, 0);
        entries.clone().for_each(|entry| entry.write_header(&mut bytes));
        if let Some((start, headers)) = bytes.split_first_chunk_mut() {
            *start = preamble(self.number, headers);
        }
        entries.for_each(|entry| bytes.extend_from_slice(entry.body));
        Ok(store.swap(&key(self.number), &bytes, self.version)?)
    }

    /// Marks a damaged bucket with the time, and empties it once all that it may have held has expired. Emptying it
    /// sooner would turn an error into an empty vault.
    pub fn condemn(store: &dyn Store, number: u16, now: u32, has_expired: impl Fn(u32) -> bool) -> Result<(), Error> {
        let Some((bytes, version)) = store.get(&key(number))? else { return Ok(()) };
        let replacement = match bytes.strip_prefix(CONDEMNED) {
            None => [CONDEMNED, &now.to_le_bytes()].concat(),
            Some(since) if has_expired(u32::from_le_bytes(prefix(since))) => preamble(number, &[]).to_vec(),
            Some(_) => return Ok(()),
        };
        store.swap(&key(number), &replacement, Some(version))?;
        Ok(())
    }

    fn sections(&self) -> Option<(&[u8], &[u8])> {
        self.bytes.get(PREAMBLE_BYTES..)?.split_at_checked(self.count.checked_mul(HEADER_BYTES)?)
    }

    fn is_sound(&self) -> bool {
        self.sections().is_some_and(|(headers, _)| self.bytes.starts_with(&preamble(self.number, headers)))
            && self.entries().count() == self.count
    }
}

fn key(number: u16) -> String {
    super::numbered_key("understudy/b", number)
}

fn preamble(number: u16, headers: &[u8]) -> [u8; PREAMBLE_BYTES] {
    let [n0, n1, n2, n3] = ((headers.len() / HEADER_BYTES) as u32).to_le_bytes();
    let [c0, c1, c2, c3] = super::checksum(number, headers);
    [VERSION, n0, n1, n2, n3, c0, c1, c2, c3]
}
