//! A usual first name with its capital, though it is a town or an everyday word too, told by its part in the sentence.

use super::affairs::{REACH, is_spoken_to};
use super::part::is_a_word_too;
use super::thing::LOCATING;
use super::topic::{self, Topic};
use super::{Reader, is_a_verb};
use crate::detect::address::reader::{self, At};
use crate::detect::address::vocabulary::COUNTRY;
use crate::detect::name::candidate::entry;
use crate::detect::name::doubt::{TECHNICAL, names_a_month};
use crate::detect::name::journey::is_a_larger_town;
use crate::detect::name::token::Gap;
use crate::language::lexicon::Entry;
use crate::text::{Case, Script, Word, key, key_set};

// A town's name before any other word says whose that is: `the Charlotte office`.
key_set!(SEQUELS = "to" "for" "about" "on" "and" "at" "the" "a" "my" "back" "first" "today" "yesterday" "tomorrow");
key_set!(BEFORE_PLACES = "at" "of" "and" "like");

impl Reader<'_> {
    pub(super) fn is_a_usual_name(&self, index: usize) -> bool {
        let (passage, name) = (self.tokens.passage, index..index + 1);
        let Some(word) = passage.words.get(index).filter(|word| word.case == Case::Title) else { return false };
        let own = entry(passage, word);
        let is_shown = match word.script {
            Script::Cyrillic if own.first_name() > 1 && own.is_nominative() => {
                // The moon and a country have a capital too.
                let is_personal = own.person() > 2 || own.first_name() > 2 || is_a_word_too(passage.spelling(word));
                is_personal && (self.is_called(index, own) || self.follows_its_verb(index))
            }
            Script::Latin if own.first_name() > 2 && !TECHNICAL.contains(word.key) => {
                !names_a_month(passage, index)
                    && (self.is_called(index, own) || self.follows_an_opener(index, own) || self.is_no_town(index, own))
            }
            _ => false,
        };
        is_shown && self.places.stands_apart(&name) && self.is_free(&name)
    }

    /// `Great job, Bill!`, `Grace, can you check?`, «Хорошо, Любовь, сделаю». In a list, the word before has a capital too.
    fn is_called(&self, index: usize, own: Entry) -> bool {
        let passage = self.tokens.passage;
        let [lead, sequel] = [index, index + 1].map(|gap| Gap::before(passage, gap));
        let is_said = || {
            passage.words.get(index.wrapping_sub(1)).is_some_and(|before| {
                let opens = Gap::before(passage, index - 1).opens_a_sentence() && !own.is_place();
                let it = entry(passage, before);
                let is_a_thing = before.script == Script::Cyrillic && it.is_inanimate();
                let is_a_name = it.first_name().max(it.surname()) > 2;
                it.ordinary() > 1 && !is_a_thing && (before.case == Case::Lower || opens && !is_a_name)
            })
        };
        let ends = matches!(sequel, Gap::Edge | Gap::Dot | Gap::Stop);
        let goes_on = sequel == Gap::Comma && passage.words.get(index + 1).is_some_and(|next| next.case == Case::Lower);
        let is_a_region = own.is_place() && own.person() < 4;
        lead.opens_a_sentence() && is_spoken_to(passage, index + 1)
            || passage.gap_before(index) == ", " && (ends || goes_on) && !is_a_region && is_said()
    }

    /// `Did Max sign it?`, `Unfortunately Grace cannot come`. After other words with a capital it may be in a heading.
    fn follows_an_opener(&self, index: usize, own: Entry) -> bool {
        key_set!(OPENERS = "can" "could" "did" "does" "has" "will" "would" "should" "if" "when" "because" "but" "and" "so" "then"
            "either" "only" "maybe" "perhaps" "today" "yesterday" "tomorrow");
        let passage = self.tokens.passage;
        let is_an_opener = |word: &Word| OPENERS.contains(word.key) || entry(passage, word).is_an_adverb();
        passage.words.get(index.wrapping_sub(1)).is_some_and(is_an_opener)
            && [index, index + 1].map(|gap| passage.gap_before(gap)) == [" "; 2]
            && passage.words.get(index + 1).is_some_and(|next| next.case == Case::Lower)
            && !own.is_place()
    }

    /// «мне помогала Марта», «пока Роза едет». Goods are named after a noun for a thing, and places after a preposition.
    fn follows_its_verb(&self, index: usize) -> bool {
        let passage = self.tokens.passage;
        let before = passage.words.get(index.wrapping_sub(1)).map(|word| entry(passage, word));
        let is_a_cheer = self.places.key_before(index + 2) == const { key("богу") };
        let may_be_a_genitive = passage.words.get(index).is_some_and(|word| entry(passage, word).person() < 3);
        self.places.is_proper_by_itself(index)
            && !is_a_cheer
            && before.is_some_and(|it| it.is_conjugated() || it.is_auxiliary() || it.is_animate() && !may_be_a_genitive)
    }

    /// `Thanks to Alice`, where only a small town has the name, and `Has Charlotte replied yet?`.
    fn is_no_town(&self, index: usize, own: Entry) -> bool {
        let passage = self.tokens.passage;
        if !own.is_place() || reader::Reader(passage).is(index as At, COUNTRY) {
            return false;
        }
        let (topic, before) = (topic::around(passage, &(index..index + 1), REACH), self.places.key_before(index));
        let is_small = passage.words.get(index).is_some_and(|word| !is_a_larger_town(word.key));
        if own.person() > 6 && is_small && topic != Some(Topic::Travel) {
            return self.places.is_proper_by_itself(index) && !BEFORE_PLACES.contains(before);
        }
        let next = passage.words.get(index + 1).filter(|_| passage.gap_before(index + 1) == " ");
        let is_whole = next.is_none_or(|it| {
            SEQUELS.contains(it.key)
                || is_a_verb(it.key)
                || topic::is_of_people(passage, index + 1) && !entry(passage, it).is_a_noun()
        });
        let is_in_a_clause =
            passage.gap_before(index) == " " || next.is_some() && Gap::before(passage, index).opens_a_sentence();
        own.person() > 2 && topic == Some(Topic::People) && !LOCATING.contains(before) && is_whole && is_in_a_clause
    }
}
