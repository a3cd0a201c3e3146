//! Records in Redis or Valkey. The store is the only copy, so all replicas see the same.

mod webdis;

use std::cell::RefCell;

use zeroize::Zeroizing;

use super::record::{self, Head, Link};
use super::seal::{Keyring, VaultKey};
use super::{Callout, Cursor, Error, Identity, Operation, Outcome, Progress, Settings, Store};
use crate::keys::{Digest, Map};
use webdis::{Reply, Webdis, encode};

/// What Redis keeps beside the bytes of a record and of a link, roughly.
const RECORD_OVERHEAD: usize = 600;
const LINK_OVERHEAD: usize = 200;
const MAX_ATTEMPTS: u32 = 64;
const MAX_REMEMBERED: usize = 4096;

pub struct Remote {
    webdis: Webdis,
    idle_seconds: String,
    in_use_seconds: u64,
    quota: u64,
    /// The heads last seen. A write bets on them, which saves a round trip; the store says if they are stale.
    seen: RefCell<Map<Identity, Seen>>,
}

/// A record's head at one time. The default is an absent record.
#[derive(Clone, Default)]
struct Seen {
    /// Which key names the record.
    key: usize,
    stored: Vec<u8>,
    /// `None` also if the record needs a dropped key.
    head: Option<Head>,
}

/// An operation that waits for the remote store.
pub struct Pending(Box<Awaited>);

enum Awaited {
    Segments {
        identity: Identity,
        since: Cursor,
    },
    /// The record has `result` as its head if the store accepts. Otherwise the store gives the head that it has.
    Write {
        write: Write,
        result: Option<Seen>,
    },
    Link {
        caller: Digest,
        id: String,
    },
    LinkedHead(Link),
    Forgetting,
}

/// An append, or a link.
struct Write {
    identity: Identity,
    after: Option<Cursor>,
    segment: Option<Zeroizing<Vec<u8>>>,
    link: Option<String>,
    attempts: u32,
}

impl Remote {
    pub fn new(settings: &Settings) -> Option<Self> {
        Some(Self {
            webdis: Webdis::new(settings.remote.clone()?),
            idle_seconds: settings.idle_seconds.to_string(),
            in_use_seconds: settings.in_use_seconds(),
            quota: settings.quota(),
            seen: RefCell::default(),
        })
    }
}

/// The remote store for the length of one step.
pub struct Records<'a> {
    pub remote: &'a Remote,
    pub keyring: &'a Keyring,
    pub store: &'a dyn Store,
}

