//! A file of short word lists, each under a line that starts with its `[heading]`.

use crate::keys::Map;
use crate::text::{key, key_with_char};

pub struct Lists<T>(Map<u64, T>);

impl<T: Copy> Lists<T> {
    /// `lists` names them in the order of the file.
    pub fn new(file: &str, lists: impl IntoIterator<Item = T>) -> Self {
        let mut entries = Map::default();
        for (section, list) in file.split("\n[").skip(1).zip(lists) {
            entries.extend(section.lines().skip(1).flat_map(|line| line.split(", ")).map(|entry| (key(entry), list)));
        }
        entries.remove(&key(""));
        Self(entries)
    }

    /// The list that has the entry with this key.
    pub fn of(&self, key: u64) -> Option<T> {
        self.0.get(&key).copied()
    }

    /// The list that has a Russian noun of which this is an oblique case: «в Максидоме», «из Риглы».
    pub fn of_declined(&self, spelling: &str) -> Option<T> {
        let stems = ["а", "у", "е", "ы", "и", "ом", "ой"].iter().filter_map(|ending| spelling.strip_suffix(ending));
        stems.map(key).find_map(|stem| self.of(stem).or_else(|| self.of(key_with_char(stem, 'а'))))
    }
}
