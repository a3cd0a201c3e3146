//! Choices that look random and are the same on every worker and replica.

use crate::keys::Key;

/// An endless series of choices, fixed by the scope's key, a canonical value and the attempt.
pub struct Draw {
    stream: blake3::OutputReader,
    block: std::array::IntoIter<u32, 16>,
}

impl Draw {
    pub fn new(key: &Key, canonical: &str, attempt: u32) -> Self {
        let mut hasher = blake3::Hasher::new_keyed(key.bytes());
        let mut stream = hasher.update(&attempt.to_le_bytes()).update(canonical.as_bytes()).finalize_xof();
        Self { block: next_block(&mut stream), stream }
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        loop {
            match self.block.next() {
                Some(bits) => return ((u64::from(bits) * bound as u64) >> 32) as usize,
                None => self.block = next_block(&mut self.stream),
            }
        }
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.below(choices.len()))
    }
}

fn next_block(stream: &mut blake3::OutputReader) -> std::array::IntoIter<u32, 16> {
    let mut bytes = [[0; 4]; 16];
    stream.fill(bytes.as_flattened_mut());
    bytes.map(u32::from_le_bytes).into_iter()
}
