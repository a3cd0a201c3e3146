//! `understudy scan`

use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::Range;
use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;
use understudy::label::Label;
use understudy::{control, exchange};

use crate::style::{FAINT, REAL, STAND_IN, printable, warn};
use crate::{input, key, settings};

#[derive(clap::Args)]
pub struct Args {
    /// The text; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print the findings and the masked text as JSON
    #[arg(long)]
    json: bool,
    /// Print only the text as a model would see it
    #[arg(long, conflicts_with = "json")]
    masked: bool,
    /// The plugin's configuration, a JSON file
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

/// Lines and columns count from 1; `start` and `end` count characters from 0.
#[derive(Serialize)]
struct Finding<'a> {
    label: Label,
    value: &'a str,
    stand_in: String,
    line: usize,
    column: usize,
    start: usize,
    end: usize,
    #[serde(skip)]
    bytes: Range<usize>,
}

pub fn run(args: Args) -> Result<()> {
    let config = settings::load(&settings::read(args.config.as_deref())?, &key::inherited_or_new()?)?;
    config.warnings.iter().for_each(|warning| warn(warning));
    if args.file.as_os_str() == "-" && io::stdin().is_terminal() {
        anstream::eprintln!("{FAINT}Type or paste a text, then press Ctrl-D.{FAINT:#}");
    }
    let text = input::read(&args.file)?;
    let findings = locate(&text, exchange::preview(&config, &text)?.findings);
    let masked = || rewrite(&text, &findings, str::to_owned, |finding| finding.stand_in.clone());

    if args.json {
        writeln!(io::stdout(), "{:#}", serde_json::json!({"findings": findings, "masked": masked()}))?;
    } else if args.masked {
        write!(io::stdout(), "{}", masked())?;
    } else {
        report(&text, &findings)?;
    }
    Ok(())
}

/// Findings come in the order of the text, so one pass places them all.
fn locate(text: &str, found: Vec<control::Finding>) -> Vec<Finding<'_>> {
    let (mut passed, mut start, mut line, mut column) = (0, 0, 1, 1);
    let place = |finding: control::Finding| {
        for character in text[passed..finding.range.start].chars() {
            start += 1;
            (line, column) = if character == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        passed = finding.range.start;
        let value = &text[finding.range.clone()];
        let end = start + value.chars().count();
        Finding { label: finding.label, value, stand_in: finding.shown, line, column, start, end, bytes: finding.range }
    };
    found.into_iter().map(place).collect()
}

fn rewrite(text: &str, findings: &[Finding], plain: fn(&str) -> String, value: fn(&Finding) -> String) -> String {
    let (mut result, mut copied) = (String::new(), 0);
    for finding in findings {
        result += &plain(&text[copied..finding.bytes.start]);
        result += &value(finding);
        copied = finding.bytes.end;
    }
    result + &plain(&text[copied..])
}

fn report(text: &str, findings: &[Finding]) -> io::Result<()> {
    let mut out = BufWriter::new(anstream::stdout());
    if findings.is_empty() {
        writeln!(out, "Nothing to hide.")?;
        return out.flush();
    }
    let marked = rewrite(text, findings, printable, |finding| format!("{REAL}[{}]{REAL:#}", printable(finding.value)));
    writeln!(out, "{}\n", marked.trim_end())?;
    let one_line = |text: &str| printable(text).replace('\n', "\\n");
    for finding in findings {
        let place = format!("{}:{}", finding.line, finding.column);
        let (label, value, stand_in) = (finding.label, one_line(finding.value), one_line(&finding.stand_in));
        writeln!(
            out,
            "{FAINT}{place:>8}{FAINT:#}  {label:<12} {REAL}{value}{REAL:#} → {STAND_IN}{stand_in}{STAND_IN:#}"
        )?;
    }
    out.flush()
}
