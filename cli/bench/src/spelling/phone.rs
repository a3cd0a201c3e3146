//! Phone numbers of Russia, the United States, Britain and China.

use super::digits;
use crate::case::Language;

/// E.164, or the national notation for a number that is in E.164 already.
pub fn renotate(text: &str, language: Language) -> Option<String> {
    let all = digits(text);
    let length = if language == Language::Zh { 11 } else { 10 };
    let (prefix, number) = all.split_at(all.len().checked_sub(length)?);
    let british = matches!(prefix, "0" | "44");
    let (country, national) = match (language, prefix) {
        (Language::Ru, "" | "7" | "8") => ("7", format!("8{number}")),
        (Language::En, "" | "1") => ("1", format!("({}) {}-{}", &number[..3], &number[3..6], &number[6..])),
        (Language::En, _) if british => ("44", format!("0{number}")),
        (Language::Zh, "" | "86") => ("86", number.to_owned()),
        _ => return None,
    };
    let international = format!("+{country}{number}");
    Some(if international == text { national } else { international })
}

pub fn same(a: &str, b: &str) -> bool {
    let in_full = |text: &str, language| {
        let other = renotate(text, language)?;
        Some(if other.starts_with('+') { other } else { text.to_owned() })
    };
    let plain = !a.contains(char::is_alphabetic) && !b.contains(char::is_alphabetic);
    let agree = |language| in_full(a, language).is_some_and(|number| Some(number) == in_full(b, language));
    plain && (digits(a) == digits(b) || [Language::Ru, Language::En, Language::Zh].into_iter().any(agree))
}
