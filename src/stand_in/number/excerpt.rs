//! The parts of a known number that people and tools use by themselves: its last digits, and a phone's area code
//! and local number. Each stands for the same part of the surrogate.

use std::collections::BTreeMap;
use std::ops::{Bound, Range};

use crate::detect::number::digits::{is_zero_letter, read_digit};
use crate::detect::number::excerpt::{is_area_code, is_called_last, with_its_end};
use crate::detect::number::{MIN_DIGITS, aloud};
use crate::label::Label;
use crate::stand_in::kind::{Pair, PairId, Stage};
use crate::text::{Passage, Script, key, key_with, slice};

const AREA: usize = 3;
const LAST: usize = 4;
/// Of a Chinese resident ID.
const LAST_SIX: usize = 6;
pub const LOCAL: usize = 7;

#[derive(Default)]
pub struct Excerpts {
    shown: Side,
    /// Without a text where two surrogates share digits that their values do not.
    real: Side,
}

type Side = BTreeMap<String, Other>;

struct Other {
    id: PairId,
    label: Label,
    digits: Option<String>,
}

impl Excerpts {
    pub fn add(&mut self, id: PairId, pair: &Pair) {
        for (real, shown) in of(pair) {
            let other = |digits: &str| Other { id, label: pair.label, digits: Some(digits.to_owned()) };
            self.shown.entry(real.to_owned()).or_insert_with(|| other(shown));
            self.real.entry(shown.to_owned()).or_insert_with(|| other(real)).digits.take_if(|known| known != real);
        }
    }

    /// An area code gets a token instead: a later surrogate may well share it, and an old turn must not change then.
    pub fn shown_last(&self, digits: &str) -> Option<&str> {
        self.shown.get(digits).filter(|_| matches!(digits.len(), LAST | LAST_SIX))?.digits.as_deref()
    }

    pub fn shown_local(&self, digits: &str) -> Option<&str> {
        self.shown.get(digits).filter(|_| digits.len() == LOCAL)?.digits.as_deref()
    }

    /// Whether the last digits of a new surrogate could not be taken for any others.
    pub fn ends_anew(&self, surrogate: &str, stage: &dyn Stage) -> bool {
        let last = slice(surrogate, surrogate.len().saturating_sub(LAST)..);
        !stage.has_seen(key(last)) && !self.real.contains_key(last)
    }

    pub fn values(&self, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<(Range<usize>, Label)> {
        self.known(&self.shown, passage, applies)
    }

    pub fn echoes(&self, passage: &Passage<'_>, applies: &dyn Fn(PairId) -> bool) -> Vec<(Range<usize>, Label)> {
        self.known(&self.real, passage, applies)
    }

    /// Each with its real digits.
    pub fn surrogates<'a>(&'a self, passage: &'a Passage<'a>) -> impl Iterator<Item = (Range<usize>, Label, &'a str)> {
        let found = self.find(passage, &self.real);
        found.filter_map(|(range, other)| Some((range, other.label, other.digits.as_deref()?)))
    }

    /// Whether some last digits of a surrogate start with these, and are more unless these may yet be part of a word.
    pub fn may_grow(&self, digits: &str, is_closed: bool) -> bool {
        self.starting(digits).any(|known| matches!(known.len(), LAST | LAST_SIX) && !(is_closed && known == digits))
    }

    fn starting<'a>(&'a self, digits: &'a str) -> impl Iterator<Item = &'a String> {
        let later = self.real.range::<str, _>((Bound::Included(digits), Bound::Unbounded));
        later.map(|(known, _)| known).take_while(move |known| known.starts_with(digits))
    }

    /// The start of last digits that more could make one of them, or no longer one.
    pub fn undecided_from(&self, passage: &Passage<'_>) -> Option<usize> {
        let near_end = passage.words.iter().enumerate().skip(passage.words.len().saturating_sub(2));
        near_end.filter(|(_, word)| word.script == Script::Digits).find_map(|(index, word)| {
            let rest = slice(passage.text, word.start()..);
            let is_open = rest.len() == word.range().len() || word.range().len() == 2 && rest.len() <= "44-17".len();
            let start = is_open.then(|| digits(rest))??;
            let mut longer = self.starting(&start).peekable();
            longer.peek()?;
            let meant = [AREA, LAST, LAST_SIX, LOCAL].map(|length| is_meant(passage, index, length).then_some(length));
            longer.any(|known| meant.contains(&Some(known.len()))).then(|| word.start())
        })
    }

    fn known(
        &self,
        side: &Side,
        passage: &Passage<'_>,
        applies: &dyn Fn(PairId) -> bool,
    ) -> Vec<(Range<usize>, Label)> {
        let found = self.find(passage, side).filter(|(_, other)| applies(other.id));
        found.map(|(range, other)| (range, other.label)).collect()
    }

