//! Sealed records behind a small store trait. A record is a list of segments, whose content is the caller's business.

use serde::Deserialize;

use crate::keys::{Digest, Key};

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

/// The `vault` setting.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {}

/// Names a record. The digests are unkeyed, so that they outlive a key; they are stored only hashed again or sealed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Identity {
    pub caller: Digest,
    pub conversation: Digest,
}

/// How much of a record a reader has. The default is nothing, and is also the cursor of an absent record.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Cursor {
    /// Differs each time a record is begun anew.
    generation: u64,
    segments: u32,
}

pub enum Operation {
    /// Gives [`Outcome::Segments`], and counts as use of the record.
    Read { identity: Identity, since: Cursor },
    /// Gives [`Outcome::Appended`], or [`Outcome::Conflict`] if the record does not end at `after`. With no `after`
    /// the segment goes to the end, wherever that is. An absent record is begun.
    Append { identity: Identity, after: Option<Cursor>, segment: Vec<u8> },
    /// Makes a provider's id lead to the record, for the same caller, as long as the record lives. Gives [`Outcome::Done`].
    Link { identity: Identity, id: String },
    /// Gives [`Outcome::Linked`].
    Follow { caller: Digest, id: String },
    /// Gives [`Outcome::Done`].
    Forget { identity: Identity },
}

pub enum Outcome {
    /// With `from_start`, what the reader had is void and these are all the segments: none for an absent record.
    Segments {
        segments: Vec<zeroize::Zeroizing<Vec<u8>>>,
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

/// An operation that waits for the remote store.
pub struct Pending {}

pub struct Vault {}

impl Vault {
    /// `key` seals; it and `old_keys` open.
    pub fn new(_settings: Settings, _key: &Key, _old_keys: &[Key]) -> Self {
        Self {}
    }

    pub fn begin(&self, _store: &dyn Store, _operation: Operation) -> Progress {
        Progress::Done(Err(StoreError.into()))
    }

    /// `answer` is the callout's status and body, or `None` if it failed or timed out.
    pub fn resume(&self, _store: &dyn Store, _pending: Pending, _answer: Option<(u16, &[u8])>) -> Progress {
        Progress::Done(Err(StoreError.into()))
    }
}
