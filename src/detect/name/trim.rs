//! What stands at the edge of a name and only looks like a part of it: `e.g. Ann`, «т.к. Иван», `Tue Mar 2`.

use std::ops::Range;

use super::doubt::{GREETINGS, names_a_month};
use super::expected::CAPTIONS;
use super::landmark::entry_at;
use super::token::Gap;
use super::{day, measure, sequel};
use crate::detect::address::reader::{At, Reader};
use crate::detect::listing::starts_a_timestamp;
use crate::language::title;
use crate::text::{Case, Passage, Script, Word, fold, key, key_set, slice};

/// Small letters that are no initials.
const ABBREVIATIONS: [&str; 14] =
    ["т.к", "т.е", "т.д", "т.п", "т.н", "т.ч", "и.о", "г.р", "д.р", "e.g", "i.e", "a.m", "p.m", "p.s"];
// «господин», «товарищ»
key_set!(TITLES = "г" "т");
// «Отв. Иванов»
key_set!(POSTS = "отв" "исп" "зав" "зам" "нач" "рук" "преп" "бух" "согл" "утв");
// They stand around a user's name.
key_set!(OF_ACCOUNTS = "login" "username" "логин" "пасс" "passwd" "pwd");
// They end the name of a product, and once known as a surname would be replaced everywhere.
key_set!(OF_PRODUCTS = "linux" "python" "sdk" "api" "client");
key_set!(OF_STRINGS = "b" "f" "r" "u");
key_set!(VERBS = "may" "will");
key_set!(pub SHORT_WEEKDAYS = "mon" "tue" "wed" "thu" "fri" "sat" "sun");

/// The name may be left empty.
pub fn edges(passage: &Passage<'_>, name: &mut Range<usize>) {
    let is =
        |at: usize, test: &dyn Fn(u64, Case) -> bool| passage.words.get(at).is_some_and(|it| test(it.key, it.case));
    let is_date = |weekday: usize| {
        is(weekday, &|key, _| SHORT_WEEKDAYS.contains(key))
            && names_a_month(passage, weekday + 1)
            && passage.words.get(weekday + 2).is_some_and(|day| day.script == Script::Digits && day.range().len() <= 2)
    };
    if let Some(weekday) = (name.start.saturating_sub(1)..name.end).find(|at| is_date(*at)) {
        name.end = weekday.max(name.start);
    }
    if let Some(month) = name.clone().find(|at| starts_a_timestamp(passage, *at)) {
        // The `K` of `2.1K Jun 7` is the size's.
        name.end = if passage.gap_before(name.start).is_empty() && name.start > 0 && month == name.start + 1 {
            name.start
        } else {
            month
        };
    }
    name.end -= usize::from(day::ends(passage, name));
    name.end -= usize::from(sequel::ends(passage, name));
    name.start += usize::from(name.len() > 1 && opens_a_russian_sentence(passage, name));
    if let Some(first) = [name.start, name.start.wrapping_sub(1)].into_iter().find(|at| is_abbreviation(passage, *at)) {
        name.start = first + 2;
    }
    if let Some(first) =
        [2, 1].map(|back| name.end.wrapping_sub(back)).into_iter().find(|at| is_abbreviation(passage, *at))
    {
        name.end = first;
    }
    if let Some(first) = (name.start.saturating_sub(2)..=name.start).find(|at| title::is_caption(passage, *at)) {
        name.start = first + 3;
    }
    let is_post =
        is(name.start, &|word, _| POSTS.contains(word)) && passage.gap_before(name.start + 1).starts_with('.');
    name.start += usize::from(
        is_post || measure::is_a_maximum(passage, name.start) || is(name.start, &|word, _| CAPTIONS.contains(word)),
    );
    name.start += usize::from(name.len() > 1 && is(name.start, &|word, _| GREETINGS.contains(word)));
    let is_of_an_account = |at: usize| is(at, &|word, _| OF_ACCOUNTS.contains(word));
    name.start += usize::from(is_of_an_account(name.start));
    name.end -= usize::from(name.len() > 1 && is_of_an_account(name.end - 1));
    // `May I have`, `told Ann I would`
    let is_pronoun = |at: usize| {
        is(at, &|word, _| word == const { key("i") })
            && passage.gap_before(at + 1) == " "
            && is(at + 1, &|_, case| case == Case::Lower)
    };
    if name.len() > 1 && is_pronoun(name.end - 1) {
        let is_verb = name.len() == 2 && is(name.start, &|word, _| VERBS.contains(word));
        name.end = if is_verb { name.start } else { name.end - 1 };
    }
    let is_speaker = is(name.start, &|word, _| word == const { key("я") }) && passage.gap_before(name.start + 1) == " ";
    // `b'Ann'`, but not `d'Arcy`.
    let is_prefix = passage.gap_before(name.start + 1) == "'" && is(name.start, &|word, _| OF_STRINGS.contains(word));
    name.start += usize::from(is_speaker || is_prefix);
    let is_title = is(name.start, &|key, case| TITLES.contains(key) && case == Case::Lower);
    name.start += usize::from(is_title && is(name.start + 1, &|_, case| case != Case::Lower));
}

/// «Пока Глеб Аркадьевич занят». A few people have such a surname, but in their record no sentence goes on.
fn opens_a_russian_sentence(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    let (r, first, next) = (Reader(passage), name.start as At, name.end as At);
    let it = entry_at(r, first);
    r.is_cyrillic(first)
        && it.is_auxiliary()
        && it.ordinary() > 2
        && it.surname() < 3
        && !it.is_first_name()
        && Gap::before(passage, name.start).opens_a_sentence()
        && r.is_spaced(next)
        && r.letters(next) > 3
        && !r.is_capitalised(next)
}

/// Only once the name is known to be no listed product as a whole.
pub fn product(passage: &Passage<'_>, name: &mut Range<usize>) {
    let is_of_a_product = |last: &Word| OF_PRODUCTS.contains(last.key);
    name.end -= usize::from(name.len() > 1 && passage.words.get(name.end - 1).is_some_and(is_of_a_product));
}

/// `P.S.` is as often in capitals, and then opens its line.
pub fn is_abbreviation(passage: &Passage<'_>, first: usize) -> bool {
    let Some([one, other]) = passage.words.get(first..first.saturating_add(2)) else { return false };
    let text = slice(passage.text, one.start()..other.end());
    text.len() <= 6 && {
        let opens_line = first == 0 || passage.gap_before(first).contains('\n');
        let is_small = [one.case, other.case] == [Case::Lower; 2] || text == "P.S" && opens_line;
        is_small && ABBREVIATIONS.contains(&fold(text).replace(' ', "").as_str())
    }
}
