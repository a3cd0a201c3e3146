//! Writes one number in the notation of another.

use crate::detect::number::aloud;
use crate::detect::number::digits::{is_zero_letter, read_digit};
use crate::stand_in::kind::Stage;

/// The text with its digits, after the first `kept`, replaced in order. Full-width ones stay full-width.
pub fn respell(text: &str, kept: usize, digits: &str) -> String {
    let (mut digits, mut place) = (digits.chars(), 0);
    let replace = |c: char| {
        if read_digit(c).is_none() {
            return c;
        }
        place += 1;
        match (place > kept).then(|| digits.next()).flatten() {
            Some(digit) if ('０'..='９').contains(&c) => widen(digit),
            Some(digit) => digit,
            None => c,
        }
    };
    text.chars().map(replace).collect()
}

/// The digits in place of all those of a text, which may have them in words.
pub fn as_written(text: &str, digits: &str) -> String {
    let has_words = text.contains(|c: char| c.is_alphabetic() && read_digit(c).is_none());
    has_words.then(|| aloud::respell(text, digits)).flatten().unwrap_or_else(|| respell(text, 0, digits))
}

/// The surrogate's digits in the notation of the typed value.
///
/// A letter typed for a zero is shown for a zero too. A model that copies it then gets the value as typed, and one
/// that corrects it gets the value corrected.
pub fn render(typed: &str, kept: usize, surrogate: &str) -> String {
    let mut shown = respell(typed, kept, surrogate);
    let extension = typed.find(['x', 'X']).unwrap_or(typed.len());
    if let Some(slip) = typed.chars().find(|c| is_zero_letter(*c))
        && let Some(zero) = shown.get(..extension).unwrap_or(&shown).rfind('0')
    {
        shown.replace_range(zero..=zero, slip.encode_utf8(&mut [0; 4]));
    }
    shown
}

/// `shown`, with one more separator if it stands for another spelling already.
pub fn set_apart(shown: String, typed: &str, stage: &dyn Stage) -> Option<String> {
    if stage.is_free(&shown, typed) {
        return Some(shown);
    }
    let borders = shown.char_indices().rev().filter(|&(at, c)| at > 0 && c.is_ascii_digit());
    let mut variants =
        borders.skip(1).filter_map(|(at, _)| shown.split_at_checked(at)).map(|(a, b)| format!("{a} {b}"));
    variants.find(|variant| stage.is_free(variant, typed))
}

fn widen(digit: char) -> char {
    digit.to_digit(10).and_then(|value| char::from_u32('０' as u32 + value)).unwrap_or(digit)
}
