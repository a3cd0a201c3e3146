//! Chinese names. A stretch of characters is one where reading it as a name explains the clause better than the
//! dictionary's words do, and its neighbours agree.
//!
//! Costs are in eighths of a nat. No labelled Chinese text could be trained on, so the constants are set by trial.

mod cue;

use std::ops::Range;

use self::cue::{Cue, Cues};
use crate::language::han::{self, Character, Class, Cost, NEVER};
use crate::text::{Passage, Script, slice};

const NAT: i32 = 8;
const LONGEST_WORD: usize = 5;
const LONGEST_FOREIGN: usize = 10;
/// The cost of meeting a name at all: with a given name of one character, of two, and spelt by sound.
const SHORT_NAME: i32 = 56;
const FULL_NAME: i32 = 46;
const FOREIGN_NAME: i32 = 52;
const USUAL_GIVEN_NAME: i32 = 6 * NAT;
/// A character that the dictionary never saw alone.
const UNSEEN: i32 = 16 * NAT;

/// A character that no known name has in that place.
const RARE: i32 = 12 * NAT;
/// More than any neighbours can make up for.
const HOPELESS: i32 = 5 * NAT;

const NUMERALS: [char; 10] = ['一', '二', '三', '四', '五', '六', '七', '八', '九', '十'];

/// Reads the characters from word `first` up to the next mark or space, and returns the index after them.
pub fn read_run(passage: &Passage<'_>, first: usize, least_odds: f32, names: &mut Vec<Range<usize>>) -> usize {
    let words = passage.words.get(first..).unwrap_or_default();
    let length = 1 + words
        .windows(2)
        .take_while(|pair| matches!(pair, [a, b] if b.script == Script::Han && a.end() == b.start()))
        .count();
    let characters =
        words.iter().take(length).flat_map(|word| passage.spelling(word).chars()).map(han::character).collect();
    let dots = [first, first + length].map(|index| is_dotted(passage, index));
    let mut run =
        Run { passage, first, length, characters, dots, words: Vec::new(), before: Vec::new(), after: Vec::new() };
    run.words = (0..length).map(|start| run.words_from(start)).collect();
    // First where the names would be, and only then whether they are names: or half of a town would pass for one.
    let mut found: Vec<(i32, i32, Range<usize>)> = Vec::new();
    for start in 0..length {
        run.readings(start, &mut |run, reading| {
            let Some((fit, odds)) = run.judge(&reading) else { return };
            match found.last_mut() {
                // A given name does not push out the full name that it ends.
                Some(last) if reading.range.end == last.2.end && reading.range.start > last.2.start && last.1 > 0 => {}
                Some(last) if reading.range.start < last.2.end && fit > last.0 => *last = (fit, odds, reading.range),
                Some(last) if reading.range.start < last.2.end => {}
                _ => found.push((fit, odds, reading.range)),
            }
        });
    }
    found.retain(|(_, odds, _)| *odds as f32 > least_odds * NAT as f32);
    let goes_on = dots[0] && names.last().is_some_and(|name| name.end >= first);
    if goes_on && found.first().is_none_or(|(.., name)| name.start > 0) {
        names.push(first..first + run.unlisted_part());
    }
    for (.., name) in found {
        // What a middle dot joins to a name is part of it, though it be a single character.
        let is_regnal =
            run.text(name.end + 1..name.end + 2) == "世" && run.text(name.end..length).starts_with(NUMERALS);
        let start = first + name.start - usize::from(name.start == 0 && dots[0]);
        let end = first + name.end + usize::from(name.end == length && dots[1]) + 2 * usize::from(is_regnal);
        names.push(start..end);
    }
    first + length
}

/// 国 makes a country of what precedes it, but not as the start of 国际.
fn starts_another_word(text: &str) -> bool {
    let two = slice(text, ..6);
    han::word(two).is_some_and(|(cost, _)| i32::from(cost) < 11 * NAT) && !Cues::of(two).has(Cue::Thing)
}

/// Whether a text starts as a person's details do: with a long number, or the word for a phone or a birthday.
fn starts_with_details(text: &str) -> bool {
    let number = text.bytes().take(16).take_while(|byte| matches!(byte, b'0'..=b'9' | b'+' | b' ' | b'-'));
    number.filter(u8::is_ascii_digit).count() >= 7 || Cues::starting(text).has(Cue::Detail)
}

