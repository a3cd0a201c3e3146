//! How the digits of a surrogate are drawn: from a range that no person holds, with the checksum of its kind.

use crate::detect::number::phone::{self, Plan};
use crate::detect::number::{card, idcard, inn, passport, snils};
use crate::label::Label;
use crate::stand_in::draw::Draw;
use crate::text::slice;

pub struct Scheme {
    /// The first digits. Spaces part the places, `|` the choices for one place, and `2-9` is any digit of that range.
    start: &'static str,
    /// How many of the last digits are a check on the others.
    check_digits: u32,
    is_valid: fn(&str) -> bool,
}

const fn unchecked(start: &'static str) -> Scheme {
    Scheme { start, check_digits: 0, is_valid: |_| true }
}

/// Codes given to no operator.
const RUSSIAN_PHONE: Scheme = unchecked("907|935|943|944|945|946|947|948|972|973|974|975|976");
const CHINESE_PHONE: Scheme = unchecked("154|160|161|163|164|168|169|194");
/// Area codes with a 9 in the middle are kept for a longer numbering plan.
const AMERICAN_PHONE: Scheme = unchecked("2-8 9 0-8 2-9");
/// After a 1 it is nobody's in either country.
const CHINESE_OR_AMERICAN_PHONE: Scheme = unchecked("69 0-8 2-9");
/// The range kept for fiction is too small to draw from, so these may be someone's.
const BRITISH_MOBILE: Scheme = unchecked("7 1|3|4|5|7|8|9");
/// After a 9 comes a country's number, and those from 900 belong to no country.
const CARD: Scheme = Scheme { start: "99", check_digits: 1, is_valid: card::is_valid };
/// They are given out in order, and are far from here.
const SNILS: Scheme = Scheme { start: "9", check_digits: 2, is_valid: snils::is_valid };
/// Codes of no region, here and in the next three.
const PERSONAL_INN: Scheme = Scheme { start: "96|98", check_digits: 2, is_valid: inn::is_valid };
const COMPANY_INN: Scheme = Scheme { check_digits: 1, ..PERSONAL_INN };
const PASSPORT_SERIES: Scheme = unchecked("13|16|31 0-1 0-9");
const IDCARD: Scheme = Scheme {
    start: "17|27|38|48|58 0 1-9 0 1-9 19 5-9 0-9 01|02|03|04|05|06|07|08|09|10|11|12 0-2 1-8",
    check_digits: 1,
    is_valid: idcard::is_valid,
};
/// Areas from 900 are never given as SSNs, and their groups below 50 not as taxpayer numbers.
const SSN: Scheme = unchecked("9 0-9 0-9 0-4 1-9 1-9");
/// No surrogate starts with a zero, since it may stand in a JSON number.
pub const ANY: Scheme = unchecked("1-9");

impl Scheme {
    pub fn of(label: Label, plan: Option<Plan>, length: usize) -> &'static Self {
        match (label, plan, length) {
            (_, Some(Plan::Russia), _) => &RUSSIAN_PHONE,
            (_, Some(Plan::China), 10) => &CHINESE_OR_AMERICAN_PHONE,
            (_, Some(Plan::China), _) => &CHINESE_PHONE,
            (_, Some(Plan::NorthAmerica), _) => &AMERICAN_PHONE,
            (_, Some(Plan::BritishMobile), _) => &BRITISH_MOBILE,
            (Label::CARD, _, 12..=19) => &CARD,
            (Label::SNILS, _, 11) => &SNILS,
            (Label::INN, _, 12) => &PERSONAL_INN,
            (Label::INN, _, 10) => &COMPANY_INN,
            (Label::PASSPORT, _, passport::SERIES_DIGITS) => &PASSPORT_SERIES,
            (Label::IDCARD, _, 18) => &IDCARD,
            (Label::SSN, _, 9) => &SSN,
            _ => &ANY,
        }
    }

    /// `None` where no digits make the check hold.
    pub fn draw(&self, draw: &mut Draw, length: usize) -> Option<String> {
        let mut digits = String::with_capacity(length);
        for place in self.start.split(' ') {
            match *place.as_bytes() {
                [low, b'-', high] => digits.push(char::from(low + draw.below(usize::from(high - low) + 1) as u8)),
                _ => digits += place.split('|').nth(draw.below(place.split('|').count()))?,
            }
        }
        let checked = length.checked_sub(self.check_digits as usize)?;
        digits.extend((digits.len()..checked).map(|_| any_digit(draw)));
        for check in 0..10_u32.pow(self.check_digits) {
            digits.truncate(checked);
            let places = (0..self.check_digits).rev();
            digits.extend(places.filter_map(|place| char::from_digit(check / 10_u32.pow(place) % 10, 10)));
            if (self.is_valid)(&digits) {
                return Some(digits);
            }
        }
        None
    }
}

/// Eleven plain digits from 1 may be a Chinese mobile, or a North American number after its country code. The 1 then
/// stays, so that the rest is known by itself, unless the surrogate's 169 would repeat a piece of the value.
pub fn may_be_american(plan: Option<Plan>, typed: &str) -> bool {
    plan == Some(Plan::China) && typed.strip_prefix('1').is_some_and(phone::is_dialled) && !typed.contains("169")
}

pub fn any_digit(draw: &mut Draw) -> char {
    char::from(b'0' + draw.below(10) as u8)
}

/// Whether three digits in a row of one text are in the other too.
pub fn shares_three_digits(first: &str, second: &str) -> bool {
    let threes = (3..=first.len()).map(|end| slice(first, end - 3..end).as_bytes());
    threes
        .filter(|three| three.iter().all(u8::is_ascii_digit))
        .any(|three| second.as_bytes().windows(3).any(|other| other == three))
}
