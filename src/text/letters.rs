//! Words that are spelt out letter by letter, as on the phone: `S-M-Y-T-H-E`, `S M Y T H E`.

use std::ops::Range;

use super::{Case, Passage, Word};

const LETTERS: Range<usize> = 4..32;

/// The words of each, in order. Small letters with spaces are variables as often.
pub fn all_in<'a>(passage: &'a Passage<'_>) -> impl Iterator<Item = Range<usize>> + 'a {
    let is_letter = |word: &Word| is_letter(passage, word);
    let mut start = 0;
    std::iter::from_fn(move || {
        loop {
            // No run holds a longer word, so most words need no look.
            let [first, .., last] = passage.words.get(start..start + LETTERS.start)? else { return None };
            if last.range().len() > 2 {
                start += LETTERS.start;
                continue;
            }
            let gap = passage.gap_before(start + 1);
            let goes_on = |at: &usize| passage.words.get(*at).is_some_and(is_letter) && passage.gap_before(*at) == gap;
            let is_start =
                is_letter(first) && (gap == "-" || gap == " " && first.case != Case::Lower && last.case != Case::Lower);
            let run = start..start + 1 + if is_start { (start + 1..).take_while(goes_on).count() } else { 0 };
            start = if run.len() >= LETTERS.start { run.end } else { start + 1 };
            if LETTERS.contains(&run.len()) {
                return Some(run);
            }
        }
    })
}

/// Where the letters start that may be the first of one, at the end of a text that goes on.
pub fn at_end(passage: &Passage<'_>) -> Option<usize> {
    let end = passage.words.len();
    passage.words.last().filter(|word| is_letter(passage, word))?;
    let gap = Some(passage.gap_before(end)).filter(|tail| !tail.is_empty()).unwrap_or(passage.gap_before(end - 1));
    let is_in_it = |(index, word): &(usize, &Word)| {
        is_letter(passage, word)
            && (index + 1 == end || passage.gap_before(index + 1) == gap)
            && (gap == "-" || gap == " " && word.case != Case::Lower || word.end() == passage.text.len())
    };
    let first = passage.words.iter().enumerate().rev().take(LETTERS.end).take_while(is_in_it).last();
    first.map(|(_, first)| first.start())
}

/// The word that is all of the text, and what parts its letters.
pub fn word(text: &str) -> Option<(String, char)> {
    let separator = text.chars().nth(1).filter(|c| matches!(c, '-' | ' '))?;
    let is_spelt = text.split(separator).all(|piece| piece.parse().is_ok_and(char::is_alphabetic));
    let word = text.replace(separator, "");
    (is_spelt && LETTERS.contains(&word.chars().count())).then_some((word, separator))
}

pub fn spell(word: &str, separator: char) -> String {
    word.chars().flat_map(|letter| [separator, letter]).skip(1).collect()
}

fn is_letter(passage: &Passage<'_>, word: &Word) -> bool {
    word.range().len() <= 2 && word.is_alphabetic() && passage.spelling(word).chars().count() == 1
}
