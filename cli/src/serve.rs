//! `understudy serve`

use std::io::Write;
use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::num::NonZeroU16;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::gateway::{Endpoint, Gateway, Interrupt, Plan, Programs};
use crate::settings::{self, Settings};
use crate::style::{FAINT, GOOD, STRONG, warn};
use crate::{input, key};

#[derive(clap::Args)]
pub struct Args {
    /// The provider, such as https://api.openai.com or https://openrouter.ai/api/v1
    #[arg(long, value_name = "URL")]
    upstream: String,
    /// A port on loopback, or HOST:PORT
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080", value_parser = address)]
    listen: SocketAddr,
    /// The plugin's configuration, a JSON file
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Holds the key, and is made on first use [default: UNDERSTUDY_KEY if set, else ~/.config/understudy/key]
    #[arg(long, value_name = "FILE")]
    key_file: Option<PathBuf>,
    /// Keep the vault in Redis or Valkey too, through the Webdis at this URL
    #[arg(long, value_name = "URL")]
    vault_url: Option<String>,
    /// Trust these certificates (PEM) in place of the system's
    #[arg(long, value_name = "FILE")]
    ca_file: Option<PathBuf>,
    /// Serve /stats/prometheus and /ready on this port or HOST:PORT
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    metrics: Option<SocketAddr>,
    /// Envoy's worker threads; each holds a copy of the module
    #[arg(long, value_name = "N", default_value = "2")]
    workers: NonZeroU16,
    #[command(flatten)]
    programs: Programs,
}

pub fn run(args: Args) -> Result<()> {
    // The URLs are parsed here because clap would quote a bad one, password and all.
    let upstream = args.upstream.parse().context("--upstream")?;
    let vault = args.vault_url.as_deref().map(str::parse::<Endpoint>).transpose().context("--vault-url")?;
    let mut settings = settings::read(args.config.as_deref())?;
    if let (Some(path), Some(secret)) = (&args.config, settings::secret_in(&settings))
        && key::is_public(path)
    {
        warn(&format!("{} holds `{secret}`, and anyone can read it", input::name(path)));
    }
    // Clients call the gateway's own address, so a list of providers would match nothing and all would pass unmasked.
    if settings.remove("hosts").is_some() {
        warn("`hosts` is ignored: `serve` protects all that it forwards");
    }
    let programs = args.programs.find()?;
    let (key, key_source) = choose_key(&mut settings, args.key_file)?;
    let plan = Plan {
        upstream,
        vault,
        settings,
        key,
        listen: args.listen,
        metrics: args.metrics,
        ca_file: args.ca_file,
        workers: args.workers,
        shows_log: true,
    };

    let interrupt = Interrupt::catch()?;
    let gateway = Gateway::start_unless(&interrupt, &programs, &plan)?;
    let Some(gateway) = gateway else { return Ok(()) };
    announce(&gateway, &plan.upstream, &key_source)?;
    gateway.run_until(&interrupt)
}

/// The key and where it came from. It leaves the settings, so that it reaches Envoy through the environment alone.
fn choose_key(settings: &mut Settings, file: Option<PathBuf>) -> Result<(String, String)> {
    let configured = settings.remove("key").and_then(|key| Some((key.as_str()?.into(), "the configuration".into())));
    let inherited = || Some((settings::variable(key::VARIABLE)?, key::VARIABLE.into()));
    let file = match (file, configured.or_else(inherited)) {
        (Some(file), _) => file,
        (None, Some(given)) => return Ok(given),
        (None, None) => key::default_file()?,
    };
    Ok((key::from_file(&file)?, file.display().to_string()))
}

fn announce(gateway: &Gateway, upstream: &Endpoint, key_source: &str) -> Result<()> {
    let mut out = anstream::stderr();
    let url = gateway.url();
    let version = if upstream.base_path().is_empty() || upstream.base_path().ends_with("/v1") { "/v1" } else { "" };
    writeln!(out, "{GOOD}Understudy is ready{GOOD:#} at {STRONG}{url}{STRONG:#}, in front of {upstream}\n")?;
    let url = url.replace("//0.0.0.0", "//127.0.0.1").replace("//[::]", "//[::1]");
    writeln!(out, "  export OPENAI_BASE_URL={url}{version}")?;
    writeln!(out, "  export ANTHROPIC_BASE_URL={url}\n")?;
    Ok(writeln!(out, "{FAINT}The key is from {key_source}. Ctrl-C stops the gateway.{FAINT:#}")?)
}

pub fn address(text: &str) -> Result<SocketAddr> {
    if let Ok(port) = text.trim_start_matches(':').parse() {
        return Ok((Ipv4Addr::LOCALHOST, port).into());
    }
    // `localhost` can name both families, and clients try IPv4 when in doubt.
    let found = text.to_socket_addrs().ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.context("expected a port, or HOST:PORT")
}
