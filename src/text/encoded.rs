//! Text in the escapes of URLs and HTML (`%D0%9A`, `&#1050;`), or of programs and mail, read as well for what it says.

use std::ops::Range;

use percent_encoding::{percent_decode_str, percent_encode_byte};

use super::passage::Split;
use super::{Change, Field, Passage, Rewritten, bytes, slice};

/// How an encoded word of a mail header starts.
pub const MAIL_WORD: &str = "=?";

/// In a link to a map, what follows these is written as in a query.
const MAP_PATHS: [&str; 3] = ["/place/", "/search/", "/dir/"];

const NAMED: [(&str, char); 5] =
    [("&nbsp;", '\u{a0}'), ("&apos;", '\''), ("&thinsp;", '\u{2009}'), ("&shy;", '\u{ad}'), ("&ndash;", '–')];

/// A part of a text around one escape or several, decoded.
pub struct Decoded {
    pub part: Rewritten,
    split: Split,
    is_whole: bool,
}

impl Decoded {
    pub(super) fn all_in(original: &str) -> Vec<Self> {
        let mut query = Query::default();
        let escapes =
            escapes(original, |at| query.has(original, at), &|at| bytes::is_soft_break(original, at)).into_iter();
        let decoded = |part: Rewritten| {
            let is_whole = part.original(&(0..part.text.len())) == (0..original.len());
            Self { split: Split::of(&part.text), part, is_whole }
        };
        Rewritten::around(original, escapes).into_iter().map(decoded).collect()
    }

    /// Where these bytes are in the original, if an escape is among them or beside them. The rest reads the same there.
    pub fn place(&self, range: &Range<usize>) -> Option<Range<usize>> {
        self.part.touches(range).then(|| self.part.original(range))
    }

    /// A field describes the whole of a text, and not a part of a long one.
    pub fn passage<'a>(&'a self, whole: &Passage<'a>) -> Passage<'a> {
        self.split.passage(&self.part.text, if self.is_whole { whole.field } else { Field::default() })
    }
}

/// What a value says, if it has escapes. Inside one, a `+` is a query's space unless it is an e-mail address's.
pub fn decode(text: &str) -> Option<String> {
    let (mut decoded, mut at) = (String::new(), 0);
    let is_query = !text.contains(['@', ' ']) && !text.contains("%40");
    for (escape, c) in escapes(text, |plus| plus > 0 && is_query, &|_| true) {
        decoded += slice(text, at..escape.start);
        decoded.extend(c);
        at = escape.end;
    }
    (at > 0).then(|| decoded + slice(text, at..))
}

/// The length of a URL's or XML's escape of an ASCII sign at the start of the text, and that sign.
pub fn sign(text: &str) -> Option<(usize, char)> {
    const OF_XML: [(&str, char); 4] = [("&amp;", '&'), ("&lt;", '<'), ("&gt;", '>'), ("&quot;", '"')];
    let of_xml = || OF_XML.iter().find(|(name, _)| text.starts_with(name)).map(|(name, c)| (name.len(), *c));
    percent(text).or_else(of_xml).or_else(|| entity(text)).filter(|(_, c)| c.is_ascii_punctuation())
}

/// Whether a character outside ASCII is percent-encoded in the text.
pub fn has_encoded_letters(text: &str) -> bool {
    text.is_ascii() && !percent_decode_str(text).all(|byte| byte.is_ascii())
}

/// The value for a place in a URL where `written` stood. Only the signs that were left bare there stay so.
pub fn percent_encode_like(written: &str, value: &str) -> String {
    let mut encoded = String::with_capacity(3 * value.len());
    for byte in value.bytes() {
        match byte {
            b' ' if slice(written, 1..).contains('+') => encoded.push('+'),
            b'+' if written.starts_with('+') => encoded.push('+'),
            b'%' | b'+' | 0x80.. => encoded += percent_encode_byte(byte),
            _ if byte.is_ascii_alphanumeric() || written.as_bytes().contains(&byte) => encoded.push(char::from(byte)),
            _ => encoded += percent_encode_byte(byte),
        }
    }
    encoded
}

/// The last value of a URL's query that was asked about, so that a text is walked once.
#[derive(Default)]
struct Query {
    end: usize,
    is_value: bool,
}

impl Query {
    /// Whether the byte is inside the value of `?key=value`, past its start. Ask in the order of the text.
    fn has(&mut self, text: &str, at: usize) -> bool {
        if at < self.end {
            return self.is_value;
        }
        let is_plain = |c: char| c.is_alphanumeric() || "%+-_.,~*()[]".contains(c);
        let before = slice(text, ..at).trim_end_matches(is_plain);
        let key = before.strip_suffix('=').map(|key| key.trim_end_matches(is_plain));
        self.end = text.len() - slice(text, at..).trim_start_matches(is_plain).len();
        // A form's body has no `?` before its first key.
        let next = slice(text, self.end..).strip_prefix('&').map(|next| next.trim_start_matches(is_plain));
        let is_first = next.is_some_and(|sign| sign.starts_with('='));
        self.is_value = key.is_some_and(|key| key.ends_with(['?', '&']) || key.ends_with("&amp;") || is_first)
            || MAP_PATHS.iter().any(|path| before.ends_with(path));
        self.is_value && before.len() < at
    }
}

