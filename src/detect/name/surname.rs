//! The other half of a name, where that is an everyday word too: «Мороз Олег Иванович», `Priya Day`, `Hope Stone`, 王Amy.

use std::ops::Range;

use super::candidate::{entry, is_in_code, is_stated};
use super::declined;
use super::doubt::{GREETINGS, names_a_month};
use super::expected::is_a_verb;
use super::letter::RUSSIAN_GREETINGS;
use super::occupation;
use super::shape::titled;
use super::syllables::follows_its_surname;
use super::tagger::MOST_WORDS;
use crate::language::han;
use crate::text::{Case, Passage, Script, Word, key, key_set, slice};

/// Makes each name take in such a word. Names may overlap afterwards.
pub fn attach(passage: &Passage<'_>, names: &mut [Range<usize>]) {
    for name in names {
        *name = declined::completed(passage, name).unwrap_or(name.clone());
        name.start -= usize::from(
            follows_its_first_name(passage, name)
                || follows_its_surname(passage, name)
                || is_han_surname(passage, name, name.start.wrapping_sub(1)),
        );
        name.end += usize::from(is_han_surname(passage, name, name.end));
        name.end += usize::from(precedes_its_first_name(passage, name));
        let Some(given) = Given::of(passage, name) else { continue };
        if given.takes(passage, name.end, name.end) {
            name.end += 1;
        } else if given.first.script == Script::Cyrillic && given.takes(passage, name.start.wrapping_sub(1), name.start)
        {
            name.start -= 1;
        }
    }
}

/// `Tell Hope Stone`, `Hope Stone called`. In `Mark Stone as paid` the first word is an order.
fn follows_its_first_name(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    let (first, is_spaced) = (name.start.wrapping_sub(1), |gap: usize| passage.gap_before(gap) == " ");
    let is_latin = passage.words.get(first).is_some_and(|word| word.script == Script::Latin);
    let acts = || passage.words.get(name.end).is_some_and(|next| is_spaced(name.end) && is_a_verb(next.key));
    let has_no_first_name =
        || name.clone().all(|at| titled(passage, at).is_some_and(|it| it.surname() >= it.first_name()));
    name.len() <= 2
        && is_spaced(name.start)
        && titled(passage, first).is_some_and(|it| match is_latin {
            true => it.first_name() > 1 && (is_spaced(first) || acts()),
            false => it.first_name() > 2 && it.is_nominative() && !may_be_declined(passage, name.start),
        })
        && has_no_first_name()
}

/// Of a Russian surname. «Роман Толстого» is a book, and «Слава Петрову» a cheer.
pub fn may_be_declined(passage: &Passage<'_>, index: usize) -> bool {
    let spelling = passage.words.get(index).map_or("", |word| passage.spelling(word));
    ["а", "я", "у", "ю", "е", "го", "ой", "ых"].iter().any(|ending| spelling.ends_with(ending))
}

/// «с Артемовой Любовью»: nothing else gives such a word a capital.
fn precedes_its_first_name(passage: &Passage<'_>, name: &Range<usize>) -> bool {
    let is_russian = |at: usize| passage.words.get(at).is_some_and(|word| word.script == Script::Cyrillic);
    name.len() == 1
        && is_russian(name.start)
        && is_russian(name.end)
        && passage.gap_before(name.end) == " "
        && titled(passage, name.start).is_some_and(|it| it.surname() >= it.first_name())
        && titled(passage, name.end).is_some_and(|it| it.first_name() > 1 && it.is_ordinary())
}

/// Whether word `index` is the Chinese surname of a Latin first name that it touches: 王Amy, Amy王.
fn is_han_surname(passage: &Passage<'_>, name: &Range<usize>, index: usize) -> bool {
    let Some(word) = passage.words.get(index).filter(|word| word.script == Script::Han) else { return false };
    let is_in_a_word = |first: usize| {
        let pair = passage.words.get(first..first.saturating_add(2));
        matches!(pair, Some([one, other]) if han::is_word(slice(passage.text, one.start()..other.end())))
    };
    let character = han::character(passage.spelling(word).chars().next().unwrap_or_default());
    name.len() == 1
        && passage.gap_before(index.max(name.start)).is_empty()
        && passage
            .words
            .get(name.start)
            .is_some_and(|it| it.script == Script::Latin && entry(passage, it).is_first_name())
        && character.surname < character.alone
        && !is_in_a_word(if index < name.start { index.wrapping_sub(1) } else { index })
}

/// Makes one name of two that only such a surname parts: `Sarah Jane Day Lewis`. They are in order and apart.
pub fn bridge(passage: &Passage<'_>, names: &mut Vec<Range<usize>>) {
    names.dedup_by(|later, kept| {
        let is_spaced =
            later.start == kept.end + 1 && [kept.end, later.start].map(|gap| passage.gap_before(gap)) == [" "; 2];
        let is_latin = || passage.words.get(kept.end).is_some_and(|word| word.script == Script::Latin);
        let is_one = is_spaced
            && later.end - kept.start <= MOST_WORDS
            && is_latin()
            && titled(passage, kept.end).is_some_and(|it| it.surname() > 2);
        kept.end = if is_one { later.end } else { kept.end };
        is_one
    });
}

