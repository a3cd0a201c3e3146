//! Tells a program's code from a secret, where no quotes do.

use super::is_words;
use super::literal::{self, Writing};
use super::names::{is_in, is_shouted};
use crate::detect::chars;

/// What programs and Terraform most often read a member of.
const OBJECTS: &str = "self this req request res ctx props args opts options config cfg process data var local module";
/// What follows the name in a call, an index, a generic type and the like.
const MARKS: [&str; 12] = ["(", "[", "<", "{", "::", "->", "!(", "![", "?.", "&.", "\"", "'"];

/// A call, an index, a generic type, a path of modules, a borrow, an attribute or a regular expression.
pub fn is_one(value: &str) -> bool {
    let operand = value.trim_start_matches(['&', '*', '!', '-']);
    let (head, tail) = at_end_of_name(operand);
    let is_path = head.contains('.') && head.split('.').all(is_step);
    // The end of an argument, and the call or the index that goes on from there: `password).first`, `None)[0]`.
    let is_chained =
        matches!(tail.as_bytes(), [b')' | b']' | b'}', b'.', b'a'..=b'z', ..] | [b')', b'[', ..]) && is_words(head);
    let has_its_form = is_applied(head, tail)
        || is_chained
        || ["[\"", "['"].iter().any(|subscript| tail.starts_with(subscript))
        || (is_path && !head.starts_with(|c: char| c.is_ascii_digit()))
        || (operand.len() < value.len() && (is_words(head) || tail.starts_with('\'')))
        || value.starts_with(['|', '>', '=']);
    has_its_form && is_spelt_as_code(value) || ["/^", "%r{"].iter().any(|opener| value.starts_with(opener))
}

/// A generator of passwords draws brackets too, but seldom around words, in pairs and with no sign out of place.
fn is_spelt_as_code(value: &str) -> bool {
    // A string may hold anything.
    let value = value.split(['"', '\'']).next().unwrap_or_default();
    // `(Key)factory`, `map[Level]Key`, `[32]byte`
    let may_cast = value.starts_with('(')
        || ["map[", "]byte", "]uint", "]int", "]rune", "]string"].iter().any(|it| value.contains(it));
    let is_misplaced = |[before, sign, after]: &[u8; 3]| match sign {
        b'#' | b'^' | b'~' => true,
        b'@' | b'$' => before.is_ascii_alphanumeric(),
        b')' | b']' if may_cast => false,
        b'!' | b'?' | b'%' | b')' | b']' | b'}' => before.is_ascii_alphanumeric() && after.is_ascii_alphanumeric(),
        _ => false,
    };
    let letters = value.chars().filter(|c| c.is_alphabetic()).count();
    let parts = chars::parts_backwards(value).filter(|part| part.chars().all(char::is_alphabetic));
    let in_words: usize = parts.map(|part| part.chars().count()).filter(|length| *length > 2).sum();
    // Short names are all of one case: `a[i]`.
    let is_worded = 2 * in_words > letters || !literal::has_both_cases(value);
    is_worded && are_nested(value) && !value.as_bytes().array_windows().any(is_misplaced)
}

/// The value may be cut from a longer expression, so a bracket need not have its pair in it.
fn are_nested(value: &str) -> bool {
    let mut closers = Vec::new();
    value.bytes().all(|byte| match byte {
        b'(' | b'[' | b'{' => {
            closers.push(if byte == b'(' { b')' } else { byte + 2 });
            true
        }
        b')' | b']' | b'}' => closers.pop().is_none_or(|expected| expected == byte),
        _ => true,
    })
}

/// [`is_one`], and what is code only where a password would be in quotes. `line` is what stands before its name.
pub fn is_an_operand(value: &str, line: &str) -> bool {
    let (head, tail) = at_end_of_name(value.trim_start_matches(['.', '$', '@']));
    // `$row['pass']`, `@config[:key]`. Beside another variable, `$pass1` is one too.
    let has_sigil = value.trim_start_matches('.').starts_with(['$', '@']) && !head.is_empty();
    let is_variable = has_sigil
        && (is_applied(head, tail) && !is_pasted(value)
            || line.as_bytes().array_windows().any(|it| matches!(it, [b'$', b'a'..=b'z'])));
    let is_shift = head.parse::<u8>().is_ok() && tail.strip_prefix("<<").is_some_and(|bits| bits.parse::<u8>().is_ok());
    is_variable && is_spelt_as_code(value)
        || is_shift
        || is_a_member(value.trim_start_matches(['&', '*']))
        || is_one(value)
}

/// `req.body.password1`, `random_password.db2.result`: a digit makes no password of it, since its other words are a program's.
fn is_a_member(value: &str) -> bool {
    let steps = || value.split('.');
    let is_numbered = |step: &str| {
        let name = step.trim_end_matches(|c: char| c.is_ascii_digit());
        step.len() - name.len() <= 2 && is_step(name)
    };
    let is_of_code = steps().take(1).any(|first| is_in(OBJECTS, first) || first.contains('_'))
        || steps().next_back().is_some_and(|last| is_words(last) && literal::mentions_a_secret(last));
    steps().nth(2).is_some() && steps().all(is_numbered) && is_of_code
}

fn at_end_of_name(value: &str) -> (&str, &str) {
    value.split_at(chars::run_len(value, |byte| byte.is_ascii_alphanumeric() || b"_.".contains(&byte)))
}

fn is_step(name: &str) -> bool {
    !name.is_empty() && (is_words(name) || name.len() == 1 || (name.contains('_') && name.len() < 16))
}

fn is_applied(name: &str, rest: &str) -> bool {
    MARKS.iter().any(|mark| rest.starts_with(mark))
        && (name.is_empty() || is_words(name) || name.contains(['_', '.']) || rest.contains([')', ']', '>', ':']))
}

/// Brackets that a generator of passwords drew: code ends where they close, or goes on with a dot.
pub fn is_pasted(value: &str) -> bool {
    let closed = value.rsplit_once(['>', ')', ']']);
    closed.is_some_and(|(inside, rest)| !inside.ends_with('-') && rest.starts_with(char::is_alphanumeric))
}

/// `x448.X448Key`, `testRsa2048Key`
pub fn names_a_key(value: &str) -> bool {
    ["Key", "Token", "Secret"].iter().any(|word| value.ends_with(word))
}

/// `Sha256`, `key_v2`: a name in code, which has few digits.
pub fn is_type(value: &str, writing: Writing) -> bool {
    let value = value.trim_start_matches(['&', '*']);
    let numbers = value.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).count();
    let is_identifier = value.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.".contains(&byte));
    let is_styled = match value.contains('.') {
        _ if names_a_key(value) => true,
        true => false,
        // Sixteen capitals and digits are a key in base32.
        false if value.len() >= 16 && is_shouted(value) && numbers > 0 => value.contains('_'),
        false => value.starts_with(|c: char| c.is_ascii_uppercase()) || value.contains('_'),
    };
    writing == Writing::Loose && is_identifier && is_styled && numbers <= 2 && value.len() < 32
}