    fn find<'a>(&'a self, passage: &'a Passage<'a>, side: &'a Side) -> impl Iterator<Item = (Range<usize>, &'a Other)> {
        let figures = passage.figures().take_while(|_| !self.real.is_empty());
        let read_out = read_out(passage).filter_map(|(range, digits)| Some((range, side.get(&digits)?)));
        let in_figures = figures.filter(|(_, word)| word.script == Script::Digits).filter_map(move |(index, _)| {
            let range = with_its_end(passage, index);
            let is_possible = range.len() > AREA || !passage.field.name.is_empty();
            let digits = is_possible.then(|| digits(slice(passage.text, range.clone())))??;
            side.get(&digits).filter(|_| is_meant(passage, index, digits.len())).map(|other| (range, other))
        });
        in_figures.chain(read_out)
    }
}

/// The first four digits, and six, of each number that is read out and called the last.
fn read_out<'a>(passage: &'a Passage<'a>) -> impl Iterator<Item = (Range<usize>, String)> {
    aloud::runs(passage).filter(|run| run.digits.len() >= LAST && is_called_last(passage, run.words.start)).flat_map(
        |run| {
            let head = |length: usize| {
                let last = run.groups.iter().skip(1).take(length).find(|group| group.digits.end == length)?;
                Some((run.groups.first()?.range.start..last.range.end, slice(&run.digits, ..length).to_owned()))
            };
            [LAST, LAST_SIX].map(head).into_iter().flatten()
        },
    )
}

/// A text in which a part of the pair is found has one of these among its words or its [`clues_in`].
pub fn clues(pair: &Pair) -> impl Iterator<Item = u64> {
    let clue = |digits: &str| if digits.len() < LOCAL { as_part(key(digits)) } else { key(digits) };
    of(pair).flat_map(move |(real, shown)| [clue(real), clue(shown)])
}

/// Any long text has most short numbers, so only those that are called a part are clues.
pub fn clues_in<'a>(passage: &'a Passage<'a>) -> impl Iterator<Item = u64> {
    let in_figures = passage.figures().filter(|(_, word)| word.script == Script::Digits).filter_map(|(index, _)| {
        let text = slice(passage.text, with_its_end(passage, index));
        let length = text.chars().filter_map(read_digit).take(LOCAL).count();
        let is_part = matches!(length, AREA | LAST | LAST_SIX) && is_meant(passage, index, length);
        is_part.then(|| digits(text))?
    });
    in_figures.chain(read_out(passage).map(|(_, digits)| digits)).map(|digits| as_part(key(&digits)))
}

fn as_part(word: u64) -> u64 {
    key_with(word, "*")
}

/// The real and the shown digits. A passport's parts are pairs already.
fn of(pair: &Pair) -> impl Iterator<Item = (&str, &str)> {
    let length = pair.surrogate.len();
    let last = (length >= MIN_DIGITS && pair.label != Label::PASSPORT).then(|| length - LAST..length);
    let of_phone = (pair.label == Label::PHONE && length == AREA + LOCAL).then_some([0..AREA, AREA..length]);
    let of_id = (pair.label == Label::IDCARD && length == 18).then(|| length - LAST_SIX..length);
    let parts = last.into_iter().chain(of_id).chain(of_phone.into_iter().flatten());
    let parts = parts.map(|part| (slice(pair.value.expose(), part.clone()), slice(&pair.surrogate, part)));
    parts.filter(|(real, shown)| are_digits(real, shown))
}

/// Only a real number may end in a check letter.
pub fn are_digits(real: &str, shown: &str) -> bool {
    real.strip_suffix('X').unwrap_or(real).bytes().chain(shown.bytes()).all(|byte| byte.is_ascii_digit())
}

/// Of a short number, which may be in two pairs.
pub fn digits(text: &str) -> Option<String> {
    let narrow = |c: char| read_digit(c).filter(|_| !is_zero_letter(c));
    (text.len() <= 3 * LOCAL).then(|| text.chars().filter(|c| !matches!(c, ' ' | '-')).map(narrow).collect())?
}

/// Only a local number is too long to turn up by chance, unless it is a piece of a hash or of a decimal.
fn is_meant(passage: &Passage<'_>, index: usize, length: usize) -> bool {
    match length {
        AREA => index == 0 && is_area_code(passage.field.name),
        LAST | LAST_SIX => is_called_last(passage, index),
        _ => index == 0 || !matches!(passage.gap_before(index), "" | "."),
    }
}

#[cfg(test)]
mod tests {
    use crate::label::Label;
    use crate::stand_in::fake::Fake;
    use crate::stand_in::kind::{Kind, Leniency, Pair};
    use crate::stand_in::number::Numbers;
    use crate::stand_in::value::Value;
    use crate::text::Field;

