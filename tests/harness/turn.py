"""A model's turn, apart from the API that carries it."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]
# A tool's name, and its arguments as an object or as JSON text to send as it is.
Calls = Iterable[tuple[str, Json | str]]


@dataclass
class Call:
    name: str
    arguments: Any
    id: str = field(default="", compare=False)


@dataclass
class Turn:
    text: str
    calls: list[Call]
    stop: str | None = field(default=None, compare=False)
    id: str = field(default="", compare=False)


def json_text(arguments: Json | str) -> str:
    return arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)


def history(entries: Iterable[str | Json | list[Json]]) -> list[Json]:
    """A string stands for a user's message, and a list for its items."""
    items: list[Json] = []
    for entry in entries:
        if isinstance(entry, list):
            items += entry
        else:
            items.append({"role": "user", "content": entry} if isinstance(entry, str) else entry)
    return items


def text_of(content: str | list[Json] | None) -> str:
    """The text of a string, of a list of parts, or of the tool results among them."""
    if isinstance(content, list):
        return "".join(part.get("text") or text_of(part.get("content")) for part in content)
    return content or ""
