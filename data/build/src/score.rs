//! Scores masking on labelled text. Each record is the first message of a conversation.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use anyhow::Result;
use serde_json::json;
use understudy::config::Config;
use understudy::exchange::preview;
use understudy::text::{Passage, Script, Word};

use crate::labelled::{self, Record};

/// Stand-ins are drawn and thrown away, so any key serves.
const KEY: &str = "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=";

pub fn run(path: &Path, name_threshold: Option<f32>, show_misses: bool) -> Result<()> {
    let mut settings = json!({"key": KEY});
    if let Some(threshold) = name_threshold {
        settings["name_threshold"] = threshold.into();
    }
    let config = Config::from_json(settings.to_string().as_bytes(), &|_| None)?;
    let mut score = Score::default();
    for record in labelled::read(path)? {
        let found = preview(&config, &record.text)?.findings;
        score.add(&record, &found.into_iter().map(|finding| finding.range).collect::<Vec<_>>());
    }
    if show_misses {
        score.misses.iter().for_each(|miss| println!("{miss}"));
    }
    let lines = score.hidden.iter().map(|(kind, share)| (format!("hidden {kind}"), share));
    for (line, (hits, total)) in
        lines.chain([("precision".to_owned(), &score.precision)]).filter(|(_, share)| share.1 > 0)
    {
        println!("{line:24} {hits:5}/{total:<5} {:5.1}%", 100.0 * f64::from(*hits) / f64::from(*total));
    }
    let false_hits = f64::from(score.precision.1 - score.precision.0);
    println!("false hits per 100 KB    {:.1}", false_hits * 100_000.0 / score.bytes.max(1) as f64);
    Ok(())
}

/// Shares are (hits, total).
#[derive(Default)]
struct Score {
    hidden: BTreeMap<String, (u32, u32)>,
    precision: (u32, u32),
    bytes: usize,
    misses: Vec<String>,
}

impl Score {
    fn add(&mut self, record: &Record, found: &[Range<usize>]) {
        let passage = Passage::prose(&record.text);
        let words = |range: Range<usize>| {
            passage.words[passage.word_at(range.start)..].iter().take_while(move |word| word.start() < range.end)
        };
        let size = |word: &Word| passage.spelling(word).chars().count();
        self.bytes += record.text.len();
        for span in &record.spans {
            let telling = |word: &&Word| {
                word.script == Script::Han || size(word) > if word.script == Script::Digits { 1 } else { 2 }
            };
            let only_short = !words(span.range()).any(|word| telling(&word));
            let mut needed = words(span.range()).filter(|word| only_short || telling(word));
            let hidden =
                needed.all(|word| found.iter().any(|range| range.start <= word.start() && word.end() <= range.end));
            count(self.hidden.entry(span.kind.clone()).or_default(), hidden);
            if !hidden {
                self.misses.push(format!("missed {}: {}", span.kind, in_context(&record.text, span.range())));
            }
        }
        for range in found {
            let is_labelled = |word: &&Word| record.spans.iter().any(|span| span.range().contains(&word.start()));
            let labelled: usize = words(range.clone()).filter(is_labelled).map(size).sum();
            let right = 2 * labelled >= words(range.clone()).map(size).sum();
            count(&mut self.precision, right);
            if !right {
                self.misses.push(format!("false hit: {}", in_context(&record.text, range.clone())));
            }
        }
    }
}

fn count(share: &mut (u32, u32), hit: bool) {
    *share = (share.0 + u32::from(hit), share.1 + 1);
}

fn in_context(text: &str, range: Range<usize>) -> String {
    let before = &text[text.floor_char_boundary(range.start.saturating_sub(30))..range.start];
    let after = &text[range.end..text.ceil_char_boundary(range.end + 30)];
    format!("{before}⟦{}⟧{after}", &text[range]).replace(char::is_control, " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_a_name_is_a_miss_and_an_initial_may_stay() {
        let text = r#"{"text": "Ann Lee met J. Brown at noon", "spans": [
            {"start": 0, "end": 7, "type": "PERSON"}, {"start": 12, "end": 20, "type": "PERSON"}]}"#;
        let mut score = Score::default();
        score.add(&serde_json::from_str(text).unwrap(), &[0..3, 15..20, 24..28]);
        assert_eq!((score.hidden["PERSON"], score.precision), ((1, 2), (2, 3)));
    }
}
