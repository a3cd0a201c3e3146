//! What a book learns, in the form in which the vault stores it.

use serde::{Deserialize, Serialize};

use super::kind::{Pair, PairId, Piece};
use super::literals::MIN_BYTES;
use super::value::Value;
use crate::label::Label;
use crate::language::lexicon;
use crate::text::{self, Edit, apply};

/// The place of a fact among all that a conversation has learnt.
pub type FactId = PairId;

/// Stored in the vault: variants and fields keep their order, and new variants go last.
#[derive(Clone, Serialize, Deserialize)]
pub enum Fact {
    Pair {
        kind: u8,
        pair: Pair,
        is_shown: bool,
    },
    Spelling {
        label: Label,
        typed: Value,
        shown: Shown,
        recall: Recall,
    },
    /// Text in the shape of a token that came from outside.
    Foreign(String),
    /// A token that a spelling has besides its surrogate, for places from which that would not come back.
    Spare {
        label: Label,
        typed: Value,
        token: String,
    },
    /// A JSON number, or a string with escapes, that was shown as a string of one token, and the name of its member or `[` for a list.
    Quoted {
        label: Label,
        json: Value,
        shown: String,
        place: String,
    },
}

impl Fact {
    /// Whether a text may hold more known values for it.
    pub fn finds_more(&self) -> bool {
        matches!(self, Self::Pair { .. } | Self::Spelling { recall: Recall::WholeWords | Recall::Anywhere, .. })
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Shown {
    Redaction,
    Token(String),
    Surrogate(Vec<Piece>),
}

/// Where a spelling is a value even without its cue, apart from what its kind finds.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Recall {
    Nowhere,
    WholeWords,
    Anywhere,
}

impl Recall {
    /// A secret that is short or reads as a word would take harmless text with it. A long one may follow `-p`.
    pub(super) fn of(label: Label, typed: &str) -> Self {
        let length = typed.chars().count();
        if !label.is_secret() {
            let has_letter = typed.chars().any(char::is_alphabetic);
            return if length >= 6 || (has_letter && typed.len() >= 4) { Self::WholeWords } else { Self::Nowhere };
        }
        let is_word = || match text::words(typed).as_slice() {
            [word] if word.range().len() == typed.len() && word.case != text::Case::Mixed => match word.script {
                text::Script::Digits => length < 8,
                _ => length < 10 || lexicon::lookup(&text::fold(typed)).is_ordinary(),
            },
            _ => false,
        };
        match length {
            _ if length < 6 || is_word() => Self::Nowhere,
            _ if length < 8 || typed.chars().all(char::is_numeric) => Self::WholeWords,
            _ => Self::Anywhere,
        }
    }
}

/// The texts that stand for a spelling wherever they are copied, each with what it stands for.
pub(super) fn copies<'a>(typed: &'a str, pieces: &[Piece]) -> Vec<(String, &'a str)> {
    let distinct = pieces.iter().filter(|piece| is_copied(piece));
    let mut copies: Vec<_> =
        distinct.map(|piece| (piece.shown.clone(), text::slice(typed, piece.range.clone()))).collect();
    if pieces.len() > 1 && !copies.is_empty() {
        copies.push((apply(typed, &edits(pieces)), typed));
    }
    copies
}

pub(super) fn is_copied(piece: &Piece) -> bool {
    piece.distinct && piece.shown.len() >= MIN_BYTES
}

pub(super) fn edits(pieces: &[Piece]) -> Vec<Edit> {
    pieces.iter().map(|piece| Edit::new(piece.range.clone(), &piece.shown)).collect()
}
