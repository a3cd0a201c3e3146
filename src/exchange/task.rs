//! Work that may have to wait for the remote vault. It is written as an `async fn`, and the host's callbacks drive it.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::Gateway;
use crate::vault::{self, Callout, Operation, Outcome, Progress};

/// A callout's status and body, or `None` if it failed.
pub type Answer = Option<(u16, Vec<u8>)>;

pub struct Task<T> {
    future: Pin<Box<dyn Future<Output = T>>>,
    line: Rc<Line>,
}

/// A task's way to the vault.
pub struct Line {
    pub gateway: Rc<Gateway>,
    callout: Cell<Option<Callout>>,
    answer: Cell<Option<Answer>>,
}

pub enum Polled<T> {
    Done(T),
    /// With the callout to send, unless it is already on its way.
    Waiting(Option<Callout>),
}

impl<T> Task<T> {
    pub fn new<F: Future<Output = T> + 'static>(gateway: &Rc<Gateway>, work: impl FnOnce(Rc<Line>) -> F) -> Self {
        let line = Rc::new(Line { gateway: gateway.clone(), callout: Cell::new(None), answer: Cell::new(None) });
        Self { future: Box::pin(work(line.clone())), line }
    }

    pub fn answer(&self, answer: Answer) {
        self.line.answer.set(Some(answer));
    }

    /// A task that is done is not polled again.
    pub fn poll(&mut self) -> Polled<T> {
        match self.future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Polled::Done(result),
            Poll::Pending => Polled::Waiting(self.line.callout.take()),
        }
    }
}

impl Line {
    pub async fn run(&self, operation: Operation) -> Result<Outcome, vault::Error> {
        let (vault, store) = (&self.gateway.vault, self.gateway.store());
        let mut progress = vault.begin(store, operation);
        loop {
            match progress {
                Progress::Done(result) => return result,
                Progress::Waiting(callout, pending) => {
                    self.callout.set(Some(callout));
                    let answer = poll_fn(|_| self.answer.take().map_or(Poll::Pending, Poll::Ready)).await;
                    progress =
                        vault.resume(store, pending, answer.as_ref().map(|(status, body)| (*status, body.as_slice())));
                }
            }
        }
    }
}
