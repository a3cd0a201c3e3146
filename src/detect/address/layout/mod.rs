//! Which words of an address name the street and which numbers are whose. The rest (town, markers) is not personal.

mod marker;

use std::ops::Range;

use super::fields::{self, Holds};
use super::reader::{At, Reader};
use super::vocabulary::*;
use super::{chinese, russian, western};
use crate::language::han;
use crate::text::{Passage, Script, key};

pub struct Part {
    pub range: Range<usize>,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The name of a street or a building, without its type.
    Name,
    House,
    /// A building, an entrance or a floor.
    Block,
    Flat,
    Postal,
    /// A postal code with letters.
    Postcode,
}

impl Role {
    /// The role of the number that a marker with these tags goes with.
    pub fn marked_by(tags: Tags) -> Option<Self> {
        let roles = [(HOUSE | BOX, Self::House), (FLAT, Self::Flat), (BLOCK, Self::Block), (POSTAL, Self::Postal)];
        roles.into_iter().find(|&(marks, _)| tags.any(marks)).map(|(_, role)| role)
    }
}

/// The parts of a passage that is one address, or one item of an address, in order.
pub fn parts(passage: &Passage<'_>) -> Vec<Part> {
    let r = Reader(passage);
    if passage.words.iter().any(|word| word.script == Script::Han) {
        return han::in_simplified(passage, |passage| chinese::parts(Reader(passage)));
    }
    let mut layout = Layout {
        r,
        premises_end: western::premises_end(r),
        parts: Vec::new(),
        spare: None,
        has_name: false,
        has_house: false,
    };
    let mut at = 0;
    while at < r.end() {
        at = layout.read(at) + 1;
    }
    let Layout { mut parts, spare, has_name, .. } = layout;
    if let Some(at) = spare.filter(|_| !has_name) {
        parts.push(Part { range: r.bytes(at, at), role: Role::Name });
        parts.sort_by_cached_key(|part| part.range.start);
    }
    if let ([part], Some(Holds::Number(role))) = (parts.as_mut_slice(), fields::holds(passage.field))
        && part.role == Role::House
    {
        part.role = role;
    }
    parts
}

struct Layout<'a> {
    r: Reader<'a>,
    /// Up to here, Latin words name a building or a street.
    premises_end: At,
    parts: Vec<Part>,
    /// The word that is the name if no other is: `ул. Набережная`, `12 Broadway`.
    spare: Option<At>,
    has_name: bool,
    has_house: bool,
}

