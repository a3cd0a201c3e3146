//! The host's services, behind the traits that the rest of the crate knows.

use std::cell::RefCell;
use std::time::{Duration, UNIX_EPOCH};

use proxy_wasm::hostcalls;
use proxy_wasm::types::{MapType, MetricType, Status};

use super::wasi;
use crate::control::{Metric, MetricKind};
use crate::exchange::{Headers, Host};
use crate::keys::Map;
use crate::vault::{Store, StoreError};

/// A version that no key has, so the write succeeds only if the key is absent. Zero would overwrite.
const ABSENT: u32 = u32::MAX;

#[derive(Default)]
pub struct Envoy {
    metrics: RefCell<Map<Metric, u32>>,
}

pub struct HeaderMap(pub MapType);

/// `SystemTime::now` panics on this target.
pub fn clock() -> Duration {
    hostcalls::get_current_time().ok().and_then(|now| now.duration_since(UNIX_EPOCH).ok()).unwrap_or_default()
}

impl Store for Envoy {
    fn get(&self, key: &str) -> Result<Option<(Vec<u8>, u32)>, StoreError> {
        let (bytes, version) = hostcalls::get_shared_data(key).map_err(|_| StoreError)?;
        Ok(version.map(|version| (bytes.unwrap_or_default(), version)))
    }

    fn swap(&self, key: &str, bytes: &[u8], expected: Option<u32>) -> Result<bool, StoreError> {
        match hostcalls::set_shared_data(key, Some(bytes), Some(expected.unwrap_or(ABSENT))) {
            Ok(()) => Ok(true),
            Err(Status::CasMismatch) => Ok(false),
            Err(_) => Err(StoreError),
        }
    }

    fn now(&self) -> u64 {
        clock().as_secs()
    }

    fn random(&self, bytes: &mut [u8]) -> Result<(), StoreError> {
        wasi::random(bytes).then_some(()).ok_or(StoreError)
    }
}

impl Host for Envoy {
    fn record(&self, metric: Metric, value: u64) {
        // A metric that cannot be written must not stop an exchange.
        let _ = self.id(metric).map(|id| match metric.kind() {
            MetricKind::Counter => hostcalls::increment_metric(id, value as i64),
            MetricKind::Gauge | MetricKind::Histogram => hostcalls::record_metric(id, value),
        });
    }

    fn counter(&self, metric: Metric) -> u64 {
        self.id(metric).and_then(|id| hostcalls::get_metric(id).ok()).unwrap_or(0)
    }
}

impl Envoy {
    fn id(&self, metric: Metric) -> Option<u32> {
        let mut ids = self.metrics.borrow_mut();
        if let Some(id) = ids.get(&metric) {
            return Some(*id);
        }
        let kind = match metric.kind() {
            MetricKind::Counter => MetricType::Counter,
            MetricKind::Gauge => MetricType::Gauge,
            MetricKind::Histogram => MetricType::Histogram,
        };
        let id = hostcalls::define_metric(kind, &metric.name()).ok()?;
        Some(*ids.entry(metric).or_insert(id))
    }
}

/// The SDK's getters for strings panic on a value that is not UTF-8, so only those for bytes are used.
impl Headers for HeaderMap {
    fn get(&self, name: &str) -> Option<Vec<u8>> {
        hostcalls::get_map_value_bytes(self.0, name).ok().flatten()
    }

    fn all(&self) -> Vec<(String, Vec<u8>)> {
        hostcalls::get_map_bytes(self.0).unwrap_or_default()
    }

    fn set(&self, name: &str, value: Option<&str>) {
        // The SDK panics on any failure, so there is no error to handle.
        let _ = hostcalls::set_map_value(self.0, name, value);
    }
}
