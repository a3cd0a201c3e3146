//! What the words around a number, or the name of its field, say it is.

use std::sync::LazyLock;

use crate::detect::{chars, name};
use crate::keys::Map;
use crate::label::Label;
use crate::language::lexicon::without_look_alikes;
use crate::language::slip::one_slip_apart;
use crate::text::{Case, Passage, Script, fold, key, key_set, slice};

/// How many words before a number are read.
const REACH: usize = 7;
const MAX_WORD_BYTES: usize = 64;
const MAX_HAN_CUE: usize = 4;

key_set!(CALLERS = "caller" "wa");

static TABLE: LazyLock<Table> = LazyLock::new(|| Table::parse(include_str!("cues.txt")));

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Cue {
    #[default]
    None,
    /// Only filler parts the cue from the number.
    Near(Label),
    /// The cue is a few words back.
    Far(Label),
    /// A verb or a place of contact: `call me at`, `office`.
    Reach,
    /// The series of a document.
    Series,
    /// The number of a thing, such as an order, which may have any form.
    Other,
    /// A sum, a size or a time.
    Measure,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Label(Label),
    Reach,
    Series,
    Other,
    Measure,
    Id,
    Unit,
    Filler,
    Link,
    /// Any word that the table does not hold.
    Plain,
    /// Another number, which has used up the cues before it.
    Number,
}

/// One word on the way back from a number.
struct Term {
    meaning: Meaning,
    /// Whether a clause ends between this word and the next.
    ends_clause: bool,
}

impl Cue {
    /// The cue for a number that starts with this word.
    pub fn before(passage: &Passage<'_>, word: usize) -> Self {
        let field = [passage.field.name, passage.field.parent].into_iter().flat_map(name_terms);
        let lead = || match passage.words.get(word).filter(|_| word > 0) {
            Some(first) => chars::behind(passage.text, first.start(), MAX_WORD_BYTES),
            None => passage.field.name,
        };
        Self::from_terms(terms_before(passage, word).chain(field)).unless_a_caller_s(lead)
    }

    /// The cue in a column's heading.
    pub fn in_name(name: &str) -> Self {
        Self::from_terms(name_terms(name)).unless_a_caller_s(|| name)
    }

    /// A `caller ID` is a phone, and so is WhatsApp's `wa_id`.
    fn unless_a_caller_s<'a>(self, lead: impl FnOnce() -> &'a str) -> Self {
        let is_a_phone = || {
            let mut parts = chars::parts_backwards(lead()).map(key).skip_while(|it| *it == const { key("is") });
            parts.next() == Some(const { key("id") }) && parts.next().is_some_and(|it| CALLERS.contains(it))
        };
        if self == Self::Other && is_a_phone() { Self::Near(Label::PHONE) } else { self }
    }

    pub fn is_counter(self) -> bool {
        matches!(self, Self::Other | Self::Measure)
    }

    fn from_terms(terms: impl Iterator<Item = Term>) -> Self {
        let (mut is_near, mut is_linked, mut fallback) = (true, false, Self::None);
        let mut terms = terms.take(REACH);
        while let Some(Term { meaning, ends_clause }) = terms.next() {
            is_near &= !ends_clause;
            match meaning {
                Meaning::Label(Label::CARD) if is_near && terms.next().is_some_and(|t| t.meaning == Meaning::Id) => {
                    return Self::Near(Label::IDCARD);
                }
                Meaning::Label(Label::PHONE | Label::CARD) if fallback == Self::Other => break,
                Meaning::Label(label) if is_near => return Self::Near(label),
                Meaning::Label(label) if fallback == Self::None => return Self::Far(label),
                Meaning::Reach if is_near && fallback == Self::None => return Self::Reach,
                Meaning::Series if is_near => return Self::Series,
                Meaning::Other if is_near && !is_linked => return Self::Other.unless_attribute(terms),
                Meaning::Measure if is_near && !is_linked => return Self::Measure.unless_attribute(terms),
                Meaning::Id if is_near && !is_linked => fallback = Self::Other,
                Meaning::Label(_) | Meaning::Number => break,
                Meaning::Filler => {}
                Meaning::Link => is_linked = true,
                _ => is_near = false,
            }
        }
        fallback
    }

    /// In `phone for the order: …` the order only says which phone.
    fn unless_attribute(self, terms: impl Iterator<Item = Term>) -> Self {
        let clause = terms.take(3).take_while(|term| !term.ends_clause && term.meaning != Meaning::Number);
        let label = |term: Term| if let Meaning::Label(label) = term.meaning { Some(label) } else { None };
        clause.skip(1).find_map(label).map_or(self, Self::Far)
    }
}

