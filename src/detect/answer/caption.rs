//! A clause that says itself what its value is, where no finder would look: `4155550132 is my phone`, «мой индекс 390000».

use std::ops::Range;

use super::question::{Subject, phrase_at};
use super::{Reading, clause};
use crate::detect::{Settings, Span};
use crate::text::{Passage, Script, key, key_set, slice};

/// The most words of a value and of what leads in to it.
const REACH: usize = 8;

key_set!(OWNERS = "my" "мой" "моя" "мое" "это" "我");
key_set!(COPULAS = "is" "s" "это" "是");

pub fn find(passage: &Passage<'_>, settings: &Settings, spans: &mut Vec<Span>) {
    let owners = passage.words.iter().enumerate().filter(|(_, word)| OWNERS.contains(word.key));
    for (subject, bytes) in owners.filter_map(|(owner, _)| captioned(passage, owner)) {
        let text = slice(passage.text, ..bytes.end);
        spans.extend(
            Reading::of(subject).into_iter().flat_map(|reading| reading.read_in(text, bytes.clone(), settings)),
        );
    }
}

/// The subject that follows this word, and the bytes of its value.
fn captioned(passage: &Passage<'_>, owner: usize) -> Option<(Subject, Range<usize>)> {
    let key_at = |index: usize| passage.words.get(index).map_or(0, |word| word.key);
    let ends_clause = |index: &usize| clause::ends_with(passage, *index);
    let next = owner + 1 + usize::from(key_at(owner + 1) == const { key("的") });
    let (subject, end) = [owner, next].into_iter().find_map(|start| phrase_at(passage, start))?;
    let words = if ends_clause(&(end - 1)) {
        let first = (owner.saturating_sub(REACH)..owner).rfind(ends_clause).map(|last| last + 1);
        let has_copula = COPULAS.contains(key_at(owner.wrapping_sub(1)));
        first.or((owner < REACH).then_some(0))?..owner - usize::from(has_copula)
    } else if matches!(subject, Subject::Postcode | Subject::House | Subject::Flat) {
        // A house's number may count its rooms, but words may follow a postal code.
        let is_a_code = |at: &usize| {
            let word = passage.words.get(*at).filter(|word| word.script == Script::Digits && word.range().len() > 4);
            subject == Subject::Postcode && word.is_some() && passage.gap_before(at + 1) == " "
        };
        end..(end..end + REACH).find(|at| ends_clause(at) || is_a_code(at))? + 1
    } else {
        return None;
    };
    Some((subject, clause::core(passage, words).filter(|bytes| bytes.len() <= super::MAX_BYTES)?))
}
