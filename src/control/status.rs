//! The state of the gateway, for the admin API and for metrics.

use serde_json::{Map, Value, json};

use super::{Conversation, Gateway, Metric, Outcome, is_masking};
use crate::label::Label;
use crate::policy::Refusal;
use crate::text::gather;

const KNOWN_LIMITS: &[&str] = &[
    "Detection is not perfect: a value that is not found reaches the provider.",
    "Images, audio and uploaded files are not read.",
    "Tools that run at the provider see stand-ins.",
    "Command rules are a guard, not a sandbox: a tool that holds a value can print it in another encoding.",
    "Switches, counters and the local vault belong to one Envoy process and end with it.",
];

pub fn status(gateway: &dyn Gateway) -> Value {
    let settings = gateway.settings();
    let labels = gateway.labels();
    let by_label =
        |metric: fn(Label) -> Metric| totals(gateway, labels.iter().map(|label| (label.as_str(), metric(*label))));
    let usage = gateway.vault().usage(gateway.store()).ok();
    let vault =
        usage.map(|usage| json!({"bytes": usage.bytes, "records": usage.records, "evictions": usage.evictions}));
    json!({
        "version": env!("CARGO_PKG_VERSION"),
        "mode": gateway.mode(),
        "enabled": is_masking(gateway, &Conversation::ANY),
        "allow_off": settings.allow_off,
        "chat_commands": settings.chat_commands,
        "labels": labels,
        "vault": vault,
        "counters": {
            "exchanges": totals(gateway, Outcome::ALL.map(|outcome| (outcome.as_str(), Metric::Exchanges(outcome)))),
            "values_hidden": by_label(Metric::Hidden),
            "values_restored": by_label(Metric::Restored),
            "refused_calls": totals(gateway, Refusal::CAUSES.map(|cause| (cause, Metric::RefusedCalls(cause)))),
            "unknown_tokens": gateway.counter(Metric::UnknownTokens),
            "unread_media": gateway.counter(Metric::UnreadMedia),
            "switched_off": gateway.counter(Metric::SwitchedOff),
        },
        "known_limits": KNOWN_LIMITS,
    })
}

fn totals<'a>(gateway: &dyn Gateway, metrics: impl IntoIterator<Item = (&'a str, Metric)>) -> Map<String, Value> {
    let counts = metrics.into_iter().map(|(key, metric)| (key, gateway.counter(metric)));
    gather(counts.filter(|(_, count)| *count > 0).map(|(key, count)| (key.to_owned(), count.into())))
}

/// The present value of each gauge; none if the vault cannot be read.
pub fn vault_gauges(gateway: &dyn Gateway) -> impl Iterator<Item = (Metric, u64)> {
    gateway.vault().usage(gateway.store()).into_iter().flat_map(|usage| {
        [
            (Metric::VaultBytes, usage.bytes),
            (Metric::VaultRecords, usage.records),
            (Metric::VaultEvictions, usage.evictions),
        ]
    })
}
