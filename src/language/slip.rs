//! Slips of the hand.

use crate::text::slice;

/// A quick test that passes if the word is within one slip of the hand of something that starts with the stem.
pub fn starts_within_a_slip(word: &str, stem: &str) -> bool {
    let same = word.chars().zip(stem.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum::<usize>();
    let [word, stem] = [word, stem].map(|text| slice(text, same..));
    fn after(text: &str, letters: usize) -> &str {
        slice(text, text.chars().take(letters).map(char::len_utf8).sum::<usize>()..)
    }
    [(1, 1), (0, 1), (1, 0), (2, 2)].iter().any(|&(own, its)| after(word, own).starts_with(after(stem, its)))
}

/// Whether one slip of the hand parts the words: a letter added, dropped or changed, or two neighbours swapped.
pub fn one_slip_apart(a: &str, b: &str) -> bool {
    let (mut a, mut b) = (a.chars(), b.chars());
    loop {
        let (from_a, from_b) = (a.as_str(), b.as_str());
        let (x, y) = (a.next(), b.next());
        if x != y {
            let swapped = a.clone().next() == y && b.clone().next() == x && a.clone().skip(1).eq(b.clone().skip(1));
            return swapped || a.as_str() == b.as_str() || a.as_str() == from_b || from_a == b.as_str();
        }
        if x.is_none() {
            return false;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn the_quick_test_turns_away_another_word() {
        assert!(!starts_within_a_slip("доставка", "громов") && !starts_within_a_slip("грамав", "громов"));
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn the_quick_test_passes_every_slip(word in "[aя]{0,6}", stem in "[aя]{0,4}", ending in "[aя]{0,2}") {
            let form = format!("{stem}{ending}");
            prop_assert!(!one_slip_apart(&word, &form) || starts_within_a_slip(&word, &stem));
        }
    }
}
