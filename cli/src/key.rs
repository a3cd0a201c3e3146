//! Making a key, and keeping it in a file.

use std::fs::{self, DirBuilder};
use std::io::{ErrorKind, Write};
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use tempfile::NamedTempFile;
use understudy::keys::Key;

use crate::{input, settings};

pub const VARIABLE: &str = "UNDERSTUDY_KEY";

pub fn generate() -> Result<String> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(|error| anyhow!("the system gives no random bytes: {error}"))?;
    Ok(BASE64_STANDARD.encode(bytes))
}

/// For a run that needs no lasting key, yet can be repeated.
pub fn inherited_or_new() -> Result<String> {
    settings::variable(VARIABLE).map_or_else(generate, Ok)
}

pub fn default_file() -> Result<PathBuf> {
    Ok(crate::gateway::user_folder("XDG_CONFIG_HOME", ".config")?.join("key"))
}

/// The key in `path`, which is made on first use.
pub fn from_file(path: &Path) -> Result<String> {
    if !path.exists() {
        create(path).with_context(|| format!("cannot create the key file {}", path.display()))?;
    }
    let key = input::read(path)?.trim().to_owned();
    ensure!(!is_public(path), "anyone can read the key file; run `chmod 600 {}`", path.display());
    key.parse::<Key>().map_err(|error| anyhow!("the key in {} {error}", path.display()))?;
    Ok(key)
}

pub fn is_public(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o004 != 0)
}

/// The file appears whole and at mode 0600. Of two gateways that start together, both use the first one's key.
fn create(path: &Path) -> Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().context("it has no folder")?;
    DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
    let mut draft = NamedTempFile::new_in(folder)?;
    writeln!(draft, "{}", generate()?)?;
    draft.as_file().sync_all()?;
    match draft.persist_noclobber(&path) {
        Err(failure) if failure.error.kind() != ErrorKind::AlreadyExists => Err(failure.error.into()),
        _ => Ok(()),
    }
}
