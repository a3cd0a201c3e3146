//! The global switch and those of conversations.

use super::*;
use Switch::{Off, On, Unreadable, Unset};

impl Worker<'_> {
    /// The global switch, and the conversation's.
    fn switches(&self, who: Identity) -> (Switch, Switch) {
        let switches = self.vault.switches(self.store, Some(&who));
        (switches.global, switches.conversation)
    }

    fn set_switch(&self, who: Option<Identity>, on: Option<bool>) -> Result<(), Error> {
        self.vault.set_switch(self.store, who.as_ref(), on)
    }
}

#[test]
fn a_switch_holds_on_every_worker_until_it_is_cleared() {
    let store = MemoryStore::default();
    let (setter, other, who) = (Worker::new(&store), Worker::new(&store), identity(1, 1));
    assert_eq!(other.switches(who), (Unset, Unset));
    setter.set_switch(None, Some(false)).unwrap();
    assert_eq!(other.switches(who), (Off, Unset));
    setter.set_switch(Some(who), Some(true)).unwrap();
    setter.append(who, b"a").unwrap();
    store.advance(1_000_000);
    setter.sweep_all(&store);
    assert_eq!(other.switches(who), (Off, On));
    assert_eq!([identity(1, 2), identity(2, 1)].map(|who| other.switches(who).1), [Unset, Unset]);
    setter.set_switch(Some(who), None).and(setter.set_switch(None, None)).unwrap();
    assert_eq!(other.switches(who), (Unset, Unset));
}

#[test]
fn damaged_switches_are_unreadable_and_setting_one_leaves_the_rest_on() {
    let store = MemoryStore::default();
    let (worker, who) = (Worker::new(&store), identity(1, 1));
    worker.set_switch(None, Some(false)).unwrap();
    let (key, bytes) = store.contents().remove(0);
    for damaged in [&bytes[..bytes.len() - 1], b""] {
        store.overwrite(&key, damaged);
        assert_eq!(worker.switches(who), (Unreadable, Unreadable));
    }
    worker.set_switch(Some(who), Some(false)).unwrap();
    assert_eq!(worker.switches(who), (On, Off));
}

#[test]
fn switches_survive_a_rotation_but_not_a_sudden_change_of_key() {
    let (store, who) = (MemoryStore::default(), identity(1, 1));
    Worker::new(&store).set_switch(Some(who), Some(false)).unwrap();
    assert_eq!(Worker::with_keys(&store, 2, &[]).switches(who).1, Unreadable);
    assert_eq!(Worker::with_keys(&store, 2, &[1]).switches(who).1, Off);
    assert_eq!(Worker::with_keys(&store, 2, &[]).switches(who).1, Off);
}

#[test]
fn a_caller_with_too_many_switches_is_refused_and_loses_none() {
    let store = MemoryStore::default();
    let worker = Worker::new(&store);
    let refused = (0..2000).find(|&number| worker.set_switch(Some(identity(1, number)), Some(true)).is_err());
    assert_eq!(refused, Some(1024));
    assert_eq!(worker.switches(identity(1, 0)).1, On);
    worker.set_switch(Some(identity(2, 0)), Some(true)).unwrap();
}
