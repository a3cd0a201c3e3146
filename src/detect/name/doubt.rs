//! How much more proof a name needs than the network thinks. Its training text has far more names in lower case, and far
//! fewer odd words, than real text has. The amounts are log odds, set by trial.

use std::ops::Range;

use super::token::{Gap, Shape, Token, Tokens};
use crate::detect::address::reader::{At, Reader};
use crate::detect::address::vocabulary::{COUNTRY, TOWN};
use crate::detect::birth_date::month;
use crate::language::lexicon::Entry;
use crate::language::title::Title;
use crate::text::{Case, Passage, Script, key, key_set};

/// The lowest that [`doubt`] gives.
pub const LEAST: f32 = -3.5;

key_set!(INSIDE = "в" "во" "in");
key_set!(pub CONJUNCTIONS = "и" "или" "and" "or");
key_set!(pub DETERMINERS = "the" "a" "an" "one" "two" "my" "your" "our");
// What programs call platforms, languages, tools, calendars and charsets.
key_set!(pub TECHNICAL = "ada" "pascal" "ruby" "julia" "haskell" "erlang" "crystal" "darwin" "cassandra" "kafka" "jenkins"
    "travis" "hugo" "jekyll" "mercury" "aurora" "athena" "alexa" "siri" "maya" "julian" "gregorian" "roman" "german"
    "mac");
// The word lists do not know interjections for ordinary words.
key_set!(pub GREETINGS = "dear" "hello" "hallo" "hi" "hiya" "hey" "heya" "howdy" "greetings" "thanks" "thx" "cheers" "congrats"
    "congratulations" "kudos" "bye" "goodbye" "regards" "attn");

