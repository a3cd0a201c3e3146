//! Names of variables, fields and options that hold a secret.

use super::trigrams::Trigrams;
use crate::detect::chars;
use crate::label::Label;
use crate::text::{Script, Word, fold, key, key_set, slice};

const PASSWORDS: &str =
    "password passwd pasword passwort passphrase passcode parol пароль пароля паролем пороль 密码 密碼 口令";
/// Other things are called so too: a path, a test's result.
const SHORT_PASSWORDS: &str = "pass pwd pw пасс";
const KEYS: &str = "secret apikey secretkey accesskey privatekey секрет 密钥 秘钥 令牌";
const TOKENS: &str = "token токен токена";
/// What makes a `key` a secret one.
const SECRET_KEYS: &str = "api secret access private auth account license licence signing encryption master app client \
                           subscription admin service shared openai anthropic апи";
const PLAIN_KEYS: &str = "public pub publishable site cache object partition primary gpg";
/// What makes a `token` a cursor or a piece of text.
const PLAIN_TOKENS: &str = "page next prev previous continuation pagination cursor sync resume cancel cancellation \
                            idempotency eos bos pad unk sep cls mask start end stop last first current max min";
/// Words after a secret's name that only say which one it is.
const SUFFIXES: &str = "value prod production dev test staging old new base confirm confirmation";

/// How sure a name is to hold a secret.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Name {
    Password,
    /// `api_key`, `client_secret`, `access_token`.
    Key,
    /// `token` or `pass` alone, which parsers and tests use too: the value must look like a secret.
    Doubtful(Label),
    /// `MAILER_KEY`, but `SORT_KEY` too: the value must be long and random.
    AnyKey,
}

impl Name {
    pub fn of(identifier: &str) -> Option<Self> {
        let mut parts = chars::parts_backwards(identifier).map(fold).skip_while(|part| is_in(SUFFIXES, part));
        let (last, before) = (parts.next()?, parts.next().unwrap_or_default());
        let ends_with = |list: &str| list.split(' ').any(|word| last.ends_with(word));
        Some(match last.as_str() {
            _ if ends_with(PASSWORDS) => Self::Password,
            _ if is_in(SHORT_PASSWORDS, &last) && is_shouted(identifier) && !before.is_empty() => Self::Password,
            _ if is_in(SHORT_PASSWORDS, &last) => Self::Doubtful(Label::PASSWORD),
            _ if ends_with(KEYS) => Self::Key,
            _ if is_in(PLAIN_TOKENS, &before) || last.ends_with("pagetoken") => return None,
            _ if ends_with(TOKENS) && (is_in(SECRET_KEYS, &before) || is_shouted(identifier)) => Self::Key,
            _ if ends_with(TOKENS) => Self::Doubtful(Label::API_KEY),
            "key" | "ключ" if is_in(SECRET_KEYS, &before) => Self::Key,
            "key" if is_shouted(identifier) && !before.is_empty() && !is_in(PLAIN_KEYS, &before) => Self::AnyKey,
            "ключ" => Self::Doubtful(Label::API_KEY),
            _ => return None,
        })
    }

    pub fn label(self) -> Label {
        match self {
            Self::Password => Label::PASSWORD,
            Self::Key | Self::AnyKey => Label::API_KEY,
            Self::Doubtful(label) => label,
        }
    }
}

/// A quick test, made on every word, that lets through the last word of every such name, and `Bearer` and `Basic`.
#[inline]
pub fn may_end_name(text: &str, word: &Word) -> bool {
    key_set!(RUSSIAN = "пароль" "пароля" "паролем" "пороль" "пасс" "токен" "токена" "ключ" "секрет");
    key_set!(HAN = "码" "碼" "令" "钥" "牌");
    match (word.script, text.as_bytes().get(word.range())) {
        (Script::Latin, Some([.., a, b, c])) => {
            LAST_LETTERS.may_hold([a | 32, b | 32, c | 32]) && may_end_latin_name(slice(text, word.range()))
        }
        (Script::Latin, _) => word.key == const { key("pw") },
        (Script::Cyrillic, _) => RUSSIAN.contains(word.key),
        (Script::Han, _) => HAN.contains(word.key),
        _ => false,
    }
}

const ENDINGS: [&str; 13] =
    ["sword", "sswd", "pwd", "swort", "sphrase", "scode", "parol", "pass", "secret", "key", "token", "bearer", "basic"];

static LAST_LETTERS: Trigrams = {
    let (mut set, mut endings) = (Trigrams::EMPTY, ENDINGS.as_slice());
    while let [ending, rest @ ..] = endings
        && let Some(last) = ending.as_bytes().last_chunk()
    {
        (set, endings) = (set.with(*last), rest);
    }
    set
};

fn may_end_latin_name(word: &str) -> bool {
    ENDINGS.iter().any(|ending| chars::behind(word, word.len(), ending.len()).eq_ignore_ascii_case(ending))
}

/// The length of the words at the start of the text that only qualify a name: `_PROD`, `2`.
pub fn suffix_len(text: &str) -> usize {
    let length = chars::run_len(chars::ahead(text, 0, 24), |byte| byte.is_ascii_alphanumeric() || byte == b'_');
    let is_suffix = chars::parts_backwards(slice(text, ..length)).all(|part| is_in(SUFFIXES, part));
    if is_suffix { length } else { 0 }
}

/// Written as an environment variable is.
pub fn is_shouted(identifier: &str) -> bool {
    !identifier.contains(char::is_lowercase) && identifier.is_ascii()
}

/// Whether the word is one of a list that spaces divide, in any ASCII letter case.
pub fn is_in(list: &str, word: &str) -> bool {
    !word.is_empty() && list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}
