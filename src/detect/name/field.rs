//! Names announced by a field: a member of a tool's JSON, a table's cell, or `key: value` in text.

use std::ops::Range;

use super::candidate::LONGEST_WORD;
use super::doubt::TECHNICAL;
use super::expected;
use super::namesake::Namesakes;
use super::network::SPELLING;
use super::tagger::MOST_WORDS;
use super::token::{Shape, Token};
use crate::detect::{chars, source};
use crate::language::han;
use crate::language::title::Title;
use crate::text::{Case, Field, Passage, Script, Word, fold, key, key_set, slice};

/// How a field's name may end, in lower case and without separators.
macro_rules! endings {
    ($name:ident = $($ending:literal)*) => {
        const $name: &[&str] = &[$($ending),*];
    };
}

endings!(PARTS_OF_NAMES = "firstname" "lastname" "middlename" "surname" "givenname" "givennames" "familyname" "maidenname"
    "forename" "secondname" "patronymic" "fio" "familiya" "familia" "otchestvo" "фио" "фамилия"
    "отчество" "nameoncard" "姓名" "姓氏" "姓");
// Each is a field's whole name, and may be a file's or a project's too. `xm` is 姓名.
const SHORT_PARTS: [&str; 10] =
    ["fname", "lname", "mname", "firstnm", "lastnm", "namefirst", "namelast", "realname", "xm", "xingming"];
endings!(PEOPLE = "customer" "client" "user" "person" "people" "contact" "recipient" "sender" "receiver" "author"
    "owner" "holder" "employee" "patient" "passenger" "guest" "buyer" "member" "manager" "driver"
    "courier" "student" "teacher" "doctor" "assignee" "reporter" "attendee" "applicant" "candidate"
    "beneficiary" "payer" "payee" "spouse" "child" "parent" "profile" "billing" "shipping" "signer" "consignee" "linkman"
    "mother" "father" "guardian" "nextofkin" "organizer" "ответственный" "исполнитель" "联络人"
    "full" "legal" "display" "клиент" "клиента" "получатель" "получателя" "отправитель" "отправителя"
    "покупатель" "покупателя" "заказчик" "владелец" "владельца" "сотрудник" "сотрудника" "пациент"
    "пациента" "пассажир" "автор" "менеджер" "курьер" "водитель" "плательщик" "контакт" "лицо"
    "полное" "客户" "用户" "收件人" "收货人" "联系人" "寄件人" "负责人" "持卡人" "患者" "乘客" "员工" "作者");
endings!(NAMES = "name" "names" "имя" "imya" "名字" "名");
endings!(PERSONAL_DETAILS = "email" "mail" "phone" "mobile" "dob" "birthday" "birthdate" "birth" "age" "gender" "passport"
    "surname" "телефон" "почта" "рождения" "возраст" "паспорт" "фамилия" "电话" "手机" "手机号" "邮箱" "年龄"
    "性别" "sjh" "sfzh");
endings!(THINGS = "city" "town" "country" "region" "state" "brand" "model" "color" "colour" "product" "tool"
    "function" "package" "font" "timezone" "город" "страна" "регион" "бренд" "марка" "модель" "цвет"
    "товар" "城市" "品牌" "商品");

key_set!(LAST_WORDS_OF_KEYS = "name" "firstname" "lastname" "middlename" "surname" "fullname" "givenname" "familyname"
    "customername" "patronymic" "fio" "customer" "client" "recipient" "sender" "author" "owner" "cardholder" "patient"
    "passenger" "assignee" "фио" "имя" "фамилия" "отчество" "клиент" "клиента" "получатель" "получателя" "отправитель"
    "покупатель" "заказчик" "владелец" "пациент" "пассажир" "плательщик" "名" "姓" "人");
