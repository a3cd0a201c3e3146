//! Chinese words, and the characters that names are made of.

use super::table::Table;
use crate::text::{Passage, Script, key, key_set};

static WORDS: Table<'static> = Table::new(include_bytes!("../../data/words/chinese.table"));
/// Costs with their bits inverted: most are [`NEVER`], and the module's file leaves runs of zeros out.
static CHARACTERS: &[[u8; 8]] = include_bytes!("../../data/words/characters.bin").as_chunks().0;
static SIMPLIFIED: &[[u8; 2]] = include_bytes!("../../data/words/simplified.bin").as_chunks().0;
pub(super) const FIRST_CHARACTER: usize = 0x4e00;
pub(super) const TABLE_CHARACTERS: usize = 0xa000 - FIRST_CHARACTER;

key_set!(DOUBLE_SURNAMES = "欧阳" "司马" "上官" "诸葛" "司徒" "夏侯" "皇甫" "尉迟" "公孙" "慕容" "长孙" "宇文" "令狐" "轩辕"
    "端木" "南宫" "独孤" "申屠" "澹台" "呼延" "司空" "濮阳" "淳于" "拓跋");

/// How unlikely something is, in eighths of a nat.
pub type Cost = u8;
pub const NEVER: Cost = Cost::MAX;

/// The cost of a character in each role.
#[derive(Clone, Copy)]
pub struct Character {
    /// As a word of its own.
    pub alone: Cost,
    pub surname: Cost,
    /// First and second in a given name.
    pub given: [Cost; 2],
    /// First, inside and last in a foreign name that is spelt by sound.
    pub sound: [Cost; 3],
    /// That a foreign name which ends with it is a person's and not a town's.
    pub ends_a_person: Cost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Person,
    Place,
    Organisation,
    /// A name of which the lists cannot tell whether it is a person's.
    Doubtful,
    Other,
}

#[inline]
pub fn character(character: char) -> Character {
    let row = CHARACTERS.get((character as usize).wrapping_sub(FIRST_CHARACTER));
    let [alone, surname, given_1, given_2, sound @ .., ends_a_person] =
        (!row.map_or(0, |row| u64::from_le_bytes(*row))).to_le_bytes();
    Character { alone, surname, given: [given_1, given_2], sound, ends_a_person }
}

/// `None` unless the character is a traditional one. Both forms take three bytes.
#[inline]
fn simplified_form(character: char) -> Option<char> {
    let code = u16::from_le_bytes(*SIMPLIFIED.get((character as usize).wrapping_sub(FIRST_CHARACTER))?);
    char::from_u32(code.into()).filter(|_| code != 0)
}

/// The text in simplified characters, which are all that the dictionary has. Every byte offset stays as it is.
pub fn simplify(text: &str) -> String {
    text.chars().map(|character| simplified_form(character).unwrap_or(character)).collect()
}

fn has_traditional(passage: &Passage<'_>) -> bool {
    let characters = passage.figures().filter(|(_, word)| word.script == Script::Han);
    characters.flat_map(|(_, word)| passage.spelling(word).chars()).any(|it| simplified_form(it).is_some())
}

/// Calls `read` with the passage in simplified characters.
pub fn in_simplified<T>(passage: &Passage<'_>, mut read: impl FnMut(&Passage<'_>) -> T) -> T {
    if_traditional(passage, &mut read).unwrap_or_else(|| read(passage))
}

/// [`in_simplified`], but only for a passage that has traditional characters.
pub fn if_traditional<T>(passage: &Passage<'_>, read: impl FnOnce(&Passage<'_>) -> T) -> Option<T> {
    passage.simplified(|| has_traditional(passage).then(|| simplify(passage.text))).map(|passage| read(&passage))
}

/// The text with those traditional characters of `model` whose simplified forms it has. `None` if there are none.
pub fn with_forms_of(model: &str, text: &str) -> Option<String> {
    let form = |character| model.chars().find(|it| simplified_form(*it) == Some(character));
    text.contains(|it| form(it).is_some()).then(|| text.chars().map(|it| form(it).unwrap_or(it)).collect())
}

/// The cost and class of a dictionary word of two to five characters.
#[inline]
pub fn word(text: &str) -> Option<(Cost, Class)> {
    word_with_key(key(text))
}

#[inline]
pub fn word_with_key(key: u64) -> Option<(Cost, Class)> {
    use Class::*;
    let [cost, class, ..] = WORDS.get(key)?.to_le_bytes();
    Some((cost, *[Other, Person, Place, Organisation, Doubtful].get(usize::from(class)).unwrap_or(&Other)))
}

/// Whether a dictionary word is also what many people are called: 建国, 浩然.
pub fn is_given_name(text: &str) -> bool {
    WORDS.get(key(text)).is_some_and(|bits| bits >> 16 & 1 != 0)
}

/// Whether the dictionary has it as something other than a person's name.
pub fn is_word(text: &str) -> bool {
    word(text).is_some_and(|(_, class)| class != Class::Person)
}

/// The length in bytes of the surname that the text starts with; 0 if it starts with none.
#[inline]
pub fn surname_len(text: &str) -> usize {
    if text.get(..6).is_some_and(|double| DOUBLE_SURNAMES.contains(key(double))) {
        return 6;
    }
    text.chars().next().filter(|first| character(*first).surname != NEVER).map_or(0, char::len_utf8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_surname_has_one_character_or_two() {
        assert_eq!(["王伟", "欧阳娜", "的确", "wang", ""].map(surname_len), [3, 6, 0, 0, 0]);
    }

    #[test]
    fn simplifying_moves_no_byte() {
        assert_eq!(simplify("歐陽華的電話, 乾隆 and Ёж"), "欧阳华的电话, 乾隆 and Ёж");
        let all: String = ('\0'..=char::MAX).collect();
        assert!(all.char_indices().map(|(at, _)| at).eq(simplify(&all).char_indices().map(|(at, _)| at)));
    }

    #[test]
    fn words_are_told_from_names() {
        assert!(is_word("王国") && is_word("快递"));
        assert!(!is_word("王伟"));
    }
}
