//! With the filter's `vm_id`, this module sees its shared data, as any plugin does under Istio.
//!
//! `GET /neighbour` gives a line of `key hex` for each key. `PUT /neighbour` sets the key in `x-key` to `x-hex`.

use proxy_wasm::traits::{Context, HttpContext};
use proxy_wasm::types::Action;

proxy_wasm::main! {{
    proxy_wasm::set_http_context(|_, _| Box::new(Neighbour));
}}

struct Neighbour;

impl Context for Neighbour {}

impl HttpContext for Neighbour {
    fn on_http_request_headers(&mut self, _: usize, _: bool) -> Action {
        let header = |name| self.get_http_request_header(name).unwrap_or_default();
        if header(":path") != "/neighbour" {
            return Action::Continue;
        }
        let listing = if header(":method") == "PUT" {
            let hex = header("x-hex");
            let bytes: Vec<_> =
                (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect();
            self.set_shared_data(&header("x-key"), Some(&bytes), None).unwrap();
            String::new()
        } else {
            keys().filter_map(|key| Some(line(&key, &self.get_shared_data(&key).0?))).collect()
        };
        self.send_http_response(200, Vec::new(), Some(listing.as_bytes()));
        Action::Pause
    }
}

/// The host cannot list keys, but the vault's are a fixed set.
fn keys() -> impl Iterator<Item = String> {
    let buckets = (0..16_384).map(|number| format!("understudy/b{number:04x}"));
    let ledger = (0..=1024).map(|number| format!("understudy/l{number:04x}"));
    buckets.chain(ledger).chain(["understudy/switches", "understudy/sweep"].map(String::from))
}

fn line(key: &str, bytes: &[u8]) -> String {
    format!("{key} {}\n", bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>())
}
