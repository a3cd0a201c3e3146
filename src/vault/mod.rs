//! Sealed records behind a small store trait. A record is a list of segments, whose content is the caller's business.
//!
//! `seal` and `record` give the format; `shared` keeps records in the host's shared data and `remote` in Redis.
//! `docs/vault.md` describes the whole.

mod memory;
mod record;
mod remote;
mod seal;
mod settings;
mod shared;
mod switch;
#[cfg(test)]
mod tests;

use zeroize::Zeroizing;

pub use memory::MemoryStore;
pub use remote::Pending;
pub use settings::{RemoteSettings, Settings};
pub use switch::{Switch, Switches};

use crate::keys::{Digest, Key};
use seal::Keyring;

/// What the vault needs from its host.
pub trait Store {
    /// The bytes under `key` and their version, or `None` if it was never set.
    fn get(&self, key: &str) -> Result<Option<(Vec<u8>, u32)>, StoreError>;
    /// Writes if the version is still `expected`, where `None` means never set. `Ok(false)`: another writer won.
    fn swap(&self, key: &str, bytes: &[u8], expected: Option<u32>) -> Result<bool, StoreError>;
    /// Seconds since the Unix epoch.
    fn now(&self) -> u64;
    fn random(&self, bytes: &mut [u8]) -> Result<(), StoreError>;
}

#[derive(Debug, thiserror::Error)]
#[error("the host refused a call")]
pub struct StoreError;

/// Names a record. The digests are unkeyed, so that they outlive a key; they are stored only hashed again or sealed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Identity {
    pub caller: Digest,
    pub conversation: Digest,
}

/// How much of a record a reader has. The default is nothing, and is also the cursor of an absent record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    /// Differs each time a record is begun anew.
    generation: u64,
    segments: u32,
    /// The length of those segments as stored.
    bytes: u32,
}

#[derive(Clone)]
pub enum Operation {
    /// Gives [`Outcome::Segments`], and counts as use of the record.
    Read { identity: Identity, since: Cursor },
    /// Gives [`Outcome::Appended`], or [`Outcome::Conflict`] if the record does not end at `after`. With no `after`
    /// the segment goes to the end, wherever that is. An absent record is begun.
    Append { identity: Identity, after: Option<Cursor>, segment: Vec<u8> },
    /// Makes a provider's id lead to the record, for the same caller, as long as the record lives. An absent record is
    /// begun, with no segment. Gives [`Outcome::Done`].
    Link { identity: Identity, id: String },
    /// Gives [`Outcome::Linked`]: `None` if the id is unknown, or its record is gone or was begun anew.
    Follow { caller: Digest, id: String },
    /// Gives [`Outcome::Done`].
    Forget { identity: Identity },
}

pub enum Outcome {
    /// With `from_start`, what the reader had is void and these are all the segments: none for an absent record.
    Segments {
        segments: Vec<Zeroizing<Vec<u8>>>,
        from_start: bool,
        cursor: Cursor,
    },
    Appended(Cursor),
    Conflict,
    Linked(Option<Identity>),
    Done,
}

/// The message names the cause for the client.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the vault's store failed: {0}")]
    Store(#[from] StoreError),
    #[error("the conversation's vault record is damaged")]
    Damaged,
    #[error("the vault is full of conversations in use (vault.max_bytes)")]
    Full,
    #[error("this caller's share of the vault is full of conversations in use (vault.caller_max_bytes)")]
    OverQuota,
    #[error("too many conversations have a switch of their own")]
    TooManySwitches,
    #[error("the vault is busy: other writers kept winning")]
    Busy,
    #[error("the vault's remote store is down or did not answer in time")]
    Unreachable,
    #[error("the vault's remote store failed: {0}")]
    Remote(String),
}

/// What this process's shared data holds. A remote store is not counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// What is counted against `max_bytes`, without the table's fixed cost.
    pub bytes: u64,
    pub records: u64,
    /// Records removed before their expiry to make room, since the process began.
    pub evictions: u64,
}

pub enum Progress {
    Done(Result<Outcome, Error>),
    /// The host sends the callout, and gives its answer to [`Vault::resume`].
    Waiting(Callout, Pending),
}

pub struct Callout {
    pub cluster: String,
    /// With the pseudo-headers.
    pub headers: Vec<(String, String)>,
    pub body: Vec<u8>,
    pub timeout: std::time::Duration,
}

/// One worker's way into the vault. It holds keys and hints; the records are in the store.
pub struct Vault {
    settings: Settings,
    keyring: Keyring,
    remote: Option<remote::Remote>,
    idle: shared::IdleRecords,
    switches: switch::Cache,
}

impl Vault {
    /// `key` seals; it and `old_keys` open.
    pub fn new(settings: Settings, key: &Key, old_keys: &[Key]) -> Self {
        Self {
            keyring: Keyring::new(key, old_keys),
            remote: remote::Remote::new(&settings),
            settings,
            idle: Default::default(),
            switches: Default::default(),
        }
    }

    pub fn begin(&self, store: &dyn Store, operation: Operation) -> Progress {
        match self.remote(store) {
            Some(remote) => remote.begin(operation).unwrap_or_else(|error| Progress::Done(Err(error))),
            None => Progress::Done(shared::Records::new(self.table(store), &self.keyring).run(operation)),
        }
    }

    /// `answer` is the callout's status and body, or `None` if it failed or timed out.
    pub fn resume(&self, store: &dyn Store, pending: Pending, answer: Option<(u16, &[u8])>) -> Progress {
        let progress = self.remote(store).ok_or(Error::Unreachable).and_then(|remote| remote.resume(pending, answer));
        progress.unwrap_or_else(|error| Progress::Done(Err(error)))
    }

    /// The global switch and, if one is named, the conversation's. It costs one host call.
    pub fn switches(&self, store: &dyn Store, conversation: Option<&Identity>) -> Switches {
        self.switches.get(store, &self.keyring, conversation)
    }

    /// Sets a conversation's switch, or with `None` the global one. With no `on` the switch is cleared.
    pub fn set_switch(
        &self,
        store: &dyn Store,
        conversation: Option<&Identity>,
        on: Option<bool>,
    ) -> Result<(), Error> {
        switch::set(store, &self.keyring, conversation, on)
    }

    pub fn usage(&self, store: &dyn Store) -> Result<Usage, Error> {
        self.table(store).usage()
    }

    /// Frees what has expired in the next part of the table. Every worker calls it every few seconds.
    pub fn sweep(&self, store: &dyn Store) -> Result<(), Error> {
        self.table(store).sweep()
    }

    fn remote<'a>(&'a self, store: &'a dyn Store) -> Option<remote::Records<'a>> {
        Some(remote::Records { remote: self.remote.as_ref()?, keyring: &self.keyring, store })
    }

    fn table<'a>(&'a self, store: &'a dyn Store) -> shared::Table<'a> {
        shared::Table::new(store, &self.settings, &self.idle)
    }
}

/// Repeats a compare-and-swap that gives `None` when it loses. Each loss is another writer's progress.
fn until_won<T>(mut attempt: impl FnMut() -> Result<Option<T>, Error>) -> Result<T, Error> {
    const ATTEMPTS: usize = 1000;
    (0..ATTEMPTS).find_map(|_| attempt().transpose()).unwrap_or(Err(Error::Busy))
}
