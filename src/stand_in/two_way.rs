//! Pairs looked up from either side, for the kinds whose canonical form is one plain string.

use std::collections::BTreeMap;
use std::ops::Bound;
use std::rc::Rc;

use super::kind::{Pair, PairId};
use crate::label::Label;

/// How many surrogates are drawn for one value before it gets a token.
pub const ATTEMPTS: u32 = 256;

#[derive(Default)]
pub struct TwoWay {
    pub values: Side,
    pub surrogates: Side,
}

#[derive(Default)]
pub struct Side(BTreeMap<Rc<str>, Counterpart>);

/// The other side of a pair.
pub struct Counterpart {
    pub id: PairId,
    pub label: Label,
    pub text: Rc<str>,
}

impl TwoWay {
    /// Where two racing requests stored pairs that clash, the first stays.
    pub fn learn(&mut self, id: PairId, pair: &Pair) {
        let (value, surrogate): (Rc<str>, Rc<str>) = (pair.value.expose().into(), pair.surrogate.as_str().into());
        self.values.0.entry(value.clone()).or_insert(Counterpart { id, label: pair.label, text: surrogate.clone() });
        self.surrogates.0.entry(surrogate).or_insert(Counterpart { id, label: pair.label, text: value });
    }

    pub fn is_empty(&self) -> bool {
        self.values.0.is_empty()
    }

    pub fn holds(&self, text: &str) -> bool {
        self.values.get(text).is_some() || self.surrogates.get(text).is_some()
    }
}

impl Side {
    pub fn get(&self, text: &str) -> Option<&Counterpart> {
        self.0.get(text)
    }

    /// Whether some entry starts with the text, or is the text.
    pub fn has_start(&self, text: &str) -> bool {
        let mut from = self.0.range::<str, _>((Bound::Included(text), Bound::Unbounded));
        from.next().is_some_and(|(entry, _)| entry.starts_with(text))
    }
}
