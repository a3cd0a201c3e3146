//! Finds the stand-ins in one tool call, and puts the call before the policy.

use super::manner::{Manner, Manners};
use super::recorder::{Recorder, SHORT_BYTES};
use super::{Restored, Rules, escaped, literal};
use crate::label::Label;
use crate::policy::Argument;
use crate::stand_in::book::{Book, IN_A_LIST, MAX_RESTORED_BYTES, VALUE_BYTES, overlaps, place_after};
use crate::stand_in::kind::{Leniency, Respelled};
use crate::stand_in::token;
use crate::text::{Edit, Field, Passage, apply, slice, windows};
use crate::wire::json::{Document, Leaf, Visitor, Walk};
use crate::wire::reply::{Input, MAX_DEPTH};
use crate::wire::schema::Parameters;

/// Each costs some hundred bytes while the call is judged.
const MAX_LEAVES: usize = 250_000;

#[derive(Default)]
pub struct Reading {
    /// By the offsets of the input.
    pub edits: Vec<Edit>,
    pub arguments: Vec<Argument>,
    pub unknown_tokens: Vec<String>,
    leaves: Vec<ReadLeaf>,
    /// JSON that does not parse, into which no value can be put safely.
    pub is_broken: bool,
    pub has_stand_ins: bool,
    /// It has too many leaves, or its values do not fit in the reply. The lists above are then incomplete.
    pub is_too_large: bool,
}

/// A leaf as the model wrote it, with what would be restored in it.
struct ReadLeaf {
    written: String,
    restored: Vec<Restored>,
    /// If it is short, as written or as restored.
    argument: Option<String>,
}

impl Reading {
    pub fn of(tool: &str, input: Input<'_>, parameters: Option<&Parameters>, rules: &Rules<'_>) -> Self {
        let (Input::Json(text) | Input::Free(text)) = input;
        let document = matches!(input, Input::Json(_)).then(|| Document::parse(text, MAX_DEPTH).ok()).flatten();
        let mut reading = Self { is_broken: matches!(input, Input::Json(_)) && document.is_none(), ..Self::default() };
        let Some(root) = document.as_ref().map(Document::root) else {
            reading.edits = reading.argument(Leaf { text, ..Leaf::default() }, Manner::FILE, rules);
            return reading;
        };
        let takes_only_numbers = &|name: &str| parameters?.takes_only_numbers(tool, name);
        let manners = Manners::of(tool, root);
        let read = &mut |leaf: Leaf<'_>| reading.argument(leaf, manners.of_argument(leaf.outer), rules);
        let mut visitor = LeafReader { book: rules.book, takes_only_numbers, read };
        reading.edits =
            Walk::new(Field::default(), true, MAX_DEPTH).flat().node(root, &mut visitor).unwrap_or_default();
        reading
    }

    pub fn labels(&self) -> impl Iterator<Item = Label> {
        self.leaves.iter().flat_map(|leaf| &leaf.restored).map(|restored| restored.label)
    }

    /// For each leaf as the client gets it.
    pub fn recorders(&self, is_restored: bool) -> impl Iterator<Item = Recorder> {
        let plain = self.leaves.iter().map(|leaf| (leaf, Recorder::default()));
        let named = self.leaves.iter().filter_map(|leaf| Some((leaf, Recorder::of_argument(leaf.argument.as_ref()?))));
        plain.chain(named).map(move |(leaf, mut recorder)| {
            recorder.push(&leaf.written, if is_restored { &leaf.restored } else { &[] });
            recorder
        })
    }

