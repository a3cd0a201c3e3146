//! What test runners and access logs print beside the words `pass`, `password` and `token`.

use super::names::{MAX_NAME_BYTES, is_in};
use crate::detect::chars;
use crate::text::slice;

const VERDICTS: [&str; 6] = ["PASS", "FAIL", "SKIP", "XPASS", "XFAIL", "ERROR"];
/// How long a neighbouring line may be.
const LINE_BYTES: usize = 4 * MAX_NAME_BYTES;

/// Whether the name that starts at the offset says that a test has passed: Go's `--- PASS`, or one in a list of such.
pub fn is_a_verdict(text: &str, start: usize) -> bool {
    let (before, after) = (chars::behind(text, start, LINE_BYTES), chars::ahead(text, start, LINE_BYTES));
    let has_one = |line: &str| line.split_once(": ").is_some_and(|(first, _)| VERDICTS.contains(&first.trim_start()));
    let neighbours = || [before.rsplit('\n').nth(1), after.split('\n').nth(1)].into_iter().flatten();
    after.starts_with("PASS: ") && (before.ends_with("--- ") || neighbours().any(has_one))
}

/// What follows a route or a test's name: `HTTP/1.1`, `12.5ms`, `2>/dev/null`.
pub fn is_a_trailer(value: &str) -> bool {
    let (number, unit) = value.split_at(chars::run_len(value, |byte| byte.is_ascii_digit() || byte == b'.'));
    let is_duration = !number.is_empty() && (is_in("ms µs ns", unit) || unit == "s" && number.contains('.'));
    let is_redirection = number.len() == 1 && [">/", ">&"].iter().any(|sign| unit.starts_with(sign));
    is_duration || is_redirection || value.starts_with("HTTP/") && slice(value, "HTTP/".len()..).parse::<f32>().is_ok()
}

/// `src/h264.spec.js`
pub fn is_a_test_file(value: &str) -> bool {
    let is_test = || chars::parts_backwards(value).any(|part| is_in("test tests spec", part));
    value.rsplit_once('.').is_some_and(|(_, extension)| is_in("js jsx ts tsx mjs py rb sh go", extension) && is_test())
}
