//! A host in memory, which drives exchanges as Envoy would. For the native tests and the fuzzers.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Exchange, Gateway, Headers, Host, Step};
use crate::config::{self, Config};
use crate::control::Metric;
use crate::keys::Map;
use crate::vault::{MemoryStore, Store, StoreError};

const KEY: &str = "AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8=";

/// One process: its workers share the store and the metrics.
#[derive(Default)]
pub struct Process {
    pub store: MemoryStore,
    metrics: RefCell<Map<Metric, u64>>,
}

pub struct Worker(Rc<Gateway>);

/// A request that went to the provider.
pub struct Forwarded {
    pub body: String,
    exchange: Exchange,
}

/// A request that the filter answered.
#[derive(Debug)]
pub struct Answered {
    pub status: u16,
    pub body: String,
}

#[derive(Default)]
struct Fields(RefCell<Vec<(String, Vec<u8>)>>);

impl Worker {
    pub fn new(process: &Rc<Process>, settings: &str) -> Result<Self, config::Error> {
        let config =
            Config::from_json(settings.as_bytes(), &|name| (name == "UNDERSTUDY_KEY").then(|| KEY.to_owned()))?;
        Ok(Self(Rc::new(Gateway::new(config, process.clone()))))
    }

    pub fn post(&self, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Result<Forwarded, Answered> {
        let fields = Fields::default();
        [(":method", "POST"), (":path", path)]
            .iter()
            .chain(headers)
            .for_each(|(name, value)| fields.set(name, Some(value)));
        let mut exchange = Exchange::new(self.0.clone());
        let step = match exchange.request_head(&fields, false) {
            Step::Continue(_) => exchange.request_body(body.len(), true, &|| body.to_vec()),
            step => step,
        };
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        match step {
            Step::Continue(masked) => Ok(Forwarded { body: text(masked.as_deref().unwrap_or(body)), exchange }),
            Step::Respond(response) => Err(Answered { status: response.status, body: text(&response.body) }),
            Step::Pause(_) => Err(Answered { status: 0, body: "there is no remote store in memory".to_owned() }),
        }
    }
}

impl Forwarded {
    /// What the client gets for the next piece of the provider's reply.
    pub fn pass(&mut self, piece: &[u8], end: bool) -> Vec<u8> {
        match self.exchange.reply_body(piece.to_vec(), end) {
            Step::Continue(Some(bytes)) => bytes,
            _ => Vec::new(),
        }
    }

    /// What the client gets for a reply that comes in these pieces.
    pub fn reply<'a>(mut self, pieces: impl IntoIterator<Item = &'a [u8]>) -> String {
        let mut bytes: Vec<u8> = pieces.into_iter().flat_map(|piece| self.pass(piece, false)).collect();
        bytes.extend(self.pass(&[], true));
        self.exchange.finish(0);
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

impl Store for Process {
    fn get(&self, key: &str) -> Result<Option<(Vec<u8>, u32)>, StoreError> {
        self.store.get(key)
    }

    fn swap(&self, key: &str, bytes: &[u8], expected: Option<u32>) -> Result<bool, StoreError> {
        self.store.swap(key, bytes, expected)
    }

    fn now(&self) -> u64 {
        self.store.now()
    }

    fn random(&self, bytes: &mut [u8]) -> Result<(), StoreError> {
        self.store.random(bytes)
    }
}

impl Host for Process {
    fn record(&self, metric: Metric, value: u64) {
        *self.metrics.borrow_mut().entry(metric).or_default() += value;
    }

    fn counter(&self, metric: Metric) -> u64 {
        self.metrics.borrow().get(&metric).copied().unwrap_or(0)
    }
}

impl Headers for Fields {
    fn get(&self, name: &str) -> Option<Vec<u8>> {
        super::head::field(&self.0.borrow(), name).map(<[u8]>::to_vec)
    }

    fn all(&self) -> Vec<(String, Vec<u8>)> {
        self.0.borrow().clone()
    }

    fn set(&self, name: &str, value: Option<&str>) {
        self.0.borrow_mut().retain(|(known, _)| known != name);
        self.0.borrow_mut().extend(value.map(|value| (name.to_owned(), value.into())));
    }
}
