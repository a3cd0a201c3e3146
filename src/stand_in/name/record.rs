//! How names are stored as pairs. A later release must read what this one writes.
//!
//! | Value | Surrogate |
//! |---|---|
//! | `part surname f ov:иванов` | `ov:сурков` |
//! | `spelling ивнаовой` | `ov:сурков 7 сурковойй` |
//! | `person given:и surname:и` | `ф ov:сурков` |
//! | `han surname 王` | `裴` |
//! | `trace han surname 王 = 王`: a row above with the real name on both sides, for a name that got a token | |

use super::han::HanPart;
use super::part::{Gender, Part, Role};
use crate::label::Label;
use crate::language::declension::{NOMINATIVE, Noun, Paradigm, Slot};
use crate::stand_in::kind::Pair;
use crate::stand_in::value::Value;
use crate::text::slice;

const ROLES: [(Role, &str); 3] = [(Role::Given, "given"), (Role::Patronymic, "middle"), (Role::Surname, "surname")];

pub enum Record {
    Part(Part),
    Spelling(Spelling),
    /// Words and initials that stood together.
    Person(Vec<Member>),
    Han(HanPart),
}

/// A spelling that no paradigm gives, with the word that stands for it. Both are in lower case.
pub struct Spelling {
    pub typed: String,
    pub shown: String,
    /// The surrogate of the part that it spells.
    pub of: Noun,
    pub slot: Slot,
}

pub struct Member {
    pub role: Role,
    pub initial: char,
    pub shown: Shown,
}

pub enum Shown {
    Initial(char),
    Word(Noun),
}

impl Member {
    pub fn of(part: &Part) -> Self {
        Self { role: part.role, initial: initial_of(&part.real), shown: Shown::Word(part.shown.clone()) }
    }

    pub fn shown_initial(&self) -> char {
        match &self.shown {
            Shown::Initial(letter) => *letter,
            Shown::Word(noun) => initial_of(noun),
        }
    }
}

pub fn initial_of(noun: &Noun) -> char {
    noun.stem(NOMINATIVE).chars().next().unwrap_or_default()
}

impl Record {
    pub fn pair(&self) -> Pair {
        let (value, surrogate) = match self {
            Self::Part(part) => {
                let gender = if part.gender == Gender::Male { "m" } else { "f" };
                (["part", role_code(part.role), gender, &noun_code(&part.real)].join(" "), noun_code(&part.shown))
            }
            Self::Spelling(Spelling { typed, shown, of, slot }) => {
                (format!("spelling {typed}"), format!("{} {slot} {shown}", noun_code(of)))
            }
            Self::Person(members) => {
                let shown = members.iter().map(|member| match &member.shown {
                    Shown::Initial(letter) => letter.to_string(),
                    Shown::Word(noun) => noun_code(noun),
                });
                let mut value = String::from("person");
                for member in members {
                    value.extend([" ", role_code(member.role), ":", member.initial.encode_utf8(&mut [0; 4])]);
                }
                (value, shown.collect::<Vec<_>>().join(" "))
            }
            Self::Han(part) => (["han", role_code(part.role), &part.real].join(" "), part.shown.clone()),
        };
        Pair { label: Label::NAME, value: Value::new(value), surrogate }
    }

    /// Both sides are real here, and only a pair's value is kept out of logs.
    pub fn trace(&self) -> Pair {
        let Pair { label, value, surrogate } = self.pair();
        Pair { label, value: Value::new(format!("trace {} = {surrogate}", value.expose())), surrogate: String::new() }
    }

    pub fn read(pair: &Pair) -> Option<Self> {
        Self::of(pair.value.expose(), &pair.surrogate)
    }

    pub fn read_trace(pair: &Pair) -> Option<Self> {
        let (value, surrogate) = pair.value.expose().strip_prefix("trace ")?.split_once('=')?;
        Self::of(value, surrogate)
    }

    fn of(value: &str, surrogate: &str) -> Option<Self> {
        let (mut value, mut surrogate) = (value.split_ascii_whitespace(), surrogate.split_ascii_whitespace());
        Some(match value.next()? {
            "part" => Self::Part(Part {
                role: read_role(value.next()?)?,
                gender: if value.next()? == "m" { Gender::Male } else { Gender::Female },
                real: read_noun(value.next()?)?,
                shown: read_noun(surrogate.next()?)?,
            }),
            "spelling" => Self::Spelling(Spelling {
                typed: value.next()?.to_owned(),
                of: read_noun(surrogate.next()?)?,
                slot: surrogate.next()?.parse().ok()?,
                shown: surrogate.next()?.to_owned(),
            }),
            "person" => Self::Person(value.zip(surrogate).map(read_member).collect::<Option<_>>()?),
            "han" => Self::Han(HanPart {
                role: read_role(value.next()?)?,
                real: value.next()?.to_owned(),
                shown: surrogate.next()?.to_owned(),
            }),
            _ => return None,
        })
    }
}

fn role_code(role: Role) -> &'static str {
    ROLES.iter().find(|(known, _)| *known == role).map_or("", |(_, code)| code)
}

fn read_role(code: &str) -> Option<Role> {
    ROLES.iter().find(|(_, known)| *known == code).map(|(role, _)| *role)
}

fn noun_code(noun: &Noun) -> String {
    [noun.paradigm.code, noun.stem(NOMINATIVE)].join(":")
}

fn read_noun(code: &str) -> Option<Noun> {
    let (paradigm, stem) = at_colon(code)?;
    Some(Noun::new(stem, Paradigm::named(paradigm)?))
}

/// `split_once` costs more than these few bytes are worth.
fn at_colon(code: &str) -> Option<(&str, &str)> {
    let colon = code.bytes().position(|byte| byte == b':')?;
    Some((slice(code, ..colon), slice(code, colon + 1..)))
}

fn read_member((value, surrogate): (&str, &str)) -> Option<Member> {
    let (role, initial) = at_colon(value)?;
    let shown = read_noun(surrogate).map(Shown::Word).or_else(|| surrogate.parse().ok().map(Shown::Initial))?;
    Some(Member { role: read_role(role)?, initial: initial.parse().ok()?, shown })
}
