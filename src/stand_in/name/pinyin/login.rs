//! A known surname and a known given name in pinyin as one word: `wangjianguo`, `JianguoWang`.

use std::ops::Range;

use super::Pinyin;
use crate::language::lexicon::lookup;
use crate::stand_in::kind::PairId;
use crate::stand_in::name::part::Side;
use crate::stand_in::name::spelling::{case_of, in_case};
use crate::text::{Case, Passage, Script, first_starting, fold, key};

/// In letters: from `liwei` to two parts of two long syllables each.
const LENGTHS: Range<usize> = 5..25;

impl Pinyin {
    /// The words that are such on one side, each with its spelling on the other.
    pub fn logins(
        &self,
        side: Side,
        passage: &Passage<'_>,
        applies: &dyn Fn(PairId) -> bool,
    ) -> Vec<(Range<usize>, String)> {
        let index = if side == Side::Real { &self.real } else { &self.shown };
        let other = |half: &str, is_surname: bool| {
            Some(index.get(&(is_surname, key(half))).filter(|link| applies(link.id))?.other.as_ref()?.concat())
        };
        let respell = |word: &str, (first, second): (&str, &str)| {
            let both = |order: bool| other(first, order).and_then(|one| Some((one, other(second, !order)?)));
            let (one, two) = self.firsts.contains(&key(first)).then(|| both(true).or_else(|| both(false)))??;
            let cases = if case_of(word) == Case::Upper { [Case::Upper; 2] } else { [first, second].map(case_of) };
            Some(in_case(&one, cases[0]) + &in_case(&two, cases[1]))
        };
        let words = passage.words.iter().take_while(|_| !index.is_empty());
        let words = words.filter(|word| word.script == Script::Latin && LENGTHS.contains(&word.range().len()));
        words
            .filter_map(|word| {
                let text = passage.spelling(word);
                let other = (2..text.len() - 1).find_map(|at| respell(text, text.split_at_checked(at)?))?;
                // Li Ning has no claim to `lining`.
                (!lookup(text).is_ordinary()).then(|| (word.range(), other))
            })
            .collect()
    }

    /// Whether the text is a part of a surrogate, and the start of another.
    pub(super) fn may_become_login(&self, text: &str) -> bool {
        let text = fold(text);
        let goes_on = |(first, rest): (&str, &str)| {
            self.beginnings.contains(first) && first_starting(&self.beginnings, rest).is_some()
        };
        (2..text.len().min(LENGTHS.end)).any(|at| text.split_at_checked(at).is_some_and(goes_on))
    }
}
