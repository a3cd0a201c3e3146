//! Words that stand next to Chinese names.

use std::collections::HashMap;
use std::sync::LazyLock;

use foldhash::fast::FixedState;

use crate::language::han_title::{self, Address};
use crate::text::{key, key_with_char, slice};

/// In characters.
const LONGEST: usize = 3;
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
    Opening,
    Closing,
    Unit,
    Title,
}

/// Each title by its key.
static ADDRESSES: LazyLock<HashMap<u64, Address, FixedState>> =
    LazyLock::new(|| han_title::all().map(|(address, title)| (key(title), address)).collect());

pub fn address(title: &str) -> Option<Address> {
    ADDRESSES.get(&key(title)).copied()
}

/// For each cue word, one bit per list that has it.
static CUE_WORDS: LazyLock<HashMap<u64, u16, FixedState>> = LazyLock::new(|| {
    let titles = han_title::all().filter(|(address, _)| *address != Address::Clipped);
    let mut words: HashMap<_, _, _> = titles.map(|(_, title)| (key(title), 1 << Cue::Title as u8)).collect();
    for (list, section) in CUES.split("\n\n").skip(1).enumerate() {
        for word in section.lines().skip(1).flat_map(str::split_ascii_whitespace) {
            *words.entry(key(word)).or_default() |= 1 << list;
        }
    }
    words
});

/// The lists that some words are in.
#[derive(Clone, Copy)]
pub struct Cues(u16);

impl Cues {
    pub fn of(word: &str) -> Self {
        Self::of_any([key(word)])
    }

    pub fn starting(text: &str) -> Self {
        let longer = |stem: &mut u64, last| {
            *stem = key_with_char(*stem, last);
            Some(*stem)
        };
        Self::of_any(text.chars().take(LONGEST).scan(const { key("") }, longer))
    }

    pub fn ending(text: &str) -> Self {
        Self::of_any(text.char_indices().rev().take(LONGEST).map(|(at, _)| key(slice(text, at..))))
    }

    pub fn has(self, cue: Cue) -> bool {
        self.0 >> cue as u8 & 1 != 0
    }

    pub fn is_listed(self) -> bool {
        self.0 != 0
    }

    /// Whether the words have a part in the clause that names seldom have.
    pub fn is_any(self) -> bool {
        self.0 & !(1 << Cue::Opening as u8 | 1 << Cue::Closing as u8 | 1 << Cue::Unit as u8) != 0
    }

    #[inline]
    fn of_any(keys: impl IntoIterator<Item = u64>) -> Self {
        let words = &*CUE_WORDS;
        Self(keys.into_iter().filter_map(|key| words.get(&key)).fold(0, |all, lists| all | lists))
    }
}
