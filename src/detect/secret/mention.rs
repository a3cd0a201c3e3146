//! A password that only its look shows, in a sentence about signing in: `log in as admin with …`, «ввожу …, пишет неверный пароль».

use std::ops::Range;

use super::literal::{self, Writing};
use super::names::{Name, is_in};
use crate::detect::{Span, chars, source};
use crate::label::Label;
use crate::text::{fold, slice};

/// In bytes, on either side of the word that gives the subject.
const REACH: usize = 120;
const LEAST_BYTES: usize = 8;
const SIGNS: [char; 8] = ['!', '#', '$', '%', '&', '*', '@', '^'];
const QUOTES: [char; 3] = ['"', '\'', '`'];

/// One of these stands right before the password.
const LEADS: &str = "with using use used put enter entered entering type typed typing try tried trying it's and pw / \
    ввожу ввел ввела введи введите вводил вводила поставь поставьте пробовал пробовала попробуй попробуйте новый";
const HAN_LEADS: [&str; 7] = ["用", "输入", "好像是", "应该是", "可能是", "记得是", "新的是"];
/// Or one of these, with one of the next before it. After any other word it is that thing.
const COPULAS: &str = "is was be был";
const SUBJECTS: &str = "it one should might вроде кажется раньше";
/// A voucher's code looks the same.
const OFFERS: [&str; 9] = ["promo", "coupon", "voucher", "discount", "checkout", "промокод", "купон", "скидк", "优惠"];
/// They are written with a version, as a password is with a year: `Office365`.
const VERSIONED: &str = "windows win office microsoft outlook exchange dynamics server ubuntu debian centos fedora python java \
    chrome firefox android iphone ipad galaxy pixel postgres oracle bitrix error";

/// The offset ends a word for a password or for signing in.
pub fn find(text: &str, at: usize, spans: &mut Vec<Span>) -> usize {
    let is_stop = |c: char| matches!(c, '\n' | '\r' | '。');
    let behind = chars::behind(text, at, REACH).rsplit(is_stop).next().unwrap_or_default();
    let ahead = chars::ahead(text, at, REACH).split(is_stop).next().unwrap_or_default();
    let [behind, ahead] = [behind.rsplit(". ").next(), ahead.split(". ").next()].map(|it| it.map_or(0, str::len));
    let sentence = at - behind..at + ahead;
    // A login comes before its password, so only the last can be one.
    let found = last_jumble(text, sentence.clone()).and_then(|piece| password_in(text, piece));
    let is_an_offer = || {
        let sentence = fold(slice(text, sentence));
        OFFERS.iter().any(|offer| sentence.contains(offer))
    };
    let found = found.filter(|range| !is_an_offer() && !source::surrounds(text, range.clone()));
    spans.extend(found.map(|range| Span { range, label: Label::PASSWORD }));
    at
}

/// `log in`, `ssh as`, `login details`. Before any other word, these are about a program or a page.
pub fn after_verb(text: &str, at: usize, spans: &mut Vec<Span>) -> usize {
    let next = chars::ahead(text, at, 12).strip_prefix(' ').and_then(|rest| rest.split([' ', ':']).next());
    if next.is_some_and(|word| is_in("in into on as with using details info", word)) {
        find(text, at, spans)
    } else {
        at
    }
}

/// All of the last piece in Latin letters that has a digit or a sign, though it go on past the sentence's bytes.
fn last_jumble(text: &str, sentence: Range<usize>) -> Option<Range<usize>> {
    let is_odd = |c: char| c.is_ascii_digit() || SIGNS.contains(&c);
    let odd = sentence.start + slice(text, sentence).trim_end_matches('!').rfind(is_odd)?;
    let before = chars::behind(text, odd, REACH).bytes().rev().take_while(u8::is_ascii_graphic).count();
    Some(odd - before..odd + chars::run_len(chars::ahead(text, odd, REACH), |byte| byte.is_ascii_graphic()))
}

fn password_in(text: &str, piece: Range<usize>) -> Option<Range<usize>> {
    let whole = slice(text, piece.clone()).trim_end_matches([',', '.', ';', '?']);
    let (login, quoted) = whole.split_once(['/', ':']).unwrap_or(("", whole));
    let value = quoted.strip_prefix(QUOTES).and_then(|it| it.strip_suffix(QUOTES)).unwrap_or(quoted);
    let end = piece.start + whole.len() - (quoted.len() - value.len()) / 2;
    let before = fold(chars::behind(text, piece.start, REACH));
    let is_led =
        if login.is_empty() { leads_to_a_password(&before) } else { is_a_login(login) && leads_to_a_login(&before) };
    (is_led && looks_like_one(value)).then(|| end - value.len()..end)
}

fn is_a_login(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"._@".contains(&byte))
}

/// Elsewhere such a pair is a path, an image with its tag, or a field of a log.
fn leads_to_a_login(before: &str) -> bool {
    let last = before.rsplit('\n').next().and_then(|line| line.split_whitespace().next_back());
    last.is_none_or(|word| is_in("with as using are под учетка", word) || word.ends_with([':', '：', '用']))
}

fn leads_to_a_password(before: &str) -> bool {
    let mut words = before.split_whitespace().rev();
    let (last, subject) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    is_in(LEADS, last)
        || is_in(COPULAS, last) && is_in(SUBJECTS, subject)
        || HAN_LEADS.iter().any(|lead| last.ends_with(lead))
}

/// Drawn by chance, or a word with its capital and a number.
fn looks_like_one(value: &str) -> bool {
    let word = value.trim_end_matches(|c: char| c.is_ascii_digit() || SIGNS.contains(&c));
    let is_a_word = word.starts_with(char::is_uppercase)
        && word.len() > 3
        && word.bytes().skip(1).all(|it| it.is_ascii_lowercase());
    let is_made_up = is_a_word && value.matches(char::is_numeric).nth(1).is_some() && !is_in(VERSIONED, word);
    value.len() >= LEAST_BYTES
        && value.chars().all(|c| c.is_ascii_alphanumeric() || SIGNS.contains(&c))
        && (is_made_up || literal::is_generated(value))
        && literal::is_jumble(value)
        && literal::is_secret(value, Name::Password, "", Writing::Loose)
}
