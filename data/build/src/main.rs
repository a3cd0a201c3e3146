//! The steps of `data/rebuild` that share code with the filter, and a scorer.

mod labelled;
mod pack;
mod score;
mod train;

use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Pack the gathered word lists.
    Pack { lists: PathBuf, out: PathBuf },
    /// Train the name tagger on the gathered examples.
    Train { lists: PathBuf, out: PathBuf },
    /// Score detection with default settings on a file of labelled text.
    Score {
        /// JSON lines: {"text", "spans": [{"start", "end", "type"}]}, offsets in code points.
        file: PathBuf,
        #[arg(long)]
        name_threshold: Option<f32>,
        /// List every miss and false hit.
        #[arg(long)]
        misses: bool,
    },
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Pack { lists, out } => pack::run(&lists, &out),
        Command::Train { lists, out } => train::run(&lists, &out),
        Command::Score { file, name_threshold, misses } => score::run(&file, name_threshold, misses),
    }
}
