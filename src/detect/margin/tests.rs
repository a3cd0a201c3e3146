use super::without_margins;
use crate::detect::{CustomRule, Detector, Settings};
use crate::text::{Passage, slice};

/// Values that only another line shows to be such, between ⟦ and ⟧.
const FILES: [&str; 12] = [
    "id,last_name,dob\n1,⟦Page⟧,⟦2014-03-02⟧\n2,⟦Белый⟧,⟦12.04.1990⟧",
    "\u{feff}last_name;qty\n⟦Page⟧;1\n⟦Stone⟧;2",
    "id\tsurname\tpassport\n1\t⟦Page⟧\t⟦4509618274⟧\n2\t⟦Long⟧\t⟦4511618200⟧",
    "| Фамилия | Товар |\n|---|---|\n| ⟦Борщ⟧ | Чай |\n| ⟦Шило⟧ | Мыло |",
    " id | last_name |   ssn\n----+-----------+-----------\n  1 | ⟦Page⟧      | ⟦412558831⟧\n  2 | ⟦Long⟧      | ⟦530219944⟧",
    "COPY users (id, last_name) FROM stdin;\n1\t⟦Page⟧\n2\t⟦Long⟧",
    "INSERT INTO users (last_name, password)\nVALUES\n  ('⟦Page⟧', '⟦tulip42rain⟧');",
    "kind: Secret\nmetadata:\n  name: shop\ndata:\n  signing: ⟦dHVsaXA0MnJhaW5ib3c=⟧",
    "env:\n  - name: DB_PASSWORD\n    value: ⟦tulip42rain⟧",
    "password: |\n  ⟦tulip42rain⟧",
    "Recovery codes:\n⟦7f3a-91bc⟧\n⟦22de-4a7f⟧",
    "The parcel never came.\n\nThanks,\n⟦Hope⟧",
];

/// `#` is the line's number.
const MARGINS: [&str; 17] = [
    "     #\t",
    "#\t",
    "  #→",
    "#: ",
    "#:",
    " # | ",
    "000#| ",
    "  # │ ",
    "L#: ",
    "deploy/app-2.txt:#:",
    "deploy/app-2.txt-#-",
    "Dockerfile:#:",
    "deploy/app.txt:",
    "> ",
    "> > ",
    "2026-03-01T10:00:08.1234567Z ",
    "^7a5be79 (ci 2026-01-02 00:32:41 +0000 #) ",
];

fn with_margin(margin: &str, file: &str) -> String {
    (8..).zip(file.split('\n')).map(|(number, line)| margin.replace('#', &number.to_string()) + line + "\n").collect()
}

