//! One request and its reply, as a state machine with no I/O: bytes in, a decision out.

mod admin;
mod asking;
mod budget;
mod conversation;
mod deadline;
mod delivery;
mod gateway;
mod head;
#[cfg(any(test, feature = "in-memory"))]
pub mod in_memory;
mod lost;
mod mapping;
mod mask;
mod preview;
mod recent;
mod refusal;
mod reply;
mod request;
mod restore;
mod scanner;
mod task;
#[cfg(test)]
mod tests;
mod transcript;
mod vocabulary;

use std::rc::Rc;

use self::delivery::Delivery;
pub use self::gateway::{Gateway, Host};
pub use self::head::Headers;
use self::head::{Intake, Plan};
pub use self::preview::preview;
pub use self::refusal::Refusal;
use self::reply::Reply;
use self::request::{Decision, Forward};
use self::restore::Restorer;
pub use self::task::Answer;
use self::task::{Polled, Task};
use crate::control::admin::MAX_BODY_BYTES;
pub use crate::control::admin::Response;
use crate::control::{Outcome, RESPONSE_HEADER, Tally};
use crate::keys::Digest;
use crate::vault::Callout;
use crate::wire::Api;

/// What the host is to do next.
pub enum Step {
    /// Let what it holds go on, with this in its place if there is one.
    Continue(Option<Vec<u8>>),
    /// Keep what it holds, and what comes next. If there is a callout, send it and report to [`Exchange::answered`].
    Pause(Option<Callout>),
    /// Answer the client; the provider gets no body.
    Respond(Response),
}

pub struct Exchange {
    gateway: Rc<Gateway>,
    state: State,
    /// Present if the exchange is one to account for, until the reply takes it over.
    tally: Option<Tally>,
}

enum State {
    Passing,
    PassingIfBodiless,
    Buffering(Intake),
    /// The body goes on as it comes, and a copy is counted at its end.
    Observing(Intake, Vec<u8>, budget::Lease),
    Deciding(Task<Result<Decision, Refusal>>, &'static dyn Api, Digest),
    AdminBuffering(Vec<(String, Vec<u8>)>),
    AdminAnswering(Task<Response>),
    Replying(Box<Delivery>),
    /// Nothing more of the request may leave.
    Answered,
}

impl Exchange {
    pub fn new(gateway: Rc<Gateway>) -> Self {
        Self { gateway, state: State::Passing, tally: None }
    }

    /// Whether the host can let everything pass without asking.
    pub fn is_idle(&self) -> bool {
        matches!(self.state, State::Passing) && self.tally.is_none()
    }

    pub fn request_head(&mut self, headers: &dyn Headers, end: bool) -> Step {
        let plan;
        (plan, self.tally) = head::plan(&self.gateway, headers, end);
        self.state = match plan {
            Plan::Pass => State::Passing,
            Plan::PassIfBodiless => State::PassingIfBodiless,
            Plan::Refuse(refusal, api) => return self.refuse(&refusal, api),
            Plan::Admin(fields) => State::AdminBuffering(fields),
            Plan::Read(intake) if self.gateway.config.only_observes() => {
                let lease = self.gateway.budget.lease(intake.caller);
                State::Observing(intake, Vec::new(), lease)
            }
            Plan::Read(intake) => State::Buffering(intake),
        };
        if end { self.request_body(0, true, &Vec::new) } else { Step::Continue(None) }
    }

    /// `size` is what the host holds of the body, and `read` gets it. Trailers count as the `end`.
    pub fn request_body(&mut self, size: usize, end: bool, read: &dyn Fn() -> Vec<u8>) -> Step {
        let limit = self.gateway.config.limits.body_bytes;
        match std::mem::replace(&mut self.state, State::Passing) {
            State::PassingIfBodiless if size > 0 => {
                self.tally = Some(Tally { api: "other", ..Tally::default() });
                self.refuse(&Refusal::Route, None)
            }
            State::Buffering(intake) if size > limit && !intake.is_off => {
                self.refuse(&Refusal::TooLarge(limit), Some(intake.api))
            }
            State::Buffering(intake) if end => self.decide(intake, read()),
            State::Observing(intake, mut copy, mut lease) => {
                if copy.len() + size > limit || lease.hold(copy.len() + size).is_err() {
                    return Step::Continue(None);
                }
                copy.extend(read());
                if end {
                    drop(lease);
                    return self.decide(intake, copy);
                }
                self.state = State::Observing(intake, copy, lease);
                Step::Continue(None)
            }
            State::AdminBuffering(fields) if end || size > MAX_BODY_BYTES => {
                let body = read();
                self.state = State::AdminAnswering(Task::new(&self.gateway, |line| admin::serve(line, fields, body)));
                self.advance()
            }
            state => {
                let passes = matches!(state, State::Passing | State::PassingIfBodiless | State::Replying(_));
                self.state = state;
                if passes { Step::Continue(None) } else { Step::Pause(None) }
            }
        }
    }

    /// The remote vault's answer to the last callout.
    pub fn answered(&mut self, answer: Answer) -> Step {
        match &mut self.state {
            State::Deciding(task, ..) => task.answer(answer),
            State::AdminAnswering(task) => task.answer(answer),
            State::Replying(delivery) => return delivery.answered(&self.gateway, answer),
            _ => {}
        }
        self.advance()
    }

