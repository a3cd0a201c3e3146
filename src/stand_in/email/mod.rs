//! Surrogates for e-mail addresses: made-up words in the shape of the local part, at a domain kept for examples.
//!
//! A pair holds both addresses in lower case.

mod local;
mod read_out;

use std::ops::Range;

use self::local::Locals;
use self::read_out::ReadOut;
use super::book::overlaps;
use super::draw::Draw;
use super::kind::{Casting, Kind, Leniency, Pair, PairId, Piece, Respelled, Stage};
use super::two_way::{ATTEMPTS, TwoWay};
use super::value::Value;
use crate::detect::chars;
use crate::detect::email::dictated::{self, Dictated};
use crate::detect::email::{self, Address, MAX_LOCAL_BYTES};
use crate::label::Label;
use crate::text::{Field, Passage, ends_with_backslash_escape, fold, key, lower, slice, words};

/// Reserved by RFC 2606. The first that repeats no word of the value is used.
const DOMAINS: [&str; 5] = ["example.com", "example.org", "example.net", "mailbox.test", "post.invalid"];
/// A shorter local part is lengthened, so that there are enough to choose from.
const MIN_LOCAL_CHARS: usize = 5;
/// Consonants and vowels.
const LATIN: [&str; 2] = ["bdfgklmnprstvz", "aeiou"];
const CYRILLIC: [&str; 2] = ["бвгдзклмнпрстф", "аеиоу"];

#[derive(Default)]
pub struct Emails {
    pairs: TwoWay,
    locals: Locals,
    read_out: ReadOut,
}

enum Form {
    Typed(Address),
    Dictated(Dictated),
}

impl Form {
    fn of(value: &str) -> Option<Self> {
        let whole = 0..value.len();
        let in_words = || dictated::whole(&Passage::prose(value)).map(Self::Dictated);
        email::addresses(value).find(|address| address.range == whole).map(Self::Typed).or_else(in_words)
    }
}

impl Kind for Emails {
    fn tag(&self) -> u8 {
        2
    }

