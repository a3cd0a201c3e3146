//! One conversation's values and their stand-ins. Its state is a function of the facts it has learnt, in order.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::draw::Draw;
use super::kind::{Kind, Leniency, Pair, PairId, Piece, Respelled, Stage};
use super::literals::{Literals, MIN_BYTES};
use super::value::Value;
use super::{Mode, kinds, token};
use crate::detect::Span;
use crate::keys::{Key, Map, Set};
use crate::label::Label;
use crate::language::lexicon;
use crate::text::{self, Edit, Field, Passage, apply};

/// An estimate of what a fact costs in memory besides its text, in maps, indexes and the kinds' own tables.
const FACT_WEIGHT: usize = 512;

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

/// What the book may ask of the exchange while it hides a value.
pub struct Scene<'a> {
    /// The same for every request of the scope.
    pub key: &'a Key,
    pub mode: &'a dyn Fn(Label) -> Mode,
    pub has_seen: &'a dyn Fn(u64) -> bool,
}

pub struct Book {
    casts: Vec<Cast>,
    spellings: Map<String, Spelling>,
    /// Stand-ins as they were shown.
    shown: Literals<Meaning>,
    /// Values that no kind finds again.
    recalled: Literals<(Label, FactId)>,
    foreign: Set<String>,
    /// For each fact, see [`Kind::clues`].
    clues: Vec<Option<Vec<u64>>>,
    fresh: Vec<Fact>,
    weight: usize,
}

struct Cast {
    kind: Box<dyn Kind>,
    knows_any: bool,
    has_shown_any: bool,
}

struct Spelling {
    label: Label,
    token: Option<String>,
    pieces: Option<Vec<Piece>>,
}

struct Meaning {
    label: Label,
    value: Value,
    /// The fact that made it, for a surrogate: a token in later input is still our token.
    surrogate_since: Option<FactId>,
}

impl Default for Book {
    fn default() -> Self {
        Self {
            casts: kinds().into_iter().map(|kind| Cast { kind, knows_any: false, has_shown_any: false }).collect(),
            spellings: Map::default(),
            shown: Literals::default(),
            recalled: Literals::default(),
            foreign: Set::default(),
            clues: Vec::new(),
            fresh: Vec::new(),
            weight: 4096,
        }
    }
}

impl Book {
    /// The id of the next fact.
    pub fn next_id(&self) -> FactId {
        self.clues.len()
    }

    pub fn value_count(&self) -> usize {
        self.spellings.len() + self.foreign.len()
    }

    /// About how many bytes it takes.
    pub fn weight(&self) -> usize {
        self.weight
    }

    pub fn has_stand_ins(&self) -> bool {
        !self.spellings.is_empty() || self.casts.iter().any(|cast| cast.has_shown_any)
    }

    /// Word keys of which a text holds one if [`Book::find_values`] finds this fact in it; `None` if there are none.
    pub fn clues(&self, id: FactId) -> Option<&[u64]> {
        self.clues.get(id)?.as_deref()
    }

    /// The facts that [`Book::hide`] and [`Book::note_foreign_tokens`] have added since the last call.
    pub fn take_fresh(&mut self) -> Vec<Fact> {
        std::mem::take(&mut self.fresh)
    }

    pub fn learn(&mut self, fact: &Fact) {
        let id = self.next_id();
        let (clues, bytes) = match fact {
            Fact::Pair { kind, pair, is_shown } => {
                let clues = self.casts.iter_mut().find(|cast| cast.kind.tag() == *kind).and_then(|cast| {
                    (cast.knows_any, cast.has_shown_any) = (true, cast.has_shown_any || *is_shown);
                    cast.kind.learn(id, pair);
                    cast.kind.clues(pair)
                });
                (clues, pair.value.expose().len() + pair.surrogate.len())
            }
            Fact::Spelling { label, typed, shown, recall } => {
                (self.learn_spelling(id, *label, typed.expose(), shown, *recall), typed.expose().len())
            }
            Fact::Foreign(token) => {
                self.foreign.insert(token.clone());
                (Some(Vec::new()), token.len())
            }
        };
        self.clues.push(clues);
        self.weight += FACT_WEIGHT + 3 * bytes;
    }

