//! The characters between two marks, and their cheapest reading as dictionary words.

use std::ops::Range;

use super::cue::{Cue, Cues};
use super::{NAT, NUMERALS};
use crate::language::han::{self, Character, Class, Cost};
use crate::text::{Passage, Script, Word, key, key_with_char, slice};

pub const LONGEST_WORD: usize = 5;
/// A character that the dictionary never saw alone.
pub const UNSEEN: i32 = 16 * NAT;

/// The dictionary's words that start at one character, by length.
type Words = [Option<(Cost, Class)>; LONGEST_WORD];

pub struct Run<'a> {
    passage: &'a Passage<'a>,
    first: usize,
    pub length: usize,
    characters: Vec<Character>,
    /// Whether a middle dot joins the run to another, at its start and at its end.
    pub dots: [bool; 2],
    /// Whether it is the next item of a list, after a name.
    pub follows_a_name: bool,
    words: Vec<Words>,
    /// The least cost of the characters before, and from, each position as dictionary words. Empty until needed.
    before: Vec<i32>,
    after: Vec<i32>,
}

impl<'a> Run<'a> {
    /// The characters from word `first` up to the next mark or space.
    pub fn new(passage: &'a Passage<'a>, first: usize, last_name: Option<&Range<usize>>) -> Self {
        let words = passage.words.get(first..).unwrap_or_default();
        let length = 1 + words
            .windows(2)
            .take_while(|pair| matches!(pair, [a, b] if b.script == Script::Han && a.end() == b.start()))
            .count();
        let first_char = |word: &Word| passage.spelling(word).chars().next().unwrap_or_default();
        let text: Vec<_> = words.iter().take(length).map(first_char).collect();
        let characters = text.iter().copied().map(han::character).collect();
        let mut words: Vec<_> =
            (0..length).map(|start| words_starting(text.get(start..).unwrap_or_default())).collect();
        drop_false_entries(&text, &mut words);
        let dots = [first, first + length].map(|index| is_dotted(passage, index));
        let follows_a_name = last_name.is_some_and(|name| name.end == first) && passage.gap_before(first) == "、";
        Self { passage, first, length, characters, dots, follows_a_name, words, before: Vec::new(), after: Vec::new() }
    }

    pub fn text(&self, range: Range<usize>) -> &'a str {
        slice(self.passage.text, self.offset(range.start)..self.offset(range.end))
    }

    pub fn character(&self, at: usize) -> Character {
        self.characters.get(at).copied().unwrap_or_else(|| han::character(' '))
    }

    /// The dictionary's word of exactly these characters.
    pub fn word(&self, range: &Range<usize>) -> Option<(Cost, Class)> {
        *self.words.get(range.start)?.get(range.len().checked_sub(1)?)?
    }

    /// Whether the dictionary has these characters as something other than a person's name.
    pub fn is_word(&self, range: &Range<usize>) -> bool {
        self.word(range).is_some_and(|(_, class)| class != Class::Person)
    }

    pub fn is_person(&self, range: &Range<usize>) -> bool {
        self.word(range).is_some_and(|(_, class)| class == Class::Person)
    }

    /// The text before a reading and after it. At the run's edge that is what lies across a space, a colon or a comma.
    pub fn neighbours(&self, range: &Range<usize>) -> (&'a str, &'a str) {
        let (head, tail) = (self.offset(range.start), self.offset(range.end));
        let (head, tail) = (slice(self.passage.text, ..head), slice(self.passage.text, tail..));
        (
            head.strip_suffix([' ', ':', '：']).unwrap_or(head),
            tail.strip_prefix([' ', ',', '，', ';', '；', '(', '（', '\t']).unwrap_or(tail),
        )
    }

    /// Whether a count stands right before the character, and not a phone, a flat's number or the end of 周一 or 万一.
    pub fn follows_a_count(&self, at: usize) -> bool {
        let head = slice(self.passage.text, ..self.offset(at));
        let digits = head.chars().rev().take(3).take_while(|it| it.is_numeric() || *it == '-').count();
        let is_spelt = head.ends_with(NUMERALS) || head.ends_with(['两', '几', '半', '每']);
        matches!(digits, 1 | 2) && head.ends_with(char::is_numeric)
            || is_spelt && !self.has_word_across(at.wrapping_sub(1))
    }

    pub fn follows_a_colon(&self) -> bool {
        matches!(self.passage.gap_before(self.first), ":" | "：")
    }

    pub fn is_dotted(&self, range: &Range<usize>) -> bool {
        range.start == 0 && self.dots[0] || range.end == self.length && self.dots[1]
    }

    /// Whether a word, and not a listed name, has the characters on both sides of this position and no others.
    pub fn has_word_across(&self, at: usize) -> bool {
        self.is_word(&(at.wrapping_sub(1)..at + 1))
    }

    /// Whether a name may end with the character: it is usual there, or no frequent word by itself as 来 and 了 are.
    pub fn may_end_a_name(&self, at: usize) -> bool {
        let Character { alone, given: [_, last], .. } = self.character(at);
        i32::from(alone) > 8 * NAT || i32::from(last) < 8 * NAT
    }

    /// Whether the character is among the hundred or so commonest surnames.
    pub fn is_common_surname(&self, at: usize) -> bool {
        i32::from(self.character(at).surname) < 13 * NAT / 2
    }

    /// Whether a surname stands here that is more often that than a word.
    pub fn starts_as_a_name(&self, at: usize) -> bool {
        self.character(at).surname < self.character(at).alone || han::surname_len(self.text(at..at + 2)) > 3
    }

    /// Whether a surname that is hardly anything else has a rare character after it.
    pub fn is_spelt_as_a_name(&self, name: &Range<usize>) -> bool {
        let surname = han::surname_len(self.text(name.clone())) / 3;
        let is_rare = |at: usize, cost: i32| i32::from(self.character(at).alone) > cost;
        (surname == 2 || is_rare(name.start, 12 * NAT)) && is_rare(name.start + surname, 10 * NAT)
    }

    /// How much cheaper the run is with this name in it than without.
    pub fn gain(&mut self, name: &Range<usize>, its_cost: i32) -> i32 {
        if self.before.is_empty() {
            self.segment();
        }
        let cost = |costs: &[i32], at: usize| costs.get(at).copied().unwrap_or_default();
        cost(&self.after, 0) - cost(&self.before, name.start) - its_cost - cost(&self.after, name.end)
    }

    fn offset(&self, at: usize) -> usize {
        let word = self.passage.words.get(self.first + at.min(self.length - 1));
        word.map_or(0, |word| if at < self.length { word.start() } else { word.end() })
    }

    fn segment(&mut self) {
        let edges = self.words.iter().enumerate().flat_map(|(start, words)| {
            words
                .iter()
                .enumerate()
                .filter_map(move |(more, word)| Some((start, start + more + 1, i32::from((*word)?.0))))
        });
        self.before = least_costs(self.length, 0, edges.clone());
        self.after = least_costs(self.length, self.length, edges.rev().map(|(start, end, cost)| (end, start, cost)));
    }
}

