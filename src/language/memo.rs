//! Remembers what is costly to work out about a word, since a text uses the same words again and again.

use std::cell::Cell;

use crate::text::Word;

/// What `$work` gives, which must depend on `$key` alone. It is for the names of fields, which each row of a tool's
/// result repeats.
macro_rules! remembered {
    ($key:expr => $sort:ty, $work:expr) => {{
        use $crate::language::memo::Memo;
        thread_local!(static MEMO: Memo<$sort, 256> = Memo::default());
        let key = std::hash::BuildHasher::hash_one(&$crate::keys::Seeded::default(), $key);
        MEMO.with(|memo| memo.get(key, || $work))
    }};
}
pub(crate) use remembered;

/// Two slots for each key; a newcomer takes over the older. All callers share it, so a key must be one that they cannot
/// foresee, such as [`Word::identity`], and `work_out` must give the same for every word that has it.
pub struct Memo<T, const SETS: usize = { 1 << 14 }>(Box<[Pair<T>]>);

type Pair<T> = [Cell<(u64, T)>; 2];

impl<T: Copy + Default, const SETS: usize> Default for Memo<T, SETS> {
    fn default() -> Self {
        Self(vec![Pair::default(); SETS].into())
    }
}

impl<T: Copy, const SETS: usize> Memo<T, SETS> {
    #[inline]
    pub fn get(&self, key: u64, work_out: impl FnOnce() -> T) -> T {
        let pair = self.pair(key);
        let (known, value) = Self::likelier(pair, key);
        if known == key {
            return value;
        }
        let value = work_out();
        pair[1].set(pair[0].replace((key, value)));
        value
    }

    /// The indexes of the words that `wanted` accepts, given what is known of each.
    #[inline]
    pub fn select(
        &self,
        words: &[Word],
        work_out: impl Fn(&Word) -> T,
        wanted: impl Fn(&Word, T) -> bool,
    ) -> Vec<usize> {
        let mut selected = Vec::new();
        for (first, batch) in (0..).step_by(64).zip(words.chunks(64)) {
            // These loops have no branch to mispredict, so the processor waits for many slots at once.
            std::hint::black_box(batch.iter().fold(0, |any, word| any | self.pair(word.identity())[0].get().0));
            let mut doubtful = batch.iter().rfold(0_u64, |bits, word| {
                let (known, value) = Self::likelier(self.pair(word.identity()), word.identity());
                bits << 1 | u64::from((known != word.identity()) | wanted(word, value))
            });
            while let Some(word) = batch.get(doubtful.trailing_zeros() as usize) {
                if wanted(word, self.get(word.identity(), || work_out(word))) {
                    selected.push(first + doubtful.trailing_zeros() as usize);
                }
                doubtful &= doubtful - 1;
            }
        }
        selected
    }

    #[inline]
    #[expect(clippy::indexing_slicing, reason = "the shift leaves a number below SETS")]
    fn pair(&self, key: u64) -> &Pair<T> {
        &self.0[(key >> (u64::BITS - SETS.ilog2())) as usize]
    }

    #[inline]
    #[expect(clippy::indexing_slicing, reason = "a truth value is 0 or 1")]
    fn likelier(pair: &Pair<T>, key: u64) -> (u64, T) {
        pair[usize::from(pair[0].get().0 != key)].get()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::words;

    #[test]
    fn a_selection_is_the_same_whatever_was_remembered() {
        let text: String = (0..60_000).map(|number| format!("{} ", number * 7 % 40_000)).collect();
        let (words, memo) = (words(&text), Memo::<usize>::default());
        let length = |word: &Word| word.range().len();
        let expected: Vec<_> = (0..).zip(&words).filter(|(_, word)| length(word) == 4).map(|(at, _)| at).collect();
        for _ in 0..2 {
            assert_eq!(memo.select(&words, length, |_, length| length == 4), expected);
        }
    }
}
