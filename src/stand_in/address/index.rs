//! One side of the mappings, the real or the surrogate, and where a text mentions it.

use std::collections::BTreeSet;

use super::name::Form;
use crate::detect::address::reader::{At, Reader};
use crate::keys::Map;
use crate::stand_in::kind::PairId;
use crate::text::{Script, first_starting, fold, key, slice, words};

/// No name has more words, or a Chinese one more characters, and is still looked for.
const LONGEST_NAME: usize = 12;

#[derive(Default)]
pub struct Index {
    /// By the key of a whole spelling: the place of the name among those learnt, and the form.
    names: Map<u64, (usize, Form)>,
    /// By the key of a spelling's first word: the most words that such a spelling has.
    starts: Map<u64, usize>,
    /// By the key of a number: the number on the other side.
    numbers: Map<u64, (PairId, String)>,
}

pub struct Mention {
    pub first: At,
    pub last: At,
    pub name: usize,
    pub form: Form,
}

impl Index {
    pub fn is_empty(&self) -> bool {
        self.names.is_empty() && self.numbers.is_empty()
    }

    pub fn add_name(&mut self, name: usize, spelling: &str, form: Form) {
        let words = words(spelling);
        if let Some(first) = words.first() {
            let longest = self.starts.entry(first.key).or_default();
            *longest = words.len().clamp(*longest, LONGEST_NAME);
            self.names.entry(key(spelling)).or_insert((name, form));
        }
    }

    pub fn add_number(&mut self, id: PairId, number: &str, other: &str) {
        self.numbers.entry(key(number)).or_insert_with(|| (id, other.to_owned()));
    }

    pub fn name(&self, spelling: &str) -> Option<(usize, Form)> {
        self.names.get(&key(spelling)).copied()
    }

    #[inline]
    pub fn number(&self, key: u64) -> Option<(PairId, &str)> {
        self.numbers.get(&key).map(|(id, other)| (*id, other.as_str()))
    }

    /// The names in the text, in order and apart.
    pub fn mentions(&self, r: Reader<'_>) -> Vec<Mention> {
        let mut mentions: Vec<Mention> = Vec::new();
        for (first, word) in (0..).zip(r.0.words.iter()).take_while(|_| !self.starts.is_empty()) {
            if let Some(&longest) = self.starts.get(&word.key)
                && mentions.last().is_none_or(|before| before.last < first)
            {
                mentions.extend((first..first + longest as At).rev().find_map(|last| {
                    let bytes = Some(r.bytes(first, last)).filter(|bytes| (1..256).contains(&bytes.len()))?;
                    let (name, form) = self.name(slice(r.0.text, bytes))?;
                    Some(Mention { first, last, name, form })
                }));
            }
        }
        mentions
    }
}

/// The spellings of all surrogates, for telling whether a stream has stopped inside one.
#[derive(Default)]
pub struct Beginnings(BTreeSet<String>);

impl Beginnings {
    pub fn add(&mut self, spelling: String) {
        self.0.insert(spelling);
    }

    pub fn has_start(&self, text: &str) -> bool {
        first_starting(&self.0, text).is_some()
    }

    /// The first word from which the rest of the text is the start of a surrogate, or a whole one that may go on.
    pub fn open_from(&self, r: Reader<'_>) -> Option<At> {
        // A postcode has the most words: `SW1A 1AA` has five.
        ((r.end() - 6).max(0)..r.end()).find(|&at| {
            let rest = slice(r.0.text, r.bytes(at, at).start..);
            rest.len() < 64 && {
                let rest = fold(rest);
                first_starting(&self.0, &rest).is_some_and(|next| next != rest || !r.is_script(at, Script::Han))
            }
        })
    }
}
