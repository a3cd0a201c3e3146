//! Days and years in Russian and English words, as the transcript of a call has them.
//!
//! Only writing is spelt out here. Reading looks a phrase up among all that can be written.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use crate::detect::number::spoken::{ENGLISH, RUSSIAN};
use crate::keys::{Map, Set};
use crate::text::{first_starting, fold, is_letter, key, key_with, slice};

/// Where two forms give a number the same words, the first one counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// «двенадцатого», «тысяча девятьсот восемьдесят пятого»
    Genitive,
    /// «одна тысяча девятьсот восемьдесят пятого»
    Formal,
    /// «тысяча девятьсот восемьдесят пятом»
    Prepositional,
    /// «двенадцатое»
    Neuter,
    /// `twelfth`
    Ordinal,
    /// `nineteen eighty-five`, `two thousand three`, `twenty ten`
    Year,
    /// `two thousand ten`
    Thousands,
    /// `two thousand and ten`
    ThousandsAnd,
}

const DAYS: [Form; 3] = [Form::Genitive, Form::Neuter, Form::Ordinal];
const YEARS: [Form; 6] =
    [Form::Genitive, Form::Formal, Form::Prepositional, Form::Year, Form::Thousands, Form::ThousandsAnd];
const SHORT_YEARS: [Form; 2] = [Form::Genitive, Form::Prepositional];
const MOST_WORDS: usize = 5;
/// In letters.
const LONGEST_WORD: usize = 16;

/// Each row has the numbers from 0 to 19, and then the tens.
const RUSSIAN_STEMS: &str = "нулево перво второ третье четверто пято шесто седьмо восьмо девято десято одиннадцато \
    двенадцато тринадцато четырнадцато пятнадцато шестнадцато семнадцато восемнадцато девятнадцато двадцато тридцато \
    сороково пятидесято шестидесято семидесято восьмидесято девяносто";
const ENGLISH_ORDINALS: &str = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh \
    twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth";

#[derive(Default)]
struct Phrases {
    /// By the key of the words with nothing between them.
    numbers: Map<u64, (u32, Form)>,
    words: BTreeSet<String>,
    keys: Set<u64>,
}

static PHRASES: LazyLock<Phrases> = LazyLock::new(|| {
    let days = (1..=31).flat_map(|day| DAYS.map(|form| (day, form)));
    let short_years = (0..100).flat_map(|year| SHORT_YEARS.map(|form| (year, form)));
    let years = (1901..2100).flat_map(|year| YEARS.map(|form| (year, form)));
    let mut phrases = Phrases::default();
    for (number, form) in days.chain(short_years).chain(years) {
        let phrase = write(number, form);
        let words = || phrase.split([' ', '-']);
        phrases.numbers.entry(words().fold(key(""), key_with)).or_insert((number, form));
        phrases.words.extend(words().filter(|word| phrases.keys.insert(key(word))).map(str::to_owned));
    }
    phrases
});

/// The longest number that the text starts with: its length in bytes, its value and its form.
pub fn read(text: &str) -> Option<(usize, u32, Form)> {
    let (mut phrase, mut start, mut found) = (key(""), 0, None);
    for _ in 0..MOST_WORDS {
        let letters = slice(text, start..).chars().take(LONGEST_WORD + 1).take_while(|c| is_letter(*c));
        let end = start + letters.map(char::len_utf8).sum::<usize>();
        if !is_word(key(slice(text, start..end))) {
            break;
        }
        phrase = key_with(phrase, slice(text, start..end));
        found = PHRASES.numbers.get(&phrase).map(|&(number, form)| (end, number, form)).or(found);
        let Some(gap) = slice(text, end..).chars().next().filter(|c| matches!(c, ' ' | '-')) else { break };
        start = end + gap.len_utf8();
    }
    found
}

