//! The name of a street or a building, or a postcode with letters: its spellings, and how a surrogate is drawn.
//!
//! A real name and its surrogate have the same [`Form`]s, so either can be put in the form that the other was met in.

use crate::language::han::simplify;
use crate::language::pinyin;
use crate::language::transliteration::{cyrillize, is_cyrillic, romanize, unmix};
use crate::stand_in::draw::Draw;
use crate::text::{fold, slice};

const POOLS: &str = include_str!("../../../data/places/streets.txt");

/// Adjectives' endings after a hard consonant, after `к`, `г` or `х`, and after a soft one. A column is a slot.
const ENDINGS: [[&str; 11]; 3] = [
    ["ая", "ый", "ой", "ую", "ого", "ому", "ым", "ом", "ое", "ые", "ых"],
    ["ая", "ий", "ой", "ую", "ого", "ому", "им", "ом", "ое", "ие", "их"],
    ["яя", "ий", "ей", "юю", "его", "ему", "им", "ем", "ее", "ие", "их"],
];
/// The slots that addresses in Latin letters use.
const NOMINATIVES: usize = 2;
/// How transliteration schemes differ on the same ending.
const LATIN_ENDINGS: &[&[&str]] =
    &[&["aya", "aia", "aja"], &["skiy", "skii", "skij", "sky", "ski"], &["oy", "oi", "oj"], &["oye", "oe", "oje"]];
/// The last two letters of a British postcode are never these, so no surrogate is anybody's postcode.
const UNUSED_LETTERS: &[u8] = b"CIKMOV";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    /// In either alphabet.
    Russian,
    English,
    Chinese,
    Postcode,
}

#[derive(Clone, Copy, Default)]
pub struct Form {
    /// A column of [`ENDINGS`], if the name is declined otherwise than it was first typed.
    slot: Option<usize>,
    /// In the other alphabet, or in pinyin; for a postcode, with its space taken out or put in.
    is_converted: bool,
}

impl Form {
    pub const CONVERTED: Self = Self { slot: None, is_converted: true };
}

impl Family {
    const CODES: [(Self, &str); 4] =
        [(Self::Russian, "ru"), (Self::English, "en"), (Self::Chinese, "zh"), (Self::Postcode, "postcode")];

    pub fn code(self) -> &'static str {
        Self::CODES.iter().find(|(family, _)| *family == self).map_or("", |(_, code)| code)
    }

    pub fn coded(code: &str) -> Option<Self> {
        Self::CODES.iter().find(|(_, known)| *known == code).map(|(family, _)| *family)
    }

    /// A surrogate that declines as `typed` does.
    pub fn draw(self, typed: &str, draw: &mut Draw) -> String {
        if self == Self::Postcode {
            return draw_postcode(typed, draw);
        }
        let mut halves =
            POOLS.lines().filter(|line| line.starts_with(self.code())).filter_map(|line| line.split_once(": "));
        let mut half = || {
            let pool = halves.next().map_or("", |(_, pool)| pool);
            pool.split(' ').nth(draw.below(pool.split(' ').count())).unwrap_or_default()
        };
        let stem = [half(), half()].concat();
        if self != Self::Russian {
            return stem;
        }
        let is_latin = !typed.contains(is_cyrillic);
        let slot = if is_latin { common_slot(&cyrillize(typed)) } else { common_slot(typed) };
        let name = slot.map_or_else(|| format!("{stem}а"), |slot| decline(&format!("{stem}ская"), slot));
        if is_latin { romanize(&name) } else { name }
    }

    /// Every spelling by which the name is known, in lower case.
    pub fn spellings(self, name: &str) -> Vec<(String, Form)> {
        let mut forms = vec![Form::default()];
        if self == Self::Russian && common_slot(name).is_some() {
            forms.extend((0..ENDINGS[0].len()).map(|slot| Form { slot: Some(slot), is_converted: false }));
            forms.extend((0..NOMINATIVES).map(|slot| Form { slot: Some(slot), is_converted: true }));
        }
        if matches!(self, Self::Russian | Self::Postcode) {
            forms.insert(1, Form::CONVERTED);
        }
        let name = fold(name);
        if self == Self::Chinese {
            let in_letters = pinyin::word(&name).map(|word| (word, Form::CONVERTED));
            let in_characters = [simplify(&name), name].map(|spelling| (spelling, Form::default()));
            return in_characters.into_iter().chain(in_letters).collect();
        }
        let mut spellings = Vec::with_capacity(2 * forms.len());
        for form in forms {
            let spelling = self.spell(&name, form);
            let schemes = LATIN_ENDINGS.iter().filter(|_| self == Self::Russian).find_map(|endings| {
                let stem = endings.iter().find_map(|ending| spelling.strip_suffix(ending))?;
                Some(endings.iter().map(|ending| ([stem, ending].concat(), form)).collect::<Vec<_>>())
            });
            spellings.push((spelling, form));
            spellings.extend(schemes.into_iter().flatten());
        }
        spellings
    }

    pub fn spell(self, name: &str, form: Form) -> String {
        let name = form.slot.map_or_else(|| name.to_owned(), |slot| decline(name, slot));
        match self {
            _ if !form.is_converted => name,
            Self::Chinese => pinyin::word(&name).unwrap_or(name),
            Self::Postcode if name.contains(' ') => name.replace(' ', ""),
            Self::Postcode => {
                let is_irish = name.len() == 7 && name.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
                let inward = name.len().saturating_sub(3 + usize::from(is_irish));
                format!("{} {}", slice(&name, ..inward), slice(&name, inward..))
            }
            _ if name.contains(is_cyrillic) => {
                map_words(&name, |word| with_case_of(word, &romanize(&unmix(&fold(word)))))
            }
            _ => map_words(&name, |word| with_case_of(word, &cyrillize(&fold(word)))),
        }
    }
}

