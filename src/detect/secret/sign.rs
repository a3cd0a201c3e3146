//! What stands between a secret's name and its value.

use super::names::{MAX_NAME_BYTES, is_in};
use super::{declaration, literal};
use crate::detect::{chars, source};
use crate::text::{Script, fold, slice};

/// Longest first, where one starts another.
const SIGNS: [&str; 13] = [":=", "?=", "=>", "=", ":", "：", "is ", "- ", "— ", "– ", "это ", "是", "为"];
/// They compare a secret with a string, or give it a default.
const OPERATORS: [&str; 8] = ["===", "!==", "==", "!=", "||", "??", "or ", "{"];
/// `My password was …`, «пароль у меня теперь …».
const LINKS: &str = "is was now still just has been either у меня мой был будет стал теперь сейчас такой новый старый";
/// After one of these, `to`, `from`, «на» and «с» lead to a password and not to where it is sent.
const CHANGES: [&str; 11] =
    ["chang", "set", "reset", "updat", "помен", "смен", "измен", "замен", "сброс", "постав", "установ"];
const HAN_LINKS: [char; 16] =
    ['从', '由', '改', '成', '了', '为', '设', '置', '换', '就', '还', '是', '已', '经', '修', '重'];
/// How far a variable's default may stand from its name.
const BLOCK_BYTES: usize = 384;

/// The sign after a name, empty if there is only a space or the like, and where the value starts.
pub fn after(text: &str, name_end: usize, script: Script) -> Option<(&'static str, usize)> {
    let ahead = chars::ahead(text, name_end, 2 * MAX_NAME_BYTES);
    let offset = |rest: &str| name_end + ahead.len() - rest.trim_start_matches([' ', '\t', '\u{a0}']).len();
    if let Some(rest) = ahead.strip_prefix('>').filter(|rest| rest.contains("</")) {
        return Some((">", offset(rest)));
    }
    let closed = ahead.trim_start_matches(['\\', '"', '\'', ']', '*', '`']);
    let rest = closed.trim_start_matches([' ', '\t']);
    if let Some(rest) = operand(rest).or_else(|| next_line(rest)).or_else(|| typed_in(rest)) {
        return Some(("", offset(rest)));
    }
    if ["==", "::", ":\n", ":\r"].iter().any(|operator| rest.starts_with(operator)) {
        return None;
    }
    // `name: DB_PASSWORD`, and then `value: …` as in a Kubernetes manifest.
    let member = rest.trim_start_matches(|c: char| c.is_whitespace() || c == ',' || c == '"');
    if let Some(rest) = member.strip_prefix("value:").or_else(|| member.strip_prefix("value\":")) {
        return Some((":", offset(rest)));
    }
    // `<add key="ApiKey" value="…">`
    if let Some(rest) = member.strip_prefix("value=").filter(|_| closed.len() < ahead.len()) {
        return Some(("=", offset(rest)));
    }
    if ahead.starts_with("\" {") {
        return default(text, name_end).map(|start| ("=", start));
    }
    // Erlang's `{password, "…"}`.
    let is_a_tuple = || {
        chars::behind(text, name_end, MAX_NAME_BYTES).trim_end_matches(|c| matches!(c, 'a'..='z' | '_')).ends_with('{')
    };
    if let Some(rest) = ahead.strip_prefix(',').filter(|_| is_a_tuple()).map(|it| it.trim_start_matches([' ', '<']))
        && is_string(rest)
    {
        return Some(("", offset(rest)));
    }
    // `setPassword("…")`, and `define("DB_PASSWORD", "…")`, but not the next item of a list.
    let argument = ahead.strip_prefix('(').or(rest.strip_prefix(',').filter(|_| is_first_argument(text, name_end)));
    if let Some(rest) = argument.filter(|rest| is_string(rest)) {
        return Some(("", offset(rest)));
    }
    if let Some(start) = declaration::value_after(text, name_end) {
        return Some(("=", start));
    }
    // Android's `<string name="api_key">`, whose text is as often a caption.
    if let Some(rest) = ahead.strip_prefix("\">").filter(|rest| rest.contains("</string>")) {
        return Some(("", offset(rest)));
    }
    if let Some(rest) = rest.strip_prefix(": ").and_then(past_properties) {
        return Some((":", offset(rest)));
    }
    if let Some(rest) = linked(chars::behind(text, name_end, MAX_NAME_BYTES), rest, script) {
        return Some(("", offset(rest)));
    }
    if let Some((sign, rest)) = SIGNS.iter().find_map(|sign| Some((*sign, rest.strip_prefix(sign)?))) {
        let rest = rest
            .strip_prefix("** ")
            .or_else(|| rest.strip_prefix([':', '：']).filter(|_| !sign.is_ascii()))
            .unwrap_or(rest);
        return Some((sign, offset(rest)));
    }
    // `пароль от почты: …`, `password for the router is …`.
    if ["от ", "для ", "к ", "for ", "to "].iter().any(|word| rest.starts_with(word)) {
        let clause = rest.split(['\n', ',', '.', '(', '"']).next().unwrap_or_default();
        let end = [": ", " is ", " - ", " — "].iter().find_map(|sign| Some(clause.find(sign)? + sign.len()));
        let end =
            end.or_else(|| clause.match_indices(' ').nth(1).map(|(at, _)| at).filter(|_| script == Script::Cyrillic))?;
        return Some(("", offset(slice(rest, end..))));
    }
    (closed.len() == ahead.len() && (rest.len() < closed.len() || script == Script::Han)).then(|| ("", offset(rest)))
}

