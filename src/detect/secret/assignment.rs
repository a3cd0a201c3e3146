//! Secrets told by what is written before them: `password=…`, `token: …`, `Bearer …`, `пароль …`, a field's name.

use std::ops::Range;

use super::context::Context;
use super::format::is_login;
use super::literal::{self, Writing};
use super::names::{self, MAX_NAME_BYTES, Name, is_in};
use super::quote::{self, MAX_VALUE_BYTES};
use super::{credentials, declaration, next, report, sentence, sign};
use crate::detect::{Span, chars};
use crate::label::Label;
use crate::language::memo::remembered;
use crate::text::{Passage, Script, Word, slice};

/// What a name is given, where that is plain.
enum Value {
    Secret(Span),
    /// The line is a program's or its output, and so no sentence.
    Code,
}

pub fn find(passage: &Passage<'_>, spans: &mut Vec<Span>) {
    spans.extend(whole_field(passage));
    let text = passage.text;
    let mut resume = 0;
    for word in passage.words.iter().filter(|word| names::may_end_name(text, word)) {
        if word.start() < resume {
            continue;
        }
        let found = match credentials::find(text, word) {
            Some((login, secret)) => {
                spans.extend(login);
                resume = secret.range.end;
                Some(secret)
            }
            None => by_name(text, word, &mut resume),
        };
        if let Some(found) = found {
            spans.extend(next::all_after(text, found.clone()).chain([found]));
        }
    }
}

fn by_name(text: &str, word: &Word, resume: &mut usize) -> Option<Span> {
    match in_header(text, word, resume).map(Value::Secret).or_else(|| assigned(text, word, resume)) {
        Some(Value::Secret(span)) => Some(span),
        Some(Value::Code) => None,
        None => sentence::find(text, word).or_else(|| sentence::find_before(text, word)),
    }
}

fn whole_field(passage: &Passage<'_>) -> Option<Span> {
    let (field, value) = (passage.field, passage.text.trim());
    if field.name.is_empty() || value.len() > MAX_VALUE_BYTES || value.contains('\n') {
        return None;
    }
    let identifier = if field.name == "value" { field.parent } else { field.name };
    let identifier = chars::behind(identifier, identifier.len(), MAX_NAME_BYTES);
    let name = remembered!(identifier => Option<Name>, Name::of(identifier));
    let name = name.filter(|name| literal::is_secret(value, *name, identifier, Writing::Quoted))?;
    let start = passage.text.len() - passage.text.trim_start().len();
    Some(Span { range: start..start + value.len(), label: name.label() })
}

/// What follows the scheme in an `Authorization` header.
fn in_header(text: &str, word: &Word, resume: &mut usize) -> Option<Span> {
    let scheme = slice(text, chars::skip_escape(text, word.start())..word.end());
    let rest = slice(text, word.end()..).strip_prefix(' ').filter(|_| is_in("bearer basic", scheme))?;
    let value = slice(rest, ..chars::run_len(rest, literal::is_token_byte)).trim_end_matches(['.', ':']);
    let range = word.end() + 1..word.end() + 1 + value.len();
    if value.len() > MAX_NAME_BYTES {
        *resume = range.end;
    }
    let is_secret = if is_in("basic", scheme) {
        is_login(value)
    } else if chars::behind(text, word.start(), 24).to_ascii_lowercase().contains("authorization") {
        literal::is_secret(value, Name::Key, scheme, Writing::Quoted)
    } else {
        literal::is_secret(value, Name::Doubtful(Label::API_KEY), scheme, Writing::Setting)
    };
    is_secret.then_some(Span { range, label: Label::API_KEY })
}

