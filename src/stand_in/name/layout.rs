//! A name in Cyrillic or Latin letters, split into words, initials and titles.

use std::ops::Range;

use super::part::{Gender, Role};
use super::reading::{Cues, role_of_field};
use super::spelling::{self, Written};
use crate::language::title::Title;
use crate::language::transliteration::Sound;
use crate::text::{Case, Passage, key};

/// These stay as they are, as titles do.
const SUFFIXES: [(u64, Title); 2] = [(key("jr"), Title::Man), (key("sr"), Title::Anyone)];

pub struct NameWord<'a> {
    pub range: Range<usize>,
    pub typed: &'a str,
    pub written: Written,
}

pub struct Initial {
    pub range: Range<usize>,
    pub letter: char,
    pub case: Case,
}

pub struct Layout<'a> {
    pub words: Vec<NameWord<'a>>,
    pub initials: Vec<Initial>,
    pub cues: Cues,
}

impl<'a> Layout<'a> {
    /// `None` if a word is too long to be a name.
    pub fn of(name: &Passage<'a>) -> Option<Self> {
        let mut layout = Self { words: Vec::new(), initials: Vec::new(), cues: Cues::default() };
        for (index, word) in name.words.iter().enumerate() {
            if !word.is_alphabetic() || spelling::is_joined(name, index) || name.is_possessive(index) {
                continue;
            }
            let run = index..index + 1 + (index + 1..).take_while(|&next| spelling::is_joined(name, next)).count();
            let suffix = || SUFFIXES.iter().find(|(suffix, _)| *suffix == word.key).map(|(_, title)| *title);
            if let Some(title) = Title::of(word.key).or_else(suffix).filter(|_| name.words.len() > 1) {
                let gender = match title {
                    Title::Man => Some(Gender::Male),
                    Title::Woman => Some(Gender::Female),
                    Title::Anyone => None,
                };
                layout.cues = Cues { gender, role: Some(Role::Surname), ..layout.cues };
            } else if let Some(letter) = spelling::letter(name, word).filter(|_| run.len() == 1) {
                layout.initials.push(Initial { range: word.range(), letter, case: word.case });
            } else {
                let typed = spelling::text_of(name, &run);
                let written = Written::new(typed);
                if !(1..Sound::MAX).contains(&written.sound.letters().len()) {
                    return None;
                }
                layout.cues.surname_first |= layout.words.len() == 1 && name.gap_before(index).starts_with(',');
                layout.words.push(NameWord { range: spelling::span(name, &run), typed, written });
            }
        }
        let leads =
            layout.initials.first().zip(layout.words.first()).is_some_and(|(a, b)| a.range.start < b.range.start);
        let by_initials = (leads || layout.initials.len() > 1).then_some(Role::Surname);
        layout.cues.role = layout.cues.role.or(by_initials).or_else(|| role_of_field(name.field));
        Some(layout)
    }
}
