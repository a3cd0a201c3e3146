//! Diagnoses and drugs that read like people. A model cannot advise on `Winthrop syndrome`.

use std::ops::Range;
use std::sync::LazyLock;

use super::candidate::{entry, is_introduced};
use super::eponym::{is_common, is_surname};
use crate::keys::Set;
use crate::language::lists::Lists;
use crate::text::{Case, Passage, Script, Word, key, key_set, slice};

/// In letters, before a drug's stem.
const SHORTEST_PREFIX: usize = 4;
/// That hyphens join in one diagnosis.
const MOST_NAMES: usize = 5;

key_set!(KINDS = "disease" "syndrome");
key_set!(BEFORE_POSSESSIVES = "has" "have" "had" "with" "of" "for" "at" "from" "to" "and" "or" "not");
// No noun that an owner may have starts so.
key_set!(AFTER_PHRASES = "and" "or" "but" "so" "in" "on" "at" "for" "since" "with" "to" "too" "which" "near" "now"
    "yesterday" "today");
key_set!(VERBS = "is" "was" "has" "runs" "charged");

/// The lists of `data/tagger/medicine.txt`, in its order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum List {
    Illnesses,
    Possessives,
    Care,
    Stems,
}

static LISTS: LazyLock<Lists<List>> = LazyLock::new(|| {
    let lists = [List::Illnesses, List::Possessives, List::Care, List::Stems];
    Lists::new(include_str!("../../../data/tagger/medicine.txt"), lists)
});

/// The neighbouring words of diagnoses.
static PAIRS: LazyLock<Set<u64>> = LazyLock::new(|| {
    let lines = include_str!("../../../data/tagger/diagnoses.txt").lines().skip(1).filter_map(|it| it.split_once(' '));
    lines.flat_map(|(second, firsts)| firsts.split(' ').map(|first| pair(key(first), key(second)))).collect()
});

fn pair(first: u64, second: u64) -> u64 {
    first.rotate_left(1) ^ second
}

/// A title makes it a person: `Mrs Felty's syndrome`.
pub fn is_one(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    let Some(words @ [first, ..]) = passage.words.get(name.clone()) else { return false };
    first.script == Script::Latin
        && (is_listed(passage, name)
            || precedes_an_illness(passage, name)
            || is_a_bare_possessive(passage, name)
            || words.len() == 1 && is_a_drug(passage, first))
        && !is_introduced(passage, name.start)
}

/// Whether the words start a diagnosis, up to its noun or across its hyphen: `Felty's syndrome`, `Salter-Harris`.
fn is_listed(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    let (mut at, mut has_hyphen) = (name.start, false);
    while at < name.start + MOST_NAMES {
        let owns = passage.is_possessive(at + 1);
        let next = at + 1 + usize::from(owns);
        let (Some(own), Some(word)) = (passage.words.get(at), passage.words.get(next)) else { break };
        let gap = passage.gap_before(next);
        if !matches!(gap, " " | "-" | "–" | "' " | "’ ") || !PAIRS.contains(&pair(own.key, word.key)) {
            break;
        }
        let it = entry(passage, word);
        if next + 1 >= name.end
            && gap.ends_with(' ')
            && (word.case == Case::Lower || it.is_ordinary())
            && !is_common(passage, word)
        {
            // `Smith's fracture` may be a patient's.
            return !(owns && at == name.start && is_common(passage, own) && it.ordinary() > 1)
                || KINDS.contains(word.key);
        }
        (at, has_hyphen) = (next, has_hyphen || !gap.ends_with(' '));
    }
    // `Miller-Fisher` may be anybody's double surname.
    let mut words = passage.words.iter().take(at + 1).skip(name.start);
    has_hyphen && at + 1 >= name.end && !words.all(|word| entry(passage, word).is_common_surname())
}

/// `Blount disease`, `Foster-Kennedy syndrome`
fn precedes_an_illness(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    let Some(end) = (name.start + 1..name.start + MOST_NAMES).find(|at| passage.gap_before(*at) != "-") else {
        return false;
    };
    let noun = passage.words.get(end).filter(|_| end >= name.end && passage.gap_before(end) == " ");
    noun.is_some_and(|noun| LISTS.of(noun.key) == Some(List::Illnesses))
        && (end > name.start + 1 || passage.words.get(name.start).is_some_and(|word| is_surname(entry(passage, word))))
}

/// `She has Parkinson's.`, but not `Parkinson's order`.
fn is_a_bare_possessive(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    let Some(last) = passage.words.get(name.end - 1) else { return false };
    let has_s = passage.is_possessive(name.end);
    if !(has_s || passage.spelling(last).ends_with('s') && slice(passage.text, last.end()..).starts_with(['\'', '’']))
    {
        return false;
    }
    let is_listed = |first: usize| {
        let first = passage.words.get(first);
        first.is_some_and(|it| LISTS.of(key(slice(passage.text, it.start()..last.end()))) == Some(List::Possessives))
    };
    let next = name.end + usize::from(has_s);
    let gap = passage.gap_before(next).trim_start_matches(['\'', '’']);
    let after = passage.words.get(next).map(|word| word.key).filter(|_| gap == " ");
    let is_a_subject = after.is_some_and(|key| VERBS.contains(key) || LISTS.of(key) == Some(List::Care));
    let is_last = next == passage.words.len() || gap.starts_with([',', '.', '?', '!', ';', ')']);
    let ends = is_last || after.is_some_and(|key| AFTER_PHRASES.contains(key));
    // With nothing before it, `Wendy's in hospital` is a clause.
    let is_led =
        |first: usize| passage.words.get(first.wrapping_sub(1)).is_some_and(|it| BEFORE_POSSESSIVES.contains(it.key));
    let first = [name.start, name.start.wrapping_sub(1)].into_iter().find(|first| is_listed(*first));
    first.is_some_and(|first| is_led(first) && (ends || is_a_subject) || is_a_subject && !is_common(passage, last))
}

/// `Darifenacin`
fn is_a_drug(passage: &Passage<'_>, word: &Word) -> bool {
    let spelling = passage.spelling(word);
    let mut starts = (SHORTEST_PREFIX..spelling.len()).filter_map(|start| spelling.get(start..));
    !entry(passage, word).is_name() && starts.any(|stem| LISTS.of(key(stem)) == Some(List::Stems))
}