fn assigned(text: &str, word: &Word, resume: &mut usize) -> Option<Value> {
    let name_end =
        word.end() + if word.script == Script::Latin { names::suffix_len(slice(text, word.end()..)) } else { 0 };
    let (sign, value_start) = sign::after(text, name_end, word.script)?;
    let behind = chars::behind(text, word.end(), MAX_NAME_BYTES);
    let lead = behind.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_' || c == '-');
    let start = chars::skip_escape(text, word.end() - behind.len() + lead.len());
    let identifier = slice(text, start..name_end);
    // Most such words are in a sentence, and the next word shows it.
    let next = chars::ahead(text, value_start, 16).split_once(' ');
    if sign.is_empty()
        && !identifier.starts_with("--")
        && next.is_some_and(|(word, _)| word.chars().all(char::is_lowercase))
    {
        return None;
    }
    // `<password type="plain">`: an attribute is not the element's value.
    let is_tag = || lead.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == ':').ends_with('<');
    let is_attributed =
        || chars::ahead(text, value_start, 48).split([' ', '>']).next().is_some_and(|it| it.contains('='));
    if sign.is_empty() && is_tag() && is_attributed() {
        return None;
    }
    // PHP's `["password":"Class":private]`
    let is_visibility = |(rest, _): (&str, &str)| rest.ends_with(":protected") || rest.ends_with(":private");
    if lead.ends_with("[\"")
        && chars::ahead(text, name_end, 2 * MAX_NAME_BYTES).split_once(']').is_some_and(is_visibility)
    {
        return None;
    }
    // `API key: …` is one name in two words.
    let is_phrase = is_in("key token answer ключ слово", identifier) && lead.ends_with(' ');
    let name =
        if is_phrase { Name::of_last_word(behind).or_else(|| Name::of(identifier)) } else { Name::of(identifier) }?;

    if report::is_a_verdict(text, start) || lead.ends_with("/etc/") && identifier == "passwd" {
        return Some(Value::Code);
    }
    // `Pass x=1 to the call`.
    if sign.is_empty()
        && name == Name::Doubtful(Label::PASSWORD)
        && identifier.is_ascii()
        && !identifier.starts_with("--")
    {
        return None;
    }
    // The columns of a table: `Kx=PSK   Au=PSK`, `base-passwd   3.6.1`, `kpasswd   464/udp`.
    if sign.is_empty() && !identifier.starts_with("--") && is_a_column(text, lead, name_end..value_start) {
        return None;
    }
    let quoted = if sign == ">" { quote::element(text, value_start) } else { declaration::string(text, value_start) };
    let (range, writing) = match quoted {
        Some(range) => (range, Writing::Quoted),
        None => {
            let range = unquoted(text, value_start, lead);
            let context = Context { lead, identifier, sign, is_tight: value_start == name_end + sign.len() };
            let (value, after) = (slice(text, range.clone()), chars::ahead(text, range.end, 16));
            let writing = context.writing(value, after);
            if writing == Writing::Loose && value.len() <= 2 * MAX_NAME_BYTES && context.is_code(name, value, after) {
                return Some(Value::Code);
            }
            (range, writing)
        }
    };
    let value = slice(text, range.clone());
    if value.len() > MAX_NAME_BYTES {
        *resume = range.end;
    }
    // `"password: " + name` and `"password" "other"`: the quote ends a string, or starts an unrelated one.
    let is_between_strings = writing == Writing::Quoted && is_joining(value);
    let is_prompt = sign.is_empty() && value.ends_with(':');
    // `#define WIFI_PASSWORD "…"`, `storePassword "…"`, `WITH PASSWORD '…'`
    let is_directed = name == Name::Password
        && value_start == name_end + 1
        && slice(text, name_end..).starts_with(' ')
        && (["#define ", "WITH ", "{:", " :"].iter().any(|it| lead.ends_with(it))
            || identifier.ends_with("Password") && identifier.starts_with(char::is_lowercase));
    let is_mentioned = sign.is_empty() && identifier.is_ascii() && !identifier.starts_with("--") && !is_directed;
    let writing = if is_mentioned && writing == Writing::Quoted { Writing::Loose } else { writing };
    (!is_between_strings && !is_prompt && literal::is_secret(value, name, identifier, writing))
        .then(|| Value::Secret(Span { range, label: name.label() }))
}

/// Whether the name is a setting's value before the next setting, or a wide gap parts it from a version or a port.
fn is_a_column(text: &str, lead: &str, gap: Range<usize>) -> bool {
    let value = chars::ahead(text, gap.end, 24).split_ascii_whitespace().next().unwrap_or_default();
    let is_number = |part: &str| part.len() < 4 && part.parse::<u16>().is_ok();
    let is_version = value.split('.').count() == 3 && value.split('.').all(is_number);
    let is_port = value.ends_with("/tcp") || value.ends_with("/udp");
    lead.ends_with('=') && value.contains('=') || slice(text, gap) != " " && (is_version || is_port)
}

/// The code between two strings: `.format(user, row[`, `.$row[`, `),log(`. A drawn password may start with a bracket too.
fn is_joining(value: &str) -> bool {
    let is_drawn = || {
        literal::is_jumble(value) && literal::has_both_cases(value) && !value.ends_with(|c| "([{,=+:?|&".contains(c))
    };
    let bare = value.trim_matches('\'');
    value.starts_with(' ')
        || value.ends_with(' ')
        || value.starts_with([',', ')']) && !is_drawn()
        || bare.starts_with(".format(")
        || bare.starts_with(".$") && bare.ends_with(['[', '(', '.'])
}

/// Up to a space, or to the mark that ends a value where the name stands: in a query, in a string, in brackets.
fn unquoted(text: &str, start: usize, lead: &str) -> Range<usize> {
    let rest = chars::ahead(text, start, MAX_VALUE_BYTES);
    let starts_next = |at: usize| {
        let next = chars::ahead(rest, at + 1, MAX_NAME_BYTES);
        slice(next, chars::run_len(next, |byte| byte.is_ascii_alphanumeric() || b"_- ".contains(&byte))..)
            .starts_with('=')
    };
    // A quote that closes nothing, with more of the word after it.
    let is_stray = |at: usize, quote: char| {
        let sequel = chars::ahead(rest, at + 1, 8).split([' ', '\t', '\r', '\n']).next().unwrap_or_default();
        let line = chars::line_behind(text, start, 2 * MAX_NAME_BYTES);
        at > 0
            && sequel.contains(|c: char| c.is_ascii_alphanumeric())
            && line.len() < MAX_NAME_BYTES
            && !line.contains(quote)
    };
    let is_end = |&(at, c): &(usize, char)| match c {
        '&' => lead.ends_with(['?', '&']) || starts_next(at),
        ';' | ',' => starts_next(at),
        '\\' => slice(rest, at + 1..).starts_with(['n', 'r', 't', '"']),
        '"' | '\'' | '`' => !chars::after(rest, at + 1).is_some_and(char::is_alphanumeric) && !is_stray(at, c),
        '<' => slice(rest, at + 1..).starts_with('/'),
        _ => c.is_whitespace() || c >= '\u{3000}' || c == '»',
    };
    let value = slice(rest, ..rest.char_indices().find(is_end).map_or(rest.len(), |(at, _)| at));
    let value = value.trim_end_matches([',', ';', '.', ':']);
    let unopened = [('{', '}'), ('[', ']'), ('(', ')')].map(|(open, close)| (!value.contains(open)).then_some(close));
    let value = value.trim_end_matches(|c| unopened.contains(&Some(c)));
    // An aside's brackets are no part of it.
    let aside = value.strip_prefix('(').and_then(|it| it.strip_suffix(')')).filter(|it| literal::is_generated(it));
    aside.map_or(start..start + value.len(), |aside| start + 1..start + 1 + aside.len())
}
