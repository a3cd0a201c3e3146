//! The operator's permissions.

use std::str::FromStr;

use serde::Deserialize;

pub struct Settings {
    /// Whether masking is on until a switch says otherwise.
    pub enabled: bool,
    /// Whether a switch may turn masking off.
    pub allow_off: bool,
    /// Without it there is no admin API and no console.
    pub admin_token: Option<AdminToken>,
    pub chat_commands: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { enabled: true, allow_off: false, admin_token: None, chat_commands: false }
    }
}

impl Settings {
    pub(super) fn is_admin(&self, offered: Option<&[u8]>) -> bool {
        // `blake3::Hash` compares in constant time, and hashing first hides the token's length.
        self.admin_token
            .as_ref()
            .zip(offered)
            .is_some_and(|(token, offered)| token.0 == blake3::hash(offered.trim_ascii()))
    }
}

/// Only its hash is kept.
#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct AdminToken(blake3::Hash);

#[derive(Debug, thiserror::Error)]
#[error("must be at least 16 ASCII characters with no space; `understudy keygen` prints a good one")]
pub struct BadToken;

impl FromStr for AdminToken {
    type Err = BadToken;

    /// Takes the BOM and the line end that a file leaves.
    fn from_str(text: &str) -> Result<Self, BadToken> {
        let token = text.trim_start_matches('\u{feff}').trim().as_bytes();
        let is_good = token.len() >= 16 && token.iter().all(u8::is_ascii_graphic);
        is_good.then(|| Self(blake3::hash(token))).ok_or(BadToken)
    }
}

impl TryFrom<String> for AdminToken {
    type Error = BadToken;

    fn try_from(text: String) -> Result<Self, BadToken> {
        text.parse()
    }
}
