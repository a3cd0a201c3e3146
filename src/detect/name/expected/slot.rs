//! The places in a message where one word may be a name by itself.

use super::cue::{BEFORE_PEOPLE, CAPTIONS, CLOSINGS, DEEDS, RANKS, SIGNING};
use super::naming::Lead;
use super::place::Places;
use crate::detect::name::candidate::is_stated;
use crate::detect::name::token::Gap;
use crate::text::{Case, key, key_set};

key_set!(BEFORE_SUBJECTS = "пусть" "а" "что" "если" "когда" "вчера" "сегодня" "завтра" "потом");
// A correction, a hint on spelling or the next part may follow a name.
key_set!(AFTERTHOUGHTS = "not" "with" "instead" "first" "middle" "last" "surname");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    /// `Officer Stone`, «урождённая Заяц»
    Ranked,
    /// «фамилия у него Мороз»
    Named,
    /// «меня зовут света», `my name is hope`, or all of the line under `Regards,`.
    Called,
    /// All that the message, or its last line, says.
    Alone,
    /// `sign it hope`
    Signature,
    /// `rose needs a call`
    Subject,
    /// `text 555 0132 teddy`
    AfterDetail,
    /// «нужен торт Мария 8 916…»
    BeforeDetail,
    /// `ask for sue`
    Introduced,
}

impl Places<'_> {
    pub fn slot(&self, index: usize) -> Option<Slot> {
        let (name, before) = (index..index + 1, self.key_before(index));
        let [opens, closes] = [index, index + 1].map(|gap| Gap::before(self.passage, gap) != Gap::Space);
        let lead = Lead(self.passage, index);
        let is_complete =
            || closes || self.precedes(&name, |key| CAPTIONS.contains(key) || AFTERTHOUGHTS.contains(key));
        Some(match () {
            () if self.is_under_closing(index) => Slot::Called,
            () if self.is_last_line(index) => Slot::Alone,
            () if !opens && before == const { key("зовут") } => Slot::Called,
            () if !opens && RANKS.contains(before) => Slot::Ranked,
            () if is_complete() && lead.names_a_part() => Slot::Named,
            () if opens && self.key_before(index + 2) == const { key("фамилия") } => Slot::Called,
            () if closes && lead.gives_a_nickname() => Slot::Called,
            () if closes && !opens && is_stated(self.passage, index) => Slot::Called,
            // `sign bill` is an order.
            () if closes && before != const { key("sign") } && self.follows(index, |key| SIGNING.contains(key)) => {
                Slot::Signature
            }
            () if (opens || BEFORE_SUBJECTS.contains(before))
                && self.precedes(&name, |key| DEEDS.contains(key) || key == const { self::key("here") }) =>
            {
                Slot::Subject
            }
            () if !opens && self.distances(&name).0 == 0 => Slot::AfterDetail,
            () if closes && self.follows(index, |key| BEFORE_PEOPLE.contains(key)) => Slot::Introduced,
            () if self.is_capitalised_after_cue(index) => Slot::Introduced,
            () if !closes && self.distances(&name).1 == 0 => Slot::BeforeDetail,
            () => return None,
        })
    }

    /// Whether the word alone has a capital, after a word that people follow: `my son Will is`, not `Client Will Pay`.
    pub fn is_capitalised_after_cue(&self, index: usize) -> bool {
        let is_titled = |at: usize| self.passage.words.get(at).is_some_and(|word| word.case == Case::Title);
        let is_in_a_sentence = self.key_before(index) == const { key("я") } || self.acts(&(index..index + 1));
        let has_company = is_titled(index.wrapping_sub(1)) && !is_in_a_sentence
            || is_titled(index + 1) && self.passage.gap_before(index + 1) == " ";
        is_titled(index) && !has_company && self.follows(index, |key| BEFORE_PEOPLE.contains(key))
    }

    /// With its capital, a word that has the line below a letter's closing to itself.
    pub fn is_under_closing(&self, index: usize) -> bool {
        let passage = self.passage;
        CLOSINGS.contains(self.key_before(index))
            && passage.gap_before(index).trim_start_matches([',', '!']).starts_with(['\n', '\r'])
            && (index + 1 == passage.words.len() || passage.gap_before(index + 1).starts_with(['\n', '\r']))
            && passage.words.get(index).is_some_and(|word| word.case == Case::Title)
    }

    fn is_last_line(&self, index: usize) -> bool {
        let passage = self.passage;
        index + 1 == passage.words.len()
            && passage.field.name.is_empty()
            && (index == 0 || passage.gap_before(index).ends_with('\n'))
    }
}
