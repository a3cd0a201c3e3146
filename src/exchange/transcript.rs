//! The turns that a worker has masked already, so that a resent history costs little more than comparing it.
//!
//! It is only a memo: with or without it a request is masked the same.

use super::conversation::Conversation;
use super::vocabulary::Vocabulary;
use crate::control::Counts;
use crate::detect::chars;
use crate::keys::Map;
use crate::label::Label;
use crate::language::han;
use crate::stand_in;
use crate::stand_in::fact::FactId;
use crate::text::{Case, Edit, Passage, Script, Word, digit_tails, key};
use crate::wire::request::Turn;

/// 128 bits of BLAKE3. It is stored only sealed, so it needs no key, and outlives one.
pub type Mark = [u8; 16];

/// A turn's text is kept beside its mark, since comparing is ten times quicker than hashing, up to this much in all.
const MAX_COPIED_BYTES: usize = 1 << 20;

#[derive(Clone, Copy)]
pub struct Marks {
    /// Of the turn's own text.
    pub own: Mark,
    /// Of the turn and all before it.
    pub chain: Mark,
}

#[derive(Default)]
pub struct Transcript {
    turns: Vec<Masked>,
    /// For each of the conversation's origins, the first turn to which its facts apply.
    applies_from: Vec<usize>,
    pub words: Vocabulary,
    turn_bytes: usize,
}

pub struct Masked {
    marks: Marks,
    /// What [`Marks::own`] is the hash of, if there was room for it.
    copy: Option<Vec<u8>>,
    /// With the index of their slot, from whose start they count.
    pub edits: Vec<(usize, Edit)>,
    pub hidden: Counts<Label>,
}

/// `earlier` may hold the same turns, which then need no hashing.
pub fn marks(turns: &[Turn<'_>], earlier: Option<&Transcript>) -> Vec<Marks> {
    let mut earlier = earlier.map_or(&[][..], Transcript::turns).iter();
    let mut chain = Mark::default();
    let mark = |turn: &Turn<'_>| {
        let same = earlier.next().filter(|masked| masked.copy.as_ref().is_some_and(|copy| is_copy(copy, turn)));
        let own = same.map(|masked| masked.marks.own).unwrap_or_else(|| {
            let mut hasher = blake3::Hasher::new();
            pieces(turn).for_each(|(text, end)| _ = hasher.update(text).update(&end));
            short(hasher.finalize())
        });
        chain = short(blake3::hash([chain, own].as_flattened()));
        Marks { own, chain }
    };
    turns.iter().map(mark).collect()
}

/// Only text that is read counts, so a cache marker that moves from turn to turn changes nothing. No text holds the
/// byte that starts an end, so no length is needed.
fn pieces<'a>(turn: &'a Turn<'_>) -> impl Iterator<Item = (&'a [u8], [u8; 3])> {
    turn.slots.iter().map(|slot| (slot.node.raw().as_bytes(), [0xff, slot.speaker as u8, slot.content as u8]))
}

fn is_copy(copy: &[u8], turn: &Turn<'_>) -> bool {
    let rest = pieces(turn).try_fold(copy, |copy, (text, end)| {
        let (start, rest) = copy.split_at_checked(text.len())?;
        rest.strip_prefix(&end).filter(|_| are_equal(start, text))
    });
    rest.is_some_and(<[u8]>::is_empty)
}

/// For slices of one length. On wasm `==` compares a byte at a time.
fn are_equal(a: &[u8], b: &[u8]) -> bool {
    let ((a, a_tail), (b, b_tail)) = (a.as_chunks(), b.as_chunks());
    let differences = a.iter().zip(b).fold(0, |bits, (a, b)| bits | u64::from_ne_bytes(*a) ^ u64::from_ne_bytes(*b));
    differences == 0 && a_tail == b_tail
}

pub fn short(hash: blake3::Hash) -> Mark {
    hash.as_bytes().first_chunk().copied().unwrap_or_default()
}

