//! A cache with a ceiling: when the young half is full, the old half goes.

use std::hash::Hash;

use crate::keys::Map;

pub struct Recent<K, V> {
    young: Map<K, (V, usize)>,
    old: Map<K, (V, usize)>,
    young_weight: usize,
    half: usize,
}

impl<K: Hash + Eq, V> Recent<K, V> {
    /// One entry heavier than half of `bytes` is kept until the next but one is put.
    pub fn new(bytes: usize) -> Self {
        Self { young: Map::default(), old: Map::default(), young_weight: 0, half: bytes / 2 }
    }

    /// Does not count as a use.
    pub fn get(&self, key: &K) -> Option<&V> {
        self.young.get(key).or_else(|| self.old.get(key)).map(|(value, _)| value)
    }

    pub fn take(&mut self, key: &K) -> Option<V> {
        let young = self.young.remove(key).inspect(|(_, weight)| self.young_weight -= weight);
        young.or_else(|| self.old.remove(key)).map(|(value, _)| value)
    }

    pub fn put(&mut self, key: K, value: V, weight: usize) {
        self.take(&key);
        if self.young_weight + weight > self.half {
            self.age();
        }
        self.young_weight += weight;
        self.young.insert(key, (value, weight));
    }

    /// Drops all that was not used since the last call.
    pub fn age(&mut self) {
        self.old = std::mem::take(&mut self.young);
        self.young_weight = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_used_stays_and_the_rest_goes() {
        let mut recent = Recent::new(8);
        recent.put(0, "used", 1);
        for key in 1..100 {
            recent.put(key, "other", 1);
            let used = recent.take(&0).unwrap();
            recent.put(0, used, 1);
        }
        assert!(recent.young.len() + recent.old.len() <= 8);
        assert_eq!((recent.take(&1), recent.take(&99)), (None, Some("other")));
    }
}
