//! Phrases that say what the next word is: «фамилия у него Мороз», `the last name on file is Stone`, `I go by Chip`.

use crate::text::{Case, Passage, key, key_set};

// Words for a part of a name, the kinds of `name` that are one, and what may stand between them and the name.
key_set!(pub NOUNS = "фамилия" "фамилию" "отчество" "имя" "surname" "name");
key_set!(KINDS = "first" "last" "middle" "given" "family" "maiden" "married");
key_set!(LINKS = "у" "меня" "него" "нее" "нас" "них" "моя" "мое" "его" "ее" "их" "наша" "мужа" "жены" "матери"
    "мамы" "отца" "папы" "сына" "дочери" "дочки" "ребенка" "клиента" "получателя" "по" "мужу" "паспорту" "теперь" "сейчас"
    "раньше" "была" "было" "стала" "будет" "пишется" "правильно" "is" "was" "s" "now" "used" "to" "be" "should" "actually"
    "really" "spelled" "spelt");
key_set!(OWNERS = "my" "his" "her" "our" "their");
key_set!(CALLING = "call" "calls" "called");
key_set!(GOING = "go" "goes" "going");

/// How many of [`LINKS`] may stand in a row.
pub const MOST_LINKS: usize = 3;
/// How many words before `last is …` the `name` may stand that it leaves out.
const REACH: usize = 6;

/// The words before the one at an index.
pub struct Lead<'a>(pub &'a Passage<'a>, pub usize);

impl Lead<'_> {
    /// Whether they announce one part of a name.
    pub fn names_a_part(&self) -> bool {
        let Some(noun) = self.noun() else { return self.is_in_apposition() };
        let is_a_name = |back: usize| self.key(noun, back) == const { key("name") };
        match self.key(noun, 0) {
            // `Name's Stone.`
            _ if is_a_name(0) => {
                KINDS.contains(self.key(noun, 1))
                    || self.key(noun, 2) == const { key("under") }
                    || self.0.gap_before(noun) != " " && self.key(self.1, 1) == const { key("s") }
            }
            // `First name is Ann, last is Stone`
            kind if KINDS.contains(kind) => {
                noun + 1 < self.1 && (1..=REACH).any(|back| is_a_name(back) && KINDS.contains(self.key(noun, back + 1)))
            }
            other => NOUNS.contains(other),
        }
    }

    /// `the name on the card is …`. A product has a name too, but not on anything.
    pub fn names_a_holder(&self) -> bool {
        self.noun()
            .is_some_and(|noun| [0, 1].map(|ahead| self.key(noun + ahead, 0)) == const { [key("name"), key("on")] })
    }

    /// `everyone calls me …`, `I go by …`. In lower case the word may say when or how.
    pub fn gives_a_nickname(&self) -> bool {
        let [verb, link] = [2, 1].map(|back| self.key(self.1, back));
        self.0.gap_before(self.1) == " "
            && self.0.words.get(self.1).is_some_and(|word| word.case == Case::Title)
            && (CALLING.contains(verb) && link == const { key("me") }
                || GOING.contains(verb) && link == const { key("by") })
    }

    /// The word that the links follow, or that `on file` or `on the card` does before them.
    fn noun(&self) -> Option<usize> {
        let is_joined = |at: &usize| matches!(self.0.gap_before(*at), " " | "'" | "’" | " - " | " — " | " – ");
        let mut phrase = (0..=self.1).rev().take(MOST_LINKS + 1).take_while(is_joined);
        let last = phrase.find(|at| !LINKS.contains(self.key(*at, 1)))?.checked_sub(1)?;
        let is_linked = last + 1 < self.1 && !NOUNS.contains(self.key(last, 0));
        let on = (1..=2).find(|back| is_linked && self.key(last, *back) == const { key("on") });
        on.map_or(Some(last), |back| last.checked_sub(back + 1))
    }

    /// `in my maiden name, Stone`. With no owner it is a list of a form's fields.
    fn is_in_apposition(&self) -> bool {
        self.0.gap_before(self.1) == ", "
            && self.key(self.1, 1) == const { key("name") }
            && KINDS.contains(self.key(self.1, 2))
            && OWNERS.contains(self.key(self.1, 3))
            && self.0.words.get(self.1).is_some_and(|word| word.case == Case::Title)
            && self.0.words.get(self.1 - 1).is_some_and(|word| word.case == Case::Lower)
    }

    fn key(&self, index: usize, back: usize) -> u64 {
        self.0.words.get(index.wrapping_sub(back)).map_or(0, |word| word.key)
    }
}
