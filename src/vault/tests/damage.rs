//! Stored bytes that someone else has changed.

use super::*;

/// A record with a page and a tail, and the buckets that hold it.
fn stored_record(store: &MemoryStore, who: Identity) -> Vec<(String, Vec<u8>)> {
    let worker = Worker::new(store);
    for segment in [&[1; 2100][..], b"second", b"third."] {
        worker.append(who, segment).unwrap();
    }
    store.contents().into_iter().filter(|(key, _)| key.starts_with("understudy/b")).collect()
}

fn is_damaged(worker: &Worker, who: Identity) -> bool {
    matches!(worker.read(who, Cursor::default()), Err(Error::Damaged))
}

#[test]
fn no_changed_byte_gives_a_different_record() {
    let (store, who) = (MemoryStore::default(), identity(1, 1));
    let buckets = stored_record(&store, who);
    let worker = Worker::new(&store);
    let (original, mut unnoticed) = (worker.all(who), 0);
    for (key, bytes) in buckets {
        for position in 0..bytes.len() {
            let mut changed = bytes.clone();
            changed[position] ^= 0x10;
            store.overwrite(&key, &changed);
            if !is_damaged(&worker, who) {
                assert_eq!(worker.all(who), original);
                unnoticed += 1;
            }
        }
        store.overwrite(&key, &bytes);
    }
    assert!(unnoticed <= 48, "only what guides the sweep may go unread, not {unnoticed} bytes");
}

#[test]
fn a_bucket_cut_anywhere_is_an_error() {
    let (store, who) = (MemoryStore::default(), identity(1, 1));
    let worker = Worker::new(&store);
    for (key, bytes) in stored_record(&store, who) {
        for length in 0..bytes.len() {
            store.overwrite(&key, &bytes[..length]);
            assert!(is_damaged(&worker, who), "cut at {length}");
        }
        store.overwrite(&key, &bytes);
    }
}

#[test]
fn reordered_segments_are_an_error() {
    let (store, who) = (MemoryStore::default(), identity(1, 1));
    let (key, mut bytes) = stored_record(&store, who).into_iter().min_by_key(|(_, bytes)| bytes.len()).unwrap();
    let segment = 4 + seal::OVERHEAD + b"second".len();
    let tail = bytes.len() - 2 * segment;
    bytes[tail..].rotate_left(segment);
    store.overwrite(&key, &bytes);
    assert!(is_damaged(&Worker::new(&store), who));
}

#[test]
fn another_conversations_record_is_an_error() {
    let bucket_of = |store: &MemoryStore, who| {
        Worker::new(store).append(who, b"value").unwrap();
        store.contents().remove(0)
    };
    let (store, elsewhere) = (MemoryStore::default(), MemoryStore::default());
    let (key, mine) = bucket_of(&store, identity(1, 1));
    let (_, theirs) = bucket_of(&elsewhere, identity(2, 1));
    // The whole bucket, the entry's body alone, and the segment alone.
    for kept in [0, 42, mine.len() - (4 + seal::OVERHEAD + b"value".len())] {
        store.overwrite(&key, &[&mine[..kept], &theirs[kept..]].concat());
        assert!(is_damaged(&Worker::new(&store), identity(1, 1)), "kept {kept}");
    }
}

#[test]
fn a_reader_notices_a_record_rolled_back_behind_it() {
    let (store, who) = (MemoryStore::default(), identity(1, 1));
    let earlier = stored_record(&store, who);
    let cursor = Worker::new(&store).append(who, b"fourth").unwrap();
    earlier.iter().for_each(|(key, bytes)| store.overwrite(key, bytes));
    assert!(matches!(Worker::new(&store).read(who, cursor), Err(Error::Damaged)));
}

#[test]
fn a_damaged_bucket_is_an_error_until_its_records_would_have_expired() {
    let (store, who) = (MemoryStore::default(), identity(1, 1));
    let worker = Worker::with_settings(&store, r#"{"idle_seconds": 2000}"#);
    stored_record(&store, who).iter().for_each(|(key, _)| store.overwrite(key, b"junk"));
    for _ in 0..3 {
        worker.sweep_all(&store);
        assert!(is_damaged(&worker, who) && worker.append(who, b"a").is_err());
    }
    (0..3).for_each(|_| worker.sweep_all(&store));
    worker.append(who, b"a").unwrap();
    assert_eq!(worker.all(who), [b"a"]);
}

#[test]
fn a_damaged_ledger_is_counted_anew() {
    let store = MemoryStore::default();
    let worker = Worker::new(&store);
    worker.append(identity(1, 1), b"a").unwrap();
    let one = worker.usage().bytes;
    store
        .contents()
        .iter()
        .filter(|(key, _)| key.starts_with("understudy/l"))
        .for_each(|(key, _)| store.overwrite(key, b"junk"));
    worker.append(identity(1, 2), b"a").unwrap();
    assert_eq!(worker.usage(), Usage { bytes: 2 * one, records: 2, evictions: 0 });
}
