//! Surrogates for phones, cards, accounts and the numbers of documents.
//!
//! A pair holds bare digits: a phone without its country code or trunk prefix, a passport's series and number each on
//! their own, an IBAN in capitals. A surrogate is as long as its value, so either can be written in the other's place
//! digit by digit, whatever the notation.

mod excerpt;
mod iban;
mod scheme;
mod search;
mod spelling;
mod starred;
#[cfg(test)]
mod tests;

use std::ops::Range;

use excerpt::Excerpts;
use scheme::Scheme;
pub(super) use scheme::shares_three_digits;
use search::{MAX_PREFIX, Search, UNMISTAKABLE};
pub(super) use starred::Starred;

use super::birth_date::{self, BirthDates};
use super::kind::{Casting, Kind, Leniency, Pair, PairId, Piece, Respelled, Stage};
use super::two_way::{ATTEMPTS, Side, TwoWay};
use super::value::Value;
use crate::detect::birth_date::written::Date;
use crate::detect::iban::accounts;
use crate::detect::number::MAX_DIGITS;
use crate::detect::number::digits::{Run, read_digit};
use crate::detect::number::passport::{NUMBER_DIGITS, SERIES_DIGITS};
use crate::detect::number::phone::{self, Plan};
use crate::detect::number::{aloud, idcard, spoken};
use crate::label::Label;
use crate::text::{Field, Passage, digit_tail, key, slice};

const LABELS: [Label; 8] =
    [Label::PHONE, Label::CARD, Label::IBAN, Label::SNILS, Label::INN, Label::PASSPORT, Label::IDCARD, Label::SSN];
/// What most often stands before a phone with no separator.
const COMMON_PREFIXES: [&str; 6] = ["", "7", "8", "1", "0", "86"];
/// Four digits are soon used up, so only this many draws are refused for how they end.
const CHOOSY_ATTEMPTS: u32 = 4;

#[derive(Default)]
pub struct Numbers {
    pairs: TwoWay,
    /// Bit `n` is set if a number of `n` digits is known.
    lengths: u32,
    has_iban: bool,
    excerpts: Excerpts,
    /// Those inside the surrogates of resident IDs, which the model may read off them.
    births: BirthDates,
}

/// Digits that need a surrogate.
struct Wanted<'a> {
    label: Label,
    plan: Option<Plan>,
    digits: &'a str,
    /// The value in each spelling that the surrogate must not repeat, and the digits before the surrogate there.
    spellings: Vec<(String, &'a str)>,
}

pub fn clues_in<'a>(passage: &'a Passage<'a>) -> impl Iterator<Item = u64> {
    let tails = |run: Run| {
        let ends = run.groups.into_iter().map(|group| group.digits.end).filter(|end| *end >= NUMBER_DIGITS);
        ends.map(move |end| digit_tail(slice(&run.digits, end - NUMBER_DIGITS..end)))
    };
    excerpt::clues_in(passage).chain(starred::clues_in(passage)).chain(aloud::runs(passage).flat_map(tails))
}

/// Of a resident ID and of its surrogate.
fn birth_dates(pair: &Pair) -> Option<(Date, Date)> {
    let [value, surrogate] = [pair.value.expose(), &pair.surrogate].map(idcard::birth_date);
    value.zip(surrogate).filter(|_| pair.label == Label::IDCARD)
}

impl Kind for Numbers {
    fn tag(&self) -> u8 {
        1
    }