/// `first_word` is the one that the name grew from.
pub fn doubt(tokens: &mut Tokens<'_>, first_word: usize, name: &Range<usize>) -> f32 {
    let mut any = |test: fn(Token) -> bool| name.clone().any(|index| test(tokens.get(index)));
    let has_sure_word = any(|Token { entry, .. }| entry.person() > 5 && entry.ordinary() < 2);
    let has_first_name = any(|Token { entry, .. }| {
        entry.is_first_name() && (entry.ordinary() < 3 || entry.person() > 4) || entry.is_mistyped_name()
    }) || name.len() > 1
        && any(|token| token.entry.first_name() > 1)
        && any(|token| token.entry.surname() > 2 && token.entry.person() > 6);
    let has_rare_word = any(|token| !token.entry.is_ordinary() || token.entry.first_name() > 2);
    let has_initials = name.len() > 2 && any(|token| token.is_initial() && token.gap == Gap::Dot);
    let has_surname = any(|token| token.sound > 6 || token.sound > 4 && token.entry.is_name());
    let Token { entry, shape, gap, cyrillic, letters, .. } = tokens.get(first_word);
    let (before, after) = (tokens.beside(name.start, -1), tokens.get(name.end));
    let opens = !matches!(gap, Gap::Space | Gap::Comma);
    let is_usual = entry.person() > 5 || entry.first_name() > 1 && entry.person() == 0;
    // Word vectors do not tell a banker or a hare from a person who is called so.
    let is_creature = cyrillic && entry.is_animate() && entry.ordinary() > 1;
    // A name that opens a sentence is its subject: «Ангелы» is no form of Ангела there.
    let is_other_word = cyrillic && opens && entry.ordinary() > 1 && !entry.is_nominative();
    let is_well_known = is_usual
        && !is_other_word
        && (!entry.is_ordinary()
            || entry.first_name() > 1
            || entry.is_name() && !is_creature && (!opens || entry.person() > 6));
    let is_number = |token: Token| token.shape.is_number();
    // `we miss Paris`, `20 ms`
    let is_other_sense = before.shape == Shape::Lower
        && (before.key == key("miss") || before.key == key("ms") && is_number(tokens.beside(name.start, -2)));
    // `MS Teams`, `the MR Pipeline`
    let is_acronym = before.shape == Shape::Upper && shape == Shape::Title && gap == Gap::Space && entry.ordinary() > 1;
    let is_addressed = Title::of(before.key).is_some() && !is_other_sense && !is_acronym;
    // `Refund Kowalski`: the first word of a sentence, if it is a verb, is an order to do something to somebody.
    let follows_order = !cyrillic && gap == Gap::Space && before.entry.is_verb() && leads_in(before);
    let is_greeted = !cyrillic && !opens && GREETINGS.contains(before.key);
    let may_be_person = entry.person() > 4 || entry.person() == 0 && !entry.is_ordinary();
    let is_only_a_name = !entry.is_ordinary() && entry.person() > 6 && entry.capitalised() > 4 && letters > 3;
    let is_signature = after.shape == Shape::Absent
        && (gap == Gap::Comma || cyrillic && !entry.is_ordinary() && entry.first_name() > 1 && entry.is_nominative());
    let follows_number =
        gap == Gap::Space && is_number(before) && (is_number(tokens.beside(name.start, -2)) || before.letters > 9);
    let precedes_number = after.shape == Shape::LongNumber && matches!(after.gap, Gap::Space | Gap::Comma)
        || is_number(after) && is_number(tokens.get(name.end + 1)) && after.gap != Gap::Line;
    // «Кузнецов» is a plural too, and `Gary` a town, but seldom.
    let is_common_surname = || {
        let spelling = tokens.passage.words.get(first_word).map_or("", |word| tokens.passage.spelling(word));
        entry.is_common_surname() && ["ов", "ев", "ёв", "ин"].iter().any(|it| spelling.ends_with(it))
    };
    // A small letter says little of a common surname, and nothing where the writer has no capitals at all.
    let is_hasty_surname = || {
        let mut near = tokens.passage.words.iter().take(first_word + 8).skip(first_word.saturating_sub(7));
        let is_sure = !entry.is_ordinary() && !entry.is_place() && entry.person() > 5 && letters > 4;
        is_sure && (entry.surname() > 2 || entry.is_surname() && near.all(|word| word.case == Case::Lower))
    };
    let may_be_thing =
        INSIDE.contains(before.key) || DETERMINERS.contains(before.key) || entry.is_place() && before.key == key("to");
    let is_among_the_commonest =
        !may_be_thing && if cyrillic { is_common_surname() } else { is_plain_first_name(entry) && entry.person() > 6 };
    let [in_cyrillic, in_latin] = match (shape == Shape::Title, name.len() > 1) {
        (_, true) if has_first_name && precedes_number => [-3.0, -3.0],
        (true, true) if has_first_name && !has_rare_word => [-1.0, 2.0],
        (_, true) if has_first_name => [-1.0, 0.0],
        (true, true) if has_initials => [-2.0, -1.0],
        (true, true) if has_sure_word || has_surname => [0.0, 0.0],
        (true, true) => [0.5, 1.0],
        (false, true) if has_sure_word || has_surname => [3.0, 0.0],
        (false, true) => [6.0, 3.0],
        (true, false) if is_among_the_commonest => [LEAST, if entry.is_place() { -2.0 } else { LEAST }],
        (true, false) if is_addressed || is_greeted && may_be_person => [-2.0, -2.0],
        (true, false) if follows_order && has_sure_word && !entry.is_place() => [-2.0, -1.0],
        (_, false) if is_signature && has_first_name => [-2.0, -1.0],
        (false, false) if follows_number && has_first_name && is_usual => [0.0, -1.5],
        (false, false) if follows_number && has_first_name => [if entry.person() > 4 { 0.0 } else { 2.0 }, 2.0],
        (true, false) if is_well_known && entry.is_place() => [-1.5, 1.5],
        (true, false) if is_well_known && has_first_name => [-1.5, -0.2],
        (true, false) if is_well_known && entry.is_surname() && (!opens || !entry.is_ordinary()) => [-3.5, 0.3],
        (true, false) if is_well_known => [-2.0, 0.3],
        (true, false) if opens && has_surname => [3.5, 3.0],
        (true, false) if opens => [4.5, 3.8],
        (true, false) if entry.is_ordinary() && entry.person() < 5 => [2.5, 3.8],
        (true, false) if has_surname => [0.5, 3.0],
        (true, false) => [1.0, 4.8],
        (false, false) if has_first_name && is_only_a_name => [2.5, 1.0],
        (false, false) if has_first_name && is_well_known => [2.5, 2.8],
        (false, false) if has_first_name && entry.person() > 4 => [3.5, 4.0],
        (false, false) if is_hasty_surname() => [0.0, 4.0],
        (false, false) => [7.0, 4.0],
    };
    by_neighbours(tokens, name, has_first_name) + if cyrillic { in_cyrillic } else { in_latin }
}

