use std::cell::RefCell;

use serde_json::{Value, json};

use super::admin::{Request, Step};
use super::*;
use crate::keys::Key;
use crate::vault::{self, MemoryStore};

const TOKEN: &str = "an-admin-token-for-tests";

/// Hides the word after `#`, as a PHONE.
struct Fake {
    settings: Settings,
    policy: Policy,
    labels: Vec<Label>,
    vault: Vault,
    store: MemoryStore,
    counted: RefCell<Vec<Metric>>,
}

impl Fake {
    fn new(enabled: bool, allow_off: bool) -> Self {
        Self {
            settings: Settings { enabled, allow_off, admin_token: TOKEN.parse().ok(), chat_commands: true },
            policy: serde_json::from_value(json!([{"match": "crm", "restore": "*"}])).unwrap(),
            labels: vec![Label::PHONE],
            vault: vault_of(1),
            store: MemoryStore::default(),
            counted: RefCell::default(),
        }
    }

    fn post(&self, call: &str, body: Value) -> (u16, Value) {
        let (path, body) = (format!("/_understudy/{call}"), body.to_string());
        let token = Some(TOKEN.as_bytes());
        let request = Request { method: "POST", path: &path, token, authorization: None, body: body.as_bytes() };
        let response = match admin::serve(self, &request) {
            Step::Respond(response) => response,
            Step::Vault(_, pending) => pending.finish(Err(vault::Error::Busy)),
        };
        (response.status, serde_json::from_slice(&response.body).unwrap())
    }

    fn named(&self, conversation: &str) -> Conversation {
        Conversation::Named(self.identity(conversation, &[]))
    }
}

fn vault_of(key: u8) -> Vault {
    Vault::new(vault::Settings::default(), &Key::new([key; 32]), &[])
}

impl Gateway for Fake {
    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn policy(&self) -> &Policy {
        &self.policy
    }

    fn vault(&self) -> &Vault {
        &self.vault
    }

    fn store(&self) -> &dyn Store {
        &self.store
    }

    fn mode(&self) -> &str {
        "token"
    }

    fn labels(&self) -> Vec<Label> {
        self.labels.clone()
    }

    fn preview(&self, text: &str) -> Result<Preview, String> {
        let found = text.find('#').map(|at| Finding { range: at..text.len(), label: Label::PHONE, shown: "X".into() });
        Ok(Preview { findings: found.into_iter().collect(), restored: text.to_owned() })
    }

    fn identity(&self, conversation: &str, _: &[(String, String)]) -> Identity {
        Identity { caller: [1; 32], conversation: blake3::hash(conversation.as_bytes()).into() }
    }

    fn counter(&self, metric: Metric) -> u64 {
        self.counted.borrow().iter().filter(|counted| **counted == metric).count() as u64
    }

    fn count(&self, metric: Metric) {
        self.counted.borrow_mut().push(metric);
    }
}

#[test]
fn a_conversation_switch_wins_until_it_is_cleared() {
    let gateway = Fake::new(true, true);
    gateway.post("switch", json!({"enabled": true, "conversation": "a", "caller": {}}));
    gateway.post("switch", json!({"enabled": false}));
    assert!(is_masking(&gateway, &gateway.named("a")) && !is_masking(&gateway, &gateway.named("b")));
    gateway.post("switch", json!({"enabled": null, "conversation": "a", "caller": {}}));
    assert!(!is_masking(&gateway, &gateway.named("a")));
    assert_eq!(gateway.counter(Metric::SwitchedOff), 2);
}

#[test]
fn an_unreadable_switch_means_on() {
    let mut gateway = Fake::new(false, true);
    gateway.post("switch", json!({"enabled": false}));
    gateway.vault = vault_of(2);
    assert!(is_masking(&gateway, &gateway.named("a")) && is_masking(&gateway, &Conversation::ANY));
}

#[test]
fn without_permission_nothing_turns_masking_off_again() {
    let gateway = Fake::new(false, false);
    assert!(gateway.post("switch", json!({"enabled": true})).1["warning"].is_string());
    for off in [json!(false), Value::Null] {
        assert_eq!(gateway.post("switch", json!({"enabled": off})).0, 403);
    }
    assert!(is_masking(&gateway, &Conversation::Unnamed { switch: Some(false) }));
}

