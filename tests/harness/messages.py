"""Anthropic Messages: requests, scripted replies, and reading them back."""

import json
from collections.abc import Iterator
from typing import Any

from . import sse
from .client import Reply
from .provider import Request
from .seeded import new_id
from .turn import Call, Calls, Json, Turn, history, json_text, text_of

PATH = "/v1/messages"


def request(*entries: str | Json | list[Json], system: str | None = None, **fields: Any) -> Json:
    opening = {"system": system} if system else {}
    return {"model": "test-model", "max_tokens": 1024, **opening, "messages": history(entries), **fields}


def assistant(turn: Turn) -> Json:
    """`turn` as a client replays it."""
    blocks: list[Json] = [{"type": "text", "text": turn.text}] if turn.text else []
    blocks += [{"type": "tool_use", "id": call.id, "name": call.name, "input": call.arguments} for call in turn.calls]
    return {"role": "assistant", "content": blocks}


def result(call: Call, output: str) -> Json:
    return {"role": "user", "content": [{"type": "tool_result", "tool_use_id": call.id, "content": output}]}


def said(seen: Request) -> str:
    """The text of the last message, as the model saw it."""
    return text_of(seen.json["messages"][-1]["content"])


def reply(seen: Request, text: str = "", calls: Calls = ()) -> Json | list[bytes]:
    """Whole or streamed, as the request asked."""
    return stream(text, calls) if seen.json.get("stream") else whole(text, calls)


def whole(text: str = "", calls: Calls = ()) -> Json:
    turn = Turn(text, [Call(name, json.loads(json_text(arguments)), new_id("toolu_")) for name, arguments in calls])
    return {
        "id": new_id("msg_"),
        "type": "message",
        "model": "test-model",
        **assistant(turn),
        "stop_reason": "tool_use" if turn.calls else "end_turn",
        "stop_sequence": None,
        "usage": {"input_tokens": 9, "output_tokens": 4},
    }


def stream(text: str = "", calls: Calls = (), size: int = 4) -> list[bytes]:
    """Deltas of `size` characters."""
    message = whole(text, calls)
    events: list[Json] = [{"type": "message_start", "message": message | {"content": [], "stop_reason": None}}]
    for index, block in enumerate(message["content"]):
        events += [event | {"index": index} for event in _block_events(block, size)]
    ending = {"stop_reason": message["stop_reason"], "stop_sequence": None}
    events += [{"type": "message_delta", "delta": ending, "usage": {"output_tokens": 4}}, {"type": "message_stop"}]
    return sse.named(events)


def read(got: Reply) -> Turn:
    """A successful reply, whole or streamed."""
    first, *events = got.payloads()
    message = first.get("message", first)
    blocks = message["content"]
    for event in events:
        if event["type"] == "content_block_start":
            assert event["index"] == len(blocks), "clients find a block by its position"
            blocks.append(event["content_block"])
        elif event["type"] == "content_block_delta":
            block = blocks[event["index"]]
            for field in event["delta"].keys() & {"text", "partial_json"}:
                block[field] = block.get(field, "") + event["delta"][field]
        elif event["type"] == "message_delta":
            message |= event["delta"]
    calls = [
        Call(block["name"], json.loads(block.get("partial_json") or json_text(block["input"])), block["id"])
        for block in blocks
        if block["type"] == "tool_use"
    ]
    text = "".join(block["text"] for block in blocks if block["type"] == "text")
    return Turn(text, calls, message["stop_reason"], message["id"])


def _block_events(block: Json, size: int) -> Iterator[Json]:
    if block["type"] == "text":
        yield {"type": "content_block_start", "content_block": block | {"text": ""}}
        deltas = [{"type": "text_delta", "text": piece} for piece in sse.pieces(block["text"], size)]
    else:
        yield {"type": "content_block_start", "content_block": block | {"input": {}}}
        pieces = sse.pieces(json_text(block["input"]), size)
        deltas = [{"type": "input_json_delta", "partial_json": piece} for piece in pieces]
    yield from ({"type": "content_block_delta", "delta": delta} for delta in deltas)
    yield {"type": "content_block_stop"}
