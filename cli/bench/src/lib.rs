//! Measures whether a masking gateway keeps an agent working.

use std::process::ExitCode;

/// The arguments of `understudy bench`.
#[derive(clap::Args)]
pub struct Args {
    /// The gateway under test, already running; without it the bench starts Understudy
    #[arg(long)]
    base_url: Option<String>,
}

/// A running gateway, which stops when it is dropped.
pub trait Gateway {
    /// Where a client sends its requests, such as `http://127.0.0.1:10000`, with or without `/v1`.
    fn base_url(&self) -> String;
}

/// Runs the command. `launch` starts Understudy in front of the given upstream, `http://127.0.0.1:PORT`.
pub fn run(args: Args, launch: &dyn Fn(&str) -> anyhow::Result<Box<dyn Gateway>>) -> anyhow::Result<ExitCode> {
    let _ = (args.base_url, launch);
    anyhow::bail!("the bench has no corpus yet")
}
