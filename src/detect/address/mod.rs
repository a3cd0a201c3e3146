//! Postal addresses. Every rule starts from a number or from a field's name, so other text costs almost nothing.

mod cells;
pub mod chinese;
pub mod fields;
pub mod layout;
pub mod numerals;
pub mod reader;
pub mod russian;
pub mod spoken;
#[cfg(test)]
mod tests;
pub mod vocabulary;
pub mod western;

use std::ops::Range;

use reader::{At, Reader};
use vocabulary::FLAT;

use super::{Language, Settings, Span, chars, listing};
use crate::label::Label;
use crate::text::{Passage, Rewritten, Script, Word, key_set, slice};

/// The first and last word of an address.
pub struct Extent {
    first: At,
    last: At,
}

/// No address is longer: a text of nothing but addresses is still many values.
const LONGEST: usize = 400;

/// In letters and digits with no sign between them.
const SHORTEST_HASH: usize = 16;

/// In words.
const LONGEST_REMARK: At = 12;

key_set!(AFTER_NUMERALS = "号" "段" "组" "队" "栋" "幢" "期");

pub fn find(passage: &Passage<'_>, settings: &Settings, spans: &mut Vec<Span>) {
    if settings.disabled.contains(&Label::ADDRESS) {
        return;
    }
    let mut found = with_digits(passage, settings);
    for part in Rewritten::around(passage.text, spoken::in_digits(passage).into_iter()) {
        let in_words = with_digits(&Passage::prose(&part.text), settings).into_iter().filter(|it| part.touches(it));
        found.extend(in_words.map(|range| part.original(&range)));
    }
    let mut cells = cells::find(passage, |row| with_digits(row, settings));
    if !cells.is_empty() {
        found.sort_by_cached_key(|address| address.start);
        cells.retain(|cell| is_apart(&found, cell));
        found.append(&mut cells);
    }
    found.retain(|range| !is_in_a_hash(passage.text, range) && !listing::is_file_size(passage.text, range.start));
    found.retain(|range| !listing::starts_a_timestamp(passage, passage.word_at(range.start)));
    spans.extend(found.into_iter().map(|range| Span { range, label: Label::ADDRESS }));
}

