//! May this call receive this value?

mod arguments;
mod host;
mod network;
mod refusal;
mod rule;
mod shell;
#[cfg(test)]
mod tests;

use std::ops::Range;

use serde::Deserialize;

use self::arguments::Commands;
pub use self::host::{HostPattern, hosts_in};
use self::network::Destination;
use self::refusal::Reason;
pub use self::refusal::Refusal;
use self::rule::{OnRefusal, Rule};
use crate::label::Label;

/// The `tools` setting, ready to use.
#[derive(Default, Deserialize)]
#[serde(transparent)]
pub struct Policy {
    rules: Vec<Rule>,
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

impl Policy {
    /// `is_named` tells whether the system prompt or the user wrote a host that [`hosts_in`] found.
    pub fn judge(&self, call: &Call<'_>, is_named: &dyn Fn(&str) -> bool) -> Verdict {
        let rule = self.rule_for(call.tool);
        let checked = match (call.unknown_token, call.labels().next(), rule) {
            (Some(token), ..) => Err(Reason::UnknownToken(token.to_owned())),
            (None, None, _) => Ok(()),
            (None, Some(_), Some(rule)) => rule.check(call),
            (None, Some(_), None) if self.rules.is_empty() => check_by_default(call, is_named),
            (None, Some(label), None) => Err(Reason::Label(label)),
        };
        match checked {
            Ok(()) => Verdict::Restore,
            Err(_) if rule.is_some_and(|rule| rule.on_refusal == OnRefusal::Pass) => Verdict::KeepStandIns,
            Err(reason) => Verdict::Refuse(Refusal::new(call, &reason, &self.takers(call, &reason))),
        }
    }

    /// Whether [`Policy::judge`] will ask about named hosts.
    pub fn needs_named_hosts(&self) -> bool {
        self.rules.is_empty()
    }

    /// Whether a tool of this name may get values of this label, in a call that is otherwise in order.
    pub fn gives(&self, tool: &str, label: Label) -> bool {
        self.rules.is_empty() || self.rule_for(tool).is_some_and(|rule| rule.gives(label))
    }

    /// The labels that rules spell out, so that one which nothing defines can be reported at load.
    pub fn named_labels(&self) -> impl Iterator<Item = Label> {
        self.rules.iter().flat_map(Rule::named_labels)
    }

    fn rule_for(&self, tool: &str) -> Option<&Rule> {
        self.rules.iter().find(|rule| rule.fits(tool))
    }

    /// The `match` of each rule that gives what was refused and that no earlier rule hides.
    fn takers(&self, call: &Call<'_>, reason: &Reason) -> Vec<String> {
        let gives = |rule: &&Rule| match reason {
            Reason::Label(label) => rule.gives(*label),
            _ => call.labels().all(|label| rule.gives(label)),
        };
        let is_reached = |rule: &&Rule| self.rule_for(&rule.glob()).is_some_and(|first| std::ptr::eq(first, *rule));
        self.rules.iter().filter(gives).filter(is_reached).map(Rule::glob).collect()
    }
}

impl Call<'_> {
    fn labels(&self) -> impl Iterator<Item = Label> {
        self.arguments.iter().flat_map(|argument| &argument.values).map(|(_, label)| *label)
    }
}

/// With no rules a secret goes only to hosts that the system prompt or the user named, and no value becomes code.
fn check_by_default(call: &Call<'_>, is_named: &dyn Fn(&str) -> bool) -> Result<(), Reason> {
    let commands = Commands::of(call)?;
    if call.labels().any(Label::is_secret) {
        let of_commands = commands.restored.iter().flat_map(network::destinations);
        for destination in arguments::web_urls(call).chain(of_commands) {
            match destination {
                Destination::Host(host) if is_named(&host) => {}
                Destination::Host(host) => return Err(Reason::UnnamedHost(host)),
                Destination::Unreadable => return Err(Reason::NoDestination),
            }
        }
    }
    if commands.values_add_code() { Err(Reason::Structure) } else { Ok(()) }
}
