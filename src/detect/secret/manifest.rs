//! The values of a Kubernetes `Secret` in YAML, whatever their names are.

use super::literal;
use crate::detect::{Span, chars};
use crate::label::Label;
use crate::text::{holds, slice};

/// How far above its data the kind of an object may stand.
const REACH: usize = 1024;
/// In a list of objects, in an indented listing. The limit keeps the search linear.
const MAX_DEPTH: usize = 8;
/// Longer than `true` or a port in base64.
pub const LEAST_DATA_BYTES: usize = 9;

/// The offset ends the word `data` or `stringData`, and is returned: the other rules read the block too.
pub fn find(text: &str, at: usize, spans: &mut Vec<Span>) -> usize {
    let Some(sign) = [":\n", ":\r\n"].into_iter().find(|sign| slice(text, at..).starts_with(sign)) else { return at };
    let mut above = chars::behind(text, at, REACH).rsplit('\n');
    let Some(depth) = above.next().filter(|own| !own.trim_start().contains(' ')).map(indent) else { return at };
    if depth > MAX_DEPTH {
        return at;
    }
    let start = at + sign.len();
    let block = slice(text, start..).split_inclusive('\n').take_while(|line| indent(line) > depth);
    let end = start + block.map(str::len).sum::<usize>();
    let [before, after] = [chars::behind(text, at, REACH), chars::ahead(text, end, REACH)];
    if !holds(before, "Secret") && !holds(after, "Secret")
        || kind(above, depth).or_else(|| kind(after.lines(), depth)) != Some("Secret")
    {
        return at;
    }
    let (mut line_start, own_depth) = (start, indent(slice(text, start..end)));
    for line in slice(text, start..end).split_inclusive('\n') {
        // Deeper lines are a file's, which the other rules read.
        if let Some((_, value)) = line.split_once(": ").filter(|_| indent(line) == own_depth) {
            let opened = value.trim_start_matches([' ', '"', '\'']);
            let value = opened.split(" #").next().unwrap_or_default().trim_end().trim_end_matches(['"', '\'']);
            let start = line_start + line.len() - opened.len();
            if value.len() >= LEAST_DATA_BYTES && !literal::is_stand_in(value) {
                spans.push(Span { range: start..start + value.len(), label: Label::PASSWORD });
            }
        }
        line_start += line.len();
    }
    at
}

/// The `kind` among the members at this depth, if these lines lead to it before the object ends.
fn kind<'a>(lines: impl Iterator<Item = &'a str>, depth: usize) -> Option<&'a str> {
    let mut own =
        lines.take_while(|line| !line.starts_with("---") && (indent(line) >= depth || line.trim().is_empty()));
    own.find_map(|line| slice(line, depth..).strip_prefix("kind: ")).map(str::trim)
}

fn indent(line: &str) -> usize {
    chars::run_len(line, |byte| byte == b' ')
}
