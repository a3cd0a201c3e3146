//! Chinese characters in Latin letters. Each has one reading here, the usual one in names.

use super::han::{FIRST_CHARACTER, TABLE_CHARACTERS, simplify};

/// `data/build/pinyin.py` describes the format.
static TABLE: (&[u8], &[u8]) = include_bytes!("../../data/words/pinyin.bin").split_at(2 * TABLE_CHARACTERS);

/// One syllable for each character, in lower case and without tones. `None` unless every character has one.
pub fn syllables(text: &str) -> Option<Vec<&'static str>> {
    simplify(text).chars().map(syllable).collect()
}

/// The syllables as one word.
pub fn word(text: &str) -> Option<String> {
    syllables(text).map(|syllables| syllables.concat())
}

/// Whether a word in lower case is one syllable or two.
pub fn is_short_word(word: &str) -> bool {
    !word.is_empty()
        && (0..word.len().min(7))
            .filter_map(|at| word.split_at_checked(at))
            .any(|(a, b)| is_syllable(a) && is_syllable(b))
}

/// For a word in lower case. The empty one counts.
pub fn is_syllable(word: &str) -> bool {
    all().binary_search_by(|it| it.trim_ascii().cmp(word.as_bytes())).is_ok()
}

/// The reading of a simplified character.
pub fn syllable(character: char) -> Option<&'static str> {
    let number = TABLE.0.as_chunks().0.get((character as usize).wrapping_sub(FIRST_CHARACTER))?;
    let padded = all().get(usize::from(u16::from_le_bytes(*number)))?;
    str::from_utf8(padded.trim_ascii()).ok().filter(|syllable| !syllable.is_empty())
}

/// In order. The first is empty.
fn all() -> &'static [[u8; 6]] {
    TABLE.1.as_chunks().0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_as_names_are() {
        assert_eq!(["志強", "曾", "长安", "吕"].map(|it| word(it).unwrap()), ["zhiqiang", "zeng", "changan", "lu"]);
        assert_eq!(word("A座"), None);
    }

    #[test]
    fn a_given_name_has_one_syllable_or_two() {
        assert!(["na", "xiaoming", "zhuangzhuang"].iter().all(|word| is_short_word(word)));
        assert!(!["", "solve", "xiaomingming", "fong"].iter().any(|word| is_short_word(word)));
    }
}
