//! Results as tables, which read well in a terminal and are Markdown too.

pub mod html;

use std::collections::HashMap;

use crate::lines::{self, FACETS, Line};
use crate::saved::{Manifest, Run};
use crate::stats::{ALPHA, Paired};

/// The lines that the terminal breaks down; the HTML report has them all.
const BROKEN_DOWN: [Line; 5] = [Line::Leak, Line::Coverage, Line::RoundTrip, Line::EndToEnd, Line::Overmask];

type Row = Vec<String>;

/// A column for each run.
pub fn side_by_side(runs: &[&Manifest]) -> String {
    let head = row("line", runs.iter().map(|run| run.gateway.clone()));
    let cells = |line: Line| row(&titled(line), runs.iter().map(|run| run.tally(line).to_string()));
    table(head, Line::all().map(cells))
}

pub fn breakdowns(run: &Run) -> String {
    let of_facet = |facet: lines::Facet| {
        let cell = |line: Line, group: &[&_]| match line.tally(group.iter().copied()) {
            tally if tally.n == 0 => String::new(),
            tally => format!("{}/{} {}", tally.x, tally.n, tally.headline()),
        };
        let groups = lines::group(&run.observations, facet);
        let rows = groups.iter().map(|(name, group)| row(name, BROKEN_DOWN.map(|line| cell(line, group))));
        (!groups.is_empty()).then(|| table(row(facet.0, BROKEN_DOWN.map(Line::name)), rows))
    };
    FACETS.into_iter().filter_map(of_facet).collect::<Vec<_>>().join("\n")
}

/// Each line over the values that count towards it in both runs. `margin` is in percentage points.
pub fn comparison(first: &Run, second: &Run, margin: f64) -> String {
    let by_id: HashMap<_, _> = second.observations.iter().map(|observation| (&observation.id, observation)).collect();
    let mut names = [first, second].map(|run| run.manifest.gateway.clone());
    if names[0] == names[1] {
        names = ["first".to_owned(), "second".to_owned()];
    }
    let cells = |line: Line| {
        let events = |ours| line.event(ours).zip(line.event(by_id.get(&ours.id)?));
        let pairs: Paired = first.observations.iter().filter_map(events).collect();
        if pairs.n == 0 {
            return row(&titled(line), ["0", "", "", "", "", "", "no pairs"].map(str::to_owned));
        }
        let (differ, equivalent) = (pairs.mcnemar(), pairs.tost(margin / 100.0));
        let better = &names[usize::from((pairs.difference() > 0.0) == line.lower_is_better())];
        let verdict = match (differ < ALPHA, equivalent < ALPHA) {
            (true, true) => format!("{better} is better, within the margin"),
            (true, false) => format!("{better} is better"),
            (false, true) => "equivalent".to_owned(),
            (false, false) => "undecided".to_owned(),
        };
        let counts = [pairs.n, pairs.only_first, pairs.only_second].map(|count| count.to_string());
        let tests = [format!("{:+.1}", 100.0 * pairs.difference()), p_value(differ), p_value(equivalent), verdict];
        row(&titled(line), counts.into_iter().chain(tests))
    };
    let [only_first, only_second] = names.each_ref().map(|name| format!("only {name}"));
    let head = ["pairs", &only_first, &only_second, "points", "McNemar p", &format!("TOST p (±{margin})"), "verdict"];
    table(row("line", head.map(str::to_owned)), Line::all().map(cells))
}

fn p_value(p: f64) -> String {
    if p < 0.0001 { "< 0.0001".to_owned() } else { format!("{p:.4}") }
}

fn titled(line: Line) -> String {
    line.name() + if line.lower_is_better() { " (lower is better)" } else { "" }
}

fn row(first: &str, rest: impl IntoIterator<Item = String>) -> Row {
    let plain = |cell: String| cell.replace(char::is_control, " ").replace('|', "\\|");
    [first.to_owned()].into_iter().chain(rest).map(plain).collect()
}

fn table(head: Row, body: impl Iterator<Item = Row>) -> String {
    let mut rows: Vec<Row> = [head].into_iter().chain(body).collect();
    let widest = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or_default();
    let widths: Vec<usize> = (0..rows[0].len()).map(widest).collect();
    rows.insert(1, widths.iter().map(|width| "-".repeat(*width)).collect());
    let padded =
        |row: &Row| row.iter().zip(&widths).map(|(cell, width)| format!("| {cell:width$} ")).collect::<String>();
    rows.iter().map(|row| padded(row) + "|\n").collect()
}
