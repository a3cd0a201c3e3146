//! IBANs: the country stays, letters stay letters and digits digits.

use super::scheme::{any_digit, shares_three_digits};
use crate::detect::iban;
use crate::detect::number::digits;
use crate::stand_in::draw::Draw;
use crate::stand_in::two_way::Side;
use crate::text::{Passage, Script, slice};

const SHORTEST: usize = 15;

/// In capitals, with no separators, and with zeros for the letters O where that makes the check hold.
pub fn canonical(typed: &str) -> Option<String> {
    let account: String = typed.chars().filter_map(iban::read_char).collect();
    let mended = account.replace('O', "0");
    let is_mended = !iban::is_valid(&account) && iban::is_valid(&mended);
    let has_country = account.starts_with(|c: char| c.is_ascii_alphabetic());
    (has_country && account.len() >= SHORTEST).then_some(if is_mended { mended } else { account })
}

pub fn draw(account: &str, draw: &mut Draw) -> Option<String> {
    let any = |c: char| if c.is_ascii_digit() { any_digit(draw) } else { char::from(b'A' + draw.below(26) as u8) };
    let (country, rest) = (slice(account, ..2), slice(account, 4..).chars().map(any).collect::<String>());
    let surrogate = (2..=98).map(|check| format!("{country}{check:02}{rest}")).find(|whole| iban::is_valid(whole))?;
    (!shares_three_digits(&surrogate, account)).then_some(surrogate)
}

/// The account in the grouping and letter case of the text.
pub fn respell(text: &str, account: &str) -> String {
    let mut account = account.chars();
    let replace = |c: char| match iban::read_char(c).and_then(|_| account.next()) {
        Some(new) if c.is_lowercase() => new.to_ascii_lowercase(),
        Some(new) => new,
        None => c,
    };
    text.chars().map(replace).collect()
}

pub fn undecided_from(passage: &Passage<'_>, surrogates: &Side) -> Option<usize> {
    let text = passage.text;
    let last_words = passage.words.iter().skip(passage.word_at(text.len().saturating_sub(iban::MAX_BYTES)));
    let starts = last_words.filter(|word| word.script == Script::Latin && word.range().len() <= 2);
    starts.map(|word| word.start()).find(|&start| {
        let (account, length) = iban::read(slice(text, start..), usize::MAX);
        let tail = slice(text, start + length..);
        let is_over = !tail.is_empty() && surrogates.get(&account).is_some();
        digits::join(tail).is_some() && surrogates.has_start(&account) && !is_over
    })
}
