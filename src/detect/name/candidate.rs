//! The few words of a text that may start a name. Any change here needs `data/rebuild`.

use super::{expected, initials, latinized, pair, roll, shape};
use crate::language::familiar::is_familiar;
use crate::language::lexicon::{self, Entry};
use crate::language::memo::Memo;
use crate::language::title::Title;
use crate::text::{Case, Passage, Script, Word, key, key_set};

key_set!(INTRODUCTIONS = "зовут" "звать" "имя" "фамилия" "фамилию" "фио" "уважаемый" "уважаемая" "zovut" "dear" "surname"
    "regards");

key_set!(OWNERS = "my" "his" "her" "first" "last" "maiden" "family");

key_set!(PLACE_MARKERS = "город" "городе" "поселок" "поселке" "станица" "улица" "улице" "ул" "hurricane");

/// In bytes. No longer word is a name.
pub const LONGEST_WORD: usize = 48;

const NAME_IS: [u64; 2] = [key("name"), key("is")];

/// What a word may be, wherever it stands: a bit for each [`Case`] in which it may start a name, and these.
type Traits = u8;
/// A Russian word that few use, and no usual first name.
const RARE: Traits = 1 << 4;
/// Not a Russian word that many use, or else a first name too.
const UNUSUAL: Traits = 1 << 5;
/// It matters whatever its letter case: it may announce a name, as `name` does, or is Chinese.
const NOTABLE: Traits = 1 << 6;

// The entry lies beside the traits, which have just been read for every word, so the tagger finds it in the cache.
thread_local!(static TRAITS: Memo<(Traits, Entry)> = Memo::default());

/// The indexes of the words that any reader need look at, in order.
pub fn notable(passage: &Passage<'_>) -> Vec<usize> {
    let is_notable = |word: &Word, (traits, entry): (Traits, Entry)| {
        (traits & (NOTABLE | 1 << word.case as u8) != 0) | (word.case == Case::Title) & (entry.surname() > 2)
    };
    let mut notable = TRAITS.with(|memo| memo.select(&passage.words, |word| work_out(passage, word), is_notable));
    let next = notable.iter().flat_map(|index| [index + 1, index + 2]);
    let introduced: Vec<_> = next.filter(|next| is_introduced(passage, *next)).collect();
    if !introduced.is_empty() {
        notable.extend(introduced);
        notable.sort_unstable();
        notable.dedup();
    }
    notable
}

pub fn may_start(passage: &Passage<'_>, index: usize, word: &Word) -> bool {
    let traits = traits(passage, word);
    // A rare word in lower case is seldom a name unless it has company.
    let is_alone = || traits & RARE != 0 && word.case == Case::Lower && !has_unusual_neighbour(passage, index);
    (traits >> word.case as u8 & 1 != 0 && !is_alone() || is_introduced(passage, index))
        && word.range().len() <= LONGEST_WORD
        && !is_called_a_place(passage, index)
        && !is_in_code(passage, word)
        && passage.spelling(word).chars().nth(1).is_some()
}

/// `SDKs`
fn is_plural_acronym(word: &str) -> bool {
    word.strip_suffix('s').is_some_and(|acronym| acronym.bytes().all(|byte| byte.is_ascii_uppercase()))
}

fn traits(passage: &Passage<'_>, word: &Word) -> Traits {
    TRAITS.with(|memo| memo.get(word.identity(), || work_out(passage, word))).0
}

/// What the word lists say of a word that is short enough for a name.
#[inline]
pub fn entry(passage: &Passage<'_>, word: &Word) -> Entry {
    TRAITS.with(|memo| memo.get(word.identity(), || work_out(passage, word))).1
}

