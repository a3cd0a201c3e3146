//! Secrets that are made of words: a wallet's seed, a passphrase, a bank's code word.

use super::format::value_start;
use super::literal::is_stand_in;
use super::names::is_in;
use crate::detect::{Span, chars, remark};
use crate::label::Label;
use crate::language::lexicon::lookup;
use crate::text::{fold, slice};

/// In bytes.
const REACH: usize = 128;
/// A sentence about a passphrase has one of these.
const GRAMMAR: &str = "a an the is are was be not no and or but if of to in on at for with by from as it this that your too \
                       than when very";

pub fn seed(text: &str, at: usize, spans: &mut Vec<Span>) -> usize {
    let kind = chars::parts_backwards(chars::behind(text, at, 32)).nth(1).map(fold).unwrap_or_default();
    if at == 0 || is_in("seed recovery secret mnemonic сид", &kind) { wallet_words(text, at, spans) } else { at }
}

/// The 12 to 24 words that a wallet's key is made from. They have three to eight letters, as prose never has for long.
pub fn wallet_words(text: &str, at: usize, spans: &mut Vec<Span>) -> usize {
    let start = value_start(text, at + if slice(text, at..).starts_with(" is") { " is".len() } else { 0 });
    let near = chars::ahead(text, start, 24 * 9);
    let letters = slice(near, ..chars::run_len(near, |byte| byte.is_ascii_lowercase() || byte == b' '));
    let words = || letters.split(' ').take_while(|word| (3..=8).contains(&word.len())).take(24);
    if words().count() >= 12 {
        let length = words().map(|word| word.len() + 1).sum::<usize>() - 1;
        spans.push(Span { range: start..start + length, label: Label::PRIVATE_KEY });
    }
    at
}

/// Three words or more in quotes, as the rest of a setting's line, or after `my passphrase is`.
pub fn passphrase(text: &str, at: usize, spans: &mut Vec<Span>) -> usize {
    let near = chars::ahead(text, at, REACH);
    let is_own = || chars::parts_backwards(chars::behind(text, at, 32)).take(3).any(|word| is_in("my our", word));
    let quoted = || ["=\"", " \"", ": \"", " = \""].iter().find_map(|sign| near.strip_prefix(sign));
    let (rest, ends): (_, &[char]) = match (quoted(), near.strip_prefix('='), near.strip_prefix(" is ")) {
        (Some(rest), ..) => (rest, &['"']),
        (_, Some(rest), _) => (rest, &['\n', '\r']),
        (.., Some(rest)) if is_own() => (rest, &['\n', '\r', '.', ',']),
        _ => return at,
    };
    let value = rest.split(ends).next().unwrap_or_default();
    let is_word = |word: &str| !word.is_empty() && word.chars().all(char::is_alphanumeric) && !is_in(GRAMMAR, word);
    if value.split(' ').count() > 2 && value.split(' ').all(is_word) && !remark::is_one(value) && !is_stand_in(value) {
        let start = at + near.len() - rest.len();
        spans.push(Span { range: start..start + value.len(), label: Label::PASSWORD });
    }
    at
}

/// «кодовое слово в банке — ромашка», «моё кодовое слово ромашка»: one noun that ends its clause.
pub fn code_word(text: &str, at: usize, spans: &mut Vec<Span>) -> usize {
    const LINKS: &str = "в от для по к у меня банке банка карты карте счета счету договора договору было теперь";
    let mut before = chars::parts_backwards(chars::behind(text, at, REACH)).skip(1).map(fold);
    if !before.next().is_some_and(|kind| is_in("кодовое контрольное секретное", &kind)) {
        return at;
    }
    let clause = chars::ahead(text, at, REACH).split([',', '.', '!', '?', ';', '\n', '\r']).next().unwrap_or_default();
    let Some((links, value)) = clause.trim_end().rsplit_once(' ') else { return at };
    let is_sign = |word: &str| is_in("- — – это", word) || word.ends_with(':');
    // After a verb, the noun says whose word is meant: «назовите кодовое слово клиента».
    let is_own = before.next().is_none_or(|owner| owner == "мое" || owner.starts_with(char::is_numeric));
    let is_stated = links.rsplit(' ').next().is_some_and(is_sign) || is_own;
    let is_linked = links.split_whitespace().all(|word| is_sign(word) || is_in(LINKS, &fold(word)));
    let entry = lookup(value);
    let is_noun = entry.is_animate() || entry.is_inanimate() || !entry.is_ordinary();
    let is_other = is_in(LINKS, &fold(value)) || is_stand_in(value) || remark::is_one(value);
    if is_stated && is_linked && is_noun && !is_other && value.chars().all(char::is_alphabetic) {
        let start = at + links.len() + 1;
        spans.push(Span { range: start..start + value.len(), label: Label::PASSWORD });
    }
    at
}
