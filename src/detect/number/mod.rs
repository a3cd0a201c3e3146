//! Values that are numbers. One reader finds runs of digits; each kind's [`Rule`] and the cue before a run decide.

pub mod aloud;
mod candidate;
pub mod card;
mod cue;
pub mod digits;
pub mod excerpt;
pub mod idcard;
pub mod inn;
pub mod passport;
pub mod phone;
pub mod snils;
pub mod spoken;
mod ssn;
#[cfg(test)]
mod tests;

use candidate::Candidate;
use cue::Cue;
use digits::{Join, Run};

use super::{Settings, Span, listing};
use crate::label::Label;
use crate::text::{Passage, Script, Word};

pub const MIN_DIGITS: usize = 7;
pub const MAX_DIGITS: usize = 19;
/// A number that shares its run with others is in no more groups than this.
const MAX_GROUPS_IN_COMPANY: usize = 6;
/// How many bytes may part two numbers of a list that share one cue.
const LIST_GAP: usize = 8;
/// Within how many words of a name a number is that person's.
const NAME_REACH: usize = 6;

/// Where several rules accept a number that has no cue, the first wins.
const RULES: [&Rule; 7] =
    [&idcard::RULE, &card::RULE, &phone::RULE, &snils::RULE, &inn::RULE, &passport::RULE, &ssn::RULE];

/// How one kind of number is told, from the most that is asked of it to the least.
struct Rule {
    label: Label,
    /// What a valid number's form shows with no cue.
    evidence: fn(&Candidate<'_>) -> Evidence,
    /// The right length, start and checksum: enough with a cue a few words back.
    is_valid: fn(&str) -> bool,
    /// Enough right after a cue: a mistyped number is still someone's.
    is_plausible: fn(&Candidate<'_>) -> bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    None,
    /// Unless a cue calls it an order, a sum or the like.
    Likely,
    Certain,
}

impl Evidence {
    fn likely_if(condition: bool) -> Self {
        if condition { Self::Likely } else { Self::None }
    }
}

pub fn find(passage: &Passage<'_>, _: &Settings, spans: &mut Vec<Span>) {
    let mut run = Run::default();
    let mut reader = Reader { passage, last: None };
    while run.advance(passage) {
        if let Some(span) = passport::lettered(passage, &run) {
            // Another number may follow in the same run.
            run.skip_to(passage.word_at(span.range.end));
            spans.push(span);
        } else if run.digits.len() >= MIN_DIGITS {
            reader.read(&run, spans);
        } else {
            let short = [passport::part, ssn::last_digits, phone::in_a_town];
            spans.extend(short.iter().find_map(|read| read(passage, &run)));
        }
    }
}

pub fn is_cue(field: &str) -> bool {
    matches!(Cue::in_name(field), Cue::Near(_))
}

pub fn is_counter_cue(field: &str) -> bool {
    Cue::in_name(field).is_counter()
}

pub fn finds(label: Label) -> bool {
    rule(label).is_some()
}

fn rule(label: Label) -> Option<&'static Rule> {
    RULES.into_iter().find(|rule| rule.label == label)
}

/// Plain digits that would do for a phone are one if they are set off by commas soon after a name: `Ann Lee will sign,
/// 4155550132, flat 4`. Runs after the name finder, whose spans it reads.
pub fn find_after_names(passage: &Passage<'_>, _: &Settings, spans: &mut Vec<Span>) {
    let (mut run, mut phones) = (Run::default(), Vec::new());
    let reader = Reader { passage, last: None };
    for name in spans.iter().filter(|span| span.label == Label::NAME) {
        let next = passage.word_at(name.range.end);
        let is_near = |word: &Word| word.script == Script::Digits;
        if next < run.words.end || !passage.words.iter().skip(next).take(NAME_REACH).any(is_near) {
            continue;
        }
        run.skip_to(next);
        let number = run.advance(passage).then(|| Candidate::new(passage, &run, 0..run.groups.len())).flatten();
        let is_phone = |number: &Candidate<'_>| {
            let own = number.digits.strip_prefix('1').unwrap_or(number.digits);
            number.is_bare() && phone::is_dialled(own) && number.is_set_off() && is_plain(number)
        };
        let number = number.filter(|number| is_phone(number) && reader.cue(number) == Cue::None);
        phones.extend(number.map(|number| Span { range: number.range, label: Label::PHONE }));
    }
    spans.append(&mut phones);
}

struct Reader<'a> {
    passage: &'a Passage<'a>,
    /// The last value found and its count of digits.
    last: Option<(Span, usize)>,
}

