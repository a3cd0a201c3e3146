//! Ends the masking of a request that holds its worker for too long. Some texts cost a hundred times what prose does.

use std::cell::Cell;

/// How much text is read between two looks at the clock, each of which is a call to the host.
const STRETCH_BYTES: usize = 64 << 10;
/// What a string costs beside its bytes.
const LEAST_BYTES: usize = 32;

pub struct Deadline<'a> {
    /// In whole seconds.
    now: &'a dyn Fn() -> u64,
    seconds: u64,
    /// Set at the first look, so that a short request needs none.
    end: Cell<Option<u64>>,
    read: Cell<usize>,
    is_past: Cell<bool>,
}

impl<'a> Deadline<'a> {
    pub fn new(now: &'a dyn Fn() -> u64, seconds: u64) -> Self {
        Self { now, seconds, end: Cell::new(None), read: Cell::new(0), is_past: Cell::new(false) }
    }

    /// Notes a text that is about to be read.
    pub fn note(&self, text: &str) {
        self.read.set(self.read.get() + LEAST_BYTES + text.len());
        if self.read.get() >= STRETCH_BYTES {
            let now = (self.now)();
            let end = self.end.get().unwrap_or(now + self.seconds);
            self.read.set(0);
            self.end.set(Some(end));
            self.is_past.set(self.is_past.get() || now > end);
        }
    }

    pub fn is_past(&self) -> bool {
        self.is_past.get()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_past_once_the_clock_has_moved_further_and_stays_so() {
        let (time, stretch) = (Cell::new(0), "a".repeat(STRETCH_BYTES));
        let now = || time.get();
        let deadline = Deadline::new(&now, 2);
        let is_past_at = |second| {
            time.set(second);
            deadline.note(&stretch);
            deadline.is_past()
        };
        assert_eq!([100, 102, 103, 100].map(is_past_at), [false, false, true, true]);
    }

    #[test]
    fn many_empty_strings_count_and_a_few_need_no_clock() {
        let looks = Cell::new(0);
        let now = || looks.replace(looks.get() + 1);
        let deadline = Deadline::new(&now, 2);
        (0..100).for_each(|_| deadline.note(""));
        assert_eq!(looks.get(), 0);
        (0..10_000).for_each(|_| deadline.note(""));
        assert!(deadline.is_past());
    }
}
