//! Names announced by a field: a member of a tool's JSON, or a table's cell.

use std::ops::Range;

use super::candidate::LONGEST_WORD;
use super::cue::{Cue, cue, is_cue};
use super::doubt::TECHNICAL;
use super::network::SPELLING;
use super::tagger::MOST_WORDS;
use super::token::{Shape, Token};
use super::{expected, software};
use crate::detect::{chars, remark, source};
use crate::language::han;
use crate::language::lexicon::lookup;
use crate::language::title::Title;
use crate::text::{Case, Passage, Script, Word, key, key_set, slice};

// No name has one of these among its words.
key_set!(PLACEHOLDERS = "string" "str" "text" "null" "none" "nil" "unknown" "undefined" "true" "false" "required" "optional"
    "test" "name" "surname" "first" "last" "firstname" "lastname" "redacted" "anonymous" "value" "invalid" "user" "account"
    "yes" "да" "нет" "не" "имя" "фамилия" "отчество" "фио" "тест" "строка" "无" "未" "姓" "ооо" "оао" "зао" "пао");
key_set!(pub PARTICLES = "de" "del" "della" "da" "di" "du" "la" "le" "van" "von" "der" "den" "bin" "al" "el" "jr" "де" "фон"
    "ван" "дер" "аль" "оглы" "кызы");

/// The words of a JSON value that its field shows to be a name.
pub fn whole_value(passage: &Passage<'_>) -> Option<Range<usize>> {
    let words = 0..passage.words.len();
    if passage.field.name.is_empty() || !is_shaped_like_a_name(passage, &words) {
        return None;
    }
    let is_bare = |gap: &str| gap.trim_matches([' ', '.', '\n', '\r']).is_empty();
    let cue =
        (is_bare(passage.gap_before(0)) && is_bare(passage.gap_before(words.end))).then(|| cue(&passage.field))??;
    accept(passage, words, cue)
}

pub fn is_shaped_like_a_name(passage: &Passage<'_>, range: &Range<usize>) -> bool {
    let words = passage.words.get(range.clone()).unwrap_or_default();
    let is_han = words.iter().all(|word| word.script == Script::Han);
    (1..=if is_han { 12 } else { MOST_WORDS }).contains(&words.len())
        && (is_han || words.iter().all(|word| word.is_alphabetic() && word.range().len() <= LONGEST_WORD))
        && range
            .clone()
            .skip(1)
            .all(|index| matches!(passage.gap_before(index), ", " | "_") || is_within_name(passage, index))
}

pub fn is_within_name(passage: &Passage<'_>, index: usize) -> bool {
    let follows_initial =
        || passage.words.get(index.wrapping_sub(1)).is_some_and(|word| word.range().len() <= 2 || is_title(word));
    match passage.gap_before(index) {
        "" | " " | "  " | "-" | "'" | "’" | "·" | "^" => true,
        "." | ". " => follows_initial(),
        _ => false,
    }
}

/// `VolumeId`, but not `HelenMarsh`.
fn is_identifier(text: &str) -> bool {
    let parts = || chars::parts_backwards(text).map(lookup);
    !text.contains(' ') && parts().nth(1).is_some() && parts().all(|part| part.is_ordinary() && part.first_name() < 2)
}

/// «ИП» marks a sole trader.
fn is_title(word: &Word) -> bool {
    Title::of(word.key).is_some() || word.key == const { key("ип") }
}

/// The name among `words`, which have the shape of one, if they bear out the cue.
pub fn accept(passage: &Passage<'_>, mut words: Range<usize>, cue: Cue) -> Option<Range<usize>> {
    words.start += usize::from(is_title(passage.words.get(words.start)?));
    let all = passage.words.get(words.clone())?;
    let text = slice(passage.text, all.first()?.start()..all.last()?.end());
    if all.iter().any(|word| PLACEHOLDERS.contains(word.key)) || remark::is_one(text) {
        return None;
    }
    if all.iter().all(|word| word.script == Script::Han) {
        let native = all.len() <= 3 + usize::from(han::surname_len(text) > 3) && han::surname_len(text) > 0;
        let fits = match cue {
            Cue::Certain => all.len() <= 4 || text.contains('·'),
            Cue::Likely | Cue::Strong => {
                let may_be_word = cue == Cue::Strong && all.len() == 2;
                native
                    && all.len() > 1
                    && (may_be_word || !han::is_word(text))
                    && !text.ends_with(['生', '士', '总', '姐'])
            }
            Cue::Weak => false,
        };
        return fits.then_some(words);
    }
    let tokens = words.clone().map(|index| Token::new(passage, index, &SPELLING));
    let tokens: Vec<_> =
        tokens.filter(|token| !token.is_initial() && (all.len() == 1 || !PARTICLES.contains(token.key))).collect();
    let is_listed = |token: &Token| token.entry.is_name() && (!token.entry.is_ordinary() || token.entry.person() > 3);
    let is_possible = |token: &Token| token.entry.is_name() || !token.entry.is_ordinary();
    let is_capitalised = all.iter().any(|word| word.case != Case::Lower || word.script != Script::Latin);
    let has_first_name = tokens.iter().any(|token| is_listed(token) && token.entry.first_name() > 1);
    let fits = match cue {
        _ if text.contains('_') => has_first_name && tokens.iter().all(is_possible),
        // `"last_name": "lname"` maps one field to another.
        _ if text.starts_with(|c: char| c.is_ascii_lowercase()) && is_cue(text) && !tokens.iter().any(is_listed) => {
            false
        }
        Cue::Certain if matches!(tokens[..], [first, .., last] if first.entry.first_name() > 1 && last.entry.surname() > 1) => {
            true
        }
        Cue::Certain => tokens.len() == 1 || tokens.iter().any(|token| is_listed(token) || !token.entry.is_ordinary()),
        Cue::Likely | Cue::Strong if matches!(all, [only] if expected::WEEKDAYS.contains(only.key)) => false,
        // A program has a `client` and a `sender` too.
        Cue::Likely if all.iter().all(|word| software::is_nobody(passage, word)) => false,
        Cue::Likely | Cue::Strong => {
            let is_likely = |token: &Token| {
                let is_spelt_so = token.sound > 4 && token.shape != Shape::Upper && !is_identifier(text);
                is_listed(token) || is_spelt_so || token.entry.first_name() > 1
            };
            let is_full = matches!(tokens[..], [first, .., last] if expected::is_full_name(first, last));
            is_full && tokens.len() <= 3
                || tokens.iter().all(is_possible) && (has_first_name || is_capitalised && tokens.iter().any(is_likely))
        }
        Cue::Weak if matches!(all, [only] if TECHNICAL.contains(only.key) && source::surrounds(passage.text, only.range())) => {
            false
        }
        Cue::Weak if matches!(tokens[..], [first, last] if is_an_everyday_pair(first, last)) => true,
        Cue::Weak => has_first_name && is_capitalised && tokens.iter().all(|token| is_listed(token) || token.sound > 3),
    };
    fits.then_some(words)
}

/// `Sue White`, `Will Young`. A colour or a product starts with a noun that seldom means a person: `Olive Green`.
fn is_an_everyday_pair(first: Token, last: Token) -> bool {
    [first, last].iter().all(|token| token.shape == Shape::Title && !token.cyrillic)
        && first.entry.first_name() > 1
        && (first.entry.person() > 2 || first.entry.is_verb())
        && last.entry.surname() > 2
}
