//! Names that touch the marks of a path or of code, where the tagger skips words: `C:\Users\Helen Marsh\`, `Helen Marsh.pdf`,
//! «Паспорт_Иванова.jpg». No identifier has a space in it, and hardly any is Russian, so such words are read by themselves.

use std::ops::Range;

use super::candidate::{entry, is_in_code};
use super::tagger::MOST_WORDS;
use crate::detect::source::Source;
use crate::text::{Case, Passage, Script, Word, slice};

/// The words around this one that are worth reading by themselves.
pub fn phrase(passage: &Passage<'_>, source: &Source<'_>, index: usize, word: &Word) -> Option<Range<usize>> {
    let is_russian = word.script == Script::Cyrillic;
    if !is_russian && !matches!(word.case, Case::Title | Case::Upper) {
        return None;
    }
    let joins = |at: usize, gap: usize| {
        passage.words.get(at).is_some_and(|it| it.script == word.script && (is_russian || it.case == word.case))
            && match passage.gap_before(gap) {
                " " => !is_russian || passage.words.get(at).is_some_and(|it| it.case == word.case),
                gap => gap == "_" && is_russian,
            }
    };
    let first = (0..index).rev().take(MOST_WORDS).take_while(|at| joins(*at, at + 1)).last().unwrap_or(index);
    let last = (index + 1..index + MOST_WORDS).take_while(|at| joins(*at, *at)).last().unwrap_or(index);
    // The letter of `Model D7` is no initial.
    let last = last - usize::from(last > index && passage.words.get(last)?.range().len() == 1);
    let is_enclosed = passage.words.get(first..=last)?.iter().any(|it| is_in_code(passage, it));
    let is_phrase = last > first || is_russian && [first, last + 1].iter().any(|gap| passage.gap_before(*gap) == "_");
    // `public Page Frank(…)`
    let is_data = || passage.gap_before(first).ends_with(['\\', '/', '%', '"', '\'']) && word.case == Case::Title;
    (is_phrase && is_enclosed && (!source.surrounds(word.range()) || is_data())).then_some(first..last + 1)
}

/// The names that `find` shows in the phrase, which has no marks left to be read so again.
/// A lone one counts only if it is Russian, has its capital and is no other word.
pub fn names(
    passage: &Passage<'_>,
    phrase: &Range<usize>,
    find: impl Fn(&Passage<'_>) -> Vec<Range<usize>>,
) -> Vec<Range<usize>> {
    let words = passage.words.get(phrase.clone()).unwrap_or_default();
    let bytes = words.first().zip(words.last()).map_or(0..0, |(first, last)| first.start()..last.end());
    let is_proper = |word: &Word| {
        (word.script, word.case) == (Script::Cyrillic, Case::Title) && !entry(passage, word).is_ordinary()
    };
    let found = find(&Passage::prose(&slice(passage.text, bytes).replace('_', " "))).into_iter();
    let sure = found.filter(|name| name.len() > 1 || words.get(name.start).is_some_and(is_proper));
    sure.map(|name| phrase.start + name.start..phrase.start + name.end).collect()
}
