//! Margins that say where a line is from: `grep`'s path, a container's name, a log's time, `git blame`'s commit.

use super::Line;
use crate::detect::chars;
use crate::text::slice;

const MAX_BYTES: usize = 256;
const MAX_EXTENSION_BYTES: usize = 10;

/// Gives the length of a line's stamp, if it has one of this kind.
type Stamp = fn(&str) -> Option<usize>;

/// In the order in which they stand on a line, each with whether it may hold a value or a cue.
const STAMPS: [(Stamp, bool); 4] = [(path, true), (commit, true), (container, true), (time, false)];

/// Takes off the stamps that lines in a row have. Says whether any of them may hold a value or a cue.
pub(super) fn peel(lines: &mut [Line<'_>]) -> bool {
    let mut may_speak = false;
    for (stamp, speaks) in STAMPS {
        let length = |line: &Line<'_>| {
            let is_at_margin = line.rest.as_bytes().first().is_some_and(|first| *first > b' ');
            is_at_margin.then(|| stamp(chars::ahead(line.rest, 0, MAX_BYTES))).flatten()
        };
        let mut rest = &mut *lines;
        while !rest.is_empty() {
            let lengths: Vec<_> = rest.iter().map_while(length).collect();
            if lengths.len() > 1 {
                rest.iter_mut().zip(&lengths).for_each(|(line, length)| line.peel(*length));
                may_speak |= speaks;
            }
            rest = rest.get_mut(lengths.len() + 1..).unwrap_or_default();
        }
    }
    may_speak
}

/// `deploy/app.yaml:`, `deploy/app.yaml-12-`, `Dockerfile:12:`
fn path(line: &str) -> Option<usize> {
    let word = slice(line, ..chars::run_len(line, |byte| byte > b' ' && !b"\"'(=,".contains(&byte)));
    memchr::memchr2_iter(b':', b'-', word.as_bytes()).find_map(|at| {
        let (name, (sign, rest)) = (slice(word, ..at), slice(word, at..).split_at_checked(1)?);
        let digits = chars::run_len(rest, |byte| byte.is_ascii_digit());
        let is_numbered = digits > 0 && slice(rest, digits..).starts_with(sign);
        let extension = name.bytes().rev().take(MAX_EXTENSION_BYTES).take_while(u8::is_ascii_lowercase).count();
        let has_extension = extension > 0 && slice(name, ..at - extension).ends_with('.');
        let is_a_file = match (is_numbered, sign) {
            (true, ":") => name.ends_with(char::is_alphabetic),
            (true, _) => has_extension,
            // `db.user: app` is a setting.
            (false, _) => has_extension && name.contains('/') && !name.contains(':'),
        };
        is_a_file.then_some(at + 1 + if is_numbered { digits + 1 } else { 0 })
    })
}

/// `^7a5be79 (Ann Lee 2026-01-02 10:32:41 +0000 12) `
fn commit(line: &str) -> Option<usize> {
    let hash = line.strip_prefix('^').unwrap_or(line);
    let digits = chars::run_len(hash, |byte| byte.is_ascii_hexdigit());
    slice(hash, digits..).strip_prefix(' ').filter(|_| digits >= 7)?;
    let (inside, rest) = line.split_once('(')?.1.split_once(')')?;
    let is_numbered = inside.contains(':') && inside.ends_with(|c: char| c.is_ascii_digit());
    is_numbered.then(|| line.len() - rest.strip_prefix(' ').unwrap_or(rest).len())
}

/// `web-1  | `
fn container(line: &str) -> Option<usize> {
    let name = slice(line, ..chars::run_len(line, |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_')));
    let rest = slice(line, name.len()..).strip_prefix(' ')?.trim_start_matches(' ').strip_prefix('|')?;
    let (service, replica) = name.rsplit_once(['-', '_'])?;
    (service.starts_with(char::is_alphabetic) && replica.parse::<u8>().is_ok())
        .then(|| line.len() - rest.strip_prefix(' ').unwrap_or(rest).len())
}

/// `2026-03-01T10:00:08.1234567Z `, as a runner or a container's engine adds it. No birth is timed so finely.
fn time(line: &str) -> Option<usize> {
    const SHAPE: &[u8] = b"0000-00-00T00:00:00.0000000";
    let fits = |(byte, model): (&u8, &u8)| byte == model || *model == b'0' && byte.is_ascii_digit();
    line.as_bytes().get(..SHAPE.len()).filter(|start| start.iter().zip(SHAPE).all(fits))?;
    let rest = slice(line, SHAPE.len()..).trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix('Z')?;
    Some(line.len() - rest.strip_prefix(' ').unwrap_or(rest).len())
}