/// A model may take a surrogate such as `Светлолугова` for a word that declines. The real name stays as it is.
pub fn misreadings(surrogate: &str) -> impl Iterator<Item = (String, Form)> {
    let stem = surrogate.strip_suffix('а');
    stem.into_iter().flat_map(|stem| ["ой", "у"].map(|ending| ([stem, ending].concat(), Form::default())))
}

/// The name in the letter case of `model`. One that has that case already keeps its inner capitals.
pub fn with_case_of(model: &str, name: &str) -> String {
    let case = |text: &str| {
        let capitals = text.chars().filter(|c| c.is_uppercase()).count();
        (
            capitals > 0 || text.starts_with(|c: char| c.is_ascii_digit()),
            capitals > 1 && !text.contains(char::is_lowercase),
        )
    };
    match case(model) {
        wanted if wanted == case(name) => name.to_owned(),
        (_, true) => name.to_uppercase(),
        (false, _) => name.to_lowercase(),
        _ => map_words(&name.to_lowercase(), |word| {
            let mut letters = word.chars();
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
        }),
    }
}

fn map_words(name: &str, change: impl Fn(&str) -> String) -> String {
    let changed = name.split_inclusive(|c: char| !c.is_alphabetic()).map(|piece| {
        let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        change(word) + slice(piece, word.len()..)
    });
    changed.collect()
}

pub fn is_adjective(word: &str) -> bool {
    adjective(word).is_some()
}

/// Whether both are adjectives, and only one of them is feminine. «-ой» may be either.
pub fn differs_in_gender(one: &str, other: &str) -> bool {
    let is_feminine = |word| adjective(word).filter(|(_, slot)| *slot != 2).map(|(_, slot)| matches!(slot, 0 | 3));
    is_feminine(one).zip(is_feminine(other)).is_some_and(|(one, other)| one != other)
}

/// The row and column of [`ENDINGS`] that the word ends with.
fn adjective(word: &str) -> Option<(&'static [&'static str; 11], usize)> {
    let word = fold(word);
    let [hard, velar, soft] = &ENDINGS;
    let fits = |row: &'static [&'static str; 11], last_letters: &str| {
        let has_stem = |stem: &str| stem.chars().count() > 2 && stem.ends_with(|c| last_letters.contains(c));
        row.iter().position(|ending| word.strip_suffix(ending).is_some_and(has_stem)).map(|slot| (row, slot))
    };
    fits(velar, "кгхшжчщ").or_else(|| fits(hard, "бвдзлмнпрстф")).or_else(|| fits(soft, "н"))
}

/// The slot that all the words share, if the name is made of adjectives: `Малая Бронная`, but not `Красных Зорь`.
fn common_slot(name: &str) -> Option<usize> {
    let mut slots = name.split(' ').map(|word| adjective(word).map(|(_, slot)| slot));
    let first = slots.next()??;
    slots.all(|slot| slot == Some(first)).then_some(first)
}

fn decline(name: &str, slot: usize) -> String {
    let declined = name.split(' ').map(|word| {
        let endings = adjective(word).and_then(|(row, now)| Some((row.get(now)?, row.get(slot)?)));
        endings.map_or_else(|| word.to_owned(), |(old, new)| [slice(word, ..word.len() - old.len()), new].concat())
    });
    declined.collect::<Vec<_>>().join(" ")
}

/// Keeps the letters that name the town's area, and the shape.
fn draw_postcode(typed: &str, draw: &mut Draw) -> String {
    let area = typed.find(|c: char| c.is_ascii_digit()).unwrap_or(0);
    let redrawn = slice(typed, area..).chars().map(|c| match c {
        ' ' => c,
        '0'..='9' => char::from(b'1' + draw.below(9) as u8),
        _ => draw.pick(UNUSED_LETTERS).map_or(c, |&letter| char::from(letter)),
    });
    slice(typed, ..area).chars().chain(redrawn).collect::<String>().to_uppercase()
}
