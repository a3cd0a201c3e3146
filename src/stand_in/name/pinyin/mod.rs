//! Chinese names in Latin letters: where 黄志强 is shown as 邬铮旻, `Huang Zhiqiang` is `Wu Zhengmin`.
//!
//! Nothing is stored for it. The pairs of the characters give both spellings.

mod login;

use std::collections::BTreeSet;
use std::ops::Range;

use super::han::HanPart;
use super::ordinary::{is_in_code, is_name_field};
use super::part::{Role, Side};
use super::reading::role_of_field;
use super::spelling::{case_of, in_case, span, text_of};
use crate::keys::{Map, Set};
use crate::language::title::Title;
use crate::language::transliteration::romanize;
use crate::language::{lexicon, pinyin};
use crate::stand_in::kind::{Casting, Leniency, PairId, Piece};
use crate::text::{Case, Passage, Script, first_starting, fold, key, key_with, slice};

/// What may stand between the two syllables of one part.
const JOINTS: [&str; 4] = [" ", "-", "'", "’"];

#[derive(Default)]
pub struct Pinyin {
    real: Index,
    shown: Index,
    /// The [`first_keys`] of both sides.
    firsts: Set<u64>,
    /// The surrogates, to tell whether a word in a stream may become one.
    beginnings: BTreeSet<String>,
}

/// By the role, and the key of the syllables as one word.
type Index = Map<(bool, u64), Link>;

struct Link {
    id: PairId,
    /// The syllables on the other side. A surrogate that sounds as another does leads nowhere.
    other: Option<Vec<&'static str>>,
}

struct Hit<'a> {
    words: Range<usize>,
    is_surname: bool,
    other: &'a [&'static str],
}

impl Pinyin {
    pub fn add(&mut self, id: PairId, part: &HanPart) {
        let Some((real, shown)) = pinyin::syllables(&part.real).zip(pinyin::syllables(&part.shown)) else { return };
        let place = |syllables: &[&str]| (part.role == Role::Surname, key(&syllables.concat()));
        self.firsts.extend([&real, &shown].into_iter().flat_map(|syllables| first_keys(syllables)));
        self.beginnings.insert(shown.concat());
        let back = self.shown.entry(place(&shown)).or_insert_with(|| Link { id, other: Some(real.clone()) });
        back.other.take_if(|other| *other != real);
        self.real.entry(place(&real)).or_insert(Link { id, other: Some(shown) });
    }

    /// Whether a surrogate in characters would sound unlike the others, and unlike every character of the name.
    pub fn is_unused(&self, shown: &str, name: &str) -> bool {
        let own = pinyin::syllables(shown).unwrap_or_default();
        !self.beginnings.contains(&own.concat())
            && !name.chars().filter_map(pinyin::syllable).any(|it| own.contains(&it))
    }

