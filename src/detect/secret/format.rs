//! Secrets that one format keeps in a place of its own, under a name that says little: a cookie, a login in base64.

use std::ops::Range;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::literal::{self, Writing};
use super::names::Name;
use super::{code, device, login, manifest, mention, phrase};
use crate::detect::{Span, chars};
use crate::label::Label;
use crate::text::{Field, Passage, fold, key, key_set, slice};

const MAX_LINE_BYTES: usize = 4096;
/// A shorter cookie is a preference or a counter.
const LEAST_COOKIE_BYTES: usize = 16;
const SESSIONS: [&str; 6] = ["sess", "sid", "auth", "token", "jwt", "remember"];
/// `-----BEGIN` in base64, after its first word.
const ARMOUR: &str = "0tLS1CRUdJTi";

/// Reads what follows the offset, which ends a word or starts a field's value, and says how far it has read.
type Rule = fn(&str, usize, &mut Vec<Span>) -> usize;

/// The rules that a word with this key starts.
#[inline(always)]
fn rules(word: u64) -> Option<&'static [Rule]> {
    macro_rules! rules {
        ($($($word:literal)+ => $($rule:path)|+,)*) => {{
            key_set!(WORDS = $($($word)+)*);
            const RULES: &[(&[u64], &[Rule])] = &[$((&[$(key($word)),+], &[$($rule),+])),*];
            WORDS.contains(word).then(|| RULES.iter().find(|(keys, _)| keys.contains(&word)))?.map(|(_, rules)| *rules)
        }};
    }
    rules! {
        "cookie" => cookies,
        "auth" => login::in_call | auth,
        "login" => login::in_call | mention::after_verb,
        "signin" "authenticate" "getconnection" "basicauth" "setbasicauth" "httpbasicauth" "httpdigestauth"
            "networkcredential" "usernamepasswordcredentials" => login::in_call,
        "credentials" "creds" "креды" "доступы" => login::in_pair | mention::find,
        "log" "logged" "logging" "sign" "signed" "signing" "ssh" => mention::after_verb,
        "pw" "пароль" "пароля" "войди" "войдите" "войти" "зайди" "зайдите" "зайти" "вход" "входа" "учетка" "учетные" "密"
            "登" => mention::find,
        "tcp" "unix" => login::before_protocol,
        "sqlplus" "thin" => login::after_slash,
        "5432" "5433" "6432" => login::after_port,
        "data" "stringdata" => manifest::find,
        "mnemonic" => phrase::wallet_words,
        "phrase" "фраза" => phrase::seed,
        "passphrase" "psk" => phrase::passphrase,
        "слово" => phrase::code_word,
        "identified" => sql,
        "requirepass" "masterauth" => setting,
        "password" => device::typed | mention::find,
        "secret" => device::typed,
        "community" "rocommunity" "rwcommunity" => device::community,
        "wifi" => device::wifi_code,
        "ls" => armour,
        "pin" "pincode" "пин" "пинкод" => code::pin,
        "cvv" "cvc" "cvn" "свв" "цвв" => code::of_a_card,
        "code" "back" "стороны" "обороте" "码" => code::described,
        "recovery" "backup" "unseal" "резервные" "резервный" "восстановления" => code::for_recovery,
    }
}

pub fn find(passage: &Passage<'_>, spans: &mut Vec<Span>) {
    if is_in_a_web_key(passage.field) && passage.text.len() >= 16 && passage.text.bytes().all(literal::is_token_byte) {
        spans.push(Span { range: 0..passage.text.len(), label: Label::PRIVATE_KEY });
    }
    let field = chars::parts_backwards(passage.field.name).next().map(key);
    let mut apply =
        |rules: &[Rule], at: usize| rules.iter().fold(at, |read, rule| read.max(rule(passage.text, at, spans)));
    let mut read = field.and_then(rules).map_or(0, |rules| apply(rules, 0));
    for word in passage.words.iter() {
        if let Some(rules) = rules(word.key).filter(|_| word.start() >= read) {
            read = apply(rules, word.end());
        }
    }
}

/// Whether the field is a private member of a JSON Web Key.
pub fn is_in_a_web_key(field: Field<'_>) -> bool {
    matches!(field.name, "d" | "p" | "q" | "dp" | "dq" | "qi" | "k") && field.siblings.iter().any(|name| name == "kty")
}

