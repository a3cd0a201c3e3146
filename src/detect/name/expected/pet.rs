//! The usual Russian diminutives. The word lists have some as a rare form of a verb or a noun, and know little of others.

use super::Reader;
use crate::detect::name::candidate::entry;
use crate::detect::name::token::Gap;
use crate::text::{Case, Word, key_set};

// Nobody writes their other senses, if they have any.
key_set!(PLAIN = "юля" "катя" "маша" "толя" "коля" "валя" "дима" "паша" "даша" "саша" "миша" "леша" "ксюша" "андрюша" "илюша"
    "кирюша" "федя" "сеня" "веня" "сема" "степа" "юра" "жора" "ира" "тоня" "люба" "эля" "толик" "ярик" "ромик" "ленчик" "светик"
    "димон" "колян" "толян" "вован" "жека" "тоха" "леночка" "анечка" "оленька" "юлечка" "машка" "ленка");
// Each is a noun's genitive, a gerund or a place too: «нет света», «бутылка рома», «варя суп».
key_set!(OBLIQUE = "света" "рома" "гена" "люда" "рая" "сева" "варя" "тая" "лена" "вика" "женя" "катюша" "кеша");
key_set!(ADVERBS = "не" "уже" "еще" "тоже" "опять" "вчера" "сегодня" "завтра");
// A genitive goes with these too.
key_set!(LACKING = "будет" "хватает" "хватит" "останется" "бывает" "требуется");
key_set!(COMING = "заберет" "приедет" "подъедет" "придет" "встретит" "перезвонит" "позвонит" "звонил" "звонила");
key_set!(INTRODUCING = "это" "я");

pub fn is_a_pet_name(key: u64) -> bool {
    PLAIN.contains(key) || OBLIQUE.contains(key)
}

impl Reader<'_> {
    pub(super) fn is_called_fondly(&self, index: usize) -> bool {
        let passage = self.tokens.passage;
        let Some(word) = passage.words.get(index).filter(|it| is_a_pet_name(it.key) && it.case != Case::Upper) else {
            return false;
        };
        // Goods and works are named in the nominative or in quotes: «кукла Маша».
        let is_a_label = matches!(Gap::before(passage, index), Gap::Quote | Gap::Guillemet)
            || passage.gap_before(index) == " " && self.places.follows_a_thing(index);
        (PLAIN.contains(word.key) && !is_a_label || self.is_nominative(index)) && self.is_free(&(index..index + 1))
    }

    /// Whether it signs the message, is introduced, or acts.
    fn is_nominative(&self, index: usize) -> bool {
        let passage = self.tokens.passage;
        let [opens, closes] = [index, index + 1].map(|gap| passage.gap_before(gap) != " ");
        let before = passage.words.get(index.wrapping_sub(1)).map_or(0, |word| word.key);
        // After a noun, a comma goes on with a list: «нет воды, света».
        let is_set_off =
            |gap: &str| gap.contains(['.', '!', '?', '\n']) || gap == ", " && !self.places.follows_a_thing(index);
        let signs = index + 1 == passage.words.len() && is_set_off(passage.gap_before(index));
        let is_personal = |verb: &Word| {
            let active = passage.spelling(verb).trim_end_matches("ся").trim_end_matches("сь");
            let agrees = ["л", "ла", "ет", "ёт", "ит"].iter().any(|ending| active.ends_with(ending));
            agrees && entry(passage, verb).is_conjugated() && !LACKING.contains(verb.key)
        };
        let rest = (index + 1..index + 4).take_while(|at| passage.gap_before(*at) == " ");
        let verb = rest.filter_map(|at| passage.words.get(at)).find(|word| !ADVERBS.contains(word.key));
        signs
            || !opens && closes && INTRODUCING.contains(before)
            || !opens && COMING.contains(before)
            || opens && verb.is_some_and(is_personal)
    }
}
