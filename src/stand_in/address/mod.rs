//! Surrogate addresses: the town and the markers stay, while names and numbers change.
//!
//! Each name and each number is a pair of its own. A number has one surrogate in a conversation, whatever address
//! and role it has, so one that arrives alone in a field has exactly one reading.

mod company;
mod index;
mod name;
mod ordinary;
mod read_out;
#[cfg(test)]
mod tests;

use std::ops::Range;

use company::Company;
use index::{Beginnings, Index, Mention};
use name::{Family, Form, with_case_of};

use super::kind::{Casting, Kind, Leniency, Pair, PairId, Piece, Respelled, Stage};
use super::value::Value;
use crate::detect::address::layout::{self, Part, Role};
use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::{RU_STREET, RUSSIAN, TOWN_MARK};
use crate::detect::address::{chinese, numerals, spoken, western};
use crate::keys::Map;
use crate::label::Label;
use crate::language::{han, lexicon};
use crate::text::{Edit, Field, Passage, Rewritten, Script, apply, digit, fold, key, slice, words};

/// Only a custom rule can give the label to more bytes than this, and that is no address.
const LONGEST: usize = 1024;
const ATTEMPTS: u32 = 48;
/// A number grows by a digit after this many draws that were taken.
const ATTEMPTS_PER_LENGTH: u32 = 12;
/// A stored value is `number:` or a [`Family::code`] and a colon, then the text.
const NUMBER: &str = "number";

#[derive(Default)]
pub struct Addresses {
    names: Vec<Name>,
    /// The place in `names` of a name as it was typed, for spellings that differ only in what a key ignores.
    by_spelling: Map<Value, usize>,
    real: Index,
    shown: Index,
    beginnings: Beginnings,
}

struct Name {
    id: PairId,
    family: Family,
    value: Value,
    surrogate: String,
}

pub fn clues_in(passage: &Passage<'_>) -> impl Iterator<Item = u64> {
    read_out::all_in(passage).into_iter().map(|(_, digits)| key(&digits))
}

impl Kind for Addresses {
    fn tag(&self) -> u8 {
        5
    }

