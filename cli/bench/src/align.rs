//! Finds what stands in a masked text where each value stood in the original.
//!
//! The scripted model cannot read, and a surrogate looks like any other word, so the two texts are aligned token by
//! token at least cost. Changing a value is cheap and changing the text around it is dear, which pins the edges.

use std::ops::Range;
use std::sync::LazyLock;

use anyhow::{Result, ensure};
use regex::Regex;

use crate::spelling::PLACEHOLDER;

/// The table of costs has a cell for each pair of tokens.
const MAX_CELLS: usize = 50_000_000;
const CONTEXT_COST: u32 = 12;

/// A stretch of the original.
pub struct Slot {
    pub bytes: Range<usize>,
    /// Its stand-in may well have another number of words, as a street's does.
    pub elastic: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Placeholder,
    Letters,
    Digits,
    Other,
}

struct Token<'a> {
    text: &'a str,
    start: usize,
    class: Class,
    slot: Option<usize>,
    opens_slot: bool,
}

/// For each slot, the text that took its place. Slots must not overlap.
pub fn align<'m>(original: &str, masked: &'m str, slots: &[Slot]) -> Result<Vec<&'m str>> {
    if original == masked {
        return Ok(slots.iter().map(|slot| &masked[slot.bytes.clone()]).collect());
    }
    let (old, new) = (tokens_by_slot(original, slots), tokens(masked, 0..masked.len(), None));
    // Shared context at either end needs no table; two tokens of it stay as an anchor.
    let shared = |(a, b): &(&Token, &Token)| a.slot.is_none() && a.text == b.text;
    let head = old.iter().zip(&new).take_while(shared).count().saturating_sub(2);
    let (old, new) = (&old[head..], &new[head..]);
    let tail = old.iter().rev().zip(new.iter().rev()).take_while(shared).count().saturating_sub(2);
    let table = Table::fill(&old[..old.len() - tail], &new[..new.len() - tail], slots)?;

    let mut found: Vec<Option<Range<usize>>> = vec![None; slots.len()];
    for (token, slot) in table.owners() {
        let end = found[slot].as_ref().map_or(token.start + token.text.len(), |later| later.end);
        found[slot] = Some(token.start..end);
    }
    Ok(found.into_iter().map(|range| masked[range.unwrap_or_default()].trim()).collect())
}

fn tokens_by_slot<'a>(text: &'a str, slots: &[Slot]) -> Vec<Token<'a>> {
    let mut order: Vec<_> = slots.iter().enumerate().collect();
    order.sort_by_key(|(_, slot)| slot.bytes.start);
    let (mut all, mut done) = (Vec::new(), 0);
    for (index, slot) in order {
        all.extend(tokens(text, done..slot.bytes.start, None));
        all.extend(tokens(text, slot.bytes.clone(), Some(index)));
        done = slot.bytes.end;
    }
    all.extend(tokens(text, done..text.len(), None));
    all
}

fn tokens<'a>(text: &'a str, range: Range<usize>, slot: Option<usize>) -> Vec<Token<'a>> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(&format!(r"{PLACEHOLDER}|[\p{{L}}--\p{{Han}}]+|[0-9]+|(?s:.)")).expect("a valid pattern")
    });
    let class = |token: &str| match token.chars().next() {
        Some('{' | '<' | '[') if token.len() > 1 => Class::Placeholder,
        Some(first) if first.is_ascii_digit() => Class::Digits,
        Some(first) if first.is_alphabetic() => Class::Letters,
        _ => Class::Other,
    };
    let found = TOKEN.find_iter(&text[range.clone()]);
    let token = |at: regex::Match<'a>| Token {
        text: at.as_str(),
        start: range.start + at.start(),
        class: class(at.as_str()),
        slot,
        opens_slot: slot.is_some() && at.start() == 0,
    };
    found.map(token).collect()
}

/// The least cost of turning each prefix of the old tokens into each prefix of the new.
struct Table<'t, 'm> {
    old: &'t [Token<'t>],
    new: &'t [Token<'m>],
    /// For each gap between old tokens: what a new token costs there, and whose it becomes.
    gaps: Vec<(u32, Option<usize>)>,
    costs: Vec<u32>,
}

