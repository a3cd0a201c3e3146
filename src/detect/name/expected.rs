//! Names that are rare or everyday words, and so escape the tagger, told by standing where a name is expected: among a
//! person's other details, or beside a word that only people take. The amounts are points, set by trial.

use std::ops::Range;

use super::candidate::{self, is_called_a_place, is_in_code};
use super::doubt::{DETERMINERS, names_a_month};
use super::key_set::key_set;
use super::network::SPELLING;
use super::spelling::ending;
use super::token::{Gap, Shape, Token, Tokens};
use crate::detect::{Span, chars, source};
use crate::text::Passage;

key_set!(BEFORE_PEOPLE = "m" "im" "am" "tell" "ask" "call" "text" "ping" "notify" "remind" "contact" "customer" "client"
    "holder" "recipient" "guest" "patient" "passenger" "я" "набери" "наберите" "позвони" "позвоните" "спроси" "спросите"
    "спросить" "предупреди" "предупредите" "передай" "передайте" "напомни" "напомните" "клиент" "клиентка" "получатель"
    "владелец" "пациент" "пассажир");
key_set!(BEFORE_FULL_NAMES = "name" "это" "зовут");
key_set!(BEFORE_PLACES = "in" "near" "в" "во");
key_set!(WEEKDAYS = "monday" "tuesday" "wednesday" "thursday" "friday" "saturday" "sunday");
key_set!(SIGNING = "sign" "signed" "signature" "подпиши" "подпишите" "подписать" "подпись");
key_set!(AUXILIARIES = "will" "is" "was" "has" "had" "can" "would");
key_set!(PRESENCE = "here" "speaking" "again" "беспокоит");
// Short words for a person's details, which the word lists lack.
key_set!(pub CAPTIONS = "addr" "tel" "ph" "mob" "dob" "bday" "ssn" "iban" "тел" "моб" "инн" "снилс");
key_set!(LINKS = "for" "it" "as" "is" "s" "как");
key_set!(DEEDS = "wants" "needs" "asks" "asked" "says" "said" "called" "phoned" "wrote" "collects" "хочет"
    "ждет" "просит" "просил" "просила" "спрашивает" "спрашивал" "спрашивала" "звонил" "звонила" "писал" "писала" "сказал"
    "сказала" "заказал" "заказала" "оплатил" "оплатила" "заберет");

/// How many words may part a name from a detail of the same person.
const REACH: usize = 5;
/// The points of a word that is plainly that part of a name.
const PLAIN: i32 = 3;
const ENOUGH: i32 = 2 * PLAIN;

pub fn is_cue(key: u64) -> bool {
    BEFORE_PEOPLE.contains(key) || BEFORE_FULL_NAMES.contains(key) || SIGNING.contains(key) || DEEDS.contains(key)
}

/// Whether two words would do as a given name and a surname, where a field says that they are a person.
pub fn is_full_name(first: Token, last: Token) -> bool {
    given(first) > 0 && family(last) > 1
}

/// Adds to `names`, which are in order and apart. `notable` are the words that may start a name, and the cues.
pub fn find(
    passage: &Passage<'_>,
    notable: &[usize],
    details: &[Span],
    least_odds: f32,
    names: &mut Vec<Range<usize>>,
) {
    let words_of = |span: &Span| passage.word_at(span.range.start)..passage.word_at(span.range.end);
    let mut details: Vec<_> = details.iter().filter(|span| !span.label.is_secret()).map(words_of).collect();
    details.sort_unstable_by_key(|words| words.start);

    let mut starts = vec![0];
    for detail in &details {
        starts.extend((detail.start.saturating_sub(REACH + 2)..detail.start).chain(detail.end..detail.end + 3));
    }
    for (index, word) in notable.iter().filter_map(|index| Some((*index, passage.words.get(*index)?))) {
        if is_cue(word.key) {
            starts.extend([index.saturating_sub(1), index + 1, index + 2]);
        } else if word.is_alphabetic() && candidate::entry(passage, word).person() > 5 {
            starts.extend([index.saturating_sub(1), index]);
        }
    }
    starts.sort_unstable();
    starts.dedup();

    let mut reader = Reader { tokens: Tokens::new(passage, SPELLING), details: &details, names, least_odds };
    let mut found: Vec<Range<usize>> = Vec::new();
    for start in starts {
        if found.last().is_none_or(|last| last.end <= start) && reader.may_be_part(start) {
            found.extend(reader.full_name(start).or_else(|| reader.first_name(start)));
        }
    }
    names.append(&mut found);
}

