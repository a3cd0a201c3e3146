//! Two ways to keep a word list so that it is read in place, with nothing to load.
//!
//! Both hold indexes into a short palette of distinct values. `data/build/src/pack.rs` writes them.

use fst::raw::Fst;

/// A hash table from [`crate::text::key`] to a value: quick, and wrong about one absent word in 15,000.
///
/// Little-endian `u32` cells: the number of buckets; where each bucket starts, and the last one ends; the slots, each a
/// fingerprint above a palette index; the palette.
pub struct Table<'a>(&'a [[u8; 4]]);

impl<'a> Table<'a> {
    pub const fn new(bytes: &'a [u8]) -> Self {
        Self(bytes.as_chunks().0)
    }

    /// The bucket of a key, and its fingerprint.
    #[inline]
    pub fn place(key: u64, buckets: u32) -> (usize, u16) {
        ((((key >> 32) * u64::from(buckets)) >> 32) as usize, (key >> 16) as u16)
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<u32> {
        let buckets = self.cell(0)?;
        let (bucket, fingerprint) = Self::place(key, buckets);
        let slots = self.0.get(self.cell(bucket + 1)? as usize..self.cell(bucket + 2)? as usize)?;
        let slot =
            slots.iter().map(|slot| u32::from_le_bytes(*slot)).find(|slot| (slot >> 16) as u16 == fingerprint)?;
        self.cell((self.cell(buckets as usize + 1)? + (slot & 0xffff)) as usize)
    }

    #[inline]
    fn cell(&self, index: usize) -> Option<u32> {
        self.0.get(index).copied().map(u32::from_le_bytes)
    }
}

/// Millions of Russian word forms in under a byte each: exact, and ten times slower than a [`Table`].
///
/// The length of the palette and its values, as little-endian `u32`; then an fst.
pub struct Forms<'a> {
    palette: &'a [[u8; 4]],
    fst: Fst<&'a [u8]>,
}

impl<'a> Forms<'a> {
    pub fn new(bytes: &'a [u8]) -> Option<Self> {
        let (length, rest) = bytes.split_first_chunk()?;
        let (palette, fst) = rest.split_at_checked(u32::from_le_bytes(*length) as usize * 4)?;
        Some(Self { palette: palette.as_chunks().0, fst: Fst::new(fst).ok()? })
    }

    /// One byte for a Russian letter of either case, among those that an fst stores most compactly.
    #[inline]
    pub fn byte(letter: char) -> Option<u8> {
        let index = match letter {
            'а'..='я' => letter as usize - 'а' as usize,
            'А'..='Я' => letter as usize - 'А' as usize,
            'ё' | 'Ё' => 5,
            _ => return None,
        };
        b"abcdefghijklmnopqrstuvwxyz012345".get(index).copied()
    }

    pub fn get(&self, word: &str) -> Option<u32> {
        let (mut node, mut index) = (self.fst.root(), 0);
        for letter in word.chars() {
            let step = node.transition(node.find_input(Self::byte(letter)?)?);
            (node, index) = (self.fst.node(step.addr), index + step.out.value());
        }
        let index = node.is_final().then(|| index + node.final_output().value())?;
        self.palette.get(index as usize).copied().map(u32::from_le_bytes)
    }
}