impl Records<'_> {
    pub fn begin(&self, operation: Operation) -> Result<Progress, Error> {
        match operation {
            Operation::Read { identity, since } => {
                let (start, skipped) = (encode(&since.start_of_head()), since.segments.to_string());
                let callout = self.on_record(&identity, "read", &[&start, &skipped]);
                waiting(callout, Awaited::Segments { identity, since })
            }
            Operation::Append { identity, after, segment } => {
                self.bet(Write { identity, after, segment: Some(segment.into()), link: None, attempts: 0 })
            }
            Operation::Link { identity, id } => {
                self.bet(Write { identity, after: None, segment: None, link: Some(id), attempts: 0 })
            }
            Operation::Follow { caller, id } => {
                let keys: Vec<_> = self.keyring.all().map(|key| link_key(key, &caller, &id)).collect();
                let callout = self.remote.webdis.callout(&keys, &["follow", &self.remote.idle_seconds]);
                waiting(callout, Awaited::Link { caller, id })
            }
            Operation::Forget { identity } => waiting(self.on_record(&identity, "forget", &[]), Awaited::Forgetting),
        }
    }

    pub fn resume(&self, pending: Pending, answer: Option<(u16, &[u8])>) -> Result<Progress, Error> {
        match (*pending.0, Reply::parse(answer)?) {
            (Awaited::Segments { identity, since }, Reply::Found { key, head, segments }) => {
                let head = self.see(identity, key, head)?.head;
                done(head.map_or(Ok(record::absent()), |head| head.read(self.keyring, &identity, since, &segments))?)
            }
            (Awaited::Write { write, result: Some(result) }, Reply::Done) => {
                let end = result.head.as_ref().map(Head::end).unwrap_or_default();
                self.remember(write.identity, result);
                done(if write.segment.is_some() { Outcome::Appended(end) } else { Outcome::Done })
            }
            (Awaited::Write { write, .. }, Reply::Found { key, head, .. }) => {
                let seen = self.see(write.identity, key, head)?;
                if record::may_append(seen.head.as_ref(), write.after) {
                    self.write(write, seen)
                } else {
                    done(Outcome::Conflict)
                }
            }
            (Awaited::Link { .. }, Reply::Link(None)) => done(Outcome::Linked(None)),
            (Awaited::Link { caller, id }, Reply::Link(Some(sealed))) => {
                let link = Link::open(self.keyring, caller, &id, &sealed)?;
                waiting(self.on_record(&link.identity, "head", &[]), Awaited::LinkedHead(link))
            }
            (Awaited::LinkedHead(link), Reply::Found { key, head, .. }) => {
                done(link.outcome(self.see(link.identity, key, head)?.head.as_ref()))
            }
            (Awaited::Forgetting, Reply::Done) => done(Outcome::Done),
            _ => Err(webdis::unexpected()),
        }
    }

    /// Writes on the head last seen, or asks for the head if that one cannot be what the writer has read.
    fn bet(&self, write: Write) -> Result<Progress, Error> {
        let seen = self.remote.seen.borrow().get(&write.identity).cloned().unwrap_or_default();
        if record::may_append(seen.head.as_ref(), write.after) {
            return self.write(write, seen);
        }
        waiting(self.on_record(&write.identity, "head", &[]), Awaited::Write { write, result: None })
    }

    fn write(&self, mut write: Write, seen: Seen) -> Result<Progress, Error> {
        write.attempts += 1;
        if write.attempts > MAX_ATTEMPTS {
            return Err(Error::Busy);
        }
        let (keyring, store, identity) = (self.keyring, self.store, write.identity);
        let (command, key, mut head, mut overhead) = match seen.head {
            Some(head) => ("extend", seen.key, head, 0),
            None => ("begin", 0, Head::begin(keyring, store)?, RECORD_OVERHEAD),
        };
        let segment = match &write.segment {
            Some(segment) => encode(&head.push(keyring, store, &identity, segment, self.remote.quota)?),
            None => encode(&[]),
        };
        let (link_key, link) = match &write.link {
            Some(id) => {
                overhead += LINK_OVERHEAD;
                let sealed = Link { identity, generation: head.generation }.seal(keyring, store, id)?;
                (link_key(&keyring.current, &identity.caller, id), encode(&sealed))
            }
            None => (encode(&[]), encode(&[])),
        };
        let stored = head.to_bytes(self.key(key)?, &identity)?;
        let bytes = (overhead + segment.len() + link.len()) as u64;
        let [bytes, quota, in_use] =
            [bytes, self.remote.quota, self.remote.in_use_seconds].map(|number| number.to_string());
        let arguments = [&encode(&seen.stored), &encode(&stored), &segment, &link_key, &link, &bytes, &quota, &in_use];
        let callout = self.on_record(&identity, command, &arguments.map(String::as_str));
        waiting(callout, Awaited::Write { write, result: Some(Seen { key, stored, head: Some(head) }) })
    }

    /// Opens a head that the store gave.
    fn see(&self, identity: Identity, key: usize, stored: Vec<u8>) -> Result<Seen, Error> {
        let head = if stored.is_empty() { None } else { Head::open(self.keyring, self.key(key)?, &identity, &stored)? };
        let seen = Seen { key, stored, head };
        self.remember(identity, seen.clone());
        Ok(seen)
    }

    fn remember(&self, identity: Identity, seen: Seen) {
        let mut remembered = self.remote.seen.borrow_mut();
        if remembered.len() >= MAX_REMEMBERED {
            remembered.clear();
        }
        remembered.insert(identity, seen);
    }

    fn key(&self, index: usize) -> Result<&VaultKey, Error> {
        self.keyring.all().nth(index).ok_or_else(webdis::unexpected)
    }

    fn on_record(&self, identity: &Identity, command: &str, arguments: &[&str]) -> Callout {
        let names = |key: &VaultKey| {
            [redis_key("record", &key.record_name(identity)), redis_key("caller", &key.account(&identity.caller))]
        };
        let keys: Vec<_> = self.keyring.all().flat_map(names).collect();
        self.remote.webdis.callout(&keys, &[&[command, &self.remote.idle_seconds], arguments].concat())
    }
}

fn link_key(key: &VaultKey, caller: &Digest, id: &str) -> String {
    redis_key("link", &key.link_name(caller, id))
}

fn redis_key(kind: &str, name: &[u8]) -> String {
    format!("understudy:{kind}:{}", encode(name))
}

fn waiting(callout: Callout, awaited: Awaited) -> Result<Progress, Error> {
    Ok(Progress::Waiting(callout, Pending(Box::new(awaited))))
}

fn done(outcome: Outcome) -> Result<Progress, Error> {
    Ok(Progress::Done(Ok(outcome)))
}
