//! Words that are spelt out letter by letter, as on the phone: `S-M-Y-T-H-E`, `S M Y T H E`, `S, M, Y, T, H, E`.

use std::ops::Range;

use super::{Case, Passage, Word};

const LETTERS: Range<usize> = 4..32;
/// The longer of two that start alike comes first.
const SEPARATORS: [&str; 4] = ["-", " - ", " ", ", "];

/// The words of each, in order.
pub fn all_in<'a>(passage: &'a Passage<'_>) -> impl Iterator<Item = Range<usize>> + 'a {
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
            let goes_on = |at: &usize| {
                passage.words.get(*at).is_some_and(|it| fits(passage, it, gap)) && passage.gap_before(*at) == gap
            };
            let is_start = fits(passage, first, gap) && SEPARATORS.contains(&gap);
            let run = start..start + 1 + if is_start { (start + 1..).take_while(goes_on).count() } else { 0 };
            start = if run.len() >= LETTERS.start { run.end } else { start + 1 };
            if LETTERS.contains(&run.len()) {
                return Some(run);
            }
        }
    })
}

/// Where one may start that the end of a text cuts short. The first letter of a run may be the last of another.
pub fn starts_at_end<'a>(passage: &'a Passage<'a>) -> impl Iterator<Item = usize> {
    let (end, tail) = (passage.words.len(), passage.gap_before(passage.words.len()));
    let is_open = passage.words.last().is_some_and(|word| fits(passage, word, "-"));
    SEPARATORS.into_iter().filter(move |gap| is_open && gap.starts_with(tail)).flat_map(move |gap| {
        let is_in_it = |(index, word): &(usize, &Word)| {
            (index + 1 == end || passage.gap_before(index + 1) == gap) && fits(passage, word, gap)
                || word.end() == passage.text.len()
        };
        let length = passage.words.iter().enumerate().rev().take(LETTERS.end).take_while(is_in_it).count();
        passage.words.iter().skip(end - length).take(2).map(Word::start)
    })
}

/// The word that is all of the text, and what parts its letters.
pub fn word(text: &str) -> Option<(String, &'static str)> {
    let rest = text.strip_prefix(char::is_alphabetic)?;
    let separator = SEPARATORS.into_iter().find(|separator| rest.starts_with(separator))?;
    let is_spelt = text.split(separator).all(|piece| piece.parse().is_ok_and(char::is_alphabetic));
    let word = text.replace(separator, "");
    (is_spelt && LETTERS.contains(&word.chars().count())).then_some((word, separator))
}

pub fn spell(word: &str, separator: &str) -> String {
    word.split_inclusive(|_| true).collect::<Vec<_>>().join(separator)
}

/// Small letters with spaces between them are variables as often.
fn fits(passage: &Passage<'_>, word: &Word, gap: &str) -> bool {
    let is_letter = word.range().len() <= 2 && word.is_alphabetic() && passage.spelling(word).chars().count() == 1;
    is_letter && (gap == "-" || word.case != Case::Lower)
}