/// YAML's `!!str` and `&anchor`, with a value after them.
fn past_properties(value: &str) -> Option<&str> {
    let (property, rest) = value.split_once(' ').filter(|(_, rest)| !rest.starts_with(['#', '\n', '\r']))?;
    let is_an_anchor = property.strip_prefix('&').is_some_and(|name| name.len() > 1 && super::is_words(name));
    let is_last = rest.lines().next().is_some_and(|line| !line.trim_end().contains(' '));
    ((property == "!!str" || is_an_anchor) && is_last).then_some(rest)
}

fn is_string(rest: &str) -> bool {
    rest.trim_start().starts_with(['"', '\''])
}

fn operand(rest: &str) -> Option<&str> {
    let rest = rest.strip_prefix(") ").unwrap_or(rest);
    let operand = OPERATORS.iter().find_map(|operator| rest.strip_prefix(operator)).filter(|it| is_string(it))?;
    operand.split(['"', '\'']).nth(1).is_some_and(literal::is_jumble).then_some(operand)
}

/// What a browser's driver types into the field that has just been looked up: `find("#password").fill("…")`.
fn typed_in(rest: &str) -> Option<&str> {
    let (method, argument) = rest.strip_prefix(").")?.split_once('(')?;
    (is_in("fill type send_keys sendkeys setvalue presssequentially", method) && is_string(argument))
        .then_some(argument)
}

/// A value that has the next line to itself, as in a letter or after YAML's `|`.
fn next_line(rest: &str) -> Option<&str> {
    let below =
        rest.strip_prefix([':', '：'])?.trim_start_matches([' ', '*', '|', '>', '-', '\r']).strip_prefix('\n')?;
    let line = below.lines().next()?.trim();
    (literal::is_jumble(line)
        && !source::is_directive(line)
        && !line.contains([':', '('])
        && !line.trim_end_matches('=').contains('='))
    .then_some(below)
}

/// Terraform's `variable "db_password" { default = "…" }`.
fn default(text: &str, name_end: usize) -> Option<usize> {
    let block = chars::ahead(text, name_end, BLOCK_BYTES).split('}').next()?;
    let value = block.split_once(" default ")?.1.trim_start().strip_prefix("= ")?;
    is_string(value).then(|| name_end + block.len() - value.len())
}

/// Numbered names come in lists: `require("password1", "password2")`.
fn is_first_argument(text: &str, name_end: usize) -> bool {
    let is_of_name = |c: char| c.is_ascii_alphanumeric() || "_.#-".contains(c);
    let call = chars::behind(text, name_end, MAX_NAME_BYTES).trim_end_matches(is_of_name);
    let callee = call.strip_suffix(['"', '\'']).and_then(|call| call.strip_suffix('('));
    callee.is_some_and(|callee| callee.ends_with(char::is_alphabetic))
        && !chars::before(text, name_end).is_some_and(|c| c.is_ascii_digit())
}

/// What follows a few words that say what the password is or has become, if it can be nothing else.
fn linked<'a>(lead: &str, rest: &'a str, script: Script) -> Option<&'a str> {
    let is_change = |word: &str| CHANGES.iter().any(|stem| fold(word).starts_with(stem));
    let mut value = if script == Script::Han { rest.trim_start_matches(HAN_LINKS) } else { rest };
    let mut is_changed = false;
    while let Some((word, next)) = value.split_once(' ') {
        if is_in("to на from с", word) && (is_changed || lead.rsplit(' ').take(5).any(is_change)) || is_in(LINKS, word)
        {
            (value, is_changed) = (next, false);
        } else if word.chars().all(char::is_alphabetic) && is_change(word) {
            (value, is_changed) = (next, true);
        } else {
            break;
        }
    }
    let word = value
        .trim_start_matches([' ', '"', '\'', '«'])
        .split(|c: char| !c.is_ascii_graphic() && !matches!(c, 'А'..='я'))
        .next()?;
    let word = word.trim_end_matches(['.', ',', ';', '"', '\'', ')']);
    let is_code = word.len() > 4 && word.bytes().all(|byte| byte.is_ascii_digit());
    let links = slice(rest, ..rest.len() - value.len());
    (!is_changed && !links.is_empty() && !SIGNS.contains(&links) && (is_code || literal::is_jumble(word)))
        .then_some(value)
}
