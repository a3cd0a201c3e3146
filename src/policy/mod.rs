//! May this call receive this value?

use std::ops::Range;

use serde::Deserialize;

use crate::label::Label;

/// The `tools` setting, ready to use.
#[derive(Default, Deserialize)]
#[serde(transparent)]
pub struct Policy {
    rules: Vec<serde_json::Value>,
}

/// A tool call that holds at least one stand-in or unknown token.
pub struct Call<'a> {
    pub tool: &'a str,
    /// Every string of the call, with or without a value; a free-text call has one, with no field.
    pub arguments: &'a [Argument],
    /// A token of ours that the vault does not know.
    pub unknown_token: Option<&'a str>,
}

pub struct Argument {
    /// The member's name; for an array's element, the array's.
    pub field: String,
    /// The position in its array, as in `"command": ["git", "push"]`.
    pub position: Option<usize>,
    /// As the model wrote it.
    pub written: String,
    /// As the tool would get it.
    pub restored: String,
    /// The values within `restored`.
    pub values: Vec<(Range<usize>, Label)>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    Restore,
    /// The call passes as the model wrote it.
    KeepStandIns,
    Refuse(Refusal),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Refusal {
    /// For metrics and the audit record, in snake case.
    pub cause: &'static str,
    /// For the model: which tool, why, and which tools may take the value. It holds no value.
    pub message: String,
}

impl Policy {
    /// `is_named` tells whether the system prompt or the user wrote a host that [`hosts_in`] found.
    pub fn judge(&self, call: &Call<'_>, _is_named: &dyn Fn(&str) -> bool) -> Verdict {
        match call.unknown_token {
            Some(token) => Verdict::Refuse(Refusal {
                cause: "unknown_token",
                message: format!("Understudy refused the call to `{}`: {token} is unknown.", call.tool),
            }),
            None => Verdict::Restore,
        }
    }

    /// Whether [`Policy::judge`] will ask about named hosts.
    pub fn needs_named_hosts(&self) -> bool {
        self.rules.is_empty()
    }
}

/// The hosts that a text names, normalised.
pub fn hosts_in(_text: &str) -> Vec<String> {
    Vec::new()
}
