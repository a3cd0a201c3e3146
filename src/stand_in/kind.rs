//! What a kind of surrogate provides. The book, which drives the kinds, does exact copies, tokens and storage.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::draw::Draw;
use super::value::Value;
use crate::label::Label;
use crate::text::{Field, Passage};

/// How far before a match [`Kind::find_surrogates`] may read. A stream keeps this many bytes of what it has sent.
pub const LOOK_BEHIND: usize = 192;

/// One conversation's mappings of one kind. Its state is a function of the pairs it has learnt, in their order.
///
/// It is given plain text only (see [`crate::text::plain`]). The passages that it searches are in simplified
/// Chinese characters, except under [`Leniency::AsShown`].
pub trait Kind {
    /// Names the kind in stored pairs. It never changes.
    fn tag(&self) -> u8;

    fn labels(&self) -> &'static [Label];

    /// The surrogate of a value, in the value's own form. `None` gives the value a token.
    ///
    /// A value whose pairs are all known yields no new pair and the same pieces as before.
    fn cast(&self, label: Label, typed: &str, field: Field<'_>, stage: &dyn Stage) -> Option<Casting>;

    /// For a value that [`Kind::cast`] gave nothing: new pairs with no surrogate, by which its other forms are found.
    fn traces(&self, _typed: &str, _field: Field<'_>) -> Vec<Pair> {
        Vec::new()
    }

    /// Takes in a pair, fresh or from the vault. Ids rise.
    fn learn(&mut self, id: PairId, pair: &Pair);

    /// Word keys or digit tails of which a text must hold one for [`Kind::find_values`] to find the pair in it, if such keys exist.
    ///
    /// They spare a second reading of old messages when a value is learnt.
    fn clues(&self, pair: &Pair) -> Option<Vec<u64>>;

    /// Known values in any spelling, counting only the pairs that `applies` accepts.
    fn find_values(&self, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<(Range<usize>, Label)>;

    /// Parts of surrogates that would be restored where they stand. Outside the model's own turns they are values too.
    fn find_echoes(&self, _: &Passage<'_>, _applies: &dyn Fn(PairId) -> bool) -> Vec<(Range<usize>, Label)> {
        Vec::new()
    }

    /// Whether [`Kind::find_values`] finds a value in the spelling that it was cast from. If not, the book looks for copies.
    fn finds_again(&self, _typed: &str) -> bool {
        true
    }

    /// Surrogates that the model wrote, each with the real value in the model's spelling. It never guesses.
    ///
    /// Where a match overlaps an exact copy of a piece, the book keeps the exact one, so match piece by piece.
    fn find_surrogates(&self, passage: &Passage<'_>, leniency: Leniency) -> Vec<Respelled>;

    /// In a text that goes on: the first offset at which more text could add, change or remove a match.
    fn undecided_from(&self, passage: &Passage<'_>) -> Option<usize>;
}

/// The place of a pair among all that a conversation has learnt.
pub type PairId = usize;

/// A value, or one part of it, and its surrogate. Both are in the kind's own canonical form, which is stored: a later
/// release must still read it, even if its word lists have changed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pair {
    pub label: Label,
    pub value: Value,
    pub surrogate: String,
}

/// How one value is shown.
#[derive(Default)]
pub struct Casting {
    /// In order and apart. Text between them stays as typed.
    pub pieces: Vec<Piece>,
    /// The pairs that the kind did not know yet.
    pub pairs: Vec<Pair>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Piece {
    /// Bytes of the typed value.
    pub range: Range<usize>,
    pub shown: String,
    /// Whether a whole-word copy of `shown`, anywhere, stands for this piece. An initial or a flat number does not:
    /// it comes back in a copy of the whole value, or through [`Kind::find_surrogates`].
    pub distinct: bool,
}

/// What a kind may ask of the conversation while it casts.
pub trait Stage {
    fn draw(&self, canonical: &str, attempt: u32) -> Draw;

    /// Whether the text so far, the present message included, holds a word with this [`crate::text::key`].
    fn has_seen(&self, word: u64) -> bool;

    /// Whether `shown` may stand for `typed`: it stands for no other spelling yet. If a distinct piece breaks this,
    /// the value gets a token.
    fn is_free(&self, shown: &str, typed: &str) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leniency {
    /// Prose and ordinary arguments.
    Respelled,
    /// Files, patches and scripts: only pieces that are not distinct, as they were shown and in the same company.
    AsShown,
}

pub struct Respelled {
    pub range: Range<usize>,
    pub label: Label,
    pub value: Value,
}
