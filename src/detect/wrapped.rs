//! Values that the end of a line cuts in two, in prose that was wrapped to a width, as e-mail and PDFs are.

use std::ops::Range;

use super::{Span, chars};
use crate::label::Label;
use crate::text::{Passage, Rewritten, slice};

/// No narrower text is taken to be wrapped, and no longer line: in bytes, of which a Russian letter takes two.
const LINE_BYTES: Range<usize> = 40..240;
/// The indent, and the marks of a quoted letter.
const MARGIN: [char; 3] = [' ', '\t', '>'];
const LEAST_WORDS: usize = 6;
/// How many bytes from the break one of the value's digits stands, at most.
const NEAR: usize = 32;

/// What `find` gives across such breaks once they are spaces. `known` are the passage's own values, in order.
pub fn find(passage: &Passage<'_>, known: &[Span], find: impl Fn(&Passage<'_>) -> Vec<Span>) -> Vec<Span> {
    let text = passage.text;
    let is_known = |range: &Range<usize>| {
        let next = known.get(known.partition_point(|span| span.range.end <= range.start));
        next.is_some_and(|span| span.range.start < range.end)
    };
    let mut start = 0;
    let line_feeds = memchr::memchr_iter(b'\n', text.as_bytes());
    let breaks = line_feeds.filter_map(|end| soft_break(text, std::mem::replace(&mut start, end + 1), end));
    let breaks = breaks.filter(|gap| may_cut_value(text, gap) || is_known(&(gap.start - 1..gap.end + 1)));
    let mut spans = Vec::new();
    for part in Rewritten::around(text, breaks.map(|range| (range, Some(' ')))) {
        for Span { range, label } in find(&Passage::prose(&part.text)) {
            let range = part.original(&range);
            // A number that is whole on its line takes in no other.
            let is_new = matches!(label, Label::NAME | Label::ADDRESS) || !label.is_secret() && !is_known(&range);
            if is_new && slice(text, range.clone()).contains('\n') {
                spans.push(Span { range, label });
            }
        }
    }
    spans
}

/// The bytes between two lines, if the second goes on with the first one's sentence.
fn soft_break(text: &str, start: usize, line_feed: usize) -> Option<Range<usize>> {
    let line = Some(slice(text, start..line_feed)).filter(|line| LINE_BYTES.contains(&line.len()))?;
    let rest = chars::ahead(text, line_feed + 1, LINE_BYTES.start);
    let [words, next] = [line, rest].map(|it| it.trim_start_matches(MARGIN));
    let sentence = words.trim_end_matches([' ', '\r']);
    let end = line_feed + 1 + rest.len() - next.len();
    (goes_on(next) && is_prose(sentence)).then(|| line_feed - (words.len() - sentence.len())..end)
}

/// Most breaks are between two plain words, and are not worth reading again.
fn may_cut_value(text: &str, gap: &Range<usize>) -> bool {
    let (before, after) = (chars::behind(text, gap.start, NEAR), chars::ahead(text, gap.end, NEAR));
    let is_capitalised = |word: &str| word.starts_with(char::is_uppercase);
    before.bytes().chain(after.bytes()).any(|byte| byte.is_ascii_digit())
        || is_capitalised(after) && before.rsplit(' ').next().is_some_and(is_capitalised)
}

fn is_prose(line: &str) -> bool {
    line.starts_with(char::is_alphanumeric)
        && !line.bytes().any(|byte| matches!(byte, b'=' | b'|' | b'\t' | b'{' | b'[' | b'<' | b'_'))
        && !line.ends_with([':', ';', '!', '?'])
        && line.split(' ').filter(|word| word.starts_with(char::is_alphabetic)).nth(LEAST_WORDS - 1).is_some()
}

/// The item of a list, a log's entry and a field each start anew.
fn goes_on(start: &str) -> bool {
    let after_number = start.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_item = start.len() - after_number.len() == 1 && [". ", ") "].iter().any(|it| after_number.starts_with(it));
    let mut first_words = start.split([' ', '\n']).take(2);
    start.starts_with(|c: char| c.is_alphanumeric() || c == '(') && !is_item && !first_words.any(|it| it.contains(':'))
}
