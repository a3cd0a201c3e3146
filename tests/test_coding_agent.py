"""A coding agent reads real crates and writes them back, and not a byte changes."""

import json
import subprocess
from pathlib import Path

import pytest

from harness import Call, Turn, chat, messages, responses, sse, tools
from harness.seeded import new_id
from harness.turn import text_of

pytestmark = pytest.mark.once

# Dependencies of the filter, so their sources are at hand. They hold authors, addresses, keys and URLs with passwords.
CRATES = {chat: ["url"], responses: ["aes-gcm", "percent-encoding", "zeroize"], messages: ["log", "subtle", "fst"]}
FILES_PER_TURN = 8


@pytest.fixture(scope="module")
def folders():
    command = ["cargo", "metadata", "--format-version=1", "--locked", "--filter-platform=wasm32-unknown-unknown"]
    packages = json.loads(subprocess.run(command, cwd=tools.ROOT, stdout=subprocess.PIPE, check=True).stdout)[
        "packages"
    ]
    return {package["name"]: Path(package["manifest_path"]).parent for package in packages}


def text_files(folder):
    for path in sorted(folder.rglob("*")):
        # Large tables of test data would add only time.
        if path.is_file() and path.stat().st_size < 200_000 and b"\0" not in (content := path.read_bytes()):
            yield str(path.relative_to(folder.parent)), content.decode()


def test_every_file_is_written_back_as_it_was_read(dialogue, folders, api):
    files = dict(file for crate in CRATES[api] for file in text_files(folders[crate]))
    entries, shown, written = ["Copy these crates."], {}, {}

    def copy(seen):
        results = (seen.json.get("messages") or seen.json["input"])[-len(paths) :]
        shown.update(zip(paths, (text_of(item.get("content") or item.get("output")) for item in results), strict=True))
        calls = [("write_file", {"path": path, "content": shown[path]}) for path in paths]
        return api.stream(calls=calls, size=2000) if seen.json["stream"] else api.whole(calls=calls)

    for number, paths in enumerate(sse.pieces(list(files), FILES_PER_TURN)):
        reads = [Call("read_file", {"path": path}, new_id("call_")) for path in paths]
        entries += [
            api.assistant(Turn("", reads)),
            *(api.result(call, files[call.arguments["path"]]) for call in reads),
        ]
        turn = api.read(dialogue.post(api.PATH, api.request(*entries, stream=number % 2 == 1), copy))
        assert turn.text == ""
        written.update((call.arguments["path"], call.arguments["content"]) for call in turn.calls)
        entries += [api.assistant(turn), *(api.result(call, "Written.") for call in turn.calls)]

    assert [path for path in files if written.get(path) != files[path]] == []
    assert shown != files, "the crates held nothing to hide"
    assert all(shown[path].count("\n") == files[path].count("\n") for path in files), "line numbers moved"