#[inline(never)]
fn work_out(passage: &Passage<'_>, word: &Word) -> (Traits, Entry) {
    let announces = introduces(word) || pair::may_end_a_key(word) || expected::is_cue(word.key);
    let announces =
        announces || is_familiar(word.key) || shape::is_a_sign(word.key) || roll::CAPTIONS.contains(word.key);
    let notable = if announces || word.script == Script::Han { NOTABLE } else { 0 };
    if !word.is_alphabetic() || word.range().len() > LONGEST_WORD {
        return (notable, Entry::default());
    }
    let frequent = (word.script != Script::Latin).then(|| lexicon::frequent_russian(word)).flatten();
    let entry = frequent.unwrap_or_else(|| lexicon::entry(passage, word));
    let is_likely = |case: &Case| match word.script {
        _ if *case == Case::Upper && is_only_a_name(passage, word, entry) => true,
        Script::Latin => is_likely_latin(entry, *case, word.range().len()),
        // A letter starts no name, but one may be told from its initials.
        Script::Cyrillic if word.range().len() == 2 && *case == Case::Title => true,
        _ => is_likely_cyrillic(entry, *case),
    };
    let cases = [Case::Lower, Case::Title, Case::Upper, Case::Mixed].into_iter().filter(is_likely);
    let is_unusual = word.script != Script::Latin && frequent.is_none_or(|it| !it.is_ordinary() || it.is_first_name());
    let is_rare = word.script == Script::Cyrillic && frequent.is_none() && entry.first_name() < 2;
    let tests = [initials::may_be_transliterated, latinized::may_be_a_surname];
    let may_be_russian = word.script == Script::Latin && tests.iter().any(|test| test(passage.spelling(word), entry));
    let notable = if may_be_russian { NOTABLE } else { notable };
    let traits = notable | if is_rare { RARE } else { 0 } | if is_unusual { UNUSUAL } else { 0 };
    (cases.fold(traits, |traits, case| traits | 1 << case as u8), entry)
}

fn is_likely_latin(entry: Entry, case: Case, letters: usize) -> bool {
    let well_known = entry.first_name() > 1 || entry.surname() > 1 || entry.is_patronymic();
    match case {
        Case::Lower | Case::Title if entry.ordinary() == 1 && entry.is_first_name() && letters > 5 => true,
        Case::Lower if entry.is_ordinary() => entry.first_name() > 1 && entry.capitalised() > 1 && entry.person() > 3,
        Case::Lower => letters > 2 && (well_known || entry.is_name() && letters > 4 || entry.person() > 5),
        Case::Title if entry.is_ordinary() => {
            entry.first_name() > 1 && (entry.is_surname() || entry.person() > 1)
                || entry.person() > 3
                || well_known && entry.person() > 2
        }
        Case::Title if matches!(entry.person(), 1 | 2) => well_known || entry.is_first_name() && !entry.is_place(),
        Case::Title => true,
        Case::Upper if well_known => !entry.is_ordinary() || entry.person() > 4,
        Case::Upper => letters > 4 && entry.is_first_name() && !entry.is_ordinary(),
        Case::Mixed => entry.is_name() && entry.capitalised() < 7,
    }
}

fn is_likely_cyrillic(entry: Entry, case: Case) -> bool {
    match case {
        _ if entry.is_mistyped_name() || entry.is_patronymic() => true,
        // Known to be a place, a brand or an acronym.
        _ if matches!(entry.person(), 1 | 2) && !entry.is_first_name() => false,
        Case::Upper if !entry.is_name() => entry.person() > 4,
        _ if !entry.is_ordinary() => true,
        Case::Lower => {
            entry.is_name() && (entry.person() > if entry.is_first_name() { 2 } else { 5 } || entry.ordinary() == 1)
                || entry.first_name() > 1 && entry.ordinary() < 3
        }
        _ => entry.is_name() && (entry.ordinary() < 3 || entry.first_name() > 1) || entry.person() > 2,
    }
}

/// Forms and contracts write names in capitals, which otherwise mark acronyms. Whether the word is hardly anything but
/// a name, or is a rare one beside such a word.
pub fn is_name_in_capitals(passage: &Passage<'_>, index: usize) -> bool {
    let in_capitals = |at: usize| {
        let word = passage.words.get(at).filter(|word| word.case == Case::Upper && word.is_alphabetic())?;
        Some((word, entry(passage, word)))
    };
    let is_name = |(word, entry)| is_only_a_name(passage, word, entry);
    let may_be_name = |(_, entry): (_, Entry)| {
        entry.is_name() && entry.person() > 3 || !entry.is_ordinary() && entry.capitalised() < 7
    };
    let Some(own @ (word, entry)) = in_capitals(index) else { return false };
    let mut neighbours = [(index.wrapping_sub(1), index), (index + 1, index + 1)]
        .into_iter()
        .filter_map(|(at, gap)| in_capitals(at).filter(|_| matches!(passage.gap_before(gap), " " | "-")));
    if !is_name(own) {
        return may_be_name(own) && neighbours.any(is_name);
    }
    // Among English words in capitals, a rare name is as often a term: `LETTER Z WITH CARON`.
    word.script != Script::Latin
        || entry.first_name().max(entry.surname()) > 2
        || neighbours.clone().next().is_none()
        || neighbours.any(may_be_name)
}

