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
/// In `the password policy is …` the sentence is about something else.
const ATTRIBUTIVE: &str = "of for on in at to that which i we you he she they";

pub fn find(text: &str, name: &Word) -> Option<Span> {
    let is_apart = chars::before(text, name.start()).is_none_or(|c| c.is_whitespace() || "\"(«".contains(c));
    let rest = chars::ahead(text, name.end(), MAX_BYTES);
    if !is_apart || ![" ", ", ", ": ", "'s "].iter().any(|gap| rest.starts_with(gap)) {
        return None;
    }
    let (mut start, mut previous) = (name.end(), "");
    let next = rest.split(' ').nth(1).unwrap_or_default();
    let is_subject =
        name.script != Script::Latin || is_in(ATTRIBUTIVE, next) || is_in(COPULAS, next) || rest.starts_with('\'');
    for chunk in rest.split(' ').take(REACH + 2) {
        let (line, is_last) = chunk.split_once(['\n', '\r']).map_or((chunk, false), |(line, _)| (line, true));
        let opened = line.trim_start_matches(['(', '"', '\'', '`', '«']);
        let value = opened.trim_end_matches([')', '"', '\'', '`', '»', ',', '.', ';', ':']);
        let is_word = value.chars().all(|c| c.is_alphabetic() || "-'’".contains(c)) || is_in(COPULAS, line);
        // `the password for ann@example.com: …`
        let is_owner = line.ends_with(':') || slice(text, start + line.len()..).starts_with(" is ");
        if !is_word && !is_owner {
            let label = label_of(text, name)?;
            let start = start + line.len() - opened.len();
            return is_secret(value, label, previous, is_subject)
                .then(|| Span { range: start..start + value.len(), label });
        }
        if is_last || line.ends_with(['.', '?', '!', ';']) {
            break;
        }
        (start, previous) = (start + chunk.len() + 1, line);
    }
    None
}

/// The word before tells what kind of key it is, or that it is somebody's own.
fn label_of(text: &str, name: &Word) -> Option<Label> {
    let phrase = chars::behind(text, name.end(), MAX_NAME_BYTES);
    let is_own = phrase.rsplit(' ').nth(1).is_some_and(|word| is_in("my our", word));
    let own = || is_own.then_some(Label::API_KEY).filter(|_| is_in("key", slice(text, name.range())));
    Name::of_last_word(phrase).map(Name::label).or_else(own)
}

fn is_secret(value: &str, label: Label, previous: &str, is_subject: bool) -> bool {
    let is_stated = is_subject && (is_in(COPULAS, previous) || previous.ends_with(':'));
    !names::is_about(&fold(previous.trim_end_matches(':')))
        && match label {
            Label::PASSWORD => literal::is_jumble(value) && (is_stated || literal::is_generated(value)),
            _ => literal::is_secret(value, Name::Hinted(label), "", Writing::Quoted),
        }
}
