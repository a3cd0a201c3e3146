"""Other modules for an Envoy under test: one that shares the filter's data, and a copy of the filter that crashes."""

import functools
import os
import subprocess
from pathlib import Path

from . import bootstrap, tools
from .client import Client
from .turn import Json

TARGET = "wasm32-unknown-unknown"
IMPORTS, EXPORTS, CODE = 2, 7, 10


@functools.cache
def neighbour() -> Json:
    """The HTTP filter of tests/neighbour, for a gateway's `before`."""
    target = tools.ROOT / "target/neighbour"
    path = os.pathsep.join([str(tools.TOOLS / "rust/bin"), os.environ["PATH"]])
    build = ["cargo", "build", "--quiet", "--locked", "--target", TARGET, "--target-dir", str(target)]
    subprocess.run(build, cwd=tools.ROOT / "tests/neighbour", env=os.environ | {"PATH": path}, check=True)
    result: Json = bootstrap.manager(bootstrap.listener(0, {}, minimal=False))["http_filters"][0]
    plugin = result["typed_config"]["config"]
    result["name"] = plugin["name"] = "neighbour"
    plugin["vm_config"]["code"]["local"]["filename"] = str(target / TARGET / "debug/neighbour.wasm")
    return result


def shared_data(gateway: Client) -> dict[str, bytes]:
    lines = (line.split(" ") for line in gateway.get("/neighbour").text.splitlines())
    return {key: bytes.fromhex(value) for key, value in lines}


def overwrite(gateway: Client, key: str, value: bytes) -> None:
    assert gateway.request("PUT", "/neighbour", headers={"x-key": key, "x-hex": value.hex()}).status == 200


def write_crashing_module(path: Path, callback: str) -> None:
    """Copies the filter with the body of one exported function made a trap, since no input crashes the real one."""
    module = bytearray(tools.module().read_bytes())
    sections, position = {}, 8
    while position < len(module):
        start, end = _sized(module, position + 1)
        sections[module[position]], position = start, end
    name = bytes([len(callback)]) + callback.encode()
    function, _ = _number(module, module.index(name, sections[EXPORTS]) + len(name) + 1)
    imported, _ = _number(module, sections[IMPORTS])
    _, end = _number(module, sections[CODE])
    for _ in range(function - imported + 1):
        start, end = _sized(module, end)
    # Zero is both "no locals" and `unreachable`; the last byte stays, as `end`.
    module[start : end - 1] = bytes(end - 1 - start)
    path.write_bytes(module)


def _sized(module: bytearray, position: int) -> tuple[int, int]:
    length, start = _number(module, position)
    return start, start + length


def _number(module: bytearray, position: int) -> tuple[int, int]:
    """An unsigned LEB128 number, and where it ends."""
    last = next(at for at in range(position, len(module)) if module[at] < 0x80)
    return sum((byte & 0x7F) << 7 * place for place, byte in enumerate(module[position : last + 1])), last + 1