fn words_starting(text: &[char]) -> Words {
    let (mut words, mut stem) = (Words::default(), const { key("") });
    for (more, (word, last)) in words.iter_mut().zip(text).enumerate() {
        stem = key_with_char(stem, *last);
        *word = match more {
            0 => Some((han::character(*last).alone.min(UNSEEN as Cost), Class::Other)),
            _ => han::word_with_key(stem),
        };
    }
    words
}

/// The dictionary is wrong about one absent word in thousands, and no word is a preposition with a listed person after it.
fn drop_false_entries(text: &[char], words: &mut [Words]) {
    for (start, first) in text.iter().enumerate() {
        if let Some(
            [
                [_, _, word @ Some((_, Class::Other | Class::Place | Class::Organisation | Class::Doubtful)), ..],
                [_, Some((_, Class::Person)), ..],
            ],
        ) = words.get_mut(start..start + 2)
            && Cues::of(first.encode_utf8(&mut [0; 4])).has(Cue::Preposition)
        {
            *word = None;
        }
    }
}

/// Whether a middle dot joins word `index` to a character before it.
fn is_dotted(passage: &Passage<'_>, index: usize) -> bool {
    let is_han = |index: usize| passage.words.get(index).is_some_and(|word| word.script == Script::Han);
    let spells_a_sound = |index: usize| {
        let character = passage.words.get(index).and_then(|word| passage.spelling(word).chars().next());
        character.is_some_and(|it| han::character(it).sound.iter().any(|cost| i32::from(*cost) < 10 * NAT))
    };
    let sides = [index.wrapping_sub(1), index];
    match passage.gap_before(index) {
        "·" | "‧" | "•" | "・" => sides.into_iter().all(is_han),
        // Many end a sentence with it.
        "．" => sides.into_iter().all(spells_a_sound),
        _ => false,
    }
}

/// The cheapest way from `origin` to each position, along edges that come in the order of travel.
fn least_costs(length: usize, origin: usize, edges: impl Iterator<Item = (usize, usize, i32)>) -> Vec<i32> {
    let mut least: Vec<_> = (0..=length).map(|at| if at == origin { 0 } else { i32::MAX }).collect();
    for (from, to, cost) in edges {
        let reached = least.get(from).map_or(i32::MAX, |so_far| so_far.saturating_add(cost));
        if let Some(slot) = least.get_mut(to) {
            *slot = reached.min(*slot);
        }
    }
    least
}
