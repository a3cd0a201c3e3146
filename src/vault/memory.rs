//! A store for where there is no host: the command line and tests.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::{Store, StoreError};

/// Behaves like Envoy's shared data. Its clock stands still and its random bytes are the same in every process, so
/// what it holds must not be kept.
#[derive(Clone, Default)]
pub struct MemoryStore {
    values: RefCell<BTreeMap<String, (Vec<u8>, u32)>>,
    writes: Cell<u32>,
    draws: Cell<u64>,
    elapsed: Cell<u64>,
}

impl MemoryStore {
    const START: u64 = 1_800_000_000;

    pub fn advance(&self, seconds: u64) {
        self.elapsed.set(self.elapsed.get() + seconds);
    }

    /// Every key with its bytes.
    pub fn contents(&self) -> Vec<(String, Vec<u8>)> {
        self.values.borrow().iter().map(|(key, (bytes, _))| (key.clone(), bytes.clone())).collect()
    }

    /// Writes whatever the version, as another module could.
    pub fn overwrite(&self, key: &str, bytes: &[u8]) {
        self.writes.set(self.writes.get().wrapping_add(1));
        self.values.borrow_mut().insert(key.to_owned(), (bytes.to_vec(), self.writes.get()));
    }
}

impl Store for MemoryStore {
    fn get(&self, key: &str) -> Result<Option<(Vec<u8>, u32)>, StoreError> {
        Ok(self.values.borrow().get(key).cloned())
    }

    fn swap(&self, key: &str, bytes: &[u8], expected: Option<u32>) -> Result<bool, StoreError> {
        let won = self.values.borrow().get(key).map(|(_, version)| *version) == expected;
        if won {
            self.overwrite(key, bytes);
        }
        Ok(won)
    }

    fn now(&self) -> u64 {
        Self::START + self.elapsed.get()
    }

    fn random(&self, bytes: &mut [u8]) -> Result<(), StoreError> {
        self.draws.set(self.draws.get() + 1);
        blake3::Hasher::new().update(&self.draws.get().to_le_bytes()).finalize_xof().fill(bytes);
        Ok(())
    }
}
