//! The last step of `make wasm`. A request runs much code once, so it waits for that code to come from memory. With
//! branch hints, V8 moves what is seldom run out of the way. A hint cannot change what the module does. The file
//! also loses its long runs of zeros.

mod branches;
mod counting;
mod host;
#[cfg(test)]
mod tests;
mod traffic;
mod zeros;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;

#[derive(Parser)]
#[command(about)]
struct Arguments {
    /// The module as cargo built it.
    module: PathBuf,
    /// Where to write it with its hints.
    out: PathBuf,
    /// Texts to send through it.
    #[arg(required = true)]
    samples: Vec<PathBuf>,
}

fn main() -> Result<()> {
    let Arguments { module, out, samples } = Arguments::parse();
    let read = |path: &PathBuf| fs::read(path).with_context(|| format!("cannot read {}", path.display()));
    let module = zeros::without_runs(&read(&module)?)?;
    let samples = samples.iter().map(|path| Ok(String::from_utf8_lossy(&read(path)?).into_owned()));
    let mut host = host::Host::start(&counting::instrumented(&module)?, traffic::CONFIGURATION)?;
    traffic::play(&mut host, &samples.collect::<Result<Vec<_>>>()?)?;
    let hinted = branches::with_hints(&module, &host.into_counts())?;
    fs::write(&out, hinted).with_context(|| format!("cannot write {}", out.display()))
}
