//! The names of the months, in Russian and English, and their Roman numerals.

use super::written::in_case_of;
use crate::detect::address::vocabulary::take;
use crate::language::lexicon;
use crate::language::slip::one_slip_apart;
use crate::text::{KeySet, fold, key};

/// Where a spelling is in several rows, the first one counts.
const MONTHS: [&str; 8] = [
    "января февраля марта апреля мая июня июля августа сентября октября ноября декабря",
    "январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь",
    "янв фев мар апр мая июн июл авг сен окт ноя дек",
    "january february march april may june july august september october november december",
    "jan feb mar apr may jun jul aug sep oct nov dec",
    "jan feb mar apr may jun jul aug sept oct nov dec",
    "yanvarya fevralya marta aprelya maya iyunya iyulya avgusta sentyabrya oktyabrya noyabrya dekabrya",
    "янв февр мар апр мая июн июл авг сент окт нояб дек",
];
/// The key of every name in [`MONTHS`], row by row.
#[expect(clippy::indexing_slicing, reason = "runs in the compiler, where a fault stops the build")]
const KEYS: [u64; 12 * MONTHS.len()] = {
    let (mut keys, mut row, mut at) = ([0; _], "", 0);
    while at < 12 * MONTHS.len() {
        if at % 12 == 0 {
            row = MONTHS[at / 12];
        }
        keys[at] = key(take(&mut row, b' '));
        at += 1;
    }
    keys
};
pub(super) static NAMES: KeySet<{ KEYS.len() }> = KeySet::of_keys(KEYS);
pub(super) const ROMAN: [&str; 12] = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"];

/// The keys of a month's names.
pub fn keys(month: u32) -> impl Iterator<Item = u64> {
    KEYS.into_iter().skip(month as usize - 1).step_by(12)
}

/// The number of the month that a word names.
pub fn named(word: &str) -> Option<u32> {
    read(word).map(|(month, _)| month)
}

/// The months whose names start so.
pub fn starting(start: &str) -> impl Iterator<Item = u32> {
    let start = fold(start);
    let names = MONTHS.iter().flat_map(|row| (1..).zip(row.split(' ')));
    names.filter(move |(_, name)| name.starts_with(&start)).map(|(month, _)| month)
}

pub fn is_roman(word: &str) -> bool {
    word.starts_with(['I', 'V', 'X']) && ROMAN.contains(&word)
}

/// The name of a month, in the language, the length and the letter case of another's.
pub fn respell(model: &str, month: u32) -> Option<String> {
    read(model).map(|(_, row)| in_case_of(model, write(month, row)))
}

/// In lower case, as one row of [`MONTHS`] has it.
pub(super) fn write(month: u32, row: usize) -> &'static str {
    MONTHS.get(row).and_then(|row| row.split(' ').nth(month as usize - 1)).unwrap_or_default()
}

/// The month's number and its row in [`MONTHS`]. A long Russian name may have one slip.
pub(super) fn read(word: &str) -> Option<(u32, usize)> {
    let exact = |word: &str| {
        let key = key(word);
        NAMES.contains(key).then(|| KEYS.iter().position(|&known| known == key))?
    };
    let slipped = || {
        let word = lexicon::without_look_alikes(&fold(word));
        let is_near = |name: &str| name.len() >= 10 && name.get(..2) == word.get(..2) && one_slip_apart(&word, name);
        exact(&word).or_else(|| MONTHS[0].split(' ').position(is_near))
    };
    let may_slip = !word.is_ascii() && word.starts_with(|c| "яфмаисондЯФМАИСОНДacoACOM".contains(c));
    let at = exact(word).or_else(|| may_slip.then(slipped)?)?;
    Some((at as u32 % 12 + 1, at / 12))
}