    fn labels(&self) -> &'static [Label] {
        &[Label::ADDRESS]
    }

    fn cast(&self, _: Label, typed: &str, field: Field<'_>, stage: &dyn Stage) -> Option<Casting> {
        if typed.len() > LONGEST {
            return None;
        }
        let passage = Passage::new(typed, field);
        let parts = if self.real.name(&han::simplify(typed)).is_some() {
            vec![Part { range: 0..typed.len(), role: Role::Name }]
        } else if let Some(read) = Rewritten::of(typed, spoken::in_digits(&passage).into_iter()) {
            // Numbers in words are shown in digits, which come back from a field too.
            let mut casting = self.cast(Label::ADDRESS, &read.text, field, stage)?;
            casting.pieces.iter_mut().for_each(|piece| piece.range = read.original(&piece.range));
            return Some(casting);
        } else if let Some(digits) = read_out::whole(&passage).filter(|digits| self.knows(key(digits))) {
            let mut caster = Caster { known: self, r: Reader(&passage), stage, pairs: Vec::new() };
            let shown = read_out::respell(typed, &caster.number(&digits, Role::Flat)?)?;
            return Some(Casting {
                pieces: vec![Piece { range: 0..typed.len(), shown, distinct: false }],
                pairs: caster.pairs,
            });
        } else {
            layout::parts(&passage)
        };
        let mut caster = Caster { known: self, r: Reader(&passage), stage, pairs: Vec::new() };
        let mut pieces = parts.into_iter().map(|part| caster.piece(part)).collect::<Option<Vec<_>>>()?;
        // With no street to lead to them, numbers are distinct with their markers or their village: `д53 кв12`.
        let has_village = || (0..caster.r.end()).any(|at| caster.r.is(at, TOWN_MARK) && caster.r.is_lettered(at + 1));
        let has_company = pieces.len() > 1 && typed.contains(char::is_alphabetic) || pieces.len() == 1 && has_village();
        if has_company && pieces.iter().all(|piece| !piece.distinct) {
            let edits: Vec<_> = pieces.iter().map(|piece| Edit::new(piece.range.clone(), &piece.shown)).collect();
            pieces = vec![Piece { range: 0..typed.len(), shown: apply(typed, &edits), distinct: true }];
        }
        (!pieces.is_empty()).then_some(Casting { pieces, pairs: caster.pairs })
    }

    fn learn(&mut self, id: PairId, pair: &Pair) {
        let Some((code, value)) = pair.value.expose().split_once(':') else { return };
        let Some(family) = Family::coded(code) else {
            self.real.add_number(id, value, &pair.surrogate);
            self.shown.add_number(id, &pair.surrogate, value);
            self.beginnings.add(pair.surrogate.clone());
            return;
        };
        let place = self.names.len();
        for (spelling, form) in family.spellings(value) {
            self.real.add_name(place, &spelling, form);
        }
        for (spelling, form) in family.spellings(&pair.surrogate).into_iter().chain(name::misreadings(&pair.surrogate))
        {
            self.shown.add_name(place, &spelling, form);
            self.beginnings.add(spelling);
        }
        self.by_spelling.insert(Value::new(value), place);
        self.names.push(Name { id, family, value: Value::new(value), surrogate: pair.surrogate.clone() });
    }

    fn clues(&self, pair: &Pair) -> Option<Vec<u64>> {
        let (code, value) = pair.value.expose().split_once(':')?;
        let Some(family) = Family::coded(code) else { return Some(vec![key(value), key(&pair.surrogate)]) };
        Some(family.spellings(value).iter().filter_map(|(spelling, _)| Some(words(spelling).first()?.key)).collect())
    }

    fn find_values(&self, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<(Range<usize>, Label)> {
        if self.real.is_empty() {
            return Vec::new();
        }
        let Some(view) = read_out::view(passage, &|number| self.knows(number)) else {
            return self.values(passage, applies);
        };
        let found = self.values(&Passage::new(&view.text, passage.field), applies);
        found.into_iter().map(|(range, label)| (view.original(&range), label)).collect()
    }

    fn find_surrogates(&self, passage: &Passage<'_>, leniency: Leniency) -> Vec<Respelled> {
        if self.real.is_empty() {
            return Vec::new();
        }
        let Some(view) = self.shown_in_digits(passage) else { return self.surrogates(passage, leniency) };
        let as_written = |Respelled { range, label, value }| {
            let range = view.original(&range);
            let read_out = read_out::respell(slice(passage.text, range.clone()), value.expose());
            Respelled { range, label, value: read_out.map_or(value, Value::new) }
        };
        self.surrogates(&Passage::new(&view.text, passage.field), leniency).into_iter().map(as_written).collect()
    }

    fn undecided_from(&self, passage: &Passage<'_>) -> Option<usize> {
        if self.real.is_empty() {
            return None;
        }
        let open_from = |passage: &Passage<'_>| {
            let Some(view) = self.shown_in_digits(passage) else { return self.open_from(passage) };
            self.open_from(&Passage::new(&view.text, passage.field)).map(|at| view.original(&(at..at)).start)
        };
        let r = Reader(passage);
        let unfinished = read_out::undecided_from(r, &|digit| self.beginnings.has_start(digit));
        // What waited when such a number began waits until it ends.
        let before = unfinished
            .map(|first| r.bytes(first, first).start)
            .map(|start| open_from(&Passage::new(slice(passage.text, ..start), passage.field)).unwrap_or(start));
        open_from(passage).into_iter().chain(before).min()
    }
}

impl Addresses {
    fn knows(&self, number: u64) -> bool {
        self.real.number(number).is_some() || self.shown.number(number).is_some()
    }

    fn shown_in_digits(&self, passage: &Passage<'_>) -> Option<Rewritten> {
        read_out::view(passage, &|number| self.shown.number(number).is_some())
    }

    fn values(&self, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<(Range<usize>, Label)> {
        let r = Reader(passage);
        let mut mentions = self.real.mentions(r);
        mentions.retain(|mention| {
            let name = self.names.get(mention.name).filter(|name| applies(name.id));
            name.is_some_and(|name| ordinary::is_street(r, mention, name.value.expose()))
        });
        let mut found: Vec<_> = mentions.iter().map(|mention| r.bytes(mention.first, mention.last)).collect();
        let [real, shown] = [&self.real, &self.shown].map(|index| Company { r, index, mentions: &mentions });
        for (first, last, key) in numbers(r).filter(|&(first, ..)| !is_inside(&mentions, first)) {
            // A number that equals a surrogate would be restored in such company, so it needs one of its own.
            let is_held = |company: &Company<'_>| {
                company.index.number(key).is_some_and(|(id, _)| applies(id)) && company.holds(first, last)
            };
            let is_near_street = || is_near(&mentions, first) && real.follows_street(first);
            if is_held(&real) || is_held(&shown) || is_near_street() {
                found.push(r.bytes(first, last));
            }
        }
        found.into_iter().map(|range| (range, Label::ADDRESS)).collect()
    }

