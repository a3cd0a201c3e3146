//! Labelled text: one JSON record a line, `{"text", "spans": [{"start", "end", "type"}]}`, offsets in code points.

use std::fs;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Record {
    pub text: String,
    /// In bytes, once [`read`] returns them.
    pub spans: Vec<Labelled>,
}

#[derive(Deserialize)]
pub struct Labelled {
    start: usize,
    end: usize,
    #[serde(rename = "type")]
    pub kind: String,
}

impl Labelled {
    pub fn range(&self) -> Range<usize> {
        self.start..self.end
    }
}

pub fn read(path: &Path) -> Result<Vec<Record>> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let lines = text.trim_start_matches('\u{feff}').lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    lines.map(|(line, number)| record(line).with_context(|| format!("{}, line {number}", path.display()))).collect()
}

fn record(line: &str) -> Result<Record> {
    let mut record: Record = serde_json::from_str(line)?;
    let offsets: Vec<_> = record.text.char_indices().map(|(at, _)| at).chain([record.text.len()]).collect();
    for span in &mut record.spans {
        ensure!(
            span.start < span.end && span.end < offsets.len(),
            "the span {:?} is not within the text",
            span.range()
        );
        (span.start, span.end) = (offsets[span.start], offsets[span.end]);
    }
    Ok(record)
}
