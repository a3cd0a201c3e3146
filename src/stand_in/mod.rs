//! A value in, its stand-in out; and a stand-in, however respelled, back to its value.

mod address;
mod birth_date;
pub mod draw;
mod email;
#[cfg(test)]
pub mod fake;
mod ip;
pub mod kind;
mod name;
mod number;
mod two_way;
pub mod value;

use kind::Kind;

/// Every kind of surrogate. A stored pair names its kind by [`Kind::tag`], so the order is free.
pub fn kinds() -> Vec<Box<dyn Kind>> {
    vec![
        Box::<address::Addresses>::default(),
        Box::<birth_date::BirthDates>::default(),
        Box::<number::Numbers>::default(),
        Box::<email::Emails>::default(),
        Box::<ip::Ips>::default(),
        Box::<name::Names>::default(),
    ]
}
