//! Words of address, which announce a name and are no part of it.

use crate::text::{Passage, key};

/// Whom a title is used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Title {
    Man,
    Woman,
    Anyone,
}

const TITLES: [(u64, Title); 8] = [
    (key("mr"), Title::Man),
    (key("господин"), Title::Man),
    (key("mrs"), Title::Woman),
    (key("ms"), Title::Woman),
    (key("miss"), Title::Woman),
    (key("госпожа"), Title::Woman),
    (key("dr"), Title::Anyone),
    (key("prof"), Title::Anyone),
];

impl Title {
    /// The title that the word with this key is.
    #[inline]
    pub fn of(key: u64) -> Option<Self> {
        TITLES.iter().find(|(known, _)| *known == key).map(|(_, title)| *title)
    }
}

/// Whether «Ф.И.О.» starts with this word. Its letters are nobody's initials.
pub fn is_caption(passage: &Passage<'_>, first: usize) -> bool {
    passage.words.iter().skip(first).take(3).map(|word| word.key).eq(const { [key("ф"), key("и"), key("о")] })
}
