//! The steps of `data/rebuild` that share code with the filter.

mod pack;

use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Pack the gathered word lists.
    Pack { lists: PathBuf, out: PathBuf },
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Pack { lists, out } => pack::run(&lists, &out),
    }
}
