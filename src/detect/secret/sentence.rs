//! A secret that a few words part from its name: `the password I use is …`, «токен бота …».

use super::literal::{self, Writing};
use super::names::{self, MAX_NAME_BYTES, Name, is_in};
use crate::detect::{Span, chars};
use crate::label::Label;
use crate::text::{Script, Word, fold, slice};

/// How many words may stand between the two.
const REACH: usize = 6;
const MAX_BYTES: usize = 512;
const COPULAS: &str = "is was 's - — – -> => → это";
const OWNERS: &str = "my our your his her the a new old current temporary мой наш ваш его новый старый временный";
/// In `the password policy is …` the sentence is about something else.
const ATTRIBUTIVE: &str = "of for on in at to that which i we you he she they";

/// The first thing after a name that is no word.
struct Value<'a> {
    text: &'a str,
    start: usize,
    /// How many words stand before it, and the last of them.
    distance: usize,
    previous: &'a str,
}

pub fn find(text: &str, word: &Word) -> Option<Span> {
    let is_apart = chars::before(text, word.start()).is_none_or(|c| c.is_whitespace() || "\"(«".contains(c));
    let rest = chars::ahead(text, word.end(), MAX_BYTES);
    if !is_apart || ![" ", ", ", ": ", "'s "].iter().any(|gap| rest.starts_with(gap)) {
        return None;
    }
    let value = first_value(rest).filter(|value| !names::is_about(&fold(value.previous.trim_end_matches(':'))))?;
    let name = name_of(text, word)?;
    // Russian says whose it is right after the noun, as a header does its scheme.
    let is_qualified = word.script != Script::Latin || rest.starts_with([':', '\'']);
    let next = rest.split(' ').nth(1).unwrap_or_default();
    let is_subject = is_qualified || is_in(ATTRIBUTIVE, next) || is_in(COPULAS, next);
    let is_stated = is_subject && (is_in(COPULAS, value.previous) || value.previous.ends_with(':'));
    let is_secret = match name {
        Name::Password => literal::is_jumble(value.text) && (is_stated || literal::is_generated(value.text)),
        // Several of them.
        Name::Hinted(Label::PASSWORD) => {
            let is_given = value.distance == 0 || value.distance == 1 && is_in("are were", value.previous);
            is_given && literal::is_jumble(value.text) && literal::has_both_cases(value.text)
        }
        // `pass` is a verb too.
        Name::Doubtful(Label::PASSWORD) => {
            let is_last = !slice(rest, value.start + value.text.len()..).starts_with(' ');
            let follows_login = || {
                let mut before = chars::behind(text, word.start(), MAX_NAME_BYTES).split_whitespace().rev().take(3);
                before.any(|it| is_in("login user username", it.trim_end_matches(':')))
            };
            let is_shown = literal::is_generated(value.text) && is_last
                || value.text.contains(char::is_numeric) && follows_login();
            literal::is_jumble(value.text) && value.distance == 0 && is_shown
        }
        // Logs are full of ids that look like keys.
        _ => {
            (is_stated || is_qualified && value.distance < 2)
                && literal::is_secret(value.text, Name::Hinted(Label::API_KEY), "", Writing::Quoted)
        }
    };
    let start = word.end() + value.start;
    is_secret.then(|| Span { range: start..start + value.text.len(), label: name.label() })
}

/// A password before its name: `… is my password`, `use … as the password`, «… это пароль».
pub fn find_before(text: &str, word: &Word) -> Option<Span> {
    let rest = chars::ahead(text, word.end(), 8);
    let is_closed = rest.is_empty()
        || rest.starts_with(['.', ',', '!', ')', '\n', '\r'])
        || [" for ", " от "].iter().any(|it| rest.starts_with(it));
    if !is_closed
        || !text.get(..word.start())?.ends_with(' ')
        || Name::of(slice(text, word.range())) != Some(Name::Password)
    {
        return None;
    }
    let lead = chars::line_behind(text, word.start() - 1, MAX_NAME_BYTES + MAX_NAME_BYTES);
    let mut chunks = lead.rsplit(' ').peekable();
    let mut skip =
        |list: &str| std::iter::from_fn(|| chunks.next_if(|it| is_in(list, it))).map(|it| it.len() + 1).sum::<usize>();
    let (owners, links) = (skip(OWNERS), skip("is was as - — – это"));
    let end = (word.start() - 1).checked_sub(owners + links).filter(|_| links > 0)?;
    let closed = chunks.next()?;
    let opened = closed.trim_start_matches(['(', '"', '\'', '`', '«']);
    let (start, value) = (end - opened.len(), opened.trim_end_matches(['"', '\'', '`', '»']));
    (literal::is_jumble(value) && literal::is_secret(value, Name::Password, "", Writing::Loose))
        .then(|| Span { range: start..start + value.len(), label: Label::PASSWORD })
}

fn first_value(rest: &str) -> Option<Value<'_>> {
    let (mut start, mut previous) = (0, "");
    for (index, chunk) in rest.split(' ').take(REACH + 2).enumerate() {
        let (line, is_last) = chunk.split_once(['\n', '\r']).map_or((chunk, false), |(line, _)| (line, true));
        // `Some("…")`
        let inside = line.split_once("(\"").filter(|_| line.contains("\")")).map_or(line, |(_, inside)| inside);
        let opened = inside.trim_start_matches(['(', '"', '\'', '`', '«']);
        let text = opened.trim_end_matches([')', '"', '\'', '`', '»', ',', '.', ';', ':']);
        let is_word = text.chars().all(|c| c.is_alphabetic() || "-'’".contains(c)) || is_in(COPULAS, line);
        // `the password for ann@example.com: …`
        let is_owner = line.ends_with(':') || slice(rest, start + line.len()..).starts_with(" is ");
        if !is_word && !is_owner {
            let start = start + line.len() - opened.len();
            return Some(Value { text, start, distance: index.saturating_sub(1), previous });
        }
        if is_last || line.ends_with(['.', '?', '!', ';']) {
            break;
        }
        (start, previous) = (start + chunk.len() + 1, line);
    }
    None
}

/// The word before tells what kind of key it is, or that it is somebody's own.
fn name_of(text: &str, word: &Word) -> Option<Name> {
    let phrase = chars::behind(text, word.end(), MAX_NAME_BYTES);
    let is_own = phrase.rsplit(' ').nth(1).is_some_and(|owner| is_in("my our", owner));
    let several = || is_in("passwords", slice(text, word.range())).then_some(Name::Hinted(Label::PASSWORD));
    Name::of_last_word(phrase)
        .or_else(several)
        .or((is_own && is_in("key", slice(text, word.range()))).then_some(Name::Key))
}
