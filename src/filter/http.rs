//! One HTTP stream's callbacks, handed to its exchange.

use std::time::Duration;

use proxy_wasm::hostcalls::get_buffer;
use proxy_wasm::traits::{Context, HttpContext};
use proxy_wasm::types::{Action, BufferType, MapType};

use super::host::{HeaderMap, clock};
use crate::control::AUDIT_PROPERTY;
use crate::exchange::{Exchange, Step};
use crate::vault::Callout;

/// Envoy replaces a whole buffer when the length given is at least its own.
const ALL: usize = i32::MAX as usize;

pub struct Filter {
    exchange: Exchange,
    /// What Envoy holds of the request's body.
    request_bytes: usize,
    reply: Reply,
    added: Duration,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reply {
    NotBegun,
    Flowing,
    Paused,
}

impl Filter {
    pub fn new(exchange: Exchange) -> Self {
        Self { exchange, request_bytes: 0, reply: Reply::NotBegun, added: Duration::ZERO }
    }

    fn timed(&mut self, work: impl FnOnce(&mut Self) -> Step) -> Action {
        let start = clock();
        let mut step = work(self);
        let took = clock().saturating_sub(start);
        self.added += took;
        // Envoy counts a timeout from the start of this callback.
        if let Step::Pause(Some(callout)) = &mut step {
            callout.timeout += took;
        }
        self.carry_out(step)
    }

    fn carry_out(&mut self, step: Step) -> Action {
        match step {
            Step::Continue(body) => {
                match (body, self.reply) {
                    (None, _) => {}
                    (Some(body), Reply::NotBegun) => self.set_http_request_body(0, ALL, &body),
                    (Some(body), _) => self.set_http_response_body(0, ALL, &body),
                }
                Action::Continue
            }
            Step::Pause(Some(callout)) if !self.send(&callout) => {
                let step = self.exchange.answered(None);
                self.carry_out(step)
            }
            Step::Pause(_) => Action::Pause,
            // No byte of a paused body leaves after this. The reply passes through our own response callbacks.
            Step::Respond(response) => {
                let headers = response.headers.iter().map(|(name, value)| (*name, value.as_str())).collect();
                self.send_http_response(response.status.into(), headers, Some(&response.body));
                Action::Pause
            }
        }
    }

    fn send(&self, callout: &Callout) -> bool {
        let headers = callout.headers.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect();
        self.dispatch_http_call(&callout.cluster, headers, Some(&callout.body), Vec::new(), callout.timeout).is_ok()
    }

    fn request_body(&mut self, size: usize, end: bool) -> Action {
        if self.exchange.is_idle() {
            return Action::Continue;
        }
        let read =
            || (size > 0).then(|| get_buffer(BufferType::HttpRequestBody, 0, size).ok()?).flatten().unwrap_or_default();
        let action = self.timed(|filter| filter.exchange.request_body(size, end, &read));
        self.request_bytes = if action == Action::Pause { size } else { 0 };
        action
    }
}

impl Context for Filter {
    fn on_http_call_response(&mut self, _token: u32, headers: usize, size: usize, _trailers: usize) {
        // A callout that failed has no headers, and asking for them would panic.
        let status = (headers > 0).then(|| self.get_http_call_response_header_bytes(":status")).flatten();
        let status = status.and_then(|status| str::from_utf8(&status).ok()?.parse().ok());
        let body = (size > 0).then(|| self.get_http_call_response_body(0, size)).flatten().unwrap_or_default();
        if self.timed(|filter| filter.exchange.answered(status.map(|status| (status, body)))) == Action::Continue {
            match self.reply {
                Reply::NotBegun => self.resume_http_request(),
                Reply::Flowing | Reply::Paused => {
                    self.reply = Reply::Flowing;
                    self.resume_http_response();
                }
            }
        }
    }
}

impl HttpContext for Filter {
    /// Pausing here would stop the body callbacks wherever `allow_on_headers_stop_iteration` cannot be set, so the
    /// headers go on, and the exchange takes from them now all that it will need.
    fn on_http_request_headers(&mut self, _count: usize, end: bool) -> Action {
        let step = self.exchange.request_head(&HeaderMap(MapType::HttpRequestHeaders), end);
        self.carry_out(step)
    }

    fn on_http_request_body(&mut self, size: usize, end: bool) -> Action {
        self.request_body(size, end)
    }

    /// With trailers no body callback is the last, and the paused body would go on unmasked.
    fn on_http_request_trailers(&mut self, _count: usize) -> Action {
        self.request_body(self.request_bytes, true)
    }

    fn on_http_response_headers(&mut self, _count: usize, end: bool) -> Action {
        self.reply = Reply::Flowing;
        let step = self.exchange.reply_head(&HeaderMap(MapType::HttpResponseHeaders), end);
        self.carry_out(step)
    }

    fn on_http_response_body(&mut self, size: usize, end: bool) -> Action {
        if !self.exchange.restores_reply() {
            return Action::Continue;
        }
        let action = self.timed(|filter| {
            let piece = (size > 0).then(|| filter.get_http_response_body(0, size)).flatten().unwrap_or_default();
            filter.exchange.reply_body(piece, end)
        });
        self.reply = if action == Action::Pause { Reply::Paused } else { Reply::Flowing };
        if action == Action::Pause {
            self.set_http_response_body(0, ALL, &[]);
        }
        action
    }

    /// Trailers end a reply, but only a paused one has a buffer left to write to.
    fn on_http_response_trailers(&mut self, _count: usize) -> Action {
        if self.reply == Reply::Paused { self.on_http_response_body(0, true) } else { Action::Continue }
    }

    fn on_log(&mut self) {
        if let Some(record) = self.exchange.finish(self.added.as_micros() as u64) {
            self.set_property(vec![AUDIT_PROPERTY], Some(&record));
        }
    }
}
