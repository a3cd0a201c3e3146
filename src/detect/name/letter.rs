//! First names that are everyday words, in the places that letters and chat logs keep for names.

use std::ops::Range;

use super::doubt::{GREETINGS, is_plain_first_name};
use super::shape::titled;
use crate::detect::mail::precedes_mailbox;
use crate::detect::source;
use crate::language::familiar::is_familiar;
use crate::language::lexicon::Entry;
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
    let is_in_source = || passage.words.get(index).is_some_and(|word| source::surrounds(passage.text, word.range()));
    let is_shown = is_greeted && is_closed || is_speaker || !ends_a_term && has_mailbox();
    (is_shown || is_in_a_log(passage, &name, given) && !is_in_source()).then_some(name)
}

/// `<Olivia> hi`, «Света: буду в пять», `agent=Olivia Queue=2`
fn is_in_a_log(passage: &Passage<'_>, name: &Range<usize>, given: Entry) -> bool {
    let (before, after) = (passage.gap_before(name.start), passage.gap_before(name.end));
    let is_plain = is_plain_first_name(given) && (given.person() > 6 || !given.is_place());
    // «Роза» and «Макс» caption a price or a limit too, and a person writes a sentence.
    let says_something = || {
        let next = passage.words.get(name.end..name.end + 2).filter(|_| passage.gap_before(name.end + 1) == " ");
        next.is_some_and(|words| words.iter().all(|word| word.is_alphabetic()))
    };
    let is_usual = || {
        let is_a_diminutive = passage.words.get(name.start).is_some_and(|word| is_familiar(word.key));
        is_a_diminutive || given.first_name() > 2 && given.person() > 4
    };
    match after {
        "> " => before.ends_with('<') && (is_plain || is_russian(passage, name.start)),
        ": " => (name.start == 0 && before.is_empty() || before.ends_with('\n')) && is_usual() && says_something(),
        " " => before == "=" && passage.gap_before(name.end + 1).starts_with('=') && is_plain,
        _ => false,
    }
}

fn is_russian(passage: &Passage<'_>, index: usize) -> bool {
    passage.words.get(index).is_some_and(|word| word.script != Script::Latin)
}
