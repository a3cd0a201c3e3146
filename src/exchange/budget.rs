//! The memory that exchanges in flight may hold on one worker. No caller gets more than half.

use std::cell::RefCell;
use std::rc::Rc;

use super::refusal::Refusal;
use crate::keys::{Digest, Map};

#[derive(Clone)]
pub struct Budget(Rc<RefCell<Ledger>>);

struct Ledger {
    limit: usize,
    total: usize,
    callers: Map<Digest, usize>,
}

/// Bytes held, given back on drop.
pub struct Lease {
    budget: Budget,
    caller: Digest,
    bytes: usize,
}

impl Budget {
    pub fn new(limit: usize) -> Self {
        Self(Rc::new(RefCell::new(Ledger { limit, total: 0, callers: Map::default() })))
    }

    pub fn lease(&self, caller: Digest) -> Lease {
        Lease { budget: self.clone(), caller, bytes: 0 }
    }
}

impl Lease {
    pub fn hold(&mut self, bytes: usize) -> Result<(), Refusal> {
        if bytes == self.bytes {
            return Ok(());
        }
        let mut ledger = self.budget.0.borrow_mut();
        let total = ledger.total - self.bytes + bytes;
        let own = ledger.callers.get(&self.caller).map_or(0, |own| own - self.bytes) + bytes;
        if total > ledger.limit || own > ledger.limit / 2 {
            return Err(Refusal::Busy);
        }
        match own {
            0 => ledger.callers.remove(&self.caller),
            own => ledger.callers.insert(self.caller, own),
        };
        (ledger.total, self.bytes) = (total, bytes);
        Ok(())
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        // Holding less cannot fail.
        let _ = self.hold(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_caller_leaves_room_for_another() {
        let budget = Budget::new(100);
        let (mut first, mut second, mut other) = (budget.lease([1; 32]), budget.lease([1; 32]), budget.lease([2; 32]));
        assert!(first.hold(50).is_ok() && second.hold(1).is_err() && other.hold(50).is_ok());
        assert!(budget.lease([3; 32]).hold(1).is_err());
        drop(first);
        assert!(second.hold(50).is_ok());
    }
}
