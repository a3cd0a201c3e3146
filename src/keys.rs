//! The operator's key, the keys derived from it, and the hash maps that are safe for a client's text.

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;
use std::sync::OnceLock;

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use foldhash::SharedSeed;
use foldhash::fast::FoldHasher;
use zeroize::{Zeroize, Zeroizing};

/// A collision-resistant hash.
pub type Digest = [u8; 32];

/// 32 secret bytes.
#[derive(Clone)]
pub struct Key([u8; 32]);

#[derive(Debug, thiserror::Error)]
#[error("must be base64 of 32 bytes; `understudy keygen` prints one")]
pub struct BadKey;

impl Key {
    pub fn new(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    pub fn bytes(&self) -> &[u8; 32] {
        &self.0
    }

    /// An independent key for one purpose.
    pub fn derive(&self, purpose: &str) -> Self {
        Self(blake3::derive_key(purpose, &self.0))
    }

    /// A keyed hash of the parts. Their lengths are hashed too, so moving a border changes the result.
    pub fn hash(&self, parts: &[&[u8]]) -> Digest {
        let mut hasher = blake3::Hasher::new_keyed(&self.0);
        for part in parts {
            hasher.update(&(part.len() as u32).to_le_bytes()).update(part);
        }
        hasher.finalize().into()
    }
}

impl FromStr for Key {
    type Err = BadKey;

    /// Takes base64 in either alphabet, padded or not, with the line end that a key file leaves.
    fn from_str(text: &str) -> Result<Self, BadKey> {
        let config = GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent);
        let text = Zeroizing::new(text.trim_start_matches('\u{feff}').trim().replace('-', "+").replace('_', "/"));
        let bytes = Zeroizing::new(GeneralPurpose::new(&STANDARD, config).decode(&*text).map_err(|_| BadKey)?);
        bytes.as_slice().try_into().map(Self).map_err(|_| BadKey)
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Key(..)")
    }
}

impl Drop for Key {
    fn drop(&mut self) {
        self.0.zeroize();
    }
}

/// A map whose keys a client may choose. Its order differs between VMs, so no result may depend on it.
pub type Map<K, V> = std::collections::HashMap<K, V, Seeded>;
/// The set that goes with [`Map`].
pub type Set<T> = std::collections::HashSet<T, Seeded>;

static SEED: OnceLock<Seed> = OnceLock::new();

/// Hashes with the seed given to [`seed_maps`]: on wasm the standard hasher has the same seed in every process.
#[derive(Clone, Copy)]
pub struct Seeded(&'static Seed);

/// The hasher multiplies by its state, so that must be secret too: a known one lets a key make the product zero.
struct Seed {
    state: u64,
    shared: SharedSeed,
}

impl Seed {
    fn new(random: u64) -> Self {
        Self { state: random, shared: SharedSeed::from_u64(random) }
    }
}

/// Takes effect if it is called before the first map is made.
pub fn seed_maps(random: u64) {
    SEED.get_or_init(|| Seed::new(random));
}

impl Default for Seeded {
    fn default() -> Self {
        Self(SEED.get_or_init(|| Seed::new(RandomState::new().hash_one(0))))
    }
}

impl BuildHasher for Seeded {
    type Hasher = FoldHasher<'static>;

    #[inline]
    fn build_hasher(&self) -> Self::Hasher {
        FoldHasher::with_seed(self.0.state, &self.0.shared)
    }
}
