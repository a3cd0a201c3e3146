//! Towns that read like people, told by the words of travel before them: `we land in Bari`, «билет до Глазова».

use std::ops::Range;
use std::sync::LazyLock;

use super::candidate::is_introduced;
use super::landmark::{INSIDE, TOWARDS, entry_at, key_at, key_before, title_start};
use crate::detect::address::reader::{At, Reader};
use crate::keys::Set;
use crate::language::lexicon::Entry;
use crate::language::lists::Lists;
use crate::text::{Passage, Script, key, key_set, slice};

/// In words: of a town's name before the part that reads as a person's, and of a clause.
const LONGEST_LEAD: At = 3;
const LONGEST_CLAUSE: At = 12;
/// In bytes.
const LONGEST_CITY: usize = 40;

key_set!(RUSSIAN_INSIDE = "в" "во");
key_set!(RUSSIAN_TOWARDS = "до" "из");

/// The lists of `data/tagger/journeys.txt`, in its order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum List {
    Landing,
    Staying,
    Travelling,
    Vehicles,
    Going,
    Giving,
    Changing,
    Homes,
    Prefixes,
    Suffixes,
}

static LISTS: LazyLock<Lists<List>> = LazyLock::new(|| {
    use List::{Changing, Giving, Going, Homes, Landing, Prefixes, Staying, Suffixes, Travelling, Vehicles};
    let lists = [Landing, Staying, Travelling, Vehicles, Going, Giving, Changing, Homes, Prefixes, Suffixes];
    Lists::new(include_str!("../../../data/tagger/journeys.txt"), lists)
});

static CITIES: LazyLock<Set<u64>> =
    LazyLock::new(|| include_str!("../../../data/tagger/cities.txt").lines().map(key).collect());

pub fn is_a_larger_town(word: u64) -> bool {
    CITIES.contains(&word)
}

pub fn is_one(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    is_a_town(passage, name, true)
}

/// [`is_one`] for a name that somebody is known to have, so that no list alone can make a town of it.
pub fn is_shown(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    is_a_town(passage, name, false)
}

fn is_a_town(passage: &Passage<'_>, name: &Range<usize>, may_be_nobody: bool) -> bool {
    let (r, words) = (Reader(passage), name.start as At..name.end as At);
    let start = title_start(r, words.start, LONGEST_LEAD);
    let is_a_town = if (start..words.end).all(|at| r.is_script(at, Script::Latin)) {
        is_a_city(r, &words, may_be_nobody) || is_in_english(r, start, &words) || is_built_as_one(r, start, &words)
    } else {
        (start..words.end).all(|at| r.is_cyrillic(at)) && is_in_russian(r, start, &words)
    };
    is_a_town
        && !passage.is_possessive(name.end)
        && LISTS.of(key_at(r, words.end)) != Some(List::Homes)
        && !is_introduced(passage, name.start)
}

/// The list of the word or two before the preposition that precedes this one.
fn verb_before(r: Reader<'_>, at: At) -> Option<List> {
    let of_two = || LISTS.of(key(slice(r.0.text, r.bytes(at - 3, at - 2))));
    (r.is_spaced(at) && r.is_spaced(at - 1)).then(|| LISTS.of_word(r.text(at - 2)).or_else(of_two)).flatten()
}

fn entries(r: Reader<'_>, words: Range<At>) -> impl Iterator<Item = Entry> {
    words.map(move |at| entry_at(r, at))
}

fn follows_any(r: Reader<'_>, at: At, lists: &[List]) -> bool {
    (at - LONGEST_CLAUSE..at).filter_map(|at| LISTS.of(key_at(r, at))).any(|list| lists.contains(&list))
}

