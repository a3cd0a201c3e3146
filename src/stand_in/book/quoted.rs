//! A token in JSON is a plain string, even for a number or for a value with a line break. A copy of that string in such a
//! place gives back the JSON as it was written.

use std::ops::Range;

use crate::detect::chars;
use crate::keys::Set;
use crate::label::Label;
use crate::stand_in::kind::{LOOK_BEHIND, Respelled};
use crate::stand_in::literals::Literals;
use crate::stand_in::value::Value;
use crate::text::slice;

/// In one conversation. Past them a copy gets the bare value.
const MAX_PLACES: usize = 10_000;
/// The place of every item of a list.
pub const IN_A_LIST: &str = "[";

#[derive(Default)]
pub struct Quoted {
    /// With their quotes.
    strings: Literals<(Label, Value)>,
    /// Each string without them, a NUL and its place.
    places: Set<String>,
    /// The numbers that stood in a list.
    listed: Set<String>,
}

impl Quoted {
    pub fn learn(&mut self, shown: &str, place: &str, label: Label, json: &Value) {
        self.strings.insert(&format!("\"{shown}\""), false, (label, json.clone()));
        self.places.insert([shown, place].join("\0"));
        if place == IN_A_LIST {
            self.listed.insert(json.expose().to_owned());
        }
    }

    pub fn is_new(&self, shown: &str, place: &str) -> bool {
        self.places.len() < MAX_PLACES && !self.stood_at(shown, place)
    }

    pub fn stood_at(&self, shown: &str, place: &str) -> bool {
        self.places.contains(&[shown, place].join("\0"))
    }

    pub fn is_listed(&self, number: &str) -> bool {
        self.listed.contains(number)
    }

    /// The copies in JSON that is cut short or stands among other text.
    pub fn find(&self, text: &str, from: usize) -> Vec<Respelled> {
        let is_placed = |range: &Range<usize>| {
            let shown = slice(text, range.start + 1..range.end - 1);
            place_after(slice(text, ..range.start)).is_some_and(|place| self.stood_at(shown, place))
        };
        let found = self.strings.find(text, from, |_| true).into_iter().filter(|(range, _)| is_placed(range));
        found.map(|(range, (label, json))| Respelled { range, label: *label, value: json.clone() }).collect()
    }

    pub fn undecided_from(&self, text: &str, from: usize) -> Option<usize> {
        self.strings.undecided_from(text, from)
    }
}

/// Where a JSON value stands that follows this text: its member's name, or [`IN_A_LIST`].
pub fn place_after(lead: &str) -> Option<&str> {
    let near = chars::behind(lead, lead.len(), LOOK_BEHIND).trim_ascii_end();
    if let Some(member) = near.strip_suffix(':') {
        return Some(member.trim_ascii_end().strip_suffix('"')?.rsplit_once('"')?.1);
    }
    // What is left of earlier items without their strings: numbers, `null`, `true` and `false`.
    let mut items = near.rsplit('"').step_by(2).flat_map(|between| between.bytes().rev());
    let is_listed = match items.find(|byte| !b" \t\r\n,.-0123456789aeflnrstu".contains(byte)) {
        Some(mark) => mark == b'[',
        None => lead.len() >= LOOK_BEHIND,
    };
    (near.ends_with(['[', ',']) && is_listed).then_some(IN_A_LIST)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_is_a_member_s_name_or_a_list() {
        let long = format!("[{}", "1234, ".repeat(99));
        for (lead, place) in [
            ("{\"a\": 1, \"pin\" :\r\n ", Some("pin")),
            ("{\"dob\": [", Some(IN_A_LIST)),
            ("[[1], [\"{{A_b}}\", \"c (d)\", ", Some(IN_A_LIST)),
            (&long, Some(IN_A_LIST)),
            ("send(to[0], ", None),
            ("{\"a\": [1], ", None),
            ("pin: ", None),
            ("Well, ", None),
            ("", None),
        ] {
            assert_eq!(place_after(lead), place, "{lead}");
        }
    }
}
