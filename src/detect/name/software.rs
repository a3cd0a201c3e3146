//! Languages, libraries and tools that are called as people are. One that is taken for a person would be replaced in every
//! file of a project.

use std::cell::OnceCell;
use std::ops::Range;
use std::sync::LazyLock;

use super::candidate::entry;
use super::doubt::{CONJUNCTIONS, TECHNICAL};
use super::product::is_claimed;
use crate::detect::Span;
use crate::keys::Set;
use crate::language::lists::Lists;
use crate::text::{Case, Passage, Word, key, key_set, slice};

/// The lists of `data/tagger/software.txt`, in its order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum List {
    Programs,
    Namesakes,
    Nouns,
    Before,
    After,
}

static LISTS: LazyLock<Lists<List>> = LazyLock::new(|| {
    Lists::new(
        include_str!("../../../data/tagger/software.txt"),
        [List::Programs, List::Namesakes, List::Nouns, List::Before, List::After],
    )
});

/// Most are programs and services. The list has people's names too, which the word lists must veto.
static BRANDS: LazyLock<Set<u64>> =
    LazyLock::new(|| include_str!("../../../data/tagger/brands.txt").lines().map(key).collect());

key_set!(LINKS = "for" "in");
// A person may stand between these and a noun: `give Adam API access`.
key_set!(GIVING = "give" "gave" "grant" "granted" "send" "sent" "show" "showed" "get" "got" "offer" "teach" "assign" "tell" "ask");
// Any other word after a number may be its unit: `give Adam 2.5 hours`.
key_set!(AFTER_VERSIONS = "or" "and" "to" "on" "in" "is" "was" "with" "has" "does" "и" "или" "на");

/// In a message this short, a phone or an address shows that it is about a person.
const SHORT_BYTES: usize = 400;

pub struct Software<'a> {
    passage: &'a Passage<'a>,
    details: &'a [Span],
    /// The keys of the namesakes that the text shows to be programs, at any of their mentions.
    shown: OnceCell<Set<u64>>,
}

impl<'a> Software<'a> {
    pub fn new(passage: &'a Passage<'a>, details: &'a [Span]) -> Self {
        Self { passage, details, shown: OnceCell::new() }
    }

    /// `Template Haskell`, but not `Ann Haskell` or `Dear Haskell`.
    pub fn is_one(&self, name: &Range<usize>) -> bool {
        let words = self.passage.words.get(name.clone()).unwrap_or_default();
        let is_program = |word: &Word| {
            LISTS.of(word.key) == Some(List::Programs)
                || LISTS.of_declined(self.passage.spelling(word)) == Some(List::Programs)
                || BRANDS.contains(&word.key) && !entry(self.passage, word).is_name()
                || is_namesake(word) && self.shown.get_or_init(|| shown(self.passage)).contains(&word.key)
        };
        let is_a_term = |word: &Word| {
            let it = entry(self.passage, word);
            let is_styled = it.is_ordinary() || matches!(word.case, Case::Upper | Case::Mixed);
            is_styled && it.first_name().max(it.surname()) < 2
        };
        words.iter().any(is_program)
            && words.iter().all(|word| is_program(word) || is_a_term(word))
            && !is_claimed(self.passage, name)
            && (self.passage.text.len() > SHORT_BYTES || self.details.iter().all(|value| value.label.is_secret()))
    }
}

/// Whether the word is a program's name and no common one of people.
pub fn is_nobody(passage: &Passage<'_>, word: &Word) -> bool {
    let it = entry(passage, word);
    LISTS.of(word.key) == Some(List::Programs) && it.first_name().max(it.surname()) < 2
}

fn is_namesake(word: &Word) -> bool {
    TECHNICAL.contains(word.key) || LISTS.of(word.key) == Some(List::Namesakes)
}

fn shown(passage: &Passage<'_>) -> Set<u64> {
    let namesakes = passage.words.iter().enumerate().filter(|(_, word)| is_namesake(word));
    namesakes.filter(|(at, _)| is_shown_at(passage, *at)).map(|(_, word)| word.key).collect()
}

fn is_shown_at(passage: &Passage<'_>, at: usize) -> bool {
    let key_of = |words: Range<usize>| {
        let (first, last) = (passage.words.get(words.start)?, passage.words.get(words.end.checked_sub(1)?)?);
        Some(key(slice(passage.text, first.start()..last.end())))
    };
    let is_in = |list: List, words: Range<usize>| key_of(words).and_then(|key| LISTS.of(key)) == Some(list);
    let is_word = |at: usize, test: &dyn Fn(u64) -> bool| passage.words.get(at).is_some_and(|word| test(word.key));
    let [near, far] = [1, 2].map(|back| at.wrapping_sub(back));
    // `Julia or Haskell`
    let is_paired = |link: usize, other: usize| {
        is_word(link, &|key| CONJUNCTIONS.contains(key)) && is_word(other, &|key| LISTS.of(key) == Some(List::Programs))
    };
    let by_words_before = || {
        is_in(List::Before, near..at)
            || is_in(List::Before, far..at)
            || is_word(near, &|key| LINKS.contains(key)) && is_in(List::Nouns, far..near)
            || is_paired(near, far)
    };
    let by_words_after = || {
        is_in(List::Nouns, at + 1..at + 2) && !is_word(near, &|key| GIVING.contains(key))
            || is_in(List::After, at + 1..at + 3)
            || is_version(passage, at + 1)
            || is_paired(at + 1, at + 2)
    };
    passage.gap_before(at) == " " && by_words_before() || passage.gap_before(at + 1) == " " && by_words_after()
}

/// `3.1` or `2.7.18`, but no price or time.
fn is_version(passage: &Passage<'_>, first: usize) -> bool {
    let digits = |at: usize| {
        let word = passage.words.get(at).filter(|_| at == first || passage.gap_before(at) == ".");
        word.map(|word| passage.spelling(word)).filter(|it| it.parse::<u8>().is_ok()).map(str::len)
    };
    let has_unit = passage.gap_before(first + 2) == " "
        && passage.words.get(first + 2).is_some_and(|word| !AFTER_VERSIONS.contains(word.key));
    !has_unit
        && matches!([first, first + 1, first + 2].map(digits), [Some(1), Some(1), _] | [Some(1), Some(2), Some(_)])
}
