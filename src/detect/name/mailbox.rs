//! The owner's name before a mailbox or other details, however rare or everyday its words are: `Okonjo, Tolu <tokonjo@…>`.

use std::ops::Range;

use super::candidate::entry;
use super::doubt::GREETINGS;
use crate::detect::{Span, chars};
use crate::label::Label;
use crate::language::lexicon::{Entry, lookup};
use crate::language::title::Title;
use crate::language::transliteration::romanize;
use crate::text::{Case, Passage, Script, Word, fold, key_set, slice};

const OPENERS: [&str; 4] = ["<", "&lt;", "[mailto:", "<mailto:"];
const PADDING: [char; 3] = [' ', '"', '\''];
const MOST_WORDS: usize = 5;
const MAX_NOTE_BYTES: usize = 64;
key_set!(TIMES = "am" "pm" "utc" "gmt");

/// The name before this value, if it is a mailbox and a person's.
pub fn owner(passage: &Passage<'_>, value: &Span) -> Option<Range<usize>> {
    let head = slice(passage.text, ..value.range.start);
    let head = OPENERS.iter().find_map(|it| head.strip_suffix(it)).filter(|_| value.label == Label::EMAIL)?;
    let head = head.trim_end_matches(PADDING);
    let (head, is_relayed) = without_note(head).map_or((head, false), |(name, note)| (name, note.contains("via ")));
    let name = display_name(passage, head.trim_end_matches(PADDING).len())?;
    let address = fold(slice(passage.text, value.range.clone()));
    let (local, domain) = address.split_once('@')?;
    let words = passage.words.get(name.clone())?;
    let spelt: Vec<_> = words.iter().map(|word| romanize(&fold(passage.spelling(word)))).collect();
    let entries: Vec<_> = words.iter().map(|word| entry(passage, word)).collect();
    let is_in = |text: &str, word: &String| word.len() > 2 && text.contains(word.as_str());

    let is_a_firm = spelt.iter().any(|word| is_in(domain, word));
    let is_named_after = entries.iter().zip(&spelt).any(|(it, word)| !it.is_ordinary() && is_in(local, word));
    let is_initials = local.len() == spelt.len() && local.chars().all(|c| spelt.iter().any(|word| word.starts_with(c)));
    let is_a_role = !is_initials
        && !is_relayed
        && local.split(['.', '-', '_', '+']).any(|part| lookup(part).is_ordinary() || part.contains("reply"));
    let has_a_name = entries.iter().any(|it| it.is_name() && !it.is_ordinary() && !it.is_a_thing());
    let is_rare = entries.iter().all(|it| !it.is_ordinary());
    let is_proper = is_rare && words.iter().all(|word| word.case != Case::Lower);
    let is_full = matches!(words, [a, b] if is_a_full_name(passage, [a, b]) || is_a_full_name(passage, [b, a]));
    let is_spelt_out = is_full && spelt.iter().all(|word| is_in(local, word));
    let is_a_person =
        is_spelt_out || is_named_after && (is_proper || has_a_name) || !is_a_role && (is_rare && has_a_name || is_full);
    (!is_a_firm && is_a_person).then_some(name)
}

/// The text before what a directory or a relay adds to a name, and that note: `(Finance)`, `via Support`.
fn without_note(head: &str) -> Option<(&str, &str)> {
    let near = chars::behind(head, head.len(), MAX_NOTE_BYTES).rsplit(['\n', '<', '>']).next()?;
    let start = near.rfind(if near.ends_with(')') { " (" } else { " via " })?;
    Some(head.split_at(head.len() - near.len() + start))
}

/// The name that opens a line and leads to this value, though its words be everyday ones: `Bill Price 415-867-2291`.
pub fn on_a_card(passage: &Passage<'_>, value: &Span) -> Option<Range<usize>> {
    let end = passage.word_at(value.range.start);
    let first = end.checked_sub(2).filter(|_| matches!(value.label, Label::PHONE | Label::ADDRESS | Label::EMAIL))?;
    let gap = slice(passage.text, passage.words.get(end - 1)?.end()..value.range.start);
    let is_laid_out =
        (first == 0 || passage.gap_before(first).ends_with('\n')) && matches!(gap, " " | ", " | "\t" | "\n" | "\r\n");
    (is_laid_out && is_full_at(passage, first)).then_some(first..end)
}

/// Whether this word and the next are a common first name and a very common surname, with capitals and in Latin letters.
pub fn is_full_at(passage: &Passage<'_>, first: usize) -> bool {
    let Some([given, family]) = passage.words.get(first..first.saturating_add(2)) else { return false };
    passage.gap_before(first + 1) == " "
        && [given, family].iter().all(|word| word.script == Script::Latin)
        && is_a_full_name(passage, [given, family])
}

fn is_a_full_name(passage: &Passage<'_>, [given, family]: [&Word; 2]) -> bool {
    [given.case, family.case] == [Case::Title; 2]
        && entry(passage, given).first_name() > 1
        && entry(passage, family).surname() > 2
}

/// Two words or more that end at this byte, none of which is an everyday word only.
fn display_name(passage: &Passage<'_>, end: usize) -> Option<Range<usize>> {
    let last = passage.word_at(end).checked_sub(1)?;
    let model = passage.words.get(last).filter(|word| word.end() == end)?;
    let may_be_name = |it: Entry| !it.is_ordinary() || it.first_name() > 1 || it.surname() >= it.ordinary();
    let is_part = |word: &Word| {
        word.is_alphabetic()
            && (word.script == Script::Latin) == (model.script == Script::Latin)
            && (word.case == model.case || [word.case, model.case].contains(&Case::Mixed))
            && Title::of(word.key).is_none()
            && !TIMES.contains(word.key)
            && !GREETINGS.contains(word.key)
            && may_be_name(entry(passage, word))
    };
    let is_joined = |at: usize| at == last || matches!(passage.gap_before(at + 1), " " | "-" | "'" | "’" | ", ");
    let reach = if model.case == Case::Lower { 2 } else { MOST_WORDS };
    let parts =
        (0..=last).rev().take(reach).take_while(|at| is_joined(*at) && passage.words.get(*at).is_some_and(is_part));
    let first = parts.last()?;
    // Only where a header's value starts is a comma the name's own, and between two full names it parts them.
    let opens = first == 0 || passage.gap_before(first).contains([':', ';', '"', '\'', '>', ']', '\n']);
    let mut commas = (first + 1..=last).filter(|at| passage.gap_before(*at) == ", ");
    let first = commas.next_back().filter(|_| !opens || last - first > 2 || commas.next().is_some()).unwrap_or(first);
    (first < last).then_some(first..last + 1)
}
