//! The command, as a user runs it: own case files, saved runs, floors and comparisons.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use serde_json::{Value as Json, json};
use understudy_bench::case;
use understudy_bench::reference::{self, NaiveRegex};

#[derive(Parser)]
struct Cli {
    #[command(flatten)]
    args: understudy_bench::Args,
}

/// Runs the command, with the regex masker in Understudy's place. `@name` is a path in `folder`.
fn bench(folder: &Path, line: &str) -> Result<ExitCode, String> {
    let word = |word: &str| word.strip_prefix('@').map_or_else(|| word.into(), |name| folder.join(name));
    let cli = Cli::parse_from(["bench"].into_iter().chain(line.split(' ')).map(word));
    understudy_bench::run(cli.args, &|upstream| reference::start(NaiveRegex, upstream)).map_err(|e| format!("{e:#}"))
}

fn folder_with(name: &str, cases: &[Json]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("cases"), cases.iter().map(|case| format!("{case}\n")).collect::<String>()).unwrap();
    folder
}

/// A case with the fields of AgentMask-RU's full files.
fn full_case() -> Json {
    json!({
        "id": "one", "family": "callback", "register": "chat", "subcase": null, "hard": false,
        "messages": [
            {"role": "system", "content": "Ты оператор."},
            {"role": "user", "content": "перезвоните по счёту 41-7 на 89071112233"},
        ],
        "tools": [{"type": "function", "function": {"name": "call_back", "parameters": {"type": "object"}}}],
        "expected_call": {"name": "call_back", "plain_params": {"invoice": "41-7"}},
        "pii": [{
            "type": "PHONE", "value": "89071112233", "turn": 1, "start": 29, "end": 40,
            "tool_param": "phone", "cue": true, "tier": null, "identity": "person1",
        }],
        "negatives": [{"value": "41-7", "kind": "invoice", "turn": 1, "start": 21, "end": 25}],
    })
}

#[test]
fn a_run_saves_its_lines_and_what_the_tool_got() {
    let folder = folder_with("saves", &[full_case()]);
    assert_eq!(bench(&folder, "--cases @cases --out @run"), Ok(ExitCode::SUCCESS));
    let read = |name| fs::read_to_string(folder.join("run").join(name)).unwrap();
    let lines = &serde_json::from_str::<Json>(&read("manifest.json")).unwrap()["lines"];
    // A token cannot be put into E.164, so the tool gets the number as typed.
    let counts = ["leak", "round trip", "round trip with repairs"].map(|line| lines[line].clone());
    assert_eq!(counts, [0, 0, 1].map(|x| json!({"x": x, "n": 1})));
    assert!(read("observations.jsonl").contains(r#""expected":["+79071112233"],"got":["89071112233"]"#));
}

#[test]
fn a_line_below_its_floor_fails_the_run() {
    let folder = folder_with("floor", &[full_case()]);
    bench(&folder, "--cases @cases --out @floor").unwrap();
    assert_eq!(bench(&folder, "--cases @cases --out @run --floor @floor"), Ok(ExitCode::SUCCESS));
    assert_eq!(bench(&folder, "--cases @cases --out @run --floor @floor --gateway passthrough"), Ok(ExitCode::FAILURE));
}

#[test]
fn runs_on_different_cases_are_not_compared() {
    let mut other = full_case();
    other["id"] = "two".into();
    let folder = folder_with("different", &[full_case()]);
    bench(&folder, "--cases @cases --out @first").unwrap();
    bench(&folder_with("different", &[other]), "--cases @cases --out @second").unwrap();
    assert!(bench(&folder, "compare @first @second").unwrap_err().contains("was on other cases"));
}

#[test]
fn markup_in_a_case_stays_text_in_the_report() {
    let mut case = full_case();
    (case["id"], case["family"]) = ("<script>".into(), "<script>".into());
    let folder = folder_with("markup", &[case]);
    bench(&folder, "--cases @cases --out @run --name <script>").unwrap();
    let page = fs::read_to_string(folder.join("run/report.html")).unwrap();
    assert!(page.contains("&lt;script&gt;/value0") && !page.contains("<script>"));
}

#[test]
fn a_gateway_that_leads_elsewhere_is_named_before_any_case_is_sent() {
    let elsewhere = understudy_bench::provider::Provider::start("127.0.0.1:0".parse().unwrap()).unwrap();
    let line = format!("--cases @cases --out @run --listen 127.0.0.1:0 --base-url {}", elsewhere.url());
    let error = bench(&folder_with("elsewhere", &[full_case()]), &line).unwrap_err();
    assert!(error.contains("must forward to http://127.0.0.1:"), "{error}");
}

#[test]
fn ordinary_variations_of_a_file_give_the_same_cases() {
    let case = full_case();
    let clean = case::parse(case.to_string().as_bytes()).unwrap();
    let older = case.to_string().replace("expected_call", "call");
    for text in [format!("\u{feff}{case}\r\n\r\n"), format!("{case:#}"), format!("[{case}]"), older] {
        assert_eq!(case::parse(text.as_bytes()).unwrap(), clean);
    }
}

#[test]
fn turns_count_from_a_system_message_even_where_the_file_leaves_it_out() {
    let mut case = full_case();
    case["messages"].as_array_mut().unwrap().remove(0);
    assert!(case::parse(case.to_string().as_bytes()).unwrap()[0].text(1).ends_with("89071112233"));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let mut shifted = full_case();
    shifted["pii"][0]["start"] = 28.into();
    for (cases, cause) in [
        (vec![shifted], "case one: \"89071112233\" is not at 28..40 of turn 1"),
        (vec![full_case(), full_case()], "two cases have the id one"),
        (vec![full_case(), json!({"id": "two"})], "missing field `messages` at line 2"),
        (vec![], "it holds no case"),
    ] {
        let error = bench(&folder_with("bad", &cases), "--cases @cases --out @run").unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
