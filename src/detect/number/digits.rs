//! Reads digits as people type them: in any groups, in full width, with a letter О for a zero.

use std::ops::Range;

use crate::detect::chars;
use crate::text::{Passage, Script, Word, ZERO_LETTERS, digit, slice};

/// The longest gap between two groups, in characters: `) - `.
const MAX_GAP: usize = 4;
/// So many digits are a number by themselves. A slash beside them parts two numbers of a list.
const WHOLE_NUMBER: usize = 10;
/// A Chinese resident ID has this many digits before a check character that may be X.
const DIGITS_BEFORE_X: usize = 17;

/// Groups of digits with only separators between them. One run may hold several numbers.
#[derive(Default)]
pub struct Run {
    /// ASCII digits, and perhaps a final `X`.
    pub digits: String,
    pub groups: Vec<Group>,
    /// The passage's words that the run is made of.
    pub words: Range<usize>,
}

#[derive(Clone)]
pub struct Group {
    /// Bytes of the text.
    pub range: Range<usize>,
    /// Bytes of [`Run::digits`].
    pub digits: Range<usize>,
    /// What stands before the group. For the first it is `Space`.
    pub join: Join,
    /// Whether one number may end before the group and another start with it.
    pub is_border: bool,
}

/// A gap of several characters counts as the one that comes last here.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Join {
    Space,
    Dash,
    Bracket,
    Dot,
    Slash,
}

impl Run {
    /// Moves to the passage's next run, keeping the buffers. False when there is none.
    pub fn advance(&mut self, passage: &Passage<'_>) -> bool {
        let Some(digits) = passage.next_digits(self.words.end) else { return false };
        let has_zero_first =
            digits > self.words.end && is_zero_word(passage, digits - 1) && join(passage.gap_before(digits)).is_some();
        self.read(passage, digits - usize::from(has_zero_first));
        true
    }

    /// Makes [`Run::advance`] go on from this word.
    pub fn skip_to(&mut self, word: usize) {
        self.words = word..word;
    }

    fn read(&mut self, passage: &Passage<'_>, first: usize) {
        self.digits.clear();
        self.groups.clear();
        self.words = first..first;
        let mut has_slash = false;
        while let Some(word) = passage.words.get(self.words.end) {
            let index = self.words.end;
            if word.script != Script::Digits && !is_zero_word(passage, index) {
                self.read_check_letter(passage, word);
                break;
            }
            let gap = if index == first { "" } else { passage.gap_before(index) };
            let Some(join) = join(gap).filter(|_| gap != " " || !self.meets_a_time(passage.text, word)) else { break };
            let start = self.digits.len();
            self.digits.extend(passage.spelling(word).chars().filter_map(read_digit));
            match self.groups.last_mut() {
                Some(group) if gap.is_empty() => (group.range.end, group.digits.end) = (word.end(), self.digits.len()),
                _ => {
                    has_slash |= join == Join::Slash;
                    let is_border = matches!(join, Join::Space | Join::Bracket) || gap.contains(' ');
                    self.groups.push(Group { range: word.range(), digits: start..self.digits.len(), join, is_border });
                }
            }
            self.words.end += 1;
        }
        if has_slash {
            self.part_at_slashes();
        }
    }

    /// `415-555-0132/212-867-2291`. Plain digits after a short number are more often a path's.
    fn part_at_slashes(&mut self) {
        let (mut follows_whole, mut follows_a_day) = (false, false);
        for number in self.groups.chunk_by_mut(|_, next| next.join != Join::Slash) {
            let digits: usize = number.iter().map(|group| group.digits.len()).sum();
            // An SSN has a digit less.
            let is_grouped = number.len() > 2 && digits + 1 >= WHOLE_NUMBER;
            if let Some(first) = number.first_mut() {
                // The 12 of `555-0132 12/03/2030` goes with the date.
                first.is_border |= is_grouped || follows_whole && !(follows_a_day && first.digits.len() == 2);
            }
            follows_whole = is_grouped || digits >= WHOLE_NUMBER;
            follows_a_day = number.last().is_some_and(|last| last.join == Join::Space && last.digits.len() <= 2);
        }
    }

