//! Letters outside ASCII as programs and mail spell them: `\xd0\x9a`, `\320\232`, `\\u041a`, `\u{41a}`, `=D0=9A`.

use super::encoded::number;
use super::{Change, slice};

/// How long a line of quoted-printable text is that goes on in the next.
const SOFT_LINE: std::ops::Range<usize> = 72..76;

/// In order and apart. The soft break of a line reads as nothing.
pub fn escapes(text: &str, is_soft: impl Fn(usize) -> bool) -> impl Iterator<Item = Change> {
    let mut end = 0;
    memchr::memchr2_iter(b'\\', b'=', text.as_bytes()).filter_map(move |at| {
        let rest = slice(text, at..);
        let (length, c) = match rest.as_bytes() {
            _ if at < end => None,
            [b'=', b'\r' | b'\n', ..] => is_soft(at).then(|| (rest.len() - after_break(rest).len(), None)),
            [b'=', b'C'..=b'F', ..] | [b'\\', ..] => {
                code_point(rest).or_else(|| in_bytes(rest)).map(|(n, c)| (n, Some(c)))
            }
            _ => None,
        }?;
        end = at + length;
        (length > 0).then_some((at..end, c))
    })
}

/// Whether the `=` at this offset ends a full line in which each other one starts an escape. Base64 may end so too.
pub fn is_soft_break(text: &str, at: usize) -> bool {
    let line = slice(text, text.ceil_char_boundary(at.saturating_sub(SOFT_LINE.end))..at).rsplit('\n').next();
    let is_escape = |rest: &str| rest.bytes().take(2).filter(|it| matches!(it, b'0'..=b'9' | b'A'..=b'F')).count() == 2;
    line.is_some_and(|line| SOFT_LINE.contains(&line.len()) && line.split('=').skip(1).all(is_escape))
}

fn after_break(text: &str) -> &str {
    text.strip_prefix("=\r\n").or_else(|| text.strip_prefix("=\n")).unwrap_or(text)
}

/// Each level of quoting doubles the backslashes.
fn after_backslashes(text: &str) -> Option<&str> {
    let count = text.bytes().take(8).take_while(|byte| *byte == b'\\').count();
    text.get(count..).filter(|_| count > 0)
}

fn code_point(text: &str) -> Option<(usize, char)> {
    let rest = after_backslashes(text)?.strip_prefix('u')?;
    let (digits, length) = match rest.strip_prefix('{') {
        Some(inside) => {
            inside.bytes().take(7).position(|byte| byte == b'}').map(|end| (slice(inside, ..end), end + 2))?
        }
        None => (rest.get(..4)?, 4),
    };
    Some((text.len() - rest.len() + length, char::from_u32(number(digits, 16)?).filter(|c| !c.is_ascii())?))
}

/// One character of UTF-8.
fn in_bytes(text: &str) -> Option<(usize, char)> {
    let (lead, mut rest) = byte(text)?;
    let mut all = [lead, 0, 0, 0];
    let bytes = all.get_mut(..lead.leading_ones() as usize)?;
    for next in bytes.iter_mut().skip(1) {
        (*next, rest) = byte(after_break(rest))?;
    }
    Some((text.len() - rest.len(), str::from_utf8(bytes).ok()?.chars().next()?))
}

fn byte(text: &str) -> Option<(u8, &str)> {
    let (rest, length, radix) = match after_backslashes(text) {
        Some(rest) => rest.strip_prefix('x').map_or((rest, 3, 8), |rest| (rest, 2, 16)),
        None => (text.strip_prefix('=')?, 2, 16),
    };
    let (digits, rest) = rest.split_at_checked(length)?;
    Some((number(digits, radix)?.try_into().ok()?, rest))
}

#[cfg(test)]
mod tests {
    use crate::text::Passage;
    use crate::text::encoded::decode;

    #[test]
    fn only_a_full_line_of_quoted_printable_text_goes_on_in_the_next() {
        let goes_on = |line: String| !Passage::prose(&format!("To: all\n{line}=\nsh")).decoded().is_empty();
        assert!(goes_on(format!("{:>75}", "x=3D1 Mar")));
        assert!(!goes_on(format!("{:>75}", "KEY=q7Lm")) && !goes_on("let sum ".to_owned()));
    }

    #[test]
    fn each_notation_says_the_same() {
        for text in [
            r"\xd0\xaf\xE7\x8E\x8B",
            r"\\xd0\\xaf\\xe7\\x8e\\x8b",
            r"\320\257\347\216\213",
            r"\\u042f\\u738B",
            r"\u{42f}\u{738b}",
            "=D0=AF=E7=8E=8B",
            "=D0=\r\n=AF=\n=E7=8E=8B",
        ] {
            assert_eq!(decode(text).as_deref(), Some("Я王"), "{text}");
        }
    }

    #[test]
    fn what_is_ascii_or_no_whole_character_stays() {
        for text in [r"\x41\101\u0041", r"\xd0", r"\xd0\x41", r"\xff\xfe", r"\777\777", r"\u{d800}\u{", "a=DE b=20"] {
            assert_eq!(decode(text), None, "{text}");
        }
    }
}
