//! Damaged stored bytes give an error or the true content, never other content and never an empty record.
//!
//! The input's lines are: the segments to write, the damage to do, and the segments to write after that. Nothing is
//! put back as it was earlier, which the vault does not promise to notice.

#![no_main]

use understudy::keys::Key;
use understudy::vault::{Cursor, Error, Identity, MemoryStore, Operation, Outcome, Progress, Settings, Vault};

const RECORDS: usize = 4;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut lines = input.splitn(3, |byte| *byte == b'\n');
    let [before, damage, after] = [(); 3].map(|()| lines.next().unwrap_or_default());
    let mut world = World::new();
    before.chunks_exact(2).take(12).for_each(|step| world.write(step[0], step[1]));
    world.check();
    damage.as_chunks().0.iter().take(8).for_each(|step| world.damage(*step));
    world.check();
    after.chunks_exact(2).take(6).for_each(|step| world.write(step[0], step[1]));
    // Long enough for a sweep to be due, and too short for a record to expire.
    world.store.advance(16);
    world.allow(world.vault.sweep(&world.store));
    world.allow(world.vault.usage(&world.store));
    world.check();
});

struct World {
    store: MemoryStore,
    vault: Vault,
    records: [Record; RECORDS],
    is_damaged: bool,
}

/// What the vault has said it wrote.
#[derive(Default)]
struct Record {
    segments: Vec<Vec<u8>>,
    /// Where the first segment ends.
    first: Option<Cursor>,
    is_linked: bool,
}

/// Two callers with two conversations each.
fn identity(number: usize) -> Identity {
    Identity { caller: [number as u8 / 2; 32], conversation: [number as u8 % 2; 32] }
}

impl World {
    fn new() -> Self {
        let vault = Vault::new(Settings::default(), &Key::new([1; 32]), &[]);
        Self { store: MemoryStore::default(), vault, records: Default::default(), is_damaged: false }
    }

    fn allow<T>(&self, result: Result<T, Error>) -> Option<T> {
        result.inspect_err(|error| assert!(self.is_damaged && matches!(error, Error::Damaged), "{error}")).ok()
    }

    fn run(&self, operation: Operation) -> Option<Outcome> {
        let Progress::Done(result) = self.vault.begin(&self.store, operation) else { panic!("a callout") };
        self.allow(result)
    }

    fn write(&mut self, what: u8, size: u8) {
        let number = usize::from(what) % RECORDS;
        let identity = identity(number);
        match size {
            b'F' if self.run(Operation::Forget { identity }).is_some() => self.records[number] = Record::default(),
            b'L' if self.run(Operation::Link { identity, id: number.to_string() }).is_some() => {
                self.records[number].is_linked = true;
            }
            _ => {
                // The longest ones fill more than a page.
                let segment = vec![what; usize::from(size).pow(2) / 12];
                let outcome = self.run(Operation::Append { identity, after: None, segment: segment.clone() });
                if let Some(Outcome::Appended(cursor)) = outcome {
                    self.records[number].segments.push(segment);
                    self.records[number].first.get_or_insert(cursor);
                }
            }
        }
    }

    fn damage(&mut self, [how, which, high, low, byte]: [u8; 5]) {
        let stored = self.store.contents();
        let nth = |index: u8| stored.get(usize::from(index) % stored.len().max(1)).cloned();
        let (Some((key, mut bytes)), Some((_, other))) = (nth(which), nth(byte)) else { return };
        let at = usize::from(u16::from_be_bytes([high, low])) % (bytes.len() + 1);
        match how % 6 {
            0 => bytes.iter_mut().skip(at).take(1).for_each(|old| *old ^= byte),
            1 => bytes.iter_mut().skip(at).take(4).for_each(|old| *old = byte),
            2 => bytes.truncate(at),
            3 => bytes.insert(at, byte),
            4 => bytes[at..].chunks_mut(256).for_each(|chunk| chunk.rotate_left(usize::from(byte) % chunk.len())),
            _ => drop(bytes.splice(at.., other.into_iter().skip(at))),
        }
        self.store.overwrite(&key, &bytes);
        self.is_damaged = true;
    }

    fn check(&self) {
        for (number, record) in self.records.iter().enumerate() {
            let identity = identity(number);
            for (since, known) in [(Cursor::default(), 0)].into_iter().chain(record.first.map(|first| (first, 1))) {
                if let Some(Outcome::Segments { segments, .. }) = self.run(Operation::Read { identity, since }) {
                    assert!(segments.iter().map(|segment| &**segment).eq(&record.segments[known..]), "other content");
                }
            }
            if let Some(Outcome::Linked(found)) =
                self.run(Operation::Follow { caller: identity.caller, id: number.to_string() })
            {
                assert!(found == record.is_linked.then_some(identity), "the link leads elsewhere");
            }
        }
    }
}
