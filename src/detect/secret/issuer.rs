//! Secrets that show by their own form what they are: keys with an issuer's prefix, Telegram bot tokens and JWTs.

use std::ops::Range;
use std::sync::LazyLock;

use super::literal::has_both_cases;
use super::trigrams::Trigrams;
use crate::detect::{Span, chars, email};
use crate::label::Label;
use crate::text::{Passage, Script, Word, slice};

/// No prefix is shorter.
const START_BYTES: usize = 3;
/// A body that is longer and was no key is not searched for keys, which keeps the search linear.
const MAX_RESCAN: usize = 64;

static TABLE: LazyLock<Table> = LazyLock::new(|| Table::parse(include_str!("issuers.txt")));

pub fn find(passage: &Passage<'_>, spans: &mut Vec<Span>) {
    let (table, text) = (&*TABLE, passage.text);
    let mut resume = 0;
    for word in passage.words.iter() {
        if word.start() < resume {
            continue;
        }
        let found = match word.script {
            Script::Latin => table.key_at(text, word, &mut resume),
            Script::Digits => bot_token(text, word)
                .or_else(|| webhook_key(text, word))
                .map(|range| Span { range, label: Label::API_KEY }),
            _ => None,
        };
        if let Some(span) = found {
            resume = span.range.end;
            spans.push(span);
        }
    }
}

struct Issuer {
    prefix: &'static str,
    marks: &'static str,
    least: usize,
}

struct Table {
    /// In the order of their prefixes.
    issuers: Vec<Issuer>,
    starts: Trigrams,
}

/// `eyJ` is base64 for `{"`.
const JWT: Issuer = Issuer { prefix: "eyJ", marks: "-_.", least: 24 };

impl Table {
    fn parse(source: &'static str) -> Self {
        let row = |line: &'static str| {
            let mut cells = line.split_whitespace();
            let (prefix, marks) = (cells.next()?, cells.next()?.trim_start_matches("none"));
            Some(Issuer { prefix, marks, least: cells.next()?.parse().ok()? })
        };
        let mut issuers: Vec<_> = source.lines().filter(|line| !line.starts_with('#')).filter_map(row).collect();
        issuers.push(JWT);
        issuers.sort_by_cached_key(|issuer| issuer.prefix);
        let starts = issuers.iter().filter_map(|issuer| issuer.prefix.as_bytes().first_chunk().copied());
        let starts = starts.fold(Trigrams::EMPTY, Trigrams::with);
        Self { issuers, starts }
    }

    #[inline]
    fn key_at(&self, text: &str, word: &Word, resume: &mut usize) -> Option<Span> {
        let bytes = text.as_bytes();
        let last = word.start().checked_sub(1).and_then(|at| bytes.get(at)).copied().unwrap_or(b' ');
        let start = match last {
            b'\\' | b'0'..=b'9' => chars::skip_escape(text, word.start()),
            _ => word.start(),
        };
        if !self.starts.may_hold(*bytes.get(start..)?.first_chunk()?) {
            return None;
        }
        let is_inside_word = last.is_ascii_digit() && !chars::ends_with_escape(slice(text, ..start));
        if is_inside_word { None } else { self.read(text, start, resume) }
    }

    fn read(&self, text: &str, start: usize, resume: &mut usize) -> Option<Span> {
        let (rest, head) = (slice(text, start..), text.get(start..start + START_BYTES)?);
        let alike = self.issuers.iter().skip(self.issuers.partition_point(|issuer| issuer.prefix < head));
        let issuer = alike
            .take_while(|issuer| issuer.prefix.starts_with(head))
            .find(|issuer| rest.starts_with(issuer.prefix))?;
        let body_start = start + issuer.prefix.len();
        let body = slice(text, body_start..);
        let body = slice(
            body,
            ..chars::run_len(body, |byte| byte.is_ascii_alphanumeric() || issuer.marks.as_bytes().contains(&byte)),
        );
        if body.len() > MAX_RESCAN {
            *resume = body_start + body.len();
        }
        let body = body.trim_end_matches('.');
        let end = body_start + body.len();
        let is_jwt = issuer.prefix == JWT.prefix;
        // Letters alone are a prefix that turns up by chance in base64 and in words written together.
        let is_chance = issuer.prefix.bytes().all(|byte| byte.is_ascii_alphabetic())
            && !is_jwt
            && (body.len() > 2 * issuer.least + 8
                || is_inside_base64(text, start)
                || super::is_words(body) && body.len() != issuer.least);
        let is_an_algorithm = email::is_an_algorithm(text, start..end);
        let is_key = if is_jwt { body.contains('.') } else { !is_chance && !is_slug(body) && !is_an_algorithm };
        let range = if issuer.prefix.ends_with(['/', '=']) { body_start..end } else { start..end };
        (body.len() >= issuer.least && is_key)
            .then_some(Span { range, label: if is_jwt { Label::JWT } else { Label::API_KEY } })
    }
}

fn is_inside_base64(text: &str, start: usize) -> bool {
    let is_base64 = |byte: u8| byte.is_ascii_alphanumeric() || b"+/".contains(&byte);
    let behind = chars::behind(text, start, 24);
    behind.len() == 24 && behind.bytes().all(is_base64) && !chars::ends_with_escape(behind)
}

/// `sk-learn-release-notes`: short words in one letter case.
fn is_slug(body: &str) -> bool {
    !has_both_cases(body)
        && body.split(['-', '_', '.']).all(|word| word.len() < 16)
        && body.contains(['-', '_', '.'])
        && body.bytes().filter(u8::is_ascii_digit).count() * 4 < body.len()
}

/// The bot's number, a colon and 35 characters.
fn bot_token(text: &str, number: &Word) -> Option<Range<usize>> {
    if !(6..=12).contains(&number.range().len()) {
        return None;
    }
    let body = chars::ahead(text, number.end(), 48).strip_prefix(':')?;
    let length = chars::run_len(body, |byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    let is_token = if body.starts_with("AA") { (32..=40).contains(&length) } else { length == 35 };
    (is_token && !is_slug(slice(body, ..length))).then(|| number.start()..number.end() + 1 + length)
}

/// Bitrix24's, on any host: `/rest/`, the user's number, and 16 small letters and digits.
fn webhook_key(text: &str, user: &Word) -> Option<Range<usize>> {
    let body = slice(text, ..user.start()).ends_with("/rest/").then(|| chars::ahead(text, user.end(), 18))?;
    let (key, _) = body.strip_prefix('/')?.split_once('/')?;
    let is_key = key.len() == 16
        && key.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
        && key.contains(|c: char| c.is_ascii_digit())
        && key.contains(|c: char| c > 'f');
    is_key.then(|| user.end() + 1..user.end() + 1 + key.len())
}
