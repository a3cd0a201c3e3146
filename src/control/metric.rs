//! The metrics and their names.

use super::Outcome;
use crate::label::Label;

/// Cheap to copy and to hash: keep a map from it to the host's id, and ask for the name once. Labels come from the
/// configuration and causes from the code, so no client can add a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Metric {
    Exchanges(Outcome),
    Hidden(Label),
    Restored(Label),
    RefusedRequests(&'static str),
    RefusedCalls(&'static str),
    UnknownTokens,
    UnreadMedia,
    AddedMicroseconds,
    SwitchedOff,
    AdminDenied,
    VaultBytes,
    VaultRecords,
    VaultEvictions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MetricKind {
    Counter,
    Gauge,
    Histogram,
}

impl Metric {
    /// `understudy.NAME` or `understudy.NAME.TAG.VALUE`; Envoy's `stats_tags` make a Prometheus label of the tag.
    pub fn name(self) -> String {
        let (name, tag_value) = match &self {
            Self::Exchanges(outcome) => ("exchanges.outcome.", outcome.as_str()),
            Self::Hidden(label) => ("values_hidden.label.", label.as_str()),
            Self::Restored(label) => ("values_restored.label.", label.as_str()),
            Self::RefusedRequests(cause) => ("refused_requests.cause.", *cause),
            Self::RefusedCalls(cause) => ("refused_calls.cause.", *cause),
            Self::UnknownTokens => ("unknown_tokens", ""),
            Self::UnreadMedia => ("unread_media", ""),
            Self::AddedMicroseconds => ("added_microseconds", ""),
            Self::SwitchedOff => ("switched_off", ""),
            Self::AdminDenied => ("admin_denied", ""),
            Self::VaultBytes => ("vault_bytes", ""),
            Self::VaultRecords => ("vault_records", ""),
            Self::VaultEvictions => ("vault_evictions", ""),
        };
        format!("understudy.{name}{tag_value}")
    }

    pub fn kind(self) -> MetricKind {
        match self {
            Self::AddedMicroseconds => MetricKind::Histogram,
            Self::VaultBytes | Self::VaultRecords | Self::VaultEvictions => MetricKind::Gauge,
            _ => MetricKind::Counter,
        }
    }
}
