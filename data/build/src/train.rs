//! Trains the tagger's networks on the very features that the filter computes.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;
use std::{fs, panic, thread};

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use understudy::detect::name::network::{CONTEXT_ROWS, Feature, Network, SPELLING_ROWS};
use understudy::detect::name::{spelling_rows, tagger};
use understudy::text::Passage;

use crate::labelled;

const RATE: f32 = 0.04;
const LEAST_COUNT: u32 = 12;

pub fn run(lists: &Path, out: &Path) -> Result<()> {
    let words = fs::read_to_string(lists.join("spelling.tsv")).context("cannot read spelling.tsv")?;
    let words = words.lines().filter_map(|line| line.split_once('\t'));
    let examples = words.map(|(word, label)| (spelling_rows(word), label == "1"));
    let spelling = fit::<4>(
        examples.collect(),
        &Plan { rows: SPELLING_ROWS, first_shared: 0, passes: 3, teachers: 0, dropout: 0.1, own_dropout: 0.0 },
    );
    write(out, "spelling", &spelling)?;

    let (mut cyrillic, mut latin) = (Vec::new(), Vec::new());
    for record in labelled::read(&lists.join("sentences.jsonl"))? {
        let names: Vec<_> = record.spans.iter().filter(|span| span.kind == "PERSON").map(|span| span.range()).collect();
        for example in tagger::examples(&Passage::prose(&record.text), &names, Network::new(&spelling)) {
            if example.cyrillic { &mut cyrillic } else { &mut latin }.push((example.rows, example.is_name));
        }
    }
    let plan = Plan {
        rows: CONTEXT_ROWS,
        first_shared: tagger::OWN_ROWS,
        passes: 4,
        teachers: 6,
        dropout: 0.35,
        own_dropout: 0.15,
    };
    let train = |script: &str, examples| write(out, script, &fit::<16>(examples, &plan));
    thread::scope(|scope| {
        let other = scope.spawn(|| train("cyrillic", cyrillic));
        train("latin", latin)?;
        other.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
    })
    .with_context(|| format!("cannot write to {}", out.display()))
}

fn write(out: &Path, network: &str, weights: &[u8]) -> io::Result<()> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(weights)?;
    fs::write(out.join(format!("{network}.weights.gz")), encoder.finish()?)
}

struct Plan {
    rows: usize,
    /// Rows from here on are hashed. They start at zero, so that a value never seen in training says nothing.
    first_shared: usize,
    passes: usize,
    /// One network's guesses on unfamiliar text depend much on its luck, so it learns the mean guess of this many.
    teachers: usize,
    /// The share of hashed features hidden from each example, so that no single word is leant on.
    dropout: f32,
    /// The same for the other features.
    own_dropout: f32,
}

/// Logistic loss, AdaGrad. Returns the bytes of a [`Network`].
fn fit<const WIDTH: usize>(mut examples: Vec<(Vec<Feature>, bool)>, plan: &Plan) -> Vec<u8> {
    let owners = owners(&examples, plan.rows);
    for (features, _) in &mut examples {
        features.retain(|feature| owners[usize::from(feature.row)] == feature.tag);
    }
    let mut random = Random(1);
    let mut train =
        |answer: &dyn Fn(&[usize], bool) -> f32| Model::<WIDTH>::trained(&examples, plan, &mut random, answer);
    let teachers: Vec<_> = (0..plan.teachers).map(|_| train(&|_, is_name| f32::from(is_name))).collect();
    let pupil = train(&|rows, is_name| match teachers.len() {
        0 => f32::from(is_name),
        count => probability(teachers.iter().map(|teacher| teacher.guess(rows).1).sum::<f32>() / count as f32),
    });
    pupil.to_bytes(&owners)
}

