//! People's names. `docs/detection.md` describes the method.
//!
//! The readers share one walk over the words, but for the last, which looks again where a name is expected.

mod answer;
mod candidate;
mod cell;
mod chat;
mod chinese;
mod citation;
mod cue;
mod day;
mod declined;
mod doubt;
mod enclosed;
mod eponym;
mod expected;
mod features;
mod field;
mod initials;
mod inverted;
mod joined;
mod journey;
mod landmark;
mod language;
mod latinized;
mod letter;
mod mailbox;
mod measure;
mod medicine;
mod namesake;
pub mod network;
mod occupation;
mod operand;
mod pair;
mod parted;
mod particle;
mod product;
mod roll;
mod sense;
mod sequel;
mod series;
mod shape;
mod software;
mod spelling;
mod surname;
mod syllables;
pub mod tagger;
#[cfg(test)]
mod tests;
mod ticket;
mod token;
mod town;
mod trim;

use std::ops::Range;

use super::source::Source;
use super::{Language, Settings, Span};
use crate::label::Label;
use crate::text::{Passage, Script};

pub use answer::find as find_as_answer;
pub use chinese::japanese::surname as japanese_surname;
pub use cue::{is_cue, is_surer_cue, names_a_thing};
pub use doubt::{is_a_greeting, names_a_month};
pub use mailbox::is_full_at;
pub use product::is_a_model;
pub use sense::is_another as has_another_sense;
pub use spelling::rows as spelling_rows;

/// Runs after the finders of a person's other details, whose spans it reads.
pub fn find(passage: &Passage<'_>, settings: &Settings, spans: &mut Vec<Span>) {
    if settings.disabled.contains(&Label::NAME) {
        return;
    }
    let names = in_words(passage, settings, spans);
    spans.extend(names.into_iter().filter_map(|name| {
        let words = passage.words.get(name)?;
        let range = words.first()?.start()..words.last()?.end();
        words.iter().any(|word| is_read(word.script, settings)).then_some(Span { range, label: Label::NAME })
    }));
}

/// Whether two cells of one word each are a first name and its surname or patronymic.
pub fn is_one_in_two(cells: [&str; 2]) -> bool {
    let is_word = |cell: &&str| cell.starts_with(char::is_uppercase) && cell.chars().all(char::is_alphabetic);
    if !cells.iter().all(|cell| cell.len() <= candidate::LONGEST_WORD && is_word(cell)) {
        return false;
    }
    let text = cells.join(" ");
    let passage = Passage::prose(&text);
    enclosed::is_full(passage.words.iter().map(|word| candidate::entry(&passage, word)))
        && in_words(&passage, &Settings::default(), &[]).first() == Some(&(0..2))
}

/// The names as ranges of words, in order and apart.
fn in_words(passage: &Passage<'_>, settings: &Settings, details: &[Span]) -> Vec<Range<usize>> {
    let least_odds = (settings.name_threshold / (1.0 - settings.name_threshold)).ln();

    let (mut names, mut shaped, mut announced) = (Vec::new(), Vec::new(), Vec::new());
    let source = Source::new(passage.text);
    let namesakes = namesake::Namesakes::new(passage, &source);
    let (mut tagger, mut unread_han) = (tagger::Tagger::new(passage, &source, least_odds), 0);
    let find_alone = |words: &Passage<'_>| in_words(words, settings, &[]);
    let mut enclosed = enclosed::Reader::new(passage, &source, &find_alone);
    announced.extend(field::whole_value(passage));
    let notable = candidate::notable(passage);
    for &index in &notable {
        let Some(word) = passage.words.get(index) else { break };
        announced.extend(pair::read(passage, &namesakes, index));
        roll::read(passage, index, &mut shaped);
        operand::read(passage, index, &mut announced);
        match word.script {
            script if !is_read(script, settings) => {}
            Script::Han if index < unread_han => {}
            Script::Han => unread_han = chinese::read_run(passage, index, least_odds, &mut names),
            _ => {
                tagger.read(index, word, &mut names);
                shape::read(passage, &source, index, word, &mut shaped);
                shaped.extend(letter::read(passage, index));
                shaped.extend(chat::read(passage, &source, index));
                enclosed.read(index, word, &mut shaped);
            }
        }
    }

    names.append(&mut shaped);
    if is_read(Script::Latin, settings) {
        names.extend(joined::run_together(passage, &source));
    }
    names.extend(
        details
            .iter()
            .filter_map(|value| mailbox::owner(passage, value).or_else(|| mailbox::on_a_card(passage, value))),
    );
    names.extend_from_slice(&announced);
    merge(&mut names);
    expected::find(passage, &source, &notable, details, least_odds, &mut names);
    merge(&mut names);
    series::complete(passage, &mut names);
    merge(&mut names);
    names.iter_mut().for_each(|name| occupation::trim(passage, name));
    names.retain(|name| !name.is_empty());
    names.iter_mut().for_each(|name| trim::edges(passage, name));
    names.retain(|name| name.start < name.end && !product::is_one(passage, name) && !eponym::is_one(passage, name));
    let software = software::Software::new(passage, details);
    names.retain(|name| !namesakes.is_one(name) && !town::is_one(passage, name) && !software.is_one(name));
    names.retain(|name| !cue::captions_a_thing(passage, name) && !measure::is_a_unit(passage, name));
    names.retain(|name| !language::is_one(passage, name) && !medicine::is_one(passage, name));
    names.retain(|name| !landmark::is_one(passage, name) && !journey::is_one(passage, name));
    names.iter_mut().for_each(|name| trim::product(passage, name));
    surname::attach(passage, &mut names);
    // What a field announces is a person in full, whatever was trimmed or spared above.
    names.append(&mut announced);
    if names.is_empty() || cue::names_a_thing(passage) {
        return Vec::new();
    }
    names.extend(parted::words(passage, &names));
    names.extend(names.iter().filter_map(|name| cell::other_half(passage, name)).collect::<Vec<_>>());
    particle::attach(passage, &mut names);
    names.extend(particle::parted_surnames(passage, &names));
    names.extend(names.iter().filter_map(|name| inverted::before_generation(passage, name)).collect::<Vec<_>>());
    merge(&mut names);
    surname::bridge(passage, &mut names);
    names
}

fn is_read(script: Script, settings: &Settings) -> bool {
    settings.languages.contains(&match script {
        Script::Cyrillic | Script::Mixed => Language::Ru,
        Script::Latin => Language::En,
        Script::Han => Language::Zh,
        Script::Digits | Script::Other => return false,
    })
}

/// Puts names in order, and makes one of those that overlap.
fn merge(names: &mut Vec<Range<usize>>) {
    names.sort_by_cached_key(|name| name.start);
    names.dedup_by(|later, kept| {
        let overlaps = later.start < kept.end;
        kept.end = if overlaps { kept.end.max(later.end) } else { kept.end };
        overlaps
    });
}
