//! Words about a field that stand where its value might: its state or type, a validator's message, an answer in a list of
//! questions. One that is taken for a value would be replaced all through the conversation.

use super::{chars, is_cue};
use crate::language::lexicon::lookup;
use crate::text::{Case, Passage, Script, Word, fold, key, key_set};

const MAX_BYTES: usize = 256;

key_set!(STATES = "not" "no" "none" "null" "nil" "unknown" "undefined" "set" "unset" "specified" "provided" "available"
    "applicable" "data" "true" "false" "required" "optional" "missing" "invalid" "valid" "verified" "unverified" "updated"
    "unchanged" "changed" "deleted" "removed" "redacted" "hidden" "masked" "match" "matched" "mismatch" "exact" "partial"
    "failed" "error" "pending" "asc" "desc" "ascending" "descending" "read" "write" "readonly" "deny" "allow"
    "string" "str" "text" "varchar" "nvarchar" "char" "object" "category" "keyword"
    "не" "нет" "данных" "задан" "задана" "задано" "указан" "указана" "указано" "неизвестно" "неизвестна" "отсутствует"
    "скрыто" "удалено" "обязательно" "обязательный" "обязательная" "необязательно" "необязательный" "необязательная");
const CHINESE_STATES: [&str; 8] = ["无", "暂无", "未知", "未填", "未填写", "未设置", "未提供", "待定"];
key_set!(COMPLAINTS = "required" "invalid" "incorrect" "missing" "must" "should" "cannot" "please" "enter" "characters");
key_set!(AFTER_A_VERB = "blank" "empty" "null" "valid" "found" "match" "short" "long" "weak" "common");
key_set!(VERBS = "be" "is" "not" "t" "too");
const RUSSIAN_STEMS: [&str; 14] = [
    "обязательн",
    "долж",
    "неверн",
    "некорректн",
    "недопустим",
    "укаж",
    "указан",
    "введи",
    "заполн",
    "слишком",
    "символов",
    "найден",
    "совпада",
    "пустым",
];
const LENGTHS: [&str; 9] = [" character", " digit", " letter", " number", " символ", " цифр", " знак", "字符", "位"];
const CHINESE: [&str; 10] = ["必填", "必须", "不能", "请输入", "请填写", "不正确", "错误", "至少", "无效", "不一致"];

pub fn is_one(value: &str) -> bool {
    value.len() <= MAX_BYTES && (is_state(value) || is_rules(value) || is_message(value))
}

/// `not set`, `NO_MATCH`, `varchar(255)`, «нет данных». With its capital, `Read` is a surname.
fn is_state(value: &str) -> bool {
    let bare =
        value.strip_suffix(')').and_then(|it| it.split_once('(')).filter(|(_, length)| length.parse::<u32>().is_ok());
    let is_surname = |word: &str| {
        word.starts_with(char::is_uppercase) && word.ends_with(char::is_lowercase) && lookup(word).surname() > 1
    };
    let mut words = bare.map_or(value, |(kind, _)| kind).split([' ', '_']);
    words.all(|word| STATES.contains(key(word))) && !is_surname(value) || CHINESE_STATES.contains(&value)
}

/// Laravel's `required|min:8`.
fn is_rules(value: &str) -> bool {
    let is_lead = |rule: &str| STATES.contains(key(rule)) || ["nullable", "sometimes", "bail"].contains(&rule);
    value.split_once('|').is_some_and(|(first, rest)| is_lead(first) && rest.starts_with(char::is_lowercase))
}

/// `can't be blank`, «Обязательное поле», 不能为空
fn is_message(value: &str) -> bool {
    if value.is_ascii() && !value.contains(' ') {
        return false;
    }
    // Any other number may be a house's: «луговая 14, обязательно позвонить».
    if value.contains(char::is_numeric) && !LENGTHS.iter().any(|unit| value.contains(unit)) {
        return false;
    }
    let passage = Passage::prose(value);
    // A name has more capitals: «улица Найденова», `Long Street`. A password has no word that a space sets apart.
    let is_plain = passage.words.iter().enumerate().all(|(index, word)| {
        let gap = passage.gap_before(index);
        word.script == Script::Han || index == 0 || word.case != Case::Title && !gap.is_empty() || gap == ". "
    });
    let complains = |(index, word): (usize, &Word)| match word.script {
        Script::Latin => {
            let follows_verb = passage.words.get(index.wrapping_sub(1)).is_some_and(|verb| VERBS.contains(verb.key));
            COMPLAINTS.contains(word.key) || follows_verb && AFTER_A_VERB.contains(word.key)
        }
        Script::Cyrillic => {
            let folded = fold(passage.spelling(word));
            let ending = RUSSIAN_STEMS.iter().find_map(|stem| folded.strip_prefix(stem));
            // «Должанская» and «найденова» go on for longer.
            ending.is_some_and(|ending| ending.chars().count() <= 2 && ending != "ов" || ending == "ите")
        }
        _ => false,
    };
    value.contains(' ') && is_plain && passage.words.iter().enumerate().any(complains)
        || !value.is_ascii() && CHINESE.iter().any(|word| value.contains(word))
}

/// Whether a caption of several words heads an answer or a choice, and no value: `How do I reset my password?` above
/// `Open the settings.`, or `Reset password` above `reset_password`.
pub fn is_about(caption: &str, value: &str) -> bool {
    let han = |text: &str| text.chars().filter(|c| ('\u{3400}'..='\u{9fff}').contains(c)).count();
    if !caption.contains(' ') && han(caption) < 5 {
        return false;
    }
    let value = chars::ahead(value, 0, MAX_BYTES);
    let mut words = value.split(' ');
    let is_sentence = words.next().is_some_and(|first| first.starts_with(char::is_uppercase))
        && words.take(2).filter(|word| word.starts_with(char::is_lowercase)).count() == 2;
    let is_choice = || value.contains('_') && !value.contains(char::is_numeric) && is_cue(value);
    is_sentence || han(value) > 5 && !value.contains(char::is_numeric) || is_choice()
}
