//! A value in, its stand-in out; and a stand-in, however respelled, back to its value.

pub mod draw;
#[cfg(test)]
pub mod fake;
pub mod kind;
mod name;
pub mod value;

use kind::Kind;

/// Every kind of surrogate. A stored pair names its kind by [`Kind::tag`], so the order is free.
pub fn kinds() -> Vec<Box<dyn Kind>> {
    vec![Box::new(name::Names::default())]
}
