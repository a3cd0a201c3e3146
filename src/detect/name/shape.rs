//! Names that their shape shows, however everyday or short their words are: «Крот В. В.», `Li Na`, `SMITH/JOHN MR`.

use std::ops::Range;

use super::candidate::{entry, is_called_a_place, is_in_code};
use crate::detect::source;
use crate::language::lexicon::Entry;
use crate::language::pinyin;
use crate::language::title::Title;
use crate::text::{Case, Passage, Script, Word, fold, key, key_set};

// The commonest Chinese surnames in pinyin, but for those that begin the name of a place or a thing: Hong, Feng, Yin.
key_set!(PINYIN_SURNAMES = "wang" "li" "zhang" "liu" "chen" "yang" "huang" "zhao" "wu" "zhou" "xu" "sun" "ma" "zhu" "hu"
    "guo" "he" "gao" "lin" "luo" "zheng" "liang" "xie" "song" "tang" "han" "deng" "cao" "peng" "zeng" "xiao" "tian"
    "dong" "pan" "yuan" "cai" "jiang" "yu" "du" "ye" "cheng" "wei" "su" "lu" "ding" "ren" "shen" "yao" "cui" "zhong"
    "tan" "fan" "jin" "liao" "jia" "xia" "fu" "fang" "bai" "zou" "meng" "xiong" "qin" "qiu" "xue" "yan" "duan" "lei"
    "hou" "tao" "gu" "mao" "hao" "gong" "shao" "qian" "dai");

/// In letters.
const LONGEST_GIVEN_NAME: usize = 12;

/// Adds the names that this word is a part of.
pub fn read(passage: &Passage<'_>, index: usize, word: &Word, names: &mut Vec<Range<usize>>) {
    let name = match (word.script, word.case) {
        (Script::Cyrillic, Case::Title) => with_initials(passage, index),
        (Script::Latin, Case::Title) => {
            let name = [index, index.wrapping_sub(1)].into_iter().find_map(|first| in_pinyin(passage, first));
            name.or_else(|| mentioned(passage, index, word))
        }
        (Script::Latin, Case::Upper) => on_a_ticket(passage, index),
        _ => None,
    };
    names.extend(name.filter(|_| !source::surrounds(passage.text, word.range())));
}

/// Two initials, of which this word is the first, and a listed surname on either side of them.
fn with_initials(passage: &Passage<'_>, first: usize) -> Option<Range<usize>> {
    let is_initial = |at: usize| {
        let is_capital = |it: &Word| (it.script, it.case, it.range().len()) == (Script::Cyrillic, Case::Title, 2);
        passage.words.get(at).is_some_and(is_capital) && passage.gap_before(at + 1).starts_with('.')
    };
    let is_near = |gap: usize| matches!(passage.gap_before(gap), "." | ". " | ".\u{a0}");
    // «Диван Б.У.» is second-hand.
    let is_used = || passage.words.iter().skip(first).take(2).map(|word| word.key).eq(const { [key("б"), key("у")] });
    if !is_initial(first) || !is_near(first + 1) || !is_initial(first + 1) || is_used() {
        return None;
    }
    let grade = |at: usize| titled(passage, at).filter(|_| !is_called_a_place(passage, at)).map_or(0, Entry::surname);
    let before = if matches!(passage.gap_before(first), " " | "\u{a0}") { grade(first.wrapping_sub(1)) } else { 0 };
    let after = if is_near(first + 2) { grade(first + 2) } else { 0 };
    // In «Мастер А. Б. Иванов» and «Иванов А. Б. Мастер сказал», the likelier surname has them.
    let person = |at: usize| titled(passage, at).map_or(0, Entry::person);
    match before.max(after) {
        0..=1 => None,
        _ if before == 0 || after > 0 && person(first + 2) > person(first - 1) => {
            (after > 1).then_some(first..first + 3)
        }
        _ => (before > 1).then_some(first - 1..first + 2),
    }
}

/// A Chinese surname and a given name of one syllable or two, of which one word at least is nothing else.
fn in_pinyin(passage: &Passage<'_>, first: usize) -> Option<Range<usize>> {
    let [surname, given] = passage.words.get(first..first.checked_add(2)?)? else { return None };
    if !PINYIN_SURNAMES.contains(surname.key) || passage.gap_before(first + 1) != " " {
        return None;
    }
    let entries = [titled(passage, first)?, titled(passage, first + 1)?];
    let is_personal = entries.iter().any(|entry| entry.person() > 5 || *entry == Entry::default());
    let is_pinyin = given.range().len() <= LONGEST_GIVEN_NAME && pinyin::is_short_word(&fold(passage.spelling(given)));
    (is_personal && is_pinyin && !is_in_code(passage, surname) && !is_in_code(passage, given))
        .then_some(first..first + 2)
}

/// `@David Chen`: a handle has no space in it, so this is a full name.
fn mentioned(passage: &Passage<'_>, index: usize, word: &Word) -> Option<Range<usize>> {
    let is_mention = passage.gap_before(index).ends_with('@') && passage.gap_before(index + 1) == " ";
    let is_surname = |next: Entry| next.is_surname() && next.person() > 4;
    (is_mention && entry(passage, word).first_name() > 1 && titled(passage, index + 1).is_some_and(is_surname))
        .then_some(index..index + 2)
}

/// `SMITH/JOHN MR`, read from either word.
fn on_a_ticket(passage: &Passage<'_>, index: usize) -> Option<Range<usize>> {
    let first = [index, index.saturating_sub(1)].into_iter().find(|at| passage.gap_before(at + 1) == "/")?;
    let words @ [surname, given, title] = passage.words.get(first..first + 3)? else { return None };
    let is_name = entry(passage, surname).is_surname() || entry(passage, given).is_first_name();
    let is_titled = passage.gap_before(first + 2) == " " && Title::of(title.key).is_some();
    (is_name && is_titled && words.iter().all(|word| word.case == Case::Upper)).then_some(first..first + 2)
}

/// The entry of a capitalised word of two letters or more.
fn titled(passage: &Passage<'_>, index: usize) -> Option<Entry> {
    let word = passage.words.get(index).filter(|word| word.case == Case::Title && word.is_alphabetic())?;
    passage.spelling(word).chars().nth(1).map(|_| entry(passage, word))
}
