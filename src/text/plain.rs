//! Text as a person reads it: with one kind of space and of hyphen, composed accents, and nothing that only styles it.
//!
//! Each change depends on the characters right beside it alone, so a stream is read as the whole text is.

use icu_normalizer::properties::CanonicalCompositionBorrowed;

use super::rewritten::{Change, Rewritten};
use super::{is_mark, places_of, slice};

/// They have no attributes, which might hold a value, and start no new line or cell.
const TAGS: [&str; 7] = ["b", "i", "u", "em", "mark", "span", "strong"];
const LINE_BREAKS: [&str; 3] = ["<br>", "<br/>", "<br />"];
/// The first byte of each character that a change may start with.
const STARTS: [[u8; 3]; 3] = [[b'*', b'<', 0xc2], [0xcc, 0xcd, 0xe2], [0xe3, 0xef, b'\\']];

/// `None` if the text is plain already, as most are.
pub fn rewrite(text: &str) -> Option<Rewritten> {
    let bytes = text.as_bytes();
    // Most pieces of a stream and most fields end here.
    if bytes.len() < 64 && !bytes.iter().any(|byte| matches!(byte, b'*' | b'<' | b'\\' | 0xc2..0xd0 | 0xe2..)) {
        return None;
    }
    let mut read_to = 0;
    let changes = places_of(text, STARTS).filter_map(|start| {
        let (length, change) = (start >= read_to).then(|| read(text, read_to, start))?;
        read_to = start + length;
        change
    });
    Rewritten::of(text, changes)
}

/// Whether the plain text has more lines than this one.
pub fn adds_lines(text: &str) -> bool {
    memchr::memchr_iter(b'<', text.as_bytes()).any(|at| line_break(slice(text, at..)).is_some())
}

/// A text that goes on, without the end that more of it may change or drop.
pub fn settled(mut text: &str) -> &str {
    loop {
        text = text.trim_end_matches(|c| is_invisible(c) || matches!(c, '*' | '–' | '．' | '\\'));
        if let Some(before) = text.strip_suffix(['(', '+']).filter(|before| before.ends_with('\\')) {
            text = before;
            continue;
        }
        let inside = text.strip_suffix('>').unwrap_or(text).bytes().rev().take("</strong".len());
        let length = inside.take_while(|byte| byte.is_ascii_alphabetic() || b"/ ".contains(byte)).count();
        match slice(text, ..text.len() - length - usize::from(text.ends_with('>'))).strip_suffix('<') {
            Some(before) => text = before,
            None => return text,
        }
    }
}

/// How many bytes from `start` on have been read, and their change. None reaches back before `from`.
fn read(text: &str, from: usize, start: usize) -> (usize, Option<Change>) {
    let (before, rest) = (slice(text, ..start).chars().next_back(), slice(text, start..));
    let Some(first) = rest.chars().next() else { return (1, None) };
    if let Some(length) = line_break(rest) {
        return (length, Some((start..start + length, Some('\n'))));
    }
    let length = first.len_utf8();
    let is_between = |test: fn(char) -> bool| before.is_some_and(test) && slice(rest, length..).starts_with(test);
    let new = match first {
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => ' ',
        '\u{2010}'..='\u{2012}' | '\u{2212}' => '-',
        '–' if is_between(is_in_word) => '-',
        '．' if is_between(is_in_word) => '.',
        'Ａ'..='Ｚ' | 'ａ'..='ｚ' => char::from_u32(first as u32 - ('Ａ' as u32 - 'A' as u32)).unwrap_or(first),
        '\\' => return (1, escapes_a_sign(before, rest).then_some((start..start + 1, None))),
        _ if is_mark(first) => return accented(text, start, before.filter(|_| from < start)),
        _ => return styling(text, start, before),
    };
    (length, Some((start..start + length, Some(new))))
}

/// Markdown puts a backslash before the signs in a value, as in `\+7 \(916\) 204\-58`, iCalendar before a comma, and a
/// shell before a space.
fn escapes_a_sign(before: Option<char>, rest: &str) -> bool {
    match rest.as_bytes() {
        [_, b'(' | b'+', b'0'..=b'9', ..] => before != Some('\\'),
        [_, b'-' | b'.' | b'_' | b')' | b'@' | b'+', ..] => before.is_some_and(is_in_word),
        [_, b',' | b' ', ..] => before.is_some_and(|c| c.is_alphanumeric() || c == '.' || c == ','),
        _ => false,
    }
}

/// A letter takes in the marks after it. One that makes no letter with it only shows the stress: «Ива́н».
fn accented(text: &str, start: usize, letter: Option<char>) -> (usize, Option<Change>) {
    let marks = slice(text, start..).chars().take_while(|c| is_mark(*c));
    let length = marks.clone().map(char::len_utf8).sum();
    let compose = |letter, mark| CanonicalCompositionBorrowed::new().compose(letter, mark).unwrap_or(letter);
    let change = |letter: char| (start - letter.len_utf8()..start + length, Some(marks.fold(letter, compose)));
    (length, letter.filter(|letter| letter.is_alphabetic()).map(change))
}

