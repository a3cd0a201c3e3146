//! The client's end: plays each case through the gateway, once for each policy, whole and streamed.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;

use anyhow::{Context, Result, ensure};
use serde_json::{Value as Json, json};

use crate::case::{self, Case};
use crate::chat::{self, Client};
use crate::judge::{Exchange, judge};
use crate::model::Policy;
use crate::observation::Observation;
use crate::provider::{Provider, Script};

const PROBE: &str =
    r#"{"id": "probe", "messages": [{"role": "user", "content": "ping"}], "call": {"name": "ping"}, "pii": []}"#;
/// After so many cases in a row with no answer at all, the gateway is taken to be down.
const MAX_SILENT_CASES: usize = 25;

pub struct Runner<'a> {
    provider: &'a Provider,
    client: Client,
    model: &'a str,
}

#[derive(Default)]
pub struct Played {
    pub observations: Vec<Observation>,
    pub requests: usize,
    /// Why each failed request failed. Its values count as lost.
    pub failures: Vec<String>,
}

impl<'a> Runner<'a> {
    /// Checks with a harmless message that the gateway leads to the bench, so that no case goes to a real provider.
    pub fn connect(provider: &'a Provider, base_url: &str, api_key: &str, model: &'a str) -> Result<Self> {
        let runner = Self { provider, client: Client::new(base_url, api_key)?, model };
        let probe = Arc::new(case::parse(PROBE.as_bytes())?.remove(0));
        let exchange = runner.exchange(&probe, &probe.messages, Policy::Copy, false);
        let advice = || format!("the gateway at {base_url} must forward to {}/v1", provider.url());
        exchange.received.with_context(advice)?;
        ensure!(exchange.turn.is_some(), "something else answered: {}", advice());
        Ok(runner)
    }

    /// `progress` is told how many cases are done.
    pub fn play(&self, cases: &[Case], jobs: usize, mut progress: impl FnMut(usize)) -> Result<Played> {
        let next = AtomicUsize::new(0);
        let mut done = thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            for sender in vec![sender; jobs] {
                let next = &next;
                scope.spawn(move || {
                    let mut indexes = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                        .take_while(|index| *index < cases.len());
                    indexes.try_for_each(|index| sender.send((index, self.play_case(&cases[index])))).ok()
                });
            }
            let (mut done, mut silent) = (Vec::new(), 0);
            for (index, played) in results {
                silent = if played.failures.len() == played.requests { silent + 1 } else { 0 };
                ensure!(silent < MAX_SILENT_CASES, "the gateway stopped answering: {}", played.failures[0]);
                done.push((index, played));
                progress(done.len());
            }
            Ok(done)
        })?;
        done.sort_by_key(|(index, _)| *index);
        Ok(done.into_iter().fold(Played::default(), |mut all, (_, one)| {
            all.observations.extend(one.observations);
            all.requests += one.requests;
            all.failures.extend(one.failures);
            all
        }))
    }

    fn play_case(&self, case: &Case) -> Played {
        let case = &Arc::new(case.clone());
        let wanted = |policy: &Policy| {
            *policy == Policy::Copy || case.pii.iter().any(|value| policy.applies(value, case.language()))
        };
        let plan = Policy::ALL.into_iter().filter(wanted).flat_map(|policy| [(policy, false), (policy, true)]);
        let exchanges: Vec<_> =
            plan.map(|(policy, stream)| self.exchange(case, &case.messages, policy, stream)).collect();

        let next = exchanges[0].received.as_ref().ok().map(|arguments| {
            let call = chat::call_message(chat::CALL_ID, &case.expected_call.name, arguments);
            let result = json!({"role": "tool", "tool_call_id": chat::CALL_ID, "content": "ok"});
            self.exchange(case, &[&case.messages[..], &[call, result]].concat(), Policy::Copy, false)
        });
        let all = || exchanges.iter().chain(&next);
        let errors = all().filter_map(|exchange| exchange.received.as_ref().err());
        Played {
            observations: judge(case, &exchanges, next.as_ref().and_then(|next| next.turn.as_ref())),
            requests: all().count(),
            failures: errors.map(|error| format!("{}: {error:#}", case.id)).collect(),
        }
    }

    fn exchange(&self, case: &Arc<Case>, messages: &[Json], policy: Policy, streamed: bool) -> Exchange {
        // The messages go into the id, so a gateway that outlives a run never takes a new dialogue for an old one.
        let conversation = blake3::hash(json!([case.id, case.messages]).to_string().as_bytes()).to_hex();
        let script = Script { case: case.clone(), policy, messages: messages.len() };
        let (received, turn) = self.provider.expect(script, |ticket| {
            let request =
                json!({"model": self.model, "messages": messages, "tools": case.tools, "stream": streamed, "seed": ticket});
            self.client.call(&conversation[..32], &request)
        });
        Exchange { policy, streamed, turn, received }
    }
}
