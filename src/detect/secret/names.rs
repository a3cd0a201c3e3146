//! Names of variables, fields and options that hold a secret.

use super::trigrams::Trigrams;
use crate::detect::chars;
use crate::label::Label;
use crate::text::{Script, Word, fold, key, key_set, slice};

pub const MAX_NAME_BYTES: usize = 64;

const PASSWORDS: &str = "password passwd pasword passwrod passowrd passwort passphrase passcode parol пароль пароля паролем пороль 密码 密碼 口令";
/// Other things are called so too: a path, a test's result.
const SHORT_PASSWORDS: &str = "pass pwd pw пасс";
const KEYS: &str = "secret psk apikey secretkey accesskey privatekey секрет 密钥 秘钥 令牌";
const TOKENS: &str = "token токен токена";
/// What makes a `key` a secret one.
const SECRET_KEYS: &str = "api secret access private auth account license licence signing encryption master app client \
                           subscription admin service shared preshared openai anthropic апи";
/// Services whose `key` may be a secret, in any letter case.
const VENDORS: &str = "stripe mailgun sendgrid twilio gemini google maps azure deepl yandex cohere mistral datadog";
const PLAIN_KEYS: &str = "public pub publishable site cache object partition primary gpg";
/// What makes a `token` a cursor or a piece of text.
const PLAIN_TOKENS: &str = "page next prev previous continuation pagination cursor sync resume cancel cancellation \
                            idempotency eos bos pad unk sep cls mask start end stop last first current max min";
/// Words after a secret's name that only say which one it is.
const SUFFIXES: &str = "value prod production dev test staging old new base confirm confirmation";
const ATTRIBUTES: &str = "id ids uuid name file path dir url uri arn ref version hash digest fingerprint thumbprint \
                          checksum sha commit type algorithm hasher encoder format pattern re regex regexp chars \
                          charset alphabet field header prefix label hint at address contract user account login \
                          request order ticket error session trace пользователя заказа заявки логина ошибка";

/// How sure a name is to hold a secret.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Name {
    Password,
    /// `api_key`, `client_secret`, `access_token`.
    Key,
    /// `token` or `pass` alone, which parsers and tests use too: the value must look like a secret.
    Doubtful(Label),
    /// `MAILER_KEY`, but `SORT_KEY` too; `PASSWORD_ADMIN`, but `PASSWORD_POLICY` too: the value must look drawn by chance.
    Hinted(Label),
}

impl Name {
    pub fn of(identifier: &str) -> Option<Self> {
        let parts = chars::parts_backwards(identifier).map(fold).skip_while(|part| is_in(SUFFIXES, part));
        let parts: Vec<_> = parts.take(4).collect();
        let part = |index: usize| parts.get(index).map_or("", String::as_str);
        let is_shouted = is_shouted(identifier);
        let hinted = || {
            let plural = part(0).strip_suffix('s').and_then(|last| Self::of_parts(last, part(1), is_shouted));
            let inner = (1..3).take_while(|index| !is_about(part(index - 1)));
            let inner = inner.filter_map(|index| Self::of_parts(part(index), part(index + 1), is_shouted));
            let sure = plural.into_iter().chain(inner).find(|name| matches!(name, Self::Password | Self::Key));
            sure.map(|name| Self::Hinted(name.label()))
        };
        Self::of_parts(part(0), part(1), is_shouted).or_else(hinted)
    }

    /// Of the last word of a phrase, which the word before may qualify: `API key`.
    pub fn of_last_word(phrase: &str) -> Option<Self> {
        let mut words = chars::parts_backwards(phrase).map(fold);
        Self::of_parts(&words.next()?, &words.next().unwrap_or_default(), false)
    }

