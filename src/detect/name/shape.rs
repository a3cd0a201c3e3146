//! Names that their shape shows, however everyday or short their words are: «Крот В. В.», `Li Na`, `SMITH/JOHN MR`.

use std::ops::Range;

use super::candidate::{entry, is_introduced};
use super::{initials, inverted, joined, latinized, parted, particle, syllables, ticket};
use crate::detect::chars;
use crate::detect::source::Source;
use crate::language::lexicon::{Entry, lookup};
use crate::language::title::Title;
use crate::text::{Case, Passage, Script, Word, key, key_set};

// Diminutives that only the dots of `ё` tell from an everyday word.
key_set!(TOLD_BY_DOTS = "тёма" "тёмы" "тёме" "тёму" "тёмой");
key_set!(DEVICES = "macbook" "mbp" "imac" "iphone" "ipad");

/// Whether a word must be read though it is no likely name.
pub fn is_a_sign(key: u64) -> bool {
    TOLD_BY_DOTS.contains(key) || DEVICES.contains(key)
}

/// Adds the names that this word is a part of.
pub fn read(passage: &Passage<'_>, source: &Source<'_>, index: usize, word: &Word, names: &mut Vec<Range<usize>>) {
    let name = match (word.script, word.case) {
        (Script::Cyrillic, _) if TOLD_BY_DOTS.contains(word.key) => {
            (word.case == Case::Title && passage.spelling(word).contains('ё')).then_some(index..index + 1)
        }
        (Script::Latin, _) if DEVICES.contains(word.key) => owner_of_device(passage, index),
        (Script::Cyrillic, Case::Title) => initials::two(passage, index)
            .or_else(|| initials::one_after(passage, index))
            .or_else(|| initials::one_before(passage, index, word))
            .or_else(|| initials::undotted(passage, index, word)),
        (Script::Cyrillic, Case::Lower) => {
            initials::small(passage, index, word).or_else(|| initials::undotted(passage, index, word))
        }
        (Script::Latin, Case::Title) => syllables::read(passage, index)
            .or_else(|| ticket::read(passage, index))
            .or_else(|| mentioned(passage, index, word))
            .or_else(|| of_a_family(passage, index, word))
            .or_else(|| before_a_remark(passage, index, word))
            .or_else(|| particle::before_a_link(passage, index))
            .or_else(|| initials::one_before(passage, index, word)),
        (Script::Latin, Case::Lower) => addressed_in_haste(passage, index),
        (Script::Latin, Case::Upper) => ticket::read(passage, index)
            .or_else(|| syllables::spaced(passage, index))
            .or_else(|| addressed(passage, index, word)),
        _ => None,
    };
    let name =
        name.or_else(|| (word.script == Script::Latin).then(|| initials::transliterated(passage, index, word))?);
    let is_capitalised = matches!(word.case, Case::Title | Case::Upper);
    let name = name.or_else(|| is_capitalised.then(|| in_an_image(passage, index))?);
    let name = name.or_else(|| parted::first_name(passage, index)).or_else(|| latinized::read(passage, index, word));
    let name = name.or_else(|| joined::read(passage, index)).or_else(|| inverted::read(passage, index));
    names.extend(name.filter(|_| !source.surrounds(word.range())));
}

/// `STONE^HOPE`, as DICOM names a patient, read from either word.
fn in_an_image(passage: &Passage<'_>, index: usize) -> Option<Range<usize>> {
    let first = [index, index.saturating_sub(1)].into_iter().find(|at| passage.gap_before(at + 1) == "^")?;
    let words @ [surname, given] = passage.words.get(first..first + 2)? else { return None };
    let is_worded = surname.case == given.case && words.iter().all(|it| it.is_alphabetic() && it.range().len() > 2);
    let (family, own) = (entry(passage, surname), entry(passage, given));
    let is_family = family.surname() > 2 || !family.is_ordinary();
    (is_worded && is_family && own.first_name() > u32::from(own.is_ordinary())).then_some(first..first + 2)
}

/// Apple names a host after its owner, less the apostrophe: `Helens-MacBook-Pro`.
fn owner_of_device(passage: &Passage<'_>, device: usize) -> Option<Range<usize>> {
    let owner = passage.words.get(device.checked_sub(1)?).filter(|_| passage.gap_before(device) == "-")?;
    let it = lookup(passage.spelling(owner).strip_suffix('s')?);
    (it.first_name() > 1 || it.is_first_name() && !it.is_ordinary()).then_some(device - 1..device)
}

