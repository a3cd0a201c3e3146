//! What a program adds to the name of a field without changing what it holds: `surname_en`, `phone_old`,
//! `last_name__iexact`, `street.keyword`, Salesforce's `Passport__c`.

use super::address::fields;
use super::{chars, is_cue, name, secret};
use crate::text::{key, key_set};

key_set!(VERSIONS = "c" "pc" "old" "new" "prev" "previous" "original" "raw" "plain" "plaintext");
// A secret's name with one of the rest is a caption's, a count's or a coin's: `password_text`, `token_in`.
key_set!(FORMS = "ru" "rus" "en" "eng" "zh" "cn" "lat" "latin" "cyr" "translit" "pinyin" "normalized" "norm" "formatted" "display"
    "text" "txt" "str" "string" "lower" "upper" "value" "before" "after" "латиницей" "полностью");
key_set!(COMPARISONS = "eq" "equals" "exact" "iexact" "contains" "icontains" "cont" "like" "ilike" "in" "startswith" "istartswith"
    "endswith" "iendswith" "keyword");
// A data frame's merge tells twin columns apart so. After an address's item they are a point's coordinates.
key_set!(TWINS = "x" "y");

/// The name less its last word, if that is such an addition.
pub fn removed(name: &str) -> Option<&str> {
    let (bare, last) = split(name)?;
    (VERSIONS.contains(last) || FORMS.contains(last) || COMPARISONS.contains(last)).then_some(bare)
}

/// The cue that an addition hides from the finders, or else the name.
pub fn cue_in(name: &str) -> &str {
    let Some((bare, last)) = split(name) else { return name };
    let is_personal = || is_cue(bare) && !secret::is_cue(bare) && !secret::is_cue_of_a_code(bare);
    let is_added = match last {
        _ if VERSIONS.contains(last) => is_cue(bare) || fields::is_item(bare),
        _ if FORMS.contains(last) || COMPARISONS.contains(last) => is_personal(),
        _ => TWINS.contains(last) && is_personal() && !fields::is_item(bare),
    };
    // The finder of names drops additions itself, and a `display_value` is no `display`.
    if is_added && !name::is_cue(name) { bare } else { name }
}

/// What precedes the last word, and that word's key. `starts_with` counts as one.
fn split(name: &str) -> Option<(&str, u64)> {
    let whole = name.strip_suffix(']').unwrap_or(name);
    let two = ["starts_with", "ends_with", "StartsWith", "EndsWith"].into_iter().find(|it| whole.ends_with(it));
    let last = two.or_else(|| chars::parts_backwards(whole).next())?;
    let bare = whole.strip_suffix(last)?.trim_end_matches(['_', '.', '-', ' ', ':', '[', '$']);
    (!bare.is_empty()).then(|| (bare, if two.is_some() { const { key("startswith") } } else { key(last) }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_a_form_or_a_comparison_is_dropped_from_a_cue() {
        for (name, cue) in [
            ("Passport__c", "Passport"),
            ("Password__c", "Password"),
            ("zipOld", "zip"),
            ("phone__iexact", "phone"),
            ("street.keyword", "street"),
            ("phone[$eq]", "phone"),
            ("street_starts_with", "street"),
            ("last_name_x", "last_name"),
        ] {
            assert_eq!(cue_in(name), cue);
        }
    }

    #[test]
    fn any_other_name_stays_whole() {
        for name in
            ["token_in", "password_text", "street_x", "price_old", "phone_verified", "display_value", "old", "_x", ""]
        {
            assert_eq!(cue_in(name), name);
        }
    }
}
