//! One conversation's values and their stand-ins. Its state is a function of the facts it has learnt, in order.

mod quoted;
mod recalled;
mod restore;

use std::ops::Range;

pub use quoted::{IN_A_LIST, place_after};
pub use restore::{MAX_RESTORED_BYTES, VALUE_BYTES, overlaps};

use self::quoted::Quoted;
use self::recalled::Recalled;
use super::draw::Draw;
use super::fact::{Fact, FactId, Recall, Shown, copies, edits, is_copied};
use super::kind::{Casting, Kind, Piece, Stage};
use super::literals::{Literals, is_edge, joins};
use super::number::Starred;
use super::value::Value;
use super::{Mode, kinds, token};
use crate::detect::{Span, chars, margin};
use crate::keys::{Key, Map, Set};
use crate::label::Label;
use crate::language::han;
use crate::text::{self, Edit, Field, Passage, encoded, letters, plain};

/// An estimate of what a fact costs in memory besides its text, in maps, indexes and the kinds' own tables.
const FACT_WEIGHT: usize = 640;
const MAX_PIECES: usize = 32;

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
    recalled: Recalled,
    starred: Starred,
    pub quoted: Quoted,
    /// Whether some token stands for a number.
    pub has_numeric_tokens: bool,
    foreign: Set<String>,
    facts: Vec<Fact>,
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
            recalled: Recalled::default(),
            starred: Starred::default(),
            quoted: Quoted::default(),
            has_numeric_tokens: false,
            foreign: Set::default(),
            facts: Vec::new(),
            weight: size_of::<Self>(),
        }
    }
}