/// Whether a middle dot joins word `index` to a character before it.
fn is_dotted(passage: &Passage<'_>, index: usize) -> bool {
    let is_han = |index: usize| passage.words.get(index).is_some_and(|word| word.script == Script::Han);
    is_name_dot(passage.gap_before(index)) && is_han(index) && is_han(index.wrapping_sub(1))
}

fn is_name_dot(gap: &str) -> bool {
    matches!(gap, "·" | "‧" | "•" | "・" | "．")
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// A surname alone, before a title or after 小 or 老.
    Surname,
    Short,
    Full,
    Foreign,
    /// The dictionary knows the person.
    Listed,
}

struct Reading {
    range: Range<usize>,
    kind: Kind,
    cost: i32,
}

/// The dictionary's words that start at one character, by length.
type Words = [Option<(Cost, Class)>; LONGEST_WORD];

struct Run<'a> {
    passage: &'a Passage<'a>,
    first: usize,
    length: usize,
    characters: Vec<Character>,
    /// Whether a middle dot joins the run to another, at its start and at its end.
    dots: [bool; 2],
    words: Vec<Words>,
    /// The least cost of the characters before, and from, each position as dictionary words. Empty until needed.
    before: Vec<i32>,
    after: Vec<i32>,
}

impl<'a> Run<'a> {
    fn offset(&self, at: usize) -> usize {
        let word = self.passage.words.get(self.first + at.min(self.length - 1));
        word.map_or(0, |word| if at < self.length { word.start() } else { word.end() })
    }

