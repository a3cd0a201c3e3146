//! Why a call is refused, in words that let the model try another way.

use super::Call;
use crate::label::Label;

#[derive(Debug, PartialEq, Eq)]
pub struct Refusal {
    /// For metrics and the audit record, in snake case.
    pub cause: &'static str,
    /// For the model: which tool, why, and which tools may take the value. It holds no value.
    pub message: String,
}

/// It has no `Debug`, since a host is read from restored text.
pub enum Reason {
    UnknownToken(String),
    Label(Label),
    UnlistedHost(String),
    UnnamedHost(String),
    NoDestination,
    /// With the allowed prefixes.
    UnlistedCommand(Vec<String>),
    CompoundCommand,
    Network,
    BlockedPattern,
    Structure,
    LongCommand,
}

impl Refusal {
    pub const CAUSES: [&str; 12] = [
        "unknown_token",
        "label",
        "host",
        "unnamed_host",
        "no_destination",
        "command",
        "compound_command",
        "network",
        "blocked_pattern",
        "command_structure",
        "malformed",
        "too_large",
    ];

    pub(super) fn new(call: &Call<'_>, reason: &Reason, takers: &[String]) -> Self {
        let (cause, why) = reason.explain(call);
        debug_assert!(Self::CAUSES.contains(&cause));
        let advice = match (reason, takers) {
            (Reason::UnknownToken(_), _) => "Copy the token exactly as it was shown, or read the value again.".into(),
            (Reason::Label(_), []) => "No tool may take this value.".into(),
            (_, []) => "Any tool may take the value in a call that does not do this.".into(),
            _ => format!("Tools that may take the value: {}.", listed(takers)),
        };
        Self { cause, message: format!("Understudy refused the call to `{}`: {why}. {advice}", call.tool) }
    }
}

impl Reason {
    fn explain(&self, call: &Call<'_>) -> (&'static str, String) {
        match self {
            // Without its braces, so that the message does not bring the token into the conversation.
            Self::UnknownToken(token) => {
                ("unknown_token", format!("the token {} stands for no known value", token.trim_matches(['{', '}'])))
            }
            Self::Label(label) => ("label", format!("this tool may not receive {label} values")),
            Self::UnlistedHost(host) => ("host", format!("{} is not among its allowed hosts", quoted(host, call))),
            Self::UnnamedHost(host) => (
                "unnamed_host",
                format!("it sends a secret to {}, which neither the system prompt nor the user named", quoted(host, call)),
            ),
            Self::NoDestination => {
                ("no_destination", "its destination cannot be read, and must be written out as a plain URL".into())
            }
            Self::UnlistedCommand(allowed) if allowed.is_empty() => ("command", "no command is allowed".into()),
            Self::UnlistedCommand(allowed) => {
                ("command", format!("the command must start with one of {}", listed(allowed)))
            }
            Self::CompoundCommand => (
                "compound_command",
                "it must be one complete command, with no chaining, substitution or redirection".into(),
            ),
            Self::Network => ("network", "a command that holds a protected value may not use the network".into()),
            Self::LongCommand => ("too_large", "the command is too long to check; put its data in a file".into()),
            Self::BlockedPattern => ("blocked_pattern", "it matches a blocked pattern".into()),
            Self::Structure => (
                "command_structure",
                "the real value has characters that would change the command; quote it differently or pass it in a file"
                    .into(),
            ),
        }
    }
}

/// A host is quoted only if the model itself wrote it: otherwise a value is part of it.
fn quoted(host: &str, call: &Call<'_>) -> String {
    let is_written = call.arguments.iter().any(|argument| argument.written.to_lowercase().contains(host));
    if is_written { format!("`{host}`") } else { "a host".into() }
}

fn listed(names: &[String]) -> String {
    format!("`{}`", names.join("`, `"))
}
