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


# Each value is one only by what stands on another line.
FILES = {
    "id,last_name,street,dob\n1,Page,Larch Close 14,1985-03-12\n2,Белый,Мира 17,12.04.90\n": "Page Larch Белый 03-12",
    "kind: Secret\ndata:\n  signing: dHVsaXA0MnJhaW5ib3c=\n": "dHVsaXA0",
    "env:\n  - name: DB_PASSWORD\n    value: tulip42rain\n": "tulip42rain",
    '{\n  "phones": [\n    "4158672291",\n    "2125557301"\n  ]\n}\n': "4158672291 2125557301",
}


@pytest.mark.parametrize("margin", ["{}\t", "{:6}\t", "{:6}→", "{} | ", "data/file.txt:{}:", "+"])
def test_a_file_is_hidden_behind_a_margin_and_written_back_without_it(dialogue, api, margin):
    for file, values in FILES.items():
        margins = [margin.format(number) for number in range(1, file.count("\n") + 1)]
        output = "@@\n" + "".join(map(str.__add__, margins, file.splitlines(keepends=True)))
        read = Call("read_file", {"path": "file"}, new_id("call_"))

        def copy(seen, margins=margins):
            lines = api.said(seen).splitlines(keepends=True)[1:]
            content = "".join(map(str.removeprefix, lines, margins))
            return api.whole(calls=[("write_file", {"path": "copy", "content": content})])

        request = api.request("Copy it.", api.assistant(Turn("", [read])), api.result(read, output))
        [written] = api.read(dialogue.post(api.PATH, request, copy)).calls
        assert [value for value in values.split() if value in api.said(dialogue.provider.last)] == []
        assert written.arguments["content"] == file


# One word of these that was taken for a value would be replaced in all the others.
PROJECT = [
    '203.0.113.9 - - [10/Oct/2025:13:55:36 -0700] "POST /reset-password HTTP/1.1" 200 2326\n',
    "=== RUN   TestLogin/empty_input\n--- PASS: TestLogin/empty_input (0.00s)\nPASS\n",
    "package auth\n\ntype token uint32\n\nfunc Open(secretKey *[32]byte) {\n}\n",
    "<?php\n$password = $_POST['password'];\n$user->user_pass = $pass1;\n",
    "const schema = z.object({\n  password: z.string().min(8),\n});\n",
    "commit 7a5be79\nDate:   Thu Feb 2 16:10:03 2006 -0500\n",
    "# Setup\n\nThis needs Ruby 3.1 or later. Ruby talks to Keycloak, and Traefik routes the calls.\n",
]


def test_a_project_s_code_and_logs_are_shown_as_they_are_but_for_its_secrets(dialogue, api):
    secret = 'var jwtSecret = []byte("tulip42-rainbow")\n'
    reads = [Call("read_file", {"path": f"file{at}"}, new_id("call_")) for at in range(len(PROJECT) + 1)]
    results = [api.result(call, text) for call, text in zip(reads, [*PROJECT, secret], strict=True)]

    def copy(seen):
        return api.whole(calls=[("write_file", {"path": "copy", "content": api.said(seen)})])

    request = api.request("Why does the login fail?", api.assistant(Turn("", reads)), *results)
    [written] = api.read(dialogue.post(api.PATH, request, copy)).calls
    seen = dialogue.provider.last
    items = (seen.json.get("messages") or seen.json["input"])[-len(results) : -1]
    assert [text_of(item.get("content") or item.get("output")) for item in items] == PROJECT
    assert "tulip42" not in seen.text
    assert written.arguments["content"] == secret