    fn labels(&self) -> &'static [Label] {
        &LABELS
    }

    fn cast(&self, label: Label, typed: &str, _: Field<'_>, stage: &dyn Stage) -> Option<Casting> {
        let mut pairs = Vec::new();
        let (shown, distinct) = if let Some(shown) = self.last_digits(label, typed) {
            (shown, false)
        } else if label == Label::IBAN {
            (iban::respell(typed, &self.cast_iban(typed, stage, &mut pairs)?), true)
        } else if let Some(digits) = spoken::read(typed) {
            let (kept, surrogate) = self.cast_digits(label, &digits, stage, &mut pairs)?;
            (spoken::write(&spelling::respell(&digits, kept, &surrogate), typed), true)
        } else {
            let (kept, surrogate) = self.cast_digits(label, typed, stage, &mut pairs)?;
            (spelling::render(typed, kept, &surrogate), surrogate.len() > SERIES_DIGITS)
        };
        let shown = if distinct { spelling::set_apart(shown, typed, stage)? } else { shown };
        Some(Casting { pieces: vec![Piece { range: 0..typed.len(), shown, distinct }], pairs })
    }

    fn learn(&mut self, id: PairId, pair: &Pair) {
        self.pairs.learn(id, pair);
        self.excerpts.add(id, pair);
        if let Some((value, surrogate)) = birth_dates(pair) {
            self.births.learn_way_back(id, value, surrogate);
        }
        match (pair.label, pair.surrogate.len()) {
            (Label::IBAN, _) => self.has_iban = true,
            (Label::PASSPORT, length @ (SERIES_DIGITS | NUMBER_DIGITS)) => {
                self.lengths |= 1 << length | 1 << (SERIES_DIGITS + NUMBER_DIGITS);
            }
            (_, length) => self.lengths |= 1 << length.min(MAX_DIGITS),
        }
    }

    fn clues(&self, pair: &Pair) -> Option<Vec<u64>> {
        let of_birth = birth_dates(pair).into_iter().flat_map(|(_, surrogate)| birth_date::clues(surrogate));
        let of_parts = excerpt::clues(pair).chain(starred::clues(pair)).chain(of_birth);
        (!matches!(pair.label, Label::IBAN | Label::PASSPORT))
            .then(|| of_parts.chain([pair.value.expose(), &pair.surrogate].map(digit_tail)).collect())
    }

    fn find_values(&self, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<(Range<usize>, Label)> {
        let numbers = self.search(&self.pairs.values, applies).matches(passage).into_iter().map(|found| {
            let start = if found.counterpart.len() >= UNMISTAKABLE { found.group_start } else { found.range.start };
            (start..found.range.end, found.label)
        });
        let ibans = self.ibans(passage, &self.pairs.values, applies).map(|(range, _)| (range, Label::IBAN));
        numbers.chain(ibans).chain(self.excerpts.values(passage, applies)).collect()
    }

    fn find_echoes(&self, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<(Range<usize>, Label)> {
        let read_out = self.search(&self.pairs.surrogates, applies).read_out(passage);
        let read_out = read_out.into_iter().map(|found| (found.range, found.label)).collect();
        [read_out, self.excerpts.echoes(passage, applies), self.births.find_echoes(passage, applies)].concat()
    }

    fn find_surrogates(&self, passage: &Passage<'_>, leniency: Leniency) -> Vec<Respelled> {
        let written = |range: &Range<usize>| slice(passage.text, range.clone());
        let is_lenient = leniency == Leniency::Respelled;
        let numbers = self.search(&self.pairs.surrogates, &|_| true).matches(passage).into_iter();
        let numbers = numbers.filter(|found| is_lenient || found.counterpart.len() == SERIES_DIGITS).map(|found| {
            let value = Value::new(spelling::as_written(written(&found.range), &found.counterpart));
            Respelled { range: found.range, label: found.label, value }
        });
        let ibans = self.ibans(passage, &self.pairs.surrogates, &|_| true).filter(|_| is_lenient);
        let ibans = ibans.map(|(range, account)| Respelled {
            value: Value::new(iban::respell(written(&range), account)),
            range,
            label: Label::IBAN,
        });
        let excerpts =
            self.excerpts.surrogates(passage).filter(|(.., digits)| is_lenient || digits.len() < excerpt::LOCAL);
        let excerpts = excerpts.map(|(range, label, digits)| Respelled {
            value: Value::new(spelling::as_written(written(&range), digits)),
            range,
            label,
        });
        numbers.chain(ibans).chain(excerpts).chain(self.births.find_surrogates(passage, leniency)).collect()
    }

    fn undecided_from(&self, passage: &Passage<'_>) -> Option<usize> {
        let surrogates = &self.pairs.surrogates;
        let search = self.search(surrogates, &|_| true);
        let number = (self.lengths != 0).then(|| search.undecided_from(passage)).flatten();
        let iban = self.has_iban.then(|| iban::undecided_from(passage, surrogates)).flatten();
        let read_out = aloud::undecided_from(passage, &|digits, is_closed| {
            search.may_grow(digits, true, is_closed) || self.excerpts.may_grow(digits, is_closed)
        });
        let parts = [self.excerpts.undecided_from(passage), self.births.undecided_from(passage)];
        [number, iban, read_out, search.waiting_series(passage)].into_iter().chain(parts).flatten().min()
    }
}

impl Numbers {
    /// The last digits of a known number, which are too few to be a pair.
    fn last_digits(&self, label: Label, typed: &str) -> Option<String> {
        let digits = excerpt::digits(typed).or_else(|| Some(aloud::whole(typed)?.digits))?;
        self.excerpts.shown_last(&digits).filter(|_| label != Label::PASSPORT).map(|it| spelling::as_written(typed, it))
    }

    /// How many digits stay as typed, and what replaces the rest. An extension stays too.
    fn cast_digits(
        &self,
        label: Label,
        typed: &str,
        stage: &dyn Stage,
        pairs: &mut Vec<Pair>,
    ) -> Option<(usize, String)> {
        let typed = typed.split_once(['x', 'X']).filter(|_| label == Label::PHONE).map_or(typed, |(number, _)| number);
        let digits = typed.chars().filter(|c| c.is_alphanumeric()).map(read_digit).collect::<Option<String>>()?;
        let (plan, kept) = if label == Label::PHONE { phone::split(typed, &digits) } else { (None, 0) };
        if let Some(known) = self.known(&digits, kept) {
            return Some(known);
        }
        let kept = kept + usize::from(scheme::may_be_american(plan, typed));
        let (prefix, own) = digits.split_at_checked(kept)?;
        let spellings = match plan {
            Some(Plan::Russia) => ["7", "8"].map(|prefix| ([prefix, own].concat(), prefix)).to_vec(),
            // Every Chinese mobile starts with 861, and every British one with 447.
            Some(Plan::China | Plan::BritishMobile) => vec![(digits.clone(), slice(prefix, kept.saturating_sub(1)..))],
            _ => vec![(digits.clone(), slice(prefix, kept.saturating_sub(2)..))],
        };
        let mut cast = |wanted: Wanted<'_>| {
            let known = self.pairs.values.get(wanted.digits).map(|known| known.text.to_string());
            known.or_else(|| {
                let local = self.excerpts.shown_local(wanted.digits).filter(|local| !self.pairs.holds(local));
                let surrogate = local.map(str::to_owned).or_else(|| self.draw(&wanted, stage))?;
                pairs.push(Pair { label, value: Value::new(wanted.digits), surrogate: surrogate.clone() });
                Some(surrogate)
            })
        };
        let surrogate = match (label, own.len()) {
            (Label::PASSPORT, length) if length == SERIES_DIGITS + NUMBER_DIGITS => {
                let (series, number) = own.split_at_checked(SERIES_DIGITS)?;
                let series = cast(Wanted { label, plan, digits: series, spellings })?;
                let spellings = vec![(digits.clone(), slice(&series, SERIES_DIGITS - 2..))];
                [series.as_str(), &cast(Wanted { label, plan, digits: number, spellings })?].concat()
            }
            (Label::PASSPORT, SERIES_DIGITS) | (_, NUMBER_DIGITS..=MAX_DIGITS) => {
                cast(Wanted { label, plan, digits: own, spellings })?
            }
            _ => return None,
        };
        Some((kept, surrogate))
    }

    /// A known number, whatever label it was first given, or a known phone after any prefix.
    fn known(&self, digits: &str, prefix: usize) -> Option<(usize, String)> {
        let search = self.search(&self.pairs.values, &|_| true);
        (0..=MAX_PREFIX).find_map(|kept| {
            let (label, surrogate) = search.counterpart(digits.get(kept..)?)?;
            let is_same = kept == 0 || kept == prefix || (label == Label::PHONE && surrogate.len() >= UNMISTAKABLE);
            is_same.then_some((kept, surrogate))
        })
    }

    fn draw(&self, wanted: &Wanted<'_>, stage: &dyn Stage) -> Option<String> {
        let Wanted { label, plan, digits, .. } = *wanted;
        let is_series = digits.len() == SERIES_DIGITS;
        // The last digit but one of a resident ID tells the holder's sex.
        let sex = |digits: &str| digits.as_bytes().get(16).filter(|_| label == Label::IDCARD).map(|digit| digit % 2);
        let fits = |surrogate: &String| {
            let is_seen = |prefix: &&str| stage.has_seen(key(&[prefix, surrogate.as_str()].concat()));
            // A zero is kept in reserve for a letter О to stand in.
            (surrogate.contains('0') || !digits.contains('0'))
                && sex(surrogate) == sex(digits)
                && !wanted
                    .spellings
                    .iter()
                    .any(|(value, lead)| shares_three_digits(&[lead, surrogate.as_str()].concat(), value))
                && !self.pairs.holds(surrogate)
                && (is_series || !COMMON_PREFIXES.iter().any(is_seen))
        };
        let drawn = (0..ATTEMPTS).filter_map(|attempt| {
            // There are few series of no region, and a series alone names nobody.
            let scheme =
                if is_series && attempt >= ATTEMPTS / 2 { &scheme::ANY } else { Scheme::of(label, plan, digits.len()) };
            let drawn = scheme.draw(&mut stage.draw(digits, attempt), digits.len());
            drawn.filter(|drawn| attempt >= CHOOSY_ATTEMPTS || self.excerpts.ends_anew(drawn, stage))
        });
        drawn.into_iter().find(fits)
    }

    fn cast_iban(&self, typed: &str, stage: &dyn Stage, pairs: &mut Vec<Pair>) -> Option<String> {
        let account = iban::canonical(typed)?;
        if let Some(known) = self.pairs.values.get(&account) {
            return Some(known.text.to_string());
        }
        let mut drawn = (0..ATTEMPTS).filter_map(|attempt| iban::draw(&account, &mut stage.draw(&account, attempt)));
        let surrogate = drawn.find(|surrogate| !self.pairs.holds(surrogate))?;
        pairs.push(Pair { label: Label::IBAN, value: Value::new(account), surrogate: surrogate.clone() });
        Some(surrogate)
    }

    fn search<'a>(&self, side: &'a Side, applies: &'a dyn Fn(PairId) -> bool) -> Search<'a> {
        Search { side, lengths: self.lengths, applies }
    }

    fn ibans<'a>(
        &self,
        passage: &'a Passage<'a>,
        side: &'a Side,
        applies: &'a dyn Fn(PairId) -> bool,
    ) -> impl Iterator<Item = (Range<usize>, &'a str)> + use<'a> {
        self.has_iban.then(|| accounts(passage)).into_iter().flatten().filter_map(move |(range, account)| {
            Some((range, &*side.get(&account).filter(|known| applies(known.id))?.text))
        })
    }
}
