//! Names announced by a key in text: `last_name: Stone`, `Фамилия="Мороз"`, `<surname>Page</surname>`.

use std::ops::Range;

use super::candidate::entry;
use super::cue::{Cue, cue};
use super::field::{accept, is_shaped_like_a_name, is_within_name};
use super::namesake::Namesakes;
use super::network::SPELLING;
use super::token::Token;
use crate::detect::{chars, source};
use crate::text::{Case, Field, Passage, Script, Word, key, key_set, slice};

key_set!(LAST_WORDS_OF_KEYS = "name" "firstname" "lastname" "middlename" "surname" "fullname" "givenname" "familyname"
    "customername" "setfirstname" "setlastname" "setsurname" "patronymic" "fio" "customer" "client" "recipient" "sender" "author" "owner" "cardholder" "patient"
    "passenger" "assignee" "cn" "sn" "gn" "fn" "фио" "имя" "фамилия" "отчество" "клиент" "клиента" "получатель" "получателя" "отправитель"
    "покупатель" "заказчик" "владелец" "пациент" "пассажир" "плательщик" "名" "姓" "人");
key_set!(IN_A_DIRECTORY = "cn" "sn" "gn" "fn");

/// PHP prints `[last_name] => Stone`.
const DUMPED: &str = "] => ";
const QUOTES: [char; 5] = ['"', '\'', '\\', '«', '»'];

pub fn may_end_a_key(word: &Word) -> bool {
    LAST_WORDS_OF_KEYS.contains(word.key)
}

/// Latin letters outside quotes may be code, as in `last_name: row` or `last_name: VARCHAR`.
fn may_be_code(value: &Word) -> bool {
    value.script == Script::Latin && value.case != Case::Title
}

/// Whether such words are a name all the same, as logs and queries have them: `last_name=OKONJO`, `surname: bishop`.
fn is_plainly_data(passage: &Passage<'_>, words: &Range<usize>) -> bool {
    let is_name = |index: usize| {
        let Token { entry, sound, letters, .. } = Token::new(passage, index, &SPELLING);
        let is_likely = match entry.is_ordinary() {
            true => entry.first_name() > 1 || entry.surname() > 2 || entry.is_name() && entry.person() > 3,
            false => entry.is_name() || sound > 3 && letters > 3,
        };
        is_likely && passage.words.get(index).is_some_and(|word| word.case != Case::Mixed)
    };
    let is_in_source = |word: &Word| source::surrounds(passage.text, word.range());
    words.clone().all(is_name) && !passage.words.get(words.start).is_some_and(is_in_source)
}

/// The value in `key: value` or `key = "value"`, where the key ends with word `last`, or with a note after it.
pub fn read(passage: &Passage<'_>, namesakes: &Namesakes<'_>, last: usize) -> Option<Range<usize>> {
    let key = passage.words.get(last).filter(|word| may_end_a_key(word))?;
    // A vCard's full name, and otherwise Rust's keyword.
    if key.key == const { crate::text::key("fn") } && (key.case != Case::Upper || passage.gap_before(last + 1) != ":") {
        return None;
    }
    let start = after_note(passage, last);
    let (gap, value) = (passage.gap_before(start), passage.words.get(start)?);
    let gap = gap.strip_prefix(')').filter(|_| start > last + 1).unwrap_or(gap);
    let (is_quoted, is_element) = (gap.ends_with(QUOTES), gap == ">");
    let is_padding = |mark: char| mark == ' ' || mark == '*' || QUOTES.contains(&mark);
    // OpenSSL prints `CN = Hope Stone`.
    let is_a_subject = gap == " = " && key.case == Case::Upper && IN_A_DIRECTORY.contains(key.key);
    let is_data = is_quoted
        || is_a_subject
        || value.case == Case::Title && matches!(gap, "=" | DUMPED)
        || value.script != Script::Latin;
    let needs_proof = match gap.trim_start_matches([']', '.']).trim_matches(is_padding) {
        ":" | "：" => false,
        "=" | "=>" if is_data => false,
        "->" if !may_be_code(value) && !source::surrounds(passage.text, value.range()) => false,
        _ if matches!(gap, "=" | " = " | DUMPED) => true,
        _ if is_element => false,
        _ => return None,
    };
    let words = value_at(passage, start, gap).filter(|words| is_shaped_like_a_name(passage, words))?;
    // The subject of a certificate, an entry of LDAP and the attendee of a meeting. Authorities have longer names.
    let in_directory =
        IN_A_DIRECTORY.contains(key.key).then_some(if words.len() > 2 { Cue::Weak } else { Cue::Likely });
    // The readers of other scripts find a name beside its details by themselves.
    let siblings = &if value.script == Script::Han { keys_around(passage, last) } else { Vec::new() };
    let cue = cue(&Field { name: key_ending_at(passage, last), parent: "", siblings }).or(in_directory)?;
    let is_listed = passage.gap_before(words.end).starts_with([',', ';']);
    let is_a_type = !is_quoted && !is_element && value.script == Script::Latin && is_listed;
    let is_annotation = || entry(passage, value).first_name() < 2 && source::surrounds(passage.text, value.range());
    if is_a_type && words.len() == 1 && (value.case == Case::Mixed || cue < Cue::Strong && is_annotation()) {
        return None;
    }
    let is_proven = (cue == Cue::Certain || cue > Cue::Weak && words.len() > 1)
        && may_be_code(value)
        && is_plainly_data(passage, &words);
    let cue = match () {
        () if is_proven => cue,
        () if needs_proof => return None,
        () if is_a_type || !is_quoted && may_be_code(value) => cue.min(Cue::Likely),
        () => cue,
    };
    accept(passage, words, cue).filter(|name| cue > Cue::Weak || !namesakes.is_one(name))
}

