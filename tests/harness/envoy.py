"""An Envoy process."""

import json
import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

from . import tools
from .bootstrap import address
from .client import Client
from .turn import Json
from .waiting import free_port, is_listening, wait_until


class StartError(Exception):
    """Envoy refused its configuration. The message holds the warnings and errors that it logged."""


def clean_environment() -> dict[str, str]:
    """This process's environment, less what would change how Understudy behaves."""
    ours = ("UNDERSTUDY_", "ENVOY_BIN", "NO_COLOR", "CLICOLOR")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}


class Envoy:
    """Runs `bootstrap` with an admin port of its own. `log_level` is that of the module's log."""

    def __init__(
        self, folder: Path, bootstrap: Json, env: Mapping[str, str], workers: int = 1, log_level: str = "info"
    ) -> None:
        self.admin = Client(free_port())
        self._log = folder / "envoy.log"
        config = folder / "envoy.json"
        config.write_text(json.dumps(bootstrap | {"admin": {"address": address(self.admin.port)}}))
        self._argv = [str(tools.envoy()), "-c", str(config), "--concurrency", str(workers), "--disable-hot-restart"]
        self._argv += ["-l", "warn", "--component-log-level", f"wasm:{log_level}", "--file-flush-interval-msec", "50"]
        self._argv += ["--drain-time-s", "1", "--drain-strategy", "immediate"]
        self._env = {**clean_environment(), **env}

    def start(self) -> None:
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(self._argv, stdout=log, stderr=log, env=self._env)
        try:
            wait_until(lambda: not self.running or self._ready(), "Envoy to start", seconds=180)
        except BaseException:
            self.stop()
            raise
        if not self.running:
            raise StartError(self.log)

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()

    @property
    def running(self) -> bool:
        return self.process.poll() is None

    @property
    def log(self) -> str:
        """Envoy's log and access log so far. The access log lags a little: use `wait_until`."""
        return self._log.read_text(errors="replace")

    def stats(self, pattern: str = "wasmcustom") -> dict[str, int]:
        """The counters and gauges whose names match."""
        listed = self.admin.get(f"/stats?format=json&filter={pattern}").json["stats"]
        return {stat["name"]: stat["value"] for stat in listed if "name" in stat}

    def prometheus(self) -> str:
        return self.admin.get("/stats/prometheus").text

    def _ready(self) -> bool:
        try:
            return is_listening(self.admin.port) and self.admin.get("/ready").status == 200
        except (ConnectionError, TimeoutError):
            return False
