"""The `understudy` command, run as a user with an empty home folder would."""

import os
import re
import signal
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import NamedTemporaryFile

from . import tools
from .client import Client
from .envoy import StartError, clean_environment
from .waiting import wait_until


class Served(Client):
    """A running `understudy serve`, and a client for it."""

    def __init__(self, process: subprocess.Popen[bytes], log: Path) -> None:
        self.process = process
        self._log = log
        ready = re.compile(r"ready at http://\S+:(\d+),")
        wait_until(lambda: process.poll() is not None or ready.search(self.log), "`serve` to start", seconds=180)
        if not (announcement := ready.search(self.log)):
            raise StartError(self.log)
        super().__init__(int(announcement[1]))

    @property
    def log(self) -> str:
        return self._log.read_text()

    @property
    def envoy_pid(self) -> int:
        return int(Path(f"/proc/{self.process.pid}/task/{self.process.pid}/children").read_text())

    def press_ctrl_c(self) -> int:
        """Signals the whole foreground group, as a terminal does, and gives the exit status."""
        os.killpg(self.process.pid, signal.SIGINT)
        return self.process.wait(60)


@dataclass
class Command:
    home: Path
    executable: Path = field(default_factory=tools.command)
    env: dict[str, str] = field(
        default_factory=lambda: {"UNDERSTUDY_WASM": str(tools.module()), "ENVOY_BIN": str(tools.envoy())}
    )

    def run(self, *args: object, stdin: str = "", env: Mapping[str, str] = {}) -> subprocess.CompletedProcess[str]:
        argv, environment = self._argv(*args), self._environment(env)
        return subprocess.run(
            argv, input=stdin, env=environment, cwd=self.home, capture_output=True, text=True, timeout=300
        )

    @contextmanager
    def serve(self, upstream: str, *args: object, env: Mapping[str, str] = {}) -> Iterator[Served]:
        argv = self._argv("serve", "--upstream", upstream, "--listen", 0, "--workers", 1, *args)
        with NamedTemporaryFile(dir=self.home, suffix=".log") as log:
            process = subprocess.Popen(
                argv, env=self._environment(env), cwd=self.home, stdout=log, stderr=log, start_new_session=True
            )
            try:
                yield Served(process, Path(log.name))
            finally:
                process.terminate()
                process.wait()

    def write(self, name: str, content: str | bytes) -> Path:
        path = self.home / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def _argv(self, *args: object) -> list[str]:
        return [str(self.executable), *map(str, args)]

    def _environment(self, extra: Mapping[str, str]) -> dict[str, str]:
        folders = {
            "XDG_CONFIG_HOME": self.home / ".config",
            "XDG_CACHE_HOME": self.home / ".cache",
            "TMPDIR": self.home,
        }
        return {**clean_environment(), **{name: str(path) for name, path in folders.items()}, **self.env, **extra}