    fn surrogates(&self, passage: &Passage<'_>, leniency: Leniency) -> Vec<Respelled> {
        let r = Reader(passage);
        let mentions = self.shown.mentions(r);
        let company = Company { r, index: &self.shown, mentions: &mentions };
        let names = mentions.iter().filter(|_| leniency == Leniency::Respelled).filter_map(|mention| {
            let (name, range) = (self.names.get(mention.name)?, r.bytes(mention.first, mention.last));
            let value = name.family.spell(name.value.expose(), mention.form);
            Some((range.clone(), with_case_of(slice(passage.text, range), &value)))
        });
        let numbers = numbers(r).filter_map(|(first, last, key)| {
            let ((_, value), range) = (self.shown.number(key)?, r.bytes(first, last));
            let is_held = !is_inside(&mentions, first) && company.holds(first, last);
            is_held.then(|| (range.clone(), in_digits_of(slice(passage.text, range), value)))
        });
        names
            .chain(numbers)
            .map(|(range, value)| Respelled { range, label: Label::ADDRESS, value: Value::new(value) })
            .collect()
    }

    fn open_from(&self, passage: &Passage<'_>) -> Option<usize> {
        let r = Reader(passage);
        let mentions = self.shown.mentions(r);
        let company = Company { r, index: &self.shown, mentions: &mentions };
        let has_han = self.names.last().is_some() && r.is_script(r.end() - 1, Script::Han);
        let numerals = (0..r.end()).rev().take(6).take_while(|&at| has_han && numerals::is_numeral(r.text(at))).last();
        let mut numbers = numbers(r)
            .filter(|&(_, last, key)| last + 2 * company::REACH > r.end() && self.shown.number(key).is_some());
        let name = self.beginnings.open_from(r);
        let number = numbers.find(|&(first, last, _)| company.is_open(first, last, name)).map(|(first, ..)| first);
        let first = [number, numerals, name].into_iter().flatten().min()?;
        r.word(first).map(|word| word.start())
    }
}

/// The surrogate of one address in the making.
struct Caster<'a> {
    known: &'a Addresses,
    r: Reader<'a>,
    stage: &'a dyn Stage,
    pairs: Vec<Pair>,
}