/// Whether the word, or one of those shortly before it or in the field's names, has this meaning.
pub fn is_mentioned(passage: &Passage<'_>, word: usize, meaning: Meaning) -> bool {
    let names = [passage.field.name, passage.field.parent].into_iter().flat_map(name_terms);
    terms_before(passage, word).take(2 * REACH).chain(names).any(|term| term.meaning == meaning)
}

/// Whether a field's name has a word with this meaning.
pub fn names(name: &str, meaning: Meaning) -> bool {
    name_terms(name).any(|term| term.meaning == meaning)
}

pub fn meaning(word: &str) -> Meaning {
    TABLE.meaning(word)
}

fn terms_before<'a>(passage: &'a Passage<'a>, word: usize) -> impl Iterator<Item = Term> + 'a {
    let mut han_start = usize::MAX;
    passage.words.iter().enumerate().take(word).rev().flat_map(move |(index, word)| {
        let spelling = slice(passage.text, chars::skip_escape(passage.text, word.start())..word.end());
        let mut ends_clause = ends_clause(spelling, passage.gap_before(index + 1));
        let (whole, name) = match word.script {
            _ if spelling.is_empty() || word.start() >= han_start => (None, ""),
            Script::Digits => (Some(if spelling.len() < 3 { Meaning::Plain } else { Meaning::Number }), ""),
            Script::Han => {
                let (meaning, length) = TABLE.han_ending(slice(passage.text, ..word.end()));
                han_start = word.end() - length;
                (Some(meaning), "")
            }
            _ => match meaning(spelling) {
                // `call = 1234567890` is code.
                Meaning::Reach if passage.gap_before(index + 1).starts_with(" = ") => (Some(Meaning::Plain), ""),
                // pandas' `Series([…])`
                Meaning::Series if passage.gap_before(index + 1).starts_with('(') => (Some(Meaning::Plain), ""),
                // The `ph` of `astro-ph/0002334` ends the name of a folder.
                Meaning::Label(_)
                    if spelling.len() < 3 && [index, index + 1].map(|gap| passage.gap_before(gap)) == ["-", "/"] =>
                {
                    (Some(Meaning::Plain), "")
                }
                Meaning::Other | Meaning::Measure if word.case == Case::Title && is_in_a_name(passage, index) => {
                    (Some(Meaning::Plain), "")
                }
                Meaning::Other if slice(passage.text, ..word.end()).ends_with("ust in case") => {
                    (Some(Meaning::Plain), "")
                }
                // `size_kb: 1234567890`
                Meaning::Unit if passage.gap_before(index) == "_" => (Some(Meaning::Measure), ""),
                Meaning::Plain if word.case == Case::Mixed && spelling.len() <= MAX_WORD_BYTES => (None, spelling),
                meaning => (Some(meaning), ""),
            },
        };
        let meanings = whole.into_iter().chain(chars::parts_backwards(name).map(meaning));
        meanings.map(move |meaning| Term { meaning, ends_clause: std::mem::take(&mut ends_clause) })
    })
}

/// Either word of `Bill Price`.
fn is_in_a_name(passage: &Passage<'_>, word: usize) -> bool {
    [word.wrapping_sub(1), word].into_iter().any(|first| name::is_full_at(passage, first))
}

