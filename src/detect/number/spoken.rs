//! Numbers in words, as the transcript of a call has them: «восемь девятьсот шестнадцать…», `four one five…`, 幺三八….

use std::ops::Range;
use std::sync::LazyLock;

use super::{MAX_DIGITS, MIN_DIGITS, aloud};
use crate::detect::{Settings, Span, chars};
use crate::keys::Map;
use crate::text::{Case, KeySet, Passage, Script, Word, key, key_set, slice};

/// How many bytes on either side may hold a cue.
const REACH: usize = 96;

/// Each has the numbers from 0 to 19, the tens, and in Russian the hundreds.
pub const RUSSIAN: &str = "ноль один два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать тринадцать \
    четырнадцать пятнадцать шестнадцать семнадцать восемнадцать девятнадцать двадцать тридцать сорок пятьдесят шестьдесят \
    семьдесят восемьдесят девяносто сто двести триста четыреста пятьсот шестьсот семьсот восемьсот девятьсот";
pub const ENGLISH: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
    sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety";
const CHINESE: &str = "零 一 二 三 四 五 六 七 八 九";
const VARIANTS: [(&str, u32); 6] = [("нуль", 0), ("oh", 0), ("〇", 0), ("幺", 1), ("одна", 1), ("две", 2)];
const REPEATS: [(&str, usize); 2] = [("double", 2), ("triple", 3)];

/// Reads each as the rules would read its digits in the same place.
pub fn find(passage: &Passage<'_>, settings: &Settings, spans: &mut Vec<Span>) {
    let mut unread = 0;
    for first in aloud::stretches(passage).iter().flat_map(Range::clone) {
        if first < unread {
            continue;
        }
        unread = (first + 1..).find(|at| !is_linked(passage, *at)).unwrap_or(first + 1);
        let Some(digits) = digits(passage, first..unread) else { continue };
        let edge = |at: usize, edge: fn(&Word) -> usize| passage.words.get(at).map_or(0, edge);
        let range = edge(first, Word::start)..edge(unread - 1, Word::end);
        let before = chars::behind(passage.text, range.start, REACH);
        let text = [before, &digits, chars::ahead(passage.text, range.end, REACH)].concat();
        let mut found = Vec::new();
        super::find(&Passage::new(&text, passage.field), settings, &mut found);
        let own = found.iter().find(|span| span.range == (before.len()..before.len() + digits.len()));
        spans.extend(own.map(|span| Span { range, label: span.label }));
    }
}

/// The digits of a text that is one number in words.
pub fn read(text: &str) -> Option<String> {
    let passage = (!text.bytes().any(|byte| byte.is_ascii_digit())).then(|| Passage::prose(text))?;
    digits(&passage, 0..passage.words.len())
}

/// The digits one by one, in the language and the letter case of `model`.
pub fn write(digits: &str, model: &str) -> String {
    write_group(digits, model, true)
}

/// The same for up to three digits, which are one number unless they are wanted singly or `model` says `double`.
pub fn write_group(digits: &str, model: &str, is_singly: bool) -> String {
    let first = Passage::prose(model).words.first().copied();
    let is_singly = is_singly || first.as_ref().is_some_and(|word| repeats(word).is_some());
    let first = first.map(|word| (word.script, word.case));
    let (row, gap) = match first {
        Some((Script::Latin, _)) => (ENGLISH, " "),
        Some((Script::Cyrillic, _)) => (RUSSIAN, " "),
        _ => (CHINESE, ""),
    };
    let number = if is_singly { "" } else { digits.trim_start_matches('0') };
    let singly = slice(digits, ..digits.len() - number.len()).chars().filter_map(|digit| digit.to_digit(10));
    let number = number.parse().unwrap_or(0);
    let tens = if number % 100 < 20 { 0 } else { number % 100 / 10 * 10 };
    let ranks = [number / 100 * 100, tens, number % 100 - tens].into_iter().filter(|rank| *rank > 0);
    let word = |number| numbers(row).find(|(_, value)| *value == number).map(|(word, _)| word);
    let words: Vec<_> = singly.chain(ranks).filter_map(word).collect();
    let text = words.join(gap);
    let capitals = match first {
        Some((_, Case::Upper)) => text.len(),
        Some((_, Case::Title)) => text.ceil_char_boundary(1),
        _ => 0,
    };
    slice(&text, ..capitals).to_uppercase() + slice(&text, capitals..)
}