impl Caster<'_> {
    fn piece(&mut self, Part { range, role }: Part) -> Option<Piece> {
        let typed = slice(self.r.0.text, range.clone());
        let (shown, distinct) = match role {
            Role::Name => (self.name(typed, self.family(typed))?, true),
            Role::Postcode => (self.name(typed, Family::Postcode)?, true),
            _ => (in_digits_of(typed, &self.number(&digits_of(typed), role)?), false),
        };
        Some(Piece { range, shown, distinct })
    }

    fn family(&self, typed: &str) -> Family {
        let r = self.r;
        let has_russian_marker = || (0..r.end()).any(|at| r.is(at, RU_STREET | RUSSIAN));
        match words(typed).iter().map(|word| word.script).find(|&script| script != Script::Digits) {
            _ if r.0.words.iter().any(|word| word.script == Script::Han) => Family::Chinese,
            Some(Script::Cyrillic | Script::Mixed) => Family::Russian,
            _ if has_russian_marker() || western::sounds_russian(typed) && !lexicon::lookup(typed).is_place() => {
                Family::Russian
            }
            _ => Family::English,
        }
    }

    fn name(&mut self, typed: &str, family: Family) -> Option<String> {
        let as_typed = self.known.by_spelling.get(&Value::new(typed)).map(|&place| (place, Form::default()));
        if let Some((place, form)) = as_typed.or_else(|| self.known.real.name(typed)) {
            let name = self.known.names.get(place)?;
            let shown = with_case_of(typed, &name.family.spell(&name.surrogate, form));
            if self.stage.is_free(&shown, typed) || as_typed.is_some() {
                return Some(shown);
            }
        }
        let (known, stage, r) = (self.known, self.stage, self.r);
        let canonical = format!("{}:{}", family.code(), fold(typed));
        let surrogate = self.draw(format!("{}:{typed}", family.code()), |attempt| {
            let drawn = family.draw(typed, &mut stage.draw(&canonical, attempt));
            let is_taken = known.shown.name(&drawn).is_some() || known.real.name(&drawn).is_some();
            let repeats = |at: At| r.letters(at) > 2 && drawn.starts_with(&r.folded(at));
            // It would be restored from the other alphabet too.
            let converted = family.spell(&drawn, Form::CONVERTED);
            let is_seen = [&drawn, &converted].iter().any(|it| words(it).iter().all(|word| stage.has_seen(word.key)));
            let is_free = stage.is_free(&with_case_of(typed, &drawn), typed) && key(&drawn) != key(typed);
            (is_free && !is_taken && !is_seen && !(0..r.end()).any(repeats)).then_some(drawn)
        })?;
        Some(with_case_of(typed, &surrogate))
    }

    fn number(&mut self, digits: &str, role: Role) -> Option<String> {
        if let Some((_, surrogate)) = self.known.real.number(key(digits)) {
            return Some(surrogate.to_owned());
        }
        let (known, stage, r) = (self.known, self.stage, self.r);
        let canonical = format!("{NUMBER}:{digits}");
        // A model writes numbers under ten for reasons of its own too often for one to stand for a house.
        let shortest = digits.len().max(if role == Role::Block { 1 } else { 2 });
        self.draw(canonical.clone(), |attempt| {
            let mut draw = stage.draw(&canonical, attempt);
            let length = shortest + if shortest < 5 { (attempt / ATTEMPTS_PER_LENGTH) as usize } else { 0 };
            // No leading zero: the value may be a JSON number. Long house numbers are rare, so they start low.
            let first = 1 + draw.below(if (3..5).contains(&length) { 4 } else { 9 });
            let drawn: String = std::iter::once(first)
                .chain((1..length).map(|_| draw.below(10)))
                .map(|digit| char::from(b'0' + digit as u8))
                .collect();
            let is_taken = known.knows(key(&drawn));
            let repeats = |at: At| r.digits(at) > 2 && drawn.contains(r.text(at));
            // A year would be taken for one, here and by the model.
            let is_year = drawn.parse().is_ok_and(|year: u32| western::RECENT_YEARS.contains(&year));
            (drawn != digits && !is_year && !is_taken && !stage.has_seen(key(&drawn)) && !(0..r.end()).any(repeats))
                .then_some(drawn)
        })
    }

    /// The surrogate that the value already has in this address, or the first that `attempt` offers and none has.
    fn draw(&mut self, value: String, attempt: impl Fn(u32) -> Option<String>) -> Option<String> {
        if let Some(pair) = self.pairs.iter().find(|pair| pair.value.expose() == value) {
            return Some(pair.surrogate.clone());
        }
        let is_new = |drawn: &String| self.pairs.iter().all(|pair| pair.surrogate != *drawn);
        let surrogate = (0..ATTEMPTS).filter_map(attempt).find(is_new)?;
        self.pairs.push(Pair { label: Label::ADDRESS, value: Value::new(value), surrogate: surrogate.clone() });
        Some(surrogate)
    }
}

/// The first word, last word and key of each number: those in digits, and those in numerals before a marker.
fn numbers(r: Reader<'_>) -> impl Iterator<Item = (At, At, u64)> {
    r.figures().filter_map(move |(at, word)| match word.script {
        Script::Digits => Some((at, at, word.key)),
        Script::Han if numerals::is_numeral(r.text(at)) && !numerals::is_numeral(r.text(at - 1)) => {
            let last = chinese::number_end(r, at).filter(|&last| chinese::marker_end(r, last + 1).is_some())?;
            Some((at, last, key(&digits_of(slice(r.0.text, r.bytes(at, last))))))
        }
        _ => None,
    })
}

fn is_inside(mentions: &[Mention], at: At) -> bool {
    mentions.get(mentions.partition_point(|mention| mention.last < at)).is_some_and(|mention| mention.first <= at)
}

fn is_near(mentions: &[Mention], at: At) -> bool {
    let nearest = mentions.partition_point(|mention| mention.last < at - company::REACH);
    mentions.get(nearest).is_some_and(|mention| mention.last < at)
}

fn digits_of(number: &str) -> String {
    let digits = || number.chars().filter_map(digit).map(|digit| char::from(b'0' + digit)).collect();
    numerals::read(number).map_or_else(digits, |number| number.to_string())
}

/// The number in ASCII digits, full-width digits or numerals, as `model` is.
fn in_digits_of(model: &str, digits: &str) -> String {
    match model.chars().next().filter(|c| !c.is_ascii()).map(digit) {
        None => digits.to_owned(),
        Some(Some(_)) => numerals::full_width(digits),
        Some(None) => digits.parse().map_or_else(|_| digits.to_owned(), numerals::write),
    }
}
