//! A list of people after its caption, as minutes and bookings have one: `Attendees: Priya, Okonjo and Bo`.

use std::ops::Range;

use super::candidate::entry;
use super::cue::Cue;
use super::doubt::CONJUNCTIONS;
use super::field::{PARTICLES, accept, is_shaped_like_a_name, is_within_name};
use crate::text::{Case, Passage, Script, Word, key_set};

key_set!(pub CAPTIONS = "attendees" "participants" "invitees" "guests" "passengers" "travelers" "travellers" "reviewers"
    "assignees" "speakers" "present" "absent" "участники" "присутствовали" "присутствуют" "пассажиры" "员" "人" "席");
const HAN_CAPTIONS: [&str; 6] = ["参会人", "参会人员", "与会人员", "参加人员", "出席", "出席人"];
/// In words.
const LONGEST: usize = 120;

/// Adds the names of the list whose caption ends with this word.
pub fn read(passage: &Passage<'_>, last: usize, names: &mut Vec<Range<usize>>) {
    let Some(caption) = passage.words.get(last).filter(|word| CAPTIONS.contains(word.key)) else { return };
    let is_caption = matches!(passage.gap_before(last + 1).trim_matches([' ', '*']), ":" | "：")
        && (caption.script != Script::Han
            || HAN_CAPTIONS.iter().any(|it| passage.text.get(..caption.end()).is_some_and(|head| head.ends_with(it))));
    if !is_caption {
        return;
    }
    let mut items = items(passage, last + 1);
    // Departments and remarks say nothing of what the list holds. Places and brands do.
    items.retain(|item| !is_plain(passage, item));
    let listed = items.len();
    items.retain(|item| !is_a_place(passage, item));
    let accepted: Vec<_> = items.iter().map(|item| accept(passage, item.clone(), Cue::Likely)).collect();
    if accepted.iter().flatten().count() * 3 >= listed {
        let is_likely = |item: &Range<usize>| {
            passage.words.get(item.clone()).is_some_and(|all| all.iter().all(|word| may_be_part(passage, word)))
        };
        names.extend(
            accepted.into_iter().zip(items).filter_map(|(name, item)| name.or_else(|| Some(item).filter(is_likely))),
        );
    }
}

fn is_a_place(passage: &Passage<'_>, item: &Range<usize>) -> bool {
    matches!(passage.words.get(item.clone()), Some([only]) if only.is_alphabetic() && {
        let it = entry(passage, only);
        it.is_place() && it.person() < 5
    })
}

fn is_plain(passage: &Passage<'_>, item: &Range<usize>) -> bool {
    passage.words.get(item.start).filter(|word| word.is_alphabetic()).is_some_and(|word| {
        let it = entry(passage, word);
        it.is_ordinary() && !it.is_name() || word.case == Case::Lower && item.len() > 1
    })
}

/// Among people, it is enough that a word has its capital and is not known as something else.
fn may_be_part(passage: &Passage<'_>, word: &Word) -> bool {
    let it = entry(passage, word);
    word.case == Case::Title && (it.first_name() > 1 || it.surname() > 2 || !it.is_ordinary() && !it.is_a_thing())
}

/// The items up to the end of the line, or to one that has no name's shape.
fn items(passage: &Passage<'_>, first: usize) -> Vec<Range<usize>> {
    let limit = passage.words.len().min(first + LONGEST);
    let is_conjunction = |at: usize| passage.words.get(at).is_some_and(|word| CONJUNCTIONS.contains(word.key));
    let is_han = |at: usize| passage.words.get(at).is_some_and(|word| word.script == Script::Han);
    let ends_item = |at: &usize| {
        is_conjunction(*at) || !is_within_name(passage, *at) || is_han(*at) && passage.gap_before(*at) == " "
    };
    let is_small = |at: usize| {
        passage
            .words
            .get(at)
            .is_some_and(|it| it.case == Case::Lower && it.is_alphabetic() && !PARTICLES.contains(it.key))
    };
    let (mut items, mut start) = (Vec::new(), first);
    while start < limit {
        let is_remark = |at: &usize| is_small(*at) && !is_small(start);
        let item = start..(start + 1..limit).find(|at| ends_item(at) || is_remark(at)).unwrap_or(limit);
        if !is_shaped_like_a_name(passage, &item) {
            break;
        }
        let goes_on = matches!(passage.gap_before(item.end), ", " | "," | "; " | " " | "、" | "，");
        start = if goes_on { item.end + usize::from(is_conjunction(item.end)) } else { limit };
        items.push(item);
    }
    items
}
