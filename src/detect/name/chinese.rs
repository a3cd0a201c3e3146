//! Chinese names. A stretch of characters is one where reading it as a name explains the clause better than the
//! dictionary's words do, and its neighbours agree.
//!
//! Costs are in eighths of a nat. No labelled Chinese text could be trained on, so the constants are set by trial.

use std::ops::Range;

use crate::language::han::{self, Character, Class, NEVER};
use crate::text::{Passage, Script, slice};

const NAT: i32 = 8;
const LONGEST_WORD: usize = 4;
const LONGEST_FOREIGN: usize = 8;
/// The cost of meeting a name at all: with a given name of one character, of two, and spelt by sound.
const SHORT_NAME: i32 = 56;
const FULL_NAME: i32 = 46;
const FOREIGN_NAME: i32 = 52;
/// A character that the dictionary never saw alone.
const UNSEEN: i32 = 16 * NAT;

const CUES: &str = include_str!("../../../data/tagger/chinese-cues.txt");

/// Reads the characters from word `first` up to the next mark or space, and returns the index after them.
pub fn read_run(passage: &Passage<'_>, first: usize, least_odds: f32, names: &mut Vec<Range<usize>>) -> usize {
    let words = passage.words.get(first..).unwrap_or_default();
    let length = 1 + words
        .windows(2)
        .take_while(|pair| matches!(pair, [a, b] if b.script == Script::Han && a.end() == b.start()))
        .count();
    let mut run = Run { passage, first, length, before: Vec::new(), after: Vec::new() };
    let mut found: Vec<(i32, Range<usize>)> = Vec::new();
    for start in 0..length {
        run.readings(start, &mut |run, reading| {
            let odds = run.odds(&reading);
            if odds as f32 > least_odds * NAT as f32 {
                found.push((odds + run.gain(&reading), reading.range));
            }
        });
    }
    found.dedup_by(|later, kept| {
        let overlaps = later.1.start < kept.1.end;
        if overlaps && later.0 > kept.0 {
            std::mem::swap(later, kept);
        }
        overlaps
    });
    for (_, name) in found {
        let (start, end) = (first + name.start, first + name.end);
        let continues = is_name_dot(passage.gap_before(start)) && names.last().is_some_and(|last| last.end == start);
        names.push(start - usize::from(continues)..end);
    }
    first + length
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
}

struct Reading {
    range: Range<usize>,
    kind: Kind,
    cost: i32,
}

