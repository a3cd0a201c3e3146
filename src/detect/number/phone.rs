//! Phones: Russian, mainland Chinese and North American ones by their form, any other by its `+` or a cue.

use std::ops::Range;

use super::cue::Cue;
use super::digits::{Group, Join, Run};
use super::{Candidate, Evidence, MIN_DIGITS, Rule};
use crate::detect::{Span, chars};
use crate::label::Label;
use crate::text::{Passage, Script, slice};

/// E.164 allows no more.
const MAX_DIGITS: usize = 15;
/// The country codes of two digits. Those of one are 1 and 7, and all others have three.
const SHORT_COUNTRY_CODES: &str = "20 27 30 31 32 33 34 36 39 40 41 43 44 45 46 47 48 49 51 52 53 54 55 56 57 58 \
                                   60 61 62 63 64 65 66 81 82 84 86 90 91 92 93 94 95 98";

/// No country's code starts so. Not 8, since a Russian number is often typed with a `+` before its 8.
const UNASSIGNED: &str = "210 214 215 217 219 259 28 292 293 294 295 296 422 424 425 426 427 428 429";

/// The countries in which no number has more than so many digits after the code.
const NATIONAL_LENGTHS: [(usize, &str); 2] = [(9, "33 34 48 61 375 380 971 972 998"), (10, "44 81 90 91")];

pub(super) const RULE: Rule = Rule {
    label: Label::PHONE,
    evidence,
    is_valid: |digits| Plan::of(digits).is_some() || has_trunk_zero(digits),
    is_plausible: |number| number.is_complete() && number.digits.len() <= MAX_DIGITS,
};

/// A country's numbering plan.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plan {
    Russia,
    China,
    NorthAmerica,
    BritishMobile,
}

impl Plan {
    /// The plan of digits with no `+`, and the length of their prefix. Ten digits from 9 are taken for Russian.
    fn of(digits: &str) -> Option<(Self, usize)> {
        Some(match (digits.len(), digits.as_bytes()) {
            (10, [b'9', ..]) => (Self::Russia, 0),
            (10, [b'2'..=b'8', ..]) => (Self::NorthAmerica, 0),
            (11, [b'7' | b'8', b'3' | b'4' | b'7'..=b'9', ..]) => (Self::Russia, 1),
            (11, [b'1', b'3'..=b'9', ..]) => (Self::China, 0),
            (11, [b'1', b'2', ..]) => (Self::NorthAmerica, 1),
            (13, [b'8', b'6', b'1', b'3'..=b'9', ..]) => (Self::China, 2),
            (13, [b'0', b'0', b'1', b'2'..=b'9', ..]) => (Self::NorthAmerica, 3),
            (13, [b'0', b'0', b'7', ..]) => (Self::Russia, 3),
            (15, [b'0', b'0', b'8', b'6', b'1', ..]) => (Self::China, 4),
            _ => return None,
        })
    }
}

/// The plan of a phone as typed, if it is a known one, and how many of its digits are a country code or a trunk
/// prefix. The rest is the same however the phone is dialled.
pub fn split(typed: &str, digits: &str) -> (Option<Plan>, usize) {
    let has_plus = typed.contains(['+', '＋']) || typed.starts_with('%');
    let zeros = |from: usize| from + chars::run_len(slice(digits, from..), |digit| digit == b'0');
    let last_group = typed.rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default().chars().count();
    let first_group = typed.chars().take_while(|c| c.is_alphanumeric()).count();
    let own = digits.len().saturating_sub(10);
    let british_prefix = if slice(digits, own..).starts_with('7') { slice(digits, ..own) } else { "" };
    match (Plan::of(digits), digits.len(), digits.as_bytes()) {
        (_, 11, [b'1', ..]) if has_plus || first_group == 1 => (Some(Plan::NorthAmerica), 1),
        _ if ["0", "44", "440", "0044"].contains(&british_prefix) => (Some(Plan::BritishMobile), british_prefix.len()),
        (Some((_, 0)), ..) | (None, ..) if has_plus => (None, zeros(country_code_len(digits))),
        (Some((Plan::Russia, 1)), _, [b'8', ..=b'8', ..]) if has_plus => (None, zeros(country_code_len(digits))),
        (Some((Plan::Russia, 0)), ..) if last_group == 4 => (Some(Plan::NorthAmerica), 0),
        (Some((plan, prefix)), ..) => (Some(plan), prefix),
        (None, 11.., [b'0', b'0', ..]) => (None, zeros(2 + country_code_len(slice(digits, 2..)))),
        (None, ..) => (None, zeros(0)),
    }
}

/// How most countries dial at home, and China its landlines.
fn has_trunk_zero(digits: &str) -> bool {
    matches!((digits.len(), digits.as_bytes()), (10..=12, [b'0', b'1'..=b'9', ..]))
}

