//! Secrets told by their place: in `scheme://user:password@host`, `curl -u user:password` and `mysql -ppassword`.

use std::ops::Range;

use super::literal::{self, Writing};
use super::names::{Name, is_in};
use crate::detect::{Span, chars};
use crate::label::Label;
use crate::text::slice;

const MAX_LOGIN_BYTES: usize = 512;
/// A program, its option, and whether a user and a colon come before the password.
const OPTIONS: [(&str, &str, bool); 6] = [
    ("curl ", " -u ", true),
    ("curl ", " --user ", true),
    ("mysql", " -p", false),
    ("sshpass", " -p ", false),
    ("docker login", " -p ", false),
    ("redis-cli", " -a ", false),
];

pub fn find(text: &str, spans: &mut Vec<Span>) {
    let authorities: Vec<_> = memchr::memchr_iter(b':', text.as_bytes())
        .filter(|colon| slice(text, *colon..).starts_with("://"))
        .map(|colon| colon + 3)
        .collect();
    let keys = authorities.iter().filter_map(|start| key_for_user(text, *start));
    spans.extend(keys.map(|range| Span { range, label: Label::API_KEY }));
    let in_urls = authorities.into_iter().filter_map(|start| in_url(text, start));
    let spaces = memchr::memchr_iter(b'-', text.as_bytes()).filter_map(|dash| dash.checked_sub(1));
    let in_commands = spaces.filter(|at| text.as_bytes().get(*at) == Some(&b' ')).flat_map(|at| {
        let options = OPTIONS.into_iter().filter(move |(_, option, _)| slice(text, at..).starts_with(option));
        options.filter_map(move |(program, option, has_user)| in_command(text, at + option.len(), program, has_user))
    });
    let passwords = in_urls.chain(in_commands).filter(|range| !literal::is_stand_in(slice(text, range.clone())));
    spans.extend(passwords.map(|range| Span { range, label: Label::PASSWORD }));
}

fn in_url(text: &str, start: usize) -> Option<Range<usize>> {
    let (user, rest) = until(text, start, "/\"<>`\\[").split_once(':')?;
    let is_pattern = |(password, _)| is_in("pass passwd password passphrase", password);
    if (user.is_empty() || is_in("user username", user)) && rest.split_once('@').is_some_and(is_pattern) {
        return None;
    }
    let after_port = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    if after_port.is_empty() || after_port.starts_with(['?', ',', '#', '$', '{']) {
        return None;
    }
    // A slash belongs in a password only in escaped form, but people paste it as it is.
    let start = start + user.len() + 1;
    let length = rest.rfind('@').or_else(|| until(text, start, "\"<>`\\:").find('@'))?;
    Some(start..start + length)
}

/// Git hosts and error trackers take a key in the place of the user.
fn key_for_user(text: &str, start: usize) -> Option<Range<usize>> {
    let user = until(text, start, "/\"<>`\\[:@");
    let is_key = slice(text, start + user.len()..).starts_with('@')
        && literal::is_secret(user, Name::AnyKey, "", Writing::Quoted);
    is_key.then_some(start..start + user.len())
}

fn in_command(text: &str, start: usize, program: &str, has_user: bool) -> Option<Range<usize>> {
    let (_, arguments) = chars::behind(text, start, MAX_LOGIN_BYTES).rsplit_once(program)?;
    // What `sshpass` runs has a `-p` of its own.
    let is_same_command = !arguments.replace("\\\n", "").contains(['\n', ';', '|', '&']) && !arguments.contains(" ssh");
    let start = start + usize::from(slice(text, start..).starts_with(['"', '\'']));
    let argument = until(text, start, "\"'`\\");
    let password = if has_user { argument.split_once(':')?.1 } else { argument };
    let end = start + argument.len();
    is_same_command.then_some(end - password.len()..end)
}

/// The text from the offset to a space or one of the marks.
fn until<'a>(text: &'a str, start: usize, marks: &str) -> &'a str {
    let mut pieces = chars::ahead(text, start, MAX_LOGIN_BYTES).split(|c: char| c.is_whitespace() || marks.contains(c));
    pieces.next().unwrap_or_default()
}
