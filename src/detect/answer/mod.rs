//! A short answer, whose only cue is in the question before it. Each clause is read as a field of the asked name would be.
//!
//! A question only ever adds to what is hidden: the model writes it, and must have no way to uncover a value.

mod caption;
mod change;
mod clause;
mod question;
mod successor;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use self::caption::find as find_captioned;
pub use self::change::find as find_changed;
pub use self::question::Question;
use self::question::Subject;
pub use self::successor::find as find_successors;
use super::address::reader::Reader;
use super::address::vocabulary::{HAN_STREET, STOP};
use super::{Finder, Settings, Span, address, birth_date, chars, name, number, secret};
use crate::label::Label;
use crate::language::lexicon::lookup;
use crate::text::{Field, Passage, Script, digit, slice};

/// A longer message has sentences, and cues of its own.
const MAX_BYTES: usize = 320;
const YEAR_BYTES: usize = 32;

/// How the answer to one subject is read.
struct Reading {
    subject: Subject,
    /// If this is asked for too, the answer may be either, and the question says nothing.
    rival: Option<Subject>,
    field: &'static str,
    finder: Finder,
    /// The text to read, given the message from a clause's start on and the length of that clause.
    cut: fn(&str, usize) -> Option<&str>,
}

impl Reading {
    fn of(subject: Subject) -> Option<&'static Self> {
        READINGS.iter().find(|reading| reading.subject == subject)
    }

    /// [`Self::read_in`] for a clause in a long text. Only a date's year may lie past its end.
    fn read_near(&self, text: &str, clause: Range<usize>, settings: &Settings) -> Vec<Span> {
        self.read_in(slice(text, ..text.floor_char_boundary(clause.end + YEAR_BYTES)), clause, settings)
    }

    /// The values that start in these bytes of a text.
    fn read_in(&self, text: &str, clause: Range<usize>, settings: &Settings) -> Vec<Span> {
        let found = self.read(chars::ahead(text, clause.start, MAX_BYTES), clause.len(), settings);
        found.into_iter().map(|span| span.shifted(clause.start)).collect()
    }

    /// The values that start in a clause, which is the first `length` bytes of the text.
    fn read(&self, text: &str, length: usize, settings: &Settings) -> Vec<Span> {
        let mut found = Vec::new();
        if let Some(text) = (self.cut)(text, length) {
            (self.finder)(&Passage::new(text, Field { name: self.field, ..Field::default() }), settings, &mut found);
        }
        found.retain(|span| span.range.start < length);
        found
    }
}

const fn numeric(subject: Subject, field: &'static str, finder: Finder) -> Reading {
    Reading { subject, rival: Some(Subject::Thing), field, finder, cut: number }
}

static READINGS: [Reading; 16] = [
    Reading { subject: Subject::Name, rival: None, field: "name", finder: name::find_as_answer, cut: words },
    Reading { subject: Subject::Birth, rival: Some(Subject::Date), field: "dob", finder: birth_date::find, cut: rest },
    Reading { subject: Subject::Address, rival: None, field: "address", finder: address::find, cut: place },
    Reading { subject: Subject::Password, rival: None, field: "password", finder: secret::find, cut: jumble },
    numeric(Subject::Phone, "phone", number::find),
    numeric(Subject::Passport, "passport", number::find),
    numeric(Subject::Snils, "snils", number::find),
    numeric(Subject::Inn, "inn", number::find),
    numeric(Subject::Ssn, "ssn", number::find),
    numeric(Subject::Idcard, "idcard", number::find),
    numeric(Subject::Card, "card", number::find),
    numeric(Subject::Pin, "pin", secret::find),
    numeric(Subject::Cvv, "cvv", secret::find),
    numeric(Subject::Postcode, "zip_code", address::find),
    numeric(Subject::House, "house_number", address::find),
    numeric(Subject::Flat, "apartment_number", address::find),
];

