//! A record as both stores keep it: a head that vouches for the whole, and segments that are each sealed once.

use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

use super::seal::{KeyId, Keyring, Name, VERSION, VaultKey, prefix};
use super::{Cursor, Error, Identity, Outcome, Store};
use crate::keys::Digest;

/// Tells one life of a record from the next. It is never zero.
pub type Generation = [u8; 8];

/// Stored as `version, these fields, keyed hash`. The hash covers the identity too, so a head cannot be moved to
/// another record, and segments cannot be cut off behind it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Head {
    pub generation: Generation,
    segments: u32,
    bytes: u32,
    /// Every key that the record needs. The first names it and signs this head.
    keys: Vec<KeyId>,
}

impl Head {
    pub fn begin(keyring: &Keyring, store: &dyn Store) -> Result<Self, Error> {
        let generation = u64::from_le_bytes(prefix(&keyring.fresh_name(store)?)).max(1).to_le_bytes();
        Ok(Self { generation, segments: 0, bytes: 0, keys: vec![keyring.current.id] })
    }

    /// Reads the head found under `key`'s name for the identity. `None`: the record needs a key that was dropped.
    pub fn open(keyring: &Keyring, key: &VaultKey, identity: &Identity, stored: &[u8]) -> Result<Option<Self>, Error> {
        let (signed, signature) = stored.split_last_chunk::<{ size_of::<Name>() }>().ok_or(Error::Damaged)?;
        if !bool::from(sign(key, identity, signed).ct_eq(signature)) {
            return Err(Error::Damaged);
        }
        let fields = signed.strip_prefix(&[VERSION]).ok_or(Error::Damaged)?;
        let head: Self = postcard::from_bytes(fields).map_err(|_| Error::Damaged)?;
        Ok(head.keys.iter().all(|id| keyring.find(id).is_some()).then_some(head))
    }

    pub fn to_bytes(&self, key: &VaultKey, identity: &Identity) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::with_capacity(48);
        bytes.push(VERSION);
        let mut bytes = postcard::to_extend(self, bytes).map_err(|_| Error::Damaged)?;
        bytes.extend_from_slice(&sign(key, identity, &bytes));
        Ok(bytes)
    }

    pub fn end(&self) -> Cursor {
        Cursor { generation: u64::from_le_bytes(self.generation), segments: self.segments, bytes: self.bytes }
    }

    /// Seals the next segment as `length, sealed bytes`, and counts it. `limit` bounds the whole record.
    pub fn push(
        &mut self,
        keyring: &Keyring,
        store: &dyn Store,
        identity: &Identity,
        segment: &[u8],
        limit: u64,
    ) -> Result<Vec<u8>, Error> {
        let total = u64::from(self.bytes) + segment.len() as u64 + (size_of::<u32>() + super::seal::OVERHEAD) as u64;
        self.bytes = u32::try_from(total).ok().filter(|_| total <= limit).ok_or(Error::OverQuota)?;
        let sealed = keyring.seal(store, &self.context(identity, self.segments), segment)?;
        self.segments += 1;
        if !self.keys.contains(&keyring.current.id) {
            self.keys.push(keyring.current.id);
        }
        Ok([&(sealed.len() as u32).to_le_bytes()[..], &sealed].concat())
    }

    /// How many stored bytes a reader at `since` lacks.
    pub fn unread(&self, since: Cursor) -> Result<usize, Error> {
        // A record that ends before its reader has been rolled back.
        let unread = self.bytes.checked_sub(self.resume_at(since).bytes).ok_or(Error::Damaged)?;
        Ok(unread as usize)
    }

    /// Opens `stored`, which must be exactly the segments after `since`.
    pub fn read(
        &self,
        keyring: &Keyring,
        identity: &Identity,
        since: Cursor,
        mut stored: &[u8],
    ) -> Result<Outcome, Error> {
        if stored.len() != self.unread(since)? {
            return Err(Error::Damaged);
        }
        let start = self.resume_at(since).segments;
        let open_next = |position| {
            let (length, rest) = stored.split_first_chunk()?;
            let sealed;
            (sealed, stored) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            keyring.open(&self.context(identity, position), sealed)
        };
        let segments = (start..self.segments).map(open_next).collect::<Option<_>>().ok_or(Error::Damaged)?;
        Ok(Outcome::Segments { segments, from_start: since.generation != self.end().generation, cursor: self.end() })
    }

    fn resume_at(&self, since: Cursor) -> Cursor {
        if since.generation == self.end().generation { since } else { Cursor::default() }
    }

    fn context(&self, identity: &Identity, position: u32) -> Vec<u8> {
        [&[VERSION, b's'][..], &identity.caller, &identity.conversation, &self.generation, &position.to_le_bytes()]
            .concat()
    }
}

impl Cursor {
    /// What every stored head of the cursor's generation begins with. Its nine bytes are whole in base64 too.
    pub(super) fn start_of_head(&self) -> Vec<u8> {
        [&[VERSION][..], &self.generation.to_le_bytes()].concat()
    }
}

/// Whether a writer who has read up to `after` has seen all there is.
pub fn may_append(head: Option<&Head>, after: Option<Cursor>) -> bool {
    let end = head.map(Head::end).unwrap_or_default();
    after.is_none_or(|after| after == end || (after.segments == 0 && end.segments == 0))
}

/// What reading an absent record gives.
pub fn absent() -> Outcome {
    Outcome::Segments { segments: Vec::new(), from_start: true, cursor: Cursor::default() }
}

fn sign(key: &VaultKey, identity: &Identity, head: &[u8]) -> Name {
    key.hash(&[b"head", &identity.caller, &identity.conversation, head])
}

/// Where a provider's id leads. The generation keeps it from leading to a later record that lacks its stand-ins.
pub struct Link {
    pub identity: Identity,
    pub generation: Generation,
}

impl Link {
    pub fn seal(&self, keyring: &Keyring, store: &dyn Store, id: &str) -> Result<Vec<u8>, Error> {
        let text = [&self.identity.conversation[..], &self.generation].concat();
        keyring.seal(store, &Self::context(&self.identity.caller, id), &text)
    }

    pub fn open(keyring: &Keyring, caller: Digest, id: &str, sealed: &[u8]) -> Result<Self, Error> {
        let text = keyring.open(&Self::context(&caller, id), sealed).ok_or(Error::Damaged)?;
        let (conversation, generation) = text.split_first_chunk().ok_or(Error::Damaged)?;
        Ok(Self { identity: Identity { caller, conversation: *conversation }, generation: prefix(generation) })
    }

    /// What following the link gives, now that its record has this head.
    pub fn outcome(&self, head: Option<&Head>) -> Outcome {
        Outcome::Linked(head.filter(|head| head.generation == self.generation).map(|_| self.identity))
    }

    fn context(caller: &Digest, id: &str) -> Vec<u8> {
        [&[VERSION, b'l'][..], caller, id.as_bytes()].concat()
    }
}