/// One of the commonest first names, which is no other word.
pub fn is_plain_first_name(entry: Entry) -> bool {
    entry.first_name() > 2 && !entry.is_ordinary() && entry.person() > 5
}

/// Whether the word only leads up to a name: a title, or a greeting or an everyday word that owes its capital to its
/// place, as in `Hey Murphy` and `Ask Kowalski`.
pub fn leads_in(Token { key, entry, gap, cyrillic, .. }: Token) -> bool {
    let is_everyday = !cyrillic && entry.ordinary() > 1 && entry.first_name() < 2 && entry.person() < 3;
    let opens = !matches!(gap, Gap::Space | Gap::Hyphen | Gap::Apostrophe);
    opens && (is_everyday || GREETINGS.contains(key)) || Title::of(key).is_some()
}

/// Whether the words are, or end, the name of a listed place that has several: `Santa Monica`, `Ann Arbor`.
pub fn is_a_place(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    let (r, last) = (Reader(passage), name.end as At - 1);
    let first = r.is_script(last, Script::Latin).then(|| r.entry_ending(last, TOWN | COUNTRY)).flatten();
    first.is_some_and(|first| first < last && first <= name.start as At)
}

pub fn is_a_greeting(word: u64) -> bool {
    GREETINGS.contains(word)
}

pub fn names_a_month(passage: &Passage<'_>, index: usize) -> bool {
    passage.words.get(index).is_some_and(|word| month::named(passage.spelling(word)).is_some())
}

/// The doubt of a name whose neighbours show it to be a place, a brand or a month.
fn by_neighbours(tokens: &mut Tokens<'_>, name: &Range<usize>, has_first_name: bool) -> f32 {
    let [far, before, own] = [-2, -1, 0].map(|offset| tokens.beside(name.start, offset));
    let (after, is_lone, is_spaced) = (tokens.get(name.end), name.len() == 1, own.gap == Gap::Space);
    // Things are in places, and seldom in people.
    let is_inside = own.cyrillic && is_spaced && !has_first_name && INSIDE.contains(before.key);
    // The other half of a double name would have joined it.
    let is_half_a_word = own.cyrillic && is_lone && after.gap == Gap::Hyphen && after.shape == Shape::Title;
    let is_paired_place = is_lone
        && CONJUNCTIONS.contains(before.key)
        && [own, far].iter().all(|token| token.entry.is_place())
        && far.entry.person() < 3;
    // `the Murphy bed`
    let is_brand = DETERMINERS.contains(before.key) && after.gap == Gap::Space && after.entry.is_goods();
    // Russian text keeps Latin letters for brands and titles.
    let is_plain_word = |Token { entry, .. }: Token| entry.is_ordinary() && !entry.is_name();
    let is_borrowed = !own.cyrillic
        && [far, before, after].iter().any(|token| token.cyrillic)
        && match name.len() {
            1 => own.entry.first_name() < 2 || own.shape != Shape::Title,
            _ => own.shape == Shape::Lower && name.clone().any(|index| is_plain_word(tokens.get(index))),
        };
    // «12 марта», `June 2024`, `May, Jun, Jul`. Russian months take no capital.
    let names_a_month = |index: usize| names_a_month(tokens.passage, index);
    let is_month = is_lone
        && (!own.cyrillic || own.shape == Shape::Lower && own.entry.ordinary() > 1)
        && names_a_month(name.start)
        && (is_spaced && before.shape == Shape::ShortNumber
            || after.gap == Gap::Space && after.shape == Shape::LongNumber && after.letters == 4
            || names_a_month(name.start.wrapping_sub(1)) && names_a_month(name.end));
    let doubts = [
        (is_month || is_half_a_word || is_paired_place || is_borrowed && own.entry.first_name() < 2, 6.0),
        (is_brand || is_borrowed || !own.cyrillic && !has_first_name && has_version(after), 4.0),
        (is_inside, 3.0),
    ];
    doubts.iter().find(|(applies, _)| *applies).map_or(0.0, |(_, doubt)| *doubt)
}

