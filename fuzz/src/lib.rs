//! What the fuzz targets share.

use std::rc::Rc;

use serde_json::Value;
use understudy::exchange::in_memory::{Answered, Forwarded, Process, Worker};

/// Every label is on, and neither the policy nor `restore_text` holds a value back.
pub fn worker(mode: &str) -> Worker {
    let settings = serde_json::json!({
        "mode": mode,
        "labels": {"IP": true},
        "restore_text": "all",
        "tools": [{"match": "*", "restore": "*"}],
    });
    Worker::new(&Rc::<Process>::default(), &settings.to_string()).unwrap()
}

pub fn post(worker: &Worker, path: &str, body: &Value) -> Result<Forwarded, Answered> {
    worker.post(path, &[("x-conversation-id", "one")], body.to_string().as_bytes())
}

/// What the filter writes must be JSON.
pub fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_else(|error| panic!("{error}: {text:?}"))
}

/// A target's choices. They follow from the input's last byte, so that a seed is a plain text file.
pub struct Dice(u64);

impl Dice {
    pub fn split(input: &[u8]) -> Option<(&[u8], Self)> {
        input.split_last().map(|(last, rest)| (rest, Self(u64::from(*last))))
    }

    pub fn split_text(input: &[u8]) -> Option<(&str, Self)> {
        let (bytes, dice) = Self::split(input)?;
        Some((str::from_utf8(bytes).ok()?, dice))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = (self.0 ^ 0x5bd1_e995).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        (self.0 >> 8) as usize % limit
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// The items in pieces of one, or of a few, or of many.
    pub fn cut<'a, T>(&mut self, mut items: &'a [T]) -> Vec<&'a [T]> {
        let longest = self.pick(&[1, 3, 8, 60]);
        let next = || items.split_off(..items.len().min(1 + self.below(longest))).filter(|piece| !piece.is_empty());
        std::iter::from_fn(next).collect()
    }
}