fn is_only_a_name(passage: &Passage<'_>, word: &Word, entry: Entry) -> bool {
    let letters = passage.spelling(word).chars().count();
    let is_personal = match entry.person() {
        0 => entry.is_name() && !entry.is_ordinary() && !entry.is_place() && letters > 5,
        person => person > 5 + u32::from(entry.ordinary() > 1) && (entry.is_name() || letters > 5),
    };
    is_personal && letters > 3 && entry.capitalised() < 7
}

fn has_unusual_neighbour(passage: &Passage<'_>, index: usize) -> bool {
    let is_unusual = |other: usize, gap: usize| {
        passage.words.get(other).is_some_and(|word| traits(passage, word) & UNUSUAL != 0)
            && passage.gap_before(gap) == " "
    };
    is_unusual(index.wrapping_sub(1), index) || is_unusual(index + 1, index + 1) || index + 1 == passage.words.len()
}

#[inline]
pub fn is_introduced(passage: &Passage<'_>, index: usize) -> bool {
    match passage.words.get(..index) {
        Some([.., first, second]) if [first.key, second.key] == NAME_IS => true,
        Some([.., last]) => introduces(last),
        _ => false,
    }
}

#[inline]
fn introduces(word: &Word) -> bool {
    INTRODUCTIONS.contains(word.key) || Title::of(word.key).is_some()
}

/// Whether the words before this one say that somebody is called so.
pub fn is_stated(passage: &Passage<'_>, index: usize) -> bool {
    let Some([.., owner, noun, verb]) = passage.words.get(..index) else { return false };
    OWNERS.contains(owner.key) && [noun.key, verb.key] == NAME_IS && noun.case == Case::Lower
}

pub fn is_called_a_place(passage: &Passage<'_>, index: usize) -> bool {
    let marker = passage.words.get(index.wrapping_sub(1));
    marker.is_some_and(|word| PLACE_MARKERS.contains(word.key)) && matches!(passage.gap_before(index), " " | ": ")
}

/// Whether the word is a piece of an identifier, a path, an address or a call, or is an acronym's plural.
pub fn is_in_code(passage: &Passage<'_>, word: &Word) -> bool {
    let (before, rest) = passage.text.as_bytes().split_at_checked(word.start()).unwrap_or_default();
    let after = rest.get(word.end() - word.start()..).unwrap_or_default();
    if word.script != Script::Latin {
        return matches!(before, [.., b'_' | b'#' | b'@']) || matches!(after, [b'_', ..]);
    }
    let small = word.case == Case::Lower;
    let joined_before = match before {
        [.., b':', b':'] | [.., b'_' | b'#' | b'@' | b'$' | b'%' | b'&' | b'\\' | b'`' | b'0'..=b'9'] => true,
        // The dot of an initial is no member access.
        [b'A'..=b'Z', b'.'] | [.., b' ' | b'.', b'A'..=b'Z', b'.'] | [.., b'M' | b'D', b'r' | b's', b'.'] => small,
        [.., b'.', b'.'] => small,
        [.., b'/'] if matches!(after, [b' ', b'A'..=b'Z', ..]) => small,
        [.., b'(' | b'b', b'"'] => small,
        [.., b'.' | b'/' | b'<'] => true,
        [.., b'['] if word.case == Case::Upper => true,
        [.., b'-' | b'=' | b'[' | b'{' | b'*'] => small,
        _ => false,
    };
    let joined_after = match after {
        [b':', b':', ..] | [b'_' | b'`' | b'=' | b'[' | b'{' | b'0'..=b'9', ..] => true,
        [b'<', b'/', ..] | [b'<', b'b', b'r', ..] => false,
        [b'.', b'a'..=b'z' | b'_', ..] | [b'(' | b'<', ..] | [b' ', b'=' | b'{', ..] => true,
        [b'\'', b't', ..] | [0xe2, 0x80, 0x99, b't', ..] => true,
        [b'\'', b'T', ..] | [0xe2, 0x80, 0x99, b'T', ..] => word.case == Case::Upper,
        [b'@', b'a'..=b'z', ..] => true,
        [b'/' | b'@', ..] | [b'-', b'a'..=b'z' | b'0'..=b'9', ..] => small,
        _ => false,
    };
    joined_before || joined_after || word.case == Case::Mixed && is_plural_acronym(passage.spelling(word))
}