#[test]
fn an_unnamed_conversation_takes_its_switch_from_its_history() {
    let mut gateway = Fake::new(true, true);
    let masks =
        |gateway: &Fake, texts: &[&str]| is_masking(gateway, &Conversation::unnamed(&gateway.settings, texts.iter()));
    assert!(!masks(&gateway, &["/privacy off", "a", "b"]) && !masks(&gateway, &["/privacy off", "/privacy on"]));
    assert!(masks(&gateway, &["/privacy off", "/privacy on", "a"]) && masks(&gateway, &["say /privacy off", "a"]));
    gateway.settings.chat_commands = false;
    assert!(masks(&gateway, &["/privacy off", "a"]));
}

#[test]
fn only_a_whole_message_is_a_command() {
    let gateway = Fake::new(true, false);
    let is_answered = |text| chat::answer(&gateway, &Conversation::ANY, text, None).is_some();
    assert!(["/privacy", " /Privacy  STATUS\r\n", "\u{feff}/privacy demo"].into_iter().all(is_answered));
    assert!(!["/privacy policy", "/privacy on Mars", "/privacyon", "see /privacy", ""].into_iter().any(is_answered));
}

#[test]
fn the_self_test_fails_where_a_value_stays_or_the_vault_fails() {
    let checks = json!([{"name": "PHONE is hidden", "passed": false}, {"name": "the vault answers", "passed": false}]);
    assert_eq!(Fake::new(true, false).post("self-test", json!({})), (503, json!({"passed": false, "checks": checks})));
}

#[test]
fn the_self_test_tries_each_label_once() {
    let gateway = Fake { labels: vec![Label::NAME, Label::CARD], ..Fake::new(true, false) };
    assert_eq!(self_test::sentences(&gateway).map(|(label, ..)| label).collect::<Vec<_>>(), gateway.labels);
}

#[test]
fn trying_a_text_gives_positions_in_characters_and_no_value() {
    let (_, reply) = Fake::new(true, false).post("try", json!({"text": "тел 😀 #123", "tool": "mail"}));
    let finding = json!({"start": 6, "end": 10, "label": "PHONE", "shown": "X", "tool_gets": "nothing"});
    assert_eq!(reply, json!({"masked": "тел 😀 X", "findings": [finding], "exact_return": true}));
}

#[test]
fn a_bad_body_is_not_quoted() {
    for body in [
        json!({"enabled": "hunter"}),
        json!({"hunter": 1}),
        json!({}),
        json!({"enabled": true, "conversation": "hunter"}),
    ] {
        let (status, reply) = Fake::new(true, true).post("switch", body);
        assert!(status == 400 && !reply.to_string().contains("hunter"), "{reply}");
    }
}

#[test]
fn a_weak_admin_token_is_refused() {
    assert!(["", "short", "a token with spaces in it"].iter().all(|token| token.parse::<AdminToken>().is_err()));
}

#[test]
fn a_tally_gives_its_metrics_and_its_audit_record() {
    let mut tally = Tally { api: "chat", outcome: Outcome::Masked, added_microseconds: 7, ..Tally::default() };
    tally.hidden.add(Label::PHONE, 1);
    tally.hidden.add(Label::PHONE, 2);
    tally.refused_calls.add("host", 1);
    let increments: Vec<_> = tally.increments().map(|(metric, count)| format!("{} {count}", metric.name())).collect();
    let expected = [
        "exchanges.outcome.masked 1",
        "values_hidden.label.PHONE 3",
        "refused_calls.cause.host 1",
        "added_microseconds 7",
    ];
    assert_eq!(increments, expected.map(|line| format!("understudy.{line}")));
    let record = json!({
        "api": "chat", "outcome": "masked", "hidden": {"PHONE": 3}, "restored": {}, "refused_calls": {"host": 1},
        "unknown_tokens": 0, "unread_media": 0, "added_microseconds": 7,
    });
    assert_eq!(serde_json::from_slice::<Value>(&tally.audit_record()).unwrap(), record);
}
