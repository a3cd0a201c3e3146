//! Some surrogates, such as a house number's, are restored only in the right company, which masking may have changed.
//! A trial restoring finds those that would be lost, and they get a token instead.

use super::mask::{Hidden, Masker};
use crate::stand_in::Mode;
use crate::stand_in::book::Book;
use crate::stand_in::kind::Leniency;
use crate::text::{Edit, Passage, apply, slice};

/// A new token may take another surrogate's company away. After this many trials all that are in doubt get one.
const TRIALS: usize = 3;
/// What may stand between two words of one name: `., `.
const NEAR_BYTES: usize = 3;

pub fn replace_lost(values: &mut [Hidden], passage: &Passage<'_>, masker: &Masker<'_>, book: &mut Book) {
    let are_neighbours = |second: usize| match values.get(second.wrapping_sub(1)..=second) {
        Some([a, b]) => b.span.range.start - a.span.range.end <= NEAR_BYTES,
        _ => false,
    };
    let is_in_doubt = |(index, Hidden { span, .. }): (usize, &Hidden)| {
        let has_neighbour = are_neighbours(index) || are_neighbours(index + 1);
        (masker.mode)(span.label) == Mode::Surrogate
            && (book.depends_on_company(passage.text, span.range.clone(), has_neighbour)
                || ends_in_short_escape(slice(passage.text, ..span.range.start)))
    };
    let mut in_doubt: Vec<_> = values.iter().enumerate().map(is_in_doubt).collect();
    for trial in 0..=TRIALS {
        if !in_doubt.contains(&true) {
            return;
        }
        let come_back = if trial < TRIALS { come_back(values, passage, book) } else { vec![false; values.len()] };
        let mut all_come_back = true;
        for ((value, is_in_doubt), comes_back) in values.iter_mut().zip(&mut in_doubt).zip(come_back) {
            if *is_in_doubt && !comes_back {
                let typed = slice(passage.text, value.span.range.clone());
                value.edits = vec![Edit::new(0..typed.len(), book.spare_token(value.span.label, typed, &masker.key))];
                (*is_in_doubt, all_come_back) = (false, false);
            }
        }
        if all_come_back {
            return;
        }
    }
}

/// For each value, whether a copy of the masked passage in a file would give it back.
fn come_back(values: &[Hidden], passage: &Passage<'_>, book: &Book) -> Vec<bool> {
    let typed = |value: &Hidden| slice(passage.text, value.span.range.clone());
    let (mut masked, mut places, mut at) = (String::with_capacity(passage.text.len()), Vec::new(), 0);
    for value in values {
        masked.push_str(slice(passage.text, at..value.span.range.start));
        let start = masked.len();
        masked.push_str(&apply(typed(value), &value.edits));
        places.push(start..masked.len());
        at = value.span.range.end;
    }
    masked.push_str(slice(passage.text, at..));

    let found = book.find_stand_ins(&Passage::new(&masked, passage.field), Leniency::AsShown);
    // A street and its numbers, each found by itself, may add up to the copy of an address that was found whole.
    let mut restored_to = 0;
    let comes_back = |(value, place): (&Hidden, std::ops::Range<usize>)| {
        let from = found.partition_point(|found| found.range.start < place.start);
        if let Some(whole) = found.get(from).filter(|found| found.range.start == place.start)
            && whole.range.end > place.end
            && slice(passage.text, value.span.range.start..).starts_with(whole.value.expose())
        {
            restored_to = value.span.range.start + whole.value.expose().len();
        }
        let within = found.iter().skip(from).take_while(|found| found.range.end <= place.end);
        let edits = within.map(|found| Edit::new(found.range.clone(), found.value.expose()).within(place.start));
        let is_restored = value.span.range.end <= restored_to
            || apply(slice(&masked, place.clone()), &edits.collect::<Vec<_>>()) == typed(value);
        is_restored && !ends_in_short_escape(slice(&masked, ..place.start))
    };
    values.iter().zip(places).map(comes_back).collect()
}

/// A surrogate's first letters might pass for the digits that `\u04` lacks.
fn ends_in_short_escape(text: &str) -> bool {
    let digits = text.bytes().rev().take(4).take_while(u8::is_ascii_hexdigit).count();
    digits < 4 && slice(text, ..text.len() - digits).ends_with("\\u")
}
