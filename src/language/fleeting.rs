//! The vowel that some Russian names lose outside the nominative: Павел and Павла, Кравец and Кравца.
//!
//! Stems are in lower case.

use std::borrow::Cow;

use super::lexicon::lookup;
use crate::text::fold;

/// First names, which always lose it.
const GIVEN: [(&str, &str); 3] = [("пётр", "петр"), ("павел", "павл"), ("лев", "льв")];
/// Surnames that decline as the noun does, or keep the vowel so as not to be taken for it.
const NOUNS: [(&str, &str); 9] = [
    ("солове", "соловь"),
    ("воробе", "воробь"),
    ("мураве", "муравь"),
    ("заяц", "зайц"),
    ("орел", "орл"),
    ("козел", "козл"),
    ("дятел", "дятл"),
    ("бобер", "бобр"),
    ("корен", "корн"),
];
/// The end of a stem with its vowel and without, and the letters that may stand before it.
const SUFFIXES: [(&str, &str, &str); 6] = [
    ("ец", "йц", VOWELS),
    ("ец", "ьц", "л"),
    ("ец", "ц", "бвгдзкмнпрстф"),
    ("ок", "к", "бвдзлмнпрстчшж"),
    ("ек", "ьк", "лнр"),
    ("ек", "к", "чшж"),
];
const VOWELS: &str = "аеиоуыэюя";
const ENDINGS: [&str; 8] = ["а", "у", "е", "я", "ю", "ом", "ем", "ём"];

/// A stem without its vowel.
#[derive(Clone)]
#[cfg_attr(test, derive(Debug))]
pub struct Short {
    pub stem: Box<str>,
    pub usage: Usage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    Always,
    Mostly,
    Sometimes,
}

/// The nominative's stem of a first name, given that of any form.
pub fn given(stem: &str) -> Option<&'static str> {
    let mut names = GIVEN.into_iter().filter(|_| stem.len() <= 10);
    names.find(|(full, short)| stem == *full || stem == *short && stem != fold(full)).map(|(full, _)| full)
}

pub fn short(full: &str) -> Option<Short> {
    if let Some((_, short)) = GIVEN.into_iter().find(|(name, _)| *name == full) {
        return Some(Short { stem: short.into(), usage: Usage::Always });
    }
    if !full.ends_with(['ц', 'к', 'е', 'л', 'р', 'н']) {
        return None;
    }
    let full = if full.contains('ё') { Cow::Owned(fold(full)) } else { Cow::Borrowed(full) };
    let by_suffix = |(whole, short, after): (&str, &str, &str)| {
        let root = full.strip_suffix(whole).filter(|root| root.ends_with(|last| after.contains(last)))?;
        // Швец has no other vowel, and Кузнец could not be said without this one.
        let mut last = root.chars().rev().take(if whole == "ец" { 2 } else { 3 });
        let usage = if whole == "ец" { Usage::Mostly } else { Usage::Sometimes };
        last.any(|letter| VOWELS.contains(letter)).then(|| Short { stem: [root, short].concat().into(), usage })
    };
    match NOUNS.into_iter().find(|(noun, _)| *noun == full) {
        Some((_, short)) => Some(Short { stem: short.into(), usage: Usage::Sometimes }),
        None => SUFFIXES.into_iter().find_map(by_suffix),
    }
}

/// A declined name with its vowel put back: «кравеца» for «кравца», but nothing for «шульца» or «глинка».
pub fn with_vowel(word: &str) -> Option<String> {
    let (stem, ending) = ENDINGS.iter().find_map(|ending| Some((word.strip_suffix(ending)?, *ending)))?;
    let by_suffix =
        SUFFIXES.into_iter().filter_map(|(whole, short, _)| Some([stem.strip_suffix(short)?, whole].concat()));
    let nouns = NOUNS.into_iter().filter(|(_, short)| *short == stem).map(|(full, _)| full.to_owned());
    let full = nouns.chain(by_suffix).find(|full| short(full).is_some_and(|short| *short.stem == *stem))?;
    let grade = |nominative: &str| {
        Some(lookup(nominative)).filter(|it| it.is_nominative()).map_or(0, |it| it.surname().max(it.first_name()))
    };
    let (own, rival) = (grade(&full), grade(stem).max(grade(&[stem, "а"].concat())));
    let is_likelier = !stem.ends_with(['к', 'ц']) || own > rival || stem.ends_with('ц') && rival == 0;
    is_likelier.then(|| [&full, ending].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_vowel_goes_where_the_rest_can_be_said() {
        let stems = ["кравец", "стрелец", "коломиец", "волчок", "игорёк", "заяц", "кузнец", "швец", "блок"];
        let short = stems.map(|stem| short(stem).map_or(String::new(), |short| short.stem.into()));
        assert_eq!(short, ["кравц", "стрельц", "коломийц", "волчк", "игорьк", "зайц", "", "", ""]);
    }

    #[test]
    fn a_vowel_returns_only_to_a_name_that_had_it() {
        let words = ["кравцу", "стрельцом", "соловья", "шульца", "герцу", "глинка", "кравец"];
        let restored = words.map(|word| with_vowel(word).unwrap_or_default());
        assert_eq!(restored, ["кравецу", "стрелецом", "соловея", "", "", "", ""]);
    }
}
