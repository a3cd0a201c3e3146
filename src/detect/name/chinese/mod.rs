//! Chinese names. A stretch of characters is one where reading it as a name explains the clause better than the
//! dictionary's words do, and its neighbours agree.
//!
//! Costs are in eighths of a nat. No labelled Chinese text could be trained on, so the constants are set by trial.

mod apart;
mod cue;
mod edges;
mod given;
pub mod japanese;
mod neighbours;
mod reading;
mod run;
mod spaced;
mod stated;
mod surname;
mod verdict;
mod whither;

use std::ops::Range;

use self::reading::{Kind, Reading, readings};
use self::run::Run;
use self::verdict::{Verdict, judge};
use crate::language::han;
use crate::text::Passage;

const NAT: i32 = 8;
/// Of the foreign names that may start at one character.
const MOST_FOREIGN: usize = 3;
/// The logarithm of the odds that what [`stated::read`], [`given::find`] or [`japanese::find`] gives is a person.
const STATED_ODDS: f32 = 2.0;
const NUMERALS: [char; 10] = ['一', '二', '三', '四', '五', '六', '七', '八', '九', '十'];

/// Reads the characters from word `first` up to the next mark or space, and returns the index after them.
pub fn read_run(passage: &Passage<'_>, first: usize, least_odds: f32, names: &mut Vec<Range<usize>>) -> usize {
    let mut run = Run::new(passage, first, names.last());
    let (length, dots) = (run.length, run.dots);
    // First where the names would be, and only then whether they are names: or half of a town would pass for one.
    let mut found: Vec<(Verdict, Reading)> = Vec::new();
    let mut here = Vec::new();
    for start in 0..length {
        readings(&run, start, &mut here);
        keep_likeliest(&mut run, &mut here);
        for reading in here.drain(..) {
            let Some(verdict) = judge(&mut run, &reading) else { continue };
            match found.last_mut().filter(|(_, last)| reading.range.start < last.range.end) {
                // A given name does not push out the full name that it ends.
                Some((held, last)) if held.odds > 0 && is_given_name_of(&run, &reading, last) => {}
                // Nor does what is no name push out a surname: the 周明 of 老周明天来.
                Some((held, last)) if held.odds > 0 && verdict.odds <= 0 && last.kind == Kind::Surname => {}
                Some(last) if verdict.fit > last.0.fit => *last = (verdict, reading),
                Some(_) => {}
                None => found.push((verdict, reading)),
            }
        }
    }
    found.retain(|(verdict, _)| verdict.odds as f32 > least_odds * NAT as f32);
    found.retain(|(_, it)| it.kind == Kind::Surname || !whither::is_in_a_town(&run, &it.range));
    let in_japanese = if least_odds < STATED_ODDS { japanese::find(&run) } else { Vec::new() };
    // The 田中先 of 田中先生 would be a Chinese name.
    found.retain(|(_, it)| in_japanese.binary_search_by_key(&it.range.start, |name| name.start).is_err());
    let goes_on = dots[0] && names.last().is_some_and(|name| name.end >= first);
    if goes_on && found.first().is_none_or(|(_, reading)| reading.range.start > 0) {
        names.push(first..first + edges::unlisted_part(&run));
    }
    if found.is_empty() && least_odds < STATED_ODDS {
        names.extend(stated::read(&run).map(|name| first + name.start..first + name.end));
    }
    if least_odds < STATED_ODDS {
        let is_apart = |name: &Range<usize>| {
            let next = found.get(found.partition_point(|(_, it)| it.range.end <= name.start));
            next.is_none_or(|(_, it)| it.range.start >= name.end)
        };
        names.extend(
            given::find(&mut run).into_iter().filter(is_apart).map(|name| first + name.start..first + name.end),
        );
    }
    for (_, Reading { range, kind, .. }) in found {
        let name = edges::completed(&run, range, kind);
        // What a middle dot joins to a name is part of it, though it be a single character.
        let is_regnal =
            run.text(name.end + 1..name.end + 2) == "世" && run.text(name.end..length).starts_with(NUMERALS);
        let start =
            first + name.start - if name.start == 0 && dots[0] { edges::part_before(passage, first) } else { 0 };
        let end = first + name.end + usize::from(name.end == length && dots[1]) + 2 * usize::from(is_regnal);
        names.push(start..end);
    }
    if dots[1] && least_odds < STATED_ODDS {
        names.extend(stated::dotted_start(&run).map(|start| first + start..first + length + 1));
    }
    names.extend(in_japanese.into_iter().map(|name| first + name.start..first + name.end));
    names.extend(spaced::read(passage, &run, first));
    names.extend(apart::read(passage, &run, first));
    first + length
}

/// Characters that only spell sounds make a foreign name of any length, and judging each length takes long.
fn keep_likeliest(run: &mut Run<'_>, readings: &mut Vec<Reading>) {
    let is_foreign = |reading: &Reading| reading.kind == Kind::Foreign;
    for _ in MOST_FOREIGN..readings.iter().filter(|it| is_foreign(it)).count() {
        let foreign = readings.iter().enumerate().filter(|(_, it)| is_foreign(it));
        if let Some((worst, _)) = foreign.min_by_key(|(_, it)| run.gain(&it.range, it.cost)) {
            readings.remove(worst);
        }
    }
}

fn is_given_name_of(run: &Run<'_>, part: &Reading, whole: &Reading) -> bool {
    let surname = han::surname_len(run.text(whole.range.clone())) / 3;
    surname > 0 && part.range == (whole.range.start + surname..whole.range.end) && part.range.len() <= 2
}
