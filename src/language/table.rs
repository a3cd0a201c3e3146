//! Two ways to keep a word list so that it is read in place, with nothing to load.
//!
//! Both hold indexes into a short palette of distinct values. `data/build/src/pack.rs` writes them.

use fst::raw::Fst;

/// A hash table from [`crate::text::key`] to a value: quick, and wrong about one absent word in 15,000.
///
/// All is little-endian. Two `u32` give the numbers of buckets and of slots. An `i16` for each bucket, and one for the end of
/// the last, says how far it starts from where it would if all were of one size. Then come the slots, each a `u32` with a
/// fingerprint above a palette index, and the palette's `u32` values.
pub struct Table<'a> {
    drifts: &'a [[u8; 2]],
    slots: &'a [[u8; 4]],
    palette: &'a [[u8; 4]],
}

impl<'a> Table<'a> {
    /// On average.
    pub const SLOTS_PER_BUCKET: usize = 4;

    /// Bytes that are cut short stop the build, since the filter's tables are statics.
    pub const fn new(bytes: &'a [u8]) -> Self {
        let ([buckets, slots, ..], _) = bytes.as_chunks() else {
            return Self { drifts: &[], slots: &[], palette: &[] };
        };
        let (drifts, cells) = bytes.split_at(8).1.split_at(2 * (u32::from_le_bytes(*buckets) as usize + 1));
        let (slots, palette) = cells.as_chunks().0.split_at(u32::from_le_bytes(*slots) as usize);
        Self { drifts: drifts.as_chunks().0, slots, palette }
    }

    /// The bucket of a key, and its fingerprint.
    #[inline]
    pub fn place(key: u64, buckets: usize) -> (usize, u16) {
        ((((key >> 32) * buckets as u64) >> 32) as usize, (key >> 16) as u16)
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<u32> {
        let (bucket, fingerprint) = Self::place(key, self.drifts.len().saturating_sub(1));
        let slots = self.slots.get(self.start(bucket)?..self.start(bucket + 1)?)?;
        let slot =
            slots.iter().map(|slot| u32::from_le_bytes(*slot)).find(|slot| (slot >> 16) as u16 == fingerprint)?;
        self.palette.get((slot & 0xffff) as usize).copied().map(u32::from_le_bytes)
    }

    #[inline]
    fn start(&self, bucket: usize) -> Option<usize> {
        let drift = i16::from_le_bytes(*self.drifts.get(bucket)?);
        Some((bucket * Self::SLOTS_PER_BUCKET).wrapping_add_signed(drift.into()))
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
