//! A clause that answers a request for a name. It is one unless its words are talk: `Why?`, «оператора», 没有.

use super::field::{PARTICLES, is_shaped_like_a_name};
use super::network::SPELLING;
use super::token::{Shape, Token};
use crate::detect::{Settings, Span};
use crate::label::Label;
use crate::language::han;
use crate::language::title::Title;
use crate::text::{Passage, Script, key_set, slice};

const MOST_WORDS: usize = 4;

key_set!(REPLIES = "no" "nope" "yes" "ok" "okay" "hi" "hey" "hello" "bye" "thanks" "thx" "please" "sorry" "sure" "fine" "good"
    "great" "cool" "right" "done" "wait" "stop" "help" "back" "next" "same" "skip" "none" "why" "what" "who" "huh" "hmm"
    "idk" "oh" "aw" "um" "lol" "nah" "yeah" "yep" "agent" "human" "test" "да" "нет" "ок" "ага" "угу" "ало"
    "алло" "спс" "хз" "щас" "ща");

/// The passage is the clause.
pub fn find(passage: &Passage<'_>, settings: &Settings, spans: &mut Vec<Span>) {
    let is_titled = passage.words.first().is_some_and(|word| Title::of(word.key).is_some());
    let words = usize::from(is_titled)..passage.words.len();
    let Some(all @ [first, ..]) = passage.words.get(words.clone()) else { return };
    let range = first.start()..all.last().unwrap_or(first).end();
    if all.len() > MOST_WORDS || !is_shaped_like_a_name(passage, &words) || !super::is_read(first.script, settings) {
        return;
    }
    let is_name = if first.script == Script::Han {
        is_chinese_name(slice(passage.text, range.clone()))
    } else {
        let tokens: Vec<_> = words.map(|index| Token::new(passage, index, &SPELLING)).collect();
        let is_particle = |token: &Token| all.len() > 1 && PARTICLES.contains(token.key);
        let parts = || tokens.iter().filter(|token| !token.is_initial() && !is_particle(token));
        // `in Spain`, «с Харькова»
        let is_small = |token: &Token| matches!(token.shape, Shape::Lower | Shape::SmallLetter);
        let is_even = tokens.iter().all(is_small) || !tokens.iter().any(|token| is_small(token) && !is_particle(token));
        is_even && parts().count() > 0 && parts().all(may_be_part)
    };
    spans.extend(is_name.then_some(Span { range, label: Label::NAME }));
}

fn may_be_part(&Token { key, entry, shape, sound, cyrillic, letters, .. }: &Token) -> bool {
    let frequency = entry.first_name().max(entry.surname());
    !REPLIES.contains(key)
        && match entry.ordinary() {
            0 => entry.is_name() || shape == Shape::Title && sound > 2 || sound > 5,
            // «вечером» is a case of some surname too.
            _ if cyrillic && !entry.is_nominative() => false,
            1 => frequency > 1 || frequency > 0 && shape == Shape::Title,
            2 if cyrillic || !entry.is_verb() => frequency > 1,
            _ => entry.surname() > 2 || entry.first_name() > 1 && letters > 2,
        }
}

fn is_chinese_name(text: &str) -> bool {
    let (surname, given) = text.split_at(han::surname_len(text));
    let is_usual = |it| han::character(it).given.iter().any(|cost| *cost < han::NEVER);
    let is_talk = han::is_word(text) || han::is_word(given) && !han::is_given_name(given);
    !surname.is_empty() && given.chars().count() <= 2 && given.chars().all(is_usual) && !is_talk
}