/// A first name, alone or with its patronymic.
struct Given<'a> {
    words: Range<usize>,
    first: &'a Word,
    is_nominative: bool,
}

impl<'a> Given<'a> {
    fn of(passage: &'a Passage<'_>, name: &Range<usize>) -> Option<Self> {
        let (first, rest) = passage.words.get(name.clone())?.split_first()?;
        let own = Some(first).filter(|word| word.is_alphabetic()).map(|word| entry(passage, word))?;
        let is_whole = match rest {
            [] => own.first_name() >= own.surname(),
            [second] => second.is_alphabetic() && entry(passage, second).is_patronymic(),
            _ => false,
        };
        (own.is_first_name() && is_whole).then(|| Self {
            words: name.clone(),
            first,
            is_nominative: own.is_nominative(),
        })
    }

    /// `a flight for carla white`, `daniel green asked`. In `send carla flowers` the word is a gift.
    fn is_completed_by(&self, passage: &Passage<'_>, index: usize) -> bool {
        key_set!(LINKS = "for" "to" "by" "with" "from" "of" "under" "is" "its" "m" "am");
        key_set!(ADVERBS = "back" "still" "well" "long" "early" "best" "more" "last" "first" "just" "ready" "free" "here");
        key_set!(SEQUELS = "and" "at" "on" "by" "to" "from" "about" "for" "yesterday" "today" "please" "calling" "writing" "here");
        let key_at =
            |at: usize, gap: usize| passage.words.get(at).filter(|_| passage.gap_before(gap) == " ").map(|it| it.key);
        let (before, next) = (key_at(self.words.start.wrapping_sub(1), self.words.start), key_at(index + 1, index + 1));
        let is_other = passage.words.get(index).is_none_or(|it| {
            is_a_verb(it.key)
                || ADVERBS.contains(it.key)
                || SEQUELS.contains(it.key)
                || entry(passage, it).is_verb() && before.is_none()
        });
        let is_placed = match before {
            Some(before) => LINKS.contains(before) && next.is_none_or(|next| SEQUELS.contains(next) || is_a_verb(next)),
            None => next.is_some_and(is_a_verb),
        };
        is_placed && !is_other
    }

    /// Whether the word at `index`, across the gap before word `gap`, is its surname.
    fn takes(&self, passage: &Passage<'_>, index: usize, gap: usize) -> bool {
        // `DeShawn`
        let case = if self.first.case == Case::Mixed { Case::Title } else { self.first.case };
        let is_alike = |word: &&Word| (word.script, word.case) == (self.first.script, case);
        let Some(word) = passage.words.get(index).filter(is_alike).filter(|_| passage.gap_before(gap) == " ") else {
            return false;
        };
        let it = entry(passage, word);
        // «Ан Виктор»: the short surnames of East Asia are graded lower, since they are abbreviations too.
        let is_short = word.case == Case::Title && passage.spelling(word).chars().count() == 2;
        // After a patronymic a capital is enough, unless it is the next person's or a town's.
        let ends_it = self.words.len() > 1 && index == self.words.end && word.case == Case::Title;
        let is_no_other =
            !it.is_first_name() && !it.is_place() && (it.surname() > 1 || !it.is_ordinary() && !it.is_a_thing());
        let is_surname = it.surname() > 2 - u32::from(is_short && word.script == Script::Cyrillic)
            || is_stated(passage, self.words.start) && index + 1 == passage.words.len() && it.is_surname()
            || ends_it && is_no_other && word.script == Script::Cyrillic && !is_short;
        if !is_surname
            || word.case != Case::Title && passage.spelling(word).chars().nth(2).is_none()
            || GREETINGS.contains(word.key)
            || RUSSIAN_GREETINGS.contains(word.key)
            || word.key == const { key("добрый") }
            || names_a_month(passage, index)
            || is_in_code(passage, word)
            || it.surname() < 2 && occupation::is_one(passage, index)
        {
            return false;
        }
        let whole = self.words.start.min(index)..self.words.end.max(index + 1);
        let is_closed = whole.end == passage.words.len() || passage.gap_before(whole.end) != " ";
        // The first word of a sentence has a capital anyway, and so has each word of an English heading.
        let is_proper = word.case == Case::Title
            && match word.script {
                Script::Latin => is_closed || passage.words.get(whole.end).is_some_and(|next| next.case == Case::Lower),
                _ => index > 0 && !passage.gap_before(index).contains(['.', '!', '?', '\n', '«', '"', '—']),
            };
        let agrees = word.script == Script::Cyrillic && self.is_nominative && it.is_nominative();
        let is_typed_in_haste =
            (word.script, word.case) == (Script::Latin, Case::Lower) && self.is_completed_by(passage, index);
        is_proper
            || is_typed_in_haste
            || agrees && (self.words.len() > 1 || word.case == Case::Title || is_closed && it.person() > 3)
    }
}
