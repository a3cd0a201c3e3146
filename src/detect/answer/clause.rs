//! The clauses of an answer, without the words that only lead in to a value or close it: `Sure, it's …, thanks`.

use std::ops::Range;

use crate::text::{Passage, Script, Word, key_set};

const MAX_CLAUSES: usize = 8;
const MAX_VALUE_WORDS: usize = 8;

key_set!(LEAD_INS = "it" "its" "s" "is" "was" "that" "this" "i" "m" "am" "my" "the" "sure" "yes" "yeah" "yep" "ok" "okay"
    "mine" "last" "first" "name" "surname" "number" "code" "номер" "фамилия" "имя"
    "under" "just" "should" "be" "use" "try" "это" "да" "конечно" "ну" "вот" "я" "мой" "моя" "мое" "на" "меня" "зовут"
    "просто" "можно" "здравствуйте" "привет" "hi" "hello" "是" "我" "的" "叫" "姓" "免" "贵" "就" "好" "嗯");
key_set!(CLOSINGS = "please" "pls" "thanks" "thx" "пожалуйста" "спасибо" "вроде" "кажется" "啊" "呀" "吧");
key_set!(CONJUNCTIONS = "and" "or" "или");
// Each starts the next part of a sentence. «И» may be an initial, but not after a value's first word.
key_set!(JOINTS = "and" "or" "или" "и" "或" "和");
key_set!(PREPOSITIONS = "to" "at" "on" "in" "for" "на" "в" "для" "改" "换" "了");

/// Their bytes, with the signs that cling to the first word: `+1`, `(415)`.
pub fn all_in(passage: &Passage<'_>) -> Vec<Range<usize>> {
    let (mut clauses, mut first) = (Vec::new(), 0);
    for (index, word) in passage.words.iter().enumerate() {
        let is_conjunction = CONJUNCTIONS.contains(word.key) || passage.spelling(word) == "и" && index > first;
        if is_conjunction || ends_with(passage, index) {
            clauses.extend(core(passage, first..index + usize::from(!is_conjunction)));
            first = index + 1;
        }
    }
    clauses.truncate(MAX_CLAUSES);
    clauses
}

/// Whether a clause ends with this word. A full stop after a letter or two is an initial's or an abbreviation's.
pub fn ends_with(passage: &Passage<'_>, index: usize) -> bool {
    let Some(word) = passage.words.get(index) else { return false };
    let gap = passage.gap_before(index + 1);
    let is_short = || word.is_alphabetic() && passage.spelling(word).chars().nth(2).is_none();
    index + 1 == passage.words.len()
        || gap.contains([',', ';', '!', '?', '\n', '，', '。', '；', '、', '！'])
        || gap.starts_with(". ") && !is_short()
        || numbers_an_item(passage, index, word)
}

/// The bytes of the few words from this one to the end of its clause, or if `is_open` to a preposition.
pub fn value(passage: &Passage<'_>, first: usize, is_open: bool) -> Option<Range<usize>> {
    let is_next_part = |word: &Word| JOINTS.contains(word.key) || is_open && PREPOSITIONS.contains(word.key);
    let is_last = |at: &usize| ends_with(passage, *at) || passage.words.get(at + 1).is_some_and(is_next_part);
    core(passage, first..(first..first + MAX_VALUE_WORDS).find(is_last)? + 1)
}

/// The `1.` or `2)` of a list.
fn numbers_an_item(passage: &Passage<'_>, index: usize, word: &Word) -> bool {
    word.script == Script::Digits
        && word.range().len() == 1
        && (index == 0 || passage.gap_before(index).contains('\n'))
        && [". ", ") "].iter().any(|mark| passage.gap_before(index + 1).starts_with(mark))
        && index + 1 < passage.words.len()
}

/// The bytes of a clause that may be a value.
pub fn core(passage: &Passage<'_>, words: Range<usize>) -> Option<Range<usize>> {
    let is_lead_in = |index: usize, word: &Word| {
        // `M. Stone` starts with an initial, and `use4me` is one piece.
        let is_apart =
            word.script == Script::Han || passage.gap_before(index + 1).starts_with([' ', ',', '\'', '’', ':']);
        LEAD_INS.contains(word.key) && is_apart || numbers_an_item(passage, index, word)
    };
    let mut words = words.clone().zip(passage.words.get(words)?);
    let (index, first) = words.find(|(index, word)| !is_lead_in(*index, word))?;
    let last = words.map(|(_, word)| word).rfind(|word| !CLOSINGS.contains(word.key)).unwrap_or(first);
    let gap = passage.gap_before(index);
    let signs = gap.len() - gap.trim_end_matches(|c| "+(@#$%^&*_".contains(c)).len();
    Some(first.start() - signs..last.end())
}
