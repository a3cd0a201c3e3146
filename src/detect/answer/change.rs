//! The old and the new value in a request for a change: `change my PIN from … to …`, «индекс поменяйте на …», 把姓名改成….

use super::question::{Subject, phrase_at};
use super::{Reading, clause};
use crate::detect::{Settings, Span};
use crate::text::{Passage, Script, Word, key_set};

/// In words: how far from its verb the subject may start, and how far from the subject a value.
const REACH: usize = 12;
const NEAR: usize = 4;

key_set!(VERBS = "change" "changed" "changing" "update" "updated" "correct" "corrected" "fix" "reset" "switch"
    "поменять" "поменяйте" "поменяй" "поменял" "поменяла" "поменялся" "поменялась" "сменить" "смените" "смени" "сменил"
    "сменила" "сменился" "сменилась" "изменить" "измените" "измени" "изменил" "изменила" "изменился" "изменилась"
    "заменить" "замените" "замени" "исправить" "исправьте" "исправь" "обновить" "обновите" "改" "换");
key_set!(FILLERS = "number" "code" "has" "have" "was" "been" "just" "please" "on" "file" "my" "the" "account"
    "booking" "reservation" "order" "ticket" "card");
key_set!(pub FROM = "from" "с" "со" "从" "由");
key_set!(pub TO = "to" "на" "成" "为");

pub fn find(passage: &Passage<'_>, settings: &Settings, spans: &mut Vec<Span>) {
    for (verb, word) in passage.words.iter().enumerate().filter(|(_, word)| VERBS.contains(word.key)) {
        // The old value may stand between a Chinese subject and its verb.
        let back = if word.script == Script::Han { REACH } else { NEAR };
        let after = (verb + 1..=verb + NEAR).take_while(|at| !clause::ends_with(passage, at - 1));
        let before = (verb.saturating_sub(back)..verb).rev().take_while(|at| !clause::ends_with(passage, *at));
        let Some((subject, end)) = after.chain(before).find_map(|at| phrase_at(passage, at)) else { continue };
        let Some(reading) = Reading::of(subject).filter(|_| subject != Subject::Password) else { continue };
        for link in links(passage, end) {
            let found =
                clause::value(passage, link + 1, true).map(|value| reading.read_near(passage.text, value, settings));
            spans.extend(found.into_iter().flatten().filter(|span| stands_out(passage.text, span)));
        }
    }
}

/// The words that lead to the two values, after a subject that ends here.
fn links(passage: &Passage<'_>, end: usize) -> impl Iterator<Item = usize> {
    let words = (end..end + REACH)
        .zip(passage.words.iter().skip(end))
        .take_while(|(at, _)| !clause::ends_with(passage, at - 1));
    let is_link = |word: &Word| FROM.contains(word.key) || TO.contains(word.key);
    // An English noun makes another thing of the subject: `the birthday party`. A Russian one says whose it is.
    let is_passed = |(at, word): &(usize, &Word)| {
        at - end < NEAR
            && !is_link(word)
            && (word.script != Script::Latin || VERBS.contains(word.key) || FILLERS.contains(word.key))
    };
    let mut rest = words.skip_while(is_passed);
    let first = rest.next().filter(|(_, word)| is_link(word));
    let second =
        first.filter(|(_, word)| FROM.contains(word.key)).and_then(|_| rest.find(|(_, word)| TO.contains(word.key)));
    first.into_iter().chain(second).map(|(at, _)| at)
}

/// A field may be changed to `blank`, or to upper `case`.
fn stands_out(text: &str, span: &Span) -> bool {
    !text.get(span.range.clone()).is_some_and(|value| value.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b' ')))
}