impl<'t, 'm> Table<'t, 'm> {
    fn fill(old: &'t [Token<'t>], new: &'t [Token<'m>], slots: &[Slot]) -> Result<Self> {
        let width = new.len() + 1;
        ensure!((old.len() + 1) * width <= MAX_CELLS, "a message is too long to align; shorten the case");
        let gaps: Vec<_> = (0..=old.len()).map(|at| gap(old, at, slots)).collect();
        let mut costs: Vec<u32> = (0..width as u32).map(|count| count * gaps[0].0).collect();
        for (row, was) in old.iter().enumerate() {
            let (above, removal, insertion) = (row * width, removal(was), gaps[row + 1].0);
            let mut cost = costs[above] + removal;
            costs.push(cost);
            for (column, now) in new.iter().enumerate() {
                let replaced = costs[above + column] + replacement(was, now);
                cost = replaced.min(costs[above + column + 1] + removal).min(cost + insertion);
                costs.push(cost);
            }
        }
        Ok(Self { old, new, gaps, costs })
    }

    /// The new tokens that fall into a slot, last first.
    fn owners(&self) -> Vec<(&'t Token<'m>, usize)> {
        let cost = |row: usize, column: usize| self.costs[row * (self.new.len() + 1) + column];
        let (mut row, mut column, mut owners) = (self.old.len(), self.new.len(), Vec::new());
        while column > 0 {
            let (here, now) = (cost(row, column), &self.new[column - 1]);
            let owner = match row.checked_sub(1).map(|above| (above, &self.old[above])) {
                Some((above, was)) if here == cost(above, column) + removal(was) => {
                    row = above;
                    continue;
                }
                Some((above, was)) if here == cost(above, column - 1) + replacement(was, now) => {
                    row = above;
                    was.slot
                }
                _ => self.gaps[row].1,
            };
            owners.extend(owner.map(|slot| (now, slot)));
            column -= 1;
        }
        owners
    }
}

fn gap(old: &[Token], at: usize, slots: &[Slot]) -> (u32, Option<usize>) {
    let before = at.checked_sub(1).and_then(|before| old[before].slot);
    let after = old.get(at).and_then(|token| token.slot);
    let Some(slot) = before.or(after) else { return (CONTEXT_COST, None) };
    let at_edge = u32::from(before != after);
    (at_edge + if slots[slot].elastic { 2 } else { 5 }, Some(slot))
}

fn removal(token: &Token) -> u32 {
    if token.slot.is_some() { 4 } else { CONTEXT_COST }
}

fn replacement(was: &Token, now: &Token) -> u32 {
    let alike = was.class == now.class && was.class != Class::Other || now.class == Class::Placeholder;
    match (was.slot, alike) {
        _ if was.text == now.text => 0,
        // Two placeholders side by side go to two slots, not both to the longer one.
        _ if was.opens_slot && now.class == Class::Placeholder => 0,
        (Some(_), true) => 2,
        (Some(_), false) => 7,
        (None, true) => CONTEXT_COST - 4,
        (None, false) => CONTEXT_COST + 4,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Slots are marked `«…»`; the last one is elastic.
    fn seen<'m>(marked: &str, masked: &'m str) -> Vec<&'m str> {
        let (mut original, mut slots) = (String::new(), Vec::new());
        for (index, piece) in marked.split(['«', '»']).enumerate() {
            if index % 2 == 1 {
                slots.push(Slot { bytes: original.len()..original.len() + piece.len(), elastic: false });
            }
            original.push_str(piece);
        }
        slots.last_mut().unwrap().elastic = true;
        align(&original, masked, &slots).unwrap()
    }

    #[test]
    fn neighbours_parted_by_a_space_get_their_own_stand_ins() {
        let marked = "к «оля ким» «8 907 111 22 33» «луговая 5 кв 7» за 1 200";
        assert_eq!(seen(marked, "к <A_1> {{B_2}} [C] за <D>"), ["<A_1>", "{{B_2}}", "[C]"]);
        assert_eq!(
            seen(marked, "к яна ли 8 900 555 66 77 красных зорь 9 кв 2 за 1 200"),
            ["яна ли", "8 900 555 66 77", "красных зорь 9 кв 2"]
        );
    }

    #[test]
    fn an_extra_word_goes_to_the_elastic_neighbour() {
        assert_eq!(seen("«оля ким» «луговая 5»", "яна ли красных зорь 9"), ["яна ли", "красных зорь 9"]);
    }

    #[test]
    fn a_chinese_stand_in_may_be_longer_or_shorter() {
        assert_eq!(
            seen("给«15411112222»«王伟»快去找«李建国»吧", "给19400003333赵子轩快去找孙芳吧"),
            ["19400003333", "赵子轩", "孙芳"]
        );
    }

    #[test]
    fn half_a_value_and_a_dropped_value_show_as_they_are() {
        assert_eq!(seen("I am «Ann Lee», on «555»!", "I am <P> Lee, on !"), ["<P> Lee", ""]);
    }
}