    /// One string of the call, which may hold JSON in turn.
    fn argument(&mut self, outer: Leaf<'_>, manner: Manner, rules: &Rules<'_>) -> Vec<Edit> {
        let first_leaf = self.leaves.len();
        let read = &mut |leaf: Leaf<'_>| {
            let restored =
                self.leaf(leaf, if leaf.text.len() == outer.text.len() { manner } else { manner.inside() }, rules);
            self.is_too_large |= self.leaves.len() == MAX_LEAVES;
            if self.is_too_large {
                return Vec::new();
            }
            let edits: Vec<_> = restored.iter().map(|restored| restored.edit.clone()).collect();
            // The policy must also see a destination that escapes would hide from it. A file only holds its URLs.
            if manner.leniency == Leniency::Respelled && leaf.text.len() != outer.text.len() {
                self.arguments.push(argument(leaf, &edits, restored.iter().map(|restored| restored.label)));
            }
            let length = edits.iter().fold(leaf.text.len(), |length, edit| length + edit.text.len() - edit.range.len());
            let argument = (length.min(leaf.text.len()) <= SHORT_BYTES).then(|| leaf.argument.to_owned());
            self.leaves.push(ReadLeaf { written: leaf.text.to_owned(), restored, argument });
            edits
        };
        let mut visitor = LeafReader { book: rules.book, takes_only_numbers: &|_| None, read };
        let walk = Walk::new(outer.field, true, rules.config.limits.depth).in_argument(outer.argument);
        let walked = walk.text(outer.text, &mut visitor);
        self.is_broken |= walked.is_err();
        if self.is_too_large {
            return Vec::new();
        }
        let edits = walked.unwrap_or_default();
        let labels = self.leaves.iter().skip(first_leaf).flat_map(|leaf| &leaf.restored).map(|restored| restored.label);
        self.arguments.push(argument(outer, &edits, labels));
        edits
    }

    fn leaf(&mut self, leaf: Leaf<'_>, manner: Manner, rules: &Rules<'_>) -> Vec<Restored> {
        let leniency = manner.leniency;
        let mut found: Vec<Respelled> = Vec::new();
        let mut bytes = 0;
        for window in windows(leaf.text).filter(|_| rules.book.has_stand_ins()) {
            if bytes > MAX_RESTORED_BYTES {
                (self.has_stand_ins, self.is_too_large) = (true, true);
                return Vec::new();
            }
            let find = |text: &str| rules.book.find_stand_ins(&Passage::new(text, leaf.field), leniency);
            let in_window = rules.book.find_in_argument(&Passage::new(window.text, leaf.field), leniency);
            let in_window = escaped::in_argument(window.text, in_window, &find);
            for own in in_window.into_iter().filter_map(|it| Some(Respelled { range: window.claim(&it.range)?, ..it }))
            {
                bytes += own.value.expose().len() + VALUE_BYTES;
                found.push(own);
            }
        }
        let unrestored: Vec<_> = token::find(leaf.text).filter(|shaped| !overlaps(&found, &shaped.range)).collect();
        for shaped in unrestored {
            let is_exact = slice(leaf.text, shaped.range.clone()) == shaped.token;
            let is_encoded = slice(leaf.text, ..shaped.range.start).ends_with("%7B");
            match rules.book.token_at(&shaped.token, shaped.range) {
                Some(value) if leniency == Leniency::Respelled && !is_encoded => found.push(value),
                None if !is_exact || !rules.config.knows(shaped.label) || rules.book.is_foreign(&shaped.token) => {}
                _ => self.unknown_tokens.push(shaped.token),
            }
        }
        found.sort_by_cached_key(|found| found.range.start);
        found.dedup_by(|later, kept| later.range.start < kept.range.end);
        self.has_stand_ins |= !found.is_empty();
        if found.iter().any(|it| it.value.expose().contains(literal::SIGNS))
            && let Some(syntax) = manner.syntax(leaf.text)
        {
            literal::escape(leaf.text, syntax, &mut found);
        }
        let restored: Option<Vec<_>> = found.into_iter().map(|found| rules.restore(found)).collect();
        self.is_too_large |= restored.is_none();
        restored.unwrap_or_default()
    }
}

/// Reads leaves with a function, and knows the book's surrogate birth dates and which tokens are numbers.
struct LeafReader<'a> {
    book: &'a Book,
    takes_only_numbers: &'a dyn Fn(&str) -> Option<bool>,
    read: &'a mut dyn FnMut(Leaf<'_>) -> Vec<Edit>,
}

impl Visitor for LeafReader<'_> {
    fn leaf(&mut self, leaf: Leaf<'_>) -> Vec<Edit> {
        (self.read)(leaf)
    }

    fn knows_date(&self, date: &str) -> bool {
        let found = self.book.find_stand_ins(&Passage::prose(date), Leniency::Respelled);
        found.iter().any(|found| found.label == Label::DOB)
    }

    /// The schema decides, or else where the token stood. A list needs both, since its short numbers are masked back
    /// only if they are known as a list's.
    fn unquotes(&self, lead: &str, string: Leaf<'_>) -> bool {
        let has_token = self.book.has_numeric_tokens && token::find(string.text).next().is_some();
        let Some(place) = has_token.then(|| place_after(lead)).flatten() else { return false };
        let is_a_copy = self.book.quoted.stood_at(string.text, place);
        match place {
            IN_A_LIST if string.position.is_none() => false,
            IN_A_LIST => is_a_copy && (self.takes_only_numbers)(string.argument) != Some(false),
            name => (self.takes_only_numbers)(name).unwrap_or(is_a_copy),
        }
    }

    fn knows_number(&self, number: &str) -> bool {
        self.book.quoted.is_listed(number)
    }
}

fn argument(leaf: Leaf<'_>, edits: &[Edit], labels: impl Iterator<Item = Label>) -> Argument {
    let (mut added, mut removed) = (0, 0);
    let place = |edit: &Edit| {
        let start = edit.range.start + added - removed;
        (added, removed) = (added + edit.text.len(), removed + edit.range.len());
        start..start + edit.text.len()
    };
    Argument {
        field: leaf.argument.to_owned(),
        position: leaf.position,
        written: leaf.text.to_owned(),
        restored: apply(leaf.text, edits),
        values: edits.iter().map(place).zip(labels).collect(),
    }
}
