//! What a form adds to the caption of a field: a remark in brackets, a star, the field's place in a series, or a
//! translation.

use super::address::fields;
use super::{chars, is_cue, name, qualifier, secret};
use crate::language::lexicon::lookup;
use crate::text::{key, key_set};

/// In bytes, with the remark.
pub const LONGEST: usize = 128;

const BRACKETS: [(char, char); 4] = [('(', ')'), ('[', ']'), ('（', '）'), ('【', '】')];
/// A remark of no more words may say what the field holds: `Contact (phone)`.
const SHORT_REMARK: usize = 2;
// What is told about a secret where the secret itself is not: `Token (expires)`.
key_set!(PROPERTIES = "expires" "expiry" "expiration" "lifetime" "ttl" "length" "type" "created" "changed" "updated" "rotated"
    "used" "срок" "истекает" "длина" "тип" "создан" "изменен" "обновлен");

/// The start of a caption that names its field: the `Phone` of `Phone (optional) *`. Any other caption stays whole.
pub fn subject(caption: &str) -> &str {
    if caption.len() > LONGEST {
        return caption;
    }
    let mut bare = caption;
    while let Some(shorter) = without_addition(bare) {
        bare = shorter.trim_end();
    }
    if let Some(first) = without_translation(bare) {
        return first;
    }
    if bare.len() == caption.len() || !(is_cue(bare) || fields::is_item(bare)) {
        return qualifier::cue_in(caption);
    }
    let remark = caption.get(bare.len()..).unwrap_or_default();
    let is_property = || secret::is_cue(bare) && chars::parts_backwards(remark).any(|it| PROPERTIES.contains(key(it)));
    let names_another = remark.split_whitespace().nth(SHORT_REMARK).is_none() && (is_cue(remark) || is_property());
    if names_another { caption } else { bare }
}

/// What stands before the colon at this offset, from the first letter of its line.
pub fn before_colon(text: &str, colon: usize) -> &str {
    let behind = chars::behind(text, colon, LONGEST);
    behind.rsplit(['\n', '\r']).next().unwrap_or(behind).trim_start_matches(|c: char| !c.is_alphabetic())
}

/// The first half of 姓名/Name or `Surname / Nom`. The finders go by a caption's end, so it stays if that says as much.
fn without_translation(caption: &str) -> Option<&str> {
    let after_han =
        || caption.find(|c: char| c.is_ascii()).filter(|at| caption.starts_with(|c| c >= '\u{3400}') && *at > 0);
    let (first, rest) = caption.split_at(caption.find('/').or_else(after_han)?);
    let (first, second) = (first.trim_end(), rest.trim_start_matches(['/', ' ']));
    let is_foreign = || {
        let is_known = |word| lookup(word).ordinary() > 2 || is_cue(word);
        rest.starts_with('/')
            && second.starts_with(char::is_uppercase)
            && !second.split(' ').all(is_known)
            && !is_cue(second)
    };
    (is_cue(first) && !secret::is_cue(first) && (name::is_surer_cue(first, second) || is_foreign())).then_some(first)
}

fn without_addition(caption: &str) -> Option<&str> {
    let last = caption.chars().next_back()?;
    match BRACKETS.iter().find(|(_, close)| *close == last) {
        // `password(user)` and `phone[0]` are a program's.
        Some((open, _)) => Some(caption.rsplit_once(*open)?.0)
            .filter(|head| !open.is_ascii() || !head.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_')),
        None if last.is_ascii_digit() => caption.strip_suffix(last)?.trim_end().strip_suffix(['#', '№']),
        None => caption.strip_suffix(['*', '＊']),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn remarks_stars_and_places_are_dropped_from_a_cue() {
        for (caption, expected) in [
            ("Phone (optional) *", "Phone"),
            ("Last name (as on your ID card)", "Last name"),
            ("Address Line 2 [optional]", "Address Line 2"),
            ("Улица № 2", "Улица"),
            ("Телефон(для связи)", "Телефон"),
            ("电话（选填）*", "电话"),
        ] {
            assert_eq!(subject(caption), expected);
        }
    }

    #[test]
    fn any_other_caption_stays_whole() {
        for caption in ["Total (USD)", "Number (passport)", "password(user)", "phone[0]", "(phone)", "Phone)", "*", ""]
        {
            assert_eq!(subject(caption), caption);
        }
    }
}
