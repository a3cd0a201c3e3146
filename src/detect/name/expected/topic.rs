//! What a sentence is about, as far as a list of words can tell.

use std::ops::Range;
use std::sync::LazyLock;

use crate::language::lists::Lists;
use crate::text::{Passage, key_with, key_with_char};

/// How far before a name a word of [`List::Before`] may stand.
const MOST_BEFORE: usize = 4;

/// A later one outweighs an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    People,
    Travel,
    Machines,
}

/// The lists of `data/tagger/affairs.txt`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum List {
    Anywhere(Topic),
    Before,
    After,
}

static LISTS: LazyLock<Lists<List>> = LazyLock::new(|| {
    let [people, travel, machines] = [Topic::People, Topic::Travel, Topic::Machines].map(List::Anywhere);
    Lists::new(
        include_str!("../../../../data/tagger/affairs.txt"),
        [people, List::Before, List::After, travel, machines],
    )
});

/// By the words of the sentence, up to `reach` on each side of the name.
pub fn around(passage: &Passage<'_>, name: &Range<usize>, reach: usize) -> Option<Topic> {
    let is_joined = |gap: usize| {
        let marks = passage.gap_before(gap);
        marks.len() < 8 && !marks.contains(['!', '?', ';', '\n', '|', '\t']) && !marks.contains(". ")
    };
    let before = (name.start.saturating_sub(reach)..name.start).rev().take_while(|at| is_joined(at + 1));
    let after = (name.end..name.end + reach).take_while(|at| is_joined(*at));
    let script = |at: usize| passage.words.get(at).map(|word| word.script);
    let shown = |at: usize| match list_of(passage, at)? {
        List::Before => (at < name.start && name.start - at <= MOST_BEFORE).then_some(Topic::People),
        List::After => (at >= name.end).then_some(Topic::People),
        List::Anywhere(topic) => Some(topic),
    };
    // Russian text keeps Latin letters for brands.
    before.chain(after).filter(|at| script(*at) == script(name.start)).filter_map(shown).max()
}

pub fn is_of_people(passage: &Passage<'_>, index: usize) -> bool {
    list_of(passage, index) == Some(List::Anywhere(Topic::People))
}

/// The list that has this word with the next one, or else alone.
fn list_of(passage: &Passage<'_>, index: usize) -> Option<List> {
    let word = passage.words.get(index)?;
    let pair = passage.words.get(index + 1).map(|next| key_with(key_with_char(word.key, ' '), passage.spelling(next)));
    pair.and_then(|pair| LISTS.of(pair)).or_else(|| LISTS.of_word(passage.spelling(word)))
}
