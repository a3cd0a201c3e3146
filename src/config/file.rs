//! The configuration as it is written, with its defaults.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::{Env, Error, OnError, OtherRoutes, RestoreText, Scope, Unread, invalid};
use crate::detect::{self, CustomRule, Language};
use crate::label::Label;
use crate::policy::{HostPattern, Policy};
use crate::stand_in::Mode;
use crate::vault;
use crate::wire::route;

const CONVERSATION_HEADERS: &[&str] = &[
    "x-conversation-id",
    "x-claude-code-session-id",
    "session-id",
    "session_id",
    "thread-id",
    "thread_id",
    "x-openwebui-chat-id",
    "x-litellm-session-id",
    "x-litellm-trace-id",
    "x-session-id",
    "x-session-affinity",
    "x-opencode-session",
];

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct File {
    pub key: Secret,
    pub old_keys: Secret,
    #[serde(deserialize_with = "any_case")]
    pub mode: Mode,
    pub labels: BTreeMap<Label, Switch>,
    pub custom_rules: Vec<CustomRule>,
    pub allowlist: Vec<String>,
    #[serde(deserialize_with = "any_case")]
    pub languages: Vec<Language>,
    pub name_threshold: f32,
    pub conversation_headers: Vec<String>,
    pub caller_headers: Vec<String>,
    pub strip_headers: Vec<String>,
    #[serde(deserialize_with = "any_case")]
    pub scope: Scope,
    pub hosts: Option<Vec<HostPattern>>,
    pub routes: Vec<route::Added>,
    #[serde(deserialize_with = "any_case")]
    pub other_routes: OtherRoutes,
    #[serde(deserialize_with = "any_case")]
    pub media: Unread,
    #[serde(deserialize_with = "any_case")]
    pub uploads: Option<Unread>,
    pub max_body_bytes: u64,
    pub max_buffered_bytes: u64,
    pub max_depth: u64,
    pub max_values: u64,
    pub max_masking_seconds: u64,
    #[serde(deserialize_with = "any_case")]
    pub restore_text: RestoreText,
    pub link_hosts: Vec<HostPattern>,
    #[serde(deserialize_with = "any_case")]
    pub on_error: OnError,
    pub tools: Policy,
    pub vault: vault::Settings,
    pub enabled: bool,
    pub allow_off: bool,
    pub admin_token: Secret,
    pub chat_commands: bool,
}

impl Default for File {
    fn default() -> Self {
        let names = |names: &[&str]| names.iter().map(|name| (*name).to_owned()).collect();
        let detect = detect::Settings::default();
        Self {
            key: Secret::default(),
            old_keys: Secret::default(),
            mode: Mode::Surrogate,
            labels: BTreeMap::new(),
            custom_rules: detect.custom_rules,
            allowlist: detect.allowlist,
            languages: detect.languages,
            name_threshold: detect.name_threshold,
            conversation_headers: names(CONVERSATION_HEADERS),
            caller_headers: names(&["authorization", "x-api-key", "api-key"]),
            strip_headers: names(&["x-openwebui-user-name", "x-openwebui-user-email"]),
            scope: Scope::Conversation,
            hosts: None,
            routes: Vec::new(),
            other_routes: OtherRoutes::Pass,
            media: Unread::Pass,
            uploads: None,
            max_body_bytes: 32 << 20,
            max_buffered_bytes: 256 << 20,
            max_depth: 128,
            max_values: 50_000,
            max_masking_seconds: 30,
            restore_text: RestoreText::Personal,
            link_hosts: Vec::new(),
            on_error: OnError::Refuse,
            tools: Policy::default(),
            vault: vault::Settings::default(),
            enabled: true,
            allow_off: false,
            admin_token: Secret::default(),
            chat_commands: false,
        }
    }
}

impl File {
    /// No configuration at all is an empty one: the key may come from the environment.
    pub fn parse(json: &[u8]) -> Result<Self, Error> {
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
        match json.trim_ascii().first() {
            None => return Ok(Self::default()),
            Some(b'{') => {}
            // The parser's message would quote it, and it may be a key.
            Some(_) => return Err(Error("the configuration must be one JSON object, in UTF-8".to_owned())),
        }
        let mut parser = serde_json::Deserializer::from_slice(json);
        let not_json = |error: &serde_json::Error| Error(format!("the configuration is not valid JSON: {error}"));
        let file = serde_path_to_error::deserialize(&mut parser).map_err(|error| match error.inner() {
            cause if cause.is_data() && error.path().iter().len() == 0 => Error(cause.to_string()),
            cause if cause.is_data() => invalid(&error.path().to_string(), &cause.to_string()),
            cause => not_json(cause),
        })?;
        parser.end().map_err(|error| not_json(&error))?;
        Ok(file)
    }
}

/// A choice, or a list of them, in any letter case.
fn any_case<'de, D: Deserializer<'de>, T: DeserializeOwned>(deserializer: D) -> Result<T, D::Error> {
    let lower = Value::deserialize(deserializer)?.to_string().to_ascii_lowercase();
    serde_json::from_str(&lower).and_then(serde_json::from_value).map_err(D::Error::custom)
}

/// One entry of `labels`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Switch {
    Off,
    On,
    As(Mode),
}

impl<'de> Deserialize<'de> for Switch {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Value::deserialize(deserializer)? {
            Value::Bool(on) => Ok(if on { Self::On } else { Self::Off }),
            mode => any_case(mode).map(Self::As).map_err(|_| {
                D::Error::custom("must be true, false, \"surrogate\", \"token\", \"redact\" or \"observe\"")
            }),
        }
    }
}

/// A setting that is taken in any shape and checked later, because the parser's errors quote what they find.
#[derive(Default, Deserialize)]
#[serde(transparent)]
pub struct Secret(Value);

impl Secret {
    pub fn read<T: FromStr<Err: Display>>(
        &self,
        setting: &str,
        variable: &str,
        env: Env<'_>,
    ) -> Result<Option<T>, Error> {
        match &self.0 {
            Value::Null => {
                env(variable).map(|text| parse(&format!("{setting} (from {variable})"), Some(&text))).transpose()
            }
            written => parse(setting, written.as_str()).map(Some),
        }
    }

    pub fn read_list<T: FromStr<Err: Display>>(
        &self,
        setting: &str,
        variable: &str,
        env: Env<'_>,
    ) -> Result<Vec<T>, Error> {
        match &self.0 {
            Value::Null => {
                let list = env(variable).unwrap_or_default();
                let entries = list.split([',', ';', ' ', '\r', '\n']).filter(|entry| !entry.is_empty());
                entries.map(|entry| parse(&format!("{setting} (from {variable})"), Some(entry))).collect()
            }
            Value::Array(list) => list.iter().map(|entry| parse(setting, entry.as_str())).collect(),
            _ => Err(invalid(setting, "must be a list")),
        }
    }
}

fn parse<T: FromStr<Err: Display>>(setting: &str, text: Option<&str>) -> Result<T, Error> {
    let text = text.ok_or_else(|| invalid(setting, "must be a string"))?;
    text.parse().map_err(|error: T::Err| invalid(setting, &error.to_string()))
}
