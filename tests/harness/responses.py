"""OpenAI Responses: requests, scripted replies, and reading them back."""

import json
from collections.abc import Iterator
from typing import Any

from . import sse
from .client import Reply
from .provider import Request
from .seeded import new_id
from .turn import Call, Calls, Json, Turn, history, json_text, text_of

PATH = "/v1/responses"


def request(*entries: str | Json | list[Json], system: str | None = None, **fields: Any) -> Json:
    opening = {"instructions": system} if system else {}
    return {"model": "test-model", **opening, "input": history(entries), **fields}


def assistant(turn: Turn) -> list[Json]:
    """`turn` as output items, which is also how a client replays it."""
    part = {"type": "output_text", "text": turn.text, "annotations": []}
    items: list[Json] = [{"type": "message", "role": "assistant", "content": [part]}] if turn.text else []
    items += [
        {"type": "function_call", "call_id": call.id, "name": call.name, "arguments": json_text(call.arguments)}
        for call in turn.calls
    ]
    return items


def result(call: Call, output: str) -> Json:
    return {"type": "function_call_output", "call_id": call.id, "output": output}


def said(seen: Request) -> str:
    """The text of the last input item, as the model saw it."""
    items = seen.json["input"]
    return items if isinstance(items, str) else text_of(items[-1].get("content") or items[-1].get("output"))


def reply(seen: Request, text: str = "", calls: Calls = ()) -> Json | list[bytes]:
    """Whole or streamed, as the request asked."""
    return stream(text, calls) if seen.json.get("stream") else whole(text, calls)


def whole(text: str = "", calls: Calls = ()) -> Json:
    turn = Turn(text, [Call(name, arguments, new_id("call_")) for name, arguments in calls])
    return {
        "id": new_id("resp_"),
        "object": "response",
        "created_at": 1,
        "model": "test-model",
        "status": "completed",
        "output": [item | {"id": new_id("item_"), "status": "completed"} for item in assistant(turn)],
        "parallel_tool_calls": True,
        "tool_choice": "auto",
        "tools": [],
    }


def stream(text: str = "", calls: Calls = (), size: int = 4) -> list[bytes]:
    """Deltas of `size` characters, with every repeated copy that the real API sends."""
    response = whole(text, calls)
    events: list[Json] = [{"type": "response.created", "response": response | {"status": "in_progress", "output": []}}]
    for index, item in enumerate(response["output"]):
        events += [event | {"output_index": index} for event in _item_events(item, size)]
    events.append({"type": "response.completed", "response": response})
    return sse.named(event | {"sequence_number": number} for number, event in enumerate(events))


def read(got: Reply) -> Turn:
    """A successful reply, whole or streamed. In a stream every copy of a text must agree with its deltas."""
    *events, last = got.payloads()
    response = last.get("response", last)
    turn = Turn("", [], response["status"], response["id"])
    for item in response["output"]:
        if item["type"] == "message":
            turn.text += text_of(item["content"])
        elif item["type"] == "function_call":
            turn.calls.append(Call(item["name"], json.loads(item["arguments"]), item["call_id"]))
    if events:

        def joined(kind: str, field: str) -> str:
            return "".join(event[field] for event in events if event["type"] == f"response.{kind}")

        arguments = "".join(item["arguments"] for item in response["output"] if item["type"] == "function_call")
        assert joined("output_text.delta", "delta") == joined("output_text.done", "text") == turn.text
        assert joined("function_call_arguments.delta", "delta") == arguments
        assert joined("function_call_arguments.done", "arguments") == arguments
        assert [e["item"] for e in events if e["type"] == "response.output_item.done"] == response["output"]
    return turn


def _item_events(item: Json, size: int) -> Iterator[Json]:
    place: Json = {"item_id": item["id"]}
    blank: Json = {"content": []} if item["type"] == "message" else {"arguments": ""}
    yield {"type": "response.output_item.added", "item": item | blank | {"status": "in_progress"}}
    if item["type"] == "message":
        [part] = item["content"]
        place["content_index"] = 0
        yield {"type": "response.content_part.added", **place, "part": part | {"text": ""}}
        for piece in sse.pieces(part["text"], size):
            yield {"type": "response.output_text.delta", **place, "delta": piece, "logprobs": []}
        yield {"type": "response.output_text.done", **place, "text": part["text"], "logprobs": []}
        yield {"type": "response.content_part.done", **place, "part": part}
    else:
        for piece in sse.pieces(item["arguments"], size):
            yield {"type": "response.function_call_arguments.delta", **place, "delta": piece}
        call = {"name": item["name"], "arguments": item["arguments"]}
        yield {"type": "response.function_call_arguments.done", **place, **call}
    yield {"type": "response.output_item.done", "item": item}
