//! The `vault` setting.

use serde::{Deserialize, Deserializer, de};
use zeroize::Zeroizing;

const MIB: u64 = 1 << 20;
const IN_USE_SECONDS: u64 = 600;

#[derive(Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The floor leaves room for records beside the table's fixed cost.
    #[serde(deserialize_with = "within::<_, { 4 * MIB }, { 1 << 40 }>")]
    pub max_bytes: u64,
    #[serde(deserialize_with = "quota")]
    pub caller_max_bytes: Option<u64>,
    #[serde(deserialize_with = "within::<_, 1, { 10 * 365 * 86_400 }>")]
    pub idle_seconds: u64,
    pub remote: Option<RemoteSettings>,
}

/// Where Webdis is.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RemoteSettings {
    #[serde(deserialize_with = "name")]
    pub cluster: String,
    #[serde(default = "default_authority", deserialize_with = "name")]
    pub authority: String,
    #[serde(default = "default_timeout_ms", deserialize_with = "within::<_, 1, 60_000>")]
    pub timeout_ms: u64,
    /// `user:password`. It comes from the environment, so that no manifest holds it.
    #[serde(skip)]
    pub(super) credentials: Option<Zeroizing<String>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { max_bytes: 256 * MIB, caller_max_bytes: None, idle_seconds: 86_400, remote: None }
    }
}

impl Settings {
    /// Takes Webdis's basic authentication from `UNDERSTUDY_VAULT_AUTH`.
    pub fn read_environment(&mut self, env: &dyn Fn(&str) -> Option<String>) {
        if let Some(remote) = &mut self.remote {
            let text = env("UNDERSTUDY_VAULT_AUTH").map(Zeroizing::new).unwrap_or_default();
            let text = text.trim_start_matches('\u{feff}').trim();
            remote.credentials = (!text.is_empty()).then(|| Zeroizing::new(text.to_owned()));
        }
    }

    /// A record used this recently is never evicted.
    pub(super) fn in_use_seconds(&self) -> u64 {
        self.idle_seconds.min(IN_USE_SECONDS)
    }

    pub(super) fn quota(&self) -> u64 {
        self.caller_max_bytes.unwrap_or(self.max_bytes / 4)
    }
}

fn default_authority() -> String {
    "webdis".to_owned()
}

fn default_timeout_ms() -> u64 {
    1000
}

fn within<'de, D: Deserializer<'de>, const MIN: u64, const MAX: u64>(input: D) -> Result<u64, D::Error> {
    let number = u64::deserialize(input)?;
    (MIN..=MAX).contains(&number).then_some(number).ok_or_else(|| de::Error::custom(format!("must be {MIN} to {MAX}")))
}

fn quota<'de, D: Deserializer<'de>>(input: D) -> Result<Option<u64>, D::Error> {
    within::<_, 4096, { 1 << 40 }>(input).map(Some)
}

fn name<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    let text = String::deserialize(input)?;
    if text.is_empty() || text.contains("://") || text.contains(char::is_control) {
        return Err(de::Error::custom("must be a name, neither empty nor a URL"));
    }
    Ok(text)
}
