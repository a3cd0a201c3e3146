//! The switches that turn masking on and off. All are sealed together under one key of the shared data, outside the
//! table, so none can be evicted or picked out.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::seal::{Keyring, Name, VERSION, prefix};
use super::{Error, Identity, Store, until_won};

const KEY: &str = "understudy/switches";
const CONTEXT: &[u8] = &[VERSION, b'w'];
const MAX_SWITCHES: usize = 4096;
const MAX_SWITCHES_OF_CALLER: usize = 1024;

/// The most that the switches take in shared data.
pub const MAX_BYTES: u64 = (MAX_SWITCHES * (2 * size_of::<Name>() + 2) + 64) as u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Unset,
    On,
    Off,
    /// Damaged, or sealed by a dropped key. It means on.
    Unreadable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switches {
    pub global: Switch,
    pub conversation: Switch,
}

#[derive(Default, Serialize, Deserialize)]
struct Board {
    global: Option<bool>,
    /// By caller, then by conversation.
    conversations: BTreeMap<Name, BTreeMap<Name, bool>>,
}

/// The board as last opened (`None` if it would not open), with its version in the store.
#[derive(Default)]
pub struct Cache(RefCell<Option<(u32, Option<Board>)>>);

impl Cache {
    pub fn get(&self, store: &dyn Store, keyring: &Keyring, conversation: Option<&Identity>) -> Switches {
        let both = |state| Switches { global: state, conversation: state };
        let (sealed, version) = match store.get(KEY) {
            Ok(Some(stored)) => stored,
            Ok(None) => return both(Switch::Unset),
            Err(_) => return both(Switch::Unreadable),
        };
        let mut cache = self.0.borrow_mut();
        if cache.as_ref().is_none_or(|(cached, _)| *cached != version) {
            let board = Board::open(keyring, &sealed);
            // Switches outlive the key that sealed them. If this write loses, a later reader makes it.
            if let Some(board) = board.as_ref().filter(|_| !keyring.sealed_by_current(&sealed)) {
                board.save(store, keyring, Some(version)).ok();
            }
            *cache = Some((version, board));
        }
        let Some((_, Some(board))) = cache.as_ref() else { return both(Switch::Unreadable) };
        let state = |on: Option<bool>| on.map_or(Switch::Unset, |on| if on { Switch::On } else { Switch::Off });
        Switches { global: state(board.global), conversation: state(conversation.and_then(|who| board.of(who))) }
    }
}

pub fn set(
    store: &dyn Store,
    keyring: &Keyring,
    conversation: Option<&Identity>,
    on: Option<bool>,
) -> Result<(), Error> {
    until_won(|| {
        let stored = store.get(KEY)?;
        let mut board = match &stored {
            None => Board::default(),
            // An unreadable board meant on for everyone, and one conversation's switch must not end that.
            Some((sealed, _)) => {
                Board::open(keyring, sealed).unwrap_or(Board { global: Some(true), ..Board::default() })
            }
        };
        match conversation {
            None => board.global = on,
            Some(identity) => board.set(identity, on)?,
        }
        Ok(board.save(store, keyring, stored.map(|(_, version)| version))?.then_some(()))
    })
}

impl Board {
    fn open(keyring: &Keyring, sealed: &[u8]) -> Option<Self> {
        postcard::from_bytes(&keyring.open(CONTEXT, sealed)?).ok()
    }

    fn save(&self, store: &dyn Store, keyring: &Keyring, version: Option<u32>) -> Result<bool, Error> {
        let text = postcard::to_allocvec(self).map_err(|_| Error::Damaged)?;
        Ok(store.swap(KEY, &keyring.seal(store, CONTEXT, &text)?, version)?)
    }

    fn of(&self, identity: &Identity) -> Option<bool> {
        self.conversations.get(&prefix(&identity.caller))?.get(&prefix(&identity.conversation)).copied()
    }

    fn set(&mut self, identity: &Identity, on: Option<bool>) -> Result<(), Error> {
        let of_caller = self.conversations.entry(prefix(&identity.caller)).or_default();
        match on {
            Some(on) => of_caller.insert(prefix(&identity.conversation), on),
            None => of_caller.remove(&prefix(&identity.conversation)),
        };
        if of_caller.len() > MAX_SWITCHES_OF_CALLER
            || self.conversations.values().map(BTreeMap::len).sum::<usize>() > MAX_SWITCHES
        {
            return Err(Error::TooManySwitches);
        }
        self.conversations.retain(|_, of_caller| !of_caller.is_empty());
        Ok(())
    }
}
