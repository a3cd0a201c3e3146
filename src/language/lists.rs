//! A file of short word lists, each under a line that starts with its `[heading]`.

use crate::keys::Map;
use crate::text::{key, key_with_char, slice};

/// In letters, after a stem.
const LONGEST_ENDING: usize = 3;

pub struct Lists<T>(Map<u64, T>);

impl<T: Copy> Lists<T> {
    /// `lists` names them in the order of the file.
    pub fn new(file: &str, lists: impl IntoIterator<Item = T>) -> Self {
        let mut entries = Map::default();
        for (section, list) in sections(file).zip(lists) {
            entries.extend(section.map(|entry| (key(entry), list)));
        }
        Self(entries)
    }

    /// The list that has the entry with this key.
    pub fn of(&self, key: u64) -> Option<T> {
        self.0.get(&key).copied()
    }

    /// The list that has the word, or its start as `stem*`.
    pub fn of_word(&self, spelling: &str) -> Option<T> {
        let ends = spelling.char_indices().rev().take(LONGEST_ENDING).map(|(at, _)| at);
        let mut stems = [spelling.len()].into_iter().chain(ends).map(|end| key(slice(spelling, ..end)));
        self.of(key(spelling)).or_else(|| stems.find_map(|stem| self.of(key_with_char(stem, '*'))))
    }

    /// The list that has a Russian noun of which this is an oblique case: «в Максидоме», «из Риглы».
    pub fn of_declined(&self, spelling: &str) -> Option<T> {
        let stems = ["а", "у", "е", "ы", "и", "ом", "ой"].iter().filter_map(|ending| spelling.strip_suffix(ending));
        stems.map(key).find_map(|stem| self.of(stem).or_else(|| self.of(key_with_char(stem, 'а'))))
    }
}

/// The entries of each list.
pub fn sections(file: &str) -> impl Iterator<Item = impl Iterator<Item = &str>> {
    let lines = file.split("\n[").skip(1).map(|section| section.lines().skip(1));
    lines.map(|lines| lines.flat_map(|line| line.split(", ")).filter(|entry| !entry.is_empty()))
}