    fn labels(&self) -> &'static [Label] {
        &[Label::EMAIL]
    }

    fn cast(&self, label: Label, typed: &str, _: Field<'_>, stage: &dyn Stage) -> Option<Casting> {
        let Some(form) = Form::of(typed) else { return self.cast_local(typed) };
        let value = match &form {
            Form::Typed(address) => canonical(typed, address),
            Form::Dictated(dictated) => dictated.address.clone(),
        };
        let known = self.pairs.values.get(&value).map(|known| known.text.to_string());
        let is_new = known.is_none();
        let surrogate = known.or_else(|| self.draw(&value, stage))?;
        let plain = match &form {
            Form::Typed(address) => respell(typed, address, &surrogate),
            Form::Dictated(Dictated { at, dot, .. }) => {
                surrogate.replace('.', slice(typed, dot.clone())).replace('@', slice(typed, at.clone()))
            }
        };
        // Spellings that differ only in the domain's letter case would look alike.
        let capitalised = plain.char_indices().rev().map(|(at, c)| {
            [slice(&plain, ..at), &c.to_uppercase().to_string(), slice(&plain, at + c.len_utf8()..)].concat()
        });
        let shown = std::iter::once(plain.clone()).chain(capitalised).find(|shown| stage.is_free(shown, typed))?;
        let pairs = is_new.then(|| Pair { label, value: Value::new(value), surrogate }).into_iter().collect();
        Some(Casting { pieces: vec![Piece { range: 0..typed.len(), shown, distinct: true }], pairs })
    }

    fn learn(&mut self, id: PairId, pair: &Pair) {
        self.pairs.learn(id, pair);
        self.locals.add(id, pair);
        self.read_out.add(&pair.surrogate);
    }

    /// The longest word of the local part, also as it reads after a `\n` that is spelled out, and of the surrogate's.
    fn clues(&self, pair: &Pair) -> Option<Vec<u64>> {
        let longest = |local| Some(slice(local, words(local).iter().max_by_key(|word| word.range().len())?.range()));
        let own = longest(pair.value.expose().split_once('@')?.0)?;
        let own = ["", "n", "r", "t"].map(|escape| key(&[escape, own].concat()));
        Some(own.into_iter().chain(local::of_surrogate(pair).and_then(longest).map(key)).collect())
    }

    fn find_values(&self, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<(Range<usize>, Label)> {
        let is_known = |address: &Address| {
            self.pairs.values.get(&canonical(passage.text, address)).is_some_and(|known| applies(known.id))
        };
        let addresses = self.addresses(passage).filter(is_known).map(|address| address.range);
        addresses.chain(self.locals.real.known(passage, applies)).map(|range| (range, Label::EMAIL)).collect()
    }

    fn find_echoes(&self, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<(Range<usize>, Label)> {
        self.locals.shown.known(passage, applies).into_iter().map(|range| (range, Label::EMAIL)).collect()
    }

    fn finds_again(&self, typed: &str) -> bool {
        email::addresses(typed).next().is_some()
    }

    fn find_surrogates(&self, passage: &Passage<'_>, leniency: Leniency) -> Vec<Respelled> {
        let restore = |address: Address| {
            let known = self.pairs.surrogates.get(&canonical(passage.text, &address))?;
            let value = Value::new(respell(passage.text, &address, &known.text));
            Some(Respelled { range: address.range, label: Label::EMAIL, value })
        };
        let locals = self.locals.shown.find(passage).map(|(range, local)| {
            let value = Value::new(in_case_of(slice(passage.text, range.clone()), &local.other));
            Respelled { range, label: Label::EMAIL, value }
        });
        let mut locals: Vec<_> = locals.collect();
        if locals.is_empty() && leniency == Leniency::AsShown {
            return locals;
        }
        let mut found: Vec<_> = self.addresses(passage).filter_map(restore).collect();
        if leniency == Leniency::Respelled {
            let read_out = self.read_out.find(passage, &self.pairs.surrogates).into_iter();
            let read_out = read_out.filter(|(range, _)| !overlaps(&found, range));
            let restored = |(range, real)| Respelled { range, label: Label::EMAIL, value: Value::new(real) };
            found.append(&mut read_out.map(restored).collect());
            found.sort_by_cached_key(|found| found.range.start);
        }
        locals.retain(|local| !overlaps(&found, &local.range));
        found.retain(|_| leniency == Leniency::Respelled);
        found.extend(locals);
        found
    }

    fn undecided_from(&self, passage: &Passage<'_>) -> Option<usize> {
        let text = Some(passage.text).filter(|_| !self.pairs.is_empty())?;
        let tail = chars::behind(text, text.len(), MAX_LOCAL_BYTES);
        let before_domain = tail.trim_end_matches(|c| email::is_name_char(c) || c == '.');
        let sign_end = text.len() - tail.len() + before_domain.len();
        let after_sign =
            ["@", "＠", "%"].into_iter().find(|sign| before_domain.ends_with(sign)).into_iter().flat_map(|sign| {
                let (end, domain) = (sign_end - sign.len(), slice(text, sign_end..));
                let domain = if sign == "%" { domain.trim_start_matches(['4', '0']) } else { domain };
                local_starts(text, end).map(move |start| {
                    (start, [slice(text, start..end), "@", domain.trim_end_matches(['.', '-'])].concat())
                })
            });
        let mut starts =
            after_sign.chain(local_starts(text, text.len()).map(|start| (start, slice(text, start..).to_owned())));
        let typed = starts.find(|(_, so_far)| {
            !so_far.is_empty() && self.pairs.surrogates.has_start(&String::from_iter(so_far.chars().map(lower)))
        });
        typed
            .map(|(start, _)| start)
            .into_iter()
            .chain(self.read_out.undecided_from(passage, &self.pairs.surrogates))
            .min()
    }
}

/// Where a local part that ends at the offset may start. The `r` of `CORP\r…` may be its own, or end an escape.
fn local_starts(text: &str, end: usize) -> impl Iterator<Item = usize> {
    let start = email::local_start(text, end);
    let ends_an_escape = |at: &usize| ends_with_backslash_escape(slice(text, ..at + 1));
    let [longer, shorter] = [start.checked_sub(1), Some(start)].map(|letter| letter.filter(ends_an_escape));
    [longer, Some(start), shorter.map(|letter| letter + 1)].into_iter().flatten()
}

impl Emails {
    fn addresses<'a>(&self, passage: &Passage<'a>) -> impl Iterator<Item = Address> + use<'a> {
        email::addresses(if self.pairs.is_empty() { "" } else { passage.text })
    }

    fn cast_local(&self, typed: &str) -> Option<Casting> {
        let passage = Passage::prose(typed);
        let (range, local) = self.locals.real.find(&passage).find(|(range, _)| range.len() == typed.len())?;
        let piece = Piece { range, shown: in_case_of(typed, &local.other), distinct: false };
        Some(Casting { pieces: vec![piece], pairs: Vec::new() })
    }

    fn draw(&self, value: &str, stage: &dyn Stage) -> Option<String> {
        let (local, _) = value.split_once('@')?;
        let domain = DOMAINS.into_iter().find(|domain| !repeats(domain, value))?;
        let locals = (0..ATTEMPTS).map(|attempt| draw_local(local, attempt, &mut stage.draw(value, attempt)));
        let mut surrogates = locals.filter(|drawn| !repeats(drawn, value)).map(|drawn| format!("{drawn}@{domain}"));
        surrogates.find(|surrogate| {
            !self.pairs.holds(surrogate) && !words(surrogate).iter().all(|word| stage.has_seen(word.key))
        })
    }
}

