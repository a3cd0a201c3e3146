//! A file of short word lists, each under a line that starts with its `[heading]`.

use crate::keys::Map;
use crate::text::key;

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
}
