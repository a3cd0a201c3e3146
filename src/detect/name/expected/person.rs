//! What shows that some words name a person.

use std::ops::Range;

use super::cue::{BEFORE_PEOPLE, CAPTIONS, CLOSINGS, is_a_verb, is_cue};
use super::naming::Lead;
use super::place::{Places, REACH};
use super::thing::LOCATING;
use crate::detect::name::candidate::entry;
use crate::detect::name::occupation;
use crate::detect::name::token::Gap;
use crate::text::{Case, Script, key, key_set};

key_set!(CONTROLS = "field" "column" "button" "tab" "option" "menu" "setting" "click" "select" "press");
key_set!(BEFORE_PARTIES = "did" "does" "has" "with" "per" "cc");
key_set!(HOUSEHOLDS = "family" "household");
key_set!(PRESENCE = "here" "speaking" "again" "беспокоит");

impl Places<'_> {
    /// `the Evans family`
    pub fn is_a_household(&self, name: &Range<usize>) -> bool {
        self.precedes(name, |key| HOUSEHOLDS.contains(key))
    }

    /// `Ann Pike Jr.`, `Ann Pike, PhD`. `MD` is Maryland too.
    fn has_letters_after(&self, name: &Range<usize>) -> bool {
        key_set!(LETTERS = "jr" "sr" "phd" "esq" "dds" "rn" "cpa");
        matches!(self.passage.gap_before(name.end), " " | ", ") && LETTERS.contains(self.key_before(name.end + 1))
    }

    /// With capitals, since any word may follow `manager`. Everyday words may be the title's own: `Summer Camp Counselor`.
    pub fn holds_a_post(&self, name: &Range<usize>) -> bool {
        let (passage, words) = (self.passage, self.passage.words.get(name.clone()).unwrap_or_default());
        let is_everyday = |word| entry(passage, word).is_ordinary() && entry(passage, word).person() < 5;
        let is_followed = passage.words.get(name.end).is_some_and(|next| next.case != Case::Lower);
        words.iter().all(|word| word.case == Case::Title && !is_cue(word.key))
            && !(is_followed && passage.gap_before(name.end) == " " && words.iter().all(is_everyday))
            && occupation::goes_with(passage, name)
    }

    pub fn follows_cue(&self, index: usize) -> bool {
        self.follows(index, is_cue)
    }

    /// `This is …`, `I'm …`, `… here`, or all of the last line or of the one under `Regards,`.
    pub fn presents(&self, name: &Range<usize>) -> bool {
        let is_closing =
            CLOSINGS.contains(self.key_before(name.start)) && self.passage.gap_before(name.end).contains('\n');
        let signs =
            (name.end == self.passage.words.len() || is_closing) && self.passage.gap_before(name.start).ends_with('\n');
        signs
            || self.is_presented(name.start)
            || self.has_letters_after(name)
            || self.precedes(name, |key| PRESENCE.contains(key))
            || Lead(self.passage, name.start).names_a_holder()
    }

    /// After a cue with a capital, the words may be those of a heading (`Client Will Call`), unless a sentence goes on.
    pub fn is_presented(&self, index: usize) -> bool {
        let is_lower = |at: usize| self.passage.words.get(at).is_some_and(|word| word.case == Case::Lower);
        let goes_on = is_lower(index + 2) && self.passage.gap_before(index + 2) == " ";
        (is_lower(index.wrapping_sub(1)) || goes_on)
            && self.follows(index, |key| BEFORE_PEOPLE.contains(key) || key == const { self::key("this") })
    }

    /// Whether the word stands in mid-sentence, and is no part of the name of a feast, a street or an order.
    pub fn is_proper_by_itself(&self, index: usize) -> bool {
        let passage = self.passage;
        let Some(before) = passage.words.get(index.wrapping_sub(1)).filter(|_| passage.gap_before(index) == " ") else {
            return false;
        };
        let opens = index == 1 || passage.gap_before(index - 1).contains(['.', '!', '?', '\n']);
        let goes_on = passage.gap_before(index + 1) == " "
            && passage.words.get(index + 1).is_some_and(|it| it.case != Case::Lower);
        (before.case == Case::Lower || opens && before.script == Script::Cyrillic)
            && passage.words.get(index).is_some_and(|word| word.script == before.script)
            && !goes_on
            && !self.is_dedicated(index)
    }

    /// `Evans hasn't paid`, `did Evans pay`, `Evans's card`, `the Evans family`, `Evans: 555 0132`
    pub fn takes_part(&self, index: usize) -> bool {
        let (passage, name) = (self.passage, index..index + 1);
        let owns = matches!(passage.gap_before(index + 1), "'" | "’")
            && passage.words.get(index + 2).is_some_and(|thing| thing.case == Case::Lower);
        let before = self.key_before(index);
        let is_located = LOCATING.contains(before) && !(owns && before == const { key("of") });
        let has_company = self.precedes(&name, |key| key == const { self::key("and") })
            && passage.words.get(index + 2).is_some_and(|it| it.key == const { key("i") });
        let is_beside_detail = self.distances(&name).1 == 0 && passage.gap_before(index + 1).contains([':', '(']);
        (self.acts(&name) || owns || has_company || self.is_a_household(&name)) && !is_located
            || self.follows(index, |key| BEFORE_PARTIES.contains(key))
            || is_beside_detail
    }

    /// «я», «это», or a noun for a person.
    pub fn follows_a_person(&self, index: usize) -> bool {
        let before = self.passage.words.get(index.wrapping_sub(1)).filter(|_| self.passage.gap_before(index) == " ");
        before.is_some_and(|word| [key("я"), key("это")].contains(&word.key) || entry(self.passage, word).is_animate())
    }

    /// Whether it follows a word in lower case, as none does in a heading, and is no caption on a screen.
    pub fn is_in_a_sentence(&self, index: usize) -> bool {
        let before = self.passage.words.get(index.wrapping_sub(1)).filter(|_| self.passage.gap_before(index) == " ");
        before.is_some_and(|word| {
            (word.script, word.case) == (Script::Latin, Case::Lower) && !CONTROLS.contains(word.key)
        })
    }

    /// What the words before a full name, and the details around it, add to it.
    pub fn company(&self, name: &Range<usize>) -> i32 {
        let passage = self.passage;
        let (before, after) = self.distances(name);
        let is_introduced = self.follows_cue(name.start)
            || self.has_letters_after(name)
            || name.start == 0 && self.precedes(name, |key| PRESENCE.contains(key));
        let nearness = match before.min(after) {
            _ if is_introduced => 3,
            0..=1 => 2,
            _ if self.precedes(name, |key| CAPTIONS.contains(key)) || self.holds_a_post(name) => 2,
            2..=REACH if self.acts(name) => 2,
            _ if name.start == 0 && self.precedes_number(name) => 2,
            2..=REACH => 1,
            _ => return 0,
        };
        nearness + i32::from(Gap::before(passage, name.start) != Gap::Space)
    }

    /// Whether the clause ends with the name, or goes on to its verb or to the next of the person's details.
    pub fn is_closed(&self, name: &Range<usize>) -> bool {
        Gap::before(self.passage, name.end) != Gap::Space
            || self.distances(name).1 <= 1
            || self.precedes_number(name)
            || self.acts(name)
            || self.holds_a_post(name)
            || self.precedes(name, |key| CAPTIONS.contains(key) || PRESENCE.contains(key))
    }

    pub fn acts(&self, name: &Range<usize>) -> bool {
        self.precedes(name, is_a_verb)
    }
}
