//! What operators and users see and steer: the switches, the admin API and its console, chat commands, metrics and
//! the audit record.
//!
//! ```text
//! headers   remove TOKEN_HEADER from every request
//!           if admin::is_route(path): with the whole body,
//!               admin::serve(&gateway, &request) gives Step::Respond(response),
//!               or Step::Vault(operation, pending), and then pending.finish(result) gives the response
//! body      conversation = Conversation::Named(identity), or Conversation::unnamed(settings, user_texts)
//!           chat::answer(&gateway, &conversation, last_user_text, token) may give the reply's text
//!           is_masking(&gateway, &conversation) says whether to mask
//! reply     set RESPONSE_HEADER to tally.outcome.as_str()
//! the end   add each of tally.increments(), and set AUDIT_PROPERTY to tally.audit_record()
//! a tick    set each of vault_gauges(&gateway)
//! ```

pub mod admin;
pub mod chat;
mod console;
mod metric;
mod self_test;
mod settings;
mod status;
mod switch;
mod tally;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use self::metric::{Metric, MetricKind};
pub use self::settings::{AdminToken, Settings};
pub use self::status::vault_gauges;
pub use self::switch::{Conversation, is_masking};
pub use self::tally::{Counts, Outcome, Tally};
use crate::label::Label;
use crate::policy::Policy;
use crate::vault::{Identity, Store, Vault};

/// Carries the admin token. It never goes upstream.
pub const TOKEN_HEADER: &str = "x-understudy-token";
/// Tells the client the [`Outcome`].
pub const RESPONSE_HEADER: &str = "x-understudy";
/// Envoy's access log reads it as `%FILTER_STATE(wasm.understudy:PLAIN)%`.
pub const AUDIT_PROPERTY: &str = "understudy";

/// What this module needs from the rest of the filter.
pub trait Gateway {
    fn settings(&self) -> &Settings;
    fn policy(&self) -> &Policy;
    fn vault(&self) -> &Vault;
    fn store(&self) -> &dyn Store;
    /// The `mode` setting, as it is spelt there.
    fn mode(&self) -> &str;
    /// The labels that are looked for, the operator's own included.
    fn labels(&self) -> Vec<Label>;
    /// Masks a text and restores the result, apart from any conversation, and counts and stores nothing. In
    /// `observe` mode it shows what `surrogate` would do. The error holds no value.
    fn preview(&self, text: &str) -> Result<Preview, String>;
    /// The identity of a request with this conversation id and these headers, whose names are in lower case.
    fn identity(&self, conversation: &str, caller_headers: &[(String, String)]) -> Identity;
    /// A counter's total over all workers.
    fn counter(&self, metric: Metric) -> u64;
    /// Adds one to a counter.
    fn count(&self, metric: Metric);
}

pub struct Preview {
    /// In the order of the text.
    pub findings: Vec<Finding>,
    /// What a tool that may receive everything would get for a copy of the masked text.
    pub restored: String,
}

pub struct Finding {
    pub range: Range<usize>,
    pub label: Label,
    /// The stand-in.
    pub shown: String,
}

impl Finding {
    fn is_redacted(&self) -> bool {
        self.shown.starts_with("[REDACTED:")
    }
}

impl Preview {
    /// What the model would see.
    pub fn masked(&self, text: &str) -> String {
        self.replaced(text, |_| true)
    }

    /// Whether all came back that can: a redaction is one-way.
    fn returns_exactly(&self, text: &str) -> bool {
        self.restored == self.replaced(text, Finding::is_redacted)
    }

    fn replaced(&self, text: &str, is_replaced: fn(&Finding) -> bool) -> String {
        let mut result = String::new();
        let mut done = 0;
        for finding in self.findings.iter().filter(|finding| is_replaced(finding)) {
            result.extend([text.get(done..finding.range.start).unwrap_or_default(), &finding.shown]);
            done = finding.range.end;
        }
        result + text.get(done..).unwrap_or_default()
    }
}
