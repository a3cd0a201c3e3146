//! JSON in, ready-to-use types out. `docs/configuration.md` describes every setting.

mod file;
#[cfg(test)]
mod tests;

use serde::Deserialize;

use self::file::{File, Switch};
use crate::detect::{self, Detector};
use crate::keys::Key;
use crate::label::Label;
use crate::policy::{HostPattern, Policy};
use crate::stand_in::Mode;
use crate::text::gather;
use crate::wire::route;
use crate::{control, vault};

/// Names the setting and the cause, and quotes no key.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

pub struct Config {
    pub key: Key,
    pub old_keys: Vec<Key>,
    pub mode: Mode,
    /// Every label that is looked for, with its mode.
    pub labels: Vec<(Label, Mode)>,
    pub detector: Detector,
    pub conversation_headers: Vec<String>,
    pub caller_headers: Vec<String>,
    pub strip_headers: Vec<String>,
    pub scope: Scope,
    /// `None` is every host.
    pub hosts: Option<Vec<HostPattern>>,
    pub routes: Vec<route::Added>,
    pub other_routes: OtherRoutes,
    pub media: Unread,
    pub uploads: Unread,
    pub limits: Limits,
    pub restore_text: RestoreText,
    pub link_hosts: Vec<HostPattern>,
    pub on_error: OnError,
    pub policy: Policy,
    pub vault: vault::Settings,
    pub control: control::Settings,
    /// Settings that are valid and probably not what was meant.
    pub warnings: Vec<String>,
}

