//! The words of `data/places/`, in a hash table that the compiler builds.

use std::ops::BitOr;

use crate::text::key;

/// What a word may be. One word often has several tags: `д` is a house and a village.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tags(u64);

macro_rules! tags {
    ($($(#[$doc:meta])* $name:ident)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Bit { $($name),* }
        $($(#[$doc])* pub const $name: Tags = Tags(1 << Bit::$name as u32);)*
        const HEADINGS: &[(u64, Tags)] = &[$((key(stringify!($name)), $name)),*];
    };
}

tags! {
    /// A Russian type of street, which stands before or after the name.
    RU_STREET
    /// A type of street that is as often the end of a name: `Земляной Вал`.
    LANDMARK
    /// `12 Oak Street`
    STREET_LAST
    /// `12 rue Cler`, `Via Tasso 12`
    STREET_FIRST
    /// `Berliner Strasse 12`
    STREET_THEN_NUMBER
    /// Ends the name of a building, an estate or a quarter: `Harbour Mansion`, `Kirti Nagar`.
    PREMISES
    /// Takes a number only in the list of an address's items: `Plot 45`, `Sector 18`.
    PLOT
    /// Ends the name of a district, a town or a province.
    AREA
    HAN_STREET
    /// Ends the name of a province, town or district.
    HAN_AREA
    /// Follows its number, as `号` does.
    HAN_UNIT
    /// The marker has other common meanings, so it proves nothing alone.
    VAGUE
    /// A marker that proves a Russian address with no type of street.
    RUSSIAN
    HOUSE
    /// A building, an entrance or a floor.
    BLOCK
    FLAT
    POSTAL
    BOX
    MILITARY
    VESSEL
    NUMBER_SIGN
    DIRECTION
    /// A lower-case word inside a name: `de`, `van`.
    PARTICLE
    TOWN_MARK
    REGION_MARK
    TOWN
    /// A country, or a state written in full.
    COUNTRY
    /// A state's postal abbreviation.
    STATE
    /// Announces an address.
    CUE
    /// A cue that is followed by little but addresses.
    HOME
    /// Opens a street's name: `академика`, `малая`.
    MODIFIER
    KNOWN_STREET
    /// Makes the number before it part of a name: `8 Марта`.
    NUMBERED
    ORDINAL
    /// Makes the number before it a quantity.
    MEASURE
    /// Is never part of a street's name.
    STOP
    ADDRESS_FIELD
    STREET_FIELD
    TOWN_FIELD
    /// Ends a field's name without changing what it holds.
    FIELD_FILLER
    /// Makes an `address` a computer's.
    NOT_POSTAL
    /// Announces a birth date.
    BIRTH
    /// Follows a birth date.
    BIRTH_AFTER
    /// Announces a date of another kind.
    OTHER_DATE
    /// The first word of a longer entry. Only there is a phrase worth looking up.
    OPENS_PHRASE
    CLOSES_PHRASE
}

impl Tags {
    pub const NONE: Self = Self(0);

    /// The tags of the word or phrase with this [`key`].
    #[inline]
    pub fn of(key: u64) -> Self {
        let mut slot = home(key);
        loop {
            match TABLE.get(slot) {
                Some(&(found, tags)) if found == key => return tags,
                Some((1.., _)) => slot += 1,
                _ => return Self::NONE,
            }
        }
    }

    #[inline]
    pub fn any(self, of: Self) -> bool {
        self.0 & of.0 != 0
    }

    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOr for Tags {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.or(other)
    }
}

const BITS: u32 = 13;
/// Probing runs past the last home slot instead of wrapping.
const SLOTS: usize = (1 << BITS) + 64;

#[allow(long_running_const_eval)]
static TABLE: [(u64, Tags); SLOTS] = {
    let mut table = [(0, Tags::NONE); SLOTS];
    fill(&mut table, include_str!("../../../data/places/words.txt"));
    fill(&mut table, include_str!("../../../data/places/towns.txt"));
    table
};

const fn home(key: u64) -> usize {
    (key >> (64 - BITS)) as usize
}

const fn fill(table: &mut [(u64, Tags); SLOTS], mut list: &str) {
    let mut tags = Tags::NONE;
    while !list.is_empty() {
        let mut line = take(&mut list, b'\n');
        match line.as_bytes() {
            [b'#', ..] => {}
            [b'[', .., b']'] => tags = heading(line.split_at(line.len() - 1).0.split_at(1).1),
            _ => {
                while !line.is_empty() {
                    let entry = take(&mut line, b',');
                    insert(table, entry, tags);
                    if let Some((first, last)) = outer_words(entry) {
                        insert(table, first, OPENS_PHRASE);
                        insert(table, last, CLOSES_PHRASE);
                    }
                }
            }
        }
    }
}

#[expect(clippy::indexing_slicing, reason = "runs in the compiler, where a full table stops the build")]
const fn insert(table: &mut [(u64, Tags); SLOTS], entry: &str, tags: Tags) {
    let key = key(entry);
    let mut slot = home(key);
    while table[slot].0 != 0 && table[slot].0 != key {
        slot += 1;
    }
    table[slot] = (key, Tags(table[slot].1.0 | tags.0));
}

/// The first and the last word of an entry that has several.
const fn outer_words(entry: &str) -> Option<(&str, &str)> {
    const HAN_BYTES: usize = 3;
    let (mut rest, mut first_end, mut last_start) = (entry.as_bytes(), 0, 0);
    if let [0xe3..=0xef, _, _, _, ..] = rest {
        (first_end, last_start, rest) = (HAN_BYTES, entry.len() - HAN_BYTES, &[]);
    }
    while let [byte, tail @ ..] = rest {
        if matches!(byte, b' ' | b'.' | b'-' | b'/') {
            last_start = entry.len() - tail.len();
            first_end = if first_end == 0 { last_start - 1 } else { first_end };
        }
        rest = tail;
    }
    if first_end == 0 { None } else { Some((entry.split_at(first_end).0, entry.split_at(last_start).1)) }
}

#[expect(clippy::indexing_slicing, reason = "runs in the compiler, where an unknown tag stops the build")]
const fn heading(mut names: &str) -> Tags {
    let mut tags = 0;
    while !names.is_empty() {
        let (name, mut at) = (key(take(&mut names, b' ')), 0);
        while HEADINGS[at].0 != name {
            at += 1;
        }
        tags |= HEADINGS[at].1.0;
    }
    Tags(tags)
}

/// Cuts off the text up to the separator.
pub const fn take<'a>(text: &mut &'a str, separator: u8) -> &'a str {
    let mut rest = text.as_bytes();
    while let [first, tail @ ..] = rest
        && *first != separator
    {
        rest = tail;
    }
    let (taken, after) = text.split_at(text.len() - rest.len());
    *text = if after.is_empty() { after } else { after.split_at(1).1 };
    taken.trim_ascii()
}
