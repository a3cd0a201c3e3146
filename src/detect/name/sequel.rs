//! An everyday word or a town that has a capital after a whole name, as in a list: «Ермаков Всеволод Москва», `Kent Ross Room 4`.

use std::ops::Range;

use super::landmark::entry_at;
use crate::detect::address::reader::{At, Reader};
use crate::language::lexicon::Entry;
use crate::text::{Passage, Script};

/// Whether the name's last word is one.
pub fn ends(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    let (r, last) = (Reader(passage), name.end as At - 1);
    if name.len() < 3 || !r.is_capitalised(last) || r.letters(last) < 3 || !matches!(r.gap(last), " " | ". ") {
        return false;
    }
    let own = entry_at(r, last);
    let is_no_surname = match r.is_cyrillic(last) {
        true => own.is_ordinary() && own.person() < 3 || own.is_place() && own.person() == 1,
        // «Всеволод Ермаков Ozon»
        false if r.is_cyrillic(last - 1) && r.is_script(last, Script::Latin) => !own.is_name() && own.person() < 6,
        // English has surnames for middle names: `John Stuart Mill`.
        false => {
            let is_numbered = r.is_spaced(last + 1) && (1..=3).contains(&r.digits(last + 1)) && last + 2 == r.end();
            own.ordinary() > 2 && own.surname() < 2 && is_numbered
                || own.is_ordinary() && own.person() == 1 && !own.is_name()
        }
    };
    is_no_surname
        && own.first_name() < 2
        && own.surname() < 3
        && !own.is_patronymic()
        && is_whole(r, name.start as At..last)
}

/// Whether the words have a first name or its initial, and a surname besides.
pub fn is_whole(r: Reader<'_>, words: Range<At>) -> bool {
    let entries = || words.clone().map(|at| entry_at(r, at));
    let is_a_surname = |it: Entry| it.surname() > it.first_name().max(1) && !it.is_patronymic();
    let has_initials = r.is_cyrillic(words.start) && words.clone().any(|at| r.letters(at) == 1);
    // Either of `Kent Ross` may be either.
    let has_two = || !r.is_cyrillic(words.start) && entries().skip(1).any(|it| it.surname() > 2);
    words.len() > 1
        && (has_initials || entries().any(Entry::is_first_name))
        && (entries().any(is_a_surname) || has_two())
}
