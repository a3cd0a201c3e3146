"""OpenAI chat completions: requests, scripted replies, and reading them back."""

import json
from itertools import zip_longest
from typing import Any

from . import sse
from .client import Reply
from .provider import Request
from .seeded import new_id
from .turn import Call, Calls, Json, Turn, history, json_text, text_of

PATH = "/v1/chat/completions"


def request(*entries: str | Json | list[Json], system: str | None = None, **fields: Any) -> Json:
    opening = [{"role": "system", "content": system}] if system else []
    return {"model": "test-model", "messages": opening + history(entries), **fields}


def assistant(turn: Turn) -> Json:
    """`turn` as a client replays it."""
    message: Json = {"role": "assistant", "content": turn.text or None}
    if turn.calls:
        message["tool_calls"] = [
            {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": json_text(call.arguments)}}
            for call in turn.calls
        ]
    return message


def result(call: Call, output: str) -> Json:
    return {"role": "tool", "tool_call_id": call.id, "content": output}


def said(seen: Request) -> str:
    """The text of the last message, as the model saw it."""
    return text_of(seen.json["messages"][-1]["content"])


def reply(seen: Request, text: str = "", calls: Calls = ()) -> Json | list[bytes]:
    """Whole or streamed, as the request asked."""
    return stream(text, calls) if seen.json.get("stream") else whole(text, calls)


def whole(text: str = "", calls: Calls = ()) -> Json:
    turn = Turn(text, [Call(name, arguments, new_id("call_")) for name, arguments in calls])
    choice = {"index": 0, "message": assistant(turn), "finish_reason": "tool_calls" if turn.calls else "stop"}
    usage = {"prompt_tokens": 9, "completion_tokens": 4, "total_tokens": 13}
    return _envelope("chat.completion", choice) | {"usage": usage}


def stream(text: str = "", calls: Calls = (), size: int = 4) -> list[bytes]:
    """Deltas of `size` characters; those of several calls take turns."""
    [choice] = whole(text, calls)["choices"]
    fragments = []
    for index, call in enumerate(choice["message"].get("tool_calls", [])):
        opening = call | {"index": index, "function": call["function"] | {"arguments": ""}}
        rest = sse.pieces(call["function"]["arguments"], size)
        fragments.append([opening, *({"index": index, "function": {"arguments": piece}} for piece in rest)])
    deltas: list[Json] = [{"role": "assistant", "content": ""}]
    deltas += [{"content": piece} for piece in sse.pieces(text, size)]
    deltas += [{"tool_calls": [part]} for row in zip_longest(*fragments) for part in row if part]
    return [*map(chunk, deltas), chunk({}, choice["finish_reason"]), sse.DONE]


def chunk(delta: Json, finish_reason: str | None = None, index: int = 0) -> bytes:
    choice = {"index": index, "delta": delta, "finish_reason": finish_reason}
    return sse.event(_envelope("chat.completion.chunk", choice))


def read(got: Reply, index: int = 0) -> Turn:
    """One choice of a successful reply, whole or streamed."""
    bodies = got.payloads()
    turn = Turn("", [], id=bodies[0]["id"])
    calls: dict[int, Call] = {}
    for choice in (choice for body in bodies for choice in body["choices"] if choice["index"] == index):
        part = choice.get("message") or choice.get("delta") or {}
        turn.text += part.get("content") or ""
        turn.stop = choice.get("finish_reason") or turn.stop
        for position, fragment in enumerate(part.get("tool_calls") or []):
            call = calls.setdefault(fragment.get("index", position), Call("", "", fragment.get("id")))
            call.name += fragment.get("function", {}).get("name") or ""
            call.arguments += fragment.get("function", {}).get("arguments") or ""
    turn.calls = [Call(call.name, json.loads(call.arguments), call.id) for _, call in sorted(calls.items())]
    return turn


def _envelope(kind: str, choice: Json) -> Json:
    return {"id": "chatcmpl-test", "object": kind, "created": 1, "model": "test-model", "choices": [choice]}
