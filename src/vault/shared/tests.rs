//! Entries changed by someone who knows the format, and so gets the checksums right.

use proptest::prelude::*;
use proptest::sample::Index;

use super::bucket::{Bucket, Entry, Kind};
use crate::keys::Key;
use crate::testing::seeded;
use crate::vault::{Cursor, Identity, MemoryStore, Operation, Outcome, Progress, Settings, Vault};

fn used_buckets(store: &MemoryStore) -> Vec<Bucket> {
    let number = |key: &str| u16::from_str_radix(key.strip_prefix("understudy/b")?, 16).ok();
    store.contents().iter().filter_map(|(key, _)| Bucket::load(store, number(key)?).ok()).collect()
}

fn append(identity: Identity, length: usize) -> Operation {
    Operation::Append { identity, after: None, segment: vec![identity.caller[0]; length] }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_forged_entry_never_gives_another_record_or_a_hang(
        [target, donor, cut] in any::<[Index; 3]>(),
        kind in prop::sample::select(&[Kind::Record, Kind::Page, Kind::Link][..]),
        patch_at in (0..8_usize).prop_map(|word| word * 8),
        points_at_itself: bool,
    ) {
        let (store, vault) = (MemoryStore::default(), Vault::new(Settings::default(), &Key::new([1; 32]), &[]));
        let run = |operation| match vault.begin(&store, operation) {
            Progress::Done(result) => result.ok(),
            Progress::Waiting(..) => None,
        };
        let [identity, other] = [1, 2].map(|number| Identity { caller: [number; 32], conversation: [0; 32] });
        for identity in [identity, other] {
            let link = Operation::Link { identity, id: "id".into() };
            for operation in [append(identity, 5000), append(identity, 9), link] {
                run(operation).unwrap();
            }
        }

        let buckets = used_buckets(&store);
        let [entry, donor] = [target, donor].map(|index| index.get(&buckets).entries().next().unwrap());
        let cut = cut.index(entry.body.len().min(120));
        let mut body = [&entry.body[..cut], donor.body.get(cut..).unwrap_or_default()].concat();
        if let Some(patch) = body.get_mut(patch_at..patch_at + 16).filter(|_| points_at_itself) {
            patch.copy_from_slice(&entry.name);
        }
        let forged = Entry { kind, body: &body, ..entry };
        prop_assert!(target.get(&buckets).save(&store, [forged].into_iter()).unwrap());

        if let Some(Outcome::Segments { segments, .. }) = run(Operation::Read { identity, since: Cursor::default() }) {
            prop_assert_eq!(segments, [vec![1; 5000].into(), vec![1; 9].into()]);
        }
        let follow = Operation::Follow { caller: identity.caller, id: "id".into() };
        if let Some(Outcome::Linked(Some(found))) = run(follow) {
            prop_assert!(found == identity);
        }
        let healed = run(Operation::Forget { identity }).and(run(append(identity, 9)));
        prop_assert!(healed.is_some());
    }
}