/// Each text has its values between ⟦ and ⟧, and gives the same with CRLF.
fn check(cases: impl IntoIterator<Item = String>) {
    let detector = Detector::new(Settings::default()).unwrap();
    let wrong = cases.into_iter().flat_map(|case| [case.replace('\n', "\r\n"), case]).filter_map(|case| {
        let text = case.replace(['⟦', '⟧'], "");
        let found: Vec<_> =
            detector.find(&Passage::prose(&text)).into_iter().map(|it| slice(&text, it.range)).collect();
        (found != case.split(['⟦', '⟧']).skip(1).step_by(2).collect::<Vec<_>>()).then(|| format!("{case:?}: {found:?}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
}

fn views(text: &str) -> Vec<String> {
    without_margins(text).into_iter().map(|view| view.text).collect()
}

#[test]
fn a_file_has_the_same_values_behind_any_margin() {
    check(FILES.map(String::from));
    check(MARGINS.iter().flat_map(|margin| FILES.map(|file| format!("Output:\n{}", with_margin(margin, file)))));
}

#[test]
fn a_file_has_the_same_values_in_a_diff() {
    for (head, sign) in [("@@ -0,0 +1,3 @@", "+"), ("@@ -1,3 +0,0 @@ fn", "-"), ("@@", " "), ("*** Add File: a", "+")] {
        let diffs = FILES.map(|file| format!("--- a/file\n+++ b/file\n{head}\n{}", with_margin(sign, file)));
        check(diffs.iter().map(|diff| with_margin("#\t", diff)).chain(diffs.clone()));
    }
}

#[test]
fn both_sides_of_a_diff_have_their_neighbours() {
    check(["@@ -1,2 +1,2 @@\n - name: DB_PASSWORD\n-  value: ⟦tulip42rain⟧\n+  value: ⟦maple77snow⟧".to_owned()]);
    assert_eq!(views("@@\n a\n-b\n+c\nend\n+d"), ["@@\na\nc\nend\n+d", "@@\na\nb\nend\n+d"]);
}

#[test]
fn a_source_file_is_one_behind_its_numbers() {
    let prose = "This module finds the roots of a function of one variable.\n".repeat(12);
    let file =
        format!("\"\"\"\n{prose}\nSimon is the default.\n\n{prose}\"\"\"\nimport math\n\ndef simon_root(f):\n    pass");
    check([
        with_margin("#\t", &file),
        with_margin("  #→", &file),
        with_margin("#\t", "Hello.\n⟦Simon⟧ is the default."),
    ]);
}

#[test]
fn a_table_goes_on_past_what_a_tool_has_cut_out() {
    let cuts = ["\n... [200 lines truncated] ...\n", "[... omitted 12 of 340 lines ...]", "…1203 tokens truncated…"];
    check(cuts.map(|cut| format!("| last_name |\n|---|\n| ⟦Page⟧ |\n{cut}\n| ⟦Long⟧ |")));
    check(["a\n[calls from ⟦415-867-2291⟧ omitted]\nb".to_owned()]);
}

#[test]
fn a_log_of_several_containers_is_read_without_their_names() {
    check([with_margin("web-1  | ", FILES[8]), with_margin("shop_db_1 | 2026-03-01T10:00:08.123456789Z ", FILES[0])]);
}

#[test]
fn a_margin_that_says_something_is_read_too() {
    check(
        [
            "^7a5be79 (⟦Daria Kuznetsova⟧ 2026-01-02 00:32:41 +0000 1) a\n91bc22de (ci 2026-01-02 00:32:41 +0000 2) b",
            "users/⟦ann.berg@fjord.no⟧/a.txt:1:a\nusers/b.txt:7:b",
        ]
        .map(String::from),
    );
}

#[test]
fn a_value_over_several_lines_takes_in_no_number_of_a_line() {
    let address = "⟦4410 Maple Ridge⟧\n⟦Apt 12⟧\n⟦Dayton, OH 45402⟧";
    check(["#\t", "000#| ", "#:"].map(|margin| with_margin(margin, address)));
    check(["> ⟦4410 Maple Ridge\n> Apt 12\n> Dayton, OH 45402⟧".to_owned()]);
}

#[test]
fn files_in_a_row_and_empty_lines_keep_a_run_of_numbers_going() {
    assert_eq!(views("1\ta\n2\n3\tb\n1\tc\n40\td"), ["a\n\nb\nc\nd"]);
    assert_eq!(views("6-a\n7:b\n8-c\n--\n20:d\n21-e"), ["a\nb\nc\n--\nd\ne"]);
    assert_eq!(views("1: a\n2: b\n1985-03-12"), ["a\nb\n1985-03-12"]);
}

#[test]
fn what_only_looks_like_a_margin_stays() {
    for text in [
        "id\tname\n1\ta\n2\tb",
        "id | name\n---|---\n1 | a\n2 | b",
        "1985-03-12\n1986-07-01",
        "4158672\ta\n4158673\tb",
        "10: a\n20: b",
        "1\n2\n3",
        "+79162041187\n- a\n- b",
        ">>> a\n>>> b",
        "> a",
        "db.user: a\ndb.host: b",
        "https://example.com/a.html:1\nhttps://example.com/b.html:2",
        "1985-03-12T00:00:00.000Z a\n1990-04-12T00:00:00.000Z b",
    ] {
        assert_eq!(views(text), [""; 0], "{text}");
    }
}

#[test]
fn a_custom_rule_sees_the_margin() {
    let custom_rules = vec![CustomRule { label: "BADGE".parse().unwrap(), pattern: "[0-9]{5}".into() }];
    let detector = Detector::new(Settings { custom_rules, ..Settings::default() }).unwrap();
    let spans = detector.find(&Passage::prose("10001: in\n10002: out"));
    assert_eq!(spans.into_iter().map(|span| span.range).collect::<Vec<_>>(), [0..5, 10..15]);
}
