"""The gateways that are compared, and what the operating system knows of their processes."""

import os
import secrets
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness import Gateway, bootstrap, free_port, is_listening, tools, wait_until
from harness.gateway import Setup
from harness.turn import Json

BARE, FILTER, PEER = "Bare Envoy", "Understudy", "LiteLLM + Presidio"


@dataclass(frozen=True)
class Proxy:
    name: str
    port: int
    pids: list[int]
    caller: str = "bench"

    def cpu_seconds(self) -> float:
        """Of all threads. /proc counts in ticks of 10 ms, so this asks for what clock_getcpuclockid(3) would name."""
        return sum(time.clock_gettime(-8 * pid - 6) for pid in self.pids)

    def resident_mb(self) -> float:
        return sum(memory_mb(pid, "VmRSS") for pid in self.pids)

    def peak_mb(self) -> float:
        return sum(memory_mb(pid, "VmHWM") for pid in self.pids)

    def forget_peak(self) -> None:
        for pid in self.pids:
            Path(f"/proc/{pid}/clear_refs").write_text("5")


def memory_mb(pid: int, field: str) -> float:
    status = dict(line.split(":", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    return int(status[field].split()[0]) * 1024 / 1e6


def spread_connections(listener: Json) -> None:
    """Left to the kernel, a few long connections can all land on one worker."""
    listener["connection_balance_config"] = {"exact_balance": {}}


def remove_filter(listener: Json) -> None:
    del bootstrap.manager(listener)["http_filters"][0]


@contextmanager
def gateway(upstream: int, **setup: Any) -> Iterator[Gateway]:
    with tempfile.TemporaryDirectory() as folder:
        started = Gateway(Path(folder), Setup(upstream, **setup))
        try:
            yield started
        finally:
            started.stop()


@contextmanager
def envoy(name: str, upstream: int, workers: int = 1, **settings: Any) -> Iterator[Proxy]:
    """A listener with the router, no access log and, unless `name` is BARE, the filter."""

    def edit(listener: Json) -> None:
        del bootstrap.manager(listener)["access_log"]
        if workers > 1:
            spread_connections(listener)
        if name == BARE:
            remove_filter(listener)

    with gateway(upstream, settings=settings, workers=workers, minimal=True, edit=edit) as started:
        yield Proxy(name, started.port, [started.envoy.process.pid])


@contextmanager
def litellm(upstream: int) -> Iterator[Proxy]:
    port, key = free_port(), "sk-" + secrets.token_hex(32)
    env = {
        "UPSTREAM": f"http://127.0.0.1:{upstream}/v1",
        "PORT": str(port),
        "PRESIDIO_PORT": str(free_port()),
        "PRESIDIO_CACHE": "0",
        "UNDERSTUDY_BENCH_API_KEY": key,
    }
    with tempfile.NamedTemporaryFile("r") as log, open(log.name, "w") as output:
        script = tools.ROOT / "cli/bench/peers/litellm.sh"
        process = subprocess.Popen([script], env=os.environ | env, stdout=output, stderr=output, process_group=0)
        try:
            wait_until(lambda: process.poll() is not None or is_listening(port), PEER, seconds=1200)
            if process.poll() is not None:
                raise RuntimeError(f"{PEER} did not start:\n{log.read()[-2000:]}")
            yield Proxy(PEER, port, _members(process.pid), key)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


def _members(group: int) -> list[int]:
    members = []
    for pid in (int(path.name) for path in Path("/proc").glob("[0-9]*")):
        with suppress(ProcessLookupError):
            if os.getpgid(pid) == group:
                members.append(pid)
    return members
