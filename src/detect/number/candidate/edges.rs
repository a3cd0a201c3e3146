//! What touches a number or follows it, and may make it a piece of an identifier, or a sum.

use super::Candidate;
use crate::detect::chars;
use crate::detect::number::cue::{self, Meaning};
use crate::detect::number::digits::{self, Join};
use crate::detect::number::{card, phone};
use crate::label::Label;
use crate::text::{Script, key_set, slice};

/// In bytes.
const LONGEST_MAILBOX: usize = 96;
const LONGEST_LOANWORD: usize = 24;

impl<'a> Candidate<'a> {
    /// Whether it is no part of an identifier, a hash, a path or a file's name.
    pub fn stands_free(&self) -> bool {
        let head = slice(self.passage.text, ..self.range.start);
        let is_bound = match head.as_bytes() {
            _ if self.plus.is_some() || chars::ends_with_escape(head) || head.ends_with("wa.me/") => false,
            [.., last, b'/'] if last.is_ascii_digit() && !self.is_whole() => false,
            [.., b'a'..=b'z', b'/'] if self.is_listed_with_name() || self.follows_a_mailbox() => false,
            [.., b'_'] | [.., b'a'..=b'z', b'/' | b'.' | b'-'] if self.is_written_out() => false,
            [.., last, b'-' | b'_' | b'/' | b'.'] | [.., last] => last.is_ascii_alphanumeric(),
            [] => false,
        };
        (!is_bound || self.follows_wechat() || self.follows_a_card_s_code()) && self.ends_free()
    }

    pub fn ends_free(&self) -> bool {
        let is_bound = match slice(self.passage.text, self.range.end..).as_bytes() {
            [b'.' | b'_' | b'-', ..] if self.is_written_out() => false,
            [b'.', next, ..] => next.is_ascii_lowercase(),
            [b'-' | b'_', next, ..] | [next, ..] => next.is_ascii_alphanumeric(),
            [] => false,
        };
        !is_bound
            || self.has_phone_word_after()
            || phone::extension_len(self.passage.text, self.range.end) > 0
            || self.precedes_a_loanword()
    }

    /// Chinese has no spaces, so a word in Latin letters may touch a number: 电话13800138000vx同号.
    fn precedes_a_loanword(&self) -> bool {
        let rest = chars::ahead(self.passage.text, self.range.end, LONGEST_LOANWORD);
        let (word, rest) =
            rest.split_at_checked(chars::run_len(rest, |byte| byte.is_ascii_alphabetic())).unwrap_or_default();
        chars::before(self.passage.text, self.range.start).is_some_and(|c| c >= '\u{3000}')
            && self.digits.len() > 10
            && word.len() > 1
            && (rest.starts_with("://") || !rest.starts_with(|c: char| c.is_ascii_graphic()))
    }

    /// 加我vx13800138000. Other letters there start a parcel's number.
    fn follows_wechat(&self) -> bool {
        key_set!(WECHAT = "v" "vx" "wx");
        let before = self.passage.words.get(self.run.words.start.wrapping_sub(1));
        before.is_some_and(|word| WECHAT.contains(word.key) && word.end() == self.range.start)
            && self.is_among(Script::Han)
    }

    /// That of a magnetic stripe, `%B4…^`, or of a network in an airline's booking, `CCVI4…`.
    fn follows_a_card_s_code(&self) -> bool {
        let is_coded = match slice(self.passage.text, ..self.range.start).as_bytes() {
            [.., b'%', b'B'] => slice(self.passage.text, self.range.end..).starts_with('^'),
            [.., b' ' | b'-', b'C', b'C', b'A'..=b'Z', b'A'..=b'Z'] => true,
            _ => false,
        };
        is_coded && card::is_valid(self.digits)
    }

    /// `ann@fastpost.com/89162045831`, but not a link with a user in it.
    fn follows_a_mailbox(&self) -> bool {
        let head = chars::behind(self.passage.text, self.range.start.saturating_sub(1), LONGEST_MAILBOX);
        let piece = head.rsplit(char::is_whitespace).next().unwrap_or_default();
        !piece.contains("//") && piece.rsplit('/').next().is_some_and(|last| last.contains('@') && last.contains('.'))
    }

    /// With a `+`, in several groups with spaces or as `415-555-0132`, which no identifier has: a file may be named after it.
    fn is_written_out(&self) -> bool {
        self.plus.is_some()
            || self.groups.len() > 2 && (self.has_join(Join::Space) || self.has_join(Join::Bracket))
            || self.is_tied(&[3, 3, 4]) && phone::is_dialled(self.digits)
    }

    /// Whether a currency or a unit goes with it.
    pub fn is_quantity(&self) -> bool {
        let text = self.passage.text;
        // `GB82` starts an account's number.
        let is_a_unit = |(word, rest): (&str, &str)| {
            word != "Ms"
                && cue::meaning(word) == Meaning::Unit
                && !(word.is_ascii() && rest.starts_with(char::is_numeric))
        };
        self.may_be_an_amount()
            && (chars::before(text, self.range.start).is_some_and(chars::is_a_currency)
                || chars::precedes_its_currency(text, self.range.end)
                || self.word_after().is_some_and(is_a_unit))
    }

    /// `555 0100 (office)`, with nothing after the word that it could be a cue for.
    pub fn has_phone_word_after(&self) -> bool {
        self.word_after().is_some_and(|(word, rest)| {
            rest.trim_start_matches(' ')
                .chars()
                .next()
                .is_none_or(|c| matches!(c, '\n' | '\r' | ',' | ';' | ')' | '\\'))
                && matches!(cue::meaning(word), Meaning::Reach | Meaning::Label(Label::PHONE))
        })
    }

    /// The next word, if only a space, a dash or a bracket stands before it, and the text that follows it.
    fn word_after(&self) -> Option<(&'a str, &'a str)> {
        let word = self.passage.words.get(self.run.words.end)?;
        digits::join(slice(self.passage.text, self.range.end..word.start()))
            .filter(|join| {
                *join <= Join::Bracket && self.groups.last().map(|g| g.digits.end) == Some(self.run.digits.len())
            })
            .map(|_| (self.passage.spelling(word), chars::ahead(self.passage.text, word.end(), 8)))
    }
}
