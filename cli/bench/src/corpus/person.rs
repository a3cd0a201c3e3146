//! An invented person, and the ways in which each of their values is typed.

use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;

use super::draw::Draw;
use super::pack::{COMMON, Pack, Register};
use crate::case::{Grammar, Language, Span, Value};
use crate::spelling::russian;

pub struct Person<'a> {
    pub pack: &'a Pack,
    pub language: Language,
    pub register: Register,
    pub tier: &'a str,
    /// Every fact is drawn from this and its kind, so a second mention finds the same fact.
    pub key: String,
    pub seed: u64,
}

/// How a mention is capitalised.
type Casing = fn(&str) -> String;

impl Person<'_> {
    /// One mention; `typing` decides what may differ between two mentions of the same value.
    pub fn mention(&self, kind: &str, form: &str, typing: &mut Draw) -> Value {
        let facts = &mut Draw::new(self.seed, &format!("{}/{kind}", self.key));
        let text = match kind {
            "name" => return self.name(form, facts, self.casing(typing)),
            "address" => return self.address(facts),
            "dob" => self.birth_date(facts),
            "email" => format!("{}@{}", facts.fill_one(&self.pack.mailboxes), facts.pick(&COMMON.mail_domains)),
            "api_key" => facts.fill_one(&COMMON.api_keys),
            "password" => facts.fill_one(&COMMON.passwords),
            "jwt" => jwt(facts),
            "private_key" => private_key(facts),
            _ => self.number(kind, facts, typing),
        };
        value(kind, text)
    }

    fn casing(&self, draw: &mut Draw) -> Casing {
        match (self.register, draw.below(8)) {
            (Register::Clean, _) | (Register::Chat, 0..4) => str::to_owned,
            (Register::Sloppy, 0) => str::to_uppercase,
            _ => str::to_lowercase,
        }
    }

    fn name(&self, form: &str, facts: &mut Draw, casing: Casing) -> Value {
        let names = &self.pack.names[self.tier];
        let female = facts.below(2) == 0;
        let given = facts.word(if female { &names.female } else { &names.male });
        let surname = facts.word(&names.surnames);
        let surname = if female { feminine(surname) } else { surname.to_owned() };
        let mut parts = vec![("first_name", given.to_owned()), ("last_name", surname)];
        let chinese = self.language == Language::Zh && self.tier != "foreign";
        match form {
            "given" => parts.truncate(1),
            "reversed" | "formal" => parts.reverse(),
            _ if chinese => parts.reverse(),
            _ => {}
        }
        // Nobody pairs a pet name with a patronymic.
        if form == "formal" && self.tier != "diminutive" {
            let patronymic = facts.pick(&self.pack.patronymics);
            parts.push(("middle_name", if female { patronymic.replace("вич", "вна") } else { patronymic.clone() }));
        }
        let separator = match self.language {
            Language::Zh if chinese => "",
            Language::Zh => "·",
            _ => " ",
        };
        let text = parts.iter().map(|(_, part)| part.as_str()).collect::<Vec<_>>().join(separator);
        let accusative = form == "accusative";
        let text = if accusative { russian::accusative(&text, female) } else { text };
        Value {
            tier: Some(self.tier.to_owned()),
            parts: fields(parts, casing),
            grammar: (self.language == Language::Ru).then_some(Grammar { female, accusative }),
            ..value("name", casing(&text))
        }
    }

    fn address(&self, facts: &mut Draw) -> Value {
        let addresses = &self.pack.address;
        let casing = self.casing(facts);
        let street = facts.pick(&addresses.streets);
        let (house, flat) = match self.language {
            Language::Ru => (1 + facts.below(99), 100 + facts.below(200)),
            Language::En => (100 + facts.below(4900), 1 + facts.below(99)),
            Language::Zh => (10 + facts.below(290), 301 + 100 * facts.below(15) + facts.below(4)),
        };
        let parts = vec![("street", street.clone()), ("house", house.to_string()), ("flat", flat.to_string())];
        let rest = [("town", facts.pick(&addresses.towns).clone()), ("zip", facts.fill("@####"))];
        let text = lay_out(facts.pick::<String>(addresses.layouts.of(self.register)), parts.iter().chain(&rest));
        Value { street: Some(casing(street)), parts: fields(parts, casing), ..value("address", casing(&text)) }
    }

    fn birth_date(&self, facts: &mut Draw) -> String {
        let (year, month, day) = (1950 + facts.below(55), 1 + facts.below(12), 1 + facts.below(28));
        let name = self.pack.months.get(month - 1).cloned().unwrap_or_default();
        let fields = [
            ("yyyy", year.to_string()),
            ("yy", format!("{:02}", year % 100)),
            ("mon", name.to_lowercase().chars().take(3).collect()),
            ("month", name),
            ("mm", format!("{month:02}")),
            ("m", month.to_string()),
            ("dd", format!("{day:02}")),
            ("d", day.to_string()),
        ];
        lay_out(facts.pick::<String>(self.pack.dob.of(self.register)), &fields)
    }

    fn number(&self, kind: &str, facts: &mut Draw, typing: &mut Draw) -> String {
        let plan = facts.pick(&self.pack.numbers[kind]);
        let body = facts.fill_one(&plan.shapes);
        let number = plan.check.map_or(body.clone(), |check| check.complete(&body));
        let layout = typing.pick(plan.layouts.of(self.register));
        assert_eq!(layout.matches('_').count(), number.len(), "{layout} does not fit a {kind}");
        let mut characters = number.chars();
        layout.chars().filter_map(|c| if c == '_' { characters.next() } else { Some(c) }).collect()
    }
}

fn value(kind: &str, text: String) -> Value {
    Value { label: kind.to_uppercase(), span: Span { value: text, ..Span::default() }, ..Value::default() }
}

fn fields(parts: Vec<(&str, String)>, casing: Casing) -> BTreeMap<String, String> {
    parts.into_iter().map(|(name, part)| (name.to_owned(), casing(&part))).collect()
}

fn lay_out<'a>(layout: &str, fields: impl IntoIterator<Item = &'a (&'a str, String)>) -> String {
    fields.into_iter().fold(layout.to_owned(), |text, (name, field)| text.replace(&format!("{{{name}}}"), field))
}

fn feminine(surname: &str) -> String {
    match surname.strip_suffix("ский") {
        Some(stem) => format!("{stem}ская"),
        None if ["ов", "ев", "ёв", "ин"].iter().any(|ending| surname.ends_with(ending)) => {
            format!("{surname}а")
        }
        None => surname.to_owned(),
    }
}

fn jwt(facts: &mut Draw) -> String {
    let claims = facts.fill(r#"{"sub":"%%%%%%%%","iat":17########}"#);
    let [header, claims] = [r#"{"alg":"HS256","typ":"JWT"}"#, &claims].map(|part| BASE64_URL_SAFE_NO_PAD.encode(part));
    format!("{header}.{claims}.{}", facts.fill(&"*".repeat(43)))
}

fn private_key(facts: &mut Draw) -> String {
    let armour = |edge| format!("-----{edge} PRIVATE KEY-----");
    let body = [64, 64, 56].map(|length| facts.fill(&"*".repeat(length))).join("\n");
    format!("{}\n{body}\n{}", armour("BEGIN"), armour("END"))
}