/// The two tests are for a `+` and for an `=` that ends a line.
fn escapes(text: &str, mut is_space: impl FnMut(usize) -> bool, is_soft: &dyn Fn(usize) -> bool) -> Vec<Change> {
    let of_the_web = memchr::memchr3_iter(b'%', b'&', b'+', text.as_bytes()).filter_map(move |at| {
        let rest = slice(text, at..);
        let (length, c) = match rest.as_bytes() {
            [b'%', ..] => percent(rest).filter(|(_, c)| !is_read_as_written(text, at, *c)),
            [b'&', ..] => entity(rest),
            _ => is_space(at).then_some((1, ' ')),
        }?;
        Some((at..at + length, Some(c)))
    });
    let mut escapes: Vec<_> = of_the_web.chain(bytes::escapes(text, is_soft)).collect();
    escapes.sort_by_cached_key(|(range, _)| range.start);
    escapes
}

/// The rules for e-mail addresses and phones read `%40` and `%2B` themselves, and keep them in a surrogate. One that opens
/// a word belongs to neither: `q=%2BMarsh`, `%40Helen`.
fn is_read_as_written(text: &str, at: usize, sign: char) -> bool {
    let (before, after) = (slice(text, ..at), slice(text, at + 3..));
    let opens_a_word = || {
        (before.is_empty() || before.ends_with(['=', '+', '/', ' ']) || before.ends_with("%20"))
            && (after.starts_with(char::is_alphabetic) || percent(after).is_some_and(|(_, c)| c.is_alphabetic()))
    };
    // A mailbox's tag: `ann%2Bshop%40…`.
    let is_inside =
        || before.ends_with(char::is_alphanumeric) && !slice(before, ..before.len().saturating_sub(2)).ends_with('%');
    (sign == '@' || sign == '+' && !is_inside()) && !opens_a_word()
}

fn percent(text: &str) -> Option<(usize, char)> {
    let lead = number(text.strip_prefix('%')?.get(..2)?, 16)? as u8;
    let length = 3 * lead.leading_ones().max(1) as usize;
    let decoded = percent_decode_str(text.get(..length)?).decode_utf8().ok()?;
    Some((length, decoded.chars().next().filter(|c| 3 * c.len_utf8() == length && 3 * decoded.len() == length)?))
}

fn entity(text: &str) -> Option<(usize, char)> {
    let Some(rest) = text.strip_prefix("&#") else {
        return NAMED.iter().find(|(name, _)| text.starts_with(name)).map(|(name, c)| (name.len(), *c));
    };
    let digits = slice(rest, ..rest.bytes().take(8).position(|byte| byte == b';')?);
    let code = digits.strip_prefix(['x', 'X']).map_or_else(|| number(digits, 10), |digits| number(digits, 16))?;
    Some((digits.len() + "&#;".len(), char::from_u32(code)?))
}

/// `from_str_radix` alone would take a sign.
pub(super) fn number(digits: &str, radix: u32) -> Option<u32> {
    u32::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+'))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn escapes_are_read_in_either_letter_case() {
        assert_eq!(decode("%D0%90%d1%81%D1%8F%20O&#39;Neill&nbsp;&#x738B;").unwrap(), "Ася O'Neill\u{a0}王");
    }

    #[test]
    fn a_plus_is_a_space_only_inside_the_value_of_a_query() {
        let parts = Decoded::all_in("a+b x=c+d /e+f?g=h+i+j&tel=+7+9 k+l");
        assert_eq!(parts[0].part.text, "a+b x=c+d /e+f?g=h i j&tel=+7 9 k+l");
        assert_eq!(Decoded::all_in("-d a=b+c&d=1 e=f+g&&h")[0].part.text, "-d a=b c&d=1 e=f+g&&h");
    }

    #[test]
    fn what_is_no_whole_escape_stays() {
        for text in [
            "100%", "%D0", "%D0%", "%D0abc", "%90", "% +5", "a+b@c", "%FF%FF", "a%40b", "&#;", "&#xD800;", "&#12",
            "&amp;",
        ] {
            assert_eq!(decode(text), None, "{text}");
        }
    }

    #[test]
    fn a_value_is_encoded_as_the_text_that_it_replaces() {
        assert_eq!(percent_encode_like("%D0%98-%D0%98", "Я-O'Neil &"), "%D0%AF-O%27Neil%20%26");
        assert_eq!(percent_encode_like("a+b", "c d+e"), "c+d%2Be");
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_place_in_the_original_says_the_same(text in "(%D0%9A|%20|&#1050;|%|&|я|[a-z]{1,150}| ){1,30}") {
            for decoded in Decoded::all_in(&text) {
                for (start, c) in decoded.part.text.char_indices() {
                    let Some(place) = decoded.place(&(start..start + c.len_utf8())) else { continue };
                    let written = slice(&text, place);
                    prop_assert_eq!(decode(written).unwrap_or(written.to_owned()), c.to_string());
                }
            }
        }
    }
}
