//! Birth dates: dates that a cue, a field's name or a column's heading tells from the dates of orders and documents.

pub mod lunar;
pub mod month;
pub mod notation;
pub mod partial;
pub mod split;
pub mod spoken;
#[cfg(test)]
mod tests;
pub mod written;

use std::ops::Range;

use written::Written;

use super::address::fields;
use super::address::reader::{At, Reader};
use super::address::vocabulary::{BIRTH, BIRTH_AFTER, OTHER_DATE, STOP};
use super::family::{self, CHILDREN};
use super::{Language, Settings, Span, listing, source};
use crate::label::Label;
use crate::language::lexicon::{Entry, lookup};
use crate::language::memo::remembered;
use crate::language::slip::one_slip_apart;
use crate::text::{Field, Passage, Script, key, key_set};

/// How many words before a date its cue may stand.
const REACH: At = 7;
/// A date with no cue passes for a birth date only in these years: history lies before them, and documents after.
const FIRST_UNCUED_YEAR: u32 = 1930;
const LAST_UNCUED_YEAR: u32 = 2009;
/// Takes its place where a child has just been mentioned, or a record gives a sex.
const LAST_CHILD_S_YEAR: u32 = 2022;

key_set!(SEXES = "male" "female" "男" "女");

/// The most words, a date counting as one, of a message that only says who the writer is.
const SHORT_ANSWER: At = 6;

/// Runs after the name finder, whose spans it reads.
pub fn find(passage: &Passage<'_>, settings: &Settings, spans: &mut Vec<Span>) {
    if settings.disabled.contains(&Label::DOB) {
        return;
    }
    if split::is_in_whole_date(passage) || is_timestamp(passage) {
        spans.push(Span { range: 0..passage.text.len(), label: Label::DOB });
    }
    let r = Reader(passage);
    let mut previous = -1;
    let (earlier, mut names) = (spans.len(), None);
    for written in notation::dates(passage) {
        let [first, last] = [written.range.start, written.range.end - 1].map(|at| passage.word_at(at) as At);
        let cue = cue_before(r, first, previous, &written);
        let cue = cue.filter(|cue| !written.is_bare() || cue + 1 == first);
        let cue = cue.or_else(|| cue_after(r, last)).or_else(|| abbreviated_cue(r, first, &written));
        let cue = cue.or_else(|| year_s_caption(r, first));
        let cue = cue.or_else(|| (first..last).find(|at| is_cue(r, *at)));
        let cue = cue.or_else(|| caption(r, last).filter(|_| written.date.year <= LAST_CHILD_S_YEAR));
        let mut is_uncued = || {
            let is_child = (first - REACH..first).filter_map(|at| r.word(at)).any(|word| CHILDREN.contains(word.key));
            let has_a_sex = [first - 1, last + 1].iter().any(|at| r.word(*at).is_some_and(|it| SEXES.contains(it.key)));
            let last_year = if is_child || has_a_sex { LAST_CHILD_S_YEAR } else { LAST_UNCUED_YEAR };
            (FIRST_UNCUED_YEAR..=last_year).contains(&written.date.year)
                && !written.is_bare()
                && (is_answer(r, first, last, &written)
                    || goes_with_relative(r, first, last)
                    || goes_with_age(r, first)
                    || {
                        let names = names.get_or_insert_with(|| name_ranges(spans.get(..earlier).unwrap_or_default()));
                        goes_with_name(r, first, last, names, is_child)
                    })
        };
        let is_birth_date = cue.is_some_and(|cue| settings.languages.contains(&language(r, cue)))
            || first == 0 && is_birth_field(passage)
            || is_uncued();
        if is_birth_date && written.date.year >= 1900 && !listing::is_file_s_birth(passage.text, &written.range) {
            spans.push(Span { range: written.range, label: Label::DOB });
        }
        previous = last;
    }
}

/// Whether the text's first date is too late for a birth that only a loose caption names.
pub fn is_recent(text: &str) -> bool {
    first_year(text) > Some(LAST_CHILD_S_YEAR)
}

fn first_year(text: &str) -> Option<u32> {
    notation::dates(&Passage::prose(text)).next().map(|written| written.date.year)
}

