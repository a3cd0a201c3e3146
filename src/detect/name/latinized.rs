//! A Russian name that is declined in Latin letters, of which the English list has few: `dashe krylovoy`.

use std::ops::Range;

use super::candidate::{entry, is_in_code};
use crate::language::lexicon::{Entry, lookup};
use crate::language::transliteration::{cyrillic_spellings, has_slavic_ending};
use crate::text::{Case, Passage, Script, Word, fold};

/// In the cases that [`has_slavic_ending`] leaves out, since English words end so too.
const ENDINGS: [&str; 11] = ["ove", "eve", "inoy", "inym", "inu", "skogo", "skomu", "skoy", "skuyu", "skim", "skom"];

pub fn may_be_a_surname(word: &str, entry: Entry) -> bool {
    let ends_so = |ending: &&str| {
        word.get(word.len().saturating_sub(ending.len())..).is_some_and(|it| it.eq_ignore_ascii_case(ending))
    };
    word.len() > 6 && !entry.is_ordinary() && ENDINGS.iter().any(ends_so)
}

/// This word and the first name on either side of it.
pub fn read(passage: &Passage<'_>, index: usize, word: &Word) -> Option<Range<usize>> {
    let spelling = passage.spelling(word);
    let own = (word.script == Script::Latin && spelling.len() <= 24).then(|| entry(passage, word))?;
    let is_typical = || may_be_a_surname(spelling, own) || has_slavic_ending(&fold(spelling));
    if own.is_ordinary() || own.is_a_thing() || !is_typical() {
        return None;
    }
    let in_cyrillic = |word: &Word, is_name: fn(Entry) -> bool| {
        // A last `y` is read as «й», and the genitive's «ы» is no less likely.
        let typed = fold(passage.spelling(word));
        let forms = [typed.strip_suffix('y').map(|stem| [stem, "a"].concat()), Some(typed)];
        !is_in_code(passage, word)
            && forms.iter().flatten().flat_map(|it| cyrillic_spellings(it)).any(|it| is_name(lookup(&it)))
    };
    let is_given = |&(other, gap): &(usize, usize)| {
        let alike = passage.words.get(other).filter(|it| (it.script, it.case) == (word.script, word.case));
        alike.filter(|it| (4..16).contains(&it.range().len()) && passage.gap_before(gap) == " ").is_some_and(|it| {
            (entry(passage, it).ordinary() < 3 || it.case == Case::Title) && in_cyrillic(it, |it| it.first_name() > 1)
        })
    };
    let mut sides = [(index.wrapping_sub(1), index), (index + 1, index + 1)].into_iter();
    let (other, _) = sides.find(is_given).filter(|_| in_cyrillic(word, |it| it.is_surname() || !it.is_ordinary()))?;
    Some(other.min(index)..other.max(index) + 1)
}
