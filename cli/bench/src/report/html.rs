//! A run as one self-contained page.

use html_escape::encode_text as escape;

use super::titled;
use crate::lines::{self, FACETS, Facet, Line};
use crate::observation::{Finding, Observation, Outcome};
use crate::saved::Run;
use crate::stats::Tally;

const STYLE: &str = include_str!("report.css");
const EXAMPLES_PER_LINE: usize = 12;

pub fn page(run: &Run) -> String {
    let (manifest, corpus) = (&run.manifest, &run.manifest.corpus);
    let gateway = escape(&manifest.gateway);
    let line = |line: Line| format!("<tr><th>{}<td>{}<td>{}", titled(line), manifest.tally(line), meaning(line));
    let lines: String = Line::all().map(line).collect();
    let facets: String = FACETS.into_iter().map(|facet| breakdown(run, facet)).collect();
    let examples: String = Line::MAIN.into_iter().map(|line| examples(run, line)).collect();
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Bench: {gateway}</title>
<style>{STYLE}</style>
<h1>{gateway}</h1>
<p class="note">{} dialogues, {} values and {} look-alikes (digest {:.12}); {} requests, of which {} failed.
Intervals are exact (Clopper–Pearson, 95%). Where every try went one way, the one-sided bound stands for the rate.</p>
<table>{lines}</table>
{facets}
<h2>Examples of what went wrong</h2>
{examples}
</html>
"#,
        corpus.dialogues, corpus.values, corpus.look_alikes, corpus.digest, manifest.requests, manifest.failed_requests,
    )
}

fn meaning(line: Line) -> &'static str {
    match line {
        Line::Leak => "values that reached the provider whole",
        Line::Coverage => "values of which no telling part reached it",
        Line::RoundTrip => "hidden values that reached the tool as the model spelled them, in every trial",
        Line::RoundTripRepaired => "the same, allowing another spelling of the right value",
        Line::EndToEnd => "values, hidden or not, that reached the tool as the model spelled them",
        Line::Overmask => "harmless look-alikes that were changed",
        Line::Consistency => "later mentions with the same stand-in for the same value, and another for another",
        Line::Stability => "hidden values whose stand-in held still in the next turn",
        Line::Under(..) => "",
    }
}

fn breakdown(run: &Run, facet: Facet) -> String {
    let groups = lines::group(&run.observations, facet);
    if groups.is_empty() {
        return String::new();
    }
    let (mut bars, mut rows) = (String::new(), String::new());
    for (name, group) in &groups {
        let (name, tally) = (escape(name), |line: Line| line.tally(group.iter().copied()));
        if tally(Line::Coverage).n > 0 {
            let pair = bar("hidden", tally(Line::Coverage)) + &bar("returned", tally(Line::RoundTrip));
            bars += &format!(r#"<div class="pair"><b>{name}</b><div>{pair}</div></div>"#);
        }
        rows += &format!("<tr><th>{name}{}", Line::MAIN.map(|line| format!("<td>{}", tally(line))).concat());
    }
    let head = Line::MAIN.map(|line| format!("<th>{}", line.name())).concat();
    format!(
        r#"<h2>By {}</h2>
<p class="note"><i class="key hidden"></i> hidden (coverage) <i class="key returned"></i> returned (round trip)</p>
{bars}
<details><summary>Every line</summary><table><tr><th>{head}{rows}</table></details>
"#,
        facet.0
    )
}

fn bar(class: &str, tally: Tally) -> String {
    let marks = tally.rate().map_or_else(String::new, |rate| {
        let (low, high) = tally.interval();
        let [rate, low, width] = [rate, low, high - low].map(|share| 100.0 * share);
        format!(r#"<i class="{class}" style="width:{rate:.1}%"></i><u style="left:{low:.1}%;width:{width:.1}%"></u>"#)
    });
    format!(r#"<div class="bar"><span class="track">{marks}</span><span>{class} {tally}</span></div>"#)
}

fn examples(run: &Run, line: Line) -> String {
    let failed = |observation: &&Observation| line.event(observation) == Some(line.lower_is_better());
    let failures: Vec<_> = run.observations.iter().filter(failed).collect();
    if failures.is_empty() {
        return String::new();
    }
    let spread = failures.iter().step_by(failures.len().div_ceil(EXAMPLES_PER_LINE));
    let rows: String = spread.map(|observation| example(observation)).collect();
    let head = "<tr><th>case<th>typed<th>the model saw<th>it wrote<th>the tool got";
    format!("<details><summary>{}: {}</summary><table>{head}{rows}</table></details>\n", line.name(), failures.len())
}

fn example(observation: &Observation) -> String {
    let mut cells = vec![observation.id.clone(), observation.text.clone()];
    if let Finding::LookAlike { message, .. } = &observation.finding {
        cells.extend(message.clone());
    }
    if let Finding::Value(fate) = &observation.finding {
        cells.push(fate.seen.clone());
        let worst =
            fate.trials.iter().filter(|trial| trial.outcome != Outcome::Exact).min_by_key(|trial| trial.outcome);
        cells.extend(worst.into_iter().flat_map(|trial| [trial.sent.join(" / "), trial.got.join(" / ")]));
    }
    cells.iter().fold("<tr>".to_owned(), |row, cell| row + "<td>" + &escape(cell))
}
