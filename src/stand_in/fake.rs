//! A conversation reduced to what one kind needs, for the kinds' tests.

use super::draw::Draw;
use super::kind::{Kind, Leniency, Pair, Stage};
use crate::keys::{Key, Map, Set};
use crate::label::Label;
use crate::text::{Field, Passage, words};

/// Drives one kind as the book does, with no exact copies, tokens or storage.
pub struct Fake<K> {
    pub kind: K,
    pub stage: FakeStage,
    pub pairs: Vec<Pair>,
}

pub struct FakeStage {
    key: Key,
    seen: Set<u64>,
    typed_by_shown: Map<String, String>,
}

impl<K: Kind> Fake<K> {
    /// Each seed gives other surrogates.
    pub fn new(kind: K, seed: u8) -> Self {
        let stage = FakeStage { key: Key::new([seed; 32]), seen: Set::default(), typed_by_shown: Map::default() };
        Self { kind, stage, pairs: Vec::new() }
    }

    /// Makes the words of `text` part of the conversation so far.
    pub fn see(&mut self, text: &str) {
        self.stage.seen.extend(words(text).iter().map(|word| word.key));
    }

    /// The value as the model sees it, or `None` where it would get a token.
    pub fn show(&mut self, label: Label, typed: &str) -> Option<String> {
        self.show_in(label, typed, Field::default())
    }

    pub fn show_in(&mut self, label: Label, typed: &str, field: Field<'_>) -> Option<String> {
        self.see(typed);
        let casting = self.kind.cast(label, typed, field, &self.stage)?;
        let mut shown = typed.to_owned();
        for piece in casting.pieces.iter().rev() {
            let part = typed.get(piece.range.clone()).unwrap();
            if piece.distinct {
                if !self.stage.is_free(&piece.shown, part) {
                    return None;
                }
                self.stage.typed_by_shown.insert(piece.shown.clone(), part.to_owned());
            }
            shown.replace_range(piece.range.clone(), &piece.shown);
        }
        for pair in casting.pairs {
            self.kind.learn(self.pairs.len(), &pair);
            self.pairs.push(pair);
        }
        Some(shown)
    }

    /// The text with whatever [`Kind::find_surrogates`] finds in it put back.
    pub fn restore(&self, text: &str) -> String {
        self.restore_in(text, Field::default(), Leniency::Respelled)
    }

    pub fn restore_in(&self, text: &str, field: Field<'_>, leniency: Leniency) -> String {
        let mut found = self.kind.find_surrogates(&Passage::new(text, field), leniency);
        found.sort_by_cached_key(|respelled| respelled.range.start);
        let mut restored = text.to_owned();
        for respelled in found.iter().rev() {
            restored.replace_range(respelled.range.clone(), respelled.value.expose());
        }
        restored
    }

    /// The parts of the text that [`Kind::find_values`] knows.
    pub fn known<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let found = self.kind.find_values(&Passage::prose(text), &|_| true);
        found.into_iter().map(|(range, _)| text.get(range).unwrap()).collect()
    }

    /// Those that [`Kind::find_echoes`] does.
    pub fn echoes<'a>(&self, text: &'a str, field: Field<'_>) -> Vec<&'a str> {
        let found = self.kind.find_echoes(&Passage::new(text, field), &|_| true);
        found.into_iter().map(|(range, _)| text.get(range).unwrap()).collect()
    }
}

impl Stage for FakeStage {
    fn draw(&self, canonical: &str, attempt: u32) -> Draw {
        Draw::new(&self.key, canonical, attempt)
    }

    fn has_seen(&self, word: u64) -> bool {
        self.seen.contains(&word)
    }

    fn is_free(&self, shown: &str, typed: &str) -> bool {
        self.typed_by_shown.get(shown).is_none_or(|known| known == typed)
    }
}