pub fn may_be_one(passage: &Passage<'_>) -> bool {
    passage.text.len() <= MAX_BYTES && passage.field.name.is_empty() && !passage.words.is_empty()
}

/// The values that the question adds to the `known` ones. They may overlap.
pub fn find(question: Question, passage: &Passage<'_>, settings: &Settings, known: &[Span]) -> Vec<Span> {
    let is_asked = |it: &&Reading| question.asks(it.subject) && !it.rival.is_some_and(|rival| question.asks(rival));
    let mut spans = Vec::new();
    if !READINGS.iter().any(|reading| is_asked(&reading)) {
        return spans;
    }
    for clause in clause::all_in(passage) {
        for reading in READINGS.iter().filter(is_asked) {
            spans.extend(reading.read_in(passage.text, clause.clone(), settings));
        }
        // Once the user has turned to something else, a clause of one word is the item of a list.
        let has_value = known.iter().chain(&spans).any(|span| overlap(&span.range, &clause));
        if !has_value && !has_digit(slice(passage.text, clause)) {
            break;
        }
    }
    // What a value's own form says of its label, and of where an address starts, is surer.
    spans.retain(|new| {
        let mut rivals = known.iter().filter(|span| overlap(&span.range, &new.range));
        rivals.all(|span| span.label == Label::NAME && new.label == Label::NAME)
    });
    spans
}

fn has_digit(text: &str) -> bool {
    text.contains(|c| digit(c).is_some())
}

fn overlap(one: &Range<usize>, other: &Range<usize>) -> bool {
    one.start < other.end && other.start < one.end
}

/// A clause, or what stands before a long number in it. `Page 2` is no person.
fn words(text: &str, length: usize) -> Option<&str> {
    let clause = text.get(..length)?;
    let (words, number) = clause.split_at(clause.find(|c| digit(c).is_some()).unwrap_or(length));
    (number.is_empty() || number.chars().filter_map(digit).count() > 4).then_some(words)
}

/// A date may have a comma.
fn rest(text: &str, _: usize) -> Option<&str> {
    Some(text)
}

/// A clause with digits and no word. A passport's or a postcode's letters come in ones and twos.
fn number(text: &str, length: usize) -> Option<&str> {
    let has_word = |text: &str| text.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().nth(2).is_some());
    let (clause, after) = text.split_at_checked(length)?;
    let is_amount = after.trim_start().starts_with(['%', '₽', '$', '€', '£']);
    (has_digit(clause) && !has_word(clause) && !is_amount).then_some(clause)
}

/// The last thing said, if it is in one piece and is no word: «забыл» answers the question too.
fn jumble(text: &str, _: usize) -> Option<&str> {
    let text = text.trim_end().trim_end_matches(['.', '。']);
    let is_odd = |c: char| c.is_ascii_digit() || "@#$%^&*_+=".contains(c);
    Some(text).filter(|text| !text.contains(char::is_whitespace) && text.contains(is_odd) && text.len() > 4)
}

/// A street with no word for one, as in `14 larch`, or a Chinese one whose number has no marker. The rules for prose
/// know the other addresses.
fn place(text: &str, length: usize) -> Option<&str> {
    let clause = Passage::prose(text.get(..length)?);
    let r = Reader(&clause);
    let number = (0..r.end()).find(|&at| r.digits(at) > 0).filter(|&at| !r.is_quantity(at))?;
    let is_street = if r.is_script(number - 1, Script::Han) {
        r.entry_ending(number - 1, HAN_STREET).is_some_and(|kind| kind > 1)
    } else {
        let is_name = |at| r.is_script(at, Script::Latin) && r.is_spaced(at) && !r.is(at, STOP);
        let is_rare = |at| r.letters(at) > 3 && (r.is_capitalised(at) || lookup(r.text(at)).ordinary() < 2);
        number == 0 && r.end() <= 3 && (1..r.end()).all(is_name) && (1..r.end()).any(is_rare)
    };
    is_street.then_some(clause.text)
}
