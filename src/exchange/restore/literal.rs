//! A value in a string of a query, a program or a link that a tool will run. The model saw no quote in its stand-in, so it escaped none.

use std::ops::Range;

use crate::detect::statement;
use crate::stand_in::kind::Respelled;
use crate::stand_in::value::Value;
use crate::text::{key, key_set, slice};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    /// A quote is doubled.
    Sql,
    /// It takes a backslash, and a string ends with its line.
    Code,
    /// Its query is the string.
    Url,
}

/// A value with none of them is the same in every syntax.
pub const SIGNS: [char; 5] = ['\'', '"', '\\', '&', '#'];

pub fn is_url(text: &str) -> bool {
    ["http://", "https://"].iter().any(|scheme| text.starts_with(scheme)) && !text.contains(char::is_whitespace)
}

/// Whether the text is a statement, and no sentence that starts with `Update`.
pub fn is_sql(text: &str) -> bool {
    key_set!(CLAUSES = "from" "set" "into");
    key_set!(TESTS = "like" "ilike");
    let Some((head, _)) = text.split_once('\'') else { return false };
    let mut words = head.split_ascii_whitespace().map(key);
    words.next().is_some_and(|first| statement::VERBS.contains(first))
        && text.split_ascii_whitespace().any(|word| CLAUSES.contains(key(word)))
        && (head.contains(['=', '(', '<', '>']) || words.any(|word| TESTS.contains(word)))
}

/// Escapes what would end the string that a value stands in. The values are in order and apart.
pub fn escape(text: &str, syntax: Syntax, found: &mut [Respelled]) {
    if syntax == Syntax::Url {
        let query = text.find('?').unwrap_or(text.len())..text.find('#').unwrap_or(text.len());
        let in_query =
            found.iter_mut().filter(|it| query.contains(&it.range.start) && !it.value.expose().contains("&#"));
        return in_query
            .for_each(|it| it.value = Value::new(it.value.expose().replace('&', "%26").replace('#', "%23")));
    }
    let mut strings = strings(text, syntax).peekable();
    for found in found {
        while strings.next_if(|(_, inside)| inside.end < found.range.end).is_some() {}
        if let Some((quote, _)) = strings.peek().filter(|(_, inside)| inside.start <= found.range.start)
            && (syntax == Syntax::Code || *quote == '\'')
        {
            found.value = Value::new(escaped(found.value.expose(), *quote, syntax));
        }
    }
}

/// A value that was typed in such a string has its escapes already.
fn escaped(value: &str, quote: char, syntax: Syntax) -> String {
    let are_doubled = syntax == Syntax::Sql && !value.replace("''", "").contains(quote);
    let (mut text, mut is_escaping) = (String::with_capacity(value.len() + 2), false);
    for c in value.chars() {
        match syntax {
            _ if c != quote => {}
            Syntax::Code | Syntax::Url => text.extend((!is_escaping).then_some('\\')),
            // MySQL would spend a backslash on the first of the two.
            Syntax::Sql => text.extend(is_escaping.then_some('\\').into_iter().chain((!are_doubled).then_some(quote))),
        }
        text.push(c);
        is_escaping = c == '\\' && !is_escaping;
    }
    text.extend(is_escaping.then_some('\\'));
    text
}

/// The quote and the inside of each string that is closed, outside comments.
fn strings(text: &str, syntax: Syntax) -> impl Iterator<Item = (char, Range<usize>)> {
    let comments: &[&str] = if syntax == Syntax::Sql { &["--"] } else { &["#", "//"] };
    let mut chars = text.char_indices();
    std::iter::from_fn(move || {
        loop {
            let (at, quote) = chars.next()?;
            if comments.iter().any(|mark| slice(text, at..).starts_with(mark)) {
                chars.find(|(_, c)| *c == '\n');
            } else if matches!(quote, '\'' | '"') && !(syntax == Syntax::Code && ends_in_a_word(slice(text, ..at))) {
                let mut is_escaped = false;
                let (end, last) = chars.find(|&(_, c)| {
                    let ends = !is_escaped && (c == quote || c == '\n' && syntax == Syntax::Code);
                    is_escaped = syntax == Syntax::Code && c == '\\' && !is_escaped;
                    ends
                })?;
                if last == quote {
                    return Some((quote, at + 1..end));
                }
            }
        }
    })
}

/// A quote there is an apostrophe, as in a docstring, unless it follows the prefix of a string.
fn ends_in_a_word(text: &str) -> bool {
    text.ends_with(|c: char| c.is_alphanumeric() && !"bfru".contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::label::Label;

    /// The value as it goes in place of `@`.
    fn placed(text: &str, syntax: Syntax, value: &str) -> String {
        let at = text.find('@').unwrap();
        let mut found = [Respelled { range: at..at + 1, label: Label::NAME, value: Value::new(value) }];
        escape(text, syntax, &mut found);
        found[0].value.expose().to_owned()
    }

    #[test]
    fn sql_s_quotes_are_doubled_inside_a_string() {
        for (text, value, expected) in [
            ("a = 'it''s' and b like '%@%'", "O'Neil", "O''Neil"),
            ("-- it's\nb = '@'", "x'OR'1'='1", "x''OR''1''=''1"),
            ("b = '@'", "O''Neil", "O''Neil"),
            ("b = '@'", r"a\'b\c\", r"a\\''b\c\\"),
            ("b = '@'", r"a\''b", r"a\\''b"),
            ("b = \"@\" -- 'a'", "O'Neil", "O'Neil"),
            ("b = 'c' -- '@'", "O'Neil", "O'Neil"),
            ("b = $$@$$ or c = 'd'", "O'Neil", "O'Neil"),
        ] {
            assert_eq!(placed(text, Syntax::Sql, value), expected, "{text}");
        }
    }

    #[test]
    fn a_program_s_quote_gets_a_backslash_if_it_would_end_the_string() {
        for (text, value, expected) in [
            (r"f('a\'b', '@')", "O'Neil \"Jr\"", r#"O\'Neil "Jr""#),
            ("# it's\nf(\"it's @\")", "O'Neil \"Jr\"", r#"O'Neil \"Jr\""#),
            ("f('@')", r"O\'Neil\\'\", r"O\'Neil\\\'\\"),
            ("it's\n@ and 'a'", "O'Neil", "O'Neil"),
            ("It's for @, and it's late", "O'Neil", "O'Neil"),
            ("f() // '@'", "O'Neil", "O'Neil"),
        ] {
            assert_eq!(placed(text, Syntax::Code, value), expected, "{text}");
        }
    }

    #[test]
    fn a_value_adds_no_parameter_to_a_link() {
        assert_eq!(placed("https://example.com/?p=@&a=1", Syntax::Url, "k#1&b=2%40"), "k%231%26b=2%40");
        assert_eq!(placed("https://example.com/@?a=1", Syntax::Url, "k&b"), "k&b");
    }

    #[test]
    fn a_sentence_is_no_statement() {
        for text in [
            "select * from c where n = 'a'",
            " UPDATE c\nSET n='a'",
            "insert into c values ('a')",
            "SELECT id FROM c WHERE n LIKE 'a'",
        ] {
            assert!(is_sql(text), "{text}");
        }
        for text in ["Update the name from 'a' to 'b'", "Update: n = 'a'", "Please select n = 'a' from it", "select 1"]
        {
            assert!(!is_sql(text), "{text}");
        }
    }
}
