//! `understudy bench` and its subcommands.

use std::io::{IsTerminal, Write, stderr, stdout};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use crate::case::{self, Case};
use crate::corpus::{self, KnowsName, Summary};
use crate::provider::Provider;
use crate::runner::{Played, Runner};
use crate::saved::{self, Manifest, Run};
use crate::{Gateway, reference, report};

/// Where the provider listens for a gateway that was configured beforehand.
const PROVIDER_PORT: u16 = 8399;

type Launch<'a> = &'a dyn Fn(&str) -> Result<Box<dyn Gateway>>;

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    measure: Measure,
    /// Lets the manifest say how many of the corpus's names the filter's word lists know.
    #[arg(skip)]
    pub knows_name: Option<KnowsName>,
}

#[derive(clap::Args)]
struct Measure {
    /// A gateway that is already running, and forwards to the bench's --listen address
    #[arg(long, value_name = "URL", conflicts_with = "gateway")]
    base_url: Option<String>,
    /// The gateway to start when there is no --base-url
    #[arg(long, value_enum, default_value = "understudy")]
    gateway: BuiltIn,
    /// Where the bench serves as the provider [default: 127.0.0.1:8399 with --base-url, otherwise a free port]
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<SocketAddr>,
    /// The model to ask the gateway for
    #[arg(long, default_value = "bench")]
    model: String,
    /// The key that the gateway expects from its clients
    #[arg(long, env = "UNDERSTUDY_BENCH_API_KEY", hide_env_values = true, default_value = "bench")]
    api_key: String,
    /// Case files (JSON Lines) to play instead of the built-in corpus
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with = "seed")]
    cases: Vec<PathBuf>,
    /// Another seed gives the same templates other values
    #[arg(long, default_value_t = corpus::SEED)]
    seed: u64,
    /// Dialogues played at once
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..))]
    jobs: u8,
    /// What to call the gateway in tables
    #[arg(long)]
    name: Option<String>,
    /// The folder for the manifest, observations and report [default: bench-runs/NAME]
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// Exit with 1 if a line is worse than in this earlier run, or its manifest
    #[arg(long, value_name = "RUN")]
    floor: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum BuiltIn {
    Understudy,
    Passthrough,
    Regex,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Test whether two runs differ (McNemar) or are equivalent (TOST)
    Compare {
        first: PathBuf,
        second: PathBuf,
        /// The largest difference that counts as none, in percentage points
        #[arg(long, default_value_t = 2.0)]
        margin: f64,
    },
    /// Print runs, or their manifests, side by side as a Markdown table
    Table {
        #[arg(required = true)]
        runs: Vec<PathBuf>,
    },
    /// Describe the built-in corpus, write it out, or check that it reproduces
    Corpus {
        #[arg(long, default_value_t = corpus::SEED)]
        seed: u64,
        /// Write the cases to this file
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
        /// Fail unless the corpus has the published digest
        #[arg(long)]
        check: bool,
        /// Print only the digest
        #[arg(long)]
        digest: bool,
    },
}

/// Runs the command. `launch` starts Understudy in front of the given upstream, `http://127.0.0.1:PORT`.
pub fn run(args: Args, launch: Launch) -> Result<ExitCode> {
    let output = match args.command {
        None => return args.measure.run(args.knows_name, launch),
        Some(Command::Compare { first, second, margin }) => {
            ensure!(margin > 0.0 && margin < 100.0, "--margin is in percentage points, above 0 and below 100");
            let (first, second) = (Run::read(&first)?, Run::read(&second)?);
            second.manifest.check_same_cases(&first.manifest.corpus)?;
            report::comparison(&first, &second, margin)
        }
        Some(Command::Table { runs }) => {
            let runs = runs.iter().map(|path| Manifest::read(path)).collect::<Result<Vec<_>>>()?;
            runs.iter().try_for_each(|run| run.check_same_cases(&runs[0].corpus))?;
            report::side_by_side(&runs.iter().collect::<Vec<_>>())
        }
        Some(Command::Corpus { seed, out, check, digest }) => {
            let cases = corpus::generate(seed)?;
            let summary = Summary::of(&cases, Some(seed), args.knows_name)?;
            let (ours, published) = (&summary.digest, corpus::DIGEST);
            ensure!(!check || ours == published, "the corpus has the digest {ours}, not the published {published}");
            if let Some(path) = out {
                saved::write(&path, &corpus::to_json_lines(&cases)?)?;
            }
            (if digest { summary.digest } else { serde_json::to_string_pretty(&summary)? }) + "\n"
        }
    };
    print(&output)?;
    Ok(ExitCode::SUCCESS)
}

