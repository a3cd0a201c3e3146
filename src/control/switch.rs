//! Whether masking is on: a conversation's switch wins over the global one, and that over `enabled`.

use super::{Gateway, Metric, Settings, chat};
use crate::vault::{self, Identity, Switch};

const LATE_WARNING: &str = "The provider has already seen whatever was sent while masking was off. \
    Resent history is masked from now on, but that takes nothing back.";

pub enum Conversation {
    /// The client sent a conversation id.
    Named(Identity),
    /// Nothing tells it from another, so its switch is the last `/privacy on` or `off` in its own history.
    Unnamed { switch: Option<bool> },
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("turning masking off needs `allow_off` in the gateway's configuration")]
    NotAllowed,
    #[error(transparent)]
    Vault(#[from] vault::Error),
}

pub struct Flipped {
    pub is_on: bool,
    pub was_on: bool,
}

impl Conversation {
    /// Stands for every conversation that has no switch of its own.
    pub(super) const ANY: Self = Self::Unnamed { switch: None };

    /// `user_texts` are the user's messages in order. They are read only if chat commands are enabled. The last is
    /// not history yet: if it is a command, it has still to be answered.
    pub fn unnamed<T: AsRef<str>>(settings: &Settings, user_texts: impl Iterator<Item = T>) -> Self {
        let (mut switch, mut latest) = (None, None);
        for text in user_texts.take(if settings.chat_commands { usize::MAX } else { 0 }) {
            switch = latest.or(switch);
            latest = chat::switch_in(text.as_ref());
        }
        Self::Unnamed { switch }
    }

    fn identity(&self) -> Option<&Identity> {
        if let Self::Named(identity) = self { Some(identity) } else { None }
    }
}

pub fn is_masking(gateway: &dyn Gateway, conversation: &Conversation) -> bool {
    let settings = gateway.settings();
    if settings.enabled && !settings.allow_off {
        return true;
    }
    let stored = gateway.vault().switches(gateway.store(), conversation.identity());
    let state = |switch| (switch != Switch::Unset).then_some(switch != Switch::Off);
    let own = match conversation {
        Conversation::Named(_) => state(stored.conversation),
        Conversation::Unnamed { switch } => *switch,
    };
    // A switch that was turned off counts only as long as the permission stands.
    let mut switches = [own, state(stored.global)].into_iter().flatten();
    switches.find(|on| *on || settings.allow_off).unwrap_or(settings.enabled)
}

/// Sets a conversation's switch, or else the global one; with no `on` it is cleared. `by` is for the log.
pub fn flip(
    gateway: &dyn Gateway,
    conversation: Option<&Conversation>,
    on: Option<bool>,
    by: &str,
) -> Result<Flipped, Error> {
    let settings = gateway.settings();
    if !settings.allow_off && !on.unwrap_or(settings.enabled) {
        return Err(Error::NotAllowed);
    }
    let masks = || is_masking(gateway, conversation.unwrap_or(&Conversation::ANY));
    let was_on = masks();
    if !matches!(conversation, Some(Conversation::Unnamed { .. })) {
        gateway.vault().set_switch(gateway.store(), conversation.and_then(Conversation::identity), on)?;
    }
    let is_on = on.unwrap_or_else(masks);
    let scope = if conversation.is_some() { "for one conversation" } else { "globally" };
    if is_on {
        log::info!("masking was turned on {scope} by {by}");
    } else {
        log::warn!("masking was turned off {scope} by {by}");
        gateway.count(Metric::SwitchedOff);
    }
    Ok(Flipped { is_on, was_on })
}

impl Flipped {
    pub fn warning(&self) -> Option<&'static str> {
        (self.is_on && !self.was_on).then_some(LATE_WARNING)
    }
}
