//! The vault through its public interface, over a store in memory.

mod damage;
mod format;
mod limits;
mod races;
mod records;
mod remote;
mod switches;

use std::cell::{Cell, RefCell};

use super::*;

fn key(number: u8) -> Key {
    Key::new([number; 32])
}

fn identity(caller: u32, conversation: u32) -> Identity {
    let digest = |number: u32| blake3::hash(&number.to_le_bytes()).into();
    Identity { caller: digest(caller), conversation: digest(conversation) }
}

/// A vault with its store, and a short way to each operation.
struct Worker<'a> {
    vault: Vault,
    store: &'a dyn Store,
    /// Where callouts go.
    webdis: Option<&'a remote::Servers>,
}

struct Read {
    segments: Vec<Vec<u8>>,
    from_start: bool,
    cursor: Cursor,
}

impl<'a> Worker<'a> {
    fn new(store: &'a dyn Store) -> Self {
        Self::with_settings(store, "{}")
    }

    fn with_settings(store: &'a dyn Store, json: &str) -> Self {
        Self { vault: Vault::new(serde_json::from_str(json).unwrap(), &key(1), &[]), store, webdis: None }
    }

    fn with_keys(store: &'a dyn Store, current: u8, old: &[u8]) -> Self {
        let old: Vec<_> = old.iter().copied().map(key).collect();
        Self { vault: Vault::new(Settings::default(), &key(current), &old), store, webdis: None }
    }

    fn run(&self, operation: Operation) -> Result<Outcome, Error> {
        let mut progress = self.vault.begin(self.store, operation);
        loop {
            progress = match progress {
                Progress::Done(result) => return result,
                Progress::Waiting(callout, pending) => {
                    let (status, body) = self.webdis.unwrap().post(&callout);
                    self.vault.resume(self.store, pending, Some((status, &body)))
                }
            }
        }
    }

    fn read(&self, identity: Identity, since: Cursor) -> Result<Read, Error> {
        let Outcome::Segments { segments, from_start, cursor } = self.run(Operation::Read { identity, since })? else {
            panic!("no segments")
        };
        Ok(Read { segments: segments.iter().map(|segment| segment.to_vec()).collect(), from_start, cursor })
    }

    fn all(&self, identity: Identity) -> Vec<Vec<u8>> {
        self.read(identity, Cursor::default()).unwrap().segments
    }

    /// `None` is a conflict.
    fn append_after(&self, identity: Identity, after: Option<Cursor>, segment: &[u8]) -> Result<Option<Cursor>, Error> {
        match self.run(Operation::Append { identity, after, segment: segment.to_vec() })? {
            Outcome::Appended(cursor) => Ok(Some(cursor)),
            Outcome::Conflict => Ok(None),
            _ => panic!("neither appended nor refused"),
        }
    }

    fn append(&self, identity: Identity, segment: &[u8]) -> Result<Cursor, Error> {
        self.append_after(identity, None, segment).map(Option::unwrap)
    }

    fn link(&self, identity: Identity, id: &str) -> Result<(), Error> {
        self.run(Operation::Link { identity, id: id.to_owned() }).map(drop)
    }

    fn follow(&self, asker: Identity, id: &str) -> Result<Option<Identity>, Error> {
        let Outcome::Linked(found) = self.run(Operation::Follow { caller: asker.caller, id: id.to_owned() })? else {
            panic!("not followed")
        };
        Ok(found)
    }

    fn forget(&self, identity: Identity) {
        self.run(Operation::Forget { identity }).unwrap();
    }

    fn usage(&self) -> Usage {
        self.vault.usage(self.store).unwrap()
    }

    /// Lets nine minutes pass, in which the sweep goes round the table once.
    fn sweep_all(&self, clock: &MemoryStore) {
        for _ in 0..33 {
            clock.advance(16);
            self.vault.sweep(self.store).unwrap();
        }
    }
}

/// Gets the number of the call.
type Hook<'a> = dyn FnMut(usize) -> Result<(), StoreError> + 'a;

/// Counts a worker's host calls, and lets a test act before each or make it fail.
struct Watched<'a> {
    store: &'a MemoryStore,
    calls: Cell<usize>,
    bytes: Cell<usize>,
    before_call: RefCell<Box<Hook<'a>>>,
}

impl<'a> Watched<'a> {
    fn new(store: &'a MemoryStore, before_call: impl FnMut(usize) -> Result<(), StoreError> + 'a) -> Self {
        Self { store, calls: Cell::new(0), bytes: Cell::new(0), before_call: RefCell::new(Box::new(before_call)) }
    }

    /// The calls that `work` makes, and the bytes that they move.
    fn cost<T>(&self, work: impl FnOnce() -> T) -> (usize, usize) {
        let before = (self.calls.get(), self.bytes.get());
        work();
        (self.calls.get() - before.0, self.bytes.get() - before.1)
    }

    fn call(&self) -> Result<(), StoreError> {
        (self.before_call.borrow_mut())(self.calls.replace(self.calls.get() + 1))
    }
}

impl Store for Watched<'_> {
    fn get(&self, key: &str) -> Result<Option<(Vec<u8>, u32)>, StoreError> {
        self.call()?;
        let found = self.store.get(key)?;
        self.bytes.set(self.bytes.get() + found.as_ref().map_or(0, |(bytes, _)| bytes.len()));
        Ok(found)
    }

    fn swap(&self, key: &str, bytes: &[u8], expected: Option<u32>) -> Result<bool, StoreError> {
        self.call()?;
        self.bytes.set(self.bytes.get() + bytes.len());
        self.store.swap(key, bytes, expected)
    }

    fn now(&self) -> u64 {
        self.store.now()
    }

    fn random(&self, bytes: &mut [u8]) -> Result<(), StoreError> {
        self.store.random(bytes)
    }
}
