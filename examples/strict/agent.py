#!/usr/bin/env python3
"""A small agent that works with the secrets in the current folder, while its model sees only tokens.

It needs only Python's standard library. The provider's key is read from OPENAI_API_KEY.
"""

import argparse
import inspect
import json
import os
import subprocess
import sys
import uuid
from collections.abc import Callable
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

from secure_tools import secure_edit, secure_read, secure_request, secure_run, secure_write

Json = dict[str, Any]
Tool = Callable[..., str]

ALL_TOOLS: list[Tool] = [secure_read, secure_write, secure_edit, secure_run, secure_request]
TOOLS = {tool.__name__: tool for tool in ALL_TOOLS}
SYSTEM = (
    "You work in the user's folder through the tools. Secrets appear as tokens in double braces. "
    "Copy a token exactly wherever its secret is needed: the tool will get the real value."
)
REFUSAL = "Understudy refused the call"
MAX_TURNS = 20


def describe(tool: Tool) -> Json:
    parameters = inspect.signature(tool).parameters
    schema = {
        "type": "object",
        "properties": {name: {"type": "string"} for name in parameters},
        "required": [name for name, parameter in parameters.items() if parameter.default is parameter.empty],
    }
    return {"type": "function", "function": {"name": tool.__name__, "description": tool.__doc__, "parameters": schema}}


def ask(options: argparse.Namespace, conversation: str, messages: list[Json]) -> Json:
    body = {"model": options.model, "messages": messages, "tools": [describe(tool) for tool in ALL_TOOLS]}
    headers = {
        "content-type": "application/json",
        "authorization": f"Bearer {os.environ.get('OPENAI_API_KEY', '')}",
        "x-conversation-id": conversation,
    }
    request = Request(f"{options.base_url.rstrip('/')}/chat/completions", json.dumps(body).encode(), headers)
    try:
        with urlopen(request, timeout=600) as response:
            # The first request holds only the task, so no file has been read when this stops the agent.
            if response.headers["x-understudy"] != "masked":
                sys.exit(f"{options.base_url} does not mask this conversation: stopping.")
            message: Json = json.load(response)["choices"][0]["message"]
            return message
    except HTTPError as error:
        sys.exit(f"Status {error.code}: {error.read().decode(errors='replace')}")
    except URLError as error:
        sys.exit(f"Cannot reach {options.base_url}: {error.reason}")


def run(function: Json) -> str:
    """The tool's output, or its error for the model to read. Arguments hold real values and are never printed."""
    print(f"[{function['name']}]", file=sys.stderr)
    if function["name"] not in TOOLS:
        return "Error: there is no such tool"
    try:
        return TOOLS[function["name"]](**json.loads(function["arguments"]))
    except (OSError, ValueError, TypeError, HTTPException, subprocess.SubprocessError) as error:
        return f"Error: {error}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task")
    parser.add_argument("--model", required=True)
    parser.add_argument("--base-url", default="http://127.0.0.1:8080/v1", help="the gateway (default: %(default)s)")
    options = parser.parse_args()

    conversation = str(uuid.uuid4())
    messages: list[Json] = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": options.task}]
    for _ in range(MAX_TURNS):
        message = ask(options, conversation, messages)
        messages.append(message)
        text, calls = message.get("content") or "", message.get("tool_calls") or []
        if text:
            print(text)
        if calls:
            messages += [
                {"role": "tool", "tool_call_id": call["id"], "content": run(call["function"])} for call in calls
            ]
        elif REFUSAL in text:
            # The reason is in the history now; the model needs a turn to act on it.
            messages.append({"role": "user", "content": "Find a permitted way, or say that there is none."})
        else:
            return
    sys.exit(f"No answer after {MAX_TURNS} turns.")


if __name__ == "__main__":
    main()
