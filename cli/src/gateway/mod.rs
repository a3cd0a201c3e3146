//! The filter in an Envoy that this process starts and stops.

mod bootstrap;
mod endpoint;
mod programs;

use std::fs::{self, File};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::num::NonZeroU16;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use tempfile::TempDir;

pub use self::endpoint::Endpoint;
use self::programs::Found;
pub use self::programs::{Programs, fetch_envoy, user_folder};
use crate::key;
use crate::settings::Settings;

const POLL: Duration = Duration::from_millis(50);
const START_LIMIT: Duration = Duration::from_secs(180);
const STOP_LIMIT: Duration = Duration::from_secs(5);
const LOG_FILE: &str = "envoy.log";

pub struct Plan {
    pub upstream: Endpoint,
    pub vault: Option<Endpoint>,
    pub settings: Settings,
    pub key: String,
    pub listen: SocketAddr,
    pub metrics: Option<SocketAddr>,
    pub ca_file: Option<PathBuf>,
    pub workers: NonZeroU16,
    /// Whether Envoy's warnings and the audit records go to the terminal.
    pub shows_log: bool,
}

impl Plan {
    /// Default settings, on a free port.
    pub fn throwaway(upstream: Endpoint, key: String) -> Self {
        Self {
            upstream,
            vault: None,
            settings: Settings::new(),
            key,
            listen: (Ipv4Addr::LOCALHOST, 0).into(),
            metrics: None,
            ca_file: None,
            workers: NonZeroU16::MIN,
            shows_log: false,
        }
    }
}

/// Set by Ctrl-C and its relatives.
#[derive(Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub fn catch() -> Result<Self> {
        let interrupt = Self::default();
        for signal in [SIGINT, SIGTERM, SIGHUP] {
            // `nohup` has the process ignore a hang-up, and that must hold.
            // SAFETY: ignoring a signal runs no code; the real handler is installed next.
            if signal != SIGHUP || unsafe { libc::signal(signal, libc::SIG_IGN) } != libc::SIG_IGN {
                signal_hook::flag::register(signal, Arc::clone(&interrupt.0))?;
            }
        }
        Ok(interrupt)
    }

    fn came(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Stops when it is dropped.
pub struct Gateway {
    envoy: Child,
    address: SocketAddr,
    folder: TempDir,
}

impl Gateway {
    /// Returns once the gateway takes requests.
    pub fn start(programs: &Found, plan: &Plan) -> Result<Self> {
        Self::start_unless(&Interrupt::default(), programs, plan)?.context("interrupted")
    }

    pub fn start_unless(interrupt: &Interrupt, programs: &Found, plan: &Plan) -> Result<Option<Self>> {
        let mut gateway = Self::spawn(programs, plan)?;
        let started = Instant::now();
        // Envoy listens only when its workers have loaded the module.
        while TcpStream::connect(gateway.address).is_err() {
            if interrupt.came() {
                return Ok(None);
            }
            gateway.ensure_running()?;
            ensure!(started.elapsed() < START_LIMIT, "Envoy is not ready after {} s", START_LIMIT.as_secs());
            sleep(POLL);
        }
        Ok(Some(gateway))
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub fn run_until(mut self, interrupt: &Interrupt) -> Result<()> {
        while !interrupt.came() {
            self.ensure_running()?;
            sleep(POLL);
        }
        Ok(())
    }

    fn spawn(programs: &Found, plan: &Plan) -> Result<Self> {
        let address = claim(plan.listen)?;
        if let Some(metrics) = plan.metrics {
            ensure!(claim(metrics)?.port() != address.port(), "the metrics need a port of their own");
        }
        // The settings can hold secrets, and the admin socket lives here too.
        let folder =
            tempfile::Builder::new().prefix("understudy-").permissions(PermissionsExt::from_mode(0o700)).tempdir()?;
        fs::write(folder.path().join("envoy.json"), bootstrap::build(plan, address, &programs.module)?.to_string())?;

        let mut command = Command::new(&programs.envoy);
        command.current_dir(&folder).stdin(Stdio::null()).env(key::VARIABLE, &plan.key);
        command.args(["--config-path", "envoy.json", "--concurrency", &plan.workers.to_string()]);
        command.args([
            "--disable-hot-restart",
            "--file-flush-interval-msec",
            "200",
            "--log-format",
            "%Y-%m-%d %T %l: %v",
        ]);
        command.args(["--log-level", "error", "--component-log-level", "wasm:info"]);
        if !plan.shows_log {
            command.stdout(Stdio::null()).stderr(File::create(folder.path().join(LOG_FILE))?);
        }
        tie_to_this_process(&mut command, plan);
        let envoy = command.spawn().with_context(|| format!("cannot run {}", programs.envoy.display()))?;
        Ok(Self { envoy, address, folder })
    }

    fn ensure_running(&mut self) -> Result<()> {
        if let Some(status) = self.envoy.try_wait()? {
            let log = fs::read_to_string(self.folder.path().join(LOG_FILE)).unwrap_or_default();
            bail!("{}", format!("Envoy stopped ({status})\n{log}").trim_end());
        }
        Ok(())
    }
}

impl Drop for Gateway {
    fn drop(&mut self) {
        let asked = Instant::now();
        if let Ok(None) = self.envoy.try_wait() {
            // SAFETY: the child has not been reaped, so the id is still its own. SIGTERM lets it flush its logs.
            unsafe { libc::kill(self.envoy.id().cast_signed(), SIGTERM) };
        }
        while matches!(self.envoy.try_wait(), Ok(None)) && asked.elapsed() < STOP_LIMIT {
            sleep(POLL);
        }
        let _ = self.envoy.kill().and_then(|()| self.envoy.wait());
    }
}

/// Checks that `address` is free and fills in port 0. Envoy would share a port with another Envoy without a word.
fn claim(address: SocketAddr) -> Result<SocketAddr> {
    TcpListener::bind(address)
        .and_then(|probe| probe.local_addr())
        .with_context(|| format!("cannot listen on {address}"))
}

fn tie_to_this_process(command: &mut Command, plan: &Plan) {
    if plan.shows_log {
        // Ctrl-C then reaches this process alone, which tells a stop that was asked for from a crash.
        command.process_group(0);
    }
    #[cfg(target_os = "linux")]
    // SAFETY: prctl is safe to call between fork and exec.
    unsafe {
        command.pre_exec(|| {
            libc::prctl(libc::PR_SET_PDEATHSIG, SIGTERM);
            Ok(())
        });
    }
}