    /// `None` unless every word of the name is known.
    pub fn cast(&self, name: &Passage<'_>) -> Option<Casting> {
        if let ([_], Some((range, shown))) = (&*name.words, self.logins(Side::Real, name, &|_| true).pop()) {
            return Some(Casting { pieces: vec![Piece { range, shown, distinct: true }], pairs: Vec::new() });
        }
        let hits = self.hits(Side::Real, name, &|_| true);
        let is_whole = !hits.is_empty() && hits.iter().map(|hit| hit.words.len()).sum::<usize>() == name.words.len();
        // A syllable is too common to stand for a person wherever it occurs.
        let piece = |hit: &Hit<'_>| Piece {
            range: span(name, &hit.words),
            shown: hit.respell(name),
            distinct: !hit.is_surname,
        };
        is_whole.then(|| Casting { pieces: hits.iter().map(piece).collect(), pairs: Vec::new() })
    }

    pub fn values(&self, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<Range<usize>> {
        let hits = self.hits(Side::Real, passage, applies);
        let is_name = |name: &&[Hit<'_>]| match name {
            [hit] => hit.is_announced(passage) || hit.is_distinct(passage),
            _ => true,
        };
        let whole = |name: &[Hit<'_>]| Some(span(passage, &(name.first()?.words.start..name.last()?.words.end)));
        names(passage, &hits).filter(is_name).filter_map(whole).collect()
    }

    pub fn surrogates(&self, passage: &Passage<'_>, leniency: Leniency) -> Vec<(Range<usize>, String)> {
        let hits = self.hits(Side::Shown, passage, &|_| true);
        let comes_back = |hit: &Hit<'_>, has_company: bool| match (hit.is_surname, leniency) {
            (true, Leniency::Respelled) => has_company || hit.is_announced(passage),
            (true, Leniency::AsShown) => hit.is_announced(passage),
            (false, Leniency::Respelled) => has_company || hit.is_announced(passage) || hit.is_distinct(passage),
            (false, Leniency::AsShown) => false,
        };
        let found = names(passage, &hits).flat_map(|name| name.iter().filter(|hit| comes_back(hit, name.len() > 1)));
        found.map(|hit| (span(passage, &hit.words), hit.respell(passage))).collect()
    }

    /// The first of the last words that may become a surrogate, or are one whose other part may follow.
    pub fn undecided_from(&self, passage: &Passage<'_>) -> Option<usize> {
        let count = Some(passage.words.len()).filter(|_| !self.beginnings.is_empty())?;
        let begins = |first: usize| {
            let rest = slice(passage.text, passage.words.get(first)?.start()..);
            let letters = (rest.len() < 32).then(|| romanize(&fold(rest)).replace([' ', '-'], ""))?;
            (first_starting(&self.beginnings, &letters).is_some() || first + 1 == count && self.may_become_login(rest))
                .then_some(())
        };
        let end = (count.saturating_sub(2)..count).find(|first| begins(*first).is_some()).unwrap_or(count);
        let hits = self.hits(Side::Shown, passage, &|_| true);
        let waiting =
            hits.iter().find(|hit| hit.words.end == end && matches!(passage.gap_before(end), "," | ", " | " "));
        let first = waiting.map_or(end, |hit| hit.words.start);
        // A stream need not look back past a space, so a title waits for the word after it.
        Some(passage.words.get(first - usize::from(follows_title(passage, first)))?.start())
    }

    /// In order and apart. Of a word that may be either part, its neighbour or else its field decides.
    fn hits(&self, side: Side, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<Hit<'_>> {
        let index = if side == Side::Real { &self.real } else { &self.shown };
        let mut hits: Vec<Hit<'_>> = Vec::new();
        let key_of = |stem: u64, at: usize| match text_of(passage, &(at..at + 1)) {
            word if word.is_ascii() => key_with(stem, word),
            word => key_with(stem, &romanize(&fold(word))),
        };
        let words = passage.words.iter().enumerate().take_while(|_| !index.is_empty());
        for (first, word) in words.filter(|(_, word)| word.script == Script::Latin) {
            let one = if passage.spelling(word).is_ascii() { word.key } else { key_of(key(""), first) };
            let last = hits.last().filter(|last| last.words.end >= first);
            if !self.firsts.contains(&one) || last.is_some_and(|last| last.words.end > first) {
                continue;
            }
            let is_joined = passage.words.get(first + 1).is_some_and(|next| next.script == Script::Latin)
                && JOINTS.contains(&passage.gap_before(first + 1));
            let two = is_joined.then(|| (2, key_of(one, first + 1)));
            let hit = |(length, key): (usize, u64), is_surname: bool| {
                let link = index.get(&(is_surname, key)).filter(|link| applies(link.id))?;
                Some(Hit { words: first..first + length, is_surname, other: link.other.as_ref()? })
            };
            hits.extend(two.into_iter().chain([(1, one)]).find_map(|word| match (hit(word, true), hit(word, false)) {
                (Some(surname), Some(given)) => {
                    let is_given =
                        last.map_or(role_of_field(passage.field) == Some(Role::Given), |last| last.is_surname);
                    Some(if is_given { given } else { surname })
                }
                (surname, given) => surname.or(given),
            }));
        }
        hits
    }
}

impl Hit<'_> {
    /// The other side, in the letter case of these words and with their joint.
    fn respell(&self, passage: &Passage<'_>) -> String {
        let [first, last] = [self.words.start, self.words.end - 1].map(|at| case_of(text_of(passage, &(at..at + 1))));
        match self.other {
            [one, two] if self.words.len() > 1 => {
                [&in_case(one, first), passage.gap_before(self.words.end - 1), &in_case(two, last)].concat()
            }
            syllables => in_case(&syllables.concat(), first),
        }
    }

    /// Whether it is all of a name's field, or follows a title.
    fn is_announced(&self, passage: &Passage<'_>) -> bool {
        self.words.len() == passage.words.len() && is_name_field(passage.field.name)
            || follows_title(passage, self.words.start)
    }

    /// Whether it can be nothing but a name.
    fn is_distinct(&self, passage: &Passage<'_>) -> bool {
        let text = text_of(passage, &self.words);
        let is_titled = case_of(slice(text, ..text.ceil_char_boundary(2))) == Case::Title;
        let is_word = self.words.clone().all(|at| lexicon::lookup(text_of(passage, &(at..at + 1))).is_ordinary());
        !is_word && (text.len() > 5 || is_titled && text.len() > 2 && !is_in_code(passage, &self.words))
    }
}

fn follows_title(passage: &Passage<'_>, index: usize) -> bool {
    passage.words.get(index.wrapping_sub(1)).is_some_and(|word| Title::of(word.key).is_some())
        && matches!(passage.gap_before(index), " " | ". " | ".")
}

/// A surname and a given name that stand together, in either order, and each of the other hits by itself.
fn names<'a>(passage: &'a Passage<'_>, mut hits: &'a [Hit<'a>]) -> impl Iterator<Item = &'a [Hit<'a>]> {
    std::iter::from_fn(move || {
        let is_pair = matches!(hits, [a, b, ..] if a.is_surname != b.is_surname
            && a.words.end == b.words.start
            && matches!(passage.gap_before(b.words.start), " " | ", "));
        hits.split_off(..1 + usize::from(is_pair))
    })
}

/// The keys of the words that a part may start with.
fn first_keys(syllables: &[&str]) -> impl Iterator<Item = u64> + use<> {
    syllables.first().map(|first| [key(first), key(&syllables.concat())]).into_iter().flatten()
}
