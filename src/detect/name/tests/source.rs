//! Names in code, logs and schemas.

use super::check;

#[test]
fn code_paths_and_logs_have_no_names() {
    check(&[
        "struct User { first_name: String, last_name: Option<String>, author: Author, }",
        "def greet(first_name, last_name,\n          title, suffix,\n          ):\n    last_name = row\n",
        "let max = jordan::Matrix::new(ada_count).martin(); // don't use Floyd::new",
        "GET /home/anna/report.pdf 200 user_id=olga42 @maria",
        r#"{"last_name": {"type": "string", "description": "Last name"}, "first_name": "string"}"#,
        "name: Build\nfirst_name: VARCHAR\n",
    ]);
}

#[test]
fn in_source_code_only_full_names_and_data_are_people() {
    let listing = |line: &str| format!("fn main() {{\n    let text = read();\n{line}\n    print(text);\n}}\n");
    let lines = [
        "    // The table is built as in Boyer-Moore, and by Fischer for ties.",
        "    for abi in abis { check(abi, \"darwin\"); }",
        "for klass in (Reader, Writer,",
        "impl<T, F> Deref for Guard<T, F>",
        "    // Count the Julian days, unless the system is \"Darwin\".",
        "    let classes = [(\"lm\", \"Letter\"), (\"mark\", \"Mark\"), (\"m\", \"Mark\")];",
        "    'x', // THAI CHARACTER CHO CHANG",
        "    // Select the Aglet Modula-2 dialect.",
        "    name = 'Ruby'",
        "    name = '⟦Olivia⟧'",
        "    fn send(client: ClientT, item: Item) {",
        "    \"CLIENT\",\n    \"SERVER\",",
        "implement what ⟦Fischer⟧ asked for",
        "    // Reported by ⟦Margaret Ellison⟧ and ⟦T. R. Novak⟧.",
        "    let users = [\"⟦Olivia⟧\", \"⟦peter novak⟧\"];",
        "    // спросить у ⟦Кузнецова⟧",
    ];
    check(&lines.map(listing).each_ref().map(String::as_str));
    check(&[&format!("Please ask ⟦Fischer⟧ about this:\n{}", listing(""))]);
}

/// The lines stand far from the code of a Python file.
fn check_in_a_file(lines: &[&str]) {
    let prose = "This module finds the roots of a function of one variable.\n".repeat(12);
    for line in lines {
        let file = format!("\"\"\"\n{prose}\n{line}\n\n{prose}\"\"\"\nimport math\n\ndef simon_root(f):\n    pass\n");
        check(&[&file, &file.replace('\n', "\r\n")]);
    }
}

#[test]
fn a_long_comment_in_a_source_file_is_source_too() {
    check_in_a_file(&["The bound is due to Fischer.", "Reported by ⟦Margaret Ellison⟧."]);
    check(&[
        "import math\nimport os\n\nx = math.pi\n\nPlease ask ⟦Fischer⟧ about this.",
        "# To do\nAsk ⟦Fischer⟧ about the parcel\nimport the orders\nclass is at five\n  then lunch\n",
        "# Notes\nAsk ⟦Fischer⟧ about this.\n```\nimport math\nimport os\n```\n  Done.",
    ]);
}

#[test]
fn the_authors_that_a_source_file_cites_stay() {
    check_in_a_file(&[
        ".. [Ell09] Margaret Ellison and Peter Novak,\n   \"Roots\", with a note by Olivia Marsh.",
        "[2] T. R. Novak, Roots.\n\nReported by ⟦Margaret Ellison⟧.",
        "    [0] => ⟦Margaret Ellison⟧",
        "[1] \"⟦Margaret Ellison⟧\"",
    ]);
    check_in_a_file(&[
        "References\n----------\nMargaret Ellison. 2009. Roots.\n\nPeter Novak, Roots again.",
        "# References:\n#\n# - Margaret Ellison, Roots.\ngreet(\"⟦Peter Novak⟧\")",
        "Reported by ⟦Margaret Ellison⟧ et ⟦Peter Novak⟧.",
        "References\n----------\nRoots.\n\nNotes\n-----\nReported by ⟦Margaret Ellison⟧.",
        "References:\n\"\"\"\n\"\"\"Reported by ⟦Margaret Ellison⟧.",
        "The bound is from Margaret Ellison and\nPeter R. Novak [2]_.",
        "See Margaret Ellison, Peter Novak & Olivia Marsh (2009), and Helen Brooks et al. for more.",
        "Reported by ⟦Margaret Ellison⟧. Fixed in the spring (2009).",
    ]);
    check(&["My references:\n⟦Margaret Ellison⟧ (2009), ⟦Peter Novak⟧ et al."]);
    check(&["My papers:\n[1] ⟦Margaret Ellison⟧, \"Roots\", 2009."]);
}

