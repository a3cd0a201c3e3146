//! What the exchanges of one worker share.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::budget::Budget;
use super::head;
use super::mapping::Opened;
use super::mask::Findings;
use super::recent::Recent;
use crate::config::Config;
use crate::control::{self, Metric, Preview};
use crate::keys::Key;
use crate::label::Label;
use crate::policy::Policy;
use crate::vault::{Identity, Store, Vault};

const CONVERSATION_CACHE_BYTES: usize = 24 << 20;
const FINDINGS_CACHE_BYTES: usize = 2 << 20;
/// An opened conversation leaves a worker's memory after one to two of these without a request.
const CACHE_SECONDS: u64 = 300;

/// The host, apart from any one exchange.
pub trait Host: Store {
    /// Adds to a counter, or sets a gauge, or gives a histogram a sample.
    fn record(&self, metric: Metric, value: u64);
    fn counter(&self, metric: Metric) -> u64;
}

pub struct Gateway {
    pub(super) config: Config,
    pub(super) vault: Vault,
    pub(super) draws: Key,
    pub(super) budget: Budget,
    /// By identity, and by whether the vault holds it too.
    pub(super) conversations: RefCell<Recent<(Identity, bool), Opened>>,
    pub(super) findings: RefCell<Findings>,
    host: Rc<dyn Host>,
    aged_at: Cell<u64>,
}

impl Gateway {
    pub fn new(config: Config, host: Rc<dyn Host>) -> Self {
        Self {
            vault: Vault::new(config.vault.clone(), &config.key, &config.old_keys),
            draws: draws(&config),
            budget: Budget::new(config.limits.buffered_bytes),
            conversations: RefCell::new(Recent::new(CONVERSATION_CACHE_BYTES)),
            findings: RefCell::new(Recent::new(FINDINGS_CACHE_BYTES)),
            aged_at: Cell::new(host.now()),
            config,
            host,
        }
    }

    /// Housekeeping, to be called every few seconds.
    pub fn tick(&self) {
        if let Err(error) = self.vault.sweep(self.store()) {
            log::warn!("expired records were not removed: {error}");
        }
        for (metric, value) in control::vault_gauges(self) {
            self.host.record(metric, value);
        }
        let now = self.host.now();
        if now.abs_diff(self.aged_at.get()) >= CACHE_SECONDS {
            self.aged_at.set(now);
            self.conversations.borrow_mut().age();
        }
    }

    pub(super) fn store(&self) -> &dyn Store {
        &*self.host
    }

    pub(super) fn record(&self, metric: Metric, value: u64) {
        self.host.record(metric, value);
    }
}

/// The key under which each scope's own key is made.
pub fn draws(config: &Config) -> Key {
    config.key.derive("understudy 2026 stand-ins")
}

impl control::Gateway for Gateway {
    fn settings(&self) -> &control::Settings {
        &self.config.control
    }

    fn policy(&self) -> &Policy {
        &self.config.policy
    }

    fn vault(&self) -> &Vault {
        &self.vault
    }

    fn store(&self) -> &dyn Store {
        &*self.host
    }

    fn mode(&self) -> &str {
        self.config.mode.as_str()
    }

    fn labels(&self) -> Vec<Label> {
        self.config.labels.iter().map(|(label, _)| *label).collect()
    }

    fn preview(&self, text: &str) -> Result<Preview, String> {
        super::preview(&self.config, text).map_err(|refusal| refusal.to_string())
    }

    fn identity(&self, conversation: &str, caller_headers: &[(String, String)]) -> Identity {
        let fields: Vec<_> =
            caller_headers.iter().map(|(name, value)| (name.clone(), value.clone().into_bytes())).collect();
        Identity {
            caller: head::caller(&self.config, &fields),
            conversation: head::conversation(conversation.as_bytes()),
        }
    }

    fn counter(&self, metric: Metric) -> u64 {
        self.host.counter(metric)
    }

    fn count(&self, metric: Metric) {
        self.host.record(metric, 1);
    }
}
