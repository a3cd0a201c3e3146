//! Tells a secret from what else follows its name: code, a reference, a placeholder, the rest of a sentence.

use super::names::{Name, is_in, is_shouted};
use super::{expression, is_words, report};
use crate::detect::{chars, remark};
use crate::label::Label;
use crate::language::lexicon::{Entry, lookup};
use crate::text::fold;

/// What stands after `password:` in types, schemas, forms and messages.
const NOT_SECRETS: &str = "null none nil undefined true false yes no on off empty unset string str bytes bool boolean \
    int integer number text any object varchar char u8 u16 u32 u64 i32 i64 required optional missing invalid incorrect \
    wrong expired correct valid ok error failed changed reset hidden masked redacted unknown default n/a todo tbd \
    await new not lambda bearer basic weak strong long short secure safe set known blank fine right bad good old gone \
    lost there too забыл забыла неверный неверен обязательно обязателен нет пусто скрыт изменен";
/// Words of a value that only shows where a secret goes.
const PLACEHOLDERS: &str = "your here placeholder insert enter redacted description";
/// Those that a digit or a sign would make passwords of.
const TYPES: &str = "int8 int16 int32 int64 uint8 uint16 uint32 uint64 float32 float64 varchar2 size_t";
const ALGORITHMS: &str = "base utf sha md aes rsa argon pbkdf oauth bit";
/// The address of a cryptocurrency's `token`. A key is longer.
const CONTRACT_BYTES: usize = 42;
const SECRET_WORDS: &str = "password passwd pass pwd pw passphrase secret token key apikey пароль";

/// How a value is written after its name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Writing {
    /// In quotes or tags, or a whole JSON string.
    Quoted,
    /// `NAME=value` or `--name value`, where nothing is a variable unless it has a sigil.
    Shell,
    /// `name: value` or `name = value` at the end of a line, or in a sentence: a word may be a secret.
    Setting,
    /// Before a comma or a bracket, or with no sign after the name: a word is a variable or a word.
    Loose,
}

pub fn is_secret(value: &str, name: Name, identifier: &str, writing: Writing) -> bool {
    let is_wordy = is_words(uncontracted(value.trim_end_matches(['?', '!', '*', '=', '|'])));
    let length = value.chars().count();
    if length < 3
        || is_stand_in(value)
        || is_location(value)
        || remark::is_one(value)
        || (name.label() != Label::PASSWORD && is_a_fraction(value))
        || restates(value, identifier)
        || (writing != Writing::Quoted
            && expression::is_one(value)
            && !(writing == Writing::Shell && expression::is_pasted(value)))
        || (writing == Writing::Loose && report::is_a_trailer(value))
        || (is_wordy && is_caption(value, identifier, writing))
        || (is_wordy
            && name == Name::Key
            && writing != Writing::Shell
            && (value.contains('_') || value.starts_with("x-"))
            && Name::of(value).is_some())
    {
        return false;
    }
    let is_one_piece = value.bytes().all(|byte| byte.is_ascii_graphic());
    let is_random = length >= 6 && is_one_piece && !is_wordy && !expression::is_type(value, writing);
    match (name, writing) {
        (Name::Password, Writing::Loose) => !is_wordy && length >= 4 && !is_choice(value),
        (Name::Password, _) => true,
        // Its other meaning is a folder.
        (Name::Doubtful(_), Writing::Quoted | Writing::Shell) if identifier.eq_ignore_ascii_case("pwd") => {
            let is_a_folder = value.starts_with('/') && value.matches('/').count() > 2;
            !is_a_folder && (is_random || is_one_piece && !value.contains(['/', '\\']))
        }
        (Name::Hinted(Label::PASSWORD), _) => {
            is_jumble(value) && (is_generated(value) || is_shouted(identifier) && has_both_cases(value))
        }
        (Name::Hinted(_), _) => {
            let is_long_jumble =
                |part: &str| part.len() >= 16 && part.contains(char::is_numeric) && part.contains(char::is_alphabetic);
            is_random
                && value.bytes().all(|byte| is_token_byte(byte) || byte == b',')
                && !value.contains('.')
                && value.split(['-', '_']).any(is_long_jumble)
        }
        // The sign starts a comment.
        (Name::Key, Writing::Loose) => is_random && !value.starts_with('#'),
        (Name::Doubtful(Label::PASSWORD), _) => is_random && !report::is_a_test_file(value),
        (Name::Key, Writing::Setting) => {
            is_random || (length >= 8 && is_one_piece && !value.contains(char::is_uppercase))
        }
        (Name::Key, _) => is_random || (length >= 8 && is_one_piece),
        (Name::Doubtful(_), Writing::Shell) if length >= 8 && value.bytes().all(|byte| byte.is_ascii_lowercase()) => {
            true
        }
        (Name::Doubtful(_), _) => is_random && value.bytes().all(is_token_byte),
    }
}