impl Measure {
    fn run(self, knows_name: Option<KnowsName>, launch: Launch) -> Result<ExitCode> {
        let cases = if self.cases.is_empty() { corpus::generate(self.seed)? } else { read_cases(&self.cases)? };
        let summary = Summary::of(&cases, self.cases.is_empty().then_some(self.seed), knows_name)?;
        let floor = self.floor.as_deref().map(Manifest::read).transpose()?;
        floor.iter().try_for_each(|floor| floor.check_same_cases(&summary))?;
        let name = self.name();
        let slug = name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "-");
        let folder = self.out.clone().unwrap_or_else(|| Path::new("bench-runs").join(slug));
        std::fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;

        let played = self.play(&cases, launch)?;
        if let Some(first) = played.failures.first() {
            eprintln!("{} requests failed, and their values count as lost. The first: {first}", played.failures.len());
        }
        let run = Run::new(name, summary, played);
        run.write(&folder)?;
        print(&format!("{}\n{}", report::breakdowns(&run), report::side_by_side(&[&run.manifest])))?;
        eprintln!("Report: {}", folder.join(saved::REPORT).display());

        let drops = floor.map(|floor| run.manifest.drops_from(&floor)).unwrap_or_default();
        drops.iter().for_each(|drop| eprintln!("Worse than the floor: {drop}"));
        Ok(if drops.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn name(&self) -> String {
        let default = match (&self.base_url, self.gateway) {
            (Some(_), _) => "gateway",
            (None, BuiltIn::Understudy) => "Understudy",
            (None, BuiltIn::Passthrough) => "passthrough",
            (None, BuiltIn::Regex) => "naive regex",
        };
        self.name.as_deref().unwrap_or(default).to_owned()
    }

    fn play(&self, cases: &[Case], launch: Launch) -> Result<Played> {
        let port = if self.base_url.is_some() { PROVIDER_PORT } else { 0 };
        let provider = Provider::start(self.listen.unwrap_or((Ipv4Addr::LOCALHOST, port).into()))?;
        let gateway = match (&self.base_url, self.gateway) {
            (Some(url), _) => Box::new(Running(url.clone())),
            (None, BuiltIn::Understudy) => launch(&provider.url())?,
            (None, BuiltIn::Passthrough) => reference::start(reference::Passthrough, &provider.url())?,
            (None, BuiltIn::Regex) => reference::start(reference::NaiveRegex, &provider.url())?,
        };
        let runner = Runner::connect(&provider, &gateway.base_url(), &self.api_key, &self.model)?;
        runner.play(cases, self.jobs.into(), |done| show_progress(done, cases.len()))
    }
}

/// A gateway that the user started.
struct Running(String);

impl Gateway for Running {
    fn base_url(&self) -> String {
        self.0.clone()
    }
}

fn read_cases(paths: &[PathBuf]) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for path in paths {
        let read = || case::parse(&std::fs::read(path)?);
        cases.extend(read().with_context(|| format!("cannot read cases from {}", path.display()))?);
    }
    case::check_ids(&cases)?;
    Ok(cases)
}

/// One line that counts up on a terminal; a line for each tenth in a log.
fn show_progress(done: usize, total: usize) {
    if stderr().is_terminal() {
        eprint!("\r{done}/{total} dialogues{}", if done == total { "\n" } else { "" });
    } else if done * 10 / total != (done - 1) * 10 / total {
        eprintln!("{done}/{total} dialogues");
    }
}

/// A reader that leaves early, such as `head`, is no error.
fn print(text: &str) -> Result<()> {
    match stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