struct Run<'a> {
    passage: &'a Passage<'a>,
    first: usize,
    length: usize,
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
        han::character(self.text(at..at + 1).chars().next().unwrap_or_default())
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
            let rare = |cost| known(cost).unwrap_or(12 * NAT);
            if surname_end < self.length {
                let cost = SHORT_NAME + surname + rare(one[1]).min(rare(one[0]) + NAT);
                take(self, Reading { range: start..surname_end + 1, kind: Kind::Short, cost });
            }
            if surname_end + 1 < self.length {
                let cost =
                    FULL_NAME + surname + rare(one[0]).min(rare(one[1]) + NAT) + rare(two[1]).min(rare(two[0]) + NAT);
                take(self, Reading { range: start..surname_end + 2, kind: Kind::Full, cost });
            }
        }
        let Some(mut cost) = known(lead.sound[0]).map(|cost| cost + FOREIGN_NAME) else { return };
        for last in start + 1..self.length.min(start + LONGEST_FOREIGN) {
            let [_, inside, end] = self.character(last).sound;
            let Some((inside, end)) = known(inside).zip(known(end)) else { break };
            take(self, Reading { range: start..last + 1, kind: Kind::Foreign, cost: cost + end });
            cost += inside;
        }
    }

    /// The logarithm of the odds that the reading is right.
    fn odds(&mut self, reading: &Reading) -> i32 {
        let Reading { range, kind, .. } = reading;
        let (left, right) = (self.text(0..range.start), self.text(range.end..self.length));
        if *kind == Kind::Surname {
            let is_titled = Cue::Title.starts(right)
                || left.ends_with(['小', '老', '姓']) && self.character(range.start).surname < 5 * NAT as u8;
            return if is_titled { self.gain(reading).min(0) + 3 * NAT } else { i32::MIN };
        }
        let entry = han::word(self.text(range.clone()));
        let has_dot = [(range.start, left), (range.end, right)]
            .iter()
            .any(|(at, side)| side.is_empty() && is_name_dot(self.passage.gap_before(self.first + at)));
        let gain = self.gain(reading);
        if gain < -8 * NAT && !has_dot {
            return i32::MIN;
        }
        // However well the characters fit, a foreign name may be a town's, and two characters may be a word.
        let own = match (kind, entry) {
            (Kind::Foreign, _) if has_dot => gain.clamp(-2 * NAT, 0) + 5 * NAT,
            (_, Some((_, Class::Place | Class::Proper))) => gain.min(0) - 4 * NAT,
            (Kind::Full, _) => gain.min(4 * NAT) - NAT,
            (Kind::Short, _) => gain.min(3 * NAT) - 2 * NAT,
            (_, _) if range.len() == 2 => gain.min(3 * NAT) - 3 * NAT,
            (_, _) => gain.min(3 * NAT) - 2 * NAT,
        };
        let fills_clause = left.is_empty() && right.is_empty();
        let cues = [
            (Cue::Introduction.ends(left), 5 * NAT),
            (Cue::Role.ends(left) || Cue::Title.ends(left), 5 * NAT / 2),
            (Cue::Preposition.ends(left) || left.is_empty(), NAT / 2),
            (Cue::Towards.ends(left), -5 * NAT / 2),
            (Cue::Title.starts(right), 3 * NAT),
            (Cue::Deed.starts(right), 3 * NAT / 2),
            (Cue::Thing.starts(right), -5 * NAT),
            (fills_clause, NAT / 2),
        ];
        own + cues.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum::<i32>()
    }

    /// How much cheaper the run is with this name in it than without.
    fn gain(&mut self, reading: &Reading) -> i32 {
        if self.before.is_empty() {
            self.segment();
        }
        // The dictionary's tags are noisy, so its people count only as far as their characters bear them out.
        let listed = match han::word(self.text(reading.range.clone())) {
            Some((cost, Class::Person | Class::Foreign)) => {
                let doubt = if reading.range.len() > 2 {
                    (reading.cost - i32::from(cost)) / 4 - 7 * NAT
                } else {
                    (reading.cost - i32::from(cost)) / 2 - 4 * NAT
                };
                i32::from(cost) + doubt
            }
            _ => i32::MAX,
        };
        let cost = |costs: &[i32], at: usize| costs.get(at).copied().unwrap_or_default();
        let with_name =
            cost(&self.before, reading.range.start) + reading.cost.min(listed) + cost(&self.after, reading.range.end);
        cost(&self.after, 0) - with_name
    }

    fn segment(&mut self) {
        let word_costs = |start: usize| -> [Option<i32>; LONGEST_WORD] {
            std::array::from_fn(|more| match more {
                0 => Some(i32::from(self.character(start).alone).min(UNSEEN)),
                _ if start + more >= self.length => None,
                _ => han::word(self.text(start..start + more + 1)).map(|(cost, _)| i32::from(cost)),
            })
        };
        let costs: Vec<_> = (0..self.length).map(word_costs).collect();
        let edges = costs.iter().enumerate().flat_map(|(start, costs)| {
            costs.iter().enumerate().filter_map(move |(more, cost)| Some((start, start + more + 1, (*cost)?)))
        });
        self.before = least_costs(self.length, 0, edges.clone());
        self.after = least_costs(self.length, self.length, edges.rev().map(|(start, end, cost)| (end, start, cost)));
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

/// The lists of `data/tagger/chinese-cues.txt`, in its order.
#[derive(Clone, Copy)]
enum Cue {
    Introduction,
    Role,
    Title,
    Preposition,
    Towards,
    Deed,
    Thing,
}

/// For each cue word, one bit per list that has it.
static CUE_WORDS: std::sync::LazyLock<std::collections::BTreeMap<u64, u8>> = std::sync::LazyLock::new(|| {
    let mut words = std::collections::BTreeMap::new();
    for (list, section) in CUES.split("\n\n").skip(1).enumerate() {
        for word in section.lines().skip(1).flat_map(str::split_ascii_whitespace) {
            *words.entry(crate::text::key(word)).or_default() |= 1 << list;
        }
    }
    words
});

impl Cue {
    fn has(self, word: &str) -> bool {
        CUE_WORDS.get(&crate::text::key(word)).is_some_and(|lists| lists >> self as u8 & 1 != 0)
    }

    fn starts(self, text: &str) -> bool {
        text.char_indices().take(3).any(|(at, last)| self.has(slice(text, ..at + last.len_utf8())))
    }

    fn ends(self, text: &str) -> bool {
        text.char_indices().rev().take(3).any(|(at, _)| self.has(slice(text, at..)))
    }
}