    /// The value's label, which is the first it was given, and the edits that turn it into its stand-in.
    pub fn hide(&mut self, label: Label, typed: &str, field: Field<'_>, scene: &Scene<'_>) -> (Label, Vec<Edit>) {
        let known = self.spellings.get(typed);
        let label = known.map_or(label, |known| known.label);
        let mode = (scene.mode)(label);
        let shown = match (mode, known) {
            (Mode::Observe, _) => return (label, Vec::new()),
            (Mode::Redact, Some(_)) => Shown::Redaction,
            (Mode::Surrogate, Some(Spelling { pieces: Some(pieces), .. })) => return (label, edits(pieces)),
            (_, Some(Spelling { token: Some(token), .. })) => Shown::Token(token.clone()),
            _ => self.cast(label, typed, field, mode, scene),
        };
        let whole = |text| vec![Edit::new(0..typed.len(), text)];
        match shown {
            Shown::Redaction => (label, whole(token::redaction(label))),
            Shown::Token(token) => (label, whole(token)),
            Shown::Surrogate(pieces) => (label, edits(&pieces)),
        }
    }

    /// Known values in any spelling. In input from outside the model, a copy of a surrogate is a value too.
    pub fn find_values(&self, passage: &Passage<'_>, applies: &dyn Fn(FactId) -> bool, by_model: bool) -> Vec<Span> {
        let by_kind =
            self.casts.iter().filter(|cast| cast.knows_any).flat_map(|cast| cast.kind.find_values(passage, applies));
        let recalled = self.recalled.find(passage.text, |(_, id)| applies(*id));
        let copies = match by_model || !self.casts.iter().any(|cast| cast.has_shown_any) {
            true => Vec::new(),
            false => self.shown.find(passage.text, |meaning| meaning.surrogate_since.is_some_and(applies)),
        };
        let literal = recalled.into_iter().map(|(range, (label, _))| (range, *label));
        let copies = copies.into_iter().map(|(range, meaning)| (range, meaning.label));
        by_kind.chain(literal).chain(copies).map(|(range, label)| Span { range, label }).collect()
    }

    /// The stand-ins that the model wrote, in order and apart. An exact copy beats a respelled one.
    pub fn find_stand_ins(&self, passage: &Passage<'_>, leniency: Leniency) -> Vec<Respelled> {
        let exact = self.shown.find(passage.text, |_| true);
        let is_clear = |range: &Range<usize>| {
            let next = exact.partition_point(|(exact, _)| exact.end <= range.start);
            exact.get(next).is_none_or(|(exact, _)| exact.start >= range.end)
        };
        let respelled = self.showing().flat_map(|kind| kind.find_surrogates(passage, leniency));
        let mut found: Vec<_> = respelled.filter(|found| is_clear(&found.range)).collect();
        found.extend(exact.iter().map(|(range, meaning)| meaning.at(range.clone())));
        found.sort_by_key(|found| (found.range.start, std::cmp::Reverse(found.range.end)));
        found.dedup_by(|later, kept| later.range.start < kept.range.end);
        found
    }

    /// In a text that goes on: the first offset, `from` or later, at which a stand-in may be on its way.
    pub fn undecided_from(&self, passage: &Passage<'_>, from: usize) -> Option<usize> {
        let respelled = self.showing().filter_map(|kind| kind.undecided_from(passage));
        respelled.chain(self.shown.undecided_from(passage.text, from)).min().map(|at| at.max(from))
    }

    /// The value of a token, as found at `range`.
    pub fn token_at(&self, token: &str, range: Range<usize>) -> Option<Respelled> {
        self.shown.get(token).map(|meaning| meaning.at(range))
    }

    pub fn is_foreign(&self, token: &str) -> bool {
        self.foreign.contains(token)
    }

    /// Notes the token-shaped text in input from outside the model, so that it may pass when the model copies it.
    pub fn note_foreign_tokens(&mut self, text: &str) {
        for shaped in token::find(text).filter(|shaped| text::slice(text, shaped.range.clone()) == shaped.token) {
            if self.shown.get(&shaped.token).is_none() && !self.is_foreign(&shaped.token) {
                self.add(Fact::Foreign(shaped.token));
            }
        }
    }

    fn showing(&self) -> impl Iterator<Item = &dyn Kind> {
        self.casts.iter().filter(|cast| cast.has_shown_any).map(|cast| &*cast.kind)
    }

    /// A kind is asked in every mode, since its pairs are what finds the value again.
    fn cast(&mut self, label: Label, typed: &str, field: Field<'_>, mode: Mode, scene: &Scene<'_>) -> Shown {
        let stage = Offer { book: self, scene };
        let kind = self.casts.iter().map(|cast| &cast.kind).find(|kind| kind.labels().contains(&label));
        let casting = kind.and_then(|kind| Some((kind.tag(), kind.cast(label, typed, field, &stage)?)));
        let recall = if casting.is_some() { Recall::Nowhere } else { Recall::of(label, typed) };
        let (kind, casting) = casting.unwrap_or_default();
        let shown = match mode {
            Mode::Redact => Shown::Redaction,
            Mode::Surrogate if stage.can_show(typed, &casting.pieces) => Shown::Surrogate(casting.pieces),
            _ => Shown::Token(self.draw_token(label, typed, scene.key)),
        };
        for pair in casting.pairs {
            self.add(Fact::Pair { kind, pair, is_shown: matches!(shown, Shown::Surrogate(_)) });
        }
        // A bare flat number means something else in the next field, so its kind is asked each time.
        if !matches!(&shown, Shown::Surrogate(pieces) if !pieces.iter().any(|piece| piece.distinct)) {
            self.add(Fact::Spelling { label, typed: Value::new(typed), shown: shown.clone(), recall });
        }
        shown
    }

