//! `understudy check`

mod manifest;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use self::manifest::Plugin;
use crate::input;
use crate::settings::{self, Settings};
use crate::style::{BAD, GOOD, printable, warn};

#[derive(clap::Args)]
pub struct Args {
    /// A plugin configuration, an Envoy configuration, or Istio or Envoy Gateway manifests; `-` is standard input
    #[arg(value_name = "CONFIG", required = true)]
    files: Vec<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let mut out = anstream::stdout();
    let mut faults = 0;
    for outcome in args.files.iter().flat_map(|path| check_file(path)) {
        match outcome {
            Ok(place) => writeln!(out, "{GOOD}ok{GOOD:#} {}", printable(&place))?,
            Err(fault) => {
                faults += 1;
                anstream::eprintln!("{BAD}invalid{BAD:#} {}", printable(&format!("{fault:#}")));
            }
        }
    }
    ensure!(
        faults == 0,
        "{faults} {} the check",
        if faults == 1 { "configuration fails" } else { "configurations fail" }
    );
    Ok(())
}

/// For each plugin configuration in the file, where it is or what is wrong with it.
fn check_file(path: &Path) -> Vec<Result<String>> {
    let name = input::name(path);
    match input::read(path).and_then(|text| manifest::plugins(&text).map_err(|error| error.context(name.clone()))) {
        Ok(plugins) => plugins.iter().map(|plugin| check(&name, plugin)).collect(),
        Err(fault) => vec![Err(fault)],
    }
}

fn check(file: &str, plugin: &Plugin) -> Result<String> {
    let place = plugin.owner.as_ref().map_or_else(|| file.to_owned(), |owner| format!("{file}: {owner}"));
    let config = settings::judge(&plugin.json).map_err(|error| error.context(place.clone()))?;
    let written: Settings = serde_json::from_str(&plugin.json).unwrap_or_default();
    let exposed = settings::secret_in(&written).filter(|_| plugin.owner.is_some());
    let exposed = exposed.map(|name| format!("`{name}` belongs in the proxy's environment, not in a manifest"));
    for warning in config.warnings.iter().chain(&exposed) {
        warn(&printable(&format!("{place}: {warning}")));
    }
    Ok(place)
}
