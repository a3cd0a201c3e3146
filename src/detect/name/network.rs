//! A network with one hidden layer: the sum of one row of weights per feature, rectified and weighed.

use std::hint::{black_box, select_unpredictable};
use std::io::Write;
use std::ops::Range;
use std::sync::LazyLock;

use flate2::write::MultiGzDecoder;

/// `WIDTH - 1` output weights and a bias as little-endian `f32`; then the rows, each of `WIDTH - 1` signed bytes and the
/// tag of the feature that owns it.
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
const BATCH: usize = 64;

pub(super) static SPELLING: LazyLock<Spelling<'static>> =
    LazyLock::new(|| unzipped(include_bytes!("../../../data/tagger/spelling.weights.gz"), SPELLING_ROWS));
pub(super) static CYRILLIC: LazyLock<Context<'static>> =
    LazyLock::new(|| unzipped(include_bytes!("../../../data/tagger/cyrillic.weights.gz"), CONTEXT_ROWS));
pub(super) static LATIN: LazyLock<Context<'static>> =
    LazyLock::new(|| unzipped(include_bytes!("../../../data/tagger/latin.weights.gz"), CONTEXT_ROWS));

/// Zipping leaves room in the module for code. The files are compiled in, and a test reads each whole.
fn unzipped<const WIDTH: usize>(zipped: &[u8], rows: usize) -> Network<'static, WIDTH> {
    let mut decoder = MultiGzDecoder::new(Vec::with_capacity((4 + rows) * WIDTH));
    let bytes = decoder.write_all(zipped).and_then(|()| decoder.finish());
    Network::new(bytes.unwrap_or_default().leak())
}

impl<'a, const WIDTH: usize> Network<'a, WIDTH> {
    pub fn new(bytes: &'a [u8]) -> Self {
        match bytes.split_at_checked(WIDTH * 4) {
            Some((output, rows)) => Self { output: output.as_chunks().0, rows: rows.as_chunks().0 },
            None => Self { output: &[], rows: &[] },
        }
    }

    /// The logarithm of the odds that the word is part of a name. The sums have room for 256 rows.
    pub fn log_odds(&self, features: &[Feature]) -> f32 {
        let mut sums = [0_i16; WIDTH];
        for batch in features.chunks(BATCH) {
            // All rows are chosen before any is added, and with no branch, so that they come from memory side by side.
            let mut chosen = [&[0; WIDTH]; BATCH];
            for (place, feature) in chosen.iter_mut().zip(batch) {
                let row = self.rows.get(usize::from(feature.row)).unwrap_or(place);
                *place = select_unpredictable(row.last() == Some(&feature.tag), row, place);
            }
            for row in chosen.iter().take(batch.len()) {
                for (sum, weight) in sums.iter_mut().zip(*row) {
                    *sum = sum.wrapping_add(i16::from(weight.cast_signed()));
                }
            }
        }
        // If the tags' lane is seen to be unused, the compiler adds the others one at a time.
        let hidden = black_box(sums).into_iter().take(WIDTH - 1).map(|sum| f32::from(sum.max(0))).chain([1.0]);
        hidden.zip(self.output).map(|(value, weight)| value * f32::from_le_bytes(*weight)).sum()
    }
}

/// Selects a row of weights. The tag keeps a feature that training never saw from using another's row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Feature {
    pub row: u16,
    pub tag: u8,
}

impl Feature {
    /// The tag of a row that no feature owns.
    pub const NOBODY: u8 = u8::MAX;

    /// Fills the place of a feature that does not apply. The first row of a [`Context`] never has this tag.
    pub(super) const ABSENT: Self = Self { row: 0, tag: 1 };

    #[inline]
    pub fn own(row: u16) -> Self {
        Self { row, tag: 0 }
    }

    /// For a kind of feature with too many values to give each a row of its own.
    #[inline]
    pub(super) fn hashed(kind: u64, value: u64, rows: Range<usize>) -> Self {
        let hash = (value ^ kind.wrapping_mul(0xd6e8_feb8_6659_fd93)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = (hash ^ hash >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let row = rows.start + (((hash >> 32) * rows.len() as u64) >> 32) as usize;
        Self { row: row as u16, tag: ((hash >> 24) as u8).min(Self::NOBODY - 1) }
    }
}

/// The features of one word.
pub type Rows = Vec<Feature>;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_network_unzips_whole() {
        assert_eq!(
            [SPELLING.rows.len(), CYRILLIC.rows.len(), LATIN.rows.len()],
            [SPELLING_ROWS, CONTEXT_ROWS, CONTEXT_ROWS]
        );
    }
}
