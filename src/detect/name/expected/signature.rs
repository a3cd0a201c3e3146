//! A common first name that is all of a message's last sentence: «Жду ответа. Роман», `Thanks 🙏 michael`, `-john`.

use super::Reader;
use super::part::is_only_given;
use crate::detect::name::candidate::entry;
use crate::detect::name::doubt::{TECHNICAL, names_a_month};
use crate::text::{Case, is_letter};

/// They join a word to the rest of a sentence, a path or a list.
const JOINING: &str = ",:;/\\_=(<[{\"'«@#$%&*+|`";

impl Reader<'_> {
    pub(super) fn signs_the_message(&self, index: usize) -> bool {
        let passage = self.tokens.passage;
        let Some([.., word]) = passage.words.get(..=index).filter(|all| all.len() == passage.words.len() && index > 0)
        else {
            return false;
        };
        let (gap, it) = (passage.gap_before(index), entry(passage, word));
        // A dash with no space after it would start an option, but not a line.
        let is_dashed = gap.ends_with("\n-") || gap.ends_with("\n~");
        let opens = is_dashed
            || gap.ends_with(' ')
                && gap.contains(|c: char| matches!(c, '.' | '!' | '?' | ')') || c >= '\u{2600}' && !is_letter(c))
                && !gap.contains(|c| JOINING.contains(c))
                && self.is_free(&(index..index + 1));
        let is_name = match word.case {
            Case::Title => it.first_name() > 1 && (!it.is_place() || it.person() > 5),
            Case::Lower => is_only_given(it),
            _ => false,
        };
        let is_abbreviated =
            gap == ". " && passage.words.get(index - 1).is_some_and(|it| passage.spelling(it).chars().nth(3).is_none());
        let is_cut_short = ["..", "…"].iter().any(|dots| passage.gap_before(index + 1).contains(dots));
        opens
            && is_name
            && !is_abbreviated
            && !is_cut_short
            && passage.field.name.is_empty()
            && !TECHNICAL.contains(word.key)
            && !names_a_month(passage, index)
    }
}
