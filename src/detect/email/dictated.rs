//! E-mail addresses whose signs are words: `ann dot lee at fastpost dot com`, `ann [at] fastpost.com`.

use std::ops::Range;

use super::mistyped::PROVIDERS;
use crate::detect::birth_date::spoken;
use crate::language::lexicon;
use crate::text::{Case, Passage, Script, Word, key, key_set};

/// On either side of the `at`, signs included. A local part may be spelt out letter by letter.
const MOST_WORDS: usize = 24;

key_set!(AT = "at" "собака" "собачка");
key_set!(DOT = "dot" "точка");
key_set!(DASH = "dash" "hyphen" "дефис" "тире");
key_set!(UNDERSCORE = "underscore" "подчеркивание");
key_set!(pub ENDINGS = "com" "org" "net" "edu" "gov" "info" "biz" "io" "co" "me" "ai" "dev" "app" "eu" "uk" "us" "ca" "au" "de"
    "fr" "nl" "es" "in" "cn" "ru" "su" "by" "kz" "ua");
key_set!(CUES = "email" "mail" "address");
// What may stand between a cue and its address.
key_set!(LINKS = "is" "s" "me" "us" "him" "her" "it" "at" "to");
// Other words that an address follows.
key_set!(LEADS = "use" "try" "under" "with" "from" "for" "and" "or" "was" "be" "yes" "yeah" "sure" "ok" "okay" "its");

pub struct Dictated {
    /// As it would be typed, in lower case.
    pub address: String,
    /// Its `@` and its last dot, each with the spaces and brackets around it.
    pub at: Range<usize>,
    pub dot: Range<usize>,
}

pub fn addresses<'a>(passage: &'a Passage<'a>) -> impl Iterator<Item = Range<usize>> + 'a {
    signs(passage).filter_map(|at| Reader(passage).around(at))
}

/// Reads a value that [`addresses`] has found.
pub fn whole(value: &Passage<'_>) -> Option<Dictated> {
    let reader = Reader(value);
    let (at, (dot, last)) = signs(value).find_map(|at| Some((at, reader.domain(at)?)))?;
    let between = |left: usize, right: usize| Some(value.words.get(left)?.end()..value.words.get(right)?.start());
    let (at, dot) = (between(at.checked_sub(1)?, at + 1)?, between(dot, last)?);
    let address = reader.typed(last);
    let is_whole = value.words.first()?.start() == 0 && value.words.get(last)?.end() == value.text.len();
    (is_whole && super::addresses(&address).any(|found| found.range == (0..address.len()))).then_some(Dictated {
        address,
        at,
        dot,
    })
}

/// The mark that the word with this key names.
pub fn mark(word: u64) -> Option<char> {
    let named = [AT.contains(word), DOT.contains(word), DASH.contains(word), UNDERSCORE.contains(word)];
    "@.-_".chars().zip(named).find_map(|(mark, is_named)| is_named.then_some(mark))
}

fn signs<'a>(passage: &'a Passage<'a>) -> impl Iterator<Item = usize> + 'a {
    let named = passage.words.iter().enumerate().filter(|(_, word)| AT.contains(word.key));
    named.map(|(index, _)| index).filter(|index| Reader(passage).sign(*index).is_some())
}

#[derive(Clone, Copy)]
struct Reader<'a>(&'a Passage<'a>);

impl<'a> Reader<'a> {
    fn around(self, at: usize) -> Option<Range<usize>> {
        let (sign, (_, last)) = (self.0.words.get(at)?, self.domain(at)?);
        // Brackets or capitals keep an address from robots, and its writer has typed the rest as it is.
        let is_marked = self.0.gap_before(at) != " "
            || sign.case == Case::Upper && self.part(at + 1).is_some_and(|word| word.case == Case::Lower);
        let first = if is_marked { self.chunk_start(at.checked_sub(1)?)? } else { self.local_start(at)? };
        // `yes it's …`
        let is_whole = first <= 3 && (0..first).all(|index| self.leads(index)) && last + 1 == self.0.words.len();
        let is_likely = || {
            let has_sign = (first..at).any(|index| self.sign(index).is_some());
            let is_spoken = (at + 1..last).any(|index| self.sign(index).is_some());
            let is_everyday = at - first == 1 && self.is_everyday(first);
            let is_mailbox = PROVIDERS.contains(self.key(at + 1)) || is_spoken && (has_sign || is_whole);
            // In `this is Ann alee at …` only the last word is the address's.
            let is_long = |index: usize| self.part(index).is_some_and(|it| it.is_alphabetic() && it.range().len() > 1);
            let has_two_words =
                (first + 1..at).any(|it| self.0.gap_before(it) == " " && is_long(it - 1) && is_long(it));
            self.follows_cue(first) || is_mailbox && !is_everyday && (!has_two_words || is_whole)
        };
        let range = self.part(first)?.start()..self.part(last)?.end();
        (is_marked || sign.script != Script::Latin || is_likely()).then_some(range)
    }

