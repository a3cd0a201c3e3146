//! Terms that are named after people, and that a model cannot know by another name: `Markov chain`, «болезнь Крона».

use std::ops::Range;
use std::sync::LazyLock;

use super::candidate::{entry, is_introduced};
use crate::language::lexicon::Entry;
use crate::language::lists::Lists;
use crate::text::{Passage, Script, Word, key, key_with, slice};

/// The lists of `data/tagger/eponyms.txt`, in its order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum List {
    SureTerms,
    Terms,
    Belongings,
    WholeTerms,
    Names,
}

static LISTS: LazyLock<Lists<List>> = LazyLock::new(|| {
    Lists::new(
        include_str!("../../../data/tagger/eponyms.txt"),
        [List::SureTerms, List::Terms, List::Belongings, List::WholeTerms, List::Names],
    )
});

/// A first name or a title makes it a person: `Helen Markov's chain`, `Mrs Parkinson's disease`.
pub fn is_one(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    let Some(words @ [first, ..]) = passage.words.get(name.clone()) else { return false };
    if is_a_saint(passage, name) {
        return true;
    }
    if (name.start + 1..name.end).any(|at| passage.gap_before(at) != "-") {
        return false;
    }
    let is_listed = words.iter().all(|word| LISTS.of(word.key) == Some(List::Names));
    let term =
        if first.script == Script::Latin { term_after(passage, name.end) } else { term_before(passage, name.start) };
    let is_term = match term {
        Some(List::SureTerms) => is_listed || words.iter().all(|word| may_be_a_namesake(passage, word)),
        Some(List::Terms) => is_listed,
        Some(List::Belongings) => {
            is_listed && !(passage.is_possessive(name.end) && words.iter().all(|word| is_common(passage, word)))
        }
        Some(List::WholeTerms) => true,
        // `Bellman-Ford`, but not `Wilson-Moore`.
        _ => is_listed && words.len() > 1 && !words.iter().all(|word| entry(passage, word).is_common_surname()),
    };
    is_term && !is_introduced(passage, name.start)
}

/// A Russian one is in the genitive: not «алгоритм Лапину отправьте» or «синдром Лапин не подтвердил».
fn may_be_a_namesake(passage: &Passage<'_>, word: &Word) -> bool {
    const OTHER_CASES: [&str; 9] = ["у", "ю", "ым", "им", "ом", "ов", "ев", "ин", "ий"];
    is_surname(entry(passage, word)) && !OTHER_CASES.iter().any(|ending| passage.spelling(word).ends_with(ending))
}

pub fn is_surname(entry: Entry) -> bool {
    entry.first_name() < entry.surname().max(2)
}

pub fn is_common(passage: &Passage<'_>, word: &Word) -> bool {
    entry(passage, word).surname() > 2 || entry(passage, word).first_name() > 1
}

/// Whether terms are named so, and few living people are.
pub fn is_famous(passage: &Passage<'_>, word: &Word) -> bool {
    let it = entry(passage, word);
    LISTS.of(word.key) == Some(List::Names) && it.surname() < 3 && it.first_name() < 2
}

/// Days and churches are named after them: «День святого Валентина». In the nominative, Святой is a surname.
fn is_a_saint(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    let Some([saint, given]) = passage.words.get(name.end.wrapping_sub(2)..name.end) else { return false };
    let is_oblique = |it: Entry| it.is_first_name() && !it.is_nominative();
    let is_declined = saint.key == const { key("святого") }
        || saint.key == const { key("святой") } && is_oblique(entry(passage, given));
    is_declined && name.len() <= 2 && passage.gap_before(name.end - 1) == " "
}

fn term_after(passage: &Passage<'_>, next: usize) -> Option<List> {
    let at = next + usize::from(passage.is_possessive(next));
    let term = |at: usize| {
        let word = passage.words.get(at).filter(|_| matches!(passage.gap_before(at), " " | "' " | "’ "));
        word.map(|word| LISTS.of(word.key))
    };
    // `Riemann zeta function`, but not `Murphy needs transform` or `Murphy's new test`.
    let is_rare = passage.words.get(at).is_some_and(|word| entry(passage, word).ordinary() < 2);
    term(at)?.or_else(|| term(at + 1)?.filter(|list| is_rare && *list != List::Names).map(|_| List::Terms))
}

fn term_before(passage: &Passage<'_>, first: usize) -> Option<List> {
    let is_near = |word: &&Word| word.script == Script::Cyrillic && passage.gap_before(first) == " ";
    let noun = passage.spelling(passage.words.get(first.checked_sub(1)?).filter(is_near)?);
    let name = passage.spelling(passage.words.get(first)?);
    // An ending has up to three letters, of two bytes each.
    let mut stems = (0..=3).filter_map(|ending| Some(key(slice(noun, ..noun.len().checked_sub(2 * ending)?))));
    stems.find_map(|stem| LISTS.of(key_with(key_with(stem, " "), name)).or_else(|| LISTS.of(stem)))
}
