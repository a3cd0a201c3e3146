//! The words of a conversation, each with the turn in which it first stands.
//!
//! Every word of every request passes through here, and words leave only in the reverse order of their coming. That
//! allows a plainer table than a map needs.

use std::hash::BuildHasher;

use crate::keys::Seeded;
use crate::text::Word;

/// Beyond this many distinct words, new ones are not noted.
const MAX_WORDS: usize = 400_000;

pub struct Vocabulary {
    /// Keys, in open addressing with linear probing; zero is free. At most half are used.
    slots: Vec<u64>,
    /// For each slot, its word's turn.
    turns: Vec<u32>,
    /// The used slots, in the order in which their words came.
    order: Vec<u32>,
    /// Odd and secret, since a client chooses the words.
    factor: u64,
}

impl Default for Vocabulary {
    fn default() -> Self {
        Self {
            slots: Vec::new(),
            turns: Vec::new(),
            order: Vec::new(),
            factor: Seeded::default().hash_one("words") | 1,
        }
    }
}

impl Vocabulary {
    /// Makes room for the words of this many bytes, so that the table need not grow in steps.
    pub fn expect_text(&mut self, bytes: usize) {
        // The longer a text, the fewer of its words are new: about its length to the power of 3/4.
        self.reserve(bytes.isqrt().pow(3).isqrt() / 2);
    }

    fn reserve(&mut self, more: usize) {
        let size = (2 * (self.order.len() + more).min(MAX_WORDS)).next_power_of_two().max(64);
        if size > self.slots.len() {
            let slots = std::mem::replace(&mut self.slots, vec![0; size]);
            let turns = std::mem::replace(&mut self.turns, vec![0; size]);
            for at in std::mem::replace(&mut self.order, Vec::with_capacity(size / 2)) {
                if let Some((key, turn)) = slots.get(at as usize).zip(turns.get(at as usize)) {
                    self.note(*key, *turn);
                }
            }
        }
    }

    /// Most words are known already and lie in their first slot, which a loop with no branch can tell for many at once.
    pub fn note_words(&mut self, words: &[Word], turn: u32) {
        for batch in words.chunks(64) {
            let is_absent = |word: &Word| self.slots.get(self.home(stored(word.key))) != Some(&stored(word.key));
            let mut absent = batch.iter().rfold(0_u64, |bits, word| bits << 1 | u64::from(is_absent(word)));
            while let Some(word) = batch.get(absent.trailing_zeros() as usize) {
                self.note(word.key, turn);
                absent &= absent - 1;
            }
        }
    }

    #[inline]
    pub fn note(&mut self, key: u64, turn: u32) {
        if let Err(free) = self.find(key) {
            self.add(free, key, turn);
        }
    }

    #[inline]
    pub fn has(&self, key: u64) -> bool {
        self.find(key).is_ok()
    }

    /// No turn before this one has the word.
    pub fn first_turn_with(&self, key: u64) -> Option<usize> {
        let turn = self.find(key).ok().and_then(|at| self.turns.get(at));
        turn.map(|turn| *turn as usize).or((self.order.len() == MAX_WORDS).then_some(0))
    }

    /// Forgets the words that first stand in this turn or a later one.
    pub fn forget_from(&mut self, turn: usize) {
        let is_late = |at: &mut u32| self.turns.get(*at as usize).is_some_and(|first| *first as usize >= turn);
        while let Some(slot) = self.order.pop_if(is_late).and_then(|at| self.slots.get_mut(at as usize)) {
            *slot = 0;
        }
    }

    /// How many bytes it takes.
    pub fn weight(&self) -> usize {
        self.slots.len() * 14
    }

    /// The key's slot, or else the free one where it belongs.
    #[inline]
    fn find(&self, key: u64) -> Result<usize, usize> {
        let (key, size) = (stored(key), self.slots.len());
        let mut at = self.home(key);
        loop {
            match self.slots.get(at) {
                Some(held) if *held == key => return Ok(at),
                Some(0) | None => return Err(at),
                Some(_) => at = (at + 1) & (size - 1),
            }
        }
    }

    #[inline]
    fn home(&self, key: u64) -> usize {
        // After one product, keys in even steps, as the tails of numbers are, can fall into long clusters.
        let hash = key.wrapping_mul(self.factor);
        let hash = (hash ^ hash >> 32).wrapping_mul(self.factor);
        (((hash >> 32) * self.slots.len() as u64) >> 32) as usize
    }

    fn add(&mut self, free: usize, key: u64, turn: u32) {
        if self.order.len() == MAX_WORDS {
            return;
        }
        if 2 * self.order.len() >= self.slots.len() {
            self.reserve(1);
            return self.note(key, turn);
        }
        if let Some((slot, first)) = self.slots.get_mut(free).zip(self.turns.get_mut(free)) {
            (*slot, *first) = (stored(key), turn);
            self.order.push(free as u32);
        }
    }
}

/// Zero, which is the key of some digits, would read as a free slot.
#[inline]
fn stored(key: u64) -> u64 {
    if key == 0 { u64::MAX } else { key }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn the_tails_of_numbers_do_not_crowd_together() {
        let mut vocabulary = Vocabulary::default();
        (0..20_000).for_each(|number| vocabulary.note(97 * number, 0));
        let longest = vocabulary.slots.split(|key| *key == 0).map(<[_]>::len).max();
        assert!(longest < Some(200), "{longest:?}");
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn it_agrees_with_a_map_as_turns_come_and_go(
            steps in prop::collection::vec((prop::collection::vec(0..300_u64, 0..80), 0..12_usize), 1..20),
        ) {
            let (mut vocabulary, mut map, mut turn) = (Vocabulary::default(), BTreeMap::new(), 0);
            for (keys, kept) in steps {
                turn = kept.min(turn);
                vocabulary.forget_from(turn);
                map.retain(|_, first| *first < turn);
                for key in keys {
                    vocabulary.note(key, turn as u32);
                    map.entry(key).or_insert(turn);
                }
                turn += 1;
                for key in 0..300 {
                    prop_assert_eq!(vocabulary.first_turn_with(key), map.get(&key).copied());
                }
            }
        }
    }
}
