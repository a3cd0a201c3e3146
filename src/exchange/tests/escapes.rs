//! Values that a tool's JSON has in escapes.

use super::streams::letter_by_letter;
use super::*;

/// As Python, .NET, PHP and Gson write them, each with a part that the provider must not see.
const RECORDS: [(&str, &str); 9] = [
    (r#"{"name": "\u0414\u0430\u0440\u044c\u044f \u041a\u0438\u043c", "tag": "\ud83d\ude00"}"#, r"\u041a\u0438\u043c"),
    (r#"{"name":"\u738B\u5EFA\u56FD","path":"C:\\users\\u"}"#, r"\u5EFA\u56FD"),
    (r#"{"phone":"\u002B7 916 204-11-87"}"#, "204-11-87"),
    (r#"{"dob":"17\/04\/1986","url":"https:\/\/example.com"}"#, r"17\/04"),
    (r#"{"email":"r.galimova\u0040fastpost.ru"}"#, "galimova"),
    (r#"log: {"text": "\u0434\u0440 17 \u0430\u043f\u0440\u0435\u043b\u044f 1986", "cut": "\u04"#, "1986"),
    (r#"{"address": "Studio 79\nLarch Row\nLeeds\nLS6 2AB"}"#, "Larch"),
    (
        r#"{"body": "{\"name\": \"\\u0414\\u0430\\u0440\\u044c\\u044f \\u041a\\u0438\\u043c\"}"}"#,
        r"\\u041a\\u0438\\u043c",
    ),
    (r#"{"body": "{\"dob\": [1985, 3, 14], \"address\": \"Studio 79\\nLarch Row\\nLS6 2AB\"}"}"#, "1985"),
];

#[test]
fn a_copy_keeps_its_escapes_in_a_file_a_text_and_a_stream() {
    for (record, part) in RECORDS {
        let worker = worker("{}");
        let request = || send(&worker, NAMED, &[user(record)]);
        let shown = last_text(&request());
        assert!(!shown.contains(part), "{shown}");

        let written = assistant(&shown, &json!({"code": shown, "old_string": format!("x = {shown}")}));
        let message = answer(request(), &written);
        assert_eq!(message, assistant(record, &json!({"code": record, "old_string": format!("x = {record}")})));
        assert_eq!(letter_by_letter(request(), &shown), record);
        assert_eq!(seen(&send(&worker, NAMED, &[user(record), message]))[1], written);
    }
}

#[test]
fn a_token_s_value_is_escaped_again_in_json_that_is_quoted() {
    let inner = json!({"address": "12 Larch Row\nLeeds LS6 2AB", "password": "Vq7\"hm\\2Lx9"}).to_string();
    for record in [json!({"body": inner}).to_string(), inner] {
        let worker = worker(r#"{"mode": "token", "restore_text": "all"}"#);
        let request = || send(&worker, NAMED, &[user(&record)]);
        let shown = last_text(&request());
        assert!(!shown.contains("Larch") && !shown.contains("2Lx9"), "{shown}");

        let copies = |text: &str| assistant(text, &json!({"code": text, "old_string": format!("x = {text}")}));
        assert_eq!(answer(request(), &copies(&shown)), copies(&record));
        assert_eq!(letter_by_letter(request(), &shown), record);
    }
}

#[test]
fn a_quote_in_a_value_is_escaped_in_what_is_run_and_hidden_when_that_is_echoed() {
    for (said, real, part) in
        [("my last name is D'Zbroja", "D'Zbroja", "Zbroja"), ("my password is x7'OR'Kq'='Kq", "x7'OR'Kq'='Kq", "Kq")]
    {
        let call = |sql: &str, code: &str, file: &str| {
            let statement = |it: &str| format!("SELECT 1 FROM c WHERE n = '{it}'");
            let (code, note) = (format!("find('{code}')"), format!("Update '{file}' from the form"));
            json!({"query": statement(sql), "code": code, "note": note, "diff": statement(file)})
        };
        let worker = worker("{}");
        let request = send(&worker, &[], &[user(said)]);
        let shown = last_text(&request).rsplit(' ').next().unwrap().to_owned();
        let message = answer(request, &assistant("", &call(&shown, &shown, &shown)));
        assert_eq!(arguments(&message), call(&real.replace('\'', "''"), &real.replace('\'', "\\'"), real));

        let echo = user(&format!("failed: {}", arguments(&message)["query"].as_str().unwrap()));
        let history = Value::from(seen(&send(&worker, &[], &[user(said), message, echo]))).to_string();
        assert!(!history.contains(part), "{history}");
    }
}

#[test]
fn a_value_stays_one_parameter_of_a_link_and_masks_back_without_a_vault() {
    let (worker, said) = (worker("{}"), user("at example.com my password is Vq7&hm#2Lx9"));
    let request = send(&worker, &[], std::slice::from_ref(&said));
    let link = |value: &str| json!({"url": format!("https://example.com/?p={value}&n=1")});
    let written = assistant("", &link(last_text(&request).rsplit(' ').next().unwrap()));
    let message = answer(request, &written);
    assert_eq!(arguments(&message), link("Vq7%26hm%232Lx9"));
    let history = Value::from(seen(&send(&worker, &[], &[said, message]))).to_string();
    assert!(!history.contains("2Lx9"), "{history}");
}
