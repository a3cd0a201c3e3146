//! A value in, its stand-in out; and a stand-in, however respelled, back to its value.

mod address;
mod birth_date;
pub mod book;
pub mod draw;
mod email;
pub mod fact;
#[cfg(test)]
pub mod fake;
mod ip;
pub mod kind;
mod literals;
mod name;
mod number;
#[cfg(test)]
mod tests;
pub mod token;
mod two_way;
pub mod value;

use kind::Kind;
use serde::Deserialize;

use crate::text::Passage;

/// What a passage has of [`Kind::clues`], besides its words and their digit tails.
pub fn clues_in<'a>(passage: &'a Passage<'a>) -> impl Iterator<Item = u64> {
    number::clues_in(passage).chain(address::clues_in(passage))
}

/// What takes a value's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// A plausible value of the same form, or a token where the label has no kind.
    Surrogate,
    Token,
    Redact,
    /// Nothing: the value is only counted.
    Observe,
}

impl Mode {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Surrogate => "surrogate",
            Self::Token => "token",
            Self::Redact => "redact",
            Self::Observe => "observe",
        }
    }
}

/// Every kind of surrogate. A stored pair names its kind by [`Kind::tag`], so the order is free.
pub fn kinds() -> Vec<Box<dyn Kind>> {
    vec![
        Box::<address::Addresses>::default(),
        Box::<birth_date::BirthDates>::default(),
        Box::<number::Numbers>::default(),
        Box::<email::Emails>::default(),
        Box::<ip::Ips>::default(),
        Box::<name::Names>::default(),
    ]
}
