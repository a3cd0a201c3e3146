"""The filter in Envoy, and a client for it."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from . import bootstrap
from .client import Client
from .envoy import Envoy, StartError
from .seeded import new_key
from .turn import Json
from .waiting import free_port, wait_until

LISTENER = "type.googleapis.com/envoy.config.listener.v3.Listener"
KEY = new_key()


@dataclass(frozen=True)
class Setup:
    """All that tells one gateway from another."""

    upstream: int  # the provider's port
    settings: Json | str = field(default_factory=dict)  # text goes to the plugin as it is
    env: Mapping[str, str] = field(default_factory=lambda: {"UNDERSTUDY_KEY": KEY})
    workers: int = 2
    log_level: str = "info"
    minimal: bool = False  # as under Istio, in place of the shipped listener
    before: Sequence[Json] = ()  # HTTP filters ahead of ours
    after: Sequence[Json] = ()  # and behind it
    clusters: Sequence[Json] = ()
    edit: Callable[[Json], None] | None = None  # any other change to the listener


class Gateway(Client):
    """`envoy` gives the log, the statistics and the process."""

    def __init__(self, folder: Path, setup: Setup) -> None:
        super().__init__(free_port())
        self.setup = setup
        # Envoy watches this folder. With its log in there, a debug line about each write would cause the next.
        self._listeners = folder / "xds/listeners.json"
        self._listeners.parent.mkdir()
        self._write_listener()
        config = bootstrap.shipped() | {
            "node": {"id": "test", "cluster": "test"},
            "static_resources": {"clusters": [bootstrap.cluster("provider", setup.upstream), *setup.clusters]},
            "dynamic_resources": {"lds_config": {"path_config_source": {"path": str(self._listeners)}}},
        }
        self.envoy = Envoy(folder, config, setup.env, setup.workers, setup.log_level)
        self.start()

    def start(self) -> None:
        self.envoy.start()
        if not self._listener_stats()["total_listeners_active"]:
            self.stop()
            raise StartError(self.envoy.log)

    def stop(self) -> None:
        self.envoy.stop()

    def restart(self) -> None:
        """A new process on the same port: shared data is gone."""
        self.stop()
        self.start()

    def reload(self, settings: Json | str, **changes: Any) -> None:
        """New settings through xDS, in the same process: shared data stays."""
        before = self._listener_stats()
        self.setup = replace(self.setup, settings=settings, **changes)
        self._write_listener()

        def settled() -> bool:
            now = self._listener_stats()
            if now["lds.update_rejected"] > before["lds.update_rejected"]:
                raise StartError(self.envoy.log)
            updated = now["lds.update_success"] > before["lds.update_success"]
            return updated and not now["total_listeners_warming"] and not now["total_filter_chains_draining"]

        wait_until(settled, "the new listener", seconds=180)

    def _write_listener(self) -> None:
        listener = bootstrap.listener(self.port, self.setup.settings, self.setup.minimal)
        filters = bootstrap.manager(listener)["http_filters"]
        filters[:1] = [*self.setup.before, filters[0], *self.setup.after]
        if self.setup.edit:
            self.setup.edit(listener)
        # Envoy notices a rename, not a write.
        draft = self._listeners.with_suffix(".draft")
        draft.write_text(json.dumps({"resources": [{"@type": LISTENER, **listener}]}))
        draft.replace(self._listeners)

    def _listener_stats(self) -> dict[str, int]:
        stats = self.envoy.stats("listener_manager")
        return {name.removeprefix("listener_manager."): value for name, value in stats.items()}


class Pool:
    """Starting Envoy takes seconds, so tests with equal setups share one, each as a caller of its own."""

    IDLE_LIMIT = 8

    def __init__(self, new_folder: Callable[[], Path]) -> None:
        self._new_folder = new_folder
        self._idle: list[Gateway] = []

    def start(self, setup: Setup) -> Gateway:
        return Gateway(self._new_folder(), setup)

    def take(self, setup: Setup) -> Gateway:
        for gateway in self._idle:
            if gateway.setup == setup and gateway.envoy.running:
                self._idle.remove(gateway)
                gateway.become_new_caller()
                return gateway
        return self.start(setup)

    def give_back(self, gateway: Gateway) -> None:
        self._idle.append(gateway)
        if len(self._idle) > self.IDLE_LIMIT:
            self._idle.pop(0).stop()

    def close(self) -> None:
        while self._idle:
            self._idle.pop().stop()
