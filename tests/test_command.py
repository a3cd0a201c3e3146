"""`understudy` keygen, check, scan, demo and provider."""

import base64
import json
import subprocess

import pytest
import yaml

from harness import KEY, Call, Client, Turn, chat, free_port, is_listening, tools, wait_until
from harness.probe import PHONE

pytestmark = pytest.mark.once

NOTE = f"Заказ 48213.\nЗвоните: {PHONE}, пишите: t.orlova@larkmail.ru\n"
SAVED_AS = {
    "plain": lambda text: text.encode(),
    "BOM and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
}


def wasm_plugin(name, settings):
    spec = {"url": f"oci://registry.example.com/{name}", "pluginConfig": settings}
    return {
        "apiVersion": "extensions.istio.io/v1alpha1",
        "kind": "WasmPlugin",
        "metadata": {"name": name},
        "spec": spec,
    }


def test_keygen_prints_a_new_key_each_time(understudy):
    first, second = (base64.b64decode(understudy.run("keygen").stdout) for _ in range(2))
    assert len(first) == len(second) == 32
    assert first != second


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
@pytest.mark.parametrize(
    "write",
    [
        lambda settings: json.dumps(settings, indent=2),
        yaml.safe_dump,
        lambda settings: yaml.safe_dump_all(
            [wasm_plugin("other", {"a": 1}), wasm_plugin("understudy", settings), None]
        ),
        lambda settings: json.dumps({"apiVersion": "v1", "kind": "List", "items": [wasm_plugin("mask", settings)]}),
    ],
    ids=["JSON", "YAML", "beside another plugin", "from kubectl"],
)
def test_check_judges_the_settings_however_they_are_saved(understudy, write, save):
    assert understudy.run("check", understudy.write("good", save(write({"mode": "token"})))).returncode == 0
    result = understudy.run("check", understudy.write("bad", save(write({"mode": "tokn"}))))
    assert result.returncode == 1
    assert "mode" in result.stderr


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ('{\n"mode": "token",\n}', "line 3"),
        ('{"mode": "token", "mode": "observe"}', "duplicate"),
        ("mode: token\nmode: observe", "duplicate"),
        ('{"key": "hush-hush"}', "base64 of 32 bytes"),
        ("apiVersion: v1\nkind: Service", "holds no"),
    ],
)
def test_check_names_the_fault(understudy, content, cause):
    result = understudy.run("check", "-", stdin=content)
    assert result.returncode == 1
    assert cause in result.stderr
    assert "hush" not in result.stderr


def test_check_goes_on_after_a_bad_file(understudy):
    result = understudy.run("check", "absent.json", understudy.write("good.json", "{}").name)
    assert (result.returncode, result.stdout) == (1, "ok good.json\n")
    assert "cannot read absent.json" in result.stderr


def test_check_warns_of_a_key_in_a_manifest(understudy):
    result = understudy.run("check", "-", stdin=yaml.safe_dump(wasm_plugin("understudy", {"key": KEY})))
    assert "`key` belongs in the proxy's environment" in result.stderr
    assert KEY not in result.stdout + result.stderr


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_scan_places_each_value(understudy, save):
    report = json.loads(understudy.run("scan", "--json", understudy.write("note", save(NOTE))).stdout)
    found = [(each["label"], each["value"], each["line"], each["column"]) for each in report["findings"]]
    assert found == [("PHONE", PHONE, 2, 10), ("EMAIL", "t.orlova@larkmail.ru", 2, 36)]


def test_scan_gives_offsets_in_characters_and_the_text_that_a_model_would_see(understudy):
    def scan(form):
        return understudy.run("scan", form, stdin=NOTE, env={"UNDERSTUDY_KEY": KEY}).stdout

    report, expected = json.loads(scan("--json")), NOTE
    for finding in report["findings"]:
        assert NOTE[finding["start"] : finding["end"]] == finding["value"] != finding["stand_in"]
        expected = expected.replace(finding["value"], finding["stand_in"])
    assert report["masked"] == scan("--masked") == expected != NOTE


def test_scan_reads_json_and_its_escapes_as_the_gateway_does(understudy):
    text = json.dumps({"last_name": "Кот", "rows": [{"phone": 79162041187, "dob": "2014-03-02"}], "note": "Кот"})
    report = json.loads(understudy.run("scan", "--json", stdin=text).stdout)
    surname = json.dumps("Кот")[1:-1]
    found = [(each["label"], each["value"]) for each in report["findings"]]
    assert found == [("NAME", surname), ("PHONE", "79162041187"), ("DOB", "2014-03-02"), ("NAME", surname)]
    assert json.loads(report["masked"])["last_name"] != "Кот"


def test_scan_follows_the_configuration(understudy):
    config = understudy.write("plugin.json", '{"labels": {"PHONE": false, "EMAIL": "redact"}}')
    result = understudy.run("scan", "--masked", "--config", config, stdin=NOTE)
    assert result.stdout == NOTE.replace("t.orlova@larkmail.ru", "[REDACTED:EMAIL]")


def test_scan_colours_values_on_request_and_never_relays_an_escape_sequence(understudy):
    text = f"\x1b[2J call {PHONE}"
    plain = understudy.run("scan", stdin=text).stdout
    assert f"\\u{{1b}}[2J call [{PHONE}]" in plain
    assert "\x1b" not in plain
    assert f"m[{PHONE}]\x1b[0m" in understudy.run("scan", stdin=text, env={"CLICOLOR_FORCE": "1"}).stdout
    assert understudy.run("scan", stdin="order 48213").stdout == "Nothing to hide.\n"


def test_scan_refuses_a_text_that_it_would_misread(understudy):
    result = understudy.run("scan", understudy.write("note", NOTE.encode("cp1251")))
    assert (result.returncode, result.stdout) == (1, "")
    assert "line 1 is not UTF-8" in result.stderr


@pytest.mark.parametrize(("language", "name"), [("en", "Holloway"), ("ru", "Воронцов"), ("zh", "雨桐")])
def test_the_demo_shows_real_values_on_the_clients_side_only(understudy, language, name):
    result = understudy.run("demo", "--language", language)
    assert result.returncode == 0, result.stdout + result.stderr

    def shown(caption):
        return "\n".join(line for line in result.stdout.splitlines() if caption in line)

    assert name in shown("client sent")
    assert name in shown("tool received")
    assert name not in shown("model ")
    assert shown("model saw").count("48213") == 3


def test_the_scripted_provider_calls_a_tool_whole_and_streamed(stream):
    client = Client(free_port())
    tool = {"type": "function", "function": {"name": "dial", "parameters": {"properties": {"phone": {}}}}}
    with subprocess.Popen([tools.command(), "provider", "--listen", str(client.port)]) as provider:
        try:
            wait_until(lambda: is_listening(client.port), "the provider")
            called = client.post(chat.PATH, chat.request(f"ring {PHONE}", tools=[tool], stream=stream))
            echoed = client.post(chat.PATH, chat.request("Привет, мир", stream=stream))
            refused = client.post(chat.PATH, "{")
        finally:
            provider.kill()
    assert chat.read(called) == Turn("", [Call("dial", {"phone": "+79436182705"})])
    assert chat.read(echoed).text == "You wrote: Привет, мир"
    assert bool(echoed.events) == stream
    assert refused.status == 400
