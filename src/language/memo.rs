//! Remembers what is costly to work out about a word, since a text uses the same words again and again.

use std::cell::Cell;

const SLOT_BITS: u32 = 14;

/// One slot for each word key; a newcomer takes it over.
pub struct Memo<T>(Box<[Cell<(u64, T)>]>);

impl<T: Copy + Default> Default for Memo<T> {
    fn default() -> Self {
        Self(vec![Cell::default(); 1 << SLOT_BITS].into())
    }
}

impl<T: Copy> Memo<T> {
    /// `work_out` must give the same for every word with this [`crate::text::key`].
    #[inline]
    pub fn get(&self, key: u64, work_out: impl FnOnce() -> T) -> T {
        let Some(slot) = self.0.get((key >> (u64::BITS - SLOT_BITS)) as usize) else { return work_out() };
        match slot.get() {
            (known, value) if known == key => value,
            _ => {
                let value = work_out();
                slot.set((key, value));
                value
            }
        }
    }
}
