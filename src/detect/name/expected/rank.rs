//! An everyday or a rare name that has its capital, after a word for a person: «г-н Мороз», «водитель Лев», `Capt. Price`.

use super::Reader;
use crate::detect::name::candidate::entry;
use crate::detect::name::doubt::names_a_month;
use crate::detect::name::occupation;
use crate::detect::name::surname::may_be_declined;
use crate::detect::name::token::Gap;
use crate::language::declension::has_surname_ending;
use crate::language::lexicon::Entry;
use crate::language::title::Title;
use crate::text::{Case, Passage, Script, Word, fold, key, key_set};

// Not `major`, `private`, `agent` or `chief`, which open headings.
key_set!(OFFICES = "sir" "dame" "lady" "lord" "madam" "mister" "father" "pastor" "rabbi" "captain" "corporal" "governor"
    "mayor" "president" "justice" "attorney" "deputy" "sheriff" "aunt" "uncle" "grandma" "grandpa" "plaintiff" "defendant"
    "herr" "frau" "señor" "señora" "messrs");
// A title before one of these addresses the office.
key_set!(CHAIRS = "chairman" "chairwoman" "chair" "speaker" "secretary" "ambassador" "commissioner" "minister" "senator" "and");
key_set!(ABBREVIATED = "mx" "mme" "drs" "rev" "fr" "capt" "sgt" "lt" "cpl" "gov" "sen" "hon" "gen" "rep" "гр" "тов" "проф");
// What follows the hyphen of «г-н», «г-же», «гр-ки» and «д-ру».
key_set!(ENDINGS = "н" "на" "ну" "ном" "не" "жа" "жи" "же" "жу" "жой" "ка" "ки" "ке" "ку" "кой" "р" "ра" "ру" "ром" "ре");
key_set!(FAMILIES = "семья" "семьи" "семье" "семью" "семьей");
key_set!(CONTRACTED = "г" "гр" "д");
/// Their names are nobody's.
const OF_TALES: [&str; 4] = ["дед", "бог", "цар", "геро"];

impl Reader<'_> {
    pub(super) fn is_ranked(&self, index: usize) -> bool {
        let passage = self.tokens.passage;
        let Some([before, word]) = passage.words.get(index.wrapping_sub(1)..index + 1) else { return false };
        if word.case != Case::Title || word.script != before.script || !word.is_alphabetic() {
            return false;
        }
        let (own, gap) = (entry(passage, word), passage.gap_before(index));
        let is_a_job = || occupation::is_one(passage, index - 1);
        let is_titled = || match word.script {
            Script::Latin if ABBREVIATED.contains(before.key) => {
                before.case == Case::Title && matches!(gap, " " | ". ")
            }
            // After a number, «гр.» is grams.
            _ if ABBREVIATED.contains(before.key) => {
                let is_counted = passage.words.get(index.wrapping_sub(2)).is_some_and(|it| it.script == Script::Digits);
                matches!(gap, " " | ". ") && !is_counted
            }
            Script::Latin if before.key == const { key("attn") } => matches!(gap, " " | ": " | ". "),
            Script::Latin => gap == " " && (OFFICES.contains(before.key) || before.case == Case::Lower && is_a_job()),
            _ if FAMILIES.contains(before.key) || is_contracted(passage, index - 1) => gap == " ",
            _ => {
                (gap == " " || next_word(passage, index).is_none() && matches!(gap, ": " | " - " | " – " | " — "))
                    && self.is_role(index, own)
            }
        };
        let is_russian_name = || match own.is_ordinary() {
            _ if word.script != Script::Cyrillic || passage.gap_before(index + 1) == "-" => false,
            _ if own.is_place() && own.person() < 6 => false,
            _ if own.first_name() > 1 => own.is_nominative() && own.person() > 4,
            true => false,
            false => {
                own.is_name() && own.person() > 5
                    || !own.is_a_thing() && has_surname_ending(&fold(passage.spelling(word)))
            }
        };
        (own.surname() > 2 || is_russian_name())
            && is_titled()
            && !names_a_month(passage, index)
            && !goes_on(passage, index)
            && self.is_free(&(index..index + 1))
    }

    /// `Mr. Street`, `Dr. Pool`. A doctor or a miss may be a drive or a verb, so they need a listed surname.
    pub(super) fn is_addressed(&self, index: usize) -> bool {
        let (passage, name) = (self.tokens.passage, index..index + 1);
        let Some([title, word]) = passage.words.get(index.wrapping_sub(1)..index + 1) else { return false };
        let is_plain = const { [key("mr"), key("mrs")] }.contains(&title.key);
        let ends_a_street = || {
            let before = passage.words.get(index.wrapping_sub(2)).filter(|_| passage.gap_before(index - 1) == " ");
            before.is_some_and(|it| it.case != Case::Lower && Gap::before(passage, index - 2) == Gap::Space)
        };
        [title, word].iter().all(|it| (it.script, it.case) == (Script::Latin, Case::Title))
            && Title::of(title.key).is_some()
            && matches!(passage.gap_before(index), " " | ". " | ".")
            && (is_plain && entry(passage, word).ordinary() < 3
                || entry(passage, word).surname() > 1 && !ends_a_street())
            && word.range().len() > 1
            && !OFFICES.contains(word.key)
            && !CHAIRS.contains(word.key)
            && !goes_on(passage, index)
            && self.is_free(&name)
    }

    /// Whether the word before is a noun for a person, and this one does not say of what: «директора Школы», «главы Белого
    /// дома».
    fn is_role(&self, index: usize, own: Entry) -> bool {
        let passage = self.tokens.passage;
        let may_be_owner = (own.is_ordinary() || may_be_declined(passage, index))
            && !own.is_nominative()
            && !own.is_animate()
            && own.person() < 3 - u32::from(own.is_inanimate());
        passage.words.get(index - 1).is_some_and(|role| {
            let folded = || fold(passage.spelling(role));
            let is_a_person = entry(passage, role).is_animate() || occupation::is_one(passage, index - 1);
            is_a_person && !OF_TALES.iter().any(|stem| folded().starts_with(stem))
        }) && !self.places.follows_a_thing(index)
            && !self.places.is_dedicated(index - 1)
            && !may_be_owner
    }
}

/// Whether another word of a title follows.
fn goes_on(passage: &Passage<'_>, index: usize) -> bool {
    next_word(passage, index).is_some_and(|next| next.case == Case::Title && next.key != const { key("i") })
}

fn next_word<'a>(passage: &'a Passage<'_>, index: usize) -> Option<&'a Word> {
    passage.words.get(index + 1).filter(|_| passage.gap_before(index + 1) == " ")
}

fn is_contracted(passage: &Passage<'_>, last: usize) -> bool {
    matches!(passage.words.get(last.wrapping_sub(1)..last + 1), Some([start, ending])
        if CONTRACTED.contains(start.key) && ENDINGS.contains(ending.key) && passage.gap_before(last) == "-")
}