    fn knowing(pairs: &[(Label, &str, &str)]) -> Fake<Numbers> {
        let mut fake = Fake::new(Numbers::default(), 0);
        for (id, (label, value, surrogate)) in pairs.iter().enumerate() {
            fake.kind.learn(id, &Pair { label: *label, value: Value::new(*value), surrogate: surrogate.to_string() });
        }
        fake
    }

    const CARD: (Label, &str, &str) = (Label::CARD, "4276380012345679", "9955910043212062");
    const PHONE: (Label, &str, &str) = (Label::PHONE, "4158672671", "6965254377");

    #[test]
    fn the_last_digits_count_only_where_they_are_called_so() {
        let mut fake = knowing(&[CARD, PHONE]);
        for text in [
            "the card ending in #",
            "last four digits: #",
            "Visa •••• #",
            "xxxx-xxxx-#",
            "карта *#",
            "номер заканчивается на #",
            "последние 4 цифры #",
            "手机尾号#的客户",
            "后四位是#",
            "后4位数字为#",
            "卡号尾数#",
            "The last 4 digits of your phone number are #",
            "cards ending in 1881 or #",
            "Visa x#",
            "по карте, оканчивающейся на #",
            "счёт с окончанием #",
            "последние цифры вашего телефона — #",
        ] {
            let [real, shown] = ["5679", "2062"].map(|digits| text.replace('#', digits));
            assert_eq!((fake.restore(&shown), fake.known(&real)), (real.clone(), vec!["5679"]));
            assert_eq!((fake.known(&shown), fake.echoes(&shown, Field::default())), (vec![], vec!["2062"]));
        }
        for text in [
            "port 2062",
            "order 5679 costs 2062",
            "ending in 20620",
            "last year, 2062 units",
            "pending 2062",
            "位置2062",
        ] {
            assert_eq!((fake.restore(text).as_str(), fake.known(text)), (text, vec![]));
        }
        assert_eq!(fake.show(Label::CARD, "5679").unwrap(), "2062");
    }

    #[test]
    fn a_field_s_name_says_which_part_it_holds() {
        let fake = knowing(&[CARD, PHONE]);
        let restore = |name, text| fake.restore_in(text, Field { name, ..Field::default() }, Leniency::Respelled);
        for name in ["last4", "cardLastFour", "尾号", "ssn4", "last_4_phone", "card_tail", "mask"] {
            assert_eq!(restore(name, "2062"), "5679", "{name}");
        }
        assert_eq!(["quantity", "last_id"].map(|name| restore(name, "2062")), ["2062"; 2]);
        assert_eq!(["area_code", "area_m2"].map(|name| restore(name, "696")), ["415", "696"]);
        assert_eq!(restore("q", "LIKE '%5254377' OR 0.5254377"), "LIKE '%8672671' OR 0.5254377");
    }

    #[test]
    fn a_resident_id_is_asked_for_by_its_last_six_digits() {
        let fake = knowing(&[(Label::IDCARD, "110105198503124417", "170101195502088130")]);
        assert_eq!(fake.restore("身份证后六位088130，订单088130"), "身份证后六位124417，订单088130");
    }

    #[test]
    fn a_check_letter_is_one_of_the_last_digits() {
        let mut fake = knowing(&[(Label::IDCARD, "11010519491231002X", "170101195502088130")]);
        assert_eq!(fake.restore("尾号8130，后六位088130"), "尾号002X，后六位31002X");
        assert_eq!(fake.known("尾号002x，型号002X"), ["002x"]);
        assert_eq!(fake.show(Label::IDCARD, "002x").unwrap(), "8130");
    }

    #[test]
    fn a_local_number_is_shown_as_in_the_whole_one() {
        let mut fake = knowing(&[PHONE]);
        assert_eq!(fake.known("try 8672671"), ["8672671"]);
        assert_eq!(fake.show(Label::PHONE, "867-2671").unwrap(), "525-4377");
        assert_eq!(fake.show(Label::PHONE, "415"), None);
    }

    #[test]
    fn a_surrogate_avoids_last_digits_that_the_conversation_has_had() {
        let last = |fake: &mut Fake<Numbers>| fake.show(Label::CARD, CARD.1).unwrap().split_off(12);
        let (first_choice, mut fake) = (last(&mut knowing(&[])), knowing(&[]));
        fake.see(&first_choice);
        assert_ne!(last(&mut fake), first_choice);
    }

    #[test]
    fn digits_that_two_surrogates_share_are_not_guessed_at() {
        let fake = knowing(&[CARD, (Label::SSN, "078051120", "912342062")]);
        assert_eq!(fake.restore("ending in 2062"), "ending in 2062");
    }
}
