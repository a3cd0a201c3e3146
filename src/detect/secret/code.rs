//! Short codes, which only the words before them tell from other numbers: a PIN, a card's code, an account's spare codes.

use std::ops::Range;

use super::format::run;
use super::names::is_in;
use crate::detect::{Settings, Span, chars};
use crate::label::Label;
use crate::text::{Passage, Script, fold, key, key_set, slice};

/// In bytes.
const REACH: usize = 96;
/// What may stand between a code's name and the code.
const LINKS: &str = "code number is are was s of card код карты карте меня был это 是 为";
/// These too, but not last: `pin the 2024 report`.
const INNER_LINKS: &str = "for on my the от для моей у";
const MOST_LINKS: usize = 5;
const SIGNS: [char; 11] = [' ', ':', '：', '=', '"', '\'', '’', '\\', '-', '—', '–'];
const MOST_SPARE_CODES: usize = 24;

/// Whether a field with this name holds a PIN or a card's code.
pub fn is_cue(field: &str) -> bool {
    key_set!(NAMES = "pin" "pincode" "пин" "пинкод" "cvv" "cvc" "cvn");
    chars::parts_backwards(field).next().is_some_and(|last| NAMES.contains(key(last)))
}

/// A chip's pins have shorter numbers, and India's postal `PIN code` a longer one.
pub fn pin(text: &str, at: usize, spans: &mut Vec<Span>) -> usize {
    number(text, at, 4, spans)
}

pub fn of_a_card(text: &str, at: usize, spans: &mut Vec<Span>) -> usize {
    number(text, at + usize::from(at > 0 && slice(text, at..).starts_with("2")), 3, spans)
}

/// A card's code, where it is called by other words.
pub fn described(text: &str, at: usize, spans: &mut Vec<Span>) -> usize {
    const NAMES: [&str; 8] = [
        "securitycode",
        "codeontheback",
        "digitsontheback",
        "кодсобратнойстороны",
        "цифрысобратнойстороны",
        "коднаобороте",
        "цифрынаобороте",
        "安全码",
    ];
    let is_named = || {
        let letters = chars::letters(chars::behind(text, at, REACH));
        NAMES.iter().any(|name| letters.ends_with(name))
    };
    if chars::ahead(text, at, REACH / 2).contains(|c: char| c.is_ascii_digit()) && is_named() {
        number(text, at, 3, spans);
    }
    at
}

fn number(text: &str, at: usize, least_digits: usize, spans: &mut Vec<Span>) -> usize {
    let range = run(text, after_links(text, at), |byte| byte.is_ascii_alphanumeric());
    let is_number = slice(text, range.clone()).bytes().all(|byte| byte.is_ascii_digit());
    let goes_on = goes_on(slice(text, range.end..));
    // `PIN1234` may be a part's number, and so may `pin-1234`.
    let is_apart =
        at == 0 || !matches!(slice(text, at..range.start), "" | "-") || !slice(text, ..at).ends_with(is_latin);
    if is_number && (least_digits..=4).contains(&range.len()) && is_apart && !goes_on {
        spans.push(Span { range: range.clone(), label: Label::PASSWORD });
        return range.end;
    }
    at
}

/// Whether the digits before this text start a longer number, such as a card's in its groups.
fn goes_on(rest: &str) -> bool {
    let is_a_group = |group: &&[u8; 5]| matches!(group, [b' ', digits @ ..] if digits.iter().all(u8::is_ascii_digit));
    matches!(rest.as_bytes(), [b'.' | b'-' | b'/' | b'_', b'0'..=b'9', ..])
        || rest.as_bytes().as_chunks().0.iter().take_while(is_a_group).nth(2).is_some()
}

/// The code that follows a card and its expiry with no name: `… 12/27 314`, `… 1227 314`, `…|12|2027|314`.
pub fn find_after_cards(passage: &Passage<'_>, _: &Settings, spans: &mut Vec<Span>) {
    let cards = spans.iter().filter(|span| span.label == Label::CARD);
    let codes: Vec<_> = cards.filter_map(|card| after_expiry(passage, passage.word_at(card.range.end))).collect();
    spans.extend(codes.into_iter().map(|range| Span { range, label: Label::PASSWORD }));
}