fn with_digits(passage: &Passage<'_>, settings: &Settings) -> Vec<Range<usize>> {
    let r = Reader(passage);
    let [ru, en, zh] = [Language::Ru, Language::En, Language::Zh].map(|it| settings.languages.contains(&it));
    let (mut found, mut unproven): (Vec<Range<usize>>, At) = (Vec::new(), 0);
    for (at, word) in r.figures() {
        let extent = match word.script {
            Script::Digits if found.last().is_some_and(|last| word.end() <= last.end) => None,
            Script::Digits if is_among_numbers(r, at) => None,
            Script::Digits => {
                let read = |on: bool, rule: fn(Reader<'_>, At) -> Option<Extent>| on.then(|| rule(r, at))?;
                // An address in Latin letters may follow the rules of both.
                read(ru, russian::around).into_iter().for_each(|it| join(&mut found, r.bytes(it.first, it.last)));
                let extent = read(zh, chinese::around).or_else(|| en.then(|| western::around(r, at, &mut unproven))?);
                let is_near = || found.last().is_some_and(|address| is_soon_after(r, at, address));
                extent.or_else(|| is_near().then(|| flat_apart(r, at).or_else(|| read(en, western::code_apart)))?)
            }
            Script::Han if zh && AFTER_NUMERALS.contains(word.key) => {
                let numerals = (at - 6..at).rev().take_while(|&at| numerals::is_numeral(r.text(at)));
                numerals.last().and_then(|first| chinese::around(r, first))
            }
            _ => None,
        };
        if let Some(Extent { first, last }) = extent {
            join(&mut found, r.bytes(first, last));
        }
    }
    let mut named = Vec::new();
    for (at, word) in (0..).zip(passage.words.iter()) {
        if may_end_a_field(passage.text, word) {
            named.extend(fields::inline(r, at));
        }
    }
    if !passage.field.name.is_empty() && passage.words.len() <= 48 {
        named.extend(fields::holds(passage.field).and_then(|holds| fields::value(r, 0, r.end() - 1, holds)));
    }
    // The rules for prose know where an address ends, so a field's name decides only where they found none.
    named.retain(|value| is_apart(&found, value));
    found.append(&mut named);
    found
}

/// Base64 and the like may hold `kv7` and a number before it.
fn is_in_a_hash(text: &str, range: &Range<usize>) -> bool {
    let is_of_one = |c: char| c.is_ascii_alphanumeric();
    let before = chars::behind(text, range.start, SHORTEST_HASH).chars().rev().take_while(|c| is_of_one(*c)).count();
    let after = chars::ahead(text, range.end, SHORTEST_HASH).chars().take_while(|c| is_of_one(*c)).count();
    slice(text, range.clone()).chars().all(is_of_one)
        && before + after > 0
        && before + range.len() + after >= SHORTEST_HASH
}

/// The addresses are in order.
fn is_apart(addresses: &[Range<usize>], other: &Range<usize>) -> bool {
    let next = addresses.get(addresses.partition_point(|address| address.end <= other.start));
    next.is_none_or(|address| address.start >= other.end)
}

fn is_soon_after(r: Reader<'_>, at: At, address: &Range<usize>) -> bool {
    r.bytes(at, at).start >= address.end && at - r.0.word_at(address.end) as At <= LONGEST_REMARK
}

/// The flat that a remark parts from its address: `ул. Садовая 3 (вход со двора), кв. 47`.
fn flat_apart(r: Reader<'_>, number: At) -> Option<Extent> {
    if !r.is_small_number(number) || r.is_quantity(number) || r.is_year(number) {
        return None;
    }
    let marker = r.before_number(number);
    // The 室 of `502室 2件` has its number.
    if r.is_script(marker, Script::Han) && r.digits(marker - 1) > 0 {
        return None;
    }
    // «…, башня Запад, апарт. 4512»
    let is_listed = r.is(marker, FLAT) && r.is_cyrillic(marker) && r.gap(marker) == ", " && r.digits(number) > 1;
    if (r.is_surely(marker, FLAT) || is_listed) && r.number_after(marker) == Some(number) {
        return Some(Extent { first: marker, last: r.number_end(number) });
    }
    r.precedes_flat(number).then_some(Extent { first: number, last: number + 1 })
}

/// A number between two others is no house's, except in `45-12 23rd St` and `12 1/2 Elm St`.
fn is_among_numbers(r: Reader<'_>, at: At) -> bool {
    r.is_script(at - 1, Script::Digits)
        && r.is_script(at + 1, Script::Digits)
        && !(r.is_script(at + 2, Script::Latin) && (r.is_naming_number(at + 1) || r.gap(at + 1) == "/"))
}

/// Asked of every word, so it has no branch to mispredict.
#[inline]
fn may_end_a_field(text: &str, word: &Word) -> bool {
    const SIGNS: u64 = 1 << b':' | 1 << b'=' | 1 << b'"' | 1 << b'\'' | 1 << b'>' | 1 << b'*';
    let [next, second] = [0, 1].map(|ahead| text.as_bytes().get(word.end() + ahead).copied().unwrap_or_default());
    const AFTER_SPACE: u64 = 1 << b'=' | 1 << b':' | 1 << b' ' | 1 << b'-';
    let is_in = |signs: u64, byte: u8| (byte < 64) & (signs >> (byte & 63) & 1 != 0);
    // 0xEF starts a full-width colon, and 0xE2 a dash.
    is_in(SIGNS, next)
        | (next == b'\\')
        | (next == 0xef)
        | (next == b' ') & (is_in(AFTER_SPACE, second) | (second == 0xe2))
        | (next == b'.') & (second == b'.')
}

/// Two readings that overlap are one address.
fn join(found: &mut Vec<Range<usize>>, mut range: Range<usize>) {
    if let Some(last) = found.last_mut().filter(|last| range.start < last.end) {
        if range.end - last.start <= LONGEST {
            *last = last.start.min(range.start)..range.end.max(last.end);
            return;
        }
        range.start = last.end;
    }
    found.push(range);
}
