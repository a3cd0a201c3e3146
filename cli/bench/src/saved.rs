//! A run on disk: a folder with its manifest, its observations and its report.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::corpus::Summary;
use crate::lines::Line;
use crate::observation::Observation;
use crate::report;
use crate::runner::Played;
use crate::stats::Tally;

const FORMAT: u32 = 1;
const MANIFEST: &str = "manifest.json";
const OBSERVATIONS: &str = "observations.jsonl";
pub const REPORT: &str = "report.html";

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    format: u32,
    pub bench_version: String,
    pub gateway: String,
    pub corpus: Summary,
    pub requests: usize,
    pub failed_requests: usize,
    lines: BTreeMap<String, Tally>,
}

pub struct Run {
    pub manifest: Manifest,
    pub observations: Vec<Observation>,
}

impl Manifest {
    /// Reads a manifest, or the one in a run's folder.
    pub fn read(path: &Path) -> Result<Self> {
        let path = if path.is_dir() { path.join(MANIFEST) } else { path.to_owned() };
        let manifest: Self = serde_json::from_str(&read(&path)?)
            .with_context(|| format!("{} is not a run's manifest", path.display()))?;
        ensure!(
            manifest.format == FORMAT,
            "{} has format {}; this bench reads {FORMAT}",
            path.display(),
            manifest.format
        );
        Ok(manifest)
    }

    pub fn tally(&self, line: Line) -> Tally {
        self.lines.get(&line.name()).copied().unwrap_or_default()
    }

    pub fn check_same_cases(&self, other: &Summary) -> Result<()> {
        let [ours, theirs] = [&self.corpus, other].map(|corpus| format!("{:.12}", corpus.digest));
        ensure!(ours == theirs, "the run of {} was on other cases (digest {ours}, not {theirs})", self.gateway);
        Ok(())
    }

    /// The lines that are worse than in `floor`, in words.
    pub fn drops_from(&self, floor: &Self) -> Vec<String> {
        let dropped = |line: &Line| match (self.tally(*line).rate(), floor.tally(*line).rate()) {
            (Some(now), Some(before)) if line.lower_is_better() => now > before,
            (now, before) => now < before,
        };
        let describe = |line: Line| format!("{}: {}, was {}", line.name(), self.tally(line), floor.tally(line));
        Line::all().filter(dropped).map(describe).collect()
    }
}

impl Run {
    pub fn new(gateway: String, corpus: Summary, played: Played) -> Self {
        let manifest = Manifest {
            format: FORMAT,
            bench_version: env!("CARGO_PKG_VERSION").to_owned(),
            gateway,
            corpus,
            requests: played.requests,
            failed_requests: played.failures.len(),
            lines: Line::all().map(|line| (line.name(), line.tally(&played.observations))).collect(),
        };
        Self { manifest, observations: played.observations }
    }

    pub fn read(folder: &Path) -> Result<Self> {
        ensure!(folder.is_dir(), "{} is not a run's folder", folder.display());
        let path = folder.join(OBSERVATIONS);
        let observations: Result<_, _> = serde_json::Deserializer::from_str(&read(&path)?).into_iter().collect();
        let observations = observations.with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self { manifest: Manifest::read(folder)?, observations })
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        let lines = self.observations.iter().map(|observation| Ok(serde_json::to_string(observation)? + "\n"));
        write(&folder.join(OBSERVATIONS), &lines.collect::<Result<String>>()?)?;
        write(&folder.join(MANIFEST), &(serde_json::to_string_pretty(&self.manifest)? + "\n"))?;
        write(&folder.join(REPORT), &report::html::page(self))
    }
}

fn read(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

pub fn write(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}