/// Whether this word and the one before it are of one number.
fn is_linked(passage: &Passage<'_>, index: usize) -> bool {
    matches!(passage.gap_before(index), "" | " " | "-" | ", " | "，")
        && passage
            .words
            .get(index.wrapping_sub(1)..=index)
            .is_some_and(|pair| pair.iter().all(|word| is_numeral(word.key)))
}

fn digits(passage: &Passage<'_>, words: Range<usize>) -> Option<String> {
    let groups = groups(passage, Some(words).filter(|words| (4..=MAX_DIGITS).contains(&words.len()))?)?;
    let is_counting = groups.array_windows().all(|[a, b]| a.abs_diff(*b) == 1);
    let digits: String = groups.iter().map(u32::to_string).collect();
    (digits.len() >= MIN_DIGITS && !is_counting).then_some(digits)
}

/// The numbers of these words, which must all be numerals.
pub fn groups(passage: &Passage<'_>, mut words: Range<usize>) -> Option<Vec<u32>> {
    let mut groups = Vec::new();
    while !words.is_empty() {
        let (last, number, times) = group(passage, words.clone())?;
        groups.extend(std::iter::repeat_n(number, times));
        words.start = last + 1;
    }
    Some(groups)
}

/// The number that opens these words: its last word, its value, and how many times it is meant.
///
/// Words with only a space or a hyphen between them add up while each is of a lower rank: «двести четыре» is 204.
pub fn group(passage: &Passage<'_>, words: Range<usize>) -> Option<(usize, u32, usize)> {
    let word = |at: usize| passage.words.get(at).filter(|_| at < words.end);
    let times = repeats(word(words.start)?);
    let mut last = words.start + usize::from(times.is_some());
    let mut sum = value(word(last)?)?;
    while let Some(number) = word(last + 1).and_then(value).filter(|_| passage.gap_before(last + 1).len() == 1) {
        let has_room = match number {
            1..10 => sum >= 20 && sum.is_multiple_of(10) && sum % 100 != 10,
            10..100 => sum >= 100 && sum.is_multiple_of(100),
            _ => false,
        };
        if !has_room {
            break;
        }
        (sum, last) = (sum + number, last + 1);
    }
    Some((last, sum, times.unwrap_or(1)))
}

/// Whether it is a number in any of the languages, or `double`. Asked of every word.
#[inline]
pub fn is_numeral(word: u64) -> bool {
    key_set!(OTHERS = "零" "一" "二" "三" "四" "五" "六" "七" "八" "九" "нуль" "oh" "〇" "幺" "одна" "две" "double" "triple");
    is_cardinal(word) | OTHERS.contains(word)
}

/// A bit for each digit with which a number may begin whose first word starts with this one.
pub fn leading_digits(word: &Word) -> u16 {
    static BY_START: LazyLock<Map<u64, u16>> = LazyLock::new(|| {
        let leading = |number: u32| 1 << (number / 10_u32.pow(number.max(1).ilog10()));
        let words = all().map(|(word, number)| (word, leading(number))).chain(REPEATS.map(|(word, _)| (word, 0x3ff)));
        let mut by_start = Map::default();
        for (word, digits) in words {
            for (at, c) in word.char_indices() {
                *by_start.entry(key(slice(word, ..at + c.len_utf8()))).or_default() |= digits;
            }
        }
        by_start
    });
    BY_START.get(&word.key).copied().unwrap_or(0)
}

/// Whether it is a Russian or an English number. Asked of every word.
#[inline]
pub fn is_cardinal(word: u64) -> bool {
    static IN_RUSSIAN: KeySet<37> = KeySet::of_row(RUSSIAN);
    static IN_ENGLISH: KeySet<28> = KeySet::of_row(ENGLISH);
    IN_RUSSIAN.contains(word) | IN_ENGLISH.contains(word)
}

fn numbers(row: &'static str) -> impl Iterator<Item = (&'static str, u32)> {
    row.split(' ').zip((0..20).chain((20..100).step_by(10)).chain((100..1000).step_by(100)))
}

fn all() -> impl Iterator<Item = (&'static str, u32)> {
    [RUSSIAN, ENGLISH, CHINESE].into_iter().flat_map(numbers).chain(VARIANTS)
}

pub fn value(word: &Word) -> Option<u32> {
    static VALUES: LazyLock<Map<u64, u32>> =
        LazyLock::new(|| all().map(|(word, number)| (key(word), number)).collect());
    VALUES.get(&word.key).copied()
}

fn repeats(word: &Word) -> Option<usize> {
    REPEATS.iter().find(|(name, _)| key(name) == word.key).map(|(_, times)| *times)
}