/// A run of invisible characters, tags and the stars of bold text.
fn styling(text: &str, start: usize, before: Option<char>) -> (usize, Option<Change>) {
    let (mut end, mut has_stars, mut has_tag) = (start, false, false);
    loop {
        let rest = slice(text, end..);
        let (stars, tag) = (rest.bytes().take_while(|byte| *byte == b'*').count(), tag_length(rest));
        end += match (rest.chars().next(), tag) {
            (Some(c), _) if is_invisible(c) => c.len_utf8(),
            (_, Some(length)) => length,
            _ if matches!(stars, 2 | 3) => stars,
            (first, _) if end == start => return (stars.max(first.map_or(1, char::len_utf8)), None),
            _ => break,
        };
        (has_stars, has_tag) = (has_stars || stars > 0, has_tag || tag.is_some());
    }
    let sides = [before, slice(text, end..).chars().next()];
    let is_inside_word = sides.iter().all(|c| c.is_some_and(is_in_word));
    let new = match sides {
        // `2**8`, `src/**` and `a ** b` are not bold.
        _ if has_stars && (is_inside_word || sides.contains(&Some('/'))) => return (end - start, None),
        _ if has_stars && sides.iter().all(|c| c.is_none_or(char::is_whitespace)) => return (end - start, None),
        [Some(a), Some(b)] if is_inside_word => {
            let starts_word = a.is_lowercase() && b.is_uppercase() && slice(text, start..end) != "\u{ad}";
            (has_tag || starts_word || a.is_numeric() && b.is_numeric()).then_some(' ')
        }
        // `Vec<U>`
        _ if has_tag && is_type_parameter(text, start) => return (end - start, None),
        _ => None,
    };
    (end - start, Some((start..end, new)))
}

fn tag_length(text: &str) -> Option<usize> {
    let inside = text.strip_prefix("</").or(text.strip_prefix('<'))?;
    let name = slice(inside, ..inside.bytes().take(8).position(|byte| byte == b'>')?);
    TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name)).then_some(text.len() - inside.len() + name.len() + 1)
}

fn line_break(text: &str) -> Option<usize> {
    let is_it = |tag: &&str| text.starts_with('<') && slice(text, ..tag.len()).eq_ignore_ascii_case(tag);
    LINE_BREAKS.into_iter().find(is_it).map(str::len)
}

fn is_type_parameter(text: &str, at: usize) -> bool {
    let (before, rest) = text.as_bytes().split_at_checked(at).unwrap_or_default();
    matches!(rest, [b'<', b'A'..=b'Z', ..]) && before.last().is_some_and(|byte| byte.is_ascii_alphanumeric())
}

/// Chinese has no spaces, so nothing can be told to stand inside one of its words.
fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() && !matches!(c, '\u{2e80}'..'\u{ff00}')
}

/// The soft hyphen, the spaces and joiners of no width, and the marks of writing direction.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn plain(text: &str) -> String {
        rewrite(text).map_or(text.to_owned(), |plain| plain.text)
    }

    #[test]
    fn styled_text_reads_as_plain_text() {
        for (styled, expected) in [
            ("д.\u{202f}14,\u{2009}кв.\u{a0}7\u{3000}", "д. 14, кв. 7 "),
            ("1979\u{2011}11\u{2010}07, 204–58 – 31", "1979-11-07, 204-58 – 31"),
            ("Андреи\u{306} Ива\u{301}нов, Nguye\u{302}\u{303}n", "Андрей Иванов, Nguyễn"),
            ("Куз\u{ad}не\u{ad}цова \u{202a}+7 916\u{200b}204\u{202c}", "Кузнецова +7 916 204"),
            ("Ann\u{200b}Lee, ann@\u{200b}fjord.no", "Ann Lee, ann@fjord.no"),
            ("ｌｉ＠ＱＱ．ｃｏｍ，王．李", "li＠QQ.com，王．李"),
            ("**Tel:** ***(415)***, 是**王伟**的", "Tel: (415), 是王伟的"),
            (r"\+7 \(916\) 204\-58, д\. 5, ann\_lee\@fjord\.no", "+7 (916) 204-58, д. 5, ann_lee@fjord.no"),
            (r"12 Oak St.\, Apt 4\, Austin", "12 Oak St., Apt 4, Austin"),
            (r"Scan\ T.\ Marsh.pdf, ann\+shop", "Scan T. Marsh.pdf, ann+shop"),
            ("<B>Tel:</B> <span>Ann</span><em>Lee</em><BR />7", "Tel: Ann Lee\n7"),
        ] {
            assert_eq!(plain(styled), expected);
        }
    }

    #[test]
    fn code_and_masked_digits_are_no_styling() {
        for text in [
            "2**8",
            "a ** b",
            "src/**/*.rs",
            "/** x",
            "**** 4417",
            "916***31",
            "*p",
            "Vec<U>",
            "<p><a b>",
            r"\(a\\.\d\n",
        ] {
            assert!(rewrite(text).is_none(), "{text}");
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn more_text_changes_nothing_that_was_settled(
            text in "(\\\\|\\(|,|-|\\*|\\*\\*|<b>|<br />|</B>|<|/|a|Я|7| |–|．|ｑ|\u{ad}|\u{a0}|王|0123456789abcdef){0,12}",
            cut in any::<prop::sample::Index>(),
        ) {
            let start = slice(&text, ..text.floor_char_boundary(cut.index(text.len() + 1)));
            prop_assert!(plain(&text).starts_with(&plain(settled(start))), "{start:?}");
        }
    }
}
