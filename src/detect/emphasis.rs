//! Markdown's marks that are also a program's signs, and so style a phrase only in pairs: `_Ann Lee_`, `*Ann*`.

use super::chars;
use crate::text::{Rewritten, slice};

/// In bytes. No value is longer.
const LONGEST: usize = 240;

/// The text without such pairs. `None` if it has none.
pub fn removed(text: &str) -> Option<Rewritten> {
    let mut read = 0;
    // Turns away the marks inside identifiers sooner than `closing` would.
    let follows_word = |at: usize| text.as_bytes().get(at.wrapping_sub(1)).is_some_and(u8::is_ascii_alphanumeric);
    let pairs = memchr::memchr3_iter(b'_', b'*', b'`', text.as_bytes()).filter_map(|open| {
        let close = (open >= read && !follows_word(open)).then(|| closing(text, open))??;
        read = close + 1;
        Some([open, close])
    });
    Rewritten::of(text, pairs.flatten().map(|at| (at..at + 1, None)))
}

/// The offset of the mark that closes this one.
fn closing(text: &str, open: usize) -> Option<usize> {
    let is_wide = |c: char| c >= '\u{2e80}';
    if !chars::before(text, open).is_none_or(|c| c.is_whitespace() || is_wide(c) || "([>«“\"".contains(c)) {
        return None;
    }
    let (mark, rest) = chars::ahead(text, open, LONGEST).split_at_checked(1)?;
    let is_prose = |c: char| !c.is_ascii() || c.is_ascii_alphanumeric() || " .,'-+()#/@".contains(c);
    let phrase = slice(rest, ..rest.find(|c| !is_prose(c))?);
    let close = open + 1 + phrase.len();
    let after = chars::ahead(text, close, 8).strip_prefix(mark)?;
    let next = after.trim_start_matches(|c| ".,;:!?)]»”\"".contains(c)).chars().next();
    let is_closed = next.is_none_or(|c| c.is_whitespace() || is_wide(c) || "'’<".contains(c));
    (is_closed && phrase.trim() == phrase && may_hold_value(phrase, mark)).then_some(close)
}

/// Backticks are mostly around code, so a lone Latin word or a short number in them stays code.
fn may_hold_value(phrase: &str, mark: &str) -> bool {
    let digits = phrase.bytes().filter(u8::is_ascii_digit).count();
    let is_words = || phrase.contains(' ') && (digits > 0 || phrase.starts_with(char::is_uppercase));
    !phrase.is_empty() && (mark != "`" || !phrase.is_ascii() || digits >= 6 || is_words())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pair_around_a_phrase_is_dropped() {
        let text = "_Ann_'s, (*Ann Lee*). `Ann Lee` `Крот` `415-0132` 是_王伟_的";
        assert_eq!(removed(text).unwrap().text, "Ann's, (Ann Lee). Ann Lee Крот 415-0132 是王伟的");
    }

    #[test]
    fn a_program_s_signs_stay() {
        for text in
            ["_a_b_", "__init__", "_a_@b.no", "_a_.b", "a * b * c", "*p = *q", "`Floyd`", "`impl Ada`", "_a\nb_"]
        {
            assert!(removed(text).is_none(), "{text}");
        }
    }
}