fn country_code_len(digits: &str) -> usize {
    match slice(digits, ..2) {
        start if start.starts_with(['1', '7']) => 1,
        start if SHORT_COUNTRY_CODES.split(' ').any(|code| code == start) => 2,
        _ => 3,
    }
}

/// Where the `+` before a number stands, unless it is a sum's or part of an encoded text.
pub fn plus_before(text: &str, start: usize) -> Option<usize> {
    let head = slice(text, ..start);
    let head = head.strip_suffix(['(', '（']).unwrap_or(head);
    let (head, is_spaced) = head.strip_suffix(' ').map_or((head, false), |head| (head, true));
    let head =
        head.strip_suffix(['+', '＋']).or_else(|| head.strip_suffix("%2B")).or_else(|| head.strip_suffix("%2b"))?;
    let follows_operand = head.ends_with(|c: char| c.is_ascii_alphanumeric()) && !chars::ends_with_escape(head);
    let is_russian = ["79", "7 9", "7 (", "7(", "7-9"].iter().any(|code| slice(text, start..).starts_with(code));
    (is_russian || !(is_spaced || follows_operand)).then_some(head.len())
}

pub(super) fn is_international(number: &Candidate<'_>) -> bool {
    let length = number.digits.len();
    let has_length = match number.digits.as_bytes() {
        [b'0', ..] => false,
        [b'1' | b'7', ..] if length == 11 => true,
        // With a digit too few or too many, unless that one is a number of its own.
        [b'1' | b'7', ..] => {
            let ends_in_group = number.groups.last().is_some_and(|last| (2..=7).contains(&last.digits.len()));
            number.is_whole()
                && matches!(length, 10 | 12)
                && (ends_in_group || number.digits.starts_with("79") && number.is_bare())
        }
        [b'8', b'6', b'1', ..] if length > 13 => false,
        _ if ends_with_another(number) => false,
        _ if number.is_bare() && UNASSIGNED.split(' ').any(|code| number.digits.starts_with(code)) => false,
        _ if number.is_bare() || number.is_in_thousands() => (10..=MAX_DIGITS).contains(&length),
        _ => (8..=if number.is_whole() { MAX_DIGITS } else { 13 }).contains(&length),
    };
    has_length && super::is_plain(number)
}

/// Whether the number is complete without its last group: `+44 7700 900123 14 days`.
fn ends_with_another(number: &Candidate<'_>) -> bool {
    let own =
        number.digits.len() - number.groups.last().filter(|last| last.is_border).map_or(0, |last| last.digits.len());
    let (code, rest) = number.digits.split_at_checked(country_code_len(number.digits)).unwrap_or_default();
    let length = own.checked_sub(code.len() + usize::from(rest.starts_with('0')));
    own < number.digits.len()
        && NATIONAL_LENGTHS
            .iter()
            .any(|(digits, codes)| length == Some(*digits) && codes.split(' ').any(|it| it == code))
}

/// The smaller Russian towns have numbers of six digits: «тел. 45-67-89». After a verb it must not read as a date.
pub(super) fn in_a_town(passage: &Passage<'_>, run: &Run) -> Option<Span> {
    let number = (run.groups.len() == 3).then(|| Candidate::new(passage, run, 0..3))??;
    let is_local = number.has_shape(&[2, 2, 2]) && number.joins().all(|join| join == Join::Dash);
    let is_a_date = || super::number_in(number.digits, 2..4).is_some_and(|month| month <= 12);
    let is_cued = || match Cue::before(passage, run.words.start) {
        Cue::Near(Label::PHONE) => true,
        Cue::Reach | Cue::Far(Label::PHONE) => number.is_among(Script::Cyrillic) && !is_a_date(),
        _ => false,
    };
    (is_local && number.ends_free() && is_cued()).then_some(Span { range: number.range, label: Label::PHONE })
}

/// After `call me at` or before `(office)`, any grouped number will do; a bare one must be valid.
pub(super) fn is_reachable(number: &Candidate<'_>) -> bool {
    let is_grouped = !number.is_bare() && (MIN_DIGITS..=13).contains(&number.digits.len());
    number.is_complete()
        && number.stands_free()
        && !number.ends_with_a_host()
        && (is_grouped || (RULE.is_valid)(number.digits))
}

/// `+1.4155550132`, as the registries of domains write it. With no cue it is a fraction.
pub(super) fn is_in_a_registry(number: &Candidate<'_>) -> bool {
    let is_so = |code: &Group, rest: &Group| code.digits.len() <= 3 && rest.join == Join::Dot && rest.digits.len() > 7;
    number.plus.is_some() && matches!(number.groups, [code, rest] if is_so(code, rest)) && number.ends_free()
}

