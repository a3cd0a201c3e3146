//! A name and its value, each in quotes, with a count between them: as PHP dumps an array and as `redis-cli` lists a hash.

use std::ops::Range;

use super::{MAX_HEADING_BYTES, MAX_VALUE_BYTES, Reader};
use crate::detect::{chars, remark};
use crate::text::slice;

/// What stands between the two, less its digits and white space: in `var_dump`, `serialize` and `redis-cli`.
const JOINTS: [&str; 6] =
    ["]=>string()", ":protected]=>string()", ":private]=>string()", "]=>array(){[]=>string()", ";s::", ")"];
const MAX_JOINT_BYTES: usize = 96;

pub(super) fn read(reader: &mut Reader<'_>) {
    let text = reader.text;
    for close in memchr::memchr_iter(b'"', text.as_bytes()) {
        if let Some((name, value)) = pair_at(text, close)
            && !reader.is_cue(&value)
            && !remark::is_about(slice(text, name.clone()), slice(text, value.clone()))
        {
            reader.pair(&name, &value);
        }
    }
}

/// The pair whose name ends with the quote at this offset.
fn pair_at(text: &str, close: usize) -> Option<(Range<usize>, Range<usize>)> {
    let starts_joint = matches!(text.as_bytes().get(close + 1)?, b']' | b';' | b':' | b'\n' | b'\r');
    let (joint, _) = starts_joint.then(|| chars::ahead(text, close + 1, MAX_JOINT_BYTES))?.split_once('"')?;
    let signs = || joint.bytes().filter(|byte| !byte.is_ascii_digit() && !byte.is_ascii_whitespace());
    if !JOINTS.iter().any(|known| signs().eq(known.bytes())) || !is_of_a_value(joint) {
        return None;
    }
    let start = close + joint.len() + 2;
    // `["name":"Class":private]`
    let behind = chars::behind(text, close, 2 * MAX_HEADING_BYTES);
    let named = if joint.starts_with(":private") { behind.rsplit_once("\":\"")?.0 } else { behind };
    let (end, (_, name)) = (close - behind.len() + named.len(), named.rsplit_once('"')?);
    let (value, _) = chars::ahead(text, start, MAX_VALUE_BYTES).split_once('"')?;
    Some((end - name.len()..end, start..start + value.len()))
}

/// In a numbered list the values have the even places.
fn is_of_a_value(joint: &str) -> bool {
    joint.contains([':', '(']) || joint.trim_end_matches([')', ' ']).ends_with(['0', '2', '4', '6', '8'])
}