impl Layout<'_> {
    /// Reads the item that starts here, and returns its last word.
    fn read(&mut self, at: At) -> At {
        let r = self.r;
        if let Some(last) = western::spaced_code_end(r, at) {
            return self.add(at, last, Role::Postcode);
        }
        if r.digits(at) > 0
            && (!r.is_naming_number(at) || r.is(at + 2, BLOCK) || western::marker_after(r, at).is_some())
        {
            return self.number(at);
        }
        if russian::post_box(r, at + 2).is_some() {
            self.has_name = true;
            return at + 1;
        }
        if let Some(last) = self.place_end(at) {
            return last;
        }
        if self.is_marker(at) {
            let is_numbered = r.is_cyrillic(at) && r.is_small_number(at - 1) && r.is_spaced(at);
            let is_only_type = r.is_surely(at, RU_STREET) && !r.is(at - 1, RU_STREET) || is_numbered;
            if r.is(at, RU_STREET | STREET_LAST) && r.letters(at) > 5 && !is_only_type {
                self.spare = Some(at);
            }
            return at;
        }
        let last = (at..r.end()).find(|&last| !self.goes_on(last + 1)).unwrap_or(at);
        if self.is_name(at, last) {
            self.has_name = true;
            self.add(at, last, Role::Name);
        }
        last
    }

    /// Whether these words, which are no marker, name a street or a building and not the town.
    fn is_name(&self, first: At, last: At) -> bool {
        let r = self.r;
        let follows_type = r.is(first - 1, RU_STREET | STREET_FIRST | VESSEL) && !r.is(first - 1, STREET_LAST);
        let is_next_item = r.is_script(first, Script::Latin) && r.gap(first).contains(',');
        if follows_type && !is_next_item || r.says(first - 1, const { key("and") }) {
            return true;
        }
        let is_past_street = self.has_house && !r.is_cyrillic(first) && r.gap(first).contains([',', '\n']);
        if r.is(last + 1, RU_STREET | STREET_LAST | STREET_THEN_NUMBER | PREMISES) && r.is_joined(last + 1) {
            // `Menlo Park, CA`
            return !(is_past_street && self.has_name && r.is(last + 1, VAGUE | PREMISES) && self.is_state(last + 2));
        }
        let is_town = !r.gap(first).is_empty()
            && (r.digits(first - 1) == 6 || r.is(first - 1, REGION_MARK))
            && r.gap(last + 1).contains(',')
            && r.is_lettered(last + 1)
            && !r.is(last + 1, HOUSE);
        let precedes_house = !self.has_house
            && (r.is_cyrillic(first) || r.is_small_number(last + 1))
            && r.entry_ending(last, TOWN | COUNTRY).is_none();
        let is_unmarked_street = (!self.has_name || precedes_house) && !is_town && !is_past_street;
        match r.is_script(first, Script::Latin) && first > 0 {
            true => self.is_listed_name(first, last).unwrap_or(is_unmarked_street),
            false => is_unmarked_street,
        }
    }

    /// What the place of Latin words in a list of items says about them, if anything.
    fn is_listed_name(&self, first: At, last: At) -> Option<bool> {
        let r = self.r;
        let before = self.parts.last().filter(|part| part.range.end + 1 == r.bytes(first, first).start);
        if r.is_spaced(first) && before.is_some_and(|part| part.role == Role::House) && !self.has_name {
            return Some(true);
        }
        if r.entry_starting(first, TOWN | COUNTRY) == Some(last) || r.is(last, AREA) && first < last {
            return Some(false);
        }
        // `39, Makarpura, Vadodara`
        let is_first_of_several = !self.has_name
            && r.gap(last + 1).contains([',', '\n'])
            && r.is_lettered(last + 1)
            && !r.is(last + 1, STATE)
            && r.entry_starting(last + 1, COUNTRY).is_none()
            && !(0..first).any(|at| r.is(at, BOX) || r.digits(at) > 5);
        // `No. 18 Bonham Strand`
        let follows_house = r.is_spaced(first) && r.is(first - 2, NUMBER_SIGN) && r.is_small_number(first - 1);
        // As a name of its own, an initial would be hidden wherever the letter stands.
        let is_word = r.bytes(first, last).len() > 2;
        (is_word && (last < self.premises_end || is_first_of_several || follows_house)).then_some(true)
    }

    fn is_state(&self, at: At) -> bool {
        self.r.is(at, STATE) || self.r.entry_starting(at, COUNTRY).is_some_and(|last| self.r.digits(last + 1) == 5)
    }

    fn add(&mut self, first: At, last: At, role: Role) -> At {
        self.parts.push(Part { range: self.r.bytes(first, last), role });
        last
    }

    fn number(&mut self, at: At) -> At {
        let r = self.r;
        let marker = r.before_number(at);
        let marked = Role::marked_by(r.tags(marker)).filter(|_| r.number_after(marker) == Some(at));
        let precedes_name = r.is_spaced(at + 1) && r.is_script(at + 1, Script::Latin) && !self.has_name;
        let is_zip_tail = r.digits(at - 1) == 5 && r.gap(at) == "-";
        let role = match marked {
            _ if r.digits(at) > 5 || is_zip_tail => Role::Postal,
            Some(role) => role,
            None if r.digits(at) == 5 && !precedes_name || r.is(at - 1, STATE | COUNTRY) && self.has_house => {
                Role::Postal
            }
            None if r.precedes_flat(at) => Role::Flat,
            None if western::marker_after(r, at).is_some() || self.is_plot(marker) => Role::Block,
            None if r.is(at + 1, BLOCK) && r.number_after(at + 1).is_none() => Role::Block,
            None if precedes_name || !self.has_house || r.gap(at) == "/" => Role::House,
            None => Role::Flat,
        };
        self.has_house |= role == Role::House;
        self.add(at, at, role)
    }

    /// The last word of a town, a region or a country that starts here.
    fn place_end(&self, at: At) -> Option<At> {
        let r = self.r;
        if r.is(at + 1, REGION_MARK)
            && r.is_spaced(at + 1)
            && !r.is(at - 1, RU_STREET)
            && (self.has_name || r.is_lettered(at + 2) && (!r.is(at + 2, HOUSE) || r.is_lettered(at + 3)))
        {
            return Some(at + 1 + At::from(r.gap(at + 2) == "-"));
        }
        if r.is(at, TOWN_MARK)
            && r.is_lettered(at + 1)
            && !r.is_tight(at)
            && !r.is(at - 1, RU_STREET)
            && !r.is(at + 1, RU_STREET | HOUSE | FLAT | NUMBER_SIGN)
        {
            let comma = (at + 1..at + 4).take_while(|&last| r.is_lettered(last) && !r.is(last, RU_STREET));
            let comma = comma.into_iter().find(|&last| r.gap(last + 1).contains(',') && r.is_lettered(last + 1));
            let hyphens = || (at + 1..at + 4).find(|&last| r.gap(last + 1) != "-");
            return r.entry_starting(at + 1, TOWN).or(comma).or_else(hyphens);
        }
        // A street may bear a town's name: `Московский проспект`, `12 London Road`.
        let last = r.entry_starting(at, TOWN | COUNTRY).filter(|_| !r.is(at - 1, RU_STREET | STREET_FIRST))?;
        let next = last + 1;
        let is_adjective = !r.is_cyrillic(last) || r.folded(last).ends_with(['й', 'я', 'е']);
        let is_type_last = is_adjective
            && r.is(next, RU_STREET)
            && r.is_spaced(next)
            && (!r.is_lettered(next + 1) || r.is(next + 1, HOUSE));
        let is_quarter = r.digits(next) > 0 && r.is(r.number_end(next) + 1, RU_STREET);
        let has_street_after =
            (r.is_lettered(next) || r.is_naming_number(next) || is_quarter) && !r.is(next, HOUSE) && r.gap(next) != "-";
        let is_western_street = r.digits(at - 1) > 0 && r.digits(at - 1) < 6 && r.is_spaced(at)
            || r.is(next, STREET_LAST | PREMISES) && r.is_spaced(next);
        (!self.has_name && has_street_after && !is_type_last && !is_western_street).then_some(last)
    }

    /// Whether the word is part of the same name as the one before it.
    fn goes_on(&self, at: At) -> bool {
        let r = self.r;
        let is_suffix = r.is_naming_number(at - 1);
        is_suffix
            || r.is_joined(at)
                && (r.is_naming_number(at)
                    || r.is_lettered(at) && !self.is_marker(at) && western::postcode_end(r, at).is_none())
    }
}
