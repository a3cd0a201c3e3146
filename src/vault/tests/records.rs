//! Reading, appending, links, forgetting and keys.

use super::*;

#[test]
fn a_reader_gets_only_what_is_new_whatever_the_sizes() {
    let store = MemoryStore::default();
    let (writer, reader, who) = (Worker::new(&store), Worker::new(&store), identity(1, 1));
    let segments = [0, 1, 1900, 100, 4096, 7, 30_000, 2048, 3].map(|length| vec![length as u8; length]);
    let mut cursor = Cursor::default();
    for (position, segment) in segments.iter().enumerate() {
        let end = writer.append_after(who, Some(cursor), segment).unwrap();
        let read = reader.read(who, cursor).unwrap();
        assert_eq!((read.segments, read.from_start), (vec![segment.clone()], position == 0));
        assert_eq!(Some(read.cursor), end);
        cursor = read.cursor;
    }
    assert!(reader.read(who, cursor).unwrap().segments.is_empty());
    assert_eq!(reader.all(who), segments);
}

#[test]
fn an_append_behind_the_end_is_a_conflict() {
    let store = MemoryStore::default();
    let (worker, who) = (Worker::new(&store), identity(1, 1));
    let first = worker.append(who, b"a").unwrap();
    worker.append(who, b"b").unwrap();
    for stale in [Cursor::default(), first] {
        assert_eq!(worker.append_after(who, Some(stale), b"c").unwrap(), None);
    }
    assert_eq!(worker.all(who), [b"a", b"b"]);
}

#[test]
fn callers_and_conversations_do_not_cross() {
    let store = MemoryStore::default();
    let worker = Worker::new(&store);
    worker.append(identity(1, 2), b"mine").unwrap();
    worker.link(identity(1, 2), "resp_1").unwrap();
    for other in [identity(2, 2), identity(1, 3), identity(2, 1)] {
        assert!(worker.all(other).is_empty());
    }
    assert!(worker.follow(identity(2, 2), "resp_1").unwrap().is_none());
    assert!(worker.follow(identity(1, 9), "resp_1").unwrap() == Some(identity(1, 2)));
}

#[test]
fn the_store_holds_no_text_id_or_identity() {
    let store = MemoryStore::default();
    let (worker, who) = (Worker::new(&store), identity(1, 2));
    worker.append(who, &b"plain text".repeat(1000)).unwrap();
    worker.append(who, b"plain text").unwrap();
    worker.link(who, "resp_123456").unwrap();
    worker.vault.set_switch(&store, Some(&who), Some(false)).unwrap();
    let everything: Vec<u8> =
        store.contents().into_iter().flat_map(|(key, bytes)| [key.into(), bytes].concat()).collect();
    assert!(everything.len() > 10_000);
    for secret in [&b"plain text"[..], b"resp_123456", &who.caller[..8], &who.conversation[..8]] {
        assert_eq!(memchr::memmem::find(&everything, secret), None);
    }
}

#[test]
fn a_cursor_notices_that_its_record_was_forgotten() {
    let store = MemoryStore::default();
    let (worker, who) = (Worker::new(&store), identity(1, 1));
    let cursor = worker.append(who, &[1; 20_000]).unwrap();
    worker.forget(who);
    assert_eq!(worker.usage(), Usage::default());
    let read = worker.read(who, cursor).unwrap();
    assert!(read.from_start && read.segments.is_empty() && read.cursor == Cursor::default());

    worker.append(who, &[2; 20_000]).unwrap();
    assert_eq!(worker.append_after(who, Some(cursor), b"late").unwrap(), None);
    let read = worker.read(who, cursor).unwrap();
    assert!(read.from_start && read.segments == [[2; 20_000]]);
}

#[test]
fn a_link_does_not_lead_to_a_record_begun_anew() {
    let store = MemoryStore::default();
    let (worker, who) = (Worker::new(&store), identity(1, 1));
    worker.append(who, b"a").unwrap();
    worker.link(who, "resp_1").unwrap();
    worker.forget(who);
    worker.append(who, b"b").unwrap();
    assert!(worker.follow(who, "resp_1").unwrap().is_none());
}

#[test]
fn a_conversation_with_nothing_to_keep_can_be_linked() {
    let store = MemoryStore::default();
    let (worker, who) = (Worker::new(&store), identity(1, 1));
    worker.link(who, "resp_1").unwrap();
    assert!(worker.append_after(who, Some(Cursor::default()), b"a").unwrap().is_some());
    assert!(worker.follow(who, "resp_1").unwrap() == Some(who));
}

#[test]
fn a_record_under_an_old_key_goes_on_until_either_key_is_dropped() {
    let store = MemoryStore::default();
    let (before, rotated, who) = (Worker::new(&store), Worker::with_keys(&store, 2, &[1]), identity(1, 1));
    let cursor = before.append(who, b"a").unwrap();
    before.link(who, "resp_1").unwrap();
    let cursor = rotated.append_after(who, Some(cursor), b"b").unwrap().unwrap();
    assert_eq!(rotated.all(who), [b"a", b"b"]);
    assert_eq!(Worker::with_keys(&store, 1, &[2]).all(who), [b"a", b"b"]);
    assert!(rotated.follow(who, "resp_1").unwrap() == Some(who));

    for kept in [1, 2] {
        let store = store.clone();
        let worker = Worker::with_keys(&store, kept, &[]);
        let read = worker.read(who, cursor).unwrap();
        assert!(read.from_start && read.segments.is_empty());
        assert!(worker.follow(who, "resp_1").unwrap().is_none());
        worker.append_after(who, Some(read.cursor), b"c").unwrap().unwrap();
        assert_eq!(worker.all(who), [b"c"]);
    }
}

#[test]
fn forgetting_reaches_a_record_under_an_old_key() {
    let store = MemoryStore::default();
    Worker::new(&store).append(identity(1, 1), b"a").unwrap();
    Worker::with_keys(&store, 2, &[1]).forget(identity(1, 1));
    assert!(Worker::new(&store).all(identity(1, 1)).is_empty());
}

#[test]
fn a_turn_costs_the_same_in_a_long_record_as_in_a_short_one() {
    let store = MemoryStore::default();
    let watched = Watched::new(&store, |_| Ok(()));
    let (worker, who) = (Worker::new(&watched), identity(1, 1));
    let (calls, _) = watched.cost(|| (worker.all(who), worker.append(who, &[1; 150]), worker.append(who, &[1; 9])));
    assert!(calls <= 13, "a new conversation made {calls} calls");

    let mut cursor = worker.append(who, &vec![1; 1 << 20]).unwrap();
    for _ in 0..10_000 {
        let (calls, bytes) =
            watched.cost(|| cursor = worker.append_after(who, Some(cursor), &[1; 40]).unwrap().unwrap());
        assert!(calls <= 12 && bytes < 40_000, "{calls} calls, {bytes} bytes");
    }
    assert_eq!(watched.cost(|| worker.read(who, cursor)).0, 1);
    assert_eq!(worker.all(who).len(), 10_003);
}