    fn of_parts(last: &str, before: &str, is_shouted: bool) -> Option<Self> {
        let ends_with = |list: &str| entries(list).any(|word| last.as_bytes().ends_with(word));
        let is_variable = is_shouted && !before.is_empty();
        Some(match last {
            _ if ends_with(PASSWORDS) => Self::Password,
            _ if is_in(SHORT_PASSWORDS, last) && is_variable => Self::Password,
            _ if is_in(SHORT_PASSWORDS, last) => Self::Doubtful(Label::PASSWORD),
            _ if ends_with(KEYS) => Self::Key,
            "key" if is_in("wifi fi wpa wep", before) => Self::Password,
            "key" | "ключ" if is_in(SECRET_KEYS, before) => Self::Key,
            _ if is_in(PLAIN_TOKENS, before) || last.ends_with("pagetoken") => return None,
            _ if ends_with(TOKENS) && (is_in(SECRET_KEYS, before) || is_shouted) => Self::Key,
            _ if ends_with(TOKENS) => Self::Doubtful(Label::API_KEY),
            "key" if is_variable && !is_in(PLAIN_KEYS, before) || is_in(VENDORS, before) => {
                Self::Hinted(Label::API_KEY)
            }
            "пароли" => Self::Hinted(Label::PASSWORD),
            "sk" => Self::Hinted(Label::API_KEY),
            "auth" if is_variable => Self::Hinted(Label::PASSWORD),
            "auth" | "authorization" => Self::Hinted(Label::API_KEY),
            "pat" | "salt" if is_variable => Self::Hinted(Label::API_KEY),
            "слово" if is_in("кодовое контрольное секретное", before) => Self::Password,
            "answer" if is_in("security secret", before) => Self::Password,
            "ключ" => Self::Doubtful(Label::API_KEY),
            _ => return None,
        })
    }

    pub fn label(self) -> Label {
        match self {
            Self::Password => Label::PASSWORD,
            Self::Key => Label::API_KEY,
            Self::Doubtful(label) | Self::Hinted(label) => label,
        }
    }
}

/// Whether a value after this word says something about a secret, and is not the secret.
pub fn is_about(word: &str) -> bool {
    is_in(ATTRIBUTES, word)
}

/// A quick test, made on every word, that lets through the last word of every such name, and `Bearer` and `Basic`.
#[inline]
pub fn may_end_name(text: &str, word: &Word) -> bool {
    key_set!(RUSSIAN = "пароль" "пароли" "пароля" "паролем" "пороль" "пасс" "токен" "токена" "ключ" "секрет" "слово");
    key_set!(HAN = "码" "碼" "令" "钥" "牌");
    match (word.script, text.as_bytes().get(word.range())) {
        (Script::Latin, Some([.., a, b, c])) => {
            LAST_LETTERS.may_hold([a | 32, b | 32, c | 32]) && may_end_latin_name(slice(text, word.range()))
        }
        (Script::Latin, _) => [const { key("pw") }, const { key("sk") }].contains(&word.key),
        (Script::Cyrillic, _) => RUSSIAN.contains(word.key),
        (Script::Han, _) => HAN.contains(word.key),
        _ => false,
    }
}

const ENDINGS: &[&str] = &[
    "sword",
    "swords",
    "swrod",
    "sowrd",
    "sswd",
    "pwd",
    "swort",
    "sphrase",
    "scode",
    "parol",
    "pass",
    "secret",
    "secrets",
    "psk",
    "key",
    "keys",
    "token",
    "tokens",
    "auth",
    "authorization",
    "pat",
    "salt",
    "answer",
    "bearer",
    "basic",
];

static LAST_LETTERS: Trigrams = {
    let (mut set, mut endings) = (Trigrams::EMPTY, ENDINGS);
    while let [ending, rest @ ..] = endings
        && let Some(last) = ending.as_bytes().last_chunk()
    {
        (set, endings) = (set.with(*last), rest);
    }
    set
};

fn may_end_latin_name(word: &str) -> bool {
    let tail = |length: usize| word.as_bytes().get(word.len().wrapping_sub(length)..).unwrap_or_default();
    ENDINGS.iter().any(|ending| tail(ending.len()).eq_ignore_ascii_case(ending.as_bytes()))
}

/// The length of the rest of an identifier, at the start of the text: `_PROD`, `2`.
pub fn suffix_len(text: &str) -> usize {
    chars::run_len(chars::ahead(text, 0, 24), |byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// Written as an environment variable is.
pub fn is_shouted(identifier: &str) -> bool {
    !identifier.contains(char::is_lowercase) && identifier.is_ascii()
}

/// Whether the word is one of a list that spaces divide, in any ASCII letter case.
pub fn is_in(list: &str, word: &str) -> bool {
    !word.is_empty() && entries(list).any(|known| known.eq_ignore_ascii_case(word.as_bytes()))
}

/// A string's `split` starts a search for each entry, which costs more than these short words do.
fn entries(list: &str) -> impl Iterator<Item = &[u8]> {
    list.as_bytes().split(|byte| *byte == b' ')
}
