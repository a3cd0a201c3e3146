//! Russian towns that bear a person's name: «г. Королев», «везите во Владимир».

use std::ops::Range;

use super::candidate::entry;
use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::{TOWN, TOWN_MARK};
use crate::text::{Passage, key};

/// Whether the name is a listed town's, where only a town may stand.
pub fn is_one(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    let (r, last) = (Reader(passage), name.end as At - 1);
    // Registers put the marker last: «Льгов г, Маркса ул».
    if r.text(last + 1) == "г"
        && r.is_spaced(last + 1)
        && r.gap(last + 2) == ", "
        && r.is_capitalised(last)
        && r.is_capitalised(last + 2)
    {
        return name.len() == 1 || !r.is_spaced(last);
    }
    let Some(town) = r.is_cyrillic(last).then(|| r.entry_ending(last, TOWN)).flatten() else { return false };
    let is_marked = is_marked(r, town);
    // A person would be declined there.
    let is_entered =
        r.is_spaced(town) && (r.says(town - 1, const { key("в") }) || r.says(town - 1, const { key("во") }));
    // «город доставки Серов»
    let is_captioned = r.says(town - 2, const { key("город") })
        && r.is_spaced(town - 1)
        && !r.is(town - 1, TOWN)
        && r.word(town - 1).map(|word| entry(passage, word)).is_some_and(|it| it.is_inanimate() && !it.is_place());
    let first = if is_marked { town - 1 } else { town };
    (is_marked || is_entered || is_captioned) && first <= name.start as At && follows_its_marker(r, town)
}

/// With a capital «г» is an initial, and after a number a year.
pub fn is_marked(r: Reader<'_>, town: At) -> bool {
    r.text(town - 1) == "г" && !(r.is_year(town - 2) && r.is_spaced(town - 1))
        || r.is_surely(town - 1, TOWN_MARK) && r.letters(town - 1) > 1
}

/// Whether no sentence ends before the word. A marker has a full stop only if it is cut short.
pub fn follows_its_marker(r: Reader<'_>, at: At) -> bool {
    matches!(r.gap(at), " " | ": ") || matches!(r.gap(at), "." | ". ") && r.letters(at - 1) < 5
}
