//! What the items of a list show, and whether that proves an address.

use super::code::Code;

#[derive(Default)]
pub struct Signs {
    pub items: u8,
    /// Numbers with a marker: `Unit 3`, `5th Floor`.
    pub marks: u8,
    /// One of them is written so only in an address: `Flat 3`, `Blk 406`, `12/F`.
    pub has_flat: bool,
    /// A name with its type: `Harbour Mansion`.
    pub has_type: bool,
    /// The type is a building's, an estate's or a quarter's.
    pub has_premises: bool,
    /// The type can only be a street's.
    pub has_street: bool,
    /// The word before the first number may name a Russian street.
    pub sounds_russian: bool,
    /// The street is Russian by its name and its type.
    pub is_translated: bool,
    pub has_place: bool,
    pub code: Option<Code>,
    /// The code has five digits, as in the USA.
    pub is_zip: bool,
}

impl Signs {
    pub fn prove(&self, is_announced: impl Fn() -> bool) -> bool {
        let Self { marks, has_flat, has_type, has_street, has_place, .. } = *self;
        let has_code = match self.code {
            Some(_) if self.is_zip && has_type || self.sounds_russian => true,
            Some(Code::Sure) => marks > 0 || has_type || self.items > 2,
            Some(Code::Likely) => self.has_premises || has_street || has_flat || marks + u8::from(has_type) > 1,
            None => false,
        };
        let has_marks = has_type && marks > 0 && (has_flat || has_street || has_place && marks > 1)
            || marks > 2 && (has_type || has_place)
            || marks > 1 && has_flat && has_place;
        let may_be_one = has_type || marks > 0 && has_place || self.code.is_some();
        self.is_translated || has_code || has_marks || may_be_one && is_announced()
    }

    /// With no capitals any words may pass for names.
    pub fn prove_in_lower_case(&self, is_announced: impl Fn() -> bool) -> bool {
        match self.code {
            Some(Code::Sure) if self.has_flat || self.has_type || self.is_zip => true,
            Some(Code::Likely) if self.is_zip && self.has_type => true,
            _ => self.has_flat && self.has_type && is_announced(),
        }
    }
}
