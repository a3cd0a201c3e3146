//! Numbers in words, as the transcript of a call has them: «восемь девятьсот шестнадцать…», `four one five…`, 幺三八….

use std::ops::Range;
use std::sync::LazyLock;

use super::{MAX_DIGITS, MIN_DIGITS};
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
const VARIANTS: [(u64, u32); 6] =
    [(key("нуль"), 0), (key("oh"), 0), (key("〇"), 0), (key("幺"), 1), (key("одна"), 1), (key("две"), 2)];
const REPEATS: [(u64, usize); 2] = [(key("double"), 2), (key("triple"), 3)];

// Only a run that has one of these is read, which is cheap to tell.
key_set!(FREQUENT = "ноль" "один" "два" "три" "четыре" "пять" "шесть" "семь" "восемь" "девять" "девятьсот" "zero" "one"
    "two" "three" "four" "five" "six" "seven" "eight" "nine" "零" "幺" "一" "二" "三" "四" "五" "六" "七" "八" "九");

/// Reads each as the rules would read its digits in the same place.
pub fn find(passage: &Passage<'_>, settings: &Settings, spans: &mut Vec<Span>) {
    let mut unread = 0;
    for (index, _) in passage.words.iter().enumerate().filter(|(_, word)| FREQUENT.contains(word.key)) {
        if index < unread {
            continue;
        }
        let goes_on = |at: &usize| is_linked(passage, *at);
        let first = (unread + 1..=index).rev().take_while(goes_on).last().map_or(index, |second| second - 1);
        unread = (index + 1..).find(|at| !goes_on(at)).unwrap_or(index + 1);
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
    let first = Passage::prose(model).words.first().map(|word| (word.script, word.case));
    let (row, gap) = match first {
        Some((Script::Latin, _)) => (ENGLISH, " "),
        Some((Script::Cyrillic, _)) => (RUSSIAN, " "),
        _ => (CHINESE, ""),
    };
    let words: Vec<_> = digits.chars().filter_map(|digit| row.split(' ').nth(digit.to_digit(10)? as usize)).collect();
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
    let is_numeral = |word: &Word| value(word).is_some() || repeats(word).is_some();
    matches!(passage.gap_before(index), "" | " " | "-" | ", " | "，")
        && passage.words.get(index.wrapping_sub(1)..=index).is_some_and(|pair| pair.iter().all(is_numeral))
}

fn digits(passage: &Passage<'_>, words: Range<usize>) -> Option<String> {
    let groups = groups(passage, Some(words).filter(|words| (4..=MAX_DIGITS).contains(&words.len()))?)?;
    let is_counting = groups.array_windows().all(|[a, b]| a.abs_diff(*b) == 1);
    let digits: String = groups.iter().map(u32::to_string).collect();
    (digits.len() >= MIN_DIGITS && !is_counting).then_some(digits)
}

/// Words with only a space or a hyphen between them add up while each is of a lower rank: «двести четыре» is 204.
pub fn groups(passage: &Passage<'_>, words: Range<usize>) -> Option<Vec<u32>> {
    let all = passage.words.get(words.clone())?;
    let (mut groups, mut times): (Vec<u32>, _) = (Vec::new(), 1);
    for (index, word) in words.zip(all) {
        if let Some(count) = repeats(word) {
            times = count;
            continue;
        }
        let number = value(word)?;
        let has_room = |group: &&mut u32| match number {
            1..10 => **group >= 20 && group.is_multiple_of(10) && **group % 100 != 10,
            10..100 => **group >= 100 && group.is_multiple_of(100),
            _ => false,
        };
        match groups.last_mut().filter(has_room).filter(|_| times == 1 && passage.gap_before(index).len() == 1) {
            Some(group) => *group += number,
            None => groups.extend(std::iter::repeat_n(number, times)),
        }
        times = 1;
    }
    Some(groups)
}

/// Whether it is a Russian or an English number. Asked of every word.
#[inline]
pub fn is_cardinal(word: &Word) -> bool {
    static IN_RUSSIAN: KeySet<37> = KeySet::of_row(RUSSIAN);
    static IN_ENGLISH: KeySet<28> = KeySet::of_row(ENGLISH);
    IN_RUSSIAN.contains(word.key) | IN_ENGLISH.contains(word.key)
}

fn value(word: &Word) -> Option<u32> {
    static VALUES: LazyLock<Map<u64, u32>> = LazyLock::new(|| {
        let values = || (0..20).chain((20..100).step_by(10)).chain((100..1000).step_by(100));
        [RUSSIAN, ENGLISH, CHINESE]
            .iter()
            .flat_map(|row| row.split(' ').map(key).zip(values()))
            .chain(VARIANTS)
            .collect()
    });
    VALUES.get(&word.key).copied()
}

fn repeats(word: &Word) -> Option<usize> {
    REPEATS.iter().find(|(key, _)| *key == word.key).map(|(_, times)| *times)
}
