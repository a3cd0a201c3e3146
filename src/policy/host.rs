//! Host names: patterns for them, and the ones that a text names.

use std::net::Ipv4Addr;

use serde::Deserialize;
use url::Host;

use crate::keys::Set;

/// The longest name that DNS allows.
pub const MAX_HOST_LEN: usize = 253;

/// A host, or with a leading dot every host below it. Letter case, a port and a final dot make no difference.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct HostPattern(String);

impl HostPattern {
    /// `authority` is a host, with or without a port.
    pub fn matches(&self, authority: &str) -> bool {
        let host = without_port(authority);
        if host.is_ascii() && !host.starts_with('[') {
            self.matches_ascii(host.strip_suffix('.').unwrap_or(host))
        } else {
            normalise(host).is_some_and(|host| self.matches_ascii(&host))
        }
    }

    fn matches_ascii(&self, host: &str) -> bool {
        let start = if self.0.starts_with('.') { host.len().saturating_sub(self.0.len()) } else { 0 };
        host.get(start..).is_some_and(|end| end.eq_ignore_ascii_case(&self.0))
    }
}

impl TryFrom<String> for HostPattern {
    type Error = String;

    fn try_from(pattern: String) -> Result<Self, String> {
        let (dot, host) = pattern.strip_prefix('.').map_or(("", pattern.as_str()), |host| (".", host));
        normalise(host).map(|host| Self(format!("{dot}{host}"))).ok_or_else(|| {
            format!("`{pattern}` is no host: write api.example.com or .example.com, with no scheme, port, path or *")
        })
    }
}

fn without_port(authority: &str) -> &str {
    match authority.rsplit_once(':') {
        Some((host, port)) if port.bytes().all(|byte| byte.is_ascii_digit()) => host,
        _ => authority,
    }
}

/// The one spelling of a host: lower case, Punycode, dotted decimal, no final dot.
pub fn normalise(host: &str) -> Option<String> {
    if host.len() > MAX_HOST_LEN {
        return None;
    }
    let host = host.strip_suffix('.').unwrap_or(host);
    if is_plain(host) {
        return Some(host.to_ascii_lowercase());
    }
    match Host::parse(host).ok()? {
        // URLs allow `$`, `{` and more in a name, which a shell or a client would expand into another.
        Host::Domain(name) => (name.bytes().all(is_name_byte) && !name.starts_with('.')).then_some(name),
        address => Some(address.to_string()),
    }
}

/// Whether the parser would only lower its case, as it would for the many `self.name` of a program.
fn is_plain(host: &str) -> bool {
    host.as_bytes()
        .split(|byte| *byte == b'.')
        .all(|label| label.first().is_some_and(u8::is_ascii_alphabetic) && label.iter().all(u8::is_ascii_alphanumeric))
}

fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'-' | b'_')
}

/// Letters of two bytes (Latin, Greek, Cyrillic) may be part of a name. Chinese runs up to a name with no space.
fn is_name_char(c: char) -> bool {
    u8::try_from(c).is_ok_and(is_name_byte) || (c.len_utf8() == 2 && c.is_alphabetic())
}

/// The hosts that a text names, normalised: in a URL, as a dotted name or an address, or as `localhost`.
pub fn hosts_in(text: &str) -> Vec<String> {
    let mut seen = Set::default();
    let localhost = memchr::memmem::find(text.as_bytes(), b"localhost").map(|_| "localhost");
    let of_urls = authorities_in(text).filter_map(|authority| authority.rsplit('@').next()).map(without_port);
    of_urls.chain(dotted_names(text)).chain(localhost).filter(|host| seen.insert(*host)).filter_map(normalise).collect()
}

/// What follows each `://`, up to the path or the end of the URL.
pub fn authorities_in(text: &str) -> impl Iterator<Item = &str> {
    let ends = |c: char| c.is_whitespace() || c.len_utf8() > 2 || matches!(c, '/' | '?' | '#' | '"' | '<' | '>' | '`');
    memchr::memchr_iter(b':', text.as_bytes()).filter_map(move |at| {
        let authority = text.get(at..)?.strip_prefix("://")?.split(ends).next()?;
        Some(authority.trim_end_matches(['.', ',', ';', ':', '!', ')', '}', '\'', '*', '»', '\\']))
    })
}

fn dotted_names(text: &str) -> impl Iterator<Item = &str> {
    let mut read = 0;
    memchr::memchr_iter(b'.', text.as_bytes()).filter_map(move |dot| {
        if dot < read || !text.get(dot + 1..)?.starts_with(is_name_char) {
            return None;
        }
        let before = text.get(..dot)?.trim_end_matches(is_name_char);
        let after = text.get(dot..)?.trim_start_matches(is_name_char);
        read = text.len() - after.len();
        let name = text.get(before.len()..read)?.trim_matches(['.', '-', '_']);
        let (_, last) = name.rsplit_once('.')?;
        // `self.first_name` and `path.join(` are a program's.
        let is_member = last.contains('_') || after.starts_with('(');
        let is_host = (last.starts_with(char::is_alphabetic) && last.chars().nth(1).is_some() && !is_member)
            || name.parse::<Ipv4Addr>().is_ok();
        (is_host && !is_in_mail_address(before, after)).then_some(name)
    })
}

/// An e-mail address does not name a host to send secrets to, but `ssh deploy@host` and `git@host:path` do.
fn is_in_mail_address(before: &str, after: &str) -> bool {
    let is_login = |user: &str| {
        let has_path = after.strip_prefix(':').is_some_and(|path| path.starts_with(|c: char| !c.is_whitespace()));
        has_path || user.trim_end_matches(is_name_char).ends_with("ssh ")
    };
    after.starts_with('@') || before.strip_suffix('@').is_some_and(|user| !is_login(user))
}
