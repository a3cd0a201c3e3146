//! A word as the tagger sees it, and what stands between two words.

use super::network::Spelling;
use super::{candidate, spelling};
use crate::language::lexicon::{self, Entry};
use crate::text::{Case, Passage, Script, Word, key};

#[derive(Clone, Copy, Default)]
pub struct Token {
    pub key: u64,
    pub entry: Entry,
    pub shape: Shape,
    pub cyrillic: bool,
    pub letters: u32,
    /// [`spelling::grade`], or 0 for an everyday word.
    pub sound: u32,
    /// The gap before the word.
    pub gap: Gap,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Shape {
    /// Beyond the text's edge.
    #[default]
    Absent,
    Lower,
    Title,
    Upper,
    MixedCase,
    SmallLetter,
    CapitalLetter,
    ShortNumber,
    LongNumber,
    Foreign,
}

impl Shape {
    pub const COUNT: u32 = 10;

    pub fn is_number(self) -> bool {
        matches!(self, Self::ShortNumber | Self::LongNumber)
    }
}

impl Token {
    pub fn new(passage: &Passage<'_>, index: usize, network: &Spelling<'_>) -> Self {
        let gap = Gap::before(passage, index);
        let Some(word) = passage.words.get(index) else { return Self { gap, ..Self::default() } };
        let unmixed = (word.script == Script::Mixed).then(|| lexicon::in_one_alphabet(passage.spelling(word)));
        let text = unmixed.as_deref().unwrap_or(passage.spelling(word));
        let letters = match word.script {
            Script::Cyrillic => (text.len() / 2).min(32),
            _ => text.bytes().filter(|byte| byte & 0xc0 != 0x80).take(32).count(),
        } as u32;
        let is_shouted = word.case == Case::Upper && candidate::is_name_in_capitals(passage, index);
        let shape = if is_shouted { Shape::Title } else { shape(word, letters) };
        let entry = if letters > 1 { candidate::entry(passage, word) } else { Entry::default() };
        let is_spelt = letters > 1 && word.is_alphabetic() && entry.ordinary() < 2;
        Self {
            key: unmixed.as_deref().map_or(word.key, key),
            entry,
            shape,
            cyrillic: word.script == Script::Cyrillic || word.script == Script::Mixed && !text.is_ascii(),
            letters,
            sound: if is_spelt { spelling::grade(network, text) } else { 0 },
            gap,
        }
    }

    pub fn is_initial(&self) -> bool {
        matches!(self.shape, Shape::SmallLetter | Shape::CapitalLetter)
    }

    pub const ROLES: u32 = 10;

    /// The word's likeliest part, in one number.
    pub fn role(&self) -> u32 {
        let entry = self.entry;
        match (entry.is_ordinary(), entry.first_name(), entry.surname()) {
            (false, ..) if entry.is_patronymic() && entry.surname() < 2 => 1,
            (false, first, surname) if first > 0 && first >= surname => 2,
            (false, _, 1..) => 3,
            (false, ..) if entry.is_place() => 4,
            (false, ..) if entry.is_mistyped_name() => 5,
            (false, ..) if entry.person() > 4 || entry.person() == 0 && self.sound > 4 => 6,
            (false, ..) if self.sound > 0 => 7,
            (true, 2.., _) => 8,
            (true, _, 1..) => 9,
            _ => 0,
        }
    }
}

fn shape(word: &Word, letters: u32) -> Shape {
    match (word.script, word.case) {
        (Script::Digits, _) if letters < 4 => Shape::ShortNumber,
        (Script::Digits, _) => Shape::LongNumber,
        (Script::Han | Script::Other, _) => Shape::Foreign,
        (_, Case::Lower) if letters == 1 => Shape::SmallLetter,
        _ if letters == 1 => Shape::CapitalLetter,
        (_, Case::Lower) => Shape::Lower,
        (_, Case::Title) => Shape::Title,
        (_, Case::Upper) => Shape::Upper,
        (_, Case::Mixed) => Shape::MixedCase,
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Gap {
    /// The start or the end of the text.
    #[default]
    Edge,
    Nothing,
    Space,
    Hyphen,
    Apostrophe,
    Dot,
    Comma,
    Colon,
    /// `!`, `?` or an ellipsis.
    Stop,
    Line,
    Dash,
    Quote,
    Guillemet,
    Bracket,
    Code,
    Other,
}

impl Gap {
    pub const COUNT: u32 = 16;

    pub fn before(passage: &Passage<'_>, index: usize) -> Self {
        let text = passage.gap_before(index);
        let at_edge = index == 0 || index >= passage.words.len();
        match text {
            "" | " " if at_edge => Self::Edge,
            "" => Self::Nothing,
            " " | "  " | "\u{a0}" | "\u{202f}" => Self::Space,
            "-" | "‑" | "‐" => Self::Hyphen,
            "'" | "’" | " '" if !at_edge => Self::Apostrophe,
            _ => Self::of_marks(text, at_edge),
        }
    }

    pub fn opens_a_sentence(self) -> bool {
        matches!(self, Self::Edge | Self::Dot | Self::Stop | Self::Line)
    }

    /// The most telling mark decides.
    fn of_marks(text: &str, at_edge: bool) -> Self {
        let kind = |mark| match mark {
            '{' | '}' | '=' | '`' | '_' | '\\' => (9, Self::Code),
            '«' | '»' => (8, Self::Guillemet),
            '\n' if !at_edge => (7, Self::Line),
            '"' | '“' | '”' | '„' | '\'' | '‘' | '’' => (6, Self::Quote),
            '(' | ')' | '[' | ']' | '<' | '>' | '（' | '）' => (5, Self::Bracket),
            '!' | '?' | '…' => (4, Self::Stop),
            ',' | ';' | '，' => (3, Self::Comma),
            ':' | '：' => (3, Self::Colon),
            '.' | '。' => (2, Self::Dot),
            '-' | '–' | '—' => (2, Self::Dash),
            _ if mark.is_whitespace() => (0, if at_edge { Self::Edge } else { Self::Other }),
            _ => (1, Self::Other),
        };
        text.chars().take(16).map(kind).max_by_key(|(rank, _)| *rank).map_or(Self::Other, |(_, gap)| gap)
    }
}

/// The tokens of a passage, worked out when first asked for; the tagger only ever looks a few words around.
pub struct Tokens<'a> {
    pub passage: &'a Passage<'a>,
    network: Spelling<'a>,
    recent: [Option<(usize, Token)>; 8],
}

impl<'a> Tokens<'a> {
    pub fn new(passage: &'a Passage<'a>, network: Spelling<'a>) -> Self {
        Self { passage, network, recent: [None; 8] }
    }

    pub fn get(&mut self, index: usize) -> Token {
        match self.recent.get_mut(index % 8) {
            Some(Some((held, token))) if *held == index => *token,
            Some(slot) if index <= self.passage.words.len() => {
                slot.insert((index, Token::new(self.passage, index, &self.network))).1
            }
            _ => Token::default(),
        }
    }

    pub fn beside(&mut self, index: usize, offset: isize) -> Token {
        index.checked_add_signed(offset).map_or_else(Token::default, |index| self.get(index))
    }
}
