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
    // No language has these signs inside a word, whatever brackets a generator of passwords drew around it.
    let is_drawn = |[before, sign, after]: &[u8; 3]| {
        b"#@^".contains(sign) && before.is_ascii_alphanumeric() && after.is_ascii_alphanumeric()
    };
    let is_jumbled = value.as_bytes().array_windows().any(is_drawn) && literal::has_both_cases(value);
    if is_jumbled && !value.contains(['"', '\'', '.']) {
        return false;
    }
    let operand = value.trim_start_matches(['&', '*', '!', '-']);
    let (head, tail) = at_end_of_name(operand);
    let is_path = head.contains('.') && head.split('.').all(is_step);
    // The end of an argument, and the call that goes on from there: `password).first`.
    let is_chained = matches!(tail.as_bytes(), [b')' | b']' | b'}', b'.', b'a'..=b'z', ..]) && is_words(head);
    is_applied(head, tail)
        || is_chained
        || ["[\"", "['"].iter().any(|subscript| tail.starts_with(subscript))
        || (is_path && !head.starts_with(|c: char| c.is_ascii_digit()))
        || (operand.len() < value.len() && (is_words(head) || tail.starts_with('\'')))
        || value.starts_with(['|', '>', '='])
        || ["/^", "%r{"].iter().any(|opener| value.starts_with(opener))
}

/// [`is_one`], and what is code only where a password would be in quotes. `line` is what stands before its name.
pub fn is_an_operand(value: &str, line: &str) -> bool {
    let (head, tail) = at_end_of_name(value.trim_start_matches(['.', '$', '@']));
    // `$row['pass']`, `@config[:key]`. Beside another variable, `$pass1` is one too.
    let has_sigil = value.trim_start_matches('.').starts_with(['$', '@']) && !head.is_empty();
    let is_variable = has_sigil
        && (is_applied(head, tail) && !is_pasted(value)
            || line.as_bytes().array_windows().any(|it| matches!(it, [b'$', b'a'..=b'z'])));
    let is_shift = head.parse::<u8>().is_ok() && tail.starts_with("<<");
    is_variable || is_shift || is_a_member(value.trim_start_matches(['&', '*'])) || is_one(value)
}

/// `req.body.password1`, `random_password.db2.result`: a digit makes no password of it, since its other words are a program's.
fn is_a_member(value: &str) -> bool {
    let steps = || value.split('.');
    let is_numbered = |step: &str| {
        let name = step.trim_end_matches(|c: char| c.is_ascii_digit());
        step.len() - name.len() <= 2 && is_step(name)
    };
    let is_of_code = steps().take(1).any(|first| is_in(OBJECTS, first)) || literal::mentions_a_secret(value);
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