/// Past the sign and the quotes that part a name from its value.
pub fn value_start(text: &str, at: usize) -> usize {
    at + chars::run_len(chars::ahead(text, at, 8), |byte| b" :=\"'\\".contains(&byte))
}

pub fn run(text: &str, start: usize, fits: impl Fn(u8) -> bool) -> Range<usize> {
    start..start + chars::run_len(slice(text, start..), fits)
}

fn cookies(text: &str, at: usize, spans: &mut Vec<Span>) -> usize {
    let mut start = value_start(text, at);
    if at > 0 && !slice(text, at..start).contains(':') {
        return at;
    }
    loop {
        let pair = run(text, start, |byte| byte.is_ascii_graphic() && !b";,\"'\\`".contains(&byte));
        if let Some((name, value)) = slice(text, pair.clone()).split_once('=')
            && value.len() >= LEAST_COOKIE_BYTES
            && let folded = fold(name)
            && SESSIONS.iter().any(|part| folded.contains(part))
            && literal::is_secret(value, Name::Doubtful(Label::API_KEY), name, Writing::Quoted)
        {
            spans.push(Span { range: pair.end - value.len()..pair.end, label: Label::API_KEY });
        }
        if !slice(text, pair.end..).starts_with(';') {
            return pair.end;
        }
        start = run(text, pair.end + 1, |byte| byte == b' ').end;
    }
}

/// `"auth": "dXNlcjpwYXNz"`, as a container registry's login is kept.
fn auth(text: &str, at: usize, spans: &mut Vec<Span>) -> usize {
    let range = run(text, value_start(text, at), is_base64);
    if range.len() >= 12 && is_login(slice(text, range.clone())) {
        spans.push(Span { range: range.clone(), label: Label::API_KEY });
    }
    range.end
}

/// A user, a colon and a password, in base64.
pub fn is_login(value: &str) -> bool {
    BASE64_STANDARD.decode(value).is_ok_and(|login| login.contains(&b':') && login.is_ascii())
}

fn is_base64(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"+/=".contains(&byte)
}

/// A PEM key in base64 once more, as a kubeconfig and a Kubernetes secret hold it. A certificate starts alike.
fn armour(text: &str, at: usize, spans: &mut Vec<Span>) -> usize {
    if at < 2 || !slice(text, at..).starts_with(ARMOUR) {
        return at;
    }
    let range = run(text, at - 2, is_base64);
    let head = BASE64_STANDARD.decode(slice(text, range.start..range.start + 48)).unwrap_or_default();
    if memchr::memmem::find(&head, b"PRIVATE").is_some() {
        spans.push(Span { range: range.clone(), label: Label::PRIVATE_KEY });
    }
    range.end
}

/// `IDENTIFIED BY 'password'`, also with a plugin's name between the two words.
fn sql(text: &str, at: usize, spans: &mut Vec<Span>) -> usize {
    let clause = chars::ahead(text, at, 48).to_ascii_lowercase();
    let is_own =
        |by: &usize| matches!(slice(&clause, ..*by).split(' ').collect::<Vec<_>>()[..], [""] | ["", "with", _]);
    let is_statement = slice(text, ..at).ends_with("IDENTIFIED") || chars::behind(text, at, 16).contains('\'');
    let Some(by) = clause.find(" by '").filter(|by| is_statement && is_own(by)) else { return at };
    let start = at + by + " by '".len();
    let length = chars::ahead(text, start, 128).find(['\'', '\n']).unwrap_or(0);
    password(text, start..start + length, spans)
}

/// A line of Redis's configuration.
fn setting(text: &str, at: usize, spans: &mut Vec<Span>) -> usize {
    let range = run(text, value_start(text, at), |byte| byte.is_ascii_graphic() && !b"\"'\\`".contains(&byte));
    let ends_line =
        !chars::ahead(text, range.end, 2).strip_prefix(' ').is_some_and(|next| next.starts_with(char::is_alphabetic));
    if range.start > at && range.len() < MAX_LINE_BYTES && ends_line { password(text, range, spans) } else { range.end }
}

fn password(text: &str, range: Range<usize>, spans: &mut Vec<Span>) -> usize {
    if literal::is_secret(slice(text, range.clone()), Name::Password, "", Writing::Quoted) {
        spans.push(Span { range: range.clone(), label: Label::PASSWORD });
    }
    range.end
}