/// The `doesn` of `doesn’t`.
fn uncontracted(word: &str) -> &str {
    word.rsplit_once(['\'', '’']).filter(|(_, ending)| is_in("t s d ll ve", ending)).map_or(word, |(stem, _)| stem)
}

/// Letters with digits or odd signs, as people make passwords: enough where little else shows one.
pub fn is_jumble(value: &str) -> bool {
    // `base64-encoded`, `sha256`
    let is_term = |part: &str| is_in(ALGORITHMS, part.trim_end_matches(|c: char| c.is_ascii_digit()));
    let is_address = value.split_once('@').is_some_and(|(_, host)| host.contains('.'));
    value.chars().nth(5).is_some()
        && value.contains(char::is_alphabetic)
        && value.trim_end_matches(['!', '?']).contains(|c: char| c.is_ascii_digit() || "!#$%&*@^".contains(c))
        && !value.contains(|c: char| c.is_whitespace() || c == '\\')
        && !(is_address || value.split(['-', '_']).any(is_term) || is_location(value) || is_stand_in(value))
}

/// More than a word and a number, which may be a product's name or a user's; and no hexadecimal id.
pub fn is_generated(value: &str) -> bool {
    let class = |byte: &u8| (byte.is_ascii_digit(), b"!#$%&*@^".contains(byte));
    let changes = value.as_bytes().array_windows().filter(|[one, other]| class(one) != class(other)).count();
    changes >= 4 && has_both_cases(value) && !expression::is_one(value)
}

pub fn has_both_cases(value: &str) -> bool {
    value.contains(char::is_uppercase) && value.contains(char::is_lowercase)
}

pub fn is_token_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"-_./+=:~|%".contains(&byte)
}

/// Words about a secret: `DB_PASSWORD`, `user.password`, `Enter a password`, or the name over again.
fn is_caption(words: &str, identifier: &str, writing: Writing) -> bool {
    let repeats_name = chars::behind(identifier, identifier.len(), words.len()).eq_ignore_ascii_case(words);
    let is_styled = words.contains(['.', ' '])
        || words.starts_with("--")
        || !words.is_ascii()
        || (writing == Writing::Setting && words.contains(char::is_uppercase));
    (is_styled && mentions_a_secret(words))
        || (is_shouted(words) && words.contains('_'))
        || (repeats_name && !(is_shouted(identifier) && matches!(writing, Writing::Shell | Writing::Setting)))
}

/// A name of several words in another style, or a versioned type, as generated clients list them: `"access_token":
/// "accessToken"`, `"secret": "V1SecretProjection"`.
fn restates(value: &str, identifier: &str) -> bool {
    let plain = |text: &str| text.to_ascii_lowercase().replace(['_', '-'], "");
    let is_a_type = value.strip_prefix("V1").is_some_and(|name| is_words(name) && mentions_a_secret(name));
    is_a_type
        || value != identifier && identifier.contains('_') && plain(value) == plain(identifier) && !value.contains('-')
}

