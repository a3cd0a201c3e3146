//! A set of cue words that is cheap to ask about every word of a text.

use super::key;

pub struct KeySet<const N: usize> {
    /// Two bits for the top sixteen bits of each key, which turns most words away.
    filter: [u64; 16],
    keys: [u64; N],
}

#[expect(clippy::indexing_slicing, reason = "the loops run at compile time, and four bits are below 16")]
impl<const N: usize> KeySet<N> {
    pub const fn new(words: [&str; N]) -> Self {
        let (mut keys, mut at) = ([0; N], 0);
        while at < N {
            keys[at] = key(words[at]);
            at += 1;
        }
        Self::of_keys(keys)
    }

    /// Of `N` words with a space between each two.
    pub const fn of_row(mut row: &str) -> Self {
        let (mut words, mut count, mut at) = ([""; N], 0, 0);
        while count + 1 < N {
            if row.as_bytes()[at] == b' ' {
                (words[count], row) = (row.split_at(at).0, row.split_at(at + 1).1);
                (count, at) = (count + 1, 0);
            }
            at += 1;
        }
        words[count] = row;
        Self::new(words)
    }

    /// Of sets that have `N` keys in all.
    pub const fn joined(sets: &[&[u64]]) -> Self {
        let (mut keys, mut rest, mut count) = ([0; N], sets, 0);
        while let [set, others @ ..] = rest {
            keys.split_at_mut(count).1.split_at_mut(set.len()).0.copy_from_slice(set);
            (rest, count) = (others, count + set.len());
        }
        assert!(count == N);
        Self::of_keys(keys)
    }

    pub const fn keys(&self) -> &[u64] {
        &self.keys
    }

    pub const fn of_keys(keys: [u64; N]) -> Self {
        let (mut filter, mut at) = ([0; 16], 0);
        while at < N {
            filter[(keys[at] >> 60) as usize] |= bits(keys[at]);
            at += 1;
        }
        Self { filter, keys }
    }

    #[inline]
    pub fn contains(&self, key: u64) -> bool {
        self.filter[(key >> 60) as usize] & bits(key) == bits(key) && is_among(&self.keys, key)
    }
}

/// Inlined, it would be unrolled at each of hundreds of places.
#[inline(never)]
fn is_among(keys: &[u64], key: u64) -> bool {
    keys.contains(&key)
}

#[inline]
const fn bits(key: u64) -> u64 {
    1 << (key >> 54 & 63) | 1 << (key >> 48 & 63)
}

/// A [`KeySet`] constant of the words listed.
macro_rules! key_set {
    ($visibility:vis $name:ident = $($word:literal)*) => {
        $visibility static $name: $crate::text::KeySet<{ [$($word),*].len() }> =
            $crate::text::KeySet::new([$($word),*]);
    };
}
pub(crate) use key_set;
