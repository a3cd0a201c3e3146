//! Common names that are no other word. The tagger goes by a word's neighbours, and after some it expects no name at all.

use std::ops::Range;

use super::part::{ends_as_a_plural, is_declined};
use super::{ENOUGH, Reader};
use crate::detect::name::candidate::entry;
use crate::detect::name::doubt::{TECHNICAL, names_a_month};
use crate::detect::name::token::Gap;
use crate::language::declension::has_surname_ending;
use crate::text::{Case, Passage, Script, Word, fold, key, key_set};

// «бабушкин рецепт»
key_set!(OF_KIN = "бабушкин" "дедушкин" "мамин" "папин" "тещин" "тетин" "дядин" "кошкин");
/// Flowers, and a greeting.
const OTHER_THINGS: [&str; 3] = ["лили", "роз", "алле"];
const ENDINGS: [&str; 8] = ["ыми", "ой", "ым", "ых", "а", "у", "е", "ы"];

impl Reader<'_> {
    /// Such a word, with the rest of its name.
    pub(super) fn plain_name(&mut self, start: usize) -> Option<Range<usize>> {
        let passage = self.tokens.passage;
        let first = passage.words.get(start).filter(|word| is_only_a_name(passage, word))?;
        let goes_on = |at: &usize| {
            let is_alike = |word: &&Word| (word.script, word.case) == (first.script, first.case);
            let next = passage.words.get(*at).filter(is_alike).map(|word| entry(passage, word));
            passage.gap_before(*at) == " "
                && !names_a_month(passage, *at)
                && next.is_some_and(|it| it.is_name() && !it.is_ordinary() && !it.is_a_thing())
        };
        let name = start..(start + 1..start + 3).take_while(goes_on).last().unwrap_or(start) + 1;
        let is_person = match first.script {
            Script::Latin => self.places.stands_apart(&name) && (name.len() > 1 || self.is_english(start, first)),
            _ => name.len() > 1 || self.is_russian(start, first),
        };
        (is_person && !self.places.is_dedicated(start) && self.is_free(&name)).then(|| self.accept(name, ENOUGH))?
    }

    /// Many towns and firms bear such a name, but they seldom act or own as people do.
    fn is_english(&self, index: usize, word: &Word) -> bool {
        let passage = self.tokens.passage;
        let mut near = passage.words.iter().take(index + 2).skip(index.saturating_sub(1));
        near.all(|it| it.script != Script::Cyrillic)
            && !TECHNICAL.contains(word.key)
            && !names_a_month(passage, index)
            && self.places.takes_part(index)
    }

    /// Goods and works are named in the nominative or in quotes: «печенье мария», «опера „Лазарь“».
    fn is_russian(&self, index: usize, word: &Word) -> bool {
        let passage = self.tokens.passage;
        let own = entry(passage, word);
        let is_quoted = matches!(Gap::before(passage, index), Gap::Quote | Gap::Guillemet);
        let is_label = own.is_first_name()
            && !is_declined(passage.spelling(word), own)
            && passage.gap_before(index) == " "
            && self.places.follows_a_thing(index);
        !(is_quoted || is_label || own.is_place() && self.places.follows_a_direction(index))
    }
}

/// An English name needs its capital.
pub fn is_only_a_name(passage: &Passage<'_>, word: &Word) -> bool {
    if !word.is_alphabetic() || !matches!(word.case, Case::Title | Case::Lower) {
        return false;
    }
    let (entry, spelling) = (entry(passage, word), passage.spelling(word));
    let is_titled = word.case == Case::Title;
    // Goods are seldom so declined: «от максима», «веронике».
    let is_a_person_s = || {
        word.script == Script::Cyrillic
            && entry.first_name() > 2
            && entry.person() > 6
            && is_declined(spelling, entry)
            && !OTHER_THINGS.iter().any(|stem| fold(spelling).starts_with(stem))
    };
    // Speech shortens a patronymic, and uses it alone: «михалыч», «васильич», «пална».
    let is_a_patronymic = || {
        entry.is_patronymic() && spelling.len() > 12 || ["ьич", "ална"].iter().any(|ending| spelling.ends_with(ending))
    };
    if word.script == Script::Cyrillic && !entry.is_ordinary() && !entry.is_place() && is_a_patronymic() {
        return true;
    }
    if entry.ordinary() > 1 || !entry.is_name() {
        // The dictionary has «Цветкова» and «Ершова» for short adjectives, which nobody writes.
        let is_a_woman_s =
            entry.is_common_surname() && entry.person() > 6 && entry.is_attribute() && spelling.ends_with("ова");
        return entry.ordinary() == 2 && (is_a_person_s() || is_a_woman_s);
    }
    if word.script == Script::Latin {
        let is_common = entry.first_name().max(entry.surname()) > 2 && !entry.is_ordinary() && entry.person() > 6;
        return is_common && is_titled && spelling.len() > 2;
    }
    let stem = ENDINGS.iter().find_map(|ending| spelling.strip_suffix(ending)).unwrap_or(spelling);
    let is_typical = || has_surname_ending(&fold(spelling));
    let is_name = match (entry.is_ordinary(), entry.person()) {
        (false, 4 | 5) if entry.surname() > 2 && !entry.is_place() && is_typical() => true,
        (false, 5) if entry.first_name() > 2 && !entry.is_place() => is_declined(spelling, entry),
        (false, 6..) => {
            entry.first_name() > 1 + u32::from(entry.is_place()) || entry.surname() > 2 || entry.is_patronymic()
        }
        // The vectors lack the rarer cases of a name.
        (false, 0) => entry.first_name() > 2 || is_typical() && entry.surname() > 1 - u32::from(is_titled),
        // A family: «у Морозовых».
        (false, _) => is_titled && is_typical() && entry.surname() > 1 && spelling.ends_with("ых"),
        (true, 0) => is_titled && is_typical() && entry.surname() > 2,
        (true, 6) => is_titled && is_typical() && entry.surname() > 2 && !ends_as_a_plural(spelling),
        (true, 7) => is_a_person_s() || is_typical() && entry.surname() > 2 && !ends_as_a_plural(spelling),
        _ => false,
    };
    is_name && !(word.case == Case::Lower && OF_KIN.contains(key(stem)))
}