/// The other keys of a record, as far as they stand near the one that ends with this word and before it comes again.
fn keys_around(passage: &Passage<'_>, last: usize) -> Vec<String> {
    const REACH: usize = 48;
    let is_a_key = |at: &usize| passage.gap_before(at + 1).trim_start_matches([' ', '"', '\'']).starts_with([':', '=']);
    let is_other = |key: &&str| *key != key_ending_at(passage, last);
    let key = |at| key_ending_at(passage, at);
    let before = (last.saturating_sub(REACH)..last).rev().filter(is_a_key).map(key).take_while(is_other);
    let after = (last + 1..passage.words.len().min(last + REACH)).filter(is_a_key).map(key).take_while(is_other);
    before.chain(after).map(str::to_owned).collect()
}

/// The word after a key, and after what a caption may add to it: `Last name (as in passport):`, «Фамилия ребёнка:».
fn after_note(passage: &Passage<'_>, last: usize) -> usize {
    let is_whose =
        |word: &Word| word.script == Script::Cyrillic && !may_end_a_key(word) && entry(passage, word).is_animate();
    match passage.gap_before(last + 1) {
        " (" => (last + 2..last + 6).find(|at| passage.gap_before(*at).starts_with("):")),
        " " if passage.words.get(last + 1).is_some_and(is_whose) => Some(last + 2),
        _ => None,
    }
    .unwrap_or(last + 1)
}

/// The words from `start` that could be one name, if the value ends with them. `sign` stands before them.
fn value_at(passage: &Passage<'_>, start: usize, sign: &str) -> Option<Range<usize>> {
    let goes_on = |index: &usize| {
        is_within_name(passage, *index) && passage.words.get(*index).is_some_and(|it| it.script != Script::Digits)
    };
    // A log's line parts its pairs by spaces: `last_name=Page level=info`, `{LastName:Page Age:41}`.
    let is_tight = matches!(sign, "=" | ":" | "：");
    let starts_a_pair = |index: &usize| {
        let next = passage.words.get(*index).filter(|_| is_tight && passage.gap_before(*index) == " ");
        let chunk = next.and_then(|next| chars::ahead(passage.text, next.start(), 48).split(' ').next());
        let is_option = is_tight && passage.gap_before(*index) == " --";
        // A search: `last_name:Page AND age:41`.
        is_option || chunk.is_some_and(|chunk| chunk.contains(sign) || ["AND", "OR", "NOT"].contains(&chunk))
    };
    let limit = passage.words.len().min(start + 13);
    let end = (start + 1..limit).find(|index| starts_a_pair(index) || !goes_on(index)).unwrap_or(limit);
    let rest = passage.gap_before(end);
    let is_closed = match rest.trim_start_matches('.').chars().next() {
        Some(mark) if sign.ends_with(QUOTES) => QUOTES.contains(&mark),
        Some(mark) => {
            matches!(mark, '\n' | '\r' | ',' | ';' | '，' | '。' | '；' | '&')
                || is_tight && matches!(mark, '|' | '}' | ']' | ')' | ':')
                || sign == DUMPED && (rest.starts_with(" [") || rest.starts_with(" )"))
                || rest.starts_with(". ")
                || rest.starts_with("</")
                || sign == "=" && QUOTES.contains(&mark)
        }
        None => end == passage.words.len(),
    };
    (is_closed || starts_a_pair(&end)).then_some(start..end)
}

/// `billing_last_name` or `Last name`, but not the sentence before it.
pub fn key_ending_at<'a>(passage: &Passage<'a>, last: usize) -> &'a str {
    let is_joined = |index: &usize| match passage.gap_before(*index) {
        " " => *index == last && passage.words.get(last).is_some_and(|word| word.key != key("имя")),
        gap => matches!(gap, "" | "_" | "-" | "."),
    };
    let first = last - (1..=last).rev().take(3).take_while(is_joined).count();
    let offset = |index: usize, edge: fn(&Word) -> usize| passage.words.get(index).map_or(0, edge);
    slice(passage.text, offset(first, Word::start)..offset(last, Word::end))
}
