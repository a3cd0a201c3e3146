"""A real Redis behind a real Webdis, for the remote vault."""

import json
import subprocess
from pathlib import Path
from typing import Any
from urllib.parse import quote

from . import tools
from .bootstrap import cluster
from .client import Client
from .waiting import free_port, is_listening, wait_until


class Server:
    def __init__(self, folder: Path, port: int, program: str, *arguments: str) -> None:
        self.port = port
        self._folder = folder
        self._argv = [str(tools.program(program)), *arguments]
        self.start()

    def start(self) -> None:
        self.process = subprocess.Popen(self._argv, cwd=self._folder, stdout=subprocess.DEVNULL)
        wait_until(lambda: is_listening(self.port), f"{self._argv[0]} to listen")

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


class Store:
    """Redis writes each change to disk before it answers. Webdis serves only those who have `CREDENTIALS`."""

    CREDENTIALS = "understudy:for-tests"

    def __init__(self, folder: Path) -> None:
        port = free_port()
        options = f"--bind 127.0.0.1 --port {port} --appendonly yes --appendfsync always".split()
        self.redis = Server(folder, port, "redis-server", *options)
        port = free_port()
        rules = [
            {"disabled": ["*"]},
            {"http_basic_auth": self.CREDENTIALS, "enabled": ["EVAL"]},
            {"http_basic_auth": "test:test", "enabled": ["*"]},
        ]
        config = {"redis_host": "127.0.0.1", "redis_port": self.redis.port, "http_host": "127.0.0.1", "http_port": port}
        config |= {"threads": 1, "daemonize": False, "logfile": "webdis.log", "acl": rules}
        (folder / "webdis.json").write_text(json.dumps(config))
        self.webdis = Server(folder, port, "webdis", "webdis.json")
        self.cluster = cluster("webdis", port)

    def command(self, *words: str) -> Any:
        path = "".join("/" + quote(word, safe="") for word in words)
        return Client(self.webdis.port).get(path, headers={"authorization": "Basic dGVzdDp0ZXN0"}).json[words[0]]

    def close(self) -> None:
        self.webdis.kill()
        self.redis.kill()