    fn draw_token(&self, label: Label, typed: &str, key: &Key) -> String {
        let mut tokens =
            (0..u32::MAX).map(|attempt| token::draw(label, Draw::new(key, &format!("token {typed}"), attempt)));
        tokens.find(|token| self.shown.get(token).is_none() && !self.is_foreign(token)).unwrap_or_default()
    }

    fn add(&mut self, fact: Fact) {
        self.learn(&fact);
        self.fresh.push(fact);
    }

    fn learn_spelling(
        &mut self,
        id: FactId,
        label: Label,
        typed: &str,
        shown: &Shown,
        recall: Recall,
    ) -> Option<Vec<u64>> {
        let spelling = self.spellings.entry(typed.to_owned()).or_insert(Spelling { label, token: None, pieces: None });
        let mut clues = Vec::new();
        match shown {
            Shown::Redaction => {}
            Shown::Token(token) => {
                spelling.token = Some(token.clone());
                self.shown.insert(token, true, Meaning { label, value: Value::new(typed), surrogate_since: None });
            }
            Shown::Surrogate(pieces) => {
                spelling.pieces = Some(pieces.clone());
                for (shown, value) in copies(typed, pieces) {
                    clues.extend(longest_word(&shown));
                    self.shown.insert(
                        &shown,
                        true,
                        Meaning { label, value: Value::new(value), surrogate_since: Some(id) },
                    );
                }
                let of_label = self.casts.iter_mut().filter(|cast| cast.kind.labels().contains(&label));
                of_label.for_each(|cast| cast.has_shown_any = true);
            }
        }
        if recall != Recall::Nowhere {
            self.recalled.insert(typed, recall == Recall::WholeWords, (label, id));
            clues.push(longest_word(typed).filter(|_| recall == Recall::WholeWords)?);
        }
        Some(clues)
    }
}

impl Meaning {
    fn at(&self, range: Range<usize>) -> Respelled {
        Respelled { range, label: self.label, value: self.value.clone() }
    }
}

impl Recall {
    /// A secret that is short or reads as a word would take harmless text with it. A long one may follow `-p`.
    fn of(label: Label, typed: &str) -> Self {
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

/// The book as a kind sees it while casting.
struct Offer<'a> {
    book: &'a Book,
    scene: &'a Scene<'a>,
}

impl Offer<'_> {
    /// Whether every copy of the surrogate would lead back to this spelling and no other.
    fn can_show(&self, typed: &str, pieces: &[Piece]) -> bool {
        let copies = copies(typed, pieces);
        let agree = |(shown, value): &(String, &str)| copies.iter().all(|(other, its)| other != shown || its == value);
        (1..=32).contains(&pieces.len()) && copies.iter().all(|copy| agree(copy) && self.is_free(&copy.0, copy.1))
    }
}

impl Stage for Offer<'_> {
    fn draw(&self, canonical: &str, attempt: u32) -> Draw {
        Draw::new(self.scene.key, canonical, attempt)
    }

    fn has_seen(&self, word: u64) -> bool {
        (self.scene.has_seen)(word)
    }

    fn is_free(&self, shown: &str, typed: &str) -> bool {
        match self.book.shown.get(shown) {
            Some(meaning) => meaning.value.expose() == typed,
            None => !self.book.spellings.contains_key(shown),
        }
    }
}

/// The texts that stand for a spelling wherever they are copied, each with what it stands for.
fn copies<'a>(typed: &'a str, pieces: &[Piece]) -> Vec<(String, &'a str)> {
    let distinct = pieces.iter().filter(|piece| piece.distinct && piece.shown.len() >= MIN_BYTES);
    let mut copies: Vec<_> =
        distinct.map(|piece| (piece.shown.clone(), text::slice(typed, piece.range.clone()))).collect();
    if pieces.len() > 1 && !copies.is_empty() {
        copies.push((apply(typed, &edits(pieces)), typed));
    }
    copies
}

fn edits(pieces: &[Piece]) -> Vec<Edit> {
    pieces.iter().map(|piece| Edit::new(piece.range.clone(), &piece.shown)).collect()
}

fn longest_word(text: &str) -> Option<u64> {
    text::words(text).iter().max_by_key(|word| word.range().len()).map(|word| word.key)
}