struct Reader<'a> {
    tokens: Tokens<'a>,
    /// The words of phones, addresses and the like, in order.
    details: &'a [Range<usize>],
    names: &'a [Range<usize>],
    least_odds: f32,
}

impl Reader<'_> {
    /// A quick test that turns most words away.
    fn may_be_part(&self, index: usize) -> bool {
        let passage = self.tokens.passage;
        passage.words.get(index).filter(|word| word.is_alphabetic()).is_some_and(|word| {
            let entry = candidate::entry(passage, word);
            entry.first_name() > 1 || entry.surname() > 1 || entry.ordinary() < 2
        })
    }

    fn full_name(&mut self, start: usize) -> Option<Range<usize>> {
        let passage = self.tokens.passage;
        let is_joined = |gap: usize| matches!(passage.gap_before(gap), "-" | "'" | "’") && gap < passage.words.len();
        // `Smith-Jones`, `O'Neill`
        let last = start + 1 + usize::from(is_joined(start + 2) && self.may_be_part(start + 2));
        let name = start..last + 1;
        if Gap::before(passage, start + 1) != Gap::Space || !self.may_be_part(last) || !self.is_free(&name) {
            return None;
        }
        let (first, second) = (self.tokens.get(start), self.tokens.get(last));
        let is_closed = self.is_closed(&name);
        // `will Jones sign it`
        let is_proper = first.shape == Shape::Title && first.gap == Gap::Space;
        let may_be_verb = !is_closed && !is_proper && !self.follows(start, is_cue);
        let as_given = |token: Token| if is_mostly_a_word(token) && may_be_verb { 0 } else { given(token) };
        let pair = |given: i32, family: i32| {
            if given.min(family) > 0 && given.max(family) > 1 { given + family } else { i32::MIN / 2 }
        };
        let reversed = pair(as_given(second), self.family(start)) - i32::from(!first.cyrillic || given(second) < 2);
        let points = pair(as_given(first), self.family(last)).max(reversed);
        let company = match self.company(&name) {
            // Capitals that did not convince the tagger are a town's or a brand's.
            0 if first.shape != Shape::Lower || first.entry.is_place() => return None,
            0 => 0,
            company => company + i32::from(is_closed),
        };
        let is_alike = (first.shape, first.cyrillic) == (second.shape, second.cyrillic) && first.key != second.key;
        self.accept(name, if is_alike { points + company } else { 0 })
    }

    /// [`family`], but the genitive plural of a rare noun is a surname too: «Короедов».
    fn family(&mut self, index: usize) -> i32 {
        let (passage, token) = (self.tokens.passage, self.tokens.get(index));
        let has_ending = |word| [ending("ов", 2), ending("ев", 2)].contains(&ending(passage.spelling(word), 2));
        let is_possessive = token.entry.ordinary() == 1 && passage.words.get(index).is_some_and(has_ending);
        family(token).max(2 * i32::from(is_possessive && !matches!(token.entry.person(), 1..4)))
    }

    fn first_name(&mut self, index: usize) -> Option<Range<usize>> {
        let (passage, name) = (self.tokens.passage, index..index + 1);
        let is_spaced = |gap: usize| Gap::before(passage, gap) == Gap::Space;
        let is_signature = self.follows(index, |key| SIGNING.contains(key)) && !is_spaced(index + 1);
        let is_subject = !is_spaced(index) && self.precedes(&name, |key| DEEDS.contains(key));
        let follows_detail = is_spaced(index) && self.distances(&name).0 == 0;
        let is_introduced = self.follows(index, |key| BEFORE_PEOPLE.contains(key)) && !is_spaced(index + 1);
        if !(is_signature || is_subject || follows_detail || is_introduced) || !self.is_free(&name) {
            return None;
        }
        let token = self.tokens.get(index);
        let (entry, has_details) = (token.entry, !self.details.is_empty());
        let is_listed = entry.is_first_name() && entry.is_nominative();
        let is_rare = entry.ordinary() == 1 || !entry.is_ordinary() && matches!(entry.person(), 0 | 6..);
        let is_usual = entry.first_name() > 1 && entry.person() > 4 && (token.cyrillic || entry.ordinary() < 3);
        let is_distinct = entry.ordinary() < 2 && token.letters > 5 && (is_listed || token.sound > 6);
        let is_thing = entry.is_place() && entry.person() < 7 || names_a_month(passage, index);
        let place = match () {
            () if !is_listed && !is_rare => 0,
            () if is_signature => 5,
            () if is_thing => 0,
            () if is_subject && has_details => 5,
            // With a capital the tagger has judged it: `Siemens said`.
            () if is_subject => PLAIN * i32::from(token.shape == Shape::Lower),
            // Any sentence may start after a number: `555 0132 mark it urgent`, «… свет отключили».
            () if follows_detail => 4 * i32::from(is_usual && is_listed || is_distinct),
            () => PLAIN * i32::from(is_listed && (token.cyrillic || entry.ordinary() < 3)),
        };
        self.accept(name, given(token) + place)
    }

    fn accept(&self, name: Range<usize>, points: i32) -> Option<Range<usize>> {
        let passage = self.tokens.passage;
        let is_in_source =
            || passage.words.get(name.start).is_some_and(|it| source::surrounds(passage.text, it.range()));
        ((points - ENOUGH) as f32 >= self.least_odds && !is_in_source()).then_some(name)
    }

    /// Whether the words are prose, no part of another value, and no end of a longer name.
    fn is_free(&self, name: &Range<usize>) -> bool {
        let passage = self.tokens.passage;
        let overlapping = |all: &[Range<usize>]| {
            all.get(all.partition_point(|other| other.end <= name.start)).filter(|it| it.start < name.end).cloned()
        };
        let is_in_code = |index: usize| passage.words.get(index).is_none_or(|word| is_in_code(passage, word));
        let before = passage.words.get(name.start.wrapping_sub(1));
        overlapping(self.details).is_none()
            && overlapping(self.names).is_none_or(|it| name.start <= it.start && it.end <= name.end && it != *name)
            && !before.is_some_and(|word| DETERMINERS.contains(word.key) || BEFORE_PLACES.contains(word.key))
            && !is_called_a_place(passage, name.start)
            && !is_in_code(name.start)
            && (name.len() > 2 || !is_in_code(name.end - 1))
    }

    /// What the words before a full name, and the details around it, add to it.
    fn company(&self, name: &Range<usize>) -> i32 {
        let passage = self.tokens.passage;
        let (before, after) = self.distances(name);
        let is_introduced =
            self.follows(name.start, is_cue) || name.start == 0 && self.precedes(name, |key| PRESENCE.contains(key));
        let nearness = match before.min(after) {
            _ if is_introduced => 3,
            0..=1 => 2,
            _ if self.precedes(name, |key| CAPTIONS.contains(key)) => 2,
            2..=REACH if self.acts(name) => 2,
            _ if name.start == 0 && self.precedes_number(name) => 2,
            2..=REACH => 1,
            _ => return 0,
        };
        nearness + i32::from(Gap::before(passage, name.start) != Gap::Space)
    }

    /// Whether the clause ends with the name, or goes on to its verb or to the next of the person's details.
    fn is_closed(&self, name: &Range<usize>) -> bool {
        Gap::before(self.tokens.passage, name.end) != Gap::Space
            || self.distances(name).1 <= 1
            || self.precedes_number(name)
            || self.acts(name)
            || self.precedes(name, |key| CAPTIONS.contains(key) || PRESENCE.contains(key))
    }

    fn acts(&self, name: &Range<usize>) -> bool {
        self.precedes(name, |key| DEEDS.contains(key) || AUXILIARIES.contains(key))
    }

    fn precedes(&self, name: &Range<usize>, is_cue: impl Fn(u64) -> bool) -> bool {
        let passage = self.tokens.passage;
        passage.gap_before(name.end) == " " && passage.words.get(name.end).is_some_and(|word| is_cue(word.key))
    }

    /// With one word between at most, which says what the number is.
    fn precedes_number(&self, name: &Range<usize>) -> bool {
        let passage = self.tokens.passage;
        let rest = passage.words.get(name.end).map_or("", |next| chars::ahead(passage.text, next.start(), 32));
        rest.split(' ').take(2).any(|chunk| chunk.contains(|c: char| c.is_ascii_digit()))
    }

    /// How many words part the name from the detail before it, and from the one after it.
    fn distances(&self, name: &Range<usize>) -> (usize, usize) {
        let next = self.details.partition_point(|detail| detail.start < name.end);
        let before = self.details.get(next.wrapping_sub(1)).map(|detail| name.start.saturating_sub(detail.end));
        let after = self.details.get(next).map(|detail| detail.start - name.end);
        (before.unwrap_or(usize::MAX), after.unwrap_or(usize::MAX))
    }

    /// Whether a cue stands right before this word, or before a link to it: `ask for`, `sign it`.
    fn follows(&self, index: usize, is_cue: impl Fn(u64) -> bool) -> bool {
        let passage = self.tokens.passage;
        matches!(passage.gap_before(index), " " | ": ")
            && match passage.words.get(..index) {
                Some([.., cue, link]) if LINKS.contains(link.key) => is_cue(cue.key),
                Some([.., cue]) => is_cue(cue.key),
                _ => false,
            }
    }
}

