//! One entry of the `tools` setting.

use std::fmt;

use regex::{Regex, RegexBuilder};
use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use wildmatch::WildMatch;

use super::arguments::{self, Commands};
use super::network::{self, Destination};
use super::refusal::Reason;
use super::shell::Script;
use super::{Call, HostPattern};
use crate::label::Label;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    #[serde(rename = "match")]
    tools: Glob,
    #[serde(default, deserialize_with = "one_or_many")]
    restore: Vec<Grant>,
    allowed_hosts: Option<Vec<HostPattern>>,
    allowed_commands: Option<Vec<Prefix>>,
    #[serde(default)]
    deny_network: bool,
    #[serde(default)]
    blocked_patterns: Vec<Pattern>,
    #[serde(default)]
    pub on_refusal: OnRefusal,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OnRefusal {
    #[default]
    Refuse,
    /// The call reaches the tool with its stand-ins left in.
    Pass,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Glob(WildMatch);

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
enum Grant {
    All,
    Personal,
    Secrets,
    Label(Label),
}

/// The first words of a command.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Prefix(Vec<String>);

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Pattern(Regex);

impl Rule {
    pub fn fits(&self, tool: &str) -> bool {
        self.tools.0.matches(tool)
    }

    pub fn glob(&self) -> String {
        self.tools.0.to_string()
    }

    pub fn gives(&self, label: Label) -> bool {
        self.restore.iter().any(|grant| match *grant {
            Grant::All => true,
            Grant::Personal => Label::PERSONAL.contains(&label),
            Grant::Secrets => label.is_secret(),
            Grant::Label(granted) => granted == label,
        })
    }

    pub fn named_labels(&self) -> impl Iterator<Item = Label> {
        self.restore.iter().filter_map(|grant| if let Grant::Label(label) = grant { Some(*label) } else { None })
    }

    pub fn check(&self, call: &Call<'_>) -> Result<(), Reason> {
        if let Some(label) = call.labels().find(|label| !self.gives(*label)) {
            return Err(Reason::Label(label));
        }
        let expects_command = self.allowed_commands.is_some() || self.deny_network;
        let commands = if expects_command { Commands::expected_in(call) } else { Commands::of(call) }?;
        if commands.values_change_structure() {
            return Err(Reason::Structure);
        }
        if self.is_blocked(call, &commands) {
            return Err(Reason::BlockedPattern);
        }
        if let Some(allowed) = &self.allowed_commands {
            commands.restored.iter().try_for_each(|script| check_command(script, allowed))?;
        }
        if self.deny_network && commands.restored.iter().any(network::is_used_by) {
            return Err(Reason::Network);
        }
        self.allowed_hosts.as_ref().map_or(Ok(()), |allowed| check_hosts(call, &commands, allowed))
    }

    /// Commands are also read with their quoting undone, so that `r''m` and `["rm", "-rf"]` meet the pattern too.
    fn is_blocked(&self, call: &Call<'_>, commands: &Commands) -> bool {
        let matches = |text: &str| self.blocked_patterns.iter().any(|pattern| pattern.0.is_match(text));
        call.arguments.iter().any(|argument| matches(&argument.restored) || matches(&argument.written))
            || commands.restored.iter().flat_map(|script| &script.commands).any(|words| matches(&words.join(" ")))
    }
}

fn check_command(script: &Script, allowed: &[Prefix]) -> Result<(), Reason> {
    let words = script.simple_command().ok_or(Reason::CompoundCommand)?;
    if allowed.iter().any(|prefix| words.starts_with(&prefix.0)) {
        return Ok(());
    }
    Err(Reason::UnlistedCommand(allowed.iter().map(|prefix| prefix.0.join(" ")).collect()))
}

fn check_hosts(call: &Call<'_>, commands: &Commands, allowed: &[HostPattern]) -> Result<(), Reason> {
    let of_commands = commands.restored.iter().flat_map(network::destinations);
    let destinations: Vec<_> = arguments::destinations(call).chain(of_commands).collect();
    if destinations.is_empty() {
        return Err(Reason::NoDestination);
    }
    let mentioned = call.arguments.iter().flat_map(|argument| Destination::of_urls_in(&argument.restored));
    destinations.into_iter().chain(mentioned).try_for_each(|destination| match destination {
        Destination::Host(host) if allowed.iter().any(|pattern| pattern.matches(&host)) => Ok(()),
        Destination::Host(host) => Err(Reason::UnlistedHost(host)),
        Destination::Unreadable => Err(Reason::NoDestination),
    })
}

impl TryFrom<String> for Glob {
    type Error = String;

    fn try_from(glob: String) -> Result<Self, String> {
        if glob.is_empty() || glob.contains(|c: char| c.is_whitespace() || "[]{}|,^$".contains(c)) {
            return Err(format!("`{glob}` is no tool name; the only wildcards are * and ?"));
        }
        Ok(Self(WildMatch::new(&glob)))
    }
}

impl TryFrom<String> for Grant {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        match name.as_str() {
            "*" => Ok(Self::All),
            "personal" => Ok(Self::Personal),
            "secrets" => Ok(Self::Secrets),
            _ => name.parse().map(Self::Label).map_err(|error| format!("{error}, nor is it *, personal or secrets")),
        }
    }
}

impl TryFrom<String> for Prefix {
    type Error = String;

    fn try_from(prefix: String) -> Result<Self, String> {
        let words = Script::parse(&prefix).simple_command().map(<[String]>::to_vec);
        words.map(Self).ok_or_else(|| format!("`{prefix}` is not the start of one simple command"))
    }
}

impl TryFrom<String> for Pattern {
    type Error = regex::Error;

    fn try_from(pattern: String) -> Result<Self, regex::Error> {
        RegexBuilder::new(&pattern).case_insensitive(true).build().map(Self)
    }
}

/// Takes `"*"` as well as `["*"]`. An untagged enum would do that too, but would lose the error of a bad label.
fn one_or_many<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Grant>, D::Error> {
    struct Grants;

    impl<'de> Visitor<'de> for Grants {
        type Value = Vec<Grant>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list of labels, or \"*\"")
        }

        fn visit_str<E: de::Error>(self, name: &str) -> Result<Vec<Grant>, E> {
            Grant::try_from(name.to_owned()).map(|grant| vec![grant]).map_err(E::custom)
        }

        fn visit_seq<A: SeqAccess<'de>>(self, names: A) -> Result<Vec<Grant>, A::Error> {
            Vec::deserialize(SeqAccessDeserializer::new(names))
        }
    }

    deserializer.deserialize_any(Grants)
}
