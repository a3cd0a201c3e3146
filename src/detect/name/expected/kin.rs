//! A first name after the word for a relative or an acquaintance: `my wife mary`, «у меня брат наум».

use super::Reader;
use super::part::{WEEKDAYS, is_a_word_too, is_declined};
use crate::detect::family;
use crate::detect::name::candidate::entry;
use crate::detect::name::doubt::names_a_month;
use crate::text::{Case, Script, key_set};

key_set!(ACQUAINTANCES = "girlfriend" "boyfriend" "friend" "roommate" "neighbor" "neighbour" "colleague" "coworker" "boss"
    "assistant" "друг" "подруга" "сосед" "соседка" "коллега");
key_set!(OWNERS = "my" "our" "his" "her" "your" "their");

pub fn is_kin(word: u64) -> bool {
    family::is_a_member(word) || ACQUAINTANCES.contains(word)
}

impl Reader<'_> {
    pub(super) fn is_a_relative(&self, index: usize) -> bool {
        let passage = self.tokens.passage;
        let Some([.., kin, word]) = passage.words.get(..=index) else { return false };
        if !is_kin(kin.key) || kin.script != word.script || !matches!(passage.gap_before(index), " " | " (") {
            return false;
        }
        let (it, spelling) = (entry(passage, word), passage.spelling(word));
        let is_owned =
            || (2..=3).filter_map(|back| passage.words.get(index.checked_sub(back)?)).any(|it| OWNERS.contains(it.key));
        let is_name = match (word.script, word.case) {
            (Script::Latin, Case::Title) => {
                is_owned() && (it.first_name() > u32::from(it.ordinary() > 1) || !it.is_ordinary() && !it.is_a_thing())
            }
            // `my son will call`, `gave my wife candy`
            (Script::Latin, Case::Lower) => {
                is_owned()
                    && it.is_first_name()
                    && (!it.is_ordinary() || it.first_name() > 1 && it.person() > 4 && !it.is_verb())
            }
            // «муж лев» gives a sign of the zodiac.
            _ => {
                it.is_first_name()
                    && !is_declined(spelling, it)
                    && (!it.is_ordinary()
                        || it.person() > 4
                        || is_a_word_too(spelling) && spelling.ends_with(['а', 'я', 'ь']))
            }
        };
        let may_be_a_date = || {
            word.case != Case::Title || passage.words.get(index + 1).is_some_and(|next| next.script == Script::Digits)
        };
        is_name
            && spelling.len() > 2
            && !WEEKDAYS.contains(word.key)
            && !(names_a_month(passage, index) && may_be_a_date())
            && self.is_free(&(index..index + 1))
    }
}
