//! What the tagger is told about a word and its neighbours. Any change here needs `data/rebuild`.

use std::ops::Range;

use super::network::{CONTEXT_ROWS, Feature};
use super::spelling::ending;
use super::token::{Gap, Shape, Token, Tokens};
use crate::text::{Case, Script};

/// Rows below this belong to one value of one feature; the rest are shared by hashing.
pub const OWN_ROWS: usize = 3 << 10;
pub const COUNT: usize = 58;

/// The rows for word `index`, which would start a name if `name` is empty, and otherwise extend it.
pub fn rows(tokens: &mut Tokens<'_>, index: usize, name: &Range<usize>) -> [Feature; COUNT] {
    let [far_left, left, own, right, far_right] = [-2, -1, 0, 1, 2].map(|offset| tokens.beside(index, offset));
    let mut out = Features { rows: [Feature::ABSENT; COUNT], filled: 0, next: 0, shared: 0 };

    let step = if name.is_empty() { 0 } else { 1 + u32::from(index < name.start) };
    let (mut parts, mut whole_words) = (0, 0);
    for token in name.clone().map(|index| tokens.get(index)) {
        parts |= match token.role() {
            1 => 1,
            2 | 5 | 8 => 2,
            _ => 4 * u32::from(!token.is_initial()),
        };
        whole_words += u32::from(!token.is_initial());
    }
    out.one_of(step * 4 + whole_words.min(3), 12);
    out.one_of(parts * Token::ROLES + own.role(), 8 * Token::ROLES);
    out.one_of((step * Shape::COUNT + own.shape as u32) * Token::ROLES + own.role(), 3 * Shape::COUNT * Token::ROLES);
    out.one_of(own.letters.min(12), 13);
    let capital_tells = own.shape == Shape::Title && matches!(own.gap, Gap::Space | Gap::Comma | Gap::Bracket);
    out.one_of(u32::from(capital_tells) * (1 + own.role()), 1 + Token::ROLES);
    out.one_of(u32::from(capital_tells) * (1 + own.entry.person()), 9);
    out.one_of(own.shape as u32 * 9 + capitals_around(tokens, index), Shape::COUNT * 9);

    for token in [&left, &own, &right] {
        out.near(token, &own);
    }
    for token in [&far_left, &far_right] {
        out.one_of(token.shape as u32 * Token::ROLES + token.role(), Shape::COUNT * Token::ROLES);
        out.one_of(token.entry.cluster(), 128);
        out.word(token);
    }
    for gap in [left.gap, own.gap, right.gap, far_right.gap] {
        out.one_of(gap as u32, Gap::COUNT);
    }
    for (neighbour, gap) in [(&left, own.gap), (&right, right.gap)] {
        let joined = gap == Gap::Space;
        out.one_of(if joined { neighbour.role() * Token::ROLES + own.role() } else { 0 }, Token::ROLES * Token::ROLES);
        out.one_of(if joined { neighbour.shape as u32 * Shape::COUNT + own.shape as u32 } else { 0 }, 100);
    }

    out.any(far_left.key.rotate_left(1) ^ left.key, is_familiar(&far_left) && is_familiar(&left));
    out.any(right.key.rotate_left(1) ^ far_right.key, is_familiar(&right) && is_familiar(&far_right));
    let passage = tokens.passage;
    let spelt = passage.words.get(index).filter(|word| word.script != Script::Mixed).map(|word| passage.spelling(word));
    for letters in [2, 3] {
        out.any(ending(spelt.unwrap_or_default(), letters), spelt.is_some() && own.letters > 3);
    }
    debug_assert_eq!(out.filled, COUNT);
    out.rows
}

/// Whether the writer uses capitals at all, or on every word as in a headline.
fn capitals_around(tokens: &Tokens<'_>, index: usize) -> u32 {
    let words = &tokens.passage.words;
    let (mut capital, mut small) = (0, 0);
    for (at, word) in words.iter().enumerate().take(index + 8).skip(index.saturating_sub(7)) {
        let counts = (at != index) & word.is_alphabetic();
        small += u32::from(counts & (word.case == Case::Lower));
        capital += u32::from(counts & (word.case != Case::Lower));
    }
    let few_or_many = |count: u32| u32::from(count > 0) + u32::from(count > 3);
    few_or_many(capital) * 3 + few_or_many(small)
}

/// A word worth remembering by itself. Names are not: the tagger would learn those it was trained on.
fn is_familiar(token: &Token) -> bool {
    token.entry.ordinary() > 1 || token.letters <= 3 && !matches!(token.shape, Shape::ShortNumber | Shape::Absent)
}

struct Features {
    rows: [Feature; COUNT],
    filled: usize,
    /// The first row that no feature has claimed.
    next: u32,
    shared: u64,
}

impl Features {
    #[inline]
    fn push(&mut self, feature: Feature) {
        self.rows.get_mut(self.filled).into_iter().for_each(|place| *place = feature);
        self.filled += 1;
    }

    #[inline]
    fn one_of(&mut self, value: u32, values: u32) {
        self.push(Feature::own((self.next + value) as u16));
        self.next += values;
        debug_assert!(value < values && self.next as usize <= OWN_ROWS);
    }

    #[inline]
    fn any(&mut self, value: u64, applies: bool) {
        self.shared += 1;
        let feature = Feature::hashed(self.shared, value, OWN_ROWS..CONTEXT_ROWS);
        self.push(std::hint::select_unpredictable(applies, feature, Feature::ABSENT));
    }

    #[inline]
    fn word(&mut self, token: &Token) {
        self.any(token.key, is_familiar(token));
    }

    #[inline(always)]
    fn near(&mut self, token: &Token, own: &Token) {
        let entry = token.entry;
        let flags = |flags: [bool; 3]| flags.into_iter().fold(0, |bits, flag| bits * 2 + u32::from(flag));
        self.one_of(token.shape as u32 * 2 + u32::from(token.cyrillic == own.cyrillic), Shape::COUNT * 2);
        self.one_of(entry.first_name() * 4 + entry.ordinary(), 16);
        self.one_of(entry.surname() * 4 + entry.ordinary(), 16);
        self.one_of(flags([entry.is_patronymic(), entry.is_place(), entry.is_mistyped_name()]), 8);
        self.one_of(flags([entry.is_nominative(), entry.is_male(), entry.is_female()]), 8);
        self.one_of(
            flags([entry.is_name(), entry.is_ordinary(), token.shape == Shape::Lower]) * 8 + entry.person(),
            64,
        );
        self.one_of(entry.capitalised() * 2 + u32::from(token.shape == Shape::Lower), 16);
        self.one_of(token.sound * 2 + u32::from(entry.is_name()), 16);
        self.one_of(entry.part_of_speech(), 16);
        self.one_of(entry.cluster(), 128);
        self.word(token);
    }
}
