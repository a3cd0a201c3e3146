//! The authors of the works that a source file cites.

use std::ops::Range;

use crate::detect::chars;
use crate::detect::source::{is_comment, uncommented};
use crate::text::fold;

/// How many bytes before a name are read.
const REACH: usize = 1200;
/// How many bytes of other authors may stand between a name and the mark of its citation.
const AUTHORS_BYTES: usize = 120;
/// How many lines an entry in a list of references takes at most.
const ENTRY_LINES: usize = 5;
const HEADINGS: [&str; 4] = ["references", "reference", "bibliography", "literature"];

/// The name is a range of bytes in a source file.
pub fn cites(text: &str, name: Range<usize>) -> bool {
    let lines = || chars::behind(text, name.start, REACH).rsplit('\n');
    let above = lines().map(uncommented).take(ENTRY_LINES).enumerate();
    above.take_while(|(above, line)| *above == 0 || !line.is_empty()).any(|(_, line)| starts_an_entry(line))
        || is_under_heading(lines())
        || precedes_a_mark(chars::ahead(text, name.end, AUTHORS_BYTES))
}

/// reStructuredText marks a label, and any other is a number. `[0] => Ann` is no entry, but a dump of data.
fn starts_an_entry(line: &str) -> bool {
    let marked = line.strip_prefix(".. ");
    let label = marked.unwrap_or(line).strip_prefix('[').and_then(|rest| rest.split_once(']'));
    label.is_some_and(|(label, rest)| {
        let is_number = label.trim_start_matches('^').parse::<u8>().is_ok();
        marked.is_some() || is_number && !rest.trim_start_matches([':', ' ']).starts_with(['=', '"', '\'', ','])
    })
}

/// A section ends with its comment or its docstring, where the next one is underlined, or at an example.
fn is_under_heading<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let (mut is_underlined, mut are_comments) = (false, true);
    for whole in lines {
        let line = uncommented(whole);
        if line.len() < 16 && HEADINGS.contains(&fold(line.trim_end_matches(':')).as_str()) {
            return are_comments || !is_comment(whole);
        }
        if is_underlined || ["\"\"\"", "'''", "*/", " = ", ">>> "].iter().any(|sign| whole.contains(sign)) {
            break;
        }
        (is_underlined, are_comments) = (line.starts_with("---"), are_comments && is_comment(whole));
    }
    false
}

/// `Novak et al.`, `Novak and Marsh (2009)`, `Peter Novak [2]_`: nothing but other names lies before the mark.
fn precedes_a_mark(rest: &str) -> bool {
    let is_mark = |word: &str| match word.trim_end_matches(['.', ',', ':', ';']).as_bytes() {
        [b'(', b'1', b'8' | b'9', b'0'..=b'9', b'0'..=b'9', b')']
        | [b'(', b'2', b'0', b'0'..=b'9', b'0'..=b'9', b')'] => true,
        [b'[', .., b']', b'_'] => true,
        word => word == b"al",
    };
    let is_of_authors = |word: &str| {
        let is_name = word.starts_with(char::is_uppercase) && (!word.ends_with('.') || word.len() <= 4);
        is_name && !word.contains(['"', '(', '=']) || ["and", "et", "&", ",", ".", ".,"].contains(&word)
    };
    rest.lines()
        .map(uncommented)
        .flat_map(str::split_ascii_whitespace)
        .find(|word| !is_of_authors(word))
        .is_some_and(is_mark)
}
