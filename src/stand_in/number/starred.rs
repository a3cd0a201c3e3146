//! A known number with its middle or its start starred out: `138****5678`, `+7 916 ***-**-31`, `4276 38•• •••• 5679`.
//! The digits in sight stand for those in the same places of the surrogate.
//!
//! Stars also make text bold, and kinds are given text without those. So the book reads this by itself, as written.

use std::ops::Range;
use std::rc::Rc;

use super::excerpt::are_digits;
use super::search::{MAX_PREFIX, UNMISTAKABLE};
use crate::detect::chars;
use crate::detect::number::digits::read_digit;
use crate::detect::number::excerpt::with_its_end;
use crate::keys::Map;
use crate::label::Label;
use crate::stand_in::kind::{Casting, Leniency, Pair, PairId, Piece, Respelled};
use crate::stand_in::value::Value;
use crate::text::{Passage, Script, Word, key, key_with, plain, slice};

/// In bytes, of the stars with their gaps, and of the digits on either side with theirs.
const LONGEST_STARS: usize = 64;
const LONGEST_DIGITS: usize = 20;
/// `2**8` is a power.
const FEWEST_STARS: usize = 3;
/// Numbers are looked up by this many last digits.
const END: usize = 2;
/// So many digits in sight tell one number from the others.
const TELLING: usize = 4;
/// Only the first numbers with the same end are kept, so that a search takes a bounded time.
const MOST_ALIKE: usize = 32;

#[derive(Default)]
pub struct Starred {
    real: Side,
    shown: Side,
}

/// By the [`clue`] of the last digits, in the order learnt.
type Side = Map<u64, Vec<Known>>;

struct Known {
    id: PairId,
    label: Label,
    own: Rc<str>,
    other: Rc<str>,
}

/// Digits, stars and digits, as bytes of a text. The first digits may be none.
struct Form<'a> {
    text: &'a str,
    head: Range<usize>,
    stars: Range<usize>,
    tail: Range<usize>,
}

/// A form read as one known number.
struct Fit<'a> {
    known: &'a Known,
    /// From the first of the number's digits in sight, or of its stars.
    range: Range<usize>,
    /// The other side's digits for those in sight.
    digits: String,
}

impl Starred {
    pub fn learn(&mut self, id: PairId, pair: &Pair, is_shown: bool) {
        let Some((real, shown)) = sides(pair) else { return };
        let (real, shown): (Rc<str>, Rc<str>) = (real.into(), shown.into());
        let add = |side: &mut Side, own: &Rc<str>, other: &Rc<str>| {
            let alike = side.entry(clue(own)).or_default();
            if alike.len() < MOST_ALIKE {
                alike.push(Known { id, label: pair.label, own: own.clone(), other: other.clone() });
            }
        };
        add(&mut self.real, &real, &shown);
        if is_shown {
            add(&mut self.shown, &shown, &real);
        }
    }

    /// The real numbers, and outside the model's turns the surrogates too, since a copy of one would be restored.
    pub fn values(
        &self,
        passage: &Passage<'_>,
        applies: &dyn Fn(PairId) -> bool,
        by_model: bool,
    ) -> Vec<(Range<usize>, Label)> {
        let value = |form: Form<'_>| {
            let echoes = form.fits(&self.shown).filter(|_| !by_model);
            let fit = form.fits(&self.real).filter(Fit::is_telling).chain(echoes).find(|fit| applies(fit.known.id))?;
            Some((fit.range, fit.known.label))
        };
        if self.real.is_empty() { Vec::new() } else { forms(passage).filter_map(value).collect() }
    }

    /// `None` if the value is not starred. With no piece, it gets a token.
    pub fn cast(&self, label: Label, typed: &str) -> Option<Casting> {
        let form = super::LABELS.contains(&label).then(|| Form::ending_at(typed, typed.len()))??;
        let piece = |fit: Fit<'_>| Piece { shown: fit.respelt(typed), range: fit.range, distinct: false };
        let fit = form.fits(&self.real).find(|fit| fit.is_telling() && fit.range.start == 0);
        let is_known = fit.is_some() || form.fits(&self.shown).next().is_some();
        // Plain text loses the stars of bold groups: `7** **916** **204-11-87`.
        let is_starred = is_known || plain::rewrite(typed).is_none_or(|plain| plain.text.contains(is_star));
        is_starred.then(|| Casting { pieces: fit.map(piece).into_iter().collect(), pairs: Vec::new() })
    }

    pub fn surrogates(&self, passage: &Passage<'_>, leniency: Leniency) -> Vec<Respelled> {
        let restore = |form: Form<'_>| {
            // A surrogate that agrees with the first digits is meant sooner than one that only ends so.
            let most = form.fits(&self.shown).map(|fit| fit.digits.len()).max()?;
            let mut fits = form.fits(&self.shown).filter(|fit| fit.digits.len() == most);
            let mut fit = fits.next().filter(|fit| fit.is_telling() || leniency == Leniency::Respelled)?;
            // A stream has sent the stars by the time that the digits come.
            fit.range.start = if fit.range.start < form.stars.start { fit.range.start } else { form.tail.start };
            let value = fits.all(|other| other.digits == fit.digits).then(|| fit.respelt(passage.text))?;
            Some(Respelled { range: fit.range, label: fit.known.label, value: Value::new(value) })
        };
        if self.shown.is_empty() { Vec::new() } else { forms(passage).filter_map(restore).collect() }
    }

    /// The first digit of a text's end that has a star among its digits and gaps. Digits with no star yet are the start
    /// of a surrogate, and wait as such.
    pub fn undecided_from(&self, text: &str) -> Option<usize> {
        let near = chars::behind(text, text.len(), LONGEST_STARS + 2 * LONGEST_DIGITS);
        let end = slice(near, near.trim_end_matches(|c| is_star(c) || is_gap(c) || c.is_ascii_digit()).len()..);
        let first = end.find(|c: char| c.is_ascii_digit()).filter(|_| !self.shown.is_empty() && end.contains(is_star));
        Some(text.len() - end.len() + first?)
    }
}