/// Whether the second of two dates is too late for a slip in the first, and for a birth unless a child's.
pub fn is_much_later(first: &str, second: &str) -> bool {
    first_year(first) <= Some(LAST_UNCUED_YEAR) && is_recent(second)
}

fn language(r: Reader<'_>, cue: At) -> Language {
    match r.word(cue).map(|word| word.script) {
        Some(Script::Han) => Language::Zh,
        Some(Script::Latin) => Language::En,
        _ => Language::Ru,
    }
}

fn is_cue(r: Reader<'_>, at: At) -> bool {
    // `и др.` means "and others".
    let is_others =
        || r.says(at, const { key("др") }) && r.says(at - 1, const { key("и") }) && r.gap(at + 1).starts_with('.');
    // In a program `BDay` is a business day.
    let is_a_type = || r.text(at) == "BDay" && source::surrounds(r.0.text, r.bytes(at, at));
    r.entry_ending(at, BIRTH).is_some() && !is_others() && !is_a_type() || is_mistyped_cue(r, at)
}

/// «дата рождния», `date of brith`, but no other word: «стаж вождения», `berth`.
fn is_mistyped_cue(r: Reader<'_>, at: At) -> bool {
    const CUES: [&str; 6] = ["рождения", "родился", "родилась", "birth", "birthday", "birthdate"];
    r.letters(at) + usize::from(r.says(at - 1, const { key("of") })) > 5
        && r.text(at).starts_with(['р', 'Р', 'b', 'B'])
        && {
            let word = r.folded(at);
            let is_other =
                |it: Entry| it.is_name() && r.is_capitalised(at) || it.ordinary() > 1 && it.part_of_speech() > 0;
            CUES.iter().any(|cue| one_slip_apart(&word, cue)) && !is_other(lookup(&word))
        }
}

/// The nearest cue, unless another date, or a word that announces one, is nearer.
fn cue_before(r: Reader<'_>, first: At, previous: At, written: &Written) -> Option<At> {
    key_set!(CORRECTING = "be" "read" "быть" "правильно" "правильная" "верная");
    // `my date of birth on file is wrong, it should be …`
    let reach = if r.says_any(first - 1, &CORRECTING) { 2 * REACH } else { REACH };
    let mut before =
        (first - reach..first).rev().take_while(|&at| at > previous && r.entry_ending(at, OTHER_DATE).is_none());
    let cue = before.find(|&at| is_cue(r, at))?;
    // Further off, the cue may be about a present or a party, or be the name of another field.
    let is_next_field = (cue + 1..first).any(|at| r.gap(at).contains(['\n', ',']) && r.gap(first).contains([':', '=']));
    let is_present = r.says(cue - 1, const { key("день") }) && r.says(cue - 2, const { key("на") })
        || r.says(cue - 1, const { key("дню") });
    // 出生年月日
    let is_near = first - cue <= 3 + At::from(r.says(first - 1, const { key("日") }));
    let last_year = if is_a_feast(r, cue) { LAST_UNCUED_YEAR } else { LAST_CHILD_S_YEAR };
    (!is_next_field && (is_near && !is_present || written.date.year <= last_year)).then_some(cue)
}

/// Whether the cue may mean a birthday's party, as `birthday` may and `born` or `date of birth` may not.
fn is_a_feast(r: Reader<'_>, cue: At) -> bool {
    key_set!(BIRTHS = "dob" "birth" "birthdate" "dateofbirth" "born" "родился" "родилась" "родились" "рожден" "рождена");
    key_set!(DATES = "дата" "дату" "даты" "дате");
    !r.says_any(cue, &BIRTHS) && !r.says_any(cue - 1, &DATES)
}

/// `род. 07.11.1979`, `(b. 1954-07-02)`. One letter may number an item of a list, so it needs a date long past too.
fn abbreviated_cue(r: Reader<'_>, first: At, written: &Written) -> Option<At> {
    key_set!(LETTERS = "b" "р");
    let cue = r.word(first - 1).filter(|_| matches!(r.gap(first), "." | ". "))?;
    let is_aside = r.gap(first - 1).trim_end().ends_with(['(', ',']) && written.date.year <= LAST_UNCUED_YEAR;
    (cue.key == const { key("род") } || LETTERS.contains(cue.key) && is_aside).then_some(first - 1)
}

