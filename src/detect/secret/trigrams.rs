//! A quick test of three bytes, which turns most words away before a rule reads them.

/// A set that may hold more than was put in it.
pub struct Trigrams([u64; 128]);

impl Trigrams {
    pub const EMPTY: Self = Self([0; _]);

    #[expect(clippy::indexing_slicing, reason = "a place is within the table")]
    pub const fn with(mut self, bytes: [u8; 3]) -> Self {
        self.0[place(bytes) / 64] |= 1 << (place(bytes) % 64);
        self
    }

    #[inline]
    pub fn may_hold(&self, bytes: [u8; 3]) -> bool {
        self.0.get(place(bytes) / 64).is_some_and(|bits| bits >> (place(bytes) % 64) & 1 != 0)
    }
}

#[inline]
const fn place([a, b, c]: [u8; 3]) -> usize {
    (u32::from_le_bytes([a, b, c, 0]).wrapping_mul(0x9e37_79b1) >> 19) as usize
}
