"""Finding names in a real Envoy, and leaving a coding agent's files as they are."""

import json
import subprocess
from pathlib import Path

import pytest

from harness import chat
from harness.turn import Call, Turn

pytestmark = pytest.mark.once

CRATES = ("fst", "url", "base64")


def tool_turn(number, output):
    call = Call("read", {"number": number}, f"call_{number}")
    return [chat.assistant(Turn("", [call])), chat.result(call, output)]


def test_names_are_hidden_in_three_languages_and_the_rest_stays(gateway, provider):
    provider.answer(lambda request: chat.reply(request, "ok"))
    text = "Вера в успех: это тимофей грачев. Will Laura Bennett call? 我叫王建国。"
    gateway(mode="redact").post(chat.PATH, chat.request(text))
    assert chat.said(provider.last) == "Вера в успех: это _. Will _ call? 我叫_。".replace("_", "[REDACTED:NAME]")


def test_a_field_tells_a_person_from_a_product(gateway, provider):
    provider.answer(lambda request: chat.reply(request, "ok"))
    record = {"last_name": "Кисель", "product": {"name": "Виктория"}}
    gateway(mode="redact").post(chat.PATH, chat.request("Find it.", tool_turn(1, json.dumps(record))))
    assert json.loads(chat.said(provider.last)) == record | {"last_name": "[REDACTED:NAME]"}


def test_one_callers_words_do_not_change_what_is_hidden_for_another(gateway, provider):
    proxy = gateway(fresh=True, workers=1)
    # This word has the same public key as the surname below, as a test in `src/text/tests.rs` confirms.
    proxy.post(chat.PATH, chat.request("Это Олег Тарасов: 괧턟쥟쵄럲"), caller="another").payloads()
    for text in ["Отправьте счёт Кузнецовой завтра", "Это Дарья Кузнецова. А счёт — кузнецовой!"]:
        proxy.post(chat.PATH, chat.request(text)).payloads()
        assert "кузнецов" not in chat.said(provider.last).lower()


def crate_files():
    """The sources of some of this project's own dependencies."""
    command = ["cargo", "metadata", "--format-version=1", "--locked", "--filter-platform=wasm32-unknown-unknown"]
    packages = json.loads(subprocess.check_output(command, cwd=Path(__file__).parent))["packages"]
    roots = {package["name"]: Path(package["manifest_path"]).parent for package in packages}
    patterns = ("src/**/*.rs", "Cargo.toml", "README.md")
    return [file for crate in CRATES for pattern in patterns for file in sorted(roots[crate].glob(pattern))]


def test_every_file_of_real_crates_is_written_back_byte_for_byte(gateway, provider):
    files = {str(file): file.read_bytes().decode() for file in crate_files()}
    shown = []

    def write_back(request):
        shown.extend(message["content"] for message in request.json["messages"] if message["role"] == "tool")
        return chat.reply(request, calls=[("write_file", {"content": content}) for content in shown])

    provider.answer(write_back)
    turns = [tool_turn(number, content) for number, content in enumerate(files.values())]
    reply = gateway().post(chat.PATH, chat.request("Copy each file.", *turns))
    written = [call.arguments["content"] for call in chat.read(reply).calls]
    assert shown != list(files.values()), "the crates name their authors"
    assert [path for path, copy in zip(files, written, strict=True) if copy != files[path]] == []


def test_a_record_loses_its_people_and_keeps_its_captions_and_goods(gateway, provider):
    provider.answer(lambda request: chat.reply(request, "ok"))
    record = "Rep: {}\nPrice: 45\nVoice: Joanna\nКассир: {}\nКасса: 3\nМакс. мощность 2000 Вт"
    gateway(mode="redact").post(chat.PATH, chat.request("Find it.", tool_turn(1, record.format("Emma", "Мария"))))
    assert chat.said(provider.last) == record.format(*["[REDACTED:NAME]"] * 2)
