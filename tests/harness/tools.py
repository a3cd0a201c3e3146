"""Where the things under test, and the programs that tests need, are found. A missing one fails the test."""

import os
import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOOLS = Path(os.environ.get("UNDERSTUDY_TOOLS") or ROOT / ".tools")


def module() -> Path:
    return _built("UNDERSTUDY_WASM", ROOT / "dist/understudy.wasm", "make wasm")


def command() -> Path:
    """The `understudy` executable."""
    return _built("UNDERSTUDY_BIN", ROOT / "target/debug/understudy", "cargo build -p understudy-cli")


def envoy() -> Path:
    return _built("ENVOY_BIN", TOOLS / "bin/envoy", "make tools")


def program(name: str) -> Path:
    """redis-server, webdis, chromium and the like."""
    found = shutil.which(name, path=os.pathsep.join([str(TOOLS / "bin"), os.environ["PATH"]]))
    if not found:
        raise FileNotFoundError(f"{name} is not installed: run `make tools`")
    return Path(found)


def _built(variable: str, default: Path, remedy: str) -> Path:
    path = Path(os.environ.get(variable) or default).absolute()
    if not path.is_file():
        raise FileNotFoundError(f"{path} is missing: run `{remedy}` or set {variable}")
    return path
