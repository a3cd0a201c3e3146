//! Holds restored bytes back until the vault has what they added: the client's next request may depend on it.

use std::rc::Rc;

use super::reply::Reply;
use super::task::{Answer, Line, Polled, Task};
use super::{Gateway, Step};
use crate::vault::Operation;

pub struct Delivery {
    pub reply: Reply,
    unsent: Vec<u8>,
    sealing: Option<Task<()>>,
}

impl Delivery {
    pub fn new(reply: Reply) -> Self {
        Self { reply, unsent: Vec::new(), sealing: None }
    }

    pub fn push(&mut self, piece: Vec<u8>, end: bool) {
        let out = self.reply.push(piece, end);
        if self.unsent.is_empty() { self.unsent = out } else { self.unsent.extend(out) }
    }

    pub fn answer(&self, answer: Answer) {
        if let Some(task) = &self.sealing {
            task.answer(answer);
        }
    }

    pub fn advance(&mut self, gateway: &Rc<Gateway>) -> Step {
        loop {
            if let Some(Polled::Waiting(callout)) = self.sealing.as_mut().map(Task::poll) {
                return Step::Pause(callout);
            }
            let operations = self.reply.restorer.take_operations();
            self.sealing = (!operations.is_empty()).then(|| Task::new(gateway, |line| seal(line, operations)));
            if self.sealing.is_none() {
                return Step::Continue(Some(std::mem::take(&mut self.unsent)));
            }
        }
    }
}

/// The reply is delivered even if this fails: its values mask back without it, and a lost id is refused when it is used.
async fn seal(line: Rc<Line>, operations: Vec<Operation>) {
    for operation in operations {
        if let Err(error) = line.run(operation).await {
            return log::warn!("a reply was not noted in the vault: {error}");
        }
    }
}