impl Transcript {
    /// Keeps the turns that this request repeats and that would be masked as before.
    ///
    /// A fact applies from the turn in which it was learnt, or everywhere once that turn is not in the request.
    pub fn align(&mut self, marks: &[Marks], conversation: &Conversation) {
        let places: Map<_, _> = marks.iter().enumerate().map(|(turn, marks)| (marks.chain, turn)).collect();
        let mut kept =
            self.turns.iter().zip(marks).take_while(|(masked, marks)| masked.marks.chain == marks.chain).count();
        let mut applies_from = Vec::with_capacity(self.applies_from.len() + 1);
        for (origin, (mark, facts)) in conversation.origins().enumerate() {
            let now = places.get(&mark).copied().unwrap_or(0);
            let before = self.applies_from.get(origin).copied().unwrap_or(usize::MAX);
            let changed = now.min(before)..now.max(before).min(kept);
            if !changed.is_empty() {
                let first = facts
                    .filter_map(|fact| conversation.book.first_chance(fact, &|key| self.words.first_turn_with(key)))
                    .min();
                kept = first.filter(|first| *first < changed.end).map_or(kept, |first| first.max(changed.start));
            }
            applies_from.push(now);
        }
        self.applies_from = applies_from;
        self.turn_bytes -= self.turns.drain(kept..).map(|masked| masked.weight()).sum::<usize>();
        self.words.forget_from(kept);
    }

    pub fn turns(&self) -> &[Masked] {
        &self.turns
    }

    /// Whether an earlier fact applies to the turn that comes next.
    pub fn applies(&self, fact: FactId, conversation: &Conversation) -> bool {
        self.applies_from.get(conversation.origin_of(fact)).is_none_or(|from| *from <= self.turns.len())
    }

    /// Notes a passage of the turn that comes next.
    pub fn see(&mut self, passage: &Passage<'_>) {
        self.see_words(passage);
        passage.decoded().iter().for_each(|part| self.see_words(&part.passage(passage)));
    }

    fn see_words(&mut self, passage: &Passage<'_>) {
        let turn = self.turns.len() as u32;
        let mut note = |passage: &Passage<'_>| {
            self.words.note_words(&passage.words, turn);
            stand_in::clues_in(passage).for_each(|key| self.words.note(key, turn));
        };
        note(passage);
        // Known values and surrogates are looked for in simplified characters.
        han::if_traditional(passage, note);
        // A surrogate is restored inside such a word: «ПаспортЛапшиной», `OkonjoInvoice.pdf`.
        let may_hold_a_name = |word: &&Word| {
            word.case == Case::Mixed
                && (word.script != Script::Latin || chars::after(passage.text, word.end()) == Some('.'))
        };
        for word in passage.words.iter().filter(may_hold_a_name) {
            chars::parts_backwards(passage.spelling(word)).for_each(|part| self.words.note(key(part), turn));
        }
        digit_tails(passage).for_each(|key| self.words.note(key, turn));
        if let Some((plain, _)) = passage.plain() {
            self.see_words(&plain);
        }
    }

    pub fn push(
        &mut self,
        turn: &Turn<'_>,
        marks: Marks,
        edits: Vec<(usize, Edit)>,
        hidden: Counts<Label>,
        is_origin: bool,
    ) {
        if is_origin {
            self.applies_from.push(self.turns.len());
        }
        let bytes: usize = pieces(turn).map(|(text, end)| text.len() + end.len()).sum();
        let copy = (self.turn_bytes + bytes <= MAX_COPIED_BYTES).then(|| {
            let mut copy = Vec::with_capacity(bytes);
            pieces(turn).for_each(|(text, end)| [text, &end].into_iter().for_each(|it| copy.extend_from_slice(it)));
            copy
        });
        let masked = Masked { marks, copy, edits, hidden };
        self.turn_bytes += masked.weight();
        self.turns.push(masked);
    }

    /// About how many bytes it takes.
    pub fn weight(&self) -> usize {
        self.words.weight() + self.turn_bytes
    }
}

impl Masked {
    fn weight(&self) -> usize {
        let edits: usize = self.edits.iter().map(|(_, edit)| 48 + edit.text.len()).sum();
        96 + edits + self.copy.as_ref().map_or(0, Vec::len)
    }
}
