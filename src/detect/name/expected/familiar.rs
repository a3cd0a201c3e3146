//! A usual Russian diminutive, or a first name that is a word too, in any case: «тане не пришла смс», «у славы».

use super::Reader;
use crate::detect::name::candidate::entry;
use crate::detect::name::token::Gap;
use crate::language::declension::{DATIVE, GENITIVE, NOMINATIVE, Slots};
use crate::language::familiar;
use crate::text::{Case, Word, key, key_set};

key_set!(ADVERBS = "не" "уже" "еще" "тоже" "опять" "снова" "срочно" "вчера" "сегодня" "завтра");
// A genitive goes with these too.
key_set!(LACKING = "будет" "хватает" "хватит" "останется" "бывает" "требуется");
key_set!(COMING = "заберет" "приедет" "подъедет" "придет" "встретит" "перезвонит" "позвонит" "звонил" "звонила");
key_set!(INTRODUCING = "это" "я");
key_set!(YEARS = "год" "года" "лет");

impl Reader<'_> {
    pub(super) fn is_called_fondly(&self, index: usize) -> bool {
        let passage = self.tokens.passage;
        let word = passage.words.get(index).filter(|word| word.case != Case::Upper);
        let Some((word, form)) = word.and_then(|word| Some((word, familiar::form(word.key)?))) else { return false };
        let is_quoted = matches!(Gap::before(passage, index), Gap::Quote | Gap::Guillemet);
        let is_person = if form.cases.has(NOMINATIVE) {
            // Goods and works are named in the nominative or in quotes: «кукла Маша».
            let is_a_label = is_quoted || passage.gap_before(index) == " " && self.places.follows_a_thing(index);
            !form.is_a_word && !is_a_label || self.is_nominative(index)
        } else {
            let is_proper = word.case == Case::Title && self.places.is_proper_by_itself(index);
            let is_whole = [index, index + 1].into_iter().all(|gap| passage.gap_before(gap) != "-");
            let is_placed = entry(passage, word).is_place() && self.places.may_be_reached(index);
            is_whole
                && !(is_quoted || is_placed || self.places.is_dedicated(index))
                && (!form.is_a_word || is_proper || self.is_governed(index, form.cases))
        };
        is_person && self.is_free(&(index..index + 1))
    }

    /// Whether a neighbour takes a person in one of these cases: «свете нужен полис», «спросите веру», «у славы».
    fn is_governed(&self, index: usize, cases: Slots) -> bool {
        let passage = self.tokens.passage;
        let own = passage.words.get(index).map(|word| entry(passage, word)).unwrap_or_default();
        let takes_it = |word: &Word| {
            // One who asks for something does not plough or wave in the same breath: «добавьте пашу».
            own.is_conjugated() && entry(passage, word).is_imperative()
                || familiar::case_taken_by(passage.spelling(word)).is_some_and(|case| cases.has(case))
        };
        let before = |at: usize| passage.words.get(at.wrapping_sub(1)).filter(|_| passage.gap_before(at) == " ");
        let has_an_age = cases.has(DATIVE) && YEARS.contains(self.places.key_before(index + 3));
        match before(index).map(|word| (word, entry(passage, word))) {
            Some((word, _)) if word.key == const { key("у") } => cases.has(GENITIVE),
            // No verb follows one: «для маши».
            Some((word, _)) if word.key == const { key("для") } => own.is_imperative(),
            Some((_, it)) if it.is_preposition() => false,
            Some((word, _)) if takes_it(word) => true,
            Some((_, it)) if it.is_attribute() => false,
            // «верните деньги свете», but «отправьте фото виктории» may be whose it is.
            Some((_, it)) if it.is_inanimate() && cases.has(DATIVE) && !cases.has(GENITIVE) => {
                before(index - 1).is_some_and(takes_it)
            }
            _ => self.sequel(index).is_some_and(|next| takes_it(next) || has_an_age && !next.is_alphabetic()),
        }
    }

    /// The next word of the clause, past adverbs.
    fn sequel(&self, index: usize) -> Option<&Word> {
        let passage = self.tokens.passage;
        let rest = (index + 1..index + 4).take_while(|at| passage.gap_before(*at) == " ");
        rest.filter_map(|at| passage.words.get(at)).find(|word| !ADVERBS.contains(word.key))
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
            let is_able = verb.key == const { key("может") }
                && self.sequel(passage.word_at(verb.start())).is_some_and(|next| next.key != const { key("быть") });
            let is_a_verb = entry(passage, verb).is_conjugated() || is_able;
            agrees && is_a_verb && !LACKING.contains(verb.key)
        };
        signs
            || !opens && closes && INTRODUCING.contains(before)
            || !opens && COMING.contains(before)
            || opens && self.sequel(index).is_some_and(is_personal)
    }
}
