//! The built-in corpus, generated from the templates in `data/` and a seed.

mod check_digits;
mod draw;
mod pack;
mod person;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use anyhow::{Context, Result};
use regex::Regex;
use serde::{Deserialize, Serialize};
use serde_json::json;

use self::draw::Draw;
use self::pack::{COMMON, Family, PACKS, Register};
use self::person::Person;
use crate::case::{Call, Case, LookAlike, Span};
use crate::spelling::{fold, is_han, split_chinese};

/// The seed of the published corpus.
pub const SEED: u64 = 1;
/// What [`digest`] gives for that seed.
pub const DIGEST: &str = include_str!("../../data/corpus.blake3").trim_ascii();
pub const TIERS: [&str; 4] = ["common", "rare", "diminutive", "foreign"];

/// Whether a filter's word lists hold this word: a given name or a surname, in lower case.
pub type KnowsName = fn(&str) -> bool;

pub fn generate(seed: u64) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for (language, pack) in PACKS.iter() {
        for (family_name, family) in &pack.templates {
            for (register, register_name) in Register::ALL {
                let templates = family.templates.of(register);
                for number in 0..pack.dialogues_per_cell {
                    let id = format!("{}-{family_name}-{register_name}-{number:02}", language.code());
                    // Templates and tiers take turns, so that each template meets each tier.
                    let tier = TIERS[cases.len() / templates.len() % TIERS.len()];
                    let person = Person { pack, language: *language, register, tier, key: id.clone(), seed };
                    let case = Case {
                        family: family_name.clone(),
                        register: register_name.to_owned(),
                        ..write_dialogue(&templates[number % templates.len()], family, &person)
                    };
                    cases.push(case.complete().context(id)?);
                }
            }
        }
    }
    Ok(cases)
}

fn write_dialogue(template: &str, family: &Family, person: &Person) -> Case {
    static SPEAKER: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?:^hard |^|\n)(user|assistant|call|tool): ").expect("a valid pattern"));
    let mut case = Case {
        id: person.key.clone(),
        family: String::new(),
        register: String::new(),
        language: Some(person.language),
        hard: template.starts_with("hard "),
        messages: vec![json!({"role": "system", "content": person.pack.system})],
        tools: Vec::new(),
        expected_call: Call { name: family.tool.clone(), plain_params: Default::default() },
        pii: Vec::new(),
        negatives: Vec::new(),
    };
    let mut typing = Draw::new(person.seed, &person.key);
    for (speaker, line) in SPEAKER.captures_iter(template).zip(SPEAKER.split(template).skip(1)) {
        let text = fill_slots(line, &mut case, person, &mut typing);
        case.messages.push(match &speaker[1] {
            "call" => crate::chat::call_message("call_earlier", &text, "{}"),
            "tool" => json!({"role": "tool", "tool_call_id": "call_earlier", "content": text}),
            role => json!({"role": role, "content": text}),
        });
    }
    if !family.split {
        case.pii.iter_mut().for_each(|value| value.parts.clear());
    }
    case
}

/// The text of the case's next message. Its values and look-alikes are added to the case.
fn fill_slots(line: &str, case: &mut Case, person: &Person, typing: &mut Draw) -> String {
    static SLOT: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\$\{(\w+)(?:\.(\w+))?(?:#(\d))?(?:>(\w+))?\}").expect("a valid pattern"));
    let mut between = SLOT.split(line);
    let mut text = between.next().unwrap_or_default().to_owned();
    for (slot, after) in SLOT.captures_iter(line).zip(between) {
        let field = |index| slot.get(index).map(|found| found.as_str());
        let (kind, turn, start) = (&slot[1], case.messages.len(), text.chars().count());
        let mut place = |value: String| {
            text.extend([value.as_str(), after]);
            Span { turn, start, end: start + value.chars().count(), value }
        };
        if let Some(shapes) = person.pack.harmless.get(kind).or(COMMON.harmless.get(kind)) {
            case.negatives.push(LookAlike { kind: kind.to_owned(), span: place(typing.fill_one(shapes)) });
            continue;
        }
        let identity = format!("person{}", field(3).unwrap_or("1"));
        // The second person is of the next tier, and so never the first one's namesake.
        let next_tier = TIERS.into_iter().cycle().skip_while(|tier| *tier != person.tier).nth(1);
        let tier = next_tier.filter(|_| field(3).is_some()).unwrap_or(person.tier);
        let who = Person { key: format!("{}/{identity}", person.key), tier, ..*person };
        let mut value = who.mention(kind, field(2).unwrap_or_default(), typing);
        value.span = place(value.span.value);
        value.tool_param = field(4).map(str::to_owned);
        value.identity = Some(identity);
        case.pii.push(value);
    }
    text
}

pub fn to_json_lines(cases: &[Case]) -> Result<String> {
    cases.iter().map(|case| Ok(sorted_json(case)? + "\n")).collect()
}

/// Keys are sorted, whichever features another crate turns on in `serde_json`.
fn sorted_json(case: &Case) -> Result<String> {
    let mut json = serde_json::to_value(case)?;
    json.sort_all_objects();
    Ok(json.to_string())
}

pub fn digest(cases: &[Case]) -> Result<String> {
    Ok(blake3::hash(to_json_lines(cases)?.as_bytes()).to_string())
}

/// What a set of cases is made of.
#[derive(Serialize, Deserialize)]
pub struct Summary {
    /// Absent for cases read from files.
    pub seed: Option<u64>,
    pub digest: String,
    pub dialogues: usize,
    pub hard: usize,
    pub values: usize,
    pub look_alikes: usize,
    /// By tier: the distinct words of names, as typed, and how many of them Understudy's word lists know.
    pub name_words: BTreeMap<String, NameWords>,
}

#[derive(Serialize, Deserialize)]
pub struct NameWords {
    pub distinct: usize,
    pub known: Option<usize>,
}

impl Summary {
    pub fn of(cases: &[Case], seed: Option<u64>, knows_name: Option<KnowsName>) -> Result<Self> {
        let mut words: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for name in cases.iter().flat_map(|case| &case.pii).filter(|value| value.label == "NAME") {
            let tier = name.tier.clone().unwrap_or_else(|| "none".to_owned());
            words.entry(tier).or_default().extend(listable_words(&name.span.value));
        }
        let count = |words: BTreeSet<String>| NameWords {
            distinct: words.len(),
            known: knows_name.map(|knows| words.iter().filter(|word| knows(word)).count()),
        };
        Ok(Self {
            seed,
            digest: digest(cases)?,
            dialogues: cases.len(),
            hard: cases.iter().filter(|case| case.hard).count(),
            values: cases.iter().map(|case| case.pii.len()).sum(),
            look_alikes: cases.iter().map(|case| case.negatives.len()).sum(),
            name_words: words.into_iter().map(|(tier, words)| (tier, count(words))).collect(),
        })
    }
}

/// Chinese given names are an open set, so of a Chinese name only the surname can be in a list.
fn listable_words(name: &str) -> Vec<String> {
    match split_chinese(name) {
        Some((surname, _)) => vec![surname.to_owned()],
        None if name.contains(is_han) => name.split('·').map(str::to_owned).collect(),
        None => name.split([' ', '-']).map(fold).collect(),
    }
}