/// Whether what comes after a name makes it a product's: `Modula-2`.
fn has_version(after: Token) -> bool {
    after.shape == Shape::ShortNumber && after.gap == Gap::Hyphen
}

/// The further doubt of a name in Latin letters if it stands in source code, where most are variables, types, or the
/// eponyms of algorithms. A full name and a string of data raise none.
pub fn in_source(tokens: &mut Tokens<'_>, name: &Range<usize>) -> f32 {
    let [first, last] = [name.start, name.end - 1].map(|index| {
        let is_upper = tokens.passage.words.get(index).is_some_and(|word| word.case == Case::Upper);
        let token = tokens.get(index);
        Token { shape: if is_upper { Shape::Upper } else { token.shape }, ..token }
    });
    let is_titled = first.shape == Shape::Title;
    let is_technical = name.len() == 1 && (TECHNICAL.contains(first.key) || first.key == key("jan"));
    // `("han", "Han")`
    let mut near = tokens.passage.words.iter().skip(name.start.saturating_sub(6)).take(12);
    let is_label = name.len() == 1 && near.any(|word| word.key == first.key && word.case == Case::Lower);
    let is_data = is_titled
        && !is_technical
        && first.entry.first_name().max(first.entry.surname()) > 1
        && first.letters > 2
        && !is_label
        && fills_a_string(tokens.passage, name);
    let is_common = |token: Token| token.entry.first_name() > 1 && !token.entry.is_ordinary();
    // `Igor Pro`, `Rocq Prover`
    let may_be_surname = !last.entry.is_ordinary() || last.entry.is_surname();
    let is_surname = last.entry.is_surname() || last.entry.person() > 5;
    let is_full = name.len() > 1
        && match (first.shape, last.shape) {
            (Shape::CapitalLetter, Shape::Title) => {
                is_surname && tokens.passage.gap_before(name.end - 1).ends_with(' ')
            }
            // `Stefan-Boltzmann`, but not `Mary-Jane`.
            _ if name.len() == 2 && last.gap == Gap::Hyphen && last.entry.first_name() < 2 => false,
            (Shape::Title, Shape::Title) if first.entry.is_first_name() => may_be_surname,
            (Shape::Title, Shape::Title) => is_surname && first.entry.ordinary() == 0 && last.gap == Gap::Space,
            // Constants and the names of characters are in capitals.
            (Shape::Upper, _) if !tokens.passage.gap_before(name.start).ends_with(['"', '\'']) => false,
            (a, b) => a == b && is_common(first) && last.entry.surname() > 1 && !last.entry.is_ordinary(),
        };
    // `Ruby Core`, `C Ruby`
    let is_of_a_tool = |tool: Token, other: Token| {
        let is_word = other.entry.is_ordinary() && other.entry.surname() < 3 && other.entry.first_name() < 2;
        TECHNICAL.contains(tool.key) && (is_word || other.is_initial() && last.gap == Gap::Space)
    };
    if first.cyrillic {
        0.0
    } else if has_version(tokens.get(name.end))
        || name.len() == 2 && (is_of_a_tool(first, last) || is_of_a_tool(last, first))
    {
        f32::INFINITY
    } else if is_data || is_full {
        0.0
    } else if is_titled && is_common(first) && first.letters > 3 && !is_technical {
        if is_plain_first_name(first.entry) { 5.3 } else { 2.5 }
    } else {
        f32::INFINITY
    }
}

pub fn fills_a_string(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    passage.gap_before(name.start).ends_with(['"', '\'']) && passage.gap_before(name.end).starts_with(['"', '\''])
}
