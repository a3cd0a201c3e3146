//! Whether a place in a text is in a program's source, its comments included.

use std::ops::Range;

use crate::text::slice;

/// How many bytes on either side are read.
const REACH: usize = 600;
/// One line alone may be a command or a formula in a letter.
const LEAST_LINES: usize = 2;

const STARTS: [&str; 10] = ["//", "#[", "def ", "class ", "import ", "return ", "pub ", "let ", ">>> ", "\"\"\""];
/// These begin a line of prose too, so they count only among other code.
const KEYWORDS: [&str; 10] = ["impl ", "impl<", "fn ", "use ", "for ", "if ", "while ", "with ", "from ", "del "];
const ENDS: [&str; 7] = ["{", ");", "};", "):", "\"\"\"", "),", "',"];

/// A line that starts at the margin with none of a program's signs is the prose around a listing.
pub fn surrounds(text: &str, place: Range<usize>) -> bool {
    let before = slice(text, text.floor_char_boundary(place.start.saturating_sub(REACH))..place.start);
    let start = place.start - before.len();
    let near = slice(text, start..text.floor_char_boundary(place.end + REACH));
    let own = slice(near, before.rfind('\n').map_or(0, |at| at + 1)..).lines().next().unwrap_or_default();
    near.contains('\n')
        && (own.starts_with([' ', '\t', '#']) || KEYWORDS.iter().any(|word| own.starts_with(word)) || is_code(own))
        && near.lines().filter(|line| is_code(line)).nth(LEAST_LINES - 1).is_some()
}

fn is_code(line: &str) -> bool {
    let line = line.trim_ascii();
    STARTS.iter().any(|start| line.starts_with(start))
        || ENDS.iter().any(|end| line.ends_with(end))
        || line
            .as_bytes()
            .array_windows()
            .any(|sign| matches!(sign, [b':', b':', _] | [_, b'(', b')'] | b" = " | b"  #"))
}