impl Book {
    /// The id of the next fact.
    pub fn next_id(&self) -> FactId {
        self.facts.len()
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

    pub fn facts_from(&self, first: FactId) -> &[Fact] {
        self.facts.get(first..).unwrap_or_default()
    }

    /// The first place at which [`Book::find_values`] might find this fact, given the first place of each key.
    pub fn first_chance(&self, id: FactId, first_seen: &dyn Fn(u64) -> Option<usize>) -> Option<usize> {
        let all_words =
            |text: &str| text::words(text).iter().try_fold(0, |at, word| Some(first_seen(word.key)?.max(at)));
        match self.facts.get(id)? {
            Fact::Pair { kind, pair, .. } => {
                match self.casts.iter().find(|cast| cast.kind.tag() == *kind)?.kind.clues(pair) {
                    Some(clues) => clues.into_iter().filter_map(first_seen).min(),
                    None => Some(0),
                }
            }
            Fact::Spelling { recall: Recall::Anywhere, .. } => Some(0),
            Fact::Spelling { typed, recall: Recall::WholeWords, .. } => all_words(typed.expose()),
            Fact::Spelling { typed, shown: Shown::Surrogate(pieces), .. } => {
                copies(typed.expose(), pieces).iter().filter_map(|(shown, _)| all_words(shown)).min()
            }
            Fact::Spelling { .. } | Fact::Foreign(_) | Fact::Spare { .. } | Fact::Quoted { .. } => None,
        }
    }

    pub fn learn(&mut self, fact: Fact) {
        let id = self.next_id();
        let bytes = match &fact {
            Fact::Pair { kind, pair, is_shown } => {
                if let Some(cast) = self.casts.iter_mut().find(|cast| cast.kind.tag() == *kind) {
                    (cast.knows_any, cast.has_shown_any) = (true, cast.has_shown_any || *is_shown);
                    cast.kind.learn(id, pair);
                }
                self.starred.learn(id, pair, *is_shown);
                pair.value.expose().len() + pair.surrogate.len()
            }
            Fact::Spelling { label, typed, shown, recall } => {
                self.learn_spelling(id, *label, typed.expose(), shown);
                self.recalled.learn(id, *label, typed.expose(), *recall);
                typed.expose().len()
            }
            Fact::Foreign(token) => {
                self.foreign.insert(token.clone());
                token.len()
            }
            Fact::Spare { label, typed, token } => {
                self.learn_token(*label, typed.expose(), token);
                typed.expose().len()
            }
            Fact::Quoted { label, json, shown, place } => {
                self.quoted.learn(shown, place, *label, json);
                json.expose().len() + shown.len() + place.len()
            }
        };
        self.facts.push(fact);
        self.weight += FACT_WEIGHT + 4 * bytes;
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

    /// Whether the surrogate of a value, hidden at `range`, comes back only if the text around it allows.
    ///
    /// With another value right beside it, a copy of some third may span the two, and take the place of its own.
    pub fn depends_on_company(&self, text: &str, range: Range<usize>, has_neighbour: bool) -> bool {
        match self.spellings.get(text::slice(text, range.clone())) {
            None => true,
            Some(Spelling { pieces: None, .. }) => false,
            // Its one piece may be several words, and such a copy may end among them.
            Some(Spelling { label: Label::ADDRESS, .. }) if has_neighbour => true,
            Some(Spelling { pieces: Some(pieces), .. }) => {
                // `Ave41st` is two words, and only one once a name stands for the number.
                let first =
                    pieces.first().filter(|piece| piece.range.start == 0).and_then(|it| it.shown.chars().next());
                let last =
                    pieces.last().filter(|it| it.range.end == range.len()).and_then(|it| it.shown.chars().next_back());
                let is_glued = [(chars::before(text, range.start), first), (last, chars::after(text, range.end))]
                    .into_iter()
                    .any(|pair| matches!(pair, (Some(a), Some(b)) if joins(a, b)));
                let stands_apart = is_edge(text, range.start) && is_edge(text, range.end) && !is_glued;
                let is_copied = if has_neighbour { pieces.iter().all(is_copied) } else { pieces.iter().any(is_copied) };
                !(is_copied && stands_apart)
            }
        }
    }

    /// A token for one place. Elsewhere the value keeps its surrogate.
    pub fn spare_token(&mut self, label: Label, typed: &str, key: &Key) -> String {
        let token = self.draw_token(label, typed, key);
        if self.shown.get(&token).is_none() {
            self.learn(Fact::Spare { label, typed: Value::new(typed), token: token.clone() });
        }
        token
    }

    /// Notes that a value in JSON was shown as this string, after this lead. A redaction does not come back at all.
    pub fn note_quoted(&mut self, lead: &str, json: &str, shown: &str) {
        if let Some(place) = place_after(lead).filter(|place| self.quoted.is_new(shown, place))
            && let [(_, &Meaning { label, .. })] = self.shown.find(shown, 0, |it| it.surrogate_since.is_none())[..]
        {
            self.learn(Fact::Quoted { label, json: Value::new(json), shown: shown.into(), place: place.into() });
        }
    }

    /// Known values in any spelling. In input from outside the model, a copy of a surrogate is a value too.
    pub fn find_values(&self, passage: &Passage<'_>, applies: &dyn Fn(FactId) -> bool, by_model: bool) -> Vec<Span> {
        let mut found = margin::find(passage, &mut |view| self.find_by_kind(view, applies, by_model));
        let recalled = self.recalled.find(passage.text, applies);
        let copies = match by_model || !self.casts.iter().any(|cast| cast.has_shown_any) {
            true => Vec::new(),
            false => self.shown.find(passage.text, 0, |meaning| meaning.surrogate_since.is_some_and(applies)),
        };
        let copies = copies.into_iter().map(|(range, meaning)| (range, meaning.label));
        let starred = self.starred.values(passage, applies, by_model);
        found.extend(recalled.into_iter().chain(copies).chain(starred).map(|(range, label)| Span { range, label }));
        found
    }

    fn find_by_kind(&self, passage: &Passage<'_>, applies: &dyn Fn(FactId) -> bool, by_model: bool) -> Vec<Span> {
        let find = |passage: &Passage<'_>| -> Vec<_> {
            let knowing = self.casts.iter().filter(|cast| cast.knows_any);
            let showing = knowing.clone().filter(|cast| cast.has_shown_any && !by_model);
            let echoes = showing.flat_map(|cast| cast.kind.find_echoes(passage, applies));
            let found = knowing.flat_map(|cast| cast.kind.find_values(passage, applies)).chain(echoes);
            found.map(|(range, label)| Span { range, label }).collect()
        };
        let plain = passage.plain();
        let mut found = han::in_simplified(plain.as_ref().map_or(passage, |(plain, _)| plain), find);
        if let Some((_, way_back)) = plain {
            found.iter_mut().for_each(|span| span.range = way_back.original(&span.range));
        }
        found
    }

    pub fn is_foreign(&self, token: &str) -> bool {
        self.foreign.contains(token)
    }

    /// Notes the token-shaped text in input from outside the model, so that it may pass when the model copies it.
    pub fn note_foreign_tokens(&mut self, text: &str) {
        for shaped in token::find(text).filter(|shaped| text::slice(text, shaped.range.clone()) == shaped.token) {
            if self.shown.get(&shaped.token).is_none() && !self.is_foreign(&shaped.token) {
                self.learn(Fact::Foreign(shaped.token));
            }
        }
    }

    /// A kind is asked in every mode, since its pairs are what finds the value again.
    fn cast(&mut self, label: Label, typed: &str, field: Field<'_>, mode: Mode, scene: &Scene<'_>) -> Shown {
        let stage = Offer { book: self, scene };
        let kind = self.casts.iter().map(|cast| &cast.kind).find(|kind| kind.labels().contains(&label));
        // Only a token brings escapes back exactly.
        let decoded = encoded::decode(typed);
        let said = decoded.as_deref().unwrap_or(typed);
        let kind = kind.filter(|_| !typed.starts_with(encoded::MAIL_WORD));
        let cast = |kind| self.starred.cast(label, said).or_else(|| cast_plain(kind, label, said, field, &stage));
        let casting = kind.and_then(|kind| cast(&**kind));
        let is_found_again = casting.is_some() && kind.is_some_and(|kind| kind.finds_again(said));
        let recall = if is_found_again { Recall::Nowhere } else { Recall::of(label, typed) };
        let (kind, casting) = kind
            .map(|kind| (kind.tag(), casting.unwrap_or_else(|| traces_of(&**kind, said, field))))
            .unwrap_or_default();
        let shown = match mode {
            Mode::Redact => Shown::Redaction,
            Mode::Surrogate if decoded.is_none() && stage.can_show(typed, &casting.pieces) => {
                Shown::Surrogate(casting.pieces)
            }
            _ => Shown::Token(self.draw_token(label, typed, scene.key)),
        };
        for pair in casting.pairs {
            self.learn(Fact::Pair { kind, pair, is_shown: matches!(shown, Shown::Surrogate(_)) });
        }
        // A bare flat number means something else in the next field, so its kind is asked each time.
        if !matches!(&shown, Shown::Surrogate(pieces) if !pieces.iter().any(|piece| piece.distinct)) {
            self.learn(Fact::Spelling { label, typed: Value::new(typed), shown: shown.clone(), recall });
        }
        shown
    }

    fn draw_token(&self, label: Label, typed: &str, key: &Key) -> String {
        let mut tokens =
            (0..u32::MAX).map(|attempt| token::draw(label, Draw::new(key, &format!("token {typed}"), attempt)));
        let is_free = |token: &str| self.shown.get(token).is_none_or(|meaning| meaning.value.expose() == typed);
        tokens.find(|token| is_free(token) && !self.is_foreign(token)).unwrap_or_default()
    }

    fn learn_token(&mut self, label: Label, typed: &str, token: &str) {
        self.has_numeric_tokens |= typed.bytes().all(|byte| byte.is_ascii_digit());
        self.shown.insert(token, true, Meaning { label, value: Value::new(typed), surrogate_since: None });
    }

    fn learn_spelling(&mut self, id: FactId, label: Label, typed: &str, shown: &Shown) {
        let spelling = self.spellings.entry(typed.to_owned()).or_insert(Spelling { label, token: None, pieces: None });
        match shown {
            Shown::Redaction => {}
            Shown::Token(token) => {
                spelling.token = Some(token.clone());
                self.learn_token(label, typed, token);
            }
            Shown::Surrogate(pieces) => {
                spelling.pieces = Some(pieces.clone());
                for (shown, value) in copies(typed, pieces) {
                    let meaning = Meaning { label, value: Value::new(value), surrogate_since: Some(id) };
                    self.shown.insert(&shown, true, meaning);
                }
                let of_label = self.casts.iter_mut().filter(|cast| cast.kind.labels().contains(&label));
                of_label.for_each(|cast| cast.has_shown_any = true);
            }
        }
    }
}

/// A kind reads plain text. The surrogate keeps the styling that stands between the value's words, and is spelt out
/// if the value is.
fn cast_plain(kind: &dyn Kind, label: Label, typed: &str, field: Field<'_>, stage: &dyn Stage) -> Option<Casting> {
    if let Some((word, separator)) = letters::word(typed).filter(|_| label == Label::NAME) {
        let casting = kind.cast(label, &word, field, stage)?;
        let shown = letters::spell(&text::apply(&word, &edits(&casting.pieces)), separator);
        return Some(Casting { pieces: vec![Piece { range: 0..typed.len(), shown, distinct: true }], ..casting });
    }
    let Some(plain) = plain::rewrite(typed) else { return kind.cast(label, typed, field, stage) };
    let mut casting = kind.cast(label, &plain.text, field, stage)?;
    for piece in &mut casting.pieces {
        piece.shown = plain.in_style_of(typed, &piece.range, &piece.shown);
        piece.range = plain.original(&piece.range);
    }
    Some(casting)
}

fn traces_of(kind: &dyn Kind, typed: &str, field: Field<'_>) -> Casting {
    let plain = plain::rewrite(typed);
    Casting { pieces: Vec::new(), pairs: kind.traces(plain.as_ref().map_or(typed, |plain| &plain.text), field) }
}

/// The book as a kind sees it while casting.
struct Offer<'a> {
    book: &'a Book,
    scene: &'a Scene<'a>,
}

impl Offer<'_> {
    /// Whether every copy of the surrogate would lead back to this spelling and no other.
    fn can_show(&self, typed: &str, pieces: &[Piece]) -> bool {
        if !(1..=MAX_PIECES).contains(&pieces.len()) {
            return false;
        }
        let copies = copies(typed, pieces);
        let agree = |(shown, value): &(String, &str)| copies.iter().all(|(other, its)| other != shown || its == value);
        copies.iter().all(|copy| agree(copy) && self.is_free(&copy.0, copy.1))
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