impl Reader<'_> {
    fn read(&mut self, run: &Run, spans: &mut Vec<Span>) {
        let Some(whole) = Candidate::new(self.passage, run, 0..run.groups.len()) else { return };
        if let Some(span) = self.printed_as_a_float(&whole) {
            return spans.push(span);
        }
        // Dates, decimals and bits of hashes are most of the long numbers, and need no search for a cue.
        let is_alone = run.groups.len() <= 2 || run.digits.len() < 2 * MIN_DIGITS;
        if (is_alone && whole.is_other_notation() && !phone::is_in_a_registry(&whole))
            || (whole.is_bare() && !whole.ends_free())
        {
            return;
        }
        let mut cue = self.cue(&whole);
        if (cue == Cue::None || cue.is_counter()) && whole.is_row_of_decimals() {
            return;
        }
        let mut first = 0;
        while first < run.groups.len() {
            let is_uncued = cue == Cue::None;
            let found = Self::number_at(self.passage, run, first, std::mem::take(&mut cue))
                .filter(|(number, label)| !(is_uncued && takes_from_a_mobile(number, *label, first)))
                .filter(|(number, _)| !listing::is_dumped(self.passage.text, number.range.start));
            first += found.as_ref().map_or(1, |(number, _)| number.groups.len());
            if let Some((number, label)) = found {
                let range = if label == Label::PHONE { phone::extent(&number) } else { number.range };
                spans.push(Span { range: range.clone(), label });
                self.last = Some((Span { range, label }, number.digits.len()));
            }
        }
    }

    /// A data frame prints a column of whole numbers as `4155550132.0` once a cell is empty. Only a cue tells it from a measure.
    fn printed_as_a_float(&self, whole: &Candidate<'_>) -> Option<Span> {
        let [_, fraction] = whole.groups else { return None };
        if fraction.join != Join::Dot || fraction.digits.len() > 1 || !whole.digits.ends_with('0') {
            return None;
        }
        let Cue::Near(label) = self.cue(whole) else { return None };
        let number = Candidate::new(self.passage, whole.run, 0..1)?;
        let is_phone = label == Label::PHONE && (MIN_DIGITS..=MAX_DIGITS).contains(&number.digits.len());
        let fits = is_phone || (rule(label)?.is_valid)(number.digits);
        (fits && whole.ends_free() && !whole.is_quantity()).then_some(Span { range: number.range, label })
    }

    fn cue(&self, whole: &Candidate<'_>) -> Cue {
        if listing::is_file_size(self.passage.text, whole.range.start) {
            return Cue::Other;
        }
        match (Cue::before(self.passage, whole.run.words.start), &self.last) {
            (Cue::None, Some((last, digits)))
                if *digits == whole.digits.len() && whole.range.start <= last.range.end + LIST_GAP =>
            {
                Cue::Near(last.label)
            }
            (Cue::None | Cue::Far(_), _) if !whole.is_bare() && whole.has_phone_word_after() => Cue::Reach,
            (Cue::None, _) if whole.is_called_one_s_own() || whole.is_a_caller_s() => Cue::Reach,
            (cue, _) => cue,
        }
    }

    /// The value that starts with this group of the run.
    fn number_at<'r>(passage: &'r Passage<'r>, run: &'r Run, first: usize, cue: Cue) -> Option<(Candidate<'r>, Label)> {
        let is_border = |index: usize| run.groups.get(index).is_none_or(|group| group.is_border);
        let start = run.groups.get(first).filter(|group| group.is_border)?;
        let most_groups = if first == 0 { MAX_DIGITS } else { MAX_GROUPS_IN_COMPANY };
        let lengths = run.groups.iter().enumerate().skip(first).take(most_groups);
        let longest_first = lengths
            .rev()
            .filter(|(_, last)| (MIN_DIGITS..=MAX_DIGITS).contains(&(last.digits.end - start.digits.start)))
            .filter(|(last, _)| is_border(last + 1))
            .filter_map(|(last, _)| Candidate::new(passage, run, first..last + 1));
        let pick = |label, test: &dyn Fn(&Candidate<'_>) -> bool| Some((longest_first.clone().find(test)?, label));

        if longest_first.clone().next()?.plus.is_some()
            && let Some(found) = pick(Label::PHONE, &|number| {
                phone::is_international(number) || cue == Cue::Near(Label::PHONE) && phone::is_in_a_registry(number)
            })
        {
            return Some(found);
        }
        let cued = match cue {
            Cue::Near(label) => rule(label).and_then(|rule| {
                pick(label, &|number| (rule.is_valid)(number.digits) && !number.is_other_notation())
                    .or_else(|| pick(label, &|number| (rule.is_plausible)(number) && is_plain(number)))
            }),
            Cue::Far(label) => rule(label).and_then(|rule| {
                let is_one = |number: &Candidate<'_>| {
                    number.stands_free() && is_plain(number) && !number.mixes_dots_and_spaces()
                };
                pick(label, &|number| (rule.is_valid)(number.digits) && is_one(number))
            }),
            Cue::Reach => pick(Label::PHONE, &phone::precedes_hours)
                .or_else(|| pick(Label::PHONE, &|number| phone::is_reachable(number) && is_plain(number))),
            Cue::Series => {
                pick(Label::PASSPORT, &|number| (passport::RULE.is_valid)(number.digits) && is_plain(number))
            }
            Cue::None | Cue::Other | Cue::Measure => None,
        };
        let by_form = |number: Candidate<'r>| {
            let is_countered = cue == Cue::Other || cue == Cue::Measure && number.may_be_an_amount();
            let label = evident(&number, if is_countered { Evidence::Certain } else { Evidence::Likely })?;
            Some((number, label))
        };
        match cued {
            // Nine digits will do for a passport, and so would the start of «СНИЛС и паспорт: 112-233-445 95».
            Some((_, Label::PASSPORT)) => {
                longest_first.take(1).filter(|whole| whole.digits.len() == 11).find_map(by_form).or(cued)
            }
            _ => cued.or_else(|| longest_first.clone().find_map(by_form)),
        }
    }
}