fn after_expiry(passage: &Passage<'_>, first: usize) -> Option<Range<usize>> {
    let spelling = |offset: usize| passage.words.get(first + offset).map_or("", |word| passage.spelling(word));
    let (month, year, length) = match (spelling(0).split_at_checked(2), passage.gap_before(first + 1)) {
        (Some((month, year)), _) if year.len() == 2 => (month, year, 1),
        (_, "/" | "|") => (spelling(0), spelling(1), 2),
        _ => return None,
    };
    let is_an_expiry = matches!((month.parse().ok()?, year.parse().ok()?), (1..=12_u16, 20..=49 | 2020..=2049_u16));
    let code = passage.words.get(first + length)?;
    let [lead, middle, rest] = [0, length, length + 1].map(|offset| passage.gap_before(first + offset));
    let parts = |gap| matches!(gap, " " | ", " | "," | "，" | "|" | " | " | ";" | "/" | "\n" | "\r\n");
    // `314 руб`, `314.50`
    let is_a_sum = matches!(rest, " " | "." | ",") && first + length + 1 < passage.words.len();
    let is_a_code = code.script == Script::Digits && code.range().len() == 3 && !is_a_sum;
    (is_an_expiry && parts(lead) && parts(middle) && is_a_code).then(|| code.range())
}

fn is_latin(c: char) -> bool {
    c.is_ascii_alphanumeric()
}

fn after_links(text: &str, at: usize) -> usize {
    let near = chars::ahead(text, at, REACH);
    let mut rest = near.trim_start_matches(SIGNS);
    let mut value = rest;
    for _ in 0..MOST_LINKS {
        let next = rest.trim_start_matches(char::is_alphabetic);
        let word = fold(slice(rest, ..rest.len() - next.len()));
        rest = next.trim_start_matches(SIGNS);
        if is_in(LINKS, &word) {
            value = rest;
        } else if !is_in(INNER_LINKS, &word) {
            break;
        }
    }
    at + near.len() - value.len()
}

/// The list after `Recovery codes:` or «резервные коды», and the value of `Unseal Key 2:`.
pub fn for_recovery(text: &str, at: usize, spans: &mut Vec<Span>) -> usize {
    let near = chars::ahead(text, at, REACH);
    let noun = near.trim_start_matches([' ', '_']);
    let rest = noun.trim_start_matches(char::is_alphabetic);
    let is_noun = |word: &str| is_in("code codes key keys код коды ключ", &fold(word));
    let rest = match chars::parts_backwards(chars::behind(text, at, REACH)).nth(1) {
        _ if is_noun(slice(noun, ..noun.len() - rest.len())) => rest,
        Some(before) if !before.is_ascii() && is_noun(before) => near,
        _ => return at,
    };
    let mut end = after_links(text, at + near.len() - rest.len());
    for _ in 0..MOST_SPARE_CODES {
        let Some(range) = spare_code(text, end) else { break };
        end = range.end;
        spans.push(Span { range, label: Label::PASSWORD });
    }
    at
}

/// The next item of a list, past its mark or its number.
fn spare_code(text: &str, from: usize) -> Option<Range<usize>> {
    let near = chars::ahead(text, from, REACH);
    let is_mark = |c: char| c.is_whitespace() || ",;[\"'`*•-".contains(c);
    let item = near.trim_start_matches(is_mark);
    let numbered = item.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', ')', ':']);
    let item = numbered.filter(|rest| item.len() - rest.len() <= 3).map_or(item, |it| it.trim_start_matches(is_mark));
    let start = from + near.len() - item.len();
    let length = match item.as_bytes().get(..9) {
        Some([first @ .., b' ', a, b, c, d]) if first.iter().chain([a, b, c, d]).all(u8::is_ascii_digit) => 9,
        _ => chars::run_len(item, |byte| byte.is_ascii_alphanumeric() || b"-+/=".contains(&byte)),
    };
    let code = slice(item, ..length);
    let is_date = matches!(code.as_bytes(), [b'2', b'0', _, _, b'-', _, _, b'-', ..]);
    let is_a_path = code.contains('/') && code.len() < 40;
    let is_whole = !matches!(slice(item, length..).as_bytes(), [b'_' | b'(', ..] | [b'.', b'a'..=b'z', ..]);
    (length >= 8 && code.contains(|c: char| c.is_ascii_digit()) && !is_date && !is_a_path && is_whole)
        .then_some(start..start + length)
}