/// The phone in `call 415-555-0132 9-5`. A longer group after it may be the end of a foreign number.
pub(super) fn precedes_hours(number: &Candidate<'_>) -> bool {
    let next = number.run.groups.iter().find(|group| group.range.start > number.range.end);
    number.is_tied(&[3, 3, 4])
        && is_dialled(number.digits)
        && next.is_some_and(|next| next.digits.len() <= 2)
        && number.stands_free()
}

/// Whether ten digits are a Russian mobile or a North American number, whose exchange never starts with 0 or 1.
pub fn is_dialled(digits: &str) -> bool {
    digits.len() == 10 && matches!(digits.as_bytes(), [b'9', ..] | [b'2'..=b'8', _, _, b'2'..=b'9', ..])
}

/// The number with its `+`, its opening bracket and its extension.
pub(super) fn extent(number: &Candidate<'_>) -> Range<usize> {
    let (text, range) = (number.passage.text, number.range.clone());
    let is_closed_first =
        slice(text, range.clone()).chars().find(|c| "()（）".contains(*c)).is_some_and(|c| ")）".contains(c));
    let start = match number.plus {
        Some(plus) if !slice(text, plus..).starts_with('%') => plus,
        _ => range.start,
    };
    let bracket = chars::before(text, start).filter(|c| is_closed_first && "(（".contains(*c));
    start - bracket.map_or(0, char::len_utf8)..range.end + extension_len(text, range.end)
}

/// The length of an `x123` that starts at the offset.
pub fn extension_len(text: &str, at: usize) -> usize {
    let Some(rest) = chars::ahead(text, at, 8).strip_prefix(['x', 'X']) else { return 0 };
    let digits = chars::run_len(rest, |byte| byte.is_ascii_digit());
    if (1..=5).contains(&digits) && chars::run_len(rest, |byte| byte.is_ascii_alphanumeric()) == digits {
        digits + 1
    } else {
        0
    }
}

fn evidence(number: &Candidate<'_>) -> Evidence {
    let has_shape = |shapes: &[&[usize]]| shapes.iter().any(|shape| number.has_shape(shape));
    // In a row of numbers with only spaces between them, any few may look like a phone.
    let is_marked_off = number.is_whole() || number.joins().any(|join| join != Join::Space);
    let is_compact = (number.is_whole() || number.groups.len() <= 3) && !number.is_in_thousands();
    let is_in_russian = || number.is_among(Script::Cyrillic);
    let is_in_sentence = || number.is_in_prose() || (number.is_bare() && number.is_beside_number());
    Evidence::likely_if(match Plan::of(number.digits) {
        Some((Plan::Russia, 1)) if has_shape(&[&[1, 3, 3, 2, 2], &[1, 3, 3, 4], &[1, 4, 2, 2, 2]]) => {
            return Evidence::Certain;
        }
        Some((_, 0)) if has_bracketed_code(number) && number.has_shape(&[3, 3, 4]) && number.has_join(Join::Dash) => {
            return Evidence::Certain;
        }
        _ if is_compact && number.is_listed_with_name() => true,
        Some((Plan::Russia, prefix @ 1..)) => {
            let is_common =
                ["9", "495", "499", "812"].iter().any(|code| slice(number.digits, prefix..).starts_with(code));
            let is_telling = is_common || (!number.is_bare() && number.is_whole()) || is_in_russian();
            is_telling && (is_compact || number.has_join(Join::Bracket))
        }
        Some(_) if is_citation(number) => false,
        Some((_, 0)) if is_a_russian_landline(number) && is_in_russian() => true,
        Some(_) if has_shape(&[&[3, 3, 4], &[1, 3, 3, 4], &[3, 3, 3, 4], &[3, 3, 2, 2]]) => {
            // No North American exchange starts with 0 or 1, and pairs are the Russian way.
            let is_in_use = || match number.digits.as_bytes() {
                _ if number.has_shape(&[3, 3, 2, 2]) => number.digits.starts_with('9') && is_in_russian(),
                [.., exchange, _, _, _, _, _, _] => *exchange >= b'2' || is_in_russian(),
                _ => false,
            };
            is_marked_off || (number.is_beside_number() && is_in_use())
        }
        Some((Plan::China, _)) => {
            // In Russian, `1985 4410-207` is a year and an order.
            let is_compact = is_compact && (number.is_bare() || !is_in_russian());
            // `14.00.50727.42` is a version.
            let is_compact = is_compact && !number.has_join(Join::Dot);
            has_shape(&[&[3, 4, 4], &[2, 3, 4, 4], &[4, 3, 4, 4], &[2, 11], &[4, 11]])
                || (is_compact && (is_in_sentence() && !is_a_reading(number) || number.is_among(Script::Han)))
        }
        Some((Plan::NorthAmerica, 1)) if number.is_bare() && is_dialled(slice(number.digits, 1..)) => {
            let is_in_words = chars::before(number.passage.text, number.range.start).is_none_or(char::is_whitespace);
            is_in_words && is_in_sentence() && !is_in_russian() || number.is_someones()
        }
        Some((plan, _)) => {
            (number.has_shape(&[3, 7]) && number.has_join(Join::Bracket))
                || (is_compact
                    && is_in_sentence()
                    && ((plan == Plan::Russia && is_in_russian()) || number.is_someones()))
        }
        None if has_shape(&[&[3, 8], &[4, 7], &[4, 8], &[3, 4, 4], &[4, 4, 4]]) && number.is_among(Script::Han) => true,
        // A mobile in Taiwan.
        None if number.digits.starts_with("09")
            && has_shape(&[&[10], &[4, 6], &[4, 3, 3]])
            && number.is_among(Script::Han) =>
        {
            true
        }
        None => is_national(number),
    })
}

