//! The small words inside some names, which no word list takes for a name: «Рашид кызы», `van der Berg`.

use std::ops::Range;

use crate::text::{Case, Passage, key_set};

// They follow a father's name.
key_set!(CHILD_OF = "оглы" "оглу" "улы" "уулу" "угли" "кызы" "гызы" "кизи" "ogly" "oglu" "uulu" "ugli" "kyzy" "qizi"
    "gizi");
// They precede a surname. The second kind are also everyday words or abbreviations, and count only beside the first.
key_set!(LEADING = "van" "von" "bin" "binti" "ibn" "della" "dos" "del" "ван" "фон" "бин" "ибн" "дель" "дос" "де" "de");
key_set!(ARTICLES = "der" "den" "la" "las" "los" "дер" "ден" "ла");

/// Makes each name take in its particles, and the surname that they lead to. Names may overlap afterwards.
pub fn attach(passage: &Passage<'_>, names: &mut [Range<usize>]) {
    let is_spaced = |gap: usize| passage.gap_before(gap) == " ";
    let is = |index: usize, test: &dyn Fn(u64) -> bool| passage.words.get(index).is_some_and(|word| test(word.key));
    let is_leading = |index: usize| is(index, &|key| LEADING.contains(key)) && is_spaced(index + 1);
    let is_article = |index: usize| is(index, &|key| ARTICLES.contains(key)) && is_spaced(index + 1);
    for name in names {
        if is_article(name.start.wrapping_sub(1)) && is_leading(name.start.wrapping_sub(2)) {
            name.start -= 2;
        }
        // The name may hold the first particle, or both, already.
        let first = (name.end.saturating_sub(2).max(name.start)..=name.end).find(|at| is_leading(*at));
        if let Some(first) = first.filter(|first| *first < name.end || is_spaced(*first)) {
            let surname = first + 1 + usize::from(is_article(first + 1));
            if passage.words.get(surname).is_some_and(|word| word.case == Case::Title && word.range().len() > 2) {
                name.end = name.end.max(surname + 1);
            }
        }
        if is(name.end, &|key| CHILD_OF.contains(key)) && matches!(passage.gap_before(name.end), " " | "-") {
            name.end += 1;
        }
    }
}
