"""Markdown, ready for the docs."""

import os
import platform
import re
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path

from harness import tools

Row = list[str | int | float]


def figure(number: float) -> str:
    """Three significant digits, or all that stand before the point."""
    size = abs(number)
    return f"{number:,.{0 if size >= 100 else 1 if size >= 10 else 2 if size >= 1 else 3}f}"


def table(title: str, head: Sequence[str], rows: Iterable[Row]) -> None:
    """Prints each row as soon as it is measured."""
    print(f"\n### {title}\n\n| {' | '.join(head)} |\n|{'---|' * len(head)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(_cell, row))} |", flush=True)


def machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    # Envoy prints "version: COMMIT/VERSION/…".
    version = subprocess.check_output([tools.envoy(), "--version"], text=True).split("version:")[1].split("/")[1]
    return (
        f"{model[1] if model else platform.machine()}, {len(os.sched_getaffinity(0))} cores, {memory:.0f} GiB, Linux; "
        f"Envoy {version}; a module of {tools.module().stat().st_size / 1e6:.1f} MB; "
        f"load average {os.getloadavg()[0]:.1f} at the start."
    )


def _cell(value: str | int | float) -> str:
    return value if isinstance(value, str) else f"{value:,}" if isinstance(value, int) else figure(value)