key_set!(PLACEHOLDERS = "string" "str" "text" "null" "none" "nil" "unknown" "undefined" "true" "false" "required" "optional"
    "test" "name" "surname" "first" "last" "firstname" "lastname" "redacted" "anonymous" "asc" "desc" "value" "invalid"
    "нет" "не" "неизвестно" "отсутствует" "имя" "фамилия" "отчество" "фио" "тест" "строка" "无" "未");
key_set!(pub PARTICLES = "de" "del" "della" "da" "di" "du" "la" "le" "van" "von" "der" "den" "bin" "al" "el" "jr" "де" "фон"
    "ван" "дер" "аль" "оглы" "кызы");

const QUOTES: [char; 5] = ['"', '\'', '\\', '«', '»'];

/// How much a field says about its value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cue {
    /// `name`: of anything.
    Weak,
    /// `customer`, or the `name` of one: a person or a company.
    Likely,
    /// `last_name`.
    Certain,
}

fn normal(field: &str) -> String {
    let tail = slice(field, field.ceil_char_boundary(field.len().saturating_sub(64))..);
    fold(tail).chars().filter(|letter| letter.is_alphabetic()).collect()
}

/// What precedes the listed word that `field` ends with.
fn strip<'a>(field: &'a str, list: &[&str]) -> Option<&'a str> {
    list.iter().find_map(|ending| field.strip_suffix(ending))
}

fn is_among(field: &str, list: &[&str]) -> bool {
    strip(field, list).is_some() || field.strip_suffix('s').is_some_and(|one| strip(one, list).is_some())
}

fn cue(field: &Field<'_>) -> Option<Cue> {
    // Salesforce ends its users' own fields so.
    let name = normal(field.name.strip_suffix("__c").unwrap_or(field.name));
    if is_among(&name, PARTS_OF_NAMES) {
        return Some(Cue::Certain);
    }
    let is_of_a_person = || {
        is_among(&normal(field.parent), PEOPLE)
            || field.siblings.iter().any(|it| is_among(&normal(it), PERSONAL_DETAILS))
    };
    let is_short_part = |name: &str| SHORT_PARTS.contains(&name);
    if is_short_part(&name) {
        let has_other_part = field.siblings.iter().any(|it| it != field.name && is_short_part(&normal(it)));
        return Some(if has_other_part || is_of_a_person() { Cue::Certain } else { Cue::Likely });
    }
    match strip(&name, NAMES) {
        Some("") if is_of_a_person() => Some(Cue::Likely),
        Some("") => Some(Cue::Weak),
        Some(owner) => is_among(owner, PEOPLE).then_some(Cue::Likely),
        None if matches!(name.as_str(), "first" | "last" | "middle" | "given" | "family") => {
            is_among(&normal(field.parent), NAMES).then_some(Cue::Certain)
        }
        None => is_among(&name, PEOPLE).then_some(Cue::Likely),
    }
}

pub fn is_cue(name: &str) -> bool {
    cue(&Field { name, ..Field::default() }).is_some()
}

/// Whether the passage is the short value of a field such as `city` or `product.name`, where Victoria is nobody.
pub fn names_a_thing(passage: &Passage<'_>) -> bool {
    let might_be_a_name = passage.words.len() <= 3 && passage.words.iter().any(|word| word.script != Script::Digits);
    if passage.field.name.is_empty() || !might_be_a_name {
        return false;
    }
    let name = normal(passage.field.name);
    match strip(&name, NAMES) {
        Some("") => is_among(&normal(passage.field.parent), THINGS),
        owner => is_among(owner.unwrap_or(&name), THINGS),
    }
}

/// The words of a JSON value that its field shows to be a name.
pub fn whole_value(passage: &Passage<'_>) -> Option<Range<usize>> {
    let words = 0..passage.words.len();
    if passage.field.name.is_empty() || !is_shaped_like_a_name(passage, &words) {
        return None;
    }
    let is_bare = |gap: &str| gap.trim_matches([' ', '.', '\n', '\r']).is_empty();
    let cue =
        (is_bare(passage.gap_before(0)) && is_bare(passage.gap_before(words.end))).then(|| cue(&passage.field))??;
    accept(passage, words, cue)
}

