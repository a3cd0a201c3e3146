//! Names that are also ordinary words: Вера, Роман, Will, Mark.

use std::ops::Range;

use super::spelling::{Written, is_space, span};
use crate::detect::name::{has_another_sense, is_a_greeting, names_a_thing};
use crate::detect::source;
use crate::language::lexicon::lookup;
use crate::language::title::Title;
use crate::text::{Case, Passage, Script, holds, key, key_set, slice, words};

// Words after which a capitalised word names a type.
key_set!(DECLARES = "struct" "enum" "class" "impl" "trait" "type" "interface" "new" "fn" "def" "mut" "dyn" "extends"
    "import" "use" "return" "the" "a" "an");

// Words that show the first word of a sentence to be an ordinary one: «Вера в успех», "Will you", "Mark the".
key_set!(FOLLOWS_ORDINARY = "в" "во" "на" "о" "об" "к" "ли" "the" "a" "an" "i" "you" "we" "it" "they" "he" "she"
    "this" "that" "as" "all" "be" "not" "my" "your" "of" "there" "any" "these" "those" "me" "us" "them" "богу");

// Syllables of East Asian names that open far more English sentences as words: `My order`, `An error`.
key_set!(OPENERS = "my" "an" "do" "he" "so" "to" "no" "in" "on" "the" "you");

// Words that an object follows, and never a verb.
key_set!(TAKES_PEOPLE = "for" "with" "from" "by" "under" "put" "write" "add" "ask" "tell" "call" "text" "email"
    "thank");

key_set!(NAME_FIELDS = "имя" "фамилия" "отчество" "фио" "initial" "initials");

/// Signs that prose does not have, and how many bytes from a word they count.
const CODE: [&str; 9] = ["::", "()", ");", "):\n", " = ", "{\n", "};", "\n    ", "/// "];
const NEAR: usize = 80;
const QUOTES: [char; 2] = ['"', '\''];

/// A capital letter outweighs a rare ordinary meaning.
pub fn is_ordinary(word: &Written, case: Case) -> bool {
    let entry = lookup(&word.plain);
    let is_rare = entry.ordinary() == 1 && case == Case::Title;
    word.plain.chars().nth(2).is_none() || entry.is_ordinary() && !is_rare
}

pub fn is_listed(word: &Written) -> bool {
    lookup(&word.plain).is_name()
}

/// Whether its neighbours make a word of what is otherwise only a name: `don't`, `on April 2`.
pub fn is_another_word(passage: &Passage<'_>, at: usize) -> bool {
    let is_negated = matches!(passage.gap_before(at + 1), "'" | "’")
        && passage.words.get(at + 1).is_some_and(|next| next.key == const { key("t") });
    is_negated || has_another_sense(passage, at)
}

/// For a name that is also an ordinary word: whether it is written as only a name is.
pub fn stands_as_name(passage: &Passage<'_>, at: &Range<usize>) -> bool {
    let (before, after) = (passage.gap_before(at.start), passage.gap_before(at.end));
    let (previous, next) = (at.start.checked_sub(1).and_then(|at| passage.words.get(at)), passage.words.get(at.end));
    let is_ordinary_use = is_space(after) && next.is_some_and(|word| FOLLOWS_ORDINARY.contains(word.key));
    let is_capitalised = passage.words.get(at.start).is_some_and(|word| word.case == Case::Title);
    if previous.is_none() && next.is_none() {
        return is_capitalised && !names_a_thing(passage)
            || passage.field.name.is_empty()
            || is_name_field(passage.field.name);
    }
    if is_announced(passage, at) && !is_near_code(passage, at) {
        return true;
    }
    if !is_capitalised {
        // The nouns that govern a preposition are first names.
        let is_russian_surname = passage
            .words
            .get(at.start)
            .is_some_and(|it| it.script == Script::Cyrillic && !lookup(passage.spelling(it)).is_first_name());
        return is_named_hastily(passage, at.start)
            && (is_russian_surname || !is_ordinary_use)
            && !is_in_code(passage, at);
    }
    if is_in_code(passage, at) {
        // A source file's strings are captions, and what it has in brackets are types.
        return fills_a_cell(before, after) && !source::surrounds(passage.text, span(passage, at));
    }
    let starts_sentence = previous.is_none() || before.contains(['.', '!', '?', '\n', '/', '#', '*', '"', '«']);
    if starts_sentence {
        let is_opener = at.len() == 1 && passage.words.get(at.start).is_some_and(|word| OPENERS.contains(word.key));
        !(is_ordinary_use || is_opener && is_space(after))
    } else {
        !(is_space(before) && previous.is_some_and(|word| DECLARES.contains(word.key)))
    }
}