/// What a machine prints: columns that end with a small number, as of `ps`, or a size such as 16 GiB in bytes.
fn is_a_reading(number: &Candidate<'_>) -> bool {
    const LEAST_UNIT: u64 = 1 << 16;
    match number.groups {
        [first, .., last] => last.digits.len() == 1 || first.digits.len() > 4 && last.digits.len() == 2,
        _ => number.digits.parse::<u64>().is_ok_and(|bytes| bytes.is_multiple_of(LEAST_UNIT)),
    }
}

/// With its town's code and no 8: «3452 45-67-89», «495 2045831».
fn is_a_russian_landline(number: &Candidate<'_>) -> bool {
    let is_a_capital_s = ["495", "499", "812"].iter().any(|code| number.digits.starts_with(code));
    let is_in_pairs = number.has_shape(&[4, 2, 2, 2]) && number.joins().skip(1).all(|join| join == Join::Dash);
    number.is_whole()
        && number.digits.starts_with(['3', '4', '8'])
        && (is_in_pairs || is_a_capital_s && number.has_shape(&[3, 7]))
}

/// Pages and a year: `241-248 (1971)`.
fn is_citation(number: &Candidate<'_>) -> bool {
    if !number.has_shape(&[3, 3, 4]) || !number.joins().map(|join| join == Join::Dash).eq([true, false]) {
        return false;
    }
    let [first, last, year] = [0..3, 3..6, 6..10].map(|part| slice(number.digits, part).parse().unwrap_or(0_u32));
    (first + 1..first + 100).contains(&last) && (1800..2050).contains(&year)
}

/// `(0191) 496 0912`
fn has_bracketed_code(number: &Candidate<'_>) -> bool {
    chars::before(number.passage.text, number.range.start) == Some('(') && number.joins().next() == Some(Join::Bracket)
}

/// A number with a trunk zero, in the groups that phones are printed in. A British mobile needs no groups.
fn is_national(number: &Candidate<'_>) -> bool {
    let has_shape = |shapes: &[&[usize]]| shapes.iter().any(|shape| number.has_shape(shape));
    let is_british_mobile =
        matches!((number.digits.len(), number.digits.as_bytes()), (11, [b'0', b'7', b'1'..=b'9', ..]));
    if is_british_mobile && has_shape(&[&[11], &[5, 6], &[5, 3, 3], &[4, 3, 4]]) && !number.is_among(Script::Cyrillic) {
        let is_printed = number.has_shape(&[5, 6]) && number.has_join(Join::Space);
        return is_printed || number.is_in_prose() || number.is_beside_number() || number.fills_a_cell();
    }
    if has_bracketed_code(number) && number.is_whole() && number.groups.len() <= 4 {
        return true;
    }
    let is_printed = if number.groups.len() >= 5 && !number.has_join(Join::Dot) {
        // Pairs with spaces are more often bytes or days, unless they start as a French mobile does.
        let is_row_of_days = (2..10).step_by(2).all(|at| slice(number.digits, at..at + 2) <= "31");
        number.has_shape(&[2; 5]) && matches!(slice(number.digits, ..2), "06" | "07") && !is_row_of_days
    } else if has_shape(&[&[5, 6], &[5, 3, 3], &[4, 7], &[4, 8]]) {
        number.joins().all(|join| matches!(join, Join::Space | Join::Bracket))
    } else {
        number.groups.iter().all(|group| (2..=4).contains(&group.digits.len()))
            && number.digits.len() <= 11
            && !number.has_shape(&[3, 3, 3, 2])
    };
    is_printed && number.is_in_prose()
}
