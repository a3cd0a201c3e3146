//! The provider's end: the endpoint that the gateway under test points at.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use serde_json::Value as Json;

use crate::case::Case;
use crate::chat;
use crate::http::{Reply, Server};
use crate::model::{self, Policy, Turn};

/// What the model is to do with a request that is on its way.
#[derive(Clone)]
pub struct Script {
    pub case: Arc<Case>,
    pub policy: Policy,
    pub messages: usize,
}

/// Requests under way, by ticket. The ticket travels as the request's `seed`, which gateways pass on.
#[derive(Default)]
struct Expected(Mutex<HashMap<u64, (Script, Option<Turn>)>>);

pub struct Provider {
    server: Server,
    expected: Arc<Expected>,
    tickets: AtomicU64,
}

impl Provider {
    pub fn start(address: SocketAddr) -> Result<Self> {
        let expected = Arc::new(Expected::default());
        let shared = expected.clone();
        let server = Server::start(address, move |request| shared.answer(&request))?;
        Ok(Self { server, expected, tickets: AtomicU64::new(1) })
    }

    pub fn url(&self) -> String {
        self.server.url()
    }

    /// Gives `send` a ticket, and returns its result with the model's turn, if the request got that far.
    pub(crate) fn expect<T>(&self, script: Script, send: impl FnOnce(u64) -> T) -> (T, Option<Turn>) {
        let ticket = self.tickets.fetch_add(1, Ordering::Relaxed);
        self.expected.lock().insert(ticket, (script, None));
        let result = send(ticket);
        (result, self.expected.lock().remove(&ticket).and_then(|(_, turn)| turn))
    }
}

impl Expected {
    fn lock(&self) -> MutexGuard<'_, HashMap<u64, (Script, Option<Turn>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn answer(&self, request: &Json) -> Result<Reply> {
        let (ticket, script) = {
            let expected = self.lock();
            let only = || expected.keys().next().copied().filter(|_| expected.len() == 1);
            let ticket = request["seed"].as_u64().or_else(only).context("the gateway drops `seed`: use --jobs 1")?;
            (ticket, expected.get(&ticket).context("the bench did not send this request")?.0.clone())
        };
        let turn = model::respond(&script.case, script.policy, request, script.messages)?;
        let reply = chat::reply(request, &script.case.expected_call.name, &serde_json::to_string(&turn.arguments)?);
        self.lock().entry(ticket).and_modify(|(_, slot)| *slot = Some(turn));
        Ok(reply)
    }
}
