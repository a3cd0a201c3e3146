//! The small words inside some names, which no word list takes for a name: «Рашид кызы», `van der Berg`, `Min-seo`.

use std::ops::Range;

use super::candidate::{entry, is_in_code};
use super::syllables;
use crate::language::lexicon::Entry;
use crate::text::{Case, Passage, Script, key, key_set};

// They follow a father's name.
key_set!(CHILD_OF = "оглы" "оглу" "улы" "уулу" "угли" "кызы" "гызы" "кизи" "ogly" "oglu" "uulu" "ugli" "kyzy" "qizi"
    "gizi");
// They precede a surname. The second kind are also everyday words or abbreviations, and count only beside the first.
key_set!(LEADING = "van" "von" "bin" "binti" "ibn" "della" "dos" "del" "ван" "фон" "бин" "ибн" "дель" "дос" "де" "de");
key_set!(ARTICLES = "der" "den" "la" "las" "los" "дер" "ден" "ла");
// These are words or abbreviations in some language, so they stay, and only show that a surname follows.
key_set!(pub LINKING = "da" "das" "du" "di" "dal" "dalla" "le" "la" "los" "las" "el" "al" "ben" "bint" "ter" "ten" "zu" "und"
    "san" "y");

/// The surnames that such words, or an initial, part from the rest of their names: `Marie du Pont`, `JOHN Q PUBLIC`.
pub fn parted_surnames(passage: &Passage<'_>, names: &[Range<usize>]) -> Vec<Range<usize>> {
    let is_link =
        |at: usize| passage.words.get(at).is_some_and(|it| LINKING.contains(it.key) || LEADING.contains(it.key));
    let after = |name: &Range<usize>| {
        let first = passage.words.get(name.start).filter(|it| it.script == Script::Latin && it.case != Case::Lower)?;
        let is_joined = |gap: usize| matches!(passage.gap_before(gap), " " | "-");
        let at = (name.end..name.end + 4).take_while(|at| is_joined(*at)).find(|at| !is_link(*at))?;
        let word = passage.words.get(at).filter(|it| (it.script, it.case) == (first.script, first.case))?;
        let it = entry(passage, word);
        let is_parted = at > name.end || name.len() > 1 && is_link(at - 1);
        let follows_initial = name.len() == 2
            && entry(passage, first).first_name() > 1
            && passage
                .words
                .get(at - 1)
                .is_some_and(|letter| letter.range().len() == 1 && letter.key != const { key("i") });
        let is_rare = !it.is_ordinary() && !it.is_place() && word.case == Case::Title;
        let is_surname = is_parted && (it.is_surname() && (!it.is_place() || it.person() > 3) || is_rare)
            || follows_initial && it.is_surname();
        (is_surname && word.range().len() > 2 && !is_in_code(passage, word))
            .then_some(if at == name.end { name.start } else { at }..at + 1)
    };
    names.iter().filter_map(after).collect()
}

/// A first name that only such a word and a surname show to be one: `Piet ten Brink`.
pub fn before_a_link(passage: &Passage<'_>, index: usize) -> Option<Range<usize>> {
    let [first, link, last] = passage.words.get(index..index + 3)? else { return None };
    let is_linked = LINKING.contains(link.key)
        && [link.case, last.case] == [Case::Lower, Case::Title]
        && [1, 2].iter().all(|next| passage.gap_before(index + next) == " ");
    let is_given = |it: Entry| it.is_first_name() && !it.is_ordinary() && !it.is_place() && it.person() > 4;
    (is_linked && is_given(entry(passage, first)) && entry(passage, last).is_surname()).then_some(index..index + 1)
}

/// Makes each name take in its particles, and the surname that they lead to. Names may overlap afterwards.
pub fn attach(passage: &Passage<'_>, names: &mut [Range<usize>]) {
    let is_spaced = |gap: usize| passage.gap_before(gap) == " ";
    let is = |index: usize, test: &dyn Fn(u64) -> bool| passage.words.get(index).is_some_and(|word| test(word.key));
    // `van 't Hof`
    let is_elided = |index: usize| {
        is(index, &|own| own == const { key("t") })
            && passage.gap_before(index).ends_with(['\'', '’'])
            && is_spaced(index + 1)
    };
    let is_leading =
        |index: usize| is(index, &|key| LEADING.contains(key)) && (is_spaced(index + 1) || is_elided(index + 1));
    let is_article =
        |index: usize| is(index, &|key| ARTICLES.contains(key)) && is_spaced(index + 1) || is_elided(index);
    for name in names {
        if is_article(name.start.wrapping_sub(1)) && is_leading(name.start.wrapping_sub(2)) {
            name.start -= 2;
        }
        name.start -= usize::from(is_half(passage, name.start.wrapping_sub(1), name.start));
        name.end += usize::from(is_half(passage, name.end, name.end));
        // The name may hold the first particle, or both, already.
        let first = (name.end.saturating_sub(2).max(name.start)..=name.end).find(|at| is_leading(*at));
        if let Some(first) = first.filter(|first| *first < name.end || is_spaced(*first)) {
            let surname = first + 1 + usize::from(is_article(first + 1));
            if passage.words.get(surname).is_some_and(|word| word.case == Case::Title && word.range().len() > 2) {
                name.end = name.end.max(surname + 1);
            }
        }
        name.end += usize::from(syllables::starts_double(passage, name.end - 1));
        if is(name.end, &|key| CHILD_OF.contains(key)) && matches!(passage.gap_before(name.end), " " | "-") {
            name.end += 1;
        }
    }
}

/// Whether word `index` is the other half of the word across the gap before word `gap`: «Сухово-Кобылин», `La'Tanya`,
/// `St. Clair`.
fn is_half(passage: &Passage<'_>, index: usize, gap: usize) -> bool {
    let Some([left, right]) = passage.words.get(gap.wrapping_sub(1)..gap + 1) else { return false };
    let new = if index == gap { right } else { left };
    let is_titled = [left.case, right.case] == [Case::Title; 2];
    new.is_alphabetic()
        && left.script == right.script
        && match passage.gap_before(gap) {
            "-" if is_titled && new.script == Script::Cyrillic => {
                let entry = entry(passage, new);
                entry.person() > 5 && entry.is_name()
                    || entry.surname() > 2
                    || !entry.is_ordinary() && !entry.is_place()
            }
            "-" => is_titled && index == gap && entry(passage, left).is_surname() && entry(passage, new).is_surname(),
            "'" | "’" => is_titled && left.range().len() == 2 && right.range().len() > 2,
            ". " => is_titled && index == gap && left.key == const { key("st") } && entry(passage, new).is_name(),
            _ => false,
        }
}
