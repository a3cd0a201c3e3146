//! Expiry, the ceiling, the quota and eviction.

use super::*;

const SMALL: &str = r#"{"max_bytes": 4194304, "caller_max_bytes": 200000}"#;

/// Begins conversations until one is refused.
fn fill(worker: &Worker, identities: impl Fn(u32) -> Identity) -> (u32, Error) {
    (0..100_000).find_map(|number| Some((number, worker.append(identities(number), &[0; 300]).err()?))).unwrap()
}

#[test]
fn a_record_expires_only_when_idle() {
    let store = MemoryStore::default();
    let (worker, who) = (Worker::with_settings(&store, r#"{"idle_seconds": 100}"#), identity(1, 1));
    worker.append(who, b"a").unwrap();
    for _ in 0..3 {
        store.advance(100);
        assert_eq!(worker.all(who), [b"a"]);
    }
    store.advance(101);
    assert!(worker.all(who).is_empty());
    worker.append(who, b"b").unwrap();
    assert_eq!((worker.all(who), worker.usage().records), (vec![b"b".to_vec()], 1));
}

#[test]
fn the_sweep_keeps_pages_and_links_as_long_as_their_record() {
    let store = MemoryStore::default();
    let (worker, who) = (Worker::with_settings(&store, r#"{"idle_seconds": 600}"#), identity(1, 1));
    worker.append(who, &[7; 20_000]).unwrap();
    worker.link(who, "resp_1").unwrap();
    for _ in 0..3 {
        worker.sweep_all(&store);
        assert_eq!(worker.all(who), [[7; 20_000]]);
    }
    assert!(worker.follow(who, "resp_1").unwrap() == Some(who));
    (0..4).for_each(|_| worker.sweep_all(&store));
    assert_eq!(worker.usage(), Usage::default());
    assert!(store.contents().iter().all(|(_, bytes)| bytes.len() < 16));
}

#[test]
fn sweeping_an_empty_vault_is_one_call() {
    let store = MemoryStore::default();
    let watched = Watched::new(&store, |_| Ok(()));
    assert_eq!(watched.cost(|| Worker::new(&watched).vault.sweep(&watched)).0, 1);
}

#[test]
fn a_full_vault_refuses_newcomers_until_a_record_has_been_idle_for_ten_minutes() {
    let store = MemoryStore::default();
    let watched = Watched::new(&store, |_| Ok(()));
    let worker = Worker::with_settings(&watched, SMALL);
    let (held, error) = fill(&worker, |number| identity(number, 0));
    assert!(matches!(error, Error::Full) && held > 500);
    store.advance(600);
    let (calls, _) = watched.cost(|| assert!(matches!(worker.append(identity(held, 0), &[0; 300]), Err(Error::Full))));
    assert!(calls < 5, "a refusal made {calls} calls");
    store.advance(1);
    worker.append(identity(held, 0), &[0; 300]).unwrap();
    assert_eq!((worker.usage().evictions, worker.usage().records), (1, held.into()));
}

#[test]
fn the_longest_idle_records_go_first() {
    let store = MemoryStore::default();
    let worker = Worker::with_settings(&store, SMALL);
    let (held, _) = fill(&worker, |number| {
        store.advance(number.is_multiple_of(10).into());
        identity(number, 0)
    });
    store.advance(1);
    (0..10).for_each(|number| drop(worker.all(identity(number, 0))));
    store.advance(1000);
    for number in 0..20 {
        worker.append(identity(number, 1), &[0; 300]).unwrap();
    }
    let gone: Vec<_> = (0..held).filter(|&number| worker.all(identity(number, 0)).is_empty()).collect();
    assert_eq!(gone, Vec::from_iter(10..30));
}

#[test]
fn a_caller_over_its_quota_evicts_only_its_own_records() {
    let store = MemoryStore::default();
    let worker = Worker::with_settings(&store, SMALL);
    worker.append(identity(1, 0), b"bystander").unwrap();
    for round in 0..5 {
        store.advance(700);
        let (held, error) = fill(&worker, |number| identity(2, round * 1000 + number));
        assert!(matches!(error, Error::OverQuota) && held > 300);
    }
    assert_eq!(worker.all(identity(1, 0)), [b"bystander"]);
    worker.append(identity(3, 0), b"newcomer").unwrap();
}

#[test]
fn links_count_against_the_quota() {
    let store = MemoryStore::default();
    let worker = Worker::with_settings(&store, SMALL);
    let error = (0..2000).find_map(|number| worker.link(identity(1, 1), &format!("resp_{number}")).err());
    assert!(matches!(error, Some(Error::OverQuota)));
}

#[test]
fn a_refused_append_leaves_nothing_behind() {
    let store = MemoryStore::default();
    let (worker, who) = (Worker::with_settings(&store, SMALL), identity(1, 1));
    worker.append(who, &[1; 100_000]).unwrap();
    let before = worker.usage();
    store.advance(1000);
    for length in [95_000, 300_000] {
        assert!(matches!(worker.append(who, &vec![2; length]), Err(Error::OverQuota)));
        assert_eq!((worker.usage(), worker.all(who).len()), (before, 1));
    }
}

#[test]
fn memory_stays_under_the_ceiling_however_many_conversations_pass() {
    let store = MemoryStore::default();
    let worker = Worker::with_settings(&store, SMALL);
    for number in 0..40_000_u32 {
        store.advance(2);
        let who = identity(number % 50, number);
        worker.append(who, &vec![0; if number.is_multiple_of(100) { 9000 } else { 20 }]).unwrap();
        if number.is_multiple_of(4) {
            worker.link(who, &number.to_string()).unwrap();
            worker.vault.sweep(&store).unwrap();
        }
    }
    let held: usize = store.contents().iter().map(|(key, bytes)| 170 + key.len() + bytes.len()).sum();
    assert!((3 << 20..4 << 20).contains(&held), "{held} bytes");
    assert!(worker.usage().evictions > 30_000);
}

#[test]
fn one_caller_has_room_for_tens_of_thousands_of_conversations_by_default() {
    let store = MemoryStore::default();
    let worker = Worker::new(&store);
    worker.append(identity(1, 1), &[0; 400]).unwrap();
    worker.append(identity(1, 1), &[0; 100]).unwrap();
    assert!(Settings::default().quota() / worker.usage().bytes > 60_000);
}

#[test]
fn bad_settings_are_refused_with_the_reason() {
    for (json, reason) in [
        (r#"{"max_bytes": 1000}"#, "must be 4194304 to"),
        (r#"{"caller_max_bytes": 0}"#, "must be 4096 to"),
        (r#"{"idle_seconds": 0}"#, "must be 1 to"),
        (r#"{"idle": 5}"#, "unknown field `idle`"),
        (r#"{"remote": {}}"#, "missing field `cluster`"),
        (r#"{"remote": {"cluster": "http://webdis"}}"#, "neither empty nor a URL"),
        (r#"{"remote": {"cluster": "a", "timeout_ms": 0}}"#, "must be 1 to 60000"),
        (r#"{"remote": {"cluster": "a", "credentials": "a:b"}}"#, "unknown field `credentials`"),
    ] {
        let error = serde_json::from_str::<Settings>(json).err().unwrap().to_string();
        assert!(error.contains(reason), "{json}: {error}");
    }
}
