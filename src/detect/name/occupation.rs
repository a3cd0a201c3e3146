//! What a person does for a living. It shows that the words beside it are a name, and is no part of that name:
//! `Grant Lardner, Sales Manager`, «Сантехник Глеб Аркадьевич».

use std::ops::Range;
use std::sync::LazyLock;

use super::candidate::is_introduced;
use super::doubt::DETERMINERS;
use super::landmark::{entry_at, key_at};
use super::sequel;
use crate::detect::address::reader::{At, Reader};
use crate::language::lexicon::Entry;
use crate::language::lists::Lists;
use crate::language::memo::Memo;
use crate::text::{Passage, fold, key, key_with_char, slice};

/// In words, up to the noun.
const LONGEST_TITLE: At = 5;
/// In letters, before a listed ending.
const SHORTEST_START: usize = 3;
/// A Russian noun's endings in the singular, each with those that its nominative may have. A plural may be a surname.
#[rustfmt::skip]
const CASES: [(&str, &[char]); 10] = [
    ("а", &[]), ("у", &['а']), ("ом", &[]), ("е", &['а', 'ь', 'я']), ("ы", &['а']), ("и", &['а', 'я']), ("ой", &['а']),
    ("я", &['ь']), ("ю", &['ь', 'я']), ("ем", &['ь']),
];

/// The lists of `data/tagger/occupations.txt`, in its order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum List {
    Words,
    Endings,
    Suffixes,
}

static LISTS: LazyLock<Lists<List>> = LazyLock::new(|| {
    Lists::new(include_str!("../../../data/tagger/occupations.txt"), [List::Words, List::Endings, List::Suffixes])
});

/// Whether the word is the noun of a title.
pub fn is_one(passage: &Passage<'_>, index: usize) -> bool {
    is_noun(Reader(passage), index as At)
}

fn is_noun(r: Reader<'_>, at: At) -> bool {
    thread_local!(static NOUNS: Memo<bool, 1024> = Memo::default());
    r.word(at).filter(|word| word.is_alphabetic() && word.range().len() <= 48).is_some_and(|word| {
        NOUNS.with(|memo| memo.get(word.identity(), || is_listed(&fold(r.text(at)), entry_at(r, at))))
    })
}

fn is_listed(word: &str, entry: Entry) -> bool {
    let is_a_creature = !word.is_ascii() && entry.is_ordinary() && entry.is_animate();
    let is_enough =
        |tail: List| !entry.is_first_name() && (tail == List::Endings || tail == List::Suffixes && is_a_creature);
    let has = |stem: &str, nominatives: &[char]| {
        let list_of = |text: &str| {
            let keys = nominatives.iter().map(|last| key_with_char(key(text), *last));
            keys.chain([key(text)]).find_map(|key| LISTS.of(key))
        };
        let mut tails = stem.char_indices().skip(SHORTEST_START).map(|(at, _)| slice(stem, at..));
        list_of(stem).is_some_and(|list| list != List::Suffixes)
            || tails.any(|tail| list_of(tail).is_some_and(is_enough))
    };
    has(word, &[]) || CASES.iter().any(|(ending, own)| word.strip_suffix(ending).is_some_and(|stem| has(stem, own)))
}

/// Whether a title stands right before the name or after it: `Building Surveyor Sem Mercks`, `Sem Mercks, our surveyor`.
pub fn goes_with(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    let (r, first, next) = (Reader(passage), name.start as At, name.end as At);
    let (gap, mark) = (r.gap(next), r.gap(next).trim());
    let is_after = match mark {
        _ if gap.is_empty() || gap.matches('\n').count() > 1 => false,
        "" | "|" | "·" => starts_a_title(r, next),
        "-" | "–" | "—" => gap != mark && starts_a_title(r, next),
        "," | "(" => starts_a_title(r, next) || starts_a_phrase(r, next),
        _ => false,
    };
    is_after || r.is_spaced(first) && is_noun(r, first - 1)
}

/// `Senior Software Engineer`, `Head of Sales`, «Главный бухгалтер»
fn starts_a_title(r: Reader<'_>, first: At) -> bool {
    let goes_on = |at: &At| {
        let is_joined = *at == first || matches!(r.gap(*at), " " | "-" | "/" | " & " | ". ");
        is_joined && (r.is_capitalised(*at) || r.is_cyrillic(*at) && entry_at(r, at - 1).is_attribute() && *at > first)
    };
    let is_a_head = || r.is_capitalised(first) && [key_at(r, first), key_at(r, first + 1)] == [key("head"), key("of")];
    (first..first + LONGEST_TITLE).take_while(goes_on).any(|at| is_noun(r, at)) || is_a_head()
}

/// `our new accountant`, «главный бухгалтер»
fn starts_a_phrase(r: Reader<'_>, first: At) -> bool {
    let has_article = r.says_any(first, &DETERMINERS);
    let is_attribute = |at: At| if r.is_cyrillic(at) { entry_at(r, at).is_attribute() } else { has_article };
    let goes_on = |at: &At| *at == first || r.is_spaced(*at) && is_attribute(at - 1);
    (first..first + LONGEST_TITLE - 1).take_while(goes_on).any(|at| is_noun(r, at))
}

/// Takes a title off either end of a name, which may be left empty.
pub fn trim(passage: &Passage<'_>, name: &mut Range<usize>) {
    if is_introduced(passage, name.start) && name.len() < 3 {
        return;
    }
    let (r, start, end) = (Reader(passage), name.start as At, name.end as At);
    // After a first name alone, such a word is the surname: «Дик Адвокат».
    let ends_it = |at: &At| {
        let own = entry_at(r, *at);
        let is_everyday = own.is_ordinary() && own.person() < 3;
        r.is_spaced(*at) && (at + 1 == end && is_spare(r, *at, start..*at) || is_everyday && starts_a_title(r, *at))
    };
    let end = (start + 2..end).find(ends_it).unwrap_or(end);
    let is_proper = end == start + 1 && r.is_cyrillic(start) && r.is_capitalised(start) && r.is_spaced(start);
    // `Paediatric Nurse David Hart`
    let has_attribute = end > start + 2 && !entry_at(r, start).is_name();
    let title = (start..=start + At::from(has_attribute)).rfind(|at| !is_proper && is_spare(r, *at, at + 1..end));
    *name = title.map_or(start, |at| at + 1) as usize..end as usize;
}

/// Whether the word is a title that the rest of the name can do without. «Повар» and `Nurse` are surnames now and then,
/// but not beside another.
fn is_spare(r: Reader<'_>, at: At, rest: Range<At>) -> bool {
    let own = entry_at(r, at);
    let is_unlisted_noun = || r.is_cyrillic(at) && r.letters(at) > 3 && own.is_ordinary() && own.is_animate();
    own.first_name() < 2
        && match own.surname() {
            0 | 1 if is_noun(r, at) => true,
            2 if is_noun(r, at) => sequel::is_whole(r, rest),
            _ => !own.is_name() && is_unlisted_noun() && sequel::is_whole(r, rest),
        }
}
