//! One string split into words, with the other ways to read it. Each of those is worked out once, when first asked for.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

use super::encoded::Decoded;
use super::{Rewritten, Script, Word, plain, slice, words};

/// One string, or one [`super::Window`] of a long one.
pub struct Passage<'a> {
    pub text: &'a str,
    pub words: Cow<'a, [Word]>,
    pub field: Field<'a>,
    figures: Cow<'a, [usize]>,
    others: Rc<Others>,
}

/// Where a string stands in a tool's arguments or result. All empty for prose.
#[derive(Clone, Copy, Default, Hash)]
pub struct Field<'a> {
    /// The member's name as written; for an array's element, the array's.
    pub name: &'a str,
    /// The name of the object that holds the member.
    pub parent: &'a str,
    /// The names of the first members of that object.
    pub siblings: &'a [String],
}

impl Field<'_> {
    pub const MAX_SIBLINGS: usize = 16;
}

/// What a passage knows of its text, for a text that is kept.
pub(super) struct Split {
    words: Vec<Word>,
    figures: Vec<usize>,
    others: Rc<Others>,
}

#[derive(Default)]
struct Others {
    decoded: OnceCell<Vec<Decoded>>,
    plain: OnceCell<Option<(Rewritten, Split)>>,
    simplified: OnceCell<Option<(String, Split)>>,
    views: OnceCell<Vec<(Rewritten, Split)>>,
    numerals: OnceCell<Vec<Range<usize>>>,
}

impl Split {
    pub fn of(text: &str) -> Self {
        let (words, mut figures) = (words(text), Vec::new());
        for (index, word) in words.iter().enumerate() {
            if matches!(word.script, Script::Digits | Script::Han) {
                figures.push(index);
            }
        }
        Self { words, figures, others: Rc::default() }
    }

    pub fn passage<'a>(&'a self, text: &'a str, field: Field<'a>) -> Passage<'a> {
        let (words, figures) = (Cow::from(&self.words), Cow::from(&self.figures));
        Passage { text, words, field, figures, others: self.others.clone() }
    }
}

impl<'a> Passage<'a> {
    pub fn new(text: &'a str, field: Field<'a>) -> Self {
        let Split { words, figures, others } = Split::of(text);
        Self { text, words: words.into(), field, figures: figures.into(), others }
    }

    pub fn prose(text: &'a str) -> Self {
        Self::new(text, Field::default())
    }

    pub fn without_last_spaces(&self) -> Passage<'_> {
        let (words, figures) = (Cow::from(&*self.words), Cow::from(&*self.figures));
        Passage { text: self.text.trim_end_matches(' '), words, field: self.field, figures, others: Rc::default() }
    }

    /// The words that may be numbers, with their indexes: digits, and Han characters. Most rules start from these few.
    #[inline]
    pub fn figures(&self) -> impl Iterator<Item = (usize, &Word)> {
        self.figures.iter().filter_map(|index| Some((*index, self.words.get(*index)?)))
    }

    pub fn follows_apostrophe(&self, index: usize) -> bool {
        index > 0 && matches!(self.gap_before(index), "'" | "’" | "ʼ")
    }

    /// Whether the word is the `s` of a possessive.
    pub fn is_possessive(&self, index: usize) -> bool {
        self.follows_apostrophe(index)
            && self.words.get(index).is_some_and(|word| word.key == const { super::key("s") })
    }

    /// The parts that are in the escapes of URLs or HTML, which most texts have none of.
    pub fn decoded(&self) -> &[Decoded] {
        self.others.decoded.get_or_init(|| Decoded::all_in(self.text))
    }

    /// The passage in [`plain`] text, unless it is so already, and the way back from that.
    pub fn plain(&self) -> Option<(Passage<'_>, &Rewritten)> {
        let split = |plain: Rewritten| {
            let split = Split::of(&plain.text);
            split.others.plain.get_or_init(|| None);
            (plain, split)
        };
        let (plain, split) = self.others.plain.get_or_init(|| plain::rewrite(self.text).map(split)).as_ref()?;
        Some((split.passage(&plain.text, self.field), plain))
    }

    /// The passage in the text that `simplify` gives, which has its words in the same places.
    pub fn simplified(&self, simplify: impl FnOnce() -> Option<String>) -> Option<Passage<'_>> {
        let split = |text: String| {
            let split = Split::of(&text);
            split.others.simplified.get_or_init(|| None);
            (text, split)
        };
        let (text, split) = self.others.simplified.get_or_init(|| simplify().map(split)).as_ref()?;
        Some(split.passage(text, self.field))
    }

    /// The passage in each of the texts that `rewrite` gives, with the way back from it.
    pub fn views(&self, rewrite: fn(&str) -> Vec<Rewritten>) -> impl Iterator<Item = (Passage<'_>, &Rewritten)> {
        let split = |view: Rewritten| {
            let split = Split::of(&view.text);
            (view, split)
        };
        let views = self.others.views.get_or_init(|| rewrite(self.text).into_iter().map(split).collect());
        views.iter().map(|(view, split)| (split.passage(&view.text, self.field), view))
    }

    /// The stretches of words that `find` takes for numbers read out.
    pub fn numerals(&self, find: fn(&Passage<'_>) -> Vec<Range<usize>>) -> &[Range<usize>] {
        self.others.numerals.get_or_init(|| find(self))
    }

    /// The index of the first word of digits from this word on.
    pub fn next_digits(&self, from: usize) -> Option<usize> {
        let rest = self.figures.get(self.figures.partition_point(|index| *index < from)..)?;
        rest.iter().copied().find(|index| self.words.get(*index).is_some_and(|word| word.script == Script::Digits))
    }

    /// The word as written.
    #[inline]
    pub fn spelling(&self, word: &Word) -> &'a str {
        slice(self.text, word.range())
    }

    /// The text between word `index` and the word before it, or the start. One past the last word gives the tail.
    pub fn gap_before(&self, index: usize) -> &'a str {
        let start = index.checked_sub(1).and_then(|before| self.words.get(before)).map_or(0, Word::end);
        slice(self.text, start..self.words.get(index).map_or(self.text.len(), Word::start))
    }

    /// The index of the first word that ends after the byte offset.
    pub fn word_at(&self, offset: usize) -> usize {
        self.words.partition_point(|word| word.end() <= offset)
    }
}
