//! The keys in use, and sealed bytes: `version, key id, nonce, ciphertext, tag`.

use std::cell::Cell;

use aes_gcm::{AeadInOut, Aes256Gcm, KeyInit};
use zeroize::Zeroizing;

use super::{Error, Identity, Store};
use crate::keys::{Digest, Key};

/// The format version that everything stored begins with.
pub const VERSION: u8 = 1;

const NONCE_BYTES: usize = 12;
const TAG_BYTES: usize = 16;
/// How much longer sealing makes a text.
pub const OVERHEAD: usize = 1 + size_of::<KeyId>() + NONCE_BYTES + TAG_BYTES;

pub type KeyId = [u8; 4];
/// A keyed hash, cut to a length at which none collide.
pub type Name = [u8; 16];
/// A keyed hash of a caller, by which the quota is kept.
pub type Account = [u8; 8];

/// What is derived from one of the operator's keys.
pub struct VaultKey {
    pub id: KeyId,
    cipher: Aes256Gcm,
    hashing: Key,
}

impl VaultKey {
    fn new(key: &Key) -> Self {
        Self {
            id: prefix(key.derive("understudy vault 1 key id").bytes()),
            cipher: Aes256Gcm::new(key.derive("understudy vault 1 sealing").bytes().into()),
            hashing: key.derive("understudy vault 1 hashing"),
        }
    }

    pub fn hash(&self, parts: &[&[u8]]) -> Name {
        prefix(&self.hashing.hash(parts))
    }

    pub fn record_name(&self, identity: &Identity) -> Name {
        self.hash(&[b"record", &identity.caller, &identity.conversation])
    }

    pub fn account(&self, caller: &Digest) -> Account {
        prefix(&self.hash(&[b"account", caller]))
    }

    pub fn link_name(&self, caller: &Digest, id: &str) -> Name {
        self.hash(&[b"link", caller, id.as_bytes()])
    }
}

pub struct Keyring {
    pub current: VaultKey,
    old: Vec<VaultKey>,
    /// Counts up from a random start. Nonces drawn one by one would be safe for only 2^32 seals under a key.
    nonce: Cell<Option<u128>>,
}

impl Keyring {
    pub fn new(key: &Key, old_keys: &[Key]) -> Self {
        Self { current: VaultKey::new(key), old: old_keys.iter().map(VaultKey::new).collect(), nonce: Cell::new(None) }
    }

    /// The current key first.
    pub fn all(&self) -> impl Iterator<Item = &VaultKey> {
        std::iter::once(&self.current).chain(&self.old)
    }

    pub fn find(&self, id: &KeyId) -> Option<&VaultKey> {
        self.all().find(|key| key.id == *id)
    }

    /// A name that nothing else has, on any worker or replica.
    pub fn fresh_name(&self, store: &dyn Store) -> Result<Name, Error> {
        Ok(self.current.hash(&[b"fresh", &self.next_nonce(store)?]))
    }

    /// The result opens only with the same `context`.
    pub fn seal(&self, store: &dyn Store, context: &[u8], text: &[u8]) -> Result<Vec<u8>, Error> {
        let nonce = self.next_nonce(store)?;
        let mut sealed = Vec::with_capacity(text.len() + OVERHEAD);
        for part in [&[VERSION][..], &self.current.id, &nonce, text] {
            sealed.extend_from_slice(part);
        }
        let body = sealed.get_mut(OVERHEAD - TAG_BYTES..).unwrap_or_default();
        let tag = self.current.cipher.encrypt_inout_detached(&nonce.into(), context, body.into());
        sealed.extend_from_slice(&tag.map_err(|_| Error::OverQuota)?);
        Ok(sealed)
    }

    pub fn open(&self, context: &[u8], sealed: &[u8]) -> Option<Zeroizing<Vec<u8>>> {
        let (id, rest) = sealed.strip_prefix(&[VERSION])?.split_first_chunk()?;
        let (nonce, rest) = rest.split_first_chunk::<NONCE_BYTES>()?;
        let (body, tag) = rest.split_last_chunk::<TAG_BYTES>()?;
        let mut text = Zeroizing::new(body.to_vec());
        self.find(id)?
            .cipher
            .decrypt_inout_detached(nonce.into(), context, text.as_mut_slice().into(), tag.into())
            .ok()?;
        Some(text)
    }

    pub fn sealed_by_current(&self, sealed: &[u8]) -> bool {
        sealed.get(1..).is_some_and(|rest| rest.starts_with(&self.current.id))
    }

    fn next_nonce(&self, store: &dyn Store) -> Result<[u8; NONCE_BYTES], Error> {
        let nonce = match self.nonce.get() {
            Some(last) => last.wrapping_add(1),
            None => {
                let mut start = [0; 16];
                store.random(&mut start)?;
                u128::from_le_bytes(start)
            }
        };
        self.nonce.set(Some(nonce));
        Ok(prefix(&nonce.to_le_bytes()))
    }
}

/// The first `N` bytes of something that is known to be as long.
pub fn prefix<const N: usize>(bytes: &[u8]) -> [u8; N] {
    bytes.first_chunk().copied().unwrap_or([0; N])
}