/// The price of a model's token: `0.0000025`, `2.5e-06`.
fn is_a_fraction(value: &str) -> bool {
    let are_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let is_scaled = |(number, power): (&str, &str)| are_digits(number) && are_digits(power) && power.len() < 3;
    value.strip_prefix("0.").is_some_and(are_digits) || value.split_once("e-").is_some_and(is_scaled)
}

pub fn mentions_a_secret(text: &str) -> bool {
    chars::parts_backwards(text).any(|part| is_in(SECRET_WORDS, &fold(part)))
}

/// Two everyday words with a slash between them: `password and/or login`.
fn is_choice(value: &str) -> bool {
    let is_common = |entry: Entry| entry.ordinary() > 2 || entry.is_verb();
    let is_everyday = |word: &str| is_words(word) && (word.chars().count() < 4 || is_common(lookup(word)));
    value.split_once('/').is_some_and(|(first, second)| is_everyday(first) && is_everyday(second))
}

/// A URL, a URN or a short path. Base64 may start with a slash too, but is longer.
fn is_location(value: &str) -> bool {
    value.contains("://")
        || value.starts_with("urn:")
        || (value.starts_with(['/', '~'])
            && value.matches('/').count() > 1
            && (value.len() < 32 || value.contains(['.', '_', '-'])))
}

/// `0x1f`, `(-0x10UL)`
fn is_a_constant(value: &str) -> bool {
    let number = value.trim_start_matches(['(', '-']).trim_end_matches([')', 'U', 'L']);
    let is_drawn = |digits: &str| has_both_cases(digits) && digits.contains(|c: char| matches!(c, 'G'..='Z'));
    number.strip_prefix("0x").is_some_and(|digits| !is_drawn(digits))
        && (number.len() <= 10 || number.len() == CONTRACT_BYTES)
}

/// Nothing, a reference to a secret kept elsewhere, or a mark where one goes.
pub fn is_stand_in(value: &str) -> bool {
    let is_reference = match value.as_bytes() {
        // A reference may be cut short, but has no such signs.
        [b'$' | b'#' | b'%', b'(', rest @ ..]
            if !rest.contains(&b')') && rest.iter().any(|sign| b"!#%^&*+".contains(sign)) && has_both_cases(value) =>
        {
            false
        }
        [b'$', b'0'..=b'9'] | [b'$' | b'#' | b'%', b'{' | b'(', ..] | [b'%', b's' | b'v' | b'd' | b'r'] => true,
        [b'$' | b':' | b'@', name @ ..] if name.first().is_some_and(|first| !first.is_ascii_digit()) => {
            let name = value.get(1..).unwrap_or_default();
            name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_:.".contains(&byte))
                && (is_shouted(name) || is_words(name))
        }
        [b'{', .., b'}'] | [b'<', .., b'>'] | [b'[', .., b']'] => true,
        [b'%', .., b'%'] if !is_generated(value.trim_matches('%')) => true,
        _ => ["${", "{{", "%s:", ":%s", "[REDACTED", "...", "…", "***", "os.environ/"]
            .iter()
            .any(|mark| value.contains(mark)),
    };
    // Ruby's `"#{name}"`.
    let inserted = value.split_once("#{").and_then(|(_, rest)| rest.split_once('}'));
    is_reference
        || inserted.is_some_and(|(name, _)| name.len() > 2 && is_words(name))
        || !value.contains(|c: char| c.is_alphanumeric() && !matches!(c, 'x' | 'X'))
        || is_in(NOT_SECRETS, &fold(value.trim_matches(['_', '?'])))
        || is_in(TYPES, value.trim_start_matches(['*', '&', '[', ']']))
        || is_a_constant(value)
        || (is_words(value) && chars::parts_backwards(value).any(|part| is_in(PLACEHOLDERS, part)))
}