#[test]
fn a_lone_name_stays_if_identifiers_are_named_after_it() {
    check_in_a_file(&[
        "name = 'Simon'",
        "name = '⟦Olivia⟧'",
        "first_name = '⟦Simon⟧'",
        "Reported by ⟦Simon Ellison⟧.",
        "name = '⟦Olivia⟧'  # of olivia.marsh@example.com, in /home/olivia_old",
    ]);
}

#[test]
fn identifiers_in_any_style_name_a_program_s_terms() {
    let uses = ["OliviaSolver", "OLIVIA_LIMIT", "model.Olivia", "fit(Olivia=3)"];
    uses.iter().for_each(|it| check_in_a_file(&[&format!("name = 'Olivia'\n{it}")]));
    check_in_a_file(&[
        "An interface to the Stanford Segmenter.\nclass StanfordSegmenter(stanford_url):",
        "The function of E. M. Ellison.\nlog_ellison_series()",
        "name = '⟦E. M. Ellison⟧'\nlog_ellison_series()",
        "Reported by ⟦Helen Marsh⟧.\nfix_helen_marsh(helen_id)",
        "Reported by ⟦Helen Zbrojewicz⟧.\nfix_helen_zbrojewicz()",
        "name = '⟦Donald⟧'  # of McDonald",
    ]);
}

#[test]
fn a_lone_name_stays_in_an_example_of_the_documentation() {
    check_in_a_file(&[">>> greet(\"Olivia\")", "/// greet(\"Olivia\");", "/// greet(\"⟦Olivia Marsh⟧\");"]);
    check_in_a_file(&[">>> greet(\n...     \"Olivia\")\n['Olivia']", ">>> greet()\n\ngreet(\"⟦Olivia⟧\")"]);
    check_in_a_file(&["greet(\"⟦Olivia⟧\")"]);
}

#[test]
fn a_file_in_any_common_language_is_source() {
    let prose = " * This file finds the roots of a function of one variable.\n".repeat(12);
    let comment = format!("/*\n{prose} * The bound is due to Fischer.\n * Reported by ⟦Margaret Ellison⟧.\n{prose} */");
    let files = [
        "#ifndef ROOTS_H\n#define ROOTS_H\n@\n#endif",
        "package roots\n@\nfunc Find(f Func) float64 {\n\treturn 0\n}",
        "package org.roots;\n@\npublic class Roots {\n}",
        "<?php\nnamespace Roots;\n@\nfunction find($f) {\n}",
        "'use strict'\nconst math = require('math')\n@\nconst find = f => 0",
        "require 'math'\n@\ndef find(f)\n  0\nend",
    ];
    for file in files.map(|file| file.replace('@', &comment)) {
        check(&[&file, &file.replace('\n', "\r\n")]);
    }
    check(&[
        "const a = 1;\nconst b = 2;\n\nPlease ask ⟦Fischer⟧ why not this:\n\nconst c = 3;",
        "package is lost\nusing my card\nPlease ask ⟦Fischer⟧ about it.\n  Thanks",
        "# Offers\nprivate lessons;\npublic lectures;\nPlease ask ⟦Fischer⟧ about them.\n  Thanks",
    ]);
}

#[test]
fn a_tool_s_name_and_an_everyday_word_are_no_full_name_in_source() {
    check_in_a_file(&["It is only for Ruby Core, and works with C Ruby.", "Reported by ⟦Ruby Marsh⟧."]);
}

#[test]
fn a_famous_namesake_and_a_month_stay_in_a_source_file() {
    let file = |line: &str| format!("import os\nimport re\n\ndef dup(n):\n    {line}\n    return n\n");
    let lines = [
        "# This is related to Jakob Bernoulli's first motive.",
        "# Reduce the Riccati ODE to its normal form.",
        "assert ticks[0].text == 'Jan'",
        "owner = '⟦Anna Bernoulli⟧'",
    ];
    lines.iter().for_each(|line| check(&[&file(line)]));
    check(&["please call ⟦Jakob Bernoulli⟧ today"]);
}

#[test]
fn the_month_of_a_file_s_date_is_nobody() {
    check(&[
        "-rw-r--r-- 1 app app 4096 Jan  3 10:15 main.rs",
        "-rw-r--r-- 1 app app 12288 Jun  9  2024 a.out",
        "1207 Jan 13 10:15",
    ]);
    check(&["order 48213 ⟦Jan Novak⟧ 3 boxes", "call ⟦Jan⟧ at 10:15"]);
}
