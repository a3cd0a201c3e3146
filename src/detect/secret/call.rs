//! Secrets told by the function that they are passed to, and their place there: `jwt.sign(claims, "…")`.

use super::command::first_word;
use super::literal::{self, Writing};
use super::names::Name::{self, Key, Password};
use super::{declaration, quote};
use crate::detect::{Span, chars};
use crate::text::{KeySet, Passage, key, slice};

/// How far a secret may start from the function's name.
const REACH: usize = 384;

macro_rules! functions {
    ($($($name:literal)+ => ($secret:expr, $place:literal),)*) => {
        /// Each with what it takes, and the argument that it takes it in, counted from 0.
        const FUNCTIONS: &[(&[&str], Name, usize)] = &[$((&[$($name),+], $secret, $place)),*];
        static FIRST_WORDS: KeySet<{ [$($($name),+),*].len() }> = KeySet::of_keys([$($(key(first_word($name))),+),*]);
    };
}

functions! {
    "bcrypt.hash" "bcrypt.hashSync" "bcrypt.compare" "bcrypt.compareSync" "bcrypt.GenerateFromPassword" "hashpw" "checkpw"
        "password_hash" "password_verify" "passwordEncoder.encode" => (Password, 0),
    "WiFi.begin" "WiFi.softAP" "addAP" "wlan.connect" "oci_connect" "simple_bind_s" "PasswordAuthentication"
        "PlainCredentials" "basic_auth" "UserPassword" => (Password, 1),
    "mysqli" "mysqli_connect" "mysql_connect" "PDO" "pdo" "Sequelize" "DBI->connect" "MySQLdb.connect" "pymysql.connect"
        "createCredential" "ldap_bind" "imap_open" "PlainAuth" => (Password, 2),
    "hmac.new" "HMAC256" "HMAC384" "HMAC512" "hmacShaKeyFor" "SecretKeySpec" "SymmetricSecurityKey" "SignedString" "Fernet"
        "EncodingKey::from_secret" "DecodingKey::from_secret" "cookieParser" "AzureKeyCredential" => (Key, 0),
    "jwt.sign" "jwt.verify" "jwt.encode" "jwt.decode" "JWT.encode" "JWT.decode" "JWT::encode" "hmac.New" "createHmac"
        "createCipheriv" "createDecipheriv" "BasicAWSCredentials" "AwsBasicCredentials.create" "NewStaticCredentials"
        "NewStaticCredentialsProvider" "NewStaticV4" => (Key, 1),
    "hash_hmac" "openssl_encrypt" "openssl_decrypt" => (Key, 2),
}

pub fn find(passage: &Passage<'_>, spans: &mut Vec<Span>) {
    let starts = passage.words.iter().filter(|word| FIRST_WORDS.contains(word.key));
    spans.extend(starts.filter_map(|word| passed(passage.text, word.start())));
}

fn passed(text: &str, start: usize) -> Option<Span> {
    let (called, _) = chars::ahead(text, start, 32).split_once('(')?;
    let (_, name, place) = FUNCTIONS.iter().find(|(names, ..)| names.contains(&called))?;
    let near = slice(text, ..text.floor_char_boundary(start + REACH));
    let range = declaration::string(text, argument(near, start + called.len(), *place)?)?;
    // A manual has `connect("host", "user", "password")`.
    literal::is_secret(slice(text, range.clone()), *name, "password", Writing::Quoted)
        .then_some(Span { range, label: name.label() })
}

/// Where an argument starts, if the bracket at the offset holds so many.
fn argument(text: &str, bracket: usize, place: usize) -> Option<usize> {
    let (mut at, mut depth, mut commas) = (bracket + 1, 0_usize, 0);
    while commas < place {
        let c = chars::after(text, at)?;
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.checked_sub(1)?,
            ',' => commas += usize::from(depth == 0),
            _ => {}
        }
        at = quote::past(text, at).unwrap_or(at + c.len_utf8());
    }
    Some(text.len() - slice(text, at..).trim_start().len())
}