/// In lower case. A year that has no words here, one before 1901, comes in digits.
pub fn write(number: u32, form: Form) -> String {
    let (century, rest) = (number / 100, number % 100);
    let russian = |ending: &str| below_hundred(rest, |tens| word(RUSSIAN, tens), " ", RUSSIAN_STEMS) + ending;
    let english = |last: &str| below_hundred(rest, |tens| word(ENGLISH, tens), "-", last);
    match (form, number) {
        (_, 100..=1900) => number.to_string(),
        (Form::Neuter, 3 | 23) => russian(""),
        (Form::Neuter, _) => russian("е"),
        (Form::Ordinal, _) => english(ENGLISH_ORDINALS),
        (Form::Genitive | Form::Formal | Form::Prepositional, _) => {
            let ending = if form == Form::Prepositional { "м" } else { "го" };
            match number {
                ..100 => russian(ending),
                2000 => format!("двухтысячно{ending}"),
                2001.. => format!("две тысячи {}", russian(ending)),
                _ if form == Form::Formal => format!("одна тысяча девятьсот {}", russian(ending)),
                _ => format!("тысяча девятьсот {}", russian(ending)),
            }
        }
        (_, 2000) => "two thousand".to_owned(),
        (Form::ThousandsAnd, 2001..) => format!("two thousand and {}", english(ENGLISH)),
        (Form::Thousands, 2001..) | (_, 2001..2010) => format!("two thousand {}", english(ENGLISH)),
        _ => format!("{}{} {}", word(ENGLISH, century), if rest < 10 { " oh" } else { "" }, english(ENGLISH)),
    }
}

/// Every way to write a day.
pub fn day(day: u32) -> [String; 3] {
    DAYS.map(|form| write(day, form))
}

/// Every way to write a year.
pub fn year(year: u32) -> impl Iterator<Item = String> {
    YEARS.map(|form| write(year, form)).into_iter().chain(SHORT_YEARS.map(|form| write(year % 100, form)))
}

/// Whether some number has a word with this key.
pub fn is_word(key: u64) -> bool {
    PHRASES.keys.contains(&key)
}

/// Whether some number has a word that starts so.
pub fn starts_a_word(start: &str) -> bool {
    first_starting(&PHRASES.words, &fold(start)).is_some()
}

/// The last word comes from the row `last`.
fn below_hundred(number: u32, tens: impl Fn(u32) -> &'static str, joint: &str, last: &str) -> String {
    match number % 10 {
        units @ 1.. if number > 20 => [tens(number - units), joint, word(last, units)].concat(),
        _ => word(last, number).to_owned(),
    }
}

fn word(row: &str, number: u32) -> &str {
    row.split(' ').nth(if number < 20 { number } else { 18 + number / 10 } as usize).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_written_as_they_are_said() {
        for (number, form, words) in [
            (3, Form::Neuter, "третье"),
            (23, Form::Genitive, "двадцать третьего"),
            (30, Form::Neuter, "тридцатое"),
            (1940, Form::Genitive, "тысяча девятьсот сорокового"),
            (1992, Form::Formal, "одна тысяча девятьсот девяносто второго"),
            (2000, Form::Genitive, "двухтысячного"),
            (2011, Form::Genitive, "две тысячи одиннадцатого"),
            (1983, Form::Prepositional, "тысяча девятьсот восемьдесят третьем"),
            (2000, Form::Prepositional, "двухтысячном"),
            (31, Form::Ordinal, "thirty-first"),
            (1907, Form::Year, "nineteen oh seven"),
            (1968, Form::Year, "nineteen sixty-eight"),
            (2004, Form::Year, "two thousand four"),
            (2021, Form::Year, "twenty twenty-one"),
            (2012, Form::ThousandsAnd, "two thousand and twelve"),
        ] {
            assert_eq!(write(number, form), words);
            assert!(
                read(&format!("{} and so on", words.to_uppercase())) == Some((words.len(), number, form)),
                "{words}"
            );
        }
    }

    #[test]
    fn no_two_years_have_the_same_words() {
        for (year, form) in (1901..2100).flat_map(|year| YEARS.map(|form| (year, form))) {
            assert_eq!(read(&write(year, form)).map(|(_, number, _)| number), Some(year));
        }
    }
}