impl<'a> Form<'a> {
    fn ending_at(text: &'a str, end: usize) -> Option<Self> {
        let back = |end: usize, reach: usize, is_item: fn(char) -> bool| {
            let near = chars::behind(text, end, reach);
            let run = slice(near, near.trim_end_matches(|c| is_item(c) || is_gap(c)).len()..);
            end - run.trim_start_matches(is_gap).len()..end
        };
        let has_check_letter = slice(text, ..end).ends_with(['X', 'x']);
        let tail = back(end - usize::from(has_check_letter), LONGEST_DIGITS, |c| c.is_ascii_digit()).start..end;
        let stars = back(tail.start, LONGEST_STARS, is_star);
        let form = Self { text, head: back(stars.start, LONGEST_DIGITS, |c| c.is_ascii_digit()), stars, tail };
        (form.star_count() >= FEWEST_STARS && form.digits(&form.tail).len() >= END).then_some(form)
    }

    fn star_count(&self) -> usize {
        slice(self.text, self.stars.clone()).matches(is_star).count()
    }

    fn digits(&self, range: &Range<usize>) -> String {
        slice(self.text, range.clone()).chars().filter_map(read_digit).collect()
    }

    fn fits<'k>(&self, side: &'k Side) -> impl Iterator<Item = Fit<'k>> {
        let tail = self.digits(&self.tail);
        side.get(&clue(&tail)).into_iter().flatten().filter_map(move |known| {
            let rest = known.own.strip_suffix(&tail)?;
            let (start, head) = self.head_of(rest, known.label).unwrap_or((self.stars.start, 0));
            let digits = [slice(&known.other, ..head), slice(&known.other, rest.len()..)].concat();
            // A model seldom counts its stars, so their number matters only where the digits say little.
            let is_shown = tail.len() >= TELLING || head >= 3 || head + self.star_count() == rest.len();
            is_shown.then_some(Fit { known, range: start..self.tail.end, digits })
        })
    }

    /// Where the first digits of a number stand before the stars, and how many they are.
    fn head_of(&self, number: &str, label: Label) -> Option<(usize, usize)> {
        let starts = slice(self.text, self.head.clone()).match_indices(|c: char| c.is_ascii_digit());
        starts.map(|(at, _)| self.head.start + at).find_map(|start| {
            let prefix = slice(self.text, ..start).bytes().rev().take(MAX_PREFIX + 1).take_while(u8::is_ascii_digit);
            let digits = self.digits(&(start..self.head.end));
            let is_aligned = prefix.count() <= if label == Label::PHONE { MAX_PREFIX } else { 0 };
            (is_aligned && digits.len() < number.len() && number.starts_with(&digits)).then_some((start, digits.len()))
        })
    }
}

impl Fit<'_> {
    fn is_telling(&self) -> bool {
        self.digits.len() >= TELLING
    }

    fn respelt(&self, text: &str) -> String {
        let (mut digits, text) = (self.digits.chars(), slice(text, self.range.clone()));
        // The last may be a check letter.
        let is_digit = |at: usize, c: char| c.is_ascii_digit() || at + 1 == text.len();
        text.char_indices().map(|(at, c)| if is_digit(at, c) { digits.next().unwrap_or(c) } else { c }).collect()
    }
}

fn forms<'a>(passage: &'a Passage<'a>) -> impl Iterator<Item = Form<'a>> {
    let follows_stars = |(_, word): &(usize, &Word)| {
        let near = chars::behind(passage.text, word.start(), LONGEST_DIGITS);
        word.script == Script::Digits && near.trim_end_matches(is_gap).ends_with(is_star)
    };
    let ends = passage.figures().filter(follows_stars).map(|(index, _)| with_its_end(passage, index).end);
    ends.filter_map(|end| Form::ending_at(passage.text, end))
}

/// A text in which the pair is found starred has one of these among its [`clues_in`].
pub fn clues(pair: &Pair) -> impl Iterator<Item = u64> {
    sides(pair).into_iter().flat_map(|(real, shown)| [clue(real), clue(shown)])
}

pub fn clues_in<'a>(passage: &'a Passage<'a>) -> impl Iterator<Item = u64> {
    forms(passage).map(|form| clue(&form.digits(&form.tail)))
}

fn clue(digits: &str) -> u64 {
    key_with(key(slice(digits, digits.len().saturating_sub(END)..)), "***")
}

/// The real and the shown digits of a number that is long enough to be starred.
fn sides(pair: &Pair) -> Option<(&str, &str)> {
    let (real, shown) = (pair.value.expose(), pair.surrogate.as_str());
    (super::LABELS.contains(&pair.label) && are_digits(real, shown) && real.len() >= UNMISTAKABLE)
        .then_some((real, shown))
}

fn is_star(c: char) -> bool {
    matches!(c, '*' | '•' | '＊' | '×' | 'x' | 'X' | 'х' | 'Х')
}

/// Markdown puts a backslash before a star.
fn is_gap(c: char) -> bool {
    matches!(c, ' ' | '-' | '(' | ')' | '\\' | '\u{a0}' | '\u{202f}' | '\u{2011}' | '–')
}
