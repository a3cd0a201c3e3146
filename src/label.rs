//! The name of a kind of value.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// One to twelve characters of `A-Z_`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Label([u8; Label::MAX_LEN]);

#[derive(Debug, thiserror::Error)]
#[error("a label is 1 to 12 characters of A-Z and _, and `{0}` is not")]
pub struct BadLabel(String);

impl Label {
    pub const MAX_LEN: usize = 12;

    pub const NAME: Self = Self::built_in(b"NAME");
    pub const ADDRESS: Self = Self::built_in(b"ADDRESS");
    pub const DOB: Self = Self::built_in(b"DOB");
    pub const PHONE: Self = Self::built_in(b"PHONE");
    pub const EMAIL: Self = Self::built_in(b"EMAIL");
    pub const CARD: Self = Self::built_in(b"CARD");
    pub const IBAN: Self = Self::built_in(b"IBAN");
    pub const SNILS: Self = Self::built_in(b"SNILS");
    pub const INN: Self = Self::built_in(b"INN");
    pub const PASSPORT: Self = Self::built_in(b"PASSPORT");
    pub const IDCARD: Self = Self::built_in(b"IDCARD");
    pub const SSN: Self = Self::built_in(b"SSN");
    pub const IP: Self = Self::built_in(b"IP");
    pub const API_KEY: Self = Self::built_in(b"API_KEY");
    pub const JWT: Self = Self::built_in(b"JWT");
    pub const PRIVATE_KEY: Self = Self::built_in(b"PRIVATE_KEY");
    pub const PASSWORD: Self = Self::built_in(b"PASSWORD");

    pub const PERSONAL: [Self; 13] = [
        Self::NAME,
        Self::ADDRESS,
        Self::DOB,
        Self::PHONE,
        Self::EMAIL,
        Self::CARD,
        Self::IBAN,
        Self::SNILS,
        Self::INN,
        Self::PASSPORT,
        Self::IDCARD,
        Self::SSN,
        Self::IP,
    ];
    pub const SECRETS: [Self; 4] = [Self::API_KEY, Self::JWT, Self::PRIVATE_KEY, Self::PASSWORD];

    pub fn as_str(&self) -> &str {
        std::str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }

    pub fn is_secret(self) -> bool {
        Self::SECRETS.contains(&self)
    }

    pub fn is_built_in(self) -> bool {
        self.is_secret() || Self::PERSONAL.contains(&self)
    }

    const fn built_in(name: &[u8]) -> Self {
        let mut bytes = [0; Self::MAX_LEN];
        bytes.split_at_mut(name.len()).0.copy_from_slice(name);
        Self(bytes)
    }
}

impl FromStr for Label {
    type Err = BadLabel;

    fn from_str(name: &str) -> Result<Self, BadLabel> {
        let fits = (1..=Self::MAX_LEN).contains(&name.len());
        if fits && name.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b'_') {
            Ok(Self::built_in(name.as_bytes()))
        } else {
            Err(BadLabel(name.to_owned()))
        }
    }
}

impl TryFrom<String> for Label {
    type Error = BadLabel;

    fn try_from(name: String) -> Result<Self, BadLabel> {
        name.parse()
    }
}

impl From<Label> for String {
    fn from(label: Label) -> Self {
        label.as_str().to_owned()
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