/// «г.р.» mostly follows its date, and is a caption only where no number stands before it.
fn year_s_caption(r: Reader<'_>, first: At) -> Option<At> {
    let start = r.entry_ending(first - 1, BIRTH_AFTER).filter(|start| *start == first - 2)?;
    (r.digits(start - 1) == 0 && !r.gap(first).contains([',', '\n'])).then_some(first - 1)
}

fn cue_after(r: Reader<'_>, last: At) -> Option<At> {
    let cue = r.entry_starting(last + 1, BIRTH_AFTER).filter(|_| r.gap(last + 1).len() <= 2)?;
    // `生效` and `生产` are about contracts and goods.
    let is_other_word = r.is_script(cue, Script::Han)
        && cue == last + 1
        && r.is_tight(cue + 1)
        && !r.says(cue + 1, const { key("于") })
        && !r.says(cue + 1, const { key("的") })
        && !r.says(cue + 1, const { key("人") });
    (!is_other_word).then_some(cue)
}

/// A cue that ends the date's clause: `03/04/1985 is my birthday`, «12.07.1991 (дата рождения)». One with a value
/// after it is the name of the next field.
fn caption(r: Reader<'_>, last: At) -> Option<At> {
    key_set!(LINKS = "is" "s" "my" "his" "her" "the" "date" "of" "это" "мой" "моя" "мое" "его" "ее" "дата" "день" "г" "года"
        "是" "我" "他" "她" "的");
    let is_joined = |at: &At| !r.gap(*at).contains([',', ';', '\n', '，', '|', '\t']) && r.gap(*at) != ". ";
    let start = (last + 1..=last + REACH)
        .take_while(is_joined)
        .find(|at| r.word(*at).is_none_or(|it| !LINKS.contains(it.key)))?;
    let cue = r.entry_starting(start, BIRTH)?;
    let after = r.gap(cue + 1);
    (is_cue(r, cue)
        && !after.contains([':', '='])
        && (cue + 1 == r.end() || after.contains([',', '.', ';', ')', '\n', '，', '。'])))
    .then_some(cue)
}

/// Each with the phone or the e-mail address that follows it, since a date may come third.
fn name_ranges(spans: &[Span]) -> Vec<Range<usize>> {
    let mut sorted: Vec<_> = spans.iter().collect();
    sorted.sort_by_cached_key(|span| span.range.start);
    let mut ranges: Vec<Range<usize>> = Vec::new();
    for Span { range, label } in sorted {
        match (*label, ranges.last_mut()) {
            (Label::NAME, _) => ranges.push(range.clone()),
            (Label::PHONE | Label::EMAIL, Some(name)) if range.start <= name.end + ", ".len() => {
                name.end = name.end.max(range.end)
            }
            _ => {}
        }
    }
    ranges
}

/// `Орлова Анна, 07.11.1979`, or a name and a date in a short answer. With a time it dates a letter, and after
/// `by` or in a program's comment a work. A child needs no surname.
fn goes_with_name(r: Reader<'_>, first: At, last: At, names: &[Range<usize>], is_child: bool) -> bool {
    let before = r.bytes(first - 1, first - 1);
    let name = names.partition_point(|name| name.start < before.end).checked_sub(1).and_then(|at| names.get(at));
    let follows = name.is_some_and(|name| name.end >= before.end && (name.start < before.start || is_child))
        && matches!(r.gap(first).trim(), "" | "," | "(" | "，");
    let is_short = r.end() - (last - first) <= SHORT_ANSWER && !names.is_empty() && !r.is(first - 1, OTHER_DATE | STOP);
    let has_time = r.digits(last + 1) > 0 && r.gap(last + 2) == ":";
    let is_credit = || name.is_some_and(|name| r.says(r.0.word_at(name.start) as At - 1, const { key("by") }));
    // A line of a diary or of a log starts with its date too, so the name must fill its clause.
    let next = names.get(names.partition_point(|name| name.start < r.bytes(last, last).end));
    let leads = (first == 0 || r.gap(first).ends_with('\n'))
        && matches!(r.gap(last + 1), " " | ", " | "，")
        && next.is_some_and(|name| {
            let end = r.0.word_at(name.end) as At;
            name.start == r.bytes(last + 1, last + 1).start
                && end > last + 2
                && (end == r.end() || r.gap(end).starts_with([',', '，']))
        });
    (follows || leads || is_short) && !has_time && !is_credit() && !source::is_in_comment(r.0.text, before.start)
}

