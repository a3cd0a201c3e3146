"""The Makefile's packaging targets, on the module and the command under test."""

import subprocess

from . import tools


def make(*args: str) -> None:
    built = ["--old-file=wasm", f"MODULE={tools.module()}"]
    built += ["--old-file=shipped-command", f"SHIPPED_COMMAND={tools.command()}"]
    subprocess.run(["make", "--directory", str(tools.ROOT), *built, *args], check=True)
