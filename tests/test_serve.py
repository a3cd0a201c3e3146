"""`understudy serve`"""

import json
import os
import signal
import socket
import stat
from contextlib import closing
from pathlib import Path

import openai
import pytest

from harness import Client, Provider, chat, free_port, is_listening, new_key, wait_until
from harness.certificates import Authority
from harness.probe import PHONE, dial_what_was_said, round_trip
from harness.store import Store

NOWHERE = "http://127.0.0.1:9"


@pytest.fixture
def authority(tmp_path):
    return Authority(tmp_path)


def test_the_openai_client_finishes_a_tool_loop_over_verified_tls(understudy, authority):
    def model(request):
        if request.json["messages"][-1]["role"] == "tool":
            return chat.reply(request, f"Done: {chat.said(request)}")
        return dial_what_was_said(request)

    tls, names = authority.server("localhost"), set()
    tls.sni_callback = lambda _socket, name, _context: names.add(name)
    with (
        Provider(model, tls) as provider,
        understudy.serve(f"https://localhost:{provider.port}", "--ca-file", authority.file.name) as served,
    ):
        client = openai.OpenAI(base_url=f"{served.url}/v1", api_key="for-the-provider", max_retries=0)
        history = [{"role": "user", "content": PHONE}]
        message = client.chat.completions.create(model="m", messages=history).choices[0].message
        [call] = message.tool_calls
        assert json.loads(call.function.arguments) == {"phone": PHONE}

        history += [message, {"role": "tool", "tool_call_id": call.id, "content": f"rang {PHONE}"}]
        with client.chat.completions.stream(model="m", messages=history) as stream:
            assert stream.get_final_completion().choices[0].message.content == f"Done: rang {PHONE}"

    assert names == {"localhost"}
    assert len(provider.requests) == 2
    for request in provider.requests:
        assert PHONE[-9:] not in request.text
        assert request.headers["host"] == f"localhost:{provider.port}"
        assert request.headers["authorization"] == "Bearer for-the-provider"
        assert int(request.headers["content-length"]) == len(request.body)


@pytest.mark.once
def test_a_certificate_for_an_ip_address_is_accepted(understudy, authority):
    with (
        Provider(None, authority.server("127.0.0.1")) as provider,
        understudy.serve(provider.url, env={"SSL_CERT_FILE": str(authority.file)}) as served,
    ):
        round_trip(served, provider)


@pytest.mark.parametrize("fault", ["unknown authority", "another name", "expired"])
def test_a_provider_with_a_bad_certificate_gets_nothing(understudy, authority, fault):
    tls = authority.server("other.test" if fault == "another name" else "localhost", -1 if fault == "expired" else 1)
    trust = [] if fault == "unknown authority" else ["--ca-file", authority.file]
    with (
        Provider(chat.whole("hello"), tls) as provider,
        understudy.serve(f"https://localhost:{provider.port}", *trust) as served,
    ):
        assert served.post(chat.PATH, chat.request(PHONE)).status == 503
        wait_until(lambda: "CERTIFICATE_VERIFY_FAILED" in served.log, "the cause in the log")
    assert not provider.arrivals


@pytest.mark.once
@pytest.mark.parametrize(
    ("base", "paths"),
    [
        ("/api/v1/", {"/v1/chat/completions?a=b": "/api/v1/chat/completions?a=b", "/responses": "/api/v1/responses"}),
        ("/anthropic", {"/v1/messages": "/anthropic/v1/messages"}),
    ],
)
def test_a_base_path_goes_before_the_clients_path(understudy, provider, base, paths):
    with understudy.serve(provider.url + base) as served:
        for sent, expected in paths.items():
            assert served.post(sent, chat.request(PHONE)).status == 200
            assert provider.last.path == expected
            assert PHONE not in provider.last.text


@pytest.mark.once
def test_the_defaults_are_safe(understudy, provider):
    with understudy.serve(provider.url) as served:
        assert served.post("/v1/unheard-of", {"text": PHONE}).status == 403
        assert not provider.arrivals
        assert served.get("/v1/models").status == 200
        with socket.socket() as other_address:
            assert other_address.connect_ex(("127.0.0.2", served.port)) != 0

        large = "A long and harmless history. " * 150_000
        assert served.post(chat.PATH, chat.request(large, PHONE)).status == 200
        assert served.post_h2(chat.PATH, chat.request(large, PHONE)).status == 200
        assert [PHONE in request.text for request in provider.requests[-2:]] == [False, False]


@pytest.mark.once
def test_the_key_is_made_once_and_kept_private(understudy, provider):
    def stand_in(**options):
        with understudy.serve(provider.url, **options) as served:
            key = key_file.read_text().strip()
            assert key not in served.log
            assert key not in Path(f"/proc/{served.envoy_pid}/cmdline").read_text()
            [folder] = understudy.home.glob("understudy-*")
            assert stat.S_IMODE(folder.stat().st_mode) == 0o700
            assert key not in (folder / "envoy.json").read_text()
            return round_trip(served, provider, caller="one", conversation="one")

    key_file = understudy.home / ".config/understudy/key"
    first = stand_in()
    assert stat.S_IMODE(key_file.stat().st_mode) == 0o600
    assert stand_in(env={"UNDERSTUDY_KEY": ""}) == first
    assert stand_in(env={"UNDERSTUDY_KEY": new_key()}) != first


