//! Line numbers, as `cat -n`, `grep -n` and agents' tools print them.

use super::{Line, MOST_DIGITS};
use crate::detect::chars;
use crate::text::slice;

/// A space may stand before a bar. `grep` has a dash on the lines around a match.
const SIGNS: [(&str, Sign); 7] = [
    ("\t", Sign::Tab),
    ("→", Sign::Arrow),
    ("|", Sign::Bar),
    (" |", Sign::Bar),
    (" │", Sign::Bar),
    (":", Sign::Colon),
    ("-", Sign::Dash),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    Tab,
    Arrow,
    Bar,
    Colon,
    Dash,
}

struct Number {
    value: u32,
    /// An empty line may have lost it with its trailing space.
    sign: Option<Sign>,
    /// Of the number with its padding and its sign.
    bytes: usize,
}

pub(super) fn peel(lines: &mut [Line<'_>]) {
    let mut at = 0;
    while let Some((above, rest)) = lines.split_at_mut_checked(at).filter(|(_, rest)| !rest.is_empty()) {
        let numbers = run(rest);
        at += numbers.len().max(1);
        let counts = numbers.array_windows().any(|[a, b]| a.value + 1 == b.value);
        // A dash alone may be a date's.
        let sign = numbers.iter().filter_map(|number| number.sign).find(|sign| *sign != Sign::Dash);
        let Some(sign) = sign.filter(|sign| counts && !is_a_column(above, *sign)) else { continue };
        rest.iter_mut().zip(&numbers).for_each(|(line, number)| line.peel(number.bytes));
        let run = rest.get_mut(..numbers.len()).unwrap_or_default();
        let is_spaced = |line: &Line<'_>| line.rest.starts_with(' ') || line.rest.trim_ascii().is_empty();
        if matches!(sign, Sign::Bar | Sign::Colon) && run.iter().all(is_spaced) {
            run.iter_mut().for_each(|line| line.peel(usize::from(line.rest.starts_with(' '))));
        }
    }
}

/// The numbers of the first lines, while they have one kind of sign.
fn run(lines: &[Line<'_>]) -> Vec<Number> {
    let kind = |sign| if sign == Sign::Dash { Sign::Colon } else { sign };
    let mut numbers: Vec<Number> = Vec::new();
    for number in lines.iter().map_while(|line| number(line.rest)) {
        let is_alike = |first: &Number| number.sign.is_none() || first.sign.map(kind) == number.sign.map(kind);
        // A date or a phone may follow a numbered list, so a dash or no sign at all needs the very next number.
        let is_sure = number.sign.is_some_and(|sign| sign != Sign::Dash);
        let follows = |last: &Number| last.value + 1 == number.value || is_sure && last.sign != Some(Sign::Dash);
        if !(numbers.first().is_none_or(is_alike) && numbers.last().map_or(number.sign.is_some(), follows)) {
            break;
        }
        numbers.push(number);
    }
    numbers
}

fn number(line: &str) -> Option<Number> {
    let padded = line.trim_start_matches(' ');
    let padded = padded.strip_prefix('L').unwrap_or(padded);
    let digits = chars::run_len(padded, |byte| byte.is_ascii_digit());
    let (digits, rest) = padded.split_at_checked(digits).filter(|_| (1..=MOST_DIGITS).contains(&digits))?;
    let signed = SIGNS.iter().find(|(text, _)| rest.starts_with(text));
    let bytes = line.len() - rest.len() + signed.map_or(0, |(text, _)| text.len());
    (signed.is_some() || slice(line, bytes..).trim_ascii().is_empty()).then_some(Number {
        value: digits.parse().ok()?,
        sign: signed.map(|(_, sign)| *sign),
        bytes,
    })
}

/// Whether the numbers are the ids of a table's rows, which have a heading of their own.
fn is_a_column(above: &[Line<'_>], sign: Sign) -> bool {
    let mut near = above.iter().rev().take(3).map(|line| line.rest);
    near.find(|line| line.contains(char::is_alphanumeric)).is_some_and(|line| match sign {
        Sign::Tab => line.contains('\t') || line.trim_ascii_end().ends_with("FROM stdin;"),
        Sign::Bar => line.contains(['|', '│']),
        Sign::Arrow | Sign::Colon | Sign::Dash => false,
    })
}
