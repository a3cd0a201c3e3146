//! The files in `data/`, as types.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::check_digits::Check;
use crate::case::Language;

pub type Shapes = BTreeMap<String, Vec<String>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Register {
    Clean,
    Chat,
    Sloppy,
}

impl Register {
    pub const ALL: [(Self, &str); 3] = [(Self::Clean, "clean"), (Self::Chat, "chat"), (Self::Sloppy, "sloppy")];
}

#[derive(Deserialize)]
pub struct ByRegister {
    clean: Vec<String>,
    chat: Vec<String>,
    sloppy: Vec<String>,
}

impl ByRegister {
    pub fn of(&self, register: Register) -> &[String] {
        match register {
            Register::Clean => &self.clean,
            Register::Chat => &self.chat,
            Register::Sloppy => &self.sloppy,
        }
    }
}

/// One language.
#[derive(Deserialize)]
pub struct Pack {
    pub system: String,
    /// How many dialogues each family gets in each register.
    pub dialogues_per_cell: usize,
    #[serde(default)]
    pub months: Vec<String>,
    #[serde(default)]
    pub patronymics: Vec<String>,
    pub mailboxes: Vec<String>,
    pub names: BTreeMap<String, Names>,
    pub dob: ByRegister,
    pub address: Addresses,
    pub numbers: BTreeMap<String, Vec<Numbers>>,
    pub harmless: Shapes,
    pub templates: BTreeMap<String, Family>,
}

#[derive(Deserialize)]
pub struct Names {
    pub male: String,
    pub female: String,
    pub surnames: String,
}

#[derive(Deserialize)]
pub struct Addresses {
    pub towns: Vec<String>,
    pub streets: Vec<String>,
    #[serde(flatten)]
    pub layouts: ByRegister,
}

#[derive(Deserialize)]
pub struct Numbers {
    pub shapes: Vec<String>,
    pub check: Option<Check>,
    #[serde(flatten)]
    pub layouts: ByRegister,
}

#[derive(Deserialize)]
pub struct Family {
    pub tool: String,
    /// The tool takes names and addresses field by field.
    #[serde(default)]
    pub split: bool,
    #[serde(flatten)]
    pub templates: ByRegister,
}

#[derive(Deserialize)]
pub struct Common {
    pub mail_domains: Vec<String>,
    pub api_keys: Vec<String>,
    pub passwords: Vec<String>,
    pub harmless: Shapes,
}

pub static COMMON: LazyLock<Common> = LazyLock::new(|| load(include_str!("../../data/common.toml")));

pub static PACKS: LazyLock<[(Language, Pack); 3]> = LazyLock::new(|| {
    [
        (Language::Ru, load(include_str!("../../data/ru.toml"))),
        (Language::En, load(include_str!("../../data/en.toml"))),
        (Language::Zh, load(include_str!("../../data/zh.toml"))),
    ]
});

fn load<T: serde::de::DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).expect("the files in data/ are well-formed")
}
