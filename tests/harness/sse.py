"""Server-sent events."""

import json
import re
from collections.abc import Iterable
from typing import Any, TypeVar

S = TypeVar("S", str, bytes)

DONE = b"data: [DONE]\n\n"


def event(data: Any, name: str | None = None) -> bytes:
    head = f"event: {name}\n" if name else ""
    return f"{head}data: {json.dumps(data, ensure_ascii=False)}\n\n".encode()


def named(events: Iterable[dict[str, Any]]) -> list[bytes]:
    """Events that repeat their `type` as their name, as Responses and Messages do."""
    return [event(data, data["type"]) for data in events]


def parse(stream: bytes) -> list[Any]:
    """The JSON of every complete event; comments and `[DONE]` are left out."""
    *blocks, _unfinished = re.sub(rb"\r\n?", b"\n", stream).split(b"\n\n")
    payloads = (b"\n".join(re.findall(rb"^data: ?(.*)", block, re.MULTILINE)) for block in blocks)
    return [json.loads(payload) for payload in payloads if payload not in (b"", b"[DONE]")]


def pieces(whole: S, size: int) -> list[S]:
    return [whole[start : start + size] for start in range(0, len(whole), size)]
