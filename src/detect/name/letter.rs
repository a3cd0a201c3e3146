//! First names that are everyday words, in the places that letters and chat logs keep for names.

use std::ops::Range;

use super::doubt::GREETINGS;
use super::shape::titled;
use crate::detect::mail::precedes_mailbox;
use crate::text::{Case, Passage, Script, key_set};

// The last words of «добрый день» and the like.
key_set!(pub RUSSIAN_GREETINGS = "здравствуйте" "привет" "день" "вечер" "утро" "спасибо");

/// The name whose first name this word is: `Dear Hope,`, `"Page, Will" <…>`, `[10:42] Hope Young: …`.
pub fn read(passage: &Passage<'_>, index: usize) -> Option<Range<usize>> {
    let given = titled(passage, index)
        .filter(|given| given.first_name() > 1 && (given.is_nominative() || !is_russian(passage, index)))?;
    let is_surname = |at: usize| titled(passage, at).is_some_and(|it| it.surname() > 1);
    let is_reversed = passage.gap_before(index) == ", "
        && is_surname(index.wrapping_sub(1))
        && passage.gap_before(index - 1).ends_with('"');
    let has_surname = passage.gap_before(index + 1) == " " && is_surname(index + 1);
    let name = index - usize::from(is_reversed)..index + 1 + usize::from(has_surname);
    let (before, after) = (passage.gap_before(name.start), passage.gap_before(name.end));
    let previous = passage.words.get(name.start.wrapping_sub(1));

    let is_closed =
        after.starts_with([',', '!', '.', ':', '\n', '\r']) && after != "." || name.end == passage.words.len();
    let is_greeted = previous.is_some_and(|word| {
        GREETINGS.contains(word.key) && matches!(before, " " | ", " | ": ")
            || RUSSIAN_GREETINGS.contains(word.key) && before == ", "
    });
    let is_speaker = previous.is_some_and(|word| word.script == Script::Digits)
        && passage.gap_before(name.start - 1) == ":"
        && matches!((before, after), ("] " | " - ", ": "));
    let has_mailbox = || passage.words.get(name.end - 1).is_some_and(|last| precedes_mailbox(passage.text, last.end()));
    // `Zabbix Server <…>`
    let ends_a_term =
        before == " " && previous.is_some_and(|word| word.case == Case::Title) && name.len() == 1 && given.person() < 4;
    (is_greeted && is_closed || is_speaker || !ends_a_term && has_mailbox()).then_some(name)
}

fn is_russian(passage: &Passage<'_>, index: usize) -> bool {
    passage.words.get(index).is_some_and(|word| word.script != Script::Latin)
}
