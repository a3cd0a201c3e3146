//! A password's hash in the notation of `crypt`, which a guess can be checked against: `$2b$12$…`.

use std::ops::Range;

use super::is_words;
use super::names::is_in;
use crate::detect::{Span, chars};
use crate::label::Label;
use crate::text::slice;

const SCHEMES: &str =
    "1 5 6 7 y gy 2a 2b 2x 2y apr1 argon2i argon2d argon2id scrypt pbkdf2 pbkdf2-sha256 pbkdf2-sha512";
/// Django writes these with no `$` before them.
const BARE_SCHEMES: [&str; 2] = ["pbkdf2_sha256", "pbkdf2_sha1"];
/// MD5's.
const LEAST_DIGEST_BYTES: usize = 22;
const MAX_BYTES: usize = 256;

pub fn find(text: &str, spans: &mut Vec<Span>) {
    let mut read = 0;
    for sign in memchr::memchr_iter(b'$', text.as_bytes()) {
        if sign >= read {
            spans.extend(hash_at(text, sign, &mut read).map(|range| Span { range, label: Label::PASSWORD }));
        }
    }
}

fn hash_at(text: &str, sign: usize, read: &mut usize) -> Option<Range<usize>> {
    let rest = chars::ahead(text, sign, MAX_BYTES);
    *read = sign + chars::run_len(rest, |byte| byte.is_ascii_alphanumeric() || b"$./+=,-".contains(&byte));
    let hash = slice(text, sign..*read).trim_end_matches(',');
    // A compose file doubles each sign.
    let mut fields = hash.split('$').filter(|field| !field.is_empty());
    let (scheme, _salt, digest) = (fields.next()?, fields.next()?, fields.next_back()?);
    let bare = BARE_SCHEMES.iter().find(|bare| slice(text, ..sign).ends_with(**bare));
    let is_hash = digest.len() >= LEAST_DIGEST_BYTES && !is_words(digest) && (bare.is_some() || is_in(SCHEMES, scheme));
    is_hash.then(|| sign - bare.map_or(0, |bare| bare.len())..sign + hash.len())
}
