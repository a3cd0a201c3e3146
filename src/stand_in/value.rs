//! Real text, in a type that cannot be printed by accident.

use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

/// Personal data or a secret. It has no `Display`, and its `Debug` is blank.
///
/// Copies share their text, since a short token may stand for a long secret thousands of times.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Value(Rc<str>);

impl Value {
    pub fn new(text: impl Into<Rc<str>>) -> Self {
        Self(text.into())
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Value(..)")
    }
}