    /// The word before the last dot, and the top-level domain.
    fn domain(self, at: usize) -> Option<(usize, usize)> {
        let (mut index, mut found) = (at + 1, None);
        while self.part(index).is_some() && index < at + MOST_WORDS {
            let (mark, next) = match (self.sign(index + 1), self.0.gap_before(index + 1)) {
                (Some(mark @ ('.' | '-')), _) => (Some(mark), index + 2),
                (None, gap @ ("." | "-" | "")) => (gap.chars().next(), index + 1),
                _ => break,
            };
            // `com dot mx`
            let is_country = found.is_some() && self.part(next).is_some_and(|word| word.range().len() == 2);
            if mark == Some('.')
                && (ENDINGS.contains(self.key(next)) || is_country)
                && !self.0.gap_before(next + 1).starts_with(['/', '@'])
            {
                found = Some((index, next));
            }
            index = next;
        }
        found
    }

    /// The first of the words that end with this one, and that signs and no spaces join.
    fn chunk_start(self, last: usize) -> Option<usize> {
        let mut first = self.part(last).map(|_| last)?;
        while last - first < MOST_WORDS {
            let is_joined = matches!(self.0.gap_before(first), "." | "_" | "-" | "+" | "");
            let has_sign = self.sign(first.wrapping_sub(1)).is_some_and(|mark| mark != '@');
            let previous = first.wrapping_sub(1 + usize::from(has_sign));
            if !has_sign && !is_joined || self.part(previous).is_none() {
                return Some(first);
            }
            first = previous;
        }
        None
    }

    /// Speech has spaces inside a local part too: `ann lee 85`. Half an address would reach a tool as a wrong one, so
    /// it must be plain where it starts.
    fn local_start(self, at: usize) -> Option<usize> {
        let mut first = self.chunk_start(at.checked_sub(1)?)?;
        while self.0.gap_before(first) == " " && self.part(first.wrapping_sub(1)).is_some() && !self.leads(first - 1) {
            if self.is_everyday(first) || self.is_everyday(first - 1) || at - first > MOST_WORDS {
                return None;
            }
            first = self.chunk_start(first - 1)?;
        }
        Some(first).filter(|first| at - first > 1 || !self.leads(*first))
    }

    fn leads(self, index: usize) -> bool {
        let word = self.key(index);
        let is_letter = word == const { key("s") } && !matches!(self.0.gap_before(index), "'" | "’");
        !is_letter && (CUES.contains(word) || LINKS.contains(word) || LEADS.contains(word))
    }

    fn follows_cue(self, first: usize) -> bool {
        let mut before = (0..first).rev().take(4).skip_while(|index| LINKS.contains(self.key(*index)));
        let is_mail = |index: usize| self.key(index) != const { key("address") };
        before.next().is_some_and(|cue| {
            CUES.contains(self.key(cue)) && (is_mail(cue) || CUES.contains(self.key(cue.wrapping_sub(1))))
        })
    }

    /// A number word counts, since nobody can tell whether the address has it in digits.
    fn is_everyday(self, index: usize) -> bool {
        self.part(index).filter(|word| word.range().len() > 1).is_some_and(|word| {
            let entry = lexicon::entry(self.0, word);
            entry.ordinary() > 1 && entry.person() < 5 || spoken::is_word(word.key)
        })
    }

    fn typed(self, last: usize) -> String {
        let mut typed = String::new();
        for (index, word) in (0..=last).zip(self.0.words.iter()) {
            match self.sign(index) {
                Some(mark) => typed.push(mark),
                None if index == 0 || self.sign(index - 1).is_some() => typed += self.0.spelling(word),
                None => typed.extend([self.0.gap_before(index).trim(), self.0.spelling(word)]),
            }
        }
        typed.to_ascii_lowercase()
    }

    /// The mark that the word names, if it has spaces or a pair of brackets around it.
    fn sign(self, index: usize) -> Option<char> {
        let mark = mark(self.key(index))?;
        let (before, after) = (self.0.gap_before(index), self.0.gap_before(index + 1));
        let brackets = (before.strip_prefix(' ').unwrap_or(before), after.strip_suffix(' ').unwrap_or(after));
        ((before, after) == (" ", " ") || matches!(brackets, ("[", "]") | ("(", ")") | ("{", "}"))).then_some(mark)
    }

    /// A word that an address could hold as it is.
    fn part(self, index: usize) -> Option<&'a Word> {
        self.0.words.get(index).filter(|word| self.0.spelling(word).is_ascii() && self.sign(index).is_none())
    }

    fn key(self, index: usize) -> u64 {
        self.0.words.get(index).map_or(0, |word| word.key)
    }
}
