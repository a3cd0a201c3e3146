//! Words about a field that stand where its value might: a validator's message, a prompt, an answer in a list of questions.

use super::{chars, is_cue};
use crate::text::{Case, Passage, Script, Word, fold, key_set};

const MAX_BYTES: usize = 256;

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

/// Whether a value is such a message: `can't be blank`, «Обязательное поле», 不能为空.
pub fn is_message(value: &str) -> bool {
    if value.len() > MAX_BYTES || value.is_ascii() && !value.contains(' ') {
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
        || CHINESE.iter().any(|word| value.contains(word))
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
