//! Who gets the bytes that several spans claim.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::Span;
use crate::label::Label;
use crate::text::slice;

/// The values that candidates leave: in order, apart, and none of them a token.
pub fn settle(text: &str, spans: Vec<Span>) -> Vec<Span> {
    if spans.is_empty() {
        return spans;
    }
    let mut spans = spare_tokens(text, part(spans));
    trim(text, &mut spans);
    spans
}

/// Puts spans in order and apart. Every byte that any of them covered stays covered.
///
/// A secret beats a value told by its form, which beats an address or a date, which beat a name; then the longer span
/// wins, then the one listed first. What is left of a loser becomes a span of its own.
pub(super) fn part(spans: Vec<Span>) -> Vec<Span> {
    let mut waiting: Vec<_> = spans.into_iter().filter(|span| !span.range.is_empty()).enumerate().collect();
    waiting.sort_by_cached_key(|(_, span)| span.range.start);
    let mut settled: Vec<Span> = Vec::with_capacity(waiting.len());
    let mut waiting = waiting.into_iter().peekable();
    let mut open = BinaryHeap::new();
    let (mut at, mut last_owner) = (0, None);
    loop {
        while let Some((order, Span { range, label })) = waiting.next_if(|(_, span)| span.range.start <= at) {
            open.push((rank(label), range.len(), Reverse(order), range.end, label));
        }
        while open.peek().is_some_and(|&(.., end, _)| end <= at) {
            open.pop();
        }
        let next_start = waiting.peek().map(|(_, span)| span.range.start);
        at = match (open.peek(), next_start) {
            (None, None) => return settled,
            (None, Some(start)) => start,
            (Some(&(_, _, owner, end, label)), _) => {
                let end = next_start.map_or(end, |start| start.min(end));
                match settled.last_mut() {
                    Some(last) if last_owner == Some(owner) => last.range.end = end,
                    _ => settled.push(Span { range: at..end, label }),
                }
                last_owner = Some(owner);
                end
            }
        };
    }
}

/// Takes spaces and commas off the ends of what [`part`] left of a loser, and drops a span that holds nothing else, or a
/// name with no letter left.
fn trim(text: &str, spans: &mut Vec<Span>) {
    let is_filler = |c: char| c.is_whitespace() || c == ',';
    spans.retain_mut(|span| {
        if !span.label.is_secret() {
            let head = slice(text, span.range.clone()).trim_end_matches(is_filler);
            let end = span.range.start + head.len();
            span.range = end - head.trim_start_matches(is_filler).len()..end;
        }
        slice(text, span.range.clone()).contains(|c: char| span.label != Label::NAME || c.is_alphanumeric())
    });
}

/// Spans that are in order and apart, without the parts of them that are tokens or redactions.
fn spare_tokens(text: &str, spans: Vec<Span>) -> Vec<Span> {
    let mut tokens = memchr::memchr2_iter(b'{', b'[', text.as_bytes()).filter_map(|at| token_at(text, at)).peekable();
    if tokens.peek().is_none() {
        return spans;
    }
    let mut kept = Vec::with_capacity(spans.len());
    for Span { mut range, label } in spans {
        while let Some(token) = tokens.peek().filter(|token| token.start < range.end).cloned() {
            kept.push(Span { range: range.start..token.start, label });
            range.start = range.start.max(token.end);
            if token.end > range.end {
                break;
            }
            tokens.next();
        }
        kept.push(Span { range, label });
    }
    kept.retain(|span| !span.range.is_empty());
    kept
}

/// `{{LABEL_xxxxxx}}` or `[REDACTED:LABEL]`.
fn token_at(text: &str, at: usize) -> Option<Range<usize>> {
    let rest = slice(text, at..);
    let is_token = rest.starts_with("{{");
    let inside = rest.strip_prefix(if is_token { "{{" } else { "[REDACTED:" })?;
    let label = inside.bytes().take(Label::MAX_LEN + 1).take_while(|&b| b.is_ascii_uppercase() || b == b'_').count();
    let tail = slice(inside, label..);
    let after = if is_token {
        let (id, after) = tail.split_at_checked(6)?;
        after.strip_prefix("}}").filter(|_| id.bytes().all(|b| matches!(b, b'a'..=b'z' | b'2'..=b'7')))?
    } else {
        tail.strip_prefix(']')?
    };
    (label > 0).then(|| at..text.len() - after.len())
}

fn rank(label: Label) -> u8 {
    match label {
        // What is left of a name is still a name, but a house number without its street could not be restored.
        Label::NAME => 0,
        Label::ADDRESS | Label::DOB => 1,
        _ if label.is_secret() => 3,
        _ => 2,
    }
}
