//! The only code that knows proxy-wasm: callbacks in, host calls out, no decisions.

mod allocator;
mod host;
mod http;
mod wasi;

use std::rc::Rc;
use std::time::Duration;

use proxy_wasm::traits::{Context, HttpContext, RootContext};
use proxy_wasm::types::{ContextType, LogLevel};

use crate::config::Config;
use crate::exchange::{Exchange, Gateway};

const TICK: Duration = Duration::from_secs(2);

proxy_wasm::main! {{
    proxy_wasm::set_log_level(LogLevel::Debug);
    // A panic's message can quote the text that was being read.
    std::panic::set_hook(Box::new(|panic| log::error!("understudy panicked at {:?}", panic.location())));
    let mut seed = [0; 8];
    if wasi::random(&mut seed) {
        crate::keys::seed_maps(u64::from_le_bytes(seed));
    }
    proxy_wasm::set_root_context(|_| Box::new(Root { gateway: None }));
}}

struct Root {
    gateway: Option<Rc<Gateway>>,
}

impl Context for Root {}

impl RootContext for Root {
    fn on_configure(&mut self, _size: usize) -> bool {
        match Config::from_json(&self.get_plugin_configuration().unwrap_or_default(), &wasi::variable) {
            Ok(config) => {
                config.warnings.iter().for_each(|warning| log::warn!("understudy: {warning}"));
                self.gateway = Some(Rc::new(Gateway::new(config, Rc::<host::Envoy>::default())));
                self.set_tick_period(TICK);
                true
            }
            Err(error) => {
                log::error!("understudy: bad configuration: {error}");
                false
            }
        }
    }

    /// Runs on every worker, and on the main thread.
    fn on_tick(&mut self) {
        self.gateway.iter().for_each(|gateway| gateway.tick());
    }

    fn create_http_context(&self, _id: u32) -> Option<Box<dyn HttpContext>> {
        Some(Box::new(http::Filter::new(Exchange::new(self.gateway.clone()?))))
    }

    fn get_type(&self) -> Option<ContextType> {
        Some(ContextType::HttpContext)
    }
}
