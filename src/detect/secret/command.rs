//! Passwords in command lines, told by the program and the place of the argument: `mysql -ppassword`, `curl -u user:password`.

use std::ops::Range;

use self::Place::{After, Joined, Login, Piped, Positional, WithUser};
use super::literal;
use super::names::is_in;
use crate::detect::{Span, chars};
use crate::label::Label;
use crate::text::{KeySet, Passage, Word, key, slice};

const MAX_COMMAND_BYTES: usize = 1024;
/// A command may stand in the quoted argument of another. The limit keeps the search linear.
const MAX_DEPTH: usize = 4;

/// Where a program takes a password. Options are listed with a space between each two.
#[derive(Clone, Copy)]
enum Place {
    /// The argument after one of these options, or the rest of a short one.
    After(&'static str),
    /// The same, if a user is given too.
    WithUser(&'static str),
    /// Only the rest of this option: with a space after it, the program asks for the password.
    Joined(&'static str),
    /// The same as [`After`], past a user and this mark.
    Login(&'static str, char),
    /// One of the arguments that are no options, counted from 0, if another starts with one of these.
    Positional(&'static str, usize),
    /// The last argument, if it is piped to one of the [`READERS`].
    Piped,
}

macro_rules! programs {
    ($($($name:literal)+ => [$($place:expr),*],)*) => {
        const PROGRAMS: &[(&[&str], &[Place])] = &[$((&[$($name),+], &[$($place),*])),*];
        static FIRST_WORDS: KeySet<{ [$($($name),+),*].len() }> = KeySet::of_keys([$($(key(first_word($name))),+),*]);
    };
}

programs! {
    "curl" => [Login("-u -su -ku -fu -sSu -sku --user --proxy-user", ':')],
    "smbclient" "rpcclient" => [Login("-U --user", '%')],
    "mysql" "mysqldump" "mysqladmin" "mysqlimport" "mysqlcheck" "mysqlshow" "mysqlpump" "mysqlsh" "mysqlbinlog"
        "mysqlslap" "mysql_upgrade" "mariadb" "mariadb-dump" "mariadb-admin" "7z" "7za" "rar" "unrar" => [Joined("-p")],
    "docker login" "podman login" "buildah login" "skopeo login" "registry login" "az login" "oc login" "cf login"
        "sshpass" "mongosh" "mongodump" "mongorestore" "mongoexport" "mongoimport" "cqlsh" "cypher-shell" => [After("-p")],
    // Hosts and containers are called so too.
    "mongo" => [WithUser("-p")],
    "sqlcmd" "bcp" "zip" "unzip" "ipmitool" "mosquitto_pub" "mosquitto_sub" => [After("-P")],
    "redis-cli" "redis-benchmark" "valkey-cli" => [After("-a")],
    "ldapsearch" "ldapadd" "ldapmodify" "ldapdelete" "ldapwhoami" => [After("-w")],
    "keytool" "jarsigner" => [After("-storepass -keypass -srcstorepass -deststorepass -srckeypass -destkeypass")],
    "ssh-keygen" => [After("-N -P")],
    "htpasswd" => [Positional("-b -cb -Bb", 2), Positional("-nb -Bbn -bn", 1)],
    "rabbitmqctl" => [Positional("add_user change_password authenticate_user", 2)],
    "net user" => [Positional("/add /ADD", 1)],
    "ConvertTo-SecureString" => [Positional("-AsPlainText", 0)],
    "echo" "printf" => [Piped],
    // What `sshpass` runs has a `-p` of its own.
    "ssh" "scp" "sftp" "rsync" => [],
}

/// What shows that a command reads a password from its input, and whether a user and a colon come first there.
const READERS: [(&str, bool); 4] =
    [("sudo -S", false), ("--password-stdin", false), ("passwd --stdin", false), ("chpasswd", true)];

/// The letters or the digits that a name starts with.
pub const fn first_word(name: &str) -> &str {
    let (mut rest, is_number) = (name.as_bytes(), matches!(name.as_bytes(), [b'0'..=b'9', ..]));
    while let [byte, tail @ ..] = rest
        && if is_number { byte.is_ascii_digit() } else { byte.is_ascii_alphabetic() }
    {
        rest = tail;
    }
    name.split_at(name.len() - rest.len()).0
}

pub fn find(passage: &Passage<'_>, spans: &mut Vec<Span>) {
    let (text, mut open) = (passage.text, Vec::new());
    for start in passage.words.iter().filter_map(|word| may_start_program(text, word)) {
        open.retain(|end| *end > start);
        let Some((end, places)) = program_at(text, start).filter(|_| open.len() < MAX_DEPTH) else { continue };
        let command = Command::after(text, end);
        open.push(command.end);
        let found = places.iter().flat_map(|place| command.passwords(*place));
        let passwords = found.filter(|range| is_password(slice(text, range.clone())));
        spans.extend(passwords.map(|range| Span { range, label: Label::PASSWORD }));
    }
}

/// A quick test, made on every word. The letter of a spelt-out `\n` is no part of it.
#[inline]
fn may_start_program(text: &str, word: &Word) -> Option<usize> {
    if text.as_bytes().get(word.start().wrapping_sub(1)) != Some(&b'\\') {
        return FIRST_WORDS.contains(word.key).then_some(word.start());
    }
    let start = chars::skip_escape(text, word.start());
    FIRST_WORDS.contains(key(slice(text, start..word.end()))).then_some(start)
}

/// Where the name of a listed program that starts here ends, and its places.
fn program_at(text: &str, start: usize) -> Option<(usize, &'static [Place])> {
    let is_joined = chars::before(text, start).is_some_and(|c| c.is_ascii_alphanumeric() || "._-@".contains(c));
    if is_joined && !chars::ends_with_escape(slice(text, ..start)) {
        return None;
    }
    let end = |name: &&str| {
        let rest = slice(text, start..).strip_prefix(name)?;
        let rest = rest.strip_prefix(".exe").unwrap_or(rest);
        rest.starts_with([' ', '\t']).then(|| text.len() - rest.len())
    };
    PROGRAMS.iter().find_map(|(names, places)| Some((names.iter().find_map(end)?, *places)))
}

/// No container's ports (`--name mongo -p 27017:27017`), and no word about the option.
fn is_password(value: &str) -> bool {
    let is_port = value.contains(':') && value.bytes().all(|byte| byte.is_ascii_digit() || b":.".contains(&byte));
    !is_port
        && !value.starts_with('-')
        && !value.contains('\n')
        && !is_in("option flag switch", value)
        && !literal::is_stand_in(value)
}

struct Command<'a> {
    text: &'a str,
    /// Without their quotes.
    arguments: Vec<Range<usize>>,
    end: usize,
}

impl<'a> Command<'a> {
    /// Stops at the next listed program, whose options are its own.
    fn after(text: &'a str, start: usize) -> Self {
        let near = slice(text, ..start + chars::ahead(text, start, MAX_COMMAND_BYTES).len());
        let mut command = Self { text, arguments: Vec::new(), end: start };
        while let Some((argument, end)) = argument(near, command.end) {
            let is_option_s = command.arguments.last().is_some_and(|last| command.says(last).starts_with('-'));
            let folder = command.says(&argument).rfind('/').filter(|_| command.says(&argument).starts_with('/'));
            let name = argument.start + folder.map_or(0, |slash| slash + 1);
            // In `-u mysql` it is a user, but an option in `sshpass -e ssh` takes nothing.
            if program_at(text, name).is_some_and(|(_, places)| !is_option_s || places.is_empty()) {
                break;
            }
            command.arguments.push(argument);
            command.end = end;
        }
        command
    }

    fn says(&self, range: &Range<usize>) -> &'a str {
        slice(self.text, range.clone())
    }

    fn passwords(&self, place: Place) -> Vec<Range<usize>> {
        match place {
            After(options) => self.values(options, true).collect(),
            WithUser(option) if self.values("-u --username", true).next().is_some() => self.passwords(After(option)),
            WithUser(_) => Vec::new(),
            Joined(option) => self.values(option, false).collect(),
            Login(options, mark) => self.values(options, true).filter_map(|login| self.past(login, mark)).collect(),
            Positional(signs, place) => {
                let is_sign = |it: &Range<usize>| signs.split(' ').any(|sign| self.says(it).starts_with(sign));
                let mut plain = self.arguments.iter().filter(|it| !self.says(it).starts_with('-'));
                let found = plain.nth(place).filter(|it| !is_sign(it) && self.arguments.iter().any(is_sign));
                found.cloned().into_iter().collect()
            }
            Piped => self.piped().into_iter().collect(),
        }
    }

    fn values(&self, options: &'static str, may_be_apart: bool) -> impl Iterator<Item = Range<usize>> {
        self.arguments.iter().enumerate().filter_map(move |(index, argument)| {
            let rest = |option: &str| match self.says(argument).strip_prefix(option)? {
                rest if rest.is_empty() || option.len() == 2 => Some(rest),
                rest => rest.strip_prefix('='),
            };
            match options.split(' ').find_map(rest)? {
                "" => self.arguments.get(index + 1).filter(|_| may_be_apart).cloned(),
                rest => Some(unquoted(self.text, argument.end - rest.len()..argument.end)),
            }
        })
    }

    fn piped(&self) -> Option<Range<usize>> {
        let next = chars::ahead(self.text, self.end, 128).trim_start_matches(' ').strip_prefix('|')?;
        let next = next.split(['\n', ';', '|', '&']).next()?;
        let (last, (_, has_user)) = (self.arguments.last()?.clone(), READERS.iter().find(|(it, _)| next.contains(it))?);
        if *has_user { self.past(last, ':') } else { Some(last) }
    }

    fn past(&self, login: Range<usize>, mark: char) -> Option<Range<usize>> {
        Some(unquoted(self.text, login.start + self.says(&login).find(mark)? + 1..login.end))
    }
}

/// Blanks, and the ends of lines that go on, as typed and as a string spells them.
const GAPS: [&str; 5] = [" ", "\t", "\\\n", "\\\r\n", r"\\\n"];
const QUOTES: [&str; 3] = ["\\\"", "\"", "'"];

/// The argument after the offset, and where it ends with its quote. A command may itself stand in a string or in prose.
fn argument(text: &str, after: usize) -> Option<(Range<usize>, usize)> {
    let mut start = after;
    while let Some(gap) = GAPS.iter().find(|gap| slice(text, start..).starts_with(**gap)) {
        start += gap.len();
    }
    let mut end = start;
    while let Some(c) = chars::after(text, end) {
        let (lead, rest) = (slice(text, start..end), slice(text, end..));
        // Any other quote closes the string that the command stands in.
        let may_open = lead.is_empty() || lead.ends_with(['=', ':', '/']) || lead.len() == 2 && lead.starts_with('-');
        let substitution = || Some(rest.strip_prefix("$(")?.find(')')? + "$()".len());
        end += match (may_open.then(|| quoted_len(rest)).flatten().or_else(substitution), c) {
            (Some(length), _) => length,
            // A password is often pasted with such a sign in it, and no quotes.
            (_, ';' | '&' | '|' | ')') if lead.is_empty() || !slice(rest, 1..).starts_with(char::is_alphanumeric) => {
                break;
            }
            _ if c.is_whitespace() || "\"'`\\".contains(c) => break,
            _ => c.len_utf8(),
        };
    }
    (start > after && end > start).then(|| (unquoted(text, start..end), end))
}

fn quoted_len(text: &str) -> Option<usize> {
    let (quote, inside) = QUOTES.iter().find_map(|quote| Some((quote, text.strip_prefix(quote)?)))?;
    let (length, _) = inside.match_indices(quote).find(|(at, _)| !slice(inside, ..*at).ends_with('\\'))?;
    Some(length + 2 * quote.len())
}

fn unquoted(text: &str, range: Range<usize>) -> Range<usize> {
    let is_around = |quote: &&str| slice(text, range.clone()).strip_prefix(quote).is_some_and(|it| it.ends_with(quote));
    let width = QUOTES.into_iter().find(is_around).map_or(0, str::len);
    range.start + width..range.end - width
}