pub fn is_shaped_like_a_name(passage: &Passage<'_>, range: &Range<usize>) -> bool {
    let words = passage.words.get(range.clone()).unwrap_or_default();
    let is_han = words.iter().all(|word| word.script == Script::Han);
    (1..=if is_han { 12 } else { MOST_WORDS }).contains(&words.len())
        && (is_han || words.iter().all(|word| word.is_alphabetic() && word.range().len() <= LONGEST_WORD))
        && range
            .clone()
            .skip(1)
            .all(|index| matches!(passage.gap_before(index), ", " | "_") || is_within_name(passage, index))
}

fn is_within_name(passage: &Passage<'_>, index: usize) -> bool {
    let follows_initial =
        || passage.words.get(index.wrapping_sub(1)).is_some_and(|word| word.range().len() <= 2 || is_title(word));
    match passage.gap_before(index) {
        "" | " " | "  " | "-" | "'" | "’" | "·" => true,
        "." | ". " => follows_initial(),
        _ => false,
    }
}

/// «ИП» marks a sole trader.
fn is_title(word: &Word) -> bool {
    Title::of(word.key).is_some() || word.key == const { key("ип") }
}

/// The name among `words`, which have the shape of one, if they bear out the cue.
fn accept(passage: &Passage<'_>, mut words: Range<usize>, cue: Cue) -> Option<Range<usize>> {
    words.start += usize::from(is_title(passage.words.get(words.start)?));
    let all = passage.words.get(words.clone())?;
    let text = slice(passage.text, all.first()?.start()..all.last()?.end());
    if all.iter().any(|word| PLACEHOLDERS.contains(word.key)) {
        return None;
    }
    if all.iter().all(|word| word.script == Script::Han) {
        let native = all.len() <= 3 + usize::from(han::surname_len(text) > 3) && han::surname_len(text) > 0;
        let fits = match cue {
            Cue::Certain => all.len() <= 4 || text.contains('·'),
            Cue::Likely => native && all.len() > 1 && !han::is_word(text) && !text.ends_with(['生', '士', '总', '姐']),
            Cue::Weak => false,
        };
        return fits.then_some(words);
    }
    let tokens = words.clone().map(|index| Token::new(passage, index, &SPELLING));
    let tokens: Vec<_> =
        tokens.filter(|token| !token.is_initial() && (all.len() == 1 || !PARTICLES.contains(token.key))).collect();
    let is_listed = |token: &Token| token.entry.is_name() && (!token.entry.is_ordinary() || token.entry.person() > 3);
    let is_possible = |token: &Token| token.entry.is_name() || !token.entry.is_ordinary();
    let is_capitalised = all.iter().any(|word| word.case != Case::Lower || word.script != Script::Latin);
    let has_first_name = tokens.iter().any(|token| is_listed(token) && token.entry.first_name() > 1);
    let fits = match cue {
        _ if text.contains('_') => has_first_name && tokens.iter().all(is_possible),
        Cue::Certain => tokens.len() == 1 || tokens.iter().any(|token| is_listed(token) || !token.entry.is_ordinary()),
        Cue::Likely => {
            let is_likely = |token: &Token| {
                is_listed(token) || token.sound > 4 && token.shape != Shape::Upper || token.entry.first_name() > 1
            };
            let is_full = matches!(tokens[..], [first, .., last] if expected::is_full_name(first, last));
            is_full && tokens.len() <= 3
                || tokens.iter().all(is_possible) && (has_first_name || is_capitalised && tokens.iter().any(is_likely))
        }
        Cue::Weak if matches!(all, [only] if TECHNICAL.contains(only.key) && source::surrounds(passage.text, only.range())) => {
            false
        }
        Cue::Weak => has_first_name && is_capitalised && tokens.iter().all(|token| is_listed(token) || token.sound > 3),
    };
    fits.then_some(words)
}

