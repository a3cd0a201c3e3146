//! A set of cue words that is cheap to ask about every word of a text.

use super::key;

pub struct KeySet<const N: usize> {
    /// One bit for the top ten bits of each key, which turns most words away.
    filter: [u64; 16],
    keys: [u64; N],
}

impl<const N: usize> KeySet<N> {
    #[expect(clippy::indexing_slicing, reason = "runs at compile time")]
    pub const fn new(words: [&str; N]) -> Self {
        let (mut set, mut at) = (Self { filter: [0; 16], keys: [0; N] }, 0);
        while at < N {
            let key = key(words[at]);
            set.keys[at] = key;
            set.filter[(key >> 60) as usize] |= 1 << (key >> 54 & 63);
            at += 1;
        }
        set
    }

    #[inline]
    pub fn contains(&self, key: u64) -> bool {
        self.filter.get((key >> 60) as usize).is_some_and(|bits| bits >> (key >> 54 & 63) & 1 != 0)
            && self.keys.contains(&key)
    }
}

/// A [`KeySet`] constant of the words listed.
macro_rules! key_set {
    ($visibility:vis $name:ident = $($word:literal)*) => {
        $visibility static $name: $crate::text::KeySet<{ [$($word),*].len() }> =
            $crate::text::KeySet::new([$($word),*]);
    };
}
pub(crate) use key_set;
