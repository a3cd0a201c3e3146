//! Languages that are surnames too. One that is taken for a person would be replaced in `Answer in English` as well.

use std::ops::Range;

use super::candidate::is_introduced;
use super::expected::is_a_verb;
use crate::text::{Case, Passage, key_set};

key_set!(LANGUAGES = "english" "french" "irish" "welsh" "dutch" "danish" "polish" "czech" "finnish" "latin");

/// `He wants English labels`, but not `Mr. English` or `English called`.
pub fn is_one(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    let Some([word, next]) = passage.words.get(name.start..=name.end) else { return false };
    LANGUAGES.contains(word.key)
        && passage.gap_before(name.end) == " "
        && next.case == Case::Lower
        && !is_a_verb(next.key)
        && !is_introduced(passage, name.start)
}
