//! Workers that interrupt one another between any two host calls, or die there.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

/// A conversation's number, and the length of a segment for it.
fn appends() -> impl Strategy<Value = (u32, usize)> {
    (0..2_u32, prop_oneof![3 => 1..300_usize, 1 => 1500..10_000_usize])
}

/// Appends as an exchange does, and checks that the segment lies right behind what its writer had read.
fn read_and_append(worker: &Worker, who: Identity, segment: &[u8]) {
    let mut read = worker.read(who, Cursor::default()).unwrap();
    let mut known = read.segments;
    while worker.append_after(who, Some(read.cursor), segment).unwrap().is_none() {
        read = worker.read(who, read.cursor).unwrap();
        known.extend(read.segments);
    }
    known.push(segment.to_vec());
    assert!(worker.all(who).starts_with(&known));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn interleaved_writers_lose_nothing_and_leave_nothing(
        ours in prop::collection::vec(appends(), 1..6),
        theirs in prop::collection::btree_map(0..80_usize, appends(), 0..20),
    ) {
        let (store, written) = (MemoryStore::default(), RefCell::new(Vec::new()));
        let write = |worker: &Worker, (conversation, length): (u32, usize)| {
            let segment = vec![written.borrow().len() as u8; length];
            written.borrow_mut().push((conversation, segment.clone()));
            if length.is_multiple_of(2) {
                read_and_append(worker, identity(1, conversation), &segment);
            } else {
                worker.append(identity(1, conversation), &segment).unwrap();
            }
        };
        let rival = Worker::new(&store);
        let watched = Watched::new(&store, |call| {
            store.advance(1);
            theirs.get(&call).into_iter().for_each(|append| write(&rival, *append));
            Ok(())
        });
        let worker = Worker::new(&watched);
        ours.iter().for_each(|append| write(&worker, *append));

        let mut stored = Vec::new();
        for conversation in 0..2 {
            stored.extend(rival.all(identity(1, conversation)).into_iter().map(|segment| (conversation, segment)));
            rival.forget(identity(1, conversation));
        }
        stored.sort_by_cached_key(|(_, segment)| segment[0]);
        prop_assert_eq!(&stored, &*written.borrow());
        prop_assert_eq!(rival.usage(), Usage::default());
    }

    #[test]
    fn a_record_forgotten_in_mid_operation_is_never_damaged_or_half_there(
        (_, length) in appends(),
        forget_at in 0..40_usize,
        begun_anew: bool,
    ) {
        let (store, who) = (MemoryStore::default(), identity(1, 1));
        let (rival, old, new) = (Worker::new(&store), vec![0; 9000], vec![1; length]);
        rival.append(who, &old).unwrap();
        let watched = Watched::new(&store, |call| {
            if call == forget_at {
                rival.forget(who);
                begun_anew.then(|| rival.append(who, &old).unwrap());
            }
            Ok(())
        });
        let worker = Worker::new(&watched);
        let seen = worker.all(who);
        prop_assert!(seen.is_empty() || seen == [old.clone()]);
        worker.append(who, &new).unwrap();
        let left = rival.all(who);
        prop_assert!(left.len() <= 2 && left.iter().all(|segment| [&old, &new].contains(&segment)));
        rival.forget(who);
        prop_assert_eq!(rival.usage(), Usage::default());
    }
}

#[test]
fn a_writer_that_dies_at_any_call_wedges_nothing() {
    const QUOTA: &str = r#"{"caller_max_bytes": 12000, "idle_seconds": 100}"#;
    let who = identity(1, 1);
    for dies_at in 0.. {
        let store = MemoryStore::default();
        let survivor = Worker::with_settings(&store, QUOTA);
        survivor.append(who, b"before").unwrap();
        let watched = Watched::new(&store, |call| if call < dies_at { Ok(()) } else { Err(StoreError) });
        let finished = Worker::with_settings(&watched, QUOTA).append(who, &[1; 5000]).is_ok();
        survivor.append(who, b"after").unwrap();
        let lengths: Vec<_> = survivor.all(who).iter().map(Vec::len).collect();
        assert_eq!(lengths, if finished { &[6, 5000, 5][..] } else { &[6, 5] });

        // All that the dead writer held of the quota comes back.
        store.advance(101);
        (0..2).for_each(|_| survivor.sweep_all(&store));
        survivor.append(who, &[1; 10_000]).unwrap();
        if finished {
            return assert!(dies_at > 10);
        }
    }
}

#[test]
fn a_record_used_while_it_is_being_evicted_stays() {
    const QUOTA: &str = r#"{"caller_max_bytes": 4096}"#;
    let (store, old, new) = (MemoryStore::default(), identity(1, 1), identity(1, 2));
    Worker::with_settings(&store, QUOTA).append(old, &[0; 1900]).unwrap();
    store.advance(601);
    let evict = |store: &dyn Store| Worker::with_settings(store, QUOTA).append(new, &[0; 1900]).is_ok();
    let rehearsal = store.clone();
    let rehearsal = Watched::new(&rehearsal, |_| Ok(()));
    let (calls, _) = rehearsal.cost(|| assert!(evict(&rehearsal)));

    let outcomes = (calls - 25..calls).map(|read_at| {
        let (store, was_there) = (store.clone(), Cell::new(false));
        let watched = Watched::new(&store, |call| {
            was_there.set(was_there.get() || (call == read_at && !Worker::new(&store).all(old).is_empty()));
            Ok(())
        });
        assert_eq!(evict(&watched), !was_there.get());
        assert_eq!(Worker::new(&store).all(old).len(), usize::from(was_there.get()));
        was_there.get()
    });
    assert!((1..25).contains(&outcomes.filter(|&spared| spared).count()));
}
