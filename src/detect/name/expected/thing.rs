//! What shows that some words name a thing or a place.

use std::ops::Range;

use super::place::Places;
use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::{AREA, MODIFIER, PREMISES, RU_STREET, STREET_LAST, TOWN_MARK};
use crate::detect::name::candidate::{entry, is_called_a_place};
use crate::detect::name::doubt::DETERMINERS;
use crate::detect::name::token::Gap;
use crate::text::{Case, Word, key, key_set};

key_set!(BEFORE_PLACES = "in" "near" "в" "во");
key_set!(pub LOCATING = "at" "on" "to" "from" "of" "around" "along" "down" "off" "through");
// `in` is a part of these verbs.
key_set!(pub BEFORE_IN = "loop" "looping" "looped" "bring" "bringing" "brought" "check" "checking" "pull" "rope" "patch" "dial"
    "copy" "copying" "cc");
key_set!(RUSSIAN_LOCATING = "из" "до" "под" "около" "возле" "через");
key_set!(DEDICATED = "день" "дня" "дню" "днем" "орден" "ордена" "орденом" "храм" "храма" "церковь" "парк" "парка" "парке"
    "река" "реки" "реке" "берегу" "святой" "святого" "символ" "st" "saint");
// The names of colours, feasts and places end so.
key_set!(ENDS_OF_THINGS = "black" "white" "gray" "grey" "brown" "green" "blue" "gold" "silver" "rose" "day"
    "beach" "camp" "lake" "valley" "mountain" "island" "river" "forest" "bay" "castle" "temple" "church");

impl Places<'_> {
    /// Whether the word before makes a thing or a place of this one.
    pub fn announces_a_thing(&self, index: usize) -> bool {
        let before = self.key_before(index);
        DETERMINERS.contains(before) && !self.is_a_household(&(index..index + 1))
            || BEFORE_PLACES.contains(before) && !self.ends_a_phrase(index.wrapping_sub(1))
            || is_called_a_place(self.passage, index)
    }

    /// Whether this preposition belongs to the word before it, and so places nothing: `loop in`, `on behalf of`.
    pub fn ends_a_phrase(&self, index: usize) -> bool {
        key_set!(BEFORE_OF = "behalf" "instead" "care");
        let (lead, own) = (self.key_before(index), self.key_before(index.wrapping_add(1)));
        // `pay by check in Paris`
        let article = self.key_before(index.wrapping_sub(1));
        self.passage.gap_before(index) == " "
            && !(DETERMINERS.contains(article) || article == const { key("by") })
            && (own == const { key("in") } && BEFORE_IN.contains(lead) && !self.is_a_place(index + 1)
                || own == const { key("of") } && BEFORE_OF.contains(lead))
    }

    fn is_a_place(&self, index: usize) -> bool {
        self.passage.words.get(index).map(|word| entry(self.passage, word)).is_some_and(|it| it.is_rather_a_place())
    }

    /// Whether the word ends the name of a feast, a street or an order.
    pub fn is_dedicated(&self, index: usize) -> bool {
        let before = self.key_before(index);
        // Without its dot, «с» is seldom a village.
        let is_with = before == const { key("с") } && self.passage.gap_before(index) == " ";
        DEDICATED.contains(before)
            || !is_with && Reader(self.passage).is(index as At - 1, RU_STREET | MODIFIER | TOWN_MARK)
    }

    /// Whether the words are no part of a longer name of anything: `Jackson County`, `Fort Wayne`.
    pub fn stands_apart(&self, name: &Range<usize>) -> bool {
        let passage = self.passage;
        let titled = |at: usize, gap: usize| {
            let word = passage.words.get(at).filter(|_| matches!(passage.gap_before(gap), " " | "-" | " & "));
            word.filter(|it| it.is_alphabetic() && it.case != Case::Lower && it.range().len() > 1)
        };
        let opens = |word: &Word| {
            let it = entry(passage, word);
            Gap::before(passage, name.start - 1) != Gap::Space && it.ordinary() > 2 * u32::from(!it.is_verb())
        };
        titled(name.end, name.end).is_none() && titled(name.start.wrapping_sub(1), name.start).is_none_or(opens)
    }

    /// «из Кирова»
    pub fn follows_a_direction(&self, index: usize) -> bool {
        RUSSIAN_LOCATING.contains(self.key_before(index))
    }

    /// «из Лены», «на Лене»
    pub fn may_be_reached(&self, index: usize) -> bool {
        self.follows_a_direction(index) || const { [key("на"), key("по")] }.contains(&self.key_before(index))
    }

    pub fn follows_a_thing(&self, index: usize) -> bool {
        // Goods that the dictionary has as animate: toys, and nouns that are spelt like a creature's name.
        key_set!(LIFELIKE = "кукла" "куклу" "куклы" "матрешка" "неваляшка" "пупс" "робот" "модель" "прототип" "колонка" "конструктор"
            "навигатор" "техника" "оптика" "керамика" "пластик" "парка" "шляпа" "бабочка" "губка" "венок" "дуб" "бук");
        let before = self.passage.words.get(index.wrapping_sub(1));
        before.is_some_and(|word| entry(self.passage, word).is_inanimate() || LIFELIKE.contains(word.key))
    }

    /// Whether the word before is as short as a preposition or a conjunction.
    pub fn follows_link(&self, index: usize) -> bool {
        self.passage
            .words
            .get(index.wrapping_sub(1))
            .is_some_and(|word| self.passage.spelling(word).chars().count() < 3)
    }

    /// `at Victoria Park`, or the end of a longer name of anything.
    pub fn may_be_a_place(&self, index: usize) -> bool {
        let before = self.passage.words.get(index.wrapping_sub(1)).filter(|_| self.passage.gap_before(index) == " ");
        before.is_some_and(|word| word.case != Case::Lower || LOCATING.contains(word.key))
    }

    /// `Summer Lane`, `Forest Green`
    pub fn may_end_a_thing(&self, index: usize) -> bool {
        ENDS_OF_THINGS.contains(self.key_before(index + 1))
            || Reader(self.passage).is(index as At, STREET_LAST | PREMISES | AREA)
    }
}
