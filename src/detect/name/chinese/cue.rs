//! Words that stand next to Chinese names.

use std::collections::HashMap;
use std::sync::LazyLock;

use foldhash::fast::FixedState;

use crate::language::han::TITLES;
use crate::text::{key, slice};

const CUES: &str = include_str!("../../../../data/tagger/chinese-cues.txt");

/// The lists of `data/tagger/chinese-cues.txt`, in its order, and then the titles.
#[derive(Clone, Copy)]
pub enum Cue {
    Introduction,
    Role,
    Preposition,
    Towards,
    Deed,
    Thing,
    Detail,
    Title,
}

/// For each cue word, one bit per list that has it.
static CUE_WORDS: LazyLock<HashMap<u64, u8, FixedState>> = LazyLock::new(|| {
    let mut words: HashMap<_, _, _> = TITLES.iter().map(|title| (key(title), 1 << Cue::Title as u8)).collect();
    for (list, section) in CUES.split("\n\n").skip(1).enumerate() {
        for word in section.lines().skip(1).flat_map(str::split_ascii_whitespace) {
            *words.entry(key(word)).or_default() |= 1 << list;
        }
    }
    words
});

/// The lists that some words are in.
#[derive(Clone, Copy)]
pub struct Cues(u8);

impl Cues {
    pub fn of(word: &str) -> Self {
        Self(CUE_WORDS.get(&key(word)).copied().unwrap_or_default())
    }

    pub fn starting(text: &str) -> Self {
        Self::of_any(text.char_indices().map(|(at, last)| slice(text, ..at + last.len_utf8())))
    }

    pub fn ending(text: &str) -> Self {
        Self::of_any(text.char_indices().rev().map(|(at, _)| slice(text, at..)))
    }

    pub fn has(self, cue: Cue) -> bool {
        self.0 >> cue as u8 & 1 != 0
    }

    pub fn is_any(self) -> bool {
        self.0 != 0
    }

    fn of_any<'a>(longer_and_longer: impl Iterator<Item = &'a str>) -> Self {
        Self(longer_and_longer.take(3).fold(0, |lists, word| lists | Self::of(word).0))
    }
}