fn probability(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The tag of the most frequent feature in each row, if it is frequent enough to learn anything about.
fn owners(examples: &[(Vec<Feature>, bool)], rows: usize) -> Vec<u8> {
    let mut counts = vec![BTreeMap::<u8, u32>::new(); rows];
    for feature in examples.iter().flat_map(|(features, _)| features) {
        *counts[usize::from(feature.row)].entry(feature.tag).or_default() += 1;
    }
    let owner = |tags: BTreeMap<u8, u32>| {
        tags.into_iter().filter(|(_, count)| *count >= LEAST_COUNT).max_by_key(|(_, count)| *count)
    };
    counts.into_iter().map(|tags| owner(tags).map_or(Feature::NOBODY, |(tag, _)| tag)).collect()
}

#[derive(Clone, Copy)]
struct Weight {
    value: f32,
    squared_gradients: f32,
}

impl Weight {
    fn new(value: f32) -> Self {
        Self { value, squared_gradients: 0.05 }
    }

    fn descend(&mut self, gradient: f32) {
        self.squared_gradients += gradient * gradient;
        self.value -= RATE * gradient / self.squared_gradients.sqrt();
    }
}

struct Model<const WIDTH: usize> {
    rows: Vec<[Weight; WIDTH]>,
    output: [Weight; WIDTH],
    bias: Weight,
}

impl<const WIDTH: usize> Model<WIDTH> {
    fn new(plan: &Plan, random: &mut Random) -> Self {
        let spread = |row| if row < plan.first_shared { 0.1 } else { 0.002 };
        let row = |row| std::array::from_fn(|_| Weight::new((random.unit() - 0.45) * spread(row)));
        let output = std::array::from_fn(|unit| Weight::new(if unit % 2 == 0 { 0.5 } else { -0.5 }));
        Self { rows: (0..plan.rows).map(row).collect(), output, bias: Weight::new(0.0) }
    }

    /// `answer` gives the probability to aim at, from an example's rows and its label.
    fn trained(
        examples: &[(Vec<Feature>, bool)],
        plan: &Plan,
        random: &mut Random,
        answer: &dyn Fn(&[usize], bool) -> f32,
    ) -> Self {
        let (mut model, mut order) = (Self::new(plan, random), Vec::from_iter(examples));
        for _ in 0..plan.passes {
            for at in (1..order.len()).rev() {
                order.swap(at, random.next() as usize % (at + 1));
            }
            for (features, is_name) in &order {
                let dropout = |row: usize| if row < plan.first_shared { plan.own_dropout } else { plan.dropout };
                let rows: Vec<_> =
                    features.iter().map(|it| usize::from(it.row)).filter(|row| random.unit() > dropout(*row)).collect();
                model.learn(&rows, answer(&rows, *is_name));
            }
        }
        model
    }

    /// The hidden layer, and the log odds.
    fn guess(&self, rows: &[usize]) -> ([f32; WIDTH], f32) {
        let mut hidden = [0.0; WIDTH];
        for row in rows {
            hidden.iter_mut().zip(&self.rows[*row]).for_each(|(sum, weight)| *sum += weight.value);
        }
        // The last byte of a row holds its tag.
        hidden[WIDTH - 1] = 0.0;
        let hidden = hidden.map(|sum: f32| sum.max(0.0));
        (
            hidden,
            self.bias.value + hidden.iter().zip(&self.output).map(|(unit, weight)| unit * weight.value).sum::<f32>(),
        )
    }

    /// One step on one example.
    fn learn(&mut self, rows: &[usize], answer: f32) {
        let (hidden, odds) = self.guess(rows);
        let error = probability(odds) - answer;
        if error.abs() > 0.001 {
            let gradients: [f32; WIDTH] =
                std::array::from_fn(|unit| if hidden[unit] > 0.0 { error * self.output[unit].value } else { 0.0 });
            for row in rows {
                self.rows[*row].iter_mut().zip(gradients).for_each(|(weight, gradient)| weight.descend(gradient));
            }
            self.output.iter_mut().zip(hidden).for_each(|(weight, unit)| weight.descend(error * unit));
            self.bias.descend(error);
        }
    }

    fn to_bytes(&self, owners: &[u8]) -> Vec<u8> {
        let step =
            self.rows.iter().flatten().map(|weight| weight.value.abs()).fold(f32::MIN_POSITIVE, f32::max) / 127.0;
        let output = self.output[..WIDTH - 1].iter().map(|weight| weight.value * step).chain([self.bias.value]);
        let byte = |weight: &Weight| ((weight.value / step).round() as i8).cast_unsigned();
        let rows =
            self.rows.iter().zip(owners).flat_map(|(row, owner)| row[..WIDTH - 1].iter().map(byte).chain([*owner]));
        output.flat_map(f32::to_le_bytes).chain(rows).collect()
    }
}

/// A fixed sequence (a linear congruential generator), so that training repeats exactly.
struct Random(u64);

impl Random {
    fn next(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 32) as u32
    }

    fn unit(&mut self) -> f32 {
        self.next() as f32 / u32::MAX as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_network_has_learnt_what_no_linear_model_can() {
        let cases = [([0, 2], false), ([0, 3], true), ([1, 2], true), ([1, 3], false)];
        let cases = cases.map(|(rows, is_name)| (rows.map(Feature::own), is_name));
        let examples = cases.iter().cycle().take(2000).map(|(rows, is_name)| (rows.to_vec(), *is_name)).collect();
        let bytes = fit::<16>(
            examples,
            &Plan { rows: 4, first_shared: 4, passes: 4, teachers: 2, dropout: 0.0, own_dropout: 0.0 },
        );
        for (rows, is_name) in cases {
            assert_eq!(Network::<16>::new(&bytes).log_odds(&rows) > 0.0, is_name);
        }
    }
}
