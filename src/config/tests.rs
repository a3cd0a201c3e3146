use super::*;

const KEY: &str = "AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8=";

fn read(json: &str) -> Result<Config, String> {
    Config::from_json(json.as_bytes(), &|name| (name == "UNDERSTUDY_KEY").then(|| format!("{KEY}\r\n")))
        .map_err(|error| error.to_string())
}

#[test]
fn a_key_alone_is_complete() {
    let config = Config::from_json(format!("\u{feff}{{\r\n\"key\": \"{KEY}\"}}").as_bytes(), &|_| None).unwrap();
    assert_eq!(config.key.bytes()[31], 31);
    assert!(config.warnings.is_empty());
}

#[test]
fn there_is_no_built_in_key() {
    assert!(Config::from_json(b"{}", &|_| None).err().unwrap().to_string().starts_with("key: is missing"));
    assert!(read("").is_ok());
}

#[test]
fn an_error_names_the_setting() {
    let cases = [
        (r#"{"mdoe": "token"}"#, "mdoe"),
        (r#"{"mode": "hide"}"#, "mode"),
        (r#"{"mode": "token", "mode": "observe"}"#, "duplicate field `mode`"),
        (r#"{"labels": {"PHOEN": false}}"#, "PHOEN"),
        (r#"{"labels": {"PHONE": 1}}"#, "labels.PHONE"),
        (r#"{"custom_rules": [{"label": "X", "pattern": "("}]}"#, "custom_rules"),
        (r#"{"routes": [{"path": "/a", "api": "gemini"}]}"#, "routes[0]"),
        (r#"{"hosts": []}"#, "hosts"),
        (r#"{"strip_headers": [":path"]}"#, "strip_headers"),
        (r#"{"max_depth": 0}"#, "max_depth"),
        (r#"{"max_masking_seconds": 0}"#, "max_masking_seconds"),
        (r#"{"name_threshold": 50}"#, "name_threshold"),
        (r#"{"vault": {"size": 1}}"#, "vault.size"),
        (r#"{"mode": "token",}"#, "line 1"),
    ];
    for (json, named) in cases {
        let error = read(json).err().unwrap();
        assert!(error.contains(named), "{json}: {error}");
    }
}

#[test]
fn an_error_quotes_no_key() {
    for json in [
        r#"{"key": "hush"}"#,
        r#"{"key": ["hush"]}"#,
        r#"{"old_keys": "hush"}"#,
        r#"{"admin_token": "hush"}"#,
        r#""hush""#,
    ] {
        assert!(!read(json).err().unwrap().contains("hush"), "{json}");
    }
}

#[test]
fn a_label_is_switched_or_given_its_own_mode() {
    let config = read(r#"{"mode": "Observe", "labels": {"IP": true, "NAME": false, "EMAIL": "TOKEN"}}"#).unwrap();
    let mode = |label| config.labels.iter().find(|(known, _)| *known == label).map(|(_, mode)| *mode);
    assert_eq!([Label::IP, Label::NAME, Label::EMAIL].map(mode), [Some(Mode::Observe), None, Some(Mode::Token)]);
    assert!(!config.only_observes());
    assert!(read("{}").unwrap().labels.iter().all(|(label, _)| *label != Label::IP));
}