pub struct Limits {
    pub body_bytes: usize,
    pub buffered_bytes: usize,
    pub depth: usize,
    pub values: usize,
    pub masking_seconds: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scope {
    Conversation,
    Caller,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OtherRoutes {
    Pass,
    Deny,
}

/// What becomes of content that the filter cannot read.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Unread {
    Pass,
    Refuse,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RestoreText {
    Personal,
    All,
    None,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OnError {
    Refuse,
    Redact,
}

type Env<'a> = &'a dyn Fn(&str) -> Option<String>;

impl Config {
    pub fn from_json(json: &[u8], env: Env<'_>) -> Result<Self, Error> {
        let env: Env<'_> = &|name| env(name).filter(|value| !value.trim().is_empty());
        let mut file = File::parse(json)?;
        file.vault.read_environment(env);
        let labels = labels(&file)?;
        let detector = detector(&file, &labels)?;
        let closed = file.other_routes == OtherRoutes::Deny || file.media == Unread::Refuse;
        if file.hosts.as_ref().is_some_and(Vec::is_empty) {
            return Err(invalid("hosts", "an empty list would protect nothing; leave it out to protect every host"));
        }
        Ok(Self {
            key: file.key.read("key", "UNDERSTUDY_KEY", env)?.ok_or_else(|| {
                invalid("key", "is missing, and UNDERSTUDY_KEY is not set; `understudy keygen` prints one")
            })?,
            old_keys: file.old_keys.read_list("old_keys", "UNDERSTUDY_OLD_KEYS", env)?,
            control: control::Settings {
                enabled: file.enabled,
                allow_off: file.allow_off,
                admin_token: file.admin_token.read("admin_token", "UNDERSTUDY_ADMIN_TOKEN", env)?,
                chat_commands: file.chat_commands,
            },
            limits: limits(&file)?,
            warnings: warnings(&file, &detector),
            conversation_headers: header_names("conversation_headers", &file.conversation_headers)?,
            caller_headers: header_names("caller_headers", &file.caller_headers)?,
            strip_headers: header_names("strip_headers", &file.strip_headers)?,
            uploads: file.uploads.unwrap_or(if closed { Unread::Refuse } else { Unread::Pass }),
            labels,
            detector,
            mode: file.mode,
            scope: file.scope,
            hosts: file.hosts,
            routes: file.routes,
            other_routes: file.other_routes,
            media: file.media,
            restore_text: file.restore_text,
            link_hosts: file.link_hosts,
            on_error: file.on_error,
            policy: file.tools,
            vault: file.vault,
        })
    }

    pub fn mode_of(&self, label: Label) -> Mode {
        self.labels.iter().find(|(known, _)| *known == label).map_or(self.mode, |(_, mode)| *mode)
    }

    /// The mode that a rollout which only observes is a rehearsal for.
    pub fn rehearsed_mode_of(&self, label: Label) -> Mode {
        if self.only_observes() { Mode::Surrogate } else { self.mode_of(label) }
    }

    /// Whether traffic is left untouched.
    pub fn only_observes(&self) -> bool {
        self.mode == Mode::Observe && self.labels.iter().all(|(_, mode)| *mode == Mode::Observe)
    }

    /// Whether tokens with this label can be ours.
    pub fn knows(&self, label: Label) -> bool {
        label.is_built_in() || self.labels.iter().any(|(known, _)| *known == label)
    }
}

fn labels(file: &File) -> Result<Vec<(Label, Mode)>, Error> {
    let mut all = defined_labels(file);
    if let Some(unknown) = file.labels.keys().find(|label| !all.contains(label)) {
        return Err(invalid("labels", &format!("{unknown} is neither built in nor the label of a custom rule")));
    }
    let off_by_default = detect::Settings::default().disabled;
    all.retain(|label| file.labels.get(label).map_or(!off_by_default.contains(label), |switch| *switch != Switch::Off));
    let mode = |label| if let Some(Switch::As(mode)) = file.labels.get(&label) { *mode } else { file.mode };
    Ok(all.into_iter().map(|label| (label, mode(label))).collect())
}

fn defined_labels(file: &File) -> Vec<Label> {
    let custom = file.custom_rules.iter().map(|rule| rule.label).filter(|label| !label.is_built_in());
    Label::PERSONAL
        .into_iter()
        .chain(Label::SECRETS)
        .chain(gather::<_, std::collections::BTreeSet<_>>(custom))
        .collect()
}

fn detector(file: &File, labels: &[(Label, Mode)]) -> Result<Detector, Error> {
    if !(0.0..=1.0).contains(&file.name_threshold) {
        return Err(invalid("name_threshold", "must be from 0 to 1"));
    }
    let disabled = defined_labels(file).into_iter().filter(|label| labels.iter().all(|(on, _)| on != label));
    let settings = detect::Settings {
        disabled: disabled.collect(),
        custom_rules: file.custom_rules.clone(),
        allowlist: file.allowlist.clone(),
        languages: file.languages.clone(),
        name_threshold: file.name_threshold,
    };
    Detector::new(settings).map_err(|error| Error(error.to_string()))
}

/// The upper bounds keep a worker within the 1 GiB that its VM has.
fn limits(file: &File) -> Result<Limits, Error> {
    let within = |name, value: u64, least: u64, most: u64| match (least..=most).contains(&value) {
        true => Ok(value as usize),
        false => Err(invalid(name, &format!("must be from {least} to {most}"))),
    };
    let body_bytes = within("max_body_bytes", file.max_body_bytes, 1, 64 << 20)?;
    Ok(Limits {
        body_bytes,
        buffered_bytes: within("max_buffered_bytes", file.max_buffered_bytes, 2 * file.max_body_bytes, 512 << 20)?,
        depth: within("max_depth", file.max_depth, 1, 512)?,
        values: within("max_values", file.max_values, 1, 200_000)?,
        masking_seconds: within("max_masking_seconds", file.max_masking_seconds, 1, 3600)? as u64,
    })
}

fn warnings(file: &File, detector: &Detector) -> Vec<String> {
    let defined = defined_labels(file);
    let undefined = file.tools.named_labels().filter(|label| !defined.contains(label));
    let mut warnings = detector.warnings();
    warnings.extend(undefined.map(|label| format!("tools: no rule finds the label {label}")));
    if file.caller_headers.is_empty() {
        warnings.push("caller_headers: with none, all clients are one caller and share a quota".to_owned());
    }
    warnings
}

fn header_names(setting: &str, names: &[String]) -> Result<Vec<String>, Error> {
    let is_token = |byte: u8| byte.is_ascii_alphanumeric() || b"!#$%&'*+-.^_`|~".contains(&byte);
    let read = |name: &String| match name.trim() {
        name if !name.is_empty() && name.bytes().all(is_token) => Ok(name.to_ascii_lowercase()),
        _ => Err(invalid(setting, &format!("{name:?} is not a header's name"))),
    };
    names.iter().map(read).collect()
}

fn invalid(setting: &str, cause: &str) -> Error {
    Error(format!("{setting}: {cause}"))
}