fn canonical(text: &str, address: &Address) -> String {
    let (local, domain) = (address.range.start..address.at.start, address.at.end..address.range.end);
    [slice(text, local), "@", slice(text, domain)].concat().to_lowercase()
}

/// Letters for letters and digits for digits. The local part grows as the attempts fail.
fn draw_local(local: &str, attempt: u32, draw: &mut Draw) -> String {
    let padding = MIN_LOCAL_CHARS.saturating_sub(local.chars().count()) + attempt as usize / 16;
    let mut is_vowel = true;
    let replace = |c: char| {
        is_vowel = !is_vowel && c.is_alphabetic();
        let [consonants, vowels] = if ('а'..='я').contains(&c) || c == 'ё' { CYRILLIC } else { LATIN };
        let choices = match c {
            '0'..='9' => "0123456789",
            _ if !c.is_alphabetic() => return c,
            _ if is_vowel => vowels,
            _ => consonants,
        };
        choices.chars().nth(draw.below(choices.chars().count())).unwrap_or(c)
    };
    let filler = local.chars().rfind(|c| c.is_alphanumeric()).unwrap_or('a');
    local.chars().chain(std::iter::repeat_n(filler, padding)).map(replace).collect()
}

/// Whether the text holds a word of the value, or three digits in a row of it.
fn repeats(text: &str, value: &str) -> bool {
    let (text, value) = (fold(text), fold(value));
    let mut pieces = value.split(|c: char| !c.is_alphabetic()).filter(|word| word.chars().nth(2).is_some());
    pieces.any(|word| text.contains(word)) || super::number::shares_three_digits(&text, &value)
}

/// A canonical address with the letter case and the `@` of the one in the text.
fn respell(text: &str, address: &Address, canonical: &str) -> String {
    let (local, domain) = canonical.split_once('@').unwrap_or_default();
    let local = in_case_of(slice(text, address.range.start..address.at.start), local);
    let domain = in_case_of(slice(text, address.at.end..address.range.end), domain);
    [&local, slice(text, address.at.clone()), &domain].concat()
}

fn in_case_of(written: &str, new: &str) -> String {
    let is_upper = written.contains(char::is_uppercase) && !written.contains(char::is_lowercase);
    let mut cases = written.chars().map(char::is_uppercase);
    let upper = |c: char| c.to_uppercase().next().unwrap_or(c);
    new.chars().map(|c| if cases.next().unwrap_or(false) || is_upper { upper(c) } else { c }).collect()
}

#[cfg(test)]
mod tests;
