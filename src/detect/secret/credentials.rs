//! A login and its secret that are named together and then given in turn: `Login/password: ann / …`, «логин и пароль: ann …».

use std::ops::Range;

use super::literal::{self, Writing};
use super::names::{MAX_NAME_BYTES, Name, is_in};
use super::quote;
use crate::detect::{Span, chars};
use crate::label::Label;
use crate::text::{Script, Word, fold, slice};

#[rustfmt::skip]
const LOGINS: [&str; 22] = [
    "login", "username", "user name", "user", "id", "key", "ak", "email", "e-mail", "account", "ssid", "логин", "логином",
    "пользователь", "пользователя", "почта", "账号", "帐号", "账户", "帐户", "用户名", "邮箱",
];
/// Between the two names.
const JOINS: [&str; 12] = [" and ", " и ", " & ", " + ", " / ", ", ", "/", "、", "和", "及", "与", "跟"];
/// Between the names and the values.
const SIGNS: [&str; 10] = [":", "：", " are ", " is ", " - ", " — ", " – ", "分别是", "是", "为"];
/// Between the two values. A sentence has the others too.
const SURE_SEPARATORS: [&str; 3] = [" / ", "/", " | "];
const SEPARATORS: [&str; 13] = [" and ", " и ", " - ", ", ", "; ", ":", "，", "、", "；", "和", "\r\n", "\n", " "];
const FIRST_HAN: char = '\u{2e80}';

/// The login where it may be the secret, and the secret, if this word ends the two names.
pub fn find(text: &str, word: &Word) -> Option<(Option<Span>, Span)> {
    let name = after_login(text, word)?;
    let [login, secret] = values(text, word, name)?;
    // Only one value may have been given, with other words after it or a slash inside it.
    let (first, between) = (slice(text, login.clone()), slice(text, login.end..secret.start));
    let may_be_one = literal::is_jumble(first) && (literal::has_both_cases(first) || !between.contains(['/', '|']));
    let [login, secret] = [login, secret].map(|range| Span { range, label: name.label() });
    Some((may_be_one.then_some(login), secret))
}

fn after_login(text: &str, word: &Word) -> Option<Name> {
    let (behind, name) = (chars::behind(text, word.end(), MAX_NAME_BYTES), slice(text, word.range()));
    let unjoined = |lead| JOINS.iter().find_map(|join| str::strip_suffix(lead, join));
    let lead = match word.script {
        Script::Han => behind.strip_suffix("密码").map(|lead| unjoined(lead).unwrap_or(lead)),
        // A program's parameters have commas.
        script => {
            behind.strip_suffix(name).filter(|it| script != Script::Latin || !it.ends_with(", ")).and_then(unjoined)
        }
    };
    let is_apart = |before: &str| !before.ends_with(|c: char| c.is_alphanumeric() && c < FIRST_HAN || c == '/');
    lead.map(fold).filter(|lead| LOGINS.iter().any(|login| lead.strip_suffix(login).is_some_and(is_apart)))?;
    if word.script == Script::Han { Some(Name::Password) } else { Name::of(name) }
}

fn values(text: &str, word: &Word, name: Name) -> Option<[Range<usize>; 2]> {
    let text = slice(text, ..text.floor_char_boundary(word.end() + quote::MAX_VALUE_BYTES));
    let (is_signed, rest) = past_sign(slice(text, word.end()..))?;
    let (login, rest) = value(text, rest.trim_start(), |c| c.is_alphanumeric() || "._-@\\+".contains(c))?;
    let surely_parted = SURE_SEPARATORS.iter().find_map(|it| rest.strip_prefix(it));
    let rest = surely_parted.or_else(|| SEPARATORS.iter().find_map(|it| rest.strip_prefix(it)))?;
    let is_quoted = quote::inside(text, text.len() - rest.len()).is_some();
    let (secret, rest) = value(text, rest.trim_start_matches(' '), |c| !c.is_whitespace() && c != '"')?;

    let [first, second] = [&login, &secret].map(|range| slice(text, range.clone()));
    let stands_out = surely_parted.is_some() || word.script != Script::Latin && first.is_ascii() && second.is_ascii();
    let ends_line =
        chars::ahead(rest, 0, 8).lines().next().is_none_or(|rest| rest.trim_end_matches(['.', ' ']).is_empty());
    let is_odd = literal::is_jumble(second) || second.len() > 3 && second.bytes().all(|byte| byte.is_ascii_digit());
    let is_shown = match is_signed {
        true => is_odd || (is_quoted || stands_out && ends_line) && Name::of(second).is_none(),
        false => stands_out && is_odd,
    };
    let name = if name == Name::Doubtful(Label::PASSWORD) { Name::Password } else { name };
    (is_shown && literal::is_secret(second, name, "", Writing::Quoted)).then_some([login, secret])
}

/// The string or the run of characters that `rest`, the end of the text, starts with; and what follows it.
fn value<'a>(text: &'a str, rest: &str, fits: fn(char) -> bool) -> Option<(Range<usize>, &'a str)> {
    let start = text.len() - rest.len();
    let run = rest.split(|c| c >= FIRST_HAN || !fits(c)).next()?.trim_end_matches([',', '.', ';', ')', '\'', '`', '»']);
    let (range, end) = quote::whole(text, start).unwrap_or((start..start + run.len(), start + run.len()));
    (!range.is_empty()).then(|| (range, slice(text, end..)))
}

/// What follows the sign, which a few words on the account may precede, or else a space. Says whether there is a sign.
fn past_sign(ahead: &str) -> Option<(bool, &str)> {
    let near = chars::ahead(ahead, 0, 2 * MAX_NAME_BYTES);
    let is_told_whose = near.split(' ').nth(1).is_some_and(|word| is_in("for to of от для к", word));
    let clause = if is_told_whose { near.split(['\n', ',', '(', '"']).next()? } else { " " };
    let sign_at = |(at, _)| SIGNS.iter().find_map(|sign| slice(ahead, at..).strip_prefix(sign));
    match clause.char_indices().find_map(sign_at) {
        Some(rest) => Some((true, rest.trim_start_matches([':', '：']))),
        None => Some((false, ahead.strip_prefix(' ')?)),
    }
}