/// «добавьте жену, 04.07.1988». With more words after it, it is the date of what somebody did.
fn goes_with_relative(r: Reader<'_>, first: At, last: At) -> bool {
    r.word(first - 1).is_some_and(|word| family::is_a_member(word.key))
        && matches!(r.gap(first).trim_matches(' '), "" | "," | "(" | ":" | "-" | "—")
        && (last + 1 == r.end() || r.gap(last + 1).starts_with([',', ';', ')', '\r', '\n']) || r.gap(last + 1) == ". ")
}

/// After an age or a sex, as a record has them: «мне 34 года, 15.08.92», `45 y/o male, 03/12/1981`, 男，1985年3月12日.
fn goes_with_age(r: Reader<'_>, first: At) -> bool {
    key_set!(AGED = "мне" "ему" "ей" "возраст" "age" "aged");
    key_set!(YEARS = "лет" "год" "года" "years");
    let number = first - 1 - At::from(r.says_any(first - 1, &YEARS));
    key_set!(CAPTIONS = "patient" "пациент" "пациентка" "возраст" "age");
    matches!(r.gap(first), " " | ": ") && r.says_any(first - 1, &CAPTIONS)
        || matches!(r.gap(first), ", " | " (" | "，" | "（")
            && (r.says_any(first - 1, &SEXES) || r.digits(number) == 2 && r.says_any(number - 1, &AGED))
}

/// A message that is little but a date long past answers a question about birth.
fn is_answer(r: Reader<'_>, first: At, last: At, written: &Written) -> bool {
    key_set!(FILLERS = "it" "s" "is" "its" "sure" "yes" "ok" "это" "да" "конечно" "г" "года" "是");
    let mut others = (0..first).chain(last + 1..r.end());
    // With a short year and no zeros it may be a version.
    let is_plainly_a_date = written.has_full_year() || written.range.len() >= "02.03.84".len();
    last > first
        && r.end() - (last - first) <= SHORT_ANSWER
        && others.all(|at| r.says_any(at, &FILLERS))
        && r.0.field.name.is_empty()
        && is_plainly_a_date
}

/// Seconds or milliseconds since 1970, in a field whose name ends as a date's does. They get a token.
fn is_timestamp(passage: &Passage<'_>) -> bool {
    key_set!(TIMES = "date" "time" "timestamp" "ts" "at" "ms");
    let digits = passage.text.strip_prefix('-').unwrap_or(passage.text);
    let ends_so =
        |r: Reader<'_>| is_cue(r, r.end() - 1) || r.word(r.end() - 1).is_some_and(|it| TIMES.contains(it.key));
    (9..=13).contains(&digits.len())
        && digits.bytes().all(|byte| byte.is_ascii_digit())
        && is_birth_field(passage)
        && fields::with_name(passage.field.name, ends_so)
}

fn is_birth_field(passage: &Passage<'_>) -> bool {
    let is_date = fields::with_name(passage.field.name, |r| {
        r.end() == 1 && (r.says(0, const { key("date") }) || r.says(0, const { key("value") }))
    });
    // Beside the `fam` of Russian registers.
    let Field { name, parent, siblings } = passage.field;
    let is_short = name.eq_ignore_ascii_case("dr") && siblings.iter().any(|it| it.eq_ignore_ascii_case("fam"));
    names_birth(name) || is_date && names_birth(parent) || is_short
}

pub fn names_birth(name: &str) -> bool {
    let is_of_birth =
        |r: Reader<'_>| (0..r.end()).any(|at| is_cue(r, at)) && !(0..r.end()).any(|at| r.is(at, OTHER_DATE));
    !name.is_empty() && remembered!(name => bool, fields::with_name(name, is_of_birth))
}