/// `@David Chen`: a handle has no space in it, so this is a full name.
fn mentioned(passage: &Passage<'_>, index: usize, word: &Word) -> Option<Range<usize>> {
    let is_mention = passage.gap_before(index).ends_with('@') && passage.gap_before(index + 1) == " ";
    let is_surname = |next: Entry| next.is_surname() && next.person() > 4;
    (is_mention && entry(passage, word).first_name() > 1 && titled(passage, index + 1).is_some_and(is_surname))
        .then_some(index..index + 2)
}

/// `Mr Okonjo(CEO)`, `Priya<priya@…>`. The tagger takes such a word for a call.
fn before_a_remark(passage: &Passage<'_>, index: usize, word: &Word) -> Option<Range<usize>> {
    const LONGEST_REMARK: usize = 64;
    let rest = chars::ahead(passage.text, word.end(), LONGEST_REMARK).strip_prefix(['(', '<'])?;
    let (remark, _) = rest.split_once([')', '>'])?;
    let is_plain = !remark.is_empty() && remark.chars().all(|c| c.is_alphanumeric() || " /.,+-@".contains(c));
    let (it, gap) = (entry(passage, word), passage.gap_before(index));
    let is_shown = is_introduced(passage, index) && matches!(gap, " " | ". ") && (it.is_name() || it.ordinary() < 2);
    let is_given = it.is_first_name() && it.ordinary() < 2 && it.person() > 5 && (index == 0 || gap.ends_with(' '));
    (is_plain && (is_shown || is_given)).then_some(index..index + 1)
}

/// `the Smiths`, `the Joneses`
fn of_a_family(passage: &Passage<'_>, index: usize, word: &Word) -> Option<Range<usize>> {
    let has_article = passage.words.get(index.wrapping_sub(1)).is_some_and(|it| it.key == const { key("the") });
    let plural =
        passage.spelling(word).strip_suffix('s').filter(|_| has_article && passage.gap_before(index) == " ")?;
    let is_surname = |it: Entry| it.is_common_surname() && it.ordinary() < 3;
    let is_last = passage.gap_before(index + 1) != " " || titled(passage, index + 1).is_none();
    let mut stems = std::iter::once(plural).chain(plural.strip_suffix('e').filter(|stem| stem.ends_with(['s', 'z'])));
    (is_last && entry(passage, word).ordinary() < 2 && stems.any(|stem| is_surname(lookup(stem))))
        .then_some(index..index + 1)
}

/// A speaker in a transcript: `MR. BELL`. With no dot, the others are Microsoft and disaster recovery.
fn addressed(passage: &Passage<'_>, index: usize, word: &Word) -> Option<Range<usize>> {
    let title = passage.words.get(index.wrapping_sub(1)).filter(|title| Title::of(title.key).is_some())?;
    let is_title = match passage.gap_before(index) {
        ". " => title.key != key("miss"),
        gap => gap == " " && [key("mr"), key("mrs")].contains(&title.key),
    };
    (is_title && entry(passage, word).surname() > 2).then_some(index..index + 1)
}

/// `this is mr long`, `with dr patel-jones`. After other words a title may be a merge request, a drive or milliseconds.
fn addressed_in_haste(passage: &Passage<'_>, index: usize) -> Option<Range<usize>> {
    key_set!(LEADS = "with" "to" "for" "from" "by" "and" "is" "m" "am" "see" "saw" "met" "ask" "tell" "call" "email" "thanks"
        "hi" "hello" "dear");
    let title = passage.words.get(index.wrapping_sub(1)).filter(|title| Title::of(title.key).is_some())?;
    let is_led = passage.words.get(index.wrapping_sub(2)).is_none_or(|word| LEADS.contains(word.key));
    let is_title = title.key != const { key("miss") } && matches!(passage.gap_before(index), " " | ". ");
    let is_joined = |at: &usize| {
        let is_prefix = || passage.words.get(at - 1).is_some_and(|word| word.range().len() == 1);
        let gap = passage.gap_before(*at);
        (gap == "-" || matches!(gap, "'" | "’") && is_prefix())
            && passage.words.get(*at).is_some_and(Word::is_alphabetic)
    };
    let name = index..(index + 1..index + 4).take_while(is_joined).last().unwrap_or(index) + 1;
    let is_surname =
        || passage.words.get(name.clone()).is_some_and(|all| all.iter().any(|word| entry(passage, word).surname() > 2));
    (is_led && is_title && is_surname()).then_some(name)
}

/// The entry of a capitalised word of two letters or more.
pub(super) fn titled(passage: &Passage<'_>, index: usize) -> Option<Entry> {
    let word = passage.words.get(index).filter(|word| word.case == Case::Title && word.is_alphabetic())?;
    passage.spelling(word).chars().nth(1).map(|_| entry(passage, word))
}
