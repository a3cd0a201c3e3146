//! What one exchange did, in numbers. No field can hold a value.

use serde::{Serialize, Serializer};

use super::Metric;
use crate::label::Label;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "&str")]
pub enum Outcome {
    /// The request was read and whatever was found was replaced.
    Masked,
    /// The vault failed, and `on_error` had the request masked one-way.
    Redacted,
    /// Values were counted and the traffic left alone.
    Observed,
    /// An upload passed unread.
    Unread,
    /// A switch has masking off.
    Off,
    /// The filter answered a chat command.
    Answered,
    /// Nothing reached the provider. It is the default so that an exchange cut short does not read as masked.
    #[default]
    Refused,
}

impl Outcome {
    pub const ALL: [Self; 7] =
        [Self::Masked, Self::Redacted, Self::Observed, Self::Unread, Self::Off, Self::Answered, Self::Refused];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Masked => "masked",
            Self::Redacted => "redacted",
            Self::Observed => "observed",
            Self::Unread => "unread",
            Self::Off => "off",
            Self::Answered => "answered",
            Self::Refused => "refused",
        }
    }
}

impl From<Outcome> for &str {
    fn from(outcome: Outcome) -> Self {
        outcome.as_str()
    }
}

#[derive(Debug, Default, Serialize)]
pub struct Tally {
    pub api: &'static str,
    pub outcome: Outcome,
    /// Why the request was refused, in snake case.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<&'static str>,
    pub hidden: Counts<Label>,
    pub restored: Counts<Label>,
    /// By [`crate::policy::Refusal::cause`].
    pub refused_calls: Counts<&'static str>,
    pub unknown_tokens: u64,
    pub unread_media: u64,
    /// The time spent in the filter.
    pub added_microseconds: u64,
}

impl Tally {
    /// What to add to each counter, and the one sample for the histogram.
    pub fn increments(&self) -> impl Iterator<Item = (Metric, u64)> {
        let single = [
            (Metric::Exchanges(self.outcome), 1),
            (Metric::UnknownTokens, self.unknown_tokens),
            (Metric::UnreadMedia, self.unread_media),
        ];
        single
            .into_iter()
            .chain(self.cause.map(|cause| (Metric::RefusedRequests(cause), 1)))
            .chain(self.hidden.iter().map(|(label, count)| (Metric::Hidden(label), count)))
            .chain(self.restored.iter().map(|(label, count)| (Metric::Restored(label), count)))
            .chain(self.refused_calls.iter().map(|(cause, count)| (Metric::RefusedCalls(cause), count)))
            .filter(|(_, count)| *count > 0)
            .chain([(Metric::AddedMicroseconds, self.added_microseconds)])
    }

    /// One line of JSON.
    pub fn audit_record(&self) -> Vec<u8> {
        serde_json::to_vec(self).unwrap_or_default()
    }
}

/// Counts under a few keys, in the order of their first use.
#[derive(Clone, Debug)]
pub struct Counts<K>(Vec<(K, u64)>);

impl<K> Default for Counts<K> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: Copy + PartialEq> Counts<K> {
    pub fn add(&mut self, key: K, count: u64) {
        match self.0.iter_mut().find(|(known, _)| *known == key) {
            Some((_, total)) => *total += count,
            None => self.0.push((key, count)),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (K, u64)> {
        self.0.iter().copied()
    }
}

impl<K: Serialize> Serialize for Counts<K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, count)| (key, count)))
    }
}
