//! The password in `scheme://user:password@host` and in `curl -u user:password`.

use memchr::memmem;

use super::literal;
use crate::detect::{Span, chars};
use crate::label::Label;
use crate::text::slice;

const MAX_LOGIN_BYTES: usize = 512;

pub fn find(text: &str, spans: &mut Vec<Span>) {
    let mut add = |start: usize, login: &str| {
        if let Some((user, password)) = login.split_once(':')
            && literal::is_url_password(password)
        {
            spans.push(Span { range: start + user.len() + 1..start + login.len(), label: Label::PASSWORD });
        }
    };
    if holds(text, "://") {
        for start in memmem::find_iter(text.as_bytes(), "://").map(|at| at + 3) {
            let authority = until(text, start, "/\"<>`\\");
            let is_port = |login: &str| {
                login.split_once(':').is_some_and(|(_, rest)| {
                    rest.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(['?', ','])
                })
            };
            if let Some((login, _)) = authority.rsplit_once('@').filter(|(login, _)| !is_port(login)) {
                add(start, login);
            }
        }
    }
    if holds(text, "curl ") {
        for option in [" -u ", " --user "] {
            for end in memmem::find_iter(text.as_bytes(), option).map(|at| at + option.len()) {
                if chars::behind(text, end, MAX_LOGIN_BYTES).contains("curl ") {
                    let start = end + usize::from(slice(text, end..).starts_with(['"', '\'']));
                    add(start, until(text, start, "\"'`\\"));
                }
            }
        }
    }
}

/// On the short strings of a JSON document this costs far less than setting up a search for every place.
fn holds(text: &str, mark: &str) -> bool {
    memmem::find(text.as_bytes(), mark.as_bytes()).is_some()
}

/// The text from the offset to a space or one of the marks.
fn until<'a>(text: &'a str, start: usize, marks: &str) -> &'a str {
    let mut pieces = chars::ahead(text, start, MAX_LOGIN_BYTES).split(|c: char| c.is_whitespace() || marks.contains(c));
    pieces.next().unwrap_or_default()
}