    pub fn reply_head(&mut self, headers: &dyn Headers, end: bool) -> Step {
        // A provider may answer the headers alone, as with a wrong API key. The body that waits must then stay.
        if matches!(self.state, State::Buffering(_) | State::Deciding(..)) {
            self.state = State::Answered;
        }
        if let Some(tally) = self.tally() {
            headers.set(RESPONSE_HEADER, Some(tally.outcome.as_str()));
        }
        match &mut self.state {
            State::Replying(delivery) if !end => match delivery.reply.head(headers) {
                Ok(()) => Step::Continue(None),
                Err(error) => self.respond(502, "application/json", error),
            },
            _ => Step::Continue(None),
        }
    }

    pub fn restores_reply(&self) -> bool {
        matches!(self.state, State::Replying(_))
    }

    /// Takes the next piece of a reply that [`Exchange::restores_reply`]; the host keeps none of it.
    pub fn reply_body(&mut self, piece: Vec<u8>, end: bool) -> Step {
        let State::Replying(delivery) = &mut self.state else { return Step::Continue(Some(piece)) };
        delivery.push(&self.gateway, piece, end)
    }

    /// Ends the exchange: counts it, and gives its audit record.
    pub fn finish(&mut self, added_microseconds: u64) -> Option<Vec<u8>> {
        let tally = Tally { added_microseconds, ..std::mem::take(self.tally()?) };
        (self.state, self.tally) = (State::Answered, None);
        tally.increments().for_each(|(metric, value)| self.gateway.record(metric, value));
        Some(tally.audit_record())
    }

    fn tally(&mut self) -> Option<&mut Tally> {
        match &mut self.state {
            State::Replying(delivery) => Some(&mut delivery.reply.restorer.tally),
            _ => self.tally.as_mut(),
        }
    }

    fn decide(&mut self, intake: Intake, body: Vec<u8>) -> Step {
        let (api, caller) = (intake.api, intake.caller);
        self.state = State::Deciding(Task::new(&self.gateway, |line| request::decide(line, intake, body)), api, caller);
        self.advance()
    }

    /// Runs the present task as far as it can go.
    fn advance(&mut self) -> Step {
        match &mut self.state {
            State::Deciding(task, api, caller) => match (task.poll(), *api, *caller) {
                (Polled::Waiting(callout), ..) => Step::Pause(callout),
                (Polled::Done(decision), api, caller) => self.decided(decision, api, caller),
            },
            State::AdminAnswering(task) => match task.poll() {
                Polled::Waiting(callout) => Step::Pause(callout),
                Polled::Done(response) => {
                    self.state = State::Answered;
                    Step::Respond(response)
                }
            },
            _ => Step::Pause(None),
        }
    }

    fn decided(&mut self, decision: Result<Decision, Refusal>, api: &'static dyn Api, caller: Digest) -> Step {
        let observes = self.gateway.config.only_observes();
        self.state = State::Passing;
        let Forward { body, outcome, hidden, media, cue } = match decision {
            Ok(Decision::Forward(forward)) => forward,
            Ok(Decision::Answer(text, streamed)) => {
                self.tally.iter_mut().for_each(|tally| tally.outcome = Outcome::Answered);
                return self.respond(200, if streamed { "text/event-stream" } else { "application/json" }, text);
            }
            Err(_) if observes => Forward::untouched(Outcome::Observed),
            Err(refusal) => return self.refuse(&refusal, Some(api)),
        };
        let tally = Tally { api: api.name(), outcome, hidden, unread_media: media.into(), ..Tally::default() };
        match cue {
            None => self.tally = Some(tally),
            Some(cue) => {
                let restorer = Restorer::new(self.gateway.clone(), cue, tally);
                match Reply::new(
                    api,
                    restorer,
                    self.gateway.budget.lease(caller),
                    self.gateway.config.limits.body_bytes,
                ) {
                    Ok(reply) => self.state = State::Replying(Box::new(Delivery::new(reply))),
                    Err(refusal) => return self.refuse(&refusal, Some(api)),
                }
            }
        }
        Step::Continue(body.filter(|_| !observes))
    }

    fn refuse(&mut self, refusal: &Refusal, api: Option<&dyn Api>) -> Step {
        let (status, cause) = refusal.kind();
        log::log!(if status < 500 { log::Level::Debug } else { log::Level::Warn }, "a request was refused: {refusal}");
        self.tally.iter_mut().for_each(|tally| (tally.outcome, tally.cause) = (Outcome::Refused, Some(cause)));
        self.respond(status, "application/json", refusal.of_request(api))
    }

    fn respond(&mut self, status: u16, content_type: &str, body: String) -> Step {
        self.tally = self.tally().map(std::mem::take);
        self.state = State::Answered;
        let outcome = self.tally.as_ref().map(|tally| (RESPONSE_HEADER, tally.outcome.as_str().to_owned()));
        let headers = [("content-type", content_type.to_owned())].into_iter().chain(outcome).collect();
        Step::Respond(Response { status, headers, body: body.into_bytes() })
    }
}
