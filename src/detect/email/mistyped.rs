//! An address at a well-known provider that a slip has broken: `kisa85 @ mail.ru`, `kisa85@gmail`. It gets a token.

use std::ops::Range;

use super::{addresses, local_start};
use crate::detect::chars;
use crate::language::lexicon::lookup;
use crate::text::{key, key_set, slice};

key_set!(pub PROVIDERS = "gmail" "hotmail" "outlook" "yahoo" "icloud" "aol" "proton" "protonmail" "gmx" "yandex" "rambler" "qq");
// These are hosts and words too, so they need their ending.
key_set!(VAGUE_PROVIDERS = "mail" "ya" "bk" "list" "inbox" "live" "sina" "foxmail" "163" "126");
const ENDINGS: [&str; 2] = ["com", "ru"];

pub fn addresses_in(text: &str) -> impl Iterator<Item = Range<usize>> {
    memchr::memchr_iter(b'@', text.as_bytes()).filter_map(move |sign| around(text, sign))
}

fn around(text: &str, sign: usize) -> Option<Range<usize>> {
    let after = chars::ahead(text, sign + 1, 32);
    let domain = after.strip_prefix([' ', '@']).unwrap_or(after);
    let (length, has_ending) = domain_len(domain)?;
    let is_apart = slice(text, ..sign).ends_with(' ');
    let local_end = sign - usize::from(is_apart);
    let range = local_start(text, local_end)..sign + 1 + after.len() - domain.len() + length;
    let local = slice(text, range.start..local_end);
    // `follow us @gmail`, `react@next`
    let is_own = local.len() > 2 && local.is_ascii() && (!is_apart || has_ending && !lookup(local).is_ordinary());
    let is_whole = || addresses(slice(text, range.start..sign + 1 + after.len())).any(|it| it.at.start == local.len());
    (is_own && !is_whole()).then_some(range)
}

/// And whether it has its ending.
fn domain_len(text: &str) -> Option<(usize, bool)> {
    let (word, rest) = text.split_at(chars::run_len(text, |byte| byte.is_ascii_alphanumeric()));
    let is_listed = |name: &str| PROVIDERS.contains(key(name)) || VAGUE_PROVIDERS.contains(key(name));
    if ENDINGS.iter().any(|ending| word.to_ascii_lowercase().strip_suffix(ending).is_some_and(is_listed)) {
        return Some((word.len(), true));
    }
    let last = rest.trim_start_matches([' ', '.', ',', '。']);
    let ending = slice(last, ..chars::run_len(last, |byte| byte.is_ascii_alphanumeric()));
    match ENDINGS.iter().any(|known| known.eq_ignore_ascii_case(ending)) {
        true => is_listed(word).then_some((text.len() - last.len() + ending.len(), true)),
        false => {
            (PROVIDERS.contains(key(word)) && !rest.starts_with(['-', '_', '/', ':'])).then_some((word.len(), false))
        }
    }
}
