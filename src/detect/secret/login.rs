//! Passwords told by standing after a user: in `scheme://user:password@host`, a database's address or a call.

use std::ops::Range;

use super::literal::{self, Writing};
use super::names::{Name, is_in};
use crate::detect::{Span, chars};
use crate::label::Label;
use crate::text::slice;

const MAX_LOGIN_BYTES: usize = 512;
/// How far a password and what leads to it reach outside a URL.
const REACH: usize = 128;
const PROXIES: &str = "vless trojan ss hysteria hysteria2 hy2";

pub fn find_in_urls(text: &str, spans: &mut Vec<Span>) {
    let colons = memchr::memchr_iter(b':', text.as_bytes()).filter(|colon| slice(text, *colon..).starts_with("://"));
    for start in colons.map(|colon| colon + 3) {
        spans.extend(key_for_user(text, start).map(|range| Span { range, label: Label::API_KEY }));
        add(text, in_url(text, start), spans);
    }
}

fn in_url(text: &str, start: usize) -> Option<Range<usize>> {
    let (user, rest) = until(text, start, "/\"<>`\\[").split_once(':')?;
    let after_port = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.split_once('@').is_some_and(|(password, _)| is_pattern(user, password))
        || after_port.is_empty()
        || after_port.starts_with(['?', ',', '#', '$', '{'])
    {
        return None;
    }
    // A slash belongs in a password only in escaped form, but people paste it as it is.
    let start = start + user.len() + 1;
    let length = rest.rfind('@').or_else(|| until(text, start, "\"<>`\\:").find('@'))?;
    Some(start..start + length)
}

/// `user:password`, as a manual shows the notation.
fn is_pattern(user: &str, password: &str) -> bool {
    (user.is_empty() || is_in("user username", user)) && is_in("pass passwd password passphrase", password)
}

/// Git hosts, error trackers and proxies take a key in the place of the user.
fn key_for_user(text: &str, start: usize) -> Option<Range<usize>> {
    let user = until(text, start, "/\"<>`\\[:@");
    let scheme = chars::behind(text, start - "://".len(), 16).rsplit(|c: char| !c.is_ascii_alphanumeric()).next()?;
    let is_key = match slice(text, start + user.len()..).starts_with('@') {
        // The whole link is one value in base64.
        _ if is_in("vmess ssr", scheme) => {
            let length = chars::run_len(slice(text, start..), |byte| literal::is_token_byte(byte) && byte != b':');
            return (length >= 32).then_some(start..start + length);
        }
        true if is_in(PROXIES, scheme) => user.len() >= 8 && !literal::is_stand_in(user) && !is_in("password", user),
        true => literal::is_secret(user, Name::Hinted(Label::API_KEY), "", Writing::Quoted),
        false => false,
    };
    is_key.then_some(start..start + user.len())
}

/// Go's `user:password@tcp(host)/db`. Here and below, the offset ends the word that shows the notation.
pub fn before_protocol(text: &str, at: usize, spans: &mut Vec<Span>) -> usize {
    let password = || {
        let near = Some(chars::behind(text, at, REACH)).filter(|_| slice(text, at..).starts_with('('))?;
        let lead = near.trim_end_matches(|c: char| c.is_ascii_lowercase()).strip_suffix('@')?;
        let (user, password) =
            lead.rsplit(|c: char| c.is_whitespace() || "\"'`".contains(c)).next()?.split_once(':')?;
        let end = at - near.len() + lead.len();
        (!is_pattern(user, password) && !password.starts_with("//")).then(|| end - password.len()..end)
    };
    add(text, password(), spans);
    at
}

/// Oracle's `sqlplus user/password@db` and `jdbc:oracle:thin:user/password@host`.
pub fn after_slash(text: &str, at: usize, spans: &mut Vec<Span>) -> usize {
    let password = || {
        let rest = chars::ahead(text, at, REACH).strip_prefix([' ', ':'])?;
        let login = rest.split(' ').find(|argument| !argument.starts_with('-'))?;
        let (user, password) = login.split_once('@')?.0.split_once('/')?;
        let start = at + 1 + rest.find(login)? + user.len() + 1;
        (!is_pattern(user, password) && !password.contains('\n')).then(|| start..start + password.len())
    };
    add(text, password(), spans);
    at
}

/// A line of `.pgpass`, read from its port: `host:5432:db:user:password`.
pub fn after_port(text: &str, at: usize, spans: &mut Vec<Span>) -> usize {
    let rest = Some(at).filter(|_| slice(text, at..).starts_with(':')).map_or("", |at| until(text, at, "\"'`\\"));
    let follows_host = chars::behind(text, at, 5).starts_with(':');
    let is_name =
        |it: &str| !it.is_empty() && it.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"*_-.@".contains(&byte));
    if let ["", database, user, password] = rest.split(':').collect::<Vec<_>>()[..]
        && follows_host
        && [database, user].iter().all(|it| is_name(it) && !it.bytes().all(|byte| byte.is_ascii_hexdigit()))
        && !is_pattern(user, password)
    {
        add(text, Some(at + rest.len() - password.len()..at + rest.len()), spans);
    }
    at + rest.len()
}

/// The last of several arguments: `login("ann", "…")`, `auth=("ann", "…")`. A word there may be a realm or a method.
pub fn in_call(text: &str, at: usize, spans: &mut Vec<Span>) -> usize {
    let password = || {
        let near = chars::ahead(text, at, REACH);
        let arguments = ["(", "=(", " = ("].iter().find_map(|open| near.strip_prefix(open))?;
        let close = ["\")", "')"].into_iter().filter_map(|close| Some((arguments.find(close)?, close))).min()?;
        let (others, password) = slice(arguments, ..close.0).rsplit_once(slice(close.1, ..1))?;
        let end = at + near.len() - arguments.len() + close.0;
        let is_last = others.trim_end().ends_with(',') && !others.contains(['(', ')', '=']);
        (is_last && literal::is_jumble(password)).then(|| end - password.len()..end)
    };
    add(text, password(), spans);
    at
}

/// `credentials: admin / …`
pub fn in_pair(text: &str, at: usize, spans: &mut Vec<Span>) -> usize {
    let password = || {
        let near = chars::ahead(text, at, REACH);
        let rest = [": ", " are ", " - ", " — ", " "].iter().find_map(|sign| near.strip_prefix(sign))?;
        let rest = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "._-@".contains(c));
        let value = [" / ", "/", ":"].iter().find_map(|sign| rest.strip_prefix(sign))?;
        let start = at + near.len() - value.len();
        let password = until(text, start, "\"'`\\").trim_end_matches([',', '.', ';', ')']);
        (literal::is_jumble(password) && !password.contains(['/', '.', ':'])).then(|| start..start + password.len())
    };
    add(text, password(), spans);
    at
}

fn add(text: &str, password: Option<Range<usize>>, spans: &mut Vec<Span>) {
    let password = password.filter(|range| !literal::is_stand_in(slice(text, range.clone())));
    spans.extend(password.map(|range| Span { range, label: Label::PASSWORD }));
}

/// The text from the offset to a space or one of the marks.
fn until<'a>(text: &'a str, start: usize, marks: &str) -> &'a str {
    let mut pieces = chars::ahead(text, start, MAX_LOGIN_BYTES).split(|c: char| c.is_whitespace() || marks.contains(c));
    pieces.next().unwrap_or_default()
}
