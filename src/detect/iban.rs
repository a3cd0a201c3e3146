//! International bank account numbers, and the accounts that Russian banks open for private persons.

use std::ops::Range;

use super::number::digits::{self, Join};
use super::{Settings, Span, chars};
use crate::label::Label;
use crate::text::{Passage, Script, fold, slice};

/// Each country's code and the length of its IBANs, from the ISO 13616 registry.
const LENGTHS: &str = "AD24 AE23 AL28 AT20 AZ28 BA20 BE16 BG22 BH22 BI27 BR29 BY28 CH21 CR22 CY28 CZ24 DE22 DJ27 \
    DK18 DO28 EE20 EG29 ES24 FI18 FK18 FO18 FR27 GB22 GE22 GI23 GL18 GR27 GT28 HN28 HR21 HU28 IE22 IL23 IQ23 IS26 \
    IT27 JO30 KW30 KZ20 LB28 LC32 LI21 LT20 LU20 LV21 LY25 MC27 MD24 ME22 MK19 MN20 MR27 MT31 MU30 NI28 NL18 NO15 \
    OM23 PK24 PL28 PS29 PT25 QA29 RO24 RS22 RU33 SA24 SC31 SD18 SE24 SI19 SK24 SM27 SO23 ST25 SV28 TL23 TN24 TR26 \
    UA29 VA22 VG24 XK20 YE30";
/// Room for the longest IBAN in groups, with wide separators.
pub const MAX_BYTES: usize = 128;
const CUE_REACH: usize = 24;
/// How the central bank's chart of accounts starts a person's current account and deposits. A firm's starts with 407.
const PERSONAL: [&str; 4] = ["40817", "40820", "4230", "4260"];
/// They follow the first five digits.
const CURRENCIES: [&str; 4] = ["810", "840", "978", "156"];
const RUSSIAN_DIGITS: usize = 20;

pub fn find(passage: &Passage<'_>, _: &Settings, spans: &mut Vec<Span>) {
    for (range, account) in accounts(passage) {
        let is_cued = || {
            let around = fold(chars::behind(passage.text, range.start, CUE_REACH)) + &fold(passage.field.name);
            around.contains("iban") || around.contains("ибан")
        };
        // One sentence in 97 passes the check: `so 4111 1111 1111 1111 if and`.
        let is_a_sentence =
            matches!(slice(passage.text, range.clone()).as_bytes(), [_, b'a'..=b'z', b' ', .., b'a'..=b'z']);
        if (is_valid(&account) || is_valid(&account.replace('O', "0"))) && !is_a_sentence || is_cued() {
            spans.push(Span { range, label: Label::IBAN });
        }
    }
    let russian = passage.figures().filter_map(|(_, word)| russian_account(passage.text, word.start()));
    spans.extend(russian.map(|range| Span { range, label: Label::IBAN }));
}

fn russian_account(text: &str, start: usize) -> Option<Range<usize>> {
    let rest = slice(text, start..);
    if !rest.starts_with('4') || !PERSONAL.iter().any(|kind| rest.starts_with(kind)) {
        return None;
    }
    let (account, bytes) = read(chars::ahead(text, start, MAX_BYTES), RUSSIAN_DIGITS);
    let is_joined = |c: Option<char>| c.is_some_and(|c| c.is_ascii_alphanumeric());
    let is_account = account.len() == RUSSIAN_DIGITS
        && account.bytes().all(|byte| byte.is_ascii_digit())
        && CURRENCIES.contains(&slice(&account, 5..8));
    (is_account && !is_joined(chars::before(text, start)) && !is_joined(chars::after(text, start + bytes)))
        .then_some(start..start + bytes)
}

/// Everything of an IBAN's form and length, in capitals and without separators.
pub fn accounts<'a>(passage: &'a Passage<'a>) -> impl Iterator<Item = (Range<usize>, String)> + 'a {
    passage.figures().filter(|(_, check)| check.script == Script::Digits).filter_map(|(index, check)| {
        let (text, country) = (passage.text, passage.words.get(index.checked_sub(1)?)?);
        let start = chars::skip_escape(text, country.start());
        let is_start = country.end() == start + 2
            && check.start() <= country.end() + 1
            && check.range().len() >= 2
            && !chars::before(text, country.start()).is_some_and(|c| c.is_ascii_digit() && start == country.start());
        if !is_start {
            return None;
        }
        let code = slice(text, start..country.end());
        let row = LENGTHS
            .as_bytes()
            .chunks(5)
            .find(|row| row.get(..2).is_some_and(|known| known.eq_ignore_ascii_case(code.as_bytes())))?;
        let length = std::str::from_utf8(row.get(2..4)?).ok()?.parse().ok()?;
        let (account, bytes) = read(chars::ahead(text, start, MAX_BYTES), length);
        let is_whole = !chars::after(text, start + bytes).is_some_and(|c| c.is_ascii_alphanumeric());
        let is_mostly_digits = account.bytes().filter(u8::is_ascii_digit).count() * 2 >= length;
        (account.len() == length && is_whole && is_mostly_digits).then(|| (start..start + bytes, account))
    })
}

/// At most `most` characters of an account from the start of the text, and the bytes up to the last of them.
pub fn read(text: &str, most: usize) -> (String, usize) {
    let (mut account, mut end) = (String::new(), 0);
    for (at, c) in text.char_indices() {
        let gap = slice(text, end..at);
        if account.len() == most || !matches!(digits::join(gap), Some(Join::Space | Join::Dash | Join::Dot)) {
            break;
        }
        match read_char(c) {
            Some(read) => account.push(read),
            None => continue,
        }
        end = at + c.len_utf8();
    }
    (account, end)
}

pub fn read_char(c: char) -> Option<char> {
    if c.is_ascii_alphabetic() { Some(c.to_ascii_uppercase()) } else { digits::read_digit(c) }
}

/// The ISO 7064 check.
pub fn is_valid(account: &str) -> bool {
    let values = account.chars().skip(4).chain(account.chars().take(4)).filter_map(|c| c.to_digit(36));
    values.fold(0, |rest, value| (rest * if value < 10 { 10 } else { 100 } + value) % 97) == 1
}
