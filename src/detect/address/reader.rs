//! Questions about a word and its neighbours. A place outside the text answers no to all of them.

use std::ops::Range;

use super::vocabulary::*;
use crate::detect::chars;
use crate::language::lexicon;
use crate::text::{Case, KeySet, Passage, Script, Word, fold, key, slice};

/// The index of a word. It is signed so that a rule can look left without a check.
pub type At = isize;

#[derive(Clone, Copy)]
pub struct Reader<'a>(pub &'a Passage<'a>);

impl<'a> Reader<'a> {
    pub fn end(self) -> At {
        self.0.words.len() as At
    }

    /// See [`Passage::figures`].
    #[inline]
    pub fn figures(self) -> impl Iterator<Item = (At, &'a Word)> {
        self.0.figures().map(|(index, word)| (index as At, word))
    }

    #[inline]
    pub fn word(self, at: At) -> Option<&'a Word> {
        self.0.words.get(at as usize)
    }

    #[inline]
    pub fn text(self, at: At) -> &'a str {
        self.word(at).map_or("", |word| self.0.spelling(word))
    }

    #[inline]
    pub fn says(self, at: At, key: u64) -> bool {
        self.word(at).is_some_and(|word| word.key == key)
    }

    #[inline]
    pub fn says_any<const N: usize>(self, at: At, keys: &KeySet<N>) -> bool {
        self.word(at).is_some_and(|word| keys.contains(word.key))
    }

    /// The bytes from the start of one word to the end of another.
    pub fn bytes(self, first: At, last: At) -> Range<usize> {
        self.word(first).zip(self.word(last)).map_or(0..0, |(first, last)| first.start()..last.end())
    }

    /// Whether these words are all of a message, as the answer to a question is.
    pub fn is_all(self, first: At, last: At) -> bool {
        first == 0 && last + 1 == self.end() && self.0.field.name.is_empty()
    }

    /// The text before the word.
    #[inline]
    pub fn gap(self, at: At) -> &'a str {
        if (0..=self.end()).contains(&at) { self.0.gap_before(at as usize) } else { "\0" }
    }

    /// The tags of the word just as it is written, which cost one look-up.
    #[inline]
    pub fn own_tags(self, at: At) -> Tags {
        self.word(at).map_or(Tags::NONE, |word| Tags::of(word.key))
    }

    /// Sees through look-alike letters. Both halves of an abbreviation such as `пр-т` have its tags.
    #[inline]
    pub fn tags(self, at: At) -> Tags {
        match self.word(at) {
            Some(word) if word.script == Script::Mixed => Tags::of(key(&self.folded(at))),
            Some(word) if word.script != Script::Digits => match Tags::of(word.key) {
                tags if tags.any(OPENS_PHRASE | CLOSES_PHRASE) && word.range().len() <= 6 => {
                    self.abbreviation(at).unwrap_or(tags)
                }
                tags => tags,
            },
            _ => Tags::NONE,
        }
    }

    fn abbreviation(self, at: At) -> Option<Tags> {
        let halves = [at, at - 1].into_iter().filter(|&first| matches!(self.gap(first + 1), "-" | "/"));
        halves.map(|first| self.phrase(first, first + 1)).find(|&tags| tags != Tags::NONE)
    }

    #[inline]
    pub fn is(self, at: At, tags: Tags) -> bool {
        self.tags(at).any(tags)
    }

    /// Whether the word has one of the tags and no other common meaning.
    pub fn is_surely(self, at: At, tags: Tags) -> bool {
        let found = self.tags(at);
        found.any(tags) && !found.any(VAGUE)
    }

    #[inline]
    pub fn phrase(self, first: At, last: At) -> Tags {
        match self.own_tags(first) {
            tags if first == last => tags,
            tags if tags.any(OPENS_PHRASE) && self.own_tags(last).any(CLOSES_PHRASE) => Some(self.bytes(first, last))
                .filter(|bytes| bytes.len() < 64)
                .map_or(Tags::NONE, |bytes| Tags::of(key(slice(self.0.text, bytes)))),
            _ => Tags::NONE,
        }
    }

    /// The first word of the longest entry with one of the tags that ends at `last`.
    pub fn entry_ending(self, last: At, tags: Tags) -> Option<At> {
        let longer = self
            .own_tags(last)
            .any(CLOSES_PHRASE)
            .then(|| (last - 2..last).find(|&first| self.phrase(first, last).any(tags)));
        longer.flatten().or(self.is(last, tags).then_some(last))
    }

    /// The last word of the longest entry with one of the tags that starts at `first`.
    pub fn entry_starting(self, first: At, tags: Tags) -> Option<At> {
        let longer = [first + 2, first + 1].into_iter().find(|&last| self.phrase(first, last).any(tags));
        longer.or(self.is(first, tags).then_some(first))
    }

    /// In lower case, with Cyrillic letters for their Latin look-alikes in a word that mixes the two.
    pub fn folded(self, at: At) -> String {
        let folded = fold(self.text(at));
        if self.is_script(at, Script::Mixed) { lexicon::without_look_alikes(&folded) } else { folded }
    }

    #[inline]
    pub fn is_script(self, at: At, script: Script) -> bool {
        self.word(at).is_some_and(|word| word.script == script)
    }

    pub fn is_cyrillic(self, at: At) -> bool {
        self.word(at).is_some_and(|word| matches!(word.script, Script::Cyrillic | Script::Mixed))
    }

    /// How many digits the word has, if it is a number.
    #[inline]
    pub fn digits(self, at: At) -> usize {
        match self.word(at) {
            Some(word) if word.script != Script::Digits => 0,
            // Fewer bytes than one full-width digit has.
            Some(word) if word.range().len() < 3 => word.range().len(),
            _ => length(self.text(at)),
        }
    }

    /// Whether the word is a number short enough for a house or a flat.
    pub fn is_small_number(self, at: At) -> bool {
        (1..=4).contains(&self.digits(at))
    }

    pub fn is_year(self, at: At) -> bool {
        self.digits(at) == 4 && matches!(self.text(at).get(..2), Some("19" | "20"))
    }

    /// `47 квартира`. Its other forms may count flats.
    pub fn precedes_flat(self, number: At) -> bool {
        self.is_spaced(number + 1)
            && self.says(number + 1, const { key("квартира") })
            && self.number_after(number + 1).is_none()
    }

    /// Whether the word is one of an alphabet.
    #[inline]
    pub fn is_lettered(self, at: At) -> bool {
        self.word(at).is_some_and(|word| !matches!(word.script, Script::Digits | Script::Han))
    }

    /// How many letters the word has, if it is one of an alphabet.
    pub fn letters(self, at: At) -> usize {
        if self.is_lettered(at) { length(self.text(at)) } else { 0 }
    }

    pub fn is_capitalised(self, at: At) -> bool {
        self.word(at).is_some_and(|word| word.case != Case::Lower) && self.text(at).starts_with(char::is_uppercase)
    }

    /// Whether the word touches the one before it.
    #[inline]
    pub fn is_tight(self, at: At) -> bool {
        at > 0 && at < self.end() && self.gap(at).is_empty()
    }

    /// Whether only a space parts the word from the one before it.
    #[inline]
    pub fn is_spaced(self, at: At) -> bool {
        matches!(self.gap(at), " " | "  ")
    }

    /// Whether the gap before the word is one that parts the items of an address on one line.
    #[inline]
    pub fn is_linked(self, at: At) -> bool {
        let gap = self.gap(at);
        gap.len() <= 7 && gap.chars().all(|c| matches!(c, ' ' | '.' | ',' | '№' | '#'))
    }

    /// Whether the word goes on with the name that the word before it is part of.
    pub fn is_joined(self, at: At) -> bool {
        match self.gap(at) {
            " " | "  " | "-" | "'" | "’" => true,
            "." | ". " => (1..=4).contains(&self.letters(at - 1)),
            "" => self.is(at, ORDINAL),
            _ => false,
        }
    }

    /// Whether the number is part of a street's name: `5th`, `3-я`, `8 Марта`.
    pub fn is_naming_number(self, at: At) -> bool {
        let tags = self.tags(at + 1);
        self.is_small_number(at)
            && match self.gap(at + 1) {
                "" => tags.any(ORDINAL) && !self.says(at + 1, const { key("е") }),
                "-" => tags.any(ORDINAL | NUMBERED),
                " " => tags.any(NUMBERED),
                _ => false,
            }
    }

    /// Whether what follows the number makes it a sum, a time, a date or a measure.
    pub fn is_quantity(self, at: At) -> bool {
        let gap = self.gap(at + 1);
        match gap {
            "." | ":" => self.digits(at + 1) > 0,
            // A longer number is the next cell.
            "," => (1..7).contains(&self.digits(at + 1)),
            "" | " " | "-" => {
                let is_square = self.says(at + 1, const { key("кв") })
                    && self.text(at + 2).starts_with('м')
                    && self.is(at + 2, MEASURE);
                // «54 кв м. Сокол» is a flat and a station.
                let is_a_station =
                    || self.letters(at + 2) == 1 && self.is_linked(at + 3) && self.is_capitalised(at + 3);
                self.is(at + 1, MEASURE) || self.text(at + 1) == "000" || is_square && !is_a_station()
            }
            // A last `+` starts a phone number.
            _ if gap.trim_start().starts_with(['+', '*']) => !gap.ends_with('+'),
            _ => {
                gap.trim_start().starts_with(['%', '°', '='])
                    || self.word(at).is_some_and(|word| chars::precedes_its_currency(self.0.text, word.end()))
            }
        }
    }

    /// The word before a number, or before its `No.`.
    pub fn before_number(self, at: At) -> At {
        if self.is(at - 1, NUMBER_SIGN) && self.is(at - 2, HOUSE | BLOCK | FLAT | BOX | PLOT) { at - 2 } else { at - 1 }
    }

    /// The number that follows a marker.
    pub fn number_after(self, marker: At) -> Option<At> {
        let mut at = marker + 1;
        if matches!(self.gap(at), "-" | "/") && self.tags(at) == self.tags(marker)
            || self.is(at, NUMBER_SIGN) && self.is_linked(at)
        {
            at += 1;
        }
        // `Apt B12`, `Apt PH3`
        let is_prefix = self.letters(at) == 1
            || self.word(at).is_some_and(|word| word.case == Case::Upper && word.range().len() == 2);
        let is_in_lower_case =
            || self.is_script(at, Script::Latin) && self.is_tight(at + 1) && self.is_surely(marker, FLAT);
        if is_prefix && (self.is_capitalised(at) || is_in_lower_case()) && matches!(self.gap(at + 1), "" | "-") {
            return (self.is_linked(at) && self.is_small_number(at + 1)).then_some(at + 1);
        }
        let is_near = self.is_linked(at) && !self.gap(at).contains(',')
            || matches!(self.gap(at).trim_start_matches('.'), ":" | ": " | "-" | "+" | " *" | " _" | " `");
        let longest = match self.tags(marker) {
            tags if tags.any(BOX) => 7,
            // `FL 32405` is no floor.
            tags if tags.any(STATE) => 3,
            _ => 5,
        };
        (is_near && (1..=longest).contains(&self.digits(at))).then_some(at)
    }

    /// Whether the word marks a building that has a letter for its number: `корп. Б`, `Block C`.
    pub fn has_letter(self, marker: At) -> bool {
        let (letter, next) = (marker + 1, marker + 2);
        let is_closed = !self.is_spaced(next) && !self.is_tight(next) && !self.gap(next).starts_with('-');
        self.is(marker, BLOCK)
            && self.letters(marker) > 2
            && self.letters(letter) == 1
            && matches!(self.gap(letter), " " | "." | ". ")
            && (is_closed || self.is_spaced(next) && self.is(next, FLAT | BLOCK))
    }

    /// The last word of a number such as `12`, `12а` or `12/3`.
    pub fn number_end(self, mut at: At) -> At {
        for _ in 0..3 {
            let is_letter = self.letters(at + 1) == 1 && !self.is_tight(at + 2) && self.number_after(at + 1).is_none();
            let stands_alone = || self.gap(at + 2).starts_with(',') || self.is_surely(at + 2, FLAT | BLOCK);
            at += match self.gap(at + 1) {
                "/" if self.is_small_number(at + 1) => 1,
                "" if self.letters(at + 1) == 1 && !self.is(at + 1, BLOCK | HOUSE) => 1,
                "" | "-" if is_letter => 1,
                " " if is_letter && stands_alone() && !self.is(at + 1, TOWN_MARK) => 1,
                _ => break,
            };
        }
        at
    }

    /// Whether a cue stands within a few words before this one.
    pub fn follows_cue(self, first: At, reach: At) -> bool {
        // A Chinese cue, such as 用, only tells where an address starts.
        (first - reach..first)
            .any(|at| self.is(at, CUE) && !self.is(at - 1, NOT_POSTAL) && !self.is_script(at, Script::Han))
    }
}

/// The number of characters, up to more than any rule asks for: a word may be endless.
#[inline]
fn length(word: &str) -> usize {
    word.bytes().take(64).filter(|byte| !(0x80..0xc0).contains(byte)).count()
}
