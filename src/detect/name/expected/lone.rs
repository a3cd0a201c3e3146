//! A name of one word.

use std::ops::Range;

use super::part::{PLAIN, ends_as_a_plural, family, given, is_a_word_too, is_declined, is_mostly_a_word};
use super::slot::Slot;
use super::{ENOUGH, Reader};
use crate::detect::name::candidate;
use crate::detect::name::doubt::{TECHNICAL, names_a_month};
use crate::detect::name::token::{Gap, Shape, Token};
use crate::detect::name::trim::SHORT_WEEKDAYS;
use crate::text::{Case, Script, key, key_set};

impl Reader<'_> {
    pub(super) fn lone_name(&mut self, index: usize) -> Option<Range<usize>> {
        let (passage, name) = (self.tokens.passage, index..index + 1);
        let sure_signs = [
            Self::is_proper,
            Self::is_plural_too,
            Self::is_ranked,
            Self::is_addressed,
            Self::is_a_relative,
            Self::is_called_fondly,
            Self::is_an_agent,
            Self::fills_a_frame,
            Self::is_a_usual_name,
            Self::signs_the_message,
            Self::acts_in_a_heading,
        ];
        if sure_signs.iter().any(|is_shown| is_shown(self, index)) {
            return self.accept(name, ENOUGH);
        }
        let slot = self.places.slot(index).filter(|_| self.is_free(&name))?;
        let token @ Token { entry, cyrillic, shape, .. } = self.tokens.get(index);
        let is_listed = entry.is_first_name() && entry.is_nominative();
        let is_rare = entry.ordinary() == 1 || !entry.is_ordinary() && matches!(entry.person(), 0 | 6..);
        let is_no_verb = cyrillic || entry.ordinary() < 3;
        let is_usual = is_listed && is_no_verb && entry.first_name() > 1 && entry.person() > 4;
        let is_distinct = entry.ordinary() < 2 && token.letters > 5 && (is_listed || token.sound > 6);
        let (is_common, is_titled) = (is_listed && entry.first_name() > 1, shape == Shape::Title);
        let is_nothing_else = !entry.is_ordinary() && !entry.is_place() && entry.person() > 5;
        let is_no_word = token.letters > 2
            && (!entry.is_ordinary() && !entry.is_a_thing() || entry.ordinary() < 2 && entry.is_surname());
        let is_surname =
            entry.surname() > 2 && !names_a_month(passage, index) && (!entry.is_place() || entry.person() > 3);
        let may_sign = is_surname && entry.person() > 3 || is_titled && !entry.is_ordinary() && entry.person() > 4;
        let place = match slot {
            Slot::Ranked if is_titled && entry.surname() > 2 => ENOUGH,
            Slot::Named if is_titled && (entry.is_name() || is_rare) => ENOUGH,
            Slot::Named if family(token) > 1 && entry.is_surname() => ENOUGH,
            Slot::Named if cyrillic && entry.surname() > 2 && entry.is_nominative() => ENOUGH,
            Slot::Named if entry.is_patronymic() => ENOUGH,
            // Hosts and files have an «имя» too.
            Slot::Named if cyrillic && is_no_word && self.tokens.beside(index, -1).key != key("имя") => ENOUGH,
            Slot::Called if is_common || may_sign && self.places.is_under_closing(index) => ENOUGH,
            Slot::Alone if is_titled && is_common && entry.person() > 4 - u32::from(cyrillic) => ENOUGH,
            Slot::Alone if is_titled && cyrillic && entry.is_common_surname() => ENOUGH,
            Slot::Alone if cyrillic && entry.is_surname() && entry.is_nominative() && is_nothing_else => ENOUGH,
            Slot::Subject if is_titled && is_common && !is_mostly_a_word(token) => ENOUGH,
            Slot::Subject | Slot::Introduced
                if is_common && passage.words.get(index).is_some_and(|it| is_a_word_too(passage.spelling(it))) =>
            {
                ENOUGH
            }
            Slot::BeforeDetail if is_titled && is_usual => ENOUGH,
            Slot::Called | Slot::Alone | Slot::BeforeDetail => 0,
            Slot::Introduced if is_surname && self.places.is_capitalised_after_cue(index) => ENOUGH,
            _ if !is_listed && !is_rare => 0,
            Slot::Signature => 5,
            _ if entry.is_rather_a_place() || names_a_month(passage, index) => 0,
            Slot::Introduced if entry.first_name() > 1 && self.places.is_capitalised_after_cue(index) => ENOUGH,
            Slot::Subject if !self.places.details.is_empty() => 5,
            // With a capital the tagger has judged it: `Siemens said`.
            Slot::Subject => PLAIN * i32::from(shape == Shape::Lower),
            // Any sentence may start after a number: `555 0132 mark it urgent`, «… свет отключили».
            Slot::AfterDetail => 4 * i32::from(is_usual || is_distinct),
            Slot::Ranked | Slot::Named | Slot::Introduced => PLAIN * i32::from(is_listed && is_no_verb),
        };
        self.accept(name, given(token) + place)
    }

    /// A common first name with nothing else to explain its capital. Most Russian ones must be declined, since goods are
    /// named in the nominative: «платье Агата», but «платье Агаты».
    fn is_proper(&self, index: usize) -> bool {
        let passage = self.tokens.passage;
        let Some(word) = passage.words.get(index).filter(|it| it.case == Case::Title && it.is_alphabetic()) else {
            return false;
        };
        let (entry, spelling) = (candidate::entry(passage, word), passage.spelling(word));
        let is_personal = || match word.script {
            // Nothing gives a verb a capital: `I bought Will a cake`.
            Script::Latin => {
                (entry.first_name() > 2 || entry.is_verb() && entry.surname() > 1)
                    && !entry.is_place()
                    && !TECHNICAL.contains(word.key)
                    && !SHORT_WEEKDAYS.contains(word.key)
                    && !names_a_month(passage, index)
            }
            _ if is_a_word_too(spelling) => is_declined(spelling, entry) || !self.places.follows_a_thing(index),
            _ => {
                entry.person() > 2
                    && is_declined(spelling, entry)
                    && !(entry.is_place() && self.places.follows_link(index))
            }
        };
        entry.first_name() > 1
            && self.places.is_proper_by_itself(index)
            && is_personal()
            && self.is_free(&(index..index + 1))
    }

    /// One of the commonest Russian surnames, though it reads as a plural too: «получатель козлов», but not «стадо козлов».
    fn is_plural_too(&self, index: usize) -> bool {
        let passage = self.tokens.passage;
        key_set!(BEFORE_SUBJECTS = "где" "почему" "когда" "если" "пусть");
        let is_subject =
            Gap::before(passage, index).opens_a_sentence() || BEFORE_SUBJECTS.contains(self.places.key_before(index));
        passage.words.get(index).filter(|word| word.script == Script::Cyrillic).is_some_and(|word| {
            let entry = candidate::entry(passage, word);
            entry.is_common_surname() && ends_as_a_plural(passage.spelling(word))
        }) && (self.places.follows_a_person(index) || is_subject)
            && self.is_free(&(index..index + 1))
    }
}
