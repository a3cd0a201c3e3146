//! The plugin's configuration, as the command reads and amends it. The filter's own parser is the judge of it.

use std::env;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::{Map, Value};
use understudy::config::Config;

use crate::{input, key};

pub type Settings = Map<String, Value>;

/// The valid settings in `path`, or none.
pub fn read(path: Option<&Path>) -> Result<Settings> {
    let Some(path) = path else { return Ok(Settings::new()) };
    let text = input::read(path)?;
    // The text goes first, since a `Map` would hide a setting that is given twice.
    judge(&text).with_context(|| input::name(path))?;
    Ok(serde_json::from_str(&text)?)
}

/// Parses `json` apart from this process's environment, as if a key came with the deployment.
pub fn judge(json: &str) -> Result<Config> {
    let key = key::generate()?;
    Ok(Config::from_json(json.as_bytes(), &|name| (name == key::VARIABLE).then(|| key.clone()))?)
}

/// What the filter will make of `settings` in an Envoy that has `key` and this process's environment.
pub fn load(settings: &Settings, key: &str) -> Result<Config> {
    let environment = |name: &str| if name == key::VARIABLE { Some(key.to_owned()) } else { variable(name) };
    Ok(Config::from_json(&serde_json::to_vec(settings)?, &environment)?)
}

/// An empty variable counts as unset: compose files and CI systems pass them so.
pub fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.trim().is_empty())
}

/// The first setting that holds a secret, if any does.
pub fn secret_in(settings: &Settings) -> Option<&'static str> {
    ["key", "old_keys", "admin_token"].into_iter().find(|name| settings.contains_key(*name))
}