/// Whether it is all or part of a listed town. The more people are called so, the more the words around it must show.
fn is_a_city(r: Reader<'_>, name: &Range<At>, may_be_nobody: bool) -> bool {
    let is_listed = |first: At, last: At| {
        let text = slice(r.0.text, r.bytes(first, last));
        text.len() <= LONGEST_CITY && is_a_larger_town(key(text))
    };
    let mut spans = (name.start - 2..=name.start)
        .flat_map(|first| (name.end - 1..name.end + 2).rev().map(move |last| (first, last)));
    let Some((first, last)) = spans.find(|(first, last)| is_listed(*first, *last)) else { return false };
    let (given, family) = (entry_at(r, first).first_name(), entry_at(r, last).surname());
    // Many Chinese towns are spelt as given names are.
    let is_known = entries(r, first..last + 1).any(Entry::is_rather_a_place);
    let is_nobody = if first == last { given + family == 0 && is_known } else { given < 2 || family == 0 };
    if is_nobody && may_be_nobody {
        return true;
    }
    let (link, verb) = (key_before(r, first), verb_before(r, first));
    let has_link = TOWARDS.contains(link);
    // `Paris to Chicago`
    let is_paired = |link: At, other: At| r.says(link, const { key("to") }) && is_a_larger_town(key_at(r, other));
    let is_shown = [key_before(r, first - 1), link] == const { [key("far"), key("is")] }
        || has_link && matches!(verb, Some(List::Travelling | List::Vehicles | List::Going))
        || (is_paired(last + 1, last + 2) || is_paired(first - 1, first - 2)) && given < 3
        || (has_link || link == const { key("visiting") }) && is_known && given < 2 && family < 3 && may_be_nobody;
    is_shown && !follows_any(r, first, &[List::Giving])
}

/// A person may follow the town with no mark between: «живу в Твери Анна Лапина».
fn is_in_russian(r: Reader<'_>, start: At, name: &Range<At>) -> bool {
    let (link, verb) = (key_before(r, start), verb_before(r, start));
    let is_one_word = (start + 1..name.end).all(|at| r.gap(at) == "-");
    let is_foreign =
        || start == name.start && !entries(r, name.clone()).any(|it| it.first_name().max(it.surname()) > 1);
    // «доставка до Иванова» may end at his door.
    let is_a_parcel = || r.text(start - 2).to_lowercase().starts_with("доставк");
    (RUSSIAN_INSIDE.contains(link) && matches!(verb, Some(List::Staying | List::Travelling))
        || RUSSIAN_TOWARDS.contains(link) && verb == Some(List::Travelling) && !is_a_parcel())
        && (is_one_word || is_foreign())
}

/// One may travel to a person too, who then has a listed first name.
fn is_in_english(r: Reader<'_>, start: At, name: &Range<At>) -> bool {
    let (link, verb) = (key_before(r, start), verb_before(r, start));
    let is_an_origin = |at: At| {
        key_before(r, at) == const { key("from") }
            && matches!(verb_before(r, at), Some(List::Vehicles | List::Travelling))
    };
    let is_on_a_route = is_an_origin(start) && key_before(r, name.end + 1) == const { key("to") }
        || link == const { key("to") } && (start - 4..start - 1).any(is_an_origin);
    let is_placed = INSIDE.contains(link)
        && (verb == Some(List::Landing)
            || link != const { key("at") } && matches!(verb, Some(List::Staying | List::Travelling)));
    let is_reached = TOWARDS.contains(link) && verb == Some(List::Travelling) || is_on_a_route;
    let is_approached = TOWARDS.contains(link) && verb == Some(List::Going);
    // A third word may be of a person who follows the town with no mark between.
    let capitals = || (start..name.end).filter(|at| r.is_capitalised(*at) && r.gap(*at) != "-").count();
    if !(is_placed || is_reached || is_approached) || capitals() > 2 {
        return false;
    }
    let is_one_word = start + 1 == name.end;
    let is_unlisted = is_one_word && !entries(r, name.clone()).any(Entry::is_name);
    let least_grade = if is_one_word { 3 } else { 1 };
    let is_given = entries(r, start..name.start + 1).any(|it| it.first_name() >= least_grade);
    let is_handed_over = follows_any(r, start, &[List::Giving, List::Changing]);
    is_placed && (is_one_word || !is_given || link == const { key("into") } && start == name.start)
        || (is_reached && !is_given || is_approached && is_unlisted) && !is_handed_over
}

/// `to Santa Paula`, `from Sandy Springs`
fn is_built_as_one(r: Reader<'_>, start: At, name: &Range<At>) -> bool {
    let link = key_before(r, start);
    let list = |at: At| LISTS.of(key_at(r, at));
    (INSIDE.contains(link) || TOWARDS.contains(link))
        && start + 2 == name.end
        && (list(start + 1) == Some(List::Suffixes)
            || list(start) == Some(List::Prefixes)
                && entries(r, start + 1..name.end).all(|it| it.first_name() >= it.surname().max(1)))
}
