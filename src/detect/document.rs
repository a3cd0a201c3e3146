//! The numbers of other identity documents. Each country has a form of its own, so only the document's name tells one.

use std::ops::Range;
use std::sync::LazyLock;

use super::{Settings, Span, chars};
use crate::label::Label;
use crate::language::memo::remembered;
use crate::text::{Case, Passage, Script, Word, fold, key, key_set, slice};

/// Commas part the names. `stem*` takes any ending, and `^` is the start of a field's name or of the text.
const NAMES: [(Label, &str); 2] = [
    (
        Label::IDCARD,
        "national id,national identi*,national insurance,ni number,identity card,identity number,id card,government id,\
         citizen id,my id number,^ id number,driv* licen*,driver s licen*,dl number,nino,nric,hkid,aadhaar,aadhar,pesel,\
         cpf,curp,dni,personnummer,codice fiscale,иин,пинфл,водительск* удостоверени*,водительск* прав*,номер прав,\
         удостоверени* личности,мои права,ву,в у,водительское,nhs number,омс",
    ),
    (Label::INN, "tax id,tax identification,tax number,taxpayer id,taxpayer identification,taxpayer number"),
];
/// Each name's words, the last first.
static BACKWARDS: LazyLock<Vec<(Label, Vec<&str>)>> = LazyLock::new(|| {
    let each =
        |(label, names): (Label, &'static str)| names.split(',').map(move |it| (label, it.rsplit(' ').collect()));
    NAMES.into_iter().flat_map(each).collect()
});
const CHINESE_NAMES: [&str; 7] = ["驾驶证", "驾照", "居住证", "通行证", "台胞证", "社保卡", "医保卡"];
key_set!(FILLERS = "number" "no" "num" "is" "was" "code" "номер" "серия" "и");
const MOST_FILLERS: usize = 3;
const MAX_NAME_BYTES: usize = 96;
const DIGITS: Range<usize> = 6..20;
/// A space after this many digits ends the number.
const ENOUGH_DIGITS: usize = 9;
const MOST_WORDS: usize = 12;

pub fn find(passage: &Passage<'_>, _: &Settings, spans: &mut Vec<Span>) {
    let mut read = 0;
    for (index, word) in passage.figures() {
        if index < read || word.script != Script::Digits {
            continue;
        }
        let first =
            index - usize::from(passage.gap_before(index).is_empty() && is_series(passage, index.wrapping_sub(1)));
        let (end, digits) = extent(passage, first);
        read = end;
        if DIGITS.contains(&digits) && ends_free(passage, end) {
            spans.extend(named(passage, first..end).or_else(|| named(passage, with_letters(passage, first..end)?)));
        }
    }
}

pub fn is_cue(field: &str) -> bool {
    label_of(field).is_some()
}

fn label_of(field: &str) -> Option<Label> {
    remembered!(field => Option<Label>, label_after(field))
}

/// Where the groups end that start with this word, and how many digits they have.
fn extent(passage: &Passage<'_>, first: usize) -> (usize, usize) {
    let (mut end, mut digits) = (first, 0);
    for (index, word) in passage.words.iter().enumerate().skip(first).take(MOST_WORDS) {
        let is_digits = word.script == Script::Digits;
        let goes_on = index == first
            || match passage.gap_before(index) {
                "" => is_digits || is_series(passage, index),
                "-" | "." => is_digits || is_short_capitals(word) && passage.gap_before(index) == "-",
                " " if digits == 12 && index == first + 3 => is_a_last_group(passage.spelling(word)),
                " " | " № " => is_digits && digits < ENOUGH_DIGITS,
                _ => false,
            };
        if !goes_on {
            break;
        }
        (end, digits) = (index + 1, digits + if is_digits { passage.spelling(word).chars().count() } else { 0 });
    }
    (end, digits)
}

/// The fourth group of four digits, unless it is a year.
fn is_a_last_group(word: &str) -> bool {
    word.len() == 4 && word.parse::<u32>().is_ok() && !is_year(word)
}

fn is_year(text: &str) -> bool {
    text.parse().is_ok_and(|year: u32| (1950..2100).contains(&year))
}

fn is_series(passage: &Passage<'_>, index: usize) -> bool {
    passage.words.get(index).is_some_and(|word| word.is_alphabetic() && word.range().len() <= 6)
}

fn is_short_capitals(word: &Word) -> bool {
    word.script == Script::Latin && word.range().len() <= 2 && matches!(word.case, Case::Upper | Case::Title)
}

/// No piece of a longer identifier.
fn ends_free(passage: &Passage<'_>, end: usize) -> bool {
    passage
        .words
        .get(end)
        .is_none_or(|next| next.script == Script::Han || !["", "_", "-"].contains(&passage.gap_before(end)))
}

/// With the series that stands apart: `QQ 12 34 56`.
fn with_letters(passage: &Passage<'_>, words: Range<usize>) -> Option<Range<usize>> {
    let before = words.start.checked_sub(1).filter(|_| matches!(passage.gap_before(words.start), " " | "-"))?;
    passage.words.get(before).filter(|word| is_short_capitals(word)).map(|_| before..words.end)
}

fn named(passage: &Passage<'_>, words: Range<usize>) -> Option<Span> {
    let range = passage.words.get(words.start)?.start()..passage.words.get(words.end - 1)?.end();
    let signs = [' ', ':', '：', '=', '"', '\'', '#', '№', '.', '>', '*', '-'];
    let label = match slice(passage.text, ..range.start).trim_end_matches(signs) {
        _ if words.start == 0 => label_of(passage.field.name)?,
        name => name.ends_with(char::is_alphabetic).then(|| label_after(name))??,
    };
    (!is_a_date(slice(passage.text, range.clone()))).then_some(Span { range, label })
}

/// That of the document's issue or expiry, or the years of both.
fn is_a_date(value: &str) -> bool {
    if value.split_once('-').is_some_and(|(from, to)| is_year(from) && is_year(to)) {
        return true;
    }
    let mut groups = value.split(['.', '-']).map(str::len);
    matches!(
        [(); 4].map(|()| groups.next()),
        [Some(4), Some(2), Some(2), None] | [Some(..=2), Some(2), Some(2 | 4), None]
    )
}

/// Of the document whose name the text ends with.
fn label_after(text: &str) -> Option<Label> {
    let near = chars::behind(text, text.len(), MAX_NAME_BYTES);
    if near.ends_with(|c: char| c >= '\u{3400}') {
        let name = near.trim_end_matches(['号', '码', '是', '为']);
        return CHINESE_NAMES.iter().any(|known| name.ends_with(known)).then_some(Label::IDCARD);
    }
    let fillers =
        chars::parts_backwards(near).take(MOST_FILLERS).take_while(|word| FILLERS.contains(key(word))).count();
    let words: Vec<_> = chars::parts_backwards(near).take(fillers + 3).map(fold).chain(["^".to_owned()]).collect();
    let is_named = |name: &[&str], skipped: usize| {
        let is_form = |(known, word): (&&str, &String)| {
            known.strip_suffix('*').map_or(word == known, |stem| word.starts_with(stem))
        };
        words.get(skipped..skipped + name.len()).is_some_and(|own| name.iter().zip(own).all(is_form))
    };
    BACKWARDS.iter().find(|(_, name)| (0..=fillers).any(|skipped| is_named(name, skipped))).map(|(label, _)| *label)
}

#[cfg(test)]
mod tests {
    use crate::detect::tests::{assert_finds, assert_leaves};
    use crate::label::Label;

    #[test]
    fn a_document_s_name_shows_its_number_in_any_form() {
        assert_finds(
            Label::IDCARD,
            &[
                "my driver's license number is ⟦D1234567⟧ I think",
                "Driving licence: ⟦MORGA753116SM9IJ⟧.",
                "NI number ⟦QQ 12 34 56⟧ C",
                "nationalId=⟦8001015009087⟧&page=2",
                "my ID number is ⟦12345678-Z⟧",
                "<cpf>⟦123.456.789-09⟧</cpf>",
                "Aadhaar no. ⟦2345 6789 0123⟧ 2019",
                "водительское удостоверение № ⟦99 12 345678⟧, в/у ⟦9912 345679⟧",
                "ИИН ⟦850312300123⟧",
                "полис ОМС ⟦7752 3108 4400 0127⟧, NHS number ⟦943 476 5919⟧",
                "社保卡号⟦A12345678⟧",
                "我的驾照号码是⟦A12345678⟧谢谢",
                "id,drivers_license\n7,⟦S530-4602-9001⟧",
            ],
        );
        assert_finds(Label::INN, &["tax_id: ⟦123-45-6789⟧", "Taxpayer ID ⟦500100732259⟧"]);
    }

    #[test]
    fn other_numbers_near_such_a_name_stay() {
        assert_leaves(&[
            "the order id number is 48213377",
            "tax_id: 12, tax_id: txr_1234567, tax_id=550e8400-e29b-41d4-a716-446655440000",
            "driver's license 12.03.2020, national id 2031-01-05, ID card 2021-2031",
            "driver license fee 150000, license 4821337",
            "I lost my ID card, order 4821337",
            "права 100644",
        ]);
    }
}