/// Whether it is one of the commonest English words, and seldom anybody's name: `will`, `may`.
fn is_mostly_a_word(Token { entry, cyrillic, .. }: Token) -> bool {
    !cyrillic && entry.ordinary() > 2 && entry.person() < 4
}

fn is_worded(token: Token) -> bool {
    matches!(token.shape, Shape::Lower | Shape::Title | Shape::Upper)
        && token.letters > 2
        && !WEEKDAYS.contains(token.key)
}

/// From 0 to [`PLAIN`]: how well a word would do as a given name.
fn given(token @ Token { entry, sound, .. }: Token) -> i32 {
    match (entry.first_name(), entry.ordinary(), entry.person()) {
        _ if !is_worded(token) => 0,
        (2.., _, 5..) | (1.., 0, 0 | 4..) => PLAIN,
        (1.., 0..=1, _) | (_, 0, 6..) => 2,
        // The Russian lists are so full that what they lack is slang.
        (_, 0, 0) if sound > 5 && !token.cyrillic => 2,
        (2.., ..) => 1,
        (_, 1, _) if sound > 3 && !token.cyrillic => 1,
        _ => 0,
    }
}

/// From 0 to [`PLAIN`]: how well a word would do as a surname.
fn family(token @ Token { entry, sound, letters, .. }: Token) -> i32 {
    match (entry.surname(), entry.ordinary(), entry.person()) {
        _ if !is_worded(token) => 0,
        (2.., 0..=2, 6..) | (1.., 0, 6..) => PLAIN,
        (1.., 0, 0 | 3..) | (_, 0, 4..) | (3.., 0..=2, 5..) => 2,
        // An unlisted word is a slip of the hand unless it is long, or sounds like a name.
        (_, 0, 0) if letters > 8 || letters > 5 && sound > 3 => 2,
        (3.., ..) => 1,
        _ => 0,
    }
}