    fn text(&self, range: Range<usize>) -> &'a str {
        slice(self.passage.text, self.offset(range.start)..self.offset(range.end))
    }

    fn character(&self, at: usize) -> Character {
        self.characters.get(at).copied().unwrap_or_else(|| han::character(' '))
    }

    /// An extra cost for ending a name with a character that is a frequent word by itself, such as 来 or 住.
    fn everyday(&self, at: usize) -> i32 {
        (9 * NAT - i32::from(self.character(at).alone)).clamp(0, 2 * NAT)
    }

    /// Every way to read a name from `start` on.
    fn readings(&mut self, start: usize, take: &mut impl FnMut(&mut Self, Reading)) {
        let lead = self.character(start);
        let known = |cost: u8| (cost != NEVER).then_some(i32::from(cost));
        let surname_end = start + han::surname_len(self.text(start..start + 2)) / 3;
        if surname_end > start {
            let surname = if surname_end > start + 1 { 6 * NAT } else { i32::from(lead.surname) };
            take(self, Reading { range: start..surname_end, kind: Kind::Surname, cost: surname + FULL_NAME });
            let [one, two] = [surname_end, surname_end + 1].map(|at| self.character(at).given);
            let either = |usual: u8, other: u8| i32::from(usual).min(i32::from(other) + NAT).min(RARE);
            if surname_end < self.length {
                let cost = SHORT_NAME + surname + either(one[1], one[0]);
                take(self, Reading { range: start..surname_end + 1, kind: Kind::Short, cost });
            }
            if surname_end + 1 < self.length {
                let is_doubled = self.text(surname_end..surname_end + 1) == self.text(surname_end + 1..surname_end + 2);
                let last = if is_doubled { 4 * NAT } else { either(two[1], two[0]) + self.everyday(surname_end + 1) };
                let given = either(one[0], one[1]) + last;
                let is_usual = self.word(&(surname_end..surname_end + 2)).is_some()
                    && han::is_given_name(self.text(surname_end..surname_end + 2));
                let cost = FULL_NAME + surname + if is_usual { given.min(USUAL_GIVEN_NAME) } else { given };
                take(self, Reading { range: start..surname_end + 2, kind: Kind::Full, cost });
            }
        }
        let limit = self.length.min(start + LONGEST_FOREIGN);
        if let Some(mut cost) = known(lead.sound[0]).map(|cost| cost + FOREIGN_NAME) {
            let mut strangers = 0;
            for last in start + 1..limit {
                let [_, inside, end] = self.character(last).sound.map(|cost| i32::from(cost).min(RARE));
                strangers += usize::from(end == RARE);
                if strangers > 1 {
                    break;
                }
                take(self, Reading { range: start..last + 1, kind: Kind::Foreign, cost: cost + end });
                cost += inside;
            }
        }
        for (more, word) in self.words.get(start).copied().unwrap_or_default().into_iter().enumerate() {
            let range = start..start + more + 1;
            if let Some((cost, Class::Person)) = word
                && self.may_be_listed(range.clone(), surname_end)
            {
                take(self, Reading { range, kind: Kind::Listed, cost: i32::from(cost) - 3 * NAT });
            }
        }
    }

    /// The dictionary is wrong about one absent word in thousands, of which a page holds many.
    fn may_be_listed(&self, range: Range<usize>, surname_end: usize) -> bool {
        let is_foreign = |at: &usize| self.character(*at).sound.iter().any(|cost| i32::from(*cost) < 7 * NAT);
        range.end > surname_end
            && (range.len() < 4
                || surname_end > range.start
                || 2 * range.clone().filter(is_foreign).count() > range.len())
    }

    /// The length of a name's next part, after a middle dot, where its characters do not show it.
    fn unlisted_part(&self) -> usize {
        let starts_word = |at: &usize| self.everyday(*at) == 2 * NAT || self.word(&(*at..at + 2)).is_some();
        let longest = self.length.min(4);
        (3..longest).find(starts_word).unwrap_or(longest)
    }

    /// The text before a reading and after it. At the run's edge that is what lies across a space, a colon or a comma.
    fn neighbours(&self, range: &Range<usize>) -> (&'a str, &'a str) {
        let (head, tail) = (self.offset(range.start), self.offset(range.end));
        let (head, tail) = (slice(self.passage.text, ..head), slice(self.passage.text, tail..));
        (
            head.strip_suffix([' ', ':', '：']).unwrap_or(head),
            tail.strip_prefix([' ', ',', '，', ';', '；', '(', '（', '\t']).unwrap_or(tail),
        )
    }

    /// The dictionary's word of exactly these characters.
    fn word(&self, range: &Range<usize>) -> Option<(Cost, Class)> {
        *self.words.get(range.start)?.get(range.len().checked_sub(1)?)?
    }

    /// How well the reading fits its place, and the logarithm of the odds that it is a person. None if out of the question.
    fn judge(&mut self, reading: &Reading) -> Option<(i32, i32)> {
        let Reading { range, kind, cost } = reading;
        let is_dotted = range.start == 0 && self.dots[0] || range.end == self.length && self.dots[1];
        if *kind == Kind::Surname {
            let is_familiar = self.text(0..range.start).ends_with(['小', '老', '姓']) && *cost < FULL_NAME + 5 * NAT;
            let is_titled = || Cues::starting(self.text(range.end..self.length)).has(Cue::Title);
            let gain = (is_dotted || is_familiar || is_titled()).then(|| self.gain(reading))?;
            return Some((gain + 2 * NAT, gain.min(0) + 2 * NAT));
        }
        // A rare surname is no everyday word, so it is a name's start where a name is expected, whatever follows.
        let lead = self.character(range.start);
        let may_fill_a_slot = matches!(kind, Kind::Short | Kind::Full)
            && range.end == self.length
            && (lead.surname < lead.alone || han::surname_len(self.text(range.clone())) > 3)
            && self.everyday(range.end - 1) < NAT
            && self.word(range).is_none();
        let alone = |it: &Character| i32::from(it.alone).min(UNSEEN);
        let apart: i32 = self.characters.get(range.clone())?.iter().map(alone).sum();
        if *cost > apart + HOPELESS && !is_dotted && !may_fill_a_slot {
            return None;
        }
        let gain = self.gain(reading);
        if gain < -HOPELESS && !is_dotted && !may_fill_a_slot {
            return None;
        }
        if Cues::of(self.text(range.start + 1..range.end)).has(Cue::Title) && range.len() > 2 {
            return None;
        }
        let (left, right) = (self.text(0..range.start), self.text(range.end..self.length));
        let (head, tail) = self.neighbours(range);
        let (before, after) = (Cues::ending(head), Cues::starting(right));
        let is_introduced = before.has(Cue::Introduction)
            || left.strip_suffix(['是', '为']).is_some_and(|left| Cues::ending(left).has(Cue::Introduction));
        let has_details = right.is_empty() && starts_with_details(tail);
        let fills_a_slot =
            may_fill_a_slot && (is_introduced || has_details && (left.is_empty() || before.has(Cue::Role)));
        let gain = if fills_a_slot { gain.max(0) } else { gain };
        let ending = i32::from(self.character(range.end - 1).ends_a_person).min(3 * NAT);
        // However well the characters fit, a foreign name may be a town's, and two characters may be a word.
        let class = self.word(range).map(|(_, class)| class);
        let own = match if class == Some(Class::Person) { &Kind::Listed } else { kind } {
            _ if is_dotted => gain.clamp(-2 * NAT, 0) + 5 * NAT,
            _ if class.is_some_and(|class| class != Class::Person) => gain.min(0) - 3 * NAT,
            Kind::Listed => gain.min(3 * NAT) - NAT * i32::from(range.len() == 2),
            Kind::Full => gain.min(4 * NAT) - 3 * NAT / 2,
            Kind::Foreign if range.len() > 2 => gain.min(3 * NAT) - 5 * NAT / 2 - ending * 3 / 2,
            Kind::Foreign => gain.min(3 * NAT) - 3 * NAT - ending,
            Kind::Short | Kind::Surname => gain.min(3 * NAT) - 5 * NAT / 2,
        };
        let weigh =
            |cues: &[(bool, i32)]| cues.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum::<i32>();
        let support = weigh(&[
            (is_introduced, 5 * NAT),
            (has_details, 3 * NAT),
            (before.has(Cue::Role) || before.has(Cue::Title), 5 * NAT / 2),
            (before.has(Cue::Preposition), 3 * NAT / 4),
            (after.has(Cue::Title), 3 * NAT),
            (after.has(Cue::Deed), 3 * NAT / 2),
            (right.is_empty() || left.is_empty(), NAT / 2),
        ]);
        // A foreign name that seems to go on, or to end as a place does, is a piece of something else.
        let goes_on = |at: usize| i32::from(self.character(at).sound[1]) < 5 * NAT;
        let is_cut = *kind != Kind::Full && (goes_on(range.end) || goes_on(range.start.wrapping_sub(1)));
        let ends_as_a_thing =
            *kind != Kind::Listed && Cues::ending(self.text(range.start + 1..range.end)).has(Cue::Thing);
        let doubt = weigh(&[
            (is_cut && !is_dotted, 3 * NAT),
            (ends_as_a_thing, NAT),
            (before.has(Cue::Towards), 2 * NAT),
            (after.has(Cue::Thing) && !starts_another_word(right), 5 * NAT),
        ]);
        let fit = gain + support + 6 * NAT * i32::from(is_dotted);
        (fit > 0).then_some((fit, own + support - doubt))
    }

    /// How much cheaper the run is with this name in it than without.
    fn gain(&mut self, reading: &Reading) -> i32 {
        if self.before.is_empty() {
            self.segment();
        }
        let cost = |costs: &[i32], at: usize| costs.get(at).copied().unwrap_or_default();
        cost(&self.after, 0)
            - cost(&self.before, reading.range.start)
            - reading.cost
            - cost(&self.after, reading.range.end)
    }

    fn segment(&mut self) {
        let edges = self.words.iter().enumerate().flat_map(|(start, words)| {
            words
                .iter()
                .enumerate()
                .filter_map(move |(more, word)| Some((start, start + more + 1, i32::from((*word)?.0))))
        });
        self.before = least_costs(self.length, 0, edges.clone());
        self.after = least_costs(self.length, self.length, edges.rev().map(|(start, end, cost)| (end, start, cost)));
    }

    fn words_from(&self, start: usize) -> Words {
        let text = self.text(start..self.length);
        let mut prefixes = text.char_indices().skip(1).map(|(at, last)| slice(text, ..at + last.len_utf8()));
        let alone = (self.character(start).alone.min(UNSEEN as Cost), Class::Other);
        std::array::from_fn(|more| if more == 0 { Some(alone) } else { prefixes.next().and_then(han::word) })
    }
}

/// The cheapest way from `origin` to each position, along edges that come in the order of travel.
fn least_costs(length: usize, origin: usize, edges: impl Iterator<Item = (usize, usize, i32)>) -> Vec<i32> {
    let mut least: Vec<_> = (0..=length).map(|at| if at == origin { 0 } else { i32::MAX }).collect();
    for (from, to, cost) in edges {
        let reached = least.get(from).map_or(i32::MAX, |so_far| so_far.saturating_add(cost));
        if let Some(slot) = least.get_mut(to) {
            *slot = reached.min(*slot);
        }
    }
    least
}
