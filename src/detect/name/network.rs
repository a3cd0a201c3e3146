//! A network with one hidden layer, read in place: the sum of one row of weights per feature, rectified and weighed.

/// `WIDTH` output weights and a bias as little-endian `f32`, then rows of `WIDTH` signed bytes.
#[derive(Clone, Copy)]
pub struct Network<'a, const WIDTH: usize> {
    output: &'a [[u8; 4]],
    rows: &'a [[u8; WIDTH]],
}

/// Judges a word by its letters alone.
pub type Spelling<'a> = Network<'a, 4>;
/// Judges a word among its neighbours.
pub type Context<'a> = Network<'a, 16>;

pub const SPELLING_ROWS: usize = 1 << 16;
pub const CONTEXT_ROWS: usize = 1 << 14;

pub(super) static SPELLING: Spelling<'static> = Network::new(include_bytes!("../../../data/tagger/spelling.weights"));
pub(super) static CYRILLIC: Context<'static> = Network::new(include_bytes!("../../../data/tagger/cyrillic.weights"));
pub(super) static LATIN: Context<'static> = Network::new(include_bytes!("../../../data/tagger/latin.weights"));

impl<'a, const WIDTH: usize> Network<'a, WIDTH> {
    pub const fn new(bytes: &'a [u8]) -> Self {
        match bytes.split_at_checked((WIDTH + 1) * 4) {
            Some((output, rows)) => Self { output: output.as_chunks().0, rows: rows.as_chunks().0 },
            None => Self { output: &[], rows: &[] },
        }
    }

    /// The logarithm of the odds that the word is part of a name. The sums have room for 256 rows.
    pub fn log_odds(&self, rows: &[u16]) -> f32 {
        let mut sums = [0_i16; WIDTH];
        for row in rows.iter().filter_map(|row| self.rows.get(usize::from(*row))) {
            for (sum, weight) in sums.iter_mut().zip(row) {
                *sum = sum.wrapping_add(i16::from(weight.cast_signed()));
            }
        }
        let hidden = sums.into_iter().map(|sum| f32::from(sum.max(0))).chain([1.0]);
        hidden.zip(self.output).map(|(value, weight)| value * f32::from_le_bytes(*weight)).sum()
    }
}

/// The rows that one word's features select.
pub struct Rows {
    rows: [u16; Self::MOST],
    len: usize,
}

impl Rows {
    const MOST: usize = 128;

    pub(super) fn new() -> Self {
        Self { rows: [0; Self::MOST], len: 0 }
    }

    #[inline]
    pub(super) fn push(&mut self, row: usize) {
        if let Some(slot) = self.rows.get_mut(self.len) {
            (*slot, self.len) = (row as u16, self.len + 1);
        }
    }

    pub fn as_slice(&self) -> &[u16] {
        self.rows.get(..self.len).unwrap_or_default()
    }
}

/// One of `count` rows for a feature that has too many values to give each its own.
#[inline]
pub(super) fn hashed(feature: u64, value: u64, count: usize) -> usize {
    let hash = (value ^ feature.wrapping_mul(0xd6e8_feb8_6659_fd93)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (((hash >> 32) * count as u64) >> 32) as usize
}