pub fn may_end_a_key(word: &Word) -> bool {
    LAST_WORDS_OF_KEYS.contains(word.key)
}

/// Latin letters outside quotes may be code, as in `last_name: row` or `last_name: VARCHAR`.
fn unquoted(passage: &Passage<'_>, words: &Range<usize>, cue: Cue) -> Cue {
    match passage.words.get(words.start) {
        Some(word) if word.script == Script::Latin && word.case != Case::Title => cue.min(Cue::Likely),
        _ => cue,
    }
}

/// The value in `key: value` or `key = "value"`, where the key ends with word `last`.
pub fn pair(passage: &Passage<'_>, namesakes: &Namesakes<'_>, last: usize) -> Option<Range<usize>> {
    passage.words.get(last).filter(|word| may_end_a_key(word))?;
    let is_padding = |mark: char| mark == ' ' || mark == '*' || QUOTES.contains(&mark);
    let gap = passage.gap_before(last + 1);
    let is_quoted = gap.ends_with(QUOTES);
    let value = passage.words.get(last + 1)?;
    let is_element = gap == ">";
    match gap.trim_matches(is_padding) {
        ":" | "：" => {}
        "=" | "=>" if is_quoted || value.case == Case::Title && gap == "=" || value.script != Script::Latin => {}
        _ if is_element => {}
        _ => return None,
    }
    let limit = passage.words.len().min(last + 14);
    let goes_on = |index: &usize| {
        is_within_name(passage, *index) && passage.words.get(*index).is_some_and(|it| it.script != Script::Digits)
    };
    // A log's line parts its pairs by spaces: `last_name=Page level=info`.
    let next_chunk = chars::ahead(passage.text, value.end(), 48).strip_prefix(' ').and_then(|it| it.split(' ').next());
    let is_in_log = gap == "=" && next_chunk.is_some_and(|chunk| chunk.contains('='));
    let words = last + 1..(last + 2..limit).find(|index| is_in_log || !goes_on(index)).unwrap_or(limit);
    let rest = passage.gap_before(words.end);
    let is_closed = match rest.trim_start_matches('.').chars().next() {
        Some(mark) if is_quoted => QUOTES.contains(&mark),
        Some(mark) => {
            matches!(mark, '\n' | '\r' | ',' | ';' | '，' | '。' | '；' | '&')
                || rest.starts_with(". ")
                || rest.starts_with("</")
                || gap == "=" && QUOTES.contains(&mark)
        }
        None => words.end == passage.words.len(),
    };
    if !is_closed && !is_in_log || !is_shaped_like_a_name(passage, &words) {
        return None;
    }
    let cue = cue(&Field { name: key_ending_at(passage, last), ..Field::default() })?;
    let is_a_type = !is_quoted && !is_element && value.script == Script::Latin && rest.starts_with([',', ';']);
    if is_a_type && value.case == Case::Mixed && words.len() == 1 {
        return None;
    }
    let cue = if is_a_type { cue.min(Cue::Likely) } else { cue };
    let cue = if is_quoted { cue } else { unquoted(passage, &words, cue) };
    accept(passage, words, cue).filter(|name| cue > Cue::Weak || !namesakes.is_one(name))
}

/// `billing_last_name` or `Last name`, but not the sentence before it.
fn key_ending_at<'a>(passage: &Passage<'a>, last: usize) -> &'a str {
    let is_joined = |index: &usize| match passage.gap_before(*index) {
        " " => *index == last && passage.words.get(last).is_some_and(|word| word.key != key("имя")),
        gap => matches!(gap, "" | "_" | "-" | "."),
    };
    let first = last - (1..=last).rev().take(3).take_while(is_joined).count();
    let offset = |index: usize, edge: fn(&Word) -> usize| passage.words.get(index).map_or(0, edge);
    slice(passage.text, offset(first, Word::start)..offset(last, Word::end))
}