    /// Whether the run so far ends a time of day, or is a whole number before one that this word starts.
    fn meets_a_time(&self, text: &str, next: &Word) -> bool {
        match &self.groups[..] {
            [only] if ends_a_time(text, only.range.start) => true,
            _ if self.digits.len() < WHOLE_NUMBER => false,
            _ => ends_a_time(text, next.end() + 1) && next.range().len() <= 2,
        }
    }

    fn read_check_letter(&mut self, passage: &Passage<'_>, word: &Word) {
        let start = self.digits.len();
        if start >= DIGITS_BEFORE_X
            && passage.spelling(word).chars().map(read_digit).eq([Some('X')])
            && passage.gap_before(self.words.end).is_empty()
            && !chars::after(passage.text, word.end()).is_some_and(|c| c.is_ascii_digit())
        {
            self.digits.push('X');
            self.groups.push(Group {
                range: word.range(),
                digits: start..start + 1,
                join: Join::Dash,
                is_border: false,
            });
            self.words.end += 1;
        }
    }

    /// The offset in the text of one of [`Run::digits`].
    pub fn offset_of(&self, text: &str, digit: usize) -> Option<usize> {
        let group = self.groups.get(self.groups.partition_point(|group| group.digits.end <= digit))?;
        let (at, _) = slice(text, group.range.clone()).char_indices().nth(digit - group.digits.start)?;
        Some(group.range.start + at)
    }
}

/// Whether the minutes or the seconds of `at 9:30` or `15:04:05` start at the offset.
pub fn ends_a_time(text: &str, at: usize) -> bool {
    let (before, rest) = text.as_bytes().split_at_checked(at).unwrap_or_default();
    let is_pair = matches!(rest, [b'0'..=b'5', b'0'..=b'9', ..]) && !rest.get(2).is_some_and(u8::is_ascii_digit);
    is_pair && matches!(before, [.., b' ' | b'0'..=b'5', b'0'..=b'9', b':'])
}

/// The ASCII digit, or the check letter `X`, that a character inside a number stands for.
pub fn read_digit(c: char) -> Option<char> {
    match c {
        'X' | 'x' | 'Ｘ' | 'Х' | 'х' => Some('X'),
        _ if is_zero_letter(c) => Some('0'),
        _ => digit(c).map(|value| char::from(b'0' + value)),
    }
}

pub fn is_zero_letter(c: char) -> bool {
    matches!(c, 'О' | 'о' | 'O' | 'o')
}

/// What a gap is, if it can stand inside a number. A line's end, a tab and a full stop cannot.
pub fn join(gap: &str) -> Option<Join> {
    let mut strongest = Join::Space;
    for (count, c) in gap.chars().enumerate() {
        strongest = strongest.max(match c {
            _ if count >= MAX_GAP => return None,
            ' ' | '\u{a0}' | '\u{2000}'..='\u{200d}' | '\u{202f}' | '\u{205f}' | '\u{2060}' | '\u{3000}' => Join::Space,
            '-' | '\u{ad}' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' | '－' => Join::Dash,
            '(' | ')' | '（' | '）' => Join::Bracket,
            '.' | '．' | '·' if gap.len() == c.len_utf8() => Join::Dot,
            '/' | '_' if gap.len() == 1 => Join::Slash,
            _ => return None,
        });
    }
    Some(strongest)
}

/// Zeros typed as letters: they touch a digit, or are one capital. A small `о` that stands alone is a preposition.
fn is_zero_word(passage: &Passage<'_>, index: usize) -> bool {
    passage.words.get(index).filter(|word| ZERO_LETTERS.contains(&word.key)).is_some_and(|word| {
        let neighbours = [chars::before(passage.text, word.start()), chars::after(passage.text, word.end())];
        neighbours.into_iter().flatten().any(|c| digit(c).is_some()) || matches!(passage.spelling(word), "О" | "O")
    })
}