fn evident(number: &Candidate<'_>, needed: Evidence) -> Option<Label> {
    let rule = RULES.iter().find(|rule| (rule.is_valid)(number.digits) && (rule.evidence)(number) >= needed)?;
    let is_oddly_joined = number.has_join(Join::Slash) || number.mixes_dots_and_spaces();
    // So do many groups of uneven length, as in a calendar.
    let lengths = || number.groups.iter().map(|group| group.digits.len());
    let is_row = number.groups.len() > MAX_GROUPS_IN_COMPANY && lengths().min() != lengths().max();
    let is_of_others = number.is_of_other_numbers() && (rule.evidence)(number) < Evidence::Certain;
    (number.stands_free() && !is_oddly_joined && !is_row && !is_of_others && is_plain(number)).then_some(rule.label)
}

/// Whether a doubtful phone or card, which starts at this group, takes digits from a Russian mobile number that closes
/// the run: `7761-879 8944 5798143` is an order and a phone.
fn takes_from_a_mobile(number: &Candidate<'_>, label: Label, first: usize) -> bool {
    let (run, end) = (number.run, first + number.groups.len());
    let is_mobile = |number: &Candidate<'_>| matches!(number.digits.as_bytes(), [b'7' | b'8', b'9', ..] | [b'9', ..]);
    let mut later = (first + 1..end).filter_map(|start| Candidate::new(number.passage, run, start..run.groups.len()));
    // Nobody breaks a phone only before its last few digits, or with a dash first and a space later.
    let is_lopsided = number.groups.first().is_some_and(|group| group.digits.len() >= MIN_DIGITS)
        || number.joins().next() == Some(Join::Dash) && number.has_join(Join::Space);
    let is_doubtful_phone = label == Label::PHONE
        && end < run.groups.len()
        && number.plus.is_none()
        && number.digits.starts_with(['7', '8'])
        && (!is_mobile(number) || is_lopsided);
    (is_doubtful_phone || label == Label::CARD)
        && number.is_among(Script::Cyrillic)
        && evident(number, Evidence::Certain).is_none()
        && later.any(|later| {
            let is_apart = later.groups.first().is_some_and(|group| group.is_border);
            is_apart && is_mobile(&later) && evident(&later, Evidence::Likely) == Some(Label::PHONE)
        })
}

fn is_plain(number: &Candidate<'_>) -> bool {
    number.ends_free() && !number.is_other_notation() && !number.is_quantity()
}

/// The sum of the digits, each times its weight.
fn weighted_sum(digits: &str, weights: impl IntoIterator<Item = u32>) -> u32 {
    digits.bytes().zip(weights).map(|(digit, weight)| u32::from(digit.wrapping_sub(b'0')) * weight).sum()
}

/// The number that some of the digits spell.
fn number_in(digits: &str, range: std::ops::Range<usize>) -> Option<u32> {
    digits.get(range)?.parse().ok()
}
