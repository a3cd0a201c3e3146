//! Sorted sets and maps. They tell whether a stream has stopped inside one of some known strings.

use std::collections::BTreeSet;
use std::ops::Bound;

/// The first of the strings that starts so. That is `start` itself if it is among them.
pub fn first_starting<'a>(strings: &'a BTreeSet<String>, start: &str) -> Option<&'a str> {
    let mut from = strings.range::<str, _>((Bound::Included(start), Bound::Unbounded));
    from.next().map(String::as_str).filter(|next| next.starts_with(start))
}

/// `collect` for a sorted set or map. That one sorts first, which adds 8 KB to the module for each type.
pub fn gather<T, C: Default + Extend<T>>(items: impl Iterator<Item = T>) -> C {
    let mut all = C::default();
    all.extend(items);
    all
}
