//! Names that marks enclose or part, where the tagger skips words: `C:\Users\Helen Marsh\`, `Helen Marsh.pdf`,
//! «Паспорт_Иванова.jpg», `Helen;Marsh`, «ЛапшинаК.О.». Such words are read again by themselves, with spaces between.

use std::ops::Range;

use super::candidate::{entry, is_in_code};
use super::tagger::MOST_WORDS;
use crate::detect::chars;
use crate::detect::source::Source;
use crate::language::lexicon::Entry;
use crate::text::{Case, Passage, Script, Word};

/// A first name, a middle one and a surname.
const MOST_CELLS: usize = 3;

/// Gives the names in a text that has no marks left, and so is not read so again.
pub type Find<'a> = &'a dyn Fn(&Passage<'_>) -> Vec<Range<usize>>;

pub struct Reader<'a> {
    passage: &'a Passage<'a>,
    source: &'a Source<'a>,
    find: Find<'a>,
    /// The first word that no phrase, and that no row, has taken.
    unread: [usize; 2],
}

impl<'a> Reader<'a> {
    pub fn new(passage: &'a Passage<'a>, source: &'a Source<'a>, find: Find<'a>) -> Self {
        Self { passage, source, find, unread: [0; 2] }
    }

    pub fn read(&mut self, index: usize, word: &Word, names: &mut Vec<Range<usize>>) {
        match (word.script, word.case) {
            (Script::Cyrillic, Case::Mixed) => names.extend(self.run_together(index, word)),
            (Script::Cyrillic, _) | (Script::Latin, Case::Title | Case::Upper) => {
                if let Some(phrase) = (index >= self.unread[0]).then(|| self.phrase(index, word)).flatten() {
                    self.unread[0] = phrase.end;
                    names.extend(self.names(&phrase).filter(|name| name.len() > 1 || self.is_proper(name.start)));
                }
                if let Some(cells) = (index >= self.unread[1]).then(|| self.cells(index, word)).flatten() {
                    self.unread[1] = cells.end;
                    // More lines than a name has are a list.
                    let are_lines = self.passage.gap_before(cells.start + 1).ends_with('\n');
                    let may_hold_one = (!are_lines || cells.len() <= MOST_CELLS) && self.is_full(&cells);
                    let found = may_hold_one.then(|| self.names(&cells)).into_iter().flatten();
                    let found = found.filter(|name| !are_lines || *name == cells);
                    names.extend(found.filter(|name| self.is_full(name)).flatten().map(|at| at..at + 1));
                }
            }
            _ => {}
        }
    }

    /// Words that touch the marks of a path or of code. No identifier has a space in it, and hardly any is Russian.
    fn phrase(&self, index: usize, word: &Word) -> Option<Range<usize>> {
        let (passage, is_russian) = (self.passage, word.script == Script::Cyrillic);
        let mut words = self.row(index, |other, gap| {
            other.script == word.script && (gap == " " && other.case == word.case || gap == "_" && is_russian)
        });
        // The letter of `Model D7` is no initial.
        words.end -= usize::from(words.end - 1 > index && passage.words.get(words.end - 1)?.range().len() == 1);
        let is_phrase = words.len() > 1 || is_russian && is_in_code(passage, word) && self.touches(&words, '_');
        // In source code, `public Page Frank(…)` is no data.
        let is_data =
            || passage.gap_before(words.start).ends_with(['\\', '/', '%', '"', '\'']) && word.case == Case::Title;
        let is_enclosed =
            || passage.words.get(words.clone()).is_some_and(|all| all.iter().any(|it| is_in_code(passage, it)));
        (is_phrase && is_enclosed() && (!self.source.surrounds(word.range()) || is_data())).then_some(words)
    }

    /// Neighbouring cells of one word each.
    fn cells(&self, index: usize, word: &Word) -> Option<Range<usize>> {
        let passage = self.passage;
        let mark = [index + 1, index].into_iter().find_map(|gap| cell_mark(passage.gap_before(gap)))?;
        let words = self.row(index, |other, gap| {
            (other.script, other.case) == (word.script, word.case) && cell_mark(gap) == Some(mark)
        });
        // Of the cells that were read, only the last few can start a name that ends after them. Lines are judged by their count.
        let unread = if mark.ends_with('\n') { 0 } else { self.unread[1].saturating_sub(MOST_CELLS - 1) };
        let words = words.start.max(unread)..words.end;
        // A word at either end may belong to a longer name in its own cell.
        let is_continued = |at: usize, gap: usize| {
            passage.gap_before(gap) == " "
                && passage.words.get(at).is_some_and(|it| it.case != Case::Lower && it.is_alphabetic())
        };
        let words = words.start + usize::from(is_continued(words.start.wrapping_sub(1), words.start))
            ..words.end - usize::from(is_continued(words.end, words.end) || self.ends_in_a_caption(&words));
        // The rows that a program prints look like its source: `(1, 'Helen', 'Marsh'),`.
        let is_code =
            || if mark.len() > 2 { self.source.is_in_file(word.start()) } else { self.source.surrounds(word.range()) };
        (words.len() > 1 && !is_code()).then_some(words)
    }

