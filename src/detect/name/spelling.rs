//! How much a word looks like a name, for the many names that no list has.

use super::network::{Feature, Rows, SPELLING_ROWS, Spelling};

const LONGEST: usize = 24;
const EDGE: u64 = 1;

/// Every run of three and of four letters, the word's edges counting as letters, and its last five.
pub fn rows(word: &str) -> Rows {
    let (mut rows, mut recent, mut length) = (Rows::with_capacity(2 * LONGEST + 4), EDGE, 0);
    for code in word.chars().take(LONGEST).map(code).chain([EDGE]) {
        (recent, length) = (recent << 10 | code, length + 1);
        rows.push(Feature::hashed(3, last(recent, 3), 0..SPELLING_ROWS));
        rows.push(Feature::hashed(4, last(recent, 4), 0..SPELLING_ROWS));
    }
    rows.push(Feature::hashed(6, last(recent, 6), 0..SPELLING_ROWS));
    rows.push(Feature::hashed(0, length, 0..SPELLING_ROWS));
    rows
}

/// From 1 (not at all) to 7.
pub fn grade(network: &Spelling<'_>, word: &str) -> u32 {
    let odds = network.log_odds(&rows(word));
    1 + [-3.0, -1.5, -0.5, 0.5, 1.5, 3.0].iter().filter(|step| odds > **step).count() as u32
}

/// The word's last letters, ten bits each.
pub fn ending(word: &str, letters: usize) -> u64 {
    word.chars().rev().take(letters).fold(0, |ending, letter| ending << 10 | code(letter))
}

fn last(recent: u64, letters: u32) -> u64 {
    recent & ((1 << (10 * letters)) - 1)
}

/// Ten bits for a Latin or Cyrillic letter of either case.
#[inline]
fn code(letter: char) -> u64 {
    let lower = match letter {
        'A'..='Z' | 'À'..='Þ' | 'А'..='Я' => letter as u64 + 32,
        'ё' | 'Ё' => 'е' as u64,
        _ => letter as u64,
    };
    if lower < 0x400 { lower } else { 0x300 | lower & 0xff }
}