@pytest.mark.once
def test_a_configuration_file_applies_but_cannot_exempt_the_gateways_own_address(understudy, provider):
    settings = {"mode": "token", "hosts": ["llm.example.com"], "key": new_key()}
    config = understudy.write("plugin.json", "\ufeff" + json.dumps(settings, indent=2).replace("\n", "\r\n"))
    config.chmod(0o644)
    with understudy.serve(provider.url, "--config", config) as served:
        assert round_trip(served, provider).startswith("{{PHONE_")
        assert "`hosts` is ignored" in served.log
        assert "holds `key`, and anyone can read it" in served.log
    assert not (understudy.home / ".config").exists()


@pytest.mark.once
def test_with_a_vault_url_a_conversation_outlives_the_command(understudy, provider):
    with closing(Store(understudy.home)) as store:
        args = (provider.url, "--vault-url", f"http://127.0.0.1:{store.webdis.port}")
        env, who = {"UNDERSTUDY_VAULT_AUTH": store.CREDENTIALS}, {"caller": "one", "conversation": "one"}
        with understudy.serve(*args, env=env) as served:
            stand_in = round_trip(served, provider, **who)
        provider.answer(chat.whole(calls=[("dial", {"phone": stand_in})]))
        with understudy.serve(*args, env=env) as served:
            reply = served.post(chat.PATH, chat.request("Ring me again."), **who)
    assert chat.read(reply).calls[0].arguments == {"phone": PHONE}


def test_the_metrics_port_gives_counts_and_the_log_an_audit_record(understudy, provider):
    metrics = Client(free_port())
    with understudy.serve(provider.url, "--metrics", metrics.port) as served:
        round_trip(served, provider)
        assert metrics.get("/ready").status == 200
        assert 'label="PHONE"} 1' in metrics.get("/stats/prometheus").text
        assert metrics.get("/config_dump").status == 404
        [record] = wait_until(lambda: [line for line in served.log.splitlines() if line[:1] == "{"], "the record")
        assert json.loads(record)["status"] == 200
        assert "PHONE" in record
        assert PHONE not in served.log


def test_ctrl_c_stops_envoy_and_leaves_nothing_behind(understudy, provider):
    with understudy.serve(provider.url) as served:
        envoy = served.envoy_pid
        assert served.press_ctrl_c() == 0
        assert "error" not in served.log
    assert not Path(f"/proc/{envoy}").exists()
    assert not list(understudy.home.glob("understudy-*"))


@pytest.mark.once
def test_envoy_does_not_outlive_a_killed_command(understudy, provider):
    with understudy.serve(provider.url) as served:
        served.process.kill()
        wait_until(lambda: not is_listening(served.port), "Envoy to stop")


@pytest.mark.once
def test_the_command_fails_when_envoy_dies(understudy, provider):
    with understudy.serve(provider.url) as served:
        os.kill(served.envoy_pid, signal.SIGKILL)
        assert served.process.wait(60) == 1
        assert "Envoy stopped" in served.log


@pytest.mark.once
def test_a_port_that_another_envoy_holds_is_not_shared(understudy, gateway):
    result = understudy.run("serve", "--upstream", NOWHERE, "--listen", port := gateway().port)
    assert result.returncode == 1
    assert f"cannot listen on 127.0.0.1:{port}" in result.stderr


@pytest.mark.once
@pytest.mark.parametrize(
    ("args", "content", "mode", "cause"),
    [
        (["--config", "file"], '{"mdoe": "token"}', 0o600, "mdoe"),
        (["--config", "file"], '{"vault": {"remote": {"cluster": "a"}}}', 0o600, "--vault-url"),
        (["--config", "absent"], "", 0o600, "cannot read absent"),
        (["--key-file", "file"], "hush-hush", 0o600, "must be base64 of 32 bytes"),
        (["--key-file", "file"], "hush-hush", 0o644, "chmod 600"),
        (["--vault-url", "redis://:hush@127.0.0.1"], "", 0o600, "Webdis"),
        (["--vault-url", "https://127.0.0.1:9", "--ca-file", "file"], "hush", 0o600, "no certificate"),
        (["--module", "absent"], "", 0o600, "there is no file absent"),
        (["--module", "file"], "not WebAssembly", 0o600, "Envoy stopped"),
        (["--envoy", "file"], "", 0o600, "cannot run"),
    ],
)
def test_a_mistake_is_named_and_no_secret_is_quoted(understudy, args, content, mode, cause):
    understudy.write("file", content).chmod(mode)
    result = understudy.run("serve", "--upstream", NOWHERE, "--listen", 0, *args)
    assert result.returncode == 1
    assert cause in result.stderr
    assert "hush" not in result.stderr
