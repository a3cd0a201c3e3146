//! The columns that the placeholders of an SQL statement stand for.

use std::ops::Range;

use super::chars;
use crate::text::{key, key_set, slice};

/// In bytes. The rest of a longer statement is not read.
pub const LONGEST: usize = 8192;
const MOST_PLACEHOLDERS: usize = 256;

key_set!(pub VERBS = "select" "insert" "update" "delete" "with" "replace" "merge");
// They may stand between a column and its placeholder.
key_set!(OPERATORS = "like" "ilike" "in" "not" "is" "between" "and" "any" "text" "varchar");

enum Token {
    /// A word, without any quotes.
    Name(Range<usize>),
    /// With its place among the parameters, if it is numbered.
    Placeholder(Option<usize>),
    Sign(u8),
}

/// The bytes of the column that each parameter is compared with or written to. They are empty where there is none.
pub fn columns(sql: &str) -> Vec<Range<usize>> {
    let sql = chars::ahead(sql, 0, LONGEST);
    let (mut found, mut subject) = (Vec::new(), 0..0);
    // The names in the last outermost brackets, and those of them that rows of values follow.
    let (mut listed, mut inserted) = (Vec::new(), Vec::new());
    let (mut depth, mut item) = (0_usize, 0);
    for token in tokens(sql) {
        match token {
            Token::Name(name) if depth == 0 && key(slice(sql, name.clone())) == const { key("values") } => {
                inserted = std::mem::take(&mut listed);
            }
            Token::Name(name) => {
                if depth == 0 {
                    inserted.clear();
                }
                listed.extend((depth == 1).then(|| name.clone()));
                let is_called = slice(sql, name.end..).starts_with('(');
                if !is_called && !OPERATORS.contains(key(slice(sql, name.clone()))) {
                    subject = name;
                }
            }
            Token::Sign(b'(') if depth == 0 => {
                listed.clear();
                (depth, item) = (1, 0);
            }
            Token::Sign(b'(') => depth += 1,
            Token::Sign(b')') => depth = depth.saturating_sub(1),
            Token::Sign(b',') if depth == 1 => item += 1,
            Token::Sign(_) => {}
            Token::Placeholder(place) => {
                let place = place.unwrap_or(found.len());
                if place < MOST_PLACEHOLDERS {
                    found.resize(found.len().max(place + 1), 0..0);
                }
                let column = inserted.get(item).unwrap_or(&subject);
                found.get_mut(place).into_iter().for_each(|known| *known = column.clone());
            }
        }
    }
    found
}

/// Strings are left out, and so is the type of a cast: `$1::date`.
fn tokens(sql: &str) -> impl Iterator<Item = Token> {
    let mut at = 0;
    let is_in_a_word = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii();
    std::iter::from_fn(move || {
        let (start, rest) = (at, slice(sql, at..));
        let word_after = |lead: usize| lead + chars::run_len(slice(rest, lead..), is_in_a_word);
        let numbered = |lead: usize| {
            let number = slice(rest, lead..word_after(lead)).parse::<usize>().ok();
            (word_after(lead), Token::Placeholder(number.and_then(|it| it.checked_sub(1))))
        };
        let (length, token) = match rest.as_bytes() {
            [] => return None,
            [b'\'', ..] => (slice(rest, 1..).find('\'').map_or(rest.len(), |end| end + 2), Token::Sign(b'\'')),
            [b':', b':', ..] => (word_after(2), Token::Sign(b':')),
            [b'%', b's', ..] => (2, Token::Placeholder(None)),
            [b'?' | b'$' | b':', b'1'..=b'9', ..] => numbered(1),
            [b'?', ..] => (1, Token::Placeholder(None)),
            [first, ..] if is_in_a_word(*first) => (word_after(0), Token::Name(start..start + word_after(0))),
            [sign, ..] => (1, Token::Sign(*sign)),
        };
        at += length;
        Some(token)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(sql: &str) -> Vec<&str> {
        columns(sql).into_iter().map(|name| slice(sql, name)).collect()
    }

    #[test]
    fn a_placeholder_stands_for_the_column_that_it_is_compared_with() {
        assert_eq!(
            named("select * from c where c.dob = ? and lower(`surname`) like lower(?) limit ?"),
            ["dob", "surname", "limit"]
        );
        assert_eq!(
            named("UPDATE c SET \"фамилия\"=%s, note='why?' WHERE zip NOT IN (%s, %s)"),
            ["фамилия", "zip", "zip"]
        );
        assert_eq!(named("select 1 where a between $3::date and $4 and phone = $1"), ["phone", "", "a", "a"]);
    }

    #[test]
    fn in_a_row_of_values_it_stands_for_the_column_in_its_place() {
        let sql = "INSERT INTO c (\"id\", dob, made, zip) VALUES (7, ?, now(), trim(?, ' ')), (8, ?, now(), ?)";
        assert_eq!(named(sql), ["dob", "zip", "dob", "zip"]);
        assert_eq!(
            named("insert into c(a, b) values (?, ?) on conflict (a) do update set phone = ?"),
            ["a", "b", "phone"]
        );
    }

    #[test]
    fn a_number_past_the_limit_adds_no_parameter() {
        assert_eq!(named("select a = $99999999999 or b = $1"), ["b"]);
    }
}
