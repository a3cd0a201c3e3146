//! One part of a name with its surrogate, and the forms of both.

use super::spelling::Written;
use crate::language::declension::{NOMINATIVE, Noun, Slot, Slots};
use crate::language::lexicon::{Entry, lookup};
use crate::language::slip::{one_slip_apart, starts_within_a_slip};
use crate::language::transliteration::{Sound, cyrillize, romanize};
use crate::text::{fold, slice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Given,
    /// Also a middle name or a second initial.
    Patronymic,
    Surname,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gender {
    Male,
    Female,
}

impl Gender {
    pub fn other(self) -> Self {
        if self == Self::Male { Self::Female } else { Self::Male }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Real,
    Shown,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::Real { Self::Shown } else { Self::Real }
    }
}

/// How closely a word matches, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// It is a spelling that has a pair of its own.
    Recorded,
    Form,
    /// A form in another script, or another spelling of the same sounds.
    Sound,
    Typo,
}

#[derive(Clone)]
pub struct Part {
    pub role: Role,
    /// That of the first person to bear it. Only a given name is bound to it.
    pub gender: Gender,
    pub real: Noun,
    pub shown: Noun,
}

impl Part {
    pub fn noun(&self, side: Side) -> &Noun {
        if side == Side::Real { &self.real } else { &self.shown }
    }

    /// The slots in which the word is this part's form on one side.
    pub fn fit(&self, side: Side, word: &Written) -> Option<(Fit, Slots)> {
        let noun = self.noun(side);
        let forms = noun.slots_of(&word.plain);
        if forms.first().is_some() {
            return Some((Fit::Form, forms));
        }
        // English spelling tells names apart that sound alike: Jan is not Ian.
        let alike: Slots = if noun.is_english() && !word.cyrillic {
            let plain = romanize(&word.plain);
            noun.paradigm.slots().filter(|&slot| romanize(&noun.form(slot)) == plain).collect()
        } else {
            let stems = [NOMINATIVE, NOMINATIVE + 1].map(|slot| Sound::of(noun.stem(slot)));
            let sound =
                |slot| stems.get(usize::from(slot != NOMINATIVE)).map(|stem| stem.with(noun.paradigm.ending(slot)));
            noun.paradigm.slots().filter(|&slot| sound(slot) == Some(word.sound)).collect()
        };
        alike.first().map(|_| (Fit::Sound, alike))
    }

    /// One side's form in lower case, in the script of `other`, which is the other side's form in the same slot.
    pub fn render(&self, side: Side, slot: Slot, other: &Written) -> String {
        let noun = self.noun(side);
        match (noun.is_english(), other.cyrillic) {
            (true, true) => cyrillize(&noun.form(slot)),
            (false, false) => match self.shared_ending(side, slot, other) {
                Some(ending) => romanize(noun.stem(slot)) + ending,
                None => romanize(&noun.form(slot)),
            },
            _ => noun.form(slot),
        }
    }

    /// The slots in which the word is the real form with one slip of the hand.
    ///
    /// `in_company` tells that it stands beside another word of the same person.
    pub fn slip(&self, word: &Written, in_company: bool) -> Option<Slots> {
        let spell = if word.cyrillic { fold } else { romanize };
        if !self.real.stems().any(|stem| starts_within_a_slip(&word.plain, &spell(stem))) {
            return None;
        }
        let is_near = |slot: &Slot| one_slip_apart(&spell(&self.real.form(*slot)), &word.plain);
        let slots: Slots = self.real.paradigm.slots().filter(is_near).collect();
        let form = spell(&self.real.form(slots.first()?));
        // Марина is no slip for Мария. A changed letter makes another name even of a rare word: Ветров, Метров.
        let differing = form.chars().zip(word.plain.chars()).filter(|(a, b)| a != b).count();
        let is_changed = differing == 1 && form.len() == word.plain.len();
        if is_changed && !in_company {
            return None;
        }
        let least = if is_changed { 1 } else { 2 };
        // The lists come from registers, which hold the usual slips too. Running text has only the true names.
        let is_listed = |entry: Entry| {
            entry.first_name().max(entry.surname()) >= least && (is_changed || !in_company || entry.person() > 0)
        };
        (!is_listed(lookup(&form)) || !is_listed(lookup(&word.plain))).then_some(slots)
    }

    /// Where both sides end alike, the ending keeps its writer's transliteration: -sky, -skiy or -skii.
    fn shared_ending<'a>(&self, side: Side, slot: Slot, other: &'a Written) -> Option<&'a str> {
        let source = self.noun(side.other());
        let ending = source.paradigm.ending(slot);
        let stem = Sound::of(source.stem(slot));
        if ending.is_empty() || ending != self.noun(side).paradigm.ending(slot) || stem.with(ending) != other.sound {
            return None;
        }
        let (at, _) = other.plain.char_indices().find(|(at, _)| Sound::of(slice(&other.plain, ..*at)) == stem)?;
        let kept = slice(&other.plain, at..);
        let own = self.noun(side).stem(slot);
        (Sound::of(&(romanize(own) + kept)) == Sound::of(own).with(ending)).then_some(kept)
    }
}