    /// The last word opens the next field of a record: `Rep: Emma` above `Price: 4` or `Floor number: 4`.
    fn ends_in_a_caption(&self, words: &Range<usize>) -> bool {
        let passage = self.passage;
        let (before, after) = (passage.gap_before(words.start), passage.gap_before(words.end));
        let is_signed = after.trim_start_matches(' ').starts_with([':', '=']);
        let is_a_value = before.trim_end_matches(' ').ends_with([':', '\t', '-', '—']) && words.len() == 2;
        let goes_on = passage.gap_before(words.end - 1).ends_with('\n')
            && after.starts_with([' ', '\t'])
            && !after.contains('\n')
            && words.end < passage.words.len();
        let is_everyday = || passage.words.get(words.end - 1).is_some_and(|last| entry(passage, last).is_ordinary());
        let is_longer = matches!(after, " " | "-") && passage.gap_before(words.end + 1).starts_with(':');
        is_signed && is_a_value || (is_signed || is_a_value && (goes_on || is_longer)) && is_everyday()
    }

    /// «ЛапшинаК.О.», «КсенияЛапшина»
    fn run_together(&self, index: usize, word: &Word) -> Option<Range<usize>> {
        let passage = self.passage;
        let has_initial = passage.gap_before(index + 1) == "."
            && passage.words.get(index + 1).is_some_and(|it| (it.case, it.range().len()) == (Case::Title, 2));
        let mut parts: Vec<_> = chars::parts_backwards(passage.spelling(word)).take(MOST_WORDS).collect();
        parts.get(1)?;
        parts.reverse();
        let text = parts.join(" ");
        let apart = Passage::prose(&text);
        let is_name = (self.find)(&apart).first().is_some_and(|name| match apart.words.as_ref() {
            [surname, letter] if letter.range().len() == 2 => {
                name.start == 0 && has_initial && surname.case == Case::Title
            }
            words => *name == (0..words.len()) && is_full(words.iter().map(|it| entry(&apart, it))),
        });
        is_name.then_some(index..index + 1 + usize::from(has_initial))
    }

    /// The words around this one that the test joins to it, given each and the gap on its near side.
    fn row(&self, index: usize, joins: impl Fn(&Word, &str) -> bool) -> Range<usize> {
        let joins = |at: usize, gap: usize| {
            self.passage.words.get(at).is_some_and(|it| joins(it, self.passage.gap_before(gap)))
        };
        let first = (0..index).rev().take(MOST_WORDS).take_while(|at| joins(*at, at + 1)).last();
        let last = (index + 1..index + MOST_WORDS).take_while(|at| joins(*at, *at)).last();
        first.unwrap_or(index)..last.unwrap_or(index) + 1
    }

    fn names(&self, words: &Range<usize>) -> impl Iterator<Item = Range<usize>> + use<> {
        let (first, all) = (words.start, self.passage.words.get(words.clone()).unwrap_or_default());
        let text = all.iter().map(|word| self.passage.spelling(word)).collect::<Vec<_>>().join(" ");
        (self.find)(&Passage::prose(&text)).into_iter().map(move |name| first + name.start..first + name.end)
    }

    fn touches(&self, words: &Range<usize>, mark: char) -> bool {
        self.passage.gap_before(words.start).ends_with(mark) || self.passage.gap_before(words.end).starts_with(mark)
    }

    /// Whether a lone word is Russian, has its capital and is no other word.
    fn is_proper(&self, index: usize) -> bool {
        let word = self.passage.words.get(index).filter(|it| (it.script, it.case) == (Script::Cyrillic, Case::Title));
        word.is_some_and(|word| !entry(self.passage, word).is_ordinary())
    }

    fn is_full(&self, name: &Range<usize>) -> bool {
        is_full(self.passage.words.get(name.clone()).unwrap_or_default().iter().map(|word| entry(self.passage, word)))
    }
}

/// What parts two cells of a row, two lines of a form or two words of a query, if this gap does. A comma with a space after it lists people.
fn cell_mark(gap: &str) -> Option<&str> {
    if gap == " " || gap == ", " || gap == "; " || gap.len() > 32 {
        return None;
    }
    let mark = gap.trim_matches(' ');
    let is_bare = matches!(mark, "\t" | ";" | "," | "|")
        || matches!(gap, "\n" | "\r\n" | "+")
        || mark.is_empty() && gap.len() > 2;
    let is_quoted =
        matches!(mark.as_bytes(), [a @ (b'"' | b'\''), b',' | b';', b] | [a @ (b'"' | b'\''), b',', b' ', b] if a == b);
    (is_bare || is_quoted).then_some(mark)
}

/// Whether one word is a usual first name, and another a surname or a patronymic.
pub fn is_full(words: impl Iterator<Item = Entry> + Clone) -> bool {
    let is_given = |it: &Entry| it.first_name() > 1 || it.is_first_name() && !it.is_ordinary() && it.person() > 5;
    let is_family = |it: Entry| it.is_surname() && (!it.is_place() || it.person() > 2) || it.is_patronymic();
    let mut given = words.clone().enumerate().filter(|(_, it)| is_given(it));
    given.any(|(own, _)| words.clone().enumerate().any(|(at, it)| at != own && is_family(it)))
}