fn name_terms(name: &str) -> impl Iterator<Item = Term> + '_ {
    let parts = chars::parts_backwards(chars::behind(name, name.len(), MAX_WORD_BYTES));
    parts.flat_map(|mut part| {
        std::iter::from_fn(move || {
            let is_han = part.chars().next_back()? >= '\u{3400}';
            let (meaning, length) = if is_han { TABLE.han_ending(part) } else { (meaning(part), part.len()) };
            // In a name `text` and `message` are nouns, `created_at` is still a time, and `size_kb` a measure. But
            // `invoice_to` holds no invoice.
            let meaning = match meaning {
                Meaning::Reach => Meaning::Plain,
                Meaning::Link if !part.eq_ignore_ascii_case("to") => Meaning::Filler,
                Meaning::Unit => Meaning::Measure,
                _ => meaning,
            };
            part = slice(part, ..part.len() - length);
            Some(Term { meaning, ends_clause: false })
        })
    })
}

/// A full stop after a short word is an abbreviation's, and a line that ends in a colon goes on.
fn ends_clause(word: &str, gap: &str) -> bool {
    gap.len() > MAX_WORD_BYTES
        || gap.contains([',', ';', '!', '?', '，', '。', '；'])
        || (gap.contains('\n') && !gap.contains([':', '：']))
        || (gap.starts_with(". ") && word.chars().nth(4).is_some())
}

#[derive(Default)]
struct Table {
    words: Map<&'static str, Meaning>,
    stems: Map<&'static str, Meaning>,
    misspelt: Vec<(&'static str, Meaning)>,
}

impl Table {
    fn parse(source: &'static str) -> Self {
        let mut table = Self::default();
        for mut words in source.lines().map(str::split_whitespace) {
            let Some(meaning) = words.next().and_then(Self::heading) else { continue };
            for word in words {
                if let Some(word) = word.strip_prefix('~') {
                    table.misspelt.push((word, meaning));
                }
                match word.strip_suffix('*') {
                    Some(stem) => table.stems.insert(stem, meaning),
                    None => table.words.insert(word.trim_start_matches('~'), meaning),
                };
            }
        }
        table
    }

    fn heading(word: &str) -> Option<Meaning> {
        Some(match word {
            "reach" => Meaning::Reach,
            "series" => Meaning::Series,
            "other" => Meaning::Other,
            "measure" => Meaning::Measure,
            "plain" => Meaning::Plain,
            "id" => Meaning::Id,
            "unit" => Meaning::Unit,
            "filler" => Meaning::Filler,
            "link" => Meaning::Link,
            _ => Meaning::Label(word.parse().ok()?),
        })
    }

    fn meaning(&self, word: &str) -> Meaning {
        if word.len() > MAX_WORD_BYTES {
            return Meaning::Plain;
        }
        let mut word = fold(word);
        if !word.is_ascii() && word.bytes().any(|byte| byte.is_ascii()) {
            word = without_look_alikes(&word);
        }
        let stem = || {
            word.char_indices()
                .map(|(at, c)| at + c.len_utf8())
                .skip(3)
                .filter_map(|end| self.stems.get(slice(&word, ..end)))
                .last()
        };
        let misspelt =
            || self.misspelt.iter().find(|(cue, _)| is_one_slip_from(&word, cue)).map(|(_, meaning)| meaning);
        self.words.get(word.as_str()).or_else(stem).or_else(misspelt).copied().unwrap_or(Meaning::Plain)
    }

    /// The longest cue that the text ends with, or else its last character, and the length of that in bytes.
    fn han_ending(&self, text: &str) -> (Meaning, usize) {
        let endings = text.char_indices().rev().take(MAX_HAN_CUE).map(|(at, _)| slice(text, at..));
        let cues = endings.filter_map(|ending| Some((*self.words.get(ending)?, ending.len())));
        cues.last().unwrap_or((Meaning::Plain, text.chars().next_back().map_or(0, char::len_utf8)))
    }
}

fn is_one_slip_from(word: &str, cue: &str) -> bool {
    // Another first letter makes another word: `марта` is no `карта`.
    let differs_at_first = || word.chars().skip(1).eq(cue.chars().skip(1));
    word.len().abs_diff(cue.len()) <= 2
        && word.is_ascii() == cue.is_ascii()
        && one_slip_apart(word, cue)
        && !differs_at_first()
}