/// By the word before, in any letter case: `MS STONE`, `H STONE`, `thanks hope!`, `the Stone account`.
fn is_announced(passage: &Passage<'_>, at: &Range<usize>) -> bool {
    key_set!(OWNED = "account" "order" "family" "booking" "reservation" "wedding" "household" "residence" "estate");
    let Some([previous, word]) = passage.words.get(at.start.wrapping_sub(1)..at.start + 1) else { return false };
    let (next, after) = (passage.words.get(at.end), passage.gap_before(at.end));
    let is_shown = match previous.key {
        it if it == const { key("the") } => word.case == Case::Title && next.is_some_and(|it| OWNED.contains(it.key)),
        it if is_a_greeting(it) => next.is_none() || after.starts_with([',', '!', '.', '\n', '\r']),
        it if Title::of(it).is_some() => {
            it != const { key("miss") } && (previous.case != Case::Lower || it != const { key("ms") })
        }
        _ => word.case == Case::Upper && matches!(passage.spelling(previous).as_bytes(), [b'B'..=b'H' | b'J'..=b'Z']),
    };
    is_shown && matches!(passage.gap_before(at.start), " " | ". " | ", ")
}

/// Whether the gaps are those around a log's string or a table's cell: `args=('%Stone%',)`, `| Stone |`, `<td>Stone</td>`.
fn fills_a_cell(before: &str, after: &str) -> bool {
    let (before, after) = (before.trim_end_matches([' ', '%']), after.trim_start_matches([' ', '%']));
    let is_a_border = |mark: char| matches!(mark, '|' | '\t' | ';');
    before.ends_with(QUOTES) && after.starts_with(QUOTES)
        || before.ends_with('>') && after.starts_with("</")
        || before.ends_with(is_a_border) && (after.starts_with(is_a_border) || after.starts_with(['\n', '\r']))
}

/// One who starts a message without a capital gives none to names. An English word must then be an object, since it may
/// be a verb: `put mark on it`, but not `please mark order 5`.
fn is_named_hastily(passage: &Passage<'_>, index: usize) -> bool {
    let (Some(first), Some(word)) = (passage.words.first(), passage.words.get(index)) else { return false };
    let entry = lookup(passage.spelling(word));
    let is_object = || {
        let previous = passage.words.get(index.wrapping_sub(1));
        is_space(passage.gap_before(index)) && previous.is_some_and(|word| TAKES_PEOPLE.contains(word.key))
    };
    let is_seldom_a_word =
        entry.person() > 4 || entry.ordinary() < 2 + u32::from(entry.is_nominative() || entry.is_surname());
    [first.case, word.case] == [Case::Lower; 2]
        && if word.script == Script::Cyrillic { is_seldom_a_word } else { is_object() }
}

pub fn is_name_field(field: &str) -> bool {
    let field_words = words(field);
    field.to_lowercase().contains("name") || field_words.iter().any(|word| NAME_FIELDS.contains(word.key))
}

pub fn is_in_code(passage: &Passage<'_>, at: &Range<usize>) -> bool {
    let goes_on = passage.words.get(at.end).is_some();
    is_code(passage.gap_before(at.start), passage.gap_before(at.end), goes_on) || is_near_code(passage, at)
}

fn is_near_code(passage: &Passage<'_>, at: &Range<usize>) -> bool {
    let (text, word) = (passage.text, span(passage, at));
    let around = text.floor_char_boundary(word.start.saturating_sub(NEAR))..text.floor_char_boundary(word.end + NEAR);
    CODE.iter().any(|sign| holds(slice(text, around.clone()), sign))
}

/// Whether the punctuation around a word is a program's.
fn is_code(before: &str, after: &str, goes_on: bool) -> bool {
    let glued = goes_on && matches!(after, "" | ".");
    glued
        || before.ends_with(['_', '.', ':', '<', '&', '(', '[', '{', '`', '@', '$', '/', '\t'])
        || ["  ", "-> ", "=> ", "= ", "| ", "{ "].iter().any(|code| before.ends_with(code))
        || after.starts_with(['_', '(', '<', '>', '[', ']', '{', '}', '`', ';', '=', '/'])
        || ["::", " {", " }", " =", ",\n", ",\r"].iter().any(|code| after.starts_with(code))
}
