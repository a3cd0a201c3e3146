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
    has_ended: bool,
}

impl Delivery {
    pub fn new(reply: Reply) -> Self {
        Self { reply, unsent: Vec::new(), sealing: None, has_ended: false }
    }

    pub fn push(&mut self, gateway: &Rc<Gateway>, piece: Vec<u8>, end: bool) -> Step {
        let out = self.reply.push(piece, end, self.unsent.len());
        if self.unsent.is_empty() {
            self.unsent = out
        } else {
            self.unsent.extend(out)
        }
        self.has_ended |= end;
        self.advance(gateway, true)
    }

    /// Envoy 1.36 loses the next piece of a reply that is resumed from a callout. So as long as one is to come, what
    /// waits goes out with it.
    pub fn answered(&mut self, gateway: &Rc<Gateway>, answer: Answer) -> Step {
        if let Some(task) = &self.sealing {
            task.answer(answer);
        }
        self.advance(gateway, self.has_ended)
    }

    fn advance(&mut self, gateway: &Rc<Gateway>, may_send: bool) -> Step {
        loop {
            if let Some(Polled::Waiting(callout)) = self.sealing.as_mut().map(Task::poll) {
                return Step::Pause(callout);
            }
            let operations = self.reply.restorer.take_operations();
            self.sealing = (!operations.is_empty()).then(|| Task::new(gateway, |line| seal(line, operations)));
            if self.sealing.is_none() {
                return if may_send {
                    Step::Continue(Some(std::mem::take(&mut self.unsent)))
                } else {
                    Step::Pause(None)
                };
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
